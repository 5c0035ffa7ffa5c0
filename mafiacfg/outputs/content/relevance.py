"""Which options and steps are worth a line on tonight's sheet."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields, is_dataclass

from mafiacfg.language.folding import fold
from mafiacfg.mixes.conditions import setup_facts
from mafiacfg.model.variant import Mix, Variant


def option_readers(variant: Variant) -> dict[str, list[str]]:
    """The options that only pieces read, with those pieces."""
    table = (variant.theft, variant.events, variant.endings, variant.scoring, variant.rules_of([None]))
    general = set(_options_in(table))
    readers: dict[str, list[str]] = {}
    for id, piece in variant.pieces.items():
        for option in sorted(set(_options_in((piece, variant.rules_of([id])))) - general):
            readers.setdefault(option, []).append(id)
    return readers


def options_in_play(variant: Variant, pieces: Collection[str]) -> list[str]:
    """Every option but those that only absent pieces read."""
    idle = {id for id, readers in option_readers(variant).items() if set(readers).isdisjoint(pieces)}
    return [id for id in variant.options if id not in idle]


def steps_in_play(variant: Variant, players: int, mix: Mix | None) -> list[str]:
    known = setup_facts(variant, players, mix)
    return [id for id, step in variant.order_of_play.items() if fold(step.applies, known) is not False]


def _options_in(part: object) -> Iterator[str]:
    match part:
        case ("option", str(id)):
            yield id
        case tuple():
            for inner in part:
                yield from _options_in(inner)
        case Mapping():
            yield from _options_in(tuple(part.values()))
        case _ if is_dataclass(part):
            yield from _options_in(tuple(getattr(part, field.name) for field in fields(part)))
