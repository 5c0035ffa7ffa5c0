"""All that is true of one game at one moment, as plain data.

Lists by seat have one entry more than there are players: `seat_of(0)` is -1, where nobody's values are.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import reduce
from operator import or_
from typing import Any, NamedTuple, cast

from mafiacfg.language.log import Entry as Entry
from mafiacfg.language.players import ASIDE, BAG, BOX, STASH, seat_of, seats, without_one

Frame = tuple[int, int, int, int, int, int]  # an address, and the five names of a rule to restore there

# For each place, the attributes that hold its diamonds and its pieces.
_PLACES = {
    BOX: ("box_diamonds", "box"),
    BAG: ("bag_diamonds", "bag"),
    ASIDE: ("aside_diamonds", "aside"),
    STASH: ("stash", ""),
}


class Setup(NamedTuple):
    players: int
    mix: Mapping[str, int]
    options: Mapping[str, bool | int | tuple[str, ...]]


class Standing(NamedTuple):
    """Of one player in a series."""

    points: int = 0
    wins: int = 0
    games_led: int = 0


class Decision(NamedTuple):
    """Who must move, and how they may."""

    seat: int
    kind: str  # deal, draw, token, stash, bag, spare, take, accuse, offer, choose, vote or chance
    moves: Mapping[str, Any]  # each legal move, with its value
    point: int  # the machine's question that takes the answer
    witnesses: int  # of any move but `pass`, which only the mover knows of
    odds: tuple[int, ...] = ()  # of chance's moves, unless they are all alike


class State:
    """A value written here is where every game starts. None of those can be changed in place."""

    setup: Setup
    everyone: int

    box_diamonds: int
    box: tuple[str, ...]  # pieces are always in sorted order
    box_cards: tuple[str, ...] = ()
    bag_diamonds: int = 0
    bag: tuple[str, ...] = ()
    aside_diamonds: int = 0
    aside: tuple[str, ...]
    stash: int = 0
    stolen: int = 0
    missing: int = 0
    jokers: int
    accusations: int = 0
    cancelled_accusations: int = 0

    cards: tuple[str, ...] = ()  # by seat, as far as they are dealt
    recovered: tuple[int, ...]  # the diamonds that he has won back as boss, or got as a gift
    tokens: list[str | None]
    roles: list[str | None]
    teams: list[str | None]
    diamonds: list[int]
    items: list[tuple[str, ...]]
    loot: list[int]  # the worth of his diamonds and items
    wealth: list[int]  # his loot, what he recovered, and his role's own
    holders: dict[str, int]  # of each role and item, in play or out
    memory: dict[str, Any]
    player_memory: dict[tuple[str, int], Any]  # by name and seat

    lap: int = 0
    taker: int = 0
    next_taker: int = 0  # if a rule has named him
    due: int = 0  # those whom the box has yet to reach in this lap
    served: int = 1  # those who have had a turn with it, and so have a role
    reaching_for: str | None = None  # the look of a token, until it is known which that is
    took: tuple[str, ...] = ()  # the items of the last take, and the role that it gave

    boss: int = 1
    out: int = 0
    revealed: int = 0
    ever_accused: int = 0
    accused: int = 0
    accuser: int = 0  # if a rule has named him
    # These two are kept only where a rule can make, turn or withdraw an accusation.
    accused_this_turn: int = 0
    newly_accused: int = 0  # those of them who had never been
    is_time_up: bool = False
    offender: int = 0
    silenced: tuple[tuple[str, str, int], ...] = ()  # which rule, until which event, and for whom
    protected: tuple[tuple[str, int], ...] = ()  # until which event, and who
    unaware: int = 0  # those whose pockets have changed unseen
    beliefs: tuple[tuple[Any, ...], ...] = ()  # by seat: the role and items that such a player thinks he has

    # The rule being run: its names, and those whose turn has not come yet.
    me: int = 0
    waiting: int = 0
    victim: int = 0
    target: int = 0
    it: int = 0
    stack: tuple[Frame, ...] = ()
    acted: bool = False
    ballots: tuple[tuple[int, str, int], ...] = ()
    decoy: int = 0  # which false picture of the table an idle rule is shown

    ending: str | None = None
    winners: int = 0
    grounds: tuple[tuple[str, int], ...] = ()  # why each group of the winners won
    scores: tuple[int, ...] = ()
    standings: tuple[Standing, ...] = ()  # by seat, while the trees of a series are worked out
    game_number: int = 1
    over: bool = False
    decision: Decision | None = None  # None when the game is over, or cannot go on
    log: list[Entry]

    def __init__(
        self, setup: Setup, diamonds: int, jokers: int, box: Mapping[str, int], aside: Mapping[str, int]
    ) -> None:
        size = setup.players + 1
        self.setup, self.everyone, self.jokers = setup, (1 << setup.players) - 1, jokers
        self.box_diamonds, self.box, self.aside = diamonds, _each(box), _each(aside)
        self.roles, self.teams, self.items = [None] * size, [None] * size, [()] * size
        self.diamonds, self.loot, self.wealth = [0] * size, [0] * size, [0] * size
        self.recovered, self.tokens = (0,) * size, [None] * size
        self.holders, self.memory, self.player_memory, self.log = {}, {}, {}, []
        vars(self).update(_FIRST_VALUES)

    def copy(self) -> State:
        twin = State.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        twin.roles, twin.teams, twin.items = self.roles[:], self.teams[:], self.items[:]
        twin.diamonds, twin.loot, twin.wealth = self.diamonds[:], self.loot[:], self.wealth[:]
        twin.tokens, twin.holders, twin.memory = self.tokens[:], self.holders.copy(), self.memory.copy()
        twin.player_memory, twin.log = self.player_memory.copy(), self.log[:]
        return twin

    def frozen(self, without: Iterable[str] = ()) -> Hashable:
        """All of it as one value, but for the attributes named."""
        left_out = {"holders", *without}  # they follow from `roles` and `items`
        return tuple(_frozen(getattr(self, name)) for name in State.__annotations__ if name not in left_out)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.frozen() == other.frozen()

    def __hash__(self) -> int:
        return hash(self.frozen())

    def enter(self, back_to: int) -> None:
        self.stack += ((back_to, self.me, self.waiting, self.victim, self.target, self.it),)

    def leave(self) -> int:
        """Give the address from which the last event, rule or loop was entered."""
        address, self.me, self.waiting, self.victim, self.target, self.it = self.stack[-1]
        self.stack = self.stack[:-1]
        return address

    # Who has what, and who comes first, is asked only through these, so that `prove` can leave it open.
    def holding(self, piece: str, among: int) -> int:
        return self.holders.get(piece, 0) & among

    def members(self, team: str | None, among: int) -> int:
        return sum([1 << seat for seat in seats(among) if self.teams[seat] == team]) if team else 0

    def next_of(self, waiting: int) -> int:
        return waiting & -waiting

    def in_order(self, group: int) -> tuple[int, ...]:
        return seats(group)

    def note_holder(self, piece: str, player: int, has_it: bool = True) -> None:
        group = self.holders.get(piece, 0)
        self.holders[piece] = group | player if has_it else group & ~player

    def put(self, column: str, seat: int, value: Any) -> None:
        """In one of the tuples by seat."""
        setattr(self, column, replaced(getattr(self, column), seat, value))

    def accusable(self) -> int:
        hidden = self.everyone & ~(self.out | self.revealed | self.boss)
        return hidden & ~self.safe_players() if self.protected else hidden

    def why_not_accusable(self, seat: int) -> str:
        """Words that follow "Seat 3". There are none if he can be accused."""
        groups = {"is the boss": self.boss, "is out": self.out, "has been revealed": self.revealed}
        groups |= {"is protected": self.safe_players(), "cannot be accused now": ~self.accusable()}
        return next((words for words, group in groups.items() if group >> seat & 1), "")

    def accuse(self, player: int) -> None:
        self.accused = player
        self.accused_this_turn |= player
        self.newly_accused |= player & ~self.ever_accused
        self.ever_accused |= player

    def withdraw_accusation(self) -> None:
        if self.newly_accused:
            self.ever_accused &= ~(self.newly_accused & self.accused)

    def safe_players(self) -> int:
        return reduce(or_, (group for _, group in self.protected), 0)

    def show_box(self, witnesses: int, as_they_look: Callable[[tuple[str, ...]], tuple[str, ...]]) -> None:
        self.log.append((witnesses, "box", self.box_diamonds, as_they_look(self.box), self.box_cards))

    def diamonds_at(self, place: int) -> int:
        if place < 0:
            return cast(int, getattr(self, _PLACES[place][0]))
        return self.diamonds[seat_of(place)] + self.recovered[seat_of(place)]

    def pieces_at(self, place: int) -> tuple[str, ...]:
        if place < 0:
            return getattr(self, _PLACES[place][1], ())
        seat = seat_of(place)
        return (token, *self.items[seat]) if (token := self.tokens[seat]) else self.items[seat]

    def add_to(self, place: int, diamonds: int, pieces: Iterable[str]) -> None:
        """To a place that is no player."""
        self._put(place, self.diamonds_at(place) + diamonds, tuple(sorted((*self.pieces_at(place), *pieces))))

    def take_from(self, place: int, diamonds: int, pieces: Iterable[str]) -> None:
        left = self.pieces_at(place)
        for piece in pieces:
            left = without_one(left, piece)
        self._put(place, self.diamonds_at(place) - diamonds, left)

    def _put(self, place: int, diamonds: int, pieces: tuple[str, ...]) -> None:
        for name, value in zip(_PLACES[place], (diamonds, pieces), strict=True):
            if name:
                setattr(self, name, value)


# Python 3.11 reads an attribute sooner if the class has none of that name, so they are moved out of it.
_FIRST_VALUES = {name: vars(State)[name] for name in State.__annotations__ if name in vars(State)}
for _name in _FIRST_VALUES:
    delattr(State, _name)
FirstValues: Any = type("FirstValues", (), _FIRST_VALUES)  # a base for a state that does not set them all


def replaced(by_seat: tuple[Any, ...], seat: int, value: Any) -> tuple[Any, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def _each(counts: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(sorted(id for id, count in counts.items() for _ in range(count)))


def _frozen(value: Any) -> Hashable:
    if isinstance(value, Mapping):
        return frozenset(value.items())
    if isinstance(value, Setup | Decision):
        return tuple(map(_frozen, value))
    frozen: Hashable = tuple(value) if isinstance(value, list) else value
    return frozen
