"""All that `balance` does."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mafiacfg.analysis.balance import SWEEP, BalanceReport, compare
from mafiacfg.analysis.balance.comparison import OnFigures
from mafiacfg.analysis.balance.matchup import Target, match_up, match_up_each
from mafiacfg.analysis.balance.page import balance_page
from mafiacfg.base.progress import Progress
from mafiacfg.bots import Habits
from mafiacfg.compiler import Loader, Workspace
from mafiacfg.model.variant import Mix

__all__ = ["balance_page", "compare_balance"]


def compare_balance(
    variant: Target,
    players: int | None = None,
    *,
    mix: str | Mix | None = None,
    with_pieces: str | Sequence[str] = (),
    against: Target | None = None,
    each: bool = False,
    games: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    models: Sequence[Habits] = SWEEP,
    progress: Progress | None = None,
    on_loaded: Callable[[], object] = list,
    on_figures: OnFigures | None = None,
    workspace: Workspace | None = None,
) -> BalanceReport:
    """How a variant or a mix shifts who wins, set against a baseline.

    `variant` and `against` are built-in ids, paths or loaded variants; a loaded one has no parent to serve
    as its baseline. `games` is for each model and side. `on_loaded` is called once all files are read,
    before the first game. `on_figures` gets the report so far, now and then.
    With `jobs` above 1 processes are spawned, so a script needs its `if __name__ == "__main__":`.
    """
    pieces = [with_pieces] if isinstance(with_pieces, str) else with_pieces
    matchup = (match_up_each if each else match_up)(
        Loader(workspace=workspace), variant, players, mix, pieces, against
    )
    on_loaded()
    return compare(matchup, models, games, seed, jobs, progress or Progress(), on_figures)
