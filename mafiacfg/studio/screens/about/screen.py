"""The design's name and the other things that head its file."""

from __future__ import annotations

from mafiacfg.editing.parents import with_parents
from mafiacfg.editing.shipped import games
from mafiacfg.outputs.content.look import HAVANA
from mafiacfg.studio.screen import Screen, Visit

screen = Screen()


@screen.view
def view(visit: Visit) -> str:
    others = {visit.draft.name_for(it.layer.path.stem): it.require() for it in games()}
    return visit.render("about/about.html.j2", variant=visit.draft.variant, others=others, band=HAVANA.band)


@screen.action
def build_on(visit: Visit, parent: str, value: bool) -> None:
    parents = [it for it in visit.draft.parents if it != parent] + ([parent] if value else [])
    visit.draft = with_parents(visit.draft, parents)
