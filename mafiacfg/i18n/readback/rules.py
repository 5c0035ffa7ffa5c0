"""Rules, effects and whole roles in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from mafiacfg.base.fields import in_language
from mafiacfg.base.text import counted, joined, sentence
from mafiacfg.i18n.readback.trees import BARE_FLAGS, say_tree, spaced
from mafiacfg.language.effects import (
    Cause,
    Choose,
    Discard,
    Effect,
    Eliminate,
    End,
    If,
    Recover,
    Reveal,
    Set,
    Tell,
    every_effect,
)
from mafiacfg.language.trees import ME, NOBODY, Tree, nodes
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Role, Variant

_MOMENTS = {
    "box_returns": "when the box comes back",
    "settled": "each time the dust settles",
    "before_accusation": "before each accusation",
    "accusation": "when the boss accuses",
    "foul": "when a foul is called",
    "eliminated": "when a player has been put out",
    "game_ends": "when the game is about to end",
}
_IS_ACCUSED = ("equal", ("accused",), ME)


class Line(NamedTuple):
    depth: int
    words: str


def say_rule(variant: Variant, rule: Rule) -> str:
    """A rule as one sentence."""
    return f"{_opening(variant, rule)}: {say_effects(variant, rule.effects, _holder(variant, rule.owner))}."


def say_effects(variant: Variant, effects: Iterable[Effect], me: str = "this player") -> str:
    def clause(effect: Effect) -> str:
        if not isinstance(effect, If):
            return _say_step(variant, effect, me)
        then = f"if {_test(variant, effect.condition, me)}, ({say_effects(variant, effect.then, me)})"
        return (
            f"{then}, otherwise ({say_effects(variant, effect.otherwise, me)})" if effect.otherwise else then
        )

    return "; ".join(map(clause, effects)) or "nothing happens"


def rule_lines(variant: Variant, rule: Rule) -> Iterator[Line]:
    """A rule as an indented list."""
    yield Line(0, f"{_opening(variant, rule)}:")
    yield from _effect_lines(variant, rule.effects, _holder(variant, rule.owner), 1)


def role_lines(variant: Variant, id: str) -> Iterator[Line]:
    """All that the engine does with a role or an item."""
    facts = _role_facts(variant, id, variant.roles[id]) if id in variant.roles else _item_facts(variant, id)
    yield from (Line(0, f"{sentence(fact)}.") for fact in facts)
    for rule in variant.rules:
        if rule.owner == id or (rule.owner is None and _names(rule, id)):
            yield from rule_lines(variant, rule)


def table_lines(variant: Variant) -> Iterator[Line]:
    """The usual course of each event, then the rules that belong to no role."""
    for event, effects in variant.events.items():
        if effects:
            yield Line(0, f"The step “{spaced(event)}”:")
            yield from _effect_lines(variant, effects, _holder(variant, None), 1)
    for rule in variant.rules_of([None]):
        yield from rule_lines(variant, rule)


def _names(rule: Rule, piece: str) -> bool:
    trees = [rule.condition, *(part for step in every_effect(rule.effects) for part in vars(step).values())]
    return any(node in (("role", piece), ("item", piece)) for tree in trees for node in nodes(tree))


def _holder(variant: Variant, owner: str | None) -> str:
    if owner and owner in variant.items:
        return f"the holder of the {variant.name_of(owner)}"
    return f"the {variant.name_of(owner)}" if owner else "the boss"


def _test(variant: Variant, condition: Tree, me: str) -> str:
    words = say_tree(variant, condition, me)
    return f"{words} is yes" if isinstance(condition, tuple) and condition[0] in BARE_FLAGS else words


def _opening(variant: Variant, rule: Rule) -> str:
    me = _holder(variant, rule.owner)
    steps = joined((f"“{spaced(event)}”" for event in rule.events), "or")
    moments = (
        _MOMENTS.get(event, f"before the step “{spaced(event)}” takes its course") for event in rule.events
    )
    parts = [f"in place of the step {steps}" if rule.instead else joined(moments, "or")]
    if rule.condition == _IS_ACCUSED:
        parts.insert(0, f"if {me} is accused")
    elif rule.condition is not True:
        parts.append(f"if {_test(variant, rule.condition, me)}")
    if rule.even_when_out:
        parts.append(f"even if {me} is out")
    if rule.may:
        naming = "" if rule.targets is None else f", naming one of {say_tree(variant, rule.targets, me)}"
        play = "secretly play" if rule.secret else "play"
        parts.append(f"{me} may {play} “{rule.may}”{naming}")
    return sentence(", ".join(parts))


def _effect_lines(variant: Variant, effects: Iterable[Effect], me: str, depth: int) -> Iterator[Line]:
    if not effects:
        yield Line(depth, "nothing happens")
    for effect in effects:
        if not isinstance(effect, If):
            yield Line(depth, _say_step(variant, effect, me))
            continue
        yield Line(depth, f"if {_test(variant, effect.condition, me)}:")
        yield from _effect_lines(variant, effect.then, me, depth + 1)
        if effect.otherwise:
            yield Line(depth, "otherwise:")
            yield from _effect_lines(variant, effect.otherwise, me, depth + 1)


def _say_step(variant: Variant, effect: Effect, me: str) -> str:
    say = partial(say_tree, variant, me=me)
    match effect:
        case Cause(event=event):
            return f"play the step “{spaced(event)}”"
        case End(ending=ending, winners=winners):
            won = "" if winners == NOBODY else f", won by {say(winners)}"
            return f"the game ends in {say(('ending_named', ending))}{won}"
        case Eliminate(who=who):
            return f"put {say(who)} out"
        case Reveal(who=who):
            return f"reveal {say(who)}"
        case Recover(who=who):
            return f"the boss recovers the loot of {say(who)}"
        case Discard(item=item, who=who):
            return f"the {say(item)} is shown and given up by {say(who)}"
        case Set(slot=("boss",), value=value):
            return f"{say(value)} becomes the boss"
        case Set(slot=slot, value=value):
            return f"{say(slot)} becomes {say(value)}"
        case Choose(by=by, candidates=candidates, slot=slot, secret=secret):
            picks = "secretly picks" if secret else "picks"
            return f"{say(by)} {picks} one of {say(candidates)}, who becomes {say(slot)}"
        case Tell(who=who, facts=facts):
            return f"tell {say(who)}, in private, {joined(map(say, facts.values()))}"
    raise AssertionError("an `if` is laid out by the caller")


def _role_facts(variant: Variant, id: str, role: Role) -> Iterator[str]:
    me = _holder(variant, id)
    if role.team:
        endings = [
            say_tree(variant, ("ending_named", e))
            for e, end in variant.endings.items()
            if role.team in end.teams
        ]
        wins = f", which wins in {joined(endings)}" if endings and not variant.scoring else ""
        yield f"{me} is on the team {in_language(variant.teams[role.team].name)}{wins}"
    for ending in variant.endings.values():
        if ("role", id) in nodes(ending.winners) and not variant.scoring:
            yield f"“{in_language(ending.name)}” is won by {say_tree(variant, ending.winners)}"
    if role.wins_if is not False:
        condition = "" if role.wins_if is True else f" if {_test(variant, role.wins_if, me)}"
        yield f"{me} wins{condition}"
    if role.wins_when_out is not False:
        condition = "" if role.wins_when_out is True else f", if {_test(variant, role.wins_when_out, me)}"
        yield f"{me} can win even when out{condition}"
    if role.wealth:
        yield f"the role adds {role.wealth} to its holder's wealth"
    if role.passes_for:
        yield f"when revealed, {me} shows the role {variant.name_of(role.passes_for)}"
    if role.take_if is not True:
        yield f"the token can be taken only if {_test(variant, role.take_if, 'the taker')}"
    if role.diamonds_with_token:
        yield f"up to {counted(role.diamonds_with_token, 'diamond')} may be taken with the token"
    for name, memory in role.memory.items():
        yield f"{me}'s “{spaced(name)}” starts as {say_tree(variant, memory.initial)}"


def _item_facts(variant: Variant, id: str) -> Iterator[str]:
    if item := variant.items.get(id):
        worth = counted(item.worth, "diamond") if item.worth else "nothing"
        yield f"the {variant.name_of(id)} is worth {worth}"
        if item.extra:
            yield f"every mix has {item.extra} on top of its total"
