"""The Setups and Print screens, without a browser."""

import html
import io
import json
import re
from zipfile import ZipFile

import pypdfium2
import pytest

from mafiacfg.compiler import Workspace, load_variant
from mafiacfg.mixes.suggestions import suggested_mixes
from mafiacfg.outputs.parts import PARTS
from tests.studio.driving import Session, as_upload, workbook
from tests.support import GAMES


def variant_of(session):
    return load_variant("house.yaml", workspace=Workspace.in_memory({"house.yaml": session.text}))


def buttons(session, action):
    """The words and the arguments of each button for an action."""
    found = re.findall(rf'<button[^>]*data-do="{action}" data-args="([^"]*)">([^<]*)', session.html)
    return {words: json.loads(html.unescape(args)) for args, words in found}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_of_the_gallery_starts_without_a_problem(game):
    session = Session(text=Session(screen="").do("shell.start", parent=game)["result"]["text"])
    assert "<h1>Setups</h1>" in session.show() and session.problems == []


@pytest.mark.parametrize(("piece", "count"), [("agent", 3), ("driver", 2), ("loyal", 1), ("joker", 5)])
def test_each_repair_of_a_row_mends_it(piece, count):
    session = Session()
    session.do("setups.set_cell", players=8, piece=piece, value=count)
    broken, repairs = session.text, buttons(session, "setups.set_row")
    assert session.problems and repairs
    for args in repairs.values():
        session.text = broken
        session.do("setups.set_row", **args)
        assert session.problems == []


def test_a_new_row_has_the_usual_size_and_the_box_can_be_made_to_fit():
    session = Session("players: {max: 12}")
    session.do("setups.add_row", players="14")
    [args] = buttons(session, "setups.set_box").values()
    session.do("setups.set_box", **args)
    variant = variant_of(session)
    assert variant.total(variant.table[14]) == 11 and session.problems == []


def test_a_named_mix_is_made_broken_and_repaired():
    session = Session(extends="revolucion")
    session.do("setups.add_mix", players="9")
    session.do("setups.set_count", id="mix_for_9", piece="minion", value=1)
    assert [problem["severity"] for problem in session.problems] == ["error"]
    session.do("setups.set_mix", **next(iter(buttons(session, "setups.set_mix").values())))
    assert session.problems == []


def test_a_custom_mix_can_be_kept_until_it_is_standard_again():
    session = Session("mixes: {ours: {players: 5, mix: {loyal: 2}}}")
    session.show()
    session.do("setups.expect", **buttons(session, "setups.expect")["Keep it as it is"])
    assert session.problems == []
    session.do("setups.set_mix", id="ours", mix={"loyal": 1, "agent": 1})
    assert session.problems == [] and "expect" not in session.text


def test_a_dropped_sheet_adds_mixes_beside_those_that_are_there():
    session = Session("mixes:\n  opener: {players: 5, mix: {loyal: 1, agent: 1}}  # keep")
    sheet = "Name;Players;Loyal;Agent;Driver\nSecond;6;1;1;1\nShort;7;1;1;1\n"
    session.do("setups.import_sheet", value=as_upload("club.csv", sheet))
    assert {id: mix.players for id, mix in variant_of(session).mixes.items()} == {
        "opener": 5,
        "second": 6,
        "short": 7,
    }
    assert "# keep" in session.text and "is illegal" in session.html


@pytest.mark.parametrize("names", [("Opener", "Café"), ("Ours", "Ours"), ("", "")])
def test_a_corrected_sheet_updates_its_mixes(names):
    session, sheet = Session(), "Name;Players;Loyal;Agent;Driver\n{};6;1;1;1\n{};7;{};1;1\n"
    session.do("setups.import_sheet", value=as_upload("club.csv", sheet.format(*names, 1)))
    ids = list(variant_of(session).mixes)
    reply = session.do("setups.import_sheet", value=as_upload("club (1).csv", sheet.format(*names, 2)))
    mixes = variant_of(session).mixes
    assert list(mixes) == ids and mixes[ids[1]].mix["loyal"] == 2 and mixes[ids[1]].expect is None
    assert reply["notice"].startswith("Updated 1 named mix and left alone 1")


def test_a_sheet_for_another_game_names_that_game():
    session = Session()
    before, sheet = session.text, "Name,Players,Loyal,Traitor,Revolutionary\nA,5,1,1,0\nB,5,1,0,1\n"
    session.do("setups.import_sheet", value=as_upload("club.csv", sheet))
    assert session.text == before and "Build on Revolución" in session.html
    session.do("setups.import_sheet_again")
    assert "extends: revolucion\n" in session.text and variant_of(session).mixes["a"].mix["traitor"] == 1


def test_suggested_mixes_stand_beside_the_table_and_a_cell_changes_only_itself():
    session = Session("roles: {barber: {replaces: driver, team: family}}")
    before = variant_of(session).table
    assert session.show().count("Suggested mix<") == len(suggested_mixes(variant_of(session))) > 0
    session.do("setups.set_cell", players=8, piece="joker", value=2)
    assert variant_of(session).table == {**before, 8: {**before[8], "joker": 2}}


def test_a_workbook_in_the_rulebooks_layout_becomes_the_table():
    sheet = workbook(["Players", 5, 6], ["Loyal", 2, 0], ["Agent", 0, 3])
    session = Session()
    session.do("setups.import_sheet", value=as_upload("table.xlsx", sheet))
    variant = variant_of(session)
    assert (variant.table[6]["agent"], variant.box["agent"]) == (3, 3)


def test_a_sheet_with_a_bad_cell_changes_nothing_and_names_it():
    session = Session()
    before = session.text
    session.do("setups.import_sheet", value=as_upload("club.csv", "Players,Loyal,Agent\n5,1,lots\n"))
    assert session.text == before and "C2" in session.html


def test_the_downloaded_sheet_can_be_dropped_again():
    mixes = Session(extends="revolucion").download("setups.export_sheet")
    session = Session(extends="revolucion")
    session.do("setups.import_sheet", value=as_upload(*mixes))
    assert len(variant_of(session).mixes) == 29 + 8


@pytest.mark.slow
@pytest.mark.parametrize("part", PARTS)
def test_every_part_has_a_preview_and_a_download(part):
    session = Session("roles: {barber: {text: Snip., replaces: loyal}}", screen="print")
    session.do("print.choose", part=part, setups="players:6", dpi=40, base_url="https://club.example/")
    args = json.loads(
        html.unescape(re.search(r'data-part="print.preview" data-args="([^"]*)', session.html)[1])
    )
    assert re.search("<(img|pre|iframe)", session.do("print.preview", **args)["html"])
    name, content = session.download("print.download")
    assert name.endswith(".zip" if PARTS[part].file.endswith("/") else PARTS[part].file)
    assert ZipFile(io.BytesIO(content)).namelist() if name.endswith(".zip") else len(content) > 1000


def test_the_choices_reach_the_paper():
    session = Session(screen="print")
    session.do("print.choose", part="setup-cards", paper="letter", languages=["de"], setups="players:7")
    [page] = pypdfium2.PdfDocument(session.download("print.download")[1])
    assert sorted(map(round, page.get_size())) == [612, 792]
    assert "spieler" in page.get_textpage().get_text_range().lower()


def test_a_choice_that_the_design_no_longer_has_is_dropped():
    session = Session("mixes: {ours: {players: 5, mix: {loyal: 1, agent: 1}}}", screen="print")
    session.do("print.choose", part="page", setups="mix:ours")
    session.do("shell.remove", path=["mixes", "ours"], called="Ours")
    assert session.download("print.download")[0] == "house_table.html"


def test_a_text_too_long_for_its_card_links_to_its_field():
    session = Session(f"roles: {{barber: {{text: {'Snip snap. ' * 300}}}}}")
    assert 'href="#roles?at=roles.barber.text' in session.do("print.card", piece="barber")["html"]
