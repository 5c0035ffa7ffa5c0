"""A designer's words are printed whole and as written, or else the build says why not."""

from xml.etree import ElementTree

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from mafiacfg.base.errors import CannotPrint
from tests.support import shipped

MARKUP = '#panic("x") *b* _i_ $x$ <script>&amp; ]} // \\n @a `c`'


def barber(house, **fields):
    return house(roles={"barber": {"name": "Barber", "replaces": "loyal", **fields}})


def test_long_text_shrinks_and_is_all_there(house, printed):
    text = "He trims and he listens. " * 26 + "The end."
    assert text in " ".join(printed(barber(house, text=text), "role-cards"))


def test_every_text_that_cannot_fit_is_named_in_one_error(house, kit):
    variant = house(roles={id: {"text": "He trims and he listens. " * 80} for id in ("barber", "baker")})
    with pytest.raises(CannotPrint, match=r"(?s)Barber \(`roles.barber`\).*Baker.*--card-size a6"):
        kit(variant, "cards")
    assert kit(variant, "role-cards", card_size="a6").files


@pytest.mark.parametrize("part", ["sheet", "role-cards", "setup-cards", "png"])
def test_a_name_too_wide_is_an_error(house, kit, part):
    with pytest.raises(CannotPrint, match=r"roles\.barber"):
        kit(barber(house, name="W" * 70), part, mix="barber, agent")


@pytest.mark.parametrize("part", ["role-cards", "setup-cards"])
def test_a_name_too_wide_in_the_second_language_is_an_error(house, kit, part):
    variant = barber(house, name={"en": "Barber", "de": "W" * 70})
    with pytest.raises(CannotPrint, match=r"roles\.barber"):
        kit(variant, part, mix="barber, agent", languages=("en", "de"))


@pytest.mark.parametrize("name", ["W" * 70, "Wide " * 30])
def test_a_sticker_drops_a_name_that_cannot_fit(house, kit, printed, name):
    variant = barber(house, name={"en": "Barber", "de": name})
    options = {"mix": "barber, agent", "languages": ("en", "de")}
    (warning,) = kit(variant, "tokens", **options).warnings
    assert "Barber (`roles.barber`)" in warning
    assert "--token-size" in warning
    (page,) = printed(variant, "tokens", **options)
    assert ("Barber" in page, "Agent" in page) == (False, True)


@pytest.mark.parametrize("key", ["name", "text", "author", "version"])
def test_the_sheet_blames_the_key_that_is_too_wide(house, kit, key):
    with pytest.raises(CannotPrint, match=f"^A word of `{key}` does not fit"):
        kit(house(**{key: "W" * 150}), "sheet")


def test_too_many_languages_are_one_error_with_remedies_that_work(kit):
    options = {"mix": "chart_11d", "languages": ("en", "es", "fr", "de")}
    with pytest.raises(CannotPrint, match=r"^[^\n]*type\. Print fewer languages, or use A6 cards .*a6`\)\.$"):
        kit(shipped("revolucion"), "cards", **options)
    assert kit(shipped("revolucion"), "cards", card_size="a6", **options).files


@pytest.mark.parametrize("part", ["sheet", "role-cards"])
def test_a_long_word_shrinks_and_a_longer_one_is_an_error(house, kit, printed, part):
    word = "Donaudampfschifffahrtsgesellschaftskapitän"
    assert word in " ".join(printed(barber(house, text=f"A {word}."), part))
    with pytest.raises(CannotPrint, match="A word of Barber"):
        kit(barber(house, text=word * 4), part)


@pytest.mark.parametrize("part", ["sheet", "role-cards", "tokens"])
def test_all_of_25_house_roles_are_printed(house, printed, part):
    names = [f"Cousin {letter}x" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]
    roles = {
        f"cousin_{n}": {"name": name, "text": "Wins with the family. " * 9} for n, name in enumerate(names)
    }
    text = " ".join(printed(house(roles=roles), part))
    assert [name for name in names if name not in text] == []


@pytest.mark.parametrize("part", ["sheet", "role-cards", "tokens"])
def test_other_alphabets_print(house, printed, part):
    text = " ".join(printed(house(roles={"a": {"name": "Řidič"}, "b": {"name": "Водитель"}}), part))
    assert "Řidič" in text
    assert "Водитель" in text


@pytest.mark.parametrize("part", ["sheet", "cards", "tokens", "png", "svg"])
def test_a_character_that_no_font_has_is_named(house, kit, part):
    with pytest.raises(CannotPrint, match=r"`漢` \(U\+6F22.*roles\.barber\.name.*--font-dir"):
        kit(barber(house, name="Barber 漢"), part, mix="barber, agent")


@pytest.mark.parametrize("fields", [{"name": "理发师"}, {"text": "Snip ✂️🎉"}, {"text": "Snip snap. " * 300}])
def test_advice_names_no_flag_where_there_is_no_command_line(house, kit, fields):
    with pytest.raises(CannotPrint, match=r"Remove it|Shorten it") as caught:
        kit(barber(house, **fields), "role-cards", cites_flags=False)
    assert "--" not in "".join([str(caught.value), *(it.fix for it in caught.value.findings)])


@pytest.mark.parametrize("emoji", ["1\ufe0f\u20e3", "👮\u200d♂\ufe0f", "🇨🇺"])
def test_an_emoji_of_several_characters_is_not_misprinted(house, kit, emoji):
    with pytest.raises(CannotPrint, match=rf"`{emoji[0]}.*roles\.barber\.text"):
        kit(barber(house, text=f"Snip {emoji}"), "role-cards", mix="barber, agent")


def test_a_font_folder_supplies_the_character(house, printed, tmp_path):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((400, 700))
    pen.lineTo((800, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "han"], pen.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("漢"): "han"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Triangle", "styleName": "Regular", "psName": "Triangle"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(tmp_path / "triangle.ttf")
    assert "漢" in " ".join(printed(barber(house, text="Shave 漢"), "role-cards", font_dirs=(tmp_path,)))


def test_markup_stays_text(house, kit, printed):
    variant = house(name=MARKUP, roles={"barber": {"name": "<b>#x", "text": MARKUP}})
    for part in ("sheet", "role-cards"):
        assert " ".join(printed(variant, part)).count(MARKUP) >= 2
    card = ElementTree.fromstring(kit(variant, "svg", "roles").files["svg/role-barber.svg"])
    assert card.findtext("{*}desc") == MARKUP
    assert card.find(".//{*}script") is None
