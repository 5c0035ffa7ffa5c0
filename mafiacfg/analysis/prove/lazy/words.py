"""The words that would look at every seat or every amount, made to guess their answer in its place.

Each gives all that the real word could. Any other word runs as it is, and reads what it needs.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from functools import partial
from operator import attrgetter
from typing import Any

from mafiacfg.analysis.prove.lazy.guesses import AMOUNTS, ROLES, SEATS, Detail, Impossible
from mafiacfg.analysis.prove.lazy.knowledge import has_loot
from mafiacfg.analysis.prove.lazy.members import (
    A_MEMBER,
    ALL_PASS,
    ALL_WHO,
    HOW_MANY,
    PROBED,
    REMEMBERS,
    anybody,
    is_costly,
    those_who,
)
from mafiacfg.analysis.prove.lazy.numbers import unknown
from mafiacfg.analysis.prove.lazy.state import LazyState
from mafiacfg.base import limits
from mafiacfg.language.players import seat_of, seats
from mafiacfg.language.trees import Tree, nodes
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.language.word import Getter, Word

_ANY_WORD = WORDS["me"]  # the engine asks a word only how it runs
_FEW = 2  # players, of whom it is cheap to find out all


def lazy_words(kept: Collection[Detail]) -> Mapping[str, Word]:
    runs: dict[str, Callable[..., Any]] = {
        "missing": _missing_exactly if AMOUNTS in kept else _missing,
        PROBED[0]: attrgetter("probed"),
        REMEMBERS: lambda state, whose, name, who: state.remembers(("player_memory", name), whose, who),
        HOW_MANY[0]: lambda state: unknown(state.known, ROLES, 1, state.setup.players),
        **{name: partial(_exactly, name) for name in ("revealed", "protected", "ever_accused", "accusable")},
        "is_accusable": lambda state, who: state.accusable() & who != 0,
        "is_on": lambda state, who, team: state.members(team, who) != 0,
    }
    builds: dict[str, Callable[..., Getter]] = {
        "where": _where,
        A_MEMBER: _a_member,
        ALL_WHO: _all_who,
        ALL_PASS: _all_pass,
    }
    if SEATS not in kept:
        runs |= ABOUT_SEATS
    if AMOUNTS not in kept:
        runs |= {name: partial(_extreme_in_wealth, name) for name in ("richest", "poorest")}
        builds |= {name: partial(_unless_few, name, _any_of) for name in ("highest", "lowest")}
    if ROLES not in kept:
        builds |= {name: partial(_unless_few, name, _any_number) for name in ("total", "total_wealth")}
    return {
        **WORDS,
        **{name: _ANY_WORD._replace(run=run) for name, run in runs.items()},
        **{name: _ANY_WORD._replace(build=build) for name, build in builds.items()},
    }


def pins_read_by(tree: Tree) -> Iterator[Hashable]:
    """The names under which its guesses of players are pinned."""
    for node in nodes(tree):
        yield {"memory": node[:2], "memory_of": ("player_memory", *node[1:2])}.get(node[0], node[0])
        if node[0] in ("right_of", "left_in_play", "right_in_play"):
            yield "left_of"
    if is_costly(tree):
        yield A_MEMBER


def _real(name: str, *arguments: Any) -> Any:
    run = WORDS[name].run
    assert run
    return run(*arguments)


def _exactly(name: str, state: LazyState) -> int:
    return int(_real(name, state) & -1)


def _neighbour(name: str, state: LazyState, who: int) -> int:
    """Those whose seats are not known sit side by side, in any order."""
    could_be_at = state.unseated if who & state.unseated else who
    beside = sum([_real(name, state, 1 << seat) for seat in seats(could_be_at)])
    if not (candidates := beside | (state.unseated if beside & state.unseated else 0)) & state.unseated:
        return int(beside)
    links = {key[1]: other for key, other in state.pins.items() if key[0] == "left_of"}
    if name == "right_of":
        links = {other: one for one, other in links.items()}
    if who in links:
        return links[who]
    head, before = who, {other: one for one, other in links.items()}
    while head in before:
        head = before[head]
    closes_too_soon = head if len(links) < state.setup.players - 1 else 0
    free = candidates & ~(sum(before) | closes_too_soon)
    if not (other := state.known.once((name, who), lambda: state.known.some_of(free, SEATS, 1))) & free:
        raise Impossible
    one, left = (who, other) if name == "left_of" else (other, who)
    state.pinned(("left_of", one), lambda: left)
    return other


def _neighbour_in_play(name: str, state: LazyState, who: int) -> int:
    if not who or (isinstance(state.out, int) and not state.out):
        return _neighbour(name.replace("in_play", "of"), state, who)
    return state.pinned((name, who), lambda: anybody(state, lambda it, other: other & ~who & ~it.out))


def _first(state: LazyState, group: int) -> int:
    return state.pinned(("first", group), lambda: state.first(group)) if group & group - 1 else group


def _seat(state: LazyState, who: int) -> Any:
    if not who & state.unseated:
        return seat_of(who)
    return unknown(state.known, SEATS, 1, seat_of(state.unseated), ("seat", state.known.split(who)[0]))


ABOUT_SEATS: dict[str, Callable[..., Any]] = {
    **{name: partial(_neighbour, name) for name in ("left_of", "right_of")},
    **{name: partial(_neighbour_in_play, name) for name in ("left_in_play", "right_in_play")},
    "first": _first,
    "seat_of": _seat,
}


def _any_of(state: LazyState, group: int) -> int:
    if not (some := state.known.some_of(group, AMOUNTS)):
        raise Impossible
    return some


def _any_number(state: LazyState, group: int) -> Any:
    return unknown(state.known, ROLES, -limits.NUMBER * limits.PLAYERS, limits.NUMBER * limits.PLAYERS)


def _extreme_in_wealth(name: str, state: LazyState, group: int) -> int:
    return state.pinned((name, group), lambda: _any_of(state, group)) if group & group - 1 else group


def _unless_few(name: str, vague: Callable[..., Any], variant: Any, players: Getter, *more: Getter) -> Getter:
    def get(state: Any) -> Any:
        if (group := players(state)).bit_count() > _FEW:
            return vague(state, group)
        build = WORDS[name].build
        return build(variant, lambda _: group, *more)(state) if build else _real(name, state, group)

    return get


def _as_test(name: str, condition: Getter) -> Callable[[LazyState, int], object]:
    """Of a player, whom the condition knows by that name."""

    def passes(state: LazyState, player: int) -> object:
        outer = getattr(state, name)
        setattr(state, name, player)
        does = bool(condition(state))
        setattr(state, name, outer)
        return does

    return passes


def _where(variant: Any, players: Getter, condition: Getter) -> Callable[[Any], int]:
    passes = _as_test("it", condition)
    return lambda state: those_who(state, players(state), passes)


def _all_who(variant: Any, condition: Getter) -> Callable[[Any], int]:
    passes = _as_test("probed", condition)
    return lambda state: those_who(state, state.everyone, passes)


def _all_pass(variant: Any, players: Getter, condition: Getter) -> Callable[[Any], bool]:
    passes = _as_test("probed", condition)
    return lambda state: bool(group := players(state)) and all(passes(state, 1 << it) for it in seats(group))


def _a_member(variant: Any, condition: Getter) -> Callable[[Any], int]:
    passes = _as_test("probed", condition)

    def a_member(state: LazyState) -> int:
        if member := anybody(state, passes):  # for the rest of the rule, it is known that there is one
            state.pinned((A_MEMBER, member), lambda: member)
        return member

    return a_member


def _missing(state: LazyState) -> Any:
    """Only whether anybody has loot is found out, and not who."""
    known = state.known
    if not state.surely(has_loot, None):
        might = known.possibly(has_loot, None)
        if not known.looters or known.looters & might & state.changed:
            if not (might & ~state.changed and known.guesses.guess(ROLES, lambda: (True, False))):
                lacking = ~known.labels.passing(has_loot, None)
                known.narrow({it: known.alike[it] & lacking for it in known.split(might & ~state.changed)})
                return 0
            known.looters = might & ~state.changed
    return unknown(known, AMOUNTS, 1, limits.NUMBER // 2)


def _missing_exactly(state: LazyState) -> int:
    return sum(state.loot)
