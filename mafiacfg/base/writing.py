"""Writes a file whole or not at all."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from pathlib import Path

from mafiacfg.base.errors import UsageError


def write_whole(path: Path, data: bytes) -> None:
    """Whoever reads the file meanwhile, or after a crash, finds the old one or the new one."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must stay what it is
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot write {path}: {getattr(error, 'strerror', None) or error}.") from None


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.part")  # `tempfile` would make it private
    try:
        draft.write_bytes(data)
        with suppress(FileNotFoundError):
            path.open("r+b").close()  # a read-only file is not replaced behind its owner's back
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
