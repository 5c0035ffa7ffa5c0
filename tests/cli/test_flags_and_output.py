import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from mafiacfg import load_variant
from mafiacfg.cli import long_runs, main


def commands(group=main, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        is_group = isinstance(command, click.Group)
        yield from commands(command, (*path, name)) if is_group else [((*path, name), command)]


def test_no_option_drops_a_value_that_is_given_before_another(cli):
    options = [
        (path, option.opts)
        for path, command in commands()
        for option in command.params
        if isinstance(option, click.Option) and not (option.multiple or option.is_flag)
    ]
    assert len(options) > 30
    for path, spellings in options:
        assert "is given 2 times" in cli(*path, spellings[0], 1, spellings[-1], 2, status=2).stderr, path


def test_a_repeat_is_told_in_json_too(cli_json):
    assert "-p or --players" in cli_json("show", "classic", "-p5", "-p6", status=2)["error"]


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [
        (["--role", "agent", "-p", 5], "-p"),
        (["--rules", "-p", 5], "-p"),
        (["--rules", "--role", "agent"], "--rules"),
    ],
)
def test_a_flag_that_does_nothing_is_named(cli, arguments, unused):
    assert f"{unused} does nothing" in cli("show", "classic", *arguments).stderr


def test_an_empty_value_is_not_taken_for_none(cli):
    cli("show", "classic", "--role", "", status=1)
    for flags in (["--like", ""], ["--extends", ""], ["--like", "agent", "--as", ""]):
        cli("new", "mine", *flags, status=2)


@pytest.mark.parametrize(
    "arguments",
    [
        ["schema"],
        ["show", "house.yaml", "--format", "yaml"],
        ["diff", "classic", "house", "--format", "markdown"],
    ],
)
def test_output_goes_to_a_file_as_it_would_be_printed(cli, write, arguments):
    write("roles: {thief: {name: Złodziej}}")
    assert cli(*arguments, "-o", "new/out").output == ""
    assert Path("new/out").read_bytes() == cli(*arguments).stdout_bytes


def test_a_failure_leaves_the_output_file_alone_and_an_input_is_never_replaced(cli, write):
    Path("out").write_text("precious")
    cli("show", write("box: {drivr: 1}"), "-o", "out", status=1)
    assert Path("out").read_text() == "precious"
    text = Path(write("# precious")).read_text()
    assert "would be lost" in cli("show", "house", "--format", "yaml", "-o", "./house.yaml", status=2).stderr
    assert Path("house.yaml").read_text() == text


def test_a_bad_game_is_still_written_out(cli):
    cli("replay", "-", "-o", "out", input='{"variant": "classic", "players": 5, "moves": ["x"]}', status=1)
    assert "1 bad" in Path("out").read_text()


def test_redirected_output_is_utf_8_under_any_code_page(write):
    command = [sys.executable, "-m", "mafiacfg", "diff", "classic", write("roles: {thief: {name: Złodziej}}")]
    assert (
        "Złodziej"
        in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).decode()
    )


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such paths")
def test_no_path_or_argument_gives_orders_to_the_terminal(cli, write):
    order = "a\x1b]0;b\x07\x9b"
    file = write("", name=f"{order}/house.yaml")
    for status, *arguments in [
        (0, "new", f"{order}/mine", "--extends", file),
        (0, "build", file, "--only", "engine", "-o", order),
        (1, "check", write("box: {drivr: 1}", name=f"{order}/bad.yaml"), "--format", "github"),
        (2, order),
        (2, f"--{order}"),
        (2, "list", order),
        (2, "list", f"--{order}"),
        (2, "list", "--format", order),
        (2, "replay", order),
        (2, "schema", "-o", order),
    ]:
        assert not set(cli(*arguments, status=status).output) & set("\x1b\x07\x9b"), arguments


def test_new_names_a_parent_on_another_drive_by_its_whole_path(cli, write, monkeypatch):
    def relpath(*_):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    parent = write("box: {loyal: 9}")
    with monkeypatch.context() as windows:
        windows.setattr(os.path, "relpath", relpath)
        cli("new", "sets/mine", "--extends", parent, "--like", "driver")
    assert load_variant("sets/mine.yaml").box["loyal"] == 9


def test_without_a_terminal_a_long_run_says_now_and_then_how_far_it_is(monkeypatch, capsys):
    clock = SimpleNamespace(monotonic=lambda: seconds)
    monkeypatch.setattr("mafiacfg.base.progress.time", clock)
    seconds = 0
    with long_runs.shown_progress() as progress:
        for seconds in range(0, 50, 10):
            progress.report("Playing", seconds, 100)
    assert capsys.readouterr().err == "Playing: 20%\nPlaying: 40%\n"
