"""Which setups and pieces a kit prints."""

import json
from pathlib import Path

import pytest

from mafiacfg.base.errors import InvalidFile, SetupError, UsageError
from mafiacfg.base.progress import Progress
from mafiacfg.compiler import Loader, Workspace
from mafiacfg.mixes import judge
from mafiacfg.mixes.search import without_pieces
from mafiacfg.mixes.suggestions import suggested_mixes
from mafiacfg.outputs.content.setups import set_aside
from mafiacfg.outputs.kit import make_kit
from mafiacfg.outputs.plan import KitOptions, Plan
from mafiacfg.service.sheet_mixes import sheet_mixes
from tests.print.fixtures import pages_of
from tests.support import GAMES, house_text, shipped

BARBER = "roles: {barber: {text: Snip., replaces: loyal}}\n"
OWN_MIXES = """mixes:
  mix_for_6: {players: 6, mix: 'loyal, agent, driver'}
  mix_for_6_2: {players: 6, mix: 'loyal, revolutionary, driver'}
  short: {players: 9, mix: 'loyal, agent', expect: illegal}
"""
CLUB = b"Name,Players,Loyal,Agent,Driver,Traitor\nOpener,6,1,1,1,\nCoup,8,3,,1,1\nCoup,8,3,1,1,\n,7,2,1,1,\n"


def plan_of(target, body=None, **options):
    """`body` makes a variant that extends the target."""
    files = {"house.yaml": house_text(body or "", target)}
    loaded = Loader(workspace=Workspace.in_memory(files)).load(target if body is None else "house.yaml")
    return Plan(loaded.require(), KitOptions(**options), Progress())


def cards_of(plan, *kinds):
    return [card["file"] for card in plan.cards if card["kind"] in kinds]


def test_several_mixes_print_just_themselves_and_their_roles():
    plan = plan_of(
        "revolucion",
        mixes=("chart_5a", "3 loyal, agent, driver", "chart_5a", "2 loyal, agent, driver, cleaner"),
    )
    assert cards_of(plan, "setup") == ["mix-chart_5a", "setup-8", "setup-8-2"]
    assert "role-revolutionary" in cards_of(plan, "role")
    assert "role-traitor" not in cards_of(plan, "role")
    assert (plan.selection.box["loyal"], plan.selection.tonight) == (3, None)


def test_a_range_keeps_its_rows_and_named_mixes():
    setups = plan_of("revolucion", players=range(6, 8)).selection.setups
    assert [(setup.players, bool(setup.named)) for setup in setups] == [
        (6, False), (7, False), *[(6, True)] * 3, *[(7, True)] * 3,
    ]  # fmt: skip


@pytest.mark.parametrize("id", GAMES)
def test_every_built_in_shows_each_of_its_own_pieces_in_a_legal_setup(id):
    plan = plan_of(id)
    variant, selection = plan.variant, plan.selection
    new = [id for id in selection.new_pieces if id in variant.counted_pieces and variant.box[id]]
    assert [piece for piece in new if not any(row.mix.get(piece) for row in selection.setups)] == []
    assert [row.players for row in selection.rows] == list(variant.players)
    assert {row.verdict for row in (*selection.rows, *selection.suggested)} == {"standard"}


def test_an_item_is_set_aside_only_where_a_rule_can_bring_it_in():
    variant = shipped("forger")
    assert [set_aside(variant, mix) for mix in ({"forger": 1}, {"loyal": 1})] == [{"glass_diamond": 1}, {}]


@pytest.mark.parametrize("players", [None, 8, (6, 7)])
def test_the_table_is_printed_as_written_and_the_same_suggestions_beside_it(players):
    plan = plan_of("revolucion", BARBER + "table: {8: {loyal: 2, agent: 1, driver: 2}}", players=players)
    variant, selection = plan.variant, plan.selection
    counts = plan.options.counts or variant.players
    assert [row.mix for row in selection.rows] == [judge(variant, n, variant.table[n]).mix for n in counts]
    suggested = [it.mix for it in suggested_mixes(variant) if it.players in counts]
    assert [it.mix for it in selection.suggested] == suggested
    assert [mix["barber"] for mix in suggested] == [1] * len(counts)
    names = [card["names"] for card in plan.cards if card["kind"] == "setup"]
    assert names == [[]] * len(counts) + [["Suggested mix"]] * len(counts)
    assert "role-barber" in cards_of(plan, "role")


@pytest.mark.parametrize(("part", "players"), [("sheet", None), ("sheet", 8), ("aid", None)])
def test_suggestions_are_marked_on_every_page(house, printed, part, players):
    variant = house(roles={"barber": {"text": "Snip.", "replaces": "driver"}})
    table, suggestions = printed(variant, part, players=players)[0].split("Suggested mixes with the new")
    assert "Driver" in table and "1 Barber" not in table
    assert "1 Barber" in suggestions


def test_nothing_is_suggested_where_the_designer_has_placed_a_new_role():
    written = "table: {5: {barber: 1, agent: 1}, 6: {loyal: 2, agent: 1}}"
    assert [it.players for it in plan_of("classic", BARBER + written).selection.suggested] == [*range(6, 13)]
    assert suggested_mixes(shipped("revolucion")) == []
    assert len(plan_of("detective", "colour: '#123456'").selection.suggested) == 8


def test_the_parents_chart_is_left_out_where_there_are_new_roles():
    assert "29 inherited mixes" in " ".join(plan_of("revolucion", BARBER).selection.notes)
    assert len(plan_of("revolucion", BARBER, all_mixes=True).selection.setups) == 8 + 8 + 27
    assert len(plan_of("revolucion", "options: {max_stash: 3}").selection.setups) == 8 + 27


@pytest.mark.parametrize("own_mixes", [False, True])
def test_an_illegal_mix_of_ones_own_is_said_to_be_left_out(own_mixes):
    plan = plan_of("revolucion", OWN_MIXES, own_mixes=own_mixes)
    (warning,) = plan.selection.warnings
    assert warning.startswith("The mix `Short` for 9 players is not legal, so its card is left out.")
    names = [card["names"] for card in plan.cards if card["kind"] == "setup"]
    assert names == [[]] * (0 if own_mixes else 8) + [["Mix 1"], ["Mix 2"]]


def test_the_aid_of_ones_own_mixes_has_them_and_the_rules():
    options = KitOptions(parts=("aid",), own_mixes=True)
    (page,) = pages_of(make_kit(plan_of("revolucion", OWN_MIXES).variant, options).files["aid.pdf"])
    assert all(words in page for words in ("Mix 1", "Mix 2", "Order of play", "Revolutionary"))
    assert "Traitor" not in page


@pytest.mark.parametrize("part", ["setup-cards", "role-cards"])
def test_each_kind_of_card_comes_with_the_credits(house, printed, part):
    text = " ".join(printed(house(author="Ana"), part, players=5))
    assert "by Ana" in text and "Loïc Lamy" in text


def test_roles_that_do_not_fit_together_or_need_another_all_get_a_card():
    roles = {f"chauffeur_{n}": {"replaces": "driver"} for n in range(12)}
    roles |= {"loner": {}, "valet": {"replaces": "loyal"}, "ghost": {"replaces": "loyal"}}
    legality = {
        "served": {"if": "mix.valet > 0", "require": "mix.cleaner > 0"},
        "no": {"require": "mix.ghost == 0"},
    }
    selection = plan_of("classic", f"roles: {json.dumps(roles)}\nlegality: {json.dumps(legality)}").selection
    assert [id for id in roles if not any(setup.mix.get(id) for setup in selection.setups)] == ["ghost"]
    assert "No setup that is printed has `ghost`" in selection.notes[-1]
    assert {row.verdict for row in selection.rows} == {"standard"}


@pytest.mark.parametrize(
    ("id", "missing"), [("classic", {"driver": 1}), ("revolucion", {"joker": 1, "traitor": 1})]
)
def test_a_whole_kit_does_without_missing_pieces(id, missing):
    plan = plan_of(id, missing=", ".join(missing))
    reduced = without_pieces(plan.variant, missing)
    assert [row.players for row in plan.selection.rows] == list(range(5, 13))
    assert "illegal" not in {judge(reduced, it.players, it.mix).verdict for it in plan.selection.setups}
    assert "11 and 12 players are changed" in plan.selection.notes[0]
    assert "role-traitor" not in cards_of(plan, "role")


def test_only_what_is_new_or_changed_is_printed(cli, write):
    write("""
        options: {max_stash: 3}
        roles: {barber: {text: Snip., replaces: driver}, agent: {text: Flash your badge.}}
        """)
    cli("build", "house.yaml", "--only", "sheet,role-cards,tokens", "--only-new", "-o", "out")
    sheet, cards, stickers = (" ".join(pages_of(f"out/{name}.pdf")) for name in ("sheet", "cards", "tokens"))
    assert all(words in sheet for words in ("Snip.", "Flash your badge.", "Largest stash: 3"))
    assert not any(words in sheet for words in ("Order of play", "Street Urchin", "Rulings"))
    assert (cards.count("Level"), stickers.count("Barber"), stickers.count("Driver")) == (2, 1, 2)


def test_a_booklet_of_what_is_new_needs_only_the_boxed_game():
    variant = plan_of("[revolucion, detective]", "roles: {cop: {text: Halt., replaces: agent}}").variant
    booklet = make_kit(variant, KitOptions(parts=("booklet",), only_new=True)).files["booklet.pdf"]
    pages = pages_of(booklet)
    sheet, (stickers,) = pages[1], [page for page in pages[1:] if "Token stickers" in page]
    assert variant.roles["detective"].text["en"] in sheet and "Driver – 1 1 1 1 1 2 2" in sheet
    assert "In place of one Agent" in sheet
    assert "Order of play 4 Script" in sheet  # the only step that the boxed game lacks
    assert (stickers.count("Loyal"), stickers.count("Cop")) == (5, 1)


def test_what_is_new_names_the_boxed_roles_that_are_removed():
    variant = plan_of("classic", "roles: {cleaner: null}").variant
    sheet = make_kit(variant, KitOptions(parts=("sheet",), only_new=True)).files["sheet.pdf"]
    assert "Not used in this variant: Cleaner." in pages_of(sheet)[0]


def test_what_a_fragment_brings_is_new_to_the_game_that_it_joins():
    plan = plan_of("revolucion", only_new=True)
    assert plan.selection.shows("endings.revolution") and not plan.selection.shows("endings.agent_wins")
    assert "role-diamond_lover" in cards_of(plan, "role") and "role-driver" not in cards_of(plan, "role")


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"mixes": ("chart_5a", "chart_10c")}, SetupError, "`chart_10c` is illegal"),
        ({"mixes": ("chart_5a",), "players": (6, 7)}, UsageError, "for 5 players"),
        ({"players": range(10, 15)}, SetupError, "13 players"),
        ({"missing": "diamond"}, SetupError, "diamonds"),
        (
            {"missing": "5 loyal, 2 agent, 2 revolutionary, 2 driver, cleaner, lover, lawyer, fake"},
            SetupError,
            "No mix",
        ),
        ({"players": 8, "all_mixes": True}, UsageError, "--all-mixes"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(options, error, words):
    with pytest.raises(error, match=words):
        plan_of("revolucion", **options)


def test_a_spreadsheets_mixes_are_printed_under_their_names(cli):
    Path("club.csv").write_bytes(CLUB)
    cli("build", "revolucion", "--file", "club.csv", "--only", "setup-cards,page,engine", "-o", "out")
    (cards,) = pages_of("out/cards.pdf")
    assert [cards.count(words) for words in ("In the box", "Opener", "Coup", "#4")] == [4, 1, 2, 1]
    assert b"Opener" in Path("out/table.html").read_bytes()
    assert b"Opener" not in Path("out/engine.json").read_bytes()


def test_what_is_left_out_of_a_spreadsheet_is_said():
    chosen = sheet_mixes(
        shipped("revolucion"), CLUB, "club.csv", KitOptions(players=(7, 8), missing="traitor")
    )
    assert [named.players for named in chosen.mixes.values()] == [8, 7]
    others, lacking = (found.message for found in chosen.diagnostics)
    assert ("1 mix for other" in others, "cell A3 needs a missing piece" in lacking) == (True, True)


def test_an_illegal_mix_of_a_spreadsheet_is_an_error_at_its_cell():
    with pytest.raises(InvalidFile, match=r"club.csv:6:.*cell A6 is illegal"):
        sheet_mixes(shipped("revolucion"), CLUB + b"Short,9,1,1,1,\n", "club.csv", KitOptions())


def test_traces_do_without_missing_pieces(cli):
    cli(
        "build",
        "classic",
        "--only",
        "traces",
        "--missing",
        "2 drivers",
        "-p",
        "6-8",
        "--games",
        "6",
        "-o",
        "out",
    )
    games = map(json.loads, Path("out/traces.jsonl").read_text().splitlines())
    assert [game["mix"].get("driver", 0) for game in games] == [0] * 6


def test_traces_are_shared_among_the_chosen_counts(cli):
    cli("build", "classic", "--only", "traces", "-p", "5,7", "--games", "3", "-o", "out")
    games = map(json.loads, Path("out/traces.jsonl").read_text().splitlines())
    assert [game["players"] for game in games] == [5, 5, 7]
