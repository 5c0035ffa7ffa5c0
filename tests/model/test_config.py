import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from mafiacfg import InvalidFile, read_config, to_config
from mafiacfg.model.config import config_bytes, rules_hash
from mafiacfg.syntax.conformity import load_schema
from tests.support import GAMES, shipped


@pytest.mark.parametrize("id", GAMES)
def test_a_config_holds_the_whole_variant(id):
    assert read_config(json.loads(config_bytes(shipped(id)))) == shipped(id)


@pytest.mark.parametrize("id", ["revolucion", "dealt_revolution", "favor_points", "detective"])
def test_a_stock_validator_accepts_it(id):
    Draft202012Validator(load_schema("engine")).validate(json.loads(config_bytes(shipped(id))))


def test_the_bytes_do_not_depend_on_the_process(tmp_path):
    for seed in "12":
        command = [
            sys.executable,
            "-m",
            "mafiacfg",
            "build",
            "revolucion",
            "--only",
            "engine,traces",
            "--games",
            "8",
            "-o",
            seed,
        ]
        subprocess.run(command, cwd=tmp_path, env={**os.environ, "PYTHONHASHSEED": seed}, check=True)
    for name in ("engine.json", "traces.jsonl"):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()


def test_the_hash_follows_the_rules_and_not_the_wording(variant_with):
    classic = rules_hash(shipped("classic"))
    assert (
        rules_hash(variant_with("roles: {driver: {name: Cabbie, text: Drive.}}\ntable_rules: {a: Hush.}"))
        == classic
    )
    for change in (
        "options: {max_stash: 4}",
        "box: {loyal: 6}",
        "roles: {driver: {wins_if: me.left in winners}}",
    ):
        assert rules_hash(variant_with(change)) != classic


def nested(depth):
    tree = True
    for _ in range(depth):
        tree = ["not", tree]
    return tree


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["format"], 4, "Update mafiacfg"),
        (["roles", "driver", "wins_if"], "__import__('os')", "must be"),
        (["roles", "driver", "wins_if"], ["eval", "1"], "not an expression"),
        (["roles", "driver", "wins_if"], ["jokers"], "needs a yes or no"),
        (["roles", "driver", "wins_if"], nested(190), "nested too deeply"),
        (["roles", "driver", "wins_if"], nested(600), "nested more than"),
        (["events", "reveal"], [{"effect": "cause", "event": "accusation"}], "circle"),
        (["events", "reveal"], [{"effect": "end", "ending": "x", "winners": ["nobody"]}], "no ending"),
        (["events", "reveal"], [{"effect": "set", "slot": ["stash"], "value": 1}], "not an expression"),
        (["box", "diamond"], 10**9, "at most"),
        (["theft", "boss_role"], "king", "no role"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_broken_or_hostile_config_is_refused(folder, path, value, words):
    config = inner = json.loads(json.dumps(to_config(shipped("classic"))))
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    Path("engine.json").write_text(json.dumps(config))
    with pytest.raises(InvalidFile, match=words):
        read_config("engine.json")


@pytest.mark.parametrize(
    ("text", "words"),
    [("", "not JSON"), ("[]", "not an engine config"), ("[" * 10**5, "too deeply")],
    ids=len,
)
def test_what_is_no_config_says_so(folder, text, words):
    Path("engine.json").write_text(text)
    with pytest.raises(InvalidFile, match=words):
        read_config("engine.json")
