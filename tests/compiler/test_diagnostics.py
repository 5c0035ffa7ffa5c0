"""Each slip gives one diagnostic, at the characters concerned, with a fix in a designer's words."""

import re
from pathlib import Path

import pytest

from mafiacfg import check_variant

ROLE = "roles:\n  barber:\n    replaces: loyal\n"
RULE = ROLE + "    rules:\n      cuts:\n"
ON_REVEAL = RULE + "        when: reveal\n"

# The body of a variant that extends `classic`, with « » round the place; the code; words of the summary.
SLIPS = [
    ("«tabel»:\n  5: {loyal: 1, agent: 1}", "unknown-key", "Did you mean `table`?"),
    (ROLE + "    «nme»: Barber", "unknown-key", "Did you mean `name`?"),
    (ROLE + "    «table»: {}", "unknown-key", "indented too far"),
    ("box: {«drivr»: 2}", "unknown-name", "Did you mean `driver`?"),
    ("box: {«traitor»: 1}", "unknown-name", "`traitor` comes from `revolucion`: extend that."),
    ("box: {«barber»: 1}", "unknown-name", "Describe it under `roles`"),
    ("box: {«thief»: 1}", "wrong-piece", "has no token"),
    ("box: {driver: «+1»}", "wrong-kind", "never added"),
    ("box: {driver: «two»}", "wrong-kind", "a whole number"),
    ("box: {driver: «-1»}", "bad-value", "at least 0"),
    ("box: {driver: «1»}", "box-too-small", "the rows for 11 and 12 players need 2"),
    ("box: {«driver:2»}", "yaml-syntax", "Write `driver: 2`"),
    ("box:\n  driver: 2\n  «driver»: 3", "duplicate-key", "given twice"),
    ("box:\n  driver: 2\n  «Chófer»: 3", "duplicate-key", "`driver` is given twice"),
    ("box:\n«\t»driver: 2", "yaml-syntax", "tab"),
    ("box: «{»driver: 2\nname: X", "yaml-syntax", "not closed"),
    ('name: «"»Friday', "yaml-syntax", "never closed"),
    ("text: Note«:» this", "yaml-syntax", "quotes"),
    ("text: «!important» thing", "yaml-syntax", "quotes"),
    ("box:\n  «cleaner»:", "empty-value", "removes the inherited one"),
    ("rulings: {«fowl»: null}", "nothing-removed", "Did you mean `foul`?"),
    ("table:\n  «5»: {loyal: 2, agent: 1}", "unusual-total", "players minus 3 would be 2"),
    ("table:\n  «five»: {loyal: 1}", "bad-value", "number of players"),
    ("table:\n  5: {loyal: 1, «agnt»: 1}", "unknown-name", "Did you mean `agent`?"),
    ("options: {«max_stach»: 3}", "unknown-name", "Did you mean `max_stash`?"),
    ("options: {max_stash: «lots»}", "bad-option", "must be a number"),
    ("options: {max_stash: «-1»}", "bad-option", "at least 0"),
    ("options: {max_stash: «16»}", "bad-stash", "only 15 diamonds"),
    ("options: {cleaner_targets: [agent, «lyal»]}", "unknown-name", "Did you mean `loyal`?"),
    ("mixes:\n  a:\n    players: 5\n    «mix»: {loyal: 1}", "illegal-mix", "add 1 Agent"),
    ("mixes:\n  a:\n    players: 5\n    «mix»: {loyal: 2}", "custom-mix", "expect: custom"),
    ("mixes:\n  a:\n    players: 13\n    «mix»: {loyal: 2}", "no-such-row", "no row for 13"),
    ("mixes:\n  a: {players: 5, mix: {loyal: 2}, expect: «illegal»}", "unexpected-verdict", "is custom"),
    ("mixes:\n  «a»: {players: 5}", "missing-key", "needs `mix`"),
    ("mixes:\n  a:\n    players: 5\n    mix: loyal, «agnt»", "unknown-name", "Did you mean `agent`?"),
    ("roles:\n  «Fall Guy»: {replaces: loyal}", "bad-id", "Write `fall_guy`"),
    ('roles:\n  «"barber\\n"»: {replaces: loyal}', "bad-id", "Write `barber`"),
    ("roles:\n  «barber»: {name: Barber}", "never-standard", "replaces: agent"),
    ("roles:\n  barber: {replaces: «barber»}", "circular-replacement", "circle"),
    ("roles:\n  «joker»: {replaces: loyal}", "name-taken", "supplies"),
    (ROLE + "    name: «Driver»", "same-name", "same name"),
    (ROLE + "    team: «famly»", "unknown-name", "Did you mean `family`?"),
    (ROLE + "    colour: «#c00»", "lost-to-comment", '"#c00"'),
    (ROLE + "    text: Seat «#1» starts", "lost-to-comment", "quotes"),
    (ROLE + "    icon: «../secret.svg»", "bad-icon", "folder"),
    (ROLE + "    wins_if: me.«rigth» in winners", "unknown-name", "Did you mean `right`?"),
    (ROLE + "    wins_if: me.role == «3»", "wrong-type", "a role and `3` is a number"),
    (ROLE + "    wins_if: me.role == «theif»", "unknown-name", "Did you mean `thief`?"),
    (ROLE + "    wins_if: accused == «thief»", "wrong-type", "Did you mean `accused.role`?"),
    (ROLE + "    wins_if: count(«thief») > 1", "wrong-type", "Did you mean `all(thief)`?"),
    (ROLE + "    wins_if: jokers «=» 0", "bad-expression", "Write `==`"),
    (ROLE + "    wins_if: «jokers»", "wrong-type", "`jokers > 0`"),
    (ROLE + "    wins_if: «max_stash» > 0", "unknown-name", "options.max_stash"),
    (ROLE + "    wins_if: >-\n      jokers > 0 and\n      «mising» > 0", "unknown-name", "`missing`"),
    (ROLE + "    wins_if: «__import__»('os')", "unknown-name", "no function"),
    (ROLE + "    wins_if: «jokers ** 2» > 0", "bad-expression", "The rule language has no"),
    (ROLE + "    if_accused: [end: «barber_wins»]", "unknown-name", "declare it under `endings`"),
    (ROLE + "    if_accused: [«elimnate»: me]", "unknown-key", "Did you mean `eliminate`?"),
    (ROLE + "    if_accused: [set: {«missing»: 0}]", "wrong-type", "cannot be changed"),
    (ROLE + "    if_accused: [cause: «accusation»]", "circular-cause", "circle"),
    (RULE + "        when: «mistak»\n        do: []", "unknown-name", "Did you mean `mistake`?"),
    (RULE + "        instead_of: «eliminated»\n        do: []", "bad-event", "Use `when`"),
    (ON_REVEAL + "        if: me in «winners»\n        do: []", "name-out-of-place", "in `wins_if`"),
    (ON_REVEAL + "        may: «accuse»\n        do: []", "name-taken", "already a move"),
    (
        ON_REVEAL + "        may: a\n        secret: yes\n        do: [{«choose»: boss, from: suspects}]",
        "open-secret",
        "no secret",
    ),
    ("players: {max: «13»}", "no-effect", "Add a row `13:`"),
    ("theft: {«bag»: no}", "stale-text", "`order_of_play`"),
    ("endings: {thieves_win: {«winners»: poorest(all(thief))}}", "stale-text", "`endings.thieves_win.text`"),
    ("roles: {driver: {«wins_if»: me.left in winners}}", "stale-text", "`roles.driver.text`"),
    ("players: «13»", "wrong-kind", "{min: 5, max: 12}"),
    ("«table_rules»: [Hush]", "wrong-kind", "`clock: Ten"),
    ("legality:\n  «a»: {require: mix.cleaner == 1}", "illegal-row", "add `if: mix.cleaner > 0`"),
    (ROLE + "    «count»: 2", "unknown-key", "under `box`"),
    (ROLE + "    if_accused: [«win»: me]", "unknown-key", "`end` the game"),
    (ROLE + "    if_accused: [set: {jokers: «-1»}]", "bad-value", "`jokers - 1`"),
    (ROLE + "    if_accused: [set: {jokers: «+1»}]", "bad-expression", "`jokers + 1`"),
    (ROLE + "    wins_if: jokers == 0 or «2»", "wrong-type", "each comparison in full"),
    (ROLE + "    wins_if: «thief» in winners", "wrong-type", "Did you mean `all(thief)`?"),
    (ROLE + "    wins_if: «all(thief) not in revealed»", "bad-expression", "For none of them"),
    ("theft: {«spare_card»: yes}\ntable_rules: {a: Draw a card.}", "no-effect", "without a `deck`"),
    ("memory: {a: «everyone»}\ntheft: {max_take: count(a)}", "name-out-of-place", "as a first value"),
    ("legality:\n  a: {require: «jokers» > 0}", "name-out-of-place", "during play"),
    ("legality:\n  «a»: {require: players > 5}", "illegal-row", "row for 5 players is illegal"),
    (
        "examples:\n  a: {players: 5, moves: [stash 0, «take driver»], bad_move: 3}",
        "example-failed",
        "Move 2",
    ),
    ("examples:\n  a:\n    players: 5\n    «moves»: [stash 0]", "example-failed", "stops before"),
]
MOVES = "[stash 0, take loyal, take agent, take 3, take 1, accuse 1]"
GAME = "examples:\n  {}:\n    players: 5\n    moves: " + MOVES + "\n"
SLIPS += [
    (GAME.format("a") + "    «winners»: [4]", "example-failed", "won by seat 3, not by seat 4"),
    (GAME.format("a") + "    ending: «recovered»", "example-failed", "ends in `thieves_win`"),
    (GAME.format("a") + "    bad_move: «2»", "example-failed", "no move is"),
    (GAME.format("«a»"), "open-example", "`winners: [3]`"),
]
SCHEMA_WORDS = re.compile(r"is not valid under|is not of type|[Aa]dditional ?[Pp]roperties|does not match")


@pytest.mark.parametrize(("marked", "code", "words"), SLIPS, ids=[slip[0].split("\n")[-1] for slip in SLIPS])
def test_one_slip_is_one_located_diagnostic(problems_of, marked, code, words):
    before = marked.partition("«")[0]
    (found,) = (
        found for found in problems_of(re.sub("[«»]", "", marked) + "\n") if found.code != "mix-dropped"
    )
    assert (found.code, found.place.file) == (code, "house.yaml")
    assert (found.place.line, found.place.column) == (4 + before.count("\n"), len(before.split("\n")[-1]) + 1)
    assert words in found.summary
    assert not SCHEMA_WORDS.search(found.summary)


def test_all_problems_come_in_one_run_in_the_order_of_the_file(problems_of):
    found = problems_of("""
        box: {drivr: 2}
        optoins: {max_stash: lots}
        roles:
          barber: {replaces: loyl, wins_if: me.role == 3, colour: red}
    """)
    assert [(each.place.line, each.code) for each in found] == [
        (4, "unknown-name"), (5, "unknown-key"), (5, "bad-option"),
        (7, "unknown-name"), (7, "wrong-type"), (7, "bad-value"),
    ]  # fmt: skip


def test_a_small_box_points_at_the_rows_of_the_parent(problems_of):
    (found,) = problems_of("box: {driver: 1}")
    assert [(Path(place.file).name, place.source_line.split(":")[0].strip()) for place in found.related] == [
        ("classic.yaml", "11"),
        ("classic.yaml", "12"),
    ]


def test_a_changed_rule_with_new_words_is_fine(problems_of):
    assert problems_of("roles: {driver: {wins_if: me.left in winners, text: Look left.}}") == []


def test_a_role_that_no_card_gives(problems_of):
    (found,) = problems_of("roles: {barber: {team: family}}", "dealt_roles")
    assert (found.code, found.place.line) == ("no-card", 4)
    assert problems_of("roles: {barber: {team: family}}\ndeck: {K: barber}", "dealt_roles") == []


def test_a_slip_under_a_bad_id_is_told_once(problems_of):
    found = problems_of("roles:\n  cuñada: {replaces: loyal, nme: Cuñada}")
    assert [each.code for each in found] == ["bad-id", "unknown-key"]


def test_a_repeated_key_shows_both_lines(problems_of):
    (found,) = problems_of("name: One\ntext: Words\nname: Two")
    assert (found.place.line, [place.line for place in found.related]) == (6, [4])


def test_a_name_missing_in_many_places_is_one_problem(problems_of):
    (found,) = problems_of(
        "table:\n  5: {loyal: 1, spy: 1}\n  6: {loyal: 2, spy: 1}\n  7: {loyal: 3, spy: 1}"
    )
    assert [place.line for place in found.related] == [6, 7]


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("", "wrong-kind", "mafiacfg: 1"),
        ("Dear Bob, here are my rules", "wrong-kind", "mafiacfg: 1"),
        ("variant: classic\nplayers: 5\nmoves: []", "wrong-kind", "a game record"),
        ("id: a\nextends: classic", "missing-key", "mafiacfg"),
        ("mafiacfg: 2\nid: a\nextends: classic", "bad-value", "update mafiacfg"),
        ("mafiacfg: 1\nid: a", "not-a-game", "extends: classic"),
        ("mafiacfg: 1\nid: a\nextends: clasic", "bad-parent", "Did you mean `classic`?"),
        ("mafiacfg: 1\nid: a\nextends: https://example.org/a.yaml", "bad-parent", "not fetched"),
        ("mafiacfg: 1\nid: a\nextends: a.yaml", "circular-extends", "a.yaml extends a.yaml"),
        ("mafiacfg: 1\nid: a\nextends: dealt_roles\nplayers: {max: 13}", "bad-deck", "12 players at most"),
        ("mafiacfg: 1\nid: a\nextends: dealt_roles\ndeck: {K: godfather}", "bad-deck", "exactly one card"),
    ],
)
def test_a_file_that_is_no_variant_says_why(folder, text, code, words):
    Path("a.yaml").write_text(text)
    (found,) = check_variant("a.yaml")
    assert (found.severity, found.code) == ("error", code)
    assert words in found.summary


def test_extends_does_not_quote_a_file_that_is_no_variant(problems_of):
    Path("private.yaml").write_text("password: [hunter2")
    (found,) = problems_of("", "private.yaml")
    assert "hunter2" not in repr(found) + found.place.source_line
    assert "is not a variant" in found.message
