"""Whether some conditions can hold at once, judged without playing. It errs only by saying that they can."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, count

from mafiacfg.language.effect import Kind
from mafiacfg.language.folding import fold, is_fixed
from mafiacfg.language.parts import Part
from mafiacfg.language.scope import reads_hidden
from mafiacfg.language.trees import ME, Tree, conjuncts, mentions, same_as, substituted
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.language.word import Trait
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

_COMPARISONS = ("equal", "less", "at_most", "more", "at_least", "role_in")
_LOGIC = ("and", "or", "not")
_MOST_TRIES = 300


class Premises:
    """What holds when a rule applies, in terms that mean the same in another rule of the variant."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        # By role, or None for any: the teams that a step may put a player on; None for any.
        self._recruited: dict[str | None, set[Tree | None]] = defaultdict(set)
        self._do_tokens_and_items_mix = variant.theft.token_with_diamonds
        for owner, effect in variant.owned_effects():
            recasts = Part.ROLES in effect.parts_written() and not effect.moved
            self._do_tokens_and_items_mix |= recasts or bool(effect.hands_out(variant.type_of))
            if Part.TEAMS in effect.writes and not effect.only_moves:
                self._recruited[None].add(None)
            for _, who in (slot for slot in effect.values_of(Kind.SLOT) if slot[0] == "team_of"):
                team = effect.written if effect.written and is_fixed(effect.written) else None
                self._recruited[owner if who == ME and owner in variant.roles else None].add(team)

    def of(self, rule: Rule) -> list[Tree]:
        variant, tests, owner = self._variant, conjuncts(rule.condition), rule.owner or ""
        if rule.by_looks:  # what it takes for true of a role need not be
            tests = [test for test in tests if not reads_hidden(test)]
        if role := variant.roles.get(owner):
            tests.append(("equal", ("role_of", ME), ("role", owner)))
            if None not in (teams := {("team", role.team), *self._recruited[owner], *self._recruited[None]}):
                tests.append(("or", *(("equal", ("team_of", ME), team) for team in teams)))
            if not (self._do_tokens_and_items_mix or owner in variant.theft.tokenless_roles):
                tests += [("not", ("holds", ME, ("item", id))) for id in variant.items]
        elif owner:
            tests.append(("holds", ME, ("item", owner)))
        is_one_player = variant.box.get(owner) == 1 and len(variant.rules_of([owner])) > 1
        names: list[Tree] = [("me", owner)] if is_one_player else []
        names += [other for other in same_as(ME, ("and", *tests)) if not mentions(other, ME)]
        names = names or [("me", f"of {rule.id}")]
        return [substituted(test, {ME: name}) for name in names for test in tests]


def can_hold(tests: Iterable[Tree]) -> bool:
    whole = ("and", True, *tests)
    demanded: dict[Tree, Tree] = {}
    # Most pairs of rules ask for two roles of one player, which needs no search.
    demands = chain.from_iterable(map(_demands, whole[2:]))
    return all(demanded.setdefault(term, value) == value for term, value in demands) and _can_hold(whole)


@lru_cache(maxsize=4096)  # a rule's tests come up again with each rival
def _demands(test: Tree) -> tuple[tuple[Tree, Tree], ...]:
    return tuple(_demanded(test))


@lru_cache(maxsize=4096)  # every variant has its parents' rules too
def _can_hold(whole: Tree) -> bool:
    """Takes the values that the tests demand, and tries each that could matter for the rest."""
    tries = count()

    def can(test: Tree) -> bool:
        if not isinstance(test, tuple) or next(tries) > _MOST_TRIES:
            return test is not False
        if not (choices := [dict(_demanded(test))])[0]:
            asked = list(_asked_about(test))
            values = dict.fromkeys(value for term, some in asked if term == asked[0][0] for value in some)
            choices = [{asked[0][0]: value} for value in values]
        return any(can(fold(substituted(test, choice), {})) for choice in choices)

    return can(fold(_ordered(whole), {}))


def _demanded(test: Tree) -> Iterator[tuple[Tree, Tree]]:
    for part in conjuncts(test):
        match part:
            case ("equal", one, other) if is_fixed(one) != is_fixed(other):
                yield (other, one) if is_fixed(one) else (one, other)
            case (operator, *_) if operator not in _COMPARISONS and operator not in _LOGIC:
                yield part, True
            case ("not", (operator, *_) as denied) if operator not in (*_COMPARISONS, *_LOGIC):
                yield denied, False


def _asked_about(test: Tree) -> Iterator[tuple[Tree, list[Tree]]]:
    """Each term, with values on either side of what it is compared to. Any other test is a yes or no."""
    match test:
        case (operator, *parts) if operator in _LOGIC:
            for part in parts:
                yield from _asked_about(part)
        case (operator, term, other) if operator in _COMPARISONS and is_fixed(term) != is_fixed(other):
            term, fixed = (other, term) if is_fixed(term) else (term, other)
            if isinstance(fixed, int) and not isinstance(fixed, bool):
                is_count = term[0] in WORDS and Trait.NOT_NEGATIVE in WORDS[term[0]].traits
                yield term, [max(near, 0) if is_count else near for near in (fixed - 1, fixed, fixed + 1)]
            elif isinstance(fixed, tuple) and (operator == "equal" or fixed[0] == "roles"):
                yield term, [*(fixed[1:] if fixed[0] == "roles" else [fixed]), ("role", "any other")]
            else:
                yield test, [True, False]
        case tuple():
            yield test, [True, False]


def _ordered(tree: Tree) -> Tree:
    """So that `a == b` and `b == a` are one test."""
    if not isinstance(tree, tuple):
        return tree
    parts = [_ordered(part) for part in tree[1:]]
    return tree[0], *(sorted(parts, key=repr) if tree[0] == "equal" else parts)
