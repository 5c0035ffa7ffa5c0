"""Play, by its buttons."""

import json
import re
from random import Random

import pytest

from mafiacfg import Engine, load_variant
from mafiacfg.compiler import Workspace
from mafiacfg.i18n.catalogue import Catalogue, languages
from mafiacfg.service.stats import stats
from tests.studio.driving import Session
from tests.studio.playing import GAMES, Table

SNITCH = """roles:
  snitch: {name: <b>Snitch</b>, replaces: driver, wins_if: ending == agent_wins}
box: {snitch: 1}
"""
THEFT = ("stash 0", "pass", "take loyal", "take agent", "take 3", "take nothing")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_game_can_be_played_to_its_end_and_kept_as_an_example(game):
    for mode in ("bots", "all"):
        table = Table("", game, mode=mode, players=5 if 5 in load_variant(game).players else None)
        table.do("play.set_language", value=languages()[GAMES.index(game) % 4])
        table.play_out(Random(game))
    table.do("play.save_example")
    assert "examples:" in table.text
    assert [problem for problem in table.problems if problem["severity"] == "error"] == []


def test_a_newcomer_is_seated_where_he_can_take_the_role_that_he_made():
    table = Table(SNITCH)
    table.play("pass", "take snitch")
    assert "Your role <b>Snitch</b> You win if" in table.words
    assert "<b>Snitch</b>" not in table.html.replace("<b>&lt;", "")


def test_a_link_chooses_the_mix_once():
    session = Session(extends="revolucion", screen="play")
    session.show(mix="chart_5a")
    session.do("play.choose", key="mode", value="all")
    session.do("play.start")
    named = load_variant("revolucion").mixes["chart_5a"]
    assert session.state["play"]["game"]["mix"].items() >= named.mix.items()
    assert "How many diamonds do you stash?" in session.show(mix="chart_5a")
    assert "no setup for 40 players" in session.show(players="40")
    assert "no number" in session.show(players="many")


def test_an_illegal_mix_and_two_players_of_one_name_are_refused():
    session = Session(screen="play")
    session.do("play.set_count", piece="agent", value=2)
    assert "Not legal" in session.html
    assert "illegal" in session.call("play.start")["error"]
    session.do("play.choose", key="players", value=5)
    session.do("play.choose", key="mode", value="phone")
    session.do("play.set_name", at=3, value="Ana")
    session.do("play.set_name", at=1, value=" ana ")
    assert "Two players are called ana" in session.call("play.start")["error"]


def test_the_boss_questions_bots_and_sees_no_role_that_was_not_shown():
    table = Table(players=7, seat=0)
    table.play("stash 2")
    assert table.html.count("medallion unknown") == 2 * 6
    assert "<q>" not in table.html
    table.press("question", seats=[2])
    assert table.html.count("<q>") + table.words.count("keeps quiet") == 1
    table.press("question", seats=[1, 2, 3, 4, 5, 6])
    assert table.html.count("<q>") + table.words.count("keeps quiet") == 6
    assert table.press("question")["notice"] == "There is nothing to add."


def test_a_bot_waits_for_the_users_story_and_undo_brings_back_the_same_game():
    table = Table(players=7, seat=1)
    table.play("pass", "take 3")
    assert "is about to accuse" in table.words
    ((name, args),) = table.buttons("tell")
    table.do(name, **args, role="driver", diamonds=9, **{"in:agent": 1, "in:loyal": 2})
    assert "I am a Driver. When I got the box, it held 9 diamonds, 1 Agent and 2 Loyal" in table.words
    table.press("move")
    moves = table.moves
    table.press("undo")
    assert table.moves == moves[:-1]
    table.press("move")
    assert table.moves == moves


def test_a_double_click_makes_one_move():
    table = Table(mode="all", players=5)
    table.play("stash 0", "pass")
    at = table.buttons("move")[0][1]["at"]
    for _ in range(2):
        table.do("play.move", at=at, move="take 2")
    assert table.moves == ["stash 0", "pass", "take 2"]


@pytest.mark.parametrize("mode", ["all", "phone"])
def test_a_game_goes_on_under_new_rules_as_far_as_they_allow(mode):
    table = Table(mode=mode, players=5)
    table.play(*THEFT)
    table.do("shell.edit", path=["roles", "agent", "name"], value="Cop")
    assert "The rules have changed" not in table.words
    table.do("shell.edit", path=["theft", "max_take"], value=2)
    assert "only 4 of its 6 moves" in table.words
    table.press("go_on")
    table.play("take 2", "take nothing", "accuse 3")
    assert "Who won, and why" in table.words
    table.do("shell.edit", path=["table", "5"], value={"loyal": 1, "agent": 1, "driver": 1})
    assert "the game cannot go on" in table.words


def test_the_end_says_why_and_is_kept_as_an_example_and_as_a_result():
    table = Table(SNITCH, mode="all", players=5, mix={"snitch": 1, "agent": 1})
    table.play("stash 0", "pass", "take snitch", "take agent", "take 3", "take nothing")
    assert "not over" in table.call("play.save_example")["error"]
    table.play("accuse 2")
    assert "Celia , <b>Snitch</b> Wins because" in table.words
    table.do("play.save_example")
    assert "already" in table.call("play.save_example")["error"]
    workspace = Workspace.in_memory({"house.yaml": table.text})
    variant = load_variant("house.yaml", workspace=workspace)
    (example,) = variant.examples.values()
    assert example["winners"] == [1, 2] == list(Engine(variant).resume(example).outcome.winners)
    name, content = table.download("play.save_result")
    assert "moves" not in json.loads(content)
    players = stats([(content, name)], workspace=workspace).to_json()["players"]
    assert {player["name"] for player in players if player["wins"]} == {"Celia", "Benny"}


@pytest.mark.parametrize("language", languages()[1:])
def test_what_players_see_is_in_their_language(language):
    wording = Catalogue(language, "table")
    assert wording.own.keys() == wording.english.keys()
    table = Table(mode="all", players=5)
    table.do("play.set_language", value=language)
    table.play(*THEFT, "accuse 3")
    assert not {"the", "The", "You", "wins", "Godfather"} & set(table.words.split())


def test_play_speaks_the_browsers_language_until_another_is_chosen():
    session = Session(extends="bookie", screen="play")
    session.languages = ["it-IT", "de-AT", "en"]
    session.do("play.choose", key="mode", value="phone")
    words = re.sub(r'(?s)<svg.*?</svg>|<(?:[^>]*aria-label="([^"]*)")?[^>]*>', r" \1 ", session.html)
    assert "Spiel beginnen" in words and not {"the", "The", "one", "Player", "Bookie"} & set(words.split())
    assert "Empezar la partida" in session.show(lang="es")
    session.do("play.set_language", value="fr")
    assert "Commencer la partie" in session.html


def test_the_next_game_keeps_the_names_and_the_mix_and_moves_the_boss_on():
    names = ["Ana", "Bo", "Cy", "Di", "Ed"]
    table = Table(mode="phone", players=5, names=names, first=4, mix={"loyal": 1, "agent": 1, "joker": 1})
    for boss in ("Ana", "Bo"):
        table.play(*THEFT, "accuse 3")
        assert f"Next game (Godfather: {boss})" in table.words
        table.press("next_game", is_at_once=True)
        assert f"Pass the phone to {boss}" in table.words
    assert table.game["names"] == ["Bo", "Cy", "Di", "Ed", "Ana"] and table.game["mix"]["joker"] == 1


def test_a_double_click_on_one_of_a_pair_picks_him():
    table = Table("", "meddler", mode="all", players=5, mix={"meddler": 1, "agent": 1})
    table.play("stash 0", "pass", "take meddler", "take agent", "take 3", "take nothing")
    while not table.buttons("pick"):
        table.press("move")
    (name, args), *_ = table.buttons("pick")
    for _ in range(2):
        table.do(name, **args)
    assert table.game["picked"] == [args["seat"]]


def saved_and_then_changed(path, value):
    """A game that the Agent wins with a Snitch is an example; then the rules change."""
    table = Table(SNITCH, mode="all", players=5, mix={"snitch": 1, "agent": 1})
    table.play("stash 0", "pass", "take snitch", "take agent", "take 3", "take nothing", "accuse 2")
    table.do("play.save_example")
    table.do("shell.edit", path=path, value=value)
    (problem,) = [it for it in table.problems if it["severity"] == "error"]
    assert problem["href"].startswith("#play?at=examples.agent_wins")
    return table


def examples_of(table):
    assert [it for it in table.problems if it["severity"] == "error"] == []
    variant = load_variant("house.yaml", workspace=Workspace.in_memory({"house.yaml": table.text}))
    return [(it["moves"][-1], it["ending"], it["winners"]) for it in (variant.examples or {}).values()]


@pytest.mark.parametrize("buttons", [["accept_example"], ["go_on", "save_example"]])
def test_the_new_result_of_an_example_can_be_accepted(buttons):
    table = saved_and_then_changed(["roles", "snitch", "wins_if"], "ending == recovered")
    for button in buttons:
        table.press(button)
    assert examples_of(table) == [("accuse 2", "agent_wins", [2])]


def test_an_example_that_no_longer_ends_is_played_on_and_the_users_own_game_is_kept():
    table = saved_and_then_changed(["roles", "agent", "if_accused"], [{"reveal": "me"}])
    own = table.game
    assert not table.buttons("accept_example")
    table.press("watch_example")
    table.press("follow", moves=7)
    table.play("accuse 3")
    table.press("save_example")
    assert examples_of(table) == [("accuse 3", "recovered", [0])]
    table.press("set_seating", is_open=False)
    assert table.state["play"]["game"] == own and "watched" not in table.state["play"]


def test_an_example_can_be_removed():
    table = saved_and_then_changed(["theft", "max_take"], 2)
    table.press("remove_example")
    assert examples_of(table) == []


def test_a_game_that_nobody_wins_is_no_example():
    body = "roles: {martyr: {name: Martyr, replaces: loyal, if_accused: [{end: cleaner_wins}]}}"
    table = Table(body, mode="all", players=5, mix={"martyr": 1, "agent": 1})
    table.play("stash 0", "pass", "take martyr", "take agent", "take 3", "take nothing", "accuse 1")
    assert "Nobody wins" in table.words and not table.buttons("save_example")
    assert "hole in the rules" in table.call("play.save_example")["error"]


def test_starting_over_an_unfinished_game_can_be_undone():
    table = Table(mode="all", players=5)
    assert "notice" not in table.do("play.start")
    table.play(*THEFT)
    assert table.do("play.start")["undoable"]
    table.play(*THEFT, "accuse 3")
    assert "notice" not in table.do("play.start")


def test_every_role_that_is_made_is_in_the_mix_that_play_starts_with():
    roles = ""
    for number in range(5):
        roles += f"  role{number}: {{name: Role {number}, replaces: loyal, team: family}}\n"
        assert Table(f"roles:\n{roles}", mode="all").game["mix"][f"role{number}"] == 1


@pytest.mark.parametrize("mode", ["all", "phone"])
def test_a_gift_shows_in_the_pocket(mode):
    tip = "{give: 2, from: stash, to: boss.left, gift: yes, secret: yes}"
    table = Table(f"rules: {{tip: {{when: box_returns, do: [{tip}]}}}}", mode=mode, players=5)
    table.play("stash 3", *THEFT[1:-1])
    assert "a gift" not in table.words
    table.play(THEFT[-1])
    table.tap_on()
    if mode == "phone":
        assert "a gift, which is no loot" not in table.words
        table.press("peek", seat=1)
        table.press("move")
    assert table.words.count("+2 a gift, which is no loot") == 1


def test_a_host_sees_no_english_of_the_designer():
    example = "examples: {odd: {players: 5, moves: [stash 0, take loyal], ending: recovered}}"
    page = Session(example, screen="play")
    page.show(mode="phone", lang="es", players="99")
    assert 'id="example-odd"' not in page.html
    assert re.findall(r'id="trouble">([^<]*)', page.html) == [Catalogue("es", "table").say("bad_link")]
