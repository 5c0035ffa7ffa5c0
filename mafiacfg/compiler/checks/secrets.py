"""Whether what a rule means to hide stays hidden."""

from __future__ import annotations

from collections.abc import Iterator

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.trees import ME
from mafiacfg.model.variant import Variant


def secret_rules_choose_secretly(variant: Variant) -> Iterator[Finding]:
    """The holder of a secret rule is not given away by a step that everyone sees."""
    for rule in variant.rules:
        for step in every_effect(rule.effects) if rule.secret else ():
            if _gives_away(step):
                spots = (Spot(step.at, on_key=True), Spot((*rule.at, "secret"), "the rule is secret"))
                message = "Everyone sees this step, and who makes it, so the rule is no secret."
                yield Finding("open-secret", message, spots, "Add `secret: yes` to the step too.", "warning")


def _gives_away(step: Effect) -> bool:
    is_his = step.asked == ME or ME in (step.moved or ())
    return is_his and not step.needs_referee
