"""Turns a checked tree into a function of the state. No text of a variant is ever run as code."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from mafiacfg.language.trees import BLANKS, Tree
from mafiacfg.language.vocabulary import LISTS, LITERALS, WORDS
from mafiacfg.language.word import Getter as Getter, Word
from mafiacfg.model.variant import Variant


def compile_tree(tree: Tree, variant: Variant, words: Mapping[str, Word] = WORDS) -> Getter:
    if not isinstance(tree, tuple):
        return lambda state: tree
    operator, *arguments = tree
    if arguments and isinstance(arguments[0], str | None):
        return _lookup(operator, arguments, variant, words)
    parts = [compile_tree(argument, variant, words) for argument in arguments]
    if operator in LISTS:
        return _pure(lambda *members: members, parts)
    if operator == "equal":
        (left, right), fixed = parts, arguments[1]
        if isinstance(fixed, int) or fixed[0] in LITERALS:
            value = fixed if isinstance(fixed, int) else fixed[1]
            return lambda state: left(state) == value
        return lambda state: left(state) == right(state)
    if operator == "if":
        test, then, otherwise = parts
        return lambda state: then(state) if test(state) else otherwise(state)
    word = words[operator]
    if word.build:
        return word.build(variant, *parts)
    if word.pure:
        return _pure(word.pure, parts)
    assert word.run
    return _with_state(word.run, parts)


def _lookup(operator: str, arguments: list[Any], variant: Variant, words: Mapping[str, Word]) -> Getter:
    id = arguments[0]
    if operator in LITERALS:
        return lambda state: id
    if operator == "option":
        return lambda state: state.setup.options[id]
    if operator == "mix":
        return lambda state: state.setup.mix.get(id, 0)
    if operator == "memory":
        return lambda state: state.memory[id]
    who, blank = compile_tree(arguments[1], variant, words), BLANKS.get(variant.scope.player_memory[id])
    return lambda state: state.player_memory.get((id, who(state).bit_length() - 1), blank)


def _pure(function: Callable[..., Any], parts: list[Getter]) -> Getter:
    match parts:
        case [only]:
            return lambda state: function(only(state))
        case [left, right]:
            return lambda state: function(left(state), right(state))
    return lambda state: function(*[part(state) for part in parts])


def _with_state(function: Callable[..., Any], parts: list[Getter]) -> Getter:
    match parts:
        case []:
            return function
        case [only]:
            return lambda state: function(state, only(state))
        case [left, right]:
            return lambda state: function(state, left(state), right(state))
    return lambda state: function(state, *[part(state) for part in parts])
