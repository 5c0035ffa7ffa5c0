"""Listing and drawing the mixes for a player count, and saying why there are none."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random

from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import joined
from mafiacfg.i18n.nouns import without_article
from mafiacfg.language.folding import fold
from mafiacfg.language.trees import Tree, ids_after
from mafiacfg.mixes import conditions
from mafiacfg.mixes.deciding import Choice, Demands
from mafiacfg.mixes.space import TOO_TANGLED, MixSpace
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
        left = {
            id: min(count, box[id]) for id, count in table[players].items() if id in variant.counted_pieces
        }
        if variant.total(left) >= drawn:
            table[players] = {**table[players], **left}
    return replace(variant, box=box, table=table)


def legality(variant: Variant, *, standard: bool) -> dict[str, Tree]:
    """The variant's conditions that a legal mix, or a standard one, must meet."""
    binding = ("illegal", "custom") if standard else ("illegal",)
    return {id: conditions.is_met(c) for id, c in variant.legality.items() if c.otherwise in binding}


def space_of(variant: Variant, players: int, required: list[Tree], *, standard: bool) -> MixSpace:
    """The mixes of the right size that the box can make and that meet `required`."""
    return MixSpace(demands_of(variant, players, required, standard=standard))


def demands_of(variant: Variant, players: int, required: Iterable[Tree], *, standard: bool) -> Demands:
    places = conditions.places(variant, players)
    fillable = conditions.fillable(variant, players)
    if not standard:  # any piece fills any place
        fillable = dict.fromkeys(fillable, (0,))
    choices = [
        Choice(id, range(1 if fillable.get(id) == () else variant.box[id] + 1), fillable.get(id, ()))
        for id in variant.mix_pieces
    ]
    required = list(required)
    for token, users in conditions.token_users(variant).items():
        required.append(("at_most", ("add", *(("mix", id) for id in users)), variant.box[token]))
    if standard:
        required.insert(0, ("equal", ("mix", JOKER), conditions.advised_jokers(variant, players)))
    facts = conditions.setup_facts(variant, players)
    facts |= {("mix", id): 0 for id in variant.pieces.keys() - variant.mix_pieces}
    room = tuple(places.values()) if standard else (sum(places.values()),)
    return Demands(choices, room, [fold(tree, facts) for tree in required])


class MixSearch:
    """The mixes for one player count, at the advised Jokers, that pass some filters."""

    def __init__(self, variant: Variant, players: int, filters: Filters | None = None) -> None:
        require_mixes(variant)
        read_mix(variant, players, None)
        self.variant, self.players, self.filters = variant, players, filters or Filters()
        self._space = self._space_for(self.filters, legality(variant, standard=not self.filters.custom))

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
        filters, needed = self.filters, legality(self.variant, standard=not self.filters.custom)
        kind = "legal" if filters.custom else "standard"
        way_out = self._way_out()
        while looser := next((f for f in _loosened(filters) if _is_empty(self._space_for(f, needed))), None):
            filters = looser
        asked = {*filters.at_least, *filters.without, *filters.missing}
        suspects = [id for id, tree in needed.items() if not asked or asked & set(ids_after("mix", tree))]
        blamed = []
        for id in suspects[:_CONDITIONS_BLAMED]:
            others = {other: tree for other, tree in needed.items() if other != id}
            if _is_empty(self._space_for(filters, others)):
                needed = others
            else:
                blamed.append(Reason("condition", {"condition": id}).say(self.variant))
        verdict = f"No {kind} mix for {self.players} players {self._asking(filters)}."
        return " ".join([verdict, *(blamed or self._shortage(filters)), *way_out])

    def _way_out(self) -> list[str]:
        """What to ask for instead, if custom mixes or one more Joker would do."""
        filters, needed = self.filters, legality(self.variant, standard=False)
        if not filters.custom and not _is_empty(self._space_for(replace(filters, custom=True), needed)):
            return ["There are custom ones: add --custom."]
        with_joker = {**filters.at_least, JOKER: filters.at_least.get(JOKER, 0) + 1}
        if not _is_empty(self._space_for(replace(filters, custom=True, at_least=with_joker), needed)):
            return [f"That is at the advised Jokers: add --custom --with {JOKER}."]
        return []

    def _asking(self, filters: Filters) -> str:
        variant = self.variant
        asks = [f"has {describe(variant, filters.at_least)}"] if filters.at_least else []
        asks += [f"does without the {without_article(variant.name_of(id))}" for id in filters.without]
        asks += ["suits beginners"] if filters.beginner else []
        if filters.missing:
            asks.append(f"can be made with {describe(variant, filters.missing)} missing")
        return joined(asks) or "exists"

    def _shortage(self, filters: Filters) -> list[str]:
        box = without_pieces(self.variant, filters.missing).box
        for id, count in filters.at_least.items():
            if count > box.get(id, 0):
                return [f"The box has {describe(self.variant, {id: box.get(id, 0)})}."]
        row = {id: count for id, count in self.variant.table[self.players].items() if count}
        return [f"The table's row is {describe(self.variant, row)}."]

    def _space_for(self, filters: Filters, needed: Mapping[str, Tree]) -> MixSpace:
        variant = without_pieces(self.variant, filters.missing)
        unwanted = {*filters.without}
        if filters.beginner:
            unwanted |= {id for id in variant.mix_pieces if variant.pieces[id].complexity > 1}
        required: list[Tree] = [("equal", ("mix", id), 0) for id in variant.mix_pieces if id in unwanted]
        for id, count in filters.at_least.items():
            required.append(id in variant.mix_pieces and ("at_least", ("mix", id), count))
        for id, usual in conditions.usual_extras(variant, self.players).items():
            count = 0 if id in unwanted else max(min(usual, variant.box[id]), filters.at_least.get(id, 0))
            required.append(("equal", ("mix", id), count))
        if filters.custom:  # as near to the advised Jokers as the box and the filters allow
            wanted = ("max", conditions.advised_jokers(variant, self.players), filters.at_least.get(JOKER, 0))
            most = 0 if JOKER in unwanted else variant.box[JOKER]
            required.append(("equal", ("mix", JOKER), ("min", wanted, most)))
        return space_of(variant, self.players, [*required, *needed.values()], standard=not filters.custom)

    def _plainness(self, mix: Mix) -> tuple[int, list[int]]:
        off_table = Counter({id: mix.get(id, 0) for id in self.variant.counted_pieces})
        off_table -= Counter(self.variant.table[self.players])
        return off_table.total(), [-mix.get(id, 0) for id in self.variant.mix_pieces]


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
