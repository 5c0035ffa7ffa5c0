"""Of all the ways in which a vote can go, one for each result."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from mafiacfg.engine.evaluation import Getter
from mafiacfg.language.players import seats
from mafiacfg.language.state import State

_MOST_TALLIES = 5_000


def telling_ballots(state: State, weight: Getter, distinct: Sequence[str]) -> list[str]:
    """The ballots to try now: those of a unanimous vote, and of one vote that is a tie.

    `distinct` has one of each set of candidates that the rules cannot tell apart.
    """
    assert state.decision
    cast, voter = [move for _, move, _ in state.ballots], state.it
    weights = [votes for _, _, votes in state.ballots]
    for seat in seats(voter | state.waiting):
        state.it = 1 << seat
        weights.append(max(weight(state), 0))
    state.it = voter
    candidates = list(state.decision.moves)
    if (picks := _tie(tuple(weights), len(candidates))) is None:
        return candidates
    tie = [candidates[at] for at in picks]
    unanimous = cast[:1] if len(set(cast)) == 1 else [] if cast else distinct
    towards_tie = tie[len(cast) : len(cast) + 1] if tie[: len(cast)] == cast else []
    return list(dict.fromkeys([*unanimous, *towards_tie]))


@lru_cache(maxsize=1024)
def _tie(weights: tuple[int, ...], candidates: int) -> tuple[int, ...] | None:
    """For each voter a candidate, such that two lead with the same votes; empty if that cannot be.

    Two leaders need only a third who takes the rest, unless the weights differ. None if there are too
    many tallies to tell.
    """
    standing = min(candidates, len(weights) if len(set(weights)) > 1 else 3)
    ways: dict[tuple[int, ...], tuple[tuple[int, ...], tuple[int, ...]]] = {(): ((0,) * standing, ())}
    for weight in weights:
        if len(ways) > _MOST_TALLIES:
            return None
        before, ways = ways.values(), {}
        for tally, picks in before:
            for at in range(standing):
                grown = (*tally[:at], tally[at] + weight, *tally[at + 1 :])
                ways.setdefault(tuple(sorted(grown)), (grown, (*picks, at)))
    return next((picks for tally, (_, picks) in ways.items() if tally[-2:] == tally[-1:] * 2), ())
