"""From a variant's file to its proof."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from mafiacfg.analysis.prove.conflicts import CLASH, WatchedEngine
from mafiacfg.analysis.prove.counterexamples import HOLES, Hole, steps_on_groups
from mafiacfg.analysis.prove.coverage import Absences, Reach, missing_rulings
from mafiacfg.analysis.prove.evidence import LOOP, NOBODY, RUNAWAY, TRAP, Sighting
from mafiacfg.analysis.prove.plan import make_plan
from mafiacfg.analysis.prove.proof import Proof, Searched, not_modelled
from mafiacfg.analysis.prove.schedule import Campaign
from mafiacfg.analysis.prove.shrinking import played, shorten
from mafiacfg.analysis.prove.source import Source
from mafiacfg.base.diagnostics import Diagnostic, Finding, Spot
from mafiacfg.base.errors import UsageError
from mafiacfg.base.progress import Progress
from mafiacfg.compiler import Loaded
from mafiacfg.engine import Game
from mafiacfg.engine.records import tell_story
from mafiacfg.language.state import Setup
from mafiacfg.mixes import describe, read_mix
from mafiacfg.model.variant import Variant

BUDGET = 25.0  # seconds; with starting up and writing the report, a run keeps to 30
_PLANNING_SHARE = 0.2
_SHORTENING_SHARE, _SHORTENING_SECONDS = 0.25, 3  # on top of the budget, at most
_MOST_HOLES = 30


def prove_variant(
    target: Variant | str | Path,
    players: int | None = None,
    mix: str | Mapping[str, int] | None = None,
    *,
    budget: float = BUDGET,
    jobs: int = 1,
) -> Proof:
    """Search the play of a variant, or of the one with this built-in id or path, for holes in its rules.

    With no `mix`, a set of mixes is taken in which every two pieces meet, at `players` or at all counts.
    `budget` is in seconds. With more `jobs` than one, mixes are searched in other processes.
    """
    prover = Prover(target, players, mix, budget=budget)
    prover.run(jobs)
    return prover.proof()


class Prover:
    """`prove_variant` in steps, for a caller who wants the proof so far even if `run` is interrupted."""

    def __init__(
        self,
        target: Loaded | Variant | str | Path,
        players: int | None = None,
        mix: str | Mapping[str, int] | None = None,
        *,
        budget: float = BUDGET,
        progress: Progress | None = None,
    ) -> None:
        if not budget > 0:
            raise UsageError("The budget must be a number of seconds above 0.")
        began = time.monotonic()
        (progress or Progress()).report("Choosing the mixes")
        self._source, self._deadline = Source(target), began + budget
        self._shortening = min(budget * _SHORTENING_SHARE, _SHORTENING_SECONDS)
        variant = self._variant = self._source.variant
        self._engine, self._is_own = WatchedEngine(variant), self._source.is_own
        if mix is None:
            counts = variant.players if players is None else [read_mix(variant, players, None)[0]]
            named = [id for id in variant.mixes if self._is_own(("mixes", id))]
            plan = make_plan(
                variant, counts, self._source.changed_pieces, named, began + budget * _PLANNING_SHARE
            )
            setups = [Setup(*planned, variant.option_values) for planned in plan.mixes]
            self._is_plan_whole = plan.is_covering
            self._reach = Reach.WHOLE_VARIANT if players is None else Reach.SOME_MIXES
            if not plan.is_covering:
                self._reach = Reach.CUT_SHORT
        else:
            setups, self._is_plan_whole = [self._engine.start(players, mix).state.setup], True
            self._reach = Reach.ONE_MIX
        self._campaign = Campaign(self._engine, setups, progress)

    def run(self, jobs: int = 1) -> None:
        self._campaign.run(self._deadline, max(jobs, 1))

    def proof(self) -> Proof:
        mixes = [
            Searched(mix.setup.players, dict(mix.setup.mix), mix.is_complete, mix.positions, mix.games)
            for mix in self._campaign.coverage
        ]
        is_all_played = self._is_plan_whole and all(mix.games for mix in mixes)
        return Proof(
            variant=self._variant,
            diagnostics=tuple(self._diagnostics()),
            searched=tuple(mix for mix in mixes if mix.games),
            not_searched=tuple(mix for mix in mixes if not mix.games),
            covers_every_pair=is_all_played and self._reach is not Reach.ONE_MIX,
            complete=self._is_plan_whole and all(mix.complete for mix in mixes),
            not_modelled=tuple(not_modelled(self._variant, self._source.new_pieces)),
        )

    def _diagnostics(self) -> Iterator[Diagnostic]:
        evidence, deadline = self._campaign.evidence, time.monotonic() + self._shortening
        has_errors = False
        holes = self._holes()
        for sighting in holes[:_MOST_HOLES]:
            game = self._game(sighting, deadline)
            finding = Hole(sighting, game, self._is_own).finding()
            has_errors |= finding.severity == "error"
            yield from self._shown(finding, game)
        if more := len(holes[_MOST_HOLES:]):
            message = f"Besides these {_MOST_HOLES} holes, {more:,} more were found."
            yield from self._source.locate(
                [Finding("more-holes", message, (Spot(("id",)),), "Mend these first.")]
            )
        coverage = self._campaign.coverage
        absences = Absences(
            self._variant, evidence, coverage, self._reach, self._is_own, has_errors=has_errors
        )
        yield from self._source.locate(absences.findings())
        for finding, sighting in missing_rulings(self._variant, evidence, self._is_own):
            yield from self._shown(finding, self._game(sighting, deadline))

    def _holes(self) -> list[Sighting]:
        games = self._campaign.evidence.games
        harmless = {Sighting(NOBODY, path) for path in steps_on_groups(self._variant)}
        distinct: dict[Sighting, Sighting] = {}
        for sighting in sorted(games.keys() - harmless, key=lambda found: (games[found].length, repr(found))):
            # Two rules clash once, on however many events; and every trap holds a circle.
            is_implied = sighting.kind == LOOP and Sighting(TRAP) in games
            if sighting.kind in HOLES and not is_implied:
                alike = Sighting(CLASH, sighting.about[:2]) if sighting.kind == CLASH else sighting
                distinct.setdefault(alike, sighting)
        return sorted(distinct.values(), key=lambda found: HOLES.index(found.kind))

    def _game(self, sighting: Sighting, deadline: float) -> Game:
        self._engine.machine.watch(only=sighting.about)
        witness = shorten(self._engine, sighting, self._campaign.evidence.games[sighting], deadline)
        if sighting.kind == RUNAWAY:  # its last move cannot be played
            witness = witness._replace(moves=witness.moves[:-1])
        self._engine.machine.watch(only=())
        return played(self._engine, witness)

    def _shown(self, finding: Finding, game: Game) -> Iterator[Diagnostic]:
        record = {**game.record(), "variant": self._source.name}
        players, mix, _ = game.state.setup
        pieces = describe(self._variant, {id: n for id, n in mix.items() if n})
        setting = f"{players} players." if self._variant.deck else f"{players} players, with {pieces}."
        story = (setting, *tell_story(game))
        for found in self._source.locate([finding]):
            yield replace(found, game=record, story=story)
