"""Checks the players, mix and options of a new game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import shortened, suggest
from mafiacfg.engine.state import Setup
from mafiacfg.mixes.typed import read_mix, require_mixes
from mafiacfg.mixes.verdict import judge
from mafiacfg.model.options import OptionValue, option_value
from mafiacfg.model.variant import JOKER, Variant

_REMEMBERED = 10_000


class Setups:
    """Judging a mix takes longer than playing it, so those that passed are remembered."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._known: dict[str, Setup] = {}

    def get(
        self, players: int | None, mix: str | Mapping[str, int] | None, options: Mapping[str, Any] | None
    ) -> Setup:
        key = repr((players, mix, options))
        if key not in self._known:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            self._known[key] = self._checked(players, mix, options or {})
        return self._known[key]

    def _checked(
        self, players: int | None, mix: str | Mapping[str, int] | None, given: Mapping[str, Any]
    ) -> Setup:
        variant = self._variant
        if mix:
            require_mixes(variant)
        options = {**variant.option_values, **{id: self._option(id, value) for id, value in given.items()}}
        players, counts = read_mix(variant, players, mix)
        judgement = judge(variant, players, counts if mix is not None else {JOKER: 0, **counts}, options)
        return Setup(players, judgement.require_legal(variant), options)

    def _option(self, id: str, typed: Any) -> OptionValue:
        variant = self._variant
        if id not in variant.options:
            raise SetupError(f"There is no option `{shortened(id)}`. {suggest(id, variant.options)}")
        value = option_value(id, variant.options[id], typed, variant.names)
        for role in value if isinstance(value, tuple) else ():
            if role not in variant.roles:
                raise SetupError(f"There is no role `{shortened(role)}`. {suggest(role, variant.roles)}")
        return value
