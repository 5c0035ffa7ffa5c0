"""A kit is replaced whole or not at all."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from mafiacfg.base.errors import UsageError
from mafiacfg.base.made_files import LIST, replace_files

OLD = dict.fromkeys(["a.pdf", "b.pdf"], b"old")
NEW = dict.fromkeys(["a.pdf", "png/c.png", "b.pdf"], b"new")
MOVES = 7  # two files and the list out, and three and the list in


def contents(folder):
    """Hidden files and empty folders too, but for the list."""
    paths = (path for path in folder.rglob("*") if path.is_file() or not any(path.iterdir()))
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in paths
        if path.name != LIST
    }


@pytest.fixture
def at_move(tmp_path, monkeypatch):
    """Writes the old kit, and has something happen just before or after one move of the next."""

    def arrange(number, happen, *, after):
        replace_files(tmp_path, OLD)
        moves, move = count(), Path.replace

        def replace(source, target):
            is_due = next(moves) == number
            if is_due and not after:
                happen()
            move(source, target)
            if is_due and after:
                happen()

        monkeypatch.setattr(Path, "replace", replace)

    return arrange


def raising(error):
    def happen():
        raise error

    return happen


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("number", range(MOVES))
def test_an_interruption_at_any_move_restores_the_old_kit(tmp_path, at_move, number, after):
    at_move(number, raising(KeyboardInterrupt), after=after)
    with pytest.raises(KeyboardInterrupt):
        replace_files(tmp_path, NEW)
    assert contents(tmp_path) == OLD


@pytest.mark.parametrize("number", range(MOVES))
def test_ctrl_c_waits_for_the_new_kit(tmp_path, at_move, number):
    at_move(number, lambda: signal.raise_signal(signal.SIGINT), after=True)
    with pytest.raises(KeyboardInterrupt):
        replace_files(tmp_path, NEW)
    assert contents(tmp_path) == NEW


def test_a_file_that_a_viewer_has_locked_is_named(tmp_path, monkeypatch):
    def replace(source, target, move=Path.replace):
        if source.name == "b.pdf":
            raise PermissionError(13, "in use by another process")
        move(source, target)

    replace_files(tmp_path, OLD)
    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(UsageError, match=r"b\.pdf.*close it"):
        replace_files(tmp_path, NEW)
    assert contents(tmp_path) == OLD


def test_a_move_that_a_virus_scanner_holds_up_is_tried_again(tmp_path, at_move):
    at_move(3, raising(PermissionError(13, "in use by another process")), after=False)
    replace_files(tmp_path, NEW)
    assert contents(tmp_path) == NEW


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_file_of_the_users_is_replaced_only_by_force(tmp_path, is_edited):
    if is_edited:
        replace_files(tmp_path, OLD)
    (tmp_path / "b.pdf").write_bytes(b"mafiacfg from me" if is_edited else b"mine")
    before = contents(tmp_path)
    with pytest.raises(UsageError, match=r"holds `b\.pdf`, which"):
        replace_files(tmp_path, NEW)
    assert contents(tmp_path) == before
    replace_files(tmp_path, NEW, force=True)
    assert contents(tmp_path) == NEW


def test_a_file_stays_ours_through_builds_that_leave_it_out(tmp_path):
    for files in (OLD, {"c.pdf": b"other"}, NEW):
        replace_files(tmp_path, files)
    assert contents(tmp_path) == {**NEW, "c.pdf": b"other"}


def test_files_are_staged_in_a_folder_with_ordinary_rights(tmp_path, at_move):
    """On Windows, a file keeps the rights of the folder that it was made in."""
    (tmp_path / "plain").mkdir()
    modes = []
    at_move(
        0, lambda: modes.extend(it.stat().st_mode for it in tmp_path.iterdir() if it.is_dir()), after=False
    )
    replace_files(tmp_path, NEW)
    assert len(modes) == 2 and len(set(modes)) == 1


def test_two_writers_take_turns(tmp_path):
    kits = [{f"{n}.pdf": bytes([writer]) for n in range(30)} for writer in range(2)]
    with ThreadPoolExecutor(2) as writers:
        for _ in range(8):
            list(writers.map(replace_files, [tmp_path] * 2, kits))
            assert contents(tmp_path) in kits


@pytest.mark.parametrize("moves", [0, 1, 3, 6])
def test_the_next_writer_finishes_the_work_of_one_that_was_killed(tmp_path, moves):
    script = f"""if True:
        import os, pathlib, sys
        from mafiacfg.base.made_files import replace_files
        left = iter(range({moves}))
        pathlib.Path.replace = lambda *paths: os._exit(9) if next(left, None) is None else os.replace(*paths)
        replace_files(pathlib.Path(sys.argv[1]), {NEW!r})
    """
    replace_files(tmp_path, OLD)
    assert subprocess.run([sys.executable, "-c", script, os.fspath(tmp_path)]).returncode == 9
    replace_files(tmp_path, {"d.pdf": b"next"})
    assert contents(tmp_path) == {**NEW, "d.pdf": b"next"}
    replace_files(tmp_path, OLD)
    assert contents(tmp_path)["a.pdf"] == b"old"


def test_files_are_put_back_when_a_folder_stands_in_the_way(tmp_path):
    replace_files(tmp_path, OLD)
    (tmp_path / "png/c.png").mkdir(parents=True)
    with pytest.raises(UsageError, match="a folder has that name"):
        replace_files(tmp_path, NEW)
    assert contents(tmp_path) == {**OLD, "png/c.png": False}
