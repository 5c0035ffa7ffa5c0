"""The effects that steer a rule or the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mafiacfg.language.effect import Effect, Kind, argument, effect
from mafiacfg.language.log import entry_kind
from mafiacfg.language.parts import Part, parts
from mafiacfg.language.players import (
    PUBLIC,
    REFEREE,
)
from mafiacfg.language.trees import NOBODY, Tree, Type

if TYPE_CHECKING:
    from mafiacfg.engine.assembler import Assembler
    from mafiacfg.language.state import State

CANCELLED = entry_kind("cancelled", "event", "A rule has stopped an event.")


@effect
class Cause(Effect):
    """Make an event happen, and then carry on."""

    event: str = argument("cause", Kind.EVENT)

    format, reads, writes = 1, parts(), parts()

    @property
    def causes(self) -> tuple[str, ...]:
        return (self.event,)

    def lay_out(self, code: Assembler) -> None:
        code.cause(self.event)


@effect
class Cancel(Effect):
    """Stop this rule and the event that it answers: no later rule runs, nor the event's usual course."""

    event: str = argument("cancel", Kind.EVENT)
    secret: bool = argument("secret", Kind.FLAG, "Nobody is told.", default=False)

    reads, writes, seen_by = parts(), parts(Part.COURSE), "everyone"

    def lay_out(self, code: Assembler) -> None:
        note = (REFEREE if self.secret else PUBLIC, CANCELLED, self.event)
        code.step(lambda state: state.log.append(note))
        code.leave_event()


@effect
class End(Effect):
    """End the game with this ending."""

    ending: str = argument("end", Kind.ENDING)
    winners: Tree = argument("winners", Type.PLAYERS, "Who wins besides the ending's own.", default=NOBODY)

    format, reads, writes, seen_by = 1, parts(), parts(Part.COURSE), "everyone"

    def lay_out(self, code: Assembler) -> None:
        winners, labels = code.value(self.winners), code.labels

        def end(state: State) -> int:
            address = labels["last ending" if state.ending else "first ending"]
            state.winners = winners(state)
            state.ending, state.stack = self.ending, ()
            return address

        code.add(end)


@effect
class If(Effect):
    """Do `then` if this holds, otherwise `else`."""

    condition: Tree = argument("if", Type.YES_NO)
    then: tuple[Effect, ...] = argument("then", Kind.EFFECTS, "What happens when it holds.")
    otherwise: tuple[Effect, ...] = argument("else", Kind.EFFECTS, "What happens otherwise.", default=())

    format, reads, writes, runs_when_idle = 1, parts(), parts(), True

    def lay_out(self, code: Assembler) -> None:
        holds, then = code.value(self.condition), code.following
        code.add(lambda state: then if holds(state) else otherwise)
        code.effects(self.then)
        if self.otherwise:
            code.add(lambda state: after)
        otherwise = code.here
        code.effects(self.otherwise)
        after = code.here


@effect
class For(Effect):
    """Do some steps for each of these players in seat order, as `it`."""

    who: Tree = argument("for", Type.PLAYERS)
    body: tuple[Effect, ...] = argument("do", Kind.EFFECTS, "The steps.", binds_it=True)

    reads, writes, runs_when_idle = parts(Part.SEATS), parts(), True

    def lay_out(self, code: Assembler) -> None:
        with code.for_each(code.value(self.who)):
            code.effects(self.body)
