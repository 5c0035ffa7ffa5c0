"""How a player picks, notes or moves something that the table must not see."""

from __future__ import annotations

from mafiacfg.hosting.acts import BEFOREHAND, SIGNALLED, Act, Gesture, Hindrance
from mafiacfg.hosting.keepers import BOSS, TAKER, Sight, is_personal, owner_of, read_by
from mafiacfg.hosting.stage import ASIDE, BAG, BOX, Stage
from mafiacfg.language.effect import Effect, Kind, Transfer
from mafiacfg.language.trees import EVERYONE, ME, NOBODY, Type
from mafiacfg.language.vocabulary import MEMORIES


def pick(stage: Stage, step: Effect, sight: Sight) -> Sight:
    (slot,), chooser = step.values_of(Kind.SLOT), sight.named(step.asked or NOBODY)
    stage.require(slot[0] in MEMORIES and sight.knows(chooser, *read_by(step)))
    stage.require(chooser == sight.actor or (sight.is_open and not sight.keepers(chooser)))
    if chooser == sight.actor and not stage.game.is_read_elsewhere(slot[1], stage.rule):
        stage.add(sight, Gesture.THINK, chooser)
    else:
        stage.require(slot[1] in stage.game.late or sight.named(owner_of(slot) or NOBODY) == chooser)
        in_sight = (alias for alias in sorted(sight.aliases, key=str) if not sight.keepers(alias))
        writers = chooser if sight.is_open else next((it for it in in_sight if it != ME), EVERYONE)
        stage.add(sight, Gesture.SLIP, writers, whose=chooser)
    return sight.knowing([slot], chooser)


def note(stage: Stage, step: Effect, sight: Sight) -> None:
    """A memory, a role or a team changes, and whoever keeps it has to know."""
    (slot,), value = step.values_of(Kind.SLOT), step.written or 0
    keeper = owner_of(slot)
    if keeper and sight.named(keeper) == sight.actor:
        stage.require(sight.knows(sight.actor, value))
    elif not (sight.private or sight.keepers(*read_by(step))) and (sight.is_open or SIGNALLED in sight.cue):
        stage.add(sight, Gesture.OPENLY, NOBODY)
    else:
        stage.require(keeper and slot[0] not in MEMORIES and sight.knows(sight.actor, keeper))
        stage.require(not sight.keepers(value))
        tap = Act(Gesture.TAP, sight.actor, whose=keeper or NOBODY)
        stage.night(sight, sight.actor, Act(Gesture.HOLD_OUT), tap)


def move(stage: Stage, step: Effect, sight: Sight) -> None:
    actor, type_of = sight.actor, stage.variant.type_of
    stage.require(actor != BOSS and sight.knows(actor, *step.trees()))  # only a holder witnesses it
    if step.moved:
        what, source, target = moved = Transfer(step.moved.what, *map(sight.named, step.moved[1:]))
        if sight.in_theft and TAKER in sight.aliases and {source, target} <= {actor, BOX, BAG, ASIDE}:
            return _in_the_box(stage, moved, sight)
        is_between_two = type_of(source) is type_of(target) is Type.PLAYER and actor in (source, target)
        stage.require(is_between_two and type_of(what) is not Type.ROLE, Hindrance.UNKNOWN)
        stage.require(source == actor or not (sight.keepers(what) or is_personal(what)))
        taking = Act(Gesture.COVER, what=what), Act(Gesture.TAKE, actor, what, source)
        acts = (Act(Gesture.GIVE, actor, what, target),) if source == actor else taking
    else:
        acts = Act(Gesture.COVER), Act(Gesture.SWAP, actor, whose=step.swapped or NOBODY)
    return stage.night(sight, actor, *acts, Act(Gesture.UNCOVER))


def _in_the_box(stage: Stage, moved: Transfer, sight: Sight) -> None:
    """Behind its lid, where its holder does as he likes."""
    stage.require(moved.source != BAG, Hindrance.UNKNOWN)
    if moved.source == ASIDE:
        stage.require(any(moved.what in (("item", id), ("role", id)) for id in stage.variant.spares))
        stage.add(sight, Gesture.PACK_SPARE, sight.actor, what=moved.what, cue=(BEFOREHAND,))
    if moved.target == BAG:
        stage.add(sight, Gesture.PACK_BAG, sight.actor, cue=(BEFOREHAND,))
