"""Reads compiled rules back in plain English, so that a designer sees what the engine will do."""

from mafiacfg.i18n.readback.rules import Line, role_lines, rule_lines, say_effects, say_rule, table_lines
from mafiacfg.i18n.readback.trees import say_tree

__all__ = ["Line", "role_lines", "rule_lines", "say_effects", "say_rule", "say_tree", "table_lines"]
