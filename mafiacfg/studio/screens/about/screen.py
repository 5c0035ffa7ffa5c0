"""The design's name and the other things that head its file."""

from __future__ import annotations

from mafiacfg.base.resources import builtin_variants
from mafiacfg.compiler import load_variant
from mafiacfg.outputs.content.look import HAVANA
from mafiacfg.studio.screen import Screen, Visit

screen = Screen()


@screen.view
def view(visit: Visit) -> str:
    parents = visit.draft.value(["extends"], [])
    parents = [parents] if isinstance(parents, str) else parents
    others = {id: load_variant(id) for id in builtin_variants()}
    return visit.render(
        "about/about.html.j2", variant=visit.draft.variant, parents=parents, others=others, band=HAVANA.band
    )


@screen.action
def build_on(visit: Visit, parent: str, value: bool) -> None:
    parents = visit.draft.value(["extends"], [])
    parents = [it for it in ([parents] if isinstance(parents, str) else parents) if it != parent]
    parents += [parent] if value else []
    visit.draft = visit.draft.set(["extends"], parents[0] if len(parents) == 1 else parents or None)
