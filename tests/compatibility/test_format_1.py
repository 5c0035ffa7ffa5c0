"""Files saved with the first release keep opening, whole. The fixtures never change."""

import json
from pathlib import Path

import pytest

from mafiacfg import Engine, check_variant, judge_record, load_variant, read_config, to_config
from tests.compatibility.observing import holds_all_of

FIXTURES = Path(__file__).parent / "format_1"
CONFIGS = sorted(FIXTURES.glob("*.engine.json"))
VARIANTS = sorted(FIXTURES.glob("variants/*.yaml"))


def test_the_fixtures_are_there():
    assert (len(VARIANTS), len(CONFIGS)) == (17, 4)


@pytest.mark.parametrize("file", VARIANTS, ids=lambda file: file.stem)
def test_a_variant_file_checks_and_its_examples_hold(file):
    assert [found for found in check_variant(file) if found.severity == "error"] == []


@pytest.mark.parametrize("file", CONFIGS, ids=lambda file: file.name)
def test_a_config_opens_whole_and_its_variant_and_its_records_still_agree_with_it(file):
    id, saved = file.name.partition(".")[0], json.loads(file.read_bytes())
    assert holds_all_of(to_config(read_config(file)), saved)
    assert holds_all_of(to_config(load_variant(FIXTURES / "variants" / f"{id}.yaml")), saved)
    engine, records = Engine(file), [*map(json.loads, (FIXTURES / f"{id}.jsonl").read_text().splitlines())]
    results = [judge_record(engine, record).to_json() for record in records]
    assert len(records) == 25 and all(
        map(holds_all_of, results, ({"ending": r["ending"], "winners": r["winners"]} for r in records))
    )
