"""From a variant's file to its proof."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mafiacfg.analysis.prove.absences import Absences, Extent
from mafiacfg.analysis.prove.conflicts import CLASH, MEETING, WatchedEngine
from mafiacfg.analysis.prove.evidence import LOOP, RUNAWAY, TRAP, Sighting
from mafiacfg.analysis.prove.holes import HOLES, Explanation
from mafiacfg.analysis.prove.meetings import Meeting, meeting_of, missing_rulings
from mafiacfg.analysis.prove.plan import make_plan
from mafiacfg.analysis.prove.proof import Hole, Proof, Searched, not_modelled
from mafiacfg.analysis.prove.schedule import Campaign
from mafiacfg.analysis.prove.search import Search
from mafiacfg.analysis.prove.shrinking import played, shorten
from mafiacfg.analysis.prove.source import Source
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
            self._reach = Extent.WHOLE_VARIANT if players is None else Extent.SOME_MIXES
            if not plan.is_covering:
                self._reach = Extent.CUT_SHORT
        else:
            setups, self._is_plan_whole = [self._engine.start(players, mix).state.setup], True
            self._reach = Extent.ONE_MIX
        self._campaign = Campaign(self._engine, setups, progress)

    def recall(self, records: Iterable[Mapping[str, Any]]) -> None:
        """Play games that showed a hole before. One that the rules no longer allow shows nothing."""
        for record in records:
            with suppress(MafiacfgError):
                game = self._engine.resume(record)
                game.decline_offers()
                search = Search(self._engine, game.state.setup)
                search.note_game(game)
                self._campaign.evidence.merge(search.evidence)

    def run(self, jobs: int = 1) -> None:
        self._campaign.run(self._deadline, max(jobs, 1))

    def proof(self) -> Proof:
        mixes = [
            Searched(mix.setup.players, dict(mix.setup.mix), mix.is_complete, mix.positions, mix.games)
            for mix in self._campaign.coverage
        ]
        is_all_played = self._is_plan_whole and all(mix.games for mix in mixes)
        deadline, sightings = time.monotonic() + self._shortening, self._holes()
        holes = [self._hole(sighting, deadline) for sighting in sightings[:_MOST_HOLES]]
        meetings = self._meetings(deadline)
        return Proof(
            variant=self._variant,
            diagnostics=tuple(self._diagnostics(holes, len(sightings), meetings)),
            holes=tuple(holes),
            meetings=tuple(meetings),
            searched=tuple(mix for mix in mixes if mix.games),
            not_searched=tuple(mix for mix in mixes if not mix.games),
            covers_every_pair=is_all_played and self._reach is not Extent.ONE_MIX,
            complete=self._is_plan_whole and all(mix.complete for mix in mixes),
            not_modelled=tuple(not_modelled(self._variant, self._source.new_pieces)),
        )

    def _diagnostics(self, holes: list[Hole], found: int, meetings: list[Meeting]) -> Iterator[Diagnostic]:
        evidence, has_errors = self._campaign.evidence, any(h.diagnostic.severity == "error" for h in holes)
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
        mend = explanation.mend if explanation.mend and self._is_own(explanation.mend.at) else None
        return Hole(replace(self._source.locate([finding])[0], game=record, story=story), blamed, mend)

    def _meetings(self, deadline: float) -> list[Meeting]:
        """One for each pair of pieces, from the shortest game in which they meet."""
        games, owners = self._campaign.evidence.games, {rule.id: rule.owner for rule in self._variant.rules}
        by_pair: dict[frozenset[str | None], Sighting] = {}
        for sighting in sorted(games, key=lambda found: (games[found].length, repr(found))):
            if sighting.kind == MEETING:
                by_pair.setdefault(frozenset(owners[str(id)] for id in sighting.about[:2]), sighting)
        return [
            meeting_of(self._variant, sighting, *self._told(self._game(sighting, deadline)))
            for sighting in sorted(by_pair.values())
        ]

    def _holes(self) -> list[Sighting]:
        games = self._campaign.evidence.games
        distinct: dict[Sighting, Sighting] = {}
        for sighting in sorted(games, key=lambda found: (games[found].length, repr(found))):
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

    def _told(self, game: Game) -> tuple[dict[str, Any], tuple[str, ...]]:
        record = {**game.record(), "variant": self._source.name}
        players, mix, _ = game.state.setup
        pieces = describe(self._variant, {id: n for id, n in mix.items() if n})
        setting = f"{players} players." if self._variant.deck else f"{players} players, with {pieces}."
        return record, (setting, *tell_story(game))
