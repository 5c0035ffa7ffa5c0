"""Groups of players, and lists of roles."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mafiacfg.language.parts import Part
from mafiacfg.language.players import seats
from mafiacfg.language.state import State
from mafiacfg.language.trees import Type
from mafiacfg.language.word import Getter, Trait, word
from mafiacfg.language.words.arithmetic import chained, clamp

NUMBER, YES_NO, PLAYERS = Type.NUMBER, Type.YES_NO, Type.PLAYERS
_IN_PLAY, _SUBSET, _COUNT = (Trait.IN_PLAY,), (Trait.SUBSET,), (Trait.NOT_NEGATIVE,)
_PICK = (Trait.SUBSET, Trait.PICK)
_first, _second = partial(word, format=1), partial(word, format=2)


def _holders(state: State, piece: str) -> int:
    return state.holding(piece, ~state.out)


def _extreme(pick: Callable[..., int], group: int, values: Sequence[int] | dict[int, int]) -> int:
    if len(each := seats(group)) < 2:
        return group
    best = pick([values[seat] for seat in each])
    return sum([1 << seat for seat in each if values[seat] == best])


def _for_each(combine: Callable[[int, dict[int, Any]], Any]) -> Callable[..., Getter]:
    """`combine` gets the group, and the second argument's value for each of its seats."""

    def build(_: object, players: Getter, value: Getter) -> Getter:
        def get(state: State) -> Any:
            group, outer, values = players(state), state.it, {}
            for seat in seats(group):
                state.it = 1 << seat
                values[seat] = value(state)
            state.it = outer
            return combine(group, values)

        return get

    return build


# fmt: off
_first("all_of_role", "all(role)", PLAYERS, "Those in play with this role.", [Part.ROLES, Part.OUT],
       run=_holders, traits=_IN_PLAY)
_first("all_of_roles", "all(roles)", PLAYERS, "Those in play with any of these roles.",
       [Part.ROLES, Part.OUT], traits=_IN_PLAY,
       run=lambda state, roles: sum(_holders(state, role) for role in set(roles)))
_first("all_of_team", "all(team)", PLAYERS, "Those in play on this team.", [Part.TEAMS, Part.OUT],
       run=lambda state, team: state.members(team, state.everyone & ~state.out), traits=_IN_PLAY)
_first("holders", "holders(item)", PLAYERS, "Those in play who hold this item.", [Part.POCKETS, Part.OUT],
       run=_holders, traits=_IN_PLAY)
_first("holds", "holds(player, item)", YES_NO, "He holds this item.", [Part.POCKETS],
       run=lambda state, who, item: state.holding(item, who) != 0)
_second("where", "where(players, yes_no)", PLAYERS, "Those of them for whom this holds, each as `it`.", (),
        build=_for_each(lambda _, values: sum([1 << seat for seat, holds in values.items() if holds])),
        binds_it=True, traits=_SUBSET)
_first("richest", "richest(players)", PLAYERS, "All of them tied for the most wealth.", [Part.WEALTH],
       run=lambda state, group: _extreme(max, group, state.wealth), traits=_PICK)
_first("poorest", "poorest(players)", PLAYERS, "All of them tied for the least wealth.", [Part.WEALTH],
       run=lambda state, group: _extreme(min, group, state.wealth), traits=_PICK)
_second("highest", "highest(players, number)", PLAYERS,
        "All of them tied for the highest number, each as `it`.", (),
        build=_for_each(partial(_extreme, max)), binds_it=True, traits=_PICK)
_second("lowest", "lowest(players, number)", PLAYERS,
        "All of them tied for the lowest number, each as `it`.", (),
        build=_for_each(partial(_extreme, min)), binds_it=True, traits=_PICK)
_first("count", "count(players)", NUMBER, "How many they are.", (), traits=_COUNT,
       run=lambda state, group: group.bit_count())
_first("total_wealth", "wealth(players)", NUMBER, "Their wealth, added up.", [Part.WEALTH],
       run=lambda state, group: sum(state.wealth[seat] for seat in seats(group)))
_second("total", "total(players, number)", NUMBER, "That number, added up for each of them as `it`.", (),
        build=_for_each(lambda _, values: clamp(sum(values.values()))), binds_it=True)
_first("both", "both(players, players)", PLAYERS, "Those in both groups.", (), traits=_SUBSET,
       run=lambda state, one, other: one & other)
_first("first", "first(players)", Type.PLAYER, "The one in the lowest seat, or nobody.", [Part.SEATS],
       run=lambda state, group: group & -group, traits=_PICK)
_first("union", "players + players", PLAYERS, "Those in either group.", (), needs="", is_chain=True,
       build=chained(lambda one, other: lambda state: one(state) | other(state)))
_first("except", "players - players", PLAYERS, "The first group without the second.", (), needs="",
       run=lambda state, group, without: group & ~without, traits=_SUBSET)
_first("among", "players in players", YES_NO, "The first is somebody, and wholly inside the second.", (),
       needs="", run=lambda state, who, group: who != 0 and who & group == who)
_first("role_in", "role in roles", YES_NO, "The role is on the list.", (), needs="",
       run=lambda state, role, roles: role in roles)
_second("roles_of", "roles(players)", Type.ROLES, "Their roles in sorted order, which hides whose is which.",
        [Part.ROLES],
        run=lambda state, who: tuple(sorted(filter(None, (state.roles[s] for s in seats(who))))))
_second("count_roles", "count(roles)", NUMBER, "How long the list is.", (), traits=_COUNT,
        run=lambda state, roles: len(roles))
_second("first_role", "first(roles)", Type.ROLE, "The first of the list, or none.", (),
        run=lambda state, roles: roles[0] if roles else None)
# fmt: on
