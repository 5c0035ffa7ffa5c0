import json
import socket
from pathlib import Path

import pytest

from mafiacfg import check_variant
from mafiacfg.base import limits
from tests.support import house_text

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 8}]\n" for n in range(12)
)
PAST_A_LIMIT = {
    "file size": "text: " + "x" * limits.FILE_BYTES,
    "nesting": "text: " + "[" * 100_000,
    "nesting by indent": "".join(" " * depth + "a:\n" for depth in range(limits.NESTING + 2)),
    "aliases": BOMB,
    "roles": "roles:\n" + "".join(f"  r{n}: {{}}\n" for n in range(limits.PIECES)),
    "players": f"players: {{max: {limits.PLAYERS + 1}}}",
    "diamonds": f"box: {{diamond: {limits.DIAMONDS + 1}}}",
    "item combinations": "items:\n" + "".join(f"  i{n}: {{replaces: agent}}\n" for n in range(9)),
    "expression length": "theft:\n  max_take: " + "1 + " * limits.EXPRESSION_LENGTH + "1",
    "expression depth": "theft:\n  max_take: me" + ".right" * limits.EXPRESSION_DEPTH + ".seat",
    "numbers": f"theft: {{max_take: {limits.NUMBER + 1}}}",
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_past_a_limit_is_one_clear_refusal(problems_of, limit):
    assert [found.code for found in problems_of(PAST_A_LIMIT[limit])] == ["over-limit"]


def test_the_depth_of_extends(write):
    def chain(length):
        for n in range(length):
            write("", f"f{n - 1}.yaml" if n else "core", f"f{n}.yaml")
        return write("table: {5: {loyal: 1, agent: 1}}", f"f{length - 1}.yaml")

    assert check_variant(chain(limits.EXTENDS_DEPTH - 1)) == []
    assert [found.code for found in check_variant(chain(limits.EXTENDS_DEPTH * 3))] == ["over-limit"]


def test_the_largest_game_is_allowed(problems_of):
    box = f"box: {{diamond: {limits.DIAMONDS}, loyal: 40}}\n"
    assert problems_of(box + f"table: {{{limits.PLAYERS}: {{loyal: 35, agent: 2}}}}") == []


def test_an_overlong_record_does_not_hide_the_next(cli_json):
    game = {"variant": "classic", "players": 5, "moves": []}
    Path("a.jsonl").write_text(
        json.dumps(game | {"note": "x" * 3 * limits.RECORD_BYTES}) + "\n" + json.dumps(game)
    )
    first, second = cli_json("replay", "a.jsonl", status=1)["games"]
    assert "larger than" in first["error"] and (second["line"], second["finished"]) == (2, False)


def test_nothing_touches_the_network(cli, monkeypatch):
    opened = []
    monkeypatch.setattr(socket.socket, "__init__", lambda *arguments, **keys: opened.append(arguments))
    Path("a.yaml").write_text(house_text("$ref: other.json\n$schema: other.json\nbox: {driver: many}"))
    cli("check", "a.yaml", status=1)
    cli("build", "classic")
    assert opened == []
