"""The mixes on a workbook's other sheets, which the games of its log may name."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from mafiacfg.base.errors import MafiacfgError
from mafiacfg.base.fields import ENGLISH
from mafiacfg.engine import Engine
from mafiacfg.mixes.lists.reading import read_grid
from mafiacfg.mixes.lists.wording import is_mix
from mafiacfg.mixes.typed import mixes_called
from mafiacfg.model.variant import NamedMix, Variant
from mafiacfg.syntax.spreadsheet import Grid


class Book:
    def __init__(self, grids: Sequence[Grid]) -> None:
        self._grids = grids
        self._engines: dict[Engine, Engine] = {}

    def engine_for(self, engine: Engine, mix: str | None) -> Engine:
        """The same rules. If the variant does not know this mix, the book's are among its named ones."""
        variant = engine.variant
        if not (self._grids and mix) or variant.deck or is_mix(variant, mix) or mixes_called(variant, mix):
            return engine
        if engine not in self._engines:
            self._engines[engine] = Engine(replace(variant, mixes={**variant.mixes, **self._named(variant)}))
        return self._engines[engine]

    def _named(self, variant: Variant) -> dict[str, NamedMix]:
        """One that cannot be read is left out, so a game that names it gets the error."""
        mixes = {}
        for grid in self._grids:
            with suppress(MafiacfgError):
                for it in read_grid(variant, grid, None):
                    if it.name and not it.error:
                        mixes[it.place.label] = NamedMix(
                            name={ENGLISH: it.name},
                            text={},
                            players=it.players,
                            mix=it.mix,
                            expect=None,
                            repair=None,
                        )
        return mixes
