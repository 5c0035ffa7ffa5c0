"""The roles and items that a design can take in: recipes, shipped ones, and those of its neighbours."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

from mafiacfg.base.errors import MafiacfgError, UsageError
from mafiacfg.base.resources import SUFFIXES
from mafiacfg.base.text import normalized
from mafiacfg.compiler import Loaded, Loader
from mafiacfg.compiler.merging import Data
from mafiacfg.editing import shipped
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus.scene import EditorScene
from mafiacfg.i18n.patterns import spaced
from mafiacfg.model.variant import Piece, Variant
from mafiacfg.service.authoring.copying import DoesNotFit, PieceCopy

RECIPES, SHIPPED = "recipes", "shipped"  # any other shelf is a file's name
_NO_RULES = {*(field.name for field in fields(Piece)), "text_with"}
_MOST_FILES = 100


class ShelvedPiece(NamedTuple):
    shelf: str
    source: Loaded
    id: str

    @property
    def variant(self) -> Variant:
        return self.source.require()


class Addition(NamedTuple):
    draft: Draft
    id: str
    companions: list[str]  # the other pieces that came, since its rules name them
    left_behind: list[str]  # the source's other entries that have rules about it


def shelf(draft: Draft, name: str) -> list[ShelvedPiece]:
    """Without the pieces that only the theft or another piece gives. A file with errors has none."""
    if name == SHIPPED:
        found = [ShelvedPiece(name, game, id) for game in shipped.games() for id in game.require().pieces]
    else:
        loader = Loader(workspace=draft.workspace.overlaid({}))  # the design does not come to depend on it
        source = shipped.recipes() if name == RECIPES else loader.load(draft.workspace.real(name))
        found = [ShelvedPiece(name, source, id) for id in source.new_pieces if source.variant]
    first_of: dict[str, ShelvedPiece] = {}
    for it in found:
        takeable = {*it.variant.mix_pieces, *it.variant.deck.values()} - it.variant.theft.tokenless_roles
        is_handed_out = getattr(it.variant.pieces[it.id], "aside", 0)
        if it.id in takeable and it.id not in it.variant.supplies and not is_handed_out:
            first_of.setdefault(it.id, it)
    return list(first_of.values())


def neighbours(draft: Draft) -> Iterator[ShelvedPiece]:
    """Those of the designer's other files."""
    files = [file.as_posix() for file in draft.workspace.walk(Path()) if file.suffix in SUFFIXES]
    for file in files[:_MOST_FILES]:
        if file != draft.name:
            with suppress(MafiacfgError):  # it need not be a variant
                yield from shelf(draft, file)


def why_not(draft: Draft, piece: ShelvedPiece) -> str:
    """Nothing, if the piece fits this design."""
    try:
        _copy(draft, piece, "")
    except DoesNotFit as error:
        return str(error)
    return ""


def with_piece(draft: Draft, shelf_name: str, id: str, name: str = "") -> Addition:
    if not (piece := next((it for it in shelf(draft, shelf_name) if it.id == id), None)):
        raise UsageError("That piece is no longer there.")
    path, name = piece.variant.path_of(id), name.strip()
    if shelf_name == SHIPPED and not name and draft.inherited(path) is not None and draft.value(path) is None:
        return Addition(draft.reset(path), id, [], [])  # it was only removed
    copy = _copy(draft, piece, name)
    new_id, *companions = copy.pieces.values()
    entries = copy.sections.get("roles", {}) | copy.sections.get("items", {})
    for old, new in copy.pieces.items():
        for key in _looks_in_use(draft.variant, piece.variant.pieces[old], entries[new]):
            del entries[new][key]
    if name:
        entry = entries[new_id]
        entry["name"] = _free_name(draft.variant, name)
        for key in ("plural", "gender", "aliases"):
            entry.pop(key, None)
    names = {id: piece.variant.name_of(id) for id in piece.variant.pieces}
    left_behind = [f"“{names.get(id) or spaced(id)}”" for _, id in copy.left_behind]
    return Addition(draft.overlaid(copy.sections), new_id, companions, left_behind)


def with_true_cards(before: Draft, after: Draft) -> Draft:
    """The text that a piece came with is true only of its rules. Once they change, they write the card."""
    for section in ("roles", "items"):
        for id, piece in after.value((section,), {}).items():
            path = (section, id, "text")
            is_changed = after.writes(path) and rules_differ(before.value((section, id)), piece)
            if is_changed and after.has_our_words(path):
                after = after.set(path, None)
    return after


def rules_differ(old: Data | None, new: Data) -> bool:
    return old is not None and any(new.get(key) != old.get(key) for key in {*new, *old} - _NO_RULES)


def _copy(draft: Draft, piece: ShelvedPiece, name: str) -> PieceCopy:
    scene = EditorScene(draft)
    wanted = name or (piece.variant.name_of(piece.id) if piece.shelf == RECIPES else piece.id)
    related = shipped.games() if piece.shelf == SHIPPED else ()
    id = scene.new_id(wanted, "piece")
    return PieceCopy(
        piece.source, piece.id, draft.loaded, id, lambda old, taken: scene.new_id(old, id, taken), related
    )


def _looks_in_use(variant: Variant, piece: Piece, entry: Data) -> list[str]:
    """Without these, it is given a colour and a picture that no other piece has."""
    others = variant.pieces.values()
    is_taken = {
        "colour": any(piece.colour == other.colour for other in others),
        "icon": entry.get("icon") in variant.pieces or any(piece.icon == other.icon for other in others),
    }
    return [key for key in is_taken if is_taken[key] and key in entry]


def _free_name(variant: Variant, name: str) -> str:
    taken = {normalized(variant.name_of(id)) for id in variant.pieces} - {""}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 3)))
    return next(each for each in names if normalized(each) not in taken)
