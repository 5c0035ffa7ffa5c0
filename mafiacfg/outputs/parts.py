"""The parts of a kit: what each is called, what it writes and which options it obeys."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import normalized, suggest


@dataclass(frozen=True)
class KitPart:
    name: str
    file: str  # a folder's name ends in a slash
    title: str
    about: str
    reads: frozenset[str]  # fields of KitOptions and PrintOptions
    aliases: tuple[str, ...] = ()


_CHOICE = frozenset({"players", "mixes", "listed", "own_mixes", "missing"})
_WORDED = _CHOICE | {"languages", "locales"}
_TYPESET = _WORDED | {"only_new", "all_mixes", "ink_saving", "font_dirs"}
_PAGES = _TYPESET | {"paper"}
_PICTURES = _TYPESET | {"card_size", "bleed", "backs"}
_CARDS = _PICTURES | {"paper", "back_offset"}
_STICKERS = _PAGES | {"token_size"}

PARTS = {
    part.name: part
    for part in (
        KitPart("sheet", "sheet.pdf", "Rules sheet", "All the rules, or one page for tonight.", _PAGES),
        KitPart("aid", "aid.pdf", "Player aid", "One page to teach and play from.", _PAGES),
        KitPart("script", "script.pdf", "Script", "What to read aloud for the secret rules.", _PAGES),
        KitPart("cards", "cards.pdf", "Cards", "Setup cards and role cards, to cut out.", _CARDS),
        KitPart("setup-cards", "cards.pdf", "Setup cards", "What goes in the box.", _CARDS, ("setup",)),
        KitPart("role-cards", "cards.pdf", "Role cards", "One for each role and item.", _CARDS, ("roles",)),
        KitPart("tokens", "tokens.pdf", "Stickers", "A sticker for every token.", _STICKERS, ("stickers",)),
        KitPart("scores", "scores.pdf", "Score sheet", "For an evening, or a series.", _PAGES),
        KitPart("booklet", "booklet.pdf", "Booklet", "Everything in one file.", _CARDS | _STICKERS),
        KitPart("png", "png/", "PNG cards", "A picture of each card, for a print shop.", _PICTURES | {"dpi"}),
        KitPart("svg", "svg/", "SVG cards", "A drawing of each card, for a layout program.", _PICTURES),
        KitPart(
            "tts",
            "tts/",
            "Tabletop Simulator",
            "A saved object with its pictures, to play online.",
            _PAGES | {"card_size", "base_url"},
            ("tabletop",),
        ),
        KitPart(
            "page",
            "table.html",
            "Phone page",
            "Sets up a game.",
            _WORDED | {"studio"},
            ("table", "html", "phone"),
        ),
        KitPart(
            "engine", "engine.json", "Engine file", "The rules as data.", frozenset({"locales"}), ("config",)
        ),
        KitPart(
            "traces", "traces.jsonl", "Traces", "Games to test an engine on.", _CHOICE | {"games", "seed"}
        ),
    )
}
DEFAULT_PARTS = ("sheet", "cards", "tokens", "page", "engine")


def parts_named(names: Iterable[str]) -> list[str]:
    """The parts that these names, aliases or file names stand for, in the order of `PARTS`."""
    # Backwards, so that a file stands for the first part that writes it.
    known = {
        normalized(name): part.name
        for part in reversed(PARTS.values())
        for name in (part.name, part.file, *part.aliases)
    }
    wanted = set()
    for name in names:
        if normalized(name) not in known:
            raise UsageError(f"The kit has no part `{name}`. {suggest(name, PARTS)}")
        wanted.add(known[normalized(name)])
    return [name for name in PARTS if name in wanted]
