"""Data as YAML that looks as if a person had typed it, and reads back the same."""

from __future__ import annotations

import re
import sys
from typing import Any

import yaml

from mafiacfg.syntax.typography import ODD_SPACES

_ON_ONE_LINE = 100
_UNSAFE_BARE = re.compile(f"[{ODD_SPACES}“„‘–\n\x85\u2028\u2029]|^[0-9.-]+$")


class _Block(dict[str, Any]):
    """The top level, which never goes in brackets."""


class _Lines(list[Any]):
    """A list that never goes in brackets."""


class _Brackets(list[Any]):
    """A list that always does."""


class _Writer(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def choose_scalar_style(self) -> str:
        style: str = super().choose_scalar_style()
        # Double quotes are what the manual shows, and they leave an apostrophe single.
        return '"' if style == "'" and not re.search(r'["\\]', getattr(self.event, "value", "")) else style

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _text(writer: _Writer, text: str) -> yaml.Node:
    if text in ("yes", "no"):  # our reader keeps them as words, and both are flags to a stock reader
        return writer.represent_scalar("tag:yaml.org,2002:bool", text)
    return writer.represent_scalar("tag:yaml.org,2002:str", text, '"' if _UNSAFE_BARE.search(text) else None)


def _is_short(values: Any) -> bool:
    plain = all(
        isinstance(v, int) or (isinstance(v, str) and re.fullmatch(r"[\w .+]{1,30}", v)) for v in values
    )
    return plain and len(str(list(values))) <= _ON_ONE_LINE * 2


def bare_key(key: str) -> str | int:
    """A number needs no quotes as a key, since every key is read as a text."""
    return int(key) if re.fullmatch("[1-9][0-9]{0,8}", key) else key


def _mapping(writer: _Writer, entries: dict[str, Any]) -> yaml.Node:
    is_counts = all(isinstance(value, int) for value in entries.values())
    in_brackets = type(entries) is not _Block and is_counts and len(str(entries)) <= _ON_ONE_LINE * 2
    pairs = [(bare_key(key), value) for key, value in entries.items()]
    return writer.represent_mapping("tag:yaml.org,2002:map", pairs, in_brackets)


def _as_typed(writer: _Writer, number: float) -> yaml.Node:
    """`1.10` and `007` keep their digits."""
    return writer.represent_scalar(writer.resolve(yaml.ScalarNode, str(number), (True, False)), str(number))  # type: ignore[no-untyped-call]


def _sequence(writer: _Writer, values: list[Any]) -> yaml.Node:
    in_brackets = type(values) is _Brackets or (type(values) is not _Lines and _is_short(values))
    return writer.represent_sequence("tag:yaml.org,2002:seq", values, in_brackets)


_Writer.add_representer(str, _text)
_Writer.add_representer(dict, _mapping)
_Writer.add_multi_representer(list, _sequence)
_Writer.add_representer(list, _sequence)
_Writer.add_representer(_Block, _mapping)
_Writer.add_multi_representer(int, _as_typed)
_Writer.add_multi_representer(float, _as_typed)


def write_yaml(data: dict[str, Any]) -> str:
    """Texts are never folded: a fold beside a no-break space or a curly quote could be misread."""
    parts: list[str] = []
    for key, value in data.items():
        if parts and isinstance(value, dict):
            parts.append("\n")
        parts.append(_dump(_Block({key: value})))
    return "".join(parts)


def write_entry(key: str | None, value: Any) -> str:
    """`key: value`, or `- value` with no key, on as many lines as it takes."""
    lines = _dump(_Block({"list": _Lines([value])} if key is None else {key: value})).removesuffix("\n")
    return lines.removeprefix("list:\n  ").replace("\n  ", "\n") if key is None else lines


def write_inline(value: Any) -> str:
    """A value on one line, as it may stand inside brackets."""
    return _dump(_Brackets([value])).strip()[1:-1]


def _dump(data: Any) -> str:
    return yaml.dump(data, Dumper=_Writer, allow_unicode=True, width=sys.maxsize)
