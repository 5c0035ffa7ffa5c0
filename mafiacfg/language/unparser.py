"""From a tree back to an expression's text, with no more brackets than it needs."""

from __future__ import annotations

from keyword import iskeyword

from mafiacfg.language.trees import Tree
from mafiacfg.language.vocabulary import LISTS, LITERALS, WORDS

# How tightly each binds, loosest first.
_IF, _OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _ATOM = range(9)
_LEVELS = {"or": _OR, "and": _AND, "+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "%": _PRODUCT}


def unparse(tree: Tree) -> str:
    return _written(tree)[0]


def _within(tree: Tree, loosest: int) -> str:
    text, level = _written(tree)
    return text if level >= loosest else f"({text})"


def _written(tree: Tree) -> tuple[str, int]:
    match tree:
        case bool():
            return "yes" if tree else "no", _ATOM
        case int():
            return str(tree), _SIGN
        case ("if", test, then, otherwise):
            return f"{_within(then, _OR)} if {_within(test, _OR)} else {unparse(otherwise)}", _IF
        case ("equal", left, right):
            return _joined("==", left, right)
        case ("not", ("equal", left, right)):
            return _joined("!=", left, right)
        case ("not", inner):
            return f"not {_within(inner, _SUM)}", _NOT
        case ("option", id):
            return f"options.{id}", _ATOM
        case ("mix", id):
            return f"mix.{id}", _ATOM
        case ("memory_of", name, who):
            return f"{_within(who, _ATOM)}.{name}", _ATOM
        case (operator, id) if operator in LITERALS or operator == "memory":
            return "nobody" if id is None else repr(id) if iskeyword(id) else id, _ATOM
        case (operator, *members) if operator in LISTS:
            return f"[{', '.join(map(unparse, members))}]", _ATOM
    operator, *arguments = tree
    word = WORDS[operator]
    match word.form:
        case "operator":
            return _joined(word.spelling, *arguments)
        case "property":
            return f"{_within(arguments[0], _ATOM)}.{word.spelling}", _ATOM
        case "function":
            return f"{word.spelling}({', '.join(map(unparse, arguments))})", _ATOM
    return word.spelling, _ATOM


def _joined(sign: str, first: Tree, *others: Tree) -> tuple[str, int]:
    """Arithmetic groups from the left. A comparison or `and` in another of its kind needs brackets."""
    level = _LEVELS.get(sign, _COMPARISON)
    parts = [_within(first, level + (level < _SUM)), *(_within(other, level + 1) for other in others)]
    return f" {sign} ".join(parts), level
