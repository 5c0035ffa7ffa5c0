"""The parts of a kit: what each is called, what it writes and which options it obeys."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import normalized, suggest


class KitPart(NamedTuple):
    name: str
    file: str  # a folder's name ends in a slash
    title: str
    about: str
    reads: frozenset[str]  # fields of KitOptions and PrintOptions


_CHOICE = frozenset({"players", "mixes", "listed", "own_mixes", "missing"})
_WORDED = _CHOICE | {"languages", "locales"}
_TYPESET = _WORDED | {"only_new", "all_mixes", "ink_saving", "font_dirs"}
_PAGES = _TYPESET | {"paper"}
_PICTURES = _TYPESET | {"card_size", "bleed", "backs"}
_CARDS = _PICTURES | {"paper", "back_offset"}
_STICKERS = _PAGES | {"token_size"}
_TABLETOP = _PAGES | {"card_size", "base_url"}
_TRACES = _CHOICE | {"games", "seed"}

PARTS = {
    part.name: part
    for part in (
        KitPart("sheet", "sheet.pdf", "Rules sheet", "All the rules, or one page for tonight.", _PAGES),
        KitPart("aid", "aid.pdf", "Player aid", "One page to teach and play from.", _PAGES),
        KitPart("script", "script.pdf", "Script", "What to read aloud for the secret rules.", _PAGES),
        KitPart("cards", "cards.pdf", "Cards", "Setup cards and role cards, to cut out.", _CARDS),
        KitPart("setup-cards", "cards.pdf", "Setup cards", "What goes in the box.", _CARDS),
        KitPart("role-cards", "cards.pdf", "Role cards", "One for each role and item.", _CARDS),
        KitPart("tokens", "tokens.pdf", "Stickers", "A sticker for every token.", _STICKERS),
        KitPart("scores", "scores.pdf", "Score sheet", "For an evening, or a series.", _PAGES),
        KitPart("booklet", "booklet.pdf", "Booklet", "Everything in one file.", _CARDS | _STICKERS),
        KitPart("png", "png/", "PNG cards", "A picture of each card, for a print shop.", _PICTURES | {"dpi"}),
        KitPart("svg", "svg/", "SVG cards", "A drawing of each card, for a layout program.", _PICTURES),
        KitPart("tts", "tts/", "Tabletop Simulator", "A saved object, to play online.", _TABLETOP),
        KitPart("page", "table.html", "Phone page", "Sets up a game.", _WORDED | {"studio"}),
        KitPart("engine", "engine.json", "Engine file", "The rules as data.", frozenset({"locales"})),
        KitPart("traces", "traces.jsonl", "Traces", "Games to test an engine on.", _TRACES),
    )
}
DEFAULT_PARTS = ("sheet", "cards", "tokens", "page", "engine")
_ALIASES = {"setup": "setup-cards", "roles": "role-cards", "stickers": "tokens", "tabletop": "tts"}
_ALIASES |= {"table": "page", "html": "page", "phone": "page", "config": "engine"}


def parts_named(names: Iterable[str]) -> list[str]:
    """The parts that these names, aliases or file names stand for, in the order of `PARTS`."""
    # Backwards, so that a file stands for the first part that writes it.
    known = {normalized(it): part.name for part in reversed(PARTS.values()) for it in (part.name, part.file)}
    wanted = {name: (known | _ALIASES).get(normalized(name)) for name in names}
    if unknown := [name for name, part in wanted.items() if not part]:
        raise UsageError(f"The kit has no part `{unknown[0]}`. {suggest(unknown[0], PARTS)}")
    return [name for name in PARTS if name in wanted.values()]
