"""From a file, however it was saved, to clean text."""

from __future__ import annotations

import re
import unicodedata
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import InvalidFile, UsageError
from mafiacfg.base.files import open_input
from mafiacfg.base.text import shortened

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAVE_AGAIN = "Save it again as plain text, in UTF-8."
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_LINE_END = re.compile("\r+\n|[\r\x0c\x85\u2028\u2029]")
_CHAT_FENCE = re.compile(r"(?m)^```\w{0,10} *$")  # round a file that was pasted from a chat
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes."""
    try:
        with open_input(path) as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    return decode(data, str(path), limit)


def decode(data: bytes, file: str, limit: int) -> str:
    return decode_with_notes(data, file, limit)[0]


def decode_with_notes(data: bytes, file: str, limit: int) -> tuple[str, list[Diagnostic]]:
    require_within(limit, len(data), file)
    encoding = encoding_of(data, file)
    text = cleaned(data.decode(encoding), file)
    return text, encoding_notes(encoding, text, file)


def encoding_of(data: bytes, file: str, *, goes_on: bool = False) -> str:
    """The first of UTF-8, UTF-16 with its mark and Windows-1252 in which the bytes are valid."""
    if goes_on:  # as JSON Lines do, and these bytes may end in half a character
        data = data.rpartition(b"\n{")[0] or data
    # Given more than one character to weigh, the library prefers `JosÃ©Bea` to `JoséBea`.
    match = from_bytes(data, steps=1, chunk_size=1, threshold=inf, cp_isolation=_ENCODINGS).best()
    if match is None:
        message = "This is not plain text in UTF-8, UTF-16 or Windows-1252."
        raise refusal(Place(file), "bad-encoding", message, _SAVE_AGAIN)
    return match.encoding


def encoding_notes(encoding: str, text: str, file: str) -> list[Diagnostic]:
    """Nearly any bytes are valid Windows-1252, so the first word that depends on it is shown."""
    words = re.finditer(r"[^\0-@\[-`{-~]+", text) if encoding == "cp1252" else ()
    if not (word := next((found for found in words if not found[0].isascii()), None)):
        return []
    message = f"This is not in UTF-8. It was read as Windows-1252, which gives “{shortened(word[0])}”."
    fix = f"From Windows-1250, Mac Roman or any other encoding, accents come out wrong. {_SAVE_AGAIN}"
    place = place_at(file, text, word.start(), len(word[0]))
    return [Diagnostic("note", "assumed-encoding", message, place, fix)]


def cleaned(text: str, file: str) -> str:
    """With plain line ends and composed accents."""
    if text.startswith("{\\rtf"):
        raise refusal(Place(file), "bad-encoding", "This is a rich text document.", _SAVE_AGAIN)
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", text).rstrip("\x1a"))
    if "```" in text:
        text = _CHAT_FENCE.sub("", text)
    if control := _CONTROL.search(text):
        raise not_text(file, text, control.start())
    # Composing is slow on a heap of accents, which no language has.
    return text if re.search("[\u0300-\u036f]{30}", text) else unicodedata.normalize("NFC", text)


def require_within(limit: int, size: int, file: str) -> None:
    if size > limit:
        message = f"This is larger than {limit:,} bytes, the most that is read."
        raise refusal(Place(file), "over-limit", message)


def not_text(file: str, text: str, index: int) -> InvalidFile:
    message = f"This is not plain text: it holds the invisible character U+{ord(text[index]):04X}."
    place = place_at(file, _CONTROL.sub("\ufffd", text), index)
    return refusal(place, "bad-encoding", message, _SAVE_AGAIN)


def unreadable(path: Path, error: Exception) -> UsageError:
    return UsageError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.")


def refusal(place: Place, code: str, message: str, fix: str = "") -> InvalidFile:
    return InvalidFile([Diagnostic("error", code, message, place, fix)])


def place_at(file: str, text: str, index: int, length: int = 1) -> Place:
    start = text.rfind("\n", 0, index) + 1
    end = text.find("\n", index)
    line = text[start : end if end >= 0 else None]
    return Place(file, text.count("\n", 0, start) + 1, index - start + 1, length, source_line=line)
