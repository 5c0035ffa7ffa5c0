"""The published schema, a stock validator and our own quick check all agree."""

import copy
import json
import subprocess
import sys
from random import Random

import pytest
import yaml
from jsonschema import Draft202012Validator

from mafiacfg import to_config
from mafiacfg.base.resources import SCHEMAS, builtin_variants
from mafiacfg.syntax.conformity import fits, load_schema
from mafiacfg.syntax.shape import shape_findings
from mafiacfg.syntax.yaml_reader import read_yaml
from tests.mutation import mutated
from tests.support import shipped

KEYWORDS = {
    *("$ref", "type", "enum", "oneOf", "properties", "additionalProperties", "propertyNames", "items"),
    *("required", "dependentRequired", "pattern", "minLength", "minItems", "maxLength", "minimum", "maximum"),
}
ANNOTATIONS = {"$schema", "$defs", "title", "description", "errorMessage", "keyHints"}


def subschemas(schema):
    if isinstance(schema, dict):
        yield schema
        nested = [
            *schema.get("properties", {}).values(),
            *schema.get("$defs", {}).values(),
            *schema.get("oneOf", ()),
        ]
        for inner in (
            *nested,
            *(schema.get(key) for key in ("items", "additionalProperties", "propertyNames")),
        ):
            yield from subschemas(inner)


@pytest.mark.parametrize("name", ["variant", "engine"])
def test_the_schema_is_valid_and_uses_only_what_the_quick_check_knows(name):
    Draft202012Validator.check_schema(load_schema(name))
    assert {key for schema in subschemas(load_schema(name)) for key in schema} <= KEYWORDS | ANNOTATIONS


def test_editors_can_explain_every_key():
    keys = [
        entry
        for schema in subschemas(load_schema("variant"))
        for entry in schema.get("properties", {}).items()
    ]
    assert len(keys) > 100
    assert [key for key, schema in keys if not schema.get("description")] == []


def test_a_stock_validator_accepts_every_shipped_file():
    command = [sys.executable, "-m", "check_jsonschema", "--schemafile", SCHEMAS / "variant.schema.json"]
    done = subprocess.run([*command, *builtin_variants().values()], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_our_reader_and_the_stock_loader_differ_only_in_yes_no_and_numeric_keys():
    def alike(value):
        if isinstance(value, dict):
            return {str(key): alike(inner) for key, inner in value.items()}
        return (
            [*map(alike, value)] if isinstance(value, list) else {"yes": True, "no": False}.get(value, value)
        )

    for file in builtin_variants().values():
        text = file.read_text(encoding="utf-8")
        assert alike(read_yaml(text, "file").data) == alike(yaml.safe_load(text))


@pytest.mark.parametrize("name", ["variant", "engine"])
def test_the_quick_check_and_the_findings_agree_with_jsonschema(name):
    schema, random = load_schema(name), Random(1)
    stock = Draft202012Validator(schema)
    if name == "variant":
        samples = [
            read_yaml(file.read_text(encoding="utf-8"), "file").data for file in builtin_variants().values()
        ]
    else:
        samples = [json.loads(json.dumps(to_config(shipped("dealt_roles"))))]
    verdicts = set()
    for _ in range(300 if name == "variant" else 40):
        data = mutated(copy.deepcopy(random.choice(samples)), random)
        verdicts.add(is_valid := stock.is_valid(data))
        assert fits(data, schema, schema["$defs"]) == is_valid
        assert bool(shape_findings(data, name)) != is_valid
    assert verdicts == {True, False}
