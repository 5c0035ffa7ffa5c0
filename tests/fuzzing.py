"""Feeds damaged input to each of our readers. Any exception but our own is a fault.

The tests run a few seeded rounds. For a long run: python -m tests.fuzzing READER SECONDS
"""

import copy
import io
import json
import sys
import time
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mafiacfg import Engine, MafiacfgError, check_mix, judge_record, tell_story, to_config
from mafiacfg.base.resources import builtin_variants
from mafiacfg.cli.diagnostics import as_text
from mafiacfg.compiler import Loader
from mafiacfg.compiler.config_reading import read_config
from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.engine.playout import play_out
from mafiacfg.engine.records.reading import read_stream
from mafiacfg.engine.records.replay import Replay
from mafiacfg.i18n.readback import Reader
from mafiacfg.language.parser import parse
from mafiacfg.language.scope import ANYWHERE, type_of
from mafiacfg.language.vocabulary import FUNCTIONS, NAMES, OPERATORS, PROPERTIES
from mafiacfg.mixes.lists.chart import read_chart
from mafiacfg.model.config import config_bytes
from mafiacfg.service.authoring.flatten import flat_yaml
from mafiacfg.service.check import diagnose
from mafiacfg.syntax.yaml_reader import read_yaml
from tests.mutation import garbled, mutated
from tests.support import CASES, GAMES, cases, engine_of, random_games, shipped

loader = cache(Loader)


def play(variant, random):
    """Whatever is accepted must also play, and be told."""
    for id in variant.pieces:
        list(Reader(variant).role_lines(id))
    engine = Engine(variant)
    game = play_out(engine.start(random.choice(variant.players)), random, fouls=0.1)
    assert tell_story(game) and game.view(1).to_json() and json.dumps(Replay(game).to_json())
    assert judge_record(engine, game.record()).game.outcome == game.outcome


def variant_file(random, folder):
    text = random.choice(list(builtin_variants().values())).read_text(encoding="utf-8")
    if random.random() < 0.5:
        text = garbled(garbled(text, random), random) if random.random() < 0.5 else garbled(text, random)
    else:
        text = json.dumps(mutated(read_yaml(text, "file").data, random), indent=1, ensure_ascii=False)
    (file := folder / "input.yaml").write_text(text, encoding="utf-8")
    loaded = loader().load(file)
    for found in diagnose(loaded):
        assert found.place.line >= 1 and as_text(found)
    variant = loaded.require()
    if not variant.fragment:
        (flat := folder / "flat.yaml").write_text(flat_yaml(loaded), encoding="utf-8")
        try:
            assert read_config(json.loads(config_bytes(variant))) == variant == loader().load(flat).require()
        except MafiacfgError as error:
            raise AssertionError(f"Its own output is refused: {error}") from None
        play(variant, random)


def random_expression(random, depth=3):
    if depth == 0 or random.random() < 0.25:
        others = [
            "thief",
            "family",
            "fake_diamond",
            "recovered",
            "0",
            "3",
            "yes",
            "options.cleaner_targets",
            "[agent]",
        ]
        return random.choice([*NAMES, *others])
    one, other = (random_expression(random, depth - 1) for _ in range(2))
    return random.choice([
        f"{one}.{random.choice([*PROPERTIES, 'partner'])}",
        f"{random.choice(list(FUNCTIONS))}({random.choice([one, f'{one}, {other}'])})",
        f"({one} {random.choice([*OPERATORS, '==', '!=', 'not in'])} {other})",
        f"({one} if {other} else {one})",
    ])  # fmt: skip


@cache
def finished_game():
    return next(random_games(engine_of("revolucion"), 9, 1))


def expression(random, folder):
    variant, text = shipped("revolucion"), random_expression(random)
    (folder / "input").write_text(text := garbled(text, random) if random.random() < 0.3 else text)
    tree, type = parse(text, variant.scope, ANYWHERE)
    assert type_of(tree, variant.scope, ANYWHERE) is type and Reader(variant).tree(tree)
    compile_tree(tree, variant)(finished_game().state)


def typed_mix(random, folder):
    variant = shipped("revolucion")
    text = "\n".join(random.sample((CASES / "printed-chart.txt").read_text().splitlines(), 2))
    for _ in range(random.randrange(4)):
        text = garbled(text, random)
    (folder / "input").write_text(text)
    for line in read_chart(variant, text, "file", 8):
        if line.error:
            raise line.error
        assert check_mix(variant, line.mix, line.players).verdict


def record(random, folder):
    sample = random.choice(cases("games.jsonl"))
    engine = engine_of(sample["variant"])
    text = json.dumps(
        mutated(sample, random) if random.random() < 0.5 else sample, indent=random.choice([None, 1])
    )
    (folder / "input").write_text(text := garbled(text, random) if random.random() < 0.6 else text)
    for entry in read_stream(io.BytesIO(text.encode()), random.choice(["a.jsonl", "a.yaml"])):
        assert entry.error or json.dumps(judge_record(engine, entry.data).to_json())


@cache
def config_of(id):
    return json.loads(json.dumps(to_config(shipped(id))))


def config(random, folder):
    data = copy.deepcopy(config_of(random.choice(GAMES)))
    mutated(
        data[random.choice(["rules", "events", "theft", "options"])] if random.random() < 0.6 else data,
        random,
    )
    text = json.dumps(data)
    (file := folder / "input.json").write_text(garbled(text, random) if random.random() < 0.1 else text)
    play(read_config(file), random)


READERS = {reader.__name__: reader for reader in (variant_file, expression, typed_mix, record, config)}


def accepts(reader, seed, folder):
    with suppress(MafiacfgError):
        READERS[reader](Random(seed), folder)
        return True
    return False


def main(reader, seconds):
    stop, seed, accepted, faults = time.monotonic() + float(seconds), 0, 0, {}
    with TemporaryDirectory() as folder:
        while time.monotonic() < stop:
            seed += 1
            try:
                accepted += accepts(reader, seed, Path(folder))
            except Exception as error:
                where = traceback.extract_tb(error.__traceback__)[-1]
                if faults.setdefault((where.filename, where.lineno), seed) == seed:
                    print(f"seed {seed}: {traceback.format_exc(limit=-2)}")
    print(f"{reader}: {seed:,} inputs, {accepted:,} accepted, {len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
