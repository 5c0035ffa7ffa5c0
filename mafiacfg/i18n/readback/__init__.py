"""Reads compiled rules back in plain words, so that a designer or a player sees what the engine will do."""

from collections.abc import Iterable, Iterator

from mafiacfg.i18n.patterns import spaced
from mafiacfg.i18n.readback.menus import templates
from mafiacfg.i18n.readback.reader import Line, Reader
from mafiacfg.language.effects import Effect
from mafiacfg.language.trees import Tree
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

__all__ = ["Line", "Reader", "spaced", "templates"]


def say_rule(variant: Variant, rule: Rule) -> str:
    return Reader(variant).rule(rule)


def say_effects(variant: Variant, effects: Iterable[Effect]) -> str:
    return Reader(variant).effects(effects)


def say_tree(variant: Variant, tree: Tree, _me: str = "") -> str:
    return Reader(variant).tree(tree)


def role_lines(variant: Variant, id: str) -> Iterator[Line]:
    return Reader(variant).role_lines(id)


def table_lines(variant: Variant) -> Iterator[Line]:
    return Reader(variant).table_lines()
