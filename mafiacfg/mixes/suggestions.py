"""The mixes that we suggest for a variant's new roles. They stand beside its table, and never in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from mafiacfg.base.progress import Progress
from mafiacfg.mixes.swaps import nearest_with, swapped_in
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
    suggested, progress = [], progress or Progress()
    for players, row in variant.table.items():
        least_shown_first = sorted(pieces, key=shown.__getitem__)
        if not any(map(row.get, pieces)) and (mix := _with_some_of(variant, players, least_shown_first)):
            suggested.append((players, mix))
            shown.update(id for id in pieces if mix.get(id))
    counts, left = sorted(variant.table), [id for id in pieces if not shown[id]]
    middle_first = sorted(counts, key=lambda players: abs(players - counts[len(counts) // 2]))
    while left:
        progress.report("Finding a mix for each new role", len(pieces) - len(left), len(pieces))
        tries = ((n, make(variant, n, left)) for make in (_with_some_of, _with_first) for n in middle_first)
        players, mix = next((found for found in tries if found[1].get(left[0])), (0, {}))
        suggested += [(players, mix)] if mix else []
        left = [id for id in left[1:] if not mix.get(id)]
    return sorted((judge(variant, *it) for it in suggested), key=lambda found: found.players)


def _with_some_of(variant: Variant, players: int, pieces: Sequence[str]) -> Mix:
    """The table's row with up to half of it replaced.

    Once one piece is in, no other takes the last token of a kind, or goes in at the price of a note.
    """
    row = best = judge(variant, players, variant.table[players])
    tokens, wanted = {id: count for id, count in row.mix.items() if id != JOKER}, dict[str, int]()
    # A piece that replaces nothing makes a mix custom, so it does not join those that keep it standard.
    substitutes = [id for id in pieces if variant.pieces[id].replaces]
    fair = {"standard"} if substitutes and row.verdict == "standard" else {"standard", "custom"}
    for piece in substitutes or pieces:
        if len(wanted) * 2 < variant.total(tokens):
            tried = judge(variant, players, swapped_in(variant, tokens, {**wanted, piece: 1}))
            costs_nothing = len(tried.notes) <= len(best.notes) and tried.mix.keys() >= best.mix.keys()
            if tried.verdict in fair and (costs_nothing or not wanted):
                best, wanted[piece] = tried, 1
    return best.mix if wanted else {}


def _with_first(variant: Variant, players: int, pieces: Sequence[str]) -> Mix:
    """The mix nearest to the row that has the first piece, with whatever that needs."""
    row, wanted = variant.table[players], {pieces[0]: 1}
    found = (nearest_with(variant, players, row, wanted, standard=it) for it in (True, False))
    return next(filter(None, found), {})
