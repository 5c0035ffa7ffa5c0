"""Where data does not fit one of our schemas.

`jsonschema` finds the faults. Importing and running it adds two fifths to the time of `check`, so a file
meets it only if it fails a quick test of the few keywords that our schemas use.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache
from math import inf
from operator import ge, le
from typing import TYPE_CHECKING, Any

from mafiacfg.base.resources import SCHEMAS

if TYPE_CHECKING:
    from jsonschema import ValidationError

Schema = dict[str, Any]

_TYPES: dict[str, type] = {"object": dict, "array": list, "string": str, "null": type(None), "boolean": bool}


@cache
def load_schema(name: str) -> Schema:
    schema: Schema = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())
    return schema


def schema_faults(data: Any, schema: Schema) -> Iterator[ValidationError]:
    if fits(data, schema, schema["$defs"]):
        return iter(())
    from jsonschema import Draft202012Validator

    return Draft202012Validator(schema).iter_errors(data)


def fits(value: Any, schema: Any, definitions: Schema) -> bool:
    """A keyword that is not known here passes. A test sees that our schemas use none."""
    if isinstance(schema, bool):
        return schema
    if "type" in schema and not _is_of(schema["type"], value):
        return False
    if "$ref" in schema and not fits(value, definitions[schema["$ref"].rpartition("/")[2]], definitions):
        return False
    if "enum" in schema and not any(
        value == it and isinstance(value, bool) == isinstance(it, bool) for it in schema["enum"]
    ):
        return False
    if "oneOf" in schema:
        likely = schema["oneOf"]
        if isinstance(value, dict):
            has_all = set(value).issuperset
            likely = [one for one in likely if has_all(one.get("required", ()))]
        if sum(fits(value, one, definitions) for one in likely) != 1:
            return False
    return _fits_as_its_type(value, schema, definitions)


def _fits_as_its_type(value: Any, schema: Schema, definitions: Schema) -> bool:
    if isinstance(value, str):
        is_matched = "pattern" not in schema or re.search(schema["pattern"], value)
        return bool(is_matched and schema.get("minLength", 0) <= len(value) <= schema.get("maxLength", inf))
    if isinstance(value, dict):
        known, others = schema.get("properties", {}), schema.get("additionalProperties", True)
        names, needs = schema.get("propertyNames", True), schema.get("dependentRequired", {})
        for key, inner in value.items():
            if not (fits(key, names, definitions) and fits(inner, known.get(key, others), definitions)):
                return False
            if key in needs and not value.keys() >= {*needs[key]}:
                return False
        return value.keys() >= {*schema.get("required", ())}
    if isinstance(value, list):
        is_enough, items = len(value) >= schema.get("minItems", 0), schema.get("items", True)
        return is_enough and all(fits(inner, items, definitions) for inner in value)
    return not _is_of("number", value) or all(
        holds(value, schema[bound]) for bound, holds in (("minimum", ge), ("maximum", le)) if bound in schema
    )


def _is_of(kind: str | list[str], value: Any) -> bool:
    if isinstance(kind, list):
        return any(_is_of(one, value) for one in kind)
    if kind in _TYPES:
        return isinstance(value, _TYPES[kind])
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return is_number and (kind == "number" or value % 1 == 0)
