"""Roles: the pieces of a design and the rules of its game, as forms and as sentences built from menus."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.base.resources import builtin_icons
from mafiacfg.base.text import joined
from mafiacfg.editing import library, meetings
from mafiacfg.editing.at_the_table import table_play
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus import forms
from mafiacfg.editing.menus.blanks import WORDING, Cursor, MenuQuestion, dotted
from mafiacfg.editing.menus.page import EditorPage, chosen
from mafiacfg.editing.menus.scene import EditorScene
from mafiacfg.editing.removal import PieceRemoval
from mafiacfg.i18n.readback.reader import gaps
from mafiacfg.outputs.content import look
from mafiacfg.studio.screen import Screen, Visit

screen = Screen()


def _page(visit: Visit) -> EditorPage:
    return EditorPage(visit.draft, visit.params.get("at") or visit.params.get("show", ""))


@screen.view
def view(visit: Visit) -> str:
    draft, variant = visit.draft, visit.draft.variant
    render = partial(visit.render, variant=variant, sections=WORDING["sections"], icons=builtin_icons())
    if new := visit.params.get("new"):
        section, wishes = "items" if new == "item" else "roles", WORDING["recipes"]
        recipes = _of_section(library.shelf(draft, library.RECIPES), section)
        recipes = [it for it in recipes if not library.why_not(draft, it)]
        return render("roles/new.html.j2", recipes=recipes, section=section, wishes=wishes, here=f"new={new}")
    if (piece := visit.params.get("remove")) in (*variant.roles, *variant.items):
        here, called = f"show={dotted(*variant.path_of(piece))}", partial(forms.called, EditorScene(draft))
        return render("roles/removal.html.j2", removal=PieceRemoval(draft, piece), called=called, here=here)
    page, opened = _page(visit), visit.tab.get("open", {})
    blank = page.scene.blanks.get(opened.get("blank"))
    return render(
        "roles/page.html.j2",
        page=page,
        here=f"show={dotted(page.section, page.piece) if page.piece else page.section}",
        opened=opened,
        blank=blank,
        menu=blank and blank.menu(tuple(opened["spot"])),
        play=table_play(draft, page.piece) if page.section in ("roles", "items", "rules") else None,
        gaps=gaps,
        colours=WORDING["colours"],
        colour_of=look.colour_of,
        rules_differ=library.rules_differ,
    )


@screen.part
def shelves(visit: Visit, section: str) -> str:
    draft = visit.draft
    lacking_first = sorted(
        library.shelf(draft, library.SHIPPED), key=lambda it: it.id in draft.variant.pieces
    )
    pieces = [*library.neighbours(draft), *lacking_first]
    offers = [(it, library.why_not(draft, it)) for it in _of_section(pieces, section)]
    return visit.render("roles/shelves.html.j2", offers=offers, section=section, shipped=library.SHIPPED)


def _of_section(pieces: Iterable[library.ShelvedPiece], section: str) -> list[library.ShelvedPiece]:
    return [it for it in pieces if it.variant.path_of(it.id)[0] == section]


@screen.action
def show(visit: Visit, value: str) -> None:
    key, _, address = value.partition("=")
    visit.go("roles", **{key: address})


@screen.action
def open_menu(visit: Visit, blank: str, spot: tuple[int, ...] = ()) -> None:
    visit.tab["open"] = {"blank": blank, "spot": list(spot)}


@screen.action
def close_menu(visit: Visit) -> None:
    visit.tab.pop("open", None)


@screen.action
def choose(visit: Visit, blank: str, spot: list[int], number: int, words: str, typed: Any = "") -> None:
    """Takes an entry of a menu. Its words must match, in case the design has changed since it was shown."""
    entries = _page(visit).menu(Cursor(blank, tuple(spot))).entries[number : number + 1]
    if not entries or (entry := entries[0]).words != words:
        return
    before, typed = visit.draft, "" if typed is None else str(typed)
    try:
        choice = entry.answer(typed) if isinstance(entry, MenuQuestion) else entry
        _change(visit, chosen(before, choice))
    except UsageError as error:
        visit.tab["open"] = {"blank": blank, "spot": spot, "number": number, "error": str(error)}
        return
    close_menu(visit)
    if choice.then:
        open_menu(visit, *choice.then)
    elif choice.removes:
        visit.say("Removed.")
    elif section := choice.adds_to:
        visit.go("roles", at=dotted(*section, *visit.draft.value(section).keys() - before.value(section, {})))


def _change(visit: Visit, draft: Draft) -> None:
    visit.draft = library.with_true_cards(visit.draft, draft)
    if visit.draft is not draft:
        visit.say("The card now follows the rules, until you give it words of your own.")


@screen.action
def set_key(visit: Visit, path: list[str], value: Any) -> None:
    _change(visit, visit.draft.set(path, None if value == "" else value))


@screen.action
def create(visit: Visit, recipe: str, name: str = "", shelf: str = library.RECIPES) -> None:
    visit.draft, id, companions, left_behind = library.with_piece(visit.draft, shelf, recipe, name)
    variant = visit.draft.variant
    notes = [f"“{variant.name_of(id)}” is added."]
    if companions:
        notes.append(
            f"So is {joined(f'“{variant.name_of(it)}”' for it in companions)}, which its rules name."
        )
    if left_behind:
        notes.append(
            f"Where it came from, {joined(left_behind)} also had rules about it. Those were not copied."
        )
    if shelf != library.RECIPES:
        visit.say(" ".join(notes))
    visit.go("roles", show=dotted(*variant.path_of(id)))


@screen.action
def ask_to_remove(visit: Visit, id: str) -> None:
    """A piece that nothing else uses goes at once."""
    removal = PieceRemoval(visit.draft, id)
    if removal.has_places or removal.rules or removal.texts:
        visit.go("roles", remove=id)
    else:
        remove_piece(visit, id)


@screen.action
def remove_piece(visit: Visit, id: str, heir: str | None = None, in_rules: bool = False) -> None:
    before, removal = visit.draft, PieceRemoval(visit.draft, id)
    visit.draft = removal.done(heir or None, in_rules=in_rules)
    more = ", and so is all that only it needed" if removal.goes_along else ""
    visit.say(f"“{before.variant.name_of(id)}” is removed{more}.")
    visit.go("roles", show=dotted(*before.variant.path_of(id)))  # it shows again after an Undo


@screen.action
def put_first(visit: Visit, first: str, second: str) -> None:
    visit.draft = meetings.with_order(visit.draft, first, second)
    visit.say(visit.draft.with_names(f"`{first}` now goes before `{second}`."))


@screen.action
def add_to_usual(visit: Visit, path: list[str]) -> None:
    if visit.draft.value(path):
        _change(visit, meetings.with_twin(visit.draft, path))


@screen.action
def set_list(visit: Visit, path: list[str], ids: list[str]) -> None:
    """An id that the list had twice stays so."""
    old = visit.draft.value(path, [])
    kept = [id for id in old if id in ids] if isinstance(old, list) else []
    visit.draft = visit.draft.set(path, kept + [id for id in ids if id not in kept])


@screen.action
def set_commas(visit: Visit, path: list[str], value: str) -> None:
    visit.draft = visit.draft.set(path, [word.strip() for word in value.split(",") if word.strip()] or None)
