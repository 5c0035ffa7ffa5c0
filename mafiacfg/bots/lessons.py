"""What the bots have worked out about a variant's rules, from the trials of their practice."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import hypot, sqrt
from statistics import fmean
from typing import Literal, NamedTuple

from mafiacfg.bots.events import Event
from mafiacfg.bots.table import Look

# An ally wins when the first boss does, a rival then loses, and bait wants to be accused.
Stance = Literal["ally", "neutral", "rival", "bait"]
Topic = Literal["accusing", "optional", "forced", "being accused", "the boss wins", "wins"]
# By role and seat: what he learned in each practice game, and after how many accusations.
Rumours = Mapping[tuple[str, int], Sequence[Sequence[tuple[int, Event]]]]

# No role's id has brackets.
ANYONE: Look = ("(anyone)", False)
OUT: Look = ("(out)", False)
ONESELF: Look = ("(oneself)", False)

_SURE, _LIKELY = 2.5, 1.5  # standard errors
_LONG = 5
_PRIOR_TRIALS = 5
_NEVER_SURE = 0.002  # of a win and of a loss, added to those seen
_ALLY, _RIVAL = 0.75, 0.05  # of the first boss's wins, how many he shares
_MISTAKE = -0.5  # what accusing a player with no loot is taken to cost, until trials say otherwise


class SideEffect(NamedTuple):
    """What rules do to the box between one seat's take and the next seat's look into it."""

    diamonds: int = 0
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


# The taker's kind of role, and what he left that rules had put in the box.
Cause = tuple[str, tuple[str, ...]]
SideEffects = Mapping[Cause, Mapping[SideEffect, float]]


class Idea(NamedTuple):
    """What a trial is about: the mover's kind of role, the move's word, and the player concerned."""

    topic: Topic
    role: str
    word: str
    look: Look


class Trials(NamedTuple):
    """What one idea gained, in the mover's chance to win."""

    times: float = 0
    total: float = 0
    squares: float = 0

    def plus(self, other: Trials) -> Trials:
        return Trials(self.times + other.times, self.total + other.total, self.squares + other.squares)

    @property
    def mean(self) -> float:
        return self.total / self.times

    @property
    def error(self) -> float:
        # The 1 keeps a few trials that happen to agree from passing for certainty.
        return sqrt(max(self.squares - self.total * self.mean, 0) + 1) / self.times

    def differs_from(self, value: float, errors: float) -> bool:
        return abs(self.mean - value) > errors * self.error


@dataclass(frozen=True)
class Practice:
    trials: Mapping[Idea, Trials] = field(default_factory=dict)
    informing: frozenset[str] = frozenset()  # the words of the moves that let somebody know something
    rumours: Rumours = field(default_factory=dict)
    side_effects: SideEffects = field(default_factory=dict)
    moves_per_player: float = 0  # in a game, on average


class Lessons:
    def __init__(self, practice: Practice, identity: int = 0) -> None:
        self.identity = identity  # by which another process knows a copy that it has met before
        self.informing, self.rumours = practice.informing, practice.rumours
        self.side_effects = practice.side_effects
        self.is_long = practice.moves_per_player > _LONG  # too long to be replayed before every move
        self.stances: dict[Look, Stance] = {}
        self.chances: dict[Look, float] = {}  # to win, where players choose and accuse almost at random
        self.gains: dict[tuple[str, str], dict[Look, float]] = defaultdict(dict)  # by role and word
        for idea, trials in sorted(
            practice.trials.items(), key=lambda pair: pair[0].topic == "being accused"
        ):
            if idea.topic == "wins":
                self.chances[idea.look] = (trials.total + _NEVER_SURE) / (trials.times + 2 * _NEVER_SURE)
            elif idea.topic == "the boss wins":
                share = trials.mean
                self.stances[idea.look] = (
                    "ally" if share >= _ALLY else "rival" if share <= _RIVAL else "neutral"
                )
            elif idea.topic == "being accused":
                if trials.mean > 0 and trials.differs_from(0, _SURE) and self.stance(idea.look) != "ally":
                    self.stances[idea.look] = "bait"
            elif (gain := _gain(idea, trials, practice.trials[idea._replace(look=ANYONE)])) is not None:
                self.gains[idea.role, idea.word][idea.look] = gain
        self.gains = dict(self.gains)

    def stance(self, look: Look) -> Stance:
        return self.stances.get(look, "rival")

    def gain(self, role: str, word: str, look: Look) -> float:
        """Over passing; for a move that must be made, over the others."""
        gains = self.gains.get((role, word), {})
        if look in gains:
            return gains[look]
        return _first_guess(look) if word.startswith("accuse") else gains.get(ANYONE, 0)

    def is_ever_used(self, word: str) -> bool:
        return any(self.is_used(role, word) for role, tried in self.gains if tried == word)

    def is_used(self, role: str, word: str) -> bool:
        best = max(self.gains.get((role, word), {ANYONE: 0}).values())
        return best > 0 or (best == 0 and word in self.informing)


def _first_guess(look: Look) -> float:
    return 0 if look[1] else _MISTAKE


def _gain(idea: Idea, trials: Trials, on_anyone: Trials) -> float | None:
    """An optional move must be likely to pay or harm. With the others there is nothing to lose by a guess."""
    if idea.topic != "optional":
        guess = _first_guess(idea.look) if idea.topic == "accusing" else on_anyone.mean
        return (trials.total + _PRIOR_TRIALS * guess) / (trials.times + _PRIOR_TRIALS)
    if idea.look == ANYONE or trials.differs_from(on_anyone.mean, _LIKELY):
        return trials.mean if trials.differs_from(0, _LIKELY) else 0
    return None


def reconciled(practices: Sequence[Practice]) -> list[Practice]:
    """The practice at tables that are to be compared.

    Where their trials differ by no more than noise they draw the same lesson. Otherwise a near thing, settled
    one way here and the other way there, would show up as a difference between the tables.
    """
    agreed = []
    for practice in practices:
        trials = {}
        for idea, own in practice.trials.items():
            others = (other.trials[idea] for other in practices if idea in other.trials)
            alike = [t for t in others if abs(t.mean - own.mean) < 1.5 * _SURE * hypot(t.error, own.error)]
            trials[idea] = Trials(*map(fmean, zip(*alike, strict=True)))
        agreed.append(replace(practice, trials=trials))
    return agreed
