"""Whether the names that a variant makes up can be told from each other, and from the language's own."""

from __future__ import annotations

from collections.abc import Iterator

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import normalized
from mafiacfg.language.effects import Choose
from mafiacfg.language.vocabulary import CONSTANTS, ENGINE_MOVES, NAMES, NOTHING, PROPERTIES
from mafiacfg.model.variant import Variant

_RENAME = "Give it another name."


def distinct_ids(variant: Variant) -> Iterator[Finding]:
    """No two pieces or rules share an id, and none takes a word that moves use."""
    for section, ids in (("roles", variant.roles), ("items", variant.items)):
        for id in ids:
            if id in variant.supplies or id == NOTHING:
                fix = "Its name and text are changed under `supplies`." if id in variant.supplies else _RENAME
                yield _taken((section, id), "the game itself", fix)
    for id in variant.roles.keys() & variant.items.keys():
        spots = (Spot(("items", id), on_key=True), Spot(("roles", id), "the role", on_key=True))
        yield Finding("name-taken", f"`{id}` is both a role and an item.", spots, _RENAME)
    seen = set()
    for rule in variant.rules:
        if rule.id in seen:
            yield Finding(
                "name-taken", f"There are two rules `{rule.id}`.", (Spot(rule.at, on_key=True),), _RENAME
            )
        seen.add(rule.id)


def distinct_memory(variant: Variant) -> Iterator[Finding]:
    """A memory is not named like a word of the language, and holds the same kind of value in every role."""
    for name in variant.memory:
        if name in NAMES or name in CONSTANTS or name in ("options", "mix"):
            yield _taken(("memory", name), "the rule language", _RENAME)
    first_owner: dict[str, str] = {}
    for id, role in variant.roles.items():
        for name, memory in role.memory.items():
            other = first_owner.setdefault(name, id)
            if name in PROPERTIES:
                yield _taken(("roles", id, "memory", name), "the rule language", _RENAME)
            elif (other_type := variant.roles[other].memory[name].type) is not memory.type:
                message = f"`{name}` holds {memory.type.phrase} here, but {other_type.phrase} in `{other}`."
                spots = (
                    Spot(("roles", id, "memory", name)),
                    Spot(("roles", other, "memory", name), "the other"),
                )
                yield Finding("name-taken", message, spots, _RENAME)


def free_move_words(variant: Variant) -> Iterator[Finding]:
    """A rule's move is not one of the engine's, which a record could not tell apart."""
    moves = [(rule.may, (*rule.at, "may")) for rule in variant.rules]
    moves += [
        (step.move, (*step.at[:-1], "move")) for step in variant.every_effect() if isinstance(step, Choose)
    ]
    for word, path in moves:
        if word in ENGINE_MOVES:
            yield Finding("name-taken", f"`{word}` is already a move of the game.", (Spot(path),), _RENAME)


def distinct_names(variant: Variant) -> Iterator[Finding]:
    """Two pieces do not print under one name."""
    first_with: dict[tuple[str, str], str] = {}
    for id, piece in variant.pieces.items():
        for language, name in piece.name.items():
            if (other := first_with.setdefault((language, normalized(name) or name), id)) != id:
                spots = tuple(Spot((*variant.path_of(each), "name")) for each in (id, other))
                yield Finding("same-name", f"`{id}` and `{other}` have the same name.", spots, "", "warning")
                break


def _taken(path: KeyPath, owner: str, fix: str) -> Finding:
    return Finding("name-taken", f"`{path[-1]}` is a word of {owner}.", (Spot(path, on_key=True),), fix)
