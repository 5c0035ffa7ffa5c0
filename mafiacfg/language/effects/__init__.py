"""The effects of rules, by subject. Every file here is imported, which declares its effects."""

from importlib import import_module
from pkgutil import iter_modules

from mafiacfg.language.effect import EFFECTS, Effect, every_effect

for _file in iter_modules(__path__):
    import_module(f"{__name__}.{_file.name}")

from mafiacfg.language.effects.picks import Pick  # noqa: E402 - the manual lists effects in this order

__all__ = ["EFFECTS", "Effect", "Pick", "every_effect"]
