"""Spreadsheets of mixes as clubs keep them."""

import csv
import datetime
import io
from pathlib import Path

import pytest

from mafiacfg import InvalidFile, check_variant, load_variant
from mafiacfg.base import limits
from mafiacfg.mixes.lists.reading import read_mixes
from tests.mixes.workbooks import patched, workbook
from tests.support import CASES, shipped

TWO = [(5, {"loyal": 1, "agent": 1}), (8, {"loyal": 3, "agent": 1, "driver": 1})]
LAYOUTS = {
    "a column for each piece": "Players,Loyal Henchmen,Agents (FBI/CIA),No. of Drivers\n5,1,1,-\n8,3,1,1",
    "no players": "loyal\tagent\tdriver\n1\t1\n3\t1\t1",
    "title and totals": "Our mixes\n\n,#,Players,Loyal,Agent,Driver,Total\n"
    ",1,5,1,1,,2\n,2,8,3,1,1,5\n,Total,13,4,2,1,7",
    "French": "sep=;\nNombre de joueurs;Fidèles;Agents;Chauffeurs\n5;1,0;1;–\n8;3;1;1",
    "Spanish": "Jugadores|Leal|Agente|Chófer\n5 jugadores|1|1|0\n8 jugadores|3x|✓|1",
    "the rulebook's": "Aufbau\nSpieler;5;8\nGetreuer;1;3\nAgent;1;1\nChauffeur;—;1\nSumme;2;5",
    "with a blank corner": ",Number of players\n,5,8\nLoyal,1,3\nAgent,1,1\nDriver,,1\n\n* Ask at the bar",
    "with the box": "Role,In the box,5 players,8 players\nLoyal,5,1,3\nAgent,2,1,1\nDriver,2,,1",
    "Markdown": "| Players, Godfather included | 5 | 8 |\n|--|--|--|\n"
    "| loyal | 1 | 3 |\n| agent | 1 | 1 |\n| driver | 0 | 1 |",
    "typed": "Players;Mix\n5;loyal, agent\n8;3 loyal, agent, driver",
    "typed without quotes": "Players,Mix\n5,loyal,agent\n8,3 loyal,agent,driver",
    "a token in each cell": "Players,Token 1,Token 2,Token 3\n5,Loyal,Agent\n8,3 Loyal,Agent,Driver",
    "sections": "Loyal,Agent,Driver\n5 players\n1,1\n8 players\n3,1,1",
    "two tables": "Players,Loyal,Agent\n5,1,1\n\nPlayers,Driver,Agent,Loyal\n8,1,1,3",
    "all that is set out": "Players,Godfather,Diamonds,Loyal,Agent,Driver\n5,1,15,1,1\n8,1,15,3,1,1",
    "lined up": "Players  Loyal  Agent  Driver\n5        1      1      0\n8        3      1      1",
}


def read(data, players=None):
    return read_mixes(shipped("revolucion"), data.encode() if isinstance(data, str) else data, "x", players)


def setups(found):
    return [(listed.players, listed.mix) for listed in found.require()]


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_a_layout(text):
    found = read(text)
    assert setups(found) == TWO and {note.severity for note in found.diagnostics} <= {"note"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_encoding(encoding):
    found = read(LAYOUTS["French"].replace("\n", "\r\n").encode(encoding))
    assert setups(found) == TWO
    assert [note.code for note in found.diagnostics] == ["assumed-encoding"] * (encoding == "cp1252")


@pytest.mark.parametrize(
    "text",
    [
        'Name,Players,Loyal,Agent,Notes\nTraitor,5,1,1,"Quick, fun"',
        'Mix,Players,Loyal,Agent,Comment\nTraitor,5,1,1,"Quick, fun"',
        "Mix;Players;Pieces;Bemerkung\nTraitor;5;loyal, agent;Quick, fun",
        ',Traitor\nPlayers,5\nLoyal,1\nAgent,1\nNotes,"Quick, fun"',
    ],
)
def test_names_and_notes(text):
    (listed,) = read(text).require()
    assert (listed.name, listed.text, listed.mix) == ("Traitor", "Quick, fun", TWO[0][1])


def test_a_cell_may_hold_the_name_of_a_mix():
    assert setups(read("Players,Mix,Notes\n5,Chart 5C,Short")) == [(5, {"loyal": 1, "traitor": 1})]


def test_jokers_are_as_advised_without_a_column_and_none_where_it_is_blank(cli_json):
    for heading, jokers in (("", 1), (",Jokers", 0)):
        sheet = f"Players,Loyal,Agent,Driver{heading}\n8,3,1,1"
        assert (
            cli_json("mix", "check", "classic", "--file", "-", input=sheet)["mixes"][0]["mix"]["joker"]
            == jokers
        )


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("6,two,1,1", "cell B3: `two` is not a count"),
        ("6,1,1.5,1", "cell C3: `1.5` is not a count"),
        ("6,1,1,-1", "cell D3: `-1` is not a count"),
        ("6,1.000,1,1", "cell B3: `1.000` is not a count"),
        ("5-6,1,1,1", "cell A3: `5-6` is not a number of players"),
        ("6", "cell A3: This mix has no pieces"),
        (",3,1,1", "cell A3: The mix before is for 5 players"),
    ],
)
def test_an_error_names_the_cell_and_hides_no_other_row(row, words):
    first, bad, last = read(f"Players,Loyal,Agent,Driver\n5,1,1\n{row}\n8,3,1,1")
    assert words in bad.problem.message and bad.place.line == 3 and not (first.error or last.error)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Players,Loyal,Agnt\n5,1,1", "cell C1: There is no piece `Agnt`. Did you mean `agent`?"),
        ("Players,Loyal,Snitch,Driver\n6,1,1,1", "cell C1: There is no piece `Snitch`"),
        ("Players,Loyal,,Driver\n6,1,1,1", "cell C2: These counts are in a column with no heading"),
        ("Players,Loyal,Fidèle\n5,1,1", "cell C1: `Fidèle` means the same as `Loyal` in cell B1"),
        (",Loyal,Agent\nLoyal,1,2\nAgent,2,1", "which way the sheet runs"),
        ('5 players,6 players\n"loyal, agent",loyal', "side by side"),
        ('Name,Players,Loyal,Agent\n"A,5,1,1\nB,5,1,1', "row 2 is not closed"),
        ("Players,Mix,Notes\n5,loyal,agent", "cell C2: `agent` looks like more of the mix"),
        ("Players,Mix,Jokers\n5,loyal agent 2 jokers,1", "cell C2: This says 1, but the typed mix has 2"),
        ("Players,Loyal,Agent\n", "holds no mix"),
        (b"PK\x03\x04 cut short", "cannot be read as an XLSX"),
        (b"\xd0\xcf\x11\xe0", "old Excel"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, words):
    with pytest.raises(InvalidFile) as refusal:
        read(text).require()
    assert words in str(refusal.value)


def test_numbers_that_are_left_out_fail_a_strict_check(cli):
    check = ("mix", "check", "classic", "--file", "-")
    sheet = "Players,Loyal,Agent,Rating,Owner\n5,1,1,4,Bea"
    output = cli(*check, input=sheet).output
    assert "numbers of `Rating` are left out" in output and "`Owner` is not known" in output
    cli(*check, "--strict", input=sheet, status=1)


def test_every_sheet_of_a_workbook_is_read_or_named():
    small = [["Ours"], [], [None, "Players", "Loyal", "Agent"], [None, 5, 1.0, "1"]]
    large = [["With 8 players"], ["3 loyal\nagent", "driver"]]
    found = read(workbook(Small=small, Large=large, Bar=[["Rum", 3]], Old=small, hidden=["Old"]))
    assert setups(found) == TWO and found.mixes[0].place.label == "cell B4 of sheet “Small”"
    assert all(any(word in note.message for note in found.diagnostics) for word in ("Ours", "Bar", "Old"))


def test_results_and_members_may_share_the_workbook_of_the_mixes():
    others = {
        "Results": [
            ["Friday"],
            ["Date", "Mix", "Players", "Winners"],
            ["2026-03-13", "Opener", "A, B, C", "A"],
        ],
        "Tally": [["Players", "Loyal", "Agent", "Gewinner"], [5, 1, 1, "Ana"]],
        "Members": [["Name", "Notes"], ["Ana", "paid"], ["Bea", "owes 5"]],
        "Standings": [["Player", "Games", "Wins", "Total"], ["Ana", 12, 5, 7], ["Sawyer", 9, 4, 6]],
        "Bookings": [["Name", "People", "Day"], ["Ruiz", 8, "Friday"], ["Meier", 6, "Sunday"]],
    }
    found = read(workbook(Mixes=[["Players", "Loyal", "Agent", "Driver"], [5, 1, 1], [8, 3, 1, 1]], **others))
    assert setups(found) == TWO
    assert [note.message.split("”")[0] for note in found.diagnostics] == [f"The sheet “{it}" for it in others]


def test_a_sheet_of_misspelt_mixes_is_not_skipped_among_others():
    found = read(workbook(Mixes=[["Players", "Mix"], [5, "loyl, agnt"]], Bar=[["Rum", 3]]))
    assert "cell B2 of sheet “Mixes”" in found.mixes[0].problem.message
    with pytest.raises(InvalidFile, match="no piece `Loyl`"):
        read(workbook(Mixes=[["Name", "Players", "Loyl", "Agnt"], ["A", 5, 1, 1]], Bar=[["Rum", 3]]))


def test_a_formula_gives_its_saved_result_and_is_never_taken_for_a_blank():
    data = workbook(Mixes=[["Players", "Loyal", "Agent", "Driver"], [8, "=1+2", 1, 1]])
    assert "cell B2: `=1+2` is a formula with no saved result" in read(data).mixes[0].problem.message
    saved = patched(data, b"<f>1+2</f>", b"<f>1+2</f><v>3</v>")
    assert setups(read(saved)) == TWO[1:]
    assert "loyal" not in read(patched(data, b'<c r="B2"', b'<c t="str" r="B2"')).mixes[0].mix


def test_a_workbook_that_misstates_its_size_is_read_whole():
    data = workbook(Mixes=[["Players", "Loyal", "Agent", "Driver"], [5, 1, 1], [8, 3, 1, 1]])
    assert setups(read(patched(data, b'ref="A1:D3"', b'ref="A1"'))) == TWO


def test_a_count_that_became_a_date_is_an_error():
    (listed,) = read(workbook(Mixes=[["Players", "Loyal", "Agent"], [5, 1, datetime.date(2026, 1, 2)]]))
    assert "cell C2: `2026-01-02` is not a count" in listed.problem.message


def test_what_is_too_large_is_refused():
    book = workbook(Mixes=[["Players", "Loyal", "Agent"], [5, 1, 1]])
    for data, words in (
        (b"Players,Loyal,Agent\n" + b"5,1,1\n" * limits.SHEET_ROWS, "60,000 rows"),
        (b"Players,Loyal,Agent" + (b"\n5,1,1" + b"," * 1000) * 1600, "1,500,000 cells"),
        (b"x" * (limits.SHEET_BYTES + 1), "8,000,000 bytes"),
        (
            patched(book, b"<sheetData>", b"<sheetData>" + b"<row><c></c></row>" * limits.SHEET_ROWS),
            "60,000 rows",
        ),
        (
            patched(book, b"<sheetData>", b"<sheetData>" + b" " * limits.SHEET_UNPACKED_BYTES),
            "unpacks to more",
        ),
        (patched(book, b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet'), "cannot be read"),
    ):
        with pytest.raises(InvalidFile, match=words):
            read(data)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-x", "@x", "'=1", "'Tis", 'A, "B"; C', "007"])
def test_a_name_stays_text_in_a_spreadsheet_and_reads_back(cli, cli_json, name):
    check = ("mix", "check", "classic", "--file", "-")
    book = workbook(Mixes=[["Name", "Players", "Loyal", "Agent", "Notes"], [name, 5, 1, 1, "=A1\nor so"]])
    written = cli(*check, "--format", "csv", input=book).stdout
    (row,) = csv.DictReader(io.StringIO(written))
    assert row["name"].endswith(name) and not {row["name"][0], row["notes"][0]} & set("=+-@")
    again = cli_json(*check, input=written)
    assert [(mix["name"], mix["text"]) for mix in again.pop("mixes")] == [(name, "=A1\nor so")] and not again


def test_the_printed_chart_goes_through_csv_and_import_unchanged(cli):
    cli(
        "mix",
        "check",
        "revolucion",
        "--file",
        CASES / "printed-chart.txt",
        "--format",
        "csv",
        "-o",
        "a.csv",
        status=1,
    )
    assert cli("import", "a.csv", "-o", "out/Our Club.yaml").output.count("is illegal") == 2
    variant, chart = load_variant("out/Our Club.yaml"), shipped("revolucion").mixes
    own = [(named.players, named.expect) for id, named in variant.mixes.items() if id not in chart]
    assert own == [(named.players, named.expect) for named in chart.values()]
    assert (variant.id, check_variant("out/Our Club.yaml")) == ("our_club", [])


def test_the_name_of_the_output_tells_its_format(cli):
    draw = ("mix", "draw", "classic", "-p", 5, "-o")
    cli(*draw, "a.csv")
    assert Path("a.csv").read_text(encoding="utf-8-sig").startswith("name,players,loyal")
    assert "end the name in .csv" in cli(*draw, "a.xlsx", status=2).output and not Path("a.xlsx").exists()


def test_import_keeps_any_name_and_finds_a_parent_from_the_new_file(cli, write):
    names = ["=1+1", "no", "Señor: #1", "Señor #1", "*star", "12:30", "周五", "Tom’s “best”", "null"]
    Path("a.xlsx").write_bytes(workbook(A=[["Name", "Barber", "Agent"], *([name, 1, 1] for name in names)]))
    cli("import", "a.xlsx", "--extends", write("roles: {barber: {replaces: loyal}}"), "-o", "sub/b.yaml")
    assert [named.name["en"] for named in load_variant("sub/b.yaml").mixes.values()] == names
    assert check_variant("sub/b.yaml") == []


def test_import_makes_a_table_of_the_rulebooks_layout(cli, cli_json):
    sheet = "Players,5,13\nLoyal,1,6\nAgent,1,2\nDriver,,2\nJoker,,2"
    made = cli_json("import", "-", "-o", "big.yaml", input=sheet)
    variant = load_variant("big.yaml")
    assert (made["extends"], variant.table[13]["loyal"], variant.box["loyal"]) == ("classic", 6, 6)
    assert [found["code"] for found in made["diagnostics"]] == ["box-too-small", "skipped"]
    assert "--force" in cli("import", "-", "-o", "big.yaml", input=sheet, status=2).output
    assert (
        len(cli_json("import", "-", "-o", "big.yaml", "--force", "--as", "mixes", input=sheet)["mixes"]) == 2
    )


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Players,Loyal,Agent\n5,1,x", "cell C2"),
        ("Players,Loyal,Agent\n5,1,1\n5,2,0", "cell A3: A table has one mix for 5"),
        ("Players,Loyal,Minion\n5,1,1", "cell A2: The row for 5 players is illegal"),
        ("Players,Loyal,Agent\n99,1,1", "not 99"),
    ],
)
def test_import_writes_nothing_that_would_fail_check(cli, sheet, words):
    assert words in cli("import", "-", "-o", "a.yaml", "--as", "table", input=sheet, status=1).output
    assert not Path("a.yaml").exists()


def test_a_merged_cell_holds_in_all_that_it_covers():
    chart = [
        ["Role", "Number of players"],
        [None, 5, 6, 7],
        ["Loyal", 1, None, 2],
        ["Agent", 1],
        ["Driver", 0, 1],
    ]
    found = read(workbook(merged=["A1:A2", "B1:D1", "B3:C3", "B4:D4", "C5:D5"], Mixes=chart))
    assert setups(found) == [(n, shipped("classic").table[n]) for n in (5, 6, 7)]


def test_columns_for_single_tokens_add_up():
    ten = [(10, {"loyal": 4, "agent": 2, "driver": 1})]
    assert setups(read("Players,Loyal,FBI,CIA,Driver\n10,4,1,1,1")) == ten
    assert (
        setups(read("Spieler;Getreue;Agent FBI;Agent CIA;Chauffeur 1;Chauffeur 2\n10;4;WAHR;ja;✓;FALSCH"))
        == ten
    )
    rows = [["Players", "Loyal", "Agents", None, "Driver"], [10, 4, 1, 1, 1], [None, 4, 2, None, 1]]
    assert setups(read(workbook(merged=["C1:D1", "A2:A3", "C3:D3"], Mixes=rows))) == ten * 2
    with pytest.raises(InvalidFile, match="`FBI` means the same as `Agents`"):
        read("Players,Loyal,Agents,FBI,CIA\n10,4,2,1,1")


@pytest.mark.parametrize("title", ["8 players", "Mesas de 8 jugadores", "8er Runde", "8"])
def test_the_name_of_a_sheet_or_a_title_says_how_many_play(title):
    rows = [["Name", "Loyal", "Agent", "Driver"], ["One short", 2, 1, 1]]
    assert read(workbook(**{title: rows})).mixes[0].players == 8
    assert title == "8" or read(workbook(merged=["A1:D1"], Mixes=[[title], *rows])).mixes[0].players == 8


def test_a_row_of_sums_needs_no_label():
    assert setups(read("Name,Loyal,Agent,Driver\nA,1,1\nTotal chaos,3,1,1\nTotal tokens,4,2,1")) == TWO
    assert setups(read("Name,Loyal,Agent,Driver\nA,1,1\nB,3,1,1\n,4,2,1")) == TWO


@pytest.mark.parametrize("shown", ["#N/A", "#BEZUG!", "#¡VALOR!", "#NOM?", "Err:502", "###"])
def test_an_error_value_is_named(shown):
    assert (
        f"B2: `{shown}` is a spreadsheet's error"
        in read(f"Players;Loyal;Agent\n5;{shown};1").mixes[0].problem.message
    )


def test_a_zero_that_only_stands_in_for_a_result_is_not_counted():
    data = workbook(Mixes=[["Players", "Loyal", "Agent", "Driver"], [8, 3, 1, "=C2"]])
    (listed,) = read(patched(data, b"<f>C2</f>", b"<f>C2</f><v>0</v>"))
    assert "cell D2: `=C2` is a formula with no saved result" in listed.problem.message


def test_a_workbook_from_libreoffice():
    opener, wild, broken, _ = read((CASES / "club.ods").read_bytes())
    assert [(it.players, it.mix) for it in (opener, wild)] == [TWO[0], (5, {"agent": 1, "cleaner": 1})]
    assert "cell B4 of sheet “5 players”: `#DIV/0!`" in broken.problem.message


@pytest.mark.slow
def test_import_and_tune_keep_the_language_and_the_credit(cli, write):
    parent = write("language: es\nname: La casa\nauthor: Inés\nlicense: CC-BY-4.0")
    cli("import", "-", "--extends", parent, "-o", "a.yaml", input="Nombre,Leal,Agente\nInicio,1,1")
    cli("tune", parent, "-p", 5, "--games", 20, "-o", "b.yaml")
    for file in ("a.yaml", "b.yaml"):
        made = load_variant(file)
        assert (made.author, made.license, [*made.name]) == ("Inés", "CC-BY-4.0", ["es"])
        assert "language: es" in Path(file).read_text(encoding="utf-8")
    assert made.name["es"] == "La casa, versión ajustada"


def test_a_row_of_the_table_is_shown_with_the_suggested_mixes(cli_json, write):
    file = write("box: {barber: 1}\nroles: {barber: {replaces: loyal}}")
    checked = cli_json("mix", "check", file, "-p", 5)
    assert checked["mixes"][0]["mix"] == {"loyal": 1, "agent": 1, "joker": 0}
    assert checked["suggested"] == [{"agent": 1, "barber": 1, "joker": 0}]


@pytest.mark.parametrize("heading", ["Players (without the Godfather)", "Spieler (ohne Pate)"])
def test_a_number_of_players_that_leaves_out_the_boss_is_named_as_the_cause(heading):
    with pytest.raises(InvalidFile, match="leaves out the Godfather"):
        read(f"{heading},Loyal,Agent,Driver\n5,1,1,1").require()
