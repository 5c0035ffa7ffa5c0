"""Logs as club secretaries keep them."""

from datetime import date

import pytest
from openpyxl.styles import Font

from mafiacfg import InvalidFile, SetupError
from mafiacfg.analysis.stats.dates import days_meant
from mafiacfg.analysis.stats.possible import Possible
from tests.mixes.workbooks import workbook
from tests.stats.test_stats import added, roles, said, standings
from tests.support import CASES, engine_of, random_games

NAMES = ["Ana", "Bea", "Ciro", "Dora", "Eva"]
ROLES = ["Godfather", "Loyal", "Thief", "Agent", "Thief"]
FIVE = ", ".join(NAMES)
DAY = date(2026, 3, 14)
GAMES = ("11000", "00010")  # the Family wins, and then the Agent


def read(log, **keys):
    return added(log, variant="classic", **keys)


def long(row, marks="01", between="\n", games=GAMES):
    """`row` is filled in for each player of each game."""
    return between.join(
        "\n".join(
            row.format(game=game, name=name, role=role, won=marks[int(won)])
            for name, role, won in zip(NAMES, ROLES, wins, strict=True)
        )
        for game, wins in enumerate(games, start=1)
    )


def wide(winners=("Ana, Bea", "Dora"), players=FIVE, headings="Players;Winners"):
    return "\n".join([headings, *(f'"{players}";"{won}"' for won in winners)])


TWO_GAMES = {
    "a row a player": "Game,Date,Player,Role,Result\n"
    + long("{game},2026-03-14,{name},{role},{won}", ("Loss", "Win")),
    "in Spanish": "Partida;Jugador;¿Ganó?\n" + long("{game};{name};{won}", ("No", "Sí")) + "\nTotal;10;3",
    "V for verloren": "Spiel Nr.;Name;Ergebnis\n" + long("{game};{name};{won}", "VG"),
    "V for victoire": "Partie;Prénom;Résultat\n" + long("Partie {game};{name};{won}", "DV"),
    "sorted by player": "Player,Game,Winner\n"
    + "\n".join(sorted(long("{name},{game},{won}", ("", "x")).split())),
    "an empty row between": "Player,Role,Won\n" + long("{name},{role},{won}", between="\n\n"),
    "headings between": "Player,Role,Result\n"
    + long("{name},{role},{won}", ("Loser", "Winner"), "\nGame 2\nPlayer,Role,Result\n"),
    "a merged ending": workbook(
        merged=["A2:A6", "A7:A11"],
        Games=[
            ["Ending", "Player", "Role", "Won?"],
            *(
                [ending, name, role, won == "1"]
                for ending, wins in zip(("recovered", "arrest"), GAMES, strict=True)
                for name, role, won in zip(NAMES, ROLES, wins, strict=True)
            ),
        ],
    ),
    "a team and a role": "Players;Roles;Winners\n"
    + "\n".join(f"{FIVE};{', '.join(ROLES)};{won}" for won in ("la Famille", "Agent")),
    "under their roles": "Godfather,Loyal,Thief 1,Thief 2,FBI,Driver,Winner\n"
    "Ana,Bea,Ciro,Eva,Dora,-,Godfather\nAna,Bea,Ciro,Eva,Dora,,Dora",
    "a box to tick for each": ",".join(f"Player {n},Won {n}" for n in range(1, 7))
    + "".join(
        "\n" + ",".join(f"{name},{won == '1'}" for name, won in zip([*NAMES, ""], wins + "0", strict=True))
        for wins in GAMES
    )
    + "\n"
    + ",FALSE," * 6,
    "headings in two rows": workbook(
        merged=["A1:I1", "A2:A3", "B2:G2", "H2:I2", "B5:I5"],
        Games=[
            ["Our club"],
            ["Date", "Players", *[None] * 5, "Winners"],
            [None, 1, 2, 3, 4, 5, 6, 1, 2],
            [DAY, *NAMES, "-", "Ana", "Bea"],
            [DAY, "Snowed in"],
            [DAY, *NAMES, 0, 4],
        ],
    ),
    "merged headings in CSV": f"Players,,,,,Winners,\n{','.join(NAMES)},Ana,Bea\n{','.join(NAMES)},Dora,",
    "standings beside it": "Player 1,Player 2,Player 3,Player 4,Player 5,Player 6,Winners,,Player,Won\n"
    f"{','.join(NAMES)},,Ana & Bea,,Flor,3\n{','.join(NAMES)},n/a,Dora,,Gil,1",
    "two months side by side": f"Players;Winners;;Players;Winners\n{FIVE};Ana, Bea;;{FIVE};Dora",
    "sums below": wide() + "\n10;3\nTotal for March;3",
    "their number and their names": wide(headings="No. of players;Names;Winners").replace('\n"', '\n5;"'),
    "a game merged down for its notes": workbook(
        merged=["A2:A3", "B2:B3"],
        Games=[
            ["Players", "Winners", "Notes"],
            [FIVE, "Ana, Bea", "Fun"],
            [None, None, "Late"],
            [FIVE, "Dora"],
        ],
    ),
    "dittos": wide(["Ana, Bea"]) + "\n〃;Dora",
    "line ends from Windows": workbook(
        Games=[["Players", "Winners"], ["_x000D_\n".join(NAMES), "Ana_x000D_\nBea"], [FIVE, "Dora"]]
    ),
    **{
        players: wide(players=players)
        for players in (
            "Ana, Bea, Ciro, Dora, and Eva.",
            "Ana y Bea, Ciro, Dora e Eva",
            "Ana, Bea, Ciro,\nDora, Eva, -",
            "Ana, Bea, Ciro, Dora, Eva, (empty)",
            "1. Ana\n2. Bea\n3. Ciro\n4. Dora\n5. Eva",
            "Ana,\u00a0Bea, \u200eCiro, Dora, Eva (guest)",
            "Ana - Godfather / Bea - Loyal / Ciro / Dora / Eva",
        )
    },
    "winners with remarks": wide(["Ana 🏆 + bea", "Dora (Agent)"]),
}


@pytest.mark.parametrize("log", TWO_GAMES.values(), ids=TWO_GAMES)
def test_two_games_however_they_are_logged(log):
    report = read(log)
    assert standings(report) == {name: (2, name in ("Ana", "Bea", "Dora")) for name in NAMES}
    assert {found["severity"] for found in report["diagnostics"]} <= {"note"}


def test_a_workbook_from_libreoffice():
    report = read((CASES / "club.ods").read_bytes(), since=date(2026, 1, 1))
    assert standings(report) == {**dict.fromkeys(NAMES, (4, 1)), "Flor": (1, 0)}
    assert (report["mixes"][0]["name"], report["mixes"][0]["games"]) == ("Wild", 2)
    for words in (
        "“Old” is skipped: it is hidden",
        "Row 6 is hidden",
        "Column K is hidden",
        "I7 is struck",
        "`#N/A` is",
    ):
        assert words in said(report)


def test_the_rows_of_players_do_not_make_the_first_the_boss():
    assert roles(read(TWO_GAMES["V for verloren"])) == {}


def test_guests_take_seats_but_have_no_standing():
    tables = ("Guest, Guest", "?, Invitada", "2 guests", "Eva +1")
    report = read("Players;Winners\n" + "\n".join(f"Ana, Bea, Ciro, Dora, {it};Gast" for it in tables))
    assert standings(report) == {**dict.fromkeys(NAMES, (4, 0)), "Eva": (1, 0)}
    assert [(mix["players"], mix["games"]) for mix in report["mixes"]] == [(6, 4)]


def test_an_initial_or_a_surname_tells_two_people_apart():
    assert standings(read(wide(["Dana"], "Dan A., Dana, Ciro, Dora, Eva")))["Dan A."] == (1, 0)
    report = read("Partie;Prénom;Nom;Gagné\n" + long("{game};Ana;{name};{won}"))
    assert standings(report)["Ana Dora"] == (2, 1)


def test_a_column_for_jokers_adds_to_the_mix():
    eight = f"{FIVE}, Flor, Gil, Hugo"
    rows = f"{FIVE};;1;Ana\n{FIVE};cleaner, agent;2;Ana\n{eight};standard;0;Ana"
    assert [mix["mix"] for mix in read(f"Players;Mix;Jokers;Winners\n{rows}")["mixes"]] == [
        {"loyal": 1, "agent": 1, "joker": 1},
        {"agent": 1, "cleaner": 1, "joker": 2},
        {"loyal": 3, "agent": 1, "driver": 1, "joker": 0},
    ]


def test_the_driver_shares_the_win_of_a_team():
    log = f"Players;Roles;Winners\n{FIVE}, Flor;Godfather, Loyal, Driver, Agent, Thief, Thief;Family"
    assert [name for name, (_, wins) in standings(read(log)).items() if wins] == ["Ana", "Bea", "Ciro"]


def one_game(**cells):
    cells = {"Players": FIVE, "Winners": "Ana"} | cells
    return workbook(Games=[[key.replace("_", " ") for key in cells], [*cells.values()]])


@pytest.mark.parametrize(
    ("log", "games", "words"),
    [
        (one_game(Winners="?"), 0, "B2: `?` does not say who won"),
        (one_game(Notes="Ciro"), 1, "C2: `Ciro` stands beside the winners"),
        (one_game(Venue="Ciro"), 1, "C2: `Ciro` stands beside the winners"),
        (one_game(Number_of_players=6), 1, "C2: This says 6 players, but 5 are named"),
        (one_game(Players="Ana; Bea; Ciro; Dora; Eva, Flor"), 1, "`Eva, Flor` is counted as one player"),
        (one_game(Roles="Bea: agent, Ciro: agent"), 1, "C2: This game has 2 Agents, but its mix has 1"),
        (one_game(Ending="cleaner_wins"), 1, "No piece of this game's mix can bring about"),
        (one_game(Ending="agent_wins", Winners="Bea, Eva"), 1, "at most 1 player can win"),
        (one_game(Ending="agent_wins", Winners="nobody"), 1, "the Agent wins by “The arrest”"),
        (one_game(Ending="agent_wins"), 1, "the Godfather cannot win by “The arrest”"),
        (one_game(Roles=", ".join(ROLES), Winners="Ana, Eva"), 1, "cannot win together in any ending"),
        (one_game(Roles=", ".join(ROLES), Ending="recovered"), 1, "the Loyal Henchman wins by"),
        *(
            (workbook(change=change, Games=[["Players", "Winners"], [FIVE, "Ana"]]), 1, words)
            for change, words in (
                (lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True), "Row 2 is hidden"),
                (lambda sheet: setattr(sheet["B2"], "font", Font(strike=True)), "B2 is struck through"),
            )
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_in_doubt_gets_a_warning(log, games, words):
    report = read(log)
    grave = [it["severity"] for it in report["diagnostics"] if it["severity"] != "note"]
    assert (report["games"], grave) == (games, ["warning"])
    assert words in said(report)


@pytest.mark.parametrize(
    ("log", "words"),
    [
        (one_game(Player_6="#N/A"), "C2: `#N/A` is a spreadsheet's error"),
        (one_game(Thief="=Z9"), "C2: `=Z9` is a formula with no saved result"),
        (one_game(Jokers="one"), "C2: `one` is not a count"),
        (one_game(Loyal=1.5), "C2: `1.5` is not a count"),
        (one_game(Agent="?"), "`Guest` is not among"),
        (one_game(Winners="Family"), "not every player's role is noted"),
        (one_game(Roles=", ".join(ROLES), Winners="Thieves"), "leave open who shares this win"),
        (
            one_game(Mix="cleaner, agent", Roles="godfather, cleaner, thief, agent, thief", Winners="Family"),
            "the Cleaner may have been out",
        ),
        (f"Date,Players,Winners\n{DAY},{FIVE},Ana", "between double quotes"),
        ("Player,Role,Won\n" + long("{name},{role},{won}"), "A7: `Ana` comes again"),
        ("Game,Player,Won\n" + long("{game},{name},{won}", ("L", "")), "not clear whether `Ana` won"),
        ("Game,Player,Won\n" + long("{game}{name},{name},{won}"), "A2: This player is alone in his game"),
        ("Player,Played,Won\n" + long("{name},1,{won}"), "no headings that say who played"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_what_is_unclear_is_refused_with_its_cause(log, words):
    with pytest.raises(InvalidFile) as refusal:
        read(log)
    assert words in str(refusal.value)


@pytest.mark.parametrize("variant", ["revolucion", "poisoner", "dealt_roles"])
def test_the_rules_allow_whatever_the_engine_plays_and_a_side_wins_as_it_does_there(variant):
    settled = 0
    for game in random_games(engine_of(variant), 7, 60, fouls=0):
        outcome, held = game.outcome, dict(enumerate(game.state.roles[:7]))
        possible = Possible(game.engine.variant, 7, game.state.setup.mix)
        assert not possible.objection(held, outcome.ending, outcome.winners)
        try:
            side = [held[seat] for seat in outcome.winners[:1]]
            assert possible.winners_with(side, held, outcome.ending, True) == set(outcome.winners)
            settled += 1
        except SetupError:
            pass
    assert settled


@pytest.mark.parametrize(
    "typed",
    [
        *("3. April 2026", "ven. 3 avril 2026", "viernes, 3 de abril de 2026", "Friday, April 3rd, 2026"),
        *("03.04.26", "3-Apr-26", "2026/04/03 8:46:20 PM GMT+1", "46115.8125", "2026-04-03T20:00:00Z"),
    ],
)
def test_a_date(typed):
    assert days_meant(typed) == {date(2026, 4, 3)}


@pytest.mark.parametrize(("other", "games"), [("3/14/2026 20:46", 1), ("14/3/2026", 0)])
def test_one_clear_date_settles_the_order_for_its_column(other, games):
    log = f"Timestamp;Players;Who won?\n{other};{FIVE};Ana\n4/2/2026 20:10;{FIVE};Eva"
    report = read(log, since=date(2026, 4, 1))
    assert (report["games"], report["outside"]) == (games, 2 - games)


def test_a_date_may_be_the_name_of_a_sheet_or_a_title():
    table = [["Players", "Winners"], [FIVE, "Ana"]]
    log = workbook(**{"14.03.2026": table, "Spring": [["18 avril 2026"], *table, ["1 March 2026"], table[1]]})
    report = read(log, since=date(2026, 4, 1))
    assert (report["games"], report["outside"]) == (1, 2)


def test_a_name_that_starts_like_a_total_is_a_name():
    log = "Game,Player,Won\n" + long("{game},{name},{won}").replace("Ana", "Average Joe")
    assert standings(read(log))["Average Joe"] == (2, 1)


def test_a_role_beside_the_winners_is_no_winner_that_spilt_over():
    assert read(one_game(Loyal="Bea", Agent="Dora"))["diagnostics"] == []


def test_a_name_that_has_an_article_gets_no_second_one(write):
    variant = write("roles: {godfather: {name: The Don}}")
    assert "the Don cannot win" in said(added(one_game(Ending="agent_wins"), variant=str(variant)))
