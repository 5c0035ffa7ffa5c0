"""What is compared with what."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import joined, quoted
from mafiacfg.bots.kinds import kinds_of, references
from mafiacfg.compiler import Loaded, Loader
from mafiacfg.compiler.layer import Layer
from mafiacfg.i18n.nouns import without_article
from mafiacfg.mixes import choose_mix, describe, judge, parse_mix, swaps, whole_mix
from mafiacfg.mixes.repair import say_changes
from mafiacfg.mixes.search import Filters, MixSearch
from mafiacfg.mixes.suggestions import new_pieces
from mafiacfg.model.config import encode
from mafiacfg.model.in_play import endings_in_play, pieces_in_play
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import DIAMOND, JOKER, Mix, Variant

Target = Variant | str | Path


class Contender(NamedTuple):
    variant: Variant
    mix: Mix | None  # whole; None where cards are dealt

    def contents(self) -> str:
        """`3 Loyal Henchmen, 1 Agent and 0 Jokers`."""
        return ("a deck of " if self.mix is None else "") + describe(self.variant, self.counts())

    def counts(self) -> Mix:
        return Counter(self.variant.deck.values()) if self.mix is None else self.mix

    def plays_like(self, other: Contender) -> bool:
        return self.variant is other.variant and self.mix == other.mix

    @property
    def pieces(self) -> tuple[str, ...]:
        return pieces_in_play(self.variant, self.mix or {})

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self.variant.rules_of([None, *self.pieces])

    @property
    def kinds(self) -> dict[str, str]:
        return kinds_of(self.variant, self.pieces, self.variant.option_values)


@dataclass(frozen=True)
class Matchup:
    players: int
    subject: Contender
    baseline: Contender
    notes: tuple[str, ...] = ()  # on choices that were made for the user
    usual: Contender | None = None  # where the baseline had to follow the subject away from it
    singles: Mapping[str, Matchup] = field(default_factory=dict)  # each new piece on its own
    parent: Contender | None = None  # with those: the game that the variant builds on

    @cached_property
    def sides(self) -> list[Contender]:
        """The tables that must be played, each once. The subject's is the first."""
        found: list[Contender] = []
        for it in (self, *self.singles.values()):
            for side in filter(None, (it.subject, it.baseline, it.usual)):
                if not any(map(side.plays_like, found)):
                    found.append(side)
        return found

    def place_of(self, side: Contender) -> int:
        return next(at for at, other in enumerate(self.sides) if side.plays_like(other))

    def places_of(self, matchup: Matchup) -> set[int]:
        return set(map(self.place_of, filter(None, (matchup.subject, matchup.baseline, matchup.usual))))

    @property
    def new_pieces(self) -> list[str]:
        """The tokens, cards and items that only the subject has."""
        ours, theirs = self.subject.counts(), self.baseline.counts()
        return [id for id in ours if ours[id] and not theirs.get(id) and id != JOKER]

    @property
    def has_other_rules(self) -> bool:
        """Whether the sides play differently, apart from the pieces that only one of them has."""
        sides = self.subject, self.baseline
        shared = [id for id in self.subject.pieces if id in self.baseline.pieces]
        ours, theirs = (_common_rules(side.variant, shared) for side in sides)
        return bool(ours != theirs)


def match_up(
    loader: Loader,
    target: Target,
    players: int | None,
    mix: str | Mix | None,
    pieces: Sequence[str],
    against: Target | None,
) -> Matchup:
    """docs/balance.md has the table of cases."""
    variant, layer = _load(loader, target)
    players, counts = choose_mix(variant, players, mix)
    start = _checked(variant, players, counts)
    rival = None if against is None else _load(loader, against)[0]
    if pieces:
        return _with_pieces(start, players, parse_mix(variant.names, ", ".join(pieces)), rival)
    other = rival or next(_forebears(loader, layer, players), variant)
    baseline = _row(other, players)
    if mix is not None:
        return Matchup(players, start, _same_mix(start, rival, players) if rival else baseline)
    changed = _pieces_at_issue(variant, other, both_ways=rival is not None)
    subject, notes = _showing(start, players, changed)
    baseline, more = _showing(baseline, players, changed)
    return Matchup(players, subject, baseline, (*notes, *more))


def match_up_each(
    loader: Loader,
    target: Target,
    players: int | None,
    mix: str | Mix | None,
    pieces: Sequence[str],
    against: Target | None,
) -> Matchup:
    """With a single for each of these pieces; failing those, for each that is new, or that the row lacks."""
    whole = match_up(loader, target, players, mix, (), against)
    variant, players, other = whole.subject.variant, whole.players, whole.baseline.variant
    start = _checked(variant, *choose_mix(variant, players, mix))
    optional = [id for id in variant.counted_pieces if variant.box[id] and not start.counts().get(id)]
    named = (
        [id for id, count in parse_mix(variant.names, ", ".join(pieces)).items() if count] if pieces else []
    )
    house = [] if against else [id for id in new_pieces(variant) if variant.box.get(id)]
    new = [*house, *_pieces_at_issue(variant, other, both_ways=False), *whole.new_pieces]
    if not (ids := named or list(dict.fromkeys(new)) or optional):
        raise SetupError(f"`{variant.id}` has no new role or item. Name the pieces to try.")
    if start.mix is not None:  # each is tried in a mix that has none of the others
        present = {id: n for id in ids if (n := start.mix.get(id)) and id != JOKER}
        if swaps.is_legal(variant, players, plain := swaps.swapped_out(variant, start.mix, present)):
            start = Contender(variant, whole_mix(variant, players, plain))
    singles: dict[str, Matchup] = {}
    notes: list[str] = []
    for id in ids:
        name = without_article(variant.name_of(id))
        try:
            single = singles[id] = replace(_with_pieces(start, players, {id: 1}, None), usual=None)
            notes += [f"For the {name}: {note} Its baseline has that too." for note in single.notes]
        except SetupError as error:
            notes.append(f"The {name} is left out. {error}")
    if not singles:
        raise SetupError(" ".join(notes))
    # The first piece stands for the subject.
    first = next(iter(singles.values()))
    return replace(first, notes=tuple(notes), singles=singles, parent=whole.baseline)


class Start(NamedTuple):
    """Where a search for a mix begins."""

    side: Contender
    wanted: Mix  # the pieces that it must keep
    parent: Contender
    notes: tuple[str, ...] = ()


def starting_point(loader: Loader, loaded: Loaded, players: int, typed: Mix) -> Start:
    """The variant's row with some pieces in it; failing those, with as many of its new ones as fit."""
    variant = loaded.require()
    row = _row(variant, players)
    parent = _row(next(_forebears(loader, loaded.layer, players), variant), players)
    if wanted := {id: count for id, count in typed.items() if count}:
        return Start(Contender(variant, _fitted(variant, players, row.counts(), wanted)), wanted, parent)
    pieces = [id for id in _pieces_at_issue(variant, parent.variant, both_ways=False) if variant.box.get(id)]
    mix, kept = swaps.showcase(variant, players, row.counts(), pieces)
    left_out = [id for id in pieces if not mix.get(id)]
    return Start(Contender(variant, mix), kept, parent, (_no_place(left_out),) if left_out else ())


def _load(loader: Loader, target: Target) -> tuple[Variant, Layer | None]:
    if isinstance(target, Variant):
        variant, layer = target, None
    else:
        loaded = loader.load(target)
        variant, layer = loaded.require(), loaded.layer
    variant.require_game()
    return variant, layer


def _forebears(loader: Loader, layer: Layer | None, players: int) -> Iterator[Variant]:
    """The whole games for this many players that a file extends, the nearest first."""
    generation = layer.parents if layer else []
    while generation:
        for parent in generation:
            variant = loader.load(parent.path).variant
            if variant and not variant.fragment and players in variant.players:
                yield variant
        generation = list(dict.fromkeys(older for parent in generation for older in parent.parents))


def _checked(variant: Variant, players: int, mix: Mix) -> Contender:
    whole = judge(variant, players, mix).require_legal(variant)
    return Contender(variant, None if variant.deck else whole)


def _row(variant: Variant, players: int) -> Contender:
    return _checked(variant, *choose_mix(variant, players, None))


def _same_mix(side: Contender, variant: Variant, players: int) -> Contender:
    """Another variant with this side's mix, so that only the rules differ; failing that, with its own row."""
    row = _row(variant, players)
    if side.mix is None or row.mix is None or not swaps.is_legal(variant, players, side.mix):
        return row
    return Contender(variant, whole_mix(variant, players, side.mix))


def _with_pieces(start: Contender, players: int, typed: Mix, rival: Variant | None) -> Matchup:
    variant, mix = start
    if not (typed := {id: count for id, count in typed.items() if count}):
        raise SetupError("Name a role or an item to compare.")
    if mix is None:
        having, lacking = swaps.decks(variant, typed)
        return Matchup(players, Contender(having, None), _row(rival or lacking, players))
    # A piece that the mix already has is compared with its absence, if that is defined; else one is added.
    removable = {id for id in typed if variant.pieces[id].replaces or id in variant.extras}
    wanted = {id: count if id in removable else count + mix.get(id, 0) for id, count in typed.items()}
    subject = _fitted(variant, players, mix, wanted)
    # What the pieces need beside them goes into the baseline too, so that it is not taken for their effect.
    jokers = {} if JOKER in typed else {JOKER: subject[JOKER]}
    candidates = [swaps.swapped_out(variant, subject, typed)] if removable == set(typed) else []
    legal = (m for m in (*candidates, {**mix, **jokers}) if swaps.is_legal(variant, players, m))
    baseline = Contender(variant, whole_mix(variant, players, next(legal, mix)))
    notes = list(_further_changes(variant, swaps.swapped_in(variant, mix, wanted), subject))
    if rival:
        return Matchup(players, Contender(variant, subject), _same_mix(baseline, rival, players), (*notes,))
    usual = start if notes and baseline.mix != mix and start != Contender(variant, subject) else None
    return Matchup(players, Contender(variant, subject), baseline, (*notes,), usual)


def _fitted(variant: Variant, players: int, mix: Mix, wanted: Mix) -> Mix:
    if absent := [variant.name_of(id) for id in wanted if id not in variant.mix_pieces]:
        raise SetupError(f"No mix holds the {joined(absent)}: name a token, an item or a Joker.")
    if not (found := swaps.fitted(variant, players, mix, wanted)):
        raise SetupError(MixSearch(variant, players, Filters(at_least=wanted, custom=True)).why_none())
    return found


def _no_place(pieces: Sequence[str]) -> str:
    return f"There was no place for {quoted(pieces)}. Try one piece at a time."


def _showing(row: Contender, players: int, pieces: Sequence[str]) -> tuple[Contender, list[str]]:
    """A row says nothing of a piece that it lacks, so as many of these as fit are put in."""
    variant, mix = row
    if mix is None:
        return row, []
    shown, wanted = swaps.showcase(variant, players, mix, [id for id in pieces if variant.box.get(id)])
    notes = list(_further_changes(variant, swaps.swapped_in(variant, mix, wanted), shown))
    if left_out := [id for id in pieces if variant.box.get(id) and not shown.get(id)]:
        notes.append(_no_place(left_out))
    return Contender(variant, shown), notes


def _further_changes(variant: Variant, plain: Mix, legal: Mix) -> Iterator[str]:
    if any(plain.get(id, 0) != legal.get(id, 0) for id in variant.mix_pieces):
        changes = say_changes(variant, plain, legal)
        yield f"The rules ask for more than a swap: {changes}."


def _pieces_at_issue(variant: Variant, other: Variant, *, both_ways: bool) -> list[str]:
    """The pieces that one variant adds to the other; failing those, the ones that play differently."""
    if variant.deck or other.deck:
        return []
    ours, theirs = ([id for id in side.counted_pieces if side.box[id]] for side in (variant, other))
    added = [id for id in ours if id not in theirs] + [id for id in theirs if both_ways and id not in ours]
    return added or [id for id in ours if id in theirs and _behaviour(variant, id) != _behaviour(other, id)]


def _common_rules(variant: Variant, pieces: Sequence[str]) -> Any:
    endings = {id: variant.endings[id] for id in endings_in_play(variant, [])}
    table = variant.theft, variant.rules_of([None]), variant.events, variant.scoring, endings, variant.clock
    own = [_behaviour(variant, id) for id in pieces if id not in variant.supplies]
    return _with_options(variant, table), own, variant.box[DIAMOND], variant.drawn, variant.certain


def _behaviour(variant: Variant, piece: str) -> Any:
    """A piece's rules, with the endings that only it leads to and the options that those read."""
    endings = set(endings_in_play(variant, [piece])) - set(endings_in_play(variant, []))
    parts = (variant.pieces[piece], variant.rules_of([piece]), {id: variant.endings[id] for id in endings})
    return _with_options(variant, parts)


def _with_options(variant: Variant, parts: tuple[Any, ...]) -> Any:
    rules = encode(parts, with_wording=False)
    return rules, {id: variant.option_values.get(id) for word, id in references(rules) if word == "option"}
