"""What users stored with each release, and what it made of that, hold today. The fixtures never change."""

import doctest
import json
from contextlib import chdir
from pathlib import Path

import pytest

from mafiacfg import Engine, judge_record, load_variant, read_config, to_config
from tests.compatibility.observing import (
    RELEASES,
    RESULTS,
    commands,
    holds_all_of,
    public_api,
    saved_by,
    steps,
)
from tests.support import run_command

VARIANTS = {
    (release, target): saved
    for release in RELEASES
    for target, saved in saved_by(release)["variants"].items()
}
each_variant = pytest.mark.parametrize(("release", "target"), VARIANTS)
each_game = pytest.mark.parametrize(
    ("release", "target"), [key for key in VARIANTS if VARIANTS[key]["traces"]]
)
each_release = pytest.mark.parametrize("release", RELEASES)
# An item's rule now goes before its holder's, whatever their ids, so these have their rules in another order.
ITEMS_AFTER_THE_THIEF = {
    (release, f"names/item_{at}.yaml") for release, at in ((1, 2), (1, 3), (2, 1), (2, 4))
}
QUICK = 2  # games of each variant. The same hash means the same rules, so its config plays the rest.
OWN_TEXT = "Ours: "  # starts each text that a user's file overrides
SECTIONS_WITH_IDS = (
    "supplies", "roles", "items", "teams", "options", "legality", "advised_jokers", "memory", "events",
    "endings", "scoring", "mixes", "order_of_play", "table_rules", "rulings",
)  # fmt: skip


def loaded(release, target):
    return load_variant(RELEASES[release] / target if target.endswith(".yaml") else target)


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


@pytest.mark.parametrize(("release", "files", "built_in", "texts"), [(1, 19, 16, 15), (2, 33, 27, 5)])
def test_the_fixtures_are_there(release, files, built_in, texts):
    folder, variants = RELEASES[release], saved_by(release)["variants"]
    there = {file.relative_to(folder).as_posix() for file in folder.glob("*/*.yaml")} & variants.keys()
    assert (len(there), len(variants.keys() - there)) == (files, built_in)
    assert sum(len(own_texts(saved["config"])) for saved in variants.values()) > texts


@each_variant
def test_a_variant_keeps_its_format_hash_ids_and_own_texts_and_plays_as_it_did(release, target):
    variant, saved = loaded(release, target), VARIANTS[release, target]
    now, then = to_config(variant), saved["config"]
    assert ids(then, saved["examples"]) - ids(now, variant.examples or ()) == set()
    assert own_texts(then) - own_texts(now) == set()
    for trace in saved["traces"][:QUICK]:
        assert_plays_as_saved(Engine(variant), trace)
    if (release, target) in ITEMS_AFTER_THE_THIEF:
        assert now["format"] == then["format"]
        assert sorted(json.loads(json.dumps(now["rules"])), key=lambda rule: rule["id"]) == then["rules"]
    else:
        assert (now["format"], now["rules_hash"]) == (then["format"], then["rules_hash"])


@each_game
def test_a_saved_config_opens_whole(release, target):
    config = VARIANTS[release, target]["config"]
    assert json.loads(json.dumps(to_config(read_config(config)))) == config


@pytest.mark.slow
@each_game
def test_a_saved_config_plays_every_saved_game_as_it_did(release, target):
    engine = Engine(VARIANTS[release, target]["config"])
    for trace in VARIANTS[release, target]["traces"]:
        assert_plays_as_saved(engine, trace)


def test_saved_results_add_up_as_they_did():
    with chdir(RELEASES[2]):
        report = run_command("stats", *sorted(Path("results").iterdir()), "--format", "json")
    then = saved_by(2)["stats"]
    assert then["games"] == 6 and holds_all_of(json.loads(report.stdout), then)


@pytest.mark.slow
@pytest.mark.parametrize("page", saved_by(2)["programs"])
def test_the_programs_of_the_released_manual_run(page, folder):
    names = {}
    for step in saved_by(2)["programs"][page]:
        if "file" in step:
            Path(step["file"]).write_text(step["text"], encoding="utf-8")
        elif "command" in step:
            result = run_command(*step["command"])
            assert result.exit_code == step["status"], result.output
            if step["to"]:
                Path(step["to"]).write_bytes(result.stdout_bytes)
        else:
            for example in doctest.DocTestParser().get_examples(step["python"]):
                if example.exc_msg is None:
                    exec(example.source, names)


@each_release
def test_every_call_of_the_python_api_is_still_taken(release):
    today = public_api()
    assert saved_by(release)["api"].keys() - today.keys() == set()
    for name, then in saved_by(release)["api"].items():
        now = today[name]
        assert set(then.get("bases", ())) <= set(now.get("bases", ())), name
        if "names" in then and name not in RESULTS:
            assert now["positional"][: len(then["positional"])] == then["positional"], name
            assert set(then["names"]) <= set(now["names"]), name
            assert set(now["required"]) <= set(then["required"]), name


@each_release
def test_every_command_line_is_still_taken(release):
    today = commands()
    for command, flags in saved_by(release)["commands"].items():
        assert flags.keys() - today[command].keys() == set(), command
        for flag, now in today[command].items():
            then = flags.get(flag, {**now, "required": False})
            assert now["required"] <= then["required"] and now["repeats"] >= then["repeats"], (command, flag)
            assert now["takes_value"] == then["takes_value"], (command, flag)
            assert not now["choices"] or set(then["choices"]) <= set(now["choices"]), (command, flag)
