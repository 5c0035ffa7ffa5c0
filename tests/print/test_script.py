import re
from itertools import pairwise

import pytest

from mafiacfg.analysis.diff.changes import list_changes
from mafiacfg.hosting.acts import Gesture, Need
from mafiacfg.hosting.procedures import need_of, procedures
from mafiacfg.hosting.script import Script
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.model.config import rules_hash
from tests.hosting.test_procedures import STRANGERS
from tests.i18n.games import LANGUAGES
from tests.i18n.test_cards_read_back import card
from tests.support import GAMES, shipped

EXPANSION = ["neighbour", "santera", "bookie", "poisoner"]
NO_PHONE = "neighbour, santera, bookie, agent"


@pytest.mark.parametrize("part", ["script", "sheet", "aid", "booklet"])
def test_tonights_words_stand_in_order_with_what_to_have_at_hand(house, printed, part):
    text = " ".join(printed(house(extends=EXPANSION), part, mix=NO_PHONE))
    said = [
        "Have at hand: a paper napkin for the bag; a pile of small slips of paper",
        "Before the box goes round · Santera The bag travels inside the box,",
        "When the box comes back · Bookie The Bookie secretly picks another player.",
        "Before each accusation but the first · Neighbour",
        "The Neighbour: open your eyes. You take the slips of your two nearest neighbours in play",
    ]
    assert sorted(places := [text.index(words) for words in said]) == places
    assert not re.search("phone|referee|Poisoner", text)


def test_a_phone_plays_all_the_secret_rules_of_its_game(house, printed):
    variant = house(extends=EXPANSION)
    script, sheet, cards = (
        " ".join(printed(variant, part, mix="neighbour, poisoner, agent"))
        for part in ("script", "sheet", "role-cards")
    )
    said = [
        "needs one phone as referee: Poisoner.",
        "each player taps what he took",
        "With no phone, take Poisoner out of the mix",
        "The Neighbour: open your eyes.",
    ]
    assert sorted(places := [script.index(words) for words in said]) == places
    assert sheet.index("set it up now") < sheet.index(said[1]) and "your eyes" not in sheet
    assert "At the table, unless a phone referees: Everybody answers truthfully" in cards


def test_a_new_roles_call_is_on_the_sheet_with_its_moment(printed):
    sheet = " ".join(printed(shipped("senator"), "sheet", mix="senator, agent, driver"))
    assert "accuses just by pointing" in sheet and "The Senator may object" in sheet


def test_a_sheet_defines_the_words_of_its_script(printed):
    sheet = " ".join(printed(shipped("senator"), "sheet", mix="senator, agent, driver"))
    assert sheet.count("A suspect is any player") == 1


def test_nobody_opens_his_eyes_straight_after_a_move():
    for passage in Script(variant := shipped(STRANGERS)).passages(procedures(variant)):
        assert all(it.pause for it, then in pairwise(passage.lines) if "sit still" in then.words)


def test_a_hidden_holder_is_asked_to_speak_up_in_his_turn(variant_with):
    rule = "{when: accusation, if: accused == me.left, do: [eliminate: me, cancel: accusation]}"
    variant = variant_with(f"roles: {{ace: {{replaces: loyal, rules: {{one: {rule}}}}}}}")
    first, second = Script(variant).passages(procedures(variant))
    assert first.lines[1].words.startswith("The Ace: if the accused is the player on your left, you must")
    assert second.procedure.piece == "cleaner"


@pytest.mark.parametrize(
    "group",
    [
        "both(all(thief), me.left + me.right)",
        "both(me.left + me.right, all(thief))",
        "all(thief) - (all(thief) - me.left - me.right)",
    ],
)
def test_a_count_among_neighbours_is_played_and_said_alike_however_it_is_written(variant_with, group):
    rule = f'{{when: box_returns, do: [{{tell: me, that: {{near: "count({group})"}}}}]}}'
    variant = variant_with(f"roles: {{ace: {{replaces: loyal, rules: {{one: {rule}}}}}}}")
    assert need_of(procedures(variant)) is Need.SCRIPT
    assert "how many of your two neighbours are Thieves" in card(variant, "ace", "en")


def test_a_game_without_secrets_has_only_its_calls(printed):
    (page,) = printed(shipped("classic"), "script")
    assert "The Cleaner may shoot" in page and "One, two, three." in page and "phone" not in page
    assert "One, two" not in " ".join(printed(shipped("classic"), "sheet"))


def test_a_card_says_what_its_role_needs_and_does(house, printed):
    cards = " ".join(printed(house(extends=["bodyguard", "journalist", "poisoner"]), "role-cards"))
    for name, need, steps in (
        ("Bodyguard", "needs a count to three", "Speak up before the boss has counted to three,"),
        ("Journalist", "needs the script", "When the script says so, everybody writes"),
        ("Poisoner", "needs one phone", "The phone asks and tells you in private."),
    ):
        assert re.search(rf"{name}[^.]*{need} [^:]*(: [^:]*)?At the table[a-z, ]*: {steps}", cards)


def test_show_lists_what_each_new_role_needs(cli):
    for id, need in (
        ("fall_guy", "Needs nothing extra."),
        ("bodyguard", "Needs a count to three."),
        ("bookie", "Needs the script."),
        ("robber", "Needs one phone."),
    ):
        said = " ".join(cli("show", id).output.split())
        assert re.findall(r"Needs [a-z ]+\.", said) == [need]


def test_a_designers_own_words_take_the_place_of_ours_and_change_no_hash(house, printed):
    own = {"en": "Eyes shut... {The @informant}, wake up!\nGood morning.", "es": "A dormir."}
    variant = house(extends="informant", roles={"informant": {"script": own}})
    assert rules_hash(variant) == rules_hash(shipped("informant"))
    (passage,) = [it for it in Script(variant).passages(procedures(variant)) if it.procedure.words]
    lines = [(line.words, line.pause) for line in passage.lines]
    assert lines == [("Eyes shut", 20), ("The Informant, wake up!", 0), ("Good morning.", 0)]
    (page,) = printed(variant, "script", languages=("es",))
    assert "A dormir." in page and "teléfono" not in page


def test_own_words_keep_the_moment_of_ours(house):
    variant = house(extends="accountant", roles={"accountant": {"script": "Pass the cup."}})
    (passage,) = [it for it in Script(variant).passages(procedures(variant)) if it.procedure.words]
    assert passage.when == "If the Accountant is accused by mistake"


def test_own_words_on_a_rule_or_on_a_role_without_rules(house):
    rule = {"when": "mistake", "script": "All stand up.", "do": [{"set": {"jokers": 2}}]}
    variant = house(rules={"salute": rule}, roles={"driver": {"script": "Start the engine."}})
    found = [it for it in procedures(variant) if it.words]
    said = [(it.when, it.lines[0].words) for it in Script(variant).passages(found)]
    assert said == [
        ("Before the box goes round", "Start the engine."),
        ("When the boss makes a mistake", "All stand up."),
    ]
    assert need_of(found) is Need.SCRIPT


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_script_is_whole_in_every_language(language):
    for variant in map(shipped, [*GAMES, STRANGERS]):
        script, found = Script(variant, language), procedures(variant)
        lines = [line.words for passage in script.passages(found) for line in passage.lines]
        said = " ".join([*lines, script.at_hand(found), *(script.on_card([it]) for it in found)])
        assert not any(it.when.endswith("gilt") for it in script.passages(found))
        assert not script.missing and not re.search(r"[{}|@<_]", said)


HARBOUR = """
roles:
  lookout:
    replaces: loyal
    team: urchins
    rules: {counts: {when: box_returns, do: [{tell: me, that: {thieves: count(all(thief))}}]}}
  tipster:
    replaces: driver
    memory: {pick: nobody}
    wins_if: me.pick.role == thief
    rules: {tips: {when: box_returns, do: [{choose: me.pick, from: suspects - me, secret: yes}]}}
  nun:
    replaces: loyal
    team: family
    rules:
      shelters:
        when: before_accusation
        may: shelter
        targets: suspects
        do: [{protect: target, until: accusation}]
"""


@pytest.mark.parametrize(
    ("part", "said"),
    [
        (
            "script",
            [
                "a deep bowl or a hat",
                "touches no neighbour",
                "his back to the table",
                "read once for each accusation, when the boss says that he is nearly ready",
                "Keep underlining it",
                "drop it in the bowl.",
                "Stay seated, stamp your feet and rock to and fro",
                "you read the slips in it, behind a hand, and put them back folded. [Count to 42.]",
                "sit still and open your eyes",
                "picks another player in play (not the boss)",
                "write your name and “Tipster” on the outside",
                "Each slip is opened when the game is over.",
                "To do so, speak up now.",
            ],
        ),
        (
            "sheet",
            [
                "The boxed game has no token for: Lookout, Tipster, Nun.",
                "nobody takes one",
                "The theft",
                "reads each step of the script aloud",
                "The investigation",
                "with every Street Urchin. On the winning team too: Lookout.",
                "see whether these win too, by their own rule: Tipster.",
            ],
        ),
        ("role-cards", ["You win whenever a Street Urchin would.", "so it proves your role"]),
    ],
)
def test_a_strangers_expansion_is_played_from_the_print_alone(variant_with, printed, part, said):
    text = " ".join(printed(variant_with(HARBOUR, "revolucion"), part, mix="lookout, tipster, nun, agent"))
    assert sorted(places := [text.index(words) for words in said]) == places
    assert "avenged" not in text and ".pdf" not in text


CLUB = """
roles:
  valet: {replaces: loyal, rules: {one: {when: box_returns, do: [{tell: me, that: {loot: me.left.loot}}]}}}
  bouncer:
    replaces: loyal
    rules: {one: {when: accusation, once: yes, may: block, do: [reveal: me, cancel: accusation]}}
  heckler:
    replaces: loyal
    rules: {one: {when: accusation, if: accused != me, may: boo, do: [cancel: accusation]}}
  snitch:
    replaces: loyal
    rules: {one: {when: reveal, if: accused.loot >= 4, do: [{end: agent_wins, winners: me}]}}
"""


@pytest.mark.parametrize(
    ("mix", "said", "unsaid"),
    [
        (
            "valet, bouncer, agent",
            [
                "your loot on a slip, as a number. The stash does not count.",
                "Wait! The accused shows nothing yet. The Bouncer may call “Block!”, once a game.",
                "If so, the accusation is cancelled. To do so, speak up now and show your token.",
                "even if you are the accused or already revealed",
                "accused again, unless he is revealed or out",
            ],
            "at first the Godfather|if several do|whom he picks|other steps|adds its worth|get up",
        ),
        (
            "heckler, snitch, valet, traitor",
            [
                "at first the Godfather",
                "he skips its other steps",
                "To do so, speak up now. One,",
                "turned out his pockets. Then you must speak up and show your token",
            ],
            "even if you are the accused|needs nothing extra|phone",
        ),
    ],
)
def test_the_print_says_what_bears_on_tonights_mix(variant_with, printed, mix, said, unsaid):
    variant = variant_with(CLUB, "revolucion")
    text = " ".join(page for part in ("script", "role-cards") for page in printed(variant, part, mix=mix))
    assert [words for words in said if words not in text] == [] and not re.search(unsaid, text)


def test_pockets_are_not_read_where_the_accused_may_keep_them_hidden(variant_with):
    variant = variant_with(CLUB, "revolucion")
    assert need_of(procedures(variant, ["snitch", "fake_diamond"])) is Need.PHONE
    # The Crooked Lawyer's rule leaves out whoever holds it.
    for pieces in (["snitch", "traitor"], ["lawyer", "fake_diamond"]):
        assert need_of(procedures(variant, pieces)) is Need.NOTHING


def test_a_step_before_the_theft_is_announced_before_it(printed):
    text = " ".join(printed(shipped("forger"), "sheet", mix="forger, loyal, agent"))
    assert text.index("no piece for: Glass diamond") < text.index("each step of") < text.index("The stash")


def test_a_count_is_given_for_each_player_where_their_number_is_open(printed):
    assert "[Count to 6 for each player.]" in " ".join(printed(shipped("accountant"), "script"))


THINGS = {"slip", "bowl", "cup", "coin", "envelope"}
# All else that follows an article in an act: the boxed game, the room, people, and what is no thing.
NO_THINGS = """bag box lid token table chair middle boss first player hand hands loot lap feet
    eyes thumb role script game choice pick rule slow accused pockets"""


def test_no_step_uses_a_thing_that_is_not_at_hand():
    acts = [words for key, words in Catalogue("en", "script").own.items() if key.startswith("act.")]
    nouns = re.findall(r"\b(?:an?|the|your|his) (?:closed )?([a-z]+)", " ".join(acts))
    assert {it for it in nouns if it.rstrip("s") not in THINGS} <= {*NO_THINGS.split()}
    played = set()
    for variant in map(shipped, [*GAMES, STRANGERS]):
        script = Script(variant)
        for passage in script.passages(procedures(variant)):
            said = " ".join(line.words for line in passage.lines)
            listed = script.at_hand([passage.procedure]).partition(". ")[0]
            assert all(it in listed for it in THINGS if re.search(rf"\b(a|the|your|closed) {it}", said))
            played |= {act.gesture for act in passage.procedure.acts}
    assert {*Gesture} - played <= {Gesture.SAY, Gesture.OWN_WORDS, Gesture.POSE, Gesture.DISGUISE}


def test_slips_go_on_a_heap_only_if_all_may_know_whose_they_are():
    for id, is_heaped in (("accountant", True), ("neighbour", False)):
        passages = Script(variant := shipped(id)).passages(procedures(variant))
        assert any("bowl" in line.words for it in passages for line in it.lines) is is_heaped


@pytest.mark.parametrize("before", [{}, {"script": "Sit down."}])
def test_diff_shows_a_change_of_own_words(house, before):
    def worded(words):
        rule = {"when": "mistake", "do": [{"set": {"jokers": 2}}], **words}
        return house(rules={"salute": rule}, roles={"driver": {"complexity": 1, **words}})

    changes = list_changes(worded(before), worded({"script": "Stand up."}))
    assert [(it.section, it.path, it.before, it.after) for it in changes] == [
        ("wording", (*entry, "script"), before.get("script"), "Stand up.")
        for entry in (("roles", "driver"), ("rules", "salute"))
    ]
