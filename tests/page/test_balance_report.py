"""The report of `balance`, on a phone."""

from tests.support import run_command


def test_every_figure_chart_and_verdict_is_on_the_screen(phone, tmp_path):
    report = tmp_path / "report.html"
    assert run_command("balance", "classic", "-p", 5, "--games", 10, "--html", report).exit_code == 0
    phone.goto(report.as_uri())
    edges = phone.locator(".results td, .results svg").evaluate_all(
        "cells => cells.map(cell => cell.getBoundingClientRect().right)"
    )
    assert 0 < max(edges) <= phone.viewport_size["width"]
