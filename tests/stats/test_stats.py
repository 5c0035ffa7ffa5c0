import csv
import datetime
import io
import json
import shutil
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from mafiacfg.analysis.stats.rates import Rate
from mafiacfg.service.stats import stats
from tests.mixes.workbooks import workbook
from tests.support import engine_of, random_games

NAMES = ["Ana", "Bea", "Ciro", "Dora", "José"]
RESULT = {"variant": "classic", "players": NAMES, "ending": "recovered", "winners": [0, 1]}
MOVES = "stash 0, take loyal, take agent, take 3, take nothing, accuse Dora"
TABLE = '"Ana, Bea, Ciro, Dora, José"'


def added(*files, **keys):
    """Each file is its text or bytes, or a list of games."""
    texts = ("\n".join(map(json.dumps, file)) if isinstance(file, list) else file for file in files)
    sources = [(text.encode() if isinstance(text, str) else text, f"log{n}") for n, text in enumerate(texts)]
    return stats(sources, **keys).to_json()


def standings(report):
    return {row["name"]: (row["games"], row["wins"]) for row in report["players"]}


def roles(report):
    return {row["role"]: (row["games"], row["players"], row["wins"]) for row in report["roles"]}


def said(report):
    return " ".join(found["message"] for found in report["diagnostics"])


LOGS = {
    "a result": [RESULT],
    "a record": [{"variant": "classic", "players": NAMES, "moves": MOVES}],
    "YAML": "variant: classic\nplayers: Ana, Bea, Ciro, Dora and José\n"
    "ending: Diamonds recovered\nwinners: [ana, Bea]",
    "a sheet": "Friday\n\nDate,Variant,Mix,Players,Ending,Winners\n"
    f"14.3.2026,classic,,{TABLE},recovered,Ana & Bea",
    "by seat": f"Variant,Players,Ending,Winners\nclassic,{TABLE},recovered,0 1",
    "in French": "Variante;Joueurs;Composition;Fin;Gagnants\n"
    "classic;Ana, Bea, Ciro, Dora et José;fidèle, agent;recovered;Ana et Bea",
    "with moves": f'Variant,Players,Moves\nclassic,{TABLE},"{MOVES}"',
    "a column a player": "Variant,Players,Player 1,Player 2,Player 3,Player 4,Player 5,Player 6,"
    "Result,Winners\n"
    'classic,5,Ana,Bea,Ciro,Dora,José,,recovered,"1, 2"',
    "a column for the boss": "Variant,Godfather,Players,Loyal,Agent,Ending,Winner 1,Winner 2\n"
    "classic,Ana,Bea/Ciro/Dora/José,1,1,recovered,Ana,Bea",
    "a workbook": workbook(
        Bar=[["Rum", 3]],
        Games=[
            ["Date", "Variant", "Players", "Ending", "Winners"],
            [datetime.date(2026, 3, 14), "Classic", "\n".join(NAMES), "recovered", "Ana; Bea"],
        ],
    ),
}


@pytest.mark.parametrize("log", LOGS.values(), ids=LOGS)
def test_one_game_however_it_is_logged(log):
    report = added(log)
    assert standings(report) == {name: (1, name in ("Ana", "Bea")) for name in NAMES}
    assert [(mix["mix"], mix["games"]) for mix in report["mixes"]] == [
        ({"loyal": 1, "agent": 1, "joker": 0}, 1)
    ]
    assert (roles(report)["godfather"], report["endings"][0]["ending"]) == ((1, 1, 1), "recovered")
    assert {found["severity"] for found in report["diagnostics"]} <= {"note"}


@pytest.mark.parametrize("variant", ["revolucion", "dealt_roles"])
def test_records_and_their_results_add_up_to_what_the_engine_played(variant):
    random, records, results = Random(1), [], []
    played, won, held = Counter(), Counter(), Counter()
    for game in random_games(engine_of(variant), 7, 40):
        names, outcome = random.sample([*NAMES, "Eva", "Flor", "Gil", "Hugo"], 7), game.outcome
        dealt = list(game.state.roles[:7])
        records.append(game.record() | {"players": names})
        results.append(
            records[-1]
            | {"moves": None, "ending": outcome.ending, "winners": outcome.winners, "roles": dealt}
        )
        played.update(names)
        won.update(names[seat] for seat in outcome.winners)
        held.update(dealt[seat] for seat in outcome.winners)
    report = added(records)
    assert report == added(results) and not report["diagnostics"]
    assert standings(report) == {name: (games, won[name]) for name, games in played.items()}
    assert Counter({role: wins for role, (_, _, wins) in roles(report).items()}) == held
    assert sum(mix["games"] for mix in report["mixes"]) == 40


@pytest.mark.parametrize(
    "given",
    [
        {"roles": "Godfather, ?, -, Thief, thief"},
        {"roles": "Dora: Thief, Jose: Ladrón"},
        {"roles": {"Dora": "thief", "4": "thief"}},
        {"players": "Ana, Bea, Ciro, Dora (Thief), José (thief)"},
    ],
)
def test_roles_may_be_noted_for_some(given):
    assert roles(added([RESULT | given])) == {"godfather": (1, 1, 1), "thief": (1, 2, 0)}


def test_case_and_spaces_make_no_new_person_but_an_accent_does():
    tables = [["mary ann", *NAMES[1:]], ["Mary  Ann ", *NAMES[1:]], ["MARYANN", *NAMES[1:4], "Jose"]]
    report = added([RESULT | {"players": names} for names in tables])
    assert standings(report).items() >= {"Mary Ann": (3, 3), "José": (2, 0), "Jose": (1, 0)}.items()
    assert "`MARYANN` are counted as one" in said(report) and "`José` and `Jose` are counted as two" in said(
        report
    )


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (
            f"classic,{TABLE},recovered,Ciru",
            "cell D3: `Ciru` is not among this game's players. Did you mean `Ciro`?",
        ),
        (f"classic,{TABLE},recovered,5", "cell D3: There is no seat 5"),
        (f"classic,{TABLE},recovered,", "cell D3: Say who won"),
        (f"classic,{TABLE},recoverd,Ana", "cell C3: `classic` has no ending `recoverd`"),
        (f"clasic,{TABLE},recovered,Ana", "cell A3: There is no variant"),
        ("classic,Ana Bea Ciro Dora Eva,recovered,Ana", "cell B3: This has 1 player"),
        ("classic,Ana/Bea/Ciro/Dora/ANA,recovered,Ana", "cell B3: `ANA` is named twice"),
        (f"classic,{TABLE},recovered,Ana,loyl agent", "cell E3: There is no piece `loyl"),
        (f"classic,{TABLE},recovered,Ana,,thief", "cell F3: This has 1 role for 5 players"),
        (f"classic,{TABLE},,,,,take 1", "cell G3: Move 1"),
    ],
)
def test_a_game_that_cannot_be_counted_is_named_and_the_rest_count(cli_json, row, words):
    sheet = f"Variant,Players,Ending,Winners,Mix,Roles,Moves\nclassic,{TABLE},recovered,Ana\n{row}"
    report = cli_json("stats", "-", input=sheet, status=1)
    assert words in said(report) and (report["games"], report["uncounted"]) == (1, 1)


@pytest.mark.parametrize(
    ("change", "games", "words"),
    [
        ({"moves": "stash 0"}, 1, "stop before the game ends"),
        ({"moves": MOVES, "winners": ["Ciro"]}, 2, "By the moves the winners are Ana, Bea"),
        ({"mix": "loyal"}, 2, "The mix is illegal"),
        ({"players": 5}, 2, "leave out 1 game with no names"),
        ({"table": 3}, 2, "The key `table` is not known"),
        ({"mixx": "2 loyal"}, 1, "Did you mean `mix`?"),
    ],
)
def test_nothing_is_passed_over_in_silence(change, games, words):
    report = added([RESULT, RESULT | change])
    assert report["games"] == games and words in said(report)


def test_players_in_no_order_give_no_rate_for_the_boss():
    report = added([RESULT, RESULT | {"winners": ["Dora"]}])
    assert report["roles"] == [] and "first player is not counted as the Godfather" in said(report)


def test_seats_from_0_are_not_mixed_up_with_columns_from_1():
    log = LOGS["a column a player"] + '\nclassic,5,Ana,Bea,Ciro,Dora,José,,recovered,"0, 1"'
    assert "`Player 0` is not among" in said(added(log))


def test_a_file_or_a_game_that_comes_twice_is_pointed_out(cli_json):
    for name in ("a.json", "b.json"):
        Path(name).write_text(json.dumps(RESULT | {"date": "2026-03-14"}))
    report = cli_json("stats", "a.json", "./a.json", "b.json", "--strict", status=1)
    assert report["games"] == 2 and [found["code"] for found in report["diagnostics"]] == ["same-game"] * 2


def test_an_evening_is_written_once_and_a_period_never_guesses_a_date(cli, cli_json):
    rows = (f"2025-12-31,{TABLE},Ana", ",same,Bea", "03/04/2026,same,Ciro", "14 March 2026,same,nobody")
    Path("log.csv").write_text("\n".join(["Date,Players,Winners", *rows]), encoding="utf-8")
    assert "give --variant" in cli("stats", "log.csv", status=1).output
    log = ("stats", "log.csv", "--variant", "classic")
    assert standings(cli_json(*log, "--until", "2025-12-31"))["Bea"] == (2, 1)
    year = cli_json(*log, "--from", "2026-01-01")
    assert (year["games"], year["outside"], standings(year)["Ciro"]) == (2, 2, (2, 1))
    assert "cell A4: `03/04/2026` could mean two days" in said(
        cli_json(*log, "--from", "2026-04-01", status=1)
    )


def test_a_log_names_an_imported_variant_and_its_mixes(cli, cli_json):
    cli("import", "-", "-o", "club/friday_night.yaml", input="Name,Loyal,Traitor\nOpener,1,1")
    log = f"Variant,Mix,Players,Winners\nFriday Night,opener,{TABLE},Ana\n,traitor + loyal,{TABLE},Bea"
    Path("club/log.csv").write_text(log, encoding="utf-8")
    assert [(mix["name"], mix["games"]) for mix in cli_json("stats", "club/log.csv")["mixes"]] == [
        ("Opener", 2)
    ]


def test_the_interval_is_wilsons_and_a_team_is_one_game_of_evidence():
    alone, team = Rate(), Rate()
    for game in range(10):
        alone.add(game < 3)
        team.add(4 * (game < 3), 4)
    assert alone.interval == team.interval == pytest.approx((0.1078, 0.6032), abs=1e-4)


@pytest.mark.parametrize("chance", [0.15, 0.5])
def test_intervals_hold_the_true_rate_when_teams_of_any_size_win_together(chance):
    random, held = Random(0), 0
    for _ in range(1000):
        rate = Rate()
        for size in random.choices([1, 2, 5], k=20):
            rate.add(size * (random.random() < chance), size)
        held += rate.interval[0] <= chance <= rate.interval[1]
    assert 930 <= held <= 985


def test_names_stay_text_in_every_format(cli):
    game = json.dumps(RESULT | {"players": ["=1+1", "<script>x</script>", "\x1b[2J", *NAMES[3:]]})
    text, sheet, page = (
        cli("stats", "-", "--format", form, input=game).stdout for form in ("text", "csv", "html")
    )
    rows = {
        row["name"]: (row["kind"], row["games"], row["wins"]) for row in csv.DictReader(io.StringIO(sheet))
    }
    assert rows["'=1+1"] == ("player", "1", "1") and "\x1b" not in text + sheet + page
    assert (
        "&lt;script&gt;x" in page and "<script" not in page and "http" not in page.replace("http-equiv", "")
    )
    assert "95% interval" in text and "95% interval" in page


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page_fits_a_phone_and_a_laptop_and_draws_each_rate_where_it_is(cli):
    from playwright.sync_api import sync_playwright

    games = [RESULT | {"players": ["W" * 60, *NAMES[1:]], "winners": [0, seat]} for seat in (1, 2, 2, 2)]
    page = cli("stats", "-", "--format", "html", input=json.dumps(games)).stdout
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        for width in (320, 1280):
            tab = browser.new_page(viewport={"width": width, "height": 720})
            tab.set_content(page)
            assert tab.evaluate("document.documentElement.scrollWidth") == width
            chart, dot = (
                tab.locator(f"tr:has-text('Bea') {part}").bounding_box() for part in ("svg", "circle")
            )
            assert (dot["x"] + dot["width"] / 2 - chart["x"]) / chart["width"] == pytest.approx(
                0.25, abs=0.01
            )


def test_a_game_may_name_a_mix_on_another_sheet():
    mixes = [["Name", "Players", "Loyal", "Agent", "Cleaner"], ["Opener", 5, 1, 1], ["Wild", 5, None, 1, 1]]
    games = [["Mix", "Players", "Winners", "Moves"], ["wild", ", ".join(NAMES), "Ana"]]
    games += [["Opener", ", ".join(NAMES), None, MOVES], ["Late night", ", ".join(NAMES), "Bea"]]
    report = added(workbook(Mixes=mixes, Games=games), variant="classic")
    assert {mix["name"]: mix["mix"].get("cleaner", 0) for mix in report["mixes"]} == {"Opener": 0, "Wild": 1}
    assert "cell A4 of sheet “Games”: `classic` has no mix `Late night`. Keep your mixes" in said(report)
