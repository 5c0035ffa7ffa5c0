"""Setups: the box, the table, and named mixes."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.errors import InvalidFile, UsageError
from mafiacfg.base.text import counted, joined
from mafiacfg.editing import setups
from mafiacfg.editing.setups import judged_mix, judged_row
from mafiacfg.mixes import MixSearch
from mafiacfg.mixes.repair import Spaces
from mafiacfg.model.variant import DIAMOND, JOKER, Mix
from mafiacfg.studio.screen import Screen, Visit, uploaded
from mafiacfg.syntax.yaml_reader import read_yaml

screen = Screen()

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
        mixes=mixes,
        own=own,
        opened=opened,
    )


@screen.action
def set_box(visit: Visit, counts: Mix) -> None:
    visit.draft = visit.draft.update("box", dict(counts))


@screen.action
def add_column(visit: Visit, value: str) -> None:
    visit.state.setdefault("columns", []).append(value)


@screen.action
def add_row(visit: Visit, players: str) -> None:
    visit.draft = setups.with_new_row(visit.draft, int(players))


@screen.action
def set_row(visit: Visit, players: int, mix: Mix) -> None:
    visit.draft = setups.with_row(visit.draft, players, mix)


@screen.action
def set_cell(visit: Visit, players: int, piece: str, value: int) -> None:
    set_row(visit, players, {**visit.draft.variant.table[players], piece: value})
    if not value:
        add_column(visit, piece)  # its column must not vanish under the cursor


@screen.action
def add_mix(visit: Visit, players: str, drawn: bool = False) -> None:
    variant, count = visit.draft.variant, int(players)
    mix = MixSearch(variant, count).draw(Random()) if drawn else variant.table[count]
    visit.draft, id = setups.with_new_mix(visit.draft, count, mix)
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
def expect(visit: Visit, id: str, verdict: str) -> None:
    visit.draft = visit.draft.set(["mixes", id, "expect"], verdict)


@screen.action
def add_card(visit: Visit, card: str, role: str) -> None:
    if card.strip() in visit.draft.variant.deck:
        raise UsageError(f"The deck has a card `{card}` already.")
    visit.draft = visit.draft.set(["deck", card.strip()], role)


@screen.action
def import_sheet(visit: Visit, value: dict[str, str]) -> None:
    from mafiacfg.service.importing import import_mixes

    name, data = uploaded(value)
    draft = visit.draft
    if not draft.loaded.variant:
        raise UsageError("Mend the design’s errors first, then drop the spreadsheet again.")
    try:
        imported = import_mixes(data, name, f"from {draft.name}", draft.name, workspace=draft.workspace)
    except InvalidFile as error:
        _tell(visit, f"Nothing was taken from {name}.", error.diagnostics)
        return
    if box := read_yaml(imported.text, name).data.get("box"):
        draft = draft.update("box", box)
    visit.draft = draft.update(imported.section, imported.entries)
    rows, mixes = f"the rows for {joined(imported.entries)} players", len(imported.entries)
    taken = rows if imported.section == "table" else counted(mixes, "named mix", "named mixes")
    visit.say(f"Took {taken} from {name}.")
    _tell(visit, f"About {name}:", imported.diagnostics)


@screen.action
def close_remarks(visit: Visit) -> None:
    visit.state.pop("remarks", None)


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
        visit.state["remarks"] = {"heading": heading, "lines": lines[:_MOST_REMARKS], "total": len(lines)}
