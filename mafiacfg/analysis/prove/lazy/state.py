"""A `State` that looks its values up in what is known, and guesses those that are not, as they are read."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from mafiacfg.analysis.prove.lazy.guesses import AMOUNTS, EVERYTHING, SEATS, Detail, TooVague
from mafiacfg.analysis.prove.lazy.knowledge import ABSENT, BLANK, Cell, Knowledge, Test, holds, is_on
from mafiacfg.analysis.prove.lazy.numbers import unknown
from mafiacfg.analysis.prove.lazy.statuses import SPELLS, STATUSES, OpenGroup, statuses_of
from mafiacfg.base import limits
from mafiacfg.language.players import ASIDE, BAG, BOX, STASH, seat_of, seats
from mafiacfg.language.state import FirstValues, State

UNNAMED = "?"  # a token in the box, in the bag or aside, which may be any that is not accounted for

PLACES = ("box", "bag", "aside")
COUNTERS = ("stash", "stolen", "accusations", "cancelled_accusations", "bag_diamonds", "aside_diamonds")
OF_THE_TABLE = (*PLACES, *COUNTERS, "box_diamonds", "jokers", "accused")
_DIAMONDS_AT = {BOX: "box_diamonds", BAG: "bag_diamonds", ASIDE: "aside_diamonds", STASH: "stash"}
# A label holds what is left of these totals without their parts.
TOTALS = {"loot": ("diamonds",), "wealth": ("loot", "recovered")}


class Between(NamedTuple):
    """A number, as a label holds one that is not kept."""

    lowest: int
    highest: int
    about: Detail


class Somebody(NamedTuple):
    """A remembered group, as a label holds it."""

    first_boss: bool
    himself: bool
    others: int


class LazyState(State, FirstValues):  # type: ignore[misc]
    """The players that it names, such as `me`, are exact. All else is a cell of a player or the table."""

    known: Knowledge
    written: dict[tuple[Cell, int], Any]
    changed: int = 0  # the players who have a cell in that
    pins: Mapping[tuple[Any, ...], int] = {}  # the players that were guessed, by a name and whom it is about
    drawn: tuple[str, ...] = ()  # unnamed tokens that have got a name
    unnamed: tuple[str, ...] = ()  # the roles whose tokens may lie unnamed
    names_tokens = False  # a rule can ask which tokens lie in a place
    _out: Any = 0
    unseated = 0  # those whose seats are not known, but for being among these
    shuffled = 0  # those whose pockets have changed places, in the false picture that an idle rule is shown
    probed = 0  # the player of whom a test is being made

    def __init__(self, start: State, known: Knowledge) -> None:
        self.known, self.written, self.log = known, {}, []
        self.setup, self.everyone = start.setup, start.everyone
        for name in OF_THE_TABLE:
            setattr(self, name, getattr(start, name))

    def copy(self) -> LazyState:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.written, twin.log = self.written.copy(), []
        return twin

    def frozen(self, without: Iterable[str] = ()) -> Any:
        """It can be compared with that of another copy in the same run, though not hashed."""
        plain = [
            name
            for name in State.__annotations__
            if not (name in (*STATUSES, *SPELLS) or isinstance(getattr(LazyState, name, None), property))
        ]
        cells = {key: value for key, value in self.written.items() if value != self.at_first(*key)}
        return [getattr(self, name) for name in plain if name not in without], cells, statuses_of(self)

    def cell(self, name: Cell, player: int = 0) -> Any:
        if player & self.shuffled and name in BLANK:
            player = self.known.some_of(self.shuffled, EVERYTHING, 1)
        value = self.written.get((name, player), ABSENT)
        return self.at_first(name, player) if value is ABSENT else value

    def at_first(self, name: Cell, player: int) -> Any:
        """Its value when this run began."""
        known = self.known
        if self.pins and (name, player) in self.pins:
            return self.pins[name, player]
        value = known.read(name, player)
        if type(value) is Between:
            value = unknown(known, value.about, value.lowest, value.highest, (name, player))
        elif type(value) is Somebody:
            group = value.first_boss | player * value.himself
            others = partial(known.some_of, self.everyone & ~(1 | player), name, value.others)
            return (
                self.pinned((name, player), lambda: group | known.once(("whom", name, player), others))
                if value.others
                else group
            )
        for part in TOTALS.get(name, ()):  # type: ignore[call-overload]
            value += self.at_first(part, player)
        return value

    def remembers(self, name: Cell, player: int, who: int) -> bool:
        """Whether a cell holds this player. If it does not, whom it holds stays open."""
        key = name, player
        if (
            player
            and key not in self.written
            and key not in self.pins
            and self.known.read(*key) == (False, False, 1)
        ):
            if not (
                who & ~(1 | player)
                and self.known.once(
                    (key, who), partial(self.known.guesses.guess, name, lambda: (False, True))
                )
            ):
                return False
            self.pinned(key, lambda: who)
        value = self.cell(name, player)
        return who == (0 if value is ABSENT else value)

    def write(self, name: Cell, player: int, value: Any) -> None:
        self.written[name, player] = value
        self.changed |= player
        if name == "wealth":
            self._unpin("richest", "poorest")

    def _unpin(self, *names: str) -> None:
        self.pins = {key: group for key, group in self.pins.items() if key[0] not in names}

    def pinned(self, key: tuple[Any, ...], guess: Callable[[], int]) -> int:
        """The same guess as before, if that is still remembered."""
        if key not in self.pins:
            group = guess()
            self.pins = {**self.pins, key: group}
        return self.pins[key]

    def those(self, test: Test, argument: Any, among: int, piece: Hashable = None) -> int:
        """Those of a group who pass a test. Each who does has `piece`."""
        known, found = self.known, 0
        if among & self.shuffled:
            found, among = known.some_of(among & self.shuffled, EVERYTHING), among & ~self.shuffled
        for seat in seats(among & self.changed):
            found |= bool(test(partial(self.cell, player=1 << seat), argument)) << seat
        return found | known.those(test, argument, among & ~self.changed, piece)

    def surely(self, test: Test, argument: Any) -> int:
        """Those of whom that needs no guess about who they are."""
        return self.known.surely(test, argument) & ~self.changed | self.those(test, argument, self.changed)

    def accusable(self) -> Any:
        def among(group: int) -> int:
            table = self.copy()
            table.everyone = group
            return State.accusable(table) & group

        return OpenGroup(self.known, among)

    def holding(self, piece: str, among: int) -> int:
        if not isinstance(among, int):  # he is asked about the rest only if he has it
            return self.those(holds, piece, self.everyone, piece) & among
        return self.those(holds, piece, among & self.everyone, piece)

    def members(self, team: str | None, among: int) -> int:
        return self.those(is_on, team, among & self.everyone) if team else 0

    def note_holder(self, piece: str, player: int, has_it: bool = True) -> None:
        """The cells tell that."""

    def put(self, column: str, seat: int, value: Any) -> None:
        self.write(column, 1 << seat, value)

    def show_box(self, *_: Any) -> None:
        pass

    def first(self, group: int) -> int:
        if group & 1 or not (unseated := group & self.unseated):
            return group & -group
        return self.known.once(("first", unseated), lambda: self.known.some_of(unseated, SEATS, 1))

    def next_of(self, waiting: int) -> int:
        return (
            waiting & -waiting if self.ballots else self.first(waiting)
        )  # who votes first counts for nothing

    def in_order(self, group: int) -> tuple[int, ...]:
        return (seat_of(first := self.first(group)), *self.in_order(group ^ first)) if group else ()

    def tell_apart_the_changed(self) -> None:
        for seat in seats(self.changed):
            self.known.split(1 << seat)

    def add_to(self, place: int, diamonds: int, pieces: Iterable[str]) -> None:
        """What lies there already needs no name for that."""
        if pieces:
            self._put(place, self.diamonds_at(place), tuple(sorted((*super().pieces_at(place), *pieces))))
        setattr(self, _DIAMONDS_AT[place], self.diamonds_at(place) + diamonds)

    def take_from(self, place: int, diamonds: int, pieces: Iterable[str]) -> None:
        if pieces:
            super().take_from(place, 0, pieces)
        self.add_to(place, -1 * diamonds, ())

    def pieces_at(self, place: int) -> tuple[str, ...]:
        pieces = super().pieces_at(place)
        if not (self.names_tokens and UNNAMED in pieces):
            return pieces
        names = [""]
        for _ in range(pieces.count(UNNAMED)):
            names.append(self.known.guesses.guess(EVERYTHING, partial(self.unaccounted, names[-1])))
            self.drawn += (names[-1],)
        pieces = tuple(sorted([*names[1:], *(piece for piece in pieces if piece != UNNAMED)]))
        self._put(place, self.diamonds_at(place), pieces)
        return pieces

    def unaccounted(self, earliest: str = "") -> list[str]:
        """What an unnamed token can be."""
        room = self.known.room_for
        return [id for id in self.unnamed if id >= earliest and room(id) > self.drawn.count(id)]

    @property
    def missing(self) -> Any:
        """Each change of a pocket reads it, so it must cost no guess. The word is worked out anew."""
        return unknown(self.known, AMOUNTS, -limits.NUMBER, limits.NUMBER)

    @missing.setter
    def missing(self, _: int) -> None:
        pass

    @property
    def out(self) -> Any:
        return self._out

    @out.setter
    def out(self, group: Any) -> None:
        self._out = group
        self._unpin("left_in_play", "right_in_play")

    @property
    def holders(self) -> Any:  # type: ignore[override]
        return _Holders(self)


class _View:
    """It has only the operations that are safe. Any other raises, and the search then forgets nothing."""

    __slots__ = ("_name", "_state")

    def __init__(self, state: LazyState, name: str = "") -> None:
        self._state, self._name = state, name

    def __eq__(self, other: object) -> bool:
        raise TooVague(EVERYTHING)

    __hash__ = None  # type: ignore[assignment]


class _Column(_View):
    def __getitem__(self, seat: int) -> Any:
        return self._state.cell(self._name, 1 << seat if seat >= 0 else 0)

    def __setitem__(self, seat: int, value: Any) -> None:
        self._state.write(self._name, 1 << seat, value)

    def __len__(self) -> int:
        return self._state.setup.players

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))


class _Holders(_View):
    def get(self, piece: str, otherwise: int = 0) -> int:
        return self._state.holding(piece, -1) or otherwise


class _Memory(_View):
    """That of the table by name, or that of the players by name and seat."""

    def _place(self, key: Any) -> tuple[Hashable, int]:
        name, seat = (key, -1) if isinstance(key, str) else key
        return (self._name, name), 1 << seat if seat >= 0 else 0

    def get(self, key: Any, otherwise: Any = None) -> Any:
        value = self._state.cell(*self._place(key))
        return otherwise if value is ABSENT else value

    __getitem__ = get

    def __contains__(self, key: Any) -> bool:
        return self.get(key, ABSENT) is not ABSENT

    def __setitem__(self, key: Any, value: Any) -> None:
        self._state.write(*self._place(key), value)

    def __ior__(self, values: Mapping[Any, Any]) -> _Memory:
        for key, value in values.items():
            self[key] = value
        return self


def _viewed(view: type[_View], name: str) -> property:
    def put_back(state: LazyState, value: object) -> None:
        if type(value) is not view:  # as `+=` does
            raise TooVague(EVERYTHING)

    return property(lambda state: view(state, name), put_back)


def _single(name: str) -> property:
    return property(lambda state: state.cell(name), lambda state, value: state.write(name, 0, value))


for _name in BLANK:
    setattr(LazyState, str(_name), _viewed(_Column, str(_name)))
for _name in ("memory", "player_memory"):
    setattr(LazyState, _name, _viewed(_Memory, _name))
for _name in OF_THE_TABLE:
    setattr(LazyState, _name, _single(_name))
