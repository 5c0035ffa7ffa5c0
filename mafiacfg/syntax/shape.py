"""Where data does not fit a schema, in a designer's words, and the data mended so that checks can go on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import as_id, closest, joined, quoted, shortened, suggest
from mafiacfg.syntax.conformity import Schema, load_schema, schema_faults
from mafiacfg.syntax.document import Document, value_at
from mafiacfg.syntax.traps import COMMA_ADVICE, cut_at_comma

if TYPE_CHECKING:
    from jsonschema import ValidationError

_KINDS = {
    "object": "entries of the form `key: value`",
    "array": "a list",
    "string": "a text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "yes or no",
}
_MOST_FAULTS = 100
_MOST_ROUNDS = 6


def shape_findings(data: Any, schema_name: str) -> list[Finding]:
    """One finding for each value or key that does not fit, up to a screenful."""
    schema = load_schema(schema_name)
    found: dict[tuple[KeyPath, str], Finding] = {}
    for finding in (finding for fault in schema_faults(data, schema) for finding in _explain(fault, schema)):
        found.setdefault((finding.spots[0].path, finding.unknown), finding)
        if len(found) >= _MOST_FAULTS:
            break
    return sorted(found.values(), key=lambda finding: [*map(str, finding.spots[0].path)])


def mend_shape(document: Document, schema_name: str) -> tuple[list[Finding], set[KeyPath]]:
    """Report the faults and take them out of `document.data`, or leave no data if that fails.

    Also gives the paths that were taken out, about which nothing more should be said.
    """
    cut = dict(cut_at_comma(document))
    findings, lost = _mended(document, schema_name)
    findings = [replace(f, fix=COMMA_ADVICE) if f.spots[0].path in cut else f for f in findings]
    reported = {finding.spots[0].path for finding in findings}
    for path in [path for path in cut if path not in reported][:_MOST_FAULTS]:
        found = cut[path]
        findings.append(Finding(found.code, found.message, (Spot(path, on_key=True),), found.fix, "warning"))
        _remove(document.data, path)
    return findings, lost


def _mended(document: Document, schema_name: str) -> tuple[list[Finding], set[KeyPath]]:
    reported: list[Finding] = []
    lost: set[KeyPath] = set()
    for _ in range(_MOST_ROUNDS):
        findings = shape_findings(document.data, schema_name)
        if not findings:
            return reported, lost
        renamed = {f.spots[0].path for f in findings if _rename(document, f)}
        # A wrong key also leaves its map without the right one: that is one slip, not two.
        mended = {f.spots[0].path[:-1] for f in findings if f.code == "unknown-key"}
        findings = [f for f in findings if f.code != "missing-key" or f.spots[0].path not in mended]
        # What lies under a renamed key is found again in the next round.
        findings = [f for f in findings if renamed.isdisjoint(_above(f.spots[0].path))]
        reported += [f for f in findings if not any(_overlap(f.spots[0].path, path) for path in lost)]
        faulty = {f.spots[0].path for f in findings if f.spots[0].path or f.code != "missing-key"}
        if () in faulty or len(reported) >= _MOST_FAULTS:
            break
        for path in sorted(faulty, key=len, reverse=True):
            lost.update(_remove(document.data, path))
        if not faulty:
            return reported, lost
    document.data = None
    return reported, lost


def _above(path: KeyPath) -> Iterator[KeyPath]:
    return (path[:depth] for depth in range(len(path)))


def _overlap(one: KeyPath, other: KeyPath) -> bool:
    return one[: len(other)] == other[: len(one)]


def _rename(document: Document, finding: Finding) -> bool:
    """Read a misspelt key as the one that was meant, so that what is under it is checked too."""
    path, meant = finding.spots[0].path, finding.meant
    parent = value_at(document.data, path[:-1])
    if not (meant and finding.spots[0].on_key and isinstance(parent, dict)):
        return False
    if meant in parent or path[-1] not in parent or document.is_blank(path):
        return False
    parent[meant] = parent.pop(path[-1])
    document.also_known_as(path, meant)
    return True


def _remove(data: Any, path: KeyPath) -> list[KeyPath]:
    """Take a value out. A list goes as a whole, since the places of its other values would shift."""
    keys = next((path[:depth] for depth, key in enumerate(path) if isinstance(key, int)), path)
    parent = value_at(data, keys[:-1])
    if isinstance(parent, dict) and keys and keys[-1] in parent:
        del parent[keys[-1]]
        return [keys]
    return []


def _explain(fault: ValidationError, root: Schema) -> Iterator[Finding]:
    keyword, path = str(fault.validator), tuple(fault.absolute_path)
    value: Any = fault.instance
    schema: Any = fault.schema
    is_key = [*fault.schema_path][-2:-1] == ["propertyNames"]
    subject = _subject(path)
    hint = schema.get("errorMessage", "") if isinstance(schema, dict) else ""

    def finding(code: str, message: str, fix: str = hint, unknown: str = "", meant: str = "") -> Finding:
        spot = Spot((*path, value), on_key=True) if is_key else Spot(path)
        return Finding(code, message, (spot,), fix, unknown=unknown, meant=meant)

    match keyword:
        case "additionalProperties":
            for key in [key for key in value if key not in schema["properties"]][:_MOST_FAULTS]:
                yield _unknown_key(path, key, value[key], schema, root)
        case "required" | "dependentRequired":
            for key in _missing_keys(schema, value):
                fix = schema["properties"][key].get("description", "")
                yield finding("missing-key", f"{subject} needs `{key}`.", fix, unknown=key)
        case "oneOf" if isinstance(value, dict):
            choices = [one["required"][0] for one in schema["oneOf"] if "required" in one]
            if "properties" in schema["oneOf"][0]:  # told apart by a value, not by a key
                yield finding("missing-key", f"{subject} lacks a key that its kind needs.")
            elif len(given := [key for key in choices if key in value]) > 1:
                yield finding("bad-value", f"{quoted(given)} cannot stand together.")
            elif all(key in schema.get("properties", value) for key in value):
                yield finding("missing-key", f"{subject} needs {quoted(choices, 'or')}.")
        case "oneOf":
            pass  # its `type` says it better
        case "type":
            yield finding("wrong-kind", *_wrong_kind(subject, value, schema, hint))
        case "enum":
            choices = [str(choice) for choice in schema["enum"] if isinstance(choice, str)]
            fix = hint or suggest(str(value), choices)
            yield finding("bad-value", f"{subject} cannot be {_described(value)}.", fix)
        case "minimum":
            yield finding("bad-value", f"{subject} must be at least {schema['minimum']}, not {value}.", "")
        case "maximum":
            message = f"{subject} may be {schema['maximum']:,} at most, not {value}."
            yield finding("over-limit" if schema["maximum"] > 10 else "bad-value", message, "")
        case "minItems" | "minLength":
            yield finding("bad-value", f"{subject} cannot be empty.")
        case "maxLength":
            yield finding(
                "over-limit", f"{subject} may be {schema['maxLength']:,} characters long at most.", ""
            )
        case _:
            slug = as_id(str(value))
            is_id = schema.get("title") == "id"
            meant = slug if is_id and re.search(schema["pattern"], slug) else ""
            fix = f"Write `{meant}`. {hint}" if meant else hint
            message = f"`{shortened(value)}` cannot be used {'as an id' if is_id else 'here'}."
            yield finding("bad-id" if is_id else "bad-value", message, fix.strip(), meant=meant)


def _missing_keys(schema: Schema, value: dict[str, Any]) -> list[str]:
    needed = [*schema.get("required", ())]
    needed += [
        key for given, keys in schema.get("dependentRequired", {}).items() if given in value for key in keys
    ]
    return [key for key in needed if key not in value]


def _unknown_key(path: KeyPath, key: str, value: Any, schema: Schema, root: Schema) -> Finding:
    meant = ""
    if key in schema.get("keyHints", ()):
        fix = schema["keyHints"][key]
    elif meant := closest(key, schema["properties"]) or "":
        fix = f"Did you mean `{meant}`?"
    elif value is None and path:
        fix = COMMA_ADVICE
    elif path and key in root["properties"]:
        fix = f"`{key}` belongs at the start of a line: is it indented too far?"
    else:
        fix = f"The keys here are {quoted(schema['properties'])}."
    message = f"{_subject(path)} has no key `{shortened(key)}`."
    return Finding("unknown-key", message, (Spot((*path, key), on_key=True),), fix, meant=meant)


def _wrong_kind(subject: str, value: Any, schema: Schema, hint: str) -> tuple[str, str]:
    kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    if "integer" in kinds and isinstance(value, str) and re.fullmatch(r"\+\s*\d+", value):
        fix = "Write the whole number that you want: a count replaces the inherited one, it is never added."
        return f"`{shortened(value)}` could mean a total or an addition.", fix
    if "integer" in kinds and isinstance(value, str) and value.isdigit():
        hint = "Leave out the quotes."
    elif "string" in kinds and not isinstance(value, str | None):
        hint = hint or "If it is meant as a text, put it in quotes."
    elif kinds[0] == "object" and "`" in schema.get("description", ""):
        hint = hint or schema["description"]  # it has a sample
    wanted = schema.get("title") or joined((_KINDS[kind] for kind in kinds if kind in _KINDS), "or")
    return f"{subject} must be {'an id' if wanted == 'id' else wanted}, not {_described(value)}.", hint


def _subject(path: KeyPath) -> str:
    if not path:
        return "The file"
    if isinstance(path[-1], int):
        return f"Entry {path[-1] + 1} of {_subject(path[:-1]).replace('The file', 'the file')}"
    return f"`{shortened(path[-1])}`"


def _described(value: Any) -> str:
    if isinstance(value, dict | list):
        return _KINDS["object" if isinstance(value, dict) else "array"]
    return "empty" if value is None else f"`{shortened(value)}`"
