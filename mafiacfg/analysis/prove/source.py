"""Where the variant under proof came from, and so which of its lines are its author's own."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from mafiacfg.base.diagnostics import Diagnostic, Finding, KeyPath, Place
from mafiacfg.compiler import Loaded, Loader
from mafiacfg.compiler.locating import writer_of
from mafiacfg.model.variant import Variant


class Source:
    """A bare `Variant` has no file: all of it is its own, and a finding has a key path but no line."""

    def __init__(self, target: Loaded | Variant | str | Path) -> None:
        self._loaded: Loaded | None = None
        if isinstance(target, Variant):
            self.variant, self.name = target, target.id
            self.new_pieces: list[str] = []
            self.changed_pieces: list[str] = []
            return
        loaded = self._loaded = target if isinstance(target, Loaded) else Loader().load(target)
        variant = self.variant = loaded.require()
        self.name, self.new_pieces = loaded.target, loaded.new_pieces
        changed = {path[:2] for path in loaded.layer.changes}
        self.changed_pieces = [
            id for id in (*variant.roles, *variant.items) if variant.path_of(id) in changed
        ]

    def is_own(self, path: KeyPath) -> bool:
        return not self._loaded or writer_of(self._loaded.layer, path) == (self._loaded.layer, True)

    def locate(self, findings: Iterable[Finding]) -> list[Diagnostic]:
        if self._loaded:
            return self._loaded.locate(findings)
        return [
            Diagnostic(
                found.severity,
                found.code,
                found.message,
                Place(self.name),
                found.fix,
                path=found.spots[0].path,
            )
            for found in findings
        ]
