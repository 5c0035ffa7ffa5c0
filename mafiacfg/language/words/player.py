"""What is true of one player, written with a dot."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

from mafiacfg.language.changes import FRAMED_AS, Changes
from mafiacfg.language.parts import Part, parts
from mafiacfg.language.players import seat_of
from mafiacfg.language.rulebook import Rulebook
from mafiacfg.language.state import State
from mafiacfg.language.trees import Type
from mafiacfg.language.word import Getter, Trait, Writer, word

NUMBER, YES_NO, PLAYER, ROLE = Type.NUMBER, Type.YES_NO, Type.PLAYER, Type.ROLE
ROLE_CHANGE = parts(Part.ROLES, Part.TEAMS, Part.WEALTH, Part.MEMORY)
_first, _second = partial(word, format=1), partial(word, format=2)


def _by_seat(name: str) -> Callable[[Rulebook, Getter], Getter]:
    column = attrgetter(name)
    return lambda variant, who: lambda state: column(state)[who(state).bit_length() - 1]


def _seen_as(variant: Rulebook, who: Getter) -> Getter:
    disguises = {id: role.seen_as or role.passes_for or id for id, role in variant.roles.items()}

    def seen_as(state: State) -> str | None:
        seat = seat_of(who(state))
        framed = state.player_memory.get((FRAMED_AS, seat)) if variant.can_frame else None
        return framed or disguises.get(state.roles[seat] or "")

    return seen_as


def _right(state: State, who: int) -> int:
    return 1 << state.setup.players - 1 if who == 1 else who >> 1


def _left(state: State, who: int) -> int:
    return 1 if who << 1 > state.everyone else who << 1


def _nearest_in_play(side: Callable[[State, int], int], state: State, who: int) -> int:
    other = side(state, who)
    while other != who and other & state.out:
        other = side(state, other)
    return other & ~who


def _believes(state: State, who: int) -> str | None:
    return state.beliefs[seat_of(who)][0] if who & state.unaware else state.roles[seat_of(who)]


def _slot(change: str, *, may_be_none: bool = False) -> Callable[[Changes, Getter], Writer]:
    """`change` is the method of `Changes` that takes a seat and the new value."""

    def writer(changes: Changes, who: Getter) -> Writer:
        make = getattr(changes, change)

        def write(state: State, value: Any) -> bool:
            if is_possible := bool((player := who(state)) and (value or may_be_none)):
                make(state, seat_of(player), value)
            return is_possible

        return write

    return writer


# fmt: off
_first("role_of", "player.role", ROLE, "His role.", [Part.ROLES], build=_by_seat("roles"),
       write=_slot("give_role"), writes=ROLE_CHANGE)
_first("seen_as", "player.seen_as", ROLE, "The role that he shows to a look, or passes for; else his own.",
       [Part.ROLES, Part.LOOKS], build=_seen_as, write=_slot("frame", may_be_none=True),
       writes=parts(Part.LOOKS))
_second("believes", "player.believes", ROLE, "The role that he thinks he has.", [Part.ROLES, Part.BELIEFS],
        run=_believes, write=_slot("make_believe"), writes=parts(Part.BELIEFS, Part.MEMORY))
_first("team_of", "player.team", Type.TEAM, "His team, or `nobody`.", [Part.TEAMS], build=_by_seat("teams"),
       write=_slot("give_team", may_be_none=True), writes=parts(Part.TEAMS))
_first("wealth_of", "player.wealth", NUMBER, "His loot, what he recovered as boss, and his role's `wealth`.",
       [Part.WEALTH], build=_by_seat("wealth"))
_first("loot_of", "player.loot", NUMBER, "The stolen worth that he still holds.",
       [Part.AMOUNTS, Part.POCKETS], build=_by_seat("loot"), traits=(Trait.NOT_NEGATIVE,))
_first("right_of", "player.right", PLAYER, "The seat before his.", [Part.SEATS], run=_right)
_first("left_of", "player.left", PLAYER, "The seat after his.", [Part.SEATS], run=_left)
_second("right_in_play", "player.right_in_play", PLAYER, "The nearest other player in play on his right.",
        [Part.SEATS, Part.OUT], run=partial(_nearest_in_play, _right), traits=(Trait.IN_PLAY,))
_second("left_in_play", "player.left_in_play", PLAYER, "The nearest other player in play on his left.",
        [Part.SEATS, Part.OUT], run=partial(_nearest_in_play, _left), traits=(Trait.IN_PLAY,))
_first("seat_of", "player.seat", NUMBER, "His seat; the first boss has 0, and nobody -1.", [Part.SEATS],
       run=lambda state, who: who.bit_length() - 1)
_first("is_revealed", "player.revealed", YES_NO, "He has been revealed.", [Part.REVEALED],
       run=lambda state, who: who & state.revealed != 0)
_first("is_in_play", "player.in_play", YES_NO, "He is not out.", [Part.OUT],
       run=lambda state, who: who & ~state.out != 0)
_second("is_silenced", "player.silenced", YES_NO, "A `silence` is on him.", [Part.SILENCE],
        run=lambda state, who: any(who & group for _, _, group in state.silenced))
# fmt: on
