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
    watch, mend = hole["buttons"]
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
    ("body", "said"), [(SNITCH, "A game can"), (TWIN, "No ruling")], ids=["hole", "meeting"]
)
def test_print_warns_first_also_if_it_is_quicker_than_the_search(body, said, monkeypatch):
    monkeypatch.setattr("mafiacfg.studio.searching.BRIEF_SECONDS", 3600)
    page = Page(body + ONLY_FIVE, screen="print")
    page.do("print.choose", part="engine")
    assert said in page.call("print.download")["error"]
    page.search()
    assert "Before you print" in page.words
    assert page.download("print.download", is_warned=True)[1]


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


def test_a_built_in_game_as_it_is_waits_for_no_search():
    assert Page(extends="revolucion", screen="print").call()["search"] == {"status": "complete", "due": None}
