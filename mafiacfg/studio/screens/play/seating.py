"""The choices before a game: how it is played, by whom, and with which mix."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import randrange

from mafiacfg.base.errors import UsageError
from mafiacfg.base.fields import ENGLISH, in_language
from mafiacfg.base.resources import VARIANTS
from mafiacfg.editing.draft import Draft
from mafiacfg.hosting.sitting import Mode, Saved
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.mixes import choose_mix, judge, whole_mix
from mafiacfg.model.variant import Mix

_USUAL_PLAYERS = 7
_ROW = "The table’s row"
_NAMES = "Ramón Celia Benny Inés Tito Olga Félix Marta Hugo Lola Nico Pilar".split()  # noqa: SIM905


@dataclass
class Seating:
    """None stands for what suits the design as it now is."""

    mode: Mode = "bots"
    players: int | None = None
    mix: dict[str, int] | None = None
    seat: int | None = None  # the user's, against bots
    names: list[str] = field(default_factory=list)  # round a real table
    first: int = 0  # which of those is the first boss

    def count(self, draft: Draft) -> int:
        wanted = self.players or _USUAL_PLAYERS
        return min(draft.playable.players, key=lambda count: abs(count - wanted))

    def pieces(self, draft: Draft) -> Mix:
        variant, players = draft.playable, self.count(draft)
        if variant.deck:
            return {}
        if self.mix is None or players != self.players or not self.mix.keys() <= {*variant.mix_pieces}:
            return next(iter(offered_mixes(draft, players).values()))
        return whole_mix(variant, players, self.mix)

    def own_seat(self, draft: Draft) -> int:
        """To try a new piece, the seat at which it is sure to be in the box."""
        if self.seat is not None and self.seat < self.count(draft):
            return self.seat
        return int(any(self.pieces(draft).get(id) for id in house_pieces(draft)))

    def follow_link(self, draft: Draft, params: Mapping[str, str]) -> None:
        typed = params.get("players", "")
        if typed and not (typed.isdecimal() and len(typed) < 4):
            raise UsageError("The link’s number of players is no number.")
        self.players, mix = choose_mix(
            draft.playable, int(typed) if typed else None, params.get("mix") or None
        )
        self.mix = dict(mix) if params.get("mix") else None

    def begin(self, draft: Draft, language: str) -> Saved:
        variant, players = draft.playable, self.count(draft)
        mix = (
            None if variant.deck else dict(judge(variant, players, self.pieces(draft)).require_legal(variant))
        )
        names = self._typed_names(players, language) if self.mode == "phone" else _stock_names(players)
        return Saved(self.mode, names, mix, self.own_seat(draft), randrange(10**9))

    def _typed_names(self, players: int, language: str) -> list[str]:
        typed, say = [*self.names, *[""] * players][:players], Catalogue(language, "table").say
        names = [" ".join(name.split()) or say("player", number=at) for at, name in enumerate(typed, 1)]
        for at, name in enumerate(names):
            if name.casefold() in map(str.casefold, names[at + 1 :]):
                raise UsageError(f"Two players are called {name}. Add an initial to one of them.")
        first = self.first % players
        return names[first:] + names[:first]


def _stock_names(players: int) -> list[str]:
    laps = (divmod(seat, len(_NAMES)) for seat in range(players))
    return [f"{_NAMES[at]} {lap + 1}" if lap else _NAMES[at] for lap, at in laps]


def target_of(draft: Draft) -> str:
    """The design's file; or the game of the gallery that it stands for, if it changes nothing of that."""
    layer = draft.loaded.layer
    is_changed = any(len(path) > 1 and path[0] != "examples" for path in layer.changes)
    if is_changed or len(layer.parents) != 1 or not layer.parents[0].path.is_relative_to(VARIANTS):
        return draft.name
    return layer.parents[0].path.stem


def house_pieces(draft: Draft) -> list[str]:
    """Those that the published game lacks, the design's own first."""
    variant, house = draft.playable, draft.playable.additions.house
    inherited = (id for id in variant.mix_pieces if ".".join(map(str, variant.path_of(id))) in house)
    return [
        id for id in dict.fromkeys([*reversed(draft.loaded.new_pieces), *inherited]) if variant.box.get(id)
    ]


def offered_mixes(draft: Draft, players: int) -> dict[str, Mix]:
    """By name, the likeliest first."""
    variant, offered = draft.playable, {}
    row = whole_mix(variant, players, variant.table.get(players, {}))
    if missing := [id for id in house_pieces(draft) if not row.get(id)]:
        from mafiacfg.analysis.balance.swaps import showcase

        mix, _ = showcase(variant, players, row, house_pieces(draft))
        if added := [variant.name_of(id) for id in missing if mix.get(id)]:
            offered[f"With {', '.join(added)}"] = whole_mix(variant, players, mix)
    # An expansion has the base game's table, and its own pieces only in named mixes.
    if house_pieces(draft) or f"table.{players}" in variant.additions.house:
        offered[_ROW] = row
    for named in variant.mixes.values():
        if named.players == players and (judged := judge(variant, players, named.mix)).verdict != "illegal":
            offered.setdefault(in_language(named.name, ENGLISH), judged.mix)
    return {**offered, _ROW: row}
