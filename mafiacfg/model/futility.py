"""The rules and steps that can never do anything, judged without playing. It errs only by missing one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mafiacfg.language.effect import Effect, Kind, Transfer
from mafiacfg.language.effects import Pick
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import ME, NOBODY, Tree, Type, ids_after, mentions, same_as
from mafiacfg.language.unparser import unparse
from mafiacfg.language.vocabulary import MEMORIES, WORDS
from mafiacfg.model.logic import Premises, can_hold
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

_ASIDE, _BAG, _BOX = ("aside",), ("bag",), ("box",)
_WHERE = {_ASIDE: "aside", _BAG: "in the bag", _BOX: "in the box"}


class Futile(NamedTuple):
    part: Rule | Effect
    why: str  # a sentence for the designer
    fix: str


class Futility:
    def __init__(self, variant: Variant) -> None:
        self._variant, self._steps = variant, list(variant.every_effect())
        self._events, self._premises = variant.engine_events, Premises(variant)
        self._caused = {*self._events, *(event for step in self._steps for event in step.causes)}
        self._written = {slot[:2] for step in self._steps for slot in step.values_of(Kind.SLOT)}
        self._is_all_declared = not any(Part.OTHER in step.writes for step in self._steps)

    def in_course(self, event: str) -> Iterator[Futile]:
        return self._in_steps(self._variant.events[event], (event,), None)

    def in_rule(self, rule: Rule) -> Iterator[Futile]:
        if self._is_all_declared and self._caused.isdisjoint(rule.events):
            yield Futile(rule, f"Nothing causes `{rule.events[0]}`.", "Answer another event, or `cause` it.")
        elif not can_hold(self._premises.of(rule)):
            yield Futile(rule, "Its `if` cannot hold.", "Change the condition.")
        elif found := self._lacking([*same_as(ME, rule.condition), rule.targets, rule.holders], rule.events):
            yield Futile(rule, *found)
        else:
            yield from self._in_steps(rule.effects, rule.events, rule.owner)

    def _in_steps(
        self, steps: Sequence[Effect], events: Sequence[str], owner: str | None
    ) -> Iterator[Futile]:
        for at, step in enumerate(steps):
            if at and _always_stops(steps[at - 1]):
                why = "The step before it ends the game, or cancels the event."
                yield Futile(step, why, "Put it before that one.")
                return
            if found := self._idleness(step, events) or self._empty_pockets(step, owner):
                yield Futile(step, *found)
                continue
            possible = step.branches(_settled)
            for branch in filter(None, step.branches()):
                if any(branch is other for other in possible):
                    yield from self._in_steps(branch, events, owner)
                else:
                    yield Futile(branch[0], "The condition around it never lets it.", "Change the condition.")

    def _idleness(self, step: Effect, events: Sequence[str]) -> tuple[str, str] | None:
        slots, variant = step.values_of(Kind.SLOT), self._variant
        if step.acts_on == ("victim",) and step.only_adds_to == {Part.OUT}:
            return "`victim` is out already.", "Name another player."
        if slots == [step.written] and step.parts_written() <= {Part.MEMORY, Part.JOKERS, Part.TEAMS}:
            return f"`{unparse(slots[0])}` has this value already.", "Give it another."
        for tree in step.trees():
            if (item := _named(tree, "item")) and not (variant.box.get(item) or variant.items[item].aside):
                return f"There is no `{item}` in the box or aside.", "Give it a count under `box`."
        whose = [slot[-1] for slot in slots if isinstance(slot[-1], tuple)]
        places = step.moved[1:] if step.moved else step.bounds if isinstance(step, Pick) else ()
        return self._lacking([step.acts_on, step.asked, *whose, *places], events) or (
            step.moved and self._nothing_to_move(step, step.moved)
        )

    def _empty_pockets(self, step: Effect, owner: str | None) -> tuple[str, str] | None:
        """A player who took a token has nothing else, unless a rule can give it to him."""
        variant, role = self._variant, self._variant.roles.get(owner or "")
        what, source = step.moved[:2] if step.moved else (next(iter(step.trees()), False), step.acts_on)
        if source != ME or variant.type_of(what) not in (Type.NUMBER, Type.ITEM) or not role:
            return None
        others = [other for other in self._steps if other is not step]
        can_get = any(
            variant.type_of(other.moved.target) is Type.PLAYER
            if other.moved
            else other.parts_written() & {Part.ROLES, Part.BOSS}
            for other in others
        )
        can_take = variant.theft.token_with_diamonds or role.diamonds_with_token
        if can_get or can_take or owner in variant.theft.tokenless_roles:
            return None
        fix = "Take them from another player, or from the box."
        return f"Whoever is `{owner}` has no diamonds or items.", fix

    def _lacking(self, players: Sequence[Tree | None], events: Sequence[str]) -> tuple[str, str] | None:
        for who in players:
            if who is not None and self._is_nobody(who, events):
                return f"`{unparse(who)}` is always nobody at `{events[0]}`.", "Name another player."
        return None

    def _is_nobody(self, who: Tree, events: Sequence[str]) -> bool:
        known = [self._events.get(event) for event in events]
        in_theft = [bool(event and "theft" in event.binds) for event in known]
        match who:
            case ("accused" | "offender",):
                return all(early or id == "box_returns" for early, id in zip(in_theft, events, strict=True))
            case ("taker",):
                is_now = [bool(event and not event.is_past) for event in known]
                return all(now or id == "lap_begins" for now, id in zip(is_now, events, strict=True))
            case ("except", group, without) if group == without:
                return True
            case ("union", *groups):
                return all(self._is_nobody(group, events) for group in groups)
            case (operator, str(name), *_) if operator in MEMORIES:
                is_never_set = self._is_all_declared and (operator, name) not in self._written
                return is_never_set and {*self._variant.first_values(name)} == {NOBODY}
            case (operator, other) if operator in WORDS and WORDS[operator].gives is Type.PLAYER:
                return self._is_nobody(other, events)
        return who == NOBODY

    def _nothing_to_move(self, step: Effect, moved: Transfer) -> tuple[str, str] | None:
        variant, (what, source, _) = self._variant, moved
        if isinstance(what, int) and what <= 0:
            return f"It moves {what} diamonds.", "Write 1 or more."
        token, item = _named(what, "role"), _named(what, "item")
        if token and not (variant.box.get(token) or token in variant.spares):
            return f"`{token}` has no token.", f"To change a role, write `set: {{me.role: {token}}}`."
        if source not in _WHERE or any(self._may_bring(it, moved) for it in self._steps if it is not step):
            return None
        if source == _BOX:
            is_there = bool(not item or variant.box.get(item))
        elif source == _BAG:
            is_there = bool(token and variant.theft.bag)
        else:
            is_there = (token or item) in variant.spares or bool(variant.drawn and (token or item))
        if is_there or not (token or item or variant.type_of(what) is Type.NUMBER):
            return None
        fix = "Only a role or an item with `aside: 1` starts there." if source == _ASIDE else ""
        thing = f"`{token}` token" if token else f"`{item}`" if item else "diamond"
        return f"No {thing} ever lies {_WHERE[source]}.", f"{fix} Take it from another place.".strip()

    def _may_bring(self, step: Effect, wanted: Transfer) -> bool:
        """Whether a step could put that thing in that place."""
        variant, (what, place, _) = self._variant, wanted
        kind, item = variant.type_of(what), _named(what, "item")
        if not step.moved:
            if Part.OTHER in step.writes:
                return True
            items = [_named(tree, "item") for tree in step.trees() if variant.type_of(tree) is Type.ITEM]
            is_taken = {item, None} & {*items} if items else item and variant.items[item].worth
            return place == _ASIDE and Part.RESERVES in step.writes and bool(is_taken)
        other, source, target = step.moved
        is_alike = variant.type_of(other) is kind and (not item or ids_after("item", other) in ([], [item]))
        is_to_a_player = variant.type_of(target) is Type.PLAYER
        # A player lays his token aside for loot or exchanges it for another, and the boss lays loot aside.
        is_laid_down = (place == _ASIDE or mentions(source, place)) and kind is not Type.NUMBER
        return (is_alike and mentions(target, place)) or (is_to_a_player and is_laid_down)


def _settled(test: Tree) -> Tree:
    return can_hold([test]) and (test if can_hold([("not", test)]) else True)


def _named(tree: Tree, kind: str) -> str | None:
    return tree[1] if isinstance(tree, tuple) and tree[0] == kind else None


def _always_stops(step: Effect) -> bool:
    branches = [] if step.loops else step.branches()
    return step.stops or (bool(branches) and all(any(map(_always_stops, branch)) for branch in branches))
