"""Roles such as a newcomer invents, whose read-back and stories once misled."""

import pytest

from mafiacfg import Engine, tell_story
from mafiacfg.engine.records.telling import prompt
from mafiacfg.i18n.readback import Reader
from tests.i18n.games import LANGUAGES, NAMES, is_finished
from tests.support import engine_of, played, shipped

MATCHMAKER = """
    memory: {lovers: [], rounds: 0}
    roles:
      matchmaker:
        replaces: driver
        wins_if: count(both(in_play, lovers)) == 2
        rules:
          match:
            when: box_returns
            do: [{choose: lovers, from: suspects - me, count: 2}, {tell: lovers, that: {lovers: lovers}}]
    rules:
      a_heartbreak: {when: eliminated, if: victim in lovers, do: [eliminate: "both(lovers, in_play)"]}
      clock: {when: accusation, do: [set: {rounds: rounds + 1}]}
"""
PRIEST = """
    memory: {assassin: nobody, mark: nobody}
    roles: {priest: {replaces: loyal}}
    rules:
      pick_assassin: {when: box_returns, do: [set: {assassin: first(richest(all(thief)))}]}
      assassination:
        when: game_ends
        if: assassin != nobody
        do:
          - {choose: mark, by: assassin, from: suspects}
          - {if: mark.role == priest, then: [end: thieves_win]}
"""
DUKE = """
    memory: {challenged: no}
    rules:
      claim:
        {for: suspects, when: accusation, if: accused == %s, may: claim, once: yes,
         do: [{choose: challenged, by: boss, move: challenge}]}
"""
THEFT = "stash 0, take loyal, take 4, take agent, take driver, take nothing"


def lines(variant, piece, language="en"):
    return [line.words for line in Reader(variant, language).role_lines(piece)]


def test_a_role_comes_with_the_table_rules_that_share_its_memory(variant_with):
    assert lines(variant_with(MATCHMAKER), "matchmaker") == [
        "The Matchmaker wins if exactly 2 of the players picked by the Matchmaker are still in play.",
        "When the box comes back:",
        "the Matchmaker picks 2 of the other suspects",
        "the players picked by the Matchmaker are made known to one another in private",
        "When a player is put out, if the player put out is among the players picked by the Matchmaker:",
        "the players picked by the Matchmaker who are still in play are out",
    ]


def test_a_role_comes_with_another_pieces_rule_only_if_the_memory_is_the_same(variant_with):
    assert "the mark “glass found” is set" in lines(shipped("forger"), "forger")
    role = "{memory: {seen: 0}, if_accused: [set: {me.seen: %d}]}"
    said = lines(variant_with(f"roles: {{cat: {role % 1}, dog: {role % 2}}}"), "cat")
    assert "Cat" in said[0] and "Dog" not in str(said)


def test_a_role_comes_with_the_points_that_name_it():
    said = lines(shipped("velvet_bag"), "spy")
    assert "Points for the Spies in play except the revealed players: 2." in said


def test_a_memory_is_named_where_it_is_filled(variant_with):
    assert lines(variant_with(PRIEST), "priest")[:5] == [
        "When the box comes back:",
        "the richest Thief in play (on a tie, the first in seat order) is noted as “assassin”",
        "When the game is about to end, if somebody is noted as “assassin”:",
        "the “assassin” player picks a player in play (not the boss) as the “mark” player",
        "if the “mark” player is a Priest:",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_they_read_back_in_every_language(variant_with, language):
    assert all(map(is_finished, lines(variant_with(MATCHMAKER), "matchmaker", language)))
    priest = lines(variant_with(PRIEST), "priest", language)
    assert all(map(is_finished, priest)) and "mark" in priest[3]


def test_rules_are_listed_in_the_order_in_which_they_act(variant_with):
    will = "{when: reveal, if: accused == me, do: [{give: 1, to: me.left}]}"
    said = lines(variant_with(f"roles: {{thief: {{rules: {{will: {will}}}}}}}"), "thief")
    assert "passes 1 diamond" in said[2] and said[4] == "the Thief is revealed"


@pytest.mark.parametrize(
    ("who", "language", "opening"),
    [
        ("me", "en", "Once a game for each player, as soon as a player in play (not the boss) is"),
        ("me", "es", "Una vez por partida y jugador, en cuanto acusan a un jugador en juego (salvo el jefe)"),
        ("me", "fr", "Une fois par partie et par joueur, dès que le chef accuse un joueur en jeu"),
        ("me", "de", "Einmal pro Spiel und Spieler, sobald ein Spieler im Spiel (außer dem Boss)"),
        ("me.left", "en", "Once a game for each player, as soon as the boss accuses, for each suspect, "
         "if the accused is the player on the left of this player, this player may"),
    ],
)  # fmt: skip
def test_a_rule_for_all_says_which_of_them_may_act(variant_with, who, language, opening):
    variant = variant_with(DUKE % who)
    assert Reader(variant, language).rule(*variant.rules_of([None])).startswith(opening)


@pytest.mark.parametrize(
    ("language", "question", "told"),
    [
        ("en", "What is your pick for “challenge”?", "Ana picks yes for “challenge”."),
        ("es", "¿Qué eliges para «challenge»?", "Ana elige sí para «challenge»."),
        ("fr", "Quel est votre choix pour « challenge » ?", "Ana choisit oui pour « challenge »."),
        ("de", "Was wählst du bei „challenge“?", "Ana wählt Ja bei „challenge“."),
    ],
)
def test_a_designers_move_keeps_its_word(variant_with, language, question, told):
    game = played(Engine(variant_with(DUKE % "me")), 6, "loyal, agent, driver", f"{THEFT}, accuse 2, claim")
    assert prompt(game, NAMES, language).text.replace("\xa0", " ") == question
    game.apply("challenge yes")
    assert told in " ".join(tell_story(game, NAMES, language, seat=3)).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", "You hide nothing in the bag."),
        ("es", "No escondes nada en la bolsa."),
        ("fr", "Vous ne cachez rien dans le sac."),
        ("de", "Du steckst nichts in den Beutel."),
    ],
)
def test_an_unused_bag(language, told):
    game = played(engine_of("classic"), 6, "loyal, agent, driver", "stash 0, take loyal")
    assert tell_story(game, NAMES, language, seat=1)[1:-1] == [told]


def test_the_referee_is_not_fooled_by_a_silenced_change_of_team(variant_with):
    variant = variant_with("""
        roles: {loyal: {rules: {turns: {when: box_returns, do: [set: {me.team: urchins}]}}}}
        rules: {gag: {when: box_returns, priority: 1, do: [silence: all(loyal)]}}
    """)
    game = played(Engine(variant), 6, "loyal, agent, driver", THEFT)
    assert tell_story(game, NAMES, seat=1)[-1].endswith("You join the team “The Street”.")
    assert tell_story(game, NAMES)[-1].endswith(
        "Bea (Loyal Henchman) is led to believe in joining the team “The Street”."
    )


def test_a_protection_is_told(variant_with):
    variant = variant_with("rules: {truce: {when: box_returns, do: [{protect: boss.left, until: mistake}]}}")
    game = played(Engine(variant), 6, "loyal, agent, driver", THEFT)
    assert tell_story(game, NAMES, seat=3)[-1].endswith(
        "Bea cannot be accused (this ends when the boss makes a mistake)."
    )


def test_an_empty_branch(variant_with):
    variant = variant_with("rules: {idle: {when: mistake, do: [{if: jokers == 0, then: []}]}}")
    assert Reader(variant).rule(*variant.rules_of([None])).endswith("no Joker, nothing happens.")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "A rule of the Driver brings this about, as a win for the Driver."),
        ("es", "Lo provoca una regla del personaje «Chófer», con victoria para el personaje «Chófer»."),
        (
            "fr",
            "Cette fin vient d’une règle du personnage « Chauffeur », "
            "et c’est une victoire pour le personnage « Chauffeur ».",
        ),
        ("de", "Dazu führt eine Regel der Figur „Chauffeur“, mit einem Sieg für die Figur „Chauffeur“."),
    ],
)
def test_an_ending_whose_winners_stand_in_a_step(variant_with, language, words):
    variant = variant_with("""
        endings: {getaway: {name: Getaway}}
        roles: {driver: {if_accused: [{end: getaway, winners: me}]}}
    """)
    assert Reader(variant, language).part(variant.endings["getaway"]).replace("\xa0", " ") == words
