"""A spreadsheet of mixes, taken into a design."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.errors import InvalidFile, MafiacfgError, UsageError
from mafiacfg.base.resources import builtin_variants
from mafiacfg.base.text import counted, joined, normalized
from mafiacfg.compiler import Workspace
from mafiacfg.compiler.merging import Data
from mafiacfg.compiler.texts import as_text
from mafiacfg.editing.draft import Draft
from mafiacfg.editing.setups import with_true_expectations
from mafiacfg.mixes import whole_mix
from mafiacfg.service.importing import import_mixes
from mafiacfg.syntax.yaml_reader import read_yaml


class SheetResult(NamedTuple):
    draft: Draft
    summary: str  # none, if nothing could be taken
    diagnostics: list[Diagnostic]
    better_parent: str = ""  # the built-in variant that has the pieces which the design lacks


def with_sheet(draft: Draft, name: str, data: bytes) -> SheetResult:
    """A mix that the design already has is updated, so a corrected sheet can be taken in again."""
    if not draft.loaded.variant:
        raise UsageError("Mend the design’s errors first, then drop the spreadsheet again.")
    try:
        imported = import_mixes(data, name, f"from {draft.name}", draft.name, workspace=draft.workspace)
    except InvalidFile as error:
        return SheetResult(draft, "", list(error.diagnostics), _better_parent(draft, name, data))
    has_doubts = any(found.severity != "note" for found in imported.diagnostics)
    if has_doubts and (parent := _better_parent(draft, name, data)):
        return SheetResult(draft, "", imported.diagnostics, parent)
    draft = draft.update("box", read_yaml(imported.text, name).data.get("box", {}))
    if imported.section == "table":
        draft = with_true_expectations(draft.update("table", imported.entries))
        return SheetResult(
            draft, f"Took the rows for {joined(imported.entries)} players", imported.diagnostics
        )
    known = _counterparts(draft, imported.entries)
    new = {id: entry for id, entry in imported.entries.items() if id not in known}
    changed = {
        old: _updated(draft.value(("mixes", old)), imported.entries[id])
        for id, old in known.items()
        if not _is_same(draft, old, imported.entries[id])
    }
    counts = {"Took": len(new), "updated": len(changed), "left alone": len(known) - len(changed)}
    done = joined(f"{verb} {counted(n, 'named mix', 'named mixes')}" for verb, n in counts.items() if n)
    return SheetResult(
        draft.update("mixes", changed | new), done[:1].upper() + done[1:], imported.diagnostics
    )


def _counterparts(draft: Draft, entries: Data) -> dict[str, str]:
    """For each of a sheet's mixes, the design's own version of it."""
    free = dict(draft.variant.mixes)
    found: dict[str, str] = {}

    def has_name(old: str, entry: Data) -> bool:
        names = {normalized(it) or it for it in as_text(draft.value(("mixes", old, "name"))).values()}
        name = entry.get("name", "")
        return (normalized(name) or name) in (names or {normalized(old)}) if name else not names

    for loosely in ("same", "players", "name"):
        for id, entry in entries.items():
            # A nameless row can be told for a correction only by the other rows of its sheet.
            may_differ = "name" in entry or (loosely == "players" and bool(found))
            fits = (
                old
                for old, named in free.items()
                if id not in found
                and has_name(old, entry)
                and (loosely == "name" or named.players == entry["players"])
                and (_is_same(draft, old, entry) if loosely == "same" else may_differ)
            )
            if old := next(fits, None):
                found[id] = old
                del free[old]
    return found


def _is_same(draft: Draft, id: str, entry: Data) -> bool:
    variant, named = draft.variant, draft.variant.mixes[id]
    old, new = (whole_mix(variant, named.players, mix) for mix in (named.mix, entry["mix"]))
    has_remark = "text" not in entry or entry["text"] in named.text.values()
    return named.players == entry["players"] and old == new and has_remark


def _updated(old: Data, new: Data) -> Data:
    """Its name keeps its translations, and a remark stays unless the sheet has one."""
    kept = {key: value for key, value in old.items() if key not in ("expect", "repair")}
    return kept | {key: value for key, value in new.items() if key != "name"}


def _better_parent(draft: Draft, name: str, data: bytes) -> str:
    with suppress(MafiacfgError):
        imported = import_mixes(data, name, "sheet.yaml", workspace=Workspace.in_memory())
        mixes = [it["mix"] if imported.section == "mixes" else it for it in imported.entries.values()]
        lacking = {id for mix in mixes for id, count in mix.items() if count} - draft.variant.pieces.keys()
        is_inherited = builtin_variants()[imported.extends] in (
            file.path for file in draft.loaded.layer.lineage
        )
        if lacking and not is_inherited:
            return imported.extends
    return ""
