"""Works out, from the live rules of one setup, which parts of a position can decide a question.

Two positions that agree on those parts, perhaps with seats swapped, fire the same rules, reach the same
endings and fall into the same holes.
"""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple, assert_never

from mafiacfg.analysis.prove.dependencies import Reader, Reads, is_one_player, terms
from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.analysis.prove.scoring import read_scoring
from mafiacfg.language.effects import (
    Cause,
    Choose,
    Discard,
    Effect,
    Eliminate,
    End,
    If,
    Recover,
    Reveal,
    Set,
    Tell,
    every_effect,
)
from mafiacfg.language.trees import ME, Tree, nodes
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import DIAMOND


class Question(NamedTuple):
    """What a search must settle besides holes, rules and endings. Each addition makes it larger."""

    can_win: frozenset[str] = frozenset()  # whether these roles win
    every_result: bool = False  # whether two rules leave exactly the same behind


class Relevance(NamedTuple):
    theft: Reads
    investigation: Reads
    extremes_suffice: bool  # the smallest take and the one that empties the box stand for all others
    one_order_suffices: bool  # the same cards dealt, or tokens taken, in any order lead to the same games


def relevance(live: LiveRules, question: Question) -> Relevance:
    investigation = _Investigation(live, question)
    reader, before = investigation.reader, None
    while before != reader.reads:  # a slot's value counts once something reads the slot
        before = deepcopy(reader.reads)
        investigation.read()
    theft = live.variant.theft
    fewest, most = live.folded(theft.min_take), live.folded(theft.max_take)
    for tree in (fewest, most, theft.may_take_nothing, *(role.take_if for role in live.roles.values())):
        reader.value(live.folded(tree), None)
    can_always_empty_the_box = (
        isinstance(most, int)
        and most >= live.variant.box[DIAMOND]
        and (theft.token_with_diamonds or not any(role.diamonds_with_token for role in live.roles.values()))
    )
    reads, has_fixed_limits = reader.reads, isinstance(fewest, int) and isinstance(most, int)
    is_any_token_free = all(role.take_if is True for role in live.roles.values())
    does_order_count = reads.seats or reads.neighbours or reads.ranked
    return Relevance(
        theft=reads,
        investigation=before,
        extremes_suffice=has_fixed_limits and can_always_empty_the_box and not reads.amounts,
        one_order_suffices=has_fixed_limits and is_any_token_free and not does_order_count,
    )


class _Investigation:
    def __init__(self, live: LiveRules, question: Question) -> None:
        self._live, self._question, self.reader = live, question, Reader(live)
        self._is_elimination_answered = any(live.effects_on("eliminated")) or any(
            "eliminated" in rule.events for rule in live.rules
        )
        self._nobody_leaves_at_the_end = not any(
            isinstance(effect, Eliminate | Cause) for effect in live.effects_on("game_ends")
        )
        self._every_winner_counts = question.every_result or any(
            ("winners",) in nodes(live.roles[id].wins_if) for id in question.can_win & live.roles.keys()
        )

    def read(self) -> None:
        live, reads = self._live, self.reader.reads
        if self._question.every_result:
            reads.wealth = reads.diamonds = True
            reads.names.add("jokers")
            reads.memory.update(live.variant.scope.memory)
            reads.player_memory.update(live.variant.scope.player_memory)
        for event in live.events:
            self._effects(live.variant.events.get(event, ()), None, me_in_play=False)
        for rule in live.rules:
            self._rule(rule)
        for id, role in live.roles.items():
            if live.folded(role.wins_when_out) is not False:
                reads.alive_when_out.add(id)
                self._value(role.wins_when_out, id)
            # A game has no winner only if `wins_if` fails for everyone while there is none yet.
            self._value(role.wins_if if self._every_winner_counts else _with_no_winners(role.wins_if), id)
        read_scoring(live, self.reader, exactly=self._question != Question())

    def _value(self, tree: Tree, owner: str | None) -> None:
        self.reader.value(self._live.folded(tree), owner)

    def _group(self, tree: Tree, owner: str | None, *, exactly: bool) -> None:
        (self.reader.value if exactly else self.reader.anybody)(self._live.folded(tree), owner)

    def _rule(self, rule: Rule) -> None:
        self._value(rule.condition, rule.owner)
        if rule.targets is not None:
            self._value(rule.targets, rule.owner)
        if rule.owner and rule.even_when_out:
            self.reader.reads.alive_when_out.add(rule.owner)
        if rule.owner and not _picks_one_holder(rule):
            self.reader.order_among(rule.owner)
        self._effects(rule.effects, rule.owner, me_in_play=bool(rule.owner) and not rule.even_when_out)

    def _effects(self, effects: Iterable[Effect], owner: str | None, *, me_in_play: bool) -> None:
        for effect in effects:
            self._effect(effect, owner, me_in_play=me_in_play)
            me_in_play &= not any(isinstance(step, Eliminate | Cause) for step in every_effect([effect]))

    def _effect(self, effect: Effect, owner: str | None, *, me_in_play: bool) -> None:
        match effect:
            case Cause():
                pass
            case If():
                self._value(effect.condition, owner)
                for branch in self._live.branches(effect):
                    self._effects(branch, owner, me_in_play=me_in_play)
            case End():
                self._end(effect, owner, me_in_play=me_in_play)
            case Eliminate():
                self._value(effect.who, owner)
                if self._is_elimination_answered and not is_one_player(effect.who):
                    self.reader.order_among(self.reader.only_role(effect.who, owner))
            case Reveal() | Recover():
                self._value(effect.who, owner)
            case Discard():
                self._value(effect.who, owner)
                self._value(effect.item, owner)
            case Tell():
                self._group(effect.who, owner, exactly=self._question.every_result)
                for fact in effect.facts.values() if self._question.every_result else ():
                    self._value(fact, owner)
            case Set():
                if self._slot_counts(effect.slot, owner):
                    self._value(effect.value, owner)
            case Choose():
                self._group(effect.candidates, owner, exactly=self._slot_counts(effect.slot, owner))
                self._group(effect.by, owner, exactly=self._question.every_result)
            case _:
                assert_never(effect)

    def _slot_counts(self, slot: Tree, owner: str | None) -> bool:
        """Whether it matters what is written. Whether there is anybody to write to always does."""
        assert isinstance(slot, tuple)
        reads = self.reader.reads
        match slot:
            case ("jokers",):
                return "jokers" in reads.names
            case ("memory", name):
                return name in reads.memory
            case ("memory_of", name, who):
                self._group(who, owner, exactly=name in reads.player_memory)
                return name in reads.player_memory
            case (_, who):
                self._value(who, owner)
        return True

    def _end(self, effect: End, owner: str | None, *, me_in_play: bool) -> None:
        live, reader = self._live, self.reader
        if live.variant.scoring:
            return
        by_rule, by_ending = (
            live.folded(effect.winners),
            live.folded(live.variant.endings[effect.ending].winners),
        )
        if not self._nobody_leaves_at_the_end:
            reader.value(by_rule, owner)
            reader.anybody_in_play(by_ending, None)
        elif not (me_in_play and ME in terms(by_rule)):  # else there is a winner, whoever joins him
            reader.anybody_in_play(by_rule, owner)
            reader.anybody_in_play(by_ending, None)
        for term in (*terms(by_rule), *terms(by_ending)):
            role = reader.only_role(term, owner)
            if self._every_winner_counts or (
                role in self._question.can_win if role else self._question.can_win
            ):
                reader.value(term, owner)


def _with_no_winners(tree: Tree) -> Tree:
    match tree:
        case ("among", _, ("winners",)):
            return False
        case (operator, *parts):
            return (operator, *map(_with_no_winners, parts))
    return tree


def _picks_one_holder(rule: Rule) -> bool:
    """Whether the condition holds for one holder at most, so that their order cannot matter."""
    condition = rule.condition
    for part in condition[1:] if isinstance(condition, tuple) and condition[0] == "and" else [condition]:
        match part:
            case ("equal", ("me",), other) | ("equal", other, ("me",)):
                # After a `when` rule the next holder is asked, and by then all else may have changed.
                if other in (("accused",), ("victim",)) or (rule.instead and ("me",) not in nodes(other)):
                    return True
    return False
