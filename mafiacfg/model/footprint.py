"""What a rule reads and writes, by the declarations, and so whether two can run in either order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mafiacfg.language.effect import Effect, Kind, every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import ME, Tree, Type, nodes
from mafiacfg.language.vocabulary import MEMORIES, WORDS
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

# A part of the state or one memory, and the role whose holder alone it concerns, if that is known.
Touch = tuple[str, str | None]

_PERSONAL = {Part.OUT, Part.REVEALED, Part.SILENCE, Part.PROTECTION, Part.KNOWLEDGE, Part.TEAMS}
_WITH_LOOT = {Part.ROLES, Part.TEAMS, Part.MEMORY, Part.TOKENS, Part.WEALTH, Part.RECOVERED, Part.STOLEN}


class Footprint:
    """Of one rule, with all that it sets off."""

    def __init__(self, variant: Variant, rule: Rule) -> None:
        self._variant = variant
        self._caused: set[str] = set()
        self.reads: set[Touch] = set()
        self.writes: set[Touch] = set()
        self.adds: set[Touch] = set()  # it makes no difference who adds to these first
        self._rule(rule, rule.owner if rule.owner in variant.roles else None)
        changed = self.writes | self.adds
        if any(part != Part.KNOWLEDGE for part, _ in changed):  # so it matters if another rule stops it
            self.reads.add((Part.COURSE, None))
        if variant.can_be_idle:  # who shows or loses something finds out what he really has
            self.adds |= {
                (Part.BELIEFS, who) for part, who in changed if part in (Part.REVEALED, Part.POCKETS)
            }

    def disturbs(self, other: Footprint) -> bool:
        """Errs only by saying yes."""
        touched = other.reads | other.writes | other.adds
        return _overlap(self.writes, touched) or _overlap(self.adds, other.reads)

    def changes(self, tree: Tree) -> bool:
        return _overlap(self.writes | self.adds, _read_by(tree, None))

    def _rule(self, rule: Rule, role: str | None) -> None:
        variant = self._variant
        for tree in (rule.condition, rule.targets, rule.holders):
            self.reads.update(_read_by(tree or False, role))
        self.reads.update([(Part.LOOKS, None)] if rule.by_looks else [])
        if rule.owner:
            self.reads.add((Part.ROLES if rule.owner in variant.roles else Part.POCKETS, None))
            self.reads.add((Part.BELIEFS, role))
        if not (rule.owner or rule.holders):
            self.reads.update([(Part.BOSS, None)] if rule.may else [])
        elif not rule.even_when_out:
            self.reads.add((Part.OUT, role))
        if variant.is_power(rule) or rule.id in variant.named_rules:
            self.reads.add((Part.SILENCE, role))
        self._effects(rule.effects, role)

    def _effects(self, effects: Iterable[Effect], role: str | None) -> None:
        for effect in every_effect(effects):
            self._effect(effect, role)
            for event in set(effect.causes) - self._caused:
                self._caused.add(event)
                self._effects(self._variant.events.get(event, ()), None)
                for rule in self._variant.rules:
                    if event in rule.events:
                        self._rule(rule, None)

    def _effect(self, effect: Effect, role: str | None) -> None:
        trees, slots = effect.trees(slots=False), effect.values_of(Kind.SLOT)
        match effect.written:
            case ("add", counter, int(more)) if slots == [counter] and more >= 0:
                trees, written = [], self.adds
            case _:
                written = self.writes
        for slot in slots:
            whose = role if slot[-1] == ME else None
            trees += [part for part in slot[1:] if isinstance(part, tuple)]
            if slot[0] in MEMORIES:
                written.add((f"{slot[0]} {slot[1]}", whose))
                self.reads.update([(Part.MEMORY, whose)] if slot[2:] else [])
            else:
                written.update((part, whose if part in _PERSONAL else None) for part in WORDS[slot[0]].writes)
        self.reads.update(touch for tree in trees for touch in _read_by(tree, role))
        untouched = _WITH_LOOT if self._moves_no_loot(effect) else set()
        self.reads.update((part, None) for part in effect.parts_read(self._variant.type_of) - untouched)
        own = effect.parts_written() & (effect.writes | {Part.BELIEFS}) if slots else effect.parts_written()
        for part in own - untouched:
            whose = role if effect.acts_on == ME and part in _PERSONAL else None
            (self.adds if part in effect.only_adds_to else self.writes).add((part, whose))

    def _moves_no_loot(self, effect: Effect) -> bool:
        """Then nobody's role changes."""
        type_of = self._variant.type_of
        match effect.moved:
            case (("item", id), _, _) if id in self._variant.items and not self._variant.items[id].worth:
                return True
            case (what, (_,) as source, (_,) as target) if type_of(what) is not Type.ROLE:
                return type_of(source) is type_of(target) is Type.PLACE
        return False


def _read_by(tree: Tree, role: str | None) -> Iterator[Touch]:
    for operator, *arguments in nodes(tree):
        whose = role if arguments[-1:] == [ME] else None
        if operator in MEMORIES:
            yield f"{operator} {arguments[0]}", whose
            yield from [(Part.MEMORY, whose)] if arguments[1:] else []
        elif operator in WORDS:
            is_his = WORDS[operator].form == "property" and WORDS[operator].gives is not Type.PLAYER
            yield from ((part, whose if is_his else None) for part in WORDS[operator].reads)


def _overlap(some: Iterable[Touch], others: Iterable[Touch]) -> bool:
    """A part that has no name could lie behind any other."""
    return any(
        (part == other or Part.OTHER in (part, other)) and (role == theirs or None in (role, theirs))
        for other, theirs in others
        for part, role in some
    )
