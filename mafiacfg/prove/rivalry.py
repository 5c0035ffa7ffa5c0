"""The real engine, with a watch on each rule as it fires: which other rules apply at that moment?

The watch only writes to the referee's log, so the game goes exactly as it would without it.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator
from typing import Any, NamedTuple

from mafiacfg.engine import Engine
from mafiacfg.engine.changes import Changes
from mafiacfg.engine.effects import lay_out_effects
from mafiacfg.engine.evaluation import Getter, compile_tree
from mafiacfg.engine.machine import STOP, Instruction, Machine, enter
from mafiacfg.engine.state import REFEREE, State, seats
from mafiacfg.errors import EndlessRules
from mafiacfg.model import rules
from mafiacfg.model.rules import Rule, every_effect
from mafiacfg.model.variant import Variant
from mafiacfg.prove.positions import after

# What the watch writes in the log, each followed by two rules and an event.
MEETING = "meeting"  # the rules of two pieces both have a say
CLASH = "clash"  # only their names decide which of two rules goes first, and that changes the result
TIE = "tie"  # the same, but here the result is one and the same

_CHOICES_FOLLOWED = 3


class _Rival(NamedTuple):
    rule: Rule
    applies: Getter
    targets: Getter | None
    is_tied: bool
    meets: bool


class WatchedEngine(Engine):
    def _make_machine(self) -> Machine:
        return _WatchedMachine(self.variant)


class _WatchedMachine(Machine):
    def __init__(self, variant: Variant) -> None:
        super().__init__(variant, Changes(variant), lay_out_effects)
        self._is_trying = False
        self._events = sorted(self.answers, key=self.entries.__getitem__)
        self._starts = [self.entries[event] for event in self._events]
        self._tests = {
            rule.id: (
                compile_tree(rule.condition, variant),
                None if rule.targets is None else compile_tree(rule.targets, variant),
            )
            for rule in variant.rules
        }
        for rule in variant.rules:
            body = self.bodies[rule.id]
            self.code[body] = self._watched(rule, self.code[body])

    def _watched(self, rule: Rule, first: Instruction) -> Instruction:
        known: dict[int, tuple[str, list[_Rival]]] = {}  # by the address that the rule goes back to

        def watch(state: State) -> int:
            if not self._is_trying:
                if (back_to := state.stack[-1][0]) not in known:
                    event = self._events[bisect(self._starts, back_to) - 1]
                    known[back_to] = event, list(self._rivals(rule, event))
                event, rivals = known[back_to]
                for rival in rivals:
                    if not rival.rule.owner or state.holders.get(rival.rule.owner):
                        self._compare(state, rule, rival, event)
            return first(state)

        return watch

    def _rivals(self, rule: Rule, event: str) -> Iterator[_Rival]:
        """The rules next in line, those whose event this one cancels, and those whose event it causes."""
        answers = self.answers[event]
        is_own_rival = rule.instead and rule.owner  # another holder may claim the same event
        in_line = answers[answers.index(rule) + (0 if is_own_rival else 1) :]
        cancelled = [
            other
            for sequel in (self._sequels(event) if rule.instead else ())
            for other in self.answers.get(sequel, ())
            if other.instead
        ]
        causes = [effect.event for effect in every_effect(rule.effects) if isinstance(effect, rules.Cause)]
        caused = [other for sequel in causes for other in self.answers.get(sequel, ())]
        for other in {other.id: other for other in (*in_line, *cancelled, *caused)}.values():
            is_tied = (
                other is not rule
                and other in in_line
                and (other.instead, other.priority) == (rule.instead, rule.priority)
                and (rule.instead or (_may_end(rule) and _may_end(other)))
            )
            meets = bool(rule.owner and other.owner) and _interferes(rule) and _interferes(other)
            meets &= other is rule or other.owner != rule.owner
            if is_tied or meets:
                yield _Rival(other, *self._tests[other.id], is_tied, meets)

    def _sequels(self, event: str) -> Iterator[str]:
        """The events that always follow from this one's own course."""
        for effect in self.variant.events.get(event, ()):
            if isinstance(effect, rules.Cause):
                yield effect.event
                yield from self._sequels(effect.event)

    def _compare(self, state: State, rule: Rule, rival: _Rival, event: str) -> None:
        other = rival.rule
        for me, target in _ways_to_fire(state, rival, state.waiting if other is rule else state.everyone):
            if rival.meets:
                state.log.append((REFEREE, MEETING, rule.id, other.id, event))
            if rival.is_tied:
                own = self._try(state, rule, state.me, state.target)
                theirs = self._try(state, other, me, target)
                # Two `when` rules both fire, unless the first ends the game.
                if rule.instead or own[0] == theirs[0] == "over":
                    state.log.append((REFEREE, TIE if own == theirs else CLASH, rule.id, other.id, event))

    def _try(self, state: State, rule: Rule, me: int, target: int) -> tuple[Any, ...]:
        """What would come of one rule's effects."""
        trial = state.copy()
        trial.log, trial.me, trial.target = [], me, target
        enter(trial, STOP)
        self._is_trying = True
        try:
            self.run(trial, self.bodies[rule.id])
            return _result(trial, _CHOICES_FOLLOWED)
        except EndlessRules:
            return ("endless",)
        finally:
            self._is_trying = False


def _ways_to_fire(state: State, rival: _Rival, among: int) -> list[tuple[int, int]]:
    """Each holder for whom a rule applies now, with each target that he could name."""
    rule, firing = rival.rule, state.me
    holders = state.holders.get(rule.owner or "", 0) & among & (-1 if rule.even_when_out else ~state.out)
    ways = []
    for me in [1 << seat for seat in seats(holders)] if rule.owner else [0]:
        state.me = me
        if rival.applies(state):
            targets = [1 << seat for seat in seats(rival.targets(state))] if rival.targets else [0]
            ways += [(me, target) for target in targets]
    state.me = firing
    return ways


def _result(state: State, choices: int) -> tuple[Any, ...]:
    if state.over:
        return "over", state.ending, state.winners
    told = [entry for entry in state.log if entry[1] == "told"]
    if choices and (decision := state.decision):
        outcomes = {move: _result(after(state, move), choices - 1) for move in decision.moves}
        is_over = all(outcome[0] == "over" for outcome in outcomes.values())
        return "over" if is_over else "choice", decision.seat, told, outcomes
    players = state.roles, state.teams, state.items, state.diamonds, state.wealth, state.player_memory
    return "going on", told, players, state.memory, state.out, state.revealed, state.boss, state.jokers


def _may_end(rule: Rule) -> bool:
    steps = (rules.End, rules.Cause, rules.Eliminate)
    return any(isinstance(effect, steps) for effect in every_effect(rule.effects))


def _interferes(rule: Rule) -> bool:
    """A rule that only shows, tells and remembers gets in no other's way."""

    def is_quiet(effect: rules.Effect) -> bool:
        if isinstance(effect, rules.Set | rules.Choose):
            return isinstance(effect.slot, tuple) and effect.slot[0] == "memory_of"
        return isinstance(effect, rules.Tell | rules.Reveal | rules.If)

    return rule.instead or not all(map(is_quiet, every_effect(rule.effects)))
