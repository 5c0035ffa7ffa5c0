"""Where the acts for one rule are gathered, and the ways to hide one from the table."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import dropwhile
from typing import Any

from mafiacfg.hosting.acts import SIGNALLED, Act, Gesture, Hindrance, Obstacle
from mafiacfg.hosting.keepers import ACCUSED, Sight, late_memories, memories_in
from mafiacfg.i18n.readback.shapes import groups_in
from mafiacfg.language.effect import Effect, every_effect
from mafiacfg.language.events import ACCUSATION
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import EVERYONE, ME, NOBODY, Tree, conjuncts, same_as
from mafiacfg.model.expressions import uses
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

TARGET, BOX, BAG, ASIDE = ("target",), ("box",), ("bag",), ("aside",)
_BEFORE_WAKING = (Gesture.RAISE_THUMBS, Gesture.COVER, Gesture.HOLD_OUT)
_AFTER_WAKING = (Gesture.LOWER_THUMBS, Gesture.UNCOVER, Gesture.TEAR_UP)
_LOOKS = (Gesture.READ, Gesture.READ_MIXED, Gesture.READ_HEAP, Gesture.PEEK, Gesture.LOOK_ROUND)


class GameFacts:
    """What holds for all the rules of a game."""

    def __init__(self, variant: Variant, in_play: InPlay) -> None:
        self.variant, self.in_play, self.late = variant, in_play, late_memories(variant)
        courses = every_effect(step for steps in variant.events.values() for step in steps)
        self.shows_the_accused = any(ACCUSED in revealed_by(step) for step in courses)
        self.bag_holds_only_tokens = not any(it.moved and it.moved.target == BAG for it in in_play.effects)

    def is_shared(self, rule: Rule) -> bool:
        """Whether several players can have it."""
        variant, id = self.variant, rule.owner
        if id in (None, variant.theft.boss_role):
            return rule.holders is not None
        spares = variant.spares.get(str(id), 0)
        copies = variant.box.get(str(id), 0) + [*variant.deck.values()].count(id) + spares
        return copies != 1 or id in self.in_play.copied

    def may_stay_hidden(self, rule: Rule) -> bool:
        """Whether, after this rule, another may spare the accused from showing what he took."""
        ahead = dropwhile(lambda id: id not in rule.events, until_he_shows(self.variant))
        events, tests = {*ahead}, conjuncts(rule.condition)
        return any(
            events & {*it.events}
            and (it.instead or any(step.stops for step in every_effect(it.effects)))
            and events.isdisjoint(id for step in it.effects for id in step.causes)
            and not _shows(it.effects, *([ME] if _is_own(it) else []))
            and not (_is_own(it) and ("not", ("holds", ACCUSED, ("item", it.owner))) in tests)
            for it in self.in_play.rules
            if it is not rule
        )

    def is_read_elsewhere(self, memory: str, rule: Rule) -> bool:
        own = ("rules", self.variant.rules.index(rule)) if rule in self.variant.rules else rule.at
        elsewhere = (use.tree for use in uses(self.variant) if use.path[:2] != own and not use.is_slot)
        return memory in self.late or memory in memories_in([*elsewhere, rule.condition, rule.targets or 0])


class Blocked(Exception):
    """Its argument is the obstacle."""


class Stage:
    def __init__(self, game: GameFacts, rule: Rule, *, trusts_reveals: bool) -> None:
        self.game, self.variant, self.rule = game, game.variant, rule
        self.trusts_reveals = trusts_reveals  # a revealed player shows his true role
        self.acts: list[Act] = []
        self.step: Effect | None = None  # that is being played

    def require(self, holds: object, hindrance: Hindrance = Hindrance.VALUE) -> None:
        if not holds:
            raise Blocked(Obstacle(hindrance, self.step))

    def add(self, sight: Sight, gesture: Gesture, who: Tree = EVERYONE, **more: Any) -> None:
        private = sight.private if who == sight.actor else ()
        self.acts.append(Act(gesture, who, step=self.step, private=private, cue=sight.cue)._replace(**more))

    def signalled(self, sight: Sight, whom: Tree = NOBODY) -> Sight:
        """All learn that the rule acts, but not whose it is."""
        self.night(sight, sight.actor, Act(Gesture.COIN, sight.actor, whose=whom))
        return sight.knowing([whom])._replace(private=(), cue=(*sight.cue, SIGNALLED))

    def show(self, sight: Sight, who: Tree, *acts: Act) -> None:
        """In private, and with eyes closed if even who looks, or at what, is a secret."""
        if sight.is_open and not sight.keepers(who, acts[0].whose):
            self.acts += [act._replace(step=self.step, cue=sight.cue) for act in acts]
        else:
            self.night(sight, who, *acts)

    def night(self, sight: Sight, who: Tree, *acts: Act, together: bool = False) -> None:
        """All close their eyes. `who` opens his for his own acts, between those of the others."""
        is_shared = self.game.is_shared(self.rule) if who == ME else bool(sight.keepers(who))
        in_turn = is_shared and not together and not (who == ME and sight.is_open and not self.rule.holders)
        own = [act for act in acts if act.gesture not in (*_BEFORE_WAKING, *_AFTER_WAKING)]
        leaves_traces = any(act.gesture not in _LOOKS for act in own)
        self.require(not (in_turn and leaves_traces), Hindrance.SEVERAL)
        before = [act for act in acts if act.gesture in _BEFORE_WAKING]
        after = [act for act in acts if act.gesture in _AFTER_WAKING]
        private = sight.private if who == sight.actor else ()
        awake = [Act(Gesture.WAKE, who), *own, Act(Gesture.SLEEP, who)]
        awake = [act._replace(private=private, in_turn=in_turn) for act in awake]
        night = [Act(Gesture.CLOSE_EYES), *before, *awake, *after, Act(Gesture.OPEN_EYES)]
        self.acts += [act._replace(step=self.step, cue=sight.cue) for act in night]


def revealed_by(step: Effect) -> list[Tree]:
    return groups_in(step.acts_on) if Part.REVEALED in step.only_adds_to else []


def until_he_shows(variant: Variant) -> list[str]:
    """The events that usually follow an accusation, up to the one that reveals the accused."""
    events = [ACCUSATION]
    for id in events:
        if not _shows(steps := variant.events.get(id, ())):
            events += [it for step in steps for it in step.causes if it not in events]
    return events[1:]


def _shows(steps: Iterable[Effect], *aliases: Tree) -> bool:
    """Whether these are sure to reveal the accused, or to end the game."""
    return any(step.ends or {ACCUSED, *aliases} & {*revealed_by(step)} for step in steps)


def _is_own(rule: Rule) -> bool:
    """Whether it applies only when its holder is the accused."""
    return ACCUSED in same_as(ME, rule.condition)
