"""Builds rules and effects from the merged data, spelling out the short forms."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from mafiacfg.base.diagnostics import KeyPath, Spot
from mafiacfg.compiler.merging import Data
from mafiacfg.compiler.values import Values, flag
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
)
from mafiacfg.language.parser import Typed
from mafiacfg.language.scope import Context, answering
from mafiacfg.language.trees import ME, NOBODY, Tree, Type
from mafiacfg.language.vocabulary import SLOTS
from mafiacfg.model.rules import Rule

_SHORT_FORMS: dict[str, Data] = {
    "if_accused": {"instead_of": "reveal", "if": "accused == me"},
    "if_eliminated": {"when": "eliminated", "if": "victim == me", "even_when_out": True},
}
_ON_PLAYERS: dict[str, type[Eliminate | Reveal | Recover]] = {
    "eliminate": Eliminate,
    "reveal": Reveal,
    "recover": Recover,
}


def build_rules(values: Values) -> tuple[Rule, ...]:
    """Every rule, in the order in which they answer an event."""
    found = [
        _rule(values, None, name, rule, ("rules", name)) for name, rule in values.section("rules").items()
    ]
    for section in ("roles", "items"):
        for id, piece in values.section(section).items():
            for name, rule in piece.get("rules", {}).items():
                found.append(_rule(values, id, name, rule, (section, id, "rules", name)))
            for name, short_form in _SHORT_FORMS.items():
                if name in piece:
                    rule = {**short_form, "do": piece[name]}
                    found.append(_rule(values, id, name, rule, (section, id, name)))
    return tuple(sorted(found, key=lambda rule: (-rule.priority, rule.id)))


def _rule(values: Values, owner: str | None, name: str, rule: Data, path: KeyPath) -> Rule:
    answers = rule.get("instead_of") or rule.get("when") or ""
    events = (answers,) if isinstance(answers, str) else tuple(dict.fromkeys(answers))
    context = answering(events, has_owner=owner is not None)
    targets = None
    if rule.get("targets") is not None:
        targets = values.expression(rule["targets"], (*path, "targets"), context, Type.PLAYERS, NOBODY)
    is_short_form = name in _SHORT_FORMS and len(path) == 3  # straight under its piece, with no `do`
    return Rule(
        id=f"{owner}.{name}" if owner else name,
        owner=owner,
        events=events,
        instead="instead_of" in rule,
        priority=int(rule.get("priority") or 0),
        condition=values.expression(rule.get("if"), (*path, "if"), context, Type.YES_NO, True),
        may=rule.get("may"),
        targets=targets,
        secret=flag(rule.get("secret")),
        even_when_out=flag(rule.get("even_when_out")),
        effects=build_effects(
            values,
            rule["do"],
            path if is_short_form else (*path, "do"),
            context | {"target"} if targets else context,
        ),
        text=values.text(rule.get("text")),
        at=path,
    )


def build_effects(
    values: Values, steps: list[Data] | None, path: KeyPath, context: Context
) -> tuple[Effect, ...]:
    return tuple(
        effect
        for index, step in enumerate(steps or ())
        for effect in _effects(values, step, (*path, index), context)
    )


def _effects(values: Values, step: Data, path: KeyPath, context: Context) -> Iterator[Effect]:
    def needed(key: str, wanted: Type) -> Tree:
        return values.needed_expression(step, key, path, context, wanted)

    def optional(key: str, wanted: Type, default: Tree) -> Tree:
        return values.expression(step.get(key), (*path, key), context, wanted, default)

    actor = ME if "me" in context else ("boss",)
    if "from" in step and not {"choose", "discard"} & step.keys():
        spot = Spot((*path, "from"), on_key=True)
        values.report("bad-value", "`from` does nothing here.", spot, "It goes with `choose` or `discard`.")
    for verb, effect in _ON_PLAYERS.items():
        if verb in step:
            yield effect(who=needed(verb, Type.PLAYERS), at=(*path, verb))
    if "cause" in step:
        yield Cause(event=step["cause"], at=(*path, "cause"))
    elif "end" in step:
        yield End(ending=step["end"], winners=optional("winners", Type.PLAYERS, NOBODY), at=(*path, "end"))
    elif "discard" in step:
        who = optional("from", Type.PLAYERS, ME) if "me" in context else needed("from", Type.PLAYERS)
        yield Discard(item=needed("discard", Type.ITEM), who=who, at=(*path, "discard"))
    elif "set" in step:
        for target, value in step["set"].items():
            yield from _assignment(values, target, value, (*path, "set", target), context)
    elif "choose" in step:
        slot = _slot(values, values.required(step, "choose", path), (*path, "choose"), context)
        if slot and not Type.PLAYER.fits(slot.type):
            message = f"A pick is a player, but `{step['choose']}` holds {slot.type.phrase}."
            values.report(
                "wrong-type", message, (*path, "choose"), "Give the memory the first value `nobody`."
            )
        yield Choose(
            slot=slot.tree if slot else NOBODY,
            candidates=needed("from", Type.PLAYERS),
            by=optional("by", Type.PLAYER, actor),
            move=step.get("move", "choose"),
            secret=flag(step.get("secret")),
            at=(*path, "choose"),
        )
    elif "tell" in step:
        facts = {
            name: values.typed(fact, (*path, "that", name), context) for name, fact in step["that"].items()
        }
        known = {name: fact.tree for name, fact in facts.items() if fact}
        types = {name: fact.type for name, fact in facts.items() if fact}
        yield Tell(who=needed("tell", Type.PLAYERS), facts=known, types=types, at=(*path, "tell"))
    elif "if" in step:
        yield If(
            condition=needed("if", Type.YES_NO),
            then=build_effects(values, step["then"], (*path, "then"), context),
            otherwise=build_effects(values, step.get("else"), (*path, "else"), context),
            at=(*path, "if"),
        )


def _assignment(values: Values, target: str, value: Any, path: KeyPath, context: Context) -> Iterator[Effect]:
    if not (slot := _slot(values, target, path, context)):
        return
    # "The richest Thief becomes the boss" is how designers think, so a group gives its first member.
    wanted = Type.PLAYERS if slot.type is Type.PLAYER else slot.type
    if found := values.typed(value, path, context, wanted):
        if slot.tree == ("jokers",) and isinstance(found.tree, int) and found.tree < 0:
            fix = f"To take some away, write `jokers - {-found.tree}`."
            values.report("bad-value", f"The Jokers cannot become {found.tree}.", path, fix)
        is_group = slot.type is Type.PLAYER and found.type is Type.PLAYERS
        yield Set(slot=slot.tree, value=("first", found.tree) if is_group else found.tree, at=path)


def _slot(values: Values, target: Any, path: KeyPath, context: Context) -> Typed | None:
    slot = None if target is None else values.typed(target, path, context)
    if slot and not (isinstance(slot.tree, tuple) and slot.tree[0] in SLOTS):
        fix = "A rule can change `jokers`, `boss`, a memory, and a player's `team` or `role`."
        values.report(
            "wrong-type", f"`{target}` cannot be changed.", Spot(path, on_key=path[-2] == "set"), fix
        )
        return None
    return slot
