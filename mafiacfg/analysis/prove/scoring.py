"""In a variant with scoring, whether anybody wins often depends on far less than who does."""

from __future__ import annotations

from collections.abc import Iterator

from mafiacfg.analysis.prove.dependencies import Reader, has_trait, is_in_play
from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.language.effect import Kind
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import Tree
from mafiacfg.language.word import Trait


def read_scoring(live: LiveRules, reader: Reader, *, exactly: bool) -> None:
    """If no points are ever taken away, there is a winner as soon as one player who can win gets any."""
    scores = [(live.folded(score.who), live.folded(score.points)) for score in live.variant.scoring.values()]
    exactly = exactly or not all(_is_never_negative(live, points, frozenset()) for _, points in scores)
    # If one of these groups has anybody, there is a winner; if not, its parts have nobody either.
    sure = [_pool(who) for who, points in scores if _is_fixed_gain(points) and is_in_play(who)]
    for who, points in scores:
        if not exactly and any(group in sure for group in _wider_groups(_pool(who))):
            continue
        if not exactly and _is_fixed_gain(points):
            reader.anybody_in_play(who, None)
        else:
            reader.value(who, None)
            reader.value(points, None)


def _is_fixed_gain(points: Tree) -> bool:
    return isinstance(points, int) and points > 0


def _pool(group: Tree) -> Tree:
    """What a group is picked from: it is empty only if that is."""
    return _pool(group[1]) if isinstance(group, tuple) and has_trait(group, Trait.PICK) else group


def _wider_groups(group: Tree) -> Iterator[Tree]:
    if isinstance(group, tuple) and has_trait(group, Trait.SUBSET):
        yield group[1]
        yield from _wider_groups(group[1])


def _is_never_negative(live: LiveRules, number: Tree, assumed: frozenset[str]) -> bool:
    """A memory is never negative if no value that it is given can be, `assumed` that it was not before."""
    match number:
        case int():
            return number >= 0
        case ("add" | "multiply" | "min" | "max", *parts):
            return all(_is_never_negative(live, part, assumed) for part in parts)
        case ("memory", name) if name not in assumed:
            values = [live.variant.memory[name].initial]
            writers = [e for e in live.effects if number in e.values_of(Kind.SLOT) or Part.OTHER in e.writes]
            values += [-1 if effect.written is None else effect.written for effect in writers]
            return all(_is_never_negative(live, live.folded(value), assumed | {name}) for value in values)
    return has_trait(number, Trait.NOT_NEGATIVE) or number[0] == "memory"
