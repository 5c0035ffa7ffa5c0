"""Nothing that a designer writes in an effect may be lost in its read-back."""

from dataclasses import replace
from random import Random

import pytest

from mafiacfg.i18n.readback import Reader
from mafiacfg.language.effect import Kind, every_effect
from mafiacfg.language.effects import EFFECTS
from mafiacfg.language.effects.values import Tell
from mafiacfg.language.events import EVENTS
from mafiacfg.language.trees import Type
from mafiacfg.model.expressions import uses
from tests.i18n.games import EVERY_PIECE, LANGUAGES
from tests.language.samples import samples_of
from tests.support import shipped

pytestmark = pytest.mark.effects


def other_values(variant, effect, argument):
    value, type_of = getattr(effect, argument.field), variant.type_of
    match argument.kind:
        case Kind.FLAG:
            return [not value]
        case Kind.COUNT:
            return [value + 1]
        case Kind.MOVE:
            return [argument.default, "whisper"]
        case Kind.EVENT:
            return [*EVENTS, *variant.events]
        case Kind.ENDING:
            return variant.endings
        case Kind.RULE:
            return [rule.id for rule in variant.rules]
        case Kind.EFFECTS:
            return [value[1:], (*value, effect)]
        case Kind.FACTS:
            return [{**value, "more": ("jokers",)}, dict.fromkeys(value, ("stash",))]
    is_slot = argument.kind is Kind.SLOT
    types = argument.types if value is None else [type_of(value)]
    # A tie counts as no unless the rule says otherwise, so writing that changes nothing.
    trees = (
        use.tree for use in uses(variant) if use.is_slot == is_slot and (value, use.tree) != (None, False)
    )
    return [tree for tree in dict.fromkeys(trees) if any(map(type_of(tree).fits, types or Type))]


@pytest.fixture(scope="module")
def changes():
    """Each effect with each argument, and some valid effects that differ from it in that alone."""
    variant, found, random = shipped(EVERY_PIECE), [], Random(0)
    bodies = (*variant.events.values(), *(rule.effects for rule in variant.rules))
    used = {type(effect) for body in bodies for effect in every_effect(body)}
    bodies += tuple(
        rule.effects for new in EFFECTS.values() if new not in used for rule in samples_of(new)[1]
    )

    def is_sound(effect):
        return isinstance(effect, Tell) or not any(effect.problems(variant.type_of))

    for effect in (effect for body in bodies for effect in every_effect(body)):
        for argument in effect.arguments():
            values = other_values(variant, effect, argument)
            changed = (replace(effect, **{argument.field: value}) for value in values)
            valid = [e for e in changed if e != effect and is_sound(e)]
            is_tree = argument.kind in (Kind.TREE, Kind.SLOT)
            found.append(
                (effect, argument.field, random.sample(valid, min(len(valid), 3)) if is_tree else valid)
            )
    return found


def test_every_argument_of_every_effect_is_changed(changes):
    declared = {(name, argument.field) for name, effect in EFFECTS.items() for argument in effect.arguments()}
    assert declared - {(effect.name, field) for effect, field, others in changes if others} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_changing_any_argument_changes_the_read_back(changes, language):
    variant = shipped(EVERY_PIECE)
    # With no step that fills them, memories go by their names, as they would once two steps shared one.
    reader = Reader(
        replace(variant, rules=tuple(replace(rule, effects=()) for rule in variant.rules)), language
    )
    lost = []
    for effect, field, others in changes:
        words = reader.effects([effect])
        lost += [
            (words, field, getattr(other, field)) for other in others if reader.effects([other]) == words
        ]
    assert not lost, (
        f"The phrase of the effect must tell this field too, as in `{{secret? in secret}}`: {lost[0]}"
    )
