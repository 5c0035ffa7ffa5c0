"""How a player learns a fact from the others: by slips, by thumbs, or by a look in the bag."""

from __future__ import annotations

from mafiacfg.hosting.acts import BEFOREHAND, Act, Gesture, Hindrance
from mafiacfg.hosting.keepers import BOSS, IT, SCATTERED, TAKER, Sight, is_personal
from mafiacfg.hosting.stage import BAG, Stage
from mafiacfg.i18n.readback.shapes import simplified
from mafiacfg.language.trees import EVERYONE, ME, NOBODY, Tree, Type, nodes, substituted


def tell(stage: Stage, who: Tree, fact: Tree, sight: Sight) -> None:
    stage.require(who == sight.actor or sight.is_open)
    is_hidden_group = who != sight.actor and bool(sight.keepers(who))
    stage.require(not is_hidden_group or sight.each_knows(who))
    is_one = stage.variant.type_of(who) is Type.PLAYER
    if not sight.keepers(fact) or (is_one and sight.knows(who, fact)):
        return None
    fellows = ("all_of_role", ("role", stage.rule.owner)) if who == ME and not sight.private else who
    may_meet = sight.each_knows(fellows) and not any(it.seen_as for it in stage.game.in_play.roles.values())
    if fact in (fellows, ("except", fellows, ME)) and may_meet:
        return stage.night(sight, fellows, Act(Gesture.LOOK_ROUND, fellows), together=True)
    if fact == ("tokens_at", BAG) and stage.game.bag_holds_only_tokens:
        if who == sight.actor and sight.in_theft and TAKER in sight.aliases:
            return stage.add(sight, Gesture.PACK_BAG, who, cue=(BEFOREHAND,))
        return stage.show(sight, who, Act(Gesture.PEEK, who))
    whose, question, gesture = _question(stage, fact, who, sight)
    is_plain = not sight.keepers(whose) and stage.variant.type_of(whose) is Type.PLAYER
    writers = whose if is_plain else EVERYONE
    stage.require(sight.knows(who, whose) and not is_personal(question))
    stage.require(sight.keepers(question) <= {IT, sight.named(writers)})
    if stage.variant.type_of(fact) is Type.PLAYERS and not is_personal(whose):
        group = ("where", whose, question) if fact[0] == "where" else fact  # type: ignore[index]
        thumbs = Act(Gesture.RAISE_THUMBS, group), Act(Gesture.LOOK_ROUND, who), Act(Gesture.LOWER_THUMBS)
        return stage.night(sight, who, *thumbs)
    # Shuffled slips cannot be put back for the next reader, unless he needs the same ones.
    is_shared = is_hidden_group or (who == ME and stage.game.is_shared(stage.rule))
    stage.require(not (is_shared and gesture is Gesture.READ_MIXED and is_personal(whose)), Hindrance.SEVERAL)
    heaped: Tree = NOBODY
    if gesture is Gesture.READ_MIXED and not (sight.keepers(whose) or is_personal(whose)):
        gesture, writers, heaped = Gesture.READ_HEAP, whose, whose
    stage.add(sight, Gesture.WRITE, writers, what=question, whose=heaped, private=())
    return stage.show(sight, who, Act(gesture, who, whose=whose), Act(Gesture.TEAR_UP, writers, whose=heaped))


def _question(stage: Stage, fact: Tree, who: Tree, sight: Sight) -> tuple[Tree, Tree, Gesture]:
    """The players whose answers make up a fact, what each is asked as `it`, and how that is read."""
    match simplified(fact):
        case ("roles_of", group):
            return group, ("role_of", IT), Gesture.READ_MIXED
        case ("count", group):
            return *_question(stage, group, who, sight)[:2], Gesture.READ_MIXED
        case ("where", group, test) if sight.knows(who, group):
            return group, test, Gesture.READ
        case ("both", one, other) if sight.knows(who, one) or sight.knows(who, other):
            group, rest = (one, other) if sight.knows(who, one) else (other, one)
            return group, ("among", IT, rest), Gesture.READ
        case ("except", group, other) if sight.knows(who, other):
            whose, question, gesture = _question(stage, group, who, sight)
            return ("except", whose, other), question, gesture
        case ("all_of_role", role):
            return ("in_play",), ("equal", ("role_of", IT), role), Gesture.READ
    if stage.variant.type_of(fact) is Type.PLAYERS:
        return EVERYONE, ("among", IT, fact), Gesture.READ
    keeper, *others = sight.keepers(fact) - {who}
    stage.require(not others and keeper != SCATTERED)
    if keeper == BOSS and BOSS not in nodes(fact):  # of the box or the stash
        return keeper, fact, Gesture.READ
    return keeper, substituted(fact, {keeper: IT}), Gesture.READ
