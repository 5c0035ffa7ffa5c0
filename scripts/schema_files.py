"""Writes the engine's schema from the model, and the effects of the variant's schema from their declarations.

A field's description is the comment at the end of its line.
"""

from __future__ import annotations

import inspect
import json
import re
from collections.abc import Mapping
from dataclasses import MISSING, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from mafiacfg.base import limits
from mafiacfg.language.effect import Argument, Kind
from mafiacfg.language.effects import EFFECTS, Effect
from mafiacfg.language.hints import EFFECT_HINTS
from mafiacfg.language.trees import Tree, Type
from mafiacfg.model.config import encode, laid_out
from mafiacfg.model.formats import FORMATS, default_of, stored_fields
from mafiacfg.model.options import OptionValue
from mafiacfg.model.variant import Variant

Schema = dict[str, Any]
FOLDER = Path(__file__).resolve().parent.parent / "schemas"

_PATTERNS = {
    "id": ("[a-z][a-z0-9_]*", 64),
    "key": ("[a-z0-9][a-z0-9_-]*", 100),
    "rule_id": ("[a-z][a-z0-9_.]*", 129),
    "card": ("[A-Za-z0-9_]+", 20),
    "colour": ("#([0-9a-fA-F]{3}){1,2}", 7),
    "row": ("([2-9]|[1-3][0-9]|40)", 2),
    "hash": ("sha256:[0-9a-f]{64}", 71),
}
_COUNT = {"type": "integer", "minimum": 1, "maximum": 5}
_IN_A_FILE = {
    Kind.TREE: "expression_or_list",
    Kind.SLOT: "expression",
    Kind.EFFECTS: "effects",
    Kind.FLAG: "flag",
    Kind.MOVE: "move",
}


def schemas() -> dict[Path, str]:
    """What each file should hold."""
    variant = json.loads((FOLDER / "variant.schema.json").read_bytes())
    variant["$defs"]["effect"] = _effect_in_a_file()
    made = {"variant": variant, "engine": _engine()}
    return {FOLDER / f"{name}.schema.json": laid_out(schema) + "\n" for name, schema in made.items()}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _effect_in_a_file() -> Schema:
    keys: dict[str, Schema] = {
        name: {"description": effect.__doc__, **_written(effect)} for name, effect in EFFECTS.items()
    }
    users: dict[str, dict[str, Argument]] = {}
    for name, effect in EFFECTS.items():
        for argument in effect.arguments():
            if argument.key != name:
                users.setdefault(argument.key, {})[name] = argument
    for key, arguments in users.items():
        about = " ".join(f"With `{name}`: {argument.about}" for name, argument in arguments.items())
        keys[key] = {"description": about, **_argument_in_a_file(next(iter(arguments.values())))}
    needs = {
        name: [argument.key for argument in effect.arguments() if argument.required and argument.key != name]
        for name, effect in EFFECTS.items()
    }
    return {
        "title": "an effect such as `eliminate: me`",
        "type": "object",
        "properties": keys,
        "additionalProperties": False,
        "oneOf": [{"required": [name]} for name in EFFECTS],
        "dependentRequired": {name: needed for name, needed in needs.items() if needed},
        "errorMessage": "Give each effect its own `- ` line. To do one only sometimes, put it under `then`.",
        "keyHints": EFFECT_HINTS,
    }


def _written(effect: type[Effect]) -> Schema:
    """Two arguments under the effect's own key are a map from the first to the second."""
    first, *others = (argument for argument in effect.arguments() if argument.key == effect.name)
    if others:
        return {"type": "object", "additionalProperties": _argument_in_a_file(others[0])}
    return _argument_in_a_file(first)


def _argument_in_a_file(argument: Argument) -> Schema:
    if argument.kind is Kind.FACTS:
        return {"type": "object", "propertyNames": _ref("id"), "additionalProperties": _ref("expression")}
    return _COUNT if argument.kind is Kind.COUNT else _ref(_IN_A_FILE.get(argument.kind, "word"))


def _engine() -> Schema:
    root = _record(Variant)
    heading = {
        "format": {"description": "The oldest format that has all that it uses.", "enum": list(FORMATS)},
        "rules_hash": {"description": "The same for configs that differ only in wording.", **_ref("hash")},
    }
    part = {"items": _ref("part"), "minItems": 1}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "an engine config",
        "description": "A compiled variant of Mafia de Cuba. docs/engine-config.md gives its meaning.",
        **root,
        "required": [*heading, *root["required"]],
        "properties": heading | root["properties"],
        "$defs": {
            **{name: _text(name) for name in _PATTERNS},
            "tree": {"type": ["integer", "boolean", "array"], **part},
            "part": {"type": ["integer", "boolean", "array", "string", "null"], **part},
            "effect": {
                "type": "object",
                "required": ["effect"],
                "properties": {"effect": {"description": "Which effect this is.", "enum": list(EFFECTS)}},
                "oneOf": [_record(effect) for effect in EFFECTS.values()],
            },
        },
    }


def _text(name: str) -> Schema:
    pattern, length = _PATTERNS[name]
    return {"type": "string", "pattern": f"^{pattern}$(?!\\n)", "maxLength": length}


def _record(model: Any) -> Schema:
    hints, is_effect = get_type_hints(model, include_extras=True), issubclass(model, Effect)
    source = "".join(inspect.getsource(base) for base in model.__mro__[:-1])
    keys: dict[str, Schema] = {"effect": {"enum": [model.name]}} if is_effect else {}
    required = list(keys)
    for field in stored_fields(model):
        argument, comment = (
            field.metadata.get("argument"),
            re.search(rf"(?m)^    {field.name}: .*  # (.*)", source),
        )
        schema = _COUNT if argument and argument.kind is Kind.COUNT else _of(hints[field.name])
        if argument and argument.kind in (Kind.MOVE, Kind.EVENT, Kind.ENDING):
            schema = {**_text("id"), **schema}
        about = argument.about if argument else comment and f"{comment[1][0].upper()}{comment[1][1:]}."
        keys[field.name] = {**({"description": about} if about else {}), **schema}
        if (default := default_of(field)) is MISSING:
            required.append(field.name)
        else:
            keys[field.name]["description"] = (
                f"{about or ''} Left out if {json.dumps(encode(default))}.".strip()
            )
    return {"type": "object", "required": required, "properties": keys, "additionalProperties": False}


def _of(hint: Any) -> Schema:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType) and NoneType in arguments:
        schema = _of(Union[tuple(each for each in arguments if each is not NoneType)])  # noqa: UP007
        if "enum" in schema:
            return {"enum": [*schema["enum"], None]}
        if schema == _ref("tree"):
            return {"type": ["integer", "boolean", "array", "null"], "items": _ref("part"), "minItems": 1}
        schema = _text(schema["$ref"].rpartition("/")[2]) if "$ref" in schema else schema
        return {**schema, "type": [schema["type"], "null"]}
    if hint == Tree or hint is Effect:
        return _ref("effect" if hint is Effect else "tree")
    if hint == OptionValue:
        bounds = {"minimum": -limits.NUMBER, "maximum": limits.NUMBER}
        return {"type": ["integer", "boolean", "array"], "items": _ref("id"), **bounds}
    if origin is Annotated:
        mark = arguments[1]
        return (
            _ref(mark)
            if isinstance(mark, str)
            else {"type": "integer", "minimum": mark[0], "maximum": mark[-1]}
        )
    if origin is Literal or hint is Type:
        return {"enum": [str(value) for value in arguments or Type]}
    if origin is Mapping:
        names = _of(arguments[0])
        names = (
            {"propertyNames": names if "$ref" in names else _ref("row")} if arguments[0] is not str else {}
        )
        return {"type": "object", **names, "additionalProperties": _of(arguments[1])}
    if origin is tuple:
        return {"type": "array", "items": _of(arguments[0])}
    return _record(hint) if is_dataclass(hint) else {"type": {str: "string", bool: "boolean"}[hint]}


def write_schemas() -> None:
    for path, text in schemas().items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    write_schemas()
