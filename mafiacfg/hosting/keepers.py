"""Who at a real table knows the value of an expression, and which memories nobody needs before the end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from mafiacfg.language.effect import Effect, Kind, every_effect
from mafiacfg.language.parts import IN_SIGHT, Part
from mafiacfg.language.trees import ME, Tree, Type, nodes, substituted
from mafiacfg.language.vocabulary import MEMORIES, WORDS
from mafiacfg.model.expressions import uses
from mafiacfg.model.variant import Variant

IT, BOSS, TAKER, ACCUSED = ("it",), ("boss",), ("taker",), ("accused",)
SCATTERED = ("scattered",)  # keeps what no one player knows

_OPEN = IN_SIGHT | {Part.CANCELLED}
_IN_THE_BOX = {Part.BOX, Part.BOX_DIAMONDS}
_COUNTED_BY_THE_BOSS = {Part.STASH, Part.STOLEN, Part.AMOUNTS, Part.POCKETS}


class Sight(NamedTuple):
    """What is known at one step of a rule.

    All know the table's memories, and each player his own. A rule that would break that needs the phone.
    """

    variant: Variant
    actor: Tree  # who carries the rule out
    aliases: frozenset[Tree]  # the actor, and all else that stands for him
    in_theft: bool
    kept_by: Mapping[Tree, frozenset[Tree]]  # where it is not what the words declare, as for a pick
    shown: frozenset[Tree] = frozenset()  # the players whose pockets are turned out
    private: tuple[Tree, ...] = ()  # the conditions of the step that only the actor knows
    cue: tuple[Tree, ...] = ()  # and those that all know

    @property
    def is_open(self) -> bool:
        """Whether all know that the step is taken, and by whom."""
        return not (self.private or self.keepers(self.actor))

    def knowing(self, trees: Iterable[Tree], *keepers: Tree) -> Sight:
        return self._replace(kept_by={**self.kept_by, **dict.fromkeys(trees, frozenset(keepers))})

    def keepers(self, *trees: Tree) -> set[Tree]:
        """The players who would have to pool their secrets to work these out."""
        return {self.named(keeper) for tree in trees for keeper in self._keepers(tree)}

    def named(self, player: Tree) -> Tree:
        return self.actor if player in self.aliases else player

    def knows(self, player: Tree, *trees: Tree) -> bool:
        return self.keepers(*trees) <= {self.named(player)}

    def each_knows(self, group: Tree) -> bool:
        """Whether every player knows if he is in it."""
        return self.knows(IT, ("among", IT, group))

    def _keepers(self, tree: Tree) -> Iterator[Tree]:
        if not isinstance(tree, tuple) or tree in self.kept_by:
            yield from self.kept_by.get(tree, ())
            return
        operator, *arguments = tree
        if operator == "among" and self.variant.type_of(arguments[0]) is Type.PLAYER:
            yield from (*self._keepers(arguments[0]), *self._of_member(*arguments))
            return
        word = WORDS.get(operator)
        for keeper in (keeper for argument in arguments for keeper in self._keepers(argument)):
            yield SCATTERED if keeper == IT and word and word.binds_it else keeper
        if operator == "memory_of":
            yield arguments[1]
        elif word and (hidden := word.reads - _OPEN) and word.gives is not Type.PLACE:
            if word.takes[:1] in ((Type.PLAYER,), (Type.PLACE,)):
                yield from self._of_place(arguments[0])
            elif hidden == {Part.TAKE}:
                yield TAKER
            elif word.takes or not hidden <= _IN_THE_BOX | _COUNTED_BY_THE_BOSS:
                yield SCATTERED
            elif hidden <= _IN_THE_BOX:
                yield from self._of_place(("box",))
            else:
                yield SCATTERED if self.in_theft and hidden != {Part.STASH} else BOSS

    def _of_place(self, place: Tree) -> Iterator[Tree]:
        if self.variant.type_of(place) is Type.PLAYER:
            yield from () if self.named(place) in map(self.named, self.shown) else [place]
        else:
            holders: dict[Tree, Tree] = {("box",): TAKER if self.in_theft else BOSS, ("stash_place",): BOSS}
            yield holders.get(place, SCATTERED)

    def _of_member(self, player: Tree, group: Tree) -> Iterable[Tree]:
        match group:
            case ("where", inner, test):
                return (*self._of_member(player, inner), *self._keepers(substituted(test, {IT: player})))
            case ("union" | "both" | "except", *groups):
                return [keeper for inner in groups for keeper in self._of_member(player, inner)]
            case ("all_of_role" | "all_of_roles" | "all_of_team" | "holders", which):
                return (*self._of_place(player), *self._keepers(which))
        return self._keepers(group)


def late_memories(variant: Variant) -> set[str]:
    """Those that only decide who wins. They are worked out when the game is over and all can speak."""
    late = {name for memories in variant.memories for name in memories}
    late -= memories_in(use.tree for use in uses(variant) if {"theft", "take_if"} & {*use.path})
    while True:
        rules = [rule for rule in variant.rules if rule.may or not can_wait(rule.effects, late)]
        trees = [tree for rule in rules for tree in (rule.condition, rule.targets or 0, rule.holders or 0)]
        steps = [step for steps in (*variant.events.values(), *(r.effects for r in rules)) for step in steps]
        while steps:
            if not ((step := steps.pop()).ends or can_wait([step], late)):
                trees += read_by(step)
                steps += [inner for branch in step.branches() for inner in branch]
        if late.isdisjoint(needed := memories_in(trees)):
            return late
        late -= needed


def can_wait(steps: Iterable[Effect], late: set[str]) -> bool:
    """Whether these do nothing but note something for the end."""
    return all(
        not (step.asks or step.by_chance or step.causes or step.writes)
        and all(slot[0] in MEMORIES and slot[1] in late for slot in step.values_of(Kind.SLOT))
        for step in every_effect(steps)
    )


def read_by(step: Effect) -> list[Tree]:
    """Its expressions, and the players whose slots it writes."""
    return [*step.trees(slots=False), *filter(None, map(owner_of, step.values_of(Kind.SLOT)))]


def owner_of(slot: Tree) -> Tree | None:
    return slot[-1] if isinstance(slot, tuple) and isinstance(slot[-1], tuple) else None


def memories_in(trees: Iterable[Tree]) -> set[str]:
    return {node[1] for tree in trees for node in nodes(tree) if node[0] in MEMORIES}


def is_personal(tree: Tree) -> bool:
    """Whether it depends on whose rule it is."""
    return any(node in (ME, ("target",)) for node in nodes(tree))
