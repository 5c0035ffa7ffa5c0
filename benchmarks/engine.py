"""Random play through the public API, against OpenSpiel's pure-Python dominoes."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from random import Random

import open_spiel.python.games.block_dominoes  # noqa: F401 - importing registers the game
import pyspiel

from mafiacfg import Engine, load_variant

MIXES = ("chart_9a", "chart_9b", "chart_9c", "chart_9d")


def ours(mix: str) -> Callable[[Random], int]:
    engine = Engine(load_variant("revolucion"))

    def play(random: Random) -> int:
        game, steps = engine.start(9, mix), 0
        while not game.is_over:
            game.apply(random.choice(game.legal_moves()))
            steps += 1
        return steps

    return play


def dominoes() -> Callable[[Random], int]:
    game = pyspiel.load_game("python_block_dominoes")

    def play(random: Random) -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():  # every tile is as likely as any other
                state.apply_action(random.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
            steps += 1
        return steps

    return play


def steps_per_second(play: Callable[[Random], int], random: Random) -> float:
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < 0.4:
        steps += sum(play(random) for _ in range(20))
    return steps / spent


def main() -> None:
    players, random = {"python_block_dominoes": dominoes(), **{mix: ours(mix) for mix in MIXES}}, Random(0)
    rounds = [{name: steps_per_second(play, random) for name, play in players.items()} for _ in range(7)]
    for name in players:
        ratio = statistics.median(speeds[name] / speeds["python_block_dominoes"] for speeds in rounds)
        print(
            f"{name}: {statistics.median(speeds[name] for speeds in rounds):,.0f} steps/s, ratio {ratio:.2f}"
        )


if __name__ == "__main__":
    main()
