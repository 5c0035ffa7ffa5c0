import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from mafiacfg.mixes.pool import pool_of
from mafiacfg.outputs.content.sections import rule_sections
from mafiacfg.outputs.content.texts import Voice
from tests.support import shipped


def test_the_reference_holds_every_text(printed):
    variant = shipped("revolucion")
    sheet = " ".join(printed(variant, "sheet"))
    sections = (variant.pieces, variant.endings, variant.order_of_play, variant.options, variant.mixes)
    for entry in (entry for section in sections for entry in section.values()):
        assert entry.name["en"] in sheet
        assert entry.text.get("en", "") in sheet
    for ruling in variant.rulings.values():
        assert ruling.text["en"] in sheet
        assert (f"{ruling.text['en']} †" in sheet) != ruling.official
    assert sheet.count("Misprint") == sheet.count("Our guess at the intended mix") == 2
    assert sheet.count("Custom mix") == 6
    assert "Loyal Henchman 1 1 2 3 4 4 4 5" in sheet
    assert "unofficial" in sheet


RULINGS = {
    "shave": {"between": ["barber", "driver"], "text": "Drivers go unshaven."},
    "hush": {"between": [], "text": "Nobody sings."},
}


@pytest.mark.parametrize("mix", [None, "barber, agent, driver"])
def test_a_ruling_stands_under_its_role_with_both_names(house, printed, mix):
    variant = house(roles={"barber": {"text": "Snip.", "replaces": "loyal"}}, rulings=RULINGS)
    sheet = " ".join(printed(variant, "sheet", mix=mix))
    assert "Snip. Barber + Driver Drivers go unshaven. †" in sheet
    assert re.search(r"More rulings under: (\w+, )*Barber", sheet)
    assert sheet.count("unshaven") == 1 and "Nobody sings." in sheet.rpartition("Rulings")[2]


def test_a_ruling_whose_roles_are_not_printed_keeps_their_names(house):
    variant = house(rulings={"lift": {"between": ["agent", "driver"], "text": "No lifts."}})
    sections = rule_sections(Voice(variant, "en"), shows=variant.additions.own.__contains__)
    assert [it["names"] for it in sections["rulings"]["entries"]] == [["Agent", "Driver"]]


def test_house_rules_options_and_scoring_are_printed(house, printed):
    variant = house(
        author="Ana",
        options={"max_stash": 3},
        table_rules={"clock": "Ten minutes at most."},
        scoring={"boss": {"text": "The boss scores one.", "who": "boss", "points": 1}},
    )
    for players in (None, 8):
        sheet = " ".join(printed(variant, "sheet", players=players))
        assert all(
            text in sheet for text in ("Largest stash: 3", "Ten minutes at most.", "The boss scores one.")
        )


@pytest.mark.parametrize("mix", ["chart_5a", "chart_8c", "chart_12d"])
def test_tonights_page_names_the_roles_in_play_and_no_other(printed, mix):
    variant = shipped("revolucion")
    (page,) = printed(variant, "sheet", mix=mix)
    for id in variant.counted_pieces:
        if id in variant.mixes[mix].mix:
            assert variant.pieces[id].text["en"][:40] in page
        else:
            assert variant.name_of(id) not in page


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_the_fullest_mix_fits_one_letter_page(printed, language):
    mix = "loyal, agent, driver, cleaner, diamond_lover, traitor, minion, lawyer, revolutionary"
    assert len(printed(shipped("revolucion"), "sheet", mix=mix, languages=(language,), paper="letter")) == 1


def test_too_much_for_one_page_flows_on_with_a_warning(house, kit, printed):
    variant = house(table_rules={"long": "Mind your manners. " * 900 + "The end."})
    assert "more than one page" in kit(variant, "sheet", players=5).warnings[0]
    sheet = " ".join(printed(variant, "sheet", players=5))
    assert sheet.count("manners") == 900
    assert "The end." in sheet


def test_a_step_is_left_out_when_its_condition_fails(house, printed):
    variant = house(order_of_play={"toast": {"text": "Raise a glass.", "if": "players > 8"}})
    assert "Raise a glass." not in printed(variant, "sheet", players=8)[0]
    assert "Raise a glass." in printed(variant, "sheet", players=9)[0]


@pytest.mark.parametrize("players", range(5, 13))
def test_the_odds_are_those_of_counting_every_deal(players):
    variant = shipped("dealt_roles")
    deals = list(combinations([role for card, role in variant.deck.items() if card != "A"], players - 1))
    for role in ("agent", "jack"):
        seen = Counter(deal.count(role) for deal in deals)
        assert [pool_of(variant, players, None).chance(role, n) for n in range(3)] == [
            Fraction(seen[n], len(deals)) for n in range(3)
        ]


def test_a_chance_is_not_rounded_to_a_certainty():
    voice = Voice(shipped("dealt_roles"), "en")
    chances = [Fraction(0), Fraction(1, 500), Fraction(1, 2), Fraction(999, 1000), Fraction(1)]
    assert [voice.percent(it, places=0) for it in chances] == ["0%", "0.2%", "50%", "99.9%", "100%"]


def test_a_dealt_variant_prints_its_steps_and_odds(printed):
    variant = shipped("dealt_roles")
    (page,) = printed(variant, "sheet", players=5)
    for expected in (
        "15 Diamonds",
        "14/33",
        "42.4%",
        "16/33",
        "1/11",
        "1/3",
        variant.order_of_play["deal"].text["en"],
    ):
        assert expected in page
    assert "35/66" not in page
    assert "35/66" in printed(variant, "sheet")[0]
