"""All that `import` does: the mixes of a spreadsheet or a chart, as the text of a variant."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import InvalidFile, refuse_errors
from mafiacfg.base.files import require_unread
from mafiacfg.base.resources import builtin_variants, default_variant
from mafiacfg.base.text import as_id, joined, shortened, title_from_id
from mafiacfg.compiler import Loaded, Loader, Workspace
from mafiacfg.compiler.files import built_in_name
from mafiacfg.compiler.merging import Data
from mafiacfg.mixes import describe, judge, whole_mix
from mafiacfg.mixes.lists.listed import ListedMix, MixList
from mafiacfg.mixes.lists.reading import read_mixes
from mafiacfg.model.variant import Variant
from mafiacfg.service.check import diagnose
from mafiacfg.service.new import reference_to
from mafiacfg.syntax.decoding import refusal
from mafiacfg.syntax.spreadsheet.grid import located
from mafiacfg.syntax.yaml_writer import write_yaml

Destination = Literal["mixes", "table"]

_LONGEST_ID = 56  # leaves room for a number


@dataclass(frozen=True)
class Imported:
    text: str  # of a variant that passes `check`
    extends: str
    section: Destination
    entries: dict[str, Any]  # what it has under that key
    diagnostics: list[Diagnostic]  # warnings and notes, placed in the spreadsheet

    def to_json(self) -> dict[str, Any]:
        diagnostics = [found.to_json() for found in self.diagnostics]
        return {"extends": self.extends, self.section: self.entries, "diagnostics": diagnostics}


def import_mixes(
    data: bytes,
    file: str,
    output: Path | str,
    extends: str | None = None,
    section: Destination | None = None,
    players: int | None = None,
    *,
    workspace: Workspace | None = None,
) -> Imported:
    """The variant is named after `output`, and finds its parent from there. Nothing is written."""
    workspace, output = workspace or Workspace(), Path(output)
    loader = Loader(workspace=workspace)
    extends = extends or _parent_for(loader, data, file, players)
    loaded = loader.load(extends)
    parent = loaded.require()
    require_unread(output)  # or the new variant would extend itself
    found = read_mixes(parent, data, file, players)
    for listed in found.require():
        if not 2 <= listed.players <= limits.PLAYERS:
            message = f"A game is for 2 to {limits.PLAYERS} players, not {listed.players}."
            raise InvalidFile([located("error", "bad-mix", message, listed.place)])
    section = section or ("table" if _is_table(parent, found) else "mixes")
    body, sources, notes = (_as_table if section == "table" else _as_mixes)(parent, found.mixes)
    id = _id_from(output.stem, "mixes", {*builtin_variants(), parent.id})
    heading = {"mafiacfg": 1, "id": id, "name": title_from_id(output.stem), **credits_of(loaded)}
    # The draft finds its parent from anywhere, since the output's folder may not exist yet.
    anywhere, extends = str(workspace.real(loaded.layer.path)), reference_to(loaded, output, workspace)
    rest = "\n" + write_yaml(body)
    draft, text = (write_yaml({**heading, "extends": path}) + rest for path in (anywhere, extends))

    def in_sheet(problem: Diagnostic) -> Diagnostic:
        key = str(problem.path[1]) if problem.path[:1] == (section,) and problem.path[1:] else ""
        return located(problem.severity, problem.code, problem.message, sources.get(key) or Place(file))

    checked = diagnose(Loader(workspace=workspace.overlaid({str(output): draft})).load(output))
    if any(problem.code == "over-limit" for problem in checked):
        message = f"These {len(found.mixes):,} mixes are more than one variant file can hold."
        fix = "Import fewer, or use the sheet itself with --file."
        raise refusal(Place(file), "over-limit", message, fix)
    refuse_errors(problems := [*map(in_sheet, checked)])
    return Imported(text, extends, section, body[section], [*found.diagnostics, *notes, *problems])


def credits_of(parent: Loaded) -> dict[str, str]:
    """What a file that is made from a user's variant must repeat, since it is not inherited."""
    if parent.layer.path in builtin_variants().values():
        return {}
    variant = parent.require()
    own = {"language": parent.layer.language, "author": variant.author, "license": variant.license}
    return {key: value for key, value in own.items() if value}


def _parent_for(loader: Loader, data: bytes, file: str, players: int | None) -> str:
    """The base game, unless another built-in knows more of the sheet's pieces."""
    doubts: dict[str, int] = {}
    ids = dict.fromkeys((default_variant(), *builtin_variants()))
    for id in (built_in_name(id, Path(), loader.workspace) for id in ids):
        variant = loader.load(id).require()
        if variant.fragment or variant.deck:
            continue
        try:
            found = read_mixes(variant, data, file, players)
        except InvalidFile as error:
            if error.diagnostics[0].code == "over-limit":  # no other variant would help
                raise
            continue
        unread = sum(bool(listed.error) for listed in found)
        doubts[id] = unread + len(found.diagnostics)
        if not unread and all(note.severity == "note" for note in found.diagnostics):
            break
    return min(doubts, key=doubts.__getitem__, default=default_variant())


def _is_table(parent: Variant, found: MixList) -> bool:
    """One nameless mix for each number of players, laid out as in the rulebook or leaving no number out."""
    counts = {listed.players for listed in found}
    is_one_each = len(counts) == len(found.mixes) > 1 and not any(listed.name for listed in found)
    return is_one_each and (found.by_column or counts >= set(parent.table))


def _as_mixes(parent: Variant, mixes: list[ListedMix]) -> tuple[Data, dict[str, Place], list[Diagnostic]]:
    entries: Data = {}
    sources, notes, taken = {}, [], set(parent.mixes)
    for listed in mixes:
        taken.add(id := _id_from(listed.name, f"mix_for_{listed.players}", taken))
        judgement = judge(parent, listed.players, listed.mix)
        entry = {"name": listed.name, "text": listed.text, "players": listed.players, "mix": judgement.mix}
        entry["expect"] = "" if judgement.verdict == "standard" else judgement.verdict
        entries[id], sources[id] = {key: value for key, value in entry.items() if value}, listed.place
        if judgement.verdict == "illegal":
            message = f"The mix `{id}` is illegal, and is kept as such. {judgement.why(parent)}"
            notes.append(located("warning", "illegal-mix", message, listed.place))
    return {"mixes": entries}, sources, notes


def _as_table(parent: Variant, mixes: list[ListedMix]) -> tuple[Data, dict[str, Place], list[Diagnostic]]:
    rows: Data = {}
    sources, notes, box = {}, [], Counter[str]()
    for listed in sorted(mixes, key=lambda listed: listed.players):
        if str(listed.players) in rows:
            message = f"A table has one mix for {listed.players} players, and this is a second."
            raise InvalidFile([located("error", "bad-mix", message, listed.place, "Use `--as mixes`.")])
        row = rows[str(listed.players)] = whole_mix(parent, listed.players, listed.mix)
        sources[str(listed.players)] = listed.place
        if more := {id: n for id, n in row.items() if n > max(parent.box.get(id, n), box[id])}:
            box |= Counter(more)
            message = f"This needs {describe(parent, more)}, so the variant's box is given that many."
            notes.append(located("warning", "box-too-small", message, listed.place))
        if words := " ".join(filter(None, (listed.name, listed.text))):
            message = f"A table has no names or notes, so `{shortened(words)}` is left out."
            notes.append(located("note", "skipped", message, listed.place))
    if kept := [players for players in parent.table if str(players) not in rows]:
        message = f"For {joined(kept)} players, the table stays that of `{parent.id}`."
        notes.append(Diagnostic("note", "skipped", message, Place(mixes[0].place.file)))
    return {**({"box": dict(box)} if box else {}), "table": rows}, sources, notes


def _id_from(name: str, otherwise: str, taken: set[str]) -> str:
    id = "_".join(as_id(name).encode("ascii", "ignore").decode().replace("_", " ").split())[:_LONGEST_ID]
    id = id if id[:1].isalpha() else f"mix_{id}" if id else otherwise
    return next(free for n in range(1, len(taken) + 2) if (free := f"{id}_{n}" if n > 1 else id) not in taken)
