"""Roles: the pieces of a design and the rules of its game, as forms and as sentences built from menus."""

from __future__ import annotations

from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.base.resources import builtin_icons
from mafiacfg.editing import recipes
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.menus.blanks import WORDING, Cursor, MenuQuestion, dotted
from mafiacfg.editing.menus.page import EditorPage, chosen
from mafiacfg.i18n.readback.reader import gaps
from mafiacfg.outputs.content import look
from mafiacfg.studio.screen import Screen, Visit

screen = Screen()


def _page(visit: Visit) -> EditorPage:
    return EditorPage(visit.draft, visit.params.get("at") or visit.params.get("show", ""))


@screen.view
def view(visit: Visit) -> str:
    variant = visit.draft.variant
    shown = {"variant": variant, "sections": WORDING["sections"], "icons": builtin_icons()}
    if new := visit.params.get("new"):
        section = "items" if new == "item" else "roles"
        known = recipes.recipes_for(visit.draft, section)
        return visit.render(
            "roles/recipes.html.j2", **shown, section=section, recipes=known, here=f"new={new}"
        )
    page, opened = _page(visit), visit.state.get("open", {})
    blank, spot = page.scene.blanks.get(opened.get("blank")), tuple(opened.get("spot", ()))
    shown |= {"blank": blank, "menu": blank and blank.menu(spot), "opened": opened, "gaps": gaps}
    shown |= {
        "colours": WORDING["colours"],
        "colour_of": look.colour_of,
        "rules_differ": recipes.rules_differ,
    }
    here = f"show={dotted(page.section, page.piece) if page.piece else page.section}"
    return visit.render("roles/page.html.j2", **shown, page=page, here=here)


@screen.action
def show(visit: Visit, value: str) -> None:
    key, _, address = value.partition("=")
    visit.go("roles", **{key: address})


@screen.action
def open_menu(visit: Visit, blank: str, spot: tuple[int, ...] = ()) -> None:
    visit.state["open"] = {"blank": blank, "spot": list(spot)}


@screen.action
def close_menu(visit: Visit) -> None:
    visit.state.pop("open", None)


@screen.action
def choose(visit: Visit, blank: str, spot: list[int], number: int, words: str, typed: Any = "") -> None:
    """Takes an entry of a menu. Its words must match, in case the design has changed since it was shown."""
    entries = _page(visit).menu(Cursor(blank, tuple(spot))).entries[number : number + 1]
    if not entries or entries[0].words != words:
        return
    entry, before = entries[0], visit.draft
    try:
        choice = (
            entry.answer("" if typed is None else str(typed)) if isinstance(entry, MenuQuestion) else entry
        )
        _change(visit, chosen(before, choice))
    except UsageError as error:
        visit.state["open"] = {"blank": blank, "spot": spot, "number": number, "error": str(error)}
        return
    close_menu(visit)
    if choice.then:
        open_menu(visit, *choice.then)
    elif choice.removes:
        visit.say("Removed.")
    elif choice.shows:
        visit.go("roles", at=dotted(*choice.shows))


def _change(visit: Visit, draft: Draft) -> None:
    visit.draft = recipes.with_true_cards(visit.draft, draft)
    if visit.draft is not draft:
        visit.say("The card now follows the rules, until you give it words of your own.")


@screen.action
def set_key(visit: Visit, path: list[str], value: Any) -> None:
    _change(visit, visit.draft.set(path, value))


@screen.action
def create(visit: Visit, section: str, recipe: str, name: str = "") -> None:
    visit.draft, id = recipes.with_recipe(visit.draft, section, recipe, name)
    close_menu(visit)
    visit.go("roles", show=dotted(section, id))


@screen.action
def remove_piece(visit: Visit, section: str, id: str) -> None:
    before = visit.draft
    visit.draft = recipes.without_piece(before, section, id)
    visit.say(f"The {before.variant.name_of(id)} is removed.")


@screen.action
def set_list(visit: Visit, path: list[str], ids: list[str]) -> None:
    """An id that the list had twice stays so."""
    old = visit.draft.value(path, [])
    kept = [id for id in old if id in ids] if isinstance(old, list) else []
    visit.draft = visit.draft.set(path, kept + [id for id in ids if id not in kept])


@screen.action
def set_commas(visit: Visit, path: list[str], value: str) -> None:
    visit.draft = visit.draft.set(path, [word.strip() for word in value.split(",") if word.strip()] or None)
