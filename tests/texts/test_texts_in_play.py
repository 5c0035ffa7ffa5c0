"""`text_with`, and the words of the built-in variants."""

import pytest

from mafiacfg import load_variant
from mafiacfg.i18n.plurals import english_plural
from mafiacfg.i18n.texts_in_play import worded_for
from tests.support import GAMES, shipped

LANGUAGES = ("en", "fr", "de", "es")
BARBER = """
    roles:
      barber:
        text: You cut. You win alone. You talk.
        text_with:
          Chauffeur: You cut. You win with a Driver. You talk.
          agent: You cut. You win alone. You talk. Agents listen.
"""


def text_of(variant, role, mix, language="en"):
    return worded_for(variant, mix).roles[role].text[language]


@pytest.mark.parametrize(
    ("mix", "words"),
    [
        ({"loyal": 1}, "You cut. You win alone. You talk."),
        ({"driver": 1}, "You cut. You win with a Driver. You talk."),
        ({"driver": 1, "agent": 1}, "You cut. You win with a Driver. You talk. Agents listen."),
        (
            None,
            "You cut. You win alone. You talk.\n"
            "Driver in play: You win with a Driver.\nAgent in play: Agents listen.",
        ),
    ],
)
def test_a_text_follows_the_pieces_in_play(variant_with, mix, words):
    assert text_of(variant_with(BARBER), "barber", mix) == words


def test_a_piece_that_is_in_every_game_needs_no_label(variant_with):
    variant = variant_with("roles: {agent: {text_with: {thief: Hide.}}}")
    assert text_of(variant, "agent", None) == "Hide."


def test_an_unknown_piece_is_a_located_error(problems_of):
    (problem,) = problems_of("roles:\n  thief:\n    text_with:\n      drivr: Run.\n")
    assert (problem.code, problem.place.line, problem.fix) == ("unknown-name", 7, "Did you mean `driver`?")


def test_the_files_language_and_options_apply(variant_with):
    variant = variant_with("language: de\nroles: {thief: {text_with: {driver: 'Nimm {max_stash}.'}}}")
    assert worded_for(variant, {"driver": 1}).roles["thief"].text == {"de": "Nimm 5."}


def test_a_child_that_rewrites_a_text_is_not_overruled(variant_with):
    assert text_of(variant_with("roles: {thief: {text: Run.}}", "revolucion"), "thief", None) == "Run."
    own = variant_with("roles: {thief: {text: Run., text_with: {traitor: Wait.}}}", "revolucion")
    assert text_of(own, "thief", {"traitor": 1}) == "Wait."
    recoloured = variant_with("roles: {thief: {colour: '#000'}}", "revolucion")
    assert "a Traitor takes over" in text_of(recoloured, "thief", {"traitor": 1})


@pytest.mark.parametrize("parents", ["[revolucion, other.yaml]", "[other.yaml, revolucion]"])
@pytest.mark.parametrize("steps", ["{mistakes: null}", "null"])
def test_another_parent_may_rewrite_or_remove_the_entry(write, parents, steps):
    write(f"roles: {{thief: {{text: Run.}}}}\norder_of_play: {steps}", name="other.yaml")
    variant = load_variant(write("", parents))
    assert text_of(variant, "thief", {"traitor": 1}) == "Run."
    assert "mistakes" not in variant.order_of_play


def test_two_parents_each_add_their_words(variant_with):
    variant = worded_for(variant_with("", "[revolucion, bodyguard]"), {"traitor": 1, "bodyguard": 1})
    assert variant.endings["thieves_win"].text["en"] == (
        "The boss makes a mistake and has no Joker. The richest Thief still in play wins, with every Street "
        "Urchin. If a Traitor takes over, play goes on instead. "
        "If the Bodyguard steps in, play goes on instead."
    )


def test_the_words_for_a_removed_piece_go_with_it(variant_with):
    variant = variant_with("roles: {bodyguard: null}", "bodyguard")
    assert variant.texts_with == {}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("chart", "has_traitor"), [("chart_9b", True), ("chart_9d", False)])
def test_the_takeover_is_told_exactly_when_it_can_happen(language, chart, has_traitor):
    whole = shipped("revolucion")
    variant = worded_for(whole, whole.mixes[chart].mix)
    parts = (variant.roles["thief"], variant.order_of_play["mistakes"], variant.endings["thieves_win"])
    traitor = variant.name_of("traitor", 1, language)
    assert [traitor in part.text[language] for part in parts] == [has_traitor] * 3


@pytest.mark.parametrize(
    ("id", "section", "entry", "words"),
    [
        (
            "revolucion",
            "roles",
            "traitor",
            "show your token: you are the boss, and get the box and his stash",
        ),
        ("revolucion", "roles", "lawyer", "Anyone else: show your token at once"),
        ("revolucion", "roles", "cleaner", "shout “Bang!”"),
        ("revolucion", "roles", "revolutionary", "shout “Revolution!”"),
        ("revolucion", "items", "fake_diamond", "Keep it apart"),
        ("revolucion", "order_of_play", "investigation", "says “Turn out your pockets!”"),
        ("revolucion", "order_of_play", "investigation", "“How many diamonds reached you?”"),
        ("dealt_roles", "order_of_play", "deal", "Take the 13 spades"),
        ("dealt_roles", "order_of_play", "deal", "Nobody else may show a card or diamonds"),
    ],
)
def test_a_sheet_is_enough_to_play_by(id, section, entry, words):
    assert words in getattr(shipped(id), section)[entry].text["en"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_without_drivers_speaks_of_none(language):
    variant = shipped("dealt_roles")
    option = variant.options["driver_shares_solo_win"]
    said = " ".join(text[language] for text in (variant.roles["jack"].text, option.name, option.text))
    assert shipped("classic").name_of("driver", 1, language) not in said


@pytest.mark.parametrize(("mix", "is_said"), [({"driver": 1}, False), ({"driver": 2}, True), (None, True)])
def test_a_ruling_on_two_drivers_needs_two(mix, is_said):
    assert ("driver_chain" in worded_for(shipped("classic"), mix).rulings) == is_said


@pytest.mark.parametrize(
    ("body", "parent", "keys"),
    [
        ("events: {settled: [{if: missing <= 2, then: [cause: all_recovered]}]}", "classic", ["recovered"]),
        ("rules: {mercy: {when: settled, if: missing <= 2, do: [end: recovered]}}", "classic", ["recovered"]),
        ("rules: {mercy: {text: Near will do., when: settled, do: [end: recovered]}}", "classic", []),
        (
            "rules: {police: {when: settled, if: accusations > 1, do: [end: police_arrive]}}",
            "deadline",
            ["police_arrive", "thieves_win"],
        ),
        ("events: {foul: [reveal: offender]}", "classic", ["order_of_play"]),
        (
            "events: {all_recovered: [reveal: boss, end: recovered]}\nendings: {recovered: {text: Done.}}",
            "classic",
            [],
        ),
    ],
)
def test_a_changed_event_or_table_rule_is_noted(problems_of, body, parent, keys):
    fixes = [problem.fix for problem in problems_of(body, parent) if problem.code == "stale-text"]
    assert sorted(fix.split("`")[1].removeprefix("endings.").removesuffix(".text") for fix in fixes) == keys


@pytest.mark.parametrize(
    "pair",
    [
        *("Wheelman/Wheelmen", "Con Woman/Con Women", "Shaman/Shamans", "Man/Men", "Spy/Spies", "Boy/Boys"),
        *("Petty Thief/Petty Thieves", "Chief/Chiefs", "Wife/Wives", "Boss/Bosses", "Snitch/Snitches"),
        *("Man of Honour/Men of Honour", "Brother-in-law/Brothers-in-law", "Spy (blue)/Spies (blue)"),
        *(
            "Godchild/Godchildren",
            "Hero/Heroes",
            "Capo/Capos",
            "Matriarch/Matriarchs",
            "DJ/DJs",
            "Police/Police",
        ),
    ],
)
def test_english_plurals(pair):
    name, plural = pair.split("/")
    assert english_plural(name) == plural


def test_a_renamed_piece_gets_its_own_plural(variant_with):
    assert variant_with("roles: {driver: {name: Wheelman}}").name_of("driver", 2) == "Wheelmen"


def test_every_built_in_text_with_is_translated():
    texts = [text for id in GAMES for entry in shipped(id).texts_with.values() for text in entry.values()]
    assert {frozenset(text) for text in texts} == {frozenset(LANGUAGES)}
