import json
from pathlib import Path

import pytest

from mafiacfg import judge_record
from mafiacfg.outputs.traces import traces_bytes
from tests.support import engine_of, shipped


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
