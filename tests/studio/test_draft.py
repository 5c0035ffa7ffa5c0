"""A form's edit changes only its own lines."""

import re

import pytest

from mafiacfg.compiler import Workspace
from mafiacfg.editing.draft import Draft, free_id
from tests.studio.driving import Session
from tests.support import HEADING, house_text


def draft_of(body, extends="classic"):
    return Draft("house.yaml", house_text(body, extends), Workspace.in_memory())


def body_of(draft, extends="classic"):
    return draft.text.removeprefix(HEADING.format(extends)).strip()


def test_comments_order_and_unknown_keys_stay():
    body = "# Ours.\ncolor_scheme: dark\nbox:\n  driver: 3  # one is lost\n  agent: 2"
    assert body_of(draft_of(body).set(["box", "driver"], 4)) == body.replace("3", "4")


def test_a_text_pasted_from_a_chat_can_be_edited():
    draft = Draft("house.yaml", f"```yaml\n{house_text('')}```\n", Workspace.in_memory())
    assert draft.set(["box", "driver"], 4).playable.box["driver"] == 4


def test_a_piece_is_found_under_the_name_that_the_file_uses():
    assert (
        body_of(draft_of("box: {Loyal Henchman: 6}").set(["box", "loyal"], 7)) == "box: {Loyal Henchman: 7}"
    )


def test_a_change_inside_an_inherited_row_keeps_the_rest_of_it():
    draft = draft_of("").set(["table", "8", "joker"], 2)
    assert draft.playable.table[8] == {"loyal": 3, "agent": 1, "driver": 1, "joker": 2}


def test_what_is_inherited_is_removed_with_null_and_what_is_own_by_deleting_it():
    removed = draft_of("").set(["table", "5"], None)
    assert 5 not in removed.playable.players
    assert body_of(removed.reset(["table", "5"])) == ""
    assert body_of(draft_of("table_rules: {clock: Be quick.}").set(["table_rules", "clock"], None)) == ""


def test_setting_what_is_inherited_anyway_writes_nothing():
    assert body_of(draft_of("").set(["box", "loyal"], 5)) == ""


def test_emptying_the_last_key_of_a_new_role_keeps_the_role():
    draft = draft_of("roles:\n  barber:\n    text: Snip.").set_words(["roles", "barber", "text"], "")
    assert "barber" in draft.variant.roles


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [("text: Snip.  # short", "text", "Snip."), ("# why\n    team: family", "team", "family")],
)
def test_a_field_that_is_emptied_and_filled_again_keeps_its_comment_and_line(line, key, value):
    before, path = draft_of(f"roles:\n  barber:\n    {line}\n    replaces: loyal\n"), ["roles", "barber", key]
    emptied = before.set_words(path, "")
    assert not getattr(emptied.playable.roles["barber"], key) and emptied.comments(path)
    assert emptied.set_words(path, value).text.replace('"', "") == before.text


def test_a_field_shows_names_and_its_text_goes_on_following_them():
    draft, path = draft_of(""), ["roles", "cleaner", "text"]
    assert draft.words(path).startswith("You win with the Godfather.")
    assert draft.set_words(path, draft.words(path)) is draft
    draft = draft.set_words(path, "Obey the Godfather.").set_words(["roles", "godfather", "name"], "Don")
    assert draft.playable.roles["cleaner"].text == {"en": "Obey the Don."}


def test_a_text_keeps_its_other_languages():
    draft = draft_of("name: {en: Friday, fr: Vendredi}").set_words(["name"], "Sunday")
    assert draft.value(["name"]) == {"en": "Sunday", "fr": "Vendredi"}


@pytest.mark.parametrize(
    "typed", ["no", "1.10", "a: b # c", "*x", "[", "“Hi”", "null", "two\nlines", "<b>'\""]
)
def test_whatever_is_typed_is_text(typed):
    session = Session(screen="about")
    session.do("shell.edit", path=["text"], value=typed)
    draft = Draft("house.yaml", session.text, Workspace.in_memory())
    assert (draft.words(["text"]), session.problems) == (typed, [])


@pytest.mark.parametrize(
    ("name", "id"), [("Chófer X", "chofer_x"), ("Driver", "driver_2"), ("007", "role_007"), ("Вор", "role")]
)
def test_a_new_id(name, id):
    assert free_id(name, {"driver"}, "role") == id


def test_a_problem_has_its_field_and_its_line():
    session = Session("box:\n  agent: 1")
    session.show()
    [problem] = session.problems
    assert (problem["path"], problem["line"], problem["href"]) == (
        ["box", "agent"],
        5,
        "#setups?at=box.agent&line=5",
    )
    assert "--missing" in problem["inFull"] and "--missing" not in problem["message"]


def test_a_form_calls_a_piece_by_its_name_and_the_yaml_view_by_its_id():
    session = Session("roles: {stranger: {name: Priest}}")
    session.show()
    [problem] = session.problems
    assert "hold “Priest”" in problem["message"] and "hold `stranger`" in problem["inFull"]


@pytest.mark.parametrize("screen", ["setups", "print", "about"])
@pytest.mark.parametrize("text", ["", "roles: [", "- a list", "mafiacfg: 1\nid: x\nextends: nowhere"])
def test_a_text_that_cannot_be_read_leads_to_its_errors(screen, text):
    session = Session(text=text, screen=screen)
    assert "needs mending" in session.show() and session.problems
    assert session.text == text


def test_a_failed_action_changes_nothing():
    session = Session(extends="dealt_roles")
    before = session.text
    assert "already" in session.call("setups.add_card", card="K", role="loyal")["error"]
    assert session.text == before


def test_a_changed_parent_is_noticed(tmp_path):
    session = Session(extends="base.yaml", folder=tmp_path)
    for count in (7, 8):
        (tmp_path / "base.yaml").write_text(house_text(f"box: {{loyal: {count}}}"))
        assert re.search(rf'value="{count}"\s*aria-label="Loyal Henchmen in the box"', session.show())
