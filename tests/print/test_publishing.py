"""The aid, the booklet, a variant's own look, and the pictures for print shops."""

import io
import re
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ExifTags, Image, ImageChops, ImageColor

from mafiacfg.base.errors import InvalidFile, UsageError
from mafiacfg.compiler import Loader, Workspace
from mafiacfg.outputs.content.look import HAVANA, Glyph, palette_of, pictures_of
from mafiacfg.outputs.plan import KitOptions
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.service.build import build_kit, card_picture, preview
from tests.print.fixtures import pages_of
from tests.support import GAMES, house_text, shipped

LANGUAGES = ("fr", "de")  # the longest
GREEN = '<svg viewBox="0 0 3 1"><rect width="3" height="1" fill="#00ff00"/></svg>'


def loaded(body):
    return Loader(workspace=Workspace.in_memory({"a.yaml": house_text(body), "logo.svg": GREEN})).load(
        "a.yaml"
    )


def picture(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def test_the_aid_is_one_page_with_all_that_it_takes_to_play(printed):
    variant = shipped("revolucion")
    (page,) = printed(variant, "aid", paper="letter")
    assert "Loyal Henchman 1 1 2 3 4 4 4 5" in page
    for entry in (*variant.order_of_play.values(), *variant.roles.values(), *variant.endings.values()):
        assert entry.text["en"][:30] in page
    assert "Rulings" not in page


@pytest.mark.slow
@pytest.mark.parametrize("id", GAMES)
def test_every_built_in_has_a_one_page_aid_on_letter_paper(kit, id):
    made = kit(shipped(id), "aid", languages=LANGUAGES, paper="letter")
    assert len(pages_of(made.files["aid.pdf"])) == len(LANGUAGES)
    assert not any("page" in warning for warning in made.warnings)


@pytest.mark.slow
def test_a_crowded_aid_gives_up_the_endings_before_it_takes_a_second_page(house, kit):
    variant = house(endings={"recovered": {"text": "All is well that ends well. " * 120}})
    made = kit(variant, "aid")
    (page,) = pages_of(made.files["aid.pdf"])
    assert ("ends well" in page, "leaves out the endings" in made.warnings[0]) == (False, True)


def test_the_booklet_has_every_chapter_credits_and_backs_behind_their_fronts():
    fan = loaded(
        "author: Club\nversion: '1.2'\nlicense: CC0\nroles: {barber: {text: Snip., replaces: loyal}}"
    )
    options = KitOptions(parts=("booklet",), players=(5, 6), printing=PrintOptions(backs=True))
    pdf = build_kit(fan, options).files["booklet.pdf"]
    document, pages = pypdfium2.PdfDocument(pdf), pages_of(pdf)
    marks = {it.get_title(): it.get_dest().get_index() for it in document.get_toc() if it.level == 0}
    assert list(marks) == ["Rules and setup", "Player aid", "Cards", "Token stickers", "Score sheet"]
    assert "1 Barber" in pages[marks["Cards"]] and marks["Cards"] % 2 == 0
    for title, index in marks.items():
        assert f"{title} {index + 1}" in " ".join(pages[0].replace(".", "").split())
    for index in (0, marks["Cards"] + 2, *(marks[title] for title in marks if title != "Cards")):
        assert all(it in pages[index] for it in ("by Club", "version 1.2", "this text: CC0", "Loïc Lamy"))


def test_a_licence_written_out_in_full_is_printed(house, kit):
    licence = "Share and adapt this as you like, provided that you give credit and charge nothing. " * 5
    made = kit(house(license=licence), "aid", "cards", players=5)
    assert all(licence.strip() in " ".join(pages_of(pdf)) for pdf in made.files.values())


def test_options_and_rulings_come_last(printed):
    sheet = " ".join(printed(shipped("classic"), "sheet"))
    places = [sheet.index(title) for title in ("Order of play", "Roles and pieces", "Options", "Rulings")]
    assert places == sorted(places)


def test_an_item_that_starts_outside_the_box_is_set_out(printed):
    (card,) = printed(shipped("forger"), "setup-cards", mix="forger, loyal")
    assert "Set aside 1 Glass diamond" in card


def test_a_role_without_a_text_is_read_back_in_the_cards_language():
    snitch = loaded("roles: {snitch: {if_accused: [end: agent_wins]}}")
    svg = card_picture(snitch, "snitch", PrintOptions(languages=("de",)))
    words = ElementTree.fromstring(svg).findtext("{*}desc")
    assert "beschuldigt" in words and "accused" not in words


@pytest.mark.parametrize("part", ["sheet", "png"])
def test_the_logo_and_the_colour_are_printed(part):
    options = KitOptions(players=5, printing=PrintOptions(dpi=40))
    first, *_ = preview(loaded("logo: logo.svg\ncolour: '#800040'"), options, part, "png").files.values()
    colours = {colour for _, colour in picture(first).getcolors(1 << 20)}
    assert {(0, 255, 0), (128, 0, 64)} <= colours and ImageColor.getrgb(HAVANA.band) not in colours


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
def test_a_photograph_is_printed_the_way_up_that_it_was_taken(house, kit, tmp_path, mode):
    turned = Image.Exif()
    turned[ExifTags.Base.Orientation] = 6
    photo = Image.new("RGB", (300, 100), "white")
    photo.paste("black", (0, 0, 150, 100))
    photo.convert(mode).save(tmp_path / "logo.jpg", exif=turned)
    files = kit(house(logo="logo.jpg"), "png", "setup", players=5, backs=True, dpi=60).files
    back = picture(files["png/back.png"]).convert("L")
    above, below = (back.getpixel((back.width // 2, int(back.height * it))) for it in (0.35, 0.5))
    assert above < 40 and below > 215


def test_a_name_loses_its_article_after_a_count(house, printed):
    variant = house(roles={"loner": {"name": "The Loner", "replaces": "loyal"}})
    assert "1 Loner" in printed(variant, "setup-cards", mix="loner, agent")[0]


def test_a_pale_colour_gets_dark_words(house):
    palette = palette_of(house(colour="#ffee88"))
    assert (palette.band, palette.on_band) == ("#ffee88", HAVANA.ink)
    assert max(ImageColor.getrgb(palette.deep)) < 128


def test_a_built_in_icon_that_is_named_is_coloured_like_the_others(house):
    assert isinstance(pictures_of(house(roles={"barber": {"icon": "croupier"}}))["barber"], Glyph)


def test_a_print_shop_gets_its_size_resolution_safe_zone_and_backs(kit):
    files = kit(shipped("classic"), "png", "setup", players=5, card_size="2.5x3.5", bleed=3.175).files
    assert set(files) == {
        "cards.pdf",
        *(f"png/{it}.png" for it in ("setup-5", "back-setup-5", "title", "back")),
    }
    for name, ground in (("setup-5", HAVANA.paper), ("back-setup-5", HAVANA.band)):
        png = files[f"png/{name}.png"]
        assert Image.open(io.BytesIO(png)).info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert picture(png).size == (825, 1125)
        left, top, right, bottom = ImageChops.difference(
            picture(png), Image.new("RGB", (825, 1125), ground)
        ).getbbox()
        assert min(left, top, 825 - right, 1125 - bottom) >= 75


def test_an_svg_has_its_size_with_the_bleed():
    svg = ElementTree.fromstring(card_picture(loaded(""), "agent", PrintOptions(bleed=3)))
    size = [float(svg.get(side).removesuffix("pt")) / 72 * 25.4 for side in ("width", "height")]
    assert size == pytest.approx([69, 94])


def test_a_small_mix_fills_its_setup_card(kit):
    pdf = kit(shipped("classic"), "setup-cards", players=5).files["cards.pdf"]
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    _, bottom, _, top = text.get_charbox(text.search("15").get_next()[0])
    assert (top - bottom) / 72 * 25.4 > 6


@pytest.mark.parametrize(
    ("barber", "code", "line"),
    [
        ("name: Barber\n    text: " + "Snip snap. " * 200, "does-not-fit", 7),
        (f"name: {'W' * 70}\n    text: " + "Snip snap. " * 9, "does-not-fit", 6),
        (f"name: {'Wide ' * 50}", "does-not-fit", 6),
        ("name: Barber\n    text: Shave 漢", "no-glyph", 7),
    ],
    ids=["long text", "wide name", "long name", "glyph"],
)
def test_what_cannot_be_printed_is_located(barber, code, line):
    with pytest.raises(InvalidFile) as caught:
        card_picture(loaded(f"roles:\n  barber:\n    {barber}"), "barber")
    (found,) = caught.value.diagnostics
    assert (found.code, found.place.file, found.place.line) == (code, "a.yaml", line)


def test_every_text_with_a_missing_character_is_named_at_once():
    texts = {"barber": "Shave 漢", "agent": "Win 🎉 in Ελλάδα 🚓", "loyal": "Верный", "driver": "ก"}
    roles = "\n".join(f"  {id}: {{text: {text}}}" for id, text in texts.items())
    with pytest.raises(InvalidFile) as caught:
        build_kit(loaded(f"roles:\n{roles}"), KitOptions(parts=("role-cards",)))
    named = {it.place.line: re.findall("`(.)`", it.message) for it in caught.value.diagnostics}
    assert named == {5: ["漢"], 6: ["🎉", "🚓"], 8: ["ก"]}


def test_a_part_without_pages_has_no_preview():
    with pytest.raises(UsageError, match="no pages"):
        preview(loaded(""), KitOptions(), "engine")
