"""All that is true of one game at one moment.

A player is a bit, `1 << seat`, and a group is those bits together, so nobody is 0. Lists by seat
have one entry more than there are players: `seat_of(0)` is -1, which finds nobody's values there.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from mafiacfg.language.players import PUBLIC
from mafiacfg.model.options import OptionValue
from mafiacfg.model.variant import DIAMOND, JOKER, Mix, Variant

# An entry of the log is the group that witnesses it, its kind, and the details that FACTS names.
Entry = tuple[Any, ...]
FACTS = {
    "turn": ("seat", "decision"),
    "move": ("seat", "move"),
    "card": ("seat", "card"),
    "stash": ("diamonds",),
    "box": ("diamonds", "pieces", "cards"),
    "pocket": ("seat", "diamonds", "items"),
    "role": ("seat", "role"),
    "team": ("seat", "team"),
    "revealed": ("seat", "role", "loot"),
    "recovered": ("seat", "worth"),
    "discarded": ("seat", "item"),
    "eliminated": ("seat",),
    "jokers": ("jokers",),
    "boss": ("seat",),
    "told": ("facts",),
    "end": ("ending", "winners"),
    # Only the referee witnesses these.
    "event": ("event",),
    "rule": ("rule", "seat"),
    "nobody": ("effect",),
}


class Setup(NamedTuple):
    players: int
    mix: Mix
    options: Mapping[str, OptionValue]


class Decision(NamedTuple):
    """Who must move, how they may, and what carries the game on."""

    seat: int
    kind: str  # deal, draw, stash, bag, spare, take, accuse, offer or choose
    moves: Mapping[str, Any]  # each legal move, with what `resume` needs to make it
    resume: Callable[[State, Any], None]
    witnesses: int  # of any move but `pass`, which only the mover knows of


class State:
    def __init__(self, variant: Variant, setup: Setup) -> None:
        size = setup.players + 1
        self.setup = setup
        self.everyone = (1 << setup.players) - 1

        self.box_diamonds = variant.box[DIAMOND]
        self.box = tuple(sorted(id for id, count in setup.mix.items() if id != JOKER for _ in range(count)))
        self.box_cards: tuple[str, ...] = ()
        self.cards: tuple[str, ...] = ()  # by seat, as far as they are dealt
        self.stash = self.stolen = self.missing = self.accusations = 0
        self.jokers = setup.mix[JOKER]

        self.roles: list[str | None] = [None] * size
        self.teams: list[str | None] = [None] * size
        self.diamonds = [0] * size
        self.items: list[tuple[str, ...]] = [()] * size
        self.loot = [0] * size  # the worth of his diamonds and items
        self.wealth = [0] * size  # his loot, what he recovered, and his role's own
        self.holders: dict[str, int] = {}  # of each role and item, in play or out
        self.memory: dict[str, Any] = {}
        self.player_memory: dict[tuple[str, int], Any] = {}  # by name and seat

        self.boss = 1
        self.out = self.revealed = self.ever_accused = self.accused = self.offender = 0

        # The rule being run: its names, and the holders whose turn to answer has not come yet.
        self.me = self.victim = self.target = self.waiting = 0
        self.stack: tuple[tuple[int, int, int, int, int], ...] = ()  # an address, and those four to restore
        self.acted = False

        self.ending: str | None = None
        self.winners = 0
        self.grounds: tuple[tuple[str, int], ...] = ()  # why each group of the winners won
        self.scores: tuple[int, ...] = ()
        self.over = False
        self.decision: Decision | None = None  # None when the game is over, or cannot go on
        self.log: list[Entry] = []

    def copy(self) -> State:
        twin = State.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        twin.roles, twin.teams, twin.items = self.roles[:], self.teams[:], self.items[:]
        twin.diamonds, twin.loot, twin.wealth = self.diamonds[:], self.loot[:], self.wealth[:]
        twin.holders, twin.memory = self.holders.copy(), self.memory.copy()
        twin.player_memory, twin.log = self.player_memory.copy(), self.log[:]
        return twin

    def ask(self, decision: Decision, *, secretly: bool = False) -> None:
        self.decision = decision if decision.moves else None
        self.log.append((1 << decision.seat if secretly else PUBLIC, "turn", decision.seat, decision.kind))

    def show_box(self, witnesses: int) -> None:
        self.log.append((witnesses, "box", self.box_diamonds, self.box, self.box_cards))

    def show_pocket(self, seat: int) -> None:
        self.log.append((1 << seat, "pocket", seat, self.diamonds[seat], self.items[seat]))
