"""References to pieces in texts, and what a removed piece takes along."""

import io

import pytest
from PIL import Image

from mafiacfg import load_variant
from mafiacfg.i18n.references import Named, References
from mafiacfg.i18n.texts_in_play import without_dead_parts
from mafiacfg.mixes.typed import parse_mix
from mafiacfg.mixes.verdict import describe
from mafiacfg.model.config import rules_hash, to_config
from mafiacfg.service.diff import diff_variants
from mafiacfg.service.show import flat_file
from tests.support import shipped


@pytest.mark.parametrize(
    ("language", "name", "text", "said"),
    [
        ("en", "Cop", "{An @x}, {the @x.plural}; {@x:he}", "A Cop, the Cops; he"),
        ("en", "Informer", "{a @x}", "An Informer"),
        ("en", "FBI Man", "{a @x}, {@x.plural}", "An FBI Man, FBI Men"),
        ("en", "Union Man", "{an @x}", "A Union Man"),
        ("en", "The Shadow", "{The @x}, {an @x}, {the @x.plural}", "The Shadow, a Shadow, the Shadows"),
        ("en", "El Jefe", "{The @x} and the next {@x}", "El Jefe and the next Jefe"),
        ("en", "Godmother", "{@x:He} and {@x:his}", "She and her"),
        ("en", "A|b {c} <d> @e", "See {the @x}.", "See the A|b {c} <d> @e."),
        ("es", "Madrina", "{al @x}, {un @x abatido|abatida}", "A la Madrina, una Madrina abatida"),
        ("es", "Policía", "{del @x}", "Del Policía"),
        ("es", "La Sombra", "{el @x}, {un @x}", "La Sombra, una Sombra"),
        ("fr", "Indic", "{le @x}, {du @x}, {au @x}, {ce @x}", "L’Indic, de l’Indic, à l’Indic, cet Indic"),
        ("fr", "Marraine", "{du @x}, {@x:s’il}", "De la Marraine, si elle"),
        ("fr", "L’Espionne", "{un @x}, {son @x}", "Une Espionne, son Espionne"),
        (
            "de",
            "Polizist",
            "{der @x}, {dem @x}, {eines @x}",
            "Der Polizist, dem Polizisten, eines Polizisten",
        ),
        ("de", "Patin", "{der @x}, {vom @x}, {des @x}", "Die Patin, von der Patin, der Patin"),
        ("de", "Das Phantom", "{einen @x}, {des @x}", "Ein Phantom, des Phantoms"),
        ("de", "Der Alte", "{ein @x}, {der @x}, {den @x}", "Ein Alter, der Alte, den Alten"),
        ("de", "Großer Bruder", "{der @x}, {des @x}", "Der Große Bruder, des Großen Bruders"),
        ("de", "Bote des Paten", "{dem @x}", "Dem Boten des Paten"),
    ],
)
def test_words_agree_with_a_designers_name(language, name, text, said):
    assert References({"x": Named.of("x", {language: name}, {})}).filled(text, language) == said


def test_a_name_in_one_language_serves_in_all(variant_with):
    variant = variant_with("roles: {godfather: {name: The Godmother}, agent: {name: Cop}}")
    assert variant.roles["agent"].text["en"].endswith("without any other Cop.")
    assert variant.roles["loyal"].text["es"].startswith("Ayuda a la Godmother a")
    assert variant.roles["loyal"].text["de"].startswith("Hilf der Godmother, die Diebe")
    assert variant.endings["agent_wins"].text["fr"].startswith("Un Cop est accusé. Ce Cop gagne")
    assert rules_hash(variant) == rules_hash(shipped("classic"))
    assert "@" not in str(to_config(variant))


def test_a_gender_may_be_stated_and_goes_with_its_name(variant_with):
    body = "roles: {diamond_lover: {name: Gigolo}, traitor: {name: Viper, gender: feminine}}"
    endings = variant_with(body, "revolucion").endings
    assert "is accused. He wins" in endings["lover_wins"].text["en"]
    assert "She wins, with her Minion" in endings["traitor_wins"].text["en"]
    assert "is accused. She wins" in shipped("revolucion").endings["lover_wins"].text["en"]


def test_other_braces_stay_as_typed(variant_with, problems_of):
    text = "{agent} {the agent} {?why|not} {me@agent.com} {@} and {max_stash}"
    body = f'table_rules: {{odd: "{text}"}}'
    assert variant_with(body).table_rules["odd"]["en"] == text.replace("{max_stash}", "5")
    assert problems_of(body) == []


def test_a_slip_in_a_reference_is_told_at_its_line(problems_of):
    (found,) = problems_of("table_rules:\n  odd: Mind {the @agnet}.")
    assert (found.code, found.place.line, found.fix) == ("bad-reference", 5, "Did you mean `agent`?")


def test_a_new_name_is_no_change_of_every_text(write):
    changes = diff_variants("classic", write("roles: {agent: {name: Cop}}")).changes
    assert [change.path[2] for change in changes if change.section != "about"] == ["name", "plural"]


def test_what_only_a_removed_role_brings_is_not_read_out(variant_with, problems_of):
    assert problems_of("roles: {cleaner: null}") == []
    variant = without_dead_parts(variant_with("roles: {cleaner: null}"))
    assert "cleaner_wins" not in variant.endings and "cleaner_targets" not in variant.options
    assert variant.legality["somebody_loyal"].text["en"].startswith("With no Loyal Henchman, the")


def test_a_cleaner_with_no_targets_has_no_shot_that_wins(variant_with):
    variant = without_dead_parts(variant_with("options: {cleaner_targets: []}"))
    assert variant.roles["cleaner"].text["en"].endswith("show your token. You are then both out.")
    assert "cleaner_wins" not in variant.endings and "driver_cleaner" not in variant.rulings


def test_jokers_are_spoken_of_only_if_the_box_or_a_rule_has_some(variant_with):
    none = "box: {joker: 0}\nplayers: {min: 5, max: 7}\n"
    gift = "rules: {gift: {when: box_returns, do: [set: {jokers: jokers + 1}]}}"
    assert variant_with(none).order_of_play["mistakes"].text["en"].endswith("The boss is then out.")
    assert "a Joker" in variant_with(none + gift).order_of_play["mistakes"].text["en"]


def test_places_that_nobody_takes_are_left_empty_and_told(variant_with, problems_of):
    (found,) = problems_of("roles: {driver: null}")
    assert (found.code, found.severity) == ("place-left-empty", "warning")
    assert "`replaces: driver`" in found.fix
    assert variant_with("roles: {driver: null}").table[7] == {"loyal": 2, "agent": 1}


@pytest.mark.parametrize(("heir", "row", "owned"), [("cabbie", 2, 2), ("loyal", 7, 7)])
def test_the_places_go_to_the_role_that_replaces_him(write, folder, problems_of, heir, row, owned):
    body = f"roles: {{driver: null, {heir}: {{replaces: driver}}}}"
    assert problems_of(body) == []
    variant = load_variant(write(body))
    assert (variant.table[12][heir], variant.box[heir]) == (row, owned)
    (folder / "flat.yaml").write_bytes(flat_file("house.yaml"))
    assert to_config(load_variant("flat.yaml")) == to_config(variant)


def test_a_role_of_the_theft_needs_an_heir(problems_of):
    (found,) = problems_of("roles: {urchin: null}")
    assert (found.code, found.severity) == ("place-left-empty", "error")
    assert problems_of("roles: {urchin: null, beggar: {replaces: urchin}}") == []


def test_a_card_that_loses_a_sentence_is_told(problems_of):
    found = [it for it in problems_of("roles: {traitor: null}", "revolucion") if it.severity != "note"]
    assert [(it.code, it.place.line) for it in found] == [("text-shortened", 4)]
    assert "`minion`" in found[0].fix


def test_a_logo_may_be_a_jpeg(folder, variant_with, problems_of, printed):
    Image.new("RGB", (60, 20), "navy").save(picture := io.BytesIO(), "JPEG")
    (folder / "logo.jpg").write_bytes(picture.getvalue())
    assert printed(variant_with("logo: logo.jpg"), "aid")
    (folder / "logo.jpg").write_bytes(picture.getvalue()[:200])
    assert "damaged JPEG" in problems_of("logo: logo.jpg")[0].message


def test_show_speaks_the_language_asked_for(cli):
    shown = cli("show", "revolucion", "--lang", "fr").stdout
    assert "Dans la boîte" in shown
    assert not any(word in shown for word in ("In the box", "Replaces", "illegal", "Players", " for "))


def test_show_tells_who_meets_whom(cli_json, cli, write):
    file = write("rulings: {cleaner_agent: null}")
    unruled, ruled = cli_json("show", file, "--meetings", "-p", 5)["meetings"]
    assert (unruled["pieces"], unruled["how"], unruled["ruling"]) == (["cleaner", "agent"], "replaces", None)
    assert "between: [cleaner, agent]" in unruled["ruling_text"] and "shoot" in unruled["game"]["moves"]
    assert ruled["ruling"] == "cleaner_thief"
    shown = cli("show", file, "--meetings", "-p", 5, "--role", "Dieb", "--lang", "de").stdout
    assert "Killer · Dieb" in shown and "Killer · Agent" not in shown and "schießt" in shown


def test_a_count_drops_the_article_of_a_name_and_reads_back(variant_with):
    variant = variant_with("roles: {seer: {name: The Eye, replaces: loyal, team: family}}")
    mix = {"agent": 1, "seer": 1}
    assert describe(variant, mix) == "1 Agent and 1 Eye"
    assert parse_mix(variant.names, describe(variant, mix)) == mix
