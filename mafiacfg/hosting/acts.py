"""What people do at a table to play a rule. The script says these acts, one line for each."""

from __future__ import annotations

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from mafiacfg.base.fields import Text
from mafiacfg.language.effect import Effect
from mafiacfg.language.trees import EVERYONE, NOBODY, Tree
from mafiacfg.model.rules import Rule

# Cues that are no conditions of a rule.
CALLED, SIGNALLED, BEFOREHAND = ("called",), ("signalled",), ("beforehand",)


class Need(IntEnum):
    NOTHING = auto()
    SCRIPT = auto()
    PHONE = auto()

    @property
    def key(self) -> str:
        return self.name.lower()


class Gesture(StrEnum):
    """Whoever has his eyes open sees who moves. Beyond that, each shows only what is said here."""

    CALL = auto()  # `who` may speak up, before a count of three
    OWN_UP = auto()  # `who` must, since all are about to see that the rule is his
    OPENLY = auto()  # `who` carries out the step for all to see
    SAY = auto()  # `who` tells all `what`
    THINK = auto()  # `who` makes a pick, and does not move
    SLIP = auto()  # `who` write a pick and keep it; only that of `whose` counts
    WRITE = auto()  # each of `who`, as `it`, writes `what` on a slip; those of `whose` go on a heap
    READ = auto()  # `who` sees what each of `whose` wrote
    READ_MIXED = auto()  # the same, but not who wrote which
    READ_HEAP = auto()  # the same, where they were mixed before anybody looked
    TEAR_UP = auto()  # the slips of `who`, or the heap of `whose`; until then all see which were touched
    CLOSE_EYES = auto()
    WAKE = auto()  # `who` alone open their eyes
    LOOK_ROUND = auto()  # and see who else has, and all raised thumbs
    SLEEP = auto()
    OPEN_EYES = auto()
    RAISE_THUMBS = auto()  # `who`
    LOWER_THUMBS = auto()
    COVER = auto()  # each player puts `what` under his cup, or with none all that he has
    TAKE = auto()  # `who` gets what is under the cup of `whose`
    GIVE = auto()  # `who` puts `what` under the cup of `whose`
    SWAP = auto()  # `who` swaps the cups of `whose`, without looking
    UNCOVER = auto()  # each player finds what is under his cup
    HOLD_OUT = auto()  # a hand each, so that any can be reached from any seat
    TAP = auto()  # `whose` feels a tap from `who`, and learns the step from it
    COIN = auto()  # `who` lays a coin before `whose`, or turns it over, for all to find
    PEEK = auto()  # `who` looks in the bag
    PACK_BAG = auto()  # it travels in the box, where `who` can get at it unseen
    PACK_SPARE = auto()  # so does `what`, in an envelope
    OWN_WORDS = auto()  # a designer's, of which nothing is known
    POSE = auto()  # on slips and with his thumb, `who` answers as the role `what` would
    DISGUISE = auto()  # roles are said and not shown, since that of `who` passes for another


class Act(NamedTuple):
    gesture: Gesture
    who: Tree = EVERYONE
    what: Tree | None = None
    whose: Tree = NOBODY
    step: Effect | None = None  # that it plays; with none, the rule's offer
    private: tuple[Tree, ...] = ()  # `who` does it only if these hold, which he alone knows
    cue: tuple[Tree, ...] = ()  # the line is read only if these hold, which all know
    in_turn: bool = False  # it is read once for each seat, so that two holders do not see each other


class Hindrance(StrEnum):
    UNSEEN = auto()  # a player is changed without knowing it
    CHANCE = auto()  # it is drawn, and nobody may see
    CONDITION = auto()  # nobody can tell whether it applies, without learning too much
    VALUE = auto()  # nor what it is, or whom it is about
    SEVERAL = auto()  # two holders would find each other out
    DISGUISE = auto()  # a rule goes by the true role of a player who shows another
    UNKNOWN = auto()  # no act plays it


class Obstacle(NamedTuple):
    """What makes a rule need the phone."""

    hindrance: Hindrance
    step: Effect | None = None  # with none, it is the rule's own condition or offer


class Procedure(NamedTuple):
    piece: str | None  # whose it is; none for the table's
    rule: Rule | None  # none for what is said of the piece before the game
    acts: tuple[Act, ...] = ()
    obstacle: Obstacle | None = None
    words: Text | None = None  # the designer's own

    @property
    def has_call(self) -> bool:
        return any(act.gesture in (Gesture.CALL, Gesture.OWN_UP) for act in self.acts)

    @property
    def need(self) -> Need:
        if not all(act.gesture in _UNSCRIPTED for act in self.acts):
            return Need.SCRIPT
        return Need.PHONE if self.obstacle else Need.NOTHING


_UNSCRIPTED = (Gesture.CALL, Gesture.OWN_UP, Gesture.OPENLY, Gesture.SAY)
