from pathlib import Path

import pytest

from mafiacfg import check_variant, load_variant
from mafiacfg.base.resources import builtin_variants
from tests.support import shipped


@pytest.mark.parametrize("id", builtin_variants())
def test_every_shipped_file_is_clean_and_its_examples_hold(id):
    assert check_variant(id) == []


def test_the_sample_of_the_design(variant_with):
    variant = variant_with(
        """
        box: {loyal: 6, barber: 1}
        roles:
          barber: {name: Barber, text: Must answer., replaces: loyal, team: family, token: cleaner}
        table:
          13: {loyal: 6, agent: 2, driver: 2, joker: 2}
        options: {max_stash: 3}
        table_rules: {clock: Ten minutes at most.}
        mixes:
          opener: {players: 8, mix: {loyal: 2, barber: 1, agent: 1, driver: 1, joker: 1}}
        """,
        "revolucion",
    )
    assert (variant.box["loyal"], variant.box["agent"], variant.players[-1]) == (6, 2, 13)
    assert variant.option_values["max_stash"] == 3
    assert "up to 3 diamonds" in variant.order_of_play["stash"].text["en"]
    assert "3" in variant.order_of_play["stash"].text["es"]


def test_maps_merge_but_rows_lists_and_texts_are_replaced_whole(variant_with):
    variant = variant_with(
        "roles: {cleaner: {text: Bang.}}\ntable: {6: {loyal: 2, agent: 1}}\n"
        "options: {cleaner_targets: [thief]}"
    )
    cleaner = variant.roles["cleaner"]
    assert (cleaner.text, cleaner.replaces, len(variant.rules_of(["cleaner"]))) == (
        {"en": "Bang."},
        "loyal",
        1,
    )
    assert variant.table[6] == {"loyal": 2, "agent": 1}
    assert variant.option_values["cleaner_targets"] == ("thief",)


def test_null_removes(variant_with):
    variant = variant_with("roles: {cleaner: null}\ntable: {5: null}", "revolucion")
    assert "cleaner" not in variant.roles
    assert variant.players[0] == 6
    assert not [ruling for ruling in variant.rulings.values() if "cleaner" in ruling.between]


def test_id_name_and_examples_are_not_inherited(variant_with):
    variant = variant_with("")
    assert (variant.id, variant.name, variant.examples) == ("house", {"en": "House"}, {})


def test_a_new_role_has_one_token_and_needs_no_rules(variant_with):
    assert variant_with("roles: {barber: {replaces: loyal}}").box["barber"] == 1


def test_an_inherited_mix_that_turns_illegal_is_dropped_with_a_note(write):
    file = write("box: {revolutionary: 1}", "revolucion")
    (note,) = check_variant(file)
    assert (note.severity, note.code, note.place.line) == ("note", "mix-dropped", 4)
    dropped = shipped("revolucion").mixes.keys() - load_variant(file).mixes.keys()
    assert dropped == {"chart_9a", "chart_10b", "chart_11c", "chart_12a", "chart_12b"}


def test_dropped_mixes_are_told_by_their_causes_and_not_for_player_counts_that_are_gone(problems_of):
    assert problems_of("players: {min: 6, max: 10}\nbox: {driver: 1}", "revolucion") == []
    notes = problems_of(
        "players: {min: 6}\nbox: {revolutionary: 1}\nroles: {diamond_lover: null}", "revolucion"
    )
    assert [(note.code, note.path, note.related) for note in notes] == [
        ("mix-dropped", ("box", "revolutionary"), ()),
        ("mix-dropped", ("roles", "diamond_lover"), ()),
    ]
    assert "chart_10b" in notes[0].message and "chart_5" not in notes[0].message


def test_parents_that_disagree_show_both_places_until_the_child_settles_it(write):
    write("options: {max_stash: 2}", name="one.yaml")
    write("name: Other\noptions: {max_stash: 3}", name="other.yaml")
    (found,) = check_variant(write("", "[one.yaml, other.yaml]"))
    assert found.code == "parents-disagree"
    assert [(place.file, place.line) for place in found.related] == [("one.yaml", 4), ("other.yaml", 5)]
    assert check_variant(write("options: {max_stash: 4}", "[one.yaml, other.yaml]")) == []


@pytest.mark.parametrize("parents", ["[one.yaml, other.yaml]", "[other.yaml, one.yaml]"])
def test_a_shared_grandparent_is_no_conflict(write, parents):
    write("box: {loyal: 7}", name="one.yaml")
    write("box: {agent: 3}", name="other.yaml")
    box = load_variant(write("", parents)).box
    assert (box["loyal"], box["agent"]) == (7, 3)


def test_a_parent_is_found_from_the_file_that_names_it(write):
    write("box: {loyal: 7}", name="sets/base.yml")
    write("", "base.yml", name="sets/middle.yaml")
    assert load_variant(write("", "sets/middle.yaml")).box["loyal"] == 7


def test_a_fragment_may_leave_things_to_its_child(write):
    Path("barbers.yaml").write_text(
        "mafiacfg: 1\nid: barbers\nfragment: true\nroles: {barber: {replaces: loyal, team: family}}"
    )
    assert {found.severity for found in check_variant("barbers.yaml")} == {"note"}
    assert load_variant(write("", "[classic, barbers.yaml]")).roles["barber"].team == "family"


def test_all_the_house_roles_combine_with_the_expansion(write):
    assert (
        check_variant(write("", "[revolucion, bodyguard, bookie, accountant, detective, fall_guy, ruby]"))
        == []
    )


def test_only_an_option_in_braces_is_filled_in(variant_with):
    variant = variant_with('table_rules: {a: "{max_stash} {nobody} {{ 7*7 }} {0} {max_stash.__class__}"}')
    assert variant.table_rules["a"] == {"en": "5 {nobody} {{ 7*7 }} {0} {max_stash.__class__}"}


def test_a_file_in_another_language_with_a_typed_row(variant_with):
    variant = variant_with("""
        language: es
        name: La casa
        roles: {cunada: {name: Cuñada, text: {en: Hush., es: Calla.}, replaces: Leal}}
        table_rules: {name: "Diez minutos, no más."}
        table:
          6: 2 leales, agente
    """)
    assert (variant.name, variant.roles["cunada"].name) == ({"es": "La casa"}, {"es": "Cuñada"})
    assert variant.roles["cunada"].text == {"en": "Hush.", "es": "Calla."}
    assert variant.table_rules == {"name": {"es": "Diez minutos, no más."}}
    assert variant.table[6] == {"loyal": 2, "agent": 1}


def test_names_in_a_parent_keep_their_meaning_when_a_child_renames_or_removes(write):
    parent = """
        table: {6: {Loyal Henchman: 2, Agent: 1}}
        roles: {barber: {replaces: Loyal Henchman}}
        mixes:
          kept: {players: 5, mix: "Loyal Henchman, agent"}
          dropped: {players: 5, mix: "cleaner, agent"}
    """
    write(parent, name="parent.yaml")
    file = write("roles: {loyal: {name: Soldier}, cleaner: null}", "parent.yaml")
    assert [found.code for found in check_variant(file)] == ["mix-dropped"]
    variant = load_variant(file)
    assert (variant.table[6], variant.roles["barber"].replaces) == ({"loyal": 2, "agent": 1}, "loyal")
    assert list(variant.mixes) == ["kept"]


@pytest.mark.parametrize(
    ("one", "other", "conflicts"),
    [
        ("theft: {bag: no}", "theft: {bag: false}", 0),
        ("roles: {driver: {name: Cabbie}}", "roles: {driver: {name: {en: Cabbie}}}", 0),
        ("roles: {driver: {name: Cabbie}}", "roles: {driver: {plural: Cabbies}}", 0),
        ("table: {5: {Leal: 2}}", "table: {5: 2 loyal}", 0),
        ("roles: {driver: {name: A, text: B}}", "roles: {driver: null}", 1),
    ],
)
def test_only_real_differences_conflict_and_each_once(write, one, other, conflicts):
    write(one, name="one.yaml")
    write(other, name="other.yaml")
    found = check_variant(write("", "[one.yaml, other.yaml]"))
    assert [each.code for each in found].count("parents-disagree") == conflicts


def test_two_parents_remove_what_a_third_changes(write):
    write("roles: {cleaner: null}", name="one.yaml")
    write("roles: {cleaner: null}", name="two.yaml")
    write("roles: {cleaner: {text: Bang.}}", name="three.yaml")
    found = check_variant(write("", "[one.yaml, two.yaml, three.yaml]"))
    (conflict,) = (each for each in found if each.code == "parents-disagree")
    assert [place.file for place in conflict.related] == ["one.yaml", "three.yaml"]


def test_a_fragment_may_leave_a_name_open_but_not_misspell_one(folder):
    text = "mafiacfg: 1\nid: part\nfragment: true\nextends: core\nroles: {barber: {wins_if: %s in winners}}"
    for name, severity in (("me.rigth", "error"), ("stranger", "note")):
        Path("part.yaml").write_text(text % name, encoding="utf-8")
        found = [it.severity for it in check_variant("part.yaml") if it.code == "unknown-name"]
        assert found == [severity]
