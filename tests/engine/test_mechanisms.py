"""What designers ask for next needs no new Python, and rules answer in the order that the manual gives."""

import pytest

from mafiacfg import EndlessRules, Engine, IllegalMove, judge_record
from mafiacfg.engine.records.reasons import rules_fired
from tests.support import engine_of, played

THEFT = "stash 0, take extra, take agent, take 3, take 2"


@pytest.fixture
def play(variant_with):
    """Plays five with the role `extra` in seat 1, an Agent in seat 2, and two Thieves."""

    def play(role, moves, rest="", theft=THEFT):
        engine = Engine(variant_with(f"roles:\n  extra: {{replaces: loyal, {role}}}\n{rest}"))
        return played(engine, 5, "extra, agent", ", ".join(filter(None, [theft, moves])))

    return play


def told(game, seat):
    return [event["facts"] for event in game.view(seat).events if event["kind"] == "told"]


def test_a_reaction_to_an_elimination_gains_a_joker(play):
    role = "rules: {a: {when: eliminated, if: victim.role == thief, do: [set: {jokers: jokers + 1}]}}"
    game = play(role, "accuse 3, accuse 1, accuse 4")
    assert game.outcome.ending == "recovered"


def test_players_see_each_other_after_the_theft(play):
    game = play(
        "", "", "rules: {gang: {when: box_returns, do: [{tell: all(thief), that: {gang: all(thief)}}]}}"
    )
    assert [told(game, seat) for seat in (0, 3, 4)] == [[], [{"gang": (3, 4)}], [{"gang": (3, 4)}]]


@pytest.mark.parametrize(("guess", "ending"), [(2, "recovered"), (4, "thieves_win")])
def test_an_eliminated_player_has_a_last_guess_before_the_ending_stands(play, guess, ending):
    rest = """  godfather:
    wins_when_out: ending == recovered
    rules:
      last_guess:
        when: game_ends
        if: ending == thieves_win
        even_when_out: yes
        may: guess
        targets: suspects
        do: [{if: target.role == agent, then: [end: recovered]}]
"""
    outcome = play("", f"accuse 1, guess {guess}", rest).outcome
    assert (outcome.ending, 0 in outcome.winners) == (ending, ending == "recovered")


def test_a_minimum_stash(play):
    with pytest.raises(IllegalMove, match="stash 2–5"):
        play("", "", "theft: {min_stash: 2}")


def test_a_role_with_its_own_take_rule(play):
    with pytest.raises(IllegalMove, match="take extra"):
        play("take_if: me.seat > 1", "")
    game = play("diamonds_with_token: 2", "", theft="stash 0, bag agent")
    assert {"take extra", "take extra 2"} <= set(game.legal_moves())
    assert "take extra 3" not in game.legal_moves()


def test_a_role_with_its_own_wealth(play):
    rest = "endings: {thieves_win: {winners: richest(suspects)}}"
    assert play("wealth: 4", "accuse 1", rest).outcome.winners == (1,)


def test_a_role_that_passes_for_another(play):
    assert play("passes_for: loyal", "accuse 1").view(0).revealed == {1: "loyal"}


def test_a_godfather_who_needs_only_most_diamonds(play):
    rest = "rules: {most: {when: settled, if: missing * 2 < stolen, do: [cause: all_recovered]}}"
    assert play("", "accuse 3", rest).outcome.ending == "recovered"
    assert not play("", "accuse 4", rest).is_over


def test_a_role_can_change(play):
    game = play("if_accused: [set: {me.role: agent}]", "accuse 1, accuse 1")
    assert game.outcome[:2] == ("agent_wins", (1,))


def test_when_rules_come_before_instead_rules_then_priority_then_id(play):
    rest = """rules:
  a_instead: {instead_of: mistake, do: [reveal: accused]}
  b_instead: {instead_of: mistake, priority: 1, do: [reveal: accused]}
  z_when: {when: mistake, priority: -5, do: []}
  y_when: {when: mistake, priority: -5, do: []}
"""
    assert rules_fired(play("", "accuse 1", rest)) == ("y_when", "z_when", "b_instead")


def test_wins_if_takes_the_least_fixed_point_and_a_negation_is_settled_after_it(variant_with):
    engine = Engine(variant_with("""
        roles:
          lefty: {replaces: loyal, wins_if: me.left in winners}
          rival: {replaces: agent, wins_if: me.right not in winners}
    """))  # fmt: skip
    theft = "stash 0, take lefty, take driver, take rival, take 2, take 1, accuse 4, accuse 5"
    assert played(engine, 6, "lefty, driver, rival", theft).outcome.winners == (0, 3)
    theft = "stash 0, take driver, take rival, take 2, take 1, take lefty, accuse 3, accuse 4"
    assert played(engine, 6, "lefty, driver, rival", theft).outcome.winners == (0, 1, 5)


def test_events_that_multiply_are_stopped(play):
    events = "".join(f"  e{n}: [cause: e{n + 1}, cause: e{n + 1}]\n" for n in range(40))
    with pytest.raises(EndlessRules, match="steps"):
        play("if_accused: [cause: e0]", "accuse 1", f"events:\n{events}  e40: []")


def test_a_game_that_goes_on_for_ever_is_stopped(play):
    game = play("if_accused: []", "")
    record = {**game.record(), "moves": [*game.record()["moves"], *["accuse 1"] * 2000]}
    assert "has not ended after 1,000 moves" in judge_record(game.engine, record).error


@pytest.mark.parametrize(("move", "times"), [("pass", 1), ("wave", 2)])
def test_the_game_is_settled_again_only_after_an_action(play, move, times):
    role = "rules: {a: {when: before_accusation, may: wave, do: []}, b: {when: settled, do: []}}"
    game = play(role, "")
    game.apply(move)
    assert [entry[2] for entry in game.state.log if entry[1] == "rule"].count("extra.b") == times


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("take extra", "no Extra is left"),
        ("take driver", "The mix has no Driver"),
        ("take 16", "with 15 diamonds in it"),
    ],
)
def test_a_take_is_refused_with_its_reason(play, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play("", "", theft=f"stash 0, take extra, {move}")


def test_a_record_has_a_changed_list_of_options_as_a_list():
    options = {"cleaner_targets": ["agent", "thief"], "max_stash": 2}
    assert engine_of("classic").start(5, None, options).record()["options"] == options
