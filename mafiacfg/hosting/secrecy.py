"""Whom a rule might ask or tell something in secret, judged only by what the whole table knows."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.players import seats
from mafiacfg.language.state import State
from mafiacfg.language.trees import ME, Tree, Type
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Mix, Variant

_IN_SIGHT = ("boss", "taker", "accused", "victim")  # words for one player, each also an attribute of a state


class Lap(NamedTuple):
    seats: tuple[int, ...]
    taps: int  # that each of them makes, whether or not he has anything to decide


class Reach(NamedTuple):
    laps: tuple[Lap, ...]  # in which somebody may be asked
    told: frozenset[int]  # who may have news once those are over
    asks_again: bool  # after a move that the rule asks for in the open


class Secrecy:
    """Of one mix."""

    def __init__(self, variant: Variant, mix: Mix) -> None:
        self._variant, self._mix = variant, mix
        self._in_play = InPlay(variant, (id for id, count in mix.items() if count))
        changes = (effect.parts_written() & {Part.ROLES, Part.BELIEFS} for effect in self._in_play.effects)
        self._are_roles_fixed = not any(changes)
        self._is_out_for_good = not any(Part.OUT in effect.parts_undone() for effect in self._in_play.effects)

    def reach(self, rule: Rule | None, effects: tuple[Effect, ...], state: State) -> Reach:
        """Of a rule whose turn has come, or with none of an event's own course."""
        if rule and rule not in self._in_play.rules:
            return Reach((), frozenset(), False)
        steps = list(every_effect(effects))
        picks = [(step.asked, step.picked) for step in steps if step.asked and step.needs_referee]
        asks = [(ME, 1), *picks] if rule and rule.may else picks
        holders = self._holders(rule, state)
        laps = [
            Lap(self._among(who, holders, state), sum(taps for _, taps in group))
            for who, group in groupby(asks, key=lambda ask: ask[0])
        ]
        asks_others = any(who != ME for who, _ in asks)
        told = {who for step in steps for who in step.told}
        is_told_in_hand = asks and not asks_others and len(picks) == sum(step.asks for step in steps)
        if is_told_in_hand or not (rule and (rule.owner or rule.holders)):
            told.discard(ME)
        copies = (
            self._mix.get(rule.owner, 0) + self._variant.spares.get(rule.owner, 0)
            if rule and rule.owner
            else 0
        )
        is_one_turn = len(holders) < 2 or (self._are_roles_fixed and copies == 1)
        return Reach(
            tuple(laps * max(copies, 1) if asks_others else laps),
            frozenset(seat for who in told for seat in self._among(who, holders, state)),
            bool(picks) or not is_one_turn,
        )

    def _among(self, who: Tree, holders: tuple[int, ...], state: State) -> tuple[int, ...]:
        """The seats that an expression might stand for."""
        match who:
            case _ if who == ME:
                return holders
            case (word,) if word in _IN_SIGHT:
                return seats(getattr(state, word))
            case (word,) if word in WORDS and WORDS[word].gives is Type.PLACE:
                return ()
        return seats(state.everyone & ~state.out if self._is_out_for_good else state.everyone)

    def _holders(self, rule: Rule | None, state: State) -> tuple[int, ...]:
        """The seats whose rule it might be."""
        if not rule or (rule.owner is None and rule.holders is None):
            return seats(state.boss)
        if named := _named_by(rule.condition):
            return seats(getattr(state, named))
        able = state.everyone if rule.even_when_out else state.everyone & ~state.out
        if rule.owner and state.taker:
            able &= state.served | state.taker  # those whom the box has reached
        if not rule.owner or rule.owner not in self._variant.roles or not self._are_roles_fixed:
            return seats(able)
        shown = {id: role.passes_for or id for id, role in self._in_play.roles.items()}
        known = state.revealed | 1
        alike = [seat for seat in seats(known) if shown.get(state.roles[seat] or "") == shown[rule.owner]]
        is_unmistakable = list(shown.values()).count(shown[rule.owner]) == 1
        are_all_known = is_unmistakable and len(alike) == self._mix.get(rule.owner)
        return tuple(
            seat for seat in seats(able) if seat in alike or not (are_all_known or known >> seat & 1)
        )


def _named_by(condition: Tree) -> str | None:
    """The word for the only player who can meet a condition such as `taker == me`."""
    match condition:
        case ("and", *parts):
            return next(filter(None, map(_named_by, parts)), None)
        case ("equal", *sides) if ME in sides:
            return next((word for word in _IN_SIGHT if (word,) in sides), None)
    return None
