"""Constant folding: working out as much of a setup condition as is known so far."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from typing import Any

from mafiacfg.language.trees import NOBODY, Tree
from mafiacfg.language.vocabulary import LITERALS, WORDS

# The operators that need nothing but their arguments' values, and can stand in a condition on mixes.
ARITHMETIC: dict[str, Callable[..., Any]] = {
    "equal": operator.eq,
    **{name: word.pure for name, word in WORDS.items() if word.pure and not word.needs},
}
_ON_SETTLED = ARITHMETIC | {
    "role_in": lambda role, roles: role in roles[1:],
    "among": lambda *_: False,  # before play the only player that can be named is nobody
    "union": lambda nobody, *_: nobody,
}
_PARTS_OF_A_GROUP = ("except", "both", "where", "richest", "poorest", "highest", "lowest")
_ALL_OF_NO_ROLE = ("all_of_role", ("role", None))
_LEAVES = frozenset({"mix", "option", "players", "nobody", *LITERALS})


def fold(tree: Tree, known: Mapping[Tree, Tree]) -> Tree:
    """Put known values in place of leaves, such as `("mix", "loyal")`, and simplify.

    With every leaf known, the result is a plain number or truth value.
    """
    if not isinstance(tree, tuple):
        return tree
    name = tree[0]
    if name in _LEAVES:
        return known.get(tree, tree)
    if name in ("and", "or"):
        return _fold_logic(name, tree[1:], known)
    if name == "if" and isinstance(test := fold(tree[1], known), bool):
        return fold(tree[2] if test else tree[3], known)
    parts = [fold(part, known) if isinstance(part, tuple) else part for part in tree[1:]]
    if name in _ON_SETTLED and all(is_fixed(part) or part == NOBODY for part in parts):
        result: Tree = _ON_SETTLED[name](*parts)
        return result
    is_empty = parts[0] == NOBODY if name in _PARTS_OF_A_GROUP else (name, *parts) == _ALL_OF_NO_ROLE
    if is_empty:
        return NOBODY
    if name == "count" and parts[0] == NOBODY:
        return 0
    if name == "role_in" and parts[1] == ("roles",):
        return False
    if name == "add":  # one running total, so that equal sums so far are equal trees
        total = sum(part for part in parts if isinstance(part, int))
        parts = [total, *(part for part in parts if not isinstance(part, int))]
    return (name, *parts)


def _fold_logic(name: str, parts: tuple[Tree, ...], known: Mapping[Tree, Tree]) -> Tree:
    decisive = name == "or"
    open_parts = []
    for part in parts:
        folded = fold(part, known)
        if folded is decisive:
            return decisive
        if isinstance(folded, tuple):
            open_parts.append(folded)
    if len(open_parts) > 1:
        return (name, *open_parts)
    return open_parts[0] if open_parts else not decisive


def is_fixed(tree: Tree) -> bool:
    """Whether it is a value written out, such as `3` or `[agent, thief]`."""
    if not isinstance(tree, tuple):
        return True
    return tree[0] in LITERALS or (tree[0] == "roles" and all(map(is_fixed, tree[1:])))
