import json
import re
import shutil
from collections.abc import Mapping

import pytest

from mafiacfg.base.errors import InvalidFile
from mafiacfg.base.resources import LOCALES, builtin_variants
from mafiacfg.base.text import normalized
from mafiacfg.compiler import load_variant
from mafiacfg.i18n import phrasebook
from mafiacfg.i18n.catalogue import languages, read_texts
from mafiacfg.mixes import parse_mix
from mafiacfg.model.config import to_config
from mafiacfg.syntax.yaml_reader import read_yaml
from tests.support import GAMES, shipped

TRANSLATED = [code for code in languages() if code != "en"]
VARIANTS = ["classic", "revolucion", "dealt_roles"]
# Phrases differ in their slots and patterns from one language to the next: see test_phrases.py.
AREAS = sorted(
    file.name for file in (LOCALES / "en").glob("*.yaml") if file.stem not in (*phrasebook.AREAS, "nouns")
)

# As the published editions have them, in French, German and Spanish.
EDITIONS = {
    "godfather": ("Parrain", "Pate", "Padrino"),
    "loyal": ("Fidèle", "Getreuer", None),
    "thief": ("Voleur", "Dieb", "Ladrón"),
    "agent": ("Agent", "Agent", "Agente"),
    "driver": ("Chauffeur", "Chauffeur", "Chófer"),
    "urchin": ("Enfant des rues", "Straßenkind", None),
    "cleaner": ("Nettoyeur", "Killer", "Sicario"),
    "joker": ("Joker", "Joker", "Comodín"),
    "diamond_lover": ("Croqueuse de diamants", "Verschwenderische Geliebte", None),
    "traitor": ("Traître", "Verräter", None),
    "minion": ("Sbire", "Scherge", None),
    "revolutionary": (None, "Revolutionär", None),
    "lawyer": ("Avocat véreux", "Winkeladvokat", None),
    "fake_diamond": ("Faux diamant", "Falscher Diamant", None),
}


def placeholders(text):
    return set(re.findall(r"\{[\w.]+\}", text))


def texts_in(data, path=""):
    """Every text of a compiled variant, by its path."""
    if isinstance(data, Mapping) and "en" in data:
        yield path, data
    elif isinstance(data, Mapping | list):
        for key, inner in data.items() if isinstance(data, Mapping) else enumerate(data):
            yield from texts_in(inner, f"{path}/{key}")


def test_four_languages_are_shipped():
    assert sorted(TRANSLATED) == ["de", "es", "fr"]


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("area", AREAS)
def test_the_fixed_wording_is_whole(language, area):
    own, english = (read_texts(LOCALES / code / area) for code in (language, "en"))
    assert {key: placeholders(text) for key, text in own.items()} == {
        key: placeholders(text) for key, text in english.items()
    }


@pytest.mark.parametrize("id", GAMES)
def test_every_text_of_a_built_in_variant_is_translated(id):
    texts = dict(texts_in(to_config(shipped(id))))
    assert "/roles/godfather/plural" in texts
    assert [(path, code) for path, text in texts.items() for code in TRANSLATED if code not in text] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_each_translation_has_an_english_text_with_the_same_placeholders(language):
    sources = {id: read_yaml(file.read_text("utf-8"), id).data for id, file in builtin_variants().items()}
    for key, text in read_texts(LOCALES / language / "variants.yaml").items():
        english = sources
        for step in re.sub(r"\.plural$", ".name", key).split("."):
            assert step in english, f"`{key}` translates nothing"
            english = english[step]
        assert placeholders(text) == placeholders(english), key


def test_pieces_have_the_names_of_the_editions():
    pieces = shipped("revolucion").pieces
    for id, names in EDITIONS.items():
        published = {code: name for code, name in zip(("fr", "de", "es"), names, strict=True) if name}
        assert published.items() <= pieces[id].name.items()


@pytest.mark.parametrize("id", VARIANTS)
@pytest.mark.parametrize("language", languages())
def test_names_are_understood_however_they_are_typed(id, language):
    variant = shipped(id)
    for piece in variant.pieces:
        for count in (1, 2):
            name = variant.name_of(piece, count, language)
            for typed in (name, name.upper(), normalized(name), normalized(name).replace(" ", "_")):
                assert parse_mix(variant.names, f"{count} {typed}") == {piece: count}, typed


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_whole_kit_needs_no_english(kit, language):
    files = kit(shipped("dealt_roles"), "sheet", "cards", "tokens", "page", languages=(language,))
    assert files.warnings == ()


def test_a_missing_translation_is_english_with_a_warning(house, kit, printed):
    variant = house(roles={"barber": {"name": {"en": "Barber", "de": "Barbier"}, "text": "Shaves the boss."}})
    for part in ("role-cards", "page"):
        (warning,) = kit(variant, part, languages=("de",)).warnings
        assert "`de`" in warning
        assert "`roles.barber.text`" in warning
        assert "roles.barber.name" not in warning
    assert "Barbier braucht nichts weiter Shaves the boss." in " ".join(
        printed(variant, "role-cards", languages=("de",))
    )
    assert kit(variant, "page").warnings == ()


def test_a_fifth_language_needs_only_a_folder(kit, printed, tmp_path):
    folder = tmp_path / "it"
    shutil.copytree(LOCALES / "es", folder)
    for file in folder.iterdir():
        text = file.read_text("utf-8").replace("En la caja", "Nella scatola").replace("Español", "Italiano")
        file.write_text(text.replace("Chófer", "Autista"), "utf-8")
    variant = load_variant("classic", [folder])
    options = {"mix": "loyal, agente, autista", "languages": ("it",), "locales": (folder,)}
    (card,) = printed(variant, "setup-cards", **options)
    assert "Nella scatola" in card
    assert "1 Autista" in card
    whole = kit(variant, "sheet", "page", **options)
    assert whole.warnings == ()
    assert '"language":"Italiano"' in whole.files["table.html"].decode()


def test_a_language_may_be_begun_with_one_string(kit, printed, tmp_path):
    (tmp_path / "it").mkdir()
    (tmp_path / "it" / "print.yaml").write_text("in_box: Nella scatola\n")
    options = {"players": 5, "languages": ("it",), "locales": (tmp_path,)}
    (card,) = printed(shipped("classic"), "setup-cards", **options)
    assert "Nella scatola" in card
    assert "In front of the Godfather" in card
    made = kit(shipped("classic"), "page", **options)
    sources = [re.search(r"texts? of (.+?),", warning)[1] for warning in made.warnings]
    assert sources == ["the variant", "print.yaml", "options.yaml", "page.yaml", "mixes.yaml"]
    assert '"language":"it"' in made.files["table.html"].decode()


def test_a_folder_can_reword_a_shipped_language_or_a_region_of_it(kit, printed, tmp_path):
    folder = tmp_path / "es-MX"
    folder.mkdir()
    (folder / "variants.yaml").write_text(json.dumps({"classic": {"roles": {"driver": {"name": "Chofer"}}}}))
    variant = load_variant("classic", [folder])
    options = {"players": 6, "languages": ("es-MX",), "locales": (folder,)}
    assert "En la caja 15 Diamantes 1 Leal 1 Agente 1 Chofer" in printed(variant, "setup-cards", **options)[0]
    assert kit(variant, "setup-cards", **options).warnings == ()


def test_a_broken_translation_file_is_a_located_error(tmp_path):
    (tmp_path / "it").mkdir()
    (tmp_path / "it" / "variants.yaml").write_text("classic:\n  name: [a, b]\n")
    with pytest.raises(InvalidFile) as raised:
        load_variant("classic", [tmp_path])
    assert raised.value.diagnostics[0].place.line == 2


def test_a_missing_plural_is_a_warning_only_where_it_is_printed(house, kit):
    roles = {id: {"name": id.title(), "replaces": "loyal"} for id in ("barbero", "sastre")}
    variant = house(language="es", roles=roles, box={"barbero": 2})
    assert kit(variant, "setup-cards", mix="barbero, agent", languages=("es",)).warnings == ()
    for part in ("setup-cards", "page"):
        (warning,) = kit(variant, part, mix="2 barbero, agent, driver", languages=("es",)).warnings
        assert warning.endswith("the singular is printed: `roles.barbero.plural`.")
