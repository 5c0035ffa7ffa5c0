"""Finds and reads a variant's file and, through `extends`, those of its parents."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.errors import InvalidFile, UsageError
from mafiacfg.base.resources import LOCALES, SUFFIXES, VARIANTS, builtin_variants
from mafiacfg.base.text import as_id, closest, shortened, suggest
from mafiacfg.compiler.checks.inheritance import doubtful_removals, near_misses
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.locating import with_paths
from mafiacfg.compiler.piece_ids import use_ids
from mafiacfg.compiler.texts import drop_outdated_texts, set_languages
from mafiacfg.compiler.workspace import Workspace
from mafiacfg.i18n.catalogue import locale_folders
from mafiacfg.language.effects import EFFECTS
from mafiacfg.syntax.conformity import load_schema
from mafiacfg.syntax.decoding import decode, decode_with_notes, unreadable
from mafiacfg.syntax.document import Document
from mafiacfg.syntax.shape import mend_shape
from mafiacfg.syntax.yaml_reader import read_yaml

_FORMAT_KEY = re.compile(r"(^|[{,])\W*mafiacfg\W*:", re.MULTILINE)
_RECORD_KEY = re.compile(r"(^|[{,])\W*(variant|moves|winners)\W*:", re.MULTILINE)
_BUILT_IN = "builtin:"  # before an id, where a file of the user's has the same name
_OTHER_FILES = {
    "moves": ("a game record", "`mafiacfg replay` reads it."),
    "rules_hash": ("an engine config", "`mafiacfg replay --config` reads it."),
}
_BUILTINS: dict[Path, Layer] = {}  # shared by all readers that add no language


def find_file(name: str, folder: Path = Path(), workspace: Workspace | None = None) -> Path | None:
    """The file for a path from `folder`, a built-in id, or an id typed loosely, as in `Revolución`."""
    workspace = workspace or Workspace()
    if name.startswith(_BUILT_IN):
        return builtin_variants().get(name.removeprefix(_BUILT_IN))
    if name in builtin_variants():  # a new built-in must never take the place of the user's file
        built_in, own = builtin_variants()[name], (folder / (name + suffix) for suffix in SUFFIXES)
        return next((file for file in own if file == built_in or _is_no_record(file, workspace)), built_in)
    for spelling in dict.fromkeys([name, name.replace("\\", "/")]):
        for suffix in ("", *SUFFIXES):
            if workspace.is_file(folder / (spelling + suffix)):
                return folder / (spelling + suffix)
    is_path = bool(re.search(r"[/\\]|\.\w", name))
    return None if is_path else builtin_variants().get(as_id(name[:100]))


def built_in_name(id: str, folder: Path, workspace: Workspace) -> str:
    """How a file in `folder` names this built-in variant."""
    return id if find_file(id, folder, workspace) == builtin_variants()[id] else _BUILT_IN + id


def _is_no_record(file: Path, workspace: Workspace) -> bool:
    """Whether the file is there, and is not a game that was named after its variant."""
    if not workspace.is_file(file):
        return False
    try:
        text = decode(workspace.read(file, limits.FILE_BYTES), str(file), limits.FILE_BYTES)
    except (InvalidFile, OSError):
        return True
    return bool(_FORMAT_KEY.search(text) or not _RECORD_KEY.search(text))


def find_variant(target: str | Path, folder: Path, workspace: Workspace) -> Path:
    if path := find_file(str(target), folder, workspace):
        return path
    hint = _nearby(str(target), folder, workspace)
    raise UsageError(f"There is no variant or file `{shortened(target, 200)}`. {hint}")


def _nearby(name: str, folder: Path, workspace: Workspace) -> str:
    if workspace.is_folder(folder / name):
        return "It is a folder."
    if workspace.exists(folder / name):
        return "It is a pipe, a device or a broken link."
    files = [file for file in workspace.names_in(folder) if file.endswith(SUFFIXES)]
    if near := closest(name, [*builtin_variants(), *files]):
        return f"Did you mean `{near}`?"
    if workspace.is_confined and not workspace.real(folder / name).is_relative_to(workspace.folder):
        return "Files outside the folder that is being worked in are not read."
    return "Give the path of a file, or a built-in id. " + suggest(name, builtin_variants())


class _BadParent(Exception):
    def __init__(self, message: str, fix: str = "", code: str = "bad-parent") -> None:
        super().__init__(message)
        self.code, self.fix = code, fix


class LayerReader:
    """Parses a parent or a built-in once, however many variants extend it, and again when it has changed."""

    def __init__(self, locales: Sequence[Path | str], workspace: Workspace) -> None:
        self._locales, self._workspace = locales, workspace
        self._kept: dict[Path, Layer] = {}
        self._kept_builtins = {} if locales else _BUILTINS
        self._current: dict[Path, Layer] = {}  # those parents that this reading has found to be so
        self._reading: list[Path] = []

    def read(self, path: Path) -> Layer:
        self._current.clear()
        return self._layer(path, self._workspace.real(path))

    def _layer(self, path: Path, real: Path) -> Layer:
        try:
            source = self._workspace.read(path, limits.FILE_BYTES)
        except (OSError, ValueError) as error:
            raise unreadable(path, error) from None
        is_builtin = real.is_relative_to(VARIANTS)
        kept = self._kept_builtins if is_builtin else self._kept
        shown = _shown(real) if is_builtin else os.path.normpath(path)
        is_parent = bool(self._reading)
        self._reading.append(real)
        try:
            layer = kept.get(real)
            if not (layer and layer.document.file == shown and self._is_unchanged(layer, source)):
                layer = self._parsed(real if is_builtin else path, shown, source, is_builtin=is_builtin)
        finally:
            self._reading.pop()
        if is_builtin or is_parent:
            kept[real] = layer
        return layer

    def _is_unchanged(self, layer: Layer, source: bytes) -> bool:
        if layer.source != source or layer.data is None:
            return False
        try:
            parents = [self._parent(name, layer.path.parent) for name in _parent_names(layer)]
        except _BadParent:
            return False
        return list(dict.fromkeys(parents)) == layer.parents

    def _parsed(self, path: Path, shown: str, source: bytes, *, is_builtin: bool) -> Layer:
        text = ""
        try:
            text, notes = decode_with_notes(source, shown, limits.FILE_BYTES)
            document = read_yaml(text, shown)
        except InvalidFile as error:
            return Layer(path, Document(shown, text), diagnostics=list(error.diagnostics))
        layer = Layer(path, document, source)
        if other := _other_kind(document.data):
            layer.report(other)
            return layer
        layer.diagnostics = with_paths(document, [*notes, *document.diagnostics])
        # The tests hold the built-in files to the schema, so no command need spend its time on that.
        findings, layer.lost = ([], set()) if is_builtin else mend_shape(document, "variant")
        for finding in findings:
            _require_schema_of_effects()
            layer.report(finding)
        if document.data is None or ("extends",) in layer.lost or not self._read_parents(layer):
            return layer
        data = document.data
        for key in [key for key in data if document.is_blank((key,))]:
            del data[key]  # a heading with nothing under it yet must not remove a whole inherited section
        for finding in () if is_builtin else (*near_misses(layer, data), *doubtful_removals(layer, data)):
            layer.report(finding)
        set_languages(layer, data, self._all_languages if is_builtin else self._users_languages)
        use_ids(layer, data)
        drop_outdated_texts(layer, data)
        layer.data = data
        return layer

    @cached_property
    def _all_languages(self) -> list[Path]:
        return locale_folders(self._locales)

    @cached_property
    def _users_languages(self) -> list[Path]:
        folders = locale_folders(self._locales) if self._locales else ()
        return [folder for folder in folders if folder.parent != LOCALES]

    def _read_parents(self, layer: Layer) -> bool:
        """Whether all of them could be read."""
        names, is_list = _parent_names(layer), isinstance(layer.document.data.get("extends"), list)
        parents = []
        for index, name in enumerate(names):
            try:
                parents.append(self._parent(name, layer.path.parent))
                if len({file for parent in parents for file in parent.lineage}) >= limits.EXTENDS_FILES:
                    message = f"A variant may be made of {limits.EXTENDS_FILES} files at most."
                    raise _BadParent(message, code="over-limit")
            except _BadParent as bad:
                path = ("extends", index) if is_list else ("extends",)
                layer.report(Finding(bad.code, str(bad), (Spot(path),), bad.fix))
                if bad.code == "over-limit":
                    return False
        layer.parents = list(dict.fromkeys(parents))
        return len(parents) == len(names) and all(parent.data is not None for parent in parents)

    def _parent(self, name: str, folder: Path) -> Layer:
        quote = f"`{shortened(name)}`"
        if re.match(r"\w{2,}://", name):
            raise _BadParent(f"{quote} is not fetched.", "Download it, and give its path.")
        if not (path := find_file(name, folder, self._workspace)):
            raise _BadParent(f"There is no variant or file {quote}.", _nearby(name, folder, self._workspace))
        if (real := self._workspace.real(path)) in self._reading:
            path = builtin_variants().get(name, path)  # a file may extend its namesake
            real = self._workspace.real(path)
        if real in self._reading:
            circle = [*self._reading[self._reading.index(real) :], path]
            message = f"`extends` goes in a circle: {' extends '.join(file.name for file in circle)}."
            raise _BadParent(message, "Take one of them out.", "circular-extends")
        too_deep = f"`extends` may go {limits.EXTENDS_DEPTH} files deep at most."
        if len(self._reading) > limits.EXTENDS_DEPTH:
            raise _BadParent(too_deep, code="over-limit")
        try:
            parent = self._current.get(real) or self._layer(path, real)
        except UsageError as error:
            raise _BadParent(str(error)) from None
        # Diagnostics quote lines, so a variant must not be able to point them at just any file.
        if parent.document.text and not _FORMAT_KEY.search(parent.document.text):
            raise _BadParent(f"{quote} is not a variant.", "A variant starts with `mafiacfg: 1`.")
        if not parent.document.text:
            cause = parent.diagnostics[0]
            raise _BadParent(f"{quote} cannot be read. {cause.message}", cause.fix)
        self._current[real] = parent
        if parent.data is not None and parent.depth >= limits.EXTENDS_DEPTH:
            raise _BadParent(too_deep, code="over-limit")
        return parent


def _parent_names(layer: Layer) -> list[str]:
    extends = layer.document.data.get("extends") or []
    return [extends] if isinstance(extends, str) else extends


def _other_kind(data: Any) -> Finding | None:
    """One of our other files, given where a variant is wanted."""
    first = data[0] if isinstance(data, list) and data else data
    for key, (kind, fix) in _OTHER_FILES.items():
        if isinstance(first, dict) and key in first and "mafiacfg" not in first:
            return Finding("wrong-kind", f"This is {kind}, not a variant.", (Spot(()),), fix)
    return None


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else str(path)


def _require_schema_of_effects() -> None:
    """So that whoever has just declared an effect is not told that his file is at fault."""
    keys = {argument.key for effect in EFFECTS.values() for argument in effect.arguments()}
    if unknown := keys.difference(load_schema("variant")["$defs"]["effect"]["properties"]):
        raise RuntimeError(f"The schemas lack `{min(unknown)}`. Run scripts/manual.py, which writes them.")
