"""What a kit is asked to be, and what follows from that for all of its parts."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from mafiacfg.base.errors import UsageError
from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import suggest
from mafiacfg.i18n.catalogue import languages
from mafiacfg.i18n.texts_in_play import without_dead_parts, worded_for
from mafiacfg.mixes import require_mixes
from mafiacfg.mixes.filters import read_missing
from mafiacfg.model.config import config_bytes
from mafiacfg.model.variant import NamedMix, Variant
from mafiacfg.outputs.content.selection import Selection
from mafiacfg.outputs.content.texts import Data, Voice
from mafiacfg.outputs.parts import DEFAULT_PARTS, parts_named
from mafiacfg.outputs.print import cards
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.typeset import Press


@dataclass(frozen=True, kw_only=True)
class KitOptions:
    parts: tuple[str, ...] = DEFAULT_PARTS
    players: int | Sequence[int] | None = None
    mix: str | None = None  # tonight's, by its name or typed out
    mixes: tuple[str, ...] = ()  # a set of them, such as a club's
    listed: Mapping[str, NamedMix] = field(default_factory=dict)  # a spreadsheet's mixes, by id
    missing: str = ""  # the pieces that the box lacks, typed as a mix is
    only_new: bool = False  # what the variant adds to the boxed game, or changes
    own_mixes: bool = False  # only the named mixes that no published game has
    all_mixes: bool = False  # the inherited named mixes too
    printing: PrintOptions = field(default_factory=PrintOptions)
    base_url: str = ""  # where the pictures for Tabletop Simulator will be
    studio: str = ""  # the address of a published Studio, in which the phone page lets the phone referee
    design: str = ""  # the variant, packed for that link
    games: int = 100  # in traces.jsonl
    seed: int = 0
    named_by_id: frozenset[str] = frozenset()  # the keys of names that need no translation

    @property
    def counts(self) -> list[int]:
        return [self.players] if isinstance(self.players, int) else sorted(set(self.players or ()))

    @property
    def typed(self) -> tuple[str, ...]:
        return self.mixes if self.mix is None else (self.mix, *self.mixes)

    @property
    def gives_mixes(self) -> bool:
        return bool(self.typed or self.listed or self.own_mixes)


class Plan:
    """A wrong request is refused here, before any part is made."""

    def __init__(self, variant: Variant, options: KitOptions, progress: Progress) -> None:
        variant.require_game()
        self.variant, self.progress = variant, progress
        self.options, self.printing = options, options.printing
        self.parts = parts_named(options.parts)
        if options.parts == DEFAULT_PARTS and variant.series_points:
            self.parts.append("scores")
        self.config = config_bytes(variant)
        self.selection = _selected(without_dead_parts(variant), options, progress)
        shown, tonight = self.selection.variant, self.selection.tonight
        if tonight and not self.selection.suggested:
            worded = worded_for(shown, tonight.mix, self.printing.locales)
        else:
            worded = worded_for(replace(shown, box=self.selection.box), None, self.printing.locales)
            worded = replace(worded, box=shown.box)
        self.voices = voices_for(worded, self.printing, self.selection.in_play)
        self.press = Press(self.voices, self.printing, self.stamp, progress)

    @cached_property
    def stamp(self) -> str:
        variant = self.variant
        icons = [piece.icon for piece in variant.pieces.values()]
        scripts = [it.script for it in variant.pieces.values()] + [it.script for it in variant.rules]
        beyond_config = (variant.colour, variant.logo, variant.texts_with, icons, *filter(None, scripts))
        digest = hashlib.sha256(self.config + repr(beyond_config).encode()).hexdigest()
        return f"Made by mafiacfg from {variant.id} {digest[:12]}"

    @cached_property
    def cards(self) -> list[Data]:
        """All of them, unless the parts name one kind."""
        kinds = [] if "cards" in self.parts else [kind for kind in cards.KINDS if kind in self.parts]
        return cards.deck(self.voices, self.selection, kinds)


def known_languages(variant: Variant, locales: Sequence[Path]) -> list[str]:
    """Those that have a folder, and those in which the variant has a name."""
    names = (variant.name, *(piece.name for piece in variant.pieces.values()))
    return [*languages(locales), *(code for name in names for code in name)]


def voices_for(variant: Variant, printing: PrintOptions, in_play: Sequence[str] | None = None) -> list[Voice]:
    known = {code.lower(): code for code in known_languages(variant, printing.locales)}
    for code in printing.languages:
        if code.lower() not in known:
            hint = suggest(code, known.values())
            raise UsageError(f"There is no language `{code}`. {hint} `--locale DIR` adds one.")
    codes = dict.fromkeys(known[code.lower()] for code in printing.languages) or [ENGLISH]
    return [Voice(variant, code, printing.locales, in_play) for code in codes]


def _selected(variant: Variant, options: KitOptions, progress: Progress) -> Selection:
    counts, is_given = options.counts, bool(options.typed or options.listed)
    if options.missing or options.gives_mixes:
        require_mixes(variant)
    if options.all_mixes and (is_given or len(counts) == 1):
        raise UsageError("`--all-mixes` does not go with `--mix`, `--file` or a single player count.")
    if options.own_mixes and (is_given or options.all_mixes):
        raise UsageError("`--own-mixes` does not go with `--mix`, `--file` or `--all-mixes`.")
    if options.only_new and not variant.additions.own:
        raise UsageError(f"`{variant.id}` adds nothing to a parent, so `--only-new` has nothing to print.")
    missing = read_missing(variant, filter(None, [options.missing]))
    selection = Selection(variant, missing, variant.additions.own if options.only_new else None)
    if options.own_mixes:
        selection.take_own(counts)
    elif is_given:
        selection.take_given(options.typed, options.listed, counts)
    else:
        selection.take_usual(counts, options.all_mixes, progress)
    return selection
