"""What the engine plays reaches the print, whether or not its author has put it in words."""

import pytest

from mafiacfg.model.in_play import pieces_in_play
from tests.support import shipped

CAUGHT = [{"reveal": "me"}, {"end": "agent_wins"}]


def witch(gives, **more):
    rule = {
        "when": "box_returns",
        "may": "hex",
        "targets": "all(loyal)",
        "do": [{"set": {"target.role": gives}}],
    }
    return {"text": "Turn somebody.", "replaces": "loyal", "rules": {"hex": rule}, **more}


def test_a_rule_of_the_table_is_printed_or_else_noted(house, kit, printed):
    rule = {"when": "box_returns", "do": [{"set": {"jokers": "jokers + 1"}}]}
    variant = house(rules={"gift": {**rule, "text": "One more Joker."}, "secret": rule})
    assert "Table rules One more Joker." in printed(variant, "sheet", players=6)[0]
    made = kit(variant, "page")
    assert b"One more Joker." in made.files["table.html"]
    (note,) = made.notes
    assert "Nothing is printed for `rules.secret`." in note


@pytest.mark.parametrize("text", [{}, {"text": "You talk."}])
def test_a_role_has_the_texts_of_its_rules(house, kit, printed, text):
    rule = {"instead_of": "reveal", "if": "accused == me", "do": CAUGHT, "text": "You win if accused."}
    variant = house(roles={"snitch": {"rules": {"sings": rule}, **text}})
    assert " ".join([*text.values(), rule["text"]]) in " ".join(printed(variant, "role-cards"))
    assert kit(variant, "page").notes == ()


def test_what_has_no_text_is_read_back_and_named_in_one_note(house, kit, printed):
    variant = house(
        roles={"snitch": {"if_accused": [{"end": "squeal"}]}},
        items={"gem": {"worth": 2, "extra": 1}},
        endings={"squeal": {"winners": "accused", "teams": ["family"]}},
        scoring={"loot": {"who": "all(thief)", "points": 3}},
        legality={"crowd": {"if": "mix.snitch > 0", "require": "players > 6", "else": "custom"}},
    )
    sheet = " ".join(printed(variant, "sheet"))
    assert "If you are accused" in sheet
    assert "This piece is worth 2 diamonds." in sheet
    assert "Whoever has the most points wins." in sheet
    assert "Points for the Thieves in play: 3." in sheet
    assert "a mix is standard only if" in sheet
    made = kit(variant, "sheet")
    (note,) = made.notes
    keys = ("roles.snitch", "items.gem", "endings.squeal", "scoring.loot", "legality.crowd")
    assert [key for key in keys if f"`{key}`" not in note] == []
    assert made.warnings == ()


def test_a_card_too_small_for_the_rules_points_to_the_sheet(house, printed):
    rules = {f"r{n}": {"when": "accusation", "if": f"accusations == {n}", "do": CAUGHT} for n in range(20)}
    variant = house(roles={"snitch": {"rules": rules}})
    assert "Snitch needs a count to three The full rules are on the sheet." in " ".join(
        printed(variant, "role-cards")
    )
    assert " ".join(printed(variant, "sheet")).count("The arrest") - 1 == 20


@pytest.mark.parametrize(
    ("giver", "given"),
    [
        (witch("driver"), {"driver"}),
        (witch("zombie"), {"zombie", "cleaner"}),
        (witch("driver if target.role == cleaner else agent"), {"driver", "agent"}),
        (witch("me.seen_as", passes_for="driver"), {"driver"}),
        (witch("me.role"), set()),
    ],
)
def test_a_role_that_a_rule_gives_is_in_play_with_its_giver(house, giver, given):
    variant = house(roles={"witch": giver, "zombie": witch("cleaner")}, box={"zombie": 0})
    without = set(pieces_in_play(variant, {"loyal": 1}))
    assert without == set(pieces_in_play(shipped("classic"), {"loyal": 1}))
    assert set(pieces_in_play(variant, {"loyal": 1, "witch": 1})) - without == {"witch", *given}


def test_tonight_has_a_card_for_a_role_that_a_rule_gives(house, printed):
    variant = house(roles={"witch": witch("zombie"), "zombie": {"text": "You shamble."}})
    assert "You shamble." in " ".join(printed(variant, "role-cards", mix="witch, agent"))


def test_the_sheet_names_the_same_targets_as_the_card_when_none_is_in_play(printed):
    (page,) = printed(shipped("classic"), "sheet", mix="loyal, cleaner, driver")
    assert "Targets: Agent." in page and "Cleaner’s targets: Agent" in page
