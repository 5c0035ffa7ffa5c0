import io
from math import dist
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageColor

from mafiacfg.base.resources import builtin_variants
from mafiacfg.outputs.content.look import Glyph, colour_of, ink_on, pictures_of
from mafiacfg.outputs.print.geometry import CARDS, PAPERS, impose
from tests.print.fixtures import pages_of
from tests.support import shipped

POINTS = 72 / 25.4


def test_there_is_a_card_for_each_count_legal_mix_role_and_item(printed):
    variant = shipped("revolucion")
    pages = printed(variant, "cards")
    cards = " ".join(pages)
    assert len(pages) == 6
    assert cards.count("In the box") == 8 + 27
    assert cards.count("Custom mix") == 6
    for named in variant.mixes.values():
        assert (named.name["en"] in cards) == (named.expect != "illegal")
    assert all(piece.text["en"] in cards for piece in (*variant.roles.values(), *variant.items.values()))


def test_a_setup_card_says_if_its_mix_needs_the_script(printed):
    for piece in ("detective", "loyal"):
        (card,) = printed(shipped("detective"), "setup-cards", mix=f"{piece}, agent, driver")
        assert ("needs the script" in card) == (piece == "detective")


def test_a_setup_card_says_what_goes_where(printed):
    (card,) = printed(shipped("classic"), "setup-cards", players=11)
    assert (
        "In the box 15 Diamonds 4 Loyal Henchmen 2 Agents 2 Drivers In front of the Godfather 2 Jokers"
        in card
    )


def test_each_back_is_printed_behind_its_own_front(kit):
    pdf = pypdfium2.PdfDocument(kit(shipped("classic"), "setup-cards", backs=True).files["cards.pdf"])
    paper = PAPERS["a4"]

    def first_word(page, x, slot):
        box = (x, paper.height - slot.y - slot.height, x + slot.width, paper.height - slot.y)
        return page.get_textpage().get_text_bounded(*(edge * POINTS for edge in box)).split()[0]

    for players, slot in enumerate(impose(8, paper, CARDS["poker"])[0].slots, 5):
        assert first_word(pdf[0], slot.x, slot) == str(players)
        assert first_word(pdf[1], paper.width - slot.x - slot.width, slot) == str(players)


def test_two_languages_share_a_card(house, kit):
    variant = house(
        roles={"barber": {"name": {"en": "Barber", "es": "Barbero"}, "text": {"en": "Cut.", "es": "Corta."}}}
    )
    card = ElementTree.fromstring(
        kit(variant, "svg", "roles", languages=("es", "en")).files["svg/role-barber.svg"]
    )
    assert [card.findtext("{*}title"), card.findtext("{*}desc")] == ["Barbero · Barber", "Corta. Cut."]


@pytest.mark.parametrize("languages", [("de", "fr"), ("es", "en")])
def test_the_largest_variant_fits_in_two_languages(kit, languages):
    assert kit(shipped("revolucion"), "cards", "tokens", languages=languages).warnings == ()


def test_a_picture_has_the_cards_size(kit):
    files = kit(shipped("classic"), "png", players=5, dpi=127).files
    assert {"png/setup-5.png", "png/role-agent.png"} < set(files)
    assert {Image.open(io.BytesIO(png)).size for png in files.values()} == {(63 * 5, 88 * 5)}


def test_ink_saving_has_no_colour_even_in_a_designers_icon(house, kit, tmp_path):
    Image.new("RGB", (20, 10), "red").save(tmp_path / "red.png")
    (tmp_path / "red.svg").write_text('<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>')
    variant = house(roles={"agent": {"icon": "red.png"}, "loyal": {"icon": "red.svg"}})
    colour, plain = (
        kit(variant, "png", players=5, dpi=50, ink_saving=saving).files for saving in (False, True)
    )
    for name in ("png/role-agent.png", "png/role-loyal.png"):
        assert Image.open(io.BytesIO(colour[name])).getpixel((62, 38))[:3] == (255, 0, 0)
        assert Image.open(io.BytesIO(plain[name])).getpixel((62, 38))[0] < 150
    for pdf in kit(
        variant, "sheet", "cards", "tokens", players=5, ink_saving=True, backs=True
    ).files.values():
        for page in pypdfium2.PdfDocument(pdf):
            red, _, blue = page.render(scale=0.5).to_pil().convert("RGB").split()
            assert ImageChops.difference(red, blue).getextrema()[1] < 8
            assert sum(red.histogram()[200:]) > 0.75 * red.width * red.height


def test_every_token_of_the_mix_gets_a_sticker(printed):
    (page,) = printed(shipped("revolucion"), "tokens", mix="chart_8b")
    names = ("Loyal Henchman", "Revolutionary", "Crooked Lawyer", "Fake diamond", "Agent", "Joker")
    assert [page.count(name) for name in names] == [2, 1, 1, 0, 0, 0]


def test_stickers_and_ruler_have_their_true_size(kit):
    page = pypdfium2.PdfDocument(
        kit(shipped("classic"), "tokens", players=6, token_size=32).files["tokens.pdf"]
    )[0]
    paths = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
    sizes = [
        ((right - left) / POINTS, (top - bottom) / POINTS)
        for left, bottom, right, top in (p.get_bounds() for p in paths)
    ]
    assert sizes.count(pytest.approx((32, 32), abs=0.01)) == 3
    assert sizes.count(pytest.approx((100, 0), abs=0.4)) == 1


def test_a_stand_in_token_is_named(house, printed):
    variant = house(roles={"barber": {"name": "Barber", "replaces": "loyal", "token": "cleaner"}})
    assert "Token to use: Cleaner" in " ".join(printed(variant, "sheet"))
    for part in ("sheet", "setup-cards", "role-cards"):
        assert "Token to use: Cleaner" in printed(variant, part, mix="barber, agent")[0]


@pytest.mark.parametrize("id", builtin_variants())
def test_every_shipped_piece_has_an_icon(id):
    assert all(isinstance(picture, Glyph) for picture in pictures_of(shipped(id)).values())


def new_roles(house, count, **more):
    return house(roles={**{f"role_{n}": {"team": "family"} for n in range(count)}, **more})


@pytest.mark.parametrize("parent", ["classic", "revolucion"])
def test_a_dozen_new_roles_differ_from_all_others_in_colour_and_emblem(house, parent):
    roles = {f"role_{n}": {"team": "family"} for n in range(12)}
    variant = house(extends=parent, roles={**roles, "mine": {"icon": "star", "colour": "#7d3cb0"}})
    pictures = pictures_of(variant)
    colours = {id: ImageColor.getrgb(colour_of(variant, id)) for id in variant.pieces}
    for id in roles:
        assert isinstance(pictures[id], Glyph) and list(pictures.values()).count(pictures[id]) == 1
        assert min(dist(colours[id], colours[other]) for other in colours if other != id) > 40


def test_a_new_role_keeps_its_look_when_another_is_removed(house):
    both, one = house(roles={"baker": {}, "barber": {}}), house(roles={"barber": {}})
    assert colour_of(both, "barber") == colour_of(one, "barber")
    assert pictures_of(both)["barber"] == pictures_of(one)["barber"]


def test_monograms_differ_once_the_emblems_run_out(house):
    names = {"a": "Barber", "b": "Водитель", "c": "Baker", "d": "Big Boss", "e": "Bad Boy", "f": "!!"}
    pictures = pictures_of(new_roles(house, 13, **{id: {"name": name} for id, name in names.items()}))
    assert [pictures[id].letters for id in names] == ["B", "Во", "Ba", "BB", "Bd", "?"]


def test_a_chosen_colour_is_kept_and_the_picture_shows_on_it(house):
    roles = {"barber": {"team": "guild"}, "baker": {"team": "guild", "colour": "#fe9"}}
    variant = house(teams={"guild": {"colour": "#123456"}}, roles=roles)
    assert [colour_of(variant, id) for id in roles] == ["#123456", "#fe9"]
    assert colour_of(variant, "loyal") == variant.teams["family"].colour
    assert ink_on("#fe9") == ink_on("#ffffff") != ink_on("#000")


@pytest.mark.slow
def test_cards_typeset_in_batches_are_those_typeset_at_once(house, kit, monkeypatch):
    variant = house(mixes={f"night_{n}": {"players": 5, "mix": "loyal, agent"} for n in range(25)})
    whole = kit(variant, "cards", backs=True).files["cards.pdf"]
    monkeypatch.setattr("mafiacfg.outputs.print.cards.CARDS_AT_A_TIME", 10)
    batched = kit(variant, "cards", backs=True).files["cards.pdf"]
    assert batched != whole and pages_of(batched) == pages_of(whole)


def test_a_deal_says_whose_chance_it_is_and_what_the_cards_stand_for(printed):
    (card,) = printed(shipped("dealt_roles"), "setup-cards", players=5)
    assert "Chance of being in the game 58% Agent" in card
    assert "QKAgent" in card.replace(" ", "").replace("\u200b", "")


def boxes_of(pdf, *words):
    """Left, bottom, right and top of the first letter of each word, where it first stands."""
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    return [text.get_charbox(text.search(word, match_case=True).get_next()[0]) for word in words]


def test_names_line_up_along_a_row_however_long_the_texts(house, kit):
    roles = {"baker": {"text": "Rises."}, "barber": {"text": "He trims and he listens. " * 8}}
    pdf = kit(house(roles=roles), "role-cards", mix="baker, barber, agent").files["cards.pdf"]
    baker, barber = boxes_of(pdf, "Baker", "Barber")
    row = CARDS["poker"].height * POINTS
    assert abs((baker[3] - barber[3] + row / 2) % row - row / 2) < 1


def test_a_long_packing_list_takes_two_columns_before_the_smallest_type(house, kit):
    row = {f"hand_{letter}": 1 for letter in "abcdefghijklmn"}

    def height_of_a_capital(mix):
        variant = house(roles={id: {} for id in row}, table={"16": mix})
        ((_, bottom, _, top),) = boxes_of(
            kit(variant, "setup-cards", players=16).files["cards.pdf"], "Diamonds"
        )
        return top - bottom

    assert height_of_a_capital(row) > 0.7 * height_of_a_capital({"loyal": 5, "agent": 2, "driver": 2})


def test_a_long_name_gives_way_to_the_marks_of_a_setup_card(house, printed):
    variant = house(extends="detective", name="Long Nights at the Old Harbour")
    (card,) = printed(variant, "setup-cards", mix="detective, loyal, driver")
    assert "Custom mix · needs the script" in card
