"""The table, the replacements and the legality conditions, as the verdict and the search both use them."""

from __future__ import annotations

from collections.abc import Mapping

from mafiacfg.language.trees import Tree
from mafiacfg.model.options import OptionValue
from mafiacfg.model.variant import JOKER, Condition, Mix, Variant

Options = Mapping[str, OptionValue]


def setup_facts(
    variant: Variant, players: int, mix: Mix | None = None, options: Options | None = None
) -> dict[Tree, Tree]:
    """What `fold` can know before play: the players, the options and, if given, the mix."""
    facts: dict[Tree, Tree] = {("players",): players}
    for id, value in (options or variant.option_values).items():
        facts["option", id] = ("roles", *(("role", r) for r in value)) if isinstance(value, tuple) else value
    if mix is not None:
        facts.update({("mix", id): mix.get(id, 0) for id in (*variant.roles, *variant.items, JOKER)})
    return facts


def is_met(condition: Condition) -> Tree:
    return ("or", ("not", condition.applies), condition.require)


def legality(variant: Variant, *, standard: bool) -> dict[str, Tree]:
    """The variant's conditions that a legal mix, or a standard one, must meet."""
    binding = ("illegal", "custom") if standard else ("illegal",)
    return {id: is_met(it) for id, it in variant.legality.items() if it.otherwise in binding}


def advised_jokers(variant: Variant, players: int) -> Tree:
    """The lowest advice that applies to a mix, else the table's number."""
    by_count: dict[int, list[Tree]] = {}
    for advice in variant.advised_jokers.values():
        by_count.setdefault(advice.count, []).append(advice.applies)
    advised: Tree = variant.table.get(players, {}).get(JOKER, 0)
    for count in sorted(by_count, reverse=True):
        advised = ("if", ("or", False, *by_count[count]), count, advised)
    return advised


def usual_extras(variant: Variant, players: int) -> Mix:
    row = variant.table.get(players, {})
    return {id: row.get(id, count) for id, count in variant.extras.items()}


def places(variant: Variant, players: int) -> dict[str, int]:
    """The table row's pieces, which a standard mix fills with themselves or their replacements."""
    row = variant.table[players]
    return {id: count for id, count in row.items() if count and id != JOKER and id not in variant.extras}


def stands_for(variant: Variant, piece: str) -> list[str]:
    """The places that a piece may fill: its own, then what it replaces, and what that replaces.

    Always filling the first free one never blocks another piece, so no matching is needed.
    """
    line: list[str] = []
    next_piece: str | None = piece
    while next_piece and next_piece in variant.pieces and next_piece not in line:
        line.append(next_piece)
        next_piece = variant.pieces[next_piece].replaces
    return line


def token_users(variant: Variant) -> dict[str, list[str]]:
    """For each real token that stands for other pieces, all that use it, itself first."""
    users: dict[str, list[str]] = {}
    for id, piece in variant.pieces.items():
        if piece.token and piece.token in variant.box and id in variant.box:
            users.setdefault(piece.token, [piece.token]).append(id)
    return users
