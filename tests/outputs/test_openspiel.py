import json
import os
import pickle
import subprocess
import sys
from importlib import import_module
from random import Random

import pytest

from mafiacfg import Engine, register_openspiel
from mafiacfg.engine.playout import random_move
from tests.support import GAMES, engine_of, shipped

QUICK = ("revolucion", "dealt_roles", "informant", "senator")


@pytest.fixture(scope="module")
def pyspiel():
    return import_module("pyspiel") if os.environ.get("CI") else pytest.importorskip("pyspiel")


def with_own_pieces(pyspiel, id):
    """For 6 players, with pieces that the table's row lacks."""
    variant = shipped(id)
    own = [piece for piece in variant.counted_pieces if piece not in variant.table.get(6, [piece])][-2:]
    pieces = [*own, "loyal", "agent", "driver"][: variant.total_for(6)]
    mix = "; ".join(pieces + ["joker"] * (id != "revolucion")) if own else ""
    return pyspiel.load_game(register_openspiel(engine_of(id)), {"players": 6, "mix": mix})


@pytest.mark.parametrize(
    "id", [pytest.param(id, marks=() if id in QUICK else pytest.mark.slow) for id in GAMES]
)
def test_openspiel_passes_its_own_test(pyspiel, id):
    pyspiel.random_sim_test(with_own_pieces(pyspiel, id), num_sims=3, serialize=True, verbose=False)


@pytest.mark.slow
def test_every_kind_of_decision_is_numbered_and_observed_as_the_engine_has_it(pyspiel):
    """OpenSpiel's own games seldom last, since most actions empty the box."""
    from mafiacfg.outputs.openspiel.observers import PHASES

    random, kinds = Random(1), {"end"}
    for game in [with_own_pieces(pyspiel, id) for id in GAMES] * 6:
        state = game.new_initial_state()
        while not state.is_terminal():
            kinds.add(state.game.question.kind)
            assert len(state.legal_actions()) == len(state.game.legal_moves())
            assert state.observation_tensor(random.randrange(6))
            move = random_move(state.game, random)
            numbers = game.chance_numbers if state.is_chance_node() else game.numbers
            state.apply_action(numbers[move])
            assert state.game.moves[-1] == move
    assert kinds == {*PHASES, "token"}  # the draw of a secret mix came later


def test_chance_may_be_uneven_and_come_in_the_theft(pyspiel, variant_with):
    variant = variant_with("""
        memory: {luck: thief}
        rules:
          lot: {when: box_arrives, do: [{roll: luck, from: "[loyal, loyal, loyal, agent]"}]}
    """)
    game = pyspiel.load_game(register_openspiel(Engine(variant)))
    assert game.get_type().chance_mode == pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC
    state = game.new_initial_state()
    while not state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    odds = {state.action_to_string(action): chance for action, chance in state.chance_outcomes()}
    assert odds == {"roll loyal": 0.75, "roll agent": 0.25}
    one, other = (state.child(action) for action in state.legal_actions())
    assert one.observation_tensor(0) != other.observation_tensor(0)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_openspiel_keeps_secrets_and_pays_the_winners(pyspiel):
    game = pyspiel.load_game(f"{register_openspiel(engine_of('classic'))}(players=5)")

    def after(*moves):
        state = game.new_initial_state()
        for move in ("stash 0", "pass", *moves):
            state.apply_action(state.string_to_action(move))
        return state

    one, other = after("take loyal", "take 3"), after("take 3", "take loyal")
    for observe in ("information_state_string", "observation_string", "observation_tensor"):
        assert getattr(one, observe)(3) == getattr(other, observe)(3)
        assert getattr(one, observe)(1) != getattr(other, observe)(1)
    assert after("take loyal", "take 3", "take agent", "take nothing", "accuse 2").returns() == [
        1,
        1,
        0,
        0,
        0,
    ]


def played(pyspiel, id, *moves):
    state = pyspiel.load_game(register_openspiel(engine_of(id)), {"players": 5}).new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


def observer_of(pyspiel, state, **wanted):
    kind = pyspiel.IIGObservationType(**{"perfect_recall": False, **wanted})
    return import_module("open_spiel.python.observation").make_observation(state.get_game(), kind)


def test_the_tensor_has_the_phase_and_the_drawn_card_for_those_who_know_them(pyspiel):
    from mafiacfg.outputs.openspiel.observers import PHASES

    def seen(state, seat, part):
        observer = observer_of(pyspiel, state)
        observer.set_from(state, seat)
        return observer.dict[part].nonzero()[0].tolist()

    dealt = ("card 2", "card 3", "card 4", "card 5", "stash 0")
    jack, king = (played(pyspiel, "dealt_roles", *dealt, card) for card in ("card J", "card K"))
    assert seen(jack, 1, "drawn_card") == [[*shipped("dealt_roles").deck].index("J")]
    assert jack.observation_tensor(2) == king.observation_tensor(2)
    assert seen(played(pyspiel, "classic", "stash 0"), 1, "phase") == [PHASES.index("bag")]
    assert seen(played(pyspiel, "classic", "stash 0", "pass"), 1, "phase") == [PHASES.index("take")]


def test_a_secret_offer_does_not_show_in_anothers_tensor(pyspiel):
    game = pyspiel.load_game(register_openspiel(engine_of("classic")), {"mix": "cleaner; agent"})
    state = game.new_initial_state()
    for move in ("stash 0", "pass", "take cleaner", "take agent", "take 3", "take 2"):
        state.apply_action(state.string_to_action(move))
    offered = state.child(state.string_to_action("accuse 2"))
    assert offered.current_player() == 1 and offered.observation_tensor(3) == state.observation_tensor(3)


def test_a_private_observer_has_no_public_events_and_others_are_none(pyspiel):
    state = played(
        pyspiel, "classic", "stash 0", "pass", "take 2", "take 3", "take loyal", "take 1", "accuse 2"
    )
    view = json.loads(
        observer_of(pyspiel, state, public_info=False, perfect_recall=True).string_from(state, 1)
    )
    assert view["diamonds"] == 2 and "out" not in view
    assert [event["move"] for event in view["events"] if "move" in event] == ["pass", "take 2"]
    assert observer_of(pyspiel, state, private_info=pyspiel.PrivateInfoType.NONE) is None


@pytest.mark.slow
@pytest.mark.parametrize("id", ["classic", "dealt_roles"])
def test_openspiel_writes_a_playthrough(pyspiel, id):
    playthroughs = import_module("open_spiel.python.algorithms.generate_playthrough")
    text = playthroughs.playthrough(register_openspiel(engine_of(id)), None, seed=1)
    assert "ObservationTensor(1).phase" in text and "IsTerminal() = True" in text


def test_a_game_a_state_and_a_solver_open_in_a_process_that_registered_nothing(pyspiel):
    state = played(pyspiel, "classic", "stash 1", "pass", "take 4")
    solver = import_module("open_spiel.python.algorithms.outcome_sampling_mccfr").OutcomeSamplingSolver(
        state.get_game()
    )
    solver.iteration()
    program = """if True:
        import pickle, sys
        state, solver = pickle.load(sys.stdin.buffer)
        solver.iteration()
        print(state.get_game().num_players(), state.child(state.legal_actions()[0]))"""
    done = subprocess.run(
        [sys.executable, "-c", program], input=pickle.dumps((state, solver)), capture_output=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(b"5 stash 1, pass, take 4, take ")


@pytest.mark.parametrize(
    "id", [pytest.param(id, marks=() if id == "dealt_roles" else pytest.mark.slow) for id in GAMES]
)
def test_a_resampled_state_looks_the_same_to_its_player(pyspiel, id):
    spiel, random, histories = with_own_pieces(pyspiel, id), Random(1), 0
    state = spiel.new_initial_state()
    while not state.is_terminal() and len(state.history()) < 30:
        if (player := state.current_player()) >= 0:
            other = state.resample_from_infostate(player, random.random)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert (other.current_player(), other.legal_actions()) == (player, state.legal_actions())
            histories += other.history() != state.history()
        numbers = spiel.chance_numbers if state.is_chance_node() else spiel.numbers
        state.apply_action(numbers[random_move(state.game, random)])
    assert histories


@pytest.mark.slow
@pytest.mark.parametrize("id", ["classic", "detective"])
def test_ismcts_plays_a_game(pyspiel, id):
    import numpy as np
    from open_spiel.python.algorithms import ismcts, mcts

    spiel, random = with_own_pieces(pyspiel, id), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, random)
    bot, state = ismcts.ISMCTSBot(spiel, evaluator, 1.4, 5, random_state=random), spiel.new_initial_state()
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert sum(state.returns()) >= 1


@pytest.mark.parametrize("mix", ["2 loyal, traitor, lawyer", "loyal=2, lawyer=1, traitor=1", "chart_7a"])
def test_a_game_is_loaded_again_from_its_string(pyspiel, mix):
    game = pyspiel.load_game(register_openspiel(shipped("revolucion")), {"players": 7, "mix": mix})
    again = pyspiel.load_game(str(game))
    assert (again.start.state.setup, str(again)) == (game.start.state.setup, str(game))


def test_the_boss_can_let_the_clock_run_out(pyspiel, variant_with):
    body = "clock: {minutes: 5}\nrules: {late: {when: time_up, do: [cause: boss_falls]}}"
    name = register_openspiel(Engine(variant_with(body)), "timed")
    state = pyspiel.load_game(name, {"players": 5}).new_initial_state()
    for move in ("stash 0", "pass", "take loyal", "take agent", "take 3", "take 2", "time_up"):
        state.apply_action(state.string_to_action(move))
    assert state.returns() == [0, 0, 0, 1, 0] and any(state.observation_tensor(1))
