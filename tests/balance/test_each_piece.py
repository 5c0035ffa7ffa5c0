import pytest

from mafiacfg import Habits, compare_balance
from mafiacfg.analysis.balance.matchup import match_up_each
from mafiacfg.base.errors import SetupError
from mafiacfg.compiler import Loader
from mafiacfg.service.balance import balance_page

pytestmark = pytest.mark.usefixtures("brief_practice")


def role(name, replaces="loyal", **keys):
    return {"name": name, "text": "Plays.", "replaces": replaces, **keys}


def singles(variant, players, *pieces):
    return match_up_each(Loader(), variant, players, None, pieces, None)


def test_every_piece_gets_a_mix_without_the_others(house_file):
    matchup = singles(house_file(extends=["detective", "ruby", "bookie"]), 8)
    assert {id: it.new_pieces for id, it in matchup.singles.items()} == {
        id: [id] for id in ("detective", "ruby", "bookie")
    }
    assert len(matchup.sides) == 4


def test_a_piece_with_no_place_is_named():
    matchup = singles("revolucion", 6, "minion", "lawyer")
    assert [*matchup.singles] == ["lawyer"] and "The Minion is left out" in matchup.notes[0]
    with pytest.raises(SetupError, match="Minion is left out"):
        singles("revolucion", 6, "minion")


@pytest.mark.slow
def test_each_piece_is_judged_on_its_own(house_file):
    roles = {
        "twin": role("Twin", team="family"),
        "dud": role("Dud", wins_if="jokers > 5"),
        "star": role("Star", "driver", wins_if=True),
        "trap": role("Trap", if_taken=[{"end": "thieves_win"}], team="urchins"),
        "romeo": role("Romeo", wins_if="mix.star > 0 or missing > 3"),
    }
    report = compare_balance(house_file(roles=roles), 7, each=True, games=150, models=[Habits(0.9, 0.5, 0.4)])
    pieces = {it["id"]: it for it in report.to_json()["pieces"]}
    assert [*pieces] == [*roles]
    assert (pieces["twin"]["direction"], pieces["twin"]["boss"]["difference"]) == (
        "no clear difference",
        [0, 0],
    )
    assert pieces["trap"]["direction"] == "lower"
    assert pieces["dud"]["taken"] < 0.1 and pieces["star"]["taken"] > 0.9
    assert {("nobody_takes", "dud"), ("everybody_takes", "star")} <= {flag[:2] for flag in report.flags}
    assert [(pair.ids, pair.holder) for pair in report.pairs] == [(("star", "romeo"), "romeo")]
    assert balance_page(report).count('<svg role="img"') == len(roles)


@pytest.mark.slow
def test_a_piece_that_is_bagged_as_a_threat_is_not_called_too_weak(house_file):
    """Anybody but the first player can take the Spy, and then wins alone."""
    spy = role("Spy", "agent", take_if="boss not in me.right", if_taken=[{"end": "spied"}])
    endings = {"spied": {"name": "Spied", "text": "The Spy wins.", "winners": "all(spy)"}}
    file = house_file(roles={"spy": spy}, endings=endings)
    report = compare_balance(file, 7, games=600, models=[Habits(0.9, 0.5, 0.4)])
    kinds = {flag.kind for flag in report.flags if flag.id == "spy"}
    assert "kept_out" in kinds and "nobody_takes" not in kinds
