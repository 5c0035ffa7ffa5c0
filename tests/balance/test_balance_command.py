import json
import os
import re
import select
import signal
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from mafiacfg import Habits, compare_balance
from mafiacfg.compiler import load_variant
from mafiacfg.engine import Engine
from tests.support import run_command


def run(*arguments, games=5):
    return run_command("balance", "--games", games, "--jobs", 1, *arguments)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.words = [], set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.words += data


@pytest.mark.slow
def test_the_number_of_processes_does_not_matter():
    one, two = (
        compare_balance("classic", 5, with_pieces="joker", games=5, seed=7, jobs=jobs).to_json()
        for jobs in (1, 2)
    )
    assert one == two


@pytest.mark.usefixtures("brief_practice")
class TestInOneProcess:
    def test_text(self):
        result = run("detective", "-p", 6, "--details", games=1)
        assert result.exit_code == 0 and "warning" not in result.stderr
        assert max(map(len, result.stdout.splitlines())) <= 100
        for words in ("vs Loyal Henchman", "Seat 5", "The arrest", "Accusations", "uses `investigate`"):
            assert words in result.stdout
        assert result.stdout.count("no data from real tables") == 1

    def test_the_usual_report_is_short_and_its_headline_has_the_figures_of_its_first_row(self):
        lines = run("classic", "-p", 5, "--with", "joker", games=2).stdout.splitlines()
        after, before = re.search(r"wins (\d+) games in 100, where he\s+won (\d+)", " ".join(lines)).groups()
        assert len(lines) <= 20 and any(re.match(rf"Godfather +{before}% → {after}%", it) for it in lines)

    @pytest.mark.slow
    def test_json_and_seeds(self):
        first, second = (
            json.loads(run("ruby", "-p", 5, "--seed", seed, "--format", "json").stdout) for seed in (1, 2)
        )
        assert first["seats"] != second["seats"] and first["bots"] == second["bots"]
        assert first["subject"] == {"variant": "ruby", "mix": {"loyal": 1, "agent": 1, "ruby": 1, "joker": 0}}
        ruby = first["roles"][-1]
        assert (ruby["id"], ruby["baseline"], ruby["direction"]) == ("ruby", None, None)
        thief = first["roles"][1]
        assert len(thief["models"]) == len(first["models"]) == 12
        assert thief["interval"][0] < thief["difference"][0] <= thief["difference"][1] < thief["interval"][1]

    @pytest.mark.parametrize("games", [1, pytest.param(5, marks=pytest.mark.slow)])
    def test_the_page_stands_alone_and_text_stays_text(self, house_file, tmp_path, games):
        name = '<u>"Q" & {{ 7*7 }}</u>'
        variant = house_file(name=name, roles={"q": {"name": name, "text": "Plays.", "replaces": "loyal"}})
        result = run(variant, "-p", 5, "--html", tmp_path / "report.html", "--format", "json", games=games)
        assert json.loads(result.stdout)["games"] == games
        page = Page((tmp_path / "report.html").read_text(encoding="utf-8"))
        assert f"{name} vs Loyal Henchman" in page.words and page.words.count("no data from real") == 1
        assert not {"u", "script", "link", "img"} & set(page.tags) and not {"src", "href"} & page.attributes

    @pytest.mark.parametrize(
        ("kind", "keys"),
        [
            ("no_winner", {"endings": {"agent_wins": {"winners": "nobody"}}}),
            ("stuck", {"events": {"boss_falls": [{"eliminate": "boss"}]}}),
            ("endless", {"events": {"accusation": [{"set": {"jokers": "jokers"}}]}}),
        ],
    )
    def test_broken_games_are_reported(self, house_file, kind, keys):
        variant = house_file(**keys)
        (problem,) = compare_balance(variant, 5, games=4, models=[Habits(0.2, 0.8, 0.5)]).problems
        assert (problem.side, problem.kind) == ("subject", kind) and 0 < problem.games <= 4
        game = Engine(load_variant(variant)).start(5)
        for move in problem.game["moves"]:
            game.play(move)
        assert game.is_over == (kind == "no_winner") and bool(game.legal_moves()) == (kind == "endless")

    def test_a_game_that_cannot_start_is_a_warning(self, house_file):
        result = run(house_file(theft={"min_stash": "box_diamonds"}), "-p", 5)
        assert result.exit_code == 0 and "60 of 60 games could not go on" in result.stderr

    def test_wrong_usage(self, tmp_path):
        assert run("classic", "-p", 5, games=0).exit_code == 2
        assert run("classic", "-p", 5, "--html", tmp_path / "none" / "report.html").exit_code == 2
        assert run("classic", "-p", 3).exit_code == 1


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_ends_every_process():
    arguments = ["balance", "classic", "-p", "5", "--games", "50000", "--jobs", "2"]
    screen, terminal = os.openpty()
    process = subprocess.Popen(
        [sys.executable, "-m", "mafiacfg", *arguments],
        stdout=subprocess.DEVNULL,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm", "COLUMNS": "100"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )
    os.close(terminal)

    def read():
        """Nothing, once the last process has let go of the terminal."""
        assert select.select([screen], [], [], 60)[0]
        try:
            return os.read(screen, 4096)
        except OSError:
            return b""

    try:
        shown = b""
        while b"So far the Godfather" not in shown:
            shown += read() or pytest.fail(shown.decode())
        os.killpg(process.pid, signal.SIGINT)
        shown += b"".join(iter(read, b""))
        assert process.wait(60) == 130
        assert b"Stopped" in shown and b"Traceback" not in shown
    finally:
        process.kill()
        os.close(screen)


@pytest.mark.slow
@pytest.mark.usefixtures("brief_practice")
def test_the_summary_counts_the_jokers_that_the_traitor_costs():
    report = compare_balance("revolucion", 8, with_pieces="traitor", games=40, models=[Habits(0.9, 0.5, 0.4)])
    assert "The rules ask that 1 Joker goes" in report.summary[3]
    usual = report.to_json()["usual"]
    assert usual["mix"]["joker"] == 1 and usual["boss"]["baseline"][0] > report.seats[0].mean.baseline


def test_a_box_with_too_many_ways_to_take_is_refused(house_file):
    items = {f"gem{n}": {"name": f"Gem {n}", "text": "Shines.", "worth": 1, "extra": 1} for n in range(8)}
    result = run(house_file(box={"diamond": 200}, items=items), "-p", 8, games=20)
    assert result.exit_code == 2 and "51,458 ways to take" in result.stderr
