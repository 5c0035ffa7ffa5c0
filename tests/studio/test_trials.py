"""Test: each of its four jobs, and what can be done with the result."""

import pytest

from mafiacfg.studio.problems import in_words
from tests.studio.driving import as_upload
from tests.studio.playing import Page, draft_of

LOSER = """roles:
  grump:
    replaces: loyal
    team: family
    if_accused: [{eliminate: everyone}, {end: agent_wins}]
box: {grump: 1}
"""


def test_a_hole_opens_in_play_move_by_move_with_a_link_to_its_rule():
    page = Page(LOSER, screen="test")
    page.run("test.prove", players=5, seconds=3600)  # it ends once the search is complete
    assert "A game can end in “The arrest” with no winner." in page.words
    assert any("partial" in report for report in page.reports)
    page.press("watch")
    assert page.screen == "play"
    assert "#roles?at=roles.grump.if_accused" in page.html
    page.press("follow", moves=1)
    assert "Seat 0 (Godfather) stashes" in page.words
    page.do("play.follow", **page.buttons("follow")[1][1])
    assert "Nobody wins" in page.words
    page.do("shell.edit", path=["name"], value="Reworded")
    assert "The design has changed since" not in page.show("test")
    page.do("shell.edit", path=["roles", "grump", "team"], value="urchins")
    assert "The design has changed since" in page.words


def test_messages_name_things():
    message = "The rule `cleaner.shoots` of `loyal` has no `wins_if`."
    assert in_words(draft_of(), message) == "The rule “Cleaner: shoots” of “Loyal Henchman” has no “wins if”."


def test_the_changes_are_listed_against_the_parent_or_a_file():
    page = Page(LOSER, screen="test")
    page.run("test.diff", against="classic")
    assert "Compared with Mafia de Cuba" in page.words
    assert "Added Grump" in page.words
    assert "License" not in page.words
    page.run("test.diff", value=as_upload("house.yaml", page.text.replace("grump: 1", "grump: 2")))
    assert "was 2, now 1" in page.words
    assert "error" in page.call("test.diff", value=as_upload("notes.yaml", b"\x00\x01"))


@pytest.mark.slow
def test_a_game_of_the_gallery_is_compared_with_its_own_parent():
    page = Page(extends="bookie", screen="test")
    page.run("test.balance", players=6, games=5)
    assert "1 Bookie comes in" in page.words
    assert b"<h1>" in page.download("test.balance_report")[1]


@pytest.mark.slow
def test_a_proposed_row_is_applied_with_a_click_and_breaks_no_named_mix():
    page = Page(extends="revolucion", screen="test")
    (row,) = page.run("test.tune", players=6, piece="lawyer", games=2)["rows"]
    page.press("apply")
    assert row["mix"]["lawyer"] == 1
    assert "lawyer: 1" in page.text
    assert "In your table" in page.words and "has changed since" not in page.words
    assert [problem for problem in page.problems if problem["severity"] == "error"] == []


@pytest.mark.slow
def test_a_role_of_a_used_row_can_be_removed():
    page = Page("roles: {barber: {text: Snip., replaces: loyal}}\nbox: {barber: 1}", screen="test")
    page.run("test.tune", players=6, games=2)
    page.press("apply")
    assert "barber: 1" in page.text.partition("table")[2]
    page.do("roles.ask_to_remove", id="barber")
    assert "Replace it with Loyal Henchman" in page.words
    page.do("roles.remove_piece", id="barber", heir="loyal")
    page.show("test")
    assert page.problems == [] and "Has a piece that is removed" in page.words and not page.buttons("apply")
