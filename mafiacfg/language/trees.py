"""A parsed expression: a number, a yes or no, or a tuple of an operator and its arguments."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import Any

Tree = bool | int | tuple[Any, ...]

NOBODY = ("nobody",)
EVERYONE = ("everyone",)
ME = ("me",)
WINNERS = ("winners",)


class Type(StrEnum):
    NUMBER = "number"
    YES_NO = "yes_no"
    PLAYER = "player"
    PLAYERS = "players"
    ROLE = "role"
    ROLES = "roles"
    TEAM = "team"
    TEAMS = "teams"
    ITEM = "item"
    ENDING = "ending"
    ENDINGS = "endings"
    ANSWER = "answer"  # one of some words that a memory lists
    ANSWERS = "answers"
    PLACE = "place"

    def fits(self, wanted: Type) -> bool:
        return self is wanted or (self is Type.PLAYER and wanted in (Type.PLAYERS, Type.PLACE))

    @property
    def phrase(self) -> str:
        return _PHRASES[self]


_PHRASES = {
    Type.NUMBER: "a number",
    Type.YES_NO: "a yes or no",
    Type.PLAYER: "a player",
    Type.PLAYERS: "a group of players",
    Type.ROLE: "a role",
    Type.ROLES: "a list of roles",
    Type.TEAM: "a team",
    Type.TEAMS: "a list of teams",
    Type.ITEM: "an item",
    Type.ENDING: "an ending",
    Type.ENDINGS: "a list of endings",
    Type.ANSWER: "an answer",
    Type.ANSWERS: "a list of answers",
    Type.PLACE: "a player or a place",
}
# The value of a memory that was never set. For the other types it is None.
BLANKS = {Type.NUMBER: 0, Type.YES_NO: False, Type.PLAYER: 0, Type.PLAYERS: 0}


def nodes(tree: Tree) -> Iterator[tuple[Any, ...]]:
    """Every operator of a tree with its arguments, outermost first."""
    pending = [tree]
    while pending:
        if isinstance(node := pending.pop(), tuple):
            yield node
            pending += node[:0:-1]


def mentions(tree: Tree, part: Tree) -> bool:
    return isinstance(part, tuple) and part in nodes(tree)


def substituted(tree: Any, others: Mapping[Any, Tree]) -> Any:
    """With each of these parts changed for its other."""
    if not isinstance(tree, tuple):
        return tree
    if tree in others:
        return others[tree]
    return tuple([substituted(inner, others) if isinstance(inner, tuple) else inner for inner in tree])


def conjuncts(condition: Tree) -> list[Tree]:
    """The tests that must all hold."""
    match condition:
        case True:
            return []
        case ("and", *parts):
            return [inner for part in parts for inner in conjuncts(part)]
    return [condition]


def same_as(name: Tree, condition: Tree) -> list[Tree]:
    """All that a condition says is equal to this."""
    pairs = (test[1:] for test in conjuncts(condition) if isinstance(test, tuple) and test[0] == "equal")
    return [other if one == name else one for one, other in pairs if name in (one, other)]


def ids_after(operator: str, tree: Tree) -> list[str]:
    """The ids that one kind of node names: `ids_after("mix", tree)` are the pieces that it counts."""
    return list(dict.fromkeys(node[1] for node in nodes(tree) if node[0] == operator and node[1]))


def grows_with_winners(tree: Tree) -> bool:
    """Whether a condition can only turn from no to yes as more players win."""
    match tree:
        case ("and" | "or", *parts):
            return all(grows_with_winners(part) for part in parts)
        case ("among", who, ("winners",)):
            return ("winners",) not in nodes(who)
    return ("winners",) not in nodes(tree)
