"""Setups: the box, the table, and named mixes."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.errors import UsageError
from mafiacfg.base.fields import in_language
from mafiacfg.base.resources import builtin_variants
from mafiacfg.compiler import load_variant
from mafiacfg.editing import setups
from mafiacfg.editing.parents import building_on
from mafiacfg.editing.setups import judged_mix, judged_row
from mafiacfg.mixes.repair import Spaces
from mafiacfg.mixes.search import MixSearch
from mafiacfg.mixes.suggestions import suggested_mixes
from mafiacfg.model.variant import DIAMOND, JOKER, Mix
from mafiacfg.studio.screen import Screen, Visit, uploaded

screen = Screen()
screen.edit("set_box", lambda draft, counts: draft.update("box", counts))
screen.edit("add_row", lambda draft, players: setups.with_new_row(draft, int(players)))
screen.edit("set_row", setups.with_row)
screen.edit("expect", lambda draft, id, verdict: draft.set(["mixes", id, "expect"], verdict))

_MOST_REPAIRED = 20
_MOST_REMARKS = 20


@screen.view
def view(visit: Visit) -> str:
    draft, variant = visit.draft, visit.draft.variant
    section, _, rest = visit.params.get("at", "").partition(".")
    opened = visit.params.get("mix") or (rest.partition(".")[0] if section == "mixes" else "")
    own = [id for id in variant.mixes if draft.writes(["mixes", id])]
    spaces: Spaces = {}
    mixes = {
        id: judged_mix(variant, it.players, it.mix, spaces if id in (opened, *own[:_MOST_REPAIRED]) else None)
        for id, it in sorted(variant.mixes.items(), key=lambda entry: entry[1].players)
    }
    swaps = {
        id: other for id in variant.mix_pieces if (other := variant.pieces[id].replaces) in variant.pieces
    }
    shown = {JOKER, *visit.state.get("columns", ()), *(set(draft.loaded.new_pieces) - set(swaps))}
    shown.update(*variant.table.values())
    return visit.render(
        "setups/setups.html.j2",
        variant=variant,
        box=[id for id in (DIAMOND, *variant.mix_pieces) if id == DIAMOND or not variant.deck],
        columns=[id for id in variant.mix_pieces if id in shown],
        rows=[judged_row(variant, players) for players in variant.table],
        free_rows=[count for count in range(2, limits.PLAYERS + 1) if count not in variant.table],
        swaps=swaps,
        suggested=suggested_mixes(variant) if draft.loaded.variant else [],
        mixes=mixes,
        own=own,
        opened=opened,
    )


@screen.action
def add_column(visit: Visit, value: str) -> None:
    visit.state.setdefault("columns", []).append(value)


@screen.action
def set_cell(visit: Visit, players: int, piece: str, value: int) -> None:
    visit.draft = setups.with_row(visit.draft, players, {**visit.draft.variant.table[players], piece: value})
    if not value:
        add_column(visit, piece)  # its column must not vanish under the cursor


@screen.action
def add_mix(visit: Visit, players: str, drawn: bool = False) -> None:
    variant, count = visit.draft.variant, int(players)
    mix = MixSearch(variant, count).draw(Random()) if drawn else variant.table[count]
    keep_suggestion(visit, count, mix)


@screen.action
def keep_suggestion(visit: Visit, players: int, mix: Mix) -> None:
    visit.draft, id = setups.with_new_mix(visit.draft, players, mix)
    visit.go("setups", at=f"mixes.{id}.name")


@screen.action
def set_mix(visit: Visit, id: str, mix: Mix | None = None, value: int | None = None) -> None:
    """Changes its pieces, or with `value` its players."""
    named = visit.draft.variant.mixes[id]
    visit.draft = setups.with_mix(visit.draft, id, value or named.players, named.mix if mix is None else mix)


@screen.action
def set_count(visit: Visit, id: str, piece: str, value: int) -> None:
    set_mix(visit, id, {**visit.draft.variant.mixes[id].mix, piece: value})


@screen.action
def add_card(visit: Visit, card: str, role: str) -> None:
    if card.strip() in visit.draft.variant.deck:
        raise UsageError(f"The deck has a card `{card}` already.")
    visit.draft = visit.draft.set(["deck", card.strip()], role)


@screen.action
def import_sheet(visit: Visit, value: dict[str, str]) -> None:
    from mafiacfg.editing.sheets import with_sheet

    name, data = uploaded(value)
    visit.draft, summary, diagnostics, parent = with_sheet(visit.draft, name, data)
    _tell(visit, f"About {name}:" if summary else f"Nothing was taken from {name}.", diagnostics)
    if summary:
        visit.say(f"{summary} from {name}.")
    elif parent:
        game = in_language(load_variant(builtin_variants()[parent]).name)
        visit.tab["remarks"] |= {"parent": parent, "game": game, "sheet": value}


@screen.action
def import_sheet_again(visit: Visit) -> None:
    """Once the design builds on the game that the sheet is for."""
    if "sheet" in (remarks := visit.tab.get("remarks", {})):
        visit.draft = building_on(visit.draft, remarks["parent"])
        import_sheet(visit, remarks["sheet"])


@screen.action
def close_remarks(visit: Visit) -> None:
    visit.tab.pop("remarks", None)


@screen.task
def export_sheet(visit: Visit) -> None:
    from mafiacfg.mixes.report import check_mix, write_mixes

    variant = visit.draft.loaded.require()
    reports = [check_mix(variant, None, players) for players in variant.players]
    reports += [check_mix(variant, id) for id in variant.mixes]
    lines = (line.rstrip("\r\n") + "\r\n" for line in write_mixes(variant.mix_pieces, reports))
    visit.download(f"{visit.draft.stem}_mixes.csv", "".join(lines).lstrip("\ufeff").encode("utf-8-sig"))


def _tell(visit: Visit, heading: str, diagnostics: Iterable[Diagnostic]) -> None:
    lines = []
    for found in diagnostics:
        where = "" if not found.place.label or found.place.label in found.message else found.place.label
        lines.append([found.severity, found.summary, where])
    close_remarks(visit)
    if lines:
        visit.tab["remarks"] = {"heading": heading, "lines": lines[:_MOST_REMARKS], "total": len(lines)}
