"""New pieces from the recipes of `recipes.yaml`, and the removal of a piece with all that hangs on it."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from string import Template

from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import normalized
from mafiacfg.compiler.merging import Data
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus.forms import filled
from mafiacfg.editing.menus.memories import tidied
from mafiacfg.editing.menus.scene import Scene
from mafiacfg.language.effects import every_effect
from mafiacfg.model.variant import Piece
from mafiacfg.syntax.yaml_reader import read_yaml

RECIPES = read_yaml(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"), "recipes.yaml").data
_NO_RULES = {*(field.name for field in fields(Piece)), "text_with"}


def recipes_for(draft: Draft, section: str) -> dict[str, Data]:
    """Those that name nothing that this design lacks."""
    return {
        id: recipe
        for id, recipe in RECIPES.get(section, {}).items()
        if all(draft.value(need.split(".")) is not None for need in recipe.get("needs", ()))
    }


def with_recipe(draft: Draft, section: str, recipe_id: str, name: str = "") -> tuple[Draft, str]:
    """Also gives the new piece's id."""
    if not (recipe := recipes_for(draft, section).get(recipe_id)):
        raise UsageError("That recipe does not fit this game.")
    scene, variant, piece = Scene(draft), draft.variant, dict(recipe["piece"])
    piece["name"] = next(_free_names(draft, name.strip() or piece["name"]))
    ids = {"id": scene.new_id(piece["name"], "piece")}
    for word in Template(json.dumps(recipe)).get_identifiers():
        ids.setdefault(word, scene.new_id(word, "", ids.values()))
    if wanted := piece.get("replaces"):
        tokens = [
            id
            for id in (*wanted, *variant.counted_pieces)
            if any(id in row for row in variant.table.values())
        ]
        piece["replaces"] = next(iter(tokens), None)
    piece = {
        key: value if key == "name" else filled(value, ids)
        for key, value in piece.items()
        if value is not None
    }
    draft = draft.update(section, {ids["id"]: piece})
    for other, entries in filled(recipe.get("with", {}), ids).items():
        known = {*variant.pieces, ids["id"]}
        if entries := {
            key: entry for key, entry in entries.items() if known >= set(entry.get("between", ()))
        }:
            draft = draft.update(other, entries)
    return draft, ids["id"]


def without_piece(draft: Draft, section: str, id: str) -> Draft:
    """What the file itself says of just this piece goes too: its count, rulings, conditions and endings."""
    before, variant = draft, draft.variant
    ended: dict[bool, set[str]] = {True: set(), False: set()}
    for rule in variant.rules:
        ended[rule.owner == id].update(it.ends for it in every_effect(rule.effects) if it.ends)
    paths = [("box", id), *(("endings", ending) for ending in sorted(ended[True] - ended[False]))]
    paths += [("rulings", key) for key, ruling in variant.rulings.items() if id in ruling.between]
    paths += [
        ("legality", key) for key, it in variant.legality.items() if it.applies == ("more", ("mix", id), 0)
    ]
    paths += [("deck", card) for card, role in variant.deck.items() if role == id]
    for path in paths:
        if draft.inherited(path) is None:
            draft = draft.reset(path)
    return tidied(before, draft.set((section, id), None))


def with_true_cards(before: Draft, after: Draft) -> Draft:
    """A recipe's text is true only of the recipe. Once a rule changes, the card is left to the read-back."""
    for section, known in RECIPES.items():
        texts = [recipe["piece"].get("text", "") for recipe in known.values()]
        for id, piece in after.value((section,), {}).items():
            if piece.get("text") in texts and rules_differ(before.value((section, id)), piece):
                after = after.set((section, id, "text"), None)
    return after


def rules_differ(old: Data | None, new: Data) -> bool:
    return old is not None and any(new.get(key) != old.get(key) for key in {*new, *old} - _NO_RULES)


def _free_names(draft: Draft, name: str) -> Iterator[str]:
    taken = {normalized(draft.variant.name_of(id)) for id in draft.variant.pieces} - {""}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 3)))
    return (each for each in names if normalized(each) not in taken)
