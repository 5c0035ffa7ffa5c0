"""Sending a design: as a link, as the host's phone page, or as a file."""

from __future__ import annotations

import re

from mafiacfg.base.errors import UsageError
from mafiacfg.compiler import Loaded
from mafiacfg.editing.sharing import design_in_link, whole_text
from mafiacfg.service.authoring.flatten import pack
from mafiacfg.studio.problems import errors_of
from mafiacfg.studio.screen import Screen, Visit
from mafiacfg.studio.searching import Findings

screen = Screen()

_LONGEST_IN_A_CODE = 1_500  # a phone's camera cannot read a denser one from a screen


@screen.view
def view(visit: Visit) -> str:
    variant = visit.draft.loaded.variant
    return visit.render(
        "share/share.html.j2",
        is_game=bool(variant and not variant.fragment),
        errors=errors_of(visit.draft),
        holes=Findings(visit).hole_problems(),
    )


@screen.part
def links(visit: Visit, site: str) -> str:
    """`site` is the address of a static Studio."""
    import segno

    if not re.fullmatch(r"https?://[^\s/]+(/\S*)?", site):
        raise UsageError("Give the Studio’s whole address, which starts with `https://`.")
    site = re.sub(r"(index\.html)?([?#].*)?$", "", site).rstrip("/")
    variant, packed = visit.draft.loaded.require(), pack(whole_text(visit.draft))
    addresses = {"design": f"{site}/#roles?v={packed}", "page": f"{site}/host.html#v={packed}"}
    if variant.fragment:
        del addresses["page"]
    codes = {
        kind: segno.make(address, error="l").svg_data_uri(light="#fff", omitsize=True)
        for kind, address in addresses.items()
        if len(address) <= _LONGEST_IN_A_CODE
    }
    return visit.render("share/links.html.j2", addresses=addresses, codes=codes)


@screen.task
def download(visit: Visit) -> None:
    visit.download(visit.draft.name, whole_text(visit.draft))


@screen.task
def download_page(visit: Visit) -> None:
    visit.download(f"{visit.draft.stem}_table.html", _phone_page(visit.draft.loaded, visit.site))


@screen.task
def page_of_link(visit: Visit, packed: str) -> str:
    return _phone_page(design_in_link(packed).loaded).decode()


def _phone_page(loaded: Loaded, studio: str = "") -> bytes:
    from mafiacfg.outputs.plan import KitOptions
    from mafiacfg.outputs.print.options import PrintOptions
    from mafiacfg.service.build import build_kit

    [page] = build_kit(
        loaded, KitOptions(parts=("page",), studio=studio, printing=PrintOptions(cites_flags=False))
    ).files.values()
    return page
