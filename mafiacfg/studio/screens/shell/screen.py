"""What no one screen owns: opening a design, and the edit that a plain field makes."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.base.fields import in_language
from mafiacfg.base.files import is_device_name
from mafiacfg.base.resources import builtin_variants, default_variant
from mafiacfg.base.text import shortened
from mafiacfg.compiler import Workspace, load_variant
from mafiacfg.compiler.icons import icon_uri, read_icon
from mafiacfg.compiler.workspace import Folder
from mafiacfg.editing.draft import Draft, free_id
from mafiacfg.editing.holes import with_hole_mended
from mafiacfg.editing.sharing import design_among, design_in_link, whole_text
from mafiacfg.editing.undoing import taken_back
from mafiacfg.i18n.nouns import without_article
from mafiacfg.studio import searching
from mafiacfg.studio.problems import Json
from mafiacfg.studio.screen import Screen, Visit, uploaded
from mafiacfg.syntax.yaml_writer import write_yaml

screen = Screen()
screen.edit("reset", Draft.reset, "Your change is removed.")
screen.edit("remove", lambda draft, path, called: draft.set(path, None), "{called} is removed.")
screen.edit("take_back", taken_back, "That is undone. What was changed elsewhere stays.")
screen.edit("mend_hole", with_hole_mended, "The rule is changed, and is being searched again.")


@screen.action
def edit(visit: Visit, path: list[str | int], value: Any) -> None:
    """An empty field takes its key away."""
    if isinstance(value, str):
        visit.draft = visit.draft.set_words(path, value.strip())
    else:
        visit.draft = visit.draft.set(path, value)


@screen.action
def set_picture(visit: Visit, path: list[str | int], value: dict[str, str]) -> None:
    """An uploaded picture goes into the file itself, so that it travels with it."""
    picture = read_icon(f"data:image/png;base64,{value['base64']}", Folder(Workspace.in_memory(), Path()))
    visit.draft = visit.draft.set(path, icon_uri(picture))


@screen.task
def search(visit: Visit, key: str, seconds: float) -> Json:
    """The browser keeps `key` with the result, which tells later what was searched."""
    return searching.search(visit, seconds)


@screen.task
def start(visit: Visit, parent: str) -> dict[str, str]:
    """A design that changes nothing of a built-in variant yet. A second one of the same is numbered."""
    if parent not in builtin_variants():
        raise UsageError(f"There is no game `{shortened(parent)}`.")
    files = {Path(name).stem for name in visit.draft.workspace.names_in("")}
    id, title = free_id(f"my_{parent}", files, "design"), load_variant(builtin_variants()[parent]).name
    number = id.removeprefix(f"my_{parent}").replace("_", " ")
    heading = {"mafiacfg": 1, "id": id, "name": f"My {without_article(in_language(title))}{number}"}
    heading["extends"] = visit.draft.name_for(parent)
    return {"name": f"{id}.yaml", "text": write_yaml(heading)}


@screen.task
def open_link(visit: Visit, packed: str) -> dict[str, str]:
    draft = design_in_link(packed)
    return {"name": _file_name(draft.stem if draft.loaded.draft else ""), "text": draft.text}


@screen.task
def open_files(visit: Visit, files: list[dict[str, str]]) -> dict[str, dict[str, str]]:
    draft = design_among(dict(map(uploaded, files)))
    copy = {"name": _file_name(Path(draft.name).stem), "text": whole_text(draft)}
    return {"chosen": {"name": draft.name, "text": draft.text}, "copy": copy}


@screen.task
def warm_up(visit: Visit) -> None:
    """Reads the base game while the visitor is still choosing."""
    start(visit, default_variant())


def _file_name(stem: str) -> str:
    name = free_id(stem, builtin_variants(), "design")
    return f"my_{name}.yaml" if is_device_name(name) else f"{name}.yaml"
