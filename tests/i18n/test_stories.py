import re

import pytest

from mafiacfg import Engine, tell_story
from mafiacfg.engine.records.reasons import why_won
from mafiacfg.engine.records.telling import prompt, say_claim
from tests.i18n.games import EVERY_PIECE, LANGUAGES, NAMES, VARIANTS, is_finished, steps_of_a_game
from tests.support import engine_of, played, shipped

GENDERED = r"\b(he|she|his|her|him|él|ella|elle|er|sie|ihm|ihr|seine\w*|ihre\w*)\b"
THEFT = "stash 2, take diamond_lover, take driver, take 3 fake_diamond, take 1, take 2"
LOVER = f"{THEFT}, accuse 3, accuse 4, accuse 1"


def lovers_game():
    return played(engine_of("revolucion"), 6, "diamond_lover, driver, fake_diamond", LOVER)


@pytest.mark.parametrize("id", VARIANTS)
def test_random_games_in_every_language(id):
    for seed, language in enumerate(LANGUAGES):
        said = []
        for game in steps_of_a_game(engine_of(id), seed):
            if asked := prompt(game, NAMES, language):
                assert tuple(asked.labels) == (*game.legal_moves(), *game.referee_moves())
                assert len(set(asked.labels.values())) == len(asked.labels)
                said += [asked.text, *asked.labels.values()]
        said += [line for seat in (None, 0, 1, 3) for line in tell_story(game, NAMES, language, seat)]
        said += why_won(game, language).values()
        assert [words for words in said if not is_finished(words) or re.search(GENDERED, words.lower())] == []


def test_the_referees_story():
    assert tell_story(lovers_game(), NAMES)[3::4] == [
        "Dov takes 3 diamonds and the Fake diamond. Dov is a Thief.",
        "Ana (Godfather) accuses Eva (Thief). Eva is revealed. The boss recovers 1 diamond. "
        "Eva (Thief) is out.",
    ]
    assert tell_story(lovers_game(), language="es")[0] == "El asiento 0 (Padrino) reserva 2 diamantes."


def test_a_seats_story():
    assert tell_story(lovers_game(), NAMES, seat=4) == [
        "The box holds 10 diamonds.",
        "You take 1 diamond. You are a Thief.",
        "Ana accuses Dov. Dov shows and gives up the Fake diamond.",
        "Ana accuses you. You are revealed. You now hold nothing. The boss recovers 1 diamond. You are out.",
        "Ana accuses Bea. Bea is revealed as a Diamond Lover.",
        "The game ends in “The elopement”, won by Bea (Diamond Lover), Ugo and Dov.",
    ]


def test_why_each_winner_won():
    assert why_won(lovers_game()) == {
        1: "Ended the game by the rule of the Diamond Lover.",
        2: "Wins because the player on the right of the Driver wins and the ending is not a lone win.",
        3: "Wins as the player whom the Diamond Lover picked.",
    }
    assert (
        why_won(lovers_game(), "de")[1]
        == "Beendet das Spiel durch die Regel der Figur „Verschwenderische Geliebte“."
    )


@pytest.mark.parametrize(
    ("id", "mix", "moves", "one", "other", "unaware"),
    [
        ("classic", "loyal, agent, driver", "stash 0, take 2, take {}, take {}, take 1, take loyal, accuse 1",
         ("agent", "driver"), ("driver", "agent"), (0, 1, 4, 5)),
        (EVERY_PIECE, "loyal, judge, driver",
         "stash 0, take judge, take 2, take loyal, take 1, take driver, poison {}, mix {}",
         ("2", "3 4"), ("4", "4 5"), (0, 2, 3, 4, 5)),
    ],
)  # fmt: skip
def test_games_that_differ_in_a_secret_read_alike_to_those_not_in_on_it(id, mix, moves, one, other, unaware):
    games = [played(engine_of(id), 6, mix, moves.format(*secret)) for secret in (one, other)]
    for game in games:
        game.decline_offers()
    for language in LANGUAGES:
        for seat in (None, *range(6)):
            first, second = (tell_story(game, NAMES, language, seat) for game in games)
            assert (first == second) == (seat in unaware)
        assert prompt(games[0], NAMES, language) == prompt(games[1], NAMES, language)


def test_a_prompt_names_its_rule_and_tells_numbers_from_seats():
    moves = "stash 0, take gambler, take 2, take agent, take 1, take driver"
    game = played(engine_of(EVERY_PIECE), 6, "gambler, agent, driver", moves)
    asked = prompt(game, NAMES)
    assert (asked.seat, asked.text, asked.labels["choose 3"]) == (1, "Which number do you pick?", "Pick 3")
    assert asked.rule.startswith("When the box comes back, you secretly pick a number from 0 to 5")
    for move in ("choose 3", "suspect agent", "roll 2 3"):
        game.apply(move)
    game.decline_offers()
    assert tell_story(game, NAMES, seat=1)[-3:] == [
        "You pick 3.",
        "You pick Agent for “suspect”.",
        "Chance picks Ugo and Dov. You learn in private how many of your two nearest "
        "neighbours in play are Thieves: 1; whether the player on your left has loot: yes.",
    ]


def test_an_option_is_a_reason_where_it_decides():
    moves = "stash 0, take agent, take driver, take 2, take loyal, take 1, accuse 1"
    game = played(engine_of("classic"), 6, "loyal, agent, driver", moves)
    assert why_won(game)[2].endswith("and the option “Driver shares a lone win” is on.")


def test_the_word_of_a_move_says_nothing_of_what_one_role_does_with_it():
    moves = "stash 0, take judge, take agent, take 3, take nothing, accuse 2, overrule"
    game = played(engine_of("judge"), 5, "judge, agent", moves)
    assert "overrules the accusation." in tell_story(game, NAMES)[-1]


def test_a_finished_game_has_no_prompt():
    assert prompt(lovers_game()) is None


def test_a_claim():
    learned = {"kind": "told", "facts": {"player": 2, "role": "thief"}}
    claim = {
        "seat": 3,
        "role": "agent",
        "diamonds": 9,
        "roughly": True,
        "pieces": ["loyal"] * 2,
        "learned": learned,
    }
    assert say_claim(shipped("detective"), claim, NAMES) == (
        "I am an Agent. When I got the box, it held about 9 diamonds and 2 Loyal Henchmen. "
        "I have learned which role Ugo seems to have: Thief."
    )
    assert say_claim(shipped("classic"), {"seat": 0, "diamonds": 1, "pieces": []}, language="de") == (
        "Als die Kiste zurückkam, enthielt sie einen Diamanten. In der Kiste lag kein Chip."
    )


def test_a_fact_told_to_everyone_is_no_secret(variant_with):
    rule = "{when: box_returns, do: [{tell: everyone, that: {host: boss}}]}"
    engine = Engine(variant_with(f"rules: {{greeting: {rule}}}"))
    game = played(engine, 5, "loyal, agent", "stash 0, take 1, take 1, take 1, take 1")
    assert tell_story(game, NAMES, seat=2)[-1].endswith("Everyone learns “host”: Ana.")
