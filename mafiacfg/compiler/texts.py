"""The texts of one file: their languages, their translations, and the rewordings under `text_with`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from mafiacfg.base.fields import ENGLISH, Text
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.merging import PIECE_SECTIONS, Data, value_at
from mafiacfg.i18n.catalogue import texts_under

CONDITIONAL_SECTIONS = (*PIECE_SECTIONS, "endings", "order_of_play", "rulings")  # these take `text_with`
_OF_A_NAME = ("plural", "gender")


class LazyText(Mapping[str, str]):
    """A text that is worded in a language when that is first read. `check` reads hardly any."""

    def __init__(self, sources: Text, word: Callable[[str, str], str]) -> None:
        self._sources, self._word = sources, word
        self._worded: dict[str, str] = {}

    def __getitem__(self, language: str) -> str:
        if language not in self._worded:
            self._worded[language] = self._word(self._sources[language], language)
        return self._worded[language]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[type, tuple[Text]]:
        return dict, (dict(self),)


def as_text(value: Any) -> Text:
    if value is None:
        return {}
    texts = value if isinstance(value, dict) else {ENGLISH: value}
    return {language: words for language, typed in texts.items() if (words := str(typed).strip())}


def set_languages(layer: Layer, data: Data, folders: Iterable[Path]) -> None:
    """Marks plain texts with the file's language, and adds those of the locales."""
    if data.get("language"):
        layer.language = data.pop("language")
        _mark_language(data, layer.language, [])
    for folder in folders:
        for key, words in texts_under(folder / "variants.yaml", data.get("id", "")).items():
            _translate(data, key.split(".")[1:], folder.name, words)
    for section in PIECE_SECTIONS:
        for piece in (data.get(section) or {}).values():
            if piece and piece.get("name") is not None:
                piece |= {key: piece.get(key) for key in _OF_A_NAME}  # those inherited were another name's


def drop_outdated_texts(layer: Layer, data: Data) -> None:
    """A `text_with` rewords the `text` that its author knew, and goes if that is rewritten or removed."""
    writers = {path: file for file in layer.lineage[:-1] for path in file.changes}
    for path, author in writers.items():
        if len(path) != 4 or path[2] != "text_with" or author.changes[path] is None:
            continue
        section, id, _, piece = map(str, path)
        entries = data.get(section, {})
        if entries is None or (own := entries.get(id, {})) is None or own.get("text_with", {}) is None:
            continue
        near = (path[:1], path[:2], (section, id, "text"))
        unknown = {at for at in near if at in writers and writers[at] not in author.lineage}
        old = value_at(layer.inherited, (section, id, "text"))
        is_removed = any(writers[at].changes[at] is None for at in unknown & {path[:1], path[:2]})
        if is_removed and not own and not old:
            data[section] = entries | {id: None}
        elif (section, id, "text") in unknown or as_text(own.get("text", old)) != as_text(old):
            data[section] = entries | {id: own | {"text_with": {piece: None} | own.get("text_with", {})}}


def _mark_language(entries: Data, language: str, keys: list[str]) -> None:
    for key, value in entries.items():
        if _is_text([*keys, key]):
            entries[key] = value if value is None or isinstance(value, dict) else {language: value}
        elif isinstance(value, dict):
            _mark_language(value, language, [*keys, key])


def _translate(data: Data, keys: list[str], language: str, words: str) -> None:
    owner = value_at(data, tuple(keys[:-1]))
    is_written = (
        isinstance(owner, dict) and owner.get("name" if keys[-1] in _OF_A_NAME else keys[-1]) is not None
    )
    if is_written and _is_text(keys):
        owner[keys[-1]] = {**as_text(owner.get(keys[-1])), language: words}


def _is_text(keys: list[str]) -> bool:
    """Whether these keys lead to a text, rather than to an id that happens to be spelt `name` or `text`."""
    match keys:
        case ["table_rules", _] | ["series", "text"] | [_, _, "text_with", _]:
            return True
        case [key] | [_, _, "rules", _, key]:
            return key in ("name", "text", "script")
        case [section, _, key]:
            return section != "table" and key in ("name", "text", "script", *_OF_A_NAME)
    return False
