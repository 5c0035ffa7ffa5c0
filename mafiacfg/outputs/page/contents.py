"""What a build asks of the page besides the variant: the setups to offer, and the one to open on."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from mafiacfg.mixes import whole_mix
from mafiacfg.model.variant import Mix, Variant
from mafiacfg.outputs.content.setups import PrintedSetup


@dataclass(frozen=True)
class Contents:
    opening: PrintedSetup
    tonight: PrintedSetup | None
    prepared: Sequence[PrintedSetup]  # those that are neither a row of the table nor a named mix
    missing: Mix
    new: Sequence[str]  # the pieces that no published game has


def page_contents(
    variant: Variant,
    tonight: PrintedSetup | None,
    setups: Sequence[PrintedSetup],
    missing: Mix,
    house: Collection[str],
) -> Contents:
    new = [id for id in variant.pieces if ".".join(map(str, variant.path_of(id))) in house]
    playable = [setup for setup in setups if setup.verdict != "illegal"]
    prepared = [setup for setup in playable if not setup.named and _is_off_table(variant, setup)]
    middle = variant.players[len(variant.players) // 2]

    def rank(setup: PrintedSetup) -> tuple[bool, bool, int]:
        """Best is a row that shows something new, for a middling number of players."""
        shows_news = any((setup.mix or {}).get(id) for id in new)
        return not shows_news, bool(setup.named), abs(setup.players - middle)

    opening = tonight or min(playable, key=rank, default=PrintedSetup(middle, None))
    return Contents(opening, tonight, prepared, missing or opening.missing, new)


def _is_off_table(variant: Variant, setup: PrintedSetup) -> bool:
    return setup.mix is not None and setup.mix != whole_mix(
        variant, setup.players, variant.table[setup.players]
    )
