"""Builds a variant's table kit: makes every file in memory, then writes all of them or none."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from shutil import copy2
from tempfile import TemporaryDirectory

from mafiacfg.base.errors import SetupError, UsageError
from mafiacfg.base.text import counted, normalized, quoted, suggest
from mafiacfg.i18n.catalogue import languages
from mafiacfg.mixes import judge, parse_mix, without_pieces
from mafiacfg.model.in_play import pieces_in_play
from mafiacfg.model.variant import Variant
from mafiacfg.outputs.print import cards
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.setups import PrintedSetup, setup_for
from mafiacfg.outputs.print.sheet import sheet
from mafiacfg.outputs.print.stickers import stickers
from mafiacfg.outputs.print.typeset import Press
from mafiacfg.outputs.print.voice import Voice

DEFAULT_PARTS = ("sheet", "cards", "tokens", "page", "engine")
PARTS = (*DEFAULT_PARTS, "setup-cards", "role-cards", "png", "svg", "traces")
_OTHER_NAMES = {
    "sheet": ("sheet.pdf",),
    "cards": ("cards.pdf",),
    "setup-cards": ("setup",),
    "role-cards": ("roles",),
    "tokens": ("tokens.pdf", "stickers"),
    "page": ("table.html", "table", "html", "phone"),
    "engine": ("engine.json", "config"),
    "traces": ("traces.jsonl",),
}


@dataclass(frozen=True, kw_only=True)
class KitOptions:
    parts: tuple[str, ...] = DEFAULT_PARTS
    players: int | None = None
    mix: str | None = None  # a named mix, or a typed one
    missing: str = ""  # the pieces that the box lacks tonight, typed as a mix is
    printing: PrintOptions = field(default_factory=PrintOptions)
    games: int = 100  # in traces.jsonl
    seed: int = 0
    named_by_id: frozenset[str] = frozenset()  # the keys of names that need no translation


@dataclass(frozen=True)
class Kit:
    files: Mapping[str, bytes]  # by path within the output folder
    warnings: tuple[str, ...]
    notes: tuple[str, ...]


def make_kit(variant: Variant, options: KitOptions) -> Kit:
    """The files that the options ask for. The same input always gives the same bytes."""
    variant.require_game()
    parts = _parts_named(options.parts)
    tonight = _tonight(variant, options)
    press = Press(_voices(variant, options.printing, tonight), options.printing)
    files = dict([*_printed(press, parts, tonight), *_for_screens(press.voices, parts, tonight, options)])

    warnings = [warning for voice in press.voices for warning in voice.warnings(options.named_by_id)]
    warnings += press.warnings
    notes = list(_unworded(press.voices[0], parts))
    if tonight and tonight.verdict == "custom":
        warnings.append(f"This is a custom mix, and is marked as one. {_reasons(variant, tonight)}")
    if variant.deck and "tokens" in parts:
        notes.append("This variant has no tokens, so tokens.pdf holds a sticker for each playing card.")
    return Kit(files, tuple(warnings), tuple(notes))


def write_kit(kit: Kit, folder: Path) -> list[Path]:
    """Put the files in `folder`. If one cannot be written, those already there stay as they were."""
    targets = [folder / name for name in kit.files]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".build-", dir=folder) as staging, ExitStack() as undo:
            staged = [Path(staging, str(number)) for number in range(len(targets))]
            for file, content in zip(staged, kit.files.values(), strict=True):
                file.write_bytes(content)
            for file, target in zip(staged, targets, strict=True):
                _swap_in(file, target, undo)
            undo.pop_all()
    except OSError as error:
        raise UsageError(f"Cannot write to `{folder}`: {error.strerror or error}.") from None
    return targets


def left_over(kit: Kit, folder: Path) -> list[str]:
    """A note on the pictures in `folder` that are not the kit's. They may be the user's, so they stay."""
    pictures = (f"{kind}/{file.name}" for kind in ("png", "svg") for file in folder.glob(f"{kind}/*.{kind}"))
    others = sorted(name for name in pictures if name not in kit.files)
    if not others:
        return []
    return [
        f"`{folder}` also holds {counted(len(others), 'picture')} that this build did not write, "
        f"and that may be out of date: {quoted(others)}."
    ]


def known_languages(variant: Variant, locales: Sequence[Path]) -> list[str]:
    """Those that have a folder, and those in which the variant has a name."""
    names = (variant.name, *(piece.name for piece in variant.pieces.values()))
    return [*languages(locales), *(code for name in names for code in name)]


def _unworded(voice: Voice, parts: set[str]) -> Iterator[str]:
    if keys := voice.read_back:
        yield f"There is no `text` for {quoted(keys)}, so the rules are read back in English instead."
    silent = [f"rules.{rule.id}" for rule in voice.variant.rules_of([None]) if not rule.text]
    if silent and parts & {"sheet", "page"}:
        yield (
            f"Nothing is printed for {quoted(silent)}. Give a rule a `text`, unless a step, an ending or a "
            "role already tells the players of it."
        )


def _swap_in(file: Path, target: Path, undo: ExitStack) -> None:
    if target.is_dir():
        raise UsageError(f"Cannot write `{target}`: a folder has that name.")
    target.parent.mkdir(exist_ok=True)
    if target.exists():
        earlier = file.with_suffix(".earlier")
        copy2(target, earlier)
        file.replace(target)
        undo.callback(earlier.replace, target)
    else:
        file.replace(target)
        undo.callback(target.unlink)


def _parts_named(names: Iterable[str]) -> set[str]:
    known = {normalized(name): part for part in PARTS for name in (part, *_OTHER_NAMES.get(part, ()))}
    for name in names:
        if normalized(name) not in known:
            raise UsageError(f"The kit has no part `{name}`. {suggest(name, PARTS)}")
    return {known[normalized(name)] for name in names}


def _voices(variant: Variant, printing: PrintOptions, tonight: PrintedSetup | None) -> list[Voice]:
    known = {code.lower(): code for code in known_languages(variant, printing.locales)}
    for code in printing.languages:
        if code.lower() not in known:
            hint = suggest(code, known.values())
            raise UsageError(f"There is no language `{code}`. {hint} `--locale DIR` adds one.")
    codes = dict.fromkeys(known[code.lower()] for code in printing.languages)
    in_play = pieces_in_play(variant, tonight.mix) if tonight else None
    return [Voice(variant, code, printing.locales, in_play) for code in codes]


def _tonight(variant: Variant, options: KitOptions) -> PrintedSetup | None:
    if options.players is None and options.mix is None:
        if options.missing:
            raise UsageError("Missing pieces are for one evening: say how many play, or give a mix.")
        return None
    setup = setup_for(variant, options.players, options.mix, parse_mix(variant.names, options.missing))
    if setup.verdict == "illegal":
        raise SetupError(
            f"This mix is illegal, so nothing was built. {_reasons(variant, setup)} "
            "`mafiacfg mix check` shows the nearest legal mixes."
        )
    return setup


def _reasons(variant: Variant, setup: PrintedSetup) -> str:
    return judge(without_pieces(variant, setup.missing), setup.players, setup.mix or {}).why(variant)


def _printed(press: Press, parts: set[str], tonight: PrintedSetup | None) -> Iterator[tuple[str, bytes]]:
    voices, printing = press.voices, press.options
    if "sheet" in parts:
        yield "sheet.pdf", press.pdf(sheet(voices, tonight))

    kinds = {"setup-cards": cards.setup_cards, "role-cards": cards.role_cards}
    narrowed = [] if "cards" in parts else [kind for kind in kinds if kind in parts]
    if parts & {"cards", "png", "svg", *kinds}:
        deck = [card for kind in narrowed or kinds for card in kinds[kind](voices, tonight)]
        if parts & {"cards", *kinds}:
            yield "cards.pdf", press.pdf(cards.on_paper(deck, printing))
        if "png" in parts:
            for card, png in zip(deck, press.pages(cards.one_a_page(deck, printing), "png"), strict=True):
                yield f"png/{card['file']}.png", png
        if "svg" in parts:
            for card, svg in zip(deck, press.pages(cards.one_a_page(deck, printing), "svg"), strict=True):
                yield f"svg/{card['file']}.svg", cards.with_words(svg, card)

    if "tokens" in parts:
        yield "tokens.pdf", press.pdf(stickers(voices, tonight, printing))


def _for_screens(
    voices: Sequence[Voice], parts: set[str], tonight: PrintedSetup | None, options: KitOptions
) -> Iterator[tuple[str, bytes]]:
    """Each part imports what it needs, since loading a library can take longer than using it."""
    variant = voices[0].variant
    if "page" in parts:
        from mafiacfg.outputs.page import page_bytes

        yield "table.html", page_bytes(voices, tonight, options.printing.locales)
    if "engine" in parts:
        from mafiacfg.model.config import config_bytes

        yield "engine.json", config_bytes(variant)
    if "traces" in parts:
        from mafiacfg.outputs.traces import traces_bytes

        players = tonight.players if tonight else None
        mix = tonight.mix if tonight and options.mix else None
        yield "traces.jsonl", traces_bytes(variant, options.games, options.seed, players, mix)
