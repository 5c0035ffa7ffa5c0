"""Builds rules and effects from the merged data, spelling out the short forms."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from mafiacfg.base.diagnostics import KeyPath, Spot
from mafiacfg.base.text import quoted, shortened, suggest
from mafiacfg.compiler.checks.rules import circles
from mafiacfg.compiler.merging import SHORT_FORMS as SHORT_FORMS, Data
from mafiacfg.compiler.values import Values, flag
from mafiacfg.language.effect import Argument, Default, Kind
from mafiacfg.language.effects import EFFECTS, Effect
from mafiacfg.language.parser import Typed
from mafiacfg.language.scope import ANYWHERE, Context, is_slot, type_of
from mafiacfg.language.trees import ME, NOBODY, Tree, Type, mentions
from mafiacfg.model.rules import Rule


def build_rules(values: Values) -> tuple[Rule, ...]:
    """Every rule, by priority and then by id."""
    found = [_rule(values, None, name, it, ("rules", name)) for name, it in values.section("rules").items()]
    for section in ("roles", "items"):
        for id, piece in values.section(section).items():
            for name, rule in piece.get("rules", {}).items():
                found.append(_rule(values, id, name, rule, (section, id, "rules", name)))
            for name, short_form in SHORT_FORMS.items():
                if name in piece:
                    rule = {**short_form, "do": piece[name]}
                    if rule.get("when") == "takes" and "laps" in values.section("theft"):
                        rule["if"] += f" and took({id})"  # and has not merely kept it
                    found.append(_rule(values, id, name, rule, (section, id, name)))
    return tuple(sorted(found, key=lambda rule: (-rule.priority, rule.id)))


def said_order(values: Values, rules: Iterable[Rule]) -> dict[str, set[str]]:
    """By rule, those that `goes_before` puts after it. It also checks the ids of `never_silenced`."""
    known, said = {rule.id: rule for rule in rules}, defaultdict[str, set[str]](set)

    def find(id: str, spot: Spot) -> Rule | None:
        if id not in known and id.partition(".")[0] not in values.retired:
            fix = f"{suggest(id, known)} A rule goes by its piece and its name, as in `thief.if_accused`."
            values.report("unknown-name", f"There is no rule `{shortened(id)}`.", spot, fix.strip())
        return known.get(id)

    for id in values.section("never_silenced"):
        find(id, Spot(("never_silenced", id), on_key=True))
    for id, later in values.section("goes_before").items():
        path = ("goes_before", id)
        first = find(id, Spot(path, on_key=True))
        for at, other in enumerate([later] if isinstance(later, str) else later):
            spot = Spot(path if isinstance(later, str) else (*path, at))
            if not ((second := find(other, spot)) and first):
                continue
            if set(first.events).isdisjoint(second.events):
                message = f"`{id}` and `{other}` answer different events, so neither can go first."
                values.warn("no-effect", message, "Take this out.", spot)
            elif first.instead and not second.instead:
                message = f"`{other}` adds to the event, so it always goes before `{id}`, which replaces it."
                values.report("bad-value", message, spot, f"Give `{other}` an `if`, or take this out.")
            elif first.instead == second.instead:
                said[id].add(other)
    links = {id: dict.fromkeys(later, ("goes_before", id)) for id, later in said.items()}
    for finding in circles(links, "circular-order", "goes before", "Take one of them out."):
        values.add(finding)
        return {}
    return said


def _rule(values: Values, owner: str | None, name: str, written: Data, path: KeyPath) -> Rule:
    answers = written.get("instead_of") or written.get("when") or ""
    if owner and written.get("for") is not None:
        message, fix = "This rule is already for whoever has the piece.", "Move it to the top-level `rules`."
        values.report("bad-value", message, Spot((*path, "for"), on_key=True), fix)
    rule = Rule(
        id=(id := f"{owner}.{name}" if owner else name),
        owner=owner,
        events=(answers,) if isinstance(answers, str) else tuple(dict.fromkeys(answers)),
        instead="instead_of" in written,
        priority=int(written.get("priority") or 0),
        condition=True,
        may=written.get("may"),
        targets=None if written.get("targets") is None else NOBODY,
        secret=flag(written.get("secret")),
        even_when_out=flag(written.get("even_when_out")),
        effects=(),
        text=values.text(written.get("text")),
        script=values.text(written.get("script")),
        holders=None if owner or written.get("for") is None else NOBODY,
        once=flag(written.get("once")),
        by_looks=flag(written.get("by_looks")),
        never_silenced=flag(values.section("never_silenced").get(id)),
        at=path,
    )
    contexts = rule.contexts(values.section("events"))

    def tree(field: str, key: str, wanted: Type) -> Any:
        stand_in = getattr(rule, field)
        return values.expression(written.get(key), (*path, key), contexts[field], wanted, stand_in)

    steps_at = path if name in SHORT_FORMS and len(path) == 3 else (*path, "do")  # a short form has no `do`
    return replace(
        rule,
        holders=rule.holders and tree("holders", "for", Type.PLAYERS),
        targets=tree("targets", "targets", Type.PLAYERS),
        condition=tree("condition", "if", Type.YES_NO),
        effects=build_effects(values, written["do"], steps_at, contexts["effects"]),
    )


def build_effects(
    values: Values, steps: list[Data] | None, path: KeyPath, context: Context
) -> tuple[Effect, ...]:
    return tuple(
        effect
        for index, step in enumerate(steps or ())
        for effect in StepReader(values, step, (*path, index), context).effects()
    )


class StepReader:
    """Reads one entry of a list of effects, by the declaration of its effect."""

    def __init__(self, values: Values, step: Data, path: KeyPath, context: Context) -> None:
        self._values, self._step, self.path, self._context = values, step, path, context
        self._is_sound = True

    def effects(self) -> Iterator[Effect]:
        declared = next(EFFECTS[key] for key in self._step if key in EFFECTS)
        keys = {argument.field: argument.key for argument in declared.arguments()}
        for key in (key for key in self._step if key not in keys.values()):
            users = [name for name, other in EFFECTS.items() if key in (a.key for a in other.arguments())]
            spot = Spot((*self.path, key), on_key=True)
            fix = f"It goes with {quoted(users, 'or')}."
            self._values.report("bad-value", f"`{key}` does nothing here.", spot, fix)
        for effect in declared.read(self):
            for field, message, fix in effect.problems(self.type_of) if self._is_sound else ():
                is_apart = keys[field] != declared.name and keys[field] in self._step
                path = (*self.path, keys[field]) if is_apart else effect.at
                self._values.report("wrong-type", message, path, fix)
                break
            yield effect

    def type_of(self, tree: Tree) -> Type:
        return type_of(tree, self._values.scope, ANYWHERE)

    def argument(self, argument: Argument) -> Any:
        value, path = self._step.get(argument.key), (*self.path, argument.key)
        context = argument.within(self._context)
        if argument.kind is Kind.EFFECTS:
            return build_effects(self._values, value, path, context)
        if value is None:
            return self._default(argument)
        match argument.kind:
            case Kind.TREE:
                found = self._typed(value, path, context, *argument.types)
                return found.tree if found else _stand_in(argument)
            case Kind.SLOT:
                return slot.tree if (slot := self._slot(value, path)) else NOBODY
            case Kind.FACTS:
                facts = {name: self._typed(fact, (*path, name), context) for name, fact in value.items()}
                return {name: fact.tree for name, fact in facts.items() if fact}
            case Kind.FLAG:
                return flag(value)
            case Kind.COUNT:
                return int(value)
        return value

    def assignments(self, key: str) -> Iterator[tuple[Tree, Tree, KeyPath]]:
        """Each slot under a key, with its new value and its place."""
        earlier: list[tuple[Tree, Tree]] = []
        for target, written in self._step[key].items():
            path = (*self.path, key, target)
            if not (slot := self._slot(target, path)):
                continue
            # "The richest Thief becomes the boss" is how designers think, so a group gives its first member.
            wanted = Type.PLAYERS if slot.type is Type.PLAYER else slot.type
            if not (found := self._typed(written, path, self._context, wanted)):
                continue
            if slot.tree == ("jokers",) and isinstance(found.tree, int) and found.tree < 0:
                fix = f"To take some away, write `jokers - {-found.tree}`."
                self._values.report("bad-value", f"The Jokers cannot become {found.tree}.", path, fix)
            if any(mentions(found.tree, other) and mentions(value, slot.tree) for other, value in earlier):
                message = f"These are set one after the other, so `{target}` gets its own value back."
                fix = "To exchange two players' pockets, use `swap`. Else keep the first value in a memory."
                self._values.warn("no-effect", message, fix, Spot(path))
            earlier.append((slot.tree, found.tree))
            is_group = slot.type is Type.PLAYER and found.type is Type.PLAYERS
            yield slot.tree, ("first", found.tree) if is_group else found.tree, path

    def _default(self, argument: Argument) -> Any:
        if not isinstance(argument.default, Default):
            return argument.default
        if not argument.required and "me" in self._context:
            return ME
        if argument.default is Default.ME_OR_BOSS:
            return ("boss",)
        self._is_sound = False
        self._values.required(self._step, argument.key, self.path)
        return _stand_in(argument)

    def _typed(self, value: Any, path: KeyPath, context: Context, *wanted: Type) -> Typed | None:
        found = self._values.typed(value, path, context, *wanted)
        self._is_sound &= found is not None
        return found

    def _slot(self, target: Any, path: KeyPath) -> Typed | None:
        slot = self._typed(target, path, self._context)
        if slot and not is_slot(slot.tree):
            fix = "A rule can change `jokers`, `boss`, a memory, "
            fix += "and a player's `team`, `role`, `believes` or `seen_as`."
            if slot.tree in (("accused",), ("accuser",)):
                fix = "To turn an accusation, write `redirect: PLAYER`; to make one, `accuse: PLAYER`."
            if slot.type is Type.NUMBER:
                fix += " Diamonds are moved with `give`."
            spot = Spot(path, on_key=path[-1] == target)
            self._values.report("wrong-type", f"`{target}` cannot be changed.", spot, fix)
            self._is_sound = False
            return None
        return slot


def _stand_in(argument: Argument) -> Any:
    """A harmless value in place of one that has been reported."""
    if argument.kind not in (Kind.TREE, Kind.SLOT):
        return {} if argument.kind is Kind.FACTS else ""
    stand_ins: dict[Type, Tree] = {Type.NUMBER: 0, Type.YES_NO: False, Type.ITEM: ("item", None)}
    return stand_ins.get(argument.types[0], NOBODY) if argument.types else NOBODY
