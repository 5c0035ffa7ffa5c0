"""Walks two variants side by side. It follows the model's own fields, so a new one cannot be missed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from itertools import product
from typing import Any, Literal, NamedTuple, get_args, get_origin

from mafiacfg.analysis.diff import field_words
from mafiacfg.analysis.diff.field_words import MIX, compared_fields, is_record, label, piece_name, say_value
from mafiacfg.base.fields import ENGLISH, Text, in_language
from mafiacfg.base.text import joined, sentence
from mafiacfg.i18n.nouns import without_article
from mafiacfg.i18n.readback import spaced
from mafiacfg.language.trees import NOBODY
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import NamedMix, Step, Variant

Kind = Literal["added", "removed", "changed"]

# In the order of the report, each with its title and the fields of a variant that it holds.
SECTIONS = {
    "roles": ("Roles", ("roles", "teams")),
    "items": ("Items", ("items",)),
    "box": ("Box", ("box", "deck")),
    "table": ("Table", ("players", "table", "drawn", "certain")),
    "options": ("Options", ("options",)),
    "theft": ("Theft", ("theft",)),
    "clock": ("Clock", ("clock",)),
    "rules": ("Rules", ("rules", "events", "memory", "player_memory")),
    "endings": ("Endings", ("endings", "scoring")),
    "series": ("Series", ("series", "series_points")),
    "legality": ("Legality", ("legality", "advised_jokers")),
    "named_mixes": ("Named mixes", ("mixes",)),
    "printed_rules": ("Printed rules", ("order_of_play", "table_rules", "rulings")),
    "wording": ("Catalogue and looks", ("supplies", "texts_with", "logo", "colour")),
    "about": ("About", ()),
}
_SECTION_OF = {field: section for section, (_, held) in SECTIONS.items() for field in held}
# What an entry of each field is called; `{}` is its name.
_ENTRIES = {
    "teams": "team {}",
    "deck": "card {}",
    "table": "{} players",
    "drawn": "pieces drawn in secret for {} players",
    "events": "step “{}”",
    "memory": "memory “{}”",
    "player_memory": "every player's memory “{}”",
    "scoring": "score “{}”",
    "series_points": "points “{}”",
    "legality": "condition “{}”",
    "advised_jokers": "advice on Jokers “{}”",
    "order_of_play": "order of play, “{}”",
    "table_rules": "table rule “{}”",
    "rulings": "ruling “{}”",
}
# What goes without saying in a new entry, where that is not "empty, 0 or no".
_USUAL = {"take_if": True, "applies": True, "winners": NOBODY, "count": None, "initial": None, "value": None}
_PIECES = ("roles", "items", "supplies")
_UNLISTED = frozenset({"name", "plural", "gender", "colour", "complexity", "type", "wins_late", "min", "max"})


@dataclass(frozen=True)
class Change:
    section: str  # a key of SECTIONS
    kind: Kind
    path: tuple[str, ...]  # in the model, and so in `engine.json`, with rules by their ids
    subject: str  # the same, in words
    before: str | None = None
    after: str | None = None
    details: tuple[str, ...] = ()  # of a whole entry that came or went
    old: Any = None  # the values themselves, as JSON data
    new: Any = None


class _Place(NamedTuple):
    section: str
    path: tuple[str, ...]
    words: tuple[str, ...]
    field: str
    hint: Any

    def change(self, kind: Kind, old: Any, new: Any, **told: Any) -> Change:
        values = {"old": field_words.plain(old), "new": field_words.plain(new)}
        return Change(self.section, kind, self.path, sentence(", ".join(self.words)), **values, **told)

    def inside(self, key: object, hint: Any, *words: str) -> _Place:
        return self._replace(path=(*self.path, str(key)), words=(*self.words, *words), hint=hint)


def list_changes(old: Variant, new: Variant) -> list[Change]:
    return sorted(_Walk(old, new).variants(), key=lambda change: [*SECTIONS].index(change.section))


class _Walk:
    def __init__(self, old: Variant, new: Variant) -> None:
        self._old, self._new = old, new

    def variants(self) -> Iterator[Change]:
        for name, hint in compared_fields(self._old).items():
            place = _Place(_SECTION_OF.get(name, "about"), (name,), (), name, hint)
            old, new = getattr(self._old, name), getattr(self._new, name)
            if name == "examples":
                yield from _examples(place, old or {}, new or {})
            elif name == "texts_with":
                yield from self._conditional_texts(place, old or {}, new or {})
            elif name == "rules":
                by_id = [{rule.id: rule for rule in rules} for rules in (old, new)]
                yield from self._entries(place._replace(hint=Mapping[str, Rule]), *by_id)
            elif name in ("box", "deck") or _holds_entries(hint):
                yield from self._entries(place, old, new)
                if name == "order_of_play":  # its steps are printed with numbers
                    yield from _reordering(place, old, new)
            else:
                words = () if is_record(old) else (label(name),)
                yield from self._values(place._replace(words=words), old, new)

    def _entries(self, place: _Place, olds: Mapping[Any, Any], news: Mapping[Any, Any]) -> Iterator[Change]:
        keys = list(dict.fromkeys((*olds, *news)))
        for key in sorted(keys) if place.field == "table" else keys:
            old, new = olds.get(key), news.get(key)
            variant, entry = (self._new, new) if key in news else (self._old, old)
            at = place.inside(key, get_args(place.hint)[1], _entry_name(variant, place.field, key, entry))
            if key in olds and key in news:
                yield from self._values(at, old, new)
                continue
            told: dict[str, Any] = {"details": tuple(_details(variant, entry, at.path))}
            if not is_record(entry):
                told["after" if key in news else "before"] = say_value(variant, at.field, at.hint, entry)
            yield at.change("added" if key in news else "removed", old, new, **told)

    def _values(self, place: _Place, old: Any, new: Any) -> Iterator[Change]:
        if isinstance(old, Rule):
            # All that the sentence tells is one change.
            told = replace(old, text=new.text, script=new.script, priority=new.priority)
            yield from self._leaf(place, told, new)
            yield from self._fields(place, old, new, ("priority", "ahead_of", "text", "script"))
        elif is_record(old):
            yield from self._fields(place, old, new)
        elif _holds_entries(place.hint):
            yield from self._entries(place, old, new)
        elif place.hint in (Text, Text | None):
            yield from self._texts(place, old or {}, new or {})
        else:
            yield from self._leaf(place, old, new)

    def _fields(self, place: _Place, old: Any, new: Any, only: tuple[str, ...] = ()) -> Iterator[Change]:
        read = {it.name for it in fields(old) if it.metadata.get("wording") or it.metadata.get("source_only")}
        for name, hint in compared_fields(old).items():
            if not only or name in only:
                section = "wording" if name in read - {"ahead_of"} else place.section
                words = () if name == "value" or _holds_entries(hint) else (label(name),)
                at = place.inside(name, hint, *words)._replace(section=section, field=name)
                yield from self._values(at, getattr(old, name), getattr(new, name))

    def _texts(self, place: _Place, old: Text, new: Text) -> Iterator[Change]:
        """A translation is shown only if the English is as it was."""
        changed = [code for code in dict.fromkeys((*old, *new)) if old.get(code) != new.get(code)]
        for code in [ENGLISH] if ENGLISH in changed else changed:
            if self._only_follows_a_name(place, old, new, code):
                continue
            others = [other for other in changed if other != code] if code == ENGLISH else []
            words = place.words if code == ENGLISH else (*place.words, f"in {code}")
            kind: Kind = "added" if code not in old else "changed" if code in new else "removed"
            details = (f"also differs in {joined(others)}",) if others else ()
            told = {"before": old.get(code), "after": new.get(code), "details": details}
            yield place._replace(words=words).change(kind, old, new, **told)

    def _only_follows_a_name(self, place: _Place, old: Text, new: Text, code: str) -> bool:
        """A new name is one change, however many texts refer to the piece."""
        if place.path[0] in _PIECES and place.path[2:] in (("name",), ("plural",)):
            return False
        before, after = self._old.pieces, self._new.pieces
        renamed = [id for id in before if id in after and before[id].name != after[id].name]
        was, now = _unnamed(self._old, renamed, old, code), _unnamed(self._new, renamed, new, code)
        return bool(renamed) and was == now

    def _conditional_texts(
        self, place: _Place, olds: Mapping[Any, Mapping[str, Text]], news: Mapping[Any, Mapping[str, Text]]
    ) -> Iterator[Change]:
        for path in dict.fromkeys((*olds, *news)):
            old, new = olds.get(path, {}), news.get(path, {})
            variant, (field, key) = self._new if new else self._old, path
            entry = _entry_name(variant, field, key, variant.pieces.get(key) if field in _PIECES else None)
            for piece in dict.fromkeys((*old, *new)):
                words = (entry, f"text with {piece_name(variant, piece)}")
                at = place._replace(path=(*path, "text_with", piece), words=words)
                yield from self._texts(at, old.get(piece, {}), new.get(piece, {}))

    def _leaf(self, place: _Place, old: Any, new: Any) -> Iterator[Change]:
        if old != new:
            before = say_value(self._old, place.field, place.hint, old, place.path)
            after = say_value(self._new, place.field, place.hint, new, place.path)
            if before == after:
                before += field_words.fine_print(old, new)
                after += field_words.fine_print(new, old)
            if field_words.in_one_order(old, place.hint) == field_words.in_one_order(new, place.hint):
                place = place._replace(section="wording")
            yield place.change("changed", old, new, before=before, after=after)


def _unnamed(variant: Variant, pieces: list[str], text: Text, code: str) -> str:
    words = text.get(code, "")
    for id, count in product(pieces, (2, 1)):
        name = re.escape(without_article(variant.name_of(id, count, code)))
        words = re.sub(rf"(?i)(\b(an?|the) )?\b{name}(?!\w)", id, words)
    return words


def _reordering(place: _Place, olds: Mapping[str, Step], news: Mapping[str, Step]) -> Iterator[Change]:
    """A step that merely came or went has moved no other."""
    if [id for id in olds if id in news] != [id for id in news if id in olds]:
        names = ([in_language(it.name) or spaced(id) for id, it in steps.items()] for steps in (olds, news))
        before, after = map(", ".join, names)
        place = place._replace(words=(label(place.field),))
        yield place.change("changed", tuple(olds), tuple(news), before=before, after=after)


def _holds_entries(hint: Any) -> bool:
    return get_origin(hint) is Mapping and hint not in (Text, MIX)


def _entry_name(variant: Variant, field: str, key: Any, entry: Any) -> str:
    if isinstance(entry, Rule):
        name = f"rule “{spaced(entry.id.rpartition('.')[2])}”"
        return f"{piece_name(variant, entry.owner)}, {name}" if entry.owner else name
    if field == "box":
        return piece_name(variant, key, 2)
    return _ENTRIES.get(field, "{}").format(in_language(getattr(entry, "name", {})) or spaced(str(key)))


def _details(variant: Variant, entry: Any, path: tuple[str, ...]) -> Iterator[str]:
    """What a reader needs of an entry that came or went. JSON has the whole of it."""
    if isinstance(entry, NamedMix):
        yield f"for {entry.players} players: {say_value(variant, 'mix', MIX, entry.mix)}"
        if entry.expect:
            yield f"{label('expect')}: {entry.expect}"
    elif isinstance(entry, Rule):
        order = {"priority": entry.priority, "ahead_of": entry.ahead_of}
        yield from (f"{label(key)}: {say_value(variant, key, None, it)}" for key, it in order.items() if it)
        yield from [f"script: {in_language(entry.script)}"] if entry.script else []
    elif is_record(entry):
        for name, hint in compared_fields(entry).items():
            if name in _UNLISTED:
                continue
            value = getattr(entry, name)
            if _holds_entries(hint):
                for key, part in value.items():
                    yield ", ".join([_entry_name(variant, name, key, part), *_details(variant, part, path)])
            elif value != _USUAL[name] if name in _USUAL else value:
                yield f"{label(name)}: {say_value(variant, name, hint, value, path)}"


def _examples(place: _Place, olds: Mapping[str, Any], news: Mapping[str, Any]) -> Iterator[Change]:
    """They are not inherited, so most pairs of variants share none: names are enough."""
    groups: dict[Kind, list[str]] = {
        "added": [id for id in news if id not in olds],
        "removed": [id for id in olds if id not in news],
        "changed": [id for id in news if id in olds and olds[id] != news[id]],
    }
    for kind, ids in groups.items():
        if ids:
            old, new = ({id: games[id] for id in ids if id in games} or None for games in (olds, news))
            names = joined([f"“{spaced(id)}”" for id in ids])
            words = f"{'examples' if ids[1:] else 'example'} {names}"
            yield place._replace(words=(words,)).change(kind, old, new)
