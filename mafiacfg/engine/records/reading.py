"""Reads records from JSON Lines, one at a time, or from a whole JSON or YAML file."""

from __future__ import annotations

import io
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import chain
from typing import IO, Any, NamedTuple

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Place, Spot
from mafiacfg.base.errors import InvalidFile, refuse_errors
from mafiacfg.syntax.decoding import (
    cleaned,
    decode_with_notes,
    encoding_notes,
    encoding_of,
    refusal,
    require_within,
)
from mafiacfg.syntax.document import Document
from mafiacfg.syntax.json_reader import read_json
from mafiacfg.syntax.syntax_errors import TITLE_ADVICE
from mafiacfg.syntax.traps import cut_at_comma
from mafiacfg.syntax.yaml_reader import read_documents, read_yaml

_HEAD = 4096


class WrittenRecord(NamedTuple):
    """One record as it was written, or why it could not be read."""

    place: Place
    data: Any
    error: str = ""
    notes: tuple[Diagnostic, ...] = ()  # what was assumed or left out in reading it


def read_stream(stream: IO[bytes], file: str) -> Iterator[WrittenRecord]:
    notes: list[Diagnostic]
    start = stream.read(limits.CONFIG_BYTES + 2)
    encoding = encoding_of(start, file, goes_on=len(start) > limits.CONFIG_BYTES)
    if _is_line_by_line(start[:_HEAD].decode(encoding, "ignore"), file):
        entries, notes = _lines(io.BufferedReader(_Rejoined(start, stream)), encoding, file), []
    else:
        text, notes = decode_with_notes(start, file, limits.CONFIG_BYTES)
        entries = _documents(text, file)
    if (first := next(entries, None)) is None:
        raise refusal(Place(file), "bad-value", "This file holds no game.")
    yield from chain([first._replace(notes=(*notes, *first.notes))], entries)


class _Rejoined(io.RawIOBase):
    """A stream with the bytes that were looked at put back, since a pipe cannot seek."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _is_line_by_line(head: str, file: str) -> bool:
    """By content where that is clear, since files get saved under any name."""
    lines = [line.rstrip() for line in head.lstrip("\ufeff").splitlines()]
    first = next((line for line in lines if line and not line.startswith(("#", "//", "```"))), "")
    if first.strip() == "{" or first.startswith(("[", "---")):
        return False
    has_object = any(line.startswith("{") and line.endswith("}") for line in lines)
    is_one_long_line = len(lines) == 1 and first.startswith("{")
    return has_object or is_one_long_line or file.lower().endswith((".jsonl", ".ndjson"))


def _lines(stream: IO[bytes], encoding: str, file: str) -> Iterator[WrittenRecord]:
    text = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
    number, is_noted = 0, False
    while line := text.readline(limits.RECORD_BYTES + 1):
        number += 1
        place = Place(file, number)
        try:
            require_within(limits.RECORD_BYTES, len(line), file)
            clean = cleaned(line, file).strip()
            if clean and not clean.startswith(("#", "//")):
                record = _object(clean, file)
                notes = [] if is_noted else encoding_notes(encoding, clean, file)
                is_noted = is_noted or bool(notes)
                yield WrittenRecord(place, record, notes=tuple(replace(note, place=place) for note in notes))
        except InvalidFile as error:
            found = error.diagnostics[0]
            yield WrittenRecord(replace(place, column=found.place.column), None, found.summary)
        while line and not line.endswith("\n"):
            line = text.readline(limits.RECORD_BYTES)


def _object(line: str, file: str) -> Any:
    try:
        return read_json(line, file)
    except InvalidFile as error:
        if error.diagnostics[0].code == "json-syntax" and line.startswith("{"):
            with suppress(InvalidFile):  # YAML's reader also takes a line without quotes
                document = read_yaml(line.rstrip(","), file)
                refuse_errors(document.diagnostics)
                return document.data
        elif not line.startswith(("{", "[")):
            raise refusal(Place(file), "json-syntax", "This line is not a game.", TITLE_ADVICE) from None
        raise


def _documents(text: str, file: str) -> Iterator[WrittenRecord]:
    is_long = len(text) > limits.FILE_BYTES  # too long for YAML's reader, which keeps every position
    if text.lstrip().startswith(("[", "{")):
        with nullcontext() if is_long else suppress(InvalidFile):
            data = read_json(text, file)
            yield from _located(data if isinstance(data, list) else [data], text, file)
            return
    if is_long:
        message = f"A YAML file may be {limits.FILE_BYTES:,} bytes long at most."
        raise refusal(Place(file), "over-limit", message, "Keep many games in a `.jsonl` file, one a line.")
    for document in read_documents(text, file):
        yield from _entries(document)


def _located(records: list[Any], text: str, file: str) -> Iterator[WrittenRecord]:
    """JSON's reader keeps no positions, so a record is placed at `moves`, and a result at `winners`."""
    key = "moves" if '"moves"' in text else "winners"
    starts = [found.start() for found in re.finditer(rf'"{key}"\s*:', text)]
    line, counted_to = 1, 0
    for index, record in enumerate(records):
        if len(starts) == len(records) > 1:
            line, counted_to = line + text.count("\n", counted_to, starts[index]), starts[index]
        yield WrittenRecord(Place(file, line), record)


def _entries(document: Document) -> Iterator[WrittenRecord]:
    if document.data is None:
        return
    is_list = isinstance(document.data, list)
    records = document.data if is_list else [document.data]
    places = [document.place(Spot((index,) if is_list else ())) for index in range(len(records))]
    problems, notes = {}, defaultdict(list)
    for found in (*document.diagnostics, *(warning for _, warning in cut_at_comma(document))):
        owner = max(bisect_right(places, found.place.line, key=lambda place: place.line) - 1, 0)
        if found.severity != "error":
            notes[owner].append(found)
        else:
            is_next_game = found.code == "duplicate-key" and found.place.column == 1
            fix = "Put a line of `---` between two games." if is_next_game else found.fix
            problems[owner] = WrittenRecord(found.place, None, f"{found.message} {fix}".strip())
    for index, (place, record) in enumerate(zip(places, records, strict=True)):
        yield problems.get(index) or WrittenRecord(place, record, notes=tuple(notes[index]))
