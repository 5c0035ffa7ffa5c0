"""The effects that steer a rule or the game."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from mafiacfg.language.code import Code
from mafiacfg.language.effect import Does, Effect, Kind, Problem, TypeOf, argument
from mafiacfg.language.events import ACCUSATION
from mafiacfg.language.log import entry_kind
from mafiacfg.language.parts import Part, Parts, parts
from mafiacfg.language.players import PUBLIC, REFEREE
from mafiacfg.language.state import State
from mafiacfg.language.trees import NOBODY, Tree, Type

CANCELLED = entry_kind("cancelled", "event", "A rule has stopped an event.", shows=Part.COURSE)


class Cause(Effect):
    """Make an event happen, and then carry on."""

    event: str = argument("cause", Kind.EVENT, does=Does.CAUSE)

    format, reads, writes = 1, parts(), parts()
    label, hint = "Set off an event", "Such as a mistake."

    def lay_out(self, code: Code) -> None:
        code.cause(self.event)


class Cancel(Effect):
    """Stop this rule and the event that it answers: no later rule runs, nor the event's usual course."""

    event: str = argument("cancel", Kind.EVENT, does=Does.CANCEL)
    secret: bool = argument("secret", Kind.FLAG, "Nobody is told.", default=False)
    uncounted: bool = argument(
        "uncounted", Kind.FLAG, "The accusation counts as never made.", default=False, format=3
    )

    format, reads, writes, seen_by, told = 2, parts(), parts(Part.COURSE), "everyone", ()
    label = "Cancel what is happening"

    def problems(self, type_of: TypeOf) -> Iterator[Problem]:
        if self.uncounted and self.event != ACCUSATION:
            yield Problem("uncounted", "Only an `accusation` is counted.", "Take this out.")

    def parts_written(self) -> Parts:
        if self.uncounted:
            return self.writes | {Part.ACCUSATIONS, Part.EVER_ACCUSED}
        return self.writes | (parts(Part.CANCELLED) if self.event == ACCUSATION else parts())

    def lay_out(self, code: Code) -> None:
        note = (REFEREE if self.secret else PUBLIC, CANCELLED, self.event)
        counted = int(Part.CANCELLED in self.parts_written())

        def cancel(state: State) -> None:
            state.cancelled_accusations += counted
            if self.uncounted:
                state.accusations -= 1
                state.withdraw_accusation()
            state.log.append(note)

        code.step(cancel)
        code.leave_event()


class End(Effect):
    """End the game with this ending."""

    ending: str = argument("end", Kind.ENDING)
    winners: Tree = argument("winners", Type.PLAYERS, "Who wins besides the ending's own.", default=NOBODY)

    format, reads, writes, seen_by, told = 1, parts(), parts(Part.COURSE), "everyone", ()
    label = "End the game"

    @property
    def extra_winners(self) -> Tree:
        return self.winners

    def lay_out(self, code: Code) -> None:
        winners, labels = code.value(self.winners), code.labels

        def end(state: State) -> int:
            address = labels["last ending" if state.ending else "first ending"]
            state.winners = winners(state)
            state.ending, state.stack = self.ending, ()
            return address

        code.add(end)


class If(Effect):
    """Do `then` if this holds, otherwise `else`."""

    condition: Tree = argument("if", Type.YES_NO)
    then: tuple[Effect, ...] = argument("then", Kind.EFFECTS, "What happens when it holds.")
    otherwise: tuple[Effect, ...] = argument("else", Kind.EFFECTS, "What happens otherwise.", default=())

    format, reads, writes, runs_when_idle = 1, parts(), parts(), True
    label, hint = "If…", "Steps that happen only sometimes."

    def branches(self, fold: Callable[[Tree], Tree] | None = None) -> list[tuple[Effect, ...]]:
        if fold and isinstance(holds := fold(self.condition), bool):
            return [self.then if holds else self.otherwise]
        return [self.then, self.otherwise]

    def lay_out(self, code: Code) -> None:
        holds, then = code.value(self.condition), code.following
        code.add(lambda state: then if holds(state) else otherwise)
        code.effects(self.then)
        if self.otherwise:
            code.add(lambda state: after)
        otherwise = code.here
        code.effects(self.otherwise)
        after = code.here


class For(Effect):
    """Do some steps for each of these players in seat order, as `it`."""

    who: Tree = argument("for", Type.PLAYERS)
    body: tuple[Effect, ...] = argument("do", Kind.EFFECTS, "The steps.", binds_it=True)

    format, reads, writes, runs_when_idle = 2, parts(), parts(), True
    label, hint = "For each player…", "The same steps for everyone in a group."

    def lay_out(self, code: Code) -> None:
        with code.for_each(code.value(self.who)):
            code.effects(self.body)
