"""The effects of rules, by subject. Importing a file declares its effects, and nothing else names them."""

from mafiacfg.language.effect import EFFECTS, Effect, every_effect
from mafiacfg.language.effects import accusing, course, moving, picks, players, values, vote
from mafiacfg.language.effects.picks import Pick

__all__ = [
    "EFFECTS",
    "Effect",
    "Pick",
    "accusing",
    "course",
    "every_effect",
    "moving",
    "picks",
    "players",
    "values",
    "vote",
]  # fmt: skip
