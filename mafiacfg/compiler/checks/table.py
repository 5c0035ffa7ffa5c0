"""Whether the setup table can be laid out with the box."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.text import counted, joined
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.language.folding import fold
from mafiacfg.language.scope import is_setup
from mafiacfg.language.trees import ids_after
from mafiacfg.mixes import conditions
from mafiacfg.mixes.verdict import Reason, judge
from mafiacfg.model.in_play import pieces_in_play
from mafiacfg.model.variant import DIAMOND, JOKER, Mix, Variant


def rows_fit_box(variant: Variant) -> Iterator[Finding]:
    """No row needs more of a piece than the box has."""
    rows = {n: {**conditions.usual_extras(variant, n), **row} for n, row in variant.table.items()}
    for id in variant.mix_pieces:
        owned = variant.box[id]
        if needs := {players: row[id] for players, row in rows.items() if row.get(id, 0) > owned}:
            most = max(needs.values())
            amount = f"{'up to ' if min(needs.values()) < most else ''}{most}"
            subject = _rows(needs, "needs", "need")
            message = f"The box has {owned} {bare_name(variant, id, owned)}, but the {subject} {amount}."
            uses = (Spot(("table", str(players), id), f"needs {count}") for players, count in needs.items())
            fix = f"Change the rows, or drop one as in `{min(needs)}: null`. For one night, use --missing."
            yield Finding("box-too-small", message, (Spot(("box", id), f"the box has {owned}"), *uses), fix)


def rows_are_legal(variant: Variant) -> Iterator[Finding]:
    """Each row meets the variant's own conditions."""
    broken: dict[str, tuple[Reason, list[int]]] = {}
    for players, row in _known_rows(variant):
        judgement = judge(variant, players, {JOKER: 0, **row})
        for reason in judgement.reasons if judgement.verdict == "illegal" else ():
            if reason.key != "over_box":
                broken.setdefault(reason.say(variant), (reason, []))[1].append(players)
    for words, (reason, rows) in broken.items():
        spots = (*(Spot(("table", str(players)), on_key=True) for players in rows), *causes(variant, reason))
        fix = "Change the row, or remove it with `null`."
        condition = variant.legality.get(reason.values.get("condition", ""))
        if condition and condition.applies is True and (named := ids_after("mix", condition.require)):
            fix = f"If the condition is for some mixes only, add `if: mix.{named[0]} > 0`. Or change the row."
        if variant.drawn:
            spots = (Spot(("setup", "pool")), *spots)
            fix = "Each row is a pool here. Name its pieces, as in `pool: {loyal: 5, agent: 2}`."
        yield Finding("illegal-row", f"The {_rows(rows, 'is', 'are')} illegal. {words}", spots, fix)


def _rows(counts: Collection[int], verb: str, plural: str) -> str:
    rows, verb = ("rows", plural) if len(counts) > 1 else ("row", verb)
    return f"{rows} for {joined(counts)} players {verb}"


def usual_totals(variant: Variant) -> Iterator[Finding]:
    """A row has the total that `setup` gives it, or else three pieces fewer than players."""
    totals = {} if variant.drawn else {players: variant.total(row) for players, row in _known_rows(variant)}
    for players, total in totals.items():
        if total != (meant := variant.total_for(players)):
            rule = "the `total` of the `setup` is" if variant.totals else "players minus 3 would be"
            message = f"The row for {players} players has {counted(total, 'piece')}; {rule} {meant}."
            fix = (
                "With more, nobody may need to steal; with fewer, most players must. "
                f"If it is meant, say so: `setup: {{total: {_formula(totals)}}}`."
            )
            spots = (Spot(("table", str(players)), on_key=True),)
            yield Finding("unusual-total", message, spots, fix, "warning")


def _formula(totals: Mapping[int, int]) -> str:
    """An expression that gives these totals, by the number of players."""
    ((short, _),) = Counter(players - total for players, total in totals.items()).most_common(1)
    odd = (f"{total} if players == {n} else " for n, total in totals.items() if n - total != short)
    return f"{''.join(odd)}players {'+' if short < 0 else '-'} {abs(short)}".removesuffix(" - 0")


def possible_stash(variant: Variant) -> Iterator[Finding]:
    """The bounds of the stash fit each other and the box."""
    bounds, diamonds = (variant.theft.min_stash, variant.theft.max_stash), variant.box[DIAMOND]
    if not (variant.players and diamonds and all(map(is_setup, bounds))):
        return
    least, most = (fold(bound, conditions.setup_facts(variant, variant.players[0])) for bound in bounds)
    if not isinstance(least, int) or not isinstance(most, int):
        return
    options = [it.at for id, it in variant.options.items() if ("option", id) in bounds]
    spots = tuple(map(Spot, [*options, ("theft", "min_stash"), ("theft", "max_stash"), ("box", DIAMOND)]))
    if least > min(most, diamonds):
        message = f"The stash must be at least {least} but at most {min(most, diamonds)}."
        yield Finding("bad-stash", message, spots)
    elif most > diamonds:
        message = f"The stash may be {most}, but the box has only {counted(diamonds, 'diamond')}."
        yield Finding("bad-stash", message, spots, "", "warning")


def every_piece_has_a_place(variant: Variant) -> Iterator[Finding]:
    """A piece is in the table or replaces one that is."""
    if variant.fragment or not variant.table:
        return
    in_table = {id for row in variant.table.values() for id in row}
    for id in variant.counted_pieces:
        line = conditions.stands_for(variant, id)
        if variant.box[id] and in_table.isdisjoint(line) and not variant.pieces[line[-1]].replaces:
            message = (
                f"No standard mix can hold `{id}`: neither it nor a piece that it replaces is in the table."
            )
            fix = f"Say whose place it takes, as in `replaces: {min(in_table - {JOKER}, default=id)}`."
            yield Finding("never-standard", message, (Spot(variant.path_of(id), on_key=True),), fix, "note")


def every_role_has_a_card(variant: Variant) -> Iterator[Finding]:
    """With a deck, a role is on a card, or comes from the theft or from a rule."""
    if variant.fragment or not variant.deck:
        return
    reachable = pieces_in_play(variant)
    for id in (id for id in variant.roles if id not in reachable):
        spots = (Spot(("roles", id), on_key=True),)
        fix = f"Give it one, as in `deck: {{{[*variant.deck][-1]}: {id}}}`."
        yield Finding("no-card", f"No card of the deck stands for `{id}`.", spots, fix, "note")


def causes(variant: Variant, reason: Reason) -> list[Spot]:
    """Where the variant says what a reason holds a mix to."""
    values = reason.values
    match reason.key:
        case "condition":
            return [Spot(("legality", values["condition"]), "the condition", on_key=True)]
        case "over_box" | "over_token":
            users = [Spot((*variant.path_of(id), "token")) for id in values.get("users", ())]
            return [Spot(("box", values["piece"]), f"the box has {values['owned']}"), *users]
        case "too_few" | "too_many" | "no_table":
            return [Spot(("table", str(values["players"])), "the table's row", on_key=True)]
    return []


def _known_rows(variant: Variant) -> Iterator[tuple[int, Mix]]:
    pieces = set(variant.mix_pieces)
    return ((players, row) for players, row in variant.table.items() if pieces.issuperset(row))
