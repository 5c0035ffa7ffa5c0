import json

import pytest

from mafiacfg import check_mix, load_variant, tune
from mafiacfg.analysis.balance.arena import Arena


@pytest.fixture(autouse=True)
def brief_practice(monkeypatch):
    monkeypatch.setattr("mafiacfg.analysis.tune._PRACTICE_GAMES", 20)


@pytest.mark.slow
def test_the_file_extends_the_variant_and_passes_check(cli, cli_json, folder, write):
    write("roles: {twin: {name: Twin, text: Plays., replaces: loyal, team: family}}", name="ours/house.yaml")
    (folder / "out").mkdir()
    (row,) = cli_json("tune", "ours/house.yaml", "-p", 5, "--games", 1, "-j", 1, "-o", "out/tuned.yaml")[
        "rows"
    ]
    assert (row["players"], row["mix"]["twin"], row["parent"]["variant"]) == (5, 1, "classic")
    assert check_mix(load_variant("ours/house.yaml"), row["mix"], 5).verdict != "illegal"
    tuned = load_variant("out/tuned.yaml")
    assert {**tuned.table[5], **row["mix"]} == row["mix"] and tuned.table[5]["twin"] == 1
    assert tuned.table[6] == load_variant("classic").table[6]
    cli("check", "out/tuned.yaml", "--strict")


@pytest.mark.slow
def test_a_role_that_helps_the_boss_costs_him_a_joker_and_is_judged_on_fresh_games(monkeypatch):
    seeds, play = [], Arena.casual
    monkeypatch.setattr(Arena, "casual", lambda arena, *a: seeds.append(a[1]) or play(arena, *a))
    tuning = tune("bodyguard", [8], games=36)
    (row,) = tuning.rows
    assert row.mix["bodyguard"] == 1 and row.mix["joker"] == 0
    assert abs(row.boss.difference) < 0.1 and seeds[-1] not in seeds[:-1] and len(seeds) > 2
    assert json.dumps(tuning.to_json())


@pytest.mark.slow
def test_a_new_table_keeps_the_named_mixes_valid(cli):
    result = cli("tune", "revolucion", "-p", "5,9", "--with", "minion", "--games", 1, "-j", 1, "-o", "t.yaml")
    assert "5 players keep their row" in result.stdout and "Traitor" in result.stdout
    cli("check", "t.yaml")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["dealt_roles"], 1, "has no mixes"),
        (["classic", "-p", 3], 1, "3 players"),
        (["classic", "--with", "traitor"], 1, "no piece `traitor`"),
        (["revolucion", "-p", 6, "--with", "minion"], 1, "at least 9 players"),
        (["classic", "--games", 0], 2, "from 1 to"),
        (["classic", "-o", "table.csv"], 2, "YAML"),
        (["house.yaml", "-o", "house.yaml", "--force"], 2, "being read"),
        (["classic", "-o", "house.yaml"], 2, "--force"),
    ],
)
def test_what_is_refused_before_any_game(cli, write, arguments, status, message):
    write("")
    assert message in cli("tune", *arguments, status=status).stderr
