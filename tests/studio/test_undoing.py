"""A notice's Undo, after the file was changed elsewhere."""

import pytest

from tests.studio.driving import Session
from tests.support import house_text

BARBER = "  # ours\n  barber:\n    text: Snip.\n    replaces: loyal\n"
BEFORE = house_text(f"roles:\n  driver: {{name: Cabbie}}\n{BARBER}")
AFTER = BEFORE.replace(BARBER, "")


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: f"# Friday\n{text}",
        lambda text: f"{text}author: Zoë\n",
        lambda text: text.replace("Cabbie", "Chófer"),
    ],
    ids=["above", "at the same place", "on the next line"],
)
def test_it_takes_back_its_own_edit_alone(edit):
    session = Session(text=edit(AFTER))
    session.do("shell.take_back", before=BEFORE, after=AFTER)
    assert session.text == edit(BEFORE)


def test_what_the_other_editor_has_put_back_already_does_not_come_twice():
    session = Session(text=BEFORE)
    session.do("shell.take_back", before=BEFORE, after=AFTER)
    assert session.text == BEFORE


@pytest.mark.parametrize("theirs", [house_text(""), AFTER + "  barber: {text: Mine., replaces: loyal}\n"])
def test_it_says_so_where_the_two_edits_collide(theirs):
    session = Session(text=theirs)
    assert "cannot be undone alone" in session.call("shell.take_back", before=BEFORE, after=AFTER)["error"]
    assert session.text == theirs
