"""The mixes that we suggest for a variant's new roles. They stand beside its table, and never in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from mafiacfg.base.progress import Progress
from mafiacfg.mixes.conditions import stands_for
from mafiacfg.mixes.search import legality, space_of
from mafiacfg.mixes.verdict import Judgement, judge
from mafiacfg.model.variant import JOKER, Mix, Variant


def new_pieces(variant: Variant) -> list[str]:
    """The roles and items that no published game has."""
    house = variant.additions.house
    return [id for id in variant.pieces if ".".join(map(str, variant.path_of(id))) in house]


def suggested_mixes(variant: Variant, progress: Progress | None = None) -> list[Judgement]:
    """Legal mixes, by player count, that with the table hold every new piece that a mix can hold.

    There is one for each row without a new piece, and then more for the pieces that are still left out.
    """
    pieces = [id for id in new_pieces(variant) if id in variant.counted_pieces and variant.box[id]]
    if not pieces or not variant.table:
        return []
    shown = Counter(id for row in variant.table.values() for id in pieces if row.get(id))
    suggested = []
    for players, row in variant.table.items():
        least_shown_first = sorted(pieces, key=shown.__getitem__)
        if not any(map(row.get, pieces)) and (mix := _swapped_in(variant, players, least_shown_first)):
            suggested.append((players, mix))
            shown.update(id for id in pieces if mix.get(id))
    suggested += _further(variant, [id for id in pieces if not shown[id]], progress or Progress())
    return sorted((judge(variant, *it) for it in suggested), key=lambda found: found.players)


def _further(variant: Variant, pieces: Sequence[str], progress: Progress) -> Iterator[tuple[int, Mix]]:
    """A few mixes that between them hold these pieces."""
    counts = sorted(variant.table)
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
    """The table's row with up to half of it replaced.

    Once one piece is in, no other takes the last token of a kind, or goes in at the price of a note.
    """
    row = best = judge(variant, players, variant.table[players])
    room = (variant.total(row.mix) + 1) // 2
    # A piece that replaces nothing makes a mix custom, so it does not join those that keep it standard.
    substitutes = [id for id in pieces if variant.pieces[id].replaces]
    fair = {"standard"} if substitutes and row.verdict == "standard" else {"standard", "custom"}
    for piece in substitutes or pieces:
        tried = _swap(variant, best, row.mix, piece) if room else None
        if tried and tried.verdict in fair:
            costs_nothing = len(tried.notes) <= len(best.notes) and tried.mix.keys() >= best.mix.keys()
            if best is row or costs_nothing:
                best, room = tried, room - 1
    return {} if best is row else best.mix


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
