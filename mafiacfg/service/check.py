"""All that `check` does to a variant: loading it, which checks it, and playing its examples."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import Diagnostic
from mafiacfg.base.errors import InvalidFile, UsageError
from mafiacfg.base.resources import SUFFIXES, builtin_variants
from mafiacfg.compiler import Loaded, Loader
from mafiacfg.compiler.files import find_variant
from mafiacfg.compiler.stale_texts import stale_texts
from mafiacfg.syntax.decoding import read_text

_FILES_WORTH_A_PROCESS = 30  # starting one takes as long as checking a dozen
_MOST_PROCESSES = 4  # which keeps the memory of all of them together small


def check_variant(target: str | Path) -> list[Diagnostic]:
    """Every problem of a variant, given by its built-in id or its path."""
    return diagnose(Loader().load(target))


class Checked(NamedTuple):
    diagnostics: list[Diagnostic]
    files_read: set[Path]  # parents included


def check_files(files: Sequence[Path], jobs: int = 1) -> Checked:
    """Many files are shared among up to `jobs` processes. The result is the same for any number."""
    jobs = min(jobs, len(files) // _FILES_WORTH_A_PROCESS, _MOST_PROCESSES)
    shares = _check_in_parallel(files, jobs) if jobs > 1 else [_check_share(files)]
    # A parent's error comes up again with each child.
    diagnostics = dict.fromkeys(found for share in shares for found in share.diagnostics)
    return Checked(list(diagnostics), {file for share in shares for file in share.files_read})


def _check_in_parallel(files: Sequence[Path], jobs: int) -> list[Checked]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    own, *others = (files[len(files) * n // jobs : len(files) * (n + 1) // jobs] for n in range(jobs))
    try:
        pool = ProcessPoolExecutor(len(others), get_context("spawn"))
    except (OSError, NotImplementedError):  # some sandboxes have no semaphores
        return [_check_share(files)]
    with pool:
        results = pool.map(_check_share, others)
        return [_check_share(own), *results]


def _check_share(files: Sequence[Path]) -> Checked:
    loader = Loader()
    return Checked([found for file in files for found in diagnose(loader.load(file))], loader.reader.files)


def diagnose(loaded: Loaded) -> list[Diagnostic]:
    diagnostics = list(loaded.diagnostics)
    if loaded.variant:
        diagnostics += loaded.locate(stale_texts(loaded.layer))
    if loaded.playable and loaded.playable.examples:
        from mafiacfg.engine.records.examples import failed_examples
        from mafiacfg.i18n.story import tell_story

        for finding, game in failed_examples(loaded.playable):
            for found in loaded.locate([finding]):
                if game and found.severity == "error":
                    found = replace(found, game=game.record(), story=tuple(tell_story(game)))
                diagnostics.append(found)
    return diagnostics


def variant_files(targets: Iterable[str]) -> list[Path]:
    """The files that some ids, paths and folders stand for, each once."""
    files: dict[Path, Path] = {}
    for target in targets:
        is_folder = target not in builtin_variants() and os.path.isdir(target)  # noqa: PTH112 - it never raises
        found = list(_variants_in(Path(target))) if is_folder else [find_variant(target)]
        if not found:
            raise UsageError(f"There is no variant file in {target}.")
        for file in found:
            files.setdefault(file.resolve(), file)
    return list(files.values())


def _variants_in(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if "pyvenv.cfg" in names:
            folders.clear()
        for file in (Path(parent, name) for name in sorted(names) if not name.startswith(".")):
            if file.suffix.lower() in SUFFIXES and not file.is_fifo() and _may_be_variant(file):
                yield file


def _may_be_variant(file: Path) -> bool:
    """Records, translations and other tools' settings share folders with variants."""
    try:
        text = read_text(file, limits.FILE_BYTES)
    except InvalidFile:
        return True  # better a complaint than a silent skip
    return bool(
        re.search(r"(?:^|[{,] ?)[\"'“]?(?:mafiacfg|extends|roles|table|box)[\"'”]?\s?:", text, re.MULTILINE)
    )
