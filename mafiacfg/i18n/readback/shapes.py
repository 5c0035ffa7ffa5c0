"""How expressions are taken apart and tidied before they are put in words, in any language."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from mafiacfg.language.trees import ME, NOBODY, Tree, Type, nodes
from mafiacfg.language.vocabulary import LITERALS, WORDS


def main_facts(facts: Mapping[str, Tree]) -> dict[str, Tree]:
    """`target` beside `target.role` only says whose role it is."""
    inner = [node for fact in facts.values() for node in list(nodes(fact))[1:]]
    return {name: fact for name, fact in facts.items() if not (is_player_name(fact) and fact in inner)}


def is_player_name(tree: Tree) -> bool:
    word = WORDS.get(tree[0]) if isinstance(tree, tuple) else None
    return bool(word and not word.takes and word.gives is Type.PLAYER)


def groups_in(group: Tree | None) -> list[Tree]:
    """The parts of a sum such as `me + accused`."""
    if isinstance(group, tuple) and group[0] == "union":
        return [member for inner in group[1:] for member in groups_in(inner)]
    return [group] if group and group != NOBODY else []


def all_of(tests: Sequence[Tree]) -> Tree:
    return ("and", *tests) if tests[1:] else tests[0] if tests else True


def simplified(tree: Tree) -> Tree:
    """One spelling for each meaning, so that a catalogue needs fewer patterns."""
    match tree:
        case ("not", inner):
            inner = simplified(inner)
            return simplified(inner[1]) if isinstance(inner, tuple) and inner[0] == "not" else ("not", inner)
        case ("equal", left, right) if _fixedness(left) > _fixedness(right):
            return simplified(("equal", right, left))
        case ("union", ("right_of" | "right_in_play", _) as right, (_, _) as left) if left[0] != right[0]:
            return "union", left, right
        case ("both", ("in_play",) as second, first) | ("both", second, ("all_of_role", _) as first):
            return "both", first, second
        case ("except", group, ("except", *_) as inner) if kept := _left_out_of(group, inner):
            return simplified(("both", group, kept))
        case ("except", ("except", group, one), other):
            return simplified(("except", group, ("union", *groups_in(one), other)))
        case ("except", ("suspects" | "in_play",) as group, others):
            tests = {other: test for other in groups_in(others) if (test := _test_against(other))}
            if len(tests) == 1:  # "a suspect who is not a Thief"
                rest = [other for other in groups_in(others) if other not in tests]
                left = ("except", group, ("union", *rest) if rest[1:] else rest[0]) if rest else group
                return "where", left, *tests.values()
        case ("equal", test, bool(answer)):
            return simplified(test if answer else ("not", test))
    return tree


def _left_out_of(group: Tree, rest: Tree) -> Tree | None:
    """`a + b`, if `rest` is `group - a - b`."""
    parts: list[Tree] = []
    while rest != group and isinstance(rest, tuple) and rest[0] == "except":
        rest, parts = rest[1], [*groups_in(rest[2]), *parts]
    return None if rest != group or not parts else ("union", *parts) if parts[1:] else parts[0]


def _test_against(group: Tree) -> Tree | None:
    """What holds of each player in play who is not in it."""
    match group:
        case ("revealed",):
            return "not", ("is_revealed", ("it",))
        case ("all_of_role", role):
            return "not", ("equal", ("role_of", ("it",)), role)
    return None


def _fixedness(tree: Tree) -> int:
    """What is more fixed is said last: "the role of the accused is Thief", "the accused is you"."""
    if not isinstance(tree, tuple) or tree == NOBODY or tree[0] in LITERALS:
        return 2
    return int(tree == ME) - (tree == ("it",))


def needs_brackets(within: str, part: Tree, at: int) -> bool:
    """Whether the words could be read two ways without them, around the argument at this place."""
    if not isinstance(part, tuple) or not _joins(part[0]):
        return False
    if within in WORDS and (WORDS[within].form != "operator" or (within == "except" and at)):
        return bool(part[0] != "union")
    is_same_chain = part[0] == within and within in WORDS and WORDS[within].is_chain
    return (within == "not" or _joins(within) or part[0] == "if") and not is_same_chain


def _joins(operator: str) -> bool:
    """Whether it makes one of a kind from two of that kind, as `and` and `+` do."""
    word = WORDS.get(operator)
    return operator == "if" or bool(word and word.form == "operator" and word.takes == (word.gives,) * 2)
