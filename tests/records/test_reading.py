"""Records as people write and save them."""

import io
import json

import pytest

from mafiacfg import judge_record
from mafiacfg.engine.records.fields import read_fields
from mafiacfg.engine.records.reading import read_stream
from tests.support import engine_of, random_games, shipped

NAMES = ["José", "Jose", "Ana", "Ana María", "Zoë O'Neil", "🎩", "Loyal"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("accuse José", "accuse 0"),
        ("accuse jose", "accuse 1"),
        ("accuse Josè", "accuse Josè"),
        ("accuse ana maria", "accuse 3"),
        ("vote Zoe O’Neil", "vote 4"),
        ("vote yes by Ana", "vote yes by 2"),
        ("swap Ana Ana María", "swap 2 3"),
        ("swap Ana María and 🎩 by Jose", "swap 3 and 5 by 1"),
        ("swap 1, Ana", "swap 1 2"),
        ("take loyal by Loyal", "take loyal by 6"),
        *((move, move) for move in ("shoot", "guess 2", "roll 1", "take loyal")),
    ],
)
def test_a_move_may_name_its_players(written, meant):
    assert read_fields(shipped("classic"), {"players": NAMES, "moves": [written]}).moves == [meant]


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({"players": ["Ana", "Bea", "ana "], "moves": []}, "`ana` is under `players` twice"),
        ({"players": ["Ana", 7], "moves": []}, "`7` under `players` is not a name"),
        (
            {"players": NAMES, "date": "2026-01-09", "ending": "recovered", "winners": ["Ana"]},
            "`mafiacfg stats`",
        ),
        ({"players": 5}, "needs `moves`"),
        ("Friday night", "title"),
    ],
)
def test_a_bad_record_is_told_its_cause(record, words):
    assert words in judge_record(engine_of("classic"), record).error


def test_a_date_and_keys_that_look_like_it_are_the_writers_own():
    assert not judge_record(engine_of("classic"), {"players": 5, "moves": [], "data": 1, "late": 2}).error


@pytest.mark.parametrize("id", ["senator", "meddler", "informant", "croupier", "poisoner"])
def test_a_game_with_votes_picks_or_chance_replays_with_names_for_its_seats(id):
    engine = engine_of(id)
    for game in random_games(engine, len(NAMES), 8):
        again, named = engine.start(len(NAMES), game.record()["mix"]), {}
        for text in game.moves:
            for move in again.choices():
                if move.seats:
                    named[move.text] = " ".join([move.word, *(NAMES[seat] for seat in reversed(move.seats))])
            again.apply(text)
        moves = [named.get(move, move) for move in game.record()["moves"]]
        assert (
            judge_record(engine, {**game.record(), "players": NAMES, "moves": moves}).game.outcome
            == game.outcome
        )


def entries(data, name="games"):
    return list(read_stream(io.BytesIO(data), name))


@pytest.mark.parametrize(
    ("text", "encoding", "line", "shown"),
    [
        ("moves: []\nname: Złodziej wins\n", "cp1250", 2, "Z³odziej"),
        ("moves: []\rname: Chófer\r", "mac_roman", 2, "Ch—fer"),
        ('{"name": "a"}\n' + '{"name": "Chófer"}\n' * 2, "cp1252", 2, "Chófer"),
    ],
)
def test_an_assumed_encoding_is_named_once(text, encoding, line, shown):
    (note,) = [note for entry in entries(text.encode(encoding)) for note in entry.notes]
    assert note.place.line == line and f"Windows-1252, which gives “{shown}”" in note.message
    assert not any(entry.notes for entry in entries(text.encode()) + entries(text.encode("utf-16")))


def test_what_yaml_cuts_off_is_noted_at_its_game():
    first, second = entries(b"- {name: One, moves: []}\n- {name: Friday, late, moves: []}\n")
    assert not first.notes and "only `Friday`" in second.notes[0].message


def test_a_title_above_json_lines_is_called_one():
    title, game = entries(b'Our games\n{"moves": []}\n')
    assert "title" in title.error and game.data == {"moves": []}


def test_each_result_of_a_json_file_has_its_own_line():
    text = json.dumps([{"winners": []}] * 2, indent=1)
    assert [entry.place.line for entry in entries(text.encode())] == [3, 6]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("seen", range(400, 420, 2))
def test_json_lines_longer_than_what_is_looked_at_first(monkeypatch, encoding, seen):
    monkeypatch.setattr("mafiacfg.base.limits.CONFIG_BYTES", seen)
    games = entries(('{"name": "ñ€ó"}\n' * 50).encode(encoding))
    assert [game.data for game in games] == [{"name": "ñ€ó"}] * 50
