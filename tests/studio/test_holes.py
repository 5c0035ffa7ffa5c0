"""The search after each edit: holes at their rule, who meets whom, and the warning before printing."""

import pytest

from tests.studio.playing import Page

ONLY_FIVE = "players: {min: 5, max: 5}\n"
SNITCH = """roles:
  snitch:
    replaces: loyal
    if_accused: [{reveal: me}, {reveal: me.left}]
box: {snitch: 1}
"""
TWIN = """roles:
  twin:
    replaces: loyal
    if_accused: [{end: agent_wins, winners: me}]
box: {twin: 1}
"""


def holes(page):
    return [problem for problem in page.problems if problem.get("kind") == "hole"]


def test_a_hole_is_at_its_rule_with_its_game_and_a_mend_that_closes_it():
    page = Page(SNITCH + ONLY_FIVE, screen="roles")
    assert page.call()["search"]["status"] == "brief"
    page.search()
    hole = holes(page)[0]
    assert hole["path"][:3] == ["roles", "snitch", "if_accused"] and hole["line"] == 7
    watch, mend, _ = hole["buttons"]
    page.do(watch["call"], **watch["args"])
    assert page.screen == "play"

    page.do("shell.edit", path=["roles", "snitch", "name"], value="Rat")
    assert holes(page)
    assert page.do(mend["call"], **mend["args"])["search"]["status"] == "brief"
    page.search()
    assert not holes(page) and page.call()["search"] == {"status": "complete", "due": None}


def test_a_hole_that_test_found_is_not_lost_to_an_edit_and_a_search_too_brief_for_it():
    page = Page(SNITCH + ONLY_FIVE, screen="test")
    page.run("test.prove", seconds=3600)
    assert holes(page)
    page.do("shell.edit", path=["box", "snitch"], value=2)
    page.run("shell.search", **page.call()["search"]["due"] | {"seconds": 1e-6})
    assert holes(page)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "said"), [(SNITCH, "A game can"), (TWIN, "will not say what happens")], ids=["hole", "meeting"]
)
def test_print_waits_for_the_search_and_says_what_it_found(body, said):
    page = Page(body + ONLY_FIVE, screen="print")
    page.do("print.choose", part="engine")
    assert (
        page.html.count(" disabled>") == 2 and "still being searched" in page.call("print.download")["error"]
    )
    page.search()
    assert "Before you print" in page.words and said in page.words and " disabled>" not in page.html
    assert page.do("print.download")["download"]


def _odd(rule):
    return f"roles: {{odd: {{replaces: loyal, team: family, {rule}}}}}\nbox: {{odd: 1, diamond: 4}}\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "cause", "mend"),
    [
        (_odd("also_if_accused: [swap: me.left + me.right]"), "is the boss and holds loot", "Skip this"),
        (
            _odd(
                "if_accused: [eliminate: me, "
                "{if: me.left.loot + me.right.loot == 0, then: [swap: me.left + me.right]}]"
            ),
            "the boss another role",
            "Skip this",
        ),
        (
            _odd("if_accused: [reveal: me, {give: 1, from: box}]"),
            "has been revealed and holds loot",
            "Make it a gift",
        ),
        (
            _odd("if_accused: [reveal: me, swap: me + first(all(thief))]"),
            "has been revealed and",
            "Then give",
        ),
        (_odd("if_accused: [eliminate: me, {end: cleaner_wins, winners: me}]"), "no winner", "Remove this"),
        (_odd("rules: {r: {when: mistake, do: [eliminate: boss]}}"), "the boss is out", "Remove this step"),
        ("theft: {may_take_nothing: no}\nbox: {diamond: 4}\n", "can take nothing", "Remove your"),
    ],
)
def test_each_hole_has_a_cause_and_mends_that_close_it(body, cause, mend):
    page = Page(body + ONLY_FIVE, screen="roles")
    page.search()
    [hole, *_] = [hole for hole in holes(page) if cause in hole["message"]]
    assert hole["line"] and hole["buttons"][1]["words"].startswith(mend)
    for _ in range(3):
        for hole in holes(page)[:1]:
            page.do(hole["buttons"][1]["call"], **hole["buttons"][1]["args"])
            if page.call()["search"]["due"]:
                page.search()
    assert not [problem for problem in page.problems if problem["severity"] == "error"]


def test_one_ruling_settles_a_fan_and_wins_are_listed_without_asking_for_one():
    roles = """roles:
  widow: {replaces: agent, team: urchins, if_accused: [reveal: me, recover: others, eliminate: others]}
  fence: {replaces: loyal, wins_if: me.left.loot >= 3}
box: {widow: 1, fence: 1, diamond: 4}
""".replace("others", "me.right - boss")
    page = Page(roles + ONLY_FIVE, screen="test")
    page.search()
    fans = [args for _, args in page.buttons("add_ruling") if args["between"] == ["widow"]]
    assert len(fans) == page.words.count("can put out a player who has") == 1
    assert page.words.index("“Cleaner” goes first") < page.words.index("can put out")
    page.do("test.add_ruling", text="He is simply out.", **fans[0])
    assert "1 meeting has no ruling" in page.words and "“Fence” can win too when" in page.words


def test_an_order_that_was_chosen_becomes_the_ruling_with_a_click():
    rule = "{replaces: loyal, team: family, rules: {r: {when: mistake, once: yes, do: [set: {jokers: %d}]}}}"
    body = f"roles: {{a: {rule % 1}, b: {rule % 0}}}\nbox: {{a: 1, b: 1, diamond: 3}}\n"
    page = Page(body + "goes_before: {b.r: [a.r]}\n" + ONLY_FIVE, screen="test")
    page.search()
    (order,) = [args for _, args in page.buttons("add_ruling") if "text" in args]
    assert "You have chosen this order" in page.words and order["between"] == ["b", "a"]
    page.do("test.add_ruling", **order)
    assert "You have chosen" not in page.words


def test_a_clash_goes_when_the_order_that_it_already_had_is_stated():
    rule = "{replaces: loyal, team: family, rules: {r: {when: mistake, once: yes, do: [set: {jokers: %d}]}}}"
    body = f"roles: {{a: {rule % 1}, b: {rule % 0}}}\nbox: {{a: 1, b: 1, diamond: 3}}\n" + ONLY_FIVE
    page = Page(body, screen="test")
    page.search()
    assert "hole" in [problem.get("kind") for problem in page.problems]
    buttons = (button for problem in page.problems for button in problem.get("buttons", ()))
    first = next(button for button in buttons if button["words"] == "“A” goes first")
    page.do(first["call"], **first["args"])
    assert "hole" not in [problem.get("kind") for problem in page.problems]


def test_a_meeting_is_listed_with_its_game_until_and_after_it_has_a_ruling():
    page = Page(TWIN + ONLY_FIVE, screen="test")
    page.search()
    assert (
        "1 meeting has no ruling" in page.words
        and "Cleaner Twin The rule of “Cleaner” goes first" in page.words
    )
    assert [problem["href"] for problem in page.problems] == ["#test?at=meetings"]
    page.do("test.add_ruling", text="The shot comes first.", **page.buttons("add_ruling")[0][1])
    assert "Every meeting has a ruling" in page.words and "The shot comes first." in page.words
    assert page.problems == [] and page.call()["search"]["due"] is None
    page.press("watch")
    assert page.screen == "play"


@pytest.mark.parametrize(
    "body", ["", "roles: {loyal: {name: Friend}}", "mixes: {m: {players: 5, mix: {loyal: 2}}}"]
)
def test_a_built_in_game_with_its_own_rules_waits_for_no_search(body):
    assert Page(body, extends="revolucion", screen="print").call()["search"] == {
        "status": "complete",
        "due": None,
    }
