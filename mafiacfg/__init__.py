"""A compiler for variants of the board game Mafia de Cuba.

These names are the public API, which docs/python.md describes. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mafiacfg.version import __version__

if TYPE_CHECKING:
    from mafiacfg.balance import Habits, compare_balance
    from mafiacfg.checking import check_variant
    from mafiacfg.config import read_config, to_config
    from mafiacfg.diagnostics import Diagnostic
    from mafiacfg.diff import diff_variants
    from mafiacfg.engine import CHANCE, Engine, Game, Outcome, View
    from mafiacfg.errors import EndlessRules, IllegalMove, InvalidFile, MafiacfgError, SetupError, UsageError
    from mafiacfg.export.openspiel import register_openspiel
    from mafiacfg.kit import KitOptions, make_kit, write_kit
    from mafiacfg.loading import load_variant
    from mafiacfg.mixes import Filters, MixSearch
    from mafiacfg.mixes.report import MixReport, check_mix
    from mafiacfg.model.variant import Variant
    from mafiacfg.prove import prove_variant
    from mafiacfg.records import Replay, judge_record, tell_story
    from mafiacfg.render.options import PrintOptions
    from mafiacfg.render.voice import CannotPrint

# Each is imported on first use, since the command line would pay for all of them at every start.
_HOMES = {
    "balance": ("Habits", "compare_balance"),
    "checking": ("check_variant",),
    "config": ("read_config", "to_config"),
    "diagnostics": ("Diagnostic",),
    "diff": ("diff_variants",),
    "engine": ("CHANCE", "Engine", "Game", "Outcome", "View"),
    "errors": ("EndlessRules", "IllegalMove", "InvalidFile", "MafiacfgError", "SetupError", "UsageError"),
    "export.openspiel": ("register_openspiel",),
    "kit": ("KitOptions", "make_kit", "write_kit"),
    "loading": ("load_variant",),
    "mixes": ("Filters", "MixSearch"),
    "mixes.report": ("MixReport", "check_mix"),
    "model.variant": ("Variant",),
    "prove": ("prove_variant",),
    "records": ("Replay", "judge_record", "tell_story"),
    "render.options": ("PrintOptions",),
    "render.voice": ("CannotPrint",),
}

__all__ = [
    "CHANCE", "CannotPrint", "Diagnostic", "EndlessRules", "Engine", "Filters", "Game", "Habits",
    "IllegalMove", "InvalidFile", "KitOptions", "MafiacfgError", "MixReport", "MixSearch", "Outcome",
    "PrintOptions", "Replay", "SetupError", "UsageError", "Variant", "View", "__version__", "check_mix",
    "check_variant", "compare_balance", "diff_variants", "judge_record", "load_variant", "make_kit",
    "prove_variant", "read_config", "register_openspiel", "tell_story", "to_config", "write_kit",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"mafiacfg.{home}"), name)
    raise AttributeError(f"module 'mafiacfg' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
