"""Nothing that a host types in a chart or a filter is dropped, guessed or ignored."""

import re
from collections import Counter
from random import Random

import pytest

from mafiacfg import InvalidFile, SetupError, check_mix
from mafiacfg.mixes import describe, parse_mix
from mafiacfg.mixes.lists.chart import read_chart
from mafiacfg.mixes.lists.reading import read_mixes
from tests.support import shipped

ROW_6 = {"loyal": 1, "agent": 1, "driver": 1}


def chart(text, players=None):
    return read_chart(shipped("revolucion"), text, "chart", players)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("6 players - loyal, agent, driver", ""),
        ("6 players (loyal, agent, driver)", ""),
        ("6 players => 1 loyal, agent, driver", ""),
        ("With 6 Players loyal agent driver", ""),
        ("6p – 1 loyal; agent; driver", ""),
        ("pour 6 joueurs : fidèle, agent, chauffeur", ""),
        ("Players: 6, loyal, agent, driver", ""),
        ("* **6**: loyal: 1, agent: 1, driver: 1  # was for 9 players", ""),
        ("6\tloyal\tagent\tdriver", ""),
        ("6,loyal,agent,driver", ""),
        ("loyal, agent, driver (6 players)", ""),
        ("loyal, agent, 6 players, driver", ""),
        ("Mix #2 for 6 players: loyal, agent, driver", "Mix #2"),
        ("6 players (easy): loyal, agent, driver", "easy"),
        ("Traitor night: loyal, agent, driver", "Traitor night"),
        ('Opener,6,"loyal, agent, driver"', "Opener"),
    ],
)
def test_every_piece_of_a_line_is_read(line, name):
    (listed,) = chart(line)
    assert (listed.players, listed.mix, listed.name, listed.error) == (6, ROW_6, name, None)


@pytest.mark.parametrize("line", ["8 players - traitor, 3 loyal, agent, driver", "9 players - 4 loyal"])
def test_a_mix_after_a_dash_is_judged_whole(cli_json, line):
    (mix,) = cli_json("mix", "check", "revolucion", "--file", "-", input=line, status=1)["mixes"]
    assert (mix["verdict"], "error" in mix) == ("illegal", False)


@pytest.mark.parametrize(
    "line",
    ["Loyl, Agnt, Drivr", "6 players (loyl)", "6 players - loyl: 1, agent: 2", "6: -1 loyal", "6,1,1,1"],
)
def test_a_slip_is_an_error_even_in_the_first_line(line):
    assert [bool(listed.error) for listed in chart(f"{line}\n5: loyal, agent")] == [True, False]


@pytest.mark.parametrize(
    "comment",
    ["# 9: 3 loyal, minion, agent, driver", "# was for 9 players", " - # 9 players", "// was for 9 players"],
)
def test_a_comment_is_no_mix_and_sets_no_count(comment):
    assert [listed.players for listed in chart(f"## 6 players\n{comment}\nloyal, agent")] == [6]


@pytest.mark.parametrize(
    "title", ["Revolución", "Revolución mixes", "2026 season", "Traitor mixes", "For 5-12 players"]
)
def test_a_title_is_not_taken_for_a_slip(title):
    found = chart(f"{title}\n5: loyal, agent")
    assert [(listed.players, listed.error) for listed in found] == [(5, None)] and len(found.diagnostics) == 1


def test_titles_and_remarks_are_named_as_skipped(cli):
    text = "Our best\n6 players - for old hands\n# 8 players\nloyal, agent, driver"
    output = cli("mix", "check", "classic", "--file", "-", input=text).output
    assert "a title: `Our best`" in output and "`6 players - for old hands`" in output
    assert "Line 3 is a comment" in output and "standard: line 4, 6 players" in output


def test_every_word_of_a_line_ends_up_in_the_mix_its_heading_or_a_message():
    random = Random(0)
    pieces, prose = ["loyal", "agent", "traitor", "lawyer"], ["friday", "best", "loyl", "drivr"]
    joints = [" ", " ", ", ", ", ", ", ", ": ", " - ", " (", ") ", "; ", "\t", " + "]
    outcomes = Counter()
    for _ in range(1200):
        words = [random.choice(["", "", "2 "]) + id for id in random.choices(pieces, k=random.randrange(5))]
        for extra in (
            *random.sample(prose, random.choice([0, 0, 1, 2])),
            *random.choice([[], ["8 players"]]),
        ):
            words.insert(random.choice([0, 0, random.randint(0, len(words))]), extra)
        line = "".join(word + random.choice(joints) for word in words)
        found = chart(line, 7)
        if words in ([], ["8 players"]):
            continue
        if found.diagnostics or found.mixes[0].error:
            assert len(found.diagnostics) + len(found.mixes) == 1, line
            outcomes["message"] += 1
            continue
        (listed,) = found
        outcomes["named" if listed.name else "mix"] += 1
        unnamed = Counter(re.findall(r"\w+", line)) - Counter(re.findall(r"\w+", listed.name))
        assert listed.players == (8 if unnamed.pop("players", 0) else 7), line
        twos, _ = unnamed.pop("2", 0), unnamed.pop("8", 0)
        assert set(unnamed) == set(listed.mix), line
        assert sum(listed.mix.values()) == unnamed.total() + twos, line
    assert min(outcomes[kind] for kind in ("message", "named", "mix")) > 50


def test_a_file_of_nothing_but_prose_is_given_up_on(monkeypatch):
    monkeypatch.setattr("mafiacfg.mixes.lists.listed._MOST_DOUBTS", 5)
    with pytest.raises(InvalidFile, match="x:6:1: More than 5 lines"):
        read_mixes(shipped("classic"), b"Dear diary\n" * 100, "x")


@pytest.mark.parametrize(
    "name", ["Tony, Jr.", "Mr: Pink", "Rock & Roll", "Good/Bad Cop", "Agent #9", "A, B, C"]
)
def test_a_name_with_punctuation_can_be_typed_and_reads_back(variant_with, name):
    variant = variant_with(f'roles: {{guest: {{name: "{name}", replaces: loyal}}}}\nbox: {{guest: 2}}')
    mix = {"loyal": 1, "guest": 2, "driver": 1}
    for typed in (f"loyal, 2 {name}, driver", f"{name}, loyal, {name}, driver", f"driver, loyal, {name} x2"):
        assert parse_mix(variant.names, typed) == mix
    assert [listed.mix for listed in read_chart(variant, describe(variant, mix), "chart")] == [mix]


def test_mixes_that_share_a_name_are_told_apart_by_the_players_or_refused(variant_with):
    variant = variant_with("""
        mixes:
          a: {name: Ours, players: 5, mix: "loyal, agent"}
          b: {name: Ours, players: 6, mix: "loyal, agent, driver"}
    """)
    assert check_mix(variant, "ours", 6).verdict == "standard"
    with pytest.raises(SetupError, match="`a` or `b`"):
        check_mix(variant, "ours")


def test_no_players_is_not_taken_for_the_named_mixs_own():
    assert check_mix(shipped("revolucion"), "chart_5a", 0).verdict == "illegal"


def test_with_none_of_a_piece_is_without_it(cli_json):
    search = ("mix", "list", "revolucion", "-p", 9)
    assert (
        cli_json(*search, "--with", "no cleaner")
        == cli_json(*search, "--without", "cleaner")
        != cli_json(*search)
    )


@pytest.mark.parametrize(
    ("flag", "typed", "words"),
    [
        ("--without", "2 drivers", "use --missing"),
        ("--without", "no cleaner", "no count"),
        ("--without", "thief", "has no token"),
        ("--with", "diamond", "all 15 diamonds"),
        ("--with", "", "names no piece"),
        ("--missing", "diamond", "box: {diamond: N}"),
        ("--missing", "godfather", "has no token"),
        ("--missing", "3 drivers", "the box has 2 Drivers"),
        ("--missing", "no driver", "cannot be 0"),
    ],
)
def test_a_filter_that_cannot_be_obeyed_is_refused(cli, flag, typed, words):
    for command in ("list", "draw", *["check"] * (flag == "--missing")):
        assert words in cli("mix", command, "revolucion", "-p", 9, flag, typed, status=1).output


def test_a_file_that_overrules_the_players_says_so(cli):
    assert (
        "-p 8 counts only"
        in cli("mix", "check", "classic", "-p", 8, "--file", "-", input="5: loyal, agent").output
    )


@pytest.mark.parametrize("form", ["text", "csv"])
@pytest.mark.parametrize("command", [("draw", "-n", 60, "--seed", 1), ("list", "--limit", 60)])
def test_what_is_piped_reads_back(cli, cli_json, command, form):
    search = ("mix", *command, "revolucion", "-p", 12, "--custom", "--with", "diamond lover, lawyer")
    piped = cli(*search, "--format", form).stdout
    again = cli_json("mix", "check", "revolucion", "--file", "-", input=piped)["mixes"]
    assert [(mix["mix"], mix["verdict"]) for mix in again] == [
        (mix["mix"], mix["verdict"]) for mix in cli_json(*search)["mixes"]
    ]


@pytest.mark.parametrize(
    ("mix", "words"),
    [
        ("3 loyal, revolutionary, agent, driver", "1 Revolutionary where the table has 1 Loyal"),
        ("4 loyal, cleaner, agent", "1 Cleaner where the table has 1 Driver"),
        ("3 loyal, cleaner, 2 agents", "1 Agent where the table has 1 Driver"),
    ],
)
def test_a_reason_names_the_piece_that_was_changed(mix, words):
    assert words in check_mix(shipped("revolucion"), mix, 9).reasons[0]


@pytest.mark.parametrize("mix", [(), ("4 loyal, agent, 2 drivers",), ("3 loyal, 2 drivers",)])
def test_a_missing_joker_can_be_played_without(cli_json, mix):
    lost = ("revolucion", "-p", 11, "--missing", "joker")
    (report,) = cli_json("mix", "check", *lost, *mix, status=1)["mixes"]
    assert any(repair["joker"] == 1 and "traitor" not in repair for repair in report["repairs"])
    assert "with 1 Joker too, add --custom" in cli_json("mix", "draw", *lost)["note"]


def test_one_token_is_not_called_tokens(cli, write):
    file = write("roles: {barber: {replaces: loyal, token: cleaner}}")
    output = cli("mix", "check", file, "barber, agent", "--missing", "cleaner", status=1).output
    assert "needs 1 Cleaner token," in output
