"""Whether the names that a variant makes up can be told from each other, and from the language's own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import normalized
from mafiacfg.language.events import TIME_UP
from mafiacfg.language.vocabulary import CONSTANTS, ENGINE_MOVES, NAMES, NOTHING, PROPERTIES, is_reserved
from mafiacfg.model.variant import Memory, Variant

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
    firsts = {rule.id: rule for rule in reversed(variant.rules)}
    for rule in (rule for rule in variant.rules if rule is not firsts[rule.id]):
        spots = (Spot(rule.at, on_key=True), Spot(firsts[rule.id].at, "the other", on_key=True))
        yield Finding("name-taken", f"There are two rules `{rule.id}`.", spots, _RENAME)


def distinct_memory(variant: Variant) -> Iterator[Finding]:
    """A memory is not named like a word of the language, and holds the same kind of value in every role."""
    for name in variant.memory:
        if is_reserved(name, NAMES) or name in CONSTANTS or name in ("options", "mix"):
            yield _taken(("memory", name), "the rule language", _RENAME)
    of_players: dict[KeyPath, Mapping[str, Memory]] = {("player_memory",): variant.player_memory}
    of_players |= {("roles", id, "memory"): role.memory for id, role in variant.roles.items()}
    first_at: dict[str, Any] = {}
    for path, memories in of_players.items():
        for name, memory in memories.items():
            other = first_at.setdefault(name, path)
            first = of_players[other][name]
            if is_reserved(name, PROPERTIES):
                yield _taken((*path, name), "the rule language", _RENAME)
            elif (first.type, first.answers) != (memory.type, memory.answers):
                theirs = first.type.phrase if first.type is not memory.type else "one of other answers"
                message = f"`{name}` holds {memory.type.phrase} here, but {theirs} in `{other[:2][-1]}`."
                spots = Spot((*path, name)), Spot((*other, name), "the other")
                yield Finding("name-taken", message, spots, _RENAME)


def free_move_words(variant: Variant) -> Iterator[Finding]:
    """A rule's move is not one of the engine's, which a record could not tell apart."""
    moves = [(rule.may, (*rule.at, "may")) for rule in variant.rules]
    moves += [(step.move_word, (*step.at[:-1], "move")) for step in variant.every_effect()]
    for word, path in moves:
        if word in ENGINE_MOVES or (word == TIME_UP and variant.clock):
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
