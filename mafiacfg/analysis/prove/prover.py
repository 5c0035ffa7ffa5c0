"""From a variant's file to its proof."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mafiacfg.analysis.prove.absences import Absences, Extent
from mafiacfg.analysis.prove.evidence import HOLES, RUNAWAY, Sighting
from mafiacfg.analysis.prove.games import RealGames
from mafiacfg.analysis.prove.holes import Explanation
from mafiacfg.analysis.prove.meetings import (
    Meeting,
    doubt_on,
    doubtful_pairs,
    meeting_of,
    missing_rulings,
    win_meeting,
)
from mafiacfg.analysis.prove.plan import make_plan
from mafiacfg.analysis.prove.proof import Hole, Proof, Searched, not_modelled
from mafiacfg.analysis.prove.schedule import Campaign
from mafiacfg.analysis.prove.shrinking import played, shorten
from mafiacfg.analysis.prove.source import Source
from mafiacfg.analysis.prove.staging import Staging
from mafiacfg.analysis.prove.watch import CLASH, MEETING, WatchedEngine
from mafiacfg.base.diagnostics import Diagnostic, Finding, Spot
from mafiacfg.base.errors import MafiacfgError, UsageError
from mafiacfg.base.progress import Progress
from mafiacfg.compiler import Loaded
from mafiacfg.engine import Game
from mafiacfg.engine.records.telling import tell_story
from mafiacfg.language.state import Setup
from mafiacfg.mixes import describe, read_mix
from mafiacfg.model.variant import Variant

BUDGET = 25.0  # seconds; with starting up and writing the report, a run keeps to 30
_PLANNING_SHARE = 0.2
_SHORTENING_SHARE, _SHORTENING_SECONDS = 0.25, 3  # on top of the budget, at most
_STAGING_SECONDS = 3  # at most
_MOST_HOLES = 30


class Prover:
    """`proof` tells what is known, even if `run` was interrupted."""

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
        self._progress = progress or Progress()
        self._progress.report("Choosing the mixes")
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
            self._reach = Extent.WHOLE_VARIANT if players is None else Extent.SOME_MIXES
            if not plan.is_covering:
                self._reach = Extent.CUT_SHORT
        else:
            setups, self._is_plan_whole = [self._engine.start(players, mix).state.setup], True
            self._reach = Extent.ONE_MIX
        self._campaign = Campaign(variant, setups, progress)
        self._stage = Staging(
            self._engine, [it.live for it in self._campaign.coverage], self._campaign.observations
        )

    def recall(self, records: Iterable[Mapping[str, Any]]) -> None:
        """Play games that showed a hole before. One that the rules no longer allow shows nothing."""
        for record in records:
            with suppress(MafiacfgError):
                game = self._engine.resume(record)
                game.decline_offers()
                games = RealGames(self._engine, game.state.setup)
                games.note(game)
                self._campaign.observations.merge(games.observations)

    def run(self, jobs: int = 1) -> None:
        self._campaign.run(self._deadline, max(jobs, 1))
        now = time.monotonic()
        seconds = min(max(self._deadline - now, self._shortening / 2), _STAGING_SECONDS)
        self._stage.run(now + seconds, self._progress, self._source.changed_pieces)

    def proof(self) -> Proof:
        mixes = [
            Searched(
                mix.live.setup.players, dict(mix.live.setup.mix), mix.is_complete, mix.positions, mix.games
            )
            for mix in self._campaign.coverage
        ]
        is_all_played = self._is_plan_whole and all(mix.games for mix in mixes)
        deadline, seen = time.monotonic() + self._shortening, self._campaign.observations.distinct()
        flaws = sorted((it for it in seen if it.kind in HOLES), key=lambda it: HOLES.index(it.kind))
        holes = [self._hole(sighting, deadline) for sighting in flaws[:_MOST_HOLES]]
        meetings = [
            meeting_of(self._variant, sighting, *self._told(self._game(sighting, deadline)))
            for sighting in sorted(it for it in seen if it.kind == MEETING)
        ]
        possible = (it for mix in self._campaign.coverage for it in mix.possible or ())
        doubts = doubtful_pairs(
            self._variant, (it for it in possible if it not in self._campaign.observations)
        )
        notes = self._source.locate(doubt_on(self._variant, pair) for pair in doubts)
        return Proof(
            variant=self._variant,
            diagnostics=(*self._diagnostics(holes, len(flaws), meetings), *notes),
            holes=tuple(holes),
            meetings=tuple(meetings),
            wins=self._wins(),
            may_meet=tuple(doubts),
            searched=tuple(mix for mix in mixes if mix.games),
            not_searched=tuple(mix for mix in mixes if not mix.games),
            covers_every_pair=is_all_played and self._reach is not Extent.ONE_MIX,
            complete=self._is_plan_whole and all(mix.complete for mix in mixes),
            not_modelled=tuple(not_modelled(self._variant, self._source.new_pieces)),
        )

    def _wins(self) -> tuple[Meeting, ...]:
        found: dict[object, Meeting] = {}
        for tie, game in self._stage.ties.items():
            if game or not (tie.needs_a_game or tie[:2] in found):
                found[tie[:2]] = win_meeting(self._variant, tie, *(self._told(game) if game else (None, ())))
        return tuple(found.values())

    def _diagnostics(self, holes: list[Hole], found: int, meetings: list[Meeting]) -> Iterator[Diagnostic]:
        evidence, has_errors = (
            self._campaign.observations,
            any(h.diagnostic.severity == "error" for h in holes),
        )
        yield from (hole.diagnostic for hole in holes)
        if more := found - len(holes):
            message = f"Besides these {_MOST_HOLES} holes, {more:,} more were found."
            yield from self._source.locate(
                [Finding("more-holes", message, (Spot(("id",)),), "Mend these first.")]
            )
        coverage = self._campaign.coverage
        absences = Absences(
            self._variant, evidence, coverage, self._reach, self._is_own, has_errors=has_errors
        )
        yield from self._source.locate(absences.findings())
        for finding, meeting in missing_rulings(self._variant, meetings, self._is_own):
            yield from (
                replace(it, game=meeting.game, story=meeting.story) for it in self._source.locate([finding])
            )

    def _hole(self, sighting: Sighting, deadline: float) -> Hole:
        game = self._game(sighting, deadline)
        explanation = Explanation(sighting, game, self._is_own)
        finding, (record, story) = explanation.finding(), self._told(game)
        own = [rule.at for rule in self._variant.rules if self._is_own(rule.at)]
        blamed = next((at for spot in finding.spots for at in own if spot.path[: len(at)] == at), ())
        mends = tuple(mend for mend in explanation.mends if self._is_own(mend.at))
        rivals = tuple(map(str, sighting.about[:2])) if sighting.kind == CLASH else ()
        return Hole(
            replace(self._source.locate([finding])[0], game=record, story=story), blamed, mends, rivals
        )

    def _game(self, sighting: Sighting, deadline: float) -> Game:
        self._engine.machine.looks_for = lambda entry: entry[1:] == (sighting.kind, *sighting.about)
        witness = shorten(self._engine, sighting, self._campaign.observations.games[sighting], deadline)
        if sighting.kind == RUNAWAY:  # its last move cannot be played
            witness = witness._replace(moves=witness.moves[:-1])
        self._engine.machine.looks_for = lambda entry: False
        return played(self._engine, witness)

    def _told(self, game: Game) -> tuple[dict[str, Any], tuple[str, ...]]:
        record = {**game.record(), "variant": self._source.name}
        players, mix, _ = game.state.setup
        pieces = describe(self._variant, {id: n for id, n in mix.items() if n})
        setting = f"{players} players." if self._variant.deck else f"{players} players, with {pieces}."
        return record, (setting, *tell_story(game))
