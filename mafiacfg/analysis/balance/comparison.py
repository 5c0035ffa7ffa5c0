"""A comparison from start to end: the bots practise, play by habit until that is clear, and play to win."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, sqrt
from statistics import fmean
from typing import NamedTuple

from mafiacfg.analysis.balance import caveats
from mafiacfg.analysis.balance.arena import Arena, Blocks, Entrant, total
from mafiacfg.analysis.balance.estimates import Deviation, Figure, Pair, error_share, looks
from mafiacfg.analysis.balance.matchup import Contender, Matchup
from mafiacfg.analysis.balance.pairs import stronger_together
from mafiacfg.analysis.balance.report import SIDES, BalanceReport, FaultyGames
from mafiacfg.analysis.balance.rows import Played, Results
from mafiacfg.analysis.balance.sampling import GAMES, Tally
from mafiacfg.analysis.balance.summary import so_far, summary
from mafiacfg.analysis.balance.to_win import Workload, deviation, learned
from mafiacfg.base.errors import UsageError
from mafiacfg.base.progress import Progress
from mafiacfg.bots import Habits

MOST_GAMES = 1_000_000
OnFigures = Callable[[BalanceReport], object]

USUAL_WORK = 1_600_000  # of one casual table under twelve models: long games are played fewer times
_FEWEST_GAMES, _USUAL_GAMES = 5, 1_000
_PRACTICE_GAMES = 400  # a third of them where the tables are many
_FEW_TABLES = 4
_MOST_TIMES = 1.8  # the casual games of two tables, however many there are
_LEARNING_ALONE = 0.5  # the games in which a piece's own table learns, for each casual one
_THEFTS = 200
_FEWEST_TO_STOP = 240
_CLOSE_ENOUGH, _CLEAR_ENOUGH = 0.02, 3  # a margin; and how many times a difference holds its margin


def require_games(games: int | None) -> None:
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise UsageError(f"The number of games must be from 1 to {MOST_GAMES:,}.")


def rounded_games(affordable: float) -> int:
    return min(max(int(affordable), _FEWEST_GAMES), _USUAL_GAMES)


def compare(
    matchup: Matchup,
    models: Sequence[Habits],
    games: int | None,
    seed: int,
    jobs: int,
    progress: Progress,
    on_figures: OnFigures | None = None,
) -> BalanceReport:
    """`games` is for each model and side."""
    require_games(games)
    if not models:
        raise UsageError("There must be a model.")
    for habits in models:
        habits.require_valid()
    with Arena([side.variant for side in matchup.sides], models, jobs, progress) as arena:
        return _Comparison(arena, matchup, seed, on_figures).run(games)


def _is_clear(figure: Figure) -> bool:
    mean = figure.mean
    is_plain = (
        figure.direction in ("higher", "lower") and abs(mean.difference or 0) >= _CLEAR_ENOUGH * mean.margin()
    )
    return is_plain or mean.margin() <= _CLOSE_ENOUGH


class _Look(NamedTuple):
    """The casual games that had been played when a subject was last looked at."""

    games: Mapping[int, Sequence[Blocks]]
    share: float  # of the chance of error


class _Comparison:
    """A table is known by its place among the matchup's sides."""

    def __init__(self, arena: Arena, matchup: Matchup, seed: int, on_figures: OnFigures | None) -> None:
        self._arena, self._matchup, self._seed, self._on_figures = arena, matchup, seed, on_figures
        self._main = len(matchup.places_of(matchup))  # the first tables; the others are of single pieces
        self._practice = _PRACTICE_GAMES // (1 if len(matchup.sides) <= _FEW_TABLES else 3)
        self._entrants: list[Entrant] = []
        self._looks: dict[int, _Look] = {}
        self._to_win: dict[int, Blocks] = {}
        self._thefts: dict[int, Blocks] = {}
        self._deviation: Deviation | None = None

    def run(self, games: int | None) -> BalanceReport:
        arena, matchup, models = self._arena, self._matchup, len(self._arena.models)
        usual, sizes = self._sized(games)
        workload = Workload.beside(usual * models)
        alone = [min(size * models * _LEARNING_ALONE, workload.own) for size in sizes[self._main :]]
        to_come = workload.total(self._main) + sum(alone)
        arena.expect(sum(sizes) * models + to_come)
        self._play_casually(sizes, may_stop=not games)
        arena.expect(to_come)
        arena.stage += "; now the bots play to win"
        tables = learned(arena, self._entrants, self._seed, workload, [workload.own] * self._main + alone)
        shown, thefts = range(ceil(workload.shown)), range(min(_THEFTS, ceil(usual * models)))
        self._to_win |= enumerate(arena.play([it._replace(numbers=shown) for it in tables[: self._main]]))
        self._thefts |= enumerate(
            arena.play([it._replace(numbers=thefts, is_imagined=True) for it in tables])
        )
        self._deviation = deviation(arena, tables[0], self._to_win[0], workload.responding)
        singles = {id: self._results(single) for id, single in matchup.singles.items()}
        if len(singles) > 1:
            self._show(matchup)
            arena.stage = "Trying the pieces in pairs"
        pairs = tuple(stronger_together(arena, singles, self._entrants, self._seed, self._practice))
        return self._report(matchup, pairs, is_final=True)

    def _sized(self, games: int | None) -> tuple[float, list[int]]:
        """Seats the bots and shows first figures. Gives the games a model: as usual, and by table."""
        arena, matchup, sides, main = self._arena, self._matchup, self._matchup.sides, self._main
        self._entrants = arena.enter(matchup.players, sides[:main], self._practice)
        if games and len(sides) == main:
            return games, [games] * main
        played, costs = arena.pilot(self._entrants)
        self._looks[0] = _Look(dict(enumerate(played)), 1)
        self._show(replace(matchup, singles={}))
        usual = games or min(USUAL_WORK / 12 / fmean(costs) * 2 / max(main, 2), _USUAL_GAMES)
        if len(sides) == main:
            return usual, [rounded_games(usual)] * main
        self._entrants = arena.enter(matchup.players, sides, self._practice)
        shared = usual * sum(costs) * min(sqrt(len(sides) / main), _MOST_TIMES)
        roots = [sqrt(cost) for cost in (*costs, *arena.pilot(self._entrants[main:])[1])]
        # Slow tables play fewer games, by the rule that makes the sum of the errors' squares least.
        sizes = (min(shared / root / sum(roots), usual) for root in roots)
        return usual, [max(ceil(size), min(_FEWEST_GAMES, games or _FEWEST_GAMES)) for size in sizes]

    def _play_casually(self, sizes: Sequence[int], *, may_stop: bool) -> None:
        arena, matchup = self._arena, self._matchup
        unclear = {matchup.place_of(it.subject): it for it in (*matchup.singles.values(), matchup)}
        dues = looks(max(sizes[at] for at in unclear))
        lasts = {at: min(dues, key=lambda due: abs(due - sizes[at])) for at in unclear}
        games: dict[int, list[Blocks]] = {}
        for start, due in pairwise([0, *dues]):
            places = sorted({at for it in unclear.values() for at in matchup.places_of(it)})
            entrants, earlier = [self._entrants[at] for at in places], [games[at] for at in places if start]
            played = arena.casual(entrants, str(self._seed), range(start, due), earlier)
            games = dict(zip(places, played, strict=True))
            for at, it in list(unclear.items()):
                is_last, is_enough = due == lasts[at], may_stop and due * len(arena.models) >= _FEWEST_TO_STOP
                share = 1 if is_last and not may_stop else error_share(len(dues), is_last=is_last)
                self._looks[at] = _Look(games, share)
                if is_last or (is_enough and _is_clear(self._results(it, it.usual).boss())):
                    del unclear[at]
            self._show(matchup)
            if not unclear:
                break

    def _show(self, matchup: Matchup) -> None:
        report = self._report(matchup)
        self._arena.stage = so_far(report)
        if self._on_figures:
            self._on_figures(report)

    def _results(self, matchup: Matchup, baseline: Contender | None = None) -> Results:
        matchup = replace(matchup, baseline=baseline or matchup.baseline)
        places = [self._matchup.place_of(side) for side in (matchup.subject, matchup.baseline)]
        games, share = self._looks[places[0]]
        ours, theirs = (
            Played(games[at], self._to_win.get(at, {}), self._thefts.get(at, {}), self._entrants[at].lessons)
            for at in places
        )
        return Results(matchup, self._arena.models, ours, theirs, share)

    def _report(
        self, matchup: Matchup, pairs: Sequence[Pair] = (), *, is_final: bool = False
    ) -> BalanceReport:
        results, new = self._results(matchup), matchup.new_pieces
        singles = {id: self._results(it) for id, it in matchup.singles.items()}
        singles = singles or dict.fromkeys(new if len(new) == 1 else (), results)
        lines = [own.line(id) for id, own in singles.items()]
        flags = caveats.flags(results, zip(lines, singles.values(), strict=True)) if self._deviation else ()
        report = BalanceReport(
            matchup=matchup,
            models=self._arena.models,
            games=results.games // len(self._arena.models),
            seed=self._seed,
            roles=tuple(results.roles()),
            seats=tuple(results.seats()),
            endings=tuple(results.endings()),
            length=results.length(),
            against_usual=matchup.usual and self._results(matchup, matchup.usual).boss(),
            problems=tuple(_problems(results, singles.values())),
            flags=tuple({flag[:2]: flag for flag in flags}.values()),
            notes=tuple(caveats.notes(matchup)),
            bots=tuple(caveats.worked_out(results)),
            not_modelled=tuple(caveats.not_modelled(results)),
            pieces=tuple(lines),
            pairs=tuple(pairs),
            deviation=self._deviation,
            games_to_win=total([results.played[0].to_win]).counts[GAMES],
            is_final=is_final,
        )
        return replace(report, summary=tuple(summary(report)))


def _problems(results: Results, singles: Collection[Results]) -> Iterator[FaultyGames]:
    """All pieces on their own count as the subject."""
    ours = Tally().add(*(it.totals[0] for it in singles or [results]))
    for side, tally in zip(SIDES, (ours, results.totals[1]), strict=True):
        for fault, game in sorted(tally.examples.items()):
            yield FaultyGames(side, fault, tally.counts["fault", fault], game, tally.counts[GAMES])
