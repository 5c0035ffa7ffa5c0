"""Exactly what the search keeps for a rule: with less it misses holes, and with more it is slow."""

import pytest

from mafiacfg.analysis.prove.abstraction import Goal, abstraction
from mafiacfg.analysis.prove.dependencies import Reader, Reads, is_in_play
from mafiacfg.base.limits import MOVES_PER_GAME
from mafiacfg.language.parser import parse
from mafiacfg.language.parts import Part
from mafiacfg.language.scope import ANYWHERE
from tests.support import shipped


def reads(parts="", **more):
    return Reads({Part(name) for name in parts.split()}, **more)


def needs(parts="", **more):
    """The official rules read the Jokers."""
    return reads(f"jokers {parts}", **more)


ODD, WEALTH = {"odd"}, "wealth amounts"
EXPRESSIONS = {
    "me.right.revealed": reads(neighbours={("odd", "right_of")}),
    "first(me)": reads(ranked=ODD),
    "first(all(loyal))": reads(),
    "first(all(thief) - accused)": reads(ranked={"thief"}),
    "first(all(thief) + accused)": reads("seats"),
    "first(suspects) == nobody or nobody == accused.left": reads(),
    "first(revealed) == nobody": reads("departed"),
    "count(richest(suspects) + first(suspects)) == 0": reads(),
    "count(accused + revealed) > 0": reads("departed"),
    "count(richest(suspects)) == 1": reads(WEALTH),
    "count(richest(suspects)) > 1": reads(WEALTH),
    "accusations < 5 and 1 < accusations": reads(accusations=6),
    "accusations == tally": reads("accusations", accusations=MOVES_PER_GAME, memory={"tally"}),
    "missing == 0 or missing < 1 or 1 > missing or 0 < missing": reads(),
    "missing < 2": reads("amounts"),
    "1 < missing": reads("amounts"),
    "1 >= missing": reads("amounts"),
    "accused.left.loot > 0": reads("seats"),
    "mark.pal": reads(memory={"mark"}, player_memory={"pal"}),
    "diamonds(bag)": reads("amounts recovered reserves"),
}


def test_what_an_expression_reads(live_with):
    live = live_with()

    def read(text, owner="odd"):
        reader = Reader(live)
        reader.value(parse(text, live.variant.scope, ANYWHERE).tree, owner)
        return reader.reads

    assert {text: read(text) for text in EXPRESSIONS} == EXPRESSIONS
    for owner in (None, "gem"):  # an item can change hands
        assert read("me.left", owner) == read("first(me)", owner) == reads("seats")


@pytest.mark.parametrize(
    ("group", "expected"),
    [
        ("both(revealed, suspects)", True),
        ("both(revealed, everyone)", False),
        ("suspects + all(thief)", True),
        ("suspects + revealed", False),
        ("richest(suspects - revealed)", True),
        ("richest(revealed - suspects)", False),
    ],
)
def test_which_groups_are_sure_to_be_in_play(group, expected):
    assert is_in_play(parse(group, shipped("classic").scope, ANYWHERE).tree) == expected


def rule(keys, *others):
    return "rules: {" + ", ".join(f"r{n}: {{{each}}}" for n, each in enumerate((keys, *others))) + "}"


def accused(steps, keys="", *others):
    """A rule that holds for one holder at most."""
    return rule(f"when: accusation, if: me == accused, do: [{steps}], {keys}", *others)


GIVEN = "amounts tokens"
_END = "{if: jokers == 1, then: [{end: void, winners: me + richest(boss + accused)}]%s}"
RULES = {
    rule("when: accusation, do: []"): needs(ranked=ODD),
    rule("when: accusation, if: me == accused or jokers > 0, do: []"): needs(ranked=ODD),
    rule("when: accusation, if: me == accused and jokers > 0, do: []"): needs(),
    accused("set: {boss: first(suspects)}"): needs("seats"),
    rule("when: accusation, do: [set: {accused.role: odd}]"): needs("seats"),
    rule("when: eliminated, if: victim == me, do: []"): needs(),
    rule("when: accusation, if: me == boss, do: []"): needs(ranked=ODD),
    rule("instead_of: mistake, if: me == boss, do: []"): needs(),
    rule("instead_of: mistake, if: me == me.pal, do: []"): needs(ranked=ODD, player_memory={"pal"}),
    accused("", "even_when_out: yes"): needs(alive_when_out=ODD),
    accused("", "may: act, targets: revealed"): needs("departed"),
    accused("set: {tally: stolen, me.luck: stash}"): needs(),
    accused("set: {jokers: tally, tally: stolen}"): needs("stolen", memory={"tally"}),
    accused("set: {jokers: me.luck, me.luck: stash}"): needs("stash", player_memory={"luck"}),
    accused("set: {me.left.luck: 1}"): needs(),
    accused("set: {accused.left.luck: 1, jokers: me.luck}"): needs("seats", player_memory={"luck"}),
    accused("set: {accused.left.team: family}"): needs("seats"),
    accused("{tell: richest(suspects), that: {n: stash}}"): needs(),
    accused("{tell: revealed, that: {n: stash}}"): needs("departed"),
    accused("{choose: mark, from: richest(suspects), by: accused.left}"): needs(),
    accused("{choose: mark, from: suspects, by: first(revealed)}"): needs("departed"),
    accused("{roll: mark, from: richest(suspects)}, reveal: mark"): needs(WEALTH, memory={"mark"}),
    accused("{choose: crowd, from: richest(suspects), count: 2}"): needs(WEALTH),
    accused("{choose: tally, from: 0, to: stash}"): needs("stash"),
    accused("{vote: mark, from: richest(suspects)}"): needs(WEALTH),
    accused("{if: players > 9, then: [reveal: revealed], else: [reveal: me.pal]}"): needs(
        player_memory={"pal"}
    ),
    accused("{for: suspects, do: []}"): needs("seats"),
    accused("{give: 1, from: boss}"): needs(f"{GIVEN} recovered"),
    accused("{give: 1, from: box, to: bag}"): needs(f"{GIVEN} box reserves"),
    accused("{give: 1, from: target}", "may: act, targets: suspects - me"): needs(GIVEN),
    accused("{give: 1, from: target}", "may: act, targets: in_play - me"): needs(f"{GIVEN} recovered"),
    accused("{give: 1, from: target}, set: {boss: target}", "may: act, targets: suspects"): needs(
        f"{GIVEN} recovered"
    ),
    accused("{give: loyal, from: boss}"): needs("tokens"),
    accused("eliminate: suspects"): needs(),
    accused("eliminate: suspects", "", "when: eliminated, if: me == victim, do: []"): needs("seats"),
    accused(
        "eliminate: all(thief), eliminate: boss", "", "when: eliminated, if: me == victim, do: []"
    ): needs(ranked={"thief"}),
    accused("{end: void, winners: richest(suspects)}"): needs(),
    accused("{end: void, winners: first(in_play + boss)}"): needs("seats"),
    accused("{end: void, winners: me + boss.left}"): needs(),
    accused("eliminate: boss, {end: void, winners: me + boss.left}"): needs("seats"),
    accused("{end: void, winners: me + boss.left}", "even_when_out: yes"): needs("seats", alive_when_out=ODD),
    accused(
        "{end: void, winners: richest(suspects)}",
        "",
        "when: game_ends, if: me == accused, do: [eliminate: me]",
    ): needs(WEALTH),
    accused(_END % ", else: [eliminate: me]"): needs(),
    accused(f"{{for: suspects, do: [{_END % ''}, eliminate: it]}}"): needs(f"seats {WEALTH}"),
    "wins_when_out: stash == 1": needs("stash", alive_when_out=ODD),
    "wins_if: me.left in winners or stash == 1": needs("stash"),
    "wins_if: me.left not in winners": needs(),
    "wins_if: me.right not in winners": needs(),
}


@pytest.mark.parametrize("role", RULES)
def test_what_a_role_needs(role, live_with):
    assert abstraction(live_with(role), Goal()).investigation == RULES[role]


@pytest.mark.parametrize(
    ("more", "rest"),
    [
        (" and me.right in winners", ""),
        (" or count(winners) > 1", ""),
        ("", "  godfather: {wins_if: me.left in winners}"),
        ("", rule("when: mistake, do: [set: {accused.role: odd}]")),
    ],
)
def test_winners_count_exactly_where_they_may_depend_on_each_other_in_a_circle(more, rest, live_with):
    live = live_with(f"wins_if: me.left not in winners{more}", rest)
    assert Part.WEALTH in abstraction(live, Goal()).investigation.parts  # the richest Thief may win


@pytest.mark.parametrize(
    ("steps", "goal", "expected"),
    [
        ("{end: void, winners: first(all(odd))}", Goal(frozenset(ODD)), {"ranked": ODD}),
        ("{end: void, winners: first(all(odd))}", Goal(frozenset({"loyal"})), {}),
        ("{end: void, winners: first(suspects)}", Goal(frozenset({"loyal"})), {"parts": {Part.SEATS}}),
        (
            "{tell: accused.left, that: {n: stash}}",
            Goal(every_result=True),
            {"parts": {Part.SEATS, Part.STASH}},
        ),
    ],
)
def test_what_a_goal_needs_besides(steps, goal, expected, live_with):
    found, usual = (abstraction(live_with(accused(each)), goal).investigation for each in (steps, ""))
    assert (found.parts - usual.parts, found.ranked) == (
        expected.get("parts", set()),
        expected.get("ranked", set()),
    )


def test_two_results_are_compared_by_all_that_can_be_written(live_with):
    found = abstraction(live_with(), Goal(every_result=True)).investigation
    assert found.parts >= {Part.WEALTH, Part.JOKERS} and not found.parts & {Part.RECOVERED, Part.RESERVES}
    assert found.memory >= {"mark", "tally"} and found.player_memory >= {"pal", "luck"}


@pytest.mark.parametrize(
    ("role", "rest", "extremes_suffice", "one_order_suffices"),
    [
        ("", "", True, True),
        ("", "theft: {max_take: 3}", True, True),
        ("", "theft: {max_take: 2}", False, True),
        ("", "theft: {min_take: 1 + jokers}", False, False),
        ("diamonds_with_token: 1", "", False, True),
        ("diamonds_with_token: 1", "theft: {token_with_diamonds: yes}", True, True),
        ("take_if: count(all(thief)) > 0", "", True, False),
        ("take_if: box_diamonds > 1", "", False, False),
        ("wins_if: stash == 1", "", False, True),
        ("wins_if: me.seat == 1", "", True, False),
        ("wins_if: me.left.revealed", "", True, False),
        (rule("when: accusation, do: []"), "", True, False),
        ("", rule("when: takes, do: []"), True, False),
    ],
)
def test_which_takes_can_be_left_out(role, rest, extremes_suffice, one_order_suffices, live_with):
    found = abstraction(live_with(role, rest), Goal())
    assert (found.extremes_suffice, found.one_order_suffices) == (extremes_suffice, one_order_suffices)


_SILENCE = rule("when: box_returns, do: [silence: suspects]")
_TRICK = rule("when: mistake, do: [set: {accused.believes: odd}]")
_TELL, _NOTE = "{tell: me, that: {n: jokers}}", "set: {me.luck: 1}"


@pytest.mark.parametrize(
    ("steps", "rest", "needs_seats"),
    [
        (f"{_TELL}, {_NOTE}", _SILENCE, True),
        (f"{_TELL}, {_NOTE}", _TRICK, True),
        (f"{_TELL}, {_NOTE}", "", False),
        (_TELL, _SILENCE, False),
        (_NOTE, _SILENCE, False),
    ],
)
def test_an_idle_rule_that_remembers_what_it_is_shown_needs_seats(steps, rest, needs_seats, live_with):
    found = abstraction(live_with(accused(steps), rest), Goal()).investigation
    assert (Part.SEATS in found.parts) == needs_seats


@pytest.mark.parametrize(
    ("keys", "rest", "needs_seats"),
    [
        (f"when: accusation, do: [{_NOTE}]", _TRICK, True),
        ("when: accusation, once: yes, do: []", _TRICK, True),
        (f"when: box_returns, do: [{_NOTE}]", _TRICK, True),
        ("when: accusation, do: []", _TRICK, False),
        (f"when: box_returns, do: [{_NOTE}, set: {{boss.believes: loyal}}]", "", False),
        (f"when: accusation, do: [{_NOTE}, set: {{boss.believes: loyal}}]", "", True),
    ],
)
def test_so_does_a_rule_in_which_a_believer_leaves_a_mark(keys, rest, needs_seats, live_with):
    live = live_with(
        rest=f"  one: {{replaces: loyal, {rule(keys)}}}\n{rest.replace('odd', 'loyal')}",
        mix="one, odd, loyal",
    )
    assert (Part.SEATS in abstraction(live, Goal()).investigation.parts) == needs_seats
