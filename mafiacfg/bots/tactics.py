"""Playing to win: the stash, the bag, the take and the story, each picked by what has won from that seat.

A seat's choice is described by a few cues from its view, and each option by a few traits. Nothing here knows
one role from another but by its id.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from math import exp, log, sqrt
from typing import NamedTuple

from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import AMOUNT, HIDING, HONESTY, OPENING, STEALING, Luck
from mafiacfg.bots.table import Table, without
from mafiacfg.bots.theft import Manner, Prospect, Speaker, Thieving
from mafiacfg.language.vocabulary import PASS, PUT_BACK

Traits = tuple[Hashable, ...]  # of an option; those that two options share are learned from both
_Feature = tuple[Hashable, Hashable]  # a trait and a cue

_ALWAYS = ""  # the cue that every situation has
_DOUBT_OF_A_TRAIT, _DOUBT_OF_A_CUE = 1.0, 0.12  # variances, in log odds
_OUT_OF_CHARACTER = -0.5  # the first guess at a story that habit would never tell
_STASHES = 6  # how many sizes are told apart


class Situation(NamedTuple):
    seat: int
    cues: tuple[Hashable, ...]
    options: tuple[Traits, ...]
    at_first: tuple[float, ...]  # the odds of each before anything is learned
    guesses: tuple[float, ...]  # its log odds of winning, likewise


class Sample(NamedTuple):
    """One choice that was made in a game, and whether its seat then won."""

    situation: Situation
    option: Traits
    won: bool


class Payoffs:
    """The log odds of winning after each option: a logistic regression, by a diagonal Kalman filter."""

    def __init__(self) -> None:
        self._weights: dict[_Feature, float] = {}
        self._doubts: dict[_Feature, float] = {}

    def of(self, situation: Situation, hope: float = 0) -> list[float]:
        """With `hope`, each option gets that many standard errors more."""
        found = []
        for option, guess in zip(situation.options, situation.guesses, strict=True):
            features = _features(situation, option)
            doubt = sqrt(sum(map(self._doubt, features))) if hope else 0
            found.append(guess + sum([self._weights.get(feature, 0) for feature in features]) + hope * doubt)
        return found

    def chances(self, situation: Situation, hope: float = 0) -> list[float]:
        return list(map(logistic, self.of(situation, hope)))

    def after(self, samples: Iterable[Sample], drift: float = 0) -> Payoffs:
        """`drift` is the share of its first doubt that each weight gets back, as the table has changed."""
        new = Payoffs()
        weights = new._weights = dict(self._weights)
        doubts = new._doubts = {
            f: doubt + drift * (_first_doubt(f) - doubt) for f, doubt in self._doubts.items()
        }
        for situation, option, won in samples:
            features = _features(situation, option)
            own = list(map(new._doubt, features))
            guess = situation.guesses[situation.options.index(option)]
            chance = logistic(guess + sum([weights.get(feature, 0) for feature in features]))
            noise = chance * (1 - chance)
            damping = 1 + noise * sum(own)
            for feature, doubt in zip(features, own, strict=True):
                weights[feature] = weights.get(feature, 0) + doubt * (won - chance) / damping
                doubts[feature] = doubt - doubt * doubt * noise / damping
        return new

    def _doubt(self, feature: _Feature) -> float:
        return self._doubts.get(feature) or _first_doubt(feature)


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _features(situation: Situation, option: Traits) -> list[_Feature]:
    return [(trait, cue) for trait in option for cue in (_ALWAYS, *situation.cues)]


def _first_doubt(feature: _Feature) -> float:
    return _DOUBT_OF_A_TRAIT if feature[1] == _ALWAYS else _DOUBT_OF_A_CUE


class Tactics:
    """The odds of each option in any situation. Subclasses work them out from earlier tactics."""

    def __init__(self, name: str = "") -> None:
        self.name = name  # by which a worker knows a copy that it has met before
        self._known: dict[Situation, Sequence[float]] = {}

    def odds(self, situation: Situation) -> Sequence[float]:
        if (odds := self._known.get(situation)) is None:
            weights = self._weights(situation)
            total = sum(weights)
            odds = self._known[situation] = [weight / total for weight in weights]
        return odds

    def expected(self, situation: Situation) -> Sequence[float]:
        """The odds that listeners go by."""
        return self.odds(situation)

    def _weights(self, situation: Situation) -> Sequence[float]:
        return situation.at_first


class Scheming(Thieving):
    """Takes the place of habit. Its `tactics` may be exchanged between games."""

    plays_to_win = True

    def __init__(self, table: Table, lessons: Lessons) -> None:
        super().__init__(table, greed=1)
        self._lessons = lessons
        self.made: dict[Situation, Traits] = {}  # the choices since this was last cleared
        self._options = lru_cache(maxsize=8192)(self._new_options)
        self.tactics = Tactics()

    def move(self, prospect: Prospect, luck: Luck) -> str:
        situation, moves = self._options(prospect)
        word = prospect.moves[0].partition(" ")[0]
        purpose = {"take": STEALING, "keep": STEALING, "bag": HIDING}.get(word, OPENING)
        hidden = len(self._table.pieces) - len(prospect.pieces) if word == "bag" else 0
        hidden += self._table.players * bool(prospect.role)  # a later lap has luck of its own
        at = self._choose(situation, luck.of(purpose, prospect.seat + hidden))
        return luck.pick(moves[at], AMOUNT, prospect.seat)

    def odds(self, prospect: Prospect) -> dict[str, float]:
        situation, moves = self._options(prospect)
        odds: dict[str, float] = {}
        for alike, chance in zip(moves, self.tactics.expected(situation), strict=True):
            for move in alike:
                odds[move] = odds.get(move, 0) + chance / len(alike)
        return odds

    def manner(self, speaker: Speaker) -> Manner:
        return Manner(*self.tactics.expected(_telling(speaker)))

    def tells(self, speaker: Speaker, luck: Luck) -> int:
        return self._choose(_telling(speaker), luck.of(HONESTY, speaker.place))

    def _choose(self, situation: Situation, draw: float) -> int:
        odds = self.tactics.odds(situation)
        at = max(at for at, chance in enumerate(odds) if chance and sum(odds[:at]) <= draw)
        self.made[situation] = situation.options[at]
        return at

    def _new_options(self, prospect: Prospect) -> tuple[Situation, list[list[str]]]:
        """And the moves that each option stands for, a token's once for each copy."""
        table, (seat, legal, diamonds, pieces, cards, *_) = self._table, prospect
        moves: dict[Traits, list[str]] = {}
        is_take = legal[0].startswith(("take", "keep"))
        for move in sorted(legal, key=self._rank if is_take or PASS in legal else legal.index):
            traits = self._of_take(move, prospect) if is_take else self._of_opening(move, legal)
            moves.setdefault(traits, []).extend([move] * max(pieces.count(self.read(move).token or ""), 1))
        thefts = sum("steals" in traits for traits in moves)
        at_first = tuple(1 / thefts if "steals" in traits else 1 for traits in moves)
        # As far as the box shows: a token may be in the bag.
        thieves = min(cards if table.deck else max(seat - 1 - table.size + len(pieces), 0), 3)
        fullness = -(-3 * diamonds // table.diamonds)
        left = tuple(dict.fromkeys(table.as_kinds(pieces)))
        cues: Traits = (seat, (seat, thieves), ("box", thieves, fullness), left) if is_take else ()
        if prospect.role:  # on a later lap
            cues = (("again", table.kinds[prospect.role]),)
        guesses = tuple(self._guess(alike[0], prospect) for alike in moves.values())
        return Situation(seat, cues, tuple(moves), at_first, guesses), list(moves.values())

    def _guess(self, move: str, prospect: Prospect) -> float:
        """Where nothing wins against a sharp boss, a player still prefers what can win against another."""
        haul = self.read(move)
        if PASS in prospect.moves:  # the bag is worth the best take that it leaves him
            left = (
                it for it in without(prospect.pieces, [haul.token or ""]) if it in self._table.variant.roles
            )
            return max(self._guess(f"take {it}", Prospect(prospect.seat, ())) for it in (1, *left))
        if not move.startswith(("take", "keep")):
            return 0
        role = haul.role if haul.token or haul.loot else prospect.role or prospect.card or haul.role
        has_loot = haul.loot > 0 or role == prospect.role == self._table.variant.theft.loot_role
        chance = self._lessons.chances.get((self._table.kinds[role], has_loot), 0.5)
        return log(chance / (1 - chance))

    def _rank(self, move: str) -> tuple[object, ...]:
        """An order that a new piece hardly disturbs, so that the same luck makes the same choice."""
        haul = self.read(move)
        return haul.loot, not haul.token, self._table.order.get(haul.token or "", ())

    def _of_take(self, move: str, prospect: Prospect) -> Traits:
        token, diamonds, items, loot, _ = self.read(move)
        role = token or (None if loot else prospect.card)
        traits: list[Hashable] = [*self._of_role(role)] if role else []
        if loot:
            size = 3 if diamonds == prospect.diamonds else (diamonds > 1) + (2 * diamonds > prospect.diamonds)
            traits += ["steals", ("steals", size)]
        traits = [*traits, *dict.fromkeys(items)] or [
            "puts back" if move.startswith(PUT_BACK) else "takes nothing"
        ]
        return tuple(("again", trait) for trait in traits) if prospect.role else tuple(traits)

    def _of_opening(self, move: str, legal: Sequence[str]) -> Traits:
        word = legal[0].partition(" ")[0]
        if word == "stash":
            return word, (word, legal.index(move) * _STASHES // len(legal))
        if token := self.read(move).token:
            return word, *((word, trait) for trait in self._of_role(token))
        return word, (word, move.partition(" ")[0])

    def _of_role(self, role: str) -> Traits:
        """A role that the table has not met yet is taken for one of those who want what it wants."""
        kind = self._table.kinds[role]
        return kind, ("stance", self._lessons.stance((kind, False)))


def _telling(speaker: Speaker) -> Situation:
    seat, look, took_the_rest, (honest, covering, shifting) = speaker
    options = tuple((("tells", look, took_the_rest), (way, look, took_the_rest)) for way in Manner._fields)
    at_first = honest, covering + shifting / 2, shifting / 2
    return Situation(
        seat, (seat,), options, at_first, tuple(0 if odds else _OUT_OF_CHARACTER for odds in at_first)
    )
