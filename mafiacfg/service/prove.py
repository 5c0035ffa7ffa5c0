"""Searches all play of a variant for holes in its rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mafiacfg.analysis.prove.proof import Proof
from mafiacfg.analysis.prove.prover import BUDGET, Prover
from mafiacfg.base.progress import Progress
from mafiacfg.compiler import Loader, Workspace


@dataclass(frozen=True)
class Proved:
    proof: Proof
    was_stopped: bool  # by Ctrl-C or a cancel; the proof is then what was known

    def to_json(self) -> dict[str, Any]:
        return self.proof.to_json()


def prove(
    target: str | Path,
    players: int | None = None,
    mix: str | Mapping[str, int] | None = None,
    *,
    budget: float | None = None,
    jobs: int = 1,
    workspace: Workspace | None = None,
    progress: Progress | None = None,
) -> Proved:
    """`budget` is in seconds. A stop before the search has begun leaves nothing to tell, and is raised."""
    loaded = Loader(workspace=workspace).load(target)
    prover = Prover(loaded, players, mix, budget=BUDGET if budget is None else budget, progress=progress)
    try:
        prover.run(jobs)
    except KeyboardInterrupt:
        return Proved(prover.proof(), was_stopped=True)
    return Proved(prover.proof(), was_stopped=False)
