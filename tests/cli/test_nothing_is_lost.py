"""No command writes over the user's files, and no built-in variant takes the place of one."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

from mafiacfg import load_variant
from tests.support import ROOT, house_text

ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
FILES = {
    "parent.yaml": house_text("roles: {barber: {replaces: loyal, team: family, icon: disc.svg}}"),
    "child.yaml": house_text("", "parent.yaml"),
    "disc.svg": ICON,
    "game.yaml": "variant: child.yaml\nplayers: 5\nmoves: [stash 1]",
    "log.csv": 'Variant,Players,Winners\nchild.yaml,"A, B, C, D, E",A',
    "mixes.csv": "Players,Loyal,Agent,Driver\n6,1,1,1",
    "other.yaml": house_text("# Not read by any of these."),
    "book.xlsx": "PK\x03\x04",
}


def on_disk(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


@pytest.fixture
def files(folder):
    for name, text in FILES.items():
        Path(name).write_text(text)
    os.link("parent.yaml", "link.yaml")
    return on_disk(folder)


@pytest.mark.parametrize(
    "line",
    [
        "balance child.yaml -p 6 --html child.yaml",
        "balance classic -p 6 --against child.yaml --html disc.svg",
        "show child.yaml --format yaml -o parent.yaml",
        "show child.yaml -o disc.svg",
        "show child.yaml --format yaml -o link.yaml",
        "replay game.yaml -o parent.yaml",
        "replay game.yaml -o ./game.yaml",
        "stats log.csv -o log.csv",
        "stats log.csv --format json -o disc.svg",
        "diff classic child.yaml -o parent.yaml",
        "mix check child.yaml --file mixes.csv -o mixes.csv",
        "import mixes.csv --extends child.yaml -o parent.yaml --force",
        "tune child.yaml -o parent.yaml --force",
        "show classic -o other.yaml",
        "show classic --format yaml -o other.yaml",
        "schema -o book.xlsx",
        "mix draw classic -p 8 -o log.csv",
        "mix list classic -p 8 -o mixes.csv",
        "stats log.csv -o mixes.csv",
        "show classic --format yaml -o game.yaml",
    ],
)
def test_a_file_that_would_be_lost_is_not_written(cli, folder, files, line):
    assert "would be lost" in cli(*line.split(), status=2).stderr
    assert on_disk(folder) == files


def test_a_sheet_that_we_wrote_is_replaced_even_if_its_pieces_differ(cli, folder):
    cli("mix", "draw", "classic", "-p", "8", "-o", "tonight.csv")
    cli("mix", "draw", "revolucion", "-p", "9", "-o", "tonight.csv")
    assert "traitor" in Path("tonight.csv").read_text("utf-8")


def test_nor_is_the_file_behind_standard_input(folder, files):
    with Path("game.yaml").open() as game:
        command = [sys.executable, "-m", "mafiacfg", "replay", "-", "-o", "game.yaml"]
        assert subprocess.run(command, stdin=game, capture_output=True).returncode == 2
    assert on_disk(folder) == files


def test_a_report_takes_the_place_of_the_one_before(cli):
    for variant in ("classic", "revolucion"):
        cli("show", variant, "--format", "yaml", "-o", "flat.yaml")
        assert load_variant("flat.yaml").id == variant


def test_a_kit_replaces_a_file_of_the_users_only_by_force_and_never_one_that_it_reads(cli, folder, write):
    Path("engine.json").write_text("mine")
    line = ["build", "classic", "--only", "engine", "-o", "."]
    assert "--force" in cli(*line, status=2).stderr and on_disk(folder) == {"engine.json": "mine"}
    cli(*line, "--force")
    Path(".mafiacfg-files").unlink()
    cli("build", "revolucion", *line[2:])
    write("", name="engine.json")
    assert "is being read" in cli("build", write("", "engine.json"), *line[2:], "--force", status=2).stderr


@pytest.mark.parametrize("line", ["new con", "new LPT1.yaml", "build classic --only engine -o aux"])
def test_nothing_gets_the_name_of_a_windows_device(cli, folder, line):
    cli(*line.split(), status=2)
    assert on_disk(folder) == {}


def test_no_other_module_writes_or_opens_a_file_to_write():
    def is_mode(argument):
        return isinstance(argument, ast.Constant) and set(str(argument.value)) <= set("rwxabt+")

    writers = {
        file.relative_to(ROOT / "mafiacfg").as_posix()
        for file in (ROOT / "mafiacfg").rglob("*.py")
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)
        if call.func.attr in ("write_text", "write_bytes")
        or (call.func.attr == "open" and any(is_mode(it) for it in call.args))
    }
    in_scratch_folders = {name for name in writers if name.startswith("studio/site/")}
    assert writers - in_scratch_folders == {"base/files.py", "base/made_files.py"}


def test_the_users_file_comes_before_a_built_in_of_its_name(cli, cli_json, write):
    Path("detective.yaml").write_text("roles: [")
    cli("check", "detective", status=1)
    cli("check", write("", "detective"), status=1)
    cli("check", "builtin:detective", write("", "builtin:detective"))
    assert "detective" in [it["id"] for it in cli_json("list")["variants"]]
    cli("new", "mine", "--like", "detective")
    assert "my_detective" in load_variant("mine").roles


def test_a_file_may_extend_its_namesake(write):
    write("box: {loyal: 9}", "classic", name="classic.yaml")
    assert load_variant("classic").box["loyal"] == load_variant(write("", "classic")).box["loyal"] == 9
    assert load_variant("revolucion").box["loyal"] == 5


def test_a_game_that_is_named_after_its_variant_is_not_taken_for_it(cli):
    Path("classic.yaml").write_text("variant: classic\nplayers: 5\nmoves: [stash 1]")
    assert "unfinished" in cli("replay", "classic.yaml").stdout
