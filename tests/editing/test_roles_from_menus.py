"""Every shipped role, item and rule is built again from nothing, by choosing from the menus alone."""

from dataclasses import replace

import pytest

from mafiacfg.base.resources import builtin_variants
from mafiacfg.compiler import Workspace, load_variant
from mafiacfg.compiler.build_rules import SHORT_FORMS
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus import offers
from mafiacfg.editing.menus.blanks import WORDING, MenuChoice, MenuQuestion, dotted
from mafiacfg.editing.menus.page import EditorPage, chosen
from mafiacfg.language.effect import Default, Kind
from mafiacfg.language.effects.picks import Pick
from mafiacfg.language.effects.values import Set
from mafiacfg.language.trees import ME, Type
from mafiacfg.language.vocabulary import LISTS
from tests.support import house_text

CONDITIONS = {"wins_if": False, "wins_when_out": False, "take_if": True}


class Designer:
    """Presses what is on the page. He types names and numbers, and never an expression."""

    def __init__(self, goal, draft, address):
        self.goal, self.draft, self.address = goal, draft, address

    def entries(self, blank, spot=()):
        return EditorPage(self.draft, self.address).scene.blanks[blank].menu(spot).entries

    def take(self, choice):
        self.draft = chosen(self.draft, choice)
        return choice.then

    def choose(self, blank, means):
        return self.take(next(it for it in self.entries(blank) if getattr(it, "means", None) == means))

    def type(self, blank, typed, spot=(), words=None):
        asked = [it for it in self.entries(blank, spot) if isinstance(it, MenuQuestion) and it.kind != "code"]
        self.take(next(it for it in asked if words in (None, it.words)).answer(str(typed)))

    def tree(self, blank, tree, spot=()):
        choices = self.choices(blank, spot)
        if type(tree) is int:
            self.type(blank, tree, spot, "A number")
        elif ready := [it for it in choices if repr(it.means) == repr(tree) and it.group != "tools"]:
            self.take(ready[0])
        else:
            self.compound(blank, tree, spot)

    def compound(self, blank, tree, spot):
        places = offers.places_of(tree)
        types = [self.goal.type_of(tree[at]) for at in places]

        def press():
            forms = [it for it in self.choices(blank, spot) if isinstance(it.means, tuple)]
            forms = [it for it in forms if it.means[0] == tree[: places.start]]
            self.take(
                next(it for it in forms if tree[0] != "equal" or all(map(Type.fits, types, it.means[1])))
            )

        if offers.is_chain(tree) or tree[0] == "not":  # it would join, or undo, one that stands here
            self.take(next(it for it in self.choices(blank, spot) if f"'{tree[0]}'" not in repr(it.means)))
        for _ in range(len(places) - (tree[0] not in LISTS) if offers.is_chain(tree) else 1):
            press()
        for at in places:
            self.tree(blank, tree[at], (*spot, at))

    def choices(self, blank, spot):
        return [it for it in self.entries(blank, spot) if isinstance(it, MenuChoice)]

    def note(self, path, name, memory):
        self.type(dotted(*path, "+"), name, words=WORDING["memories"][memory.type])
        if memory.answers:
            self.type(dotted(*path, name), ", ".join(memory.answers))
        elif memory.type is not Type.PLAYERS:
            self.tree(dotted(*path, name), memory.initial)

    def rule(self, home, rule):
        is_short = rule.at[-1] in SHORT_FORMS and len(rule.at) == 3
        steps = self.choose(dotted(*home, "+"), rule.at[-1] if is_short else rule.events[0]).blank[
            : -len(".new")
        ]
        if not is_short:
            path = steps.removesuffix(".do")
            for event in rule.events[1:]:
                self.choose(self.choose(f"{path}.rule", "when").blank, event)
            if rule.holders:
                self.tree(self.choose(f"{path}.rule", "for").blank, rule.holders)
            for key in ("may", "priority"):
                if getattr(rule, key):
                    self.type(self.choose(f"{path}.rule", key).blank, getattr(rule, key))
            for key, tree in (("if", rule.condition), ("targets", rule.targets)):
                if tree not in (None, True):
                    self.tree(self.choose(f"{path}.rule", key).blank, tree)
            for key in ("instead_of", "once", "secret", "even_when_out"):
                if getattr(rule, key.removesuffix("_of")):
                    self.choose(f"{path}.rule", key)
        self.steps(steps, rule.effects, ME if rule.owner or rule.holders else ("boss",))

    def steps(self, path, effects, holder):
        for at, effect in enumerate(effects):
            step = f"{path}.{at}"
            self.choose(f"{path}.new", effect.name)
            if isinstance(effect, Set):
                self.tree(f"{step}.set.0", effect.slot)
                blanks = EditorPage(self.draft, self.address).scene.blanks
                self.tree(
                    next(id for id in blanks if id.startswith(f"{step}.set.") and id[-2:] != ".0"),
                    effect.value,
                )
                continue
            if isinstance(effect, Pick):
                self.choose(f"{step}.kind", self.goal.type_of(effect.slot))
            for each in effect.arguments():
                value, blank = getattr(effect, each.field), f"{step}.{each.key}"
                if value != each.default and not (each.default is Default.ME_OR_BOSS and value == holder):
                    self.argument(step, blank, each, value, holder)

    def argument(self, step, blank, each, value, holder):
        match each.kind:
            case Kind.TREE | Kind.SLOT:
                self.tree(blank, value)
            case Kind.FACTS:
                for at, fact in enumerate(value.values()):
                    self.tree(f"{blank}.{at}", fact)
            case Kind.EFFECTS:
                if not each.required:
                    assert any(
                        it.then and it.then.blank == f"{blank}.new" for it in self.entries(f"{step}.step")
                    )
                self.steps(blank, value, holder)
            case Kind.FLAG:
                self.choose(f"{step}.step", each.key)
            case Kind.MOVE | Kind.COUNT:
                self.type(blank, value)
            case _:
                self.choose(blank, value)


def meaning(effects):
    """All but where they stand and what their facts are called."""

    def value(effect, each):
        given = getattr(effect, each.field)
        if each.kind is Kind.FACTS:
            return list(given.values())
        return meaning(given) if each.kind is Kind.EFFECTS else given

    return [(effect.name, *(value(effect, each) for each in effect.arguments())) for effect in effects]


def rules(variant, owner):
    plain = (
        replace(it, id="", at=(), text={}, effects=meaning(it.effects)) for it in variant.rules_of([owner])
    )
    return sorted(map(repr, plain))


def draft_of(id):
    return Draft("house.yaml", house_text("", id), Workspace.in_memory())


def shipped_owners():
    """Each piece that has rules or conditions of its own, once, and each table that has rules."""
    seen = {}
    for id in builtin_variants():
        if not (variant := load_variant(id)).fragment:
            for owner in (*variant.roles, *variant.items, None):
                role = variant.roles.get(owner)
                tests = [
                    getattr(role, key)
                    for key, usual in CONDITIONS.items()
                    if role and getattr(role, key) != usual
                ]
                if tests or variant.rules_of([owner]):
                    seen.setdefault((owner, repr(tests), *rules(variant, owner)), (id, owner))
    return list(seen.values())


def rebuilt(id, owner):
    """Its rules, conditions and memories are first taken away."""
    draft, goal = draft_of(id), load_variant(id)
    path, role = goal.path_of(owner) if owner else (), goal.roles.get(owner)
    conditions = {
        key: getattr(role, key) for key, usual in CONDITIONS.items() if role and getattr(role, key) != usual
    }
    memory = role.memory if role else {}
    for rule in goal.rules_of([owner]):
        draft = draft.set(rule.at, None)
    for keys in (*((key,) for key in conditions), *(("memory", name) for name in memory)):
        draft = draft.set((*path, *keys), None)
    assert not draft.variant.rules_of([owner])
    designer = Designer(goal, draft, dotted(*path) or "rules")
    for name, remembered in memory.items():
        designer.note((*path, "memory"), name, remembered)
    for rule in goal.rules_of([owner]):
        designer.rule((*path, "rules"), rule)
    for key, tree in conditions.items():
        designer.tree(dotted(*path, key), tree)
    return designer.draft.playable, goal


@pytest.mark.slow
def test_every_shipped_role_item_and_rule_can_be_built_from_the_menus():
    owners = shipped_owners()
    assert len(owners) > 25
    for id, owner in owners:
        built, goal = rebuilt(id, owner)
        assert rules(built, owner) == rules(goal, owner)
        if owner in goal.roles:
            assert built.roles[owner] == goal.roles[owner]


@pytest.mark.slow
@pytest.mark.parametrize("id", ["classic", "velvet_bag"])
def test_the_course_of_every_event_can_be_built_from_the_menus(id):
    goal = load_variant(id)
    designer = Designer(goal, draft_of(id).update("events", {event: [] for event in goal.events}), "events")
    for event, effects in goal.events.items():
        designer.steps(f"events.{event}", effects, ("boss",))
        assert meaning(designer.draft.playable.events[event]) == meaning(effects)


def test_a_role_with_a_pick_and_a_branch_can_be_built_from_the_menus():
    built, goal = rebuilt("croupier", "croupier")
    assert rules(built, "croupier") == rules(goal, "croupier")


@pytest.mark.parametrize(
    ("targets", "step"),
    [
        ("suspects - me", {"protect": "target"}),
        ("suspects - me", {"swap": "me + target"}),
        ("suspects - me", {"give": 1, "from": "target", "to": "me"}),
        ("suspects - me", {"revive": "first(everyone - in_play)"}),
        ("everyone - in_play", {"revive": "target"}),
        (None, {"revive": "first(everyone - in_play)"}),
        (None, {"swap": "me + first(suspects - me)"}),
        (None, {"accuse": "first(accusable - me)"}),
    ],
)
def test_a_new_step_starts_as_one_that_makes_sense(targets, step):
    rule = {"when": "before_accusation", "may": "act", "do": []} | ({"targets": targets} if targets else {})
    designer = Designer(
        None, draft_of("classic").set(("roles", "nun"), {"rules": {"power": rule}}), "roles.nun"
    )
    designer.choose("roles.nun.rules.power.do.new", next(iter(step)))
    assert designer.draft.value(("roles", "nun", "rules", "power", "do")) == [step]


def test_an_item_gets_its_conditions_from_the_menus(variant_with):
    goal = variant_with("items: {cigar: {extra: 1, wins_if: missing % 3 == 1, take_if: not last_seat}}")
    designer = Designer(goal, draft_of("classic").set(("items", "cigar"), {"extra": 1}), "items.cigar")
    for key in ("wins_if", "take_if"):
        designer.tree(f"items.cigar.{key}", getattr(goal.items["cigar"], key))
    assert designer.draft.playable.items == goal.items
