"""Often a rule needs only one member of a group, or to know that it has none. The rest can then stay open."""

from __future__ import annotations

from collections.abc import Callable, Container
from functools import partial
from typing import Any

from mafiacfg.analysis.prove.lazy.guesses import ROLES
from mafiacfg.analysis.prove.lazy.state import LazyState
from mafiacfg.language.trees import Tree, nodes, substituted
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.language.word import Trait

# Operators that only the search has.
PROBED: Any = ("probed",)  # the player of whom a test is made
HOW_MANY: Any = ("how_many",)  # any number of players but none
A_MEMBER = "a_member"  # anybody who passes a test, or nobody if all fail
ALL_WHO = "all_who"  # pass a test
ALL_PASS = "all_pass"  # whether a group has members, and all of them pass a test
REMEMBERS = "remembers"  # whether a player's memory holds just this player

_PLAYERS = ("me", "accused", "target", "victim", "it")
_ASKS_IF_ANY = {("more", 0): True, ("at_least", 1): True, ("equal", 0): False, ("less", 1): False}
_BY_STATUS = ("suspects", "accusable", "in_play", "revealed")
_BY_LABEL = ("all_of_role", "all_of_team", "holders", "where", "richest", "poorest", "highest", "lowest")


def asking_less(tree: Any, repeated: Container[Tree] = ()) -> Tree:
    """The same value, by tests of single players. What is `repeated` in a rule must be the same each time."""
    match tree:
        case (sign, ("count", group), int(number)) if (sign, number) in _ASKS_IF_ANY and is_costly(group):
            is_empty = ("equal", a_member(group), ("nobody",))
            return ("not", is_empty) if _ASKS_IF_ANY[sign, number] else is_empty
        case ("among", who, group) if is_costly(group):
            return ALL_PASS, asking_less(who, repeated), _holds(group, PROBED)
        case ("equal", (name,) as who, ("memory_of", memory, whose)) | (
            "equal",
            ("memory_of", memory, whose),
            (name,) as who,
        ) if name in _PLAYERS:
            return REMEMBERS, asking_less(whose), ("answer", memory), who
        case ("count", group) if any(node[0] in _BY_LABEL for node in nodes(group)):
            return "if", ("equal", a_member(group), ("nobody",)), 0, HOW_MANY
        case ("first", group) if is_costly(group) and tree not in repeated:
            return a_member(group)
        case ("accusable" | "all_of_role" | "all_of_team" | "holders", *_):
            return ALL_WHO, _holds(tree, PROBED)
        case (operator, *parts) if operator != A_MEMBER:
            return operator, *(asking_less(part, repeated) for part in parts)
    return tree  # type: ignore[no-any-return]


def is_costly(group: Tree) -> bool:
    return any(node[0] in (*_BY_LABEL, *_BY_STATUS) for node in nodes(group))


def a_member(group: Any) -> Tree:
    """Any whom the group can hold. It is nobody only if the group is empty."""
    is_picked = group[0] in WORDS and Trait.PICK in WORDS[group[0]].traits
    return a_member(group[1]) if is_picked else (A_MEMBER, _holds(group, PROBED))


def _holds(group: Any, who: Tree) -> Tree:
    match group:
        case ("union", *parts):
            return "or", *(_holds(part, who) for part in parts)
        case ("both", *parts):
            return "and", *(_holds(part, who) for part in parts)
        case ("except", whole, part):
            return "and", _holds(whole, who), ("not", _holds(part, who))
        case ("in_play",):
            return "is_in_play", who
        case ("suspects",):
            return "and", ("not", ("equal", who, ("boss",))), ("is_in_play", who)
        case ("accusable",):
            return "is_accusable", who
        case ("revealed",):
            return "is_revealed", who
        case ("all_of_role" | "holders", piece):
            return "and", ("is_in_play", who), ("holds", who, asking_less(piece))
        case ("all_of_team", team):
            return "and", ("is_in_play", who), ("is_on", who, asking_less(team))
        case ("where", whole, test) if not any(_binds(node) for node in nodes(test)):
            return "and", _holds(whole, who), substituted(test, {("it",): who})
    return "among", who, asking_less(group)


def _binds(node: tuple[Any, ...]) -> bool:
    return node[0] in WORDS and WORDS[node[0]].binds_it


def sorted_out(state: LazyState, alike: int, passes: Callable[[LazyState, int], object]) -> tuple[int, int]:
    """The labels with which one of some who are alike can pass a test, and those with which he can fail."""
    known, player, labels = state.known, alike & -alike, [0, 0]

    def tried() -> tuple[bool, int]:
        known.split(player)
        return bool(passes(state.copy(), player)), known.alike[player]

    for does, those in known.each_way(tried):
        labels[does] |= those
    return labels[True], labels[False]


def anybody(state: LazyState, passes: Callable[[LazyState, int], object]) -> int:
    """Any player who passes a test, or nobody if all fail."""
    known = state.known

    def cases() -> list[tuple[int, dict[int, int]]]:
        sorts = {alike: sorted_out(state, alike, passes) for alike in known.alike}
        found = [(alike & -alike, {alike & -alike: yes}) for alike, (yes, _) in sorts.items() if yes]
        none = {alike: no for alike, (_, no) in sorts.items()}
        return [*found, (0, none)] if all(none.values()) else found

    state.tell_apart_the_changed()
    member, narrowed = known.guesses.guess(ROLES, cases)
    known.split(member)
    known.narrow(narrowed)
    return member


def those_who(state: LazyState, group: int, passes: Callable[[LazyState, int], object]) -> int:
    """Of those who are alike, only how many pass is guessed."""
    known, found = state.known, 0
    state.tell_apart_the_changed()
    while group:
        group ^= (alike := known.split(group)[0])
        if alike & alike - 1:
            yes, no = known.guesses.guess(
                ROLES, partial(lambda alike: [sorted_out(state, alike, passes)], alike)
            )
            found |= known.divide(alike, yes, no)
        elif passes(state, alike):
            found |= alike
    return found
