"""The filters of a search as people type them. Each is obeyed whole, or refused."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import shortened
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.mixes.search import Filters
from mafiacfg.mixes.typed import parse_mix
from mafiacfg.mixes.verdict import describe
from mafiacfg.model.variant import DIAMOND, Mix, Variant


def read_filters(
    variant: Variant, at_least: Iterable[str], without: Iterable[str], missing: Iterable[str], **flags: bool
) -> Filters:
    wanted, asked = Counter[str](), [*_pieces(variant, "--with", at_least)]
    for id, count in asked:
        wanted[id] += count
    unwanted = [id for id, count in asked if not count]
    for id, count in _pieces(variant, "--without", without):
        if count != 1:
            raise SetupError(
                "--without takes a piece with no count, and keeps the mixes with no "
                f"{bare_name(variant, id)} at all. If the box lacks some, use --missing."
            )
        unwanted.append(id)
    return Filters(dict(+wanted), tuple(dict.fromkeys(unwanted)), read_missing(variant, missing), **flags)


def read_missing(variant: Variant, typed: Iterable[str]) -> Mix:
    """How many of each piece tonight's box lacks."""
    missing: Counter[str] = Counter()
    for id, count in _pieces(variant, "--missing", typed):
        missing[id] += count
        if not count or missing[id] > variant.box[id]:
            owned = describe(variant, {id: variant.box[id]})
            raise SetupError(
                f"--missing counts lost pieces. It cannot be {missing[id]}: the box has {owned}."
            )
    return dict(missing)


def _pieces(variant: Variant, flag: str, typed: Iterable[str]) -> Iterator[tuple[str, int]]:
    for text in typed:
        if not (counts := parse_mix(variant.names, text)):
            raise SetupError(f'{flag} "{shortened(text)}" names no piece.')
        for id, count in counts.items():
            if id == DIAMOND:
                raise SetupError(
                    f"{flag} is for the pieces of a mix, and every game has all {variant.box[id]} diamonds. "
                    f"To play with another number, make a variant with `box: {{{id}: N}}`."
                )
            if id not in variant.mix_pieces:
                name = bare_name(variant, id)
                raise SetupError(f"{flag} is for the pieces of a mix, and the {name} has no token.")
            yield id, count
