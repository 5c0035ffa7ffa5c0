"""The manual's reference tables, made from the schema, the vocabulary and the shipped variants."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mafiacfg.language.effect import Argument, Default
from mafiacfg.language.effects import EFFECTS
from mafiacfg.language.events import EVENTS
from mafiacfg.language.log import ENTRIES
from mafiacfg.language.vocabulary import CONTEXTS, WORDS
from mafiacfg.language.word import Word
from mafiacfg.syntax.conformity import load_schema

Rows = Iterator[Sequence[str]]  # the first is the heading


def table(request: str) -> str:
    """`request` is the name of a function below, and then its arguments."""
    name, *arguments = request.split()
    heading, *rows = _TABLES[name](*arguments)
    lines = [heading, ["---"] * len(heading), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def keys(section: str = "", *leaving_out: str) -> Rows:
    """Of the file, of a section's entries or of a definition; without those of other definitions."""
    root = load_schema("variant")
    schema: Any = root["$defs"].get(section) or root["properties"].get(section) or root
    known = {key for other in leaving_out for key in root["$defs"][other]["properties"]}
    yield "Key", "Meaning"
    for key, entry in (schema.get("properties") or schema["additionalProperties"]["properties"]).items():
        if key not in known:
            yield f"`{key}`", entry["description"]


def events() -> Rows:
    yield "Event", "When"
    yield from ((f"`{id}`", event.meaning) for id, event in EVENTS.items())


def effects() -> Rows:
    yield "Effect", "Does", "Further keys", "Seen by"
    said: set[str] = set()
    for name, effect in EFFECTS.items():
        others = [argument for argument in effect.arguments() if argument.key != name]
        keys = " ".join(f"`{each.key}`." if each.about in said else _key(each) for each in others)
        said.update(argument.about for argument in others)
        yield f"`{name}`", effect.__doc__ or "", keys, effect.seen_by


def _key(argument: Argument) -> str:
    match argument.default:
        case Default.ME | Default.ME_OR_BOSS:
            usual = " Default `me`."
        case str(word) | (str(word),) if word != "nobody":
            usual = f" Default `{word}`."
        case _:
            usual = ""
    return f"`{argument.key}`: {argument.about}{usual}"


def entries() -> Rows:
    yield "Kind", "Details", "Meaning"
    for kind, (details, meaning, *_) in ENTRIES.items():
        if meaning:
            yield f"`{kind}`", ", ".join(f"`{detail}`" for detail in details), meaning


def words(form: str) -> Rows:
    yield "Write", "Gives", "Meaning"
    above = ""
    for word in (word for word in WORDS.values() if word.form == form):
        where = "there too" if word.needs == above else CONTEXTS.get(word.needs)
        only, above = f" Only {where}." if word.needs not in ("", "play") else "", word.needs
        yield f"`{_written(word)}`", word.gives.value, word.meaning + only


def _written(word: Word) -> str:
    takes = [type.value for type in word.takes]
    written = {
        "name": word.spelling,
        "property": f"{''.join(takes)}.{word.spelling}",
        "function": f"{word.spelling}({', '.join(takes)})",
        "operator": " ".join([*takes[:-1], word.spelling, *takes[-1:]]),
    }
    return written[word.form]


def operators() -> Rows:
    """Those that are not named as they are written, and those that need format 2."""
    yield "Format", "Operators"
    for number in sorted({word.format for word in WORDS.values()}):
        shown = (
            f"`{name}`" if name == word.spelling else f"`{name}` (`{_written(word)}`)"
            for name, word in WORDS.items()
            if word.format == number and (number > 1 or name != word.spelling)
        )
        yield str(number), ", ".join(shown)


_MAKERS: list[Callable[..., Rows]] = [keys, events, effects, entries, words, operators]
_TABLES = {maker.__name__: maker for maker in _MAKERS}
