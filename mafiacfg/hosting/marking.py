"""An engine that notes in its log where a rule could have a secret, or an open action could be called.

It does so whether or not anybody holds the rule, so the marks follow from what the whole table has seen.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from mafiacfg.engine import Engine
from mafiacfg.engine.machine import Machine
from mafiacfg.hosting.secrecy import Reach, Secrecy
from mafiacfg.language.effects import Effect
from mafiacfg.language.log import Entry
from mafiacfg.language.players import REFEREE
from mafiacfg.language.state import State
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Mix, Variant


class Mark(NamedTuple):
    """The last detail of a log entry that only the referee sees."""

    rule: Rule | None
    reach: Reach
    caller: int = 0  # the player who has just made the rule's open move


def mark_in(entry: Entry) -> Mark | None:
    return entry[-1] if isinstance(entry[-1], Mark) else None


class MarkingEngine(Engine):
    """For one mix."""

    def __init__(self, variant: Variant, mix: Mix) -> None:
        self.secrecy = Secrecy(variant, mix)
        super().__init__(variant)

    def _make_machine(self) -> Machine:
        return _MarkingMachine(self.variant, self.secrecy)


class _MarkingMachine(Machine):
    def __init__(self, variant: Variant, secrecy: Secrecy) -> None:
        self._secrecy = secrecy
        super().__init__(variant)

    def effects(self, effects: Iterable[Effect]) -> None:
        if any(effects is course for course in self.variant.events.values()):
            steps = tuple(effects)
            self.step(lambda state: _note(state, None, self._secrecy.of_course(steps, state)))
        super().effects(effects)

    def lay_out_turn(self, rule: Rule) -> None:
        self.step(lambda state: _note(state, rule, self._secrecy.of_rule(rule, state, _calls(state))))
        super().lay_out_turn(rule)
        if self._secrecy.is_open(rule):
            self._mark_callers(rule, find_at=self.here - 4, fire_at=self.here - 2)

    def _mark_callers(self, rule: Rule, find_at: int, fire_at: int) -> None:
        """What follows an open move concerns only its maker. After that, later seats may still call."""
        find, fire, secrecy = self.code[find_at], self.code[fire_at], self._secrecy

        def fire_marked(state: State) -> int:
            caller = state.me or state.boss
            _note(state, rule, secrecy.of_caller(rule, state, caller), caller)
            return fire(state)

        def find_marked(state: State) -> int:
            marks = (mark for entry in reversed(state.log) if (mark := mark_in(entry)) and mark.rule is rule)
            if caller := next(marks).caller:
                _note(state, rule, secrecy.of_rule(rule, state, _calls(state), after=caller))
            return find(state)

        self.code[find_at], self.code[fire_at] = find_marked, fire_marked


def _note(state: State, rule: Rule | None, reach: Reach, caller: int = 0) -> None:
    state.log.append((REFEREE, "event", "", Mark(rule, reach, caller)))


def _calls(state: State) -> list[tuple[Rule, int]]:
    """Each open move so far: its rule, and its maker."""
    return [(it.rule, it.caller) for it in map(mark_in, state.log) if it and it.rule and it.caller]
