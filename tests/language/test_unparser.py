import random

import pytest

from mafiacfg.base.resources import builtin_variants
from mafiacfg.compiler import load_variant
from mafiacfg.language.parser import parse
from mafiacfg.language.scope import ANYWHERE
from mafiacfg.language.trees import Type
from mafiacfg.language.unparser import unparse
from mafiacfg.model.expressions import uses


@pytest.mark.parametrize("id", builtin_variants())
def test_every_shipped_expression_reads_back_as_the_same_tree(id):
    variant = load_variant(id)
    for use in uses(variant):
        types = use.types or [variant.type_of(use.tree)]
        if "('role', None)" not in repr(use.tree):  # a role that was removed has lost its name
            assert parse(unparse(use.tree), variant.scope, use.context, *types).tree == use.tree


@pytest.mark.parametrize(
    "text",
    [
        "1 - (2 - jokers)",
        "1 - 2 - jokers",
        "(1 + jokers) * -2",
        "jokers / (2 * stash)",
        "(me if jokers > 0 else boss).role != thief",
        "(1 if box_empty else 2) if (box_empty if last_seat else no) else 3 if last_seat else 4",
        "not (suspects in winners) and (box_empty or not last_seat)",
        "(jokers > 0) == box_empty",
        "me.team == nobody",
        "me.role in [thief, accused.role]",
        "diamonds(stash) + stash",
        "count(where(suspects - (me + boss), it.loot > mix.loyal))",
    ],
)
def test_brackets_stand_only_where_they_are_needed(text):
    assert unparse(parse(text, load_variant("classic").scope, ANYWHERE).tree) == text


def test_an_id_that_python_keeps_for_itself_is_quoted():
    scope = load_variant("classic").scope
    scope = scope._replace(ids={**scope.ids, Type.ROLE: ["class"]})
    tree = ("all_of_role", ("role", "class"))
    assert parse(unparse(tree), scope, ANYWHERE).tree == tree


def test_random_nestings_read_back_as_the_same_tree():
    draw, scope = random.Random(0), load_variant("classic").scope

    def number(depth):
        if not depth:
            return draw.choice([-3, 2, ("jokers",)])
        if operator := draw.choice(["subtract", "multiply", "divide", "min", None]):
            return operator, number(depth - 1), number(draw.randrange(depth))
        return "if", condition(depth - 1), number(depth - 1), number(depth - 1)

    def condition(depth):
        if not depth:
            return draw.choice([True, ("box_empty",)])
        operator = draw.choice(["and", "or", "equal", "not", "less"])
        part = number if operator == "less" else condition
        return operator, *(part(draw.randrange(depth)) for _ in range(1 if operator == "not" else 2))

    for tree in (condition(5) for _ in range(300)):
        assert parse(unparse(tree), scope, ANYWHERE).tree == tree
