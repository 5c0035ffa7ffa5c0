"""How people can play the rules of a game themselves, and which of them need the script or a phone."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from mafiacfg.base.fields import Text
from mafiacfg.hosting.acts import BEFOREHAND, Act, Gesture, Hindrance, Need, Obstacle, Procedure
from mafiacfg.hosting.derivation import derive
from mafiacfg.hosting.stage import GameFacts
from mafiacfg.language.effect import Effect
from mafiacfg.language.trees import ME
from mafiacfg.model.in_play import InPlay, in_order_of_play
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant


def procedures(variant: Variant, pieces: Collection[str] | None = None) -> list[Procedure]:
    """For all that can happen among these pieces, or among all, in the order of play."""
    in_play = InPlay(variant, variant.pieces if pieces is None else pieces)
    courses = [_as_rule(id, steps) for id, steps in variant.events.items() if id in in_play.events]
    game, rules = GameFacts(variant, in_play), in_order_of_play(variant, [*in_play.rules, *courses])
    found = [derive(game, rule) for rule in rules]
    found = [_reworded(it, it.rule.script) if it.rule and it.rule.script else it for it in found]
    found = [*_of_disguises(game, found), *found]
    for id, piece in variant.pieces.items():
        if piece.script and id in in_play.pieces:
            derived = [it for it in found if it.piece == id and it.need > Need.NOTHING and not it.words]
            first = derived[0] if derived else Procedure(id, None)
            found.insert(found.index(first) if derived else 0, _reworded(first, piece.script))
            found = [it for it in found if it not in derived]
    return found


def need_of(found: Iterable[Procedure]) -> Need:
    """Of a piece, given its procedures; or of a game. A phone that referees plays all secret rules."""
    return max((procedure.need for procedure in found), default=Need.NOTHING)


def need_key(found: Sequence[Procedure]) -> str:
    """The key of what a piece needs. A call takes nothing but its step."""
    is_call = need_of(found) is Need.NOTHING and any(it.has_call for it in found)
    return "call" if is_call else need_of(found).key


def _as_rule(event: str, course: tuple[Effect, ...]) -> Rule:
    return Rule(
        id=f"events.{event}", owner=None, events=(event,), instead=True, priority=0, condition=True, may=None,
        targets=None, secret=False, even_when_out=False, effects=course, text={}, at=("events", event),
    )  # fmt: skip


def _reworded(derived: Procedure, words: Text) -> Procedure:
    """They are read when the derived lines would begin."""
    cue = derived.acts[0].cue if derived.acts else () if derived.rule else (BEFOREHAND,)
    return Procedure(derived.piece, derived.rule, (Act(Gesture.OWN_WORDS, cue=cue),), words=words)


def _of_disguises(game: GameFacts, found: Sequence[Procedure]) -> Iterator[Procedure]:
    """For the roles that show as others, which no rule of theirs says."""
    is_asked = any(act.gesture in (Gesture.WRITE, Gesture.RAISE_THUMBS) for it in found for act in it.acts)
    by_people = [it.rule for it in found if it.rule and it.need < Need.PHONE and not it.words]
    for id, role in game.in_play.roles.items():
        if role.seen_as and is_asked:
            yield Procedure(id, None, (Act(Gesture.POSE, ME, ("role", role.seen_as), cue=(BEFOREHAND,)),))
        if role.in_box_as:  # its taker draws it from among its look-alikes
            yield Procedure(id, None, obstacle=Obstacle(Hindrance.CHANCE))
        if role.passes_for:
            misled = (derive(game, rule, trusts_reveals=False) for rule in by_people)
            if need_of(misled) is Need.PHONE:
                yield Procedure(id, None, obstacle=Obstacle(Hindrance.DISGUISE))
            else:
                yield Procedure(id, None, (Act(Gesture.DISGUISE, ME, cue=(BEFOREHAND,)),))
