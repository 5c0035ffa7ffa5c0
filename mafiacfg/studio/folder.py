"""The designs in the one folder that the server may touch."""

from __future__ import annotations

import os
import re
import threading
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.errors import MafiacfgError, UsageError
from mafiacfg.base.files import write_whole
from mafiacfg.base.resources import SUFFIXES
from mafiacfg.compiler import Workspace
from mafiacfg.editing.sharing import editable_text
from mafiacfg.syntax.decoding import unreadable

_WATCHED = (*SUFFIXES, ".svg", ".png", ".jpg", ".jpeg")
_MOST_WATCHED = 2_000
_FORMAT_KEY = re.compile(r"(?m)(?:^|[{,])\W*(?:mafiacfg|extends)\W*:")


class DesignFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._writing = threading.Lock()

    def designs(self) -> list[dict[str, Any]]:
        found = []
        for name in sorted(os.listdir(self.path)):  # noqa: PTH208
            with suppress(MafiacfgError, OSError):
                if _FORMAT_KEY.search(self.read(name) or ""):
                    found.append({"name": name, "changed": self.file(name).stat().st_mtime * 1000})
        return found

    def read(self, name: str) -> str | None:
        """None if there is no such file."""
        data = self._bytes(name)
        return None if data is None else editable_text(data, name)

    def write(self, name: str, text: str, base: str | None) -> bool:
        """Only if the file still holds `base`, or with None does not exist. It keeps its line ends."""
        file = self.file(name)
        with self._writing:
            if base is None and os.path.lexists(self.path / name):
                return False
            if self.read(name) != base:
                return False
            if b"\r\n" in (old := self._bytes(name) or b""):
                text = text.replace("\n", "\r\n")
            data = text.encode("utf-8-sig" if old.startswith(b"\xef\xbb\xbf") else "utf-8", "replace")
            if len(data) > limits.FILE_BYTES:
                raise UsageError(f"A design may have {limits.FILE_BYTES:,} bytes at most.")
            write_whole(file, data)
            return True

    def neighbours(self, name: str) -> str:
        """Changes when any other variant or picture does, in the folder or in one just below it."""
        stamps = []
        inner = (it for it in self.path.glob("[!.]*") if it.is_dir() and not it.is_symlink())
        files = (file for folder in chain([self.path], inner) for file in folder.glob("*"))
        for file in islice(files, _MOST_WATCHED):
            if file.suffix.lower() in _WATCHED and file != self.path / name:
                with suppress(OSError):
                    stamps.append((file, file.lstat().st_mtime_ns))
        return str(hash(frozenset(stamps)))

    def file(self, name: str) -> Path:
        is_plain = re.fullmatch(r"[^./\\:\0][^/\\:\0]*", name) and name.lower().endswith(SUFFIXES)
        if not is_plain or not (file := Path(os.path.realpath(self.path / name))).is_relative_to(self.path):
            raise UsageError(f"`{name}` is not a YAML file in the Studio’s folder.")
        return file

    def _bytes(self, name: str) -> bytes | None:
        file = self.file(name)
        try:
            return Workspace().read(file, limits.FILE_BYTES) if file.is_file() else None
        except OSError as error:
            raise unreadable(Path(name), error) from None
