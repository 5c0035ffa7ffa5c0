from itertools import count

import pytest

from mafiacfg import prove_variant
from mafiacfg.analysis.prove.plan import MixPlan, Planned
from mafiacfg.analysis.prove.prover import Prover

_ROLE = "roles:\n  odd:\n    name: Odd\n    text: Odd.\n    replaces: loyal\n"
_MEDDLER = _ROLE + "    team: family\n    if_accused: [reveal: me, eliminate: me]\n"


@pytest.fixture
def warnings(write):
    def find(body, mix="odd, agent", extends="classic", budget=300):
        proof = prove_variant(write(body, extends), None, mix, budget=budget)
        return [(found.severity, found.code, found.place.line) for found in proof.diagnostics], proof

    return find


def test_a_role_that_never_wins(warnings):
    found, proof = warnings(_ROLE)
    assert found == [("warning", "never-wins", 5)]
    assert "`odd` never wins in any game" in proof.diagnostics[0].message


@pytest.mark.parametrize(
    "keys",
    [
        "    team: family\n    rules: {leaves: {when: box_returns, do: [eliminate: me]}}",
        "    wins_if: not me.in_play\n    if_accused: [eliminate: me]",
    ],
)
def test_a_role_that_could_win_only_when_out_is_told_how(keys, warnings):
    found, proof = warnings(_ROLE + keys)
    assert found == [("warning", "never-wins", 5)]
    assert "`wins_when_out`" in proof.diagnostics[0].fix


def test_a_win_that_random_play_misses_is_still_found(warnings, monkeypatch):
    monkeypatch.setattr("mafiacfg.analysis.prove.schedule._FEWEST_GAMES", 1)
    needle = "    wins_if: stash == 1 and boss.wealth == 4 and me.left.loot == 1 and accusations == 3\n"
    assert warnings(_ROLE + needle + "box: {diamond: 6}")[0] == []


def test_a_sample_settles_nothing(warnings):
    found, proof = warnings(_ROLE, "odd, 4 loyal, 2 agent, 2 driver", budget=1e-6)
    assert ("note", "never-wins", 5) in found
    assert {severity for severity, _, _ in found} == {"note"}
    assert not proof.complete


def test_a_role_that_nobody_gets_is_laid_at_the_file_that_took_it_away(warnings):
    found, proof = warnings("theft: {max_take: 2, may_take_nothing: box_empty}", "loyal, agent")
    assert found == [("warning", "never-wins", 3)]
    assert "Nobody has the role `urchin`" in proof.diagnostics[0].message


def test_a_rule_and_its_ending_that_never_come(warnings):
    body = "rules:\n  late: {when: settled, if: accusations > 4, do: [end: late]}\n"
    body += "endings:\n  late: {name: Late, text: Late., winners: boss}\n"
    assert warnings(body, "loyal, agent")[0] == [
        ("warning", "never-fires", 5),
        ("warning", "never-reached", 7),
    ]
    assert warnings(body, "2 loyal, agent, driver")[0] == []


def test_what_nothing_leads_to(warnings):
    body = "rules:\n  big: {when: settled, if: players > 5, do: [reveal: boss]}\n"
    body += "endings:\n  spare: {name: Spare, text: Spare.}\n"
    assert warnings(body, "loyal, agent")[0] == [
        ("warning", "never-fires", 5),
        ("warning", "never-reached", 7),
    ]


@pytest.mark.parametrize(
    ("left_over", "severity"),
    [("nothing", "warning"), ("plan", "note"), ("unfinished", "note"), ("unplayed", "note")],
)
def test_never_is_only_a_note_while_any_mix_is_left_over(left_over, severity, write, monkeypatch):
    mixes = [Planned(5, {"odd": 1, other: 1, "joker": 0}) for other in ("agent", "loyal")]
    monkeypatch.setattr(
        "mafiacfg.analysis.prove.prover.make_plan", lambda *_: MixPlan(mixes, left_over != "plan")
    )
    body = _ROLE + "box: {diamond: 2}\nendings:\n  late: {name: Late, text: Late., winners: boss}\n"
    prover = Prover(write(body + "rules:\n  late: {when: settled, if: jokers > 4, do: [end: late]}"), 5)
    prover.run()
    last = prover._campaign.coverage[-1]
    if left_over in ("unfinished", "unplayed"):
        last.possible, last.games = None, int(left_over == "unfinished")
    found = {(found.severity, found.code) for found in prover.proof().diagnostics}
    assert found == {(severity, code) for code in ("never-wins", "never-fires", "never-reached")}


def test_only_what_is_the_files_own_may_be_removed(warnings):
    body = "theft: {max_take: 2, may_take_nothing: box_empty}\nendings:\n  spare: {name: Spare, text: Spare.}"
    diagnostics = warnings(body, "loyal, cleaner")[1].diagnostics
    assert [found.message.split("`")[1] for found in diagnostics if "remove" in found.fix] == ["spare"]
    assert len(diagnostics) == 3


def test_where_no_game_ends_only_the_hole_is_reported(warnings):
    found, _ = warnings(_ROLE + "theft: {min_take: 4, max_take: 3}")
    assert [code for _, code, _ in found] == ["game-stuck"]


def test_beside_an_error_only_what_is_the_files_own_is_missed(warnings):
    found, _ = warnings(_ROLE + "events:\n  all_recovered: [reveal: boss]\nbox: {diamond: 3}")
    assert [(code, line) for severity, code, line in found if severity != "error"] == [("never-wins", 5)]


def test_the_loser_of_a_clash_is_not_also_said_never_to_fire(warnings):
    body = "rules:\n  a: {instead_of: boss_falls, do: [end: recovered]}\n"
    body += "  b: {instead_of: boss_falls, do: [end: late]}\nbox: {diamond: 3}\n"
    found, _ = warnings(body + "endings:\n  late: {name: Late, text: Late., winners: boss}", "loyal, agent")
    assert [code for _, code, _ in found] == ["rules-clash"]


def test_a_role_that_is_always_given_up_is_not_said_to_be_out(warnings):
    keys = "    rules: {quits: {when: box_returns, do: [set: {me.role: agent}, eliminate: me]}}\n"
    (found,) = warnings(_ROLE + keys + "box: {diamond: 2}")[1].diagnostics
    assert "which rule takes it from him" in found.fix


def test_one_mix_need_not_use_all_that_it_inherits(warnings):
    assert warnings("", "loyal, cleaner")[0] == [("note", "never-reached", 3)]


def test_what_only_a_foul_leads_to_is_left_out(warnings):
    body = "events:\n  foul: [cause: fine]\n  fine: []\nrules:\n  pay: {when: fine, do: [end: thieves_win]}"
    assert warnings(body, "loyal, agent")[0] == []


def test_rules_that_meet_need_a_ruling(warnings):
    found, proof = warnings(_MEDDLER, "odd, cleaner, agent")
    assert found == [("warning", "no-ruling", 10)]
    assert "`odd` meet those of `cleaner`" in proof.diagnostics[0].message
    assert proof.diagnostics[0].game["moves"][-1] == "shoot"
    ruling = "rulings:\n  shot: {between: [odd, cleaner], text: The shot comes first.}"
    assert warnings(_MEDDLER + ruling, "odd, cleaner, agent")[0] == []


def test_rules_that_keep_apart_need_none(warnings):
    assert warnings(_MEDDLER, "odd, agent")[0] == []
    watcher = (
        _ROLE + "    team: family\n    rules: {look: {when: reveal, do: [{tell: me, that: {n: jokers}}]}}"
    )
    assert warnings(watcher, "odd, agent")[0] == []


def test_one_warning_names_all_that_a_role_meets(warnings):
    body = (
        _ROLE
        + "    team: family\n    rules: {veto: {instead_of: accusation, may: veto, do: [eliminate: me]}}"
    )
    found, proof = warnings(body)
    assert found == [("warning", "no-ruling", 10)]
    assert all(f"`{id}`" in proof.diagnostics[0].message for id in ("thief", "agent"))


@pytest.mark.parametrize(
    ("keys", "advice"), [("", "Give it a `team`"), ("    wins_if: jokers > 0\n", "See whether its")]
)
def test_the_advice_goes_by_whether_a_role_has_a_wins_if(keys, advice, warnings):
    assert warnings(_ROLE + keys + "box: {diamond: 2}")[1].diagnostics[0].fix.startswith(advice)


def test_two_holders_of_one_when_rule_need_no_ruling(warnings):
    keys = "    team: family\n    rules: {r: {when: box_returns, do: [set: {jokers: 1}]}}\n"
    found, _ = warnings(_ROLE + keys + "box: {diamond: 2, odd: 2}", "2 odd")
    assert "warning" not in [severity for severity, _, _ in found]


def test_time_that_the_search_leaves_over_goes_to_random_play(write, monkeypatch):
    monkeypatch.setattr("mafiacfg.analysis.prove.games.RealGames.play", lambda *_: None)
    monkeypatch.setattr("mafiacfg.analysis.prove.search.Search.exhaust", lambda *_: None)
    monkeypatch.setattr("time.monotonic", count().__next__)
    (searched,) = prove_variant(write(""), 5, "loyal, agent", budget=2000).searched
    assert searched.games > 1500
