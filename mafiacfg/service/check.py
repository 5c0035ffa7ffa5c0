"""All that `check` does to a variant: loading it, which checks it, and playing its examples."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic, Finding, Place
from mafiacfg.base.errors import InvalidFile, UsageError
from mafiacfg.base.executor import Executor
from mafiacfg.base.progress import Progress
from mafiacfg.base.resources import SUFFIXES, VARIANTS, builtin_variants
from mafiacfg.compiler import Loaded, Loader, Workspace
from mafiacfg.compiler.checks import check_design, check_soundness
from mafiacfg.compiler.checks.inheritance import stale_texts
from mafiacfg.compiler.files import find_variant
from mafiacfg.model.variant import Variant
from mafiacfg.syntax.decoding import decode

_FILES_WORTH_A_PROCESS = 30  # starting one takes as long as checking a dozen
_MOST_PROCESSES = 4  # which keeps the memory of all of them together small
_FILES_IN_A_TASK = 5
_SIGN_OF_A_VARIANT = r"(?m)(?:^|[{,] ?)[\"'“]?(?:mafiacfg|extends|roles|table|box)[\"'”]?\s?:"


class Checked(NamedTuple):
    diagnostics: list[Diagnostic]
    files: list[Path]
    files_read: set[Path]  # parents and pictures too

    def to_json(self) -> dict[str, Any]:
        return {"diagnostics": [it.to_json() for it in self.diagnostics], "files": list(map(str, self.files))}


def check(
    targets: Iterable[str | Path],
    *,
    allow_none: bool = False,
    jobs: int = 1,
    workspace: Workspace | None = None,
    progress: Progress | None = None,
) -> Checked:
    """A target is an id, a file or a folder. The result is the same for any number of `jobs`."""
    workspace, progress = workspace or Workspace(), progress or Progress()
    files = _variant_files(targets, workspace, allow_none=allow_none)
    tasks = [files[at : at + _FILES_IN_A_TASK] for at in range(0, len(files), _FILES_IN_A_TASK)]
    jobs = min(jobs, len(files) // _FILES_WORTH_A_PROCESS, _MOST_PROCESSES)
    diagnostics: list[Diagnostic] = []
    files_read: set[Path] = set()
    with Executor(jobs, Loader, (), workspace, progress=progress) as executor:
        for number, (found, read) in enumerate(executor.map(_check_files, tasks), start=1):
            diagnostics += found
            files_read |= read
            progress.report("Checking", number, len(tasks))
    # A parent's error comes up again with each child.
    return Checked(list(dict.fromkeys(diagnostics)), files, files_read)


def check_variant(target: Variant | str | Path, workspace: Workspace | None = None) -> list[Diagnostic]:
    """Every problem of a variant, given by its built-in id or its path, or already loaded."""
    if not isinstance(target, Variant):
        return check([target], workspace=workspace).diagnostics

    def locate(findings: Iterable[Finding]) -> list[Diagnostic]:
        return [finding.at(finding.spots[0].path, Place(target.id)) for finding in findings]

    if unsound := locate(check_soundness(target)):
        return unsound
    return [*locate(check_design(target)), *_failed_examples(replace(target, fragment=False), locate)]


def _check_files(loader: Loader, files: Sequence[Path]) -> tuple[list[Diagnostic], set[Path]]:
    loader.workspace.files_read = set()
    return [found for file in files for found in diagnose(loader.load(file))], loader.workspace.files_read


def diagnose(loaded: Loaded) -> list[Diagnostic]:
    diagnostics = list(loaded.diagnostics)
    if loaded.variant:
        diagnostics += loaded.locate(stale_texts(loaded.layer))
    if loaded.playable:
        diagnostics += _failed_examples(loaded.playable, loaded.locate)
    return diagnostics


def has_rules_of_its_own(loaded: Loaded) -> bool:
    """Whether it plays unlike the built-in variant that it is or extends, which is known to have no holes."""
    built_in = [layer for layer in loaded.layer.lineage if layer.path.is_relative_to(VARIANTS)]
    if loaded.layer in built_in:
        return False
    return not built_in or _hash_of(loaded) != _built_in_hash(built_in[-1].path)


def _hash_of(loaded: Loaded) -> str | None:
    from mafiacfg.model.config import rules_hash

    return rules_hash(loaded.playable) if loaded.playable else None


@cache
def _built_in_hash(file: Path) -> str:
    return _hash_of(Loader().load(file)) or ""


def _failed_examples(
    variant: Variant, locate: Callable[[Iterable[Finding]], list[Diagnostic]]
) -> Iterator[Diagnostic]:
    if not variant.examples:
        return
    from mafiacfg.engine.records.examples import failed_examples

    for finding, game in failed_examples(variant):
        for found in locate([finding]):
            if game and found.severity == "error":
                from mafiacfg.engine.records.telling import tell_story

                found = replace(found, game=game.record(), story=tuple(tell_story(game)))
            yield found


def _variant_files(targets: Iterable[str | Path], workspace: Workspace, *, allow_none: bool) -> list[Path]:
    """Each file once."""
    files: dict[Path, Path] = {}
    for target in targets:
        if target in builtin_variants() or not workspace.is_folder(target):
            found = [find_variant(target, Path(), workspace)]
        else:
            found = [file for file in workspace.walk(Path(target)) if _may_be_variant(file, workspace)]
        if not found and not allow_none:
            raise UsageError(f"There is no variant file in {target}.")
        for file in found:
            files.setdefault(workspace.real(file), file)
    return list(files.values())


def _may_be_variant(file: Path, workspace: Workspace) -> bool:
    """Records, translations and other tools' settings share folders with variants."""
    if file.suffix.lower() not in SUFFIXES:
        return False
    if not workspace.is_file(file):
        return workspace.exists(file)  # a broken link, to complain of
    try:
        text = decode(workspace.read(file, limits.FILE_BYTES), str(file), limits.FILE_BYTES)
    except (InvalidFile, OSError):
        return True  # better a complaint than a silent skip
    return bool(re.search(_SIGN_OF_A_VARIANT, text))
