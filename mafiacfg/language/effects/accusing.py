"""The effects that make an accusation, or turn one on another player."""

from __future__ import annotations

from collections.abc import Callable

from mafiacfg.language.code import Code
from mafiacfg.language.effect import Default, Effect, argument
from mafiacfg.language.events import ACCUSATION, SETTLED
from mafiacfg.language.log import entry_kind
from mafiacfg.language.parts import Part, parts
from mafiacfg.language.players import PUBLIC, seat_of
from mafiacfg.language.state import State
from mafiacfg.language.trees import NOBODY, Tree, Type

ACCUSED = entry_kind("accused", "accuser seat", "A rule has made this accusation.", Part.ACCUSED)
REDIRECTED = entry_kind("redirected", "seat", "He is accused instead.", Part.ACCUSED)


class _Accusing(Effect):
    reads = parts(Part.OUT, Part.REVEALED, Part.BOSS, Part.PROTECTION, Part.ACCUSED)
    seen_by, told = "everyone", ()

    @property
    def causes(self) -> tuple[str, ...]:
        return (ACCUSATION,)

    def whom(self, code: Code) -> Callable[[State], int]:
        """Nobody is accused twice in one turn, or two rules could pass an accusation to and fro for ever."""
        named = code.value(self.acts_on or NOBODY)
        return lambda state: named(state) & state.accusable() & ~state.accused_this_turn


class Accuse(_Accusing):
    """This player is accused, with all that follows from that. Then the rule carries on."""

    who: Tree = argument("accuse", Type.PLAYER)
    by: Tree = argument("by", Type.PLAYER, "Who accuses.", default=Default.ME_OR_BOSS)

    writes = parts(Part.ACCUSED, Part.EVER_ACCUSED, Part.ACCUSATIONS)
    label, hint = "Accuse a player", "As the boss would, with all that follows from that."

    @property
    def causes(self) -> tuple[str, ...]:
        return (ACCUSATION, SETTLED)

    def lay_out(self, code: Code) -> None:
        whom, by, accusing = self.whom(code), code.value(self.by), code.following

        def begin(state: State) -> int:
            if not ((player := whom(state)) and (accuser := by(state))):
                return after
            state.enter(after)
            if code.is_under_way(state, ACCUSATION):  # two of the rule's names keep that one meanwhile
                state.victim, state.target = state.accused, state.accuser
            state.accuser = accuser
            state.accusations += 1
            state.accuse(player)
            state.log.append((PUBLIC, ACCUSED, seat_of(accuser), seat_of(player)))
            return accusing

        def finish(state: State) -> int:
            if code.is_under_way(state, ACCUSATION):
                state.accused, state.accuser = state.victim, state.target
            elif not code.is_under_way(state, SETTLED):
                return settling
            return state.leave()

        code.add(begin)
        code.cause(ACCUSATION)
        code.add(finish)
        settling = code.here
        code.cause(SETTLED)
        code.add(State.leave)
        after = code.here


class Redirect(_Accusing):
    """The accusation that is under way stops, and begins again with this player as the accused."""

    who: Tree = argument("redirect", Type.PLAYER)

    writes, restarts = parts(Part.ACCUSED, Part.EVER_ACCUSED, Part.COURSE), ACCUSATION
    label, hint = "Turn the accusation", "Another player is accused instead, with all that follows from that."

    def lay_out(self, code: Code) -> None:
        whom, following = self.whom(code), code.following

        def redirect(state: State) -> int:
            if not (code.is_under_way(state, ACCUSATION) and (player := whom(state))):
                return following
            state.withdraw_accusation()
            state.accuse(player)
            state.log.append((PUBLIC, REDIRECTED, seat_of(player)))
            return code.restart(state, ACCUSATION)

        code.add(redirect)
