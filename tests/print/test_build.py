import json
from itertools import count
from pathlib import Path

import pypdfium2
import pytest

from mafiacfg.base.errors import CannotPrint
from mafiacfg.base.progress import Cancelled, Progress
from mafiacfg.outputs.kit import make_kit
from mafiacfg.outputs.plan import KitOptions
from tests.support import run_command, shipped, write_house


@pytest.fixture
def build(folder):
    return lambda *arguments: run_command("build", *arguments)


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in Path(folder).glob("[!.]*")}


def test_the_kit_is_five_files_and_the_same_every_time(build):
    report = json.loads(build("dealt_roles", "--format", "json").stdout)
    first = contents("build/dealt_roles")
    assert set(first) == {"sheet.pdf", "cards.pdf", "tokens.pdf", "table.html", "engine.json"}
    assert {Path(file).name for file in report["files"]} == set(first)
    assert "sticker for each playing card" in report["notes"][0]
    build("dealt_roles", "-o", "again")
    assert contents("again") == first


@pytest.mark.parametrize(
    ("only", "written"),
    [
        (["--only", "engine.json,html"], {"engine.json", "table.html"}),
        (["--only", "setup_cards", "--only", "svg"], {"cards.pdf", "svg"}),
        (["--only", "traces", "--games", "2"], {"traces.jsonl"}),
    ],
)
def test_only_picks_parts(build, only, written):
    assert build("classic", "-o", "out", "-p", "5", *only).exit_code == 0
    assert set(contents("out")) == written


def test_paper_and_backs_reach_the_pdf(build):
    build("classic", "-o", "out", "--only", "setup-cards", "--paper", "Letter", "--back-offset=-1,0.5")
    assert [page.get_size() for page in pypdfium2.PdfDocument("out/cards.pdf")] == [(612, 792)] * 2


def test_a_custom_mix_is_marked_and_strict_refuses_it(build, printed):
    arguments = ("classic", "--mix", "2 loyal", "--only", "engine", "-o", "out")
    assert build(*arguments, "--strict").exit_code == 1
    assert not Path("out").exists()
    result = build(*arguments)
    assert (result.exit_code, "custom mix" in result.stderr) == (0, True)
    assert "Custom mix" in printed(shipped("classic"), "sheet", mix="2 loyal")[0]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["revolucion", "--mix", "chart_10c"], 1, "1 too few"),
        (["classic", "-p", "13"], 1, "13 players"),
        (["dealt_roles", "--mix", "2 loyal"], 1, "no mixes"),
        (["core"], 1, "fragment"),
        (["classic", "--only", "sheets"], 2, "Did you mean `sheet`?"),
        (["classic", "--only", ""], 2, "empty"),
        (["classic", "--lang", "xx"], 2, "--locale"),
        (["classic", "--bleed", "nan"], 2, "from 0 to 6"),
        (["classic", "--token-size", "0"], 2, "from 10 to 80"),
        (["classic", "--back-offset", "1"], 2, "two lengths"),
        (["classic", "--font-dir", "absent"], 2, "no font folder"),
        (["classic", "--font-dir", "."], 2, "holds no font"),
        (["classic", "-p", "9-6"], 2, "not a number or a range"),
        (["classic", "--mix", ""], 1, "how many play"),
        (["classic", "--missing", ""], 1, "names no piece"),
        (["dealt_roles", "--missing", "agent"], 1, "no mixes"),
        (["classic", "--only", "tts", "--base-url", "example.org"], 2, "address of a folder"),
    ],
)
def test_a_bad_request_is_explained_and_writes_nothing(build, arguments, status, message):
    result = build(*arguments)
    assert (result.exit_code, contents(".")) == (status, {})
    assert message in result.stderr


@pytest.mark.parametrize("flags", ["--bleed 1", "--dpi 90", "--games 3", "--lang es", "-p 6", "--all-mixes"])
def test_a_flag_that_no_chosen_part_obeys_is_named(build, flags):
    arguments = ("classic", "--only", "engine", *flags.split())
    refused = build(*arguments, "--strict")
    assert (refused.exit_code, contents(".")) == (1, {})
    assert "changes nothing in `engine`" in refused.stderr


def test_documents_of_another_variant_or_state_are_named(build):
    write_house("house.yaml")
    build("house.yaml", "--only", "tokens,page,engine", "-o", "out")
    for part in ("engine", "page"):
        assert build("house.yaml", "--only", part, "-o", "out", "--strict").exit_code == 0
    write_house("house.yaml", options={"max_stash": 2})
    assert (
        "holds `table.html` and `engine.json`" in build("house.yaml", "--only", "tokens", "-o", "out").stderr
    )
    assert "holds `tokens.pdf` and `table.html`" in build("classic", "--only", "engine", "-o", "out").stderr


def test_a_long_build_reports_its_progress_and_can_be_cancelled():
    stages = []

    def cancel_in_the_traces(progress):
        stages.append(progress.stage)
        if progress.done == 3:
            progress.cancel()

    with pytest.raises(Cancelled):
        make_kit(
            shipped("classic"),
            KitOptions(parts=("engine", "traces"), games=10**9),
            Progress(cancel_in_the_traces),
        )
    assert stages[:2] == ["Making engine.json", "Making traces.jsonl"]


@pytest.mark.slow
def test_the_typesetting_of_a_large_document_can_be_cancelled(house):
    variant = house(table_rules={f"rule_{n}": "Mind your manners. " * 40 for n in range(300)})
    reports = count()
    with pytest.raises(Cancelled):
        make_kit(variant, KitOptions(parts=("aid",)), Progress(lambda now: next(reports) and now.cancel()))


def test_more_than_a_pdf_can_hold_is_refused_before_it_is_typeset(house, kit):
    roles = {f"role_{n}": {} for n in range(6)}
    with pytest.raises(CannotPrint, match="1,210 stickers"):
        kit(house(roles=roles, box=dict.fromkeys(roles, 200)), "tokens")


def test_a_failed_build_leaves_the_earlier_kit_whole(build):
    write_house("house.yaml")
    build("house.yaml", "--only", "sheet,engine")
    earlier = contents("build/house")
    write_house("house.yaml", roles={"barber": {"text": "Snip. " * 900}})
    assert build("house.yaml").exit_code == 1
    assert contents("build/house") == earlier


@pytest.mark.parametrize(
    ("fault", "status"),
    [
        ("box: {drivr: 1}", 1),
        ("examples: {short: {players: 5, moves: [stash 0], ending: recovered, winners: [0]}}", 1),
        ("table_rules: {absent: null}", 0),
    ],
)
def test_a_variants_faults_are_shown_as_check_shows_them(build, fault, status):
    Path("house.yaml").write_text(f"mafiacfg: 1\nid: house\nname: House\nextends: classic\n{fault}\n")
    checked = run_command("check", "house.yaml").stdout
    assert build("house.yaml", "--only", "engine", "--strict").exit_code == 1
    assert not Path("build").exists()
    result = build("house.yaml", "--only", "engine")
    assert result.exit_code == status
    assert "house.yaml:5:" in result.stderr
    assert result.stderr == checked.rpartition("Checked")[0]


@pytest.mark.slow
def test_a_game_that_was_seen_to_hang_is_not_printed_in_silence(build):
    write_house("house.yaml", roles={"gossip": {"replaces": "loyal", "if_accused": [{"reveal": "me.left"}]}})
    result = build("house.yaml", "--only", "engine", "--strict", "--format", "json")
    report = json.loads(result.stdout)
    hole = next(it for it in report["diagnostics"] if it["code"] == "game-cannot-end")
    assert (result.exit_code, report["files"]) == (1, [])
    assert hole["path"][:3] == ["roles", "gossip", "if_accused"] and "take gossip" in hole["game"]["moves"]
    assert "can hang" in report["warnings"][-1]


@pytest.mark.parametrize(
    ("keys", "is_searched"),
    [
        ({"extends": "detective", "colour": "#123456", "roles": {"agent": {"text": "Flash it."}}}, False),
        ({"extends": ["detective", "bookie"]}, True),
        ({"options": {"max_stash": 2}}, True),
    ],
)
def test_only_a_variant_that_plays_unlike_a_built_in_is_searched(build, monkeypatch, keys, is_searched):
    searched = []
    monkeypatch.setattr("mafiacfg.service.build._holes", lambda *given: searched.append(given))
    write_house("house.yaml", **keys)
    assert build("house.yaml", "--only", "engine").exit_code == 0
    assert bool(searched) == is_searched


def test_a_file_cannot_be_the_output_folder(build):
    Path("taken").write_text("mine")
    assert build("classic", "--only", "engine", "-o", "taken").exit_code == 2
    assert contents(".") == {"taken": b"mine"}


def test_pictures_of_an_earlier_build_stay_and_are_noted(build):
    arguments = ("classic", "-o", "out", "--only", "svg,setup-cards", "--format", "json")
    assert json.loads(build(*arguments, "-p", "5").stdout)["notes"] == []
    (note,) = json.loads(build(*arguments, "-p", "6").stdout)["notes"]
    assert note.endswith("out of date: `svg/setup-5.svg`.")
    assert set(contents("out/svg")) == {"setup-5.svg", "setup-6.svg", "title.svg"}


@pytest.mark.parametrize(
    ("language", "arguments", "opens_in"),
    [("es", [], "es"), ("es", ["--lang", "fr"], "fr"), ("es-MX", [], "es-MX"), ("it", [], "en")],
)
def test_the_kit_is_in_the_files_own_language_if_there_is_wording(build, language, arguments, opens_in):
    write_house("house.yaml", language=language)
    assert build("house.yaml", "--only", "page", *arguments).exit_code == 0
    assert f'<html lang="{opens_in}">' in Path("build/house/table.html").read_text("utf-8")


def test_a_name_made_from_an_id_needs_no_translation_but_a_written_one_does(build):
    mixes = {"duel": {"players": 5, "mix": "loyal, agent"}}
    write_house("house.yaml", name=None, mixes=mixes, roles={"baker": {}, "barber": {"name": "Barber"}})
    (warning,) = json.loads(build("house.yaml", "--only", "page", "--lang", "es", "--format", "json").stdout)[
        "warnings"
    ]
    assert warning.endswith("printed: `roles.barber.name`.")
