"""A comparison from start to end: let the bots practise, play, and sum up."""

from __future__ import annotations

from collections.abc import Sequence

from mafiacfg.analysis.balance import caveats
from mafiacfg.analysis.balance.arena import Arena
from mafiacfg.analysis.balance.matchup import Matchup
from mafiacfg.analysis.balance.report import BalanceReport
from mafiacfg.analysis.balance.rows import Results
from mafiacfg.base.errors import UsageError
from mafiacfg.base.progress import Progress
from mafiacfg.bots import Habits

MOST_GAMES = 1_000_000
USUAL_WORK = 10_000_000  # of a comparison under twelve models: long games are played fewer times

_FEWEST_GAMES, _USUAL_GAMES = 5, 4_000
_PRACTICE_GAMES = 800
_LEARNING = "The bots are learning the rules"


def require_games(games: int | None) -> None:
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise UsageError(f"The number of games must be from 1 to {MOST_GAMES:,}.")


def rounded_games(affordable: float) -> int:
    games = min(max(int(affordable), _FEWEST_GAMES), _USUAL_GAMES)
    return games if games < 40 else games // 20 * 20


def compare(
    matchup: Matchup, models: Sequence[Habits], games: int | None, seed: int, jobs: int, progress: Progress
) -> BalanceReport:
    """`games` is for each model and side."""
    require_games(games)
    if not models:
        raise UsageError("There must be a model.")
    for habits in models:
        habits.require_valid()
    sides = [side for side in (matchup.subject, matchup.baseline, matchup.usual) if side]
    with Arena([side.variant for side in sides], models, jobs, progress) as arena:
        entrants = arena.enter(matchup.players, sides, _PRACTICE_GAMES, _LEARNING)
        games = games or rounded_games(arena.affordable(entrants, USUAL_WORK * len(models) / 12, _LEARNING))
        results = Results(matchup, models, arena.play(entrants, str(seed), games, "Playing {total:,} games"))
    lessons, roles = [entrant.lessons for entrant in entrants], tuple(results.roles())
    return BalanceReport(
        matchup=matchup,
        models=tuple(models),
        games=games,
        seed=seed,
        roles=roles,
        seats=tuple(results.seats()),
        endings=tuple(results.endings()),
        length=results.length(),
        against_usual=results.against_usual(),
        problems=tuple(results.problems()),
        flags=tuple(caveats.flags(matchup, roles, lessons[0], results.totals[0])),
        notes=tuple(caveats.notes(matchup)),
        bots=tuple(caveats.worked_out(matchup, lessons)),
        not_modelled=tuple(caveats.not_modelled(matchup, lessons)),
    )
