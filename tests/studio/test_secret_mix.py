"""A secret mix is made on the Studio's forms, and no page of Play shows what was drawn."""

import pytest

from mafiacfg.editing.removal import PieceRemoval
from mafiacfg.hosting.scene import Scene
from tests.studio.playing import Page, Table, draft_of


def test_a_pool_and_its_certain_pieces_are_set_and_taken_away():
    page = Page(screen="roles")
    page.show(at="setup")
    page.do("roles.set_key", path=["setup", "pool"], value="all")
    page.do("roles.set_key", path=["setup", "certain"], value="1 Agent")
    assert page.problems == [] and 'value="1 Agent"' in page.html
    page.show("setups")
    assert "the pools, with" in page.words and "100%" in page.words
    page.do("setups.set_cell", players=5, piece="loyal", value=2)
    assert page.problems == [] and "loyal: 2" in page.text
    page.show("roles", at="setup")
    page.do("roles.set_key", path=["setup", "certain"], value="")
    assert page.problems == [] and "certain" not in page.text


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        ("setup: {pool: all, certain: driver}", ("driver",)),
        ("roles: {agent: {in_box_as: loyal}}", ("loyal", "loyal")),
    ],
)
def test_the_boss_sees_no_secret_in_the_box_as_he_stashes(body, shown, monkeypatch):
    boxes, box = [], Scene.box.fget
    monkeypatch.setattr(Scene, "box", property(lambda scene: boxes.append(box(scene)) or boxes[-1]))
    table = Table(body, mode="bots", players=5, seat=0)
    assert table.moves[0].startswith("draw ") if "pool" in body else table.moves == []
    assert {it.pieces for it in boxes} == {shown} and "draws" not in table.words


@pytest.mark.parametrize("pool", ["all", "{loyal: 5, agent: 2, driver: 2, barber: 1}"])
def test_a_removed_role_leaves_the_pool_and_no_row_is_written(pool):
    draft = draft_of(f"setup: {{pool: {pool}, certain: barber}}\nroles: {{barber: {{replaces: loyal}}}}")
    after = PieceRemoval(draft, "barber").done(None)
    assert "barber" not in after.text and "table" not in after.text and after.loaded.variant.drawn
