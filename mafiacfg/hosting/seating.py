"""The choices before a game: how it is played, by whom, and with which mix."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from random import randrange
from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.base.fields import ENGLISH, in_language
from mafiacfg.engine.series import Scoreboard, ScoredGame
from mafiacfg.hosting.against_bots import AgainstBots
from mafiacfg.hosting.one_phone import OnePhone
from mafiacfg.hosting.secrecy import Secrecy
from mafiacfg.hosting.sitting import Mode, Saved, Sitting
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.mixes import choose_mix, judge, whole_mix
from mafiacfg.mixes.suggestions import suggested_mixes
from mafiacfg.mixes.swaps import fitted
from mafiacfg.model.variant import Mix, Variant

_USUAL_PLAYERS = 7
_NAMES = "Ramón Celia Benny Inés Tito Olga Félix Marta Hugo Lola Nico Pilar".split()  # noqa: SIM905


@dataclass
class Seating:
    """None stands for what suits the variant as it now is. `new` are the pieces that are to be tried."""

    mode: Mode = "bots"
    players: int | None = None
    mix: dict[str, int] | None = None
    seat: int | None = None  # the user's, against bots
    names: list[str] = field(default_factory=list)  # round a real table
    first: int = 0  # which of those is the first boss
    earlier: list[Any] = field(default_factory=list)  # as in `Saved`, while a series goes on
    series: str = ""
    has_box: bool = True  # a real one, beside the phone

    @classmethod
    def after(cls, sitting: Sitting) -> Seating:
        """For the next game of the same people, with the same mix. One that is not over is played again."""
        saved, board = sitting.saved, sitting.scoreboard
        players, first = len(saved.names), sitting.next_boss if sitting.is_over else 0
        earlier = [*map(list, board.games)] if board and not sitting.champions else []
        seat = (saved.seat - first) % players
        return cls(
            saved.mode, players, saved.mix, seat, saved.names, first, earlier, saved.series, saved.has_box
        )

    def scoreboard(self, variant: Variant) -> Scoreboard:
        return Scoreboard(variant, (ScoredGame(*game) for game in self.earlier if variant.series_points))

    def count(self, variant: Variant) -> int:
        wanted = self.players or _USUAL_PLAYERS
        return min(variant.players, key=lambda count: abs(count - wanted))

    def pieces(self, variant: Variant, new: Sequence[str]) -> Mix:
        players = self.count(variant)
        if variant.deck:
            return {}
        if self.mix is None or players != self.players or not self.mix.keys() <= {*variant.mix_pieces}:
            return next(iter(offered_mixes(variant, players, new).values()))
        return whole_mix(variant, players, self.mix)

    def own_seat(self, variant: Variant, new: Sequence[str]) -> int:
        """To try a new piece, the seat at which it is sure to be in the box."""
        if self.seat is not None and self.seat < self.count(variant):
            return self.seat
        return int(any(self.pieces(variant, new).get(id) for id in new))

    def follow_link(self, variant: Variant, params: Mapping[str, str]) -> None:
        typed, self.mode = params.get("players", ""), "phone" if params.get("mode") == "phone" else self.mode
        if typed and not (typed.isdecimal() and len(typed) < 4):
            raise UsageError("The link’s number of players is no number.")
        self.players, mix = choose_mix(variant, int(typed) if typed else None, params.get("mix") or None)
        self.mix = dict(mix) if params.get("mix") else None

    def begin(self, variant: Variant, new: Sequence[str], language: str) -> Saved:
        players = self.count(variant)
        mix = (
            None
            if variant.deck
            else dict(judge(variant, players, self.pieces(variant, new)).require_legal(variant))
        )
        board = self.scoreboard(variant)
        is_named = self.mode == "phone" or board.games
        names = self._typed_names(players, language) if is_named else _stock_names(players)
        has_box = self.mode == "phone" and self.has_box and Secrecy(variant, mix or {}).suits_real_box
        saved = Saved(self.mode, names, mix, self.own_seat(variant, new), randrange(10**9), has_box=has_box)
        if variant.series_points:
            saved.earlier, saved.options = self.earlier, board.options(names)
            saved.series = self.series if self.earlier else f"{datetime.now():%Y-%m-%d %H:%M:%S}"
        return saved

    def _typed_names(self, players: int, language: str) -> list[str]:
        typed, say = [*self.names, *[""] * players][:players], Catalogue(language, "table").say
        names = [" ".join(name.split()) or say("player", number=at) for at, name in enumerate(typed, 1)]
        for at, name in enumerate(names):
            if name.casefold() in map(str.casefold, names[at + 1 :]):
                raise UsageError(say("same_name", name=name))
        first = self.first % players
        return names[first:] + names[:first]


def resumed(variant: Variant, saved: Saved) -> Sitting:
    return {"all": Sitting, "bots": AgainstBots, "phone": OnePhone}[saved.mode](variant, saved)


def _stock_names(players: int) -> list[str]:
    laps = (divmod(seat, len(_NAMES)) for seat in range(players))
    return [f"{_NAMES[at]} {lap + 1}" if lap else _NAMES[at] for lap, at in laps]


def offered_mixes(
    variant: Variant, players: int, new: Sequence[str], language: str = ENGLISH
) -> dict[str, Mix]:
    """By name. The first has the newest piece, if any mix for this many players can."""
    row = whole_mix(variant, players, variant.table.get(players, {}))

    say = Catalogue(language, "table").say

    def added(mix: Mix) -> str:
        return ", ".join(variant.name_of(id, 1, language) for id in new if mix.get(id) and not row.get(id))

    suggested = (it.mix for it in suggested_mixes(variant) if it.players == players)
    offered = {say("suggested_with", pieces=added(mix)): mix for mix in suggested}
    # An expansion has the base game's table, and its own pieces only in named mixes.
    if new or f"table.{players}" in variant.additions.house:
        offered[say("table_row")] = row
    for named in variant.mixes.values():
        if named.players == players and (judged := judge(variant, players, named.mix)).verdict != "illegal":
            offered.setdefault(in_language(named.name, language), judged.mix)
    offered[say("table_row")] = row
    if (
        new
        and not any(mix.get(new[0]) for mix in offered.values())
        and (trial := fitted(variant, players, row, {new[0]: 1}))
    ):
        offered[say("to_try", pieces=added(trial))] = trial
    return dict(sorted(offered.items(), key=lambda offer: not (new and offer[1].get(new[0]))))
