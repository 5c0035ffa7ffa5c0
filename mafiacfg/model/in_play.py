"""Which parts of a variant can matter in a game: by reachability from its pieces and the engine's events."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping

from mafiacfg.language.effect import Kind
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.folding import fold
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import Tree, Type, mentions
from mafiacfg.language.vocabulary import MEMORIES, WORDS
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import DIAMOND, JOKER, Mix, Ruling, Variant

FOUL = "foul"
_HELD_ROLES = ("role_of", "seen_as", "believes", "roles_of", "tokens_at")  # in play, or shown by one that is
_PIECES = (Type.ROLE, Type.ROLES, Type.ITEM)


class InPlay:
    """Errs only by including too much: a rule that is not here cannot fire.

    `facts` are what is known before play, for `fold`; they can rule a rule or a branch out.
    """

    def __init__(
        self,
        variant: Variant,
        pieces: Iterable[str],
        facts: Mapping[Tree, Tree] | None = None,
        *,
        fouls: bool = True,
    ) -> None:
        self.variant, self._facts = variant, facts
        self.pieces = {*filter(None, variant.theft.tokenless_roles), *variant.deck.values(), *pieces}
        self.events = set(variant.engine_events) - (set() if fouls else {FOUL})
        self.endings: set[str] = set()
        self.copied: set[str] = set()  # the roles that a rule can give to any number of players
        self.spares: set[str] = set()  # the pieces that a rule can bring in from aside
        size = 0
        while size < len(self.pieces) + len(self.events):  # until no rule brings in anything new
            size = len(self.pieces) + len(self.events)
            self.rules = [
                rule
                for rule in variant.rules
                if (rule.owner is None or rule.owner in self.pieces)
                and not self.events.isdisjoint(rule.events)
                and self.folded(rule.condition) is not False
            ]
            courses = [effects for event, effects in variant.events.items() if event in self.events]
            bodies = (*courses, *(rule.effects for rule in self.rules))
            self.effects = [effect for effects in bodies for effect in every_effect(effects, self.folded)]
            for effect in self.effects:
                self._follow(effect)
        self.roles = {id: role for id, role in variant.roles.items() if id in self.pieces}

    def folded(self, tree: Tree) -> Tree:
        return tree if self._facts is None else fold(tree, self._facts)

    def branches(self, effect: Effect) -> list[tuple[Effect, ...]]:
        """Those that the facts leave possible."""
        return effect.branches(self.folded)

    def _follow(self, effect: Effect) -> None:
        variant = self.variant
        self.events.update(effect.causes)
        if effect.ends:
            self.endings.add(effect.ends)
        elif Part.COURSE in effect.writes and not (effect.stops or effect.causes):
            self.events.update(variant.events)
            self.endings.update(variant.endings)
        if effect.moved and mentions(effect.moved.source, ("aside",)):
            named = self._ids(effect.moved.what, "item") | self._ids(effect.moved.what, "role")
            self.spares |= named & variant.spares.keys()
        elif Type.ITEM in effect.hands_out(variant.type_of) and not effect.only_moves:
            self.spares |= variant.spares.keys() & variant.items.keys()
        if Part.ROLES in effect.writes and not effect.only_moves:
            self.copied |= variant.roles.keys()
        elif Type.ROLE in [WORDS[slot[0]].gives for slot in effect.values_of(Kind.SLOT) if slot[0] in WORDS]:
            self.copied |= self._ids(effect.written, "role")
        self.pieces |= self.copied | self.spares

    def _ids(self, tree: Tree | None, kind: str, followed: frozenset[Tree] = frozenset()) -> set[str]:
        """The roles, or the items, that a tree can give."""
        variant = self.variant
        every = variant.roles if kind == "role" else variant.items

        def of(trees: Iterable[Tree | None]) -> set[str]:
            return {id for inner in trees for id in self._ids(inner, kind, followed)}

        match tree:
            case int() | ("role" | "item", None):
                return set()
            case ("role" | "item" as literal, str(id)):
                return {id} & every.keys() if literal == kind else set()
            case ("if", _, *parts) | ("roles" | "first_role", *parts):
                return of(parts)
            case ("tokens_at", place) if mentions(place, ("aside",)):
                return {*self.pieces, *variant.spares} & every.keys()
            case (operator, *_) if operator in _HELD_ROLES:
                held = [(id, variant.roles[id]) for id in self.pieces & variant.roles.keys()]
                shown = {(role.passes_for if operator == "seen_as" else None) or id for id, role in held}
                return {*shown, *(role.seen_as for _, role in held if role.seen_as)} & every.keys()
            case (operator, name, *_) if operator in MEMORIES:
                if (memory := (operator, name)) in followed:
                    return set()
                followed |= {memory}
                writers = (it for it in self.effects for at in it.values_of(Kind.SLOT) if at[:2] == memory)
                return of([*variant.first_values(name), *(effect.written for effect in writers)])
            case (operator, *_) if operator in WORDS and WORDS[operator].gives not in _PIECES:
                return set()
        return set(every)


def pieces_in_play(variant: Variant, mix: Mix | None = None) -> tuple[str, ...]:
    """The roles, items and supplies that a game with this mix, or with any mix, can hold."""
    counts = variant.box if mix is None else mix
    present = InPlay(variant, (id for id, count in counts.items() if count > 0)).pieces | {DIAMOND}
    return tuple(id for id in (*variant.roles, *variant.items, DIAMOND, JOKER) if id in present)


def endings_in_play(variant: Variant, pieces: Collection[str]) -> tuple[str, ...]:
    """The endings that the rules of these pieces, and those of the table, can lead to."""
    reached = InPlay(variant, pieces).endings
    return tuple(id for id in variant.endings if id in reached)


def in_order_of_play(variant: Variant, rules: Iterable[Rule]) -> list[Rule]:
    """Those that nothing here leads to come last."""
    rules = sorted(rules, key=lambda rule: rule.instead)
    visited: set[str] = set()

    def acting_on(event: str) -> Iterator[Rule]:
        if event in visited:
            return
        visited.add(event)
        answers = [rule for rule in rules if event in rule.events]
        yield from answers
        for effects in (*(rule.effects for rule in answers), variant.events.get(event, ())):
            for caused in (caused for effect in every_effect(effects) for caused in effect.causes):
                yield from () if caused in variant.engine_events else acting_on(caused)

    acting = [rule for event in variant.engine_events for rule in acting_on(event)]
    return list({rule.id: rule for rule in (*acting, *rules)}.values())


def rulings_in_play(variant: Variant, pieces: Collection[str]) -> dict[str, Ruling]:
    return {id: ruling for id, ruling in variant.rulings.items() if all(p in pieces for p in ruling.between)}


def ruling_between(variant: Variant, pieces: Iterable[str]) -> str | None:
    """The id of the ruling on two pieces that meet. That on a piece and its like names no other."""
    pair, rulings = set(pieces), {id: set(ruling.between) for id, ruling in variant.rulings.items()}
    return next((id for id, of in rulings.items() if (of >= pair if len(pair) > 1 else of == pair)), None)
