"""From a file, however it was saved, to clean text."""

from __future__ import annotations

import codecs
import re
import unicodedata
from pathlib import Path

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import InvalidFile, UsageError
from mafiacfg.base.text import shortened

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"{\\rtf": "a rich text document",
    b"PK\x03\x04": "a Word, Excel or zip file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\x1f\x8b": "a compressed file",
}
_SAVE_AGAIN = "Save it again as plain text, in UTF-8."
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_LINE_END = re.compile("\r+\n|[\r\x0c\x85\u2028\u2029]")
_CHAT_FENCE = re.compile(r"(?m)^```\w{0,10} *$")  # round a file that was pasted from a chat
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    return decode(data, str(path), limit)


def unreadable(path: Path, error: Exception) -> UsageError:
    return UsageError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.")


def decode(data: bytes, file: str, limit: int) -> str:
    """Text with plain line ends and composed accents."""
    if len(data) > limit:
        raise refusal(
            Place(file), "over-limit", f"This is larger than {limit:,} bytes, the most that is read."
        )
    text = _INVISIBLE.sub("", _characters(data, file)).rstrip("\x1a")
    text = _LINE_END.sub("\n", text)
    if "```" in text:
        text = _CHAT_FENCE.sub("", text)
    # Composing is slow on a heap of accents, which no language has.
    if not text.isascii() and not re.search("[\u0300-\u036f]{30}", text):
        text = unicodedata.normalize("NFC", text)
    if control := _CONTROL.search(text):
        raise not_text(file, text, control.start())
    return text


def not_text(file: str, text: str, index: int) -> InvalidFile:
    message = f"The invisible character U+{ord(text[index]):04X} is not text."
    return refusal(place_at(file, text, index), "bad-encoding", message, _SAVE_AGAIN)


def encoding_notes(data: bytes, file: str) -> list[Diagnostic]:
    """A note if `decode` has to assume these bytes' encoding, at the first word that depends on it."""
    if wide_encoding(data) or data.decode("utf-8", "ignore").encode() == data:
        return []
    text = _LINE_END.sub("\n", data.decode("cp1252", "replace"))
    word = next(found for found in re.finditer(r"[^\0-@\[-`{-~]+", text) if not found[0].isascii())
    message = f"This is not in UTF-8. It was read as Windows-1252, which gives “{shortened(word[0])}”."
    fix = f"From Windows-1250, Mac Roman or any other encoding, accents come out wrong. {_SAVE_AGAIN}"
    place = place_at(file, text, word.start(), len(word[0]))
    return [Diagnostic("note", "assumed-encoding", message, place, fix)]


def refusal(place: Place, code: str, message: str, fix: str = "") -> InvalidFile:
    return InvalidFile([Diagnostic("error", code, message, place, fix)])


def place_at(file: str, text: str, index: int, length: int = 1) -> Place:
    start = text.rfind("\n", 0, index) + 1
    end = text.find("\n", index)
    line = text[start : end if end >= 0 else None]
    return Place(file, text.count("\n", 0, start) + 1, index - start + 1, length, source_line=line)


def require_text(start: bytes, file: str) -> None:
    for signature, kind in _NOT_TEXT.items():
        if start.startswith(signature):
            raise refusal(Place(file), "bad-encoding", f"This is {kind}, not plain text.", _SAVE_AGAIN)


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if that is what a file with this start is in."""
    return next((name for mark, name in _MARKS if start.startswith(mark)), None) or _unmarked_utf16(start)


def _characters(data: bytes, file: str) -> str:
    require_text(data, file)
    encoding = wide_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding is None and _is_western(data):
            return data.decode("cp1252")
        readable = data[: error.start].decode(encoding or "utf-8", "replace") + "\ufffd"
        message = "This is not in UTF-8, UTF-16 or Windows-1252 throughout, so its letters would be misread."
        place = place_at(file, readable, len(readable) - 1)
        raise refusal(place, "bad-encoding", message, _SAVE_AGAIN) from None


def _unmarked_utf16(data: bytes) -> str | None:
    head = data[:200]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return encoding
    return None


def _is_western(data: bytes) -> bool:
    """Whether Windows-1252 is believable: other alphabets, and UTF-8 mixed in, make odd runs in it."""
    return not re.search(rb"[\x81\x8d\x8f\x90\x9d]|[\xc0-\xff]{4}|\xc3[\xa1-\xba\xbc-\xbf]|\xe2\x80", data)
