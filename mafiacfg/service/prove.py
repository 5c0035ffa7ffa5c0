"""Searches the play of a variant for holes in its rules, at length or briefly."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from mafiacfg.analysis.prove.proof import Proof
from mafiacfg.analysis.prove.prover import BUDGET, Prover
from mafiacfg.base.progress import Progress
from mafiacfg.compiler import Loaded
from mafiacfg.model.variant import Variant


class Stopped(KeyboardInterrupt):
    """Ctrl-C or a cancel came once the search had begun. `proof` is what was known by then."""

    def __init__(self, proof: Proof) -> None:
        self.proof = proof


def prove_variant(
    target: Loaded | Variant | str | Path,
    players: int | None = None,
    mix: str | Mapping[str, int] | None = None,
    *,
    budget: float = BUDGET,
    jobs: int = 1,
    known: Iterable[Mapping[str, Any]] = (),
    progress: Progress | None = None,
) -> Proof:
    """Search the play of a variant, or of the one with this built-in id or path, for holes in its rules.

    With no `mix`, a set of mixes is taken in which every two pieces meet, at `players` or at all counts.
    `budget` is in seconds. With more `jobs` than one, mixes are searched in other processes. The records of
    `known` holes are played first.
    """
    prover = Prover(target, players, mix, budget=budget, progress=progress)
    try:
        prover.recall(known)
        prover.run(jobs)
    except KeyboardInterrupt:
        raise Stopped(prover.proof()) from None
    return prover.proof()


def glance(
    target: Loaded | Variant,
    *,
    budget: float = 2,
    known: Iterable[Mapping[str, Any]] = (),
    progress: Progress | None = None,
) -> Proof:
    """A brief search in this process, of the file's own pieces first. A cancel leaves no proof."""
    prover = Prover(target, budget=budget, progress=progress)
    prover.recall(known)
    prover.run()
    return prover.proof()
