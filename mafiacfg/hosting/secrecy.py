"""Whom a rule might ask or tell something in secret, judged only by what the whole table knows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.language.effect import Kind
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.events import EVENTS
from mafiacfg.language.parts import IN_SIGHT, Part
from mafiacfg.language.players import seat_moves, seat_of, seats
from mafiacfg.language.scope import reads_hidden
from mafiacfg.language.state import State
from mafiacfg.language.trees import ME, Tree, Type, conjuncts, nodes
from mafiacfg.language.vocabulary import MEMORIES, WORDS
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Mix, Variant

_TAKER = ("taker",)
_IN_SIGHT = ("boss", "taker", "accused", "victim")  # words for one player, each also an attribute of a state

Calls = Sequence[tuple[Rule, int]]  # the open moves so far: the rule of each, and its maker


class Lap(NamedTuple):
    seats: tuple[int, ...]
    taps: int  # that each of them makes, whether or not he has anything to decide
    taker: int = -1  # the seat that has the box


class Reach(NamedTuple):
    laps: tuple[Lap, ...] = ()  # in which somebody may be asked
    told: frozenset[int] = frozenset()  # who may have news once those are over
    asks_again: bool = False  # after a move that the rule asks for in the open
    callers: Mapping[int, Sequence[str]] = {}  # who might make its open move, each with the ways to
    is_mid_rule: bool = False  # another rule has set this one off, and may have more to tell


class Secrecy:
    """Of one mix."""

    def __init__(self, variant: Variant, mix: Mix) -> None:
        self._variant, self._mix = variant, mix
        self._in_play = InPlay(variant, (id for id, count in mix.items() if count))
        self._rules = {rule.id for rule in self._in_play.rules}
        changes = (effect.parts_written() & {Part.ROLES, Part.BELIEFS} for effect in self._in_play.effects)
        self.are_roles_fixed = not any(changes)
        self._is_out_for_good = not any(Part.OUT in effect.parts_undone() for effect in self._in_play.effects)

    @property
    def changes_the_box(self) -> list[tuple[Rule, Effect]]:
        """The steps that do, while it goes round."""
        return [
            (rule, step)
            for rule in self._in_play.rules
            if any(event in EVENTS and "theft" in EVENTS[event].binds for event in rule.events)
            for step in every_effect(rule.effects)
            if step.moved and ("box",) in step.moved[1:]
        ]

    @property
    def suits_real_box(self) -> bool:
        """Only if whoever has it learns of all that he must put in or take out."""

        def is_shown(rule: Rule, step: Effect) -> bool:
            is_his = {("equal", _TAKER, ME), ("equal", ME, _TAKER)} & {*conjuncts(rule.condition)}
            return not step.is_secret or _TAKER in step.told or bool(is_his and ME in step.told)

        return not self._variant.deck and all(is_shown(*change) for change in self.changes_the_box)

    def is_open(self, rule: Rule) -> bool:
        """Whether all see its optional move, and its holder needs no phone to know that he may make it."""
        hidden = (
            node for node in nodes(rule.condition) if node[0] in WORDS and WORDS[node[0]].reads - IN_SIGHT
        )
        is_known = all(node[1:2] == (ME,) for node in hidden) and _is_public(rule.targets or 0)
        return bool(rule.may) and not rule.secret and is_known

    def of_course(self, effects: tuple[Effect, ...], state: State) -> Reach:
        """Of what an event does by itself."""
        return self._reach(None, effects, state, seats(state.boss))

    def of_rule(self, rule: Rule, state: State, calls: Calls, after: int = 0) -> Reach:
        """Of one whose turn has come, or has come again for the players `after` one."""
        if rule.id not in self._rules:
            return Reach()
        holders = tuple(seat for seat in self._holders(rule, state, calls) if 1 << seat > after)
        if not self.is_open(rule):
            return self._reach(rule, rule.effects, state, holders, is_offered=bool(rule.may))
        word, callers = rule.may or "", {}
        for seat in holders:
            targets = None if rule.targets is None else self._value(rule.targets, state, seat)
            if moves := [word] if targets is None else list(seat_moves(word, targets)):
                callers[seat] = moves
        return Reach(callers=callers, is_mid_rule=len(state.stack) > 1)

    def of_caller(self, rule: Rule, state: State, caller: int) -> Reach:
        """Of what follows an open move."""
        return self._reach(rule, rule.effects, state, seats(caller))

    def _reach(
        self,
        rule: Rule | None,
        effects: tuple[Effect, ...],
        state: State,
        holders: tuple[int, ...],
        *,
        is_offered: bool = False,
    ) -> Reach:
        if not holders:
            return Reach()
        in_sight = (*_IN_SIGHT, "target") if rule and self.is_open(rule) else _IN_SIGHT

        def among(who: Tree) -> tuple[int, ...]:
            """The seats that an expression might stand for."""
            match who:
                case _ if who == ME:
                    return holders
                case (word,) if word in in_sight:
                    return seats(getattr(state, word))
                case (word,) if word in WORDS and WORDS[word].gives is Type.PLACE:
                    return ()
            return seats(state.everyone & ~state.out if self._is_out_for_good else state.everyone)

        steps = list(every_effect(effects))
        picks = [(step.asked, step.picked) for step in steps if step.asked and step.is_secret]
        asks = [(ME, 1), *picks] if is_offered else picks
        laps = [
            Lap(among(who), sum(taps for _, taps in group), seat_of(state.taker))
            for who, group in groupby(asks, key=lambda ask: ask[0])
        ]
        asks_others = any(who != ME for who, _ in asks)
        told = {who for step in steps for who in step.told}
        is_told_in_hand = asks and not asks_others and len(picks) == sum(step.asks for step in steps)
        if is_told_in_hand or not (rule and (rule.owner or rule.holders)):
            told.discard(ME)
        copies = self._copies(rule.owner) if rule and rule.owner else 0
        is_one_turn = len(holders) < 2 or (self.are_roles_fixed and copies == 1)
        return Reach(
            tuple(laps * max(copies, 1) if asks_others and holders[1:] else laps),
            frozenset(seat for who in told for seat in among(who)),
            bool(picks) or not is_one_turn,
        )

    def _holders(self, rule: Rule, state: State, calls: Calls) -> tuple[int, ...]:
        """The seats whose rule it might be, and to whom it might apply."""
        tests = [*conjuncts(rule.condition), *([] if rule.holders is None else [("among", ME, rule.holders)])]
        public = list(filter(_is_public, tests))
        if rule.owner is None and rule.holders is None:
            able = state.boss
        else:
            able = state.everyone if rule.even_when_out else state.everyone & ~state.out
        if rule.owner and state.taker:
            able &= state.served | state.taker  # those whom the box has reached
        if rule.once or self._is_used_up(rule):
            able &= ~sum({caller for called, caller in calls if called is rule})
        if rule.owner and rule.owner in self._variant.roles and self.are_roles_fixed:
            able &= self._might_have(rule.owner, state, calls)
        return tuple(seat for seat in seats(able) if all(self._value(test, state, seat) for test in public))

    def _might_have(self, role: str, state: State, calls: Calls) -> int:
        """The players, in a game in which roles never change."""
        shown = {id: it.passes_for or id for id, it in self._in_play.roles.items()}
        known = state.revealed | 1
        alike = sum(1 << seat for seat in seats(known) if shown.get(state.roles[seat] or "") == shown[role])
        sure = sum({caller for rule, caller in calls if rule.owner == role})
        if list(shown.values()).count(shown[role]) == 1:
            sure |= alike
        return sure if 0 < self._copies(role) == sure.bit_count() else alike | ~known

    def _is_used_up(self, rule: Rule) -> bool:
        """By a flag that it sets and nothing else writes."""
        slots = [slot[:2] for step in self._in_play.effects for slot in step.values_of(Kind.SLOT)]
        return self.are_roles_fixed and any(
            ("not", slot) in conjuncts(rule.condition) and slots.count(slot[:2]) == 1
            for step in rule.effects
            if step.written is True
            for slot in step.values_of(Kind.SLOT)
        )

    def _copies(self, piece: str) -> int:
        return self._mix.get(piece, 0) + self._variant.spares.get(piece, 0)

    def _value(self, tree: Tree, state: State, seat: int) -> int:
        """As it would be if the rule were that seat's."""
        trial = state.copy()
        trial.me = 1 << seat
        return int(compile_tree(tree, self._variant)(trial))


def _is_public(tree: Tree) -> bool:
    """An ending is none while a rule can still change it."""
    return not (reads_hidden(tree) or any(node[0] in (*MEMORIES, "ending") for node in nodes(tree)))
