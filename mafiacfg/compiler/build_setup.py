"""The keys of `setup`: how many pieces go in the box, and the pool from which a secret mix is drawn."""

from __future__ import annotations

from dataclasses import replace

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Spot
from mafiacfg.base.text import counted, joined
from mafiacfg.compiler.piece_ids import ROWS, WHOLE_BOX
from mafiacfg.compiler.values import Values
from mafiacfg.language.folding import fold
from mafiacfg.language.scope import SETUP
from mafiacfg.language.trees import Type, ids_after
from mafiacfg.mixes.conditions import is_met, setup_facts
from mafiacfg.mixes.verdict import whole_mix
from mafiacfg.model.variant import JOKER, Mix, Variant, usual_total


def with_setup(variant: Variant, values: Values) -> Variant:
    """A secret mix is known by its pool, so the pool becomes the table's row."""
    written = values.section("setup")
    if not (written and variant.table):
        return variant
    variant = replace(variant, totals=(totals := _totals(variant, values)))
    if "pool" not in written:
        if "certain" in written:
            message, fix = "Without a `pool`, every piece of a mix is certain.", f"Add `pool: {WHOLE_BOX}`."
            values.report("bad-setup", message, Spot(("setup", "certain"), on_key=True), fix)
        return variant
    table = dict(variant.table)
    if written["pool"] != ROWS:
        named = None if written["pool"] == WHOLE_BOX else _pieces(variant, values, "pool")
        for players, row in table.items():
            if variant.total(row) <= max(totals[players], usual_total(players)):  # else it is a pool itself
                extras = {id: count for id, count in row.items() if id in variant.extras}
                pool = _all_allowed(variant, players) if named is None else named
                table[players] = whole_mix(variant, players, {**pool, **extras})
    drawn = {players: totals[players] for players in table}
    secret = replace(variant, table=table, drawn=drawn, certain=_pieces(variant, values, "certain"))
    if not _is_faulty(values):
        _question_pool(secret, values)
    return replace(variant, totals=None) if _is_faulty(values) else secret


def _all_allowed(variant: Variant, players: int) -> Mix:
    """The whole box, without the pieces that a condition forbids for so many players."""
    owned = {id: variant.box[id] for id in variant.counted_pieces if variant.box[id]}
    facts = setup_facts(variant, players, whole_mix(variant, players, owned))
    strict = (it for it in variant.legality.values() if it.otherwise == "illegal")
    barred = {id for it in strict if not fold(is_met(it), facts) for id in ids_after("mix", it.applies)}
    return {id: count for id, count in owned.items() if id not in barred}


def _is_faulty(values: Values) -> bool:
    return any(path[0] == "setup" for path in values.lost)


def _totals(variant: Variant, values: Values) -> dict[int, int]:
    """For any number of players, since a row may be added."""
    path, written = ("setup", "total"), values.section("setup").get("total")
    totals = {players: usual_total(players) for players in range(limits.PLAYERS + 1)}
    if written is None or not (found := values.typed(written, path, SETUP, Type.NUMBER)):
        return totals
    for players in totals:
        total = fold(found.tree, {("players",): players})
        if isinstance(total, int) and 0 <= total <= limits.DIAMONDS:
            totals[players] = total
        elif players in variant.table and path not in values.lost:
            why = f"is {total} for {players} players" if isinstance(total, int) else "can read only `players`"
            values.report("bad-setup", f"The total {why}.", path, "Write, say, `total: players - 2`.")
    return totals


def _pieces(variant: Variant, values: Values, key: str) -> Mix:
    counts = values.counts(values.section("setup").get(key), ("setup", key))
    for id in counts.keys() - {*variant.counted_pieces, *values.retired}:
        spot = Spot(("setup", key, id), on_key=True)
        if id in variant.pieces:
            fix = "The table gives the Jokers." if id == JOKER else "Take it out."
            values.report("wrong-piece", f"`{id}` is no token or item that could be drawn.", spot, fix)
        else:
            values.report_piece(id, spot)
    pieces = {id: count for id, count in counts.items() if count and id in variant.counted_pieces}
    for id in (id for id in pieces if pieces[id] > variant.box[id]):
        message = f"The box has {variant.box[id]} {variant.name_of(id, variant.box[id])}, not {pieces[id]}."
        fix = f"Write fewer, or `box: {{{id}: {pieces[id]}}}`."
        values.report("box-too-small", message, ("setup", key, id), fix)
    return pieces


def _question_pool(variant: Variant, values: Values) -> None:
    drawn, certain, rows = variant.drawn, variant.certain, variant.table
    sizes = {players: variant.total(row) for players, row in rows.items()}
    if short := [players for players in rows if sizes[players] < drawn[players]]:
        pieces = counted(sizes[short[0]], "piece")
        message = f"The pool has {pieces}, but {drawn[short[0]]} are drawn for {short[0]} players."
        fix = f"Make it larger, lower `total`, or drop the rows for {joined(short)} players."
        values.report("bad-setup", message, ("setup", "pool"), fix)
    elif lacking := [(n, id) for n in rows for id in certain if rows[n].get(id, 0) < certain[id]]:
        players, id = lacking[0]
        message = f"The pool for {players} players has fewer of `{id}` than are certain."
        fix = "The certain pieces are a part of the pool. Count them there too."
        values.report("bad-setup", message, ("setup", "certain", id), fix)
    elif crowded := [players for players in rows if variant.total(certain) > drawn[players]]:
        pieces = counted(variant.total(certain), "piece is", "pieces are")
        message = f"{pieces} certain, but the box takes {drawn[crowded[0]]} for {crowded[0]} players."
        fix = f"Make fewer certain, or drop the rows for {joined(crowded)} players."
        values.report("bad-setup", message, ("setup", "certain"), fix)
    elif all(drawn[players] in (sizes[players], variant.total(certain)) for players in rows):
        fix = f"Give the pool more pieces than go in the box, as `pool: {WHOLE_BOX}` does."
        values.warn("no-effect", "Nothing is left to chance.", fix, Spot(("setup", "pool")))
