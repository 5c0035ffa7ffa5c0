"""What `check` lets through can be shown, compared, printed and edited."""

import pytest

from mafiacfg.base import limits
from tests.studio.driving import Session

DEEP = limits.EXPRESSION_DEPTH - 3
EXPRESSIONS = {
    "a sum": ("+".join(["1"] * 1900) + " > me.loot", "plus", 1899),
    "a group": ("me in " + "+".join(["boss"] * 700), "boss", 700),
    "alternatives": (" or ".join(["jokers>7"] * 300), "7", 300),
    "a list": (f"me.role in [{','.join(['thief'] * 600)}]", "Thief", 1),
    "a deep one": ("-".join(["777"] * DEEP) + " < me.loot", "777", DEEP),
    "deep and wide": (
        "max(1+1+1+1+1+" * (DEEP // 2) + "jokers" + ", 777)" * (DEEP // 2) + " > 1",
        "777",
        DEEP // 2,
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize(("expression", "word", "times"), EXPRESSIONS.values(), ids=EXPRESSIONS)
def test_a_long_expression_works_everywhere(cli, write, expression, word, times):
    body = f"box: {{barber: 1}}\nroles: {{barber: {{replaces: loyal, wins_if: '{expression}'}}}}"
    file = write(body)
    assert cli("show", file, "--role", "barber").output.count(word) >= times
    assert "barber" in cli("diff", "classic", file).output.lower()
    cli("build", file, "--only", "page,engine", "--lang", "de")
    assert "Barber" in Session(body).show("roles", at="roles.barber")
