"""The real engine, with a watch on each rule as it fires: which other rules apply at that moment?

Where only their ids say which of two rules goes first, it tries both orders. The watch only writes to the
referee's log, so the game goes exactly as it would without it.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import cache, partial
from typing import NamedTuple, TypeVar

from mafiacfg.analysis.prove.trials import Play, Result, after, agree, plays_from, result_of
from mafiacfg.base.errors import EndlessRules
from mafiacfg.engine import Engine
from mafiacfg.engine.assembler import STOP
from mafiacfg.engine.idle import WORKS
from mafiacfg.engine.machine import Machine
from mafiacfg.language.effect import Does, Kind
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.events import ACCUSATION, TIME_UP
from mafiacfg.language.log import Entry, entry_kind
from mafiacfg.language.parts import Part
from mafiacfg.language.players import REFEREE, seats
from mafiacfg.language.state import Decision, State
from mafiacfg.model.logic import Premises, can_hold
from mafiacfg.model.rule_order import Rivalry
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

# What the watch writes in the log.
MEETING = entry_kind("meeting", "rule other event how")  # the rules of two pieces both have a say
CLASH = entry_kind("clash", "rule other event")  # their ids decide which goes first, and that matters

_T = TypeVar("_T")

WINS_IF = "wins_if"  # after a piece's id, it stands for a rule of that piece

_CHOICES_FOLLOWED = 3
_ENDLESS = ("endless",)


class How(StrEnum):
    """What the first of two rules that meet does to the second."""

    REPLACES = auto()  # it takes the event's place or stops it, so the second does not happen
    CAN_STOP = auto()  # it comes first, and sometimes stops the event
    PRECEDES = auto()  # both answer the event, one after the other
    SETS_OFF = auto()  # it causes the event that the second answers
    TURNS_OFF = auto()  # it has silenced the second
    PUTS_OUT = auto()  # it puts the second's holder out, who is not the accused
    # In these, the first is the way that a piece wins.
    LEANS = auto()  # it can hang on the second's win, and that on it
    SHARES = auto()  # it can hold in the second's lone win
    DEPENDS = auto()  # it reads something that the second changes
    FORFEITS = auto()  # the second, a rule of the same piece, puts its holder out


class _Lookout(NamedTuple):
    entry: Entry
    shows: Callable[[State], object]  # whether a state calls for that entry


class WatchedEngine(Engine):
    machine: WatchedMachine

    def _make_machine(self) -> Machine:
        return WatchedMachine(self.variant)


class WatchedMachine(Machine):
    boss_may_wait = True

    def __init__(self, variant: Variant) -> None:
        # Many rules have very many pairs, so the watch can be told which entries to look for.
        self.looks_for: Callable[[Entry], bool] = lambda entry: True
        self.is_trying = False
        self._turns: list[tuple[Rule, int]] = []  # where each rule has its turn in an event
        self._steps: list[tuple[Rule, Effect, int]] = []  # where each step of a piece's rule begins
        super().__init__(variant)
        self._events = sorted(self.answers, key=self.entries.__getitem__)
        self._starts = [self.entries[event] for event in self._events]
        self._rivalry, self._premises = Rivalry(variant), Premises(variant)
        self._alone: dict[str, int] = {}  # the address of a rule's turn with no event around it
        for rule, step, address in self._steps:
            self._watch(address, partial(self._at_its_step, rule, step))
        for rule in variant.rules:
            self._watch(self.bodies[rule.id], partial(self._as_it_fires, rule))
        for rule, address in self._turns:
            self._watch_turn(rule, address)

    def lay_out_turn(self, rule: Rule) -> None:
        self._turns.append((rule, self.here))
        super().lay_out_turn(rule)

    def effects(self, effects: Iterable[Effect]) -> None:
        for step in effects:
            if self.rule and self.rule.owner and (_can_stop(step) or puts_out(step)):
                self._steps.append((self.rule, step, self.here))
            super().effects([step])

    def meetings_declared(self) -> Iterator[Entry]:
        """Each that the watch is on the lookout for, whether or not a game can bring it about."""
        watches = [(rule, partial(self._at_its_step, rule, step)) for rule, step, _ in self._steps]
        watches += [
            (it, partial(at, it)) for it, _ in self._turns for at in (self._as_it_fires, self._at_its_turn)
        ]
        lookouts = (it for rule, watch in watches for event in rule.events for it in watch(event))
        return iter(dict.fromkeys(it.entry for it in lookouts if it.entry[1] == MEETING))

    def spends_time(self, decision: Decision) -> bool:
        """Whether it is made against a clock that never starts afresh, and so cannot be made for ever."""
        return decision.kind == "accuse" and TIME_UP in decision.moves and not self.variant.clock.each_turn

    def can_show(self, state: State, shows: Callable[[State], object]) -> bool:
        me, does = state.me, bool(shows(state))
        state.me = me
        return does

    def one_of_each_kind(self, state: State, group: int) -> Iterable[int]:
        return [1 << seat for seat in seats(group)]

    def answers_to(self, state: State, question: Hashable) -> Iterator[tuple[str, State]]:
        assert state.decision
        return ((move, after(self, state, move)) for move in state.decision.moves)

    def _watch(self, address: int, lookouts_in: Callable[[str], Iterable[_Lookout]], event: str = "") -> None:
        """Without an `event`, it is the one that the rule will go back to."""
        instruction, lookouts = self.code[address], cache(lambda event: list(lookouts_in(event)))

        def watch(state: State) -> int:
            if not self.is_trying:
                for entry, shows in lookouts(event or self._event_of(state)):
                    if self.looks_for(entry) and self.can_show(state, shows):
                        state.log.append(entry)
            return instruction(state)

        self.code[address] = watch

    def _event_at(self, address: int) -> str:
        return self._events[bisect(self._starts, address) - 1]

    def _event_of(self, state: State) -> str:
        """A loop goes back to its rule, whose code lies before that of all events."""
        return self._event_at(
            next(frame[0] for frame in reversed(state.stack) if frame[0] >= self._starts[0])
        )

    def _after(self, rule: Rule, event: str) -> list[Rule]:
        answers = self.answers[event]
        return answers[[other.id for other in answers].index(rule.id) + 1 :]

    def _competes(self, rule: Rule, later: Rule) -> bool:
        is_open = rule.instead == later.instead and not rule.goes_before(later)
        return is_open and self._rivalry.matters(rule, later)

    def _watch_turn(self, rule: Rule, address: int) -> None:
        """Whether or not it applies: in another order it might, or if it were not silenced."""
        event = self._event_at(address)
        has_peers = not rule.instead and sum(not other.instead for other in self.answers[event]) > 1
        if has_peers and rule.id not in self._alone:
            start = self._alone[rule.id] = self.here
            Machine.lay_out_turn(self, rule)
            self.exits[start + 1] = STOP  # after a `cancel` the other has no turn
            self.add(State.leave)
        if has_peers or (rule.owner and self.variant.can_be_idle):
            self._watch(address, partial(self._at_its_turn, rule), event)

    def _at_its_turn(self, rule: Rule, event: str) -> Iterator[_Lookout]:
        for other in () if rule.instead else self._after(rule, event):
            if self._competes(rule, other):
                yield _Lookout(
                    (REFEREE, CLASH, rule.id, other.id, event), partial(self._order_counts, rule, other)
                )
        for other in self.variant.rules if rule.owner else ():
            silences = any(Part.SILENCE in effect.writes for effect in every_effect(other.effects))
            if silences and other.owner not in (None, rule.owner):
                shows = partial(self._is_turned_off, rule, self.value(rule.condition), other.owner or "")
                yield _Lookout((REFEREE, MEETING, other.id, rule.id, event, How.TURNS_OFF), shows)

    def _as_it_fires(self, rule: Rule, event: str) -> Iterator[_Lookout]:
        """The rules whose event this one causes, and those that are next in line or that it cuts off."""
        in_line = self._after(rule, event)
        for other in in_line if rule.instead else ():
            if self._competes(rule, other):
                yield _Lookout(
                    (REFEREE, CLASH, rule.id, other.id, event), partial(self._results_differ, rule, other)
                )
        if not (rule.owner and _interferes(rule)):
            return
        if rule.instead:  # another holder may claim the same event
            yield _Lookout(
                (REFEREE, MEETING, rule.id, rule.id, event, How.REPLACES),
                lambda state: self._ways_to_fire(rule, state, state.waiting),
            )
        steps = list(every_effect(rule.effects))
        if rule.instead or any(step.stops for step in rule.effects):
            hows = [(other, How.REPLACES) for other in self._cut_off(rule, event)]
        else:
            hows = [
                (other, How.CAN_STOP if any(map(_can_stop, steps)) else How.PRECEDES) for other in in_line
            ]
        causes = [id for step in steps for id in step.events_that_it(Does.CAUSE)]
        hows += [(other, How.SETS_OFF) for sequel in causes for other in self.answers.get(sequel, ())]
        yield from self._meetings(rule, event, hows)

    def _at_its_step(self, rule: Rule, step: Effect, event: str) -> Iterator[_Lookout]:
        if _can_stop(step) and not (rule.instead or any(it.stops for it in rule.effects)):
            yield from self._meetings(rule, event, [(it, How.REPLACES) for it in self._cut_off(rule, event)])
        if step.acts_on and puts_out(step):
            victims = self.value(step.acts_on)
            for id, piece in self.variant.roles_and_items.items():
                own = [
                    it.id for it in self.variant.rules_of([id]) if _interferes(it) and not it.even_when_out
                ]
                own += (
                    [f"{id}.{WINS_IF}"] if piece.wins_if is not False and piece.wins_when_out is False else []
                )
                if own and id != rule.owner:
                    entry = REFEREE, MEETING, rule.id, own[0], event, How.PUTS_OUT
                    yield _Lookout(entry, partial(self._is_bystander, id, victims))

    def _is_bystander(self, piece: str, victims: Callable[[State], int], state: State) -> bool:
        accused = state.accused if self.is_under_way(state, ACCUSATION) else 0
        return bool(state.holding(piece, victims(state) & ~(state.me | accused) & ~state.out))

    def _meetings(self, rule: Rule, event: str, hows: Iterable[tuple[Rule, How]]) -> Iterator[_Lookout]:
        for other, how in {other.id: (other, how) for other, how in hows}.values():
            premises = [*self._premises.of(rule), *self._premises.of(other)]
            if other.owner not in (None, rule.owner) and _interferes(other) and can_hold(premises):
                entry = REFEREE, MEETING, rule.id, other.id, event, how
                yield _Lookout(entry, partial(self._ways_to_fire, other))

    def _cut_off(self, rule: Rule, event: str) -> Iterator[Rule]:
        """Those that would have had their turn, if the event had gone on after this rule."""
        yield from self._after(rule, event)
        for at, sequel in enumerate(self._sequels(event)):
            # One that only adds to a later sequel might not have come: another may replace the first.
            yield from (other for other in self.answers.get(sequel, ()) if other.instead or not at)

    def _sequels(self, event: str) -> Iterator[str]:
        """The events that always follow from this one's own course."""
        for effect in self.variant.events.get(event, ()):
            for sequel in effect.events_that_it(Does.CAUSE):
                yield sequel
                yield from self._sequels(sequel)

    def _is_turned_off(self, rule: Rule, holds: Callable[[State], bool], by: str, state: State) -> bool:
        mode, silenced = self.triggers[rule.id].mode, 0
        holders = state.holding(rule.owner or "", ~state.out) if state.silenced else 0
        for _, _, group in state.silenced:
            silenced |= group & holders
        for me in self.one_of_each_kind(state, silenced):
            state.me = me
            if mode and mode(state) != WORKS and holds(state) and state.holding(by, state.everyone):
                return True
        return False

    def _ways_to_fire(self, rule: Rule, state: State, among: int = -1) -> list[tuple[int, int]]:
        """Each holder for whom a rule applies now, with each target that he could name."""
        (holders, applies, mode, targets), firing, ways = self.triggers[rule.id], state.me, []
        group = (
            holders(state) & among & (-1 if rule.even_when_out else ~state.out) if holders and among else 0
        )
        for me in self.one_of_each_kind(state, group) if holders else [0]:
            state.me = me
            if applies(state) and (not mode or mode(state) == WORKS):
                named = self.one_of_each_kind(state, targets(state)) if targets else [0]
                ways += [(me, target) for target in named]
        state.me = firing
        return ways

    def _order_counts(self, rule: Rule, other: Rule, state: State) -> bool:
        """Only if each of the two fires in one order at least."""
        pair = rule, other
        if not any(self._ways_to_fire(each, state) for each in pair):
            return False
        ours, theirs = self._try_in_order(state, pair), self._try_in_order(state, pair[::-1])
        do_both_fire = all(any(each.id in play.fired for play in ours + theirs) for each in pair)
        return do_both_fire and not agree(ours, theirs)

    def _results_differ(self, rule: Rule, other: Rule, state: State) -> bool:
        ways = self._ways_to_fire(other, state)
        own = ways and self._try(state, rule, state.me, state.target)
        return any(self._try(state, other, me, target) != own for me, target in ways)

    def _try_in_order(self, state: State, order: Sequence[Rule]) -> list[Play]:
        addresses = [self._alone[rule.id] for rule in order]
        plays: list[Play] | None = self._trial(state.copy(), addresses, partial(plays_from, self.answers_to))
        return plays or [Play({}, {rule.id for rule in order}, _ENDLESS)]

    def _try(self, state: State, rule: Rule, me: int, target: int) -> Result:
        """What would come of one rule's effects."""
        trial = state.copy()
        trial.me, trial.target = me, target
        follow = partial(result_of, self.answers_to, choices=_CHOICES_FOLLOWED)
        return self._trial(trial, [self.bodies[rule.id]], follow) or _ENDLESS

    def _trial(self, trial: State, addresses: Sequence[int], follow: Callable[[State], _T]) -> _T | None:
        """Run these one after the other, and follow what they ask. None if they never stop."""
        trial.log, self.is_trying = [], True
        for address in (STOP, *addresses[:0:-1]):
            trial.enter(address)
        try:
            self.run(trial, addresses[0])
            return follow(trial)
        except EndlessRules:
            return None
        finally:
            self.is_trying = False


def _can_stop(step: Effect) -> bool:
    return bool(step.stops or step.restarts)


def puts_out(step: Effect) -> bool:
    return Part.OUT in step.only_adds_to


def _interferes(rule: Rule) -> bool:
    """A rule that only shows, tells and remembers gets in no other's way."""

    def is_quiet(effect: Effect) -> bool:
        writes = effect.parts_written() - {Part.KNOWLEDGE, Part.REVEALED, Part.MEMORY}
        is_private = all(slot[0] == "memory_of" for slot in effect.values_of(Kind.SLOT))
        return is_private and not (writes or effect.causes)

    return rule.instead or not all(map(is_quiet, every_effect(rule.effects)))
