"""A series in the file, at the Studio's table, in print and in a club's log."""

import json
from datetime import date
from random import Random

import pytest
from pypdfium2 import PdfDocument

from mafiacfg import Engine, load_variant
from mafiacfg.compiler import Workspace
from mafiacfg.editing.menus.page import EditorPage, chosen
from mafiacfg.engine.series import Scoreboard
from mafiacfg.i18n.readback import series_in_words
from mafiacfg.model.config import rules_hash, to_config
from mafiacfg.service.stats import stats
from tests.studio.playing import Table, draft_of
from tests.support import house_text, played, run_command

NAMES = ["Ana", "Bea", "Ciro", "Dora", "Eva"]
# Seat 1 is Loyal, seat 2 the Agent, seat 3 a Thief with 3 diamonds and seat 4 an Urchin.
THEFT = "stash 0, take loyal, take agent, take 3, take nothing"
FAMILY, THIEVES, AGENT = (f"{THEFT}, accuse {seat}" for seat in (3, 1, 2))
BY_LOOT = "series: {games: 1}\nseries_points: {loot: {who: 'both(winners, all(thief))', points: me.loot}}"


def variant_of(body, extends="classic"):
    draft = draft_of(body, extends)
    assert [it.summary for it in draft.diagnostics if it.severity != "note"] == []
    return draft.playable


def evening(variant, *games):
    """The points, the first boss of each game and of the next, and who has won."""
    board, names, bosses = Scoreboard(variant), NAMES, ["Ana"]
    for moves in games:
        state = played(Engine(variant), 5, None, moves).state
        board.add(board.scored(names, state))
        bosses.append(board.next_boss(state))
        names = names[(at := names.index(bosses[-1])) :] + names[:at]
    return [board.standings[name].points for name in NAMES], bosses, board.champions(state)


def test_havana_nights_is_scored_and_led_as_its_card_says():
    nights = load_variant("havana_nights")
    games, bosses = (FAMILY, FAMILY, THIEVES, AGENT), ["Ana", "Bea", "Ciro", "Ana", "Ciro"]
    assert evening(nights, *games) == ([5, 7, 6, 0, 0], bosses, [])
    assert evening(nights, *games, FAMILY) == ([5, 7, 9, 2, 0], [*bosses, "Dora"], ["Ciro"])


@pytest.mark.parametrize(
    "series, games, bosses, champions",
    [
        ("{target: 2}", [FAMILY, FAMILY], "Ana Bea Ciro", ["Bea"]),
        ("{games: players, next_boss: first_boss.left}", [AGENT] * 5, "Ana Bea Ciro Dora Eva Ana", NAMES),
        ("{games: 2, next_boss: everyone - winners}", [FAMILY], "Ana Ciro", []),
        ("{games: 1, next_boss: first_boss}", [FAMILY], "Ana Ana", ["Ana", "Bea"]),
        ("{games: 1, next_boss: winners}", [FAMILY], "Ana Bea", ["Ana", "Bea"]),
        ("{games: 1, next_boss: all(driver), won_by: everyone - winners}", [FAMILY], "Ana Bea", NAMES[2:]),
        ("{ends_if: count(leaders) == 1}", [FAMILY], "Ana Bea", []),
        ("{ends_if: count(leaders) == 1}", [FAMILY, FAMILY], "Ana Bea Ciro", ["Bea"]),
    ],
)
def test_a_series_ends_and_moves_on_as_it_says(series, games, bosses, champions):
    assert evening(variant_of(f"series: {series}"), *games)[1:] == (bosses.split(), champions)


def test_points_can_hang_on_loot_and_on_the_standings():
    assert evening(variant_of(BY_LOOT), THIEVES)[0] == [0, 0, 0, 3, 0]
    handicap = "series_points: {win: {who: winners, points: 1 if me in leaders else 2 * game_number}}"
    assert evening(variant_of(handicap), FAMILY, FAMILY)[0] == [2, 3, 4, 0, 0]


def test_a_game_on_points_adds_up_its_own_scores():
    variant = variant_of("series: {games: 3}", "favor_points")
    assert evening(variant, THIEVES)[0] == list(played(Engine(variant), 5, None, THIEVES).outcome.scores)


def test_a_series_is_in_the_engine_file_as_format_3():
    nights, classic = load_variant("havana_nights"), to_config(load_variant("classic"))
    config = json.loads(json.dumps(to_config(nights)))
    assert (config["format"], config["series"]["games"]) == (3, 5)
    assert rules_hash(Engine(config).variant) == rules_hash(nights)
    assert classic["format"] == 1 and "series" not in classic


@pytest.mark.parametrize(
    "body, code, words",
    [
        ("series: {points: 10}", "unknown-key", "`target`"),
        ("series: {games: -2}", "bad-value", "1 or more"),
        ("series: {next_boss: thief}", "wrong-type", "all(thief)"),
        ("series: {options: {max_stach: 1}}", "unknown-name", "max_stash"),
        ("series: {options: {max_stash: missing}}", "name-out-of-place", "leaders"),
        ("series: {won_by: leaders}", "no-effect", "`games`"),
        ("series_points: {win: {who: winners}}", "missing-key", "needs `points`"),
        ("theft: {max_take: 2 if me in leaders else 9}", "name-out-of-place", "series.options"),
    ],
)
def test_a_wrong_use_is_told_at_its_line(body, code, words):
    [found] = draft_of(body).diagnostics
    assert (found.code, found.place.line) == (code, 4)
    assert words in f"{found.message} {found.fix}"


def test_the_words_follow_a_change_and_the_winners_no_longer_pick():
    longer = variant_of("series: {games: 7, target: 12}", "havana_nights")
    assert "A series ends after 7 games or when somebody has 12 points." in series_in_words(longer)
    assert "next_game" not in longer.order_of_play
    assert "next_game" in variant_of("series: {games: 7}").order_of_play


def test_a_series_is_made_from_menus():
    draft = draft_of()
    for blank, words in [
        ("next_boss", "the winner with the fewest points"),
        ("games", "the number of players"),
    ]:
        menu = EditorPage(draft, "series").scene.blanks[f"series.{blank}"].menu(())
        draft = chosen(draft, next(it for it in menu.entries if it.words == words))
    assert draft.value(["series"]) == {"next_boss": "lowest(winners, it.points)", "games": "players"}


def test_the_usual_kit_has_the_score_sheet_and_tells_of_the_series(tmp_path):
    assert run_command("build", "havana_nights", "-p", "6", "-o", tmp_path).exit_code == 0
    for file in ("scores.pdf", "sheet.pdf"):
        words = " ".join(
            " ".join(page.get_textpage().get_text_range() for page in PdfDocument(tmp_path / file)).split()
        )
        assert "A series ends after 5 games" in words and "The winners pick" not in words
    assert "A series ends after 5 games" in (tmp_path / "table.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("mode", ["all", "bots", "phone"])
def test_play_keeps_the_score_as_stats_does(mode):
    body = "series: {games: 2, options: {max_stash: 0 if game_number == 2 else 5}}"
    table, results = Table(body, "havana_nights", mode=mode, players=5), []
    you = table.game["names"][table.game["seat"]]
    for number in (1, 2):
        assert table.game["options"] == {"max_stash": 5 if number == 1 else 0}
        assert table.game["names"][table.game["seat"]] == you
        table.play_out(Random(number))
        assert f"Game {number} of 2" in table.words
        results.append(table.download("play.save_result")[1])
        words = table.words
        table.press("next_game", is_at_once=True)
    workspace = Workspace.in_memory({"house.yaml": table.text})
    report = stats([(b"".join(results), "log")], workspace=workspace)
    [series] = report.series
    assert report.diagnostics == [] and f"The series is won by {', '.join(series.winners)}." in words
    assert table.game["earlier"] == []


def test_a_series_goes_on_through_the_seating_page_until_it_is_ended():
    table = Table("", "havana_nights", mode="all", players=5)
    table.play("stash 0", "pass", "take loyal", "take agent", "take 3", "take nothing", "accuse 2")
    agent = table.game["names"][2]
    for _ in range(2):  # the second time, a game is given up
        table.press("set_seating", is_open=True)
        table.press("start")
        assert (table.game["names"][0], len(table.game["earlier"])) == (agent, 1)
    table.press("set_seating", is_open=True)
    table.press("end_series")
    table.press("start")
    assert table.game["earlier"] == []


def added(log, body="", extends="havana_nights", **keys):
    workspace = Workspace.in_memory({"house.yaml": house_text(body, extends)})
    text = log if isinstance(log, str) else "\n".join(map(json.dumps, log))
    return stats([(text.encode(), "log")], "house.yaml", workspace=workspace, **keys).to_json()


def points(report):
    return {row["name"]: row["points"] for row in report["players"] if row["points"]}


def won(*winners, players=NAMES, **more):
    return {"players": players, "winners": list(winners), **more}


@pytest.mark.parametrize(
    "log",
    [
        [{"players": NAMES, "moves": FAMILY}],
        [won("Ana", "Bea")],
        'Players,Winners\n"Ana, Bea, Ciro, Dora, Eva","ana, Bea"',
        'Players,Godfather,Winners\n"Ciro, Dora, Eva, Ana, Bea",Ana,"Ana, Bea"',
    ],
)
def test_any_kind_of_log_gives_the_same_points(log):
    report = added(log)
    assert (points(report), report["diagnostics"]) == ({"Ana": 3, "Bea": 2}, [])
    assert [(it["finished"], it["winners"]) for it in report["series"]] == [(False, [])]


def test_the_standings_go_by_points_and_each_series_has_its_winner():
    others = ["Flor", "Gil", "Hugo", "Inés", "Ana"]
    log = [won("Ciro"), won("Gil", players=others), won("Ciro"), *[won("Ana", "Bea")] * 3, won("Eva")]
    report = added(log)
    assert [*points(report).items()][:3] == [("Ana", 9), ("Ciro", 8), ("Bea", 6)]
    assert [(it["games"], it["winners"]) for it in report["series"]] == [(5, ["Ana"]), (1, []), (1, [])]


def test_a_log_may_name_its_series_and_a_period_does_not_cut_one():
    log = [
        won("Ciro", date=f"2026-03-0{day}", series="Spring" if day > 1 else "Trial")
        for day in range(6, 0, -1)
    ]
    report = added(log, since=date(2026, 3, 6))
    assert (points(report), report["outside"]) == ({"Ciro": 4}, 5)
    assert [(it["name"], it["winners"], it["players"][0]["points"]) for it in report["series"]] == [
        ("Spring", ["Ciro"], 20)
    ]


@pytest.mark.parametrize(
    "who, more, expected",
    [
        ("both(winners, all(godfather))", {}, {"Ana": 1}),
        ("both(winners, boss)", {}, {"Ana": 1}),
        ("both(winners, all(loyal))", {}, "the players' roles"),
        ("both(winners, all(loyal))", {"roles": {"Bea": "loyal"}}, {"Bea": 1}),
        ("winners - all(family)", {"roles": {"Bea": "loyal"}}, {}),
        ("winners if ending == recovered else nobody", {}, "the ending"),
        ("winners if ending == recovered else nobody", {"ending": "recovered"}, {"Ana": 1, "Bea": 1}),
        ("in_play", {}, "who was out"),
        ("ever_accused", {}, "how the game went"),
    ],
)
def test_points_need_only_what_they_read_and_a_log_that_lacks_it_is_told(who, more, expected):
    body = f"series: {{games: 1}}\nseries_points: {{it: {{who: '{who}', points: 1}}}}"
    report = added([won("Ana", "Bea", **more)], body, "classic")
    if isinstance(expected, dict):
        assert (points(report), report["diagnostics"]) == (expected, [])
    else:
        assert expected in report["diagnostics"][0]["message"]
        assert (points(report), report["series"][0]["winners"]) == ({}, [])


@pytest.mark.parametrize(
    "log",
    [
        [won("Dora", "Eva", points=[0, 0, 0, 3, 0])],
        'Players,Winners,Points\n"Ana, Bea, Ciro, Dora, Eva","Dora, Eva",Dora: 3',
        "Game,Player,Won,Points\n1,Ana,no,0\n1,Bea,no,\n1,Ciro,no,0\n1,Dora,yes,3\n1,Eva,yes,0",
    ],
)
def test_points_that_hang_on_loot_may_be_written_down(log):
    report = added(log, BY_LOOT, "classic")
    assert (points(report), report["diagnostics"]) == ({"Dora": 3}, [])
    assert report["series"][0]["winners"] == ["Dora"]


def test_written_points_that_the_rules_do_not_give_are_doubted():
    report = added([won("Ciro", points={"Ciro": 9})])
    assert points(report) == {"Ciro": 4} and "Ciro 4" in report["diagnostics"][0]["message"]


def test_a_log_whose_godfather_never_moves_on_is_doubted_once():
    [doubt] = added([won("Ciro")] * 3)["diagnostics"]
    assert (doubt["line"], doubt["message"][:34]) == (2, "By the rules Ciro leads this game,")
