"""A design at one moment: its text, what that compiles to, and edits that give the next draft."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, KeyPath
from mafiacfg.base.errors import InvalidFile, MafiacfgError
from mafiacfg.base.fields import ENGLISH, in_language
from mafiacfg.base.resources import VARIANTS
from mafiacfg.base.text import as_id, title_from_id
from mafiacfg.compiler import Loaded, Loader, Workspace
from mafiacfg.compiler.build_rules import SHORT_FORMS
from mafiacfg.compiler.files import built_in_name
from mafiacfg.compiler.loader import flat_data
from mafiacfg.compiler.merging import Data, merges_by_key, unit_of, value_at, writes
from mafiacfg.compiler.removal import never_in_play
from mafiacfg.compiler.texts import as_text
from mafiacfg.editing.rulings import outdated_rulings
from mafiacfg.editing.shipped import is_ours
from mafiacfg.i18n.patterns import spaced
from mafiacfg.i18n.phrasebook import Phrasebook
from mafiacfg.i18n.readback.terms import Terms
from mafiacfg.i18n.references import REFERENCE, References, with_choices_made, without_sentences_about
from mafiacfg.language.events import EVENTS
from mafiacfg.model.variant import Variant
from mafiacfg.service.check import diagnose
from mafiacfg.syntax import edits

Keys = Sequence[str | int]
_TEXTS = ("name", "plural", "text", "author", "version", "license")


class NotReady(MafiacfgError):
    """The design has errors that keep it from being played or printed."""


class Draft:
    """Never changed. `neighbours` holds the files that it may extend, and its pictures."""

    def __init__(self, name: str, text: str, neighbours: Workspace) -> None:
        self.name, self.text, self._neighbours = name, text, neighbours
        self.workspace = neighbours.overlaid({name: text})

    @cached_property
    def loaded(self) -> Loaded:
        return Loader(workspace=self.workspace).load(self.name)

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        return [*diagnose(self.loaded), *self.loaded.locate(outdated_rulings(self.loaded))]

    @property
    def variant(self) -> Variant:
        """For forms: as much as could be made of the text, even while it has errors."""
        if self.loaded.draft is None:
            raise NotReady("The design’s text cannot be read.")
        return self.loaded.draft

    @property
    def playable(self) -> Variant:
        """For the engine."""
        if self.loaded.playable is None:
            raise NotReady("The design has errors. Mend them first.")
        return self.loaded.playable

    @property
    def title(self) -> str:
        return in_language(self.variant.name, ENGLISH) if self.loaded.draft else self.name

    @property
    def stem(self) -> str:
        """How the files that are made from it start."""
        return free_id(self.title, (), "design")

    @cached_property
    def data(self) -> Data:
        """The file's keys laid over the inherited ones, as plain data. Do not change it."""
        return flat_data(self.loaded.layer)

    @cached_property
    def fingerprint(self) -> str:
        """The same for two drafts only if all their files are."""
        return self.read_fingerprint()

    def read_fingerprint(self) -> str:
        digest = hashlib.sha256(f"{self.loaded.target}\n{self.text}".encode(errors="replace"))
        for file in sorted(self.workspace.files_read):
            if not file.is_relative_to(VARIANTS):
                with suppress(OSError):
                    digest.update(self.workspace.read(file, limits.FILE_BYTES))
        return digest.hexdigest()[:16]

    def value(self, path: Keys, otherwise: Any = None) -> Any:
        found = value_at(self.data, path)
        return otherwise if found is None else found

    @property
    def language(self) -> str:
        """That of the file's plain texts."""
        return self.loaded.layer.language or ENGLISH

    def words(self, path: Keys) -> str:
        """A text as its field shows it: with the names of the pieces that it refers to."""
        words = in_language(as_text(self.value(path)), self.language)
        if "{" not in words or not self.loaded.draft:
            return words
        references = References.of(self.variant)
        quotable = {id: value != () for id, value in self.variant.option_values.items()}
        words = with_choices_made(words, references.pieces.keys() - never_in_play(self.data), quotable)
        return references.filled(without_sentences_about(words, self.loaded.layer.retired()), self.language)

    def has_our_words(self, path: Keys) -> bool:
        return any(map(is_ours, as_text(self.value(path)).values()))

    def with_names(self, message: str) -> str:
        """A form shows no ids, so a piece, mix, rule or event that a message quotes is put in words."""

        def named(quoted: re.Match[str]) -> str:
            variant, id = self.loaded.draft, quoted[1]
            if not variant:
                return quoted[0]
            if (entry := variant.pieces.get(id) or variant.mixes.get(id)) and entry.name:
                return f"“{in_language(entry.name, ENGLISH)}”"
            if "." in id and (rule := next((it for it in variant.rules if it.id == id), None)) and rule.owner:
                return f"“{variant.name_of(rule.owner)}: {spaced(id.partition('.')[2])}”"
            if id in self.loaded.layer.retired():
                return f"“{title_from_id(id)}”"
            if id in (*EVENTS, *variant.events):
                return f"“{Phrasebook(ENGLISH, (), variant).say(Terms(variant, ENGLISH).event(id))}”"
            return quoted[0]

        return re.sub("`([^`]*)`", named, message)

    @property
    def parents(self) -> list[str]:
        extends = self.value(["extends"], [])
        return [extends] if isinstance(extends, str) else list(extends)

    def inherited(self, path: Keys) -> Any:
        return value_at(self.loaded.layer.inherited, path)

    def taken(self, path: Keys) -> Container[str]:
        """The keys there, with those that the design has removed."""
        return {*self.value(path, {}), *(self.inherited(path) or ())}

    def name_for(self, built_in: str) -> str:
        """What the design calls a built-in variant, which a file beside it may be named like."""
        return built_in_name(built_in, Path(), self.workspace)

    def writes(self, path: Keys) -> bool:
        """Whether the design's own file has this key."""
        return self.loaded.layer.document.depth_of(tuple(path)) == len(path)

    def with_text(self, text: str) -> Draft:
        if len(text.encode(errors="replace")) > limits.FILE_BYTES:
            raise MafiacfgError(f"That would make the design larger than {limits.FILE_BYTES:,} bytes.")
        return self if text == self.text else Draft(self.name, text, self._neighbours)

    def set(self, path: Keys, value: Any) -> Draft:
        """None takes an entry away, also one that is inherited. A field that has a comment keeps its line."""
        path = tuple(path)
        if not self.writes(path) and value == self.value(path):
            return self
        draft = self._owning(path)
        is_inherited = merges_by_key(path[:-1]) and self.inherited(path) is not None
        if value is None and not is_inherited and not (_is_field(path) and self.comments(path)):
            return draft.reset(path)
        return draft._edited(edits.set_value, path, value)

    def comments(self, path: Keys) -> list[str]:
        return edits.comments_of(self.loaded.layer.document.text, self._as_spelt(tuple(path)))

    def keeping(self, comments: list[str], path: Keys) -> Draft:
        """Puts those of some comments that an entry no longer has above it."""
        kept = self.comments(path) if comments else []
        lost = [comment for comment in comments if comment not in kept]
        return self._edited(edits.add_comments, tuple(path), lost) if lost else self

    def update(self, section: str, entries: Data) -> Draft:
        """Sets many entries of a section, without compiling in between."""
        return self._with_all({(section, key): entry for key, entry in entries.items()})

    def overlaid(self, sections: Data) -> Draft:
        """Adds entries, and to those that are there the keys that are given."""
        changes: dict[KeyPath, Any] = {}
        for section, entries in sections.items():
            for key, entry in entries.items():
                is_known = self.value((section, key)) is not None
                changes.update(writes({key: entry}, (section,)) if is_known else [((section, key), entry)])
        return self._with_all(changes)

    def _with_all(self, changes: dict[KeyPath, Any]) -> Draft:
        text = self.text
        for path, value in changes.items():
            text = self._edited_text(text, edits.set_value, path, value)
        return self.with_text(text)

    def set_words(self, path: Keys, words: str) -> Draft:
        """The designer's own translations stay. Ours go, since they are of other words."""
        if words == self.words(path):
            return self
        value = self.value(path)
        old = as_text(value) if self.writes(path) and isinstance(value, dict) else {}
        kept = {code: text for code, text in old.items() if code == self.language or not is_ours(text)}
        texts = as_text(kept | {self.language: self._referring(words, path)})
        empty = "" if self.writes(path) and path[-1] in _TEXTS else None  # its line stays, for the next words
        draft = self.set(path, texts if texts.keys() - {self.language} else texts.get(self.language, empty))
        for key in ("gender", "plural") if path[-1] == "name" else ():
            if self.writes((*path[:-1], key)) and self.has_our_words(path):  # these were of our name
                draft = draft.reset((*path[:-1], key))
        return draft

    def _referring(self, words: str, path: Keys) -> str:
        """Where the old text referred to a piece, its name in the new one is a reference again."""
        old = REFERENCE.finditer(in_language(as_text(self.value(path)), self.language))
        said = {References.of(self.variant).said(it, self.language): it[0] for it in old if not it[4]}
        names = "|".join(map(re.escape, sorted(said, key=len, reverse=True)))
        pattern = rf"\{{[^{{}}]*\}}|\b(?:{names})\b"
        return re.sub(pattern, lambda found: said.get(found[0], found[0]), words) if said else words

    def reset(self, path: Keys) -> Draft:
        """Takes a key out of the file, so that what is inherited holds again."""
        path = tuple(path)
        if not self.writes(path):
            return self
        events = self.loaded.layer.document.events
        # A section that this leaves empty goes too. An empty role or mix still means something.
        while len(path) > 1 and (len(path) == 2 or self.inherited(path[:-1])) and merges_by_key(path[:-1]):
            has_siblings = sum(at[:-1] == path[:-1] for at in events) > 1
            if has_siblings or self.comments(path[:-1]) != self.comments(path):
                break
            path = path[:-1]
        return self._edited(edits.remove, path)

    def insert(self, path: Keys, value: Any, index: int | None = None) -> Draft:
        return self._owning((*path, 0))._edited(edits.insert, tuple(path), value, index)

    def move(self, path: Keys, index: int) -> Draft:
        return self._owning(tuple(path))._edited(edits.move, tuple(path), index)

    def rename(self, path: Keys, key: str) -> Draft:
        """Only the key: what refers to it stays as it is."""
        return self._edited(edits.rename, tuple(path), key)

    def _owning(self, path: KeyPath) -> Draft:
        """A row, rule or list is replaced whole, so a change inside an inherited one starts with a copy."""
        unit = unit_of(path)
        if unit == path or self.writes(unit) or self.value(unit) is None:
            return self
        return self._edited(edits.set_value, unit, deepcopy(self.value(unit)))

    def _edited(self, edit: Callable[..., str], path: KeyPath, *arguments: Any) -> Draft:
        return self.with_text(self._edited_text(self.text, edit, path, *arguments))

    def _edited_text(self, text: str, edit: Callable[..., str], path: KeyPath, *arguments: Any) -> str:
        try:
            return edit(text, self._as_spelt(path), *arguments)
        except InvalidFile:  # it may be readable only as the compiler cleans it, as when pasted from a chat
            return edit(self.loaded.layer.document.text, self._as_spelt(path), *arguments)

    def _as_spelt(self, path: KeyPath) -> KeyPath:
        """A file may name a piece where the path has its id."""
        events = self.loaded.layer.document.events
        keys = (events.get(path[: depth + 1], (None,))[0] for depth in range(len(path)))
        return tuple(getattr(key, "value", id) for key, id in zip(keys, path, strict=True))


def free_id(name: str, taken: Container[str], otherwise: str) -> str:
    """An id like `name` that is not taken; like `otherwise`, if `name` has no Latin letter to start with."""
    stem = as_id(name).encode("ascii", "ignore").decode().strip("_")[:40]
    stem = stem if stem[:1].isalpha() else f"{otherwise}_{stem}".strip("_")
    id, number = stem, 1
    while id in taken:
        id = f"{stem}_{(number := number + 1)}"
    return id


def _is_field(path: KeyPath) -> bool:
    """Whether it is one of the fixed keys of the file or of an entry, and no rule."""
    return len(path) in (1, 3) and merges_by_key(path[:-1]) and path[-1] not in SHORT_FORMS
