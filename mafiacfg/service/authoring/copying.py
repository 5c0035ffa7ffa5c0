"""Copies a role or an item from one variant into another, or into the same, with all that it needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import count
from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.base.fields import ENGLISH, in_language
from mafiacfg.base.text import normalized, title_from_id
from mafiacfg.compiler import Loaded
from mafiacfg.compiler.loader import flat_data
from mafiacfg.compiler.merging import Data, value_at
from mafiacfg.compiler.texts import as_text
from mafiacfg.i18n.references import REFERENCE, References, referred_to, with_choices_made
from mafiacfg.language.effects import every_effect
from mafiacfg.language.parts import Part
from mafiacfg.mixes.conditions import stands_for
from mafiacfg.model.config import encode
from mafiacfg.model.variant import Variant
from mafiacfg.service.authoring.entries import Entries, Entry, Identifier, renamed
from mafiacfg.service.authoring.flatten import as_written

NewId = Callable[[str, Container[str]], str]  # from an entry's id, one that is free and none of these
_PIECES = ("roles", "items")


class DoesNotFit(UsageError):
    """The piece needs something that the game has done away with."""


class PieceCopy:
    """`sections` is what the target's file gains. Both variants must have compiled, if only as drafts.

    What the target already has, such as a team or the Thief, is shared. What it lacks comes along, and so
    does what belongs to the piece alone. `related` are other variants, which may have rulings on the piece.
    """

    def __init__(
        self,
        source: Loaded,
        piece: str,
        target: Loaded,
        id: str,
        new_id: NewId,
        related: Sequence[Loaded] = (),
    ) -> None:
        assert source.draft and target.draft
        self._source, self._target, self._old, self._game = source, target, source.draft, target.draft
        self._entries, self._data = Entries(source.layer.merged), flat_data(target.layer)
        self._copied = self._needed(_entry_of(self._old, piece))
        self._new_ids = {Identifier("word", piece): id}
        for name in (name for entry in self._copied for name in self._entries.declared_by(entry)):
            if name not in self._new_ids:
                self._new_ids[name] = new_id(name.id, {*self._new_ids.values(), *self._taken("rules")})
        self.pieces = {old: self._id_of(old) for section, old in self._copied if section in _PIECES}
        self._known = {*self._game.pieces, *self.pieces.values()}
        self.sections: Data = {}
        self._new_id = new_id
        for entry in self._copied:
            self._add(entry, self._entry(entry))
        self._familiar = {*self.pieces, *(id for it in (source, *related) for id in self._alike_in(it))}
        self._add_rulings(source.layer.merged, self._familiar)
        for other in related:
            self._add_rulings(other.layer.merged, {*other.new_pieces})
        for other in (source, *related):
            self._add_orders(other.layer.merged)
        self._add_places()
        self._add_mentions()

    @property
    def left_behind(self) -> list[Entry]:
        """The source's entries whose rules name the piece, and that belong to something else."""
        names = {Identifier("word", piece) for piece in self.pieces}
        return [
            entry
            for entry, needs in self._entries.needs.items()
            if needs & names and entry not in self._copied and entry[0] in (*_PIECES, "events", "endings")
        ]

    @property
    def _silences(self) -> bool:
        steps = (step for rule in self._old.rules_of(self.pieces) for step in every_effect(rule.effects))
        return any(Part.SILENCE in step.parts_written() for step in steps)

    def _needed(self, piece: Entry) -> list[Entry]:
        found = self._entries.belongings(piece)
        for entry in found:  # it grows meanwhile
            if entry[0] == "scoring" and not self._game.scoring:
                raise DoesNotFit("It is for a game that is won on points.")
            if entry[0] == "roles" and self._game.deck and self._old.roles[entry[1]].in_box_as:
                raise DoesNotFit("It is for a game with tokens in the box.")
            homes = (home for name in sorted(self._entries.needs[entry]) for home in self._homes(name, found))
            for home in homes:
                if self._is_removed(home):
                    raise DoesNotFit(f"It needs `{home[1]}`, which this game does not have.")
                found += [it for it in self._entries.belongings(home) if it not in found]
        return [entry for entry in found if entry[0] != "series_points" or self._game.series_points]

    def _homes(self, name: Identifier, copied: list[Entry]) -> list[Entry]:
        """Those that must still be copied for this name to have its meaning."""
        homes = self._entries.homes.get(name, [])
        return [] if any(home in copied or self._is_shared(home) for home in homes) else homes

    def _is_shared(self, entry: Entry) -> bool:
        """Whether the target has this very thing, and not just another with its id."""
        theirs, ours = self._entries.values[entry], value_at(self._data, entry)
        first = next(file for file in self._source.layer.lineage if value_at(file.merged, entry) is not None)
        is_common = first.path in (file.path for file in self._target.layer.lineage)
        return ours is not None and (is_common or entry[0] == "events" or _label(theirs) == _label(ours))

    def _is_removed(self, entry: Entry) -> bool:
        *earlier, now = (value_at(file.merged, entry) for file in self._target.layer.lineage)
        return now is None and any(value is not None for value in earlier)

    def _id_of(self, piece: str) -> str:
        return self._new_ids.get(Identifier("word", piece), piece)

    def _taken(self, section: str) -> set[str]:
        return {id for file in self._target.layer.lineage for id in file.merged.get(section, ())}

    def _add(self, entry: Entry, value: Any) -> None:
        section, id = entry
        entries, taken = self.sections.setdefault(section, {}), self._taken(section)
        if names := self._entries.declared_by(entry):
            id = self._new_ids[names[0]]
        elif id in taken or id in entries:
            id = self._new_id(id, {*taken, *entries})
        entries[id] = self._worded(value, is_text=section == "table_rules")

    def _entry(self, entry: Entry) -> Any:
        section, id = entry
        value = renamed(self._entries.values[entry], self._new_ids, section)
        if section == "settings":
            now = renamed(encode(self._old.options[id].value), self._new_ids)
            value["default"] = [it for it in now if it in self._known] if isinstance(now, list) else now
        if section in _PIECES:
            piece, is_dealt = self._old.pieces[id], bool(self._game.deck)
            names = self._free_name(value, id)
            value = names | value | names | {"icon": piece.icon and as_written(piece.icon)}
            value["replaces"] = None if is_dealt else self._place_of(id)
            value["token"] = (
                value.get("token") if value.get("token") in self._known and not is_dealt else None
            )
        return value

    def _free_name(self, piece: Data, id: str) -> Data:
        """With a number, if another piece is called so."""
        name, find = as_text(piece.get("name") or title_from_id(id)), self._game.names.find
        taken = {normalized(words) for other in self._game.pieces.values() for words in other.name.values()}
        endings = (f" {number}" if number > 1 else "" for number in count(1))
        end = next(end for end in endings if taken.isdisjoint(normalized(it + end) for it in name.values()))
        return {
            "name": {code: words + end for code, words in name.items()},
            "plural": {code: words + end for code, words in as_text(piece.get("plural")).items()},
            "aliases": [alias for alias in piece.get("aliases", ()) if not find(alias)] or None,
        }

    def _place_of(self, piece: str) -> str | None:
        """The piece of the target's table whose place it takes."""
        if piece in self._old.extras or getattr(self._old.pieces[piece], "aside", False):
            return None
        in_table = [id for row in self._game.table.values() for id in row if id in self._game.counted_pieces]
        line = stands_for(self._old, piece)
        return next((id for id in (*line[1:], piece, *in_table) if id in in_table), None)

    def _alike_in(self, other: Loaded) -> Iterator[str]:
        """The target's pieces that have the rules of their namesakes there, so that the rulings hold."""
        theirs, ours = other.draft or self._old, {rule.id for rule in self._game.rules}
        shared = theirs.pieces.keys() & self._game.pieces.keys()
        if other is self._source:
            shared = {id for id in shared if id in theirs.supplies or self._is_shared(_entry_of(theirs, id))}
        return (id for id in shared if all(rule.id in ours for rule in theirs.rules_of([id])))

    def _add_rulings(self, data: Data, about: set[str]) -> None:
        """Those between a copied piece and others that are there, if they are also `about` one of these."""
        for id, ruling in data.get("rulings", {}).items():
            between = {*ruling.get("between", ())}
            if between & about and between & self.pieces.keys() and between <= self._familiar:
                is_renamed = any(self._id_of(piece) != piece for piece in between)
                value = renamed(ruling | {"official": None} if is_renamed else ruling, self._new_ids)
                known = [*self.sections.get("rulings", {}).values(), value_at(self._data, ("rulings", id))]
                if self._worded(value) not in map(self._worded, known):
                    self._add(("rulings", id), value)

    def _add_orders(self, data: Data) -> None:
        """Which rules go first and which are never silenced, as far as a copied piece has a part in that."""
        own = [it.id for it in self._old.rules if it.owner in self.pieces or it.at in self._copied]
        ids = {it.id: it.id for it in self._game.rules if not it.owner or it.owner in self._familiar}
        ids |= {id: renamed(id, self._new_ids, "goes_before") for id in own}
        for first, later in data.get("goes_before", {}).items():
            for second in [later] if isinstance(later, str) else later:
                if {first, second} <= ids.keys() and (first in own or second in own):
                    order = self.sections.setdefault("goes_before", {})
                    said = order.get(ids[first]) or value_at(self._data, ("goes_before", ids[first])) or []
                    said = [said] if isinstance(said, str) else said
                    order[ids[first]] = list(dict.fromkeys([*said, ids[second]]))
        for id, value in data.get("never_silenced", {}).items():
            is_due = id in own or (id in ids and self._silences)
            if is_due and value_at(self._data, ("never_silenced", ids[id])) is None:
                self.sections.setdefault("never_silenced", {})[ids[id]] = value

    def _add_places(self) -> None:
        cards = dict(self._game.deck)
        for old, id in self.pieces.items():
            if cards and old in self._old.roles:
                commonest = Counter(cards.values()).most_common(1)[0][0]
                card = [card for card, role in cards.items() if role == commonest][-1]
                cards[card] = self.sections.setdefault("deck", {})[card] = id
            elif self._old.box.get(old, 1) > 1 and id == old:
                self.sections.setdefault("box", {})[id] = self._old.box[old]

    def _add_mentions(self) -> None:
        """Where the source lists a piece in an option, or rewords a text for it, so does the target."""
        for id, listed in self._old.option_values.items():
            ours = self._game.option_values.get(id)
            if isinstance(ours, tuple) and isinstance(listed, tuple) and ("settings", id) not in self._copied:
                more = [self.pieces[piece] for piece in listed if piece in self.pieces]
                self.sections.setdefault("options", {}).update({id: [*ours, *more]} if more else {})
        for entry, value in self._entries.values.items():
            if entry in self._copied or not isinstance(value, dict) or not value.get("text_with"):
                continue
            texts = {piece: text for piece, text in value["text_with"].items() if piece in self.pieces}
            if texts and value.get("text") == value_at(self._data, (*entry, "text")):
                reworded = self._worded(renamed({"text_with": texts}, self._new_ids))
                self.sections.setdefault(entry[0], {})[entry[1]] = reworded

    def _worded(self, value: Any, *, is_text: bool = False) -> Any:
        """Its texts as the target's file writes them, and without its keys that have no value."""
        if is_text:
            text = {code: self._spelt_out(words, code) for code, words in as_text(value).items()}
            plain = self._target.layer.language or ENGLISH
            return text[plain] if [*text] == [plain] else text or None
        if not isinstance(value, dict):
            return value
        worded = {}
        for key, part in value.items():
            if key == "text_with":
                part = {
                    id: self._worded(it, is_text=True) for id, it in part.items() if id in self._known
                } or None
            elif key == "rules":
                part = {name: self._worded(rule) for name, rule in part.items()}
            elif key in ("name", "plural", "gender", "text", "script"):
                part = self._worded(part, is_text=True)
            if part is not None:
                worded[key] = part
        return worded

    def _spelt_out(self, words: str, language: str) -> str:
        """A text cannot refer to a piece that the target lacks, so it gets that piece's name."""
        lacking = (referred_to(words) & self._old.pieces.keys()) - self._known
        if not lacking:
            return words
        references, words = References.of(self._old), with_choices_made(words, self._known, {})
        return REFERENCE.sub(lambda it: references.said(it, language) if it[2] in lacking else it[0], words)


def _entry_of(variant: Variant, piece: str) -> Entry:
    return str(variant.path_of(piece)[0]), piece


def _label(entry: Any) -> Any:
    """What tells an entry from another with its id."""
    return in_language(as_text(entry.get("name"))) if isinstance(entry, dict) else entry
