import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import mafiacfg
from mafiacfg.base.progress import Progress
from mafiacfg.cli import main
from mafiacfg.compiler import Loader, Workspace
from mafiacfg.service.check import check
from mafiacfg.service.prove import Stopped, prove_variant
from tests.support import GAMES, ROOT, house_text


def test_version(cli):
    assert cli("--version").output == f"mafiacfg {mafiacfg.__version__}\n"


def test_list(cli, cli_json):
    assert [v["id"] for v in cli_json("list")["variants"] if v["kind"] != "fragment"] == GAMES
    assert all(f"\n  {id} " in cli("list").output for id in GAMES)


@pytest.mark.parametrize("id", [*GAMES, "core"])
def test_show_names_every_role(cli, cli_json, id):
    output = cli("show", id).output
    assert all(f"({role})" in output for role in cli_json("show", id)["roles"])


def test_show_for_one_player_count_one_role_and_the_table(cli, cli_json):
    assert cli_json("show", "classic", "-p", 5)["setup"]["mix"] == {"loyal": 1, "agent": 1, "joker": 0}
    assert "chart_9b" in cli("show", "revolucion", "-p", 9).output
    assert "chart_8a" not in cli("show", "revolucion", "-p", 9).output
    assert "  the Cleaner is out" in cli_json("show", "classic", "--role", "Sicario")["rules"]
    assert "The police arrive" in cli("show", "deadline", "--role", "agent").output
    assert "When the boss is about to fall" in cli("show", "classic", "--rules").output


def test_show_and_replay_in_another_language_and_for_one_seat(cli, cli_json):
    assert "Sicario (cleaner)" in cli("show", "classic", "--lang", "ES").output
    role = ("show", "classic", "--role", "cleaner")
    assert "Sicario" in cli_json(*role, "--lang", "es")["rules"][0]
    assert "no language `xx`" in cli(*role, "--lang", "xx", status=2).stderr
    moves = "stash 4, take loyal, take agent, take 3, take nothing, accuse 3"
    record = json.dumps({"variant": "classic", "players": 5, "moves": moves.split(", ")})

    def told(*flags):
        return cli_json("replay", "-", *flags, input=record)["games"][0]

    assert "4 diamonds" in str(told("--seat", 0)["story"])
    assert "4 diamonds" not in str(told("--seat", 1)["story"])
    assert "no seat 5" in told("--seat", 5)["notes"][0]
    assert told("--lang", "de")["reasons"] != told()["reasons"]


def test_check_as_text_json_and_annotations(cli, cli_json, write):
    file = write("box: {drivr: 2}")
    assert cli("check", file, status=1).output == (
        "error[unknown-name]: There is no piece `drivr`.\n"
        " --> house.yaml:4:7\n"
        "4 | box: {drivr: 2}\n"
        "  |       ^^^^^\n"
        "  = fix: Did you mean `driver`?\n\n"
        "Checked 1 variant: 1 error.\n"
    )
    (found,) = cli_json("check", file, status=1)["diagnostics"]
    assert found.items() >= {"severity": "error", "file": file, "line": 4, "column": 7, "related": []}.items()
    annotation = cli("check", file, "--format", "github", status=1).output
    assert annotation.startswith(
        "::error file=house.yaml,line=4,col=7,endColumn=12,title=unknown-name::There is"
    )


def test_many_files_give_the_same_report_in_several_processes(write):
    write("box: {loyal: many}", name="base.yaml")
    files = [
        Path(write(f"box: {{driver: {n % 4}}}", "base.yaml" if n % 7 else "classic", f"v{n}.yaml"))
        for n in range(60)
    ]
    alone, shared = check(files), check(files, jobs=2)
    assert shared == alone and len(alone.diagnostics) == 31
    assert shared.diagnostics[-1].place.source_line == "box: {driver: 1}"


def test_warnings_and_custom_mixes_fail_only_when_strict(cli, write):
    for command in (["check", write("table: {5: {loyal: 1}}")], ["mix", "check", "classic", "2 loyal"]):
        cli(*command)
        cli(*command, "--strict", status=1)


def test_a_folder_is_searched_for_variants_and_a_parents_error_is_told_once(cli_json, write):
    write("box: {loyal: many}", name="base.yaml")
    write("", "../base.yaml", name="club/one.yml")
    write("", "../base.yaml", name="club/two.YAML")
    write("broken: [", name=".hidden/skipped.yaml")
    Path("club/game.yaml").write_text("variant: classic\nplayers: 5\nmoves: []")
    report = cli_json("check", ".", status=1)
    assert [Path(file).name for file in report["files"]] == ["base.yaml", "one.yml", "two.YAML"]
    assert len(report["diagnostics"]) == 1


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["chek"], 2, "Did you mean `check`?"),
        (["check", "nothing.yaml"], 2, "no variant or file"),
        (["check", "."], 2, "no variant file in"),
        (["show", "revolution"], 2, "Did you mean `revolucion`?"),
        (["show", "classic", "-p", "4"], 1, "5–12"),
        (["show", "classic", "--role", "drivr"], 1, "Did you mean `driver`?"),
        (["mix", "check", "classic"], 2, "either a mix or --file"),
        (["mix", "check", "classic", "--file", "."], 2, "Cannot read"),
        (["mix", "check", "classic", "loyal, Traître"], 1, "It comes from `revolucion`"),
        (["mix", "classic"], 2, "Choose from `check`"),
        (["mix", "draw", "classic", "9"], 2, "after -p"),
        (["build", "classic", "-p", "11", "--missing", "driver"], 1, "needs 2 Drivers, but the box has 1"),
        (["mix", "list", "classic"], 2, "Say how many play"),
        (["mix", "list", "dealt_roles", "-p", "6"], 1, "has no mixes"),
        (["mix", "list", "core", "-p", "6"], 1, "is a fragment"),
        (["mix", "draw", "revolucion", "-p", "6", "--with", "minion"], 1, "at least 9 players"),
        (["replay", "nothing.jsonl"], 2, "Cannot read"),
        (["replay", "-"], 1, "holds no game"),
    ],
)
def test_wrong_requests(cli, arguments, status, words):
    assert words in cli(*arguments, status=status).stderr


def test_stdout_is_json_even_after_an_error(cli_json, write):
    report = cli_json("mix", "list", write("box: {drivr: 1}"), "-p", 5, status=1)
    assert report["diagnostics"][0]["code"] == "unknown-name"


def test_stdout_is_json_even_after_wrong_usage(cli_json):
    assert "not a valid integer" in cli_json("mix", "list", "classic", "-p", "x", status=2)["error"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a POSIX shell and a full device")
@pytest.mark.parametrize(
    ("ending", "status"), [("schema >/dev/full", 2), ("list >&-", 0), ("replay - <&-", 1)]
)
def test_broken_streams_give_no_traceback(ending, status):
    done = subprocess.run(
        f"'{sys.executable}' -m mafiacfg {ending}", shell=True, capture_output=True, text=True
    )
    assert done.returncode == status and "Traceback" not in done.stderr and "Exception" not in done.stderr


def test_mix_list_and_draw(cli, cli_json):
    listed = cli_json("mix", "list", "revolucion", "-p", 9, "--with", "traitor", "--without", "cleaner")[
        "mixes"
    ]
    assert listed[0].items() >= {"players": 9, "verdict": "standard", "reasons": [], "repairs": []}.items()
    assert listed[0]["mix"] == {"loyal": 3, "driver": 1, "traitor": 1, "minion": 1, "joker": 0}
    draw = (
        "mix",
        "draw",
        "revolucion",
        "-p",
        9,
        "--with",
        "traitor",
        "--without",
        "cleaner",
        "-n",
        30,
        "--seed",
    )
    assert cli_json(*draw, 1) == cli_json(*draw, 1) != cli_json(*draw, 2)
    assert all(mix in listed for mix in cli_json(*draw, 1)["mixes"])
    assert cli("mix", "list", "revolucion", "-p", 12, "--limit", 2).output.endswith(
        "for 12 players, of 64.\n"
    )


def test_a_lost_driver(cli_json):
    lost = ("revolucion", "-p", 11, "--missing", "driver")
    (row,) = cli_json("mix", "check", *lost, status=1)["mixes"]
    assert row["repairs"][0] == {"loyal": 4, "agent": 2, "driver": 1, "lawyer": 1, "joker": 2}
    assert {mix["mix"]["driver"] for mix in cli_json("mix", "list", *lost)["mixes"]} == {1}
    assert "add --custom" in cli_json("mix", "list", "classic", *lost[1:])["note"]


def test_a_file_cannot_give_orders_to_the_terminal(cli, write):
    file = write('name: "a\\e[2Jb"\nroles: {barber: {name: "\\e]0;x", text: "\\u202e", replaces: loyal}}')
    for command in (["show", file], ["show", file, "--role", "barber"], ["mix", "list", file, "-p", 5]):
        assert not set(cli(*command).output) & {"\x1b", "\u202e"}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("mafiacfg show rev", ["revolucion"]),
        ("mafiacfg mix list revolucion --with d", ["driver", "diamond_lover", "diamond"]),
        ("mafiacfg build revolucion --mix chart_5", ["chart_5a", "chart_5b", "chart_5c"]),
        ("mafiacfg new mine --like clea", ["cleaner"]),
        ("mafiacfg new mine --extends revolucion --like trai", ["traitor"]),
    ],
)
def test_shell_completion(folder, monkeypatch, capsys, line, expected):
    for name, value in {
        "_MAFIACFG_COMPLETE": "bash_complete",
        "COMP_WORDS": line,
        "COMP_CWORD": line.count(" "),
    }.items():
        monkeypatch.setenv(name, str(value))
    with pytest.raises(SystemExit):
        main(prog_name="mafiacfg")
    assert [word.removeprefix("plain,") for word in capsys.readouterr().out.split()] == expected


def test_the_pre_commit_hook_checks_the_repository(cli, write):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    command = [*hook["entry"].split()[1:], *hook["args"]]
    assert "Checked 0 variants" in cli(*command).output
    write("")
    cli(*command)
    write("box: {driver: 1}")
    cli(*command, status=1)


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C as a POSIX signal")
def test_watch_checks_again_when_a_parent_is_saved(write):
    write("", name="base.yaml")
    command = [sys.executable, "-m", "mafiacfg", "check", "--watch", write("", "base.yaml")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as watcher:

        def next_report():
            return "".join(
                iter(
                    lambda: watcher.stdout.readline().removeprefix("Watching for changes. Ctrl-C stops.\n"),
                    "",
                )
            )

        try:
            assert "no problems" in next_report()
            Path("base.yaml").write_text(house_text("box: {drivr: 1}"))
            assert "Did you mean `driver`?" in next_report()
        finally:
            watcher.terminate() if sys.exc_info()[0] else watcher.send_signal(signal.SIGINT)
    assert watcher.returncode == 0


def test_checking_a_good_file_imports_nothing_heavy():
    code = "import sys; from mafiacfg.cli import main\n"
    code += "main(['check', 'ruby'], standalone_mode=False); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "yaml" in modules and not {"jsonschema", "typst", "jinja2", "rich"} & set(modules)


def test_a_cancelled_proof_keeps_what_it_knew():
    workspace = Workspace.in_memory({"a.yaml": house_text("", "revolucion")})
    progress = Progress(lambda now: now.done and now.cancel())
    with pytest.raises(Stopped) as stopped:
        prove_variant(Loader(workspace=workspace).load("a"), 8, progress=progress)
    assert stopped.value.proof.searched and not stopped.value.proof.complete
