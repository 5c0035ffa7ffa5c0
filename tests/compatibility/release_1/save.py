"""Made `names/` and `saved.json.xz`. It ran once, with the first release as the importable `mafiacfg`.

To save the same for a later release, copy this folder. Never run it over these files.
"""

import json
import lzma
from pathlib import Path
from random import Random

import yaml

import mafiacfg
from mafiacfg import Engine, Filters, MixSearch, check_variant, load_variant, to_config
from tests.compatibility.observing import commands, public_api, steps

HERE = Path(__file__).parent
GAMES = 16
# Words that a later release may want for itself.
NAMES = """round it box bag taker where total diamonds silenced vote votes roll give swap look left_in_play
right_in_play in_box in_bag bag_role takes box_arrives box_leaves day heads roles_of draw silence""".split()  # noqa: SIM905


def told(fact, when="before_accusation", **more):
    return {"when": when, "do": [{"tell": "boss", "that": {"fact": fact}}], **more}


def table_memory(name):
    counts = {"when": "mistake", "do": [{"set": {name: f"{name} + 1"}}]}
    return {"memory": {name: 3}, "rules": {f"counts_{name}": counts, f"tells_{name}": told(name)}}


def role_memory(name):
    counts = {"when": "mistake", "do": [{"set": {f"me.{name}": f"me.{name} + 1"}}]}
    rules = {f"counts_{name}": counts, f"tells_{name}": told(f"me.{name} + me.right.{name}")}
    return {"roles": {"agent": {"memory": {name: 3}, "rules": rules}}}


def role(name):
    entry = {"replaces": "loyal", "wins_if": f"me.role == {name} and count(all({name})) == 1"}
    return {"roles": {name: entry}, "rules": {f"tells_{name}": told(f"all({name})")}}


def item(name):
    rule = {"instead_of": "reveal", "if": f"holds(accused, {name})", "do": [{"discard": name}]}
    return {"items": {name: {"replaces": "agent", "rules": {"shown": rule}}}}


def team(name):
    joins = {"when": "mistake", "if": f"missing == {NAMES.index(name) % 14 + 1}"}
    joins["do"] = [{"set": {"accused.team": name}}]
    rules = {f"joins_{name}": joins, f"tells_{name}": told(f"all({name})")}
    return {"teams": {name: {"name": f"Team {name}"}}, "rules": rules}


def ending(name):
    ends = {"when": "mistake", "if": f"missing == {NAMES.index(name) % 14 + 1}", "do": [{"end": name}]}
    winner = {"replaces": "loyal", "wins_if": f"ending == {name}"}
    return {
        "endings": {name: {"winners": "accused"}},
        "rules": {f"ends_{name}": ends},
        "roles": {f"fan_{name}": winner},
    }


def option(name):
    setting = {"type": "number", "default": NAMES.index(name)}
    return {"settings": {name: setting}, "rules": {f"tells_{name}": told(f"options.{name}")}}


def event(name):
    causes = {"when": "mistake", "do": [{"cause": name}]}
    return {
        "events": {name: [{"tell": "accused", "that": {name: "missing"}}]},
        "rules": {f"causes_{name}": causes, f"after_{name}": told("accused", when=name)},
    }


def rule(name):
    return {"rules": {name: told("jokers")}, "roles": {"agent": {"rules": {name: told("me")}}}}


def may(name):
    offer = told("me", when="mistake", may=name)
    aimed = told("target", when="mistake", may=name, targets="suspects - me")
    return {"roles": {"agent": {"rules": {name: offer}}, "godfather": {"rules": {name: aimed}}}}


def move(name):
    choice = {"choose": "picked", "from": "suspects", "by": "boss", "move": name}
    return {"memory": {"picked": "nobody"}, "rules": {name: {"when": "mistake", "do": [choice]}}}


def merged(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {**old, **{key: merged(old.get(key), value) for key, value in new.items()}}


def write_names(declare, names=NAMES, suffix=""):
    """One file that declares, in one way, every name that the release takes there."""
    file = HERE / "names" / f"{declare.__name__}{suffix}.yaml"
    data = {"mafiacfg": 1, "id": f"names_of_{declare.__name__}", "extends": "classic"}
    for name in names:
        file.write_text(yaml.safe_dump(more := merged(data, declare(name)), sort_keys=False))
        if errors := [found.message for found in check_variant(file) if found.severity == "error"]:
            print(f"{file.name} leaves out {name}: {errors[0]}")
        else:
            data = more
    file.write_text(yaml.safe_dump(data, sort_keys=False, default_flow_style=None, width=110))


def any_move(game, random):
    """Tokens and small takes are favoured, or the first seats would empty the box."""
    if game.referee_moves() and random.random() < 0.05:
        return random.choice(game.referee_moves())
    kinds = {}
    for move in game.legal_moves():
        kinds.setdefault(tuple(word for word in move.split() if not word.isdigit()), []).append(move)
    kind, moves = random.choice(list(kinds.items()))
    return random.choice(moves[:3] if kind[0] == "take" and random.random() < 0.8 else moves)


def trace(engine, players, random):
    variant = engine.variant
    mix = None if variant.deck else dict(MixSearch(variant, players, Filters(custom=True)).draw(random))
    game = engine.start(players, mix)
    while game.legal_moves():
        game.apply(any_move(game, random))
    seen = [*steps(engine.start(players, mix), game.moves)]
    return {"players": players, "mix": mix, "moves": game.moves, "record": game.record(), "steps": seen}


def saved(target, games):
    variant, random = load_variant(target), Random(1)
    counts = [] if variant.fragment else [variant.players[i % len(variant.players)] for i in range(games)]
    engine = counts and Engine(variant)
    traces = [trace(engine, players, random) for players in counts]
    return {"config": to_config(variant), "examples": [*(variant.examples or ())], "traces": traces}


if __name__ == "__main__":
    (HERE / "names").mkdir(exist_ok=True)
    for way in (table_memory, role_memory, role, team, ending, option, event, rule, may, move):
        write_names(way)
    for part in range(4):  # a box holds only so many kinds of item
        write_names(item, NAMES[part::4], f"_{part + 1}")
    built_in = sorted(file.stem for file in Path(mafiacfg.__file__).parents[1].glob("variants/**/*.yaml"))
    variants = {id: saved(id, 48 if id == "revolucion" else GAMES) for id in built_in}
    for file in sorted(HERE.glob("*/*.yaml")):
        games = 6 if file.parent.name == "names" else GAMES
        variants[file.relative_to(HERE).as_posix()] = saved(file, games)
    everything = {"variants": variants, "api": public_api(), "commands": commands()}
    (HERE / "saved.json.xz").write_bytes(lzma.compress(json.dumps(everything).encode(), preset=9))
