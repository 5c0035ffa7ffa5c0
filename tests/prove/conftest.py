import pytest

from mafiacfg import Engine
from mafiacfg.analysis.prove.live import LiveRules

_ODD = """
box: {{diamond: 3, odd: 2}}
items: {{gem: {{replaces: loyal}}, shard: {{aside: 2}}}}
memory: {{mark: nobody, crowd: [], tally: 0}}
endings: {{void: {{}}}}
roles:
  odd: {{replaces: loyal, memory: {{pal: nobody, luck: 0}}, {role}}}
{rest}
"""


@pytest.fixture
def live_with(variant_with):
    """The live rules of six players, two of whom can have the role `odd`. `rest` may go on with `roles`."""

    def live_with(role="", rest="", mix="2 odd, loyal"):
        variant = variant_with(_ODD.format(role=role, rest=rest))
        return LiveRules(variant, Engine(variant).start(6, mix).state.setup)

    return live_with


@pytest.fixture(autouse=True)
def few_random_games(monkeypatch):
    """In a small proof they take most of the time, and the search must find as much without them."""
    monkeypatch.setattr("mafiacfg.analysis.prove.schedule._FIRST_GAMES", 0)


@pytest.fixture(autouse=True)
def time_to_shorten(monkeypatch):
    """How short a game gets must not depend on the machine's speed."""
    monkeypatch.setattr("mafiacfg.analysis.prove.prover._SHORTENING_SECONDS", 60)
