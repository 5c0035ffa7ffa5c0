"""What is read back onto the card of a piece that has no text."""

import re

import pytest

from mafiacfg.editing import shipped
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.readback import Reader
from tests.i18n.games import LANGUAGES

SNITCH = """roles:
  snitch:
    replaces: loyal
    memory: {mark: nobody}
    if_accused: [reveal: me, {choose: me.mark, from: suspects - revealed, move: point}, eliminate: me.mark]
"""
PROGRAM_WORDS = r"[{}<>_]|\b(option|opción|Option|move called|except|noted as|chance picks)\b|: Du\b"


def card(variant, piece, language):
    reader = Reader(variant, language, you=True)
    text = " ".join([reader.facts(piece), *map(reader.rule, variant.rules_of([piece]))]).strip()
    assert not reader.missing
    return text


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "If you are accused, you show your role, you pick a suspect who has not been revealed, the"),
        ("es", "Si te acusan, enseñas tu rol, eliges a un sospechoso que no esté al descubierto,"),
        ("fr", "vous choisissez un suspect qui n’est pas à découvert, le joueur choisi est hors jeu"),
        ("de", "wirst, zeigst du deine Rolle, du wählst einen Verdächtigen, der nicht aufgedeckt ist,"),
    ],
)
def test_a_pick_is_said_as_a_player_would(variant_with, language, words):
    assert words in card(variant_with(SNITCH), "snitch", language)


def test_a_card_gives_the_value_of_an_option(variant_with):
    variant = variant_with("options: {cleaner_targets: [agent, driver], driver_shares_solo_win: no}")
    assert "if the accused is an Agent or Driver, you win at once" in card(variant, "cleaner", "en")
    assert card(variant, "driver", "en").endswith("wins and the ending is not a lone win.")


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_shipped_piece_or_recipe_reads_like_a_program_or_keeps_an_english_word(language):
    keys = " ".join(key for area in ("rules", "play") for key in Catalogue(language, area).own)
    translated = {*re.findall(r"(?:id\(|purpose\(|label.offer\(word=)(\w+)", keys)}
    for variant in (it.require() for it in (*shipped.games(), shipped.recipes())):
        cards = " ".join(card(variant, id, language) for id in (*variant.roles, *variant.items))
        assert not re.findall(PROGRAM_WORDS, cards), variant.id
        quoted = {word.strip().replace(" ", "_") for word in re.findall(r"[«„]([^»“]*)", cards)}
        words = {
            *(rule.may for rule in variant.rules if rule.may),
            *(step.move_word for step in variant.every_effect() if step.move_word),
            *quoted & {*variant.memory, *variant.player_memory, *variant.answers},
        }
        assert language == "en" or words <= translated, variant.id
