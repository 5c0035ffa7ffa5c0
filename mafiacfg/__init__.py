"""A compiler for variants of the board game Mafia de Cuba.

These names are the public API, which docs/python.md describes. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mafiacfg.version import __version__

if TYPE_CHECKING:
    from mafiacfg.checking import check_variant
    from mafiacfg.config import read_config, to_config
    from mafiacfg.diagnostics import Diagnostic
    from mafiacfg.engine import CHANCE, Engine, Game, Outcome, View
    from mafiacfg.errors import EndlessRules, IllegalMove, InvalidFile, MafiacfgError, SetupError, UsageError
    from mafiacfg.export.openspiel import register_openspiel
    from mafiacfg.loading import load_variant
    from mafiacfg.mixes import Filters, MixSearch
    from mafiacfg.mixes.report import MixReport, check_mix
    from mafiacfg.model.variant import Variant
    from mafiacfg.records import Replay, judge_record, tell_story

# Each is imported on first use, since the command line would pay for all of them at every start.
_HOMES = {
    "checking": ("check_variant",),
    "config": ("read_config", "to_config"),
    "diagnostics": ("Diagnostic",),
    "engine": ("CHANCE", "Engine", "Game", "Outcome", "View"),
    "errors": ("EndlessRules", "IllegalMove", "InvalidFile", "MafiacfgError", "SetupError", "UsageError"),
    "export.openspiel": ("register_openspiel",),
    "loading": ("load_variant",),
    "mixes": ("Filters", "MixSearch"),
    "mixes.report": ("MixReport", "check_mix"),
    "model.variant": ("Variant",),
    "records": ("Replay", "judge_record", "tell_story"),
}

__all__ = [
    "CHANCE", "Diagnostic", "EndlessRules", "Engine", "Filters", "Game", "IllegalMove", "InvalidFile",
    "MafiacfgError", "MixReport", "MixSearch", "Outcome", "Replay", "SetupError", "UsageError", "Variant",
    "View", "__version__", "check_mix", "check_variant", "judge_record", "load_variant", "read_config",
    "register_openspiel", "tell_story", "to_config",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"mafiacfg.{home}"), name)
    raise AttributeError(f"module 'mafiacfg' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
