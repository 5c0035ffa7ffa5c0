"""The choices that shape what is printed."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import suggest
from mafiacfg.outputs.print.geometry import CARDS, PAPERS

BLEED = (0, 6)
BACK_OFFSET = (-10, 10)
TOKEN_SIZE = (10, 80)
DPI = (36, 600)


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Lengths are in millimetres."""

    languages: tuple[str, ...] = ()  # none: that of the variant's file, else English
    paper: str = "a4"
    card_size: str = "poker"
    bleed: float = 0
    backs: bool = False
    back_offset: tuple[float, float] = (0, 0)  # right and down, seen from the back
    token_size: float = 25
    ink_saving: bool = False
    dpi: int = 300
    font_dirs: tuple[Path, ...] = ()
    locales: tuple[Path, ...] = ()
    cites_flags: bool = True  # in advice; a front that has no command line turns this off

    def __post_init__(self) -> None:
        for what, name, known in (("paper", self.paper, PAPERS), ("card size", self.card_size, CARDS)):
            if name not in known:
                raise UsageError(f"There is no {what} `{name}`. {suggest(name, known)}")
        for what, value, (least, most), unit in (
            ("The bleed", self.bleed, BLEED, "mm"),
            ("The token size", self.token_size, TOKEN_SIZE, "mm"),
            ("The resolution", self.dpi, DPI, "dpi"),
            *(("The offset of the backs", shift, BACK_OFFSET, "mm") for shift in self.back_offset),
        ):
            if not least <= value <= most:
                raise UsageError(f"{what} must be from {least} to {most} {unit}, not {value:g}.")

    def advice(self, words: str, flag: str) -> str:
        return f"{words} (`{flag}`)" if self.cites_flags else words
