"""Whether the rules do what they seem to, and nothing leads back to itself."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import chain, islice, pairwise

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.language.effect import Does
from mafiacfg.language.effects import every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import ME, Type, nodes
from mafiacfg.language.unparser import unparse
from mafiacfg.model.futility import Futility
from mafiacfg.model.rule_order import competing_rules
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

_Links = Mapping[str, Mapping[str, KeyPath]]  # from one thing to the next, with where that is written
_MOST_RIVALS = 100
_SORTED = ("roles_of", "tokens_at")
_ENDING_THE_HUNT = {Part.REVEALED, Part.POCKETS, Part.PROTECTION, Part.COURSE}


def no_circular_replacement(variant: Variant) -> Iterator[Finding]:
    """Following `replaces` never comes back to the same piece."""
    pieces = ((id, piece.replaces) for id, piece in variant.pieces.items())
    links = {id: {replaced: (*variant.path_of(id), "replaces")} for id, replaced in pieces if replaced}
    fix = "One of them must replace a piece of the table."
    yield from circles(links, "circular-replacement", "replaces", fix)


def no_circular_cause(variant: Variant) -> Iterator[Finding]:
    """No event can cause itself, by its own course or through a rule, so every move comes to an end."""
    links: dict[str, dict[str, KeyPath]] = {}
    for events, _, steps in variant.bodies:
        caused = {id: step.at for step in steps for id in step.events_that_it(Does.CAUSE)}
        for event in events:
            links.setdefault(event, {}).update(caused)
    fix = "To add to an event and still let it happen, answer it with `when`. Or use `redirect`."
    yield from circles(links, "circular-cause", "causes", fix)


def secret_rules_choose_secretly(variant: Variant) -> Iterator[Finding]:
    """The holder of a secret rule is not given away by a step that everyone sees."""
    for rule in variant.rules:
        for step in every_effect(rule.effects) if rule.secret else ():
            if (step.asked == ME or ME in (step.moved or ())) and not step.is_secret:
                spots = (Spot(step.at, on_key=True), Spot((*rule.at, "secret"), "the rule is secret"))
                message = "Everyone sees this step, and who makes it, so the rule is no secret."
                yield Finding("open-secret", message, spots, "Add `secret: yes` to the step too.", "warning")


def settled_order(variant: Variant) -> Iterator[Finding]:
    """Where the order of two rules can matter, the file says which goes first."""
    rivals = list(islice(competing_rules(variant), _MOST_RIVALS))
    for first, second, event in rivals:
        later = sorted({*first.ahead_of, *(pair.second.id for pair in rivals if pair.first is first)})
        does = "replace" if first.instead else "answer"
        stake = "only the first happens" if first.instead else "one changes what the other does"
        message = (
            f"`{first.id}` and `{second.id}` can both {does} `{event}`, and {stake}. "
            f"Only the alphabet puts `{first.id}` first."
        )
        sample = f"goes_before: {{{first.id}: [{', '.join(later)}]}}"
        fix = f"Say which goes first, at the top level of the file: `{sample}`, or the other way round."
        spots = (*(Spot(rule.at, on_key=True) for rule in (first, second)), Spot(("extends",)))
        yield Finding("rules-compete", message, spots, fix, "warning")


def no_role_by_alphabet(variant: Variant) -> Iterator[Finding]:
    """`first` is not taken of a list of roles that is sorted by id, and may hold several."""
    for rule in variant.rules:
        steps = [(step.at, step.trees()) for step in every_effect(rule.effects)]
        for path, trees in [((*rule.at, "if"), [rule.condition]), *steps]:
            for _, roles in (node for node in nodes(("", *trees)) if node[0] == "first_role"):
                has_one = roles[-1] == ("bag",) and variant.theft.bag_size == 1
                if roles[0] in _SORTED and not (has_one or variant.type_of(roles[1]) is Type.PLAYER):
                    message = f"Only the alphabet says which role is the first of `{unparse(roles)}`."
                    fix = "Let a player `choose` one, or `roll` for it."
                    yield Finding("rules-compete", message, (Spot(path),), fix, "warning")


def every_step_can_act(variant: Variant, is_own: Callable[[KeyPath], bool]) -> Iterator[Finding]:
    """No rule or step of the file itself is sure never to do anything."""
    rules = [rule for rule in variant.rules if is_own(rule.at)]
    events = [event for event in variant.events if is_own(("events", event))]
    if variant.fragment or not (rules or events):
        return
    futility = Futility(variant)
    for part, why, fix in chain(*map(futility.in_rule, rules), *map(futility.in_course, events)):
        message = f"This {'rule' if isinstance(part, Rule) else 'step'} can never do anything. {why}"
        yield Finding("never-acts", message, (Spot(part.at, on_key=True),), fix, "warning")


def accused_holders_can_be_caught(variant: Variant) -> Iterator[Finding]:
    """An item's `if_accused` does not, unawares, save its holder from every accusation."""
    for rule in variant.rules_of(variant.items):
        steps = list(every_effect(rule.effects))
        is_lasting = not any(step.causes or step.writes & _ENDING_THE_HUNT for step in steps)
        if rule.at[2:] == ("if_accused",) and is_lasting:
            message = (
                f"`if_accused` replaces all that an accusation would bring, so the holder of `{rule.owner}` "
                "is never revealed or caught."
            )
            fix = "To do these steps as well as the usual, write `also_if_accused`."
            yield Finding("never-caught", message, (Spot(rule.at, on_key=True),), fix, "warning")


def circles(links: _Links, code: str, verb: str, fix: str) -> Iterator[Finding]:
    try:
        TopologicalSorter(links).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        spots = tuple(Spot(links[one][other]) for one, other in pairwise(circle))
        told = f" {verb} ".join(f"`{step}`" for step in circle[:12])
        yield Finding(code, f"This goes in a circle: {told}.", spots[:12], fix)
