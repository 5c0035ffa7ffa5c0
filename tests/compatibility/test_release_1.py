"""What users wrote for the first release, and what it made of that, hold today. The fixtures never change."""

import json
import lzma
from pathlib import Path

import pytest

from mafiacfg import Engine, judge_record, load_variant, read_config, to_config
from tests.compatibility.observing import commands, public_api, steps
from tests.compatibility.test_format_1 import holds_all_of

FIXTURES = Path(__file__).parent / "release_1"
SAVED = json.loads(lzma.decompress((FIXTURES / "saved.json.xz").read_bytes()))
VARIANTS = SAVED["variants"]
GAMES = [target for target, saved in VARIANTS.items() if saved["traces"]]
QUICK = 3  # games of each variant. The same hash means the same rules, so its config plays the rest.
OWN_TEXT = "Ours: "  # starts each text that a user's file overrides
SECTIONS_WITH_IDS = (
    "supplies", "roles", "items", "teams", "options", "legality", "advised_jokers", "memory", "events",
    "endings", "scoring", "mixes", "order_of_play", "table_rules", "rulings",
)  # fmt: skip


def loaded(target):
    return load_variant(FIXTURES / target if target.endswith(".yaml") else target)


def ids(config, examples):
    found = {(section, id) for section in SECTIONS_WITH_IDS for id in config[section]}
    return found | {("rules", rule["id"]) for rule in config["rules"]} | {("examples", id) for id in examples}


def own_texts(data, path=()):
    if isinstance(data, dict):
        return {found for key, part in data.items() for found in own_texts(part, (*path, key))}
    return {(path, data)} if isinstance(data, str) and data.startswith(OWN_TEXT) else set()


def assert_plays_as_saved(engine, trace):
    game = engine.start(trace["players"], trace["mix"])
    for done, (now, then) in enumerate(zip(steps(game, trace["moves"]), trace["steps"], strict=True)):
        if now != then and not holds_all_of(now, then):
            assert now == then, f"after {trace['moves'][:done]} with {trace['mix']}"
    assert holds_all_of(game.record(), trace["record"])
    outcome = judge_record(engine, trace["record"]).game.outcome
    assert outcome == game.outcome


def test_the_fixtures_are_there():
    files = {file.relative_to(FIXTURES).as_posix() for file in FIXTURES.glob("*/*.yaml")}
    assert len(files) == 19 and len(VARIANTS.keys() - files) == 16 and files < VARIANTS.keys()
    assert sum(len(own_texts(saved["config"])) for saved in VARIANTS.values()) > 15


@pytest.mark.parametrize("target", VARIANTS)
def test_a_variant_keeps_its_format_hash_ids_and_own_texts_and_plays_as_it_did(target):
    variant, saved = loaded(target), VARIANTS[target]
    now, then = to_config(variant), saved["config"]
    assert ids(then, saved["examples"]) - ids(now, variant.examples or ()) == set()
    assert own_texts(then) - own_texts(now) == set()
    for trace in saved["traces"][:QUICK]:
        assert_plays_as_saved(Engine(variant), trace)
    assert (now["format"], now["rules_hash"]) == (1, then["rules_hash"])


@pytest.mark.parametrize("target", GAMES)
def test_a_saved_config_opens_whole(target):
    config = VARIANTS[target]["config"]
    assert json.loads(json.dumps(to_config(read_config(config)))) == config


@pytest.mark.slow
@pytest.mark.parametrize("target", GAMES)
def test_a_saved_config_plays_every_saved_game_as_it_did(target):
    engine = Engine(VARIANTS[target]["config"])
    for trace in VARIANTS[target]["traces"]:
        assert_plays_as_saved(engine, trace)


def test_every_call_of_the_python_api_is_still_taken():
    today = public_api()
    assert SAVED["api"].keys() - today.keys() == set()
    for name, then in SAVED["api"].items():
        now = today[name]
        assert set(then.get("bases", ())) <= set(now.get("bases", ())), name
        if "names" in then:
            assert now["positional"][: len(then["positional"])] == then["positional"], name
            assert set(then["names"]) <= set(now["names"]), name
            assert set(now["required"]) <= set(then["required"]), name


def test_every_command_line_is_still_taken():
    today = commands()
    for command, flags in SAVED["commands"].items():
        assert flags.keys() - today[command].keys() == set(), command
        for flag, now in today[command].items():
            then = flags.get(flag, {**now, "required": False})
            assert now["required"] <= then["required"] and now["repeats"] >= then["repeats"], (command, flag)
            assert now["takes_value"] == then["takes_value"], (command, flag)
            assert not now["choices"] or set(then["choices"]) <= set(now["choices"]), (command, flag)
