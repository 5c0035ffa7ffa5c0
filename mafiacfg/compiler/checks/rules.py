"""Whether the rules do what they seem to, and nothing leads back to itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.language.effect import Does
from mafiacfg.language.effects import every_effect
from mafiacfg.language.trees import ME
from mafiacfg.model.variant import Variant

_Links = Mapping[str, Mapping[str, KeyPath]]  # from one thing to the next, with where that is written


def no_circular_replacement(variant: Variant) -> Iterator[Finding]:
    """Following `replaces` never comes back to the same piece."""
    links = {
        id: {piece.replaces: (*variant.path_of(id), "replaces")}
        for id, piece in variant.pieces.items()
        if piece.replaces
    }
    yield from _circle(
        links, "circular-replacement", "replaces", "One of them must replace a piece of the table."
    )


def no_circular_cause(variant: Variant) -> Iterator[Finding]:
    """No event can cause itself, by its own course or through a rule, so every move comes to an end."""
    answers = [((event,), effects) for event, effects in variant.events.items()]
    links: dict[str, dict[str, KeyPath]] = {}
    for events, effects in answers + [(rule.events, rule.effects) for rule in variant.rules]:
        caused = {id: step.at for step in every_effect(effects) for id in step.events_that_it(Does.CAUSE)}
        for event in events:
            links.setdefault(event, {}).update(caused)
    fix = "To add to an event and still let it happen, answer it with `when`."
    yield from _circle(links, "circular-cause", "causes", fix)


def secret_rules_choose_secretly(variant: Variant) -> Iterator[Finding]:
    """The holder of a secret rule is not given away by a step that everyone sees."""
    for rule in variant.rules:
        for step in every_effect(rule.effects) if rule.secret else ():
            if (step.asked == ME or ME in (step.moved or ())) and not step.needs_referee:
                spots = (Spot(step.at, on_key=True), Spot((*rule.at, "secret"), "the rule is secret"))
                message = "Everyone sees this step, and who makes it, so the rule is no secret."
                yield Finding("open-secret", message, spots, "Add `secret: yes` to the step too.", "warning")


def _circle(links: _Links, code: str, verb: str, fix: str) -> Iterator[Finding]:
    try:
        TopologicalSorter(links).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        spots = tuple(Spot(links[one][other]) for one, other in pairwise(circle))
        told = f" {verb} ".join(f"`{step}`" for step in circle[:12])
        yield Finding(code, f"This goes in a circle: {told}.", spots[:12], fix)
