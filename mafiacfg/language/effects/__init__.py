"""The effects of rules. Every file here is imported, so a new effect is one class in a new or an old file."""

from importlib import import_module
from pathlib import Path

from mafiacfg.language.effect import EFFECTS, Effect, every_effect
from mafiacfg.language.effects.course import Cancel, Cause, End, For, If
from mafiacfg.language.effects.moving import Give, Swap
from mafiacfg.language.effects.picks import Choose, Pick, Roll
from mafiacfg.language.effects.players import Discard, Eliminate, Protect, Recover, Reveal, Silence
from mafiacfg.language.effects.values import Set, Tell
from mafiacfg.language.effects.vote import Vote

for _file in sorted(Path(__file__).parent.glob("[a-z]*.py")):
    import_module(f"{__name__}.{_file.stem}")

__all__ = [
    "EFFECTS", "Cancel", "Cause", "Choose", "Discard", "Effect", "Eliminate", "End", "For", "Give", "If",
    "Pick", "Protect", "Recover", "Reveal", "Roll", "Set", "Silence", "Swap", "Tell", "Vote",
    "every_effect",
]  # fmt: skip
