"""Where data does not fit one of our schemas.

`jsonschema` has the last word. But it costs more to import and run than all the rest of `check`, and cannot
be imported in a browser. So the few keywords that our schemas use are checked here first, and a file that
passes never meets it. Tests hold the two to the same faults.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from mafiacfg.base.diagnostics import KeyPath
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
# Whether a value passes, given the keyword's own value. Each lets other types of value pass.
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "type": lambda value, kinds: (
        _TYPES[kinds](value) if isinstance(kinds, str) else any(_TYPES[kind](value) for kind in kinds)
    ),
    "enum": lambda value, choices: any(_same(value, choice) for choice in choices),
    "minimum": lambda value, least: not _TYPES["number"](value) or value >= least,
    "maximum": lambda value, most: not _TYPES["number"](value) or value <= most,
    "pattern": lambda value, pattern: not isinstance(value, str) or bool(re.search(pattern, value)),
    "minLength": lambda value, least: not isinstance(value, str) or len(value) >= least,
    "maxLength": lambda value, most: not isinstance(value, str) or len(value) <= most,
    "minItems": lambda value, least: not isinstance(value, list) or len(value) >= least,
    "required": lambda value, keys: not isinstance(value, dict) or all(key in value for key in keys),
    "dependentRequired": lambda value, needs: (
        not isinstance(value, dict)
        or all(key in value for given in needs if given in value for key in needs[given])
    ),
}
# A schema that used any other keyword would be checked too loosely; a test sees to that.
KEYWORDS = frozenset(
    {*_TESTS, "$ref", "oneOf", "items", "properties", "additionalProperties", "propertyNames"}
)


class Fault(NamedTuple):
    keyword: str
    schema: Schema  # the one that has the keyword
    path: KeyPath
    value: Any
    is_key: bool = False  # `value` is a key of the map at `path`


@cache
def load_schema(name: str) -> Schema:
    schema: Schema = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())
    return schema


def schema_faults(data: Any, schema: Schema) -> Iterator[Fault]:
    if not any(own_faults(data, schema, schema["$defs"])):
        return iter(())
    try:
        return _jsonschema_faults(data, schema)
    except ImportError:
        return own_faults(data, schema, schema["$defs"])


def own_faults(value: Any, schema: Any, definitions: Schema, path: KeyPath = ()) -> Iterator[Fault]:
    for keyword, wanted in () if schema is True else schema.items():
        if test := _TESTS.get(keyword):
            if not test(value, wanted):
                yield Fault(keyword, schema, path, value)
        elif keyword == "$ref":
            yield from own_faults(value, definitions[wanted.rpartition("/")[2]], definitions, path)
        elif keyword == "oneOf":
            likely = [one for one in wanted if _TESTS["required"](value, one.get("required", ()))]
            if sum(not any(own_faults(value, one, definitions)) for one in likely) != 1:
                yield Fault(keyword, schema, path, value)
        elif keyword == "items" and isinstance(value, list):
            for index, item in enumerate(value):
                yield from own_faults(item, wanted, definitions, (*path, index))
        elif keyword in KEYWORDS and isinstance(value, dict):
            yield from _map_faults(value, keyword, schema, definitions, path)


def _map_faults(
    entries: dict[str, Any], keyword: str, schema: Schema, definitions: Schema, path: KeyPath
) -> Iterator[Fault]:
    wanted, known = schema[keyword], schema.get("properties", ())
    if keyword == "propertyNames":
        for key in entries:
            yield from (fault._replace(is_key=True) for fault in own_faults(key, wanted, definitions, path))
    elif keyword == "properties":
        for key, value in entries.items():
            if key in known:
                yield from own_faults(value, known[key], definitions, (*path, key))
    elif keyword == "additionalProperties":
        others = [key for key in entries if key not in known]
        if others and wanted is False:
            yield Fault(keyword, schema, path, entries)
        for key in others if wanted else ():
            yield from own_faults(entries[key], wanted, definitions, (*path, key))


def _jsonschema_faults(data: Any, schema: Schema) -> Iterator[Fault]:
    from jsonschema import Draft202012Validator
    from referencing import Registry

    # An empty registry: without one, a remote `$ref` would be fetched.
    errors: Iterator[Any] = Draft202012Validator(schema, registry=Registry()).iter_errors(data)
    return (
        Fault(
            e.validator,
            e.schema,
            (*e.absolute_path,),
            e.instance,
            [*e.schema_path][-2:-1] == ["propertyNames"],
        )
        for e in errors
    )


def _same(value: Any, choice: Any) -> bool:
    return bool(value == choice) and isinstance(value, bool) == isinstance(choice, bool)
