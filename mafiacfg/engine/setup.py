"""Checks the players, mix and options of a new game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import shortened, suggest, whole_number
from mafiacfg.engine.machine import Machine
from mafiacfg.language.state import Setup, State
from mafiacfg.mixes.typed import read_mix, require_mixes
from mafiacfg.mixes.verdict import judge
from mafiacfg.model.options import OptionValue, option_value
from mafiacfg.model.variant import JOKER

_REMEMBERED = 4_000


class Starts:
    """Judging a mix takes longer than playing it, so the first position of each that passed is kept."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._variant = machine, machine.variant
        self._known: dict[str, State] = {}

    def get(
        self,
        players: int | Sequence[str] | None,
        mix: str | Mapping[str, int] | None,
        options: Mapping[str, Any] | None,
    ) -> State:
        key = repr((players, mix, options))
        if key not in self._known:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            self._known[key] = self._machine.begin(self._checked(player_count(players), mix, options or {}))
        return self._known[key].copy()

    def _checked(
        self, players: int | None, mix: str | Mapping[str, int] | None, given: Mapping[str, Any]
    ) -> Setup:
        variant = self._variant
        if not isinstance(mix, str | Mapping | None) or not isinstance(given, Mapping):
            raise SetupError("A mix is a text or counts by piece, and options are values by name.")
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


def player_count(players: Any) -> int | None:
    count = len(players) if isinstance(players, list | tuple) else whole_number(players)
    if count is None and players is not None:
        raise SetupError(f"`players` must be a whole number or a list of names, not `{shortened(players)}`.")
    return count
