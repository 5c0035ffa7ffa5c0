"""The fixed wording of what is printed, in each language.

A language is a folder of YAML files, one for each area. Users can add folders of their own.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import KeyPath, Spot
from mafiacfg.base.errors import UsageError, refuse_errors
from mafiacfg.base.resources import LOCALES
from mafiacfg.syntax.decoding import read_text, refusal
from mafiacfg.syntax.document import Document
from mafiacfg.syntax.yaml_parser import shipped_texts
from mafiacfg.syntax.yaml_reader import read_yaml

_FALLBACK = "en"
_LANGUAGE_CODE = r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*"


def locale_folders(locales: Iterable[Path | str] = ()) -> list[Path]:
    """Each language's folder, ours first. A user's is named by its language, or holds such folders."""
    folders = []
    for root in (LOCALES, *(Path(locale).resolve() for locale in locales)):
        if not root.is_dir():
            raise UsageError(f"{root} is not a folder.")
        inside = [root] if any(root.glob("*.yaml")) else sorted(root.iterdir())
        found = [folder for folder in inside if folder.is_dir() and re.fullmatch(_LANGUAGE_CODE, folder.name)]
        if not found:
            raise UsageError(f"{root} holds no language. Name a language's folder by its code, such as `it`.")
        folders += found
    return folders


def languages(locales: Iterable[Path | str] = ()) -> list[str]:
    return list(dict.fromkeys([_FALLBACK, *(folder.name for folder in locale_folders(locales))]))


def read_texts(file: Path) -> dict[str, str]:
    """A locale file's texts by key, nested keys joined with dots. A missing file has none."""
    if file.is_relative_to(LOCALES):
        return _our_texts(file)
    return _users_texts(read_text(file, limits.FILE_BYTES), str(file)) if file.is_file() else {}


def texts_under(file: Path, key: str) -> dict[str, str]:
    """Those under one top-level key. Of our own files, only that part is parsed."""
    if file.is_relative_to(LOCALES):
        return shipped_texts(_our_parts(file).get(key.encode(), b""))
    return {keys: text for keys, text in read_texts(file).items() if keys.startswith(f"{key}.")}


@cache
def _our_parts(file: Path) -> dict[bytes, bytes]:
    parts = re.split(rb"\n(?=\w)", file.read_bytes()) if file.is_file() else []
    return {part.partition(b":")[0]: part + b"\n" for part in parts}


@cache
def _our_texts(file: Path) -> dict[str, str]:
    return shipped_texts(file.read_bytes()) if file.is_file() else {}


@lru_cache(maxsize=64)
def _users_texts(text: str, name: str) -> dict[str, str]:
    """Kept by what the file holds, since it may be edited while a program runs."""
    document = read_yaml(text, name)
    refuse_errors(document.diagnostics)
    return dict(_flattened(document, document.data, ()))


def _flattened(document: Document, value: Any, path: KeyPath) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _flattened(document, inner, (*path, key))
    elif value is not None:
        if isinstance(value, list) or not path:
            raise refusal(
                document.place(Spot(path)), "wrong-kind", "A locale file holds `key: text` entries."
            )
        yield ".".join(map(str, path)), str(value)


def fill(text: str, /, **values: object) -> str:
    """Fill in `{name}` for each value given; anything else in braces stays."""
    return re.sub(r"\{([\w.]+)\}", lambda found: str(values.get(found[1], found[0])), text)


class Catalogue:
    """One area's wording in one language. What it lacks is said in English and noted in `missing`."""

    def __init__(self, language: str, area: str, locales: Iterable[Path | str] = ()) -> None:
        self.language, self.locales = language, tuple(locales)
        self.missing: set[str] = set()
        self.english = read_texts(LOCALES / _FALLBACK / f"{area}.yaml")
        self.own: dict[str, str] = {}
        folders = locale_folders(self.locales)
        for code in (language.partition("-")[0], language):
            for folder in folders:
                if folder.name == code:
                    self.own |= read_texts(folder / f"{area}.yaml")

    def say(self, key: str, /, **values: object) -> str:
        if key not in self.own:
            self.missing.add(key)
        return fill(self.own.get(key) or self.english[key], **values)

    def all(self) -> dict[str, str]:
        return {key: self.say(key) for key in self.english}
