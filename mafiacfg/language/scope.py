"""What an expression may name, and the type of a tree."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.base.errors import MafiacfgError
from mafiacfg.language.events import engine_events
from mafiacfg.language.parts import IN_SIGHT, Part
from mafiacfg.language.trees import Tree, Type, nodes
from mafiacfg.language.vocabulary import CONTEXTS, LIST_OF, LISTS, LITERALS, MEMORIES, WORDS
from mafiacfg.language.word import Trait

Context = frozenset[str]

SETUP: Context = frozenset()
PLAY = SETUP | {"play"}
THEFT = PLAY | {"me", "theft"}
OUTCOME = PLAY | {"ending"}
OWN_OUTCOME = OUTCOME | {"me"}
SCORING = OUTCOME | {"winners"}
WINS_IF = SCORING | {"me"}
BEFORE_A_GAME = PLAY | {"series"}
AFTER_A_GAME = SCORING | {"series"}
OWN_POINTS = AFTER_A_GAME | {"me"}
ANYWHERE: Context = frozenset(CONTEXTS)
_FILTERS = ("in a filter", "in two filters")  # each multiplies the work by the number of players


def answering(events: Iterable[str], declared: Collection[str], *, has_holder: bool = False) -> Context:
    """The context of effects that answer these events, in a variant that declares those."""
    return _answering(tuple(events), tuple(declared), has_holder=has_holder)


@lru_cache(maxsize=256)
def _answering(events: tuple[str, ...], declared: tuple[str, ...], *, has_holder: bool) -> Context:
    known = engine_events(declared)
    bound = [known[event].binds if event in known else SETUP for event in events]
    return PLAY | (frozenset.intersection(*bound) if bound else SETUP) | ({"me"} if has_holder else SETUP)


def in_filter(context: Context) -> Context:
    """The context of what is worked out for each player of a group."""
    if _FILTERS[-1] in context:
        message = f"`where`, `total`, `highest` and `lowest` can be nested {len(_FILTERS)} deep at most."
        raise ExpressionError("over-limit", message)
    return context | {"it", next(level for level in _FILTERS if level not in context)}


class ExpressionError(MafiacfgError):
    """An expression is wrong. `span` is the slip's first character and the one after its last."""

    def __init__(self, code: str, message: str, fix: str = "", span: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.code, self.fix, self.span = code, fix, span
        self.unknown = self.meant = ""  # as in a finding

    def finding(self, spot: Spot) -> Finding:
        return Finding(self.code, str(self), (spot,), self.fix, unknown=self.unknown, meant=self.meant)


class Scope(NamedTuple):
    """The names that one variant declares."""

    ids: Mapping[Type, Collection[str]]  # roles, teams, items, endings and answers
    mix: Collection[str]
    options: Mapping[str, Type]
    memory: Mapping[str, Type]
    player_memory: Mapping[str, Type]
    retired: Collection[str] = ()  # removed by `null`; inherited conditions may still name them

    def meaning_of(self, name: str) -> Hashable:
        """All that it says of one name."""
        kinds = [type for type, ids in self.ids.items() if name in ids]
        memories = self.options.get(name), self.memory.get(name), self.player_memory.get(name)
        return *kinds, name in self.mix, name in self.retired, memories


def result_type(operator: str, arguments: Sequence[Type]) -> Type | None:
    """What an operator gives for arguments of these types, or None if it does not take them."""
    match operator, arguments:
        case "equal", (left, right):
            return Type.YES_NO if _common(left, right) not in (None, *LIST_OF.values()) else None
        case "if", (Type.YES_NO, then, otherwise):
            return _common(then, otherwise)
        case _ if operator in LISTS:
            member, whole = LISTS[operator]
            return whole if all(given is member for given in arguments) else None
    if operator not in WORDS:
        return None
    word = WORDS[operator]
    takes = word.takes[:1] * max(2, len(arguments)) if word.is_chain else word.takes
    fits = len(takes) == len(arguments) and all(map(Type.fits, arguments, takes))
    return word.gives if fits else None


def _common(one: Type, other: Type) -> Type | None:
    return other if one.fits(other) else one if other.fits(one) else None


def require_context(needs: str, spelling: str, context: Context) -> None:
    if needs and needs not in context:
        fix = f"It can be used {CONTEXTS[needs]}."
        if needs == "me" and "play" in context:
            fix += " Here, say who is meant: `accused`, `all(...)` with a role, or add `for: suspects`."
        raise ExpressionError("name-out-of-place", f"`{spelling}` means nothing here.", fix)


def type_of(tree: Tree, scope: Scope, context: Context, depth: int = 0) -> Type:
    """The type of a tree that may have come from anywhere; raises if it is not a sound one."""
    if depth > limits.EXPRESSION_DEPTH * 3:  # the parser writes up to three levels for one of its own
        raise ExpressionError("over-limit", "This expression is nested too deeply.")
    match tree:
        case bool():
            return Type.YES_NO
        case int() if abs(tree) <= limits.NUMBER:
            return Type.NUMBER
        case (str(operator), None | str() as id) if operator in LITERALS:
            if id is None or id in scope.ids[LITERALS[operator]]:
                return LITERALS[operator]
        case ("mix", str(id)) if id in scope.mix:
            return Type.NUMBER
        case ("option", str(id)) if id in scope.options:
            return scope.options[id]
        case ("memory", str(id)) if id in scope.memory and "play" in context:
            return scope.memory[id]
        case ("memory_of", str(id), who) if id in scope.player_memory and "play" in context:
            if type_of(who, scope, context, depth + 1) is Type.PLAYER:
                return scope.player_memory[id]
        case (str(operator), *arguments) if not any(isinstance(a, str) for a in arguments):
            word = WORDS.get(operator)
            require_context(word.needs if word else "", operator, context)
            inner = in_filter(context) if word and word.binds_it else context
            types = [type_of(a, scope, inner if at else context, depth + 1) for at, a in enumerate(arguments)]
            if found := result_type(operator, types):
                return found
    raise ExpressionError("wrong-type", f"`{str(tree)[:80]}` is not an expression that this variant allows.")


def is_setup(tree: Tree) -> bool:
    """Whether a tree can be worked out before play begins."""
    return not any(node[0] in MEMORIES or (node[0] in WORDS and WORDS[node[0]].needs) for node in nodes(tree))


def parts_read(tree: Tree) -> set[Part]:
    return {part for node in nodes(tree) if node[0] in WORDS for part in WORDS[node[0]].reads}


def reads_hidden(tree: Tree) -> bool:
    """Whether its value depends on pockets or places that not everyone can see."""
    return not parts_read(tree) <= IN_SIGHT


def means_somebody(who: Tree, type_of: Callable[[Tree], Type]) -> bool:
    """Whether a group was written for one player or more, so that it is a slip if it has nobody."""
    match who:
        case ("union", *groups) | ("if", _, *groups):
            return all(means_somebody(group, type_of) for group in groups)
        case (operator, *_) if operator in WORDS and Trait.PICK in WORDS[operator].traits:
            return True
    return type_of(who) is Type.PLAYER


def is_slot(tree: Tree) -> bool:
    """Whether a rule can write to it."""
    operator = tree[0] if isinstance(tree, tuple) and tree else None
    return operator in MEMORIES or (operator in WORDS and WORDS[operator].write is not None)
