"""A result without moves, as a state that the trees of a series can read. What no log tells, it refuses."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, NoReturn

from mafiacfg.analysis.stats.results import Result
from mafiacfg.language.parts import Part
from mafiacfg.language.players import seats
from mafiacfg.language.state import Setup
from mafiacfg.language.trees import WINNERS, Tree
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.options import OptionValue
from mafiacfg.model.variant import Variant

_LOOT = "the players' loot"
_IN_WORDS = {
    "ending": "the ending",
    "out": "who was out at the end",
    "boss": "who was the boss at the end",
    "scores": "the game's own scores",
    **dict.fromkeys(("loot", "wealth", "diamonds", "diamonds_at"), _LOOT),
}
_ASKED_OF_EACH = {"all_of_role": "role_of", "all_of_team": "team_of"}


class NotWritten(Exception):
    """Its message is what the log would have to say."""


class _Unknown:
    """A player's role or team that nobody noted. All that is known is one value that it is not."""

    def __init__(self, what: str, is_not: str | None = None) -> None:
        self._what, self._is_not = what, is_not

    def __eq__(self, other: object) -> bool:
        return False if other and other == self._is_not else self._refuse()

    def _refuse(self) -> NoReturn:
        raise NotWritten(self._what)

    __hash__ = __bool__ = _refuse


class WrittenGame:
    """It has those attributes of a `State` that the log gives. Seat 0 is the first boss, if he is known."""

    def __init__(self, result: Result, options: Mapping[str, OptionValue]) -> None:
        variant, boss = result.variant, result.variant.theft.boss_role
        self._result = result
        self.setup = Setup(result.players, result.mix, {**variant.option_values, **options, **result.options})
        self.everyone, self.it = (1 << result.players) - 1, 0
        self.winners = sum(1 << seat for seat in result.winners)
        unknown = _Unknown("the players' roles", boss if result.roles.get(0) == boss else None)
        self.roles: list[Any] = [*(result.roles.get(seat, unknown) for seat in seats(self.everyone)), None]
        if result.ending:
            self.ending = result.ending

    def __getattr__(self, name: str) -> NoReturn:
        raise NotWritten(_IN_WORDS.get(name, "how the game went"))

    @cached_property
    def teams(self) -> list[Any]:
        if Part.TEAMS in self._changing:
            raise NotWritten("the players' teams at the end")
        teams = self._result.variant.teams_of_roles
        return [teams[role] if isinstance(role, str) else role for role in self.roles]

    @cached_property
    def boss(self) -> int:
        if Part.BOSS in self._changing or self.roles[0] != self._result.variant.theft.boss_role:
            raise NotWritten(_IN_WORDS["boss"])
        return 1

    def members(self, team: str | None, among: int) -> int:
        return sum(1 << seat for seat in seats(among) if team and self.teams[seat] == team)

    def holding(self, piece: str, among: int) -> NoReturn:
        raise NotWritten("who held which item")

    @property
    def _changing(self) -> set[Part]:
        variant, mix = self._result.variant, self._result.mix
        effects = InPlay(variant, (id for id, count in mix.items() if count)).effects
        return {part for effect in effects for part in effect.parts_written()}


def asking_only_of_winners(variant: Variant) -> Variant:
    """Winners are in play, so `both(winners, all(thief))` need not ask which of the others are."""
    if any(it.wins_when_out is not False for it in variant.roles_and_items.values()):
        return variant
    scores = {id: replace(it, who=_of_winners(it.who)) for id, it in variant.series_points.items()}
    return replace(variant, series_points=scores)


def _of_winners(tree: Any) -> Tree:
    match tree:
        case ("both", ("winners",), (group, named)) | ("both", (group, named), ("winners",)):
            if group in _ASKED_OF_EACH:
                return "where", WINNERS, ("equal", (_ASKED_OF_EACH[group], ("it",)), named)
        case ("except", ("winners",), (group, _) as others) if group in _ASKED_OF_EACH:
            return "except", WINNERS, _of_winners(("both", WINNERS, others))
    return tuple(map(_of_winners, tree)) if isinstance(tree, tuple) else tree
