"""The design's name and the other things that head its file."""

from __future__ import annotations

from mafiacfg.base.resources import builtin_variants
from mafiacfg.compiler import load_variant
from mafiacfg.outputs.content.look import HAVANA
from mafiacfg.studio.screen import Screen, Visit

screen = Screen()


@screen.view
def view(visit: Visit) -> str:
    others = {id: load_variant(file) for id, file in builtin_variants().items()}
    return visit.render("about/about.html.j2", variant=visit.draft.variant, others=others, band=HAVANA.band)


@screen.action
def build_on(visit: Visit, parent: str, value: bool) -> None:
    parents = [it for it in visit.draft.parents if it != parent] + ([parent] if value else [])
    visit.draft = visit.draft.set(["extends"], parents[0] if len(parents) == 1 else parents or None)
