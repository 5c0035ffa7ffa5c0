import re

import pytest

import mafiacfg.analysis.prove.watch  # noqa: F401  (it declares kinds of log entry too)
from mafiacfg.base.errors import UsageError
from mafiacfg.base.resources import LOCALES
from mafiacfg.i18n.catalogue import read_texts
from mafiacfg.i18n.patterns import listed, term
from mafiacfg.i18n.phrasebook import AREAS, Phrasebook
from mafiacfg.i18n.readback import Reader
from mafiacfg.language.effect import Kind
from mafiacfg.language.effects import EFFECTS
from mafiacfg.language.events import EVENTS
from mafiacfg.language.log import ENTRIES
from mafiacfg.language.vocabulary import ENGINE_MOVES, LISTS, LITERALS, WORDS
from tests.i18n.games import LANGUAGES
from tests.support import GAMES, shipped

NOTATION = ("forms.", "contractions.", "cases", "singular")


def phrases(language):
    texts = {
        key: text for area in AREAS for key, text in read_texts(LOCALES / language / f"{area}.yaml").items()
    }
    return {key: text for key, text in texts.items() if not key.startswith(NOTATION)}


@pytest.mark.effects
@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_is_declared_has_a_phrase(language):
    asking = [
        name for name, effect in EFFECTS.items() if any(a.kind is Kind.MOVE for a in effect.arguments())
    ]
    wanted = {
        *(f"word.{operator}" for operator in (*WORDS, *LITERALS, *LISTS, "equal", "if")),
        *(f"effect.{name}" for name in EFFECTS),
        *(f"when.{event}" for event in (*EVENTS, *shipped("revolucion").events)),
        *(f"story.{kind}" for kind in ENTRIES if kind != "move"),
        *(f"{section}.{move}" for section in ("move", "label") for move in (*ENGINE_MOVES, *asking)),
        *(key for key in phrases("en") if "(" not in key and key != "word.ballot"),
    }
    lacking = sorted(wanted - phrases(language).keys())
    assert not lacking, f"Add {lacking} to mafiacfg/i18n/locales/{language}/rules.yaml."


@pytest.mark.effects
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_phrase_leaves_no_argument_out(language):
    said = phrases(language)
    slots = {f"word.{operator}": map(str, range(len(word.takes))) for operator, word in WORDS.items()}
    for name, effect in EFFECTS.items():
        slots[f"effect.{name}"] = [a.field for a in effect.arguments() if a.required and a.field != "ending"]
    asked = ((key, slot) for key in slots.keys() & said for slot in slots[key])
    left_out = [(key, slot) for key, slot in asked if not re.search(rf"[{{(]{slot}\b", said[key])]
    assert not left_out, f"Each of these phrases must have this field in braces: {left_out}"


@pytest.mark.effects
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_verb_form_and_case_is_declared(language):
    grammar = read_texts(LOCALES / language / "grammar.yaml")
    text = " ".join(phrases(language).values())
    verbs = {verb for verb in re.findall(r"~(\w+)\}", text) if f"forms.{verb}" not in grammar}
    assert not verbs, f"Add {verbs} under `forms` in mafiacfg/i18n/locales/{language}/grammar.yaml."
    assert set(re.findall(r"[\w)]:(\w+)\}", text)) <= {"same", "capital", *grammar.get("cases", "").split()}


def test_a_term_without_a_phrase_is_said_plainly():
    book = Phrasebook("fr")
    assert book.say(term("effect.tip_off", who=term("word.boss"), loudly=False)) == "tip off (le chef)"
    assert book.missing == {"effect.tip_off"}


def test_a_name_is_never_rewritten():
    names = listed([term("word.name", "Jean de le Pont"), term("word.name", "{0} [a|b]")])
    assert Phrasebook("fr").say(term("word.loot_of", names)) == "le butin de Jean de le Pont et {0} [a|b]"


def test_a_users_language_falls_back_on_english(tmp_path):
    (tmp_path / "it").mkdir()
    (tmp_path / "it" / "rules.yaml").write_text("word:\n  boss: il capo\n  loot_of: il bottino di {0}\n")
    (tmp_path / "it" / "grammar.yaml").write_text("contractions:\n  'di il ': 'del '\n")
    reader = Reader(shipped("classic"), "it", [tmp_path])
    assert reader.tree(("less", ("loot_of", ("boss",)), 3)) == "il bottino del capo is less than 3"
    assert reader.missing == {"word.less"}


def test_a_folder_can_word_a_variants_own_event(tmp_path, variant_with):
    variant = variant_with("events: {toast: [reveal: boss], joker_paid: [cause: toast]}")
    (tmp_path / "es").mkdir()
    (tmp_path / "es" / "rules.yaml").write_text("when: {toast: durante el brindis}\n")
    for locales, heading in (((), "En el paso «toast»"), ([tmp_path / "es"], "Durante el brindis")):
        assert (0, f"{heading} (`toast`), normalmente:") in Reader(variant, "es", locales).table_lines()


def test_a_folder_can_translate_a_variants_own_memory(tmp_path, variant_with):
    (tmp_path / "es").mkdir()
    (tmp_path / "es" / "rules.yaml").write_text("word: {id(debt): deuda}\n")
    reader = Reader(variant_with("memory: {debt: 0}"), "es", [tmp_path / "es"])
    assert reader.tree(("memory", "debt")) == "el contador «deuda»"


@pytest.mark.parametrize(
    "text",
    ["word: {'equal(A': x}", "word: {'equal(,)': x}", "contractions: {'(': x}", r"contractions: {a: '\3'}"],
)
def test_a_slip_in_a_users_pattern_is_named(tmp_path, text):
    (tmp_path / "it").mkdir()
    (tmp_path / "it" / "rules.yaml").write_text(text)
    with pytest.raises(UsageError, match=r"In the `it` phrases, `.*` cannot be read"):
        Reader(shipped(GAMES[0]), "it", [tmp_path])


def test_a_users_file_is_read_again_once_it_has_changed(tmp_path):
    (tmp_path / "it").mkdir()
    assert Phrasebook("it", [tmp_path]).say(term("word.boss")) == "the boss"
    for words in ("il capo", "il boss"):
        (tmp_path / "it" / "rules.yaml").write_text(f"word: {{boss: {words}}}")
        assert Phrasebook("it", [tmp_path]).say(term("word.boss")) == words
