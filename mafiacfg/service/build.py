"""All that `build` does: a variant's kit in memory or in a folder, and pictures of its cards and pages."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mafiacfg.base.diagnostics import Diagnostic, Place
from mafiacfg.base.errors import CannotPrint, InvalidFile, UsageError, refuse_errors
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import counted, quoted
from mafiacfg.compiler import Loaded, Loader
from mafiacfg.i18n.catalogue import languages
from mafiacfg.model.config import config_bytes
from mafiacfg.model.variant import Variant
from mafiacfg.outputs import kit as kits
from mafiacfg.outputs.kit import Kit
from mafiacfg.outputs.parts import PARTS, parts_named
from mafiacfg.outputs.plan import KitOptions, known_languages
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.typeset import PictureFormat
from mafiacfg.service.authoring.flatten import flat_yaml, pack
from mafiacfg.service.check import diagnose, has_rules_of_its_own
from mafiacfg.service.sheet_mixes import SheetMixes, sheet_mixes

_FLAGS = {"languages": "lang", "locales": "locale", "font_dirs": "font-dir", "mixes": "mix", "listed": "file"}


@dataclass(frozen=True)
class Built:
    variant: str
    folder: Path
    files: Sequence[Path]  # none, if `strict` met a warning
    warnings: Sequence[str]
    notes: Sequence[str]
    diagnostics: Sequence[Diagnostic]  # of the variant
    sheet_diagnostics: Sequence[Diagnostic]

    def to_json(self) -> dict[str, Any]:
        return {
            "variant": self.variant,
            "folder": str(self.folder),
            "files": [str(file) for file in self.files],
            "warnings": self.warnings,
            "notes": self.notes,
            "diagnostics": [found.to_json() for found in (*self.diagnostics, *self.sheet_diagnostics)],
        }


def build(
    target: str | Path,
    options: KitOptions,
    *,
    folder: Path | None = None,
    sheet: tuple[bytes, str] | None = None,
    strict: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> Built:
    """Checks a variant and writes its kit. `sheet` is the content and name of a file of mixes."""
    loaded = Loader(options.printing.locales).load(target)
    refuse_errors(diagnostics := diagnose(loaded))  # what fails `check`, even by an example, is not built
    variant = loaded.require()
    folder = folder or Path("build", variant.id)

    idle = list(_idle(options, ["listed"] if sheet else []))
    notes = []
    if "tts" in parts_named(options.parts) and not options.base_url:
        options = replace(options, base_url=(folder.resolve() / PARTS["tts"].file).as_uri())
        notes.append("The saved object reads its pictures from this computer. For others, give `--base-url`.")
    listed = sheet_mixes(variant, *sheet, options) if sheet else SheetMixes()
    kit = build_kit(loaded, replace(options, listed=listed.mixes), progress, listed.places)

    foreign, outdated = _left_over(kit, variant, folder)
    warnings = [*idle, *kit.warnings, *foreign]
    if holes := _holes(loaded, progress) if has_rules_of_its_own(loaded) else []:
        diagnostics = [*diagnostics, *(replace(hole, severity="warning") for hole in holes)]
        warnings.append(
            f"A brief search found {counted(len(holes), 'hole')} in the rules, so a game with this kit "
            "can hang or go wrong. Mend the rules before you print. `mafiacfg prove` searches further."
        )
    is_doubtful = warnings or any(it.severity == "warning" for it in (*diagnostics, *listed.diagnostics))
    files = [] if strict and is_doubtful else kits.write_kit(kit, folder, force=force)
    notes = [*kit.notes, *notes, *outdated]
    return Built(variant.id, folder, files, warnings, notes, diagnostics, listed.diagnostics)


def build_kit(
    loaded: Loaded,
    options: KitOptions,
    progress: Progress | None = None,
    places: Mapping[str, Place] | None = None,
) -> Kit:
    """The files in memory. `places` are where the `listed` mixes stand, by id."""
    with _located(loaded, places or {}):
        return kits.make_kit(loaded.require(), _completed(loaded, options), progress)


def preview(loaded: Loaded, options: KitOptions, part: str, format: PictureFormat = "svg") -> Kit:
    """Every page of one part as a picture, with the warnings that printing it would give."""
    with _located(loaded, {}):
        return kits.preview(loaded.require(), _completed(loaded, options), part, format)


def card_picture(
    loaded: Loaded, piece: str, printing: PrintOptions | None = None, format: PictureFormat = "svg"
) -> bytes:
    """The card of one role or item, even while other parts of the variant have errors."""
    with _located(loaded, {}):
        variant = loaded.playable or loaded.require()
        return kits.card_picture(variant, piece, printing or PrintOptions(), format)


def own_language(loaded: Loaded, locales: Sequence[Path] = ()) -> str | None:
    """The file's `language`, if there is fixed wording for it."""
    code, worded = loaded.layer.language, languages(locales)
    if code not in worded and code.partition("-")[0] not in worded:
        return None
    return code if code in known_languages(loaded.require(), locales) else code.partition("-")[0]


def _holes(loaded: Loaded, progress: Progress | None) -> list[Diagnostic]:
    from mafiacfg.service.prove import glance

    return [hole.diagnostic for hole in glance(loaded, progress=progress).holes]


def _completed(loaded: Loaded, options: KitOptions) -> KitOptions:
    """With what only the variant's file knows."""
    printing = options.printing
    if not printing.languages and (language := own_language(loaded, printing.locales)):
        printing = replace(printing, languages=(language,))
    if "page" in parts_named(options.parts):
        with suppress(UsageError):  # too large for a link, so the page has none
            options = replace(options, design=pack(flat_yaml(loaded)))
    return replace(options, printing=printing, named_by_id=loaded.named_by_id)


def _idle(options: KitOptions, also_given: Sequence[str]) -> Iterator[str]:
    """A warning for each option that is not at its default, and that none of the parts obeys."""
    chosen = parts_named(options.parts)
    given = {**vars(options), **vars(options.printing)}
    usual = {**vars(KitOptions()), **vars(PrintOptions())}
    for name in (*(name for name in given if given[name] != usual[name]), *also_given):
        readers = [part.name for part in PARTS.values() if name in part.reads]
        if readers and set(readers).isdisjoint(chosen):
            flag = _FLAGS.get(name, name.replace("_", "-"))
            yield f"`--{flag}` changes nothing in {quoted(chosen, 'or')}. It is for {quoted(readers)}."


def _left_over(kit: Kit, variant: Variant, folder: Path) -> tuple[list[str], list[str]]:
    """A warning on earlier documents that do not match, and a note on the rest. They may be the user's."""
    signs = {".pdf": kit.stamp.encode(), ".html": kit.stamp.encode(), ".json": config_bytes(variant)}
    foreign, unknown = [], []
    for name in dict.fromkeys(part.file for part in PARTS.values() if part.file not in kit.files):
        with suppress(OSError):  # there is none
            if name.endswith("/"):
                there = sorted({name + file.name for file in (folder / name).glob("[!.]*")} - {*kit.files})
                unknown += [name] if there and not any(it.startswith(name) for it in kit.files) else there
            elif sign := signs.get(Path(name).suffix):
                foreign += [] if sign in (folder / name).read_bytes() else [name]
            elif (folder / name).is_file():
                unknown.append(name)
    warning = (
        f"`{folder}` also holds {quoted(foreign)}, from another variant or an earlier state of this one. "
        "Build those parts again, or delete them."
    )
    note = f"`{folder}` also holds what this build did not write, and may be out of date: {quoted(unknown)}."
    return [warning] if foreign else [], [note] if unknown else []


@contextmanager
def _located(loaded: Loaded, places: Mapping[str, Place]) -> Iterator[None]:
    """What cannot be printed is reported at its file and line, as `check` would."""
    try:
        yield
    except CannotPrint as error:
        if not error.findings:
            raise
        diagnostics = []
        for finding in error.findings:
            path = finding.spots[0].path
            place = places.get(str(path[1])) if path[0] == "mixes" else None
            diagnostics += [finding.at((), place)] if place else loaded.locate([finding])
        raise InvalidFile(diagnostics) from None
