"""Rules, roles and endings in words."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from mafiacfg.base.fields import ENGLISH, in_language
from mafiacfg.base.text import sentence
from mafiacfg.i18n.patterns import Term, listed, term
from mafiacfg.i18n.phrasebook import Locales, Phrasebook
from mafiacfg.i18n.readback.marks import WAYS_TO_WIN, win_mark
from mafiacfg.i18n.readback.relevant_rules import rules_bearing_on
from mafiacfg.i18n.readback.rules import RuleTerms
from mafiacfg.i18n.readback.terms import YOU, Terms
from mafiacfg.language.effect import Effect, Kind
from mafiacfg.language.folding import fold
from mafiacfg.language.trees import ME, NOBODY, Tree, nodes
from mafiacfg.model.futility import Futility
from mafiacfg.model.in_play import in_order_of_play
from mafiacfg.model.rules import Rule
from mafiacfg.model.series import SeriesScore
from mafiacfg.model.variant import USUAL_PATH, Condition, Ending, Score, Variant

# A role's fields that are worth a sentence unless they have this value.
_USUAL = {"wins_if": False, "wins_when_out": False, "wealth": 0, "take_if": True, "diamonds_with_token": 0}
_ON_THE_LEFT = (("everyone",), ("left_of", ("first_boss",)))
_GAP = "\ufdd1"  # around a slot's name, to find its place in the finished words


class Line(NamedTuple):
    depth: int
    words: str


class Reader:
    """Reads one variant back in one language. With `you`, a role's holder is addressed, as on a card."""

    def __init__(
        self,
        variant: Variant,
        language: str = ENGLISH,
        locales: Locales = (),
        *,
        you: bool = False,
        for_players: bool = False,
    ) -> None:
        self._variant, self._you = variant, you
        self._book = Phrasebook(language, locales, variant)
        self._terms = Terms(variant, language, for_players=you or for_players)
        self.missing = self._book.missing  # the keys that had no phrase in this language

    def tree(self, tree: Tree, owner: str | None = None) -> str:
        return self._book.say(self._for(owner).tree(tree))

    def effects(self, effects: Iterable[Effect], owner: str | None = None) -> str:
        return self._book.say(self._for(owner).steps(tuple(effects)) or term("rule.nothing"))

    def rule(self, rule: Rule) -> str:
        return " ".join(map(self._book.sentence, self._parts(rule).sentences()))

    def facts(self, piece: str, without_endings: Collection[str] = ()) -> str:
        """All that holds of a role or an item besides its rules, such as its team or its worth."""
        return " ".join(map(self._book.sentence, self._facts(piece, without_endings)))

    def path(self) -> str:
        """Which way the box goes, and what may be done with it, as far as that is not the usual."""
        theft = self._variant.theft
        usual = {**USUAL_PATH, **dict.fromkeys(("may_add", "may_swap"), theft.laps == 1)}
        told = {key: getattr(theft, key) for key in usual if getattr(theft, key) != usual[key]}
        return " ".join(self._book.sentence(term(f"fact.{key}", self._terms.tree(told[key]))) for key in told)

    def course(self, event: str) -> str:
        """What usually happens at an event, if anything does."""
        steps = self._terms.steps(self._variant.events.get(event, ()))
        return self._book.sentence(steps and term("rule.opening", when=self._terms.event(event), steps=steps))

    def clock(self) -> str:
        """How long it runs, if there is one."""
        clock, options = self._variant.clock, self._variant.option_values
        known: dict[Tree, Tree] = {("option", id): it for id, it in options.items() if isinstance(it, int)}
        lengths = {key: fold(getattr(clock, key), known) for key in ("minutes", "seconds")}
        spans = [term(f"word.{key}", self._terms.tree(length)) for key, length in lengths.items() if length]
        return self._book.sentence(term("fact.clock", listed(spans), each=clock.each_turn)) if spans else ""

    def part(self, part: Ending | Score | SeriesScore | Condition) -> str:
        """An ending, a way to score, or a condition on mixes."""
        tree = self._terms.tree
        if isinstance(part, Score | SeriesScore):
            return self._book.sentence(term("fact.score", who=tree(part.who), points=tree(part.points)))
        if isinstance(part, Condition):
            applies = None if part.applies is True else tree(part.applies)
            return self._book.sentence(
                term(f"fact.{part.otherwise}", applies=applies, require=tree(part.require))
            )
        if self._variant.scoring:
            return self._book.sentence(term("fact.won_on_points"))
        if winners := self._terms.winners(part):
            return self._book.sentence(term("fact.won_by", winners))
        return " ".join(dict.fromkeys(map(self._book.sentence, self._ways_to(part))))

    def series(self) -> list[str]:
        """How a series ends and who wins it, who leads each game, and what it sets for one."""
        series, tree = self._variant.series, self._terms.tree
        ends = {key: getattr(series, key) for key in ("games", "target", "ends_if")}
        facts = []
        if ways := [term(f"series.{key}", tree(value)) for key, value in ends.items() if value]:
            won_by = None if series.won_by == NOBODY else tree(series.won_by)
            facts += [term("series.ends", listed(ways, "or")), term("series.won", by=won_by)]
        if series.next_boss != NOBODY:
            facts.append(term("series.next_boss", tree(series.next_boss)))
            facts += [] if series.next_boss in _ON_THE_LEFT else [term("series.tie")]
        for id, value in series.options.items():
            facts.append(term("series.option", tree(("option", id)), tree(value)))
        return [*map(self._book.sentence, facts)]

    def rule_lines(self, rule: Rule) -> Iterator[Line]:
        """A rule as an indented list."""
        parts = self._parts(rule)
        yield Line(0, sentence(self._heading(gaps(self._book.say(parts.opening(gap("steps"))))[0])))
        if parts.effects or not parts.instead:
            yield from self._effect_lines(parts.terms, parts.effects, 1)
        if parts.instead:
            yield Line(1, self._book.say(parts.instead))
        for part, _, _ in () if self._variant.fragment else self._futility.in_rule(rule):
            said = term("rule.futile", parts.terms.effect(part)) if isinstance(part, Effect) else None
            yield Line(1, self._book.sentence(said or term("rule.never")))

    def role_lines(self, id: str) -> Iterator[Line]:
        """All that the engine does with a role or an item."""
        yield from (Line(0, self._book.sentence(fact)) for fact in self._facts(id))
        for rule in in_order_of_play(self._variant, rules_bearing_on(self._variant, id)):
            yield from self.rule_lines(rule)
        scores: list[Score | SeriesScore] = [
            *self._variant.scoring.values(),
            *self._variant.series_points.values(),
        ]
        for score in scores:
            if {("role", id), ("item", id)} & {*nodes(score.who), *nodes(score.points)}:
                yield Line(0, self.part(score))

    def table_lines(self) -> Iterator[Line]:
        """The usual course of each event, then the rules that belong to no role."""
        if path := self.path():
            yield Line(0, path)
        if clock := self.clock():
            yield Line(0, clock)
        for event, effects in self._variant.events.items():
            if effects:
                usual = self._book.say(term("rule.usual", self._terms.event(event), id=event))
                yield Line(0, sentence(self._heading(usual)))
                yield from self._effect_lines(self._terms, effects, 1)
        for rule in in_order_of_play(self._variant, self._variant.rules_of([None])):
            yield from self.rule_lines(rule)

    @cached_property
    def _futility(self) -> Futility:
        return Futility(self._variant)

    def _for(self, owner: str | None) -> Terms:
        return self._terms.to_holder(owner) if owner and self._you else self._terms.of_holder(owner)

    def _parts(self, rule: Rule) -> RuleTerms:
        """To a reader who is addressed, a rule for some players is one that holds if he is among them."""
        if self._you and rule.holders is not None:
            own = replace(rule, holders=None, condition=("and", ("among", ME, rule.holders), rule.condition))
            return RuleTerms(own, self._terms.knowing({ME: YOU}), self._book)
        return RuleTerms(rule, self._for(rule.owner), self._book)

    def _ways_to(self, ending: Ending) -> Iterator[Term]:
        """An ending that names no winners leaves that to each step that brings it about."""
        for owner, effect in self._variant.owned_effects():
            if effect.ends and self._variant.endings.get(effect.ends) == ending:
                terms = self._terms.of_holder(owner)
                winners = None if effect.extra_winners == NOBODY else terms.tree(effect.extra_winners)
                yield term("fact.brought", owner and terms.me, winners)

    def _heading(self, words: str) -> str:
        return self._book.say(term("list.heading", re.sub(r"^[\s,:;]+|[\s,:;]+$", "", words)))

    def _effect_lines(self, terms: Terms, effects: Sequence[Effect], depth: int) -> Iterator[Line]:
        """The words before each branch of an effect's phrase become its heading."""
        if not effects:
            yield Line(depth, self._book.say(term("rule.nothing")))
        for effect in effects:
            nested = (each.field for each in effect.arguments() if each.kind is Kind.EFFECTS)
            branches = {name: getattr(effect, name) for name in nested if getattr(effect, name)}
            *parts, rest = gaps(
                self._book.say(terms.effect(effect, **{name: gap(name) for name in branches}))
            )
            for words, name in zip(parts[::2], parts[1::2], strict=True):
                yield Line(depth, self._heading(words))
                yield from self._effect_lines(terms, branches[name], depth + 1)
            if rest := rest.lstrip(",:; \xa0"):
                yield Line(depth, rest)

    def _facts(self, id: str, without_endings: Collection[str] = ()) -> Iterator[Term]:
        variant, terms = self._variant, self._for(id)
        if item := variant.items.get(id):
            yield term("fact.worth", terms.tree(("item", id)), item.worth)
            if item.extra:
                yield term("fact.extra", item.extra)
            if item.only_with_diamonds:
                yield term("fact.only_with_diamonds")
            if item.take_if is not True:
                yield term("fact.take_item_if", terms.tree(item.take_if))
            for field in WAYS_TO_WIN:
                if value := getattr(item, field):
                    yield term(f"fact.{field}", terms.me, terms.tree(value))
        if id in variant.spares:
            yield term("fact.aside", variant.spares[id])
        if not (role := variant.roles.get(id)):
            return
        endings = {} if variant.scoring else variant.endings
        endings = {key: ending for key, ending in endings.items() if key not in without_endings}
        if role.team:
            won = [
                terms.tree(("ending_named", key))
                for key, ending in endings.items()
                if role.team in ending.teams
            ]
            boss = variant.roles[variant.theft.boss_role] if self._you else role
            team, is_with_boss = terms.tree(("team", role.team)), boss is not role and boss.team == role.team
            empty = variant.theft.empty_role if self._you and won and not is_with_boss else None
            fellow = empty and empty != id and variant.roles[empty].team == role.team and terms.piece(empty)
            parts = {"endings": listed(won, "or"), "boss": bool(won and is_with_boss), "like": fellow or None}
            yield term("fact.team", terms.me, team, **parts)
        for key, ending in endings.items():
            if ("role", id) in nodes(ending.winners):
                yield term("fact.ending", terms.tree(("ending_named", key)), terms.tree(ending.winners))
        for field, usual in _USUAL.items():
            value = getattr(role, field)
            if terms.for_players and (mark := win_mark(variant, value)):
                others = (it for it in dict.fromkeys(mark.setters) if it != id)
                yield from (term("fact.wins_by", terms.me, it and terms.piece(it)) for it in others)
            elif value != usual:
                # Who wins, and how the game ends, is plainly asked at the end.
                at_end = isinstance(value, tuple) and {("winners",), ("ending",)}.isdisjoint(nodes(value))
                yield term(f"fact.{field}", terms.me, terms.tree(value), at_end=at_end)
        if role.seen_as:
            yield term("fact.seen_as", terms.me, terms.piece(role.seen_as))
        if role.passes_for:
            yield term("fact.passes_for", terms.me, terms.piece(role.passes_for))
        if role.in_box_as:
            yield term("fact.in_box_as", terms.piece(role.in_box_as))
        for name, memory in role.memory.items():
            kept = terms.tree(("memory_of", name, ME))
            is_picked = isinstance(kept, Term) and kept.parts.get("is_picked")
            if not (is_picked or _is_blank(memory.initial)):
                yield term("fact.memory", kept, terms.tree(memory.initial))


def series_in_words(variant: Variant, language: str = ENGLISH, locales: Locales = ()) -> list[str]:
    """Its points and its course: in the designer's words where there are any."""
    if not variant.series_points:
        return []
    reader, own = Reader(variant, language, locales), in_language(variant.series.text, language)
    points = [in_language(it.text, language) or reader.part(it) for it in variant.series_points.values()]
    return [*points, *([own] if own else reader.series())]


def gap(name: str) -> str:
    return f"{_GAP}{name}{_GAP}"


def gaps(words: str) -> list[str]:
    """The fixed words, and between them the name of each gap."""
    return words.split(_GAP)


def _is_blank(tree: Tree) -> bool:
    return tree in (False, NOBODY) or (isinstance(tree, tuple) and tree[-1] is None)
