"""Print: choose, preview and download any part of the kit."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields
from pathlib import PurePosixPath
from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.base.fields import ENGLISH
from mafiacfg.editing.draft import Draft
from mafiacfg.i18n.catalogue import Catalogue, languages
from mafiacfg.model.variant import Variant
from mafiacfg.outputs.parts import DEFAULT_PARTS, PARTS
from mafiacfg.outputs.plan import KitOptions, known_languages
from mafiacfg.outputs.print import geometry, options
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.tabletop import require_loadable
from mafiacfg.service import build
from mafiacfg.studio.screen import Screen, Visit, zipped
from mafiacfg.studio.searching import Findings

screen = Screen()

_FIRST_CHOICES = {"part": "cards", "setups": "", "only_new": False, "base_url": "", "languages": []}
_MOST_PAGES = 12
_MOST_CHARACTERS = 3_000


@screen.view
def view(visit: Visit) -> str:
    variant = visit.draft.loaded.require()
    variant.require_game()
    named = {code: Catalogue(code, "page").say("language") for code in languages()}
    return visit.render(
        "print/print.html.j2",
        variant=variant,
        parts=PARTS,
        choices=(choices := _choices(visit.draft, visit.state)),
        own_counts=_own_counts(variant),
        why_not_loadable=_why_not_loadable(choices["base_url"]),
        languages={code: named.get(code, code) for code in known_languages(variant, ())},
        adds=bool(variant.additions.own),
        search=Findings(visit),
        geometry=geometry,
        limits=options,
    )


@screen.action
def choose(visit: Visit, **choices: Any) -> None:
    visit.state.update({key: value for key, value in choices.items() if value is not None})


@screen.part
def preview(visit: Visit, choices: dict[str, Any]) -> str:
    part, loaded = PARTS[choices["part"]], visit.draft.loaded
    kit = _kit_options(choices, (part.name,))
    if part.file.endswith((".pdf", "/")):
        made = build.preview(loaded, kit, part.name)
        pages = list(made.files.values())
        shown = {"pages": pages[:_MOST_PAGES], "total": len(pages), "warnings": made.warnings}
        return visit.render("print/pages.html.j2", part=part, **shown)
    made, is_page = build.build_kit(loaded, kit), part.file.endswith(".html")
    text = made.files[part.file].decode()
    text = text if is_page else text[:_MOST_CHARACTERS] + "…"
    return visit.render("print/text.html.j2", part=part, text=text, is_page=is_page, warnings=made.warnings)


@screen.part
def card(visit: Visit, piece: str, language: str = ENGLISH) -> str:
    picture = build.card_picture(
        visit.draft.loaded, piece, PrintOptions(languages=(language,), cites_flags=False)
    )
    return visit.render("print/card.html.j2", picture=picture, name=visit.draft.variant.name_of(piece))


@screen.task
def download(visit: Visit, whole: bool = False) -> None:
    """The chosen part, or the usual parts together."""
    if Findings(visit).due:
        raise UsageError("Nothing was downloaded yet, since your design is still being searched for holes.")
    choices, stem = _choices(visit.draft, visit.state), visit.draft.stem
    parts = DEFAULT_PARTS if whole else (choices["part"],)
    if "tts" in parts:
        require_loadable(choices["base_url"])
    kit = build.build_kit(visit.draft.loaded, _kit_options(choices | {"studio": visit.site}, parts))
    if len(kit.files) == 1:
        [(name, content)] = kit.files.items()
        visit.download(f"{stem}_{PurePosixPath(name).name}", content)
    else:
        visit.download(f"{stem}_{'kit' if whole else parts[0]}.zip", zipped(kit.files))
    if kit.warnings:
        visit.say(visit.draft.with_names(" ".join(kit.warnings)))


def _choices(draft: Draft, state: Mapping[str, Any]) -> dict[str, Any]:
    """What was chosen, less whatever the design no longer has."""
    variant = draft.variant
    choices = {**vars(PrintOptions()), **_FIRST_CHOICES, **state}
    kind, _, which = choices["setups"].partition(":")
    own = [*map(str, _own_counts(variant))]
    offered = {"players": [*map(str, variant.players)], "own": own and ["", *own], "mix": [*variant.mixes]}
    if which not in offered.get(kind, [""]):
        choices["setups"] = ""
    known = known_languages(variant, ())
    choices["languages"] = [code for code in choices["languages"] if code in known]
    choices["languages"] = choices["languages"] or [build.own_language(draft.loaded) or ENGLISH]
    choices["only_new"] = choices["only_new"] and bool(draft.loaded.require().additions.own)
    return choices


def _own_counts(variant: Variant) -> list[int]:
    """The numbers of players of the named mixes that no published game has."""
    return sorted(
        {it.players for id, it in variant.mixes.items() if f"mixes.{id}" in variant.additions.house}
    )


def _why_not_loadable(base_url: str) -> str:
    try:
        require_loadable(base_url)
    except UsageError as error:
        return str(error)
    return ""


def _kit_options(choices: Mapping[str, Any], parts: tuple[str, ...]) -> KitOptions:
    """A choice that none of these parts obeys is not on show, so it must not count."""
    kind, _, which = choices["setups"].partition(":")
    given = {
        **{key: tuple(value) if isinstance(value, list) else value for key, value in choices.items()},
        "players": int(which) if which and kind != "mix" else None,
        "own_mixes": kind == "own",
        "mixes": (which,) if kind == "mix" else (),
        "all_mixes": kind == "all",
    }
    given = {key: value for key, value in given.items() if any(key in PARTS[part].reads for part in parts)}
    printing = {field.name: given.pop(field.name) for field in fields(PrintOptions) if field.name in given}
    return KitOptions(parts=parts, printing=PrintOptions(**printing, cites_flags=False), **given)
