"""The acts by which people play one rule, derived from what its effects declare.

No act may show anybody more than the engine's views do, or give away whether a role was taken. A step for
which there is no such act needs the phone.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from mafiacfg.hosting.acts import CALLED, Gesture, Hindrance, Need, Obstacle, Procedure
from mafiacfg.hosting.keepers import (
    ACCUSED,
    BOSS,
    IT,
    SCATTERED,
    TAKER,
    Sight,
    can_wait,
    is_personal,
    read_by,
)
from mafiacfg.hosting.secret_changes import move, note, pick
from mafiacfg.hosting.secret_facts import tell
from mafiacfg.hosting.stage import TARGET, Blocked, GameFacts, Stage, revealed_by, until_he_shows
from mafiacfg.i18n.readback.shapes import all_of, groups_in
from mafiacfg.language.effect import Effect, Kind, every_effect
from mafiacfg.language.effects import Pick
from mafiacfg.language.parts import IN_SIGHT, Part
from mafiacfg.language.trees import EVERYONE, ME, NOBODY, Tree, Type, conjuncts, same_as
from mafiacfg.language.vocabulary import is_all_in_play
from mafiacfg.model.rules import Rule


def derive(game: GameFacts, rule: Rule, *, trusts_reveals: bool = True) -> Procedure:
    """Walks through the rule, with what is known at each step."""
    stage = Stage(game, rule, trusts_reveals=trusts_reveals)
    try:
        if rule.may or rule.instead or not can_wait(rule.effects, stage.game.late):
            _play(stage, rule.effects, _opening(stage))
    except Blocked as blocked:
        plainest = filter(None, map(_beyond_people, every_effect(rule.effects)))
        return Procedure(rule.owner, rule, obstacle=next(plainest, blocked.args[0]))
    # A pick that nothing is done with at once is written down, or its maker could change his mind.
    is_used = any(act.gesture is Gesture.WAKE for act in stage.acts)
    acts = (
        act._replace(gesture=Gesture.SLIP, who=EVERYONE, whose=act.who, private=())
        if act.gesture is Gesture.THINK and not is_used
        else act
        for act in stage.acts
    )
    return Procedure(rule.owner, rule, tuple(acts))


def _opening(stage: Stage) -> Sight:
    rule, game, variant = stage.rule, stage.game, stage.variant
    context, tests = rule.contexts(variant.events)["condition"], conjuncts(rule.condition)
    actor = ME if "me" in context else TAKER if "theft" in context and not rule.may else BOSS
    aliases = {actor, *same_as(actor, rule.condition)}
    sight = Sight(variant, actor, frozenset(aliases), "theft" in context, {})
    # The events that a variant declares follow from an accusation.
    is_late = game.shows_the_accused and variant.engine_events.keys().isdisjoint(rule.events)
    is_too_soon = rule.instead and {*until_he_shows(variant)[:1]} & {*rule.events}
    if is_late and stage.trusts_reveals and not (is_too_soon or game.may_stay_hidden(rule)):
        sight = sight._replace(shown=frozenset([ACCUSED]))
    if rule.holders and sight.keepers(rule.holders):
        tests.insert(0, ("among", ME, rule.holders))
        sight = sight.knowing([ME], ME)
    elif rule.owner not in (None, variant.theft.boss_role) and BOSS not in aliases:
        sight = sight if ACCUSED in aliases and (is_late or rule.instead) else sight.knowing([ME], ME)
    if not rule.may:
        sight = _entered(stage, tests, rule.effects, sight, is_seen=rule.instead)
        return stage.signalled(sight) if rule.instead and not sight.is_open else sight
    sight = _entered(stage, tests, (), sight)
    stage.require(sight.knows(actor, rule.targets or 0))
    if not rule.secret:
        stage.add(sight, Gesture.CALL, actor)
        return sight.knowing([ME])._replace(private=(), cue=(*sight.cue, CALLED))
    stage.add(sight, Gesture.THINK, actor)
    sight = sight.knowing([TARGET], actor)._replace(private=(*sight.private, CALLED))
    return stage.signalled(sight) if rule.instead else sight


def _entered(
    stage: Stage, tests: Sequence[Tree], steps: Sequence[Effect], sight: Sight, *, is_seen: bool = False
) -> Sight:
    """For steps that are taken only if the tests hold. Whoever knows that says so, if it shows anyway."""
    is_seen = is_seen or any(map(_is_seen, steps))
    public = [test for test in tests if not sight.keepers(test)]
    if not sight.knows(sight.actor, *tests):
        keeper, *others = sight.keepers(*tests)
        is_plain = not (others or keeper == SCATTERED or sight.keepers(keeper))
        stage.require(is_plain and is_seen and sight.is_open, Hindrance.CONDITION)
        stage.add(sight, Gesture.SAY, keeper, what=all_of(tests))
        sight, public = sight.knowing(tests), list(tests)
    private = (*sight.private, *(test for test in tests if test not in public))
    sight = sight._replace(cue=(*sight.cue, *public), private=private)
    is_named = not sight.keepers(sight.actor)
    if (is_named and is_seen) or _all_end(steps) or any(_shows_actor(step, sight) for step in steps):
        if not is_named:
            stage.add(sight, Gesture.OWN_UP, sight.actor)
        cue = (*sight.cue, *private, *([] if is_named else [CALLED]))
        return sight.knowing([ME])._replace(private=(), cue=cue)
    return sight


def _play(stage: Stage, steps: Sequence[Effect], sight: Sight) -> None:
    for at, step in enumerate(steps):
        stage.step, later = step, every_effect([*steps[at + 1 :], *sum(step.branches(), ())])
        if sight.is_open and _all_end(steps[at:]) and not any(it.asks for it in later):
            stage.add(sight, Gesture.OPENLY, sight.actor)  # the game is over, and so are its secrets
        elif not can_wait([step], stage.game.late):
            sight = _played(stage, step, sight)


def _played(stage: Stage, step: Effect, sight: Sight) -> Sight:
    stage.require(not _beyond_people(step))
    if step.branches():
        _branch(stage, step, sight)
    elif step.values_of(Kind.FACTS):
        for fact in step.told_facts.values():
            tell(stage, sight.named(step.acts_on or EVERYONE), fact, sight)
    elif _is_seen(step):
        return _openly(stage, step, sight)
    elif not step.is_secret:
        stage.require(step.written is not None, Hindrance.UNKNOWN)
        note(stage, step, sight)
    elif step.moved or step.swapped:
        move(stage, step, sight)
    else:
        stage.require(isinstance(step, Pick) and step.weighted_by is None, Hindrance.UNKNOWN)
        return pick(stage, step, sight)
    return sight


def _branch(stage: Stage, step: Effect, sight: Sight) -> None:
    before, (tree, *more) = len(stage.acts), step.trees()
    if step.loops:
        stage.require(not sight.keepers(tree))
        _play(stage, step.branches()[0], sight)
        inner = stage.acts[before:]
        stage.require(all(act.gesture in (Gesture.OPENLY, Gesture.SLIP) for act in inner), Hindrance.UNKNOWN)
        stage.acts[before:] = [
            act._replace(who=tree, whose=tree, step=step) if act.who == IT else act for act in inner
        ]
    else:
        stage.require(not more and len(step.branches()) == 2, Hindrance.UNKNOWN)
        is_seen = any(_is_seen(inner) for branch in step.branches() for inner in branch)
        for tests, branch in zip((conjuncts(tree), conjuncts(("not", tree))), step.branches(), strict=True):
            if branch:
                stage.step = step
                _play(stage, branch, _entered(stage, tests, branch, sight, is_seen=is_seen))
    if sight.is_open and Procedure(None, None, tuple(stage.acts[before:])).need is Need.NOTHING:
        stage.acts[before:] = [act for act in stage.acts[before:] if act.gesture is Gesture.SAY]
        stage.add(sight, Gesture.OPENLY, sight.actor, step=step)


def _openly(stage: Stage, step: Effect, sight: Sight) -> Sight:
    stage.require(not step.told or step.only_moves or isinstance(step, Pick), Hindrance.UNKNOWN)
    trees = [tree for tree in read_by(step) if sight.keepers(tree)]
    if not sight.is_open:
        # The coin must show no more than the step, so the step must be sure to show.
        whom = step.acts_on if step.acts_on in trees else None
        is_sure = step.stops or step.causes or not step.acts_on or Part.PROTECTION in step.writes
        stage.require(is_sure and not is_personal(("", *(it for it in read_by(step) if it != whom))))
        stage.require(not whom or (sight.knows(sight.actor, whom) and _is_in_play(stage, whom)))
        sight = stage.signalled(sight, whom or NOBODY)
    for tree in trees:
        keepers = sight.keepers(tree)
        owns_up = tree == step.acts_on and not step.branches() and sight.each_knows(tree)
        is_said = len(keepers) == 1 and SCATTERED not in keepers and not sight.keepers(*keepers)
        stage.require(not keepers or owns_up or (is_said and (not step.asks or keepers == {step.asked})))
    stage.add(sight, Gesture.OPENLY, NOBODY if sight.keepers(sight.actor) else sight.actor)
    shown = sight.shown.union(revealed_by(step) if stage.trusts_reveals else ())
    return sight.knowing(step.values_of(Kind.SLOT))._replace(shown=shown)


def _is_in_play(stage: Stage, player: Tree) -> bool:
    picks = [step for step in every_effect(stage.rule.effects) if player in step.values_of(Kind.SLOT)]
    group: Any = picks[0].bounds[0] if picks and isinstance(picks[0], Pick) else player
    return is_all_in_play(stage.rule.targets if player == TARGET else group)


def _beyond_people(step: Effect) -> Obstacle | None:
    if step.parts_written() & {Part.BELIEFS, Part.SILENCE}:
        return Obstacle(Hindrance.UNSEEN, step)
    return Obstacle(Hindrance.CHANCE, step) if step.by_chance and step.is_secret else None


def _is_seen(step: Effect) -> bool:
    """Whether all witness it."""
    if step.is_secret or step.branches() or step.values_of(Kind.FACTS):
        return False
    return bool(step.asks or step.by_chance or step.causes or step.writes or step.parts_written() & IN_SIGHT)


def _shows_actor(step: Effect, sight: Sight) -> bool:
    in_sight = groups_in(("union", *step.trees())) if step.writes & IN_SIGHT or step.swapped else []
    among = step.bounds[0] if isinstance(step, Pick) else None
    has_choice = among is None or sight.variant.type_of(among) is not Type.PLAYER  # or he is not asked
    concerned = [
        *in_sight,
        *groups_in(step.asked if has_choice else None),
        *(step.moved or ())[1:],
        step.written or 0,
    ]
    return _is_seen(step) and sight.actor in concerned


def _all_end(steps: Iterable[Effect]) -> bool:
    """Whether the game ends in these steps, whichever way they go."""
    for step in steps:
        if step.ends or (not step.loops and step.branches() and all(map(_all_end, step.branches()))):
            return True
        if any(inner.stops and not inner.ends for inner in every_effect([step])):
            return False
    return False
