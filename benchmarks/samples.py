"""The variant files and records that the benchmarks run on."""

from __future__ import annotations

import json
from pathlib import Path
from random import Random

from mafiacfg import Engine, Filters, MixSearch, load_variant
from mafiacfg.engine.playout import play_out

_ROLE = """\
  role_{n}:
    name: Role {n}
    text: A role of house {house}. When accused, he costs no Joker if he has not been paid before.
    replaces: {replaces}
    team: family
    memory: {{paid: no}}
    wins_if: me.left in winners and count(all(thief)) > {n}
    rules:
      dodges:
        instead_of: mistake
        if: accused == me and not me.paid and jokers + accusations > {house}
        do:
          - set: {{me.paid: yes}}
          - reveal: me
"""
_EXAMPLE = """\
mixes:
  opener: {players: 8, mix: {loyal: 2, role_0: 1, agent: 1, driver: 1, joker: 1}}
examples:
  wins_with_the_family:
    players: 5
    mix: {role_0: 1, agent: 1}
    moves: [stash 0, take role_0, take agent, take 3, take nothing, accuse 3]
    ending: recovered
    winners: [0, 1]
"""


def house_variant(folder: Path, house: int = 0, roles: int = 13) -> Path:
    """It extends Revolución; 13 roles make about 200 lines. Every house has conditions of its own."""
    replaced = ("loyal", "agent", "driver")
    file = folder / f"house_{house}.yaml"
    file.write_text(
        f"mafiacfg: 1\nid: house_{house}\nname: House {house}\nextends: revolucion\n"
        + "options: {max_stash: 3}\nroles:\n"
        + "".join(_ROLE.format(n=n, house=house, replaces=replaced[n % 3]) for n in range(roles))
        + _EXAMPLE
    )
    return file


def records(folder: Path, games: int) -> Path:
    """Random games of Revolución, at every player count and with any legal mix."""
    variant, random = load_variant("revolucion"), Random(0)
    engine, searches = Engine(variant), [MixSearch(variant, n, Filters(custom=True)) for n in variant.players]
    file = folder / f"games_{games}.jsonl"
    with file.open("w") as lines:
        for search in random.choices(searches, k=games):
            game = play_out(engine.start(search.players, search.draw(random)), random, fouls=0.03)
            print(json.dumps(game.record()), file=lines)
    return file
