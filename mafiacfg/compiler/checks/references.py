"""Whether every id that a variant uses is one that it has."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import product

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import closest, shortened, suggest
from mafiacfg.language.effect import Does, Kind
from mafiacfg.language.effects import every_effect
from mafiacfg.language.hints import hint_for
from mafiacfg.model.variant import Mix, Variant


def known_pieces(variant: Variant) -> Iterator[Finding]:
    """Boxes, rows, mixes, decks, replacements and rulings name roles and items that exist and fit there."""
    roles, counted, theft = variant.roles, variant.counted_pieces, variant.theft
    in_a_box = variant.pieces.keys() - theft.tokenless_roles
    for id in variant.box:
        yield from _piece(variant, id, ("box", id), "piece", in_a_box)
    for path, mix in _mixes(variant):
        for id in mix:
            yield from _piece(variant, id, (*path, id), "piece", variant.mix_pieces)
    for card, role in variant.deck.items():
        yield from _piece(variant, role, ("deck", card), "role", roles)
    for key in ("boss_role", "loot_role", "empty_role"):
        yield from _piece(variant, getattr(theft, key), ("theft", key), "role", roles)
    for id, piece in (*roles.items(), *variant.items.items()):
        path = variant.path_of(id)
        if not variant.deck:
            yield from _piece(variant, piece.replaces, (*path, "replaces"), "piece", counted)
            real = [other for other in counted if other != id and not variant.pieces[other].token]
            yield from _piece(variant, piece.token, (*path, "token"), "piece", real if piece.token else ())
    for (id, wearer), key in product(roles.items(), ("passes_for", "in_box_as", "seen_as")):
        yield from _piece(variant, getattr(wearer, key), ("roles", id, key), "role", roles)
    for option in variant.options.values():
        for index, role in enumerate(option.value if isinstance(option.value, tuple) else ()):
            yield from _piece(variant, role, (*option.at, index), "role", roles)
    for id, ruling in variant.rulings.items():
        for index, between in enumerate(ruling.between):
            yield from _piece(variant, between, ("rulings", id, "between", index), "piece", variant.pieces)


def known_teams(variant: Variant) -> Iterator[Finding]:
    """Roles and endings name teams that are declared."""
    for id, role in variant.roles.items():
        yield from _declared(role.team, ("roles", id, "team"), "team", variant.teams)
    for id, ending in variant.endings.items():
        for index, team in enumerate(ending.teams):
            yield from _declared(team, ("endings", id, "teams", index), "team", variant.teams)


def known_events_and_endings(variant: Variant) -> Iterator[Finding]:
    """Rules answer and cause events that exist, and end the game in a declared way."""
    own = variant.engine_events
    events, past = {**own, **variant.events}, {id for id, event in own.items() if event.is_past}
    known: dict[Kind, Collection[str]] = {
        Kind.EVENT: events,
        Kind.ENDING: variant.endings,
        Kind.RULE: [rule.id for rule in variant.rules],
    }
    answered: dict[KeyPath, tuple[str, ...]] = {}  # by the place of each step of a rule
    for rule in variant.rules:
        answered |= {step.at: rule.events for step in every_effect(rule.effects)}
        key = "instead_of" if rule.instead else "when"
        for index, event in enumerate(rule.events):
            path = (*rule.at, key, index) if len(rule.events) > 1 else (*rule.at, key)
            yield from _declared(event, path, "event", events)
            if rule.instead and event in past:
                message = f"`{event}` tells of what has already happened, so nothing can be done instead."
                yield Finding("bad-event", message, (Spot(path),), "Use `when`.")
    for step in variant.every_effect():
        for argument in (argument for argument in step.arguments() if argument.kind in known):
            path = step.at if argument.key == step.name else (*step.at[:-1], argument.key)
            id = getattr(step, argument.field)
            yield from _declared(id, path, argument.kind, known[argument.kind])
            if argument.does is Does.CAUSE and id in past:
                yield Finding("bad-event", f"Only the engine causes `{id}`.", (Spot(path),))
            elif argument.does is Does.CANCEL and id in events and answered.get(step.at) != (id,):
                message = f"Only a rule that answers `{id}`, and no other event, can cancel it."
                yield Finding("bad-event", message, (Spot(path),), f"Put it in a rule `when: {id}`.")


def _mixes(variant: Variant) -> Iterator[tuple[KeyPath, Mix]]:
    for players, row in variant.table.items():
        yield ("table", str(players)), row
    yield ("setup", "certain"), variant.certain
    for id, named in variant.mixes.items():
        yield ("mixes", id, "mix"), named.mix
        yield ("mixes", id, "repair"), named.repair or {}


def _piece(
    variant: Variant, id: str | None, path: KeyPath, kind: str, allowed: Collection[str]
) -> Iterator[Finding]:
    if not id or id in allowed:
        return
    spots = (Spot(path, on_key=path[-1] == id),)
    if id in variant.pieces:
        why = "has no token of its own" if id in variant.roles else "is no part of a mix"
        why = "is not a role" if kind == "role" else why
        yield Finding("wrong-piece", f"`{id}` {why}, so it cannot stand here.", spots)
        return
    fix, meant = variant.names.hint(id), variant.names.nearest(id)
    if not meant:
        fix = "Describe it under `roles` or `items`." if path[0] == "box" else suggest(id, allowed)
    message = f"There is no {kind} `{shortened(id)}`."
    yield Finding("unknown-name", message, spots, fix, unknown=id, meant=meant)


def _declared(id: str | None, path: KeyPath, kind: str, known: Collection[str]) -> Iterator[Finding]:
    if id is not None and id not in known:
        meant = closest(id, known) or ""
        fix = hint_for(kind, id) or suggest(id, known) + ("" if meant else f" Or declare it under `{kind}s`.")
        message = f"There is no {kind} `{shortened(id)}`."
        yield Finding("unknown-name", message, (Spot(path),), fix.strip(), unknown=id, meant=meant)
