"""Works out, from the live rules of one setup, which parts of a position can decide a question.

Two positions that agree on those parts, perhaps with seats swapped, fire the same rules, reach the same
endings and fall into the same holes.
"""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple

from mafiacfg.analysis.prove.dependencies import Reader, Reads, has_trait, is_one_player, terms
from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.analysis.prove.scoring import read_scoring
from mafiacfg.engine.idle import tells
from mafiacfg.language.effect import Kind
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.effects.picks import Pick
from mafiacfg.language.parts import Part, parts
from mafiacfg.language.trees import ME, WINNERS, Tree, Type, nodes
from mafiacfg.language.word import Trait
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import DIAMOND

# What a `recover` leaves in these follows from the rest of a position.
_RECOVERY = parts(Part.RECOVERED, Part.RESERVES)


class Goal(NamedTuple):
    """What a search must settle besides holes, rules and endings. Each addition makes it larger."""

    can_win: frozenset[str] = frozenset()  # whether these roles win
    every_result: bool = False  # whether two rules leave exactly the same behind


class Abstraction(NamedTuple):
    theft: Reads
    investigation: Reads
    extremes_suffice: bool  # the smallest take and the one that empties the box stand for all others
    one_order_suffices: bool  # the same cards dealt, or tokens taken, in any order lead to the same games
    acts_in_theft: bool


def abstraction(live: LiveRules, goal: Goal) -> Abstraction:
    reader = investigation_reader(live, goal)
    before = deepcopy(reader.reads)
    theft = live.variant.theft
    fewest, most = live.folded(theft.min_take), live.folded(theft.max_take)
    for tree in (fewest, most, theft.may_take_nothing, *(role.take_if for role in live.roles.values())):
        reader.value(live.folded(tree), None)
    can_always_empty_the_box = (
        isinstance(most, int)
        and most >= live.variant.box[DIAMOND]
        and (theft.token_with_diamonds or not any(role.diamonds_with_token for role in live.roles.values()))
    )
    reads, has_fixed_limits = reader.reads, isinstance(fewest, int) and isinstance(most, int)
    is_any_token_free = all(role.take_if is True for role in live.roles.values())
    does_order_count = Part.SEATS in reads.parts or reads.neighbours or reads.ranked or live.acts_in_theft
    return Abstraction(
        theft=reads,
        investigation=before,
        extremes_suffice=has_fixed_limits and can_always_empty_the_box and not reads.amounts,
        one_order_suffices=has_fixed_limits and is_any_token_free and not does_order_count,
        acts_in_theft=live.acts_in_theft,
    )


def investigation_reader(live: LiveRules, goal: Goal) -> Reader:
    investigation, before = _Investigation(live, goal), None
    while before != investigation.reader.reads:  # a slot's value counts once something reads the slot
        before = deepcopy(investigation.reader.reads)
        investigation.read()
    return investigation.reader


class _Investigation:
    def __init__(self, live: LiveRules, goal: Goal) -> None:
        self._live, self._goal, self.reader = live, goal, Reader(live)
        self._targets: Tree | None = None  # of the rule that is being read
        self._is_elimination_answered = any(live.effects_on("eliminated")) or any(
            "eliminated" in rule.events for rule in live.rules
        )
        self._nobody_leaves_at_the_end = not any(map(_can_put_out, live.effects_on("game_ends")))
        asked = (live.roles[id] for id in goal.can_win & live.roles.keys())
        self._every_winner_counts = (
            goal.every_result
            or any(WINNERS in nodes(role.wins_if) for role in asked)
            or live.variant.scoring_reads_winners
            or _can_have_circle(live)
        )

    def read(self) -> None:
        live, reads = self._live, self.reader.reads
        if self._goal.every_result:
            self.reader.parts(parts(Part.WEALTH, Part.JOKERS, Part.MEMORY, *live.written - _RECOVERY))
        for event in live.events:
            self._effects(live.variant.events.get(event, ()), None, me_in_play=False)
        for rule in live.rules:
            self._rule(rule)
        for id, role in live.roles.items():
            if live.folded(role.wins_when_out) is not False:
                reads.alive_when_out.add(id)
                self._value(role.wins_when_out, id)
            # A game has no winner only if `wins_if` fails for everyone while there is none yet.
            self._value(role.wins_if if self._every_winner_counts else _with_no_winners(role.wins_if), id)
        read_scoring(live, self.reader, exactly=self._goal != Goal() or self._every_winner_counts)

    def _value(self, tree: Tree, owner: str | None) -> None:
        self.reader.value(self._live.folded(tree), owner)

    def _group(self, tree: Tree, owner: str | None, *, exactly: bool) -> None:
        (self.reader.value if exactly else self.reader.anybody)(self._live.folded(tree), owner)

    def _rule(self, rule: Rule) -> None:
        reads, has_holders = self.reader.reads, bool(rule.owner) or rule.holders is not None
        for tree in (rule.condition, rule.targets, rule.holders):
            self._value(tree or False, rule.owner)
        if rule.owner and rule.even_when_out:
            reads.alive_when_out.add(rule.owner)
        if has_holders and not _picks_one_holder(rule):
            self.reader.order_among(None if self._has_busy_believers(rule) else rule.owner)
        if tells(rule) and self._live.can_be_idle and _remembers(rule):  # its decoy goes by seats
            reads.parts.add(Part.SEATS)
        self._targets = rule.targets
        self._effects(rule.effects, rule.owner, me_in_play=has_holders and not rule.even_when_out)

    def _has_busy_believers(self, rule: Rule) -> bool:
        """Whether somebody who only believes in the rule can leave a mark before or after its holder."""
        live = self._live
        own = list(every_effect(rule.effects)) if rule.events == ("box_returns",) else []
        is_first = "box_returns" in live.opening and all(
            any(e is step for step in own) for e in live.deceivers
        )
        return bool(live.deceivers) and not is_first and (rule.once or _remembers(rule))

    def _can_be_boss(self, place: Tree) -> bool:
        if Part.BOSS not in self._live.written and place == ("target",) and self._targets:
            return not _is_among_suspects(self._targets)
        return self._live.variant.type_of(place) is Type.PLAYER

    def _effects(self, effects: Iterable[Effect], owner: str | None, *, me_in_play: bool) -> None:
        for effect in effects:
            stays_in_play = me_in_play and not any(map(_can_put_out, every_effect([effect])))
            self._effect(effect, owner, me_in_play=me_in_play)
            for branch in self._live.branches(effect):
                self._effects(branch, owner, me_in_play=stays_in_play if effect.loops else me_in_play)
            me_in_play = stays_in_play

    def _effect(self, effect: Effect, owner: str | None, *, me_in_play: bool) -> None:
        """An effect reads what it declares, and all its trees. Each case before the last takes less."""
        reader, exactly = self.reader, self._goal.every_result
        read = effect.parts_read(self._live.variant.type_of)
        reader.parts(
            read - {Part.RECOVERED} if effect.moved and not self._can_be_boss(effect.moved.source) else read
        )
        match effect:
            case _ if effect.ends:
                self._end(effect, owner, me_in_play=me_in_play)
            case _ if effect.told_facts and effect.writes == {Part.KNOWLEDGE}:
                self._group(effect.acts_on or False, owner, exactly=exactly)
                for fact in effect.told_facts.values() if exactly else ():
                    self._value(fact, owner)
            case _ if effect.written is not None and not isinstance(effect, Pick):
                if any(self._slot_counts(slot, owner) for slot in effect.values_of(Kind.SLOT)):
                    self._value(effect.written, owner)
            case Pick() if effect.weighted_by is None and self._names_one_player(effect):
                self._group(effect.candidates or False, owner, exactly=self._slot_counts(effect.slot, owner))
                if effect.asks:
                    self._group(getattr(effect, "by", False), owner, exactly=exactly)
            case _:
                for slot in effect.values_of(Kind.SLOT):
                    (self._slot_counts if isinstance(effect, Pick) else self._value)(slot, owner)
                for tree in effect.trees(slots=False):
                    self._value(tree, owner)
                who = effect.acts_on
                if who and effect.causes and self._is_elimination_answered and not is_one_player(who):
                    reader.order_among(reader.only_role(who, owner))

    def _names_one_player(self, pick: Pick) -> bool:
        return self._live.variant.type_of(pick.slot).fits(Type.PLAYERS) and pick.picked == 1

    def _slot_counts(self, slot: Tree, owner: str | None) -> bool:
        """Whether it matters what is written. Whether there is anybody to write to always does."""
        assert isinstance(slot, tuple)
        reads = self.reader.reads
        match slot:
            case ("jokers",):
                return Part.JOKERS in reads.parts
            case ("memory", name):
                return name in reads.memory
            case ("memory_of", name, who):
                self._group(who, owner, exactly=name in reads.player_memory)
                return name in reads.player_memory
            case (_, who):
                self._value(who, owner)
        return True

    def _end(self, effect: Effect, owner: str | None, *, me_in_play: bool) -> None:
        live, reader = self._live, self.reader
        if live.variant.scoring and not live.variant.scoring_reads_winners:
            return
        by_rule, by_ending = (
            live.folded(effect.extra_winners),
            live.folded(live.variant.endings[effect.ends or ""].winners),
        )
        if not self._nobody_leaves_at_the_end:
            reader.value(by_rule, owner)
            reader.anybody_in_play(by_ending, None)
        elif not (me_in_play and ME in terms(by_rule)):  # else there is a winner, whoever joins him
            reader.anybody_in_play(by_rule, owner)
            reader.anybody_in_play(by_ending, None)
        for term in (*terms(by_rule), *terms(by_ending)):
            role = reader.only_role(term, owner)
            if self._every_winner_counts or (role in self._goal.can_win if role else self._goal.can_win):
                reader.value(term, owner)


def _remembers(rule: Rule) -> bool:
    """Whether it can write anything while it is idle."""
    return any(effect.values_of(Kind.SLOT) for effect in every_effect(rule.effects))


def _is_among_suspects(group: Tree) -> bool:
    return group == ("suspects",) or (
        isinstance(group, tuple) and has_trait(group, Trait.SUBSET) and _is_among_suspects(group[1])
    )


def _can_put_out(effect: Effect) -> bool:
    return bool(effect.causes) or Part.OUT in effect.writes


def _can_have_circle(live: LiveRules) -> bool:
    """Conditions that all look to one side could only meet round the table, and the boss parts them."""
    if not any(role.wins_late for role in live.roles.values()):
        return False
    found = [node for role in live.roles.values() for node in nodes(role.wins_if)]
    tests = [node for node in found if node[0] == "among" and node[2] == WINNERS]
    sides = {test[1] for test in tests}
    is_one_way = len(tests) == found.count(WINNERS) and sides in ({("left_of", ME)}, {("right_of", ME)})
    boss = live.variant.roles[live.variant.theft.boss_role]
    return live.roles_change or not is_one_way or WINNERS in nodes(boss.wins_if)


def _with_no_winners(tree: Tree) -> Tree:
    match tree:
        case ("among", _, ("winners",)):
            return False
        case (operator, *parts):
            return (operator, *map(_with_no_winners, parts))
    return tree


def _picks_one_holder(rule: Rule) -> bool:
    """Whether the condition holds for one holder at most, so that their order cannot matter."""
    condition = rule.condition
    for part in condition[1:] if isinstance(condition, tuple) and condition[0] == "and" else [condition]:
        match part:
            case ("equal", ("me",), other) | ("equal", other, ("me",)):
                # After a `when` rule the next holder is asked, and by then all else may have changed.
                if other in (("accused",), ("victim",)) or (rule.instead and ("me",) not in nodes(other)):
                    return True
    return False
