"""A quick yes or no on whether data fits one of our schemas.

Importing and running `jsonschema` costs more than all the rest of `check`, so it is only called
to find the faults of a file that fails here. Tests hold the two to the same answers.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from mafiacfg.base.resources import SCHEMAS

Schema = dict[str, Any]

_TYPES: dict[str, Callable[[Any], bool]] = {
    "object": lambda value: isinstance(value, dict),
    "array": lambda value: isinstance(value, list),
    "string": lambda value: isinstance(value, str),
    "null": lambda value: value is None,
    "boolean": lambda value: isinstance(value, bool),
    "number": lambda value: isinstance(value, int | float) and not isinstance(value, bool),
    "integer": lambda value: _TYPES["number"](value) and value % 1 == 0,
}
# A schema that used any other keyword would be checked too loosely; a test sees to that.
KEYWORDS = frozenset(
    {"$ref", "type", "enum", "oneOf", "minimum", "maximum", "pattern", "minLength", "maxLength"}
    | {"items", "minItems", "properties", "additionalProperties", "propertyNames"}
    | {"required", "dependentRequired"}
)


@cache
def load_schema(name: str) -> Schema:
    schema: Schema = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())
    return schema


def conforms(value: Any, schema: Schema | bool, definitions: dict[str, Schema]) -> bool:
    if isinstance(schema, bool):
        return schema
    if "$ref" in schema and not conforms(value, definitions[schema["$ref"].rpartition("/")[2]], definitions):
        return False
    if kinds := schema.get("type"):
        for kind in [kinds] if isinstance(kinds, str) else kinds:
            if _TYPES[kind](value):
                break
        else:
            return False
    if "enum" in schema and not any(_same(value, choice) for choice in schema["enum"]):
        return False
    if "oneOf" in schema and sum(conforms(value, one, definitions) for one in schema["oneOf"]) != 1:
        return False
    if isinstance(value, dict):
        return _map_conforms(value, schema, definitions)
    if isinstance(value, str):
        return schema.get("minLength", 0) <= len(value) <= schema.get("maxLength", len(value)) and (
            "pattern" not in schema or re.search(schema["pattern"], value) is not None
        )
    if isinstance(value, list):
        return len(value) >= schema.get("minItems", 0) and (
            "items" not in schema or all(conforms(item, schema["items"], definitions) for item in value)
        )
    if _TYPES["number"](value):
        return bool(schema.get("minimum", value) <= value <= schema.get("maximum", value))
    return True


def _map_conforms(value: dict[str, Any], schema: Schema, definitions: dict[str, Schema]) -> bool:
    for key in schema.get("required", ()):
        if key not in value:
            return False
    for key, needed in schema.get("dependentRequired", {}).items():
        if key in value and not all(other in value for other in needed):
            return False
    if "propertyNames" in schema and not all(
        conforms(k, schema["propertyNames"], definitions) for k in value
    ):
        return False
    if "properties" not in schema and "additionalProperties" not in schema:
        return True
    known, others = schema.get("properties", {}), schema.get("additionalProperties", True)
    return all(conforms(inner, known.get(key, others), definitions) for key, inner in value.items())


def _same(value: Any, choice: Any) -> bool:
    return bool(value == choice) and isinstance(value, bool) == isinstance(choice, bool)
