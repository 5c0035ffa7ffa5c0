"""Finds two pieces that do much more together than each does alone.

There are too many pairs to play, so imagined games pick the likeliest few, and real ones judge those.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import hypot
from statistics import fmean
from typing import NamedTuple

from mafiacfg.analysis.balance.arena import Arena, Blocks, Entrant
from mafiacfg.analysis.balance.estimates import CONFIDENCE, Pair, averaged
from mafiacfg.analysis.balance.matchup import Contender
from mafiacfg.analysis.balance.rows import BOSS_WINS, Rate, Results, compared, wins_of
from mafiacfg.analysis.balance.sampling import GAMES, WORK, Run, Tally
from mafiacfg.bots.habits import MIDDLING
from mafiacfg.bots.lessons import Practice
from mafiacfg.mixes import swaps

_Ids = tuple[str, str]

_PLAYED_PAIRS = 3
# How many pairs stay after each round of imagined games, and how sure it must be that they stand out.
_ROUNDS = (10, 0.01), (_PLAYED_PAIRS, 0.9)
_IMAGINED_GAMES, _MOST_EACH = 2_000, 300  # in a round
_MUCH = 0.1


class _Sitting(NamedTuple):
    side: Contender
    games: Sequence[Blocks]


def stronger_together(
    arena: Arena, singles: Mapping[str, Results], entrants: Sequence[Entrant], seed: int, practice: int
) -> Iterator[Pair]:
    both = {ids: side for ids in combinations(singles, 2) if (side := _together(singles, ids))}
    if not both:
        return
    work = fmean(it.totals[0].counts[WORK] for it in singles.values())
    alone = {id: _Sitting(it.matchup.subject, it.played[0].casual) for id, it in singles.items()}
    neither = {id: _Sitting(it.matchup.baseline, it.played[1].casual) for id, it in singles.items()}
    players, models = next(iter(singles.values())).matchup.players, len(arena.models)
    if len(both) > _PLAYED_PAIRS:
        both = _likeliest(
            arena, players, both, alone, neither, seed, max(it.games for it in singles.values())
        )
    for ids, side in both.items():
        first, second = (singles[id] for id in ids)
        # Two slow pieces are very slow together, so a pair gets about twice the work of a single piece.
        cost = _cost(first.totals[0]) * _cost(second.totals[0]) / _cost(first.totals[1])
        arena.expect(games := min(first.games, second.games, max(round(2 * work / cost), 5 * models)))
        sure = 1 - (1 - CONFIDENCE) / (3 * len(both))
        (blocks,) = arena.casual(
            arena.enter(players, [side], practice, entrants), str(seed), range(games // models)
        )
        best = max(
            _excesses(ids, _Sitting(side, blocks), alone, neither, sure), key=lambda it: it[0], default=None
        )
        if best and best[0] > 0 and abs(best[1].together - best[1].expected) >= _MUCH:
            yield best[1]


def _cost(games: Tally) -> float:
    return max(games.counts[WORK], 1) / games.counts[GAMES]


def _together(singles: Mapping[str, Results], ids: _Ids) -> Contender | None:
    first, second = (singles[id].matchup for id in ids)
    variant, mix = first.subject
    if mix is None or mix.get(ids[1]) or second.subject.counts().get(ids[0]):  # one needs the other
        return None
    found = swaps.fitted(variant, first.players, mix, dict.fromkeys(ids, 1))
    return Contender(variant, found) if found else None


def _likeliest(
    arena: Arena,
    players: int,
    both: Mapping[_Ids, Contender],
    alone: Mapping[str, _Sitting],
    neither: Mapping[str, _Sitting],
    seed: int,
    real_games: int,
) -> dict[_Ids, Contender]:
    """With no practice of its own, a pair's table goes by what was learned of each piece."""
    learned = [arena.practices[arena.key(players, it.side)] for it in alone.values()]
    informing = frozenset[str]().union(*(it.informing for it in learned))
    lessons = arena.lessons(Practice({k: v for it in learned for k, v in it.trials.items()}, informing))
    for most, sure in _ROUNDS:
        apart = [it[id].side for ids in both for id in ids for it in (alone, neither)]
        keys = list(dict.fromkeys(arena.key(players, side) for side in (*both.values(), *apart)))
        numbers = range(min(_IMAGINED_GAMES // len(keys) + 1, _MOST_EACH, real_games))
        arena.expect(len(keys) * len(numbers))
        runs = [Run(key, lessons, MIDDLING, f"{seed} {most}", numbers, is_imagined=True) for key in keys]
        played = dict(zip(keys, arena.play(runs), strict=True))
        singly = [
            {id: _Sitting(it.side, [played.get(arena.key(players, it.side), {})]) for id, it in some.items()}
            for some in (alone, neither)
        ]
        promise = {}
        for ids, side in both.items():
            together = _Sitting(side, [played[arena.key(players, side)]])
            found = _excesses(ids, together, singly[0], singly[1], sure)
            promise[ids] = max((excess for excess, _ in found), default=0)
        best = sorted(both, key=promise.__getitem__, reverse=True)[:most]
        if not (both := {ids: both[ids] for ids in best if promise[ids] > 0}):
            break
    return dict(both)


def _excesses(
    ids: _Ids, both: _Sitting, alone: Mapping[str, _Sitting], neither: Mapping[str, _Sitting], sure: float
) -> Iterator[tuple[float, Pair]]:
    """For the boss and each holder: by how much more than luck he is past what the two do apart."""

    def change(
        ours: _Sitting, theirs: _Sitting, piece: str | None = None
    ) -> tuple[float, float, float] | None:
        rates: list[Rate] = [wins_of(it.side.kinds[piece]) if piece else BOSS_WINS for it in (ours, theirs)]
        mean = averaged([compared(a, b, *rates) for a, b in zip(ours.games, theirs.games, strict=True)])
        return None if mean.difference is None else (mean.baseline or 0, mean.difference, mean.margin(sure))

    first, second = ids
    for holder, own, other in ((None, first, second), (first, first, second), (second, second, first)):
        # What the other piece does anyway: to the boss, or to the role whose place the holder took.
        replaced = holder and both.side.variant.pieces[holder].replaces
        anyway = change(alone[other], neither[other], replaced) or change(alone[other], neither[other])
        if not (anyway and (added := change(both, alone[own], holder))):
            continue
        (rate, gain, margin), (usual, shift, doubt) = added, anyway
        # Near 0 or 100, two effects do less than their sum, which is no surprise.
        span = [rate, rate + shift, *([] if holder else [usual + shift])]
        expected = min(max(rate + gain, min(span)), max(span))
        excess = rate + gain - expected
        yield (
            (excess if holder else abs(excess)) - hypot(margin, doubt),
            Pair(ids, holder, rate + gain, expected),
        )
