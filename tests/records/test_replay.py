import json
import shutil
from pathlib import Path

import pytest
import yaml

from mafiacfg import Engine, judge_record
from mafiacfg.base import limits
from tests.support import CASES, cases, engine_of, played

MOVES = ["stash 0", "take cleaner", "take agent", "take 3", "take nothing", "accuse 3"]
GAME = {"variant": "classic", "players": 5, "mix": {"cleaner": 1, "agent": 1}, "moves": MOVES}


def judged(**changes):
    return judge_record(engine_of("classic"), GAME | changes).to_json()


def test_bad_records_do_not_hide_the_good_ones(cli_json):
    lines = [GAME, GAME | {"moves": ["stash 9"]}, '{"variant": ', GAME | {"variant": "clasic"}, [1], GAME]
    Path("games.jsonl").write_text(
        "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    )
    games = cli_json("replay", "games.jsonl", status=1)["games"]
    assert [game.get("ending") or game["bad_move"] for game in games] == [
        "recovered",
        1,
        None,
        None,
        None,
        "recovered",
    ]
    assert [game["line"] for game in games] == [1, 2, 3, 4, 5, 6]
    assert "`stash 0–5`" in games[1]["error"] and "ending" not in games[1]
    assert "Did you mean `classic`?" in games[3]["error"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", json.dumps([GAME, GAME], indent=2)),
        ("a.json", json.dumps([GAME, GAME])),
        ("a.txt", f"{json.dumps(GAME)}\n\n{json.dumps(GAME)}"),
        ("a.jsonl", f"# Friday\n{json.dumps(GAME)}\n" + json.dumps(GAME).replace('"classic"', "“classic”")),
        ("a.yaml", yaml.safe_dump_all([GAME, GAME])),
        ("a.yml", yaml.safe_dump([GAME, dict(GAME, moves=", ".join(MOVES))])),
    ],
    ids=range(6),
)
def test_the_forms_of_a_file(cli_json, name, text):
    Path(name).write_text(text, encoding="utf-8")
    assert [game["winners"] for game in cli_json("replay", name)["games"]] == [[0, 1], [0, 1]]


def test_json_lines_are_known_by_their_content(cli_json):
    games = cli_json("replay", "-", input=f'# Friday\n{{"variant": \n{json.dumps(GAME)}\n', status=1)["games"]
    assert ["error" in game for game in games] == [True, False]


def test_a_config_needs_no_yaml(cli, cli_json, write):
    cli("build", write("options: {max_stash: 9}"), "--only", "engine", "-o", "out")
    Path("house.yaml").unlink()
    record = json.dumps(GAME | {"variant": "house.yaml", "moves": ["stash 9", *MOVES[1:]]})
    (game,) = cli_json("replay", "-", "--config", "out/engine.json", input=record)["games"]
    assert (game["winners"], "warning" in game) == ([0, 1], False)


def test_a_variant_is_found_beside_the_record(cli_json, write):
    write("", name="club/house.yaml")
    Path("club/game.json").write_text(json.dumps(GAME | {"variant": "house.yaml"}))
    assert cli_json("replay", "club/game.json")["games"][0]["ending"] == "recovered"


def test_a_stated_result_that_is_wrong_is_pointed_out_not_believed(cli_json):
    record = json.dumps(GAME | {"winners": [3]})
    (game,) = cli_json("replay", "-", input=record)["games"]
    assert (game["winners"], game["warning"]) == (
        [0, 1],
        "The record says `winners: [3]`, which is not the result.",
    )
    cli_json("replay", "-", "--strict", input=record, status=1)


def test_the_text_report_of_the_cases(cli):
    shutil.copy(CASES / "games.jsonl", "games.jsonl")
    output = cli("replay", "games.jsonl", "--story").output
    assert output.endswith("Replayed 60 games: 60 finished.\n")
    assert output.count("\n  Seat ") == sum(len(record["winners"]) for record in cases("games.jsonl"))


def test_a_record_that_stops_early_is_unfinished():
    assert judged(moves=MOVES[:3]).items() >= {"finished": False, "ending": None, "winners": []}.items()


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        (["pass"], [0, 1]),
        (["pass by 1"], [0, 1]),
        (["shoot"], [0]),
        (["Shoot by seat 1"], [0]),
        (["shoot by 2"], 7),
        (["pass", "shoot"], 8),
        (["shoot", "accuse 4"], 8),
        ([{"accuse": 4}], 7),
    ],
)
def test_optional_moves(last, expected):
    report = judged(moves=MOVES + last)
    assert report.get("bad_move", report.get("winners")) == expected


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([*MOVES[:4], "accuse 3"], "Seat 4 has the box."),
        (["stash 0", "take loyal"], "The mix has no Loyal Henchman."),
        (["stash 0", "take agent", "take agent"], "no Agent is left"),
        (["stash 5", "take 11"], "with 10 diamonds in it"),
        ([*MOVES[:4], "take 1", "accuse 3", "accuse 3"], "Seat 3 is out."),
        ([*MOVES[:5], "accuse 5"], "from 0 to 4"),
        ([*MOVES[:5], "accuse 2", "accuse 3"], "The game is over, unless somebody plays `shoot`."),
    ],
)
def test_an_illegal_move_says_why(moves, words):
    assert words in judged(moves=moves)["error"]


def test_players_may_have_names(cli):
    names = {
        "players": ["Ana", "Bea", "Ciro", "José Luis", "Eva"],
        "winners": ["Ana"],
        "ending": "Diamonds recovered",
    }
    record = GAME | names | {"moves": [*MOVES[:5], "accuse jose luis", "shoot by Bea"]}
    output = cli("replay", "-", "--story", "--strict", input=json.dumps(record)).output
    assert "Ana (Godfather) accuses José Luis (Thief)." in output and "\n  Ana, Godfather." in output


def test_two_games_with_nothing_between_them(cli):
    assert "a line of `---`" in cli("replay", "-", input=yaml.safe_dump(GAME) * 2, status=1).output


def test_numbers_as_spreadsheets_write_them():
    assert judged(players="5", mix={"cleaner": 1.0, "agent": "1"}, options={"max_stash": "2"}) == judged()


def test_moves_may_name_pieces_as_people_do():
    assert (
        judged(
            moves=["Stash 0", "take Sicario", "take  FBI", "take 3 diamonds", "take nothing", "accuse seat 3"]
        )
        == judged()
    )


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"players": "many"}, "whole number"),
        ({"mix": {"cleaner": 2}}, "The mix is illegal"),
        ({"mix": 3}, "`mix` must be"),
        ({"option": {"max_stash": 1}}, "Did you mean `options`?"),
        ({"jokers": 2}, "Put it in `mix`"),
        ({"max_stash": 2}, "Put it in `options`"),
        ({"bag": "agent"}, "Put it in `moves`"),
        ({"winner": 3}, "Did you mean `winners`?"),
        ({"players": ["Ana", "ana"]}, "a different name"),
        ({"moves": None}, "needs `moves`"),
    ],
)
def test_a_bad_record_says_why(changes, words):
    report = judged(**changes)
    assert words in report["error"] and report["bad_move"] is None


def test_reasons_rules_and_story():
    moves = "stash 0, take diamond_lover, take driver, take 2 fake_diamond, take 1, take 3, "
    moves += "accuse 3, accuse 5, accuse 1"
    game = played(engine_of("revolucion"), 6, "diamond_lover, driver, fake_diamond", moves)
    report = judge_record(game.engine, game.record()).to_json()
    assert report["rules"] == ["fake_diamond.decoy", "thief.if_accused", "diamond_lover.if_accused"]
    assert [reason["seat"] for reason in report["reasons"]] == report["winners"] == [0, 1, 2]


def test_a_game_that_never_ends_keeps_its_players_names(variant_with):
    engine = Engine(variant_with("events: {accusation: [set: {jokers: jokers}]}"))
    names = ["Ana", "Bea", "Cy", "Dov", "Eva"]
    moves = [*MOVES[:-1], *["accuse Bea"] * limits.MOVES_PER_GAME]
    replay = judge_record(engine, GAME | {"players": names, "moves": moves})
    assert "has not ended" in replay.error and replay.names == tuple(names)
