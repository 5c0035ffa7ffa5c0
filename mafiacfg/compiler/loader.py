"""Takes a variant through every stage from its file to the checked model."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Finding, KeyPath
from mafiacfg.base.errors import InvalidFile
from mafiacfg.base.frozen import Frozen
from mafiacfg.base.resources import builtin_variants
from mafiacfg.compiler.build import build_variant
from mafiacfg.compiler.checks import check_design, check_logic, check_soundness
from mafiacfg.compiler.checks.game import too_many
from mafiacfg.compiler.checks.mixes import drop_illegal_mixes
from mafiacfg.compiler.checks.pictures import blank_pictures
from mafiacfg.compiler.files import LayerReader, find_variant
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.locating import locate, writer_of
from mafiacfg.compiler.merging import OWN_KEYS, Data
from mafiacfg.compiler.piece_ids import piece_names
from mafiacfg.compiler.removal import spare_options, with_places_settled
from mafiacfg.compiler.strangers import without_strangers
from mafiacfg.compiler.values import Values
from mafiacfg.compiler.workspace import Folder, Workspace
from mafiacfg.i18n.catalogue import Catalogue, languages
from mafiacfg.model.variant import Variant

# What a fragment may leave to the variant that extends it.
_DEFERRED = frozenset({"unknown-name", "box-too-small", "no-such-row"})
_ALSO_A_CHILDS = frozenset({"assumed-encoding"})  # a parent's other notes and warnings are its own business
_ORIGINS_SOUGHT = 20


class Loaded(Frozen):
    layer: Layer
    diagnostics: list[Diagnostic]
    variant: Variant | None = None  # None if there are errors
    playable: Variant | None = None  # the same, or one whose errors do not touch its play
    draft: Variant | None = None  # as far as it could be made, with harmless values in place of bad ones
    target: str = ""  # as it was asked for

    def locate(self, findings: Iterable[Finding]) -> list[Diagnostic]:
        return locate(self.layer, findings)

    @property
    def new_pieces(self) -> list[str]:
        """The roles and items that this file adds to what it inherits."""
        merged, inherited = self.layer.merged, self.layer.inherited
        return [
            id for key in ("roles", "items") for id in merged.get(key, ()) if id not in inherited.get(key, ())
        ]

    @property
    def named_by_id(self) -> frozenset[str]:
        """The keys of the names that no file writes."""
        owners = {"name": self.layer.data or {}}
        for key, section in self.layer.merged.items():
            entries = section.items() if isinstance(section, dict) else ()
            owners |= {f"{key}.{id}.name": entry for id, entry in entries if isinstance(entry, dict)}
        return frozenset(key for key, owner in owners.items() if owner.get("name") is None)

    def require(self) -> Variant:
        if self.variant is None:
            raise InvalidFile(found for found in self.diagnostics if found.severity == "error")
        return self.variant


def load_variant(
    target: Variant | str | Path, locales: Iterable[Path | str] = (), workspace: Workspace | None = None
) -> Variant:
    """A variant by its built-in id or its path. Raises InvalidFile if it has errors.

    `locales` are folders with further languages.
    """
    return target if isinstance(target, Variant) else Loader(locales, workspace).load(target).require()


def flat_data(layer: Layer) -> Data:
    own = {key: value for key, value in (layer.data or {}).items() if key in OWN_KEYS and value is not None}
    return own | without_strangers(layer)


class Loader:
    """Loads any number of variants, each as its files are at that time. It serves one thread."""

    def __init__(self, locales: Iterable[Path | str] = (), workspace: Workspace | None = None) -> None:
        locales = tuple(locales)
        self.workspace = workspace or Workspace()
        self._reader = LayerReader(locales, self.workspace)
        self._wordings = _option_wordings(locales) if locales else _own_option_wordings()

    def load(self, target: str | Path, folder: Path = Path()) -> Loaded:
        layer = self._reader.read(find_variant(target, folder, self.workspace))
        return replace(self._compiled(layer), target=str(target))

    def _compiled(self, layer: Layer) -> Loaded:
        diagnostics = [
            found
            for file in layer.lineage
            for found in file.diagnostics
            if file is layer or found.severity == "error" or found.code in _ALSO_A_CHILDS
        ]
        if layer.data is None:
            return Loaded(layer, _in_order(layer, diagnostics))
        pieces = [*layer.merged.get("roles", ()), *layer.merged.get("items", ())]
        if len(pieces) > limits.PIECES:  # said before the work that would grow with their square
            return Loaded(layer, locate(layer, [too_many("roles", "roles and items", limits.PIECES)]))
        diagnostics += layer.conflicts
        data, unsettled = with_places_settled(layer, flat_data(layer))
        values = Values(data, layer.retired(), self._wordings)
        values.findings += unsettled
        values.lost.update(spot.path for it in unsettled if it.severity == "error" for spot in it.spots)
        variant = build_variant(
            values, lambda path: Folder(self.workspace, writer_of(layer, path)[0].path.parent)
        )
        variant = replace(variant, additions=layer.additions(), spare_options=spare_options(layer))
        variant, findings, sound = _checked(layer, variant, values, is_well_read=not _has_errors(diagnostics))
        diagnostics += locate(layer, self._explained(layer, findings))
        playable = replace(variant, fragment=False) if variant.fragment else variant
        can_play = sound and bool(variant.players and variant.theft.boss_role and variant.theft.loot_role)
        return Loaded(
            layer,
            _in_order(layer, diagnostics),
            None if _has_errors(diagnostics) else variant,
            playable if can_play else None,
            variant,
        )

    def origin_of(self, name: str) -> str | None:
        """The built-in variant that has a piece, option, team or ending of this name."""
        games_first = sorted(
            builtin_variants().items(), key=lambda entry: entry[1].parent.name == "fragments"
        )
        for id, path in games_first:
            merged = self._reader.read(path).merged
            sections = (merged.get(section, ()) for section in ("settings", "teams", "endings", "events"))
            if piece_names(merged).find(name) or any(name in section for section in sections):
                return id
        return None

    def _explained(self, layer: Layer, findings: list[Finding]) -> list[Finding]:
        """Adds what only the loader knows: what a fragment may leave open, and where a name comes from."""
        if not layer.parents and any(finding.code == "not-a-game" for finding in findings):
            findings = [finding for finding in findings if finding.code not in _DEFERRED]
        ancestors = {(file.data or {}).get("id") for file in layer.lineage}
        unknown = list(dict.fromkeys(finding.unknown for finding in findings if finding.unknown))
        origins = {name: self.origin_of(name) for name in unknown[:_ORIGINS_SOUGHT]}
        explained = []
        for finding in findings:
            is_slip = bool(finding.meant)
            if finding.unknown in layer.retired():
                finding = replace(finding, fix=f"`{finding.unknown}` was removed: take it out here too.")
            elif (origin := origins.get(finding.unknown)) and origin not in ancestors:
                is_slip = False
                finding = replace(finding, fix=f"`{finding.unknown}` comes from `{origin}`: extend that.")
            if layer.is_fragment and finding.code in _DEFERRED and not is_slip:
                fix = "A fragment may leave this to the variant that extends it."
                finding = replace(finding, severity="note", fix=fix)
            explained.append(finding)
        return explained


def _option_wordings(locales: tuple[Path | str, ...] = ()) -> dict[str, Catalogue]:
    return {code: Catalogue(code, "options", locales) for code in languages(locales)}


_own_option_wordings = cache(_option_wordings)


def _checked(
    layer: Layer, variant: Variant, values: Values, *, is_well_read: bool
) -> tuple[Variant, list[Finding], bool]:
    """The variant without its illegal inherited mixes, all that is wrong with it, and whether it is sound."""

    def is_own(path: KeyPath) -> bool:
        return writer_of(layer, path) == (layer, True)

    inherited = [id for id in variant.mixes if writer_of(layer, ("mixes", id))[0] is not layer]
    lost = {path for file in layer.lineage for path in file.lost}
    findings = _unless_about(lost, values.findings)
    lost |= values.lost

    unsound = list(check_soundness(_without_mixes(variant, inherited)))
    sound = is_well_read and not (unsound or lost)
    findings += _unless_about(lost, unsound)
    lost |= {finding.spots[0].path for finding in unsound}

    if not any(finding.code == "over-limit" for finding in findings):
        variant, dropped = drop_illegal_mixes(variant, inherited, is_own)
        # The inherited mixes have just been judged.
        findings += _unless_about(lost, check_design(_without_mixes(variant, inherited)))
        findings += _unless_about(lost, blank_pictures(variant))
        findings += [*dropped, *check_logic(variant, is_own)] if sound else []
    return variant, findings, sound


def _has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.severity == "error" for found in diagnostics)


def _without_mixes(variant: Variant, ids: list[str]) -> Variant:
    return replace(variant, mixes={id: named for id, named in variant.mixes.items() if id not in ids})


def _unless_about(lost: set[KeyPath], findings: Iterable[Finding]) -> list[Finding]:
    """Drops what only follows from a problem that is already reported."""
    around = {path[:depth] for path in lost for depth in range(2, len(path))}
    lost_names = {path[-1] for path in lost if len(path) == 2 or path[-2:-1] == ("memory",)}
    lost_sections = any(len(path) == 1 and path[0] not in OWN_KEYS for path in lost)

    def follows(finding: Finding) -> bool:
        if finding.unknown:
            is_declared = finding.unknown in lost_names or lost_sections
            return is_declared or finding.spots[0].path in lost
        return any(
            spot.path in around or any(spot.path[:depth] in lost for depth in range(1, len(spot.path) + 1))
            for spot in finding.spots
        )

    return [finding for finding in findings if not follows(finding)]


def _in_order(layer: Layer, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    def position(found: Diagnostic) -> tuple[bool, str, int, int]:
        return found.place.file != layer.document.file, found.place.file, found.place.line, found.place.column

    return sorted(dict.fromkeys(diagnostics), key=position)
