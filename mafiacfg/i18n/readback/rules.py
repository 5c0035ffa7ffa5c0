"""A rule as terms: when it applies, what its holder may do, and what then happens."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from mafiacfg.i18n.patterns import Term, Value, listed, spaced, term
from mafiacfg.i18n.phrasebook import Phrasebook
from mafiacfg.i18n.readback.terms import Terms, branches_of, conjuncts
from mafiacfg.language.effects import Cause, Effect, End, If, Set, every_effect
from mafiacfg.language.trees import ME, Tree
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant


class RuleTerms:
    def __init__(self, rule: Rule, terms: Terms, book: Phrasebook) -> None:
        self._rule, self.terms, self._book = rule, terms, book
        self._tests, self.effects = list(conjuncts(rule.condition)), list(rule.effects)
        once = self._take_once()
        when, is_about_somebody = self._take_moment()
        self._parts: dict[str, Value] = {
            "me": terms.me,
            "once": once,
            "when": when,
            "and": is_about_somebody,
            "if": self.terms.tree(("and", *self._tests) if self._tests[1:] else self._tests[0])
            if self._tests
            else None,
            "out": rule.even_when_out,
        }
        self.instead = self._instead()

    def opening(self, steps: Value) -> Term:
        """The first sentence. That of an optional rule ends at the offer, without the steps."""
        if self._rule.may:
            steps = self._offer(self._rule.may)
        is_long = self._tests and not self._rule.may and self.effects and branches_of(self.effects[0])
        return term("rule.opening", **self._parts, steps=steps, long=bool(is_long))

    def sentences(self) -> Iterator[Value]:
        """Plain steps in a row share a sentence, and each that branches has its own."""
        runs: list[list[Effect]] = []
        for effect in self.effects:
            if not runs or branches_of(effect) or branches_of(runs[-1][-1]):
                runs.append([])
            runs[-1].append(effect)
        *earlier, last = runs or [[]]
        is_apart = bool(last and branches_of(last[0]))
        closing = [] if is_apart or self.instead is None else [self.instead]
        first, *later = *map(self.terms.steps, earlier), self.terms.steps(last, *closing)
        yield self.opening(first := first or term("rule.nothing"))
        if self._rule.may:
            yield term("rule.accepted", first)
        for before, steps in zip(earlier, later, strict=True):
            yield term("rule.otherwise" if _may_end(before[-1]) else "rule.next", steps)
        if is_apart and self.instead:
            yield term("rule.anyway", self.instead)

    def _offer(self, move: str) -> Term:
        rule, terms = self._rule, self.terms
        named = None if rule.targets is None else term("word.one_of", terms.tree(rule.targets))
        who = terms.me if rule.owner else terms.tree(("boss",))
        return term(
            "rule.offer", who=who, secret=rule.secret, move=term("label.offer", word=spaced(move), what=named)
        )

    def _take_once(self) -> bool:
        """A flag that does nothing but stop the rule from acting twice is left unsaid."""
        for effect in self.effects:
            if isinstance(effect, Set) and effect.value is True and ("not", effect.slot) in self._tests:
                assert isinstance(effect.slot, tuple)
                is_own = effect.slot[2:] == ((ME,) if self._rule.owner else ())
                if is_own and _mentions(self.terms.variant, effect.slot[:2]) == 2:
                    self._tests.remove(("not", effect.slot))
                    self.effects.remove(effect)
                    return True
        return False

    def _take_moment(self) -> tuple[Value, bool]:
        """The phrase of an event may take in a test such as `accused == me`: "if you are accused"."""
        events, tree = self._rule.events, self.terms.tree
        for test in self._tests if len(events) == 1 else ():
            match test:
                case ("equal", (str(name),), who):
                    moment = _event("when", events[0], {name: tree(who)})
                case ("not", ("equal", (str(name),), who)):
                    name = f"not_{name}"
                    moment = _event("when", events[0], {name: tree(who)})
                case _:
                    continue
            if (phrase := self._book.phrase(moment)) and name in phrase.pattern.parts:
                self._tests.remove(test)
                if test == ("equal", (name,), ME):
                    self.terms = self.terms.knowing({(name,): self.terms.me})
                return moment, True
        return listed((_event("when", event) for event in events), "or"), False

    def _instead(self) -> Value:
        """What no longer happens. That goes without saying if the rule ends the game."""
        rule, variant = self._rule, self.terms.variant
        if not rule.instead or any(isinstance(effect, End) for effect in self.effects):
            return None
        caused = _caused(variant, self.effects)
        usual = {*rule.events, *_caused(variant, [Cause(event=event) for event in rule.events])}
        if caused & usual or len(rule.events) > 1:  # some of it may happen after all
            return term("instead.other")
        return _event("instead", rule.events[0])


def usual_course(event: str) -> Term:
    return term("rule.usual", _event("when", event), id=event)


def _may_end(effect: Effect) -> bool:
    """Whether what follows it happens only if its condition fails."""
    return isinstance(effect, If) and not effect.otherwise and any(isinstance(e, End) for e in effect.then)


def _event(section: str, id: str, parts: Mapping[str, Value] | None = None) -> Term:
    return Term(f"{section}.{id}", {"id": spaced(id), **(parts or {})})


def _caused(variant: Variant, effects: Sequence[Effect]) -> set[str]:
    """The events that these lead to in their usual course."""
    found: set[str] = set()
    waiting = [effects]
    while waiting:
        for effect in every_effect(waiting.pop()):
            if isinstance(effect, Cause) and effect.event not in found:
                found.add(effect.event)
                waiting.append(variant.events.get(effect.event, ()))
    return found


def _mentions(value: Any, memory: Tree) -> int:
    """How often any part of a variant names a memory."""
    if is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in fields(value) if field.compare)
    elif isinstance(value, Mapping):
        value = tuple(value.values())
    if not isinstance(value, tuple):
        return 0
    return (value[:2] == memory) + sum(_mentions(part, memory) for part in value)
