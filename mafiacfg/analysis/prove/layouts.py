"""What a position's key is made of. It gets shorter as rules drop out, since nothing reads what they read."""

from __future__ import annotations

from mafiacfg.analysis.prove.abstraction import Abstraction, Goal, investigation_reader
from mafiacfg.analysis.prove.dependencies import Reads
from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.engine.idle import tells
from mafiacfg.language.effects import every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.players import seats
from mafiacfg.language.state import Decision, State
from mafiacfg.model.rules import Rule

# The attributes of the state that a key holds whole, if their part is read.
_FACTS = {
    Part.JOKERS: ("jokers",),
    Part.STASH: ("stash",),
    Part.STOLEN: ("stolen",),
    Part.BOX: ("box",),
    Part.BOX_DIAMONDS: ("box_diamonds",),
    Part.RESERVES: ("bag", "bag_diamonds", "aside", "aside_diamonds"),
}
_COLUMNS = {Part.WEALTH: "wealth", Part.RECOVERED: "recovered"}  # the same, by seat
_KEPT_OTHERWISE = {
    *(Part.AMOUNTS, Part.TOKENS, Part.SEATS, Part.DEPARTED),
    *(Part.EVER_ACCUSED, Part.ACCUSATIONS, Part.BELIEFS),
}
_MOST_FOLLOWED = 8  # rules; each set of them that drops out needs a layout of its own


class Layout:
    def __init__(self, reads: Reads) -> None:
        read = reads.parts
        # A part that no key is made for leaves nothing to reduce.
        self.is_plain = not read <= {*_FACTS, *_COLUMNS, *_KEPT_OTHERWISE}
        self.reads, self.seats, self.amounts = reads, Part.SEATS in read, Part.AMOUNTS in read
        self.ever_accused, self.tokens = Part.EVER_ACCUSED in read, Part.TOKENS in read
        self.beliefs, self.forgets_departed = Part.BELIEFS in read, not (self.seats or Part.DEPARTED in read)
        self.facts = [name for part, names in _FACTS.items() if part in read for name in names]
        self.facts += ["box_diamonds"] if self.amounts and Part.BOX in read else []
        self.columns = [name for part, name in _COLUMNS.items() if part in read]


class Layouts:
    def __init__(self, live: LiveRules, goal: Goal, whole: Abstraction) -> None:
        self._live, self._goal = live, goal
        self.theft, self._investigation = Layout(whole.theft), Layout(whole.investigation)
        self._opening = tuple(rule.id for rule in live.rules if live.opening.issuperset(rule.events))
        mortal = [rule for rule in live.rules if rule.owner and not live.can_gain_holders(rule.owner)]
        if any(Part.OUT in effect.parts_undone() for effect in live.effects):
            mortal = []
        self._mortal = [rule for rule in mortal if rule.id not in self._opening][:_MOST_FOLLOWED]
        self._known: dict[tuple[str, ...], Layout] = {(): self._investigation}
        if self._without((*self._opening, *(rule.id for rule in self._mortal))) is self._investigation:
            self._opening, self._mortal = (), []
        # Such a rule may be in the middle of its steps, so it counts as gone only when the boss is to accuse.
        self._can_wait = {rule.id for rule in self._mortal if _can_wait(rule)}

    def of(self, state: State, decision: Decision) -> Layout:
        """For a position after the theft."""
        if not (self._opening or self._mortal):
            return self._investigation
        is_at_rest = decision.kind == "accuse"
        spent = list(self._opening) if is_at_rest or state.accusations else []
        for rule in self._mortal:
            if (is_at_rest or rule.id not in self._can_wait) and _is_spent(rule, state):
                spent.append(rule.id)
        return self._known.get(key := tuple(spent)) or self._without(key)

    def _without(self, spent: tuple[str, ...]) -> Layout:
        reads = investigation_reader(self._live.without(spent), self._goal).reads
        same = (layout for layout in self._known.values() if layout.reads == reads)
        layout = self._known[spent] = next(same, None) or Layout(reads)
        return layout


def _can_wait(rule: Rule) -> bool:
    steps = every_effect(rule.effects)
    return tells(rule) or any(step.causes or step.asks or step.by_chance for step in steps)


def _is_spent(rule: Rule, state: State) -> bool:
    holders = state.holders.get(rule.owner or "", 0) & (-1 if rule.even_when_out else ~state.out)
    return not holders or (
        rule.once and all((rule.spent, seat) in state.player_memory for seat in seats(holders))
    )
