"""The manual's reference tables, made from the schema, the vocabulary and the shipped variants."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mafiacfg import load_variant
from mafiacfg.base.fields import in_language
from mafiacfg.base.text import joined
from mafiacfg.compiler.checks import DESIGN, SOUNDNESS
from mafiacfg.language.vocabulary import CONTEXTS, ENGINE_EVENTS, WORDS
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
    yield from ((f"`{event}`", meaning) for event, meaning in ENGINE_EVENTS.items())


def words(form: str) -> Rows:
    yield "Write", "Gives", "Meaning"
    for word in (word for word in WORDS.values() if word.form == form):
        takes = [type.value for type in word.takes]
        written = {
            "name": word.spelling,
            "property": f"{''.join(takes)}.{word.spelling}",
            "function": f"{word.spelling}({', '.join(takes)})",
            "operator": " ".join([*takes[:-1], word.spelling, *takes[-1:]]),
        }
        only = f" Only {CONTEXTS[word.needs]}." if word.needs not in ("", "play") else ""
        yield f"`{written[form]}`", word.gives.value, word.meaning + only


def operators() -> Rows:
    yield "Operator", "Arguments", "Gives", "Value"
    for operator, word in WORDS.items():
        yield f"`{operator}`", ", ".join(word.takes), word.gives.value, word.meaning


def checks() -> Rows:
    yield "Check", "Holds that"
    yield from ((f"`{check.__name__}`", check.__doc__ or "") for check in (*SOUNDNESS, *DESIGN))


def rulings(id: str, *leaving_out: str) -> Rows:
    variant = load_variant(id)
    known = {key for other in leaving_out for key in load_variant(other).rulings}
    yield "Between", "Ruling", "Whose"
    for key, ruling in variant.rulings.items():
        if key not in known:
            between = joined(map(variant.name_of, ruling.between)) or "Everyone"
            yield between, in_language(ruling.text), "printed rules" if ruling.official else "ours"


_MAKERS: list[Callable[..., Rows]] = [keys, events, words, operators, checks, rulings]
_TABLES = {maker.__name__: maker for maker in _MAKERS}
