"""The real engine, with a watch on each rule as it fires: which other rules apply at that moment?

At the turn of a `when` rule, it also tries that rule before and after each later one of equal priority.

The watch only writes to the referee's log, so the game goes exactly as it would without it.
"""

from __future__ import annotations

import time
from bisect import bisect
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum, auto
from functools import cache, reduce
from math import inf
from operator import or_
from typing import NamedTuple

from mafiacfg.analysis.prove.independence import footprint
from mafiacfg.analysis.prove.trials import Play, Result, agree, plays_from, result_of
from mafiacfg.base.errors import EndlessRules
from mafiacfg.engine import Engine
from mafiacfg.engine.assembler import STOP, Instruction
from mafiacfg.engine.idle import WORKS
from mafiacfg.engine.machine import Machine
from mafiacfg.language.effect import Does, Kind
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.log import entry_kind
from mafiacfg.language.parts import Part
from mafiacfg.language.players import REFEREE, seats
from mafiacfg.language.state import State
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

# What the watch writes in the log.
MEETING = entry_kind("meeting", "rule other event how")  # the rules of two pieces both have a say
CLASH = entry_kind("clash", "rule other event")  # their names decide which goes first, and that matters
TIE = entry_kind("tie", "rule other event")  # the same, but here the result is one and the same

_CHOICES_FOLLOWED = 3
_ENDLESS = ("endless",)


class How(StrEnum):
    """What the first of two rules that meet does to the second."""

    REPLACES = auto()  # it takes the event's place, so the second does not happen
    PRECEDES = auto()  # both answer the event, one after the other
    SETS_OFF = auto()  # it causes the event that the second answers
    TURNS_OFF = auto()  # it has silenced the second


class _Rival(NamedTuple):
    rule: Rule
    is_tied: bool
    meets: How | None


class WatchedEngine(Engine):
    machine: WatchedMachine

    def _make_machine(self) -> Machine:
        return WatchedMachine(self.variant)


class WatchedMachine(Machine):
    def __init__(self, variant: Variant) -> None:
        self._turns: list[tuple[Rule, int]] = []  # where each rule has its turn in an event
        super().__init__(variant)
        self.watch()
        self._is_trying = False
        self._events = sorted(self.answers, key=self.entries.__getitem__)
        self._starts = [self.entries[event] for event in self._events]
        self._footprints = {rule.id: footprint(variant, rule) for rule in variant.rules}
        for rule in variant.rules:
            body = self.bodies[rule.id]
            self.code[body] = self._watched(rule, self.code[body])
        for rule, address in self._turns:
            self._watch_silence(rule, address)
        self._alone: dict[str, int] = {}  # the address of a rule's turn with no event around it
        for rule, address in [turn for turn in self._turns if not turn[0].instead]:
            self._watch_turn(rule, address)

    def watch(self, *, until: float = inf, only: Collection[object] | None = None) -> None:
        """Many rules have very many pairs, so the watch can be held to a time, or to some rules."""
        self._deadline, self._only, self.has_looked_away = until, only, False

    def lay_out_turn(self, rule: Rule) -> None:
        self._turns.append((rule, self.here))
        super().lay_out_turn(rule)

    def _is_watching(self, rule: Rule) -> bool:
        if self._is_trying or (self._only is not None and rule.id not in self._only):
            return False
        self.has_looked_away |= time.monotonic() > self._deadline
        return not self.has_looked_away

    def _event_at(self, address: int) -> str:
        return self._events[bisect(self._starts, address) - 1]

    def _watch_silence(self, rule: Rule, address: int) -> None:
        silencers = [
            other
            for other in self.variant.rules
            if other.owner not in (None, rule.owner)
            and any(Part.SILENCE in effect.writes for effect in every_effect(other.effects))
        ]
        if not (silencers and rule.owner):
            return
        event, turn, holds = self._event_at(address), self.code[address], self.value(rule.condition)
        mode = self.triggers[rule.id].mode

        def watch(state: State) -> int:
            silenced = reduce(or_, (group for _, _, group in state.silenced), 0) & ~state.out
            for seat in seats(silenced and silenced & state.holders.get(rule.owner or "", 0)):
                state.me = 1 << seat
                if mode and mode(state) != WORKS and holds(state):
                    present = (other for other in silencers if state.holders.get(other.owner or ""))
                    state.log += [(REFEREE, MEETING, it.id, rule.id, event, How.TURNS_OFF) for it in present]
            return turn(state)

        self.code[address] = watch

    def _watch_turn(self, rule: Rule, address: int) -> None:
        """Whether or not it applies: in another order, it might."""
        event, turn = self._event_at(address), self.code[address]
        answers = self.answers[event]
        if sum((other.instead, other.priority) == (False, rule.priority) for other in answers) < 2:
            return
        if rule.id not in self._alone:
            start = self._alone[rule.id] = self.here
            super().lay_out_turn(rule)
            self.exits[start + 1] = STOP  # after a `cancel` the other has no turn
            self.add(State.leave)

        @cache
        def tied() -> list[Rule]:
            later = answers[[other.id for other in answers].index(rule.id) + 1 :]
            return [
                other
                for other in later
                if not (other.instead or rule.goes_before(other))
                and not self._footprints[rule.id].is_independent_of(self._footprints[other.id])
            ]

        def watch(state: State) -> int:
            for other in tied() if self._is_watching(rule) else ():
                if self._is_watching(other) and (verdict := self._compare_orders(state, rule, other)):
                    state.log.append((REFEREE, verdict, rule.id, other.id, event))
            return turn(state)

        self.code[address] = watch

    def _compare_orders(self, state: State, rule: Rule, other: Rule) -> str | None:
        """None unless each of the two fires in one order at least."""
        pair = rule, other
        if not any(self._ways_to_fire(state, each, state.everyone) for each in pair):
            return None
        ours, theirs = self._try_in_order(state, pair), self._try_in_order(state, pair[::-1])
        if not all(any(each.id in play.fired for play in ours + theirs) for each in pair):
            return None
        return TIE if agree(ours, theirs) else CLASH

    def _try_in_order(self, state: State, order: Sequence[Rule]) -> list[Play]:
        trial = state.copy()
        trial.log = []
        trial.enter(STOP)
        trial.enter(self._alone[order[1].id])
        self._is_trying = True
        try:
            self.run(trial, self._alone[order[0].id])
            return plays_from(self, trial)
        except EndlessRules:
            return [Play({}, {rule.id for rule in order}, _ENDLESS)]
        finally:
            self._is_trying = False

    def _watched(self, rule: Rule, first: Instruction) -> Instruction:
        known: dict[int, tuple[str, list[_Rival]]] = {}  # by the address that the rule goes back to

        def watch(state: State) -> int:
            if self._is_watching(rule):
                if (back_to := state.stack[-1][0]) not in known:
                    event = self._event_at(back_to)
                    known[back_to] = event, list(self._rivals(rule, event))
                event, rivals = known[back_to]
                for rival in rivals:
                    owner = rival.rule.owner
                    if (not owner or state.holders.get(owner)) and self._is_watching(rival.rule):
                        self._compare(state, rule, rival, event)
            return first(state)

        return watch

    def _rivals(self, rule: Rule, event: str) -> Iterator[_Rival]:
        """The rules next in line, those whose event this one cancels, and those whose event it causes."""
        answers = self.answers[event]
        is_own_rival = rule.instead and rule.owner  # another holder may claim the same event
        in_line = answers[[other.id for other in answers].index(rule.id) + (0 if is_own_rival else 1) :]
        waiting, interferes = {other.id for other in in_line}, _interferes(rule)
        cancelled = [
            other
            for sequel in (self._sequels(event) if rule.instead else ())
            for other in self.answers.get(sequel, ())
            if other.instead
        ]
        causes = [id for effect in every_effect(rule.effects) for id in effect.events_that_it(Does.CAUSE)]
        caused = [other for sequel in causes for other in self.answers.get(sequel, ())]
        for other in {other.id: other for other in (*in_line, *cancelled, *caused)}.values():
            is_tied = (
                other is not rule and other.id in waiting and rule.instead and not rule.goes_before(other)
            )
            meets = bool(rule.owner and other.owner) and interferes and _interferes(other)
            meets &= other is rule or other.owner != rule.owner
            if is_tied or meets:
                how = How.REPLACES if rule.instead else How.PRECEDES
                yield _Rival(other, is_tied, (How.SETS_OFF if other in caused else how) if meets else None)

    def _sequels(self, event: str) -> Iterator[str]:
        """The events that always follow from this one's own course."""
        for effect in self.variant.events.get(event, ()):
            for sequel in effect.events_that_it(Does.CAUSE):
                yield sequel
                yield from self._sequels(sequel)

    def _compare(self, state: State, rule: Rule, rival: _Rival, event: str) -> None:
        other = rival.rule
        among = state.waiting if other is rule else state.everyone
        for me, target in self._ways_to_fire(state, other, among):
            if rival.meets:
                state.log.append((REFEREE, MEETING, rule.id, other.id, event, rival.meets))
            if rival.is_tied:
                own = self._try(state, rule, state.me, state.target)
                theirs = self._try(state, other, me, target)
                state.log.append((REFEREE, TIE if own == theirs else CLASH, rule.id, other.id, event))

    def _try(self, state: State, rule: Rule, me: int, target: int) -> Result:
        """What would come of one rule's effects."""
        trial = state.copy()
        trial.log, trial.me, trial.target = [], me, target
        trial.enter(STOP)
        self._is_trying = True
        try:
            self.run(trial, self.bodies[rule.id])
            return result_of(self, trial, _CHOICES_FOLLOWED)
        except EndlessRules:
            return _ENDLESS
        finally:
            self._is_trying = False

    def _ways_to_fire(self, state: State, rule: Rule, among: int) -> list[tuple[int, int]]:
        """Each holder for whom a rule applies now, with each target that he could name."""
        (holders, applies, mode, targets), firing = self.triggers[rule.id], state.me
        group = holders(state) & among & (-1 if rule.even_when_out else ~state.out) if holders else 0
        ways = []
        for me in [1 << seat for seat in seats(group)] if holders else [0]:
            state.me = me
            if applies(state) and (not mode or mode(state) == WORKS):
                named = [1 << seat for seat in seats(targets(state))] if targets else [0]
                ways += [(me, target) for target in named]
        state.me = firing
        return ways


def _interferes(rule: Rule) -> bool:
    """A rule that only shows, tells and remembers gets in no other's way."""

    def is_quiet(effect: Effect) -> bool:
        writes = effect.parts_written() - {Part.KNOWLEDGE, Part.REVEALED, Part.MEMORY}
        is_private = all(slot[0] == "memory_of" for slot in effect.values_of(Kind.SLOT))
        return is_private and not (writes or effect.causes)

    return rule.instead or not all(map(is_quiet, every_effect(rule.effects)))
