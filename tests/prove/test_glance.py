"""What the Studio, `build` and `show` are given: holes with their rule and mend, and who meets whom."""

import pytest

from mafiacfg import Engine, judge_record, prove_variant
from mafiacfg.analysis.prove import How
from mafiacfg.base.progress import Cancelled, Progress
from mafiacfg.compiler import Loader
from mafiacfg.service.prove import glance

_ROLE = (
    "roles:\n  odd: {name: Odd, text: Odd., replaces: loyal, team: family, if_accused: [reveal: me, %s]}\n"
)
_RULE = ("roles", "odd", "if_accused")


@pytest.mark.parametrize(
    ("step", "code", "insert", "only_if"),
    [
        ("reveal: me.left", "game-stuck", {"recover": "me.left"}, ""),
        ("protect: me.right", "game-stuck", {"recover": "me.right"}, ""),
        ("eliminate: first(all(thief))", "game-stuck", {"recover": "first(all(thief))"}, ""),
        ("recover: me.left, eliminate: me.left", "game-stuck", None, "me.left != boss"),
        ("reveal: first(all(agent))", "acts-on-nobody", None, "count(first(all(agent))) > 0"),
        ("swap: me.left + me.right - boss", "acts-on-nobody", None, "count(me.left + me.right - boss) == 2"),
    ],
)
def test_a_hole_comes_with_its_rule_and_a_mend_that_closes_it(step, code, insert, only_if, write):
    def holes(steps):
        proof = prove_variant(write(_ROLE % steps + "box: {diamond: 4}"), 5, "odd, agent, joker", budget=300)
        return [hole for hole in proof.holes if hole.diagnostic.code == code]

    (hole,) = holes(step)
    assert (hole.rule, hole.mends[0].before, hole.mends[0].only_if) == (_RULE, insert, only_if)
    steps = step.split(", ")
    assert hole.mends[0].at == (*_RULE, len(steps))
    steps[-1] = f"{insert}, {steps[-1]}" if insert else f"{{if: {only_if}, then: [{steps[-1]}]}}"
    assert not holes(", ".join(steps))


def test_a_glance_finds_the_hang_and_a_known_game_finds_it_at_once(write):
    loaded = Loader().load(write(_ROLE % "reveal: me.left", "revolucion"))
    (hole,) = [hole for hole in glance(loaded, budget=1).holes if hole.diagnostic.code == "game-stuck"]
    assert hole.rule == _RULE
    known = [{"players": 5, "moves": ["take cake"]}, hole.diagnostic.game]
    assert hole.mends in [again.mends for again in glance(loaded, budget=1e-6, known=known).holes]


def test_a_glance_can_be_cancelled():
    with pytest.raises(Cancelled):
        glance(Loader().load("classic"), budget=300, progress=Progress(lambda it: it.done and it.cancel()))


@pytest.mark.parametrize(
    ("variant", "mix", "pieces", "how", "ruling"),
    [
        ("classic", "cleaner, agent", ("cleaner", "agent"), How.REPLACES, "cleaner_agent"),
        ("revolucion", "lawyer, agent", ("lawyer", "agent"), How.PRECEDES, "lawyer_agent"),
        ("revolucion", "cleaner, lawyer", ("cleaner", "lawyer"), How.SETS_OFF, "cleaner_lawyer"),
    ],
)
def test_a_meeting_says_who_goes_first_with_its_ruling_and_game(variant, mix, pieces, how, ruling):
    proof = prove_variant(variant, 5, mix, budget=300)
    (meeting,) = [meeting for meeting in proof.meetings if set(meeting.pieces) == set(pieces)]
    assert (meeting.pieces, meeting.how, meeting.ruling) == (pieces, how, ruling)
    log = judge_record(Engine(variant), meeting.game).game.state.log
    assert meeting.rules[0] in [entry[2] for entry in log if entry[1] == "rule"]


def test_a_shot_meets_a_rule_that_happens_as_well_as_the_usual(write):
    heckler = "{replaces: driver, team: urchins, also_if_accused: [set: {jokers: jokers + 1}]}"
    proof = prove_variant(write(f"roles: {{heckler: {heckler}}}"), 5, "cleaner, heckler", budget=300)
    assert (("cleaner", "heckler"), How.REPLACES) in [(it.pieces, it.how) for it in proof.meetings]


def test_a_silenced_rule_meets_the_one_that_silenced_it(write):
    gag = "{replaces: loyal, team: family, rules: {gags: {when: box_returns, do: [silence: all(traitor)]}}}"
    proof = prove_variant(write(f"roles: {{gag: {gag}}}", "revolucion"), 5, "gag, traitor", budget=300)
    (meeting,) = [meeting for meeting in proof.meetings if "gag" in meeting.pieces]
    assert (meeting.pieces, meeting.how, meeting.ruling) == (("gag", "traitor"), How.TURNS_OFF, None)
    assert "no-ruling" in [found.code for found in proof.diagnostics]


@pytest.mark.parametrize("steps", ["reveal: boss", "set: {jokers: 1, me.team: family}"])
def test_a_rule_that_uses_nothing_up_is_mended_by_revealing_the_accused(steps, write):
    def holes(steps):
        role = _ROLE.replace("reveal: me, ", "") % steps
        return prove_variant(write(role + "box: {diamond: 3}"), 5, "odd, agent", budget=300).holes

    (hole,) = holes(steps)
    assert (hole.diagnostic.code, hole.mends[0].at) == ("game-can-repeat", (*_RULE, 0))
    assert not holes(f"{hole.mends[0].before}, {steps}")


def test_a_meeting_that_no_game_shows_at_a_large_table_is_a_note(write):
    """He robs at the first mistake and is then a Thief, but the search forgets what his neighbour has."""
    rule = "{when: mistake, if: me.left.loot > 1 and not me.revealed, do: [{give: 1, from: me.left}]}"
    file = write(f"roles: {{odd: {{replaces: driver, team: urchins, rules: {{r: {rule}}}}}}}", "revolucion")
    proof = prove_variant(file, 7, "odd, traitor, 2 loyal", budget=300)
    assert proof.complete and proof.may_meet == (("odd", "traitor"),)
    assert ("note", "no-ruling") in [(it.severity, it.code) for it in proof.diagnostics]


_GUARD = "rules: {r: {when: accusation, do: [%s]}}"


@pytest.mark.parametrize(
    ("rule", "other", "how"),
    [
        (_GUARD % "eliminate: me, cancel: accusation", "agent", How.REPLACES),
        (_GUARD % "eliminate: me, cancel: accusation", "lawyer", How.REPLACES),
        (_GUARD % "{end: agent_wins, winners: me}", "cleaner", How.REPLACES),
        (_GUARD % "{if: accused == me.left, then: [end: recovered]}", "cleaner", How.CAN_STOP),
        (_GUARD % "{if: accused == me.left, then: [end: recovered]}", "agent", How.REPLACES),
        (_GUARD % "{if: accused.loot > 0, then: [end: recovered]}", "agent", None),
        (_GUARD % "redirect: me", "agent", How.REPLACES),
        ("if_accused: [reveal: me, eliminate: all(traitor)]", "traitor", How.PUTS_OUT),
        ("if_accused: [reveal: me, eliminate: all(driver)]", "driver", How.PUTS_OUT),
    ],
)
def test_a_rule_meets_those_that_it_keeps_from_acting_or_winning(rule, other, how, write):
    file = write(f"box: {{diamond: 3}}\nroles: {{odd: {{replaces: loyal, {rule}}}}}", "revolucion")
    proof = prove_variant(file, 5, f"odd, {other}", budget=300)
    assert {it.pieces: it.how for it in proof.meetings}.get(("odd", other)) == how
