"""Whether what a rule means to hide stays hidden."""

from __future__ import annotations

from collections.abc import Iterator

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.language.effects import Choose, every_effect
from mafiacfg.language.trees import ME
from mafiacfg.model.variant import Variant


def secret_rules_choose_secretly(variant: Variant) -> Iterator[Finding]:
    """The holder of a secret rule is not given away by a pick that everyone sees."""
    for rule in variant.rules:
        for step in every_effect(rule.effects) if rule.secret else ():
            if isinstance(step, Choose) and step.by == ME and not step.secret:
                spots = (Spot(step.at, on_key=True), Spot((*rule.at, "secret"), "the rule is secret"))
                message = "Everyone sees who makes this pick, so the rule is no secret."
                yield Finding("open-secret", message, spots, "Add `secret: yes` to the pick too.", "warning")
