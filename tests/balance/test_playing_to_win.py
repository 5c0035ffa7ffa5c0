import pytest

from mafiacfg import load_variant
from mafiacfg.analysis.balance.arena import Arena, total
from mafiacfg.analysis.balance.matchup import Contender
from mafiacfg.analysis.balance.sampling import Run
from mafiacfg.analysis.balance.to_win import Workload, deviation, learned
from mafiacfg.base.progress import Progress
from mafiacfg.bots.habits import MIDDLING
from mafiacfg.bots.practice.fictitious_play import Average, Trembling
from mafiacfg.bots.tactics import Sample, Situation


def test_fictitious_play_finds_the_mix_at_which_no_option_pays_more():
    """Left wins less the more often it is chosen, and as much as right at 3 times in 10."""
    situation, table = Situation(1, (), (("left",), ("right",)), (1, 1), (0, 0)), Average("")
    for _ in range(60):
        chances = {("left",): 0.8 - table.odds(situation)[0], ("right",): 0.5}
        samples = [
            Sample(situation, way, n * 0.618 % 1 < p) for n in range(100) for way, p in chances.items()
        ]
        table = Average("", table, samples)
    assert Trembling(table).odds(situation)[0] == pytest.approx(0.3, abs=0.05)


def test_a_surprise_is_expected_from_one_who_has_nothing_to_lose_and_not_from_one_who_is_winning():
    options = ("usual",), ("other",)
    winning, hopeless = (Situation(1, (), options, (1, 0), (odds, -6)) for odds in (3, -5))
    table = Trembling(Average("", Average("")))
    assert table.odds(winning)[1] < 1e-5 and table.odds(hopeless)[1] > 0.02


@pytest.mark.slow
def test_one_seat_gains_much_against_habits_and_little_against_a_table_that_plays_to_win():
    variant, games = load_variant("classic"), Workload.beside(900)
    with Arena([variant], [MIDDLING], 1, Progress()) as arena:
        (entrant,) = entrants = arena.enter(7, [Contender(variant, variant.table[7])], 100)
        (table,) = learned(arena, entrants, 0, games)
        runs = [it._replace(numbers=range(200)) for it in (table, Run(*entrant, MIDDLING, "0", range(0)))]
        shown, casual = arena.play(runs)
        assert deviation(arena, runs[1], casual, games.responding).gain.difference > 0.15
        assert deviation(arena, table, shown, 3 * games.responding).gain.difference < 0.05
    assert total([shown]).counts["seat", 1] > 150
