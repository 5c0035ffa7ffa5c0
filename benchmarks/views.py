"""What a view costs at 10 players, in steps of the engine in the same run."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from random import Random

from mafiacfg import Engine, Game, load_variant

PLAYERS, GAMES = 10, 300


def main() -> None:
    engine, random = Engine(load_variant("revolucion")), Random(0)
    records = []
    for _ in range(GAMES):
        game = engine.start(PLAYERS, "chart_10a")
        while moves := game.legal_moves():
            game.apply(random.choice(moves))
        records.append(game.moves)
    steps = sum(map(len, records))

    def seconds(after_move: Callable[[Game], object]) -> float:
        start = time.process_time()
        for moves in records:
            game = engine.start(PLAYERS, "chart_10a")
            for move in moves:
                game.apply(move)
                after_move(game)
        return time.process_time() - start

    def ratio() -> float:
        alone = seconds(lambda game: None)
        looking = seconds(lambda game: [game.view(seat) for seat in range(PLAYERS)])
        print(f"  {(looking - alone) / steps / PLAYERS * 1e6:.1f} µs a view")
        return (looking - alone) / PLAYERS / alone

    print(
        f"Every seat's view after every move: {statistics.median(ratio() for _ in range(5)):.2f} steps each"
    )


if __name__ == "__main__":
    main()
