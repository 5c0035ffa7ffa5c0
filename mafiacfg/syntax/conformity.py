"""Where data does not fit one of our schemas.

`jsonschema` finds the faults. Importing and running it adds two fifths to the time of `check`, so a file
meets it only if it fails a quick test of the few keywords that our schemas use.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from mafiacfg.base.resources import SCHEMAS

if TYPE_CHECKING:
    from jsonschema import ValidationError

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
    if isinstance(schema, bool):
        return schema
    return all(_meets(value, keyword, schema, definitions) for keyword in schema)


def _meets(value: Any, keyword: str, schema: Schema, definitions: Schema) -> bool:
    """A keyword that is not known here passes. A test sees that our schemas use none."""
    wanted = schema[keyword]
    match keyword, value:
        case "$ref", _:
            return fits(value, definitions[wanted.rpartition("/")[2]], definitions)
        case "type", _:
            return any(_TYPES[kind](value) for kind in ([wanted] if isinstance(wanted, str) else wanted))
        case "enum", _:
            return any(value == it and isinstance(value, bool) == isinstance(it, bool) for it in wanted)
        case "oneOf", _:
            likely = (one for one in wanted if "required" not in one or _meets(value, "required", one, {}))
            return sum(fits(value, one, definitions) for one in likely) == 1
        case "properties", dict():
            return all(fits(inner, wanted.get(key, True), definitions) for key, inner in value.items())
        case "additionalProperties", dict():
            others = value.keys() - schema.get("properties", ())
            return all(fits(value[key], wanted, definitions) for key in others)
        case ("propertyNames", dict()) | ("items", list()):
            return all(fits(inner, wanted, definitions) for inner in value)
        case "required", dict():
            return all(key in value for key in wanted)
        case "dependentRequired", dict():
            return all(key in value for given in value for key in wanted.get(given, ()))
        case "pattern", str():
            return bool(re.search(wanted, value))
        case ("minLength", str()) | ("minItems", list()):
            return bool(len(value) >= wanted)
        case "maxLength", str():
            return bool(len(value) <= wanted)
        case "minimum" | "maximum", int() | float() if not isinstance(value, bool):
            return bool(value >= wanted if keyword == "minimum" else value <= wanted)
    return True
