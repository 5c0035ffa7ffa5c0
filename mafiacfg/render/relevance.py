"""Which options and steps are worth a line on tonight's sheet."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields, is_dataclass

from mafiacfg.language.folding import fold
from mafiacfg.mixes.conditions import setup_facts
from mafiacfg.model.variant import Mix, Variant


def options_in_play(variant: Variant, pieces: Collection[str]) -> list[str]:
    """Every option but those that only absent pieces read."""

    def read_by(owners: Collection[str]) -> set[str]:
        return set(_options_in((tuple(variant.pieces[id] for id in owners), variant.rules_of(owners))))

    table = (variant.theft, variant.events, variant.endings, variant.scoring, variant.rules_of([None]))
    idle = read_by(variant.pieces) - read_by(pieces) - set(_options_in(table))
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
