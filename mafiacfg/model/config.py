"""The model to JSON and back, field for field, so that neither direction can forget a part."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.language.effects import EFFECTS, Effect
from mafiacfg.language.trees import Type
from mafiacfg.model.formats import format_of, stored_fields, written_fields
from mafiacfg.model.variant import Variant, require_variant

_Decoder = Callable[[Any, KeyPath], Any]


def to_config(variant: Variant) -> dict[str, Any]:
    """What `engine.json` holds."""
    require_variant(variant)
    return {"format": format_of(variant), "rules_hash": rules_hash(variant), **encode(variant)}


def config_bytes(variant: Variant) -> bytes:
    """The bytes of `engine.json`."""
    return (laid_out(to_config(variant)) + "\n").encode()


def rules_hash(variant: Variant) -> str:
    """The same for two variants that differ only in what people read."""
    rules = json.dumps(encode(variant, with_wording=False), sort_keys=True, separators=(",", ":"))
    return "sha256:" + hashlib.sha256(rules.encode()).hexdigest()


def encode(value: Any, *, with_wording: bool = True) -> Any:
    """Any part of the model as JSON data."""
    if isinstance(value, tuple):
        return [encode(part, with_wording=with_wording) for part in value]
    if isinstance(value, Mapping):
        return {str(key): encode(part, with_wording=with_wording) for key, part in value.items()}
    if not is_dataclass(value):
        return value.value if isinstance(value, Type) else value
    tag = {"effect": value.name} if isinstance(value, Effect) else {}
    return tag | {
        field.name: encode(getattr(value, field.name), with_wording=with_wording)
        for field in written_fields(value)
        if with_wording or not field.metadata.get("wording")
    }


def decode(config: Mapping[str, Any]) -> Variant:
    """The variant of a config that fits its schema."""
    variant: Variant = _decoder(Variant)(config, ())
    return variant


@cache
def _decoder(hint: Any) -> _Decoder:
    if hint is Effect:
        declared: Mapping[str, Any] = EFFECTS
        return lambda data, path: _decoder(declared[data["effect"]])(data, path)
    if hint is Type:
        return lambda data, path: Type(data)
    if isinstance(hint, type) and is_dataclass(hint):
        return _record_decoder(hint)
    if get_origin(hint) is Mapping:
        key, value = get_args(hint)[0], _decoder(get_args(hint)[1])
        return lambda data, path: {key(name): value(part, (*path, name)) for name, part in data.items()}
    if get_origin(hint) is tuple:
        value = _decoder(get_args(hint)[0])
        return lambda data, path: tuple(value(part, (*path, at)) for at, part in enumerate(data))
    return lambda data, path: _plain(data)


def _record_decoder(model: Any) -> _Decoder:
    """A field that is left out keeps its default."""
    hints = get_type_hints(model)
    parts = {field.name: _decoder(hints[field.name]) for field in stored_fields(model)}

    def decode_record(data: Any, path: KeyPath) -> Any:
        given = {name: part(data[name], (*path, name)) for name, part in parts.items() if name in data}
        return model(**given, **({"at": path} if "at" in hints else {}))

    return decode_record


def _plain(data: Any) -> Any:
    if isinstance(data, list):
        return tuple(map(_plain, data))
    return int(data) if isinstance(data, float) else data


def laid_out(data: Any, indent: str = "") -> str:
    """Indented JSON in which a tree, or a small map, stays on one line."""
    line = json.dumps(data, ensure_ascii=False)
    has_maps = isinstance(data, list) and any(isinstance(part, dict) for part in data)
    if len(line) + len(indent) <= 90 or not (has_maps or isinstance(data, dict)):
        return line
    inner = indent + "  "
    if has_maps:
        return "[\n" + ",\n".join(inner + laid_out(part, inner) for part in data) + f"\n{indent}]"
    entries = (f"{inner}{json.dumps(key)}: {laid_out(part, inner)}" for key, part in data.items())
    return "{\n" + ",\n".join(entries) + f"\n{indent}}}"
