"""Replaces some files of a folder as one transaction: afterwards all are new, or all are as they were."""

from __future__ import annotations

import shutil
import signal
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mafiacfg.base.errors import UsageError

_LOCK, _STAGING = ".mafiacfg-lock", ".mafiacfg-staging"
_PATIENCE = 20  # seconds; a writer holds the lock only while it copies


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """`files` are by path within the folder. Two writers take turns."""
    from filelock import SoftFileLock, Timeout  # the kind that leaves no file behind

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _signals_deferred(), SoftFileLock(folder / _LOCK, timeout=_PATIENCE):
            _replace(folder, files)
    except Timeout:
        raise UsageError(
            f"Another build is writing to `{folder}`. If none is running, delete `{folder / _LOCK}`."
        ) from None
    except OSError as error:
        raise UsageError(f"Cannot write to `{folder}`: {error.strerror or error}.") from None


def _replace(folder: Path, files: Mapping[str, bytes]) -> None:
    # Not a temporary directory: on Windows, files would keep its owner-only rights after the move.
    staging = folder / _STAGING
    shutil.rmtree(staging, ignore_errors=True)  # of a writer that was killed
    try:
        staging.mkdir()
        staged = {name: staging / str(number) for number, name in enumerate(files)}
        for name, file in staged.items():
            file.write_bytes(files[name])
        with ExitStack() as undo:
            for name, file in staged.items():
                _swap_in(file, folder / name, undo)
            undo.pop_all()
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _swap_in(file: Path, target: Path, undo: ExitStack) -> None:
    """Each step's undo is registered before the step, and does nothing if the step did not happen."""
    if target.is_dir():
        raise UsageError(f"Cannot write `{target}`: a folder has that name.")
    if not target.parent.exists():
        undo.callback(shutil.rmtree, target.parent, ignore_errors=True)
        target.parent.mkdir()
    earlier = file.with_suffix(".earlier")
    try:
        if target.exists():
            undo.callback(_move_back, earlier, target)
            target.replace(earlier)
        undo.callback(_move_back, target, file)
        file.replace(target)
    except PermissionError:
        raise UsageError(
            f"Cannot replace `{target}`, so nothing was changed. If a viewer has it open, close it."
        ) from None


def _move_back(moved: Path, home: Path) -> None:
    if moved.exists() and not home.exists():
        moved.replace(home)


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Ctrl-C, or a request to stop, takes effect when the block is over."""
    received: list[int] = []
    handlers = {}
    with suppress(ValueError):  # only the main thread hears signals
        for number in (signal.SIGINT, signal.SIGTERM):
            handlers[number] = signal.signal(number, lambda heard, _: received.append(heard))
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])
