import json
import multiprocessing
from pathlib import Path

import pytest

from mafiacfg import prove_variant
from mafiacfg.analysis.prove.schedule import Campaign
from tests.prove.broken import BROKEN

_ONE_MIX = ("--mix", "loyal, agent", "--budget", 300)


def test_a_sound_mix_is_searched_completely(cli, cli_json):
    report = cli_json("prove", "classic", *_ONE_MIX)
    (searched,) = report["searched"]
    assert (report["diagnostics"], report["complete"], report["covers_every_pair"]) == ([], True, False)
    assert (searched["players"], searched["mix"]) == (5, {"loyal": 1, "agent": 1, "joker": 0})
    assert "no problems in 1 mix searched completely." in cli("prove", "classic", *_ONE_MIX).stdout


def test_a_sample_is_called_a_sample(cli, cli_json):
    arguments = ("prove", "revolucion", "--mix", "chart_11d", "--budget", 0.05)
    report, text = cli_json(*arguments), cli(*arguments).stdout
    assert not report["complete"]
    assert not report["searched"][0]["complete"]
    assert "1 mix only sampled" in text
    assert "completely" not in text
    assert "proved" not in text


def test_replay_takes_the_game_of_a_hole(cli, cli_json, write):
    file = write(BROKEN["the winner is out"].body, name="sub/house.yaml")
    arguments = ("prove", file, "--mix", "odd, agent", "--budget", 300)
    found = json.loads(cli(*arguments, "--format", "json", status=1).stdout)["diagnostics"][0]
    Path("hole.json").write_text(json.dumps(found["game"]))
    (game,) = cli_json("replay", "hole.json")["games"]
    assert (game["ending"], game["winners"]) == ("cleaner_wins", [])
    assert (
        f"::error file={file},line={found['line']}," in cli(*arguments, "--format", "github", status=1).stdout
    )


def test_strict_fails_on_a_warning(cli, write):
    file = write("rules:\n  idle: {when: settled, if: jokers > 5, do: [reveal: boss]}")
    cli("prove", file, *_ONE_MIX)
    cli("prove", file, *_ONE_MIX, "--strict", status=1)


def test_what_is_only_printed_is_named(cli_json, write):
    file = write(
        "roles: {barber: {name: Barber, text: Talks., team: family}}\ntable_rules: {clock: Ten minutes.}"
    )
    text = " ".join(cli_json("prove", file, *_ONE_MIX)["not_modelled"])
    assert all(word in text for word in ("fouls", "`clock`", "`barber`"))


def test_a_deck_is_searched_by_player_count(cli):
    assert (
        "Searched completely:\n   5 players\n" in cli("prove", "dealt_roles", "-p", 5, "--budget", 300).stdout
    )


def test_processes_change_nothing_and_do_not_outlive_the_run(write):
    file = write(BROKEN["boss out"].body + "box: {diamond: 5, cleaner: 0}")
    alone, shared = (prove_variant(file, 5, budget=300, jobs=jobs).to_json() for jobs in (1, 2))
    assert alone == shared
    assert alone["complete"]
    assert "odd" in alone["searched"][0]["mix"]
    assert not multiprocessing.active_children()


def test_ctrl_c_reports_what_is_known(cli, monkeypatch):
    take_in = Campaign._take_in

    def interrupted(campaign, done):
        take_in(campaign, done)
        raise KeyboardInterrupt

    monkeypatch.setattr(Campaign, "_take_in", interrupted)
    report = json.loads(cli("prove", "classic", "-j", 1, "--format", "json", status=130).stdout)
    assert (len(report["searched"]), report["complete"], report["covers_every_pair"]) == (1, False, False)
    assert report["not_searched"]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (("classic", "-p", 3), 1, "no setup for 3 players"),
        (("classic", "-p", 5, "--mix", "3 loyal"), 1, "illegal"),
        (("dealt_roles", "--mix", "loyal"), 1, "no mixes"),
        (("core",), 1, "fragment"),
        (("classic", "--budget", 0), 2, "above 0"),
        (("classic", "--budget", "nan"), 2, "above 0"),
        (("nowhere.yaml",), 2, "no variant or file"),
    ],
)
def test_a_wrong_request_is_refused(arguments, status, words, cli):
    assert words in cli("prove", *arguments, status=status).stderr
