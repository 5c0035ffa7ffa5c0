"""Users' files are read and written here alone, so that no command can write over one that it has read."""

from __future__ import annotations

import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import IO

from mafiacfg.base.errors import UsageError

# By device and number, which hold under every name of a file: a link, another case, or standard input.
_inputs: ContextVar[set[tuple[int, int]]] = ContextVar("inputs")
_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", re.IGNORECASE)
_VARIANT = re.compile(rb"(?m)^[^\w\n]{0,9}mafiacfg\W?:")
_BY_HAND = re.compile(rb"(?m)^(#|extends:)")  # a variant that `show` wrote has neither
_GAME = re.compile(rb"(?m)^(- )?(moves|winners):")
_SHEETS = (".csv", ".tsv")
_WORKBOOK = b"PK\x03\x04"
_PAUSES = (0.05, 0.1, 0.25, 0.6)  # seconds; on Windows, a virus scanner holds each new file for a moment


@contextmanager
def inputs_protected() -> Iterator[None]:
    """For the length of one command."""
    before = _inputs.set(set())
    try:
        _note(sys.stdin)
        yield
    finally:
        _inputs.reset(before)


def open_input(path: Path) -> IO[bytes]:
    """Raises OSError."""
    stream = path.open("rb")
    _note(stream)
    return stream


def _note(stream: IO[bytes] | IO[str]) -> None:
    with suppress(LookupError, OSError, ValueError):  # outside a command, or a stream that is no file
        if stat.S_ISREG((status := os.fstat(stream.fileno())).st_mode):
            _inputs.get().add((status.st_dev, status.st_ino))


def is_device_name(name: str) -> bool:
    """Windows can keep no file or folder of such a name, and files travel between systems."""
    return bool(_DEVICE.fullmatch(name))


def require_unread(path: Path) -> None:
    with suppress(OSError, ValueError):
        if ((status := path.stat()).st_dev, status.st_ino) in _inputs.get(()):
            raise UsageError(f"Cannot write {path}: it is being read, and would be lost. Give another name.")


def require_writable(path: Path, *, force: bool = False) -> None:
    """For a new file, which takes the place of another only by `force`. Long work asks before it starts."""
    require_unread(path)
    if is_device_name(path.name):
        raise UsageError(f"Cannot write {path}: on Windows, that is the name of a device. Give another.")
    if os.path.lexists(path) and not force:
        raise UsageError(f"Cannot write {path}. It exists already: add --force to replace it.")


def write_whole(path: Path, data: bytes) -> None:
    """Whoever reads the file meanwhile, or after a crash, finds the old one or the new one."""
    require_unread(path)
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must stay what it is
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot write {path}: {getattr(error, 'strerror', None) or error}.") from None


def write_report(path: Path, data: bytes) -> None:
    """It takes the place of an earlier report, but not of a variant, game or sheet that a slip has named."""
    require_unread(path)
    with suppress(OSError):
        old = path.read_bytes() if path.is_file() else b""
        is_design = _VARIANT.search(old) and (_BY_HAND.search(old) or not _VARIANT.search(data))
        is_game = path.suffix.lower() in (".yaml", ".yml") and _GAME.search(old) and not _GAME.search(data)
        is_sheet = path.suffix.lower() in _SHEETS and old.strip() and _ends(old) != _ends(data)
        if is_design or is_game or is_sheet or old.startswith(_WORKBOOK):
            raise UsageError(f"Cannot write {path}: what it holds would be lost. Give another name.")
    write_whole(path, data)


def _ends(sheet: bytes) -> list[bytes]:
    """Its first and last heading, which are the same in all reports of one command."""
    headings = sheet.partition(b"\n")[0].strip().split(b",")
    return [headings[0], headings[-1]]


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.part")  # `tempfile` would make it private
    try:
        draft.write_bytes(data)
        with suppress(FileNotFoundError):
            path.open("r+b").close()  # a read-only file is not replaced behind its owner's back
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
