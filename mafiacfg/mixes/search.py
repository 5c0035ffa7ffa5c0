"""Listing and drawing the mixes for a player count, and saying why there are none."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random

from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import joined
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.language.trees import Tree, ids_after
from mafiacfg.mixes import conditions
from mafiacfg.mixes.space import TOO_TANGLED, MixSpace, space_of
from mafiacfg.mixes.typed import read_mix, require_mixes
from mafiacfg.mixes.verdict import Reason, describe, whole_mix
from mafiacfg.model.variant import JOKER, Mix, Variant

_SORTED_UP_TO = 5_000
_TRIES_PER_DRAW = 100_000
_SIFTED_UP_TO = 100_000
_CONDITIONS_BLAMED = 12


@dataclass(frozen=True)
class Filters:
    at_least: Mix = field(default_factory=dict)
    without: tuple[str, ...] = ()
    missing: Mix = field(default_factory=dict)  # how many fewer the box has tonight
    beginner: bool = False
    custom: bool = False


def without_pieces(variant: Variant, missing: Mix) -> Variant:
    """The variant with some pieces gone from its box, and from any pool that can spare them."""
    if not missing:
        return variant
    box = {id: max(0, count - missing.get(id, 0)) for id, count in variant.box.items()}
    table = dict(variant.table)
    for players, drawn in variant.drawn.items():
        left = {id: min(n, box[id]) for id, n in table[players].items() if id in variant.counted_pieces}
        if variant.total(left) >= drawn:
            table[players] = {**table[players], **left}
    return replace(variant, box=box, table=table)


class MixSearch:
    """The mixes for one player count, at the advised Jokers, that pass some filters."""

    def __init__(self, variant: Variant, players: int, filters: Filters | None = None) -> None:
        require_mixes(variant)
        read_mix(variant, players, None)
        self.variant, self.players, self.filters = variant, players, filters or Filters()
        self._space = _space_for(variant, players, self.filters)

    @property
    def total(self) -> int | None:
        """How many there are; None if the conditions are too tangled to count them."""
        return self._space.size if self._space.is_exact else None

    def __iter__(self) -> Iterator[Mix]:
        """The plainest first, unless there are too many to hold at once."""
        mixes = (whole_mix(self.variant, self.players, mix) for mix in self._space)
        return iter(sorted(mixes, key=self._plainness)) if self._space.size <= _SORTED_UP_TO else mixes

    def draw(self, random: Random) -> Mix:
        """One of them, each as likely as any other."""
        if _is_empty(self._space):
            raise SetupError(self.why_none())
        for _ in range(min(_TRIES_PER_DRAW, self._space.size)):
            if mix := self._space.sample(random):
                return whole_mix(self.variant, self.players, mix)
        if self._space.size > _SIFTED_UP_TO:
            raise SetupError(TOO_TANGLED)
        return random.choice(list(self))

    def why_none(self) -> str:
        """Which of the filters and conditions, as few as possible, cannot be met together."""
        variant, players, filters = self.variant, self.players, self.filters
        while looser := next((it for it in _loosened(filters) if not self._has_any(it)), None):
            filters = looser
        asked, needed = {*filters.at_least, *filters.without, *filters.missing}, dict(variant.legality)
        binding = conditions.legality(variant, standard=not filters.custom)
        suspects = [id for id, tree in binding.items() if not asked or asked & set(ids_after("mix", tree))]
        blamed = []
        for id in suspects[:_CONDITIONS_BLAMED]:
            condition = needed.pop(id)
            if not _is_empty(_space_for(replace(variant, legality=needed), players, filters)):
                needed[id] = condition
                blamed.append(Reason("condition", {"condition": id}).say(variant))
        kind, asking = "legal" if filters.custom else "standard", _asking(variant, filters)
        why = " ".join(blamed) or _shortage(without_pieces(variant, filters.missing), players, filters)
        return f"No {kind} mix for {players} players {asking}. {why}{self._way_out()}"

    def _way_out(self) -> str:
        """What to ask for instead, if custom mixes or one more Joker would do."""
        custom = replace(self.filters, custom=True)
        if self._has_any(custom):
            return " There are custom ones: add --custom."
        more = replace(custom, at_least={**custom.at_least, JOKER: custom.at_least.get(JOKER, 0) + 1})
        return f" That is at the advised Jokers: add --custom --with {JOKER}." if self._has_any(more) else ""

    def _has_any(self, filters: Filters) -> bool:
        return not _is_empty(_space_for(self.variant, self.players, filters))

    def _plainness(self, mix: Mix) -> tuple[int, list[int]]:
        off_table = Counter({id: mix.get(id, 0) for id in self.variant.counted_pieces})
        off_table -= Counter(self.variant.table[self.players])
        return off_table.total(), [-mix.get(id, 0) for id in self.variant.mix_pieces]


def _space_for(variant: Variant, players: int, filters: Filters) -> MixSpace:
    variant = without_pieces(variant, filters.missing)
    unwanted = {*filters.without}
    if filters.beginner:
        unwanted |= {id for id in variant.mix_pieces if variant.pieces[id].complexity > 1}
    required: list[Tree] = [("equal", ("mix", id), 0) for id in variant.mix_pieces if id in unwanted]
    for id, count in filters.at_least.items():
        required.append(id in variant.mix_pieces and ("at_least", ("mix", id), count))
    for id, usual in conditions.usual_extras(variant, players).items():
        count = 0 if id in unwanted else max(min(usual, variant.box[id]), filters.at_least.get(id, 0))
        required.append(("equal", ("mix", id), count))
    if filters.custom:  # as near to the advised Jokers as the box and the filters allow
        wanted = ("max", conditions.advised_jokers(variant, players), filters.at_least.get(JOKER, 0))
        most = 0 if JOKER in unwanted else variant.box[JOKER]
        required.append(("equal", ("mix", JOKER), ("min", wanted, most)))
    return space_of(variant, players, required, standard=not filters.custom)


def _asking(variant: Variant, filters: Filters) -> str:
    asks = [f"has {describe(variant, filters.at_least)}"] if filters.at_least else []
    asks += [f"does without the {bare_name(variant, id)}" for id in filters.without]
    asks += ["suits beginners"] if filters.beginner else []
    asks += [f"can be made with {describe(variant, filters.missing)} missing"] if filters.missing else []
    return joined(asks) or "exists"


def _shortage(variant: Variant, players: int, filters: Filters) -> str:
    for id, count in filters.at_least.items():
        if count > (owned := variant.box.get(id, 0)):
            return f"The box has {describe(variant, {id: owned})}."
    return f"The table's row is {describe(variant, +Counter(variant.table[players]))}."


def _is_empty(space: MixSpace) -> bool:
    return not space.size or (space.size <= _SIFTED_UP_TO and not list(islice(space, 1)))


def _loosened(filters: Filters) -> Iterator[Filters]:
    """The filters with each one dropped in turn."""
    if filters.beginner:
        yield replace(filters, beginner=False)
    for id in filters.missing:
        yield replace(filters, missing={other: n for other, n in filters.missing.items() if other != id})
    for id in filters.without:
        yield replace(filters, without=tuple(other for other in filters.without if other != id))
    for id in filters.at_least:
        yield replace(filters, at_least={other: n for other, n in filters.at_least.items() if other != id})
