"""Turns a checked tree into a function of the state. No text of a variant is ever run as code."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from mafiacfg.engine.state import State
from mafiacfg.language.folding import ARITHMETIC
from mafiacfg.language.players import seats
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.vocabulary import LITERALS
from mafiacfg.model.variant import Variant

Getter = Callable[[State], Any]

# The names of the language that are attributes of the state too.
_STORED = (
    *("me", "boss", "accused", "offender", "victim", "target"),
    *("everyone", "revealed", "ever_accused", "winners", "ending"),
    *("jokers", "stash", "stolen", "missing", "accusations", "box_diamonds"),
)
_NAMES: dict[str, Getter] = {
    **{name: attrgetter(name) for name in _STORED},
    "players": attrgetter("setup.players"),
    "nobody": lambda state: 0,
    "in_play": lambda state: state.everyone & ~state.out,
    "suspects": lambda state: state.everyone & ~state.out & ~state.boss,
    "box_empty": lambda state: not (state.box_diamonds or state.box),
    "last_seat": lambda state: state.me << 1 > state.everyone,
}
_BY_SEAT = {"role_of": "roles", "team_of": "teams", "wealth_of": "wealth", "loot_of": "loot"}
_BLANK = {Type.NUMBER: 0, Type.YES_NO: False, Type.PLAYER: 0, Type.PLAYERS: 0}


def _extreme(state: State, group: int, pick: Callable[..., int]) -> int:
    wealth, members = state.wealth, seats(group)
    if len(members) < 2:
        return group
    best = pick([wealth[seat] for seat in members])
    return sum([1 << seat for seat in members if wealth[seat] == best])


def _holders(state: State, piece: str) -> int:
    return state.holders.get(piece, 0) & ~state.out


def members(state: State, team: str | None) -> int:
    """Those on a team, in play or out."""
    return sum([1 << seat for seat, own in enumerate(state.teams) if own == team]) & state.everyone


# Each takes the state and its arguments' values.
_OPERATIONS: dict[str, Callable[..., Any]] = {
    "right_of": lambda state, who: 1 << state.setup.players - 1 if who == 1 else who >> 1,
    "left_of": lambda state, who: 1 if who << 1 > state.everyone else who << 1,
    "seat_of": lambda state, who: who.bit_length() - 1,
    "is_revealed": lambda state, who: who & state.revealed != 0,
    "is_in_play": lambda state, who: who & ~state.out != 0,
    "all_of_role": _holders,
    "all_of_roles": lambda state, roles: sum(_holders(state, role) for role in set(roles)),
    "all_of_team": lambda state, team: members(state, team) & ~state.out,
    "holders": _holders,
    "holds": lambda state, who, item: who & state.holders.get(item, 0) != 0,
    "richest": lambda state, group: _extreme(state, group, max),
    "poorest": lambda state, group: _extreme(state, group, min),
    "count": lambda state, group: group.bit_count(),
    "total_wealth": lambda state, group: sum(state.wealth[seat] for seat in seats(group)),
    "both": lambda state, one, other: one & other,
    "first": lambda state, group: group & -group,
    "except": lambda state, group, without: group & ~without,
    "among": lambda state, who, group: who != 0 and who & group == who,
    "role_in": lambda state, role, roles: role in roles,
    "roles": lambda state, *roles: roles,
}


def compile_tree(tree: Tree, variant: Variant) -> Getter:
    if not isinstance(tree, tuple):
        return lambda state: tree
    operator, *arguments = tree
    if operator in _NAMES:
        return _NAMES[operator]
    if arguments and isinstance(arguments[0], str | None):
        return _lookup(operator, arguments, variant)
    parts = [compile_tree(argument, variant) for argument in arguments]
    if operator in ("and", "or", "union"):
        return _chain(operator, parts)
    if operator in ARITHMETIC:
        return _arithmetic(ARITHMETIC[operator], parts)
    if operator in _OPERATIONS:
        return _operation(_OPERATIONS[operator], parts)
    first = parts[0]
    if operator in _BY_SEAT:
        column = attrgetter(_BY_SEAT[operator])
        return lambda state: column(state)[first(state).bit_length() - 1]
    if operator == "seen_as":
        disguises = {id: role.passes_for or id for id, role in variant.roles.items()}
        return lambda state: disguises.get(state.roles[first(state).bit_length() - 1])
    if operator == "is_solo":
        solo = {id for id, ending in variant.endings.items() if ending.solo}
        return lambda state: first(state) in solo
    _, then, otherwise = parts  # `if` is all that is left
    return lambda state: then(state) if first(state) else otherwise(state)


def _lookup(operator: str, arguments: list[Any], variant: Variant) -> Getter:
    id = arguments[0]
    if operator in LITERALS:
        return lambda state: id
    if operator == "option":
        return lambda state: state.setup.options[id]
    if operator == "mix":
        return lambda state: state.setup.mix.get(id, 0)
    if operator == "memory":
        return lambda state: state.memory[id]
    who, blank = compile_tree(arguments[1], variant), _BLANK.get(variant.scope.player_memory[id])
    return lambda state: state.player_memory.get((id, who(state).bit_length() - 1), blank)


def _chain(operator: str, parts: list[Getter]) -> Getter:
    if len(parts) == 1:
        return parts[0]
    half = len(parts) // 2  # a balanced tree keeps a long chain off the call stack
    left, right = _chain(operator, parts[:half]), _chain(operator, parts[half:])
    if operator == "and":
        return lambda state: left(state) and right(state)
    if operator == "or":
        return lambda state: left(state) or right(state)
    return lambda state: left(state) | right(state)


def _arithmetic(function: Callable[..., Any], parts: list[Getter]) -> Getter:
    if len(parts) == 2:
        left, right = parts
        return lambda state: function(left(state), right(state))
    return lambda state: function(*[part(state) for part in parts])


def _operation(function: Callable[..., Any], parts: list[Getter]) -> Getter:
    match parts:
        case [only]:
            return lambda state: function(state, only(state))
        case [left, right]:
            return lambda state: function(state, left(state), right(state))
    return lambda state: function(state, *[part(state) for part in parts])
