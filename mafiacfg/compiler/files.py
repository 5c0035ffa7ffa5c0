"""Finds and reads a variant's file and, through `extends`, those of its parents."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.errors import InvalidFile, UsageError
from mafiacfg.base.resources import LOCALES, SUFFIXES, VARIANTS, builtin_variants
from mafiacfg.base.text import as_id, closest, shortened, suggest
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.tidying import read_translations, tidy
from mafiacfg.i18n.catalogue import locale_folders
from mafiacfg.syntax.decoding import read_text
from mafiacfg.syntax.document import Document
from mafiacfg.syntax.shape import mend_shape
from mafiacfg.syntax.yaml_reader import read_yaml

_FORMAT_KEY = re.compile(r"(^|[{,])\W*mafiacfg\W*:", re.MULTILINE)
_OTHER_FILES = {
    "moves": ("a game record", "`mafiacfg replay` reads it."),
    "rules_hash": ("an engine config", "`mafiacfg replay --config` reads it."),
}


def find_file(name: str, folder: Path) -> Path | None:
    """The file for a built-in id, a path from `folder`, or an id typed loosely, as in `Revolución`."""
    if name in builtin_variants():
        return builtin_variants()[name]
    for spelling in dict.fromkeys([name, name.replace("\\", "/")]):
        for suffix in ("", *SUFFIXES):
            try:
                if (folder / (spelling + suffix)).is_file():
                    return folder / (spelling + suffix)
            except (OSError, ValueError):
                return None
    is_path = bool(re.search(r"[/\\]|\.\w", name))
    return None if is_path else builtin_variants().get(as_id(name[:100]))


def find_variant(target: str | Path, folder: Path = Path()) -> Path:
    if path := find_file(str(target), folder):
        return path
    raise UsageError(
        f"There is no variant or file `{shortened(target, 200)}`. {_nearby(str(target), folder)}"
    )


def _nearby(name: str, folder: Path) -> str:
    if os.path.lexists(folder / name):
        return "It is a folder." if (folder / name).is_dir() else "It is a pipe, a device or a broken link."
    files = [file.name for suffix in SUFFIXES for file in sorted(folder.glob(f"*{suffix}"))]
    if near := closest(name, [*builtin_variants(), *files]):
        return f"Did you mean `{near}`?"
    return "Give the path of a file, or a built-in id. " + suggest(name, builtin_variants())


class _BadParent(Exception):
    def __init__(self, code: str, message: str, fix: str = "") -> None:
        super().__init__(message)
        self.code, self.fix = code, fix


class LayerReader:
    """Reads each file once, however many variants extend it."""

    def __init__(self, locales: Iterable[Path | str] = ()) -> None:
        folders = locale_folders(locales)
        self._for_builtin = read_translations(folders)
        self._for_others = read_translations(folder for folder in folders if folder.parent != LOCALES)
        self._parents: dict[Path, Layer] = {}
        self._reading: list[Path] = []
        self.files: set[Path] = set()

    def read(self, path: Path) -> Layer:
        real = path.resolve()
        if real in self._parents:
            return self._parents[real]
        self.files.add(real)
        self._reading.append(real)
        try:
            return self._read(path, real)
        finally:
            self._reading.pop()

    def _read(self, path: Path, real: Path) -> Layer:
        is_builtin = real.is_relative_to(VARIANTS)
        text, shown = "", _shown(path) if is_builtin else os.path.normpath(path)
        try:
            text = read_text(path, limits.FILE_BYTES)
            document = read_yaml(text, shown)
        except InvalidFile as error:
            return Layer(path, Document(shown, text), diagnostics=list(error.diagnostics))
        layer = Layer(path, document, diagnostics=document.diagnostics)
        if other := _other_kind(document.data):
            layer.diagnostics = []
            layer.report(other)
            return layer
        findings, layer.lost = mend_shape(document, "variant")
        for finding in findings:
            layer.report(finding)
        if document.data is None or ("extends",) in layer.lost or not self._read_parents(layer):
            return layer
        tidy(layer, document.data, self._for_builtin if is_builtin else self._for_others)
        layer.data = document.data
        return layer

    def _read_parents(self, layer: Layer) -> bool:
        """Whether all of them could be read."""
        extends = layer.document.data.get("extends") or []
        names = [extends] if isinstance(extends, str) else extends
        parents = []
        for index, name in enumerate(names):
            try:
                parents.append(self._parent(name, layer.path.parent))
                if len({file for parent in parents for file in parent.lineage}) >= limits.EXTENDS_FILES:
                    message = f"A variant may be made of {limits.EXTENDS_FILES} files at most."
                    raise _BadParent("over-limit", message)
            except _BadParent as bad:
                path = ("extends",) if isinstance(extends, str) else ("extends", index)
                layer.report(Finding(bad.code, str(bad), (Spot(path),), bad.fix))
                if bad.code == "over-limit":
                    return False
        layer.parents = list(dict.fromkeys(parents))
        return len(parents) == len(names) and all(parent.data is not None for parent in parents)

    def _parent(self, name: str, folder: Path) -> Layer:
        quote = f"`{shortened(name)}`"
        if re.match(r"\w{2,}://", name):
            raise _BadParent("bad-parent", f"{quote} is not fetched.", "Download it, and give its path.")
        if not (path := find_file(name, folder)):
            raise _BadParent("bad-parent", f"There is no variant or file {quote}.", _nearby(name, folder))
        if path.resolve() in self._reading:
            circle = [*self._reading[self._reading.index(path.resolve()) :], path]
            message = f"`extends` goes in a circle: {' extends '.join(file.name for file in circle)}."
            raise _BadParent("circular-extends", message, "Take one of them out.")
        too_deep = _BadParent("over-limit", f"`extends` may go {limits.EXTENDS_DEPTH} files deep at most.")
        if len(self._reading) > limits.EXTENDS_DEPTH:
            raise too_deep
        try:
            parent = self.read(path)
        except UsageError as error:
            raise _BadParent("bad-parent", str(error)) from None
        # Diagnostics quote lines, so a variant must not be able to point them at just any file.
        if parent.document.text and not _FORMAT_KEY.search(parent.document.text):
            raise _BadParent(
                "bad-parent", f"{quote} is not a variant.", "A variant starts with `mafiacfg: 1`."
            )
        if not parent.document.text:
            cause = parent.diagnostics[0]
            raise _BadParent("bad-parent", f"{quote} cannot be read. {cause.message}", cause.fix)
        self._parents[path.resolve()] = parent
        if parent.data is not None and parent.depth >= limits.EXTENDS_DEPTH:
            raise too_deep
        return parent


def _other_kind(data: Any) -> Finding | None:
    """One of our other files, given where a variant is wanted."""
    first = data[0] if isinstance(data, list) and data else data
    for key, (kind, fix) in _OTHER_FILES.items():
        if isinstance(first, dict) and key in first and "mafiacfg" not in first:
            return Finding("wrong-kind", f"This is {kind}, not a variant.", (Spot(()),), fix)
    return None


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else str(path)
