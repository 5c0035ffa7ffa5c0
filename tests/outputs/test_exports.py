import json
import os
from importlib import import_module
from pathlib import Path

import pytest

from mafiacfg import judge_record, register_openspiel
from mafiacfg.outputs.traces import traces_bytes
from tests.support import GAMES, engine_of, shipped


@pytest.mark.parametrize("id", ["revolucion", "dealt_roles", "bookie"])
def test_a_trace_gives_each_step_as_the_engine_plays_it_and_is_also_a_record(id):
    for trace in map(json.loads, traces_bytes(shipped(id), 8, seed=4).splitlines()):
        game, events = engine_of(id).start(trace["players"], trace.get("mix"), trace.get("options")), []
        for step in trace["steps"]:
            assert (step["turn"], step["legal_moves"]) == (game.turn, sorted(game.legal_moves()))
            events += step["views"][2]["new_events"]
            assert events == game.view(2).to_json()["events"]
            if step["move"]:
                game.apply(step["move"])
        assert game.outcome[:2] == (trace["ending"], tuple(trace["winners"]))
        assert judge_record(engine_of(id), trace).game.outcome == game.outcome


def test_traces_vary_the_setup_unless_it_is_given(cli):
    def setups(*options):
        cli("build", "ruby", "--only", "traces", "--games", 60, "-o", ".", *options)
        traces = map(json.loads, Path("traces.jsonl").read_text().splitlines())
        return {(t["players"], t["mix"]["joker"], t["mix"]["ruby"], "options" in t) for t in traces}

    assert [len(set(column)) for column in zip(*setups("-p", 7), strict=True)] == [1, 3, 2, 2]
    assert setups("--mix", "loyal, agent, 0 ruby, 2 jokers") == {(5, 2, 0, False)}


def test_the_seed_picks_the_traces():
    assert (
        traces_bytes(shipped("classic"), 3, 1)
        == traces_bytes(shipped("classic"), 3, 1)
        != traces_bytes(shipped("classic"), 3, 2)
    )


@pytest.fixture(scope="module")
def pyspiel():
    return import_module("pyspiel") if os.environ.get("CI") else pytest.importorskip("pyspiel")


@pytest.mark.parametrize("id", GAMES)
def test_openspiel_passes_its_own_test(pyspiel, id):
    variant = shipped(id)
    own = (
        [piece for piece in variant.counted_pieces if piece not in variant.table[6]][-2:]
        if variant.table
        else []
    )
    mix = "; ".join([*own, "loyal", "agent", "driver"][:3] + ["joker"] * (id != "revolucion")) if own else ""
    game = pyspiel.load_game(register_openspiel(engine_of(id)), {"players": 6, "mix": mix})
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)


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
