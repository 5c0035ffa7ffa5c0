"""Silenced rules and unseen changes, on pairs of games that differ in nothing else."""

from random import Random

import pytest

from mafiacfg import CHANCE, Engine, tell_story
from mafiacfg.engine.actions import every_chance_move
from mafiacfg.engine.records.telling import prompt
from tests.support import engine_of, played

THEFT = "stash 0, pass, take {}, take {}, take 3, take agent, take 1"


def experience(engine, mix, moves, seat, players=6):
    """Each distinct view, with what the seat is asked and told in words."""
    game, seen = engine.start(players, mix), []
    for move in moves.split(", "):
        game.apply(move)
        asked = (game.legal_moves(), game.question[1:4], prompt(game)) if game.turn == seat else None
        for moment in ((game.view(seat), tell_story(game, seat=seat)), asked):
            seen += [moment] if moment and moment not in seen else []
    return seen


@pytest.fixture
def both(variant_with):
    return lambda *ids: Engine(variant_with("box: {agent: 2}", f"[{', '.join(ids)}]"))


@pytest.mark.parametrize(
    ("actor", "one", "other", "sequel"),
    [
        ("poisoner", "poison 2", "poison 5", "accuse 3, pass"),
        ("meddler", "swap 2 5", "swap 4 5", "accuse 3, pass"),
        ("pickpocket", "lift 2", "lift 4", "accuse 3, pass"),
    ],
)
def test_a_cleaner_is_asked_the_same_whatever_was_done_to_him(actor, one, other, sequel):
    games = [f"{THEFT.format(actor, 'cleaner')}, {move}, {sequel}" for move in (one, other)]
    for seat in (0, 2, 3, 4, 5):
        first, second = (
            experience(engine_of(actor), f"{actor}, cleaner, agent", moves, seat) for moves in games
        )
        assert first == second
    assert (
        len({str(experience(engine_of(actor), f"{actor}, cleaner, agent", moves, 1)) for moves in games}) == 2
    )


def test_a_secret_vote_shows_only_its_result_and_only_to_the_voters(variant_with):
    rule = "{when: box_returns, do: [{vote: ok, by: suspects - all(agent), secret: yes}]}"
    engine, theft = (
        Engine(variant_with(f"memory: {{ok: no}}\nrules: {{odd: {rule}}}")),
        THEFT.format("loyal", "driver"),
    )

    def seen(seat, ballots):
        return experience(engine, None, ", ".join([theft, *(f"vote {b}" for b in ballots.split())]), seat)

    assert seen(1, "yes yes yes no") == seen(1, "yes no yes yes") != seen(1, "yes no no no")
    for outsider in (0, 4):
        assert seen(outsider, "yes yes yes yes") == seen(outsider, "no no no no")
        assert seen(outsider, "no no no no") == experience(engine_of("classic"), None, theft, outsider)


def told(game, seat):
    return [event["facts"] for event in game.view(seat).events if event["kind"] == "told"]


def outcomes(game):
    assert game.turn == CHANCE
    for move in game.legal_moves():
        (twin := game.copy()).apply(move)
        yield twin


def test_a_poisoned_detective_is_told_of_any_hidden_player_and_uses_his_look_up(both):
    theft = THEFT.format("poisoner", "detective").replace("pass, ", "")
    game = played(
        both("poisoner", "detective"), 6, "poisoner, detective, agent", f"{theft}, poison 2, investigate 4"
    )
    facts = [told(twin, 2)[0] for twin in outcomes(game)]
    assert sorted(fact["role"] for fact in facts) == ["agent", "poisoner", "thief", "thief"]
    assert {fact["player"] for fact in facts} == {4}
    twin = next(outcomes(game))
    twin.play("accuse 3")
    assert (twin.question.kind, twin.state.decoy, twin.state.roles[4]) == ("accuse", 0, "agent")


def test_a_poisoned_total_may_be_one_off(variant_with):
    rules = """
        rules: {hush: {when: box_returns, priority: 1, do: [silence: everyone]}}
        roles:
          loyal:
            rules: {counts: {when: box_returns, do: [{tell: me, that: {n: missing, any: missing > 0}}]}}
    """
    game = played(Engine(variant_with(rules)), 5, None, "stash 0, take loyal, take 3, take 1, take agent")
    facts = [told(twin, 1)[0] for twin in outcomes(game)]
    assert ({fact["n"] for fact in facts}, {fact["any"] for fact in facts}) == ({3, 4, 5}, {True, False})


def test_a_silence_ends_at_its_event_and_can_name_one_rule(variant_with):
    steps = "[{silence: all(agent), until: joker_paid}, {silence: boss.left, rule: thief.if_accused}]"
    engine = Engine(variant_with(f"rules: {{hush: {{when: box_returns, do: {steps}}}}}"))
    theft = "stash 0, take 2, take agent, take agent, take 1"
    assert played(engine, 5, "2 agent, 2 joker", f"{theft}, accuse 2, accuse 3").outcome.winners == (3,)
    state = played(engine, 5, "2 agent, 2 joker", f"{theft}, accuse 4, accuse 1").state
    assert (state.out, state.jokers) == (1 << 4, 1)


def test_a_player_finds_out_when_he_is_revealed():
    theft = THEFT.format("meddler", "loyal").replace("pass, ", "")
    game = played(engine_of("meddler"), 6, "meddler, loyal, agent, joker", f"{theft}, swap 2 3, accuse 3")
    assert (game.view(3).role, game.view(3).diamonds, game.view(3).team) == ("loyal", 0, "family")
    assert (game.view(2).role, game.view(2).diamonds, game.state.roles[2]) == ("loyal", 0, "thief")


def test_who_does_not_know_that_he_has_a_power_is_not_offered_it():
    theft = THEFT.format("meddler", "cleaner").replace("pass, ", "")
    game = played(engine_of("meddler"), 6, "meddler, cleaner, agent", f"{theft}, swap 2 5, accuse 4")
    assert game.turn == 2
    game.apply("shoot")
    assert (game.outcome.ending, game.state.revealed) == ("agent_wins", 1 << 4)


def test_a_drunk_believes_in_a_role_that_he_does_not_have(variant_with):
    drunk = "roles: {drunk: {replaces: loyal, team: family, if_taken: [set: {me.believes: detective}]}}"
    game = played(
        Engine(variant_with(drunk, "detective")),
        5,
        "drunk, agent",
        "stash 0, take drunk, take agent, take 3, take 1",
    )
    assert (game.view(1).role, game.turn) == ("detective", 1)
    game.apply("investigate 2")
    game.roll(Random(0))
    assert (len(told(game, 1)), game.state.revealed, game.state.roles[1]) == (1, 0, "drunk")


def test_an_unseen_change_of_role_is_not_shown(variant_with):
    rule = "{when: box_returns, do: [{set: {boss.left.role: agent}, unseen: yes}]}"
    game = played(
        Engine(variant_with(f"rules: {{odd: {rule}}}")),
        5,
        None,
        "stash 0, take loyal, take 3, take 1, take 1",
    )
    assert game.view(1).role == "loyal"
    game.apply("accuse 1")
    assert (game.outcome.winners, game.view(1).role) == ((1,), "agent")


def test_a_false_number_is_never_negative_and_a_false_list_may_lack_a_role(variant_with):
    rules = """
        rules: {hush: {when: box_returns, priority: 1, do: [silence: everyone]}}
        roles:
          loyal:
            rules: {counts: {when: box_returns, do: [{tell: me, that: {n: stash, all: roles(all(thief))}}]}}
    """
    game = played(Engine(variant_with(rules)), 5, None, "stash 0, take loyal, take 3, take 1, take agent")
    facts = [told(twin, 1)[0] for twin in outcomes(game)]
    assert ({fact["n"] for fact in facts}, {len(fact["all"]) for fact in facts}) == ({0, 1}, {1, 2})


def test_a_player_who_is_deceived_again_still_believes_in_his_first_items(variant_with):
    gift = "{give: shard, from: aside, to: boss.left, unseen: yes}"
    steps = f"[{gift}, {{set: {{boss.left.team: urchins}}, unseen: yes}}, set: {{boss.left.believes: agent}}]"
    variant = variant_with(
        f"items: {{shard: {{aside: 1}}}}\nrules: {{odd: {{when: box_returns, do: {steps}}}}}"
    )
    state = played(Engine(variant), 5, None, "stash 0, take loyal, take 3, take 1, take 1").state
    assert (state.items[1], state.beliefs[1]) == (("shard",), ("agent",))


def test_chance_can_mislead_in_one_way_for_each_player(both):
    moves = every_chance_move(both("poisoner", "detective").start(6, "poisoner, detective, agent"))
    assert moves == tuple(f"mislead {n}" for n in range(1, 7))
