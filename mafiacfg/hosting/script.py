"""Procedures in words: what is read aloud, what must be at hand, and what a role's card says."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.text import sentence
from mafiacfg.hosting.acts import BEFOREHAND, CALLED, SIGNALLED, Act, Gesture, Need, Procedure
from mafiacfg.hosting.keepers import IT, is_personal, late_memories, memories_in
from mafiacfg.hosting.stage import revealed_by, until_he_shows
from mafiacfg.i18n.patterns import Value, chained, term
from mafiacfg.i18n.phrasebook import Locales, Phrasebook
from mafiacfg.i18n.readback.marks import once_marks
from mafiacfg.i18n.readback.rules import RuleTerms
from mafiacfg.i18n.readback.shapes import all_of, groups_in
from mafiacfg.i18n.readback.terms import YOU, Terms
from mafiacfg.language.effect import Kind, every_effect
from mafiacfg.language.events import ACCUSATION
from mafiacfg.language.trees import ME, NOBODY, Tree, Type, conjuncts, nodes
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

G = Gesture
_OWN_LINE = re.compile(r"([^\s…][^\n…]*)(…?)")  # a designer marks a pause with three dots
_OWN_PAUSE = 20
_ADDRESSED = (G.WAKE, G.OWN_UP)  # their conditions are put to the player himself
_AMOUNTS = ("loot_of", "wealth_of", "diamonds_at")  # of a player, to which the boss might add his stash
_STEPS_OF_A_CALL = 3  # that are read aloud; more stay on the card
_SECONDS_FOR_A_SLIP = 6  # to unfold it, read it and fold it again


class _Manner(NamedTuple):
    things: tuple[str, ...]  # that it needs besides the boxed game
    seconds: int = 0  # that it is given
    is_on_card: bool = True


_MANNERS = {
    **dict.fromkeys((G.CALL, G.OWN_UP, G.WAKE, G.OWN_WORDS, G.POSE, G.DISGUISE), _Manner(())),
    **dict.fromkeys((G.OPENLY, G.CLOSE_EYES, G.OPEN_EYES), _Manner((), 0, False)),
    **dict.fromkeys((G.SAY, G.THINK, G.HOLD_OUT, G.SLEEP, G.LOWER_THUMBS), _Manner((), 5, False)),
    **dict.fromkeys((G.SLIP, G.WRITE, G.READ, G.READ_MIXED), _Manner(("slips",), 15)),
    **dict.fromkeys((G.COVER, G.TAKE, G.GIVE, G.SWAP), _Manner(("cups",), 15)),
    **dict.fromkeys((G.LOOK_ROUND, G.TAP), _Manner((), 10)),
    G.READ_HEAP: _Manner(("slips", "bowl"), 15),
    G.TEAR_UP: _Manner(("slips",), 10, False),
    G.RAISE_THUMBS: _Manner((), 5),
    G.UNCOVER: _Manner(("cups",), 10, False),
    G.COIN: _Manner(("coin",), 10),
    G.PEEK: _Manner(("napkin",), 20),
    G.PACK_BAG: _Manner(("napkin",)),
    G.PACK_SPARE: _Manner(("envelope",)),
}


class ScriptLine(NamedTuple):
    words: str
    pause: int = 0  # seconds after it
    in_turn: bool = False
    per_player: bool = False  # the pause is that long for each player


class Passage(NamedTuple):
    """Lines that are read in one go."""

    procedure: Procedure
    when: str
    lines: tuple[ScriptLine, ...]
    is_beforehand: bool


class Script:
    """Of one variant, in one language."""

    def __init__(self, variant: Variant, language: str = ENGLISH, locales: Locales = ()) -> None:
        self._variant, self._book = variant, Phrasebook(language, locales, variant)
        markers: dict[Tree, Value] = {CALLED: term("word.spoke_up"), SIGNALLED: term("word.signalled")}
        self._terms = Terms(variant, language, {**markers, ("target",): term("word.chosen").tagged("player")})
        self.missing = self._book.missing

    def say(self, key: str, **parts: Value) -> str:
        return self._book.sentence(term(f"script.{key}", **parts))

    def passages(self, found: Iterable[Procedure]) -> list[Passage]:
        """In the order of play. They are read whether or not anybody took the role."""
        cued = ((it, cue, lines) for it in found for cue, lines in self._by_cue(it))
        passages = (
            Passage(it, self._when(it, cue), (*self._wait(it, cue), *lines), BEFOREHAND in cue)
            for it, cue, lines in cued
        )
        return sorted(passages, key=lambda passage: not passage.is_beforehand)

    def at_hand(self, found: Iterable[Procedure]) -> str:
        """The things that these need, and how they and the players are placed."""
        gestures = dict.fromkeys(act.gesture for it in found for act in it.acts)
        things = [*dict.fromkeys(thing for it in gestures for thing in _MANNERS[it].things)]
        named = things and chained([term(f"thing.{it}") for it in things], partial(term, "list.semicolon"))
        said = term("script.at_hand", things=named) if named else None
        return self._paragraph([said, *(term(f"ready.{it}") for it in (*things, *gestures))])

    def moments(self, passages: Iterable[Passage]) -> str:
        """When exactly these are read."""
        rules = (it.procedure.rule for it in passages if not it.is_beforehand)
        return self._paragraph(self._terms.event(id, "moment") for it in rules if it for id in it.events)

    def on_card(self, found: Sequence[Procedure]) -> str:
        """What the holder of a piece does at the table, given its procedures."""
        if any(it.need is Need.PHONE for it in found):
            return self.say("card_phone")
        return self._paragraph(
            self._line(it, act, ME, on_card=True)
            for it in found
            for act in it.acts
            if _MANNERS[act.gesture].is_on_card
        )

    def _paragraph(self, sentences: Iterable[Value]) -> str:
        return " ".join(filter(None, dict.fromkeys(map(self._book.sentence, sentences))))

    def _wait(self, procedure: Procedure, cue: tuple[Tree, ...]) -> list[ScriptLine]:
        """Unless the step follows on another, or is read before the game."""
        is_accusation = procedure.rule and ACCUSATION in procedure.rule.events
        return (
            [ScriptLine(self.say("wait"))]
            if is_accusation and not {CALLED, SIGNALLED, BEFOREHAND} & {*cue}
            else []
        )

    def _by_cue(self, procedure: Procedure) -> Iterator[tuple[tuple[Tree, ...], tuple[ScriptLine, ...]]]:
        if procedure.words:
            own = _OWN_LINE.findall(self._terms.text(procedure.words).replace("...", "…"))
            lines = tuple(ScriptLine(words.strip(), _OWN_PAUSE if pause else 0) for words, pause in own)
            yield procedure.acts[0].cue, lines
            return
        for cue, acts in groupby(procedure.acts, key=lambda act: act.cue):
            said = list(acts)
            if SIGNALLED in cue or any(act.gesture not in (G.OPENLY, G.SAY) for act in said):
                lines = tuple(self._spoken(procedure, said))
                yield cue, tuple(dict.fromkeys(lines)) if BEFOREHAND in cue else lines

    def _spoken(self, procedure: Procedure, acts: Iterable[Act]) -> Iterator[ScriptLine]:
        is_awake = False
        for act in acts:
            is_awake &= act.gesture is not G.SLEEP
            words = self._book.sentence(self._line(procedure, act, addressed=act.who if is_awake else None))
            is_awake |= act.gesture is G.WAKE
            seconds, per_player = self._pause(act)
            yield from (ScriptLine(line, seconds, act.in_turn, per_player) for line in words.split(" … "))

    def _pause(self, act: Act) -> tuple[int, bool]:
        """Reading takes longer with each slip, and a group may hold every player."""
        seconds, read = _MANNERS[act.gesture].seconds, groups_in(act.whose)
        if act.gesture not in (G.READ, G.READ_MIXED, G.READ_HEAP):
            return seconds, False
        if all(self._variant.type_of(it) is Type.PLAYER for it in read):
            return seconds + 5 * len(read), False
        return _SECONDS_FOR_A_SLIP, True

    def _when(self, procedure: Procedure, cue: tuple[Tree, ...]) -> str:
        if procedure.rule is None or BEFOREHAND in cue:
            return sentence(self._book.say(term("script.beforehand")))
        condition = all_of([test for test in cue if test not in once_marks(self._variant, procedure.rule)])
        moment = replace(procedure.rule, condition=condition, may=None, holders=None, effects=())
        opening = RuleTerms(moment, self._for(procedure), self._book).opening(None)
        return sentence(self._book.say(opening._replace(key="script.heading")))

    def _for(self, procedure: Procedure) -> Terms:
        terms, rule = self._terms, procedure.rule
        if procedure.piece:
            holder = term("word.called_on", terms.piece(procedure.piece), piece=procedure.piece)
        elif rule and rule.holders:
            holder = term("word.each", terms.tree(rule.holders))
        else:
            return terms
        return terms.knowing({ME: holder.tagged(*YOU.tags)})

    def _line(
        self, procedure: Procedure, act: Act, addressed: Tree | None, *, on_card: bool = False
    ) -> Value:
        rule, theft, terms = procedure.rule, self._variant.theft, self._for(procedure)
        terms = terms.knowing({addressed: YOU}) if addressed else terms
        asked = terms.knowing({IT: YOU} if act.gesture is G.WRITE else {})
        if not any(role.passes_for for role in self._variant.roles.values()):
            asked = asked.knowing({("seen_as", IT): asked.tree(("role_of", IT))})
        woken = terms.knowing({ME: YOU, CALLED: term("word.decided")} if act.gesture in _ADDRESSED else {})
        spent = once_marks(self._variant, rule) if rule else {}
        tests = [CALLED] if CALLED in act.private else [test for test in act.private if test not in spent]
        kept = act.gesture is G.SLIP and act.step and memories_in(act.step.trees())
        return term(
            f"act.{act.gesture}",
            who=terms.tree(act.who),
            what=None if act.what is None else asked.tree(act.what),
            whose=None if act.whose == NOBODY else terms.tree(act.whose),
            only=woken.tree(all_of(tests)) if tests else None,
            deed=terms.effect(act.step, move=None) if act.step else terms.offer(rule) if rule else None,
            once=bool(rule and (rule.once or spent) and not (act.step and rule.may)),
            out=bool(rule and rule.even_when_out),
            looter=None if theft.token_with_diamonds else terms.piece(theft.loot_role),
            empty=theft.empty_role and terms.piece(theft.empty_role),
            owner=procedure.piece and terms.piece(procedure.piece),
            early=bool(kept and kept - late_memories(self._variant)),
            card=on_card,
            item=procedure.piece in self._variant.items,
            stash=any(node[0] in _AMOUNTS and node[1] == IT for node in nodes(act.what or 0)),
            **(self._of_call(rule, act, terms) if rule and act.gesture in (G.CALL, G.OWN_UP) else {}),
        )

    def _of_call(self, rule: Rule, act: Act, terms: Terms) -> dict[str, Value]:
        """When its maker may speak up, what he shows, and what comes of it if that is quickly said."""
        spent, token = once_marks(self._variant, rule), terms.token(rule.owner)
        steps = [step for step in rule.effects if step not in spent.values()]
        # Whoever ends the game proves that he could.
        shows = any(
            it.ends or ME in revealed_by(it) for it in (every_effect([act.step]) if act.step else steps)
        )
        rest = [step for step in steps if revealed_by(step) != [ME]]
        is_plain = not any(
            it.asks or it.branches() or it.values_of(Kind.SLOT) or it.told_facts for it in rest
        )
        is_free = not any(is_personal(test) for test in conjuncts(rule.condition) if test not in spent)
        return {
            "free": is_free,
            "waits": ACCUSATION in rule.events,
            "late": not rule.instead and rule.events[0] in until_he_shows(self._variant)[:1],
            "token": token,
            "shows": (token or term("word.pockets")) if shows else None,
            "hidden": is_free and not any(it.ends or revealed_by(it) for it in every_effect(steps)),
            "outcome": terms.steps(rest)
            if is_plain and not (rule.instead or rest[_STEPS_OF_A_CALL:])
            else None,
        }
