"""Measures how well the bots reason, and whether `balance` gets changes right whose direction is known.

python benchmarks/bots.py [calibration] [testimony] [deviations] [roles] [directions] [held_out]
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from mafiacfg import Claim, Engine, Game, compare_balance, load_variant
from mafiacfg.analysis.balance import SWEEP
from mafiacfg.analysis.balance.arena import Arena
from mafiacfg.analysis.balance.comparison import USUAL_WORK
from mafiacfg.analysis.balance.estimates import Deviation
from mafiacfg.analysis.balance.matchup import match_up
from mafiacfg.analysis.balance.phrasing import POINTS
from mafiacfg.analysis.balance.sampling import Run
from mafiacfg.analysis.balance.to_win import Workload, deviation, learned
from mafiacfg.base.executor import available_cores
from mafiacfg.base.progress import Progress
from mafiacfg.base.resources import VARIANTS
from mafiacfg.bots.habits import AMONG_BOTS, AMONG_PEOPLE, AMONG_SCHEMERS, MIDDLING, Effort
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.strategy import Strategy, play
from mafiacfg.bots.practice.paired_rollouts import practise
from mafiacfg.bots.table import Table
from mafiacfg.bots.tactics import Scheming, Tactics
from mafiacfg.compiler import Loader
from mafiacfg.mixes.suggestions import new_pieces

PLAYERS = range(8, 13)
MISCALIBRATION_AT_MOST = 0.05
GAIN_AT_LEAST = 0.30
GAMES = 30  # for each model and number of players
DEVIATION_AT_MOST = 0.05


def strategies(players: int, effort: Effort, variant: str = "classic", mix: Any = None) -> Iterator[Strategy]:
    table = Table(Engine(load_variant(variant)), players, mix)
    lessons = Lessons(practise(table, 400))
    return (Strategy(table, habits, lessons, effort) for habits in SWEEP)


def suspicions(strategy: Strategy, luck: Luck) -> list[tuple[float, bool]]:
    """Before each accusation, for each suspect: the boss's chance that he is a Thief, and whether he is."""
    found: list[tuple[float, bool]] = []

    def watch(game: Game, claims: list[Claim]) -> None:
        if game.question and game.question.kind == "accuse":
            loot = strategy.belief(game.view(game.question.seat), claims, luck).summary().loot
            found.extend((loot[s], game.view(s).diamonds > 0) for move in game.choices() for s in move.seats)

    play(strategy, strategy.table.new_game(), luck, watch=watch)
    return found


def playing_to_win(players: int) -> Strategy:
    side = match_up(Loader(), "classic", players, None, (), None).subject
    with Arena([side.variant], SWEEP, 1, Progress()) as arena:
        (run,) = learned(arena, arena.enter(players, [side], 200), 0, Workload.beside(1_000))
    table = Table(Engine(side.variant), players, side.mix)
    strategy = Strategy(table, MIDDLING, run.lessons, AMONG_SCHEMERS, thieving=Scheming(table, run.lessons))
    assert isinstance(run.style, Tactics)
    strategy.adopt(run.style)
    return strategy


def calibration() -> bool:
    kinds = {
        "casual": (GAMES, (it for players in PLAYERS for it in strategies(players, AMONG_BOTS))),
        "Bot": (GAMES // 3, (it for players in PLAYERS for it in strategies(players, AMONG_PEOPLE))),
        "votes": (GAMES, strategies(8, AMONG_BOTS, "senator", "senator, 2 loyal, agent, driver")),
        "to win": (40 * GAMES, map(playing_to_win, (8, 10, 11, 12))),
    }
    is_met = True
    for name, (games, tables) in kinds.items():
        fifths: list[list[tuple[float, bool]]] = [[] for _ in range(5)]
        for model, strategy in enumerate(tables):
            for number in range(games):
                for pair in suspicions(strategy, Luck(f"{model} {number}")):
                    fifths[min(int(pair[0] * 5), 4)].append(pair)
        for fifth in filter(None, fifths):
            believed, true = map(fmean, zip(*fifth, strict=True))
            print(f"{name:8} believed {believed:6.1%}, were Thieves {true:6.1%}, of {len(fifth):,}")
            is_met &= abs(believed - true) <= MISCALIBRATION_AT_MOST
    return is_met


def gains(variant: str, players: int, *, is_thorough: bool) -> bool:
    """At a table that has learned as long as in a default run.

    If `is_thorough`, also with four times the games for the responder, and at a table of habits.
    """

    def told(found: Deviation) -> str:
        return f"{POINTS.estimate(found.gain)} (seat {found.seat})"

    sides = match_up(Loader(), variant, players, None, (), None).sides
    with Arena([side.variant for side in sides], SWEEP, 1, Progress()) as arena:
        entrant, *_ = entrants = arena.enter(players, sides, 400)
        games = Workload.beside(USUAL_WORK / fmean(arena.pilot(entrants)[1]))
        (table,) = learned(arena, [entrant], 0, games)

        def found_at(run: Run, *times: int) -> list[Deviation]:
            (shown,) = arena.play([run._replace(numbers=range(round(games.shown)))])
            return [deviation(arena, run, shown, it * games.responding) for it in times]

        found = found_at(table, 1, 4) if is_thorough else found_at(table, 1)
        line = f"{variant:14} {players:2}: gain {told(found[0])}"
        if is_thorough:
            (casual,) = found_at(Run(*entrant, MIDDLING, "casual", range(0)), 1)
            line += f"; looking longer {told(found[1])}; against habits {told(casual)}"
    print(line, flush=True)
    return all((it.gain.difference or 0) < DEVIATION_AT_MOST for it in found)


def deviations() -> bool:
    results = [gains("classic", players, is_thorough=True) for players in (6, 8, 10, 12)]
    return all(results)


def roles() -> bool:
    """Every house variant that adds a token or an item."""
    ids = sorted(file.stem for file in (VARIANTS / "house").glob("*.yaml"))
    results = [gains(id, 8, is_thorough=False) for id in ids if _has_new_piece(id)]
    return all(results)


def _has_new_piece(id: str) -> bool:
    variant = load_variant(id)
    return 8 in variant.players and any(variant.box.get(it) for it in new_pieces(variant))


def testimony() -> bool:
    def wins(strategy: Strategy, name: str, talk: bool) -> bool:
        play(strategy, game := strategy.table.new_game(), Luck(name), talk=talk)
        return bool(game.outcome and 0 in game.outcome.winners)

    is_met = True
    for players in PLAYERS:
        results = [
            [wins(strategy, f"{model} {number}", talk) for talk in (False, True)]
            for model, strategy in enumerate(strategies(players, AMONG_BOTS))
            for number in range(GAMES)
        ]
        silent, heard = map(fmean, zip(*results, strict=True))
        print(
            f"{players} players: {silent:.0%} in silence, {heard:.0%} with testimony, {heard - silent:+.0%}"
        )
        is_met &= heard - silent >= GAIN_AT_LEAST
    return is_met


def like_a_loyal(**keys: Any) -> dict[str, Any]:
    return {
        "roles": {"new": {"name": "New", "text": "Plays.", "replaces": "loyal", "team": "family", **keys}}
    }


def told(**facts: str) -> dict[str, Any]:
    return {"sees": {"when": "box_returns", "do": [{"tell": "me", "that": facts}]}}


SAME = "no clear difference"
# A variant's id or its keys, what else is asked, and the verdict that the Godfather must get.
CHANGES: dict[str, tuple[str | dict[str, Any], dict[str, Any], str]] = {
    "the Detective": ("detective", {}, "higher"),
    "a Loyal under another name": (like_a_loyal(), {}, SAME),
    "a power that is only text": (like_a_loyal(text="May look in a pocket."), {}, SAME),
    "a Loyal told who the Thieves are": (like_a_loyal(rules=told(thieves="all(thief)")), {}, "higher"),
    "every Loyal told of his left": (
        {"roles": {"loyal": {"rules": told(loot="me.left.loot")}}},
        {},
        "higher",
    ),
    "a Joker more": ("classic", {"with_pieces": "joker"}, "higher"),
    "a Joker fewer": ("classic", {"mix": "4 loyal, agent, driver, 0 joker"}, "lower"),
    "an Agent for a Loyal": ("classic", {"with_pieces": "agent"}, "lower"),
    "a Loyal for the Agent": ("classic", {"mix": "5 loyal, driver"}, "higher"),
    "the Bodyguard": ("bodyguard", {}, "higher"),
    "a limit of four accusations": ("deadline", {}, "lower"),
}


def table_rule(**rule: Any) -> dict[str, Any]:
    return {"rules": {"new": {"text": "A house rule.", **rule}}}


def boss_told(**facts: str) -> dict[str, Any]:
    return table_rule(when="box_returns", do=[{"tell": "boss", "that": facts}])


def accused_as(role: str, *steps: Any) -> dict[str, Any]:
    return {"roles": {role: {"if_accused": [{"reveal": "me"}, *steps]}}}


def renamed(role: str, **keys: Any) -> dict[str, Any]:
    return {"roles": {"new": {"name": "New", "text": "Plays.", "replaces": role, **keys}}}


# Nothing may be tuned to these, and none may be dropped: they are the test of what was tuned elsewhere.
HELD_OUT: dict[str, tuple[str | dict[str, Any], dict[str, Any], str]] = {
    "two Jokers for 7": ("classic", {"players": 7, "with_pieces": "2 joker"}, "higher"),
    "no Jokers for 11": ("classic", {"players": 11, "mix": "4 loyal, 2 agent, 2 driver, 0 joker"}, "lower"),
    "the boss is told the Thieves": (boss_told(thieves="all(thief)"), {"players": 8}, "higher"),
    "the boss is told the Agents": (boss_told(agents="all(agent)"), {"players": 10}, "higher"),
    "a Joker for each Thief caught": (
        table_rule(when="eliminated", do=[{"set": {"jokers": "jokers + 1"}}]),
        {"players": 7},
        "higher",
    ),
    "a limit of two accusations": (
        {"extends": "deadline", "options": {"deadline": 2}},
        {"players": 8, "against": "classic"},
        "lower",
    ),
    "accusing a Loyal loses at once": (accused_as("loyal", {"end": "thieves_win"}), {"players": 8}, "lower"),
    "accusing an Agent costs nothing": (accused_as("agent"), {"players": 6}, "higher"),
    "the Accountant": ("accountant", {"players": 7}, "higher"),
    "the Meddler": ("meddler", {"players": 8}, "lower"),
    "an Agent under another name": (
        renamed("agent", if_accused=[{"reveal": "me"}, {"end": "agent_wins"}]),
        {"players": 8},
        SAME,
    ),
    "a Loyal under another name, for 6": (like_a_loyal(), {"players": 6}, SAME),
}


def verdicts(changes: dict[str, tuple[str | dict[str, Any], dict[str, Any], str]]) -> bool:
    """Of default runs."""
    is_met = True
    with TemporaryDirectory() as folder:
        for number, (name, (variant, asked, expected)) in enumerate(changes.items()):
            if not isinstance(variant, str):
                file = Path(folder, f"{number}.yaml")
                heading = {"mafiacfg": 1, "id": "change", "name": "Change", "extends": "classic"}
                file.write_text(json.dumps(heading | variant), encoding="utf-8")
                variant = str(file)
            report = compare_balance(variant, jobs=available_cores(), **{"players": 9, **asked})
            boss = report.seats[0]
            figure = f"{100 * (boss.mean.difference or 0):+5.1f} ±{100 * boss.mean.margin():.1f}"
            verdict = f"{boss.direction}{'' if boss.direction == expected else ': WRONG'}"
            keen = f"to win {POINTS.shift(boss.to_win)}, gain {report.deviation_gain:.1%}"
            print(f"{name:34} {figure}  {verdict:20} {report.games} games a model; {keen}", flush=True)
            is_met &= boss.direction == expected
    return is_met


def directions() -> bool:
    return verdicts(CHANGES)


def held_out() -> bool:
    return verdicts(HELD_OUT)


def main() -> int:
    every = calibration, testimony, deviations, roles, directions, held_out
    parts = [part for part in every if part.__name__ in sys.argv or not sys.argv[1:]]
    results = [part() for part in parts]
    is_met = all(results)
    print(f"targets: {'met' if is_met else 'missed'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
