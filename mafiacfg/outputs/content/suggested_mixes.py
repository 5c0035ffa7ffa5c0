"""Puts a house variant's own pieces into the rows that it inherits, so that its setups show them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from mafiacfg.base.progress import Progress
from mafiacfg.mixes import Judgement, judge
from mafiacfg.mixes.conditions import stands_for
from mafiacfg.mixes.search import legality, space_of
from mafiacfg.model.variant import JOKER, Mix, Variant


def featured_rows(variant: Variant, counts: Iterable[int], pieces: Sequence[str]) -> dict[int, Mix]:
    """Each row with as many of the pieces as it has room for. Those shown least so far go first."""
    shown: Counter[str] = Counter()
    rows = {}
    for players in counts:
        rows[players] = _swapped_in(variant, players, sorted(pieces, key=shown.__getitem__))
        shown.update(id for id in pieces if rows[players].get(id))
    return rows


def further_mixes(
    variant: Variant, counts: Sequence[int], pieces: Sequence[str], progress: Progress
) -> Iterator[tuple[int, Mix]]:
    """A few mixes that between them show every piece that a legal mix for these counts can hold."""
    middle_first = sorted(counts, key=lambda players: abs(players - counts[len(counts) // 2]))
    left = list(pieces)
    while left:
        progress.report("Finding a mix for each new role", len(pieces) - len(left), len(pieces))
        piece = left[0]
        tries = (
            (players, mix)
            for make in (_swapped_in, _nearest_with)
            for players in middle_first
            if (mix := make(variant, players, left)).get(piece)
        )
        players, mix = next(tries, (0, {}))
        if mix:
            yield players, mix
        left = [id for id in left[1:] if not mix.get(id)]


def _swapped_in(variant: Variant, players: int, pieces: Sequence[str]) -> Mix:
    """Once one piece is in, no other goes in at the price of a note, such as that no ally is left."""
    row = best = judge(variant, players, variant.table[players])
    # A piece that replaces nothing makes a mix custom, so it does not join those that keep it standard.
    substitutes = [id for id in pieces if variant.pieces[id].replaces]
    fair = {"standard", row.verdict, *([] if substitutes else ["custom"])}
    for piece in substitutes or pieces:
        tried = _swap(variant, best, row.mix, piece)
        if tried and tried.verdict in fair and (best is row or len(tried.notes) <= len(best.notes)):
            best = tried
    return best.mix


def _swap(variant: Variant, before: Judgement, row: Mix, piece: str) -> Judgement | None:
    """With the piece in place of what it replaces; if it replaces nothing, of the commonest piece."""
    mix = Counter({id: count for id, count in before.mix.items() if id != JOKER})
    commonest = (id for id, _ in mix.most_common() if id in row and id not in variant.extras)
    out = next((id for id in stands_for(variant, piece)[1:] or commonest if mix[id]), None)
    if out is None or mix[piece]:
        return None
    return judge(variant, before.players, {**mix, out: mix[out] - 1, piece: 1})


def _nearest_with(variant: Variant, players: int, pieces: Sequence[str]) -> Mix:
    """The mix nearest to the row that has the first piece, with whatever that needs."""
    row = variant.table[players]
    for standard in (True, False):
        required = [("at_least", ("mix", pieces[0]), 1), *legality(variant, standard=standard).values()]
        space = space_of(variant, players, required, standard=standard)
        for _, mix in space.cheapest(lambda id, count: abs(count - row.get(id, 0))):
            return mix
    return {}
