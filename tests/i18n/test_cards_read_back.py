"""What is read back onto the card of a piece that has no text."""

import re

import pytest

from mafiacfg.editing import shipped
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.readback import Reader
from tests.i18n.games import LANGUAGES
from tests.support import shipped as variant_of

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
        ("en", "you show your token, you pick a player in play (not the boss) who has not been revealed,"),
        ("es", "enseñas tu ficha, eliges a un jugador en juego (salvo el jefe) que no esté al descubierto,"),
        ("fr", "vous choisissez un joueur en jeu (sauf le chef) qui n’est pas à découvert, le joueur choisi"),
        ("de", "zeigst du deinen Chip, du wählst einen Spieler im Spiel (außer dem Boss), der nicht"),
    ],
)
def test_a_pick_is_said_as_a_player_would(variant_with, language, words):
    assert words in card(variant_with(SNITCH), "snitch", language)


def test_a_card_gives_the_value_of_an_option(variant_with):
    variant = variant_with("options: {cleaner_targets: [agent, driver], driver_shares_solo_win: no}")
    assert "if the accused is an Agent or Driver, you win at once" in card(variant, "cleaner", "en")
    assert card(variant, "driver", "en").endswith("wins and the ending is not a lone win.")


@pytest.mark.parametrize(
    ("id", "piece", "words"),
    [
        ("counterfeiter", "counterfeiter", "after you, you will win at the end, whoever else does."),
        ("bodyguard", "bodyguard", "If so, you can still win when out,"),
        ("journalist", "journalist", "you win at the end if the number you pick is the number of Thieves"),
        ("forger", "forger", "You win if the rules of the Glass diamond say so."),
        ("forger", "glass_diamond", "and the Forger will win at the end"),
    ],
)
def test_a_mark_that_only_decides_a_win_is_said_as_that(id, piece, words):
    assert words in (text := card(variant_of(id), piece, "en")) and "mark" not in text


@pytest.mark.parametrize("more", ["do: [set: {me.lucky: no}]", "if: me.lucky, do: [reveal: me]"])
def test_a_mark_that_is_taken_back_or_read_by_a_rule_is_named(variant_with, more):
    rules = f"{{one: {{when: mistake, do: [set: {{me.lucky: yes}}]}}, two: {{when: eliminated, {more}}}}}"
    role = f"{{replaces: loyal, memory: {{lucky: no}}, wins_if: me.lucky, rules: {rules}}}"
    assert "when the game ends, you have the mark “lucky”." in card(
        variant_with(f"roles: {{ace: {role}}}"), "ace", "en"
    )


def test_branches_within_branches_get_a_sentence_each():
    assert card(variant_of("revolucion"), "lawyer", "en").endswith(
        "the first of these cases that fits applies. If the accused is on the team “The Family”, you join "
        "the team “The Street”. If the accused is a Thief, you join the team “The Family”. In any other "
        "case, you show your token, and you are out."
    )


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


def test_a_move_speaks_of_loot_only_if_it_moves_some(variant_with):
    rule = "{when: before_accusation, may: lift, targets: suspects, do: [reveal: target]}"
    variant = variant_with(f"roles: {{ace: {{replaces: loyal, rules: {{one: {rule}}}}}}}")
    assert "you may call “Lift!” on a player in play" in card(variant, "ace", "en")
    assert "lift diamonds from" in card(variant_of("pickpocket"), "pickpocket", "en")
