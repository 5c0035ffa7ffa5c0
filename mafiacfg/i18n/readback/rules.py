"""A rule as terms: when it applies, what its holder may do, and what then happens."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mafiacfg.i18n.patterns import Term, Value, listed, term
from mafiacfg.i18n.phrasebook import Phrasebook
from mafiacfg.i18n.readback.marks import once_marks
from mafiacfg.i18n.readback.shapes import all_of, simplified
from mafiacfg.i18n.readback.terms import YOU, Terms
from mafiacfg.language.effect import Does
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import ME, Tree, conjuncts, nodes
from mafiacfg.model.rule_order import owners_displaced_by
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

_STEPS_IN_A_SENTENCE = 3
_MOST_NAMED = 2  # on a card, of the pieces whose rules give way


class RuleTerms:
    """`effects` and `terms` are those left to say the steps with, once the opening has had its share."""

    def __init__(self, rule: Rule, terms: Terms, book: Phrasebook) -> None:
        self._rule, self.terms, self._book = rule, terms, book
        self.effects, conditions = list(rule.effects), [rule.condition]
        if terms.for_players and not (rule.may or rule.instead or rule.once):
            match _cases(self.effects):
                case [(tests, steps), ([], [])] if not any(it.branches() for it in steps):
                    self.effects, conditions = steps, [*conditions, *tests]
        tests = [test for it in conditions for test in conjuncts(simplified(terms.with_values(it)))]
        self._tests = [*map(simplified, tests)]
        self._holders = None if rule.holders is None else terms.tree(rule.holders)  # until they are named
        spent = once_marks(terms.variant, rule)
        self._once = rule.once or bool(spent)
        self._tests = [test for test in self._tests if test not in spent]
        self.effects = [step for step in self.effects if step not in spent.values()]
        self._when, self._is_about_somebody = self._take_moment()
        self.instead = self._instead()
        if terms.me == YOU:
            self.terms = self.terms.knowing({("target",): term("word.your_target").tagged("player")})

    def opening(self, steps: Value) -> Term:
        """The first sentence. That of an optional rule ends at the offer, without the steps."""
        rule, terms, tests = self._rule, self.terms, self._tests
        each, is_shared = self._holders and term("word.each", self._holders), rule.holders is not None
        first = self.effects[:1]
        if rule.may:
            steps, each = (terms.offer(rule), each) if tests else (terms.offer(rule, each), None)
        return term(
            "rule.opening",
            once=self._once,
            by_looks=rule.by_looks,
            shared=is_shared,
            when=self._when,
            each=each,
            joined=self._is_about_somebody and not each,
            condition=terms.tree(all_of(tests)) if tests else None,
            out=rule.even_when_out,
            powerless=rule.never_silenced,
            long=bool(tests and not rule.may and first and first[0].branches() and not _cases(first)[2:]),
            steps=steps,
        )

    def sentences(self) -> Iterator[Value]:
        """A few plain steps in a row share a sentence, and each that branches has its own."""
        runs: list[list[Effect]] = []
        for effect in self.effects:
            if (
                not runs
                or effect.branches()
                or runs[-1][-1].branches()
                or len(runs[-1]) == _STEPS_IN_A_SENTENCE
            ):
                runs.append([])
            runs[-1].append(effect)
        *earlier, last = runs or [[]]
        is_apart = bool(last and last[0].branches())
        closing = [] if is_apart or self.instead is None else [self.instead]
        (first, *cases), *later = *map(self._run, earlier), self._run(last, *closing)
        yield self.opening(first)
        if self._rule.may:
            yield term("rule.accepted", first)
        yield from cases
        for before, (steps, *cases) in zip(earlier, later, strict=True):
            yield term("rule.otherwise" if _may_stop(before[-1]) else "rule.next", steps)
            yield from cases
        if is_apart and self.instead:
            yield term("rule.anyway", self.instead)

    def _run(self, effects: Sequence[Effect], *closing: Value) -> list[Value]:
        """The steps of one sentence. Branches within branches are announced, and get a sentence each."""
        terms, cases, nothing = self.terms, _cases(effects), term("rule.nothing")
        if len(cases) < 3:
            return [terms.steps(effects, *closing) or nothing]
        said: list[Value] = [
            term("rule.case", condition=terms.tree(all_of(tests)), steps=terms.steps(steps) or nothing)
            for tests, steps in cases[:-1]
        ]
        rest = terms.steps(cases[-1][1])
        return [term("rule.first_case"), *said, *([term("rule.last_case", rest)] if rest else [])]

    def _take_moment(self) -> tuple[Value, bool]:
        """The phrase of an event may take in a test such as `accused == me`: "if you are accused"."""
        events, terms = self._rule.events, self.terms
        for test in self._tests:
            match test:
                case ("equal", (str(name),), who):
                    key = name
                case ("not", ("equal", (str(name),), who)):
                    key = f"not_{name}"
                case _:
                    key, name, who = "given", "", test
            is_holder, subject = (key, who) == (name, ME), terms.tree(who)
            if self._holders and is_holder:  # "as soon as a suspect is accused, this player may"
                subject = term("word.one_of", self._holders)
            elif self._holders and ME in nodes(who):  # who that is has yet to be said
                continue
            moments = [terms.event(event, "when", **{key: subject}) for event in events]
            if all(phrase and key in phrase.pattern.parts for phrase in map(self._book.phrase, moments)):
                self._tests.remove(test)
                if is_holder:
                    self.terms, self._holders = terms.knowing({(name,): terms.me}), None
                return listed(moments, "or"), bool(name) and len(moments) == 1
        return listed(map(terms.event, events), "or"), False

    def _instead(self) -> Value:
        """What no longer happens. That goes without saying if the rule ends the game."""
        rule, variant = self._rule, self.terms.variant
        if not rule.instead or any(effect.ends for effect in self.effects):
            return None
        caused = _caused(variant, self.effects)
        usual = {
            *rule.events,
            *_caused(variant, [step for id in rule.events for step in variant.events.get(id, ())]),
        }
        if caused & usual or len(rule.events) > 1:  # some of it may happen after all
            said = term("instead.other")
        else:
            written = {part for effect in every_effect(self.effects) for part in effect.writes}
            is_hidden = not caused and written.isdisjoint({Part.REVEALED, Part.OUT, Part.COURSE})
            course = self.terms.steps(variant.events.get(rule.events[0], ()))
            accused = self.terms.tree(("accused",))
            said = self.terms.event(
                rule.events[0], "instead", hidden=is_hidden, usual=course, accused=accused
            )
        skipped = [self.terms.of_holder(owner).me for owner in owners_displaced_by(variant, rule.id)]
        named = None if skipped[_MOST_NAMED:] and self.terms.me == YOU else listed(skipped)
        return term("rule.displacing", said, named) if skipped else said


def _cases(effects: Sequence[Effect]) -> list[tuple[list[Tree], list[Effect]]]:
    """The tests and the steps of each way through nested branches. The first that fits is taken."""
    match effects:
        case [step] if len(step.branches()) == 2 and len(step.trees()) == 1 and not step.loops:
            then, otherwise = map(_cases, step.branches())
            return [*(([*conjuncts(*step.trees()), *tests], steps) for tests, steps in then), *otherwise]
    return [([], [*effects])]


def _may_stop(effect: Effect) -> bool:
    """Whether what follows it happens only if its condition fails."""
    then, *otherwise = effect.branches() or [()]
    return not (effect.loops or any(otherwise)) and any(step.stops for step in then)


def _caused(variant: Variant, effects: Sequence[Effect]) -> set[str]:
    """The events that these lead to in their usual course."""
    found: set[str] = set()
    waiting = [effects]
    while waiting:
        for effect in every_effect(waiting.pop()):
            accuses = Part.ACCUSED in effect.writes
            for event in set(effect.causes if accuses else effect.events_that_it(Does.CAUSE)) - found:
                found.add(event)
                waiting.append(variant.events.get(event, ()))
    return found
