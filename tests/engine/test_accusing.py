"""Accusations that a rule makes, turns or takes back, players who come back, and the clock."""

from random import Random

import pytest

from mafiacfg import Bot, Engine, IllegalMove, check_variant, prove_variant, tell_story, to_config
from mafiacfg.analysis.prove.watch import WatchedEngine
from mafiacfg.bots.clock import runs_out
from mafiacfg.bots.luck import Luck
from mafiacfg.engine.actions import every_move
from mafiacfg.engine.playout import play_out
from mafiacfg.i18n.readback import Reader
from mafiacfg.language.players import seats
from tests.prove.plain import PlainSearch
from tests.support import engine_of, played, random_games

THEFT = "stash 0, take odd, take agent, take 3, take 2"  # seat 1 has the role
SMALL = "box: {diamond: 2}\noptions: {max_stash: 0}\ntheft: {bag: no}\n"
OFFER = "when: before_accusation, once: yes, may: act, targets: accusable - me"


def role(keys):
    return f"roles: {{odd: {{replaces: loyal, team: family, {keys}}}}}\n"


def rule(keys):
    return role(f"rules: {{acts: {{{keys}}}}}")


VIGILANTE = role(
    f"rules: {{acts: {{{OFFER}, do: [accuse: target, set: {{jokers: jokers + 1}}]}},"
    "pays: {instead_of: mistake, if: accuser == me, do: [reveal: accused, eliminate: me]}}"
)
MIRROR = role("if_accused: [redirect: me.left, cause: mistake]")
HUNTER = role("also_if_accused: [accuse: me.left.left]")
ALIBI = rule("when: accusation, once: yes, may: act, do: [{cancel: accusation, uncounted: yes}]")
LYNCHING = """
memory: {verdict: nobody}
rules:
  trial: {when: before_accusation, do: [{vote: verdict, by: in_play, from: accusable}, accuse: verdict]}
"""
CLOCK = "clock: {minutes: 2, seconds: players}\nrules: {late: {when: time_up, do: [cause: boss_falls]}}\n"
HURRY = """
clock: {seconds: 30, each_turn: yes}
events: {time_up: [{if: jokers > 0, then: [set: {jokers: 0}], else: [cause: boss_falls]}]}
"""


@pytest.fixture
def play(variant_with):
    def play(body, moves, mix="odd, agent", theft=THEFT, extends="classic"):
        return played(Engine(variant_with(body, extends)), 5, mix, f"{theft}, {moves}")

    return play


def test_a_player_accuses_with_all_that_follows_and_the_rule_goes_on(play):
    game = play(VIGILANTE, "act 3")
    assert (game.view(0).out, game.state.accusations, game.view(0).jokers, game.turn) == ((3,), 1, 1, 0)
    assert {"kind": "accused", "accuser": 1, "seat": 3} in game.view(4).events
    assert "Seat 1 (Odd) accuses seat 3 (Thief)." in tell_story(game)[-1]
    assert play(VIGILANTE, "act 2").outcome[:2] == ("agent_wins", (2,))
    assert play(VIGILANTE, "accuse 3, act 4").outcome[:2] == ("recovered", (0, 1))


def test_rules_can_tell_whose_mistake_it_is(play):
    theft = "stash 0, take odd, take loyal, take 3, take 2"
    assert play(VIGILANTE, "act 2", "odd, loyal", theft).view(0).out == (1,)
    assert play(VIGILANTE, "act 3, accuse 2", "odd, loyal", theft).view(0).out == (3,)


def test_the_game_ends_before_a_second_player_can_accuse(play):
    theft = "stash 0, take odd, take odd, take 3, take nothing"
    assert play(VIGILANTE + "box: {odd: 2}", "act 3", "2 odd", theft).outcome.ending == "recovered"


def test_an_accusation_inside_another_leaves_that_one_as_it_was(play):
    game = play(HUNTER, "accuse 1", "odd, agent, joker")
    assert (game.view(0).revealed, game.view(0).jokers) == ({3: "thief", 1: "odd"}, 0)


def test_the_table_can_take_every_turn_of_the_boss_who_breaks_ties(play):
    theft = "stash 0, take loyal, take agent, take 3, take 2"
    game = play(LYNCHING, ", ".join(["vote 3"] * 5), None, theft)
    assert (game.view(0).out, game.question.kind) == ((3,), "vote")
    for move in ("vote 1", "vote 1", "vote 4", "vote 4"):
        game.play(move)
    assert game.question.kind == "accuse"


def test_a_turned_accusation_counts_once_and_only_for_its_last_target(play):
    game = play(MIRROR, "accuse 1", theft="stash 0, take odd, take 3, take agent, take 2")
    assert (game.view(0).out, game.state.accusations, seats(game.state.ever_accused)) == ((2,), 1, (2,))
    assert game.view(0).revealed == {2: "thief"} and not game.is_over


def test_the_cleaner_may_shoot_the_new_accused_and_the_fake_diamond_still_works(play):
    theft = "stash 0, take odd, take 3, take cleaner, take 2"
    assert play(MIRROR, "accuse 1, pass, shoot", "odd, cleaner", theft).view(0).out == (2, 3)
    theft = "stash 0, take odd, take 3 fake_diamond, take 1, take 2"
    game = play(MIRROR, "accuse 1", "odd, fake_diamond", theft, "revolucion")
    assert (game.view(2).items, game.view(0).out) == ((), ())


def test_an_accusation_never_comes_back_to_a_player(play):
    both = role("if_accused: [redirect: first(all(odd) - me), cause: mistake]") + "box: {odd: 2}"
    game = play(both, "accuse 1", "2 odd, joker", "stash 0, take odd, take odd, take 3, take 2")
    assert game.view(0).revealed == {2: "odd"}


def test_an_uncounted_accusation_was_never_made(play):
    state = play(ALIBI, "accuse 3, accuse 2, act").state
    assert (state.accusations, state.cancelled_accusations, seats(state.ever_accused)) == (1, 0, (3,))


def test_a_player_who_comes_back_is_in_every_view_and_plays_on():
    engine = engine_of("doctor")
    moves = "stash 0, take doctor, take agent, take 3, take 2, accuse 3, heal 3"
    game, bot = played(engine, 5, "doctor, agent", moves), Bot(engine, seed=1)
    assert (game.view(3).role, game.view(0).out, game.legal_moves()) == (
        "urchin",
        (),
        ("accuse 2", "accuse 4"),
    )
    assert bot.claims(game.view(3), [])  # one who is out says nothing
    assert bot.move(game.view(0), game.legal_moves(), []) in game.legal_moves()
    for game in random_games(engine, 6, 30):
        assert {game.view(seat).out for seat in range(6)} == {seats(game.state.out)}


def test_the_clock_runs_out_by_a_move_of_the_referee(play):
    game = play(CLOCK + role("wealth: 0"), "accuse 3")
    assert game.clock == 125 and "time_up" in set(game.referee_moves()) - set(game.legal_moves())
    assert "time_up" in every_move(game.engine.start(5))
    game.play("time_up")
    assert game.outcome.ending == "thieves_win" and game.record()["moves"][-1] == "time_up"
    assert {"kind": "move", "seat": None, "move": "time_up"} in game.view(2).events
    assert any(line.startswith("The time is up.") for line in tell_story(game))
    config = to_config(game.engine.variant)
    assert config["format"] == 3 and Engine(config).resume(game.record()).outcome == game.outcome


def test_it_runs_out_once_unless_it_starts_afresh(play):
    once = play(HURRY.replace(", each_turn: yes", "") + role("wealth: 0"), "time_up", "odd, agent, joker")
    assert once.clock == 0
    with pytest.raises(IllegalMove):
        once.play("time_up")
    assert play(HURRY + role("wealth: 0"), "time_up, time_up", "odd, agent, joker").is_over


def test_the_time_is_read_back_in_every_language(variant_with):
    variant = variant_with(
        "settings: {time: {default: 7}}\n" + CLOCK.replace("2, seconds: players", "options.time")
    )
    assert Reader(variant).clock() == "From the moment that the box is back, the boss has 7 minutes."
    assert all("7 minut" in Reader(variant, code).clock().lower() for code in ("es", "fr", "de"))


def test_slow_tables_of_bots_run_out_of_time_and_quick_ones_do_not(play):
    game = play(CLOCK.replace("2, seconds: players", "4") + role("wealth: 0"), "accuse 3")
    assert {runs_out(game, Luck(str(number))) for number in range(20)} == {True, False}


def test_prove_finds_a_hole_that_only_the_clock_opens(write):
    proof = prove_variant(
        write(SMALL + CLOCK.replace("cause: boss_falls", "eliminate: boss")), 5, "loyal, agent"
    )
    (hole,) = proof.holes
    assert proof.complete and (hole.diagnostic.code, hole.diagnostic.game["moves"][-1]) == (
        "game-stuck",
        "time_up",
    )


def test_a_tied_vote_that_accuses_nobody_is_no_hole(write):
    proof = prove_variant(write(SMALL + LYNCHING), 5, "loyal, agent")
    assert proof.complete and not proof.holes


@pytest.mark.parametrize(("clock", "codes"), [("", ["game-can-repeat"]), (CLOCK, [])])
def test_a_game_against_the_clock_cannot_repeat_for_ever(write, clock, codes):
    proof = prove_variant(write(SMALL + clock + ALIBI.replace("once: yes, ", "")), 5, "odd, agent")
    assert proof.complete and [hole.diagnostic.code for hole in proof.holes] == codes


@pytest.mark.slow
@pytest.mark.parametrize("body", [VIGILANTE, MIRROR, HUNTER, ALIBI, CLOCK + ALIBI, HURRY + MIRROR])
def test_the_search_sees_what_the_plain_search_sees(body, variant_with):
    engine = WatchedEngine(
        variant_with(SMALL + body.replace("family,", "family, wins_if: me in ever_accused,"))
    )
    search = PlainSearch(engine, engine.start(5, "odd, agent, joker").state.setup).assert_agrees()
    assert search.positions and play_out(engine.start(5), Random(0)).is_over


@pytest.mark.parametrize(
    ("body", "code", "fix"),
    [
        (role("if_taken: [accuse: me.right]"), "bad-event", "box_returns"),
        (rule(f"{OFFER}, do: [redirect: target]"), "bad-event", "when: accusation"),
        (rule(f"{OFFER}, do: [accuse: suspects]"), "wrong-type", "first(suspects)"),
        (rule("when: mistake, do: [{cancel: mistake, uncounted: yes}]"), "wrong-type", "Take this out"),
        (rule("when: time_up, do: [reveal: me]"), "unknown-name", "clock: {minutes: 10}"),
        ("clock: {minutes: 5}", "no-effect", "when: time_up"),
        (CLOCK.replace("2, seconds: players", "-1"), "bad-value", "minutes: 10"),
        (CLOCK.replace("players", "jokers"), "name-out-of-place", "during play"),
        (CLOCK + rule("when: accusation, may: time_up, do: [reveal: me]"), "name-taken", "another name"),
    ],
)
def test_a_wrong_use_has_a_place_and_a_fix(write, body, code, fix):
    (found,) = check_variant(write(body))
    assert found.code == code and fix in found.fix and found.to_json()["line"] >= 4


def test_a_file_with_no_clock_keeps_its_own_event_of_that_name(variant_with):
    variant = variant_with("events: {time_up: [end: thieves_win], boss_falls: [cause: time_up]}")
    game = played(Engine(variant), 5, None, "stash 0, take loyal, take agent, take 3, take 2")
    assert to_config(variant)["format"] == 1 and "time_up" not in game.referee_moves()


def test_a_rule_that_accuses_another_is_not_read_back_as_no_mistake(variant_with):
    variant = variant_with(role("if_accused: [reveal: me, accuse: me.left]"))
    assert "mistake" not in str([*Reader(variant).role_lines("odd")])
