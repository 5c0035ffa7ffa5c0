"""Where variants and their pictures are read from: the disk, memory, or memory laid over the disk."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import IO, NamedTuple

from mafiacfg.base.errors import UsageError
from mafiacfg.base.files import open_input
from mafiacfg.base.resources import VARIANTS

Files = Mapping[str, str | bytes]


class Workspace:
    """Relative paths start at `folder`. The built-in variants can always be read.

    `files` are held in memory, and hide any of the same path on the disk.
    If `confined`, whatever lies outside `folder` does not exist, also where a link leads there.
    """

    def __init__(
        self, folder: Path | str = "", files: Files | None = None, *, confined: bool = False
    ) -> None:
        self.folder = Path(os.path.realpath(folder)) if confined else Path(folder)
        self.is_confined = confined
        self.files_read: set[Path] = set()
        self._has_disk = True
        self._held: dict[Path, bytes] = {}
        for path, content in (files or {}).items():
            self.put(path, content)

    @classmethod
    def in_memory(cls, files: Files | None = None) -> Workspace:
        """One that has no disk at all."""
        workspace = cls(Path(VARIANTS.anchor, "workspace"))
        workspace.is_confined, workspace._has_disk = True, False
        return workspace.overlaid(files or {})

    def put(self, path: Path | str, content: str | bytes) -> None:
        """Hold a file in memory."""
        real = self.real(path)
        if self.is_confined and not real.is_relative_to(self.folder):
            raise UsageError(f"{path} is outside the folder that is being worked in.")
        self._held[real] = content.encode(errors="replace") if isinstance(content, str) else content

    def overlaid(self, files: Files) -> Workspace:
        """A copy with further files in memory, to try something out."""
        other = Workspace()
        vars(other).update(vars(self), files_read=set(), _held=dict(self._held))
        for path, content in files.items():
            other.put(path, content)
        return other

    def real(self, path: Path | str) -> Path:
        """The one name of a file, however it is reached."""
        whole = os.path.join(self.folder, path)  # noqa: PTH118 - pathlib is slower than the disk here
        plain = os.path.abspath(whole)  # noqa: PTH100 - it also takes `..` out
        is_on_disk = self._has_disk and (not self.is_confined or self._is_on_disk(Path(plain)))
        return Path(os.path.realpath(whole) if is_on_disk and "\0" not in str(path) else plain)

    def is_file(self, path: Path | str) -> bool:
        real = self.real(path)
        return real in self._held or (self._is_on_disk(real) and os.path.isfile(real))  # noqa: PTH113

    def is_folder(self, path: Path | str) -> bool:
        real = self.real(path)
        is_on_disk = self._is_on_disk(real) and os.path.isdir(real)  # noqa: PTH112 - these never raise
        return is_on_disk or any(real in held.parents for held in self._held)

    def exists(self, path: Path | str) -> bool:
        """Also as a pipe, a device or a broken link."""
        is_on_disk = self._is_on_disk(self.real(path)) and os.path.lexists(self.folder / path)
        return is_on_disk or self.is_file(path) or self.is_folder(path)

    def open(self, path: Path | str) -> IO[bytes]:
        """Raises OSError."""
        real = self.real(path)
        self.files_read.add(real)
        if real in self._held:
            return BytesIO(self._held[real])
        if not self._is_on_disk(real):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        return open_input(real if self.is_confined else self.folder / path)  # a pipe has no real path

    def read(self, path: Path | str, limit: int) -> bytes:
        """At most one byte more than `limit`, which shows that a file is too large."""
        with self.open(path) as file:
            return file.read(limit + 1)

    def names_in(self, folder: Path | str) -> list[str]:
        """Of its files and folders, in order."""
        real = self.real(folder)
        names = {held.relative_to(real).parts[0] for held in self._held if real in held.parents}
        if self._is_on_disk(real):
            names.update(*next(os.walk(real), ("", [], []))[1:])
        return sorted(names)

    def walk(self, folder: Path) -> Iterator[Path]:
        """All files in and below a folder, but for hidden ones, linked folders and Python environments."""
        paths = [folder / name for name in self.names_in(folder) if not name.startswith(".")]
        folders = [path for path in paths if self.is_folder(path)]
        yield from (path for path in paths if path not in folders)
        for inner in () if folder / "pyvenv.cfg" in paths else folders:
            if self.real(inner) == self.real(folder) / inner.name:
                yield from self.walk(inner)

    def _is_on_disk(self, real: Path) -> bool:
        is_inside = not self.is_confined or real.is_relative_to(self.folder)
        return (self._has_disk and is_inside) or real.is_relative_to(VARIANTS)


class Folder(NamedTuple):
    """The folder of a variant's file, where its pictures are."""

    workspace: Workspace
    path: Path

    def holds(self, reference: str) -> bool:
        """Whether a path from here stays inside."""
        return self.workspace.real(self.path / reference).is_relative_to(self.workspace.real(self.path))

    def read(self, reference: str, limit: int) -> bytes | None:
        """None if there is no such file. Raises OSError."""
        path = self.path / reference
        return self.workspace.read(path, limit) if self.workspace.is_file(path) else None
