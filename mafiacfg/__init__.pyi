# The public API, which docs/python.md describes. Everything else may change.

from .analysis.balance import BalanceReport as BalanceReport
from .analysis.diff.changes import Change as Change
from .analysis.diff.report import VariantDiff as VariantDiff
from .analysis.prove import Proof as Proof, Searched as Searched
from .base.diagnostics import Diagnostic as Diagnostic
from .base.errors import (
    CannotPrint as CannotPrint,
    EndlessRules as EndlessRules,
    IllegalMove as IllegalMove,
    InvalidFile as InvalidFile,
    MafiacfgError as MafiacfgError,
    SetupError as SetupError,
    UsageError as UsageError,
)
from .base.version import __version__ as __version__
from .bots import Beliefs as Beliefs, Bot as Bot, Claim as Claim, Habits as Habits, true_claims as true_claims
from .compiler import load_variant as load_variant
from .compiler.config_reading import read_config as read_config
from .engine import (
    CHANCE as CHANCE,
    Engine as Engine,
    Game as Game,
    Move as Move,
    Outcome as Outcome,
    Question as Question,
    View as View,
)
from .engine.records import Replay as Replay, judge_record as judge_record
from .engine.records.reasons import why_won as why_won
from .engine.records.telling import Prompt as Prompt, prompt as prompt, tell_story as tell_story
from .i18n.readback import Reader as Reader
from .mixes.report import MixReport as MixReport, check_mix as check_mix
from .mixes.search import Filters as Filters, MixSearch as MixSearch
from .model.config import to_config as to_config
from .model.variant import Variant as Variant
from .outputs.kit import Kit as Kit, make_kit as make_kit, write_kit as write_kit
from .outputs.openspiel.registration import register_openspiel as register_openspiel
from .outputs.plan import KitOptions as KitOptions
from .outputs.print.options import PrintOptions as PrintOptions
from .service.balance import compare_balance as compare_balance
from .service.check import check_variant as check_variant
from .service.diff import diff_variants as diff_variants
from .service.prove import prove_variant as prove_variant
from .service.tune import Tuning as Tuning, tune as tune
