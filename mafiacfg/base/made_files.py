"""The files that we made in a folder, such as a kit. They are replaced all together or not at all.

A list in the folder holds the digest of each file as we wrote it. Any other file there is the user's.
"""

from __future__ import annotations

import hashlib
import json
import re
import shutil
import signal
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mafiacfg.base.errors import UsageError
from mafiacfg.base.files import is_device_name, move, require_unread
from mafiacfg.base.text import quoted

LIST, _LOCK, _STAGING = ".mafiacfg-files", ".mafiacfg-lock", ".mafiacfg-staging"
_ORDER = "order.json"  # in the staging folder once all files are, and then the swap can be finished
_OUR_MARK = re.compile(rb'mafiacfg from |"rules_hash": ?"sha256:')  # for a kit that lacks its list
_PATIENCE = 20  # seconds; a writer holds the lock only while it copies


def replace_files(folder: Path, files: Mapping[str, bytes], *, force: bool = False) -> None:
    """`files` are by path within the folder. Two writers take turns. `force` replaces the user's too."""
    from filelock import SoftFileLock, Timeout  # the kind that leaves no file behind

    if is_device_name(folder.name):
        raise UsageError(f"Cannot write to `{folder}`: on Windows, that is a device. Choose another folder.")
    for name in files:
        require_unread(folder / name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _signals_deferred(), SoftFileLock(folder / _LOCK, timeout=_PATIENCE):
            _finish_swap(folder)
            made = _made(folder)
            theirs = [name for name, new in files.items() if not _is_free(folder / name, made.get(name), new)]
            if theirs and not force:
                raise UsageError(
                    f"Nothing was written, because `{folder}` holds {quoted(theirs)}, which mafiacfg did not "
                    "write or which was changed since. Choose another folder, or add --force to replace it."
                )
            made |= {name: _digest(content) for name, content in files.items()}
            _swap(folder, {**files, LIST: json.dumps(made, indent=1, sort_keys=True).encode()})
    except Timeout:
        raise UsageError(
            f"Another build is writing to `{folder}`. If none is running, delete `{folder / _LOCK}`."
        ) from None
    except OSError as error:
        raise UsageError(f"Cannot write to `{folder}`: {error.strerror or error}.") from None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _made(folder: Path) -> dict[str, str]:
    try:
        listed = dict(json.loads((folder / LIST).read_bytes()))
        return {name: digest for name, digest in listed.items() if (folder / name).is_file()}
    except (OSError, ValueError, TypeError):
        return {}


def _is_free(file: Path, digest: str | None, new: bytes) -> bool:
    """Whether nothing of the user's is lost if the file is replaced."""
    if not file.is_file():
        return True
    old = file.read_bytes()
    return old == new or (_digest(old) == digest if digest else bool(_OUR_MARK.search(old)))


def _swap(folder: Path, files: Mapping[str, bytes]) -> None:
    # Not a temporary directory: on Windows, files would keep its owner-only rights after the move.
    staging = folder / _STAGING
    try:
        staging.mkdir()
        staged = {name: staging / str(number) for number, name in enumerate(files)}
        for name, file in staged.items():
            file.write_bytes(files[name])
        (staging / _ORDER).write_text(json.dumps([*files]), encoding="utf-8")
        with ExitStack() as undo:
            for name, file in staged.items():
                _swap_in(file, folder / name, undo)
            undo.pop_all()
    finally:
        with suppress(OSError):
            (staging / _ORDER).unlink()
        shutil.rmtree(staging, ignore_errors=True)


def _finish_swap(folder: Path) -> None:
    """Of a writer that was killed."""
    staging, made = folder / _STAGING, _made(folder)
    with suppress(FileNotFoundError, ValueError):  # it had not begun to swap
        for number, name in enumerate(json.loads((staging / _ORDER).read_bytes())):
            file, target = staging / str(number), folder / name
            is_due = file.exists() and target.resolve().is_relative_to(folder.resolve())
            if is_due and (name == LIST or _is_free(target, made.get(name), file.read_bytes())):
                _swap_in(file, target, ExitStack())
    shutil.rmtree(staging, ignore_errors=True)


def _swap_in(file: Path, target: Path, undo: ExitStack) -> None:
    """Each step's undo is registered before the step, and does nothing if the step did not happen."""
    if target.is_dir():
        raise UsageError(f"Cannot write `{target}`: a folder has that name.")
    for parent in reversed(target.parents):
        if not parent.exists():
            undo.callback(shutil.rmtree, parent, ignore_errors=True)
            parent.mkdir()
    earlier = file.with_suffix(".earlier")
    try:
        if target.exists():
            undo.callback(_move_back, earlier, target)
            move(target, earlier)
        undo.callback(_move_back, target, file)
        move(file, target)
    except PermissionError:
        raise UsageError(
            f"Cannot replace `{target}`, so nothing was changed. If a viewer has it open, close it."
        ) from None


def _move_back(moved: Path, home: Path) -> None:
    if moved.exists() and not home.exists():
        move(moved, home)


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
