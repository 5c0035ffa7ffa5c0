"""A compiler for variants of the board game Mafia de Cuba.

These names are the public API, which docs/python.md describes. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mafiacfg.base.version import __version__

if TYPE_CHECKING:
    from mafiacfg.analysis.balance import BalanceReport
    from mafiacfg.analysis.diff import Change, VariantDiff
    from mafiacfg.analysis.prove import Proof, Searched
    from mafiacfg.base.diagnostics import Diagnostic
    from mafiacfg.base.errors import (
        CannotPrint,
        EndlessRules,
        IllegalMove,
        InvalidFile,
        MafiacfgError,
        SetupError,
        UsageError,
    )
    from mafiacfg.bots import Beliefs, Bot, Claim, Habits, true_claims
    from mafiacfg.compiler import load_variant
    from mafiacfg.compiler.config_reading import read_config
    from mafiacfg.engine import CHANCE, Engine, Game, Move, Outcome, Question, View
    from mafiacfg.engine.records import Replay, judge_record
    from mafiacfg.engine.records.reasons import why_won
    from mafiacfg.engine.records.telling import Prompt, prompt, tell_story
    from mafiacfg.i18n.readback import Reader
    from mafiacfg.mixes import Filters, MixSearch
    from mafiacfg.mixes.report import MixReport, check_mix
    from mafiacfg.model.config import to_config
    from mafiacfg.model.variant import Variant
    from mafiacfg.outputs.kit import Kit, make_kit, write_kit
    from mafiacfg.outputs.openspiel import register_openspiel
    from mafiacfg.outputs.plan import KitOptions
    from mafiacfg.outputs.print.options import PrintOptions
    from mafiacfg.service.balance import compare_balance
    from mafiacfg.service.check import check_variant
    from mafiacfg.service.diff import diff_variants
    from mafiacfg.service.prove import prove_variant
    from mafiacfg.service.tune import Tuning, tune

# Each is imported on first use, since the command line would pay for all of them at every start.
_HOMES = {
    "analysis.balance": ("BalanceReport",),
    "analysis.diff": ("Change", "VariantDiff"),
    "analysis.prove": ("Proof", "Searched"),
    "base.diagnostics": ("Diagnostic",),
    "base.errors": (
        "CannotPrint",
        "EndlessRules",
        "IllegalMove",
        "InvalidFile",
        "MafiacfgError",
        "SetupError",
        "UsageError",
    ),
    "bots": ("Beliefs", "Bot", "Claim", "Habits", "true_claims"),
    "compiler": ("load_variant",),
    "compiler.config_reading": ("read_config",),
    "engine": ("CHANCE", "Engine", "Game", "Move", "Outcome", "Question", "View"),
    "engine.records": ("Replay", "judge_record"),
    "engine.records.reasons": ("why_won",),
    "engine.records.telling": ("Prompt", "prompt", "tell_story"),
    "i18n.readback": ("Reader",),
    "mixes": ("Filters", "MixSearch"),
    "mixes.report": ("MixReport", "check_mix"),
    "model.config": ("to_config",),
    "model.variant": ("Variant",),
    "outputs.kit": ("Kit", "make_kit", "write_kit"),
    "outputs.openspiel": ("register_openspiel",),
    "outputs.plan": ("KitOptions",),
    "outputs.print.options": ("PrintOptions",),
    "service.balance": ("compare_balance",),
    "service.check": ("check_variant",),
    "service.diff": ("diff_variants",),
    "service.prove": ("prove_variant",),
    "service.tune": ("Tuning", "tune"),
}

__all__ = [
    "CHANCE", "BalanceReport", "Beliefs", "Bot", "CannotPrint", "Change", "Claim", "Diagnostic",
    "EndlessRules", "Engine", "Filters", "Game", "Habits", "IllegalMove", "InvalidFile", "Kit", "KitOptions",
    "MafiacfgError", "MixReport", "MixSearch", "Move", "Outcome", "PrintOptions", "Prompt", "Proof",
    "Question", "Reader", "Replay", "Searched", "SetupError", "Tuning", "UsageError", "Variant",
    "VariantDiff", "View", "__version__", "check_mix", "check_variant", "compare_balance", "diff_variants",
    "judge_record", "load_variant", "make_kit", "prompt", "prove_variant", "read_config",
    "register_openspiel", "tell_story", "to_config", "true_claims", "tune", "why_won", "write_kit",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"mafiacfg.{home}"), name)
    raise AttributeError(f"module 'mafiacfg' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
