import pytest


@pytest.fixture(autouse=True)
def few_random_games(monkeypatch):
    """In a small proof they take most of the time, and the search must find as much without them."""
    monkeypatch.setattr("mafiacfg.analysis.prove.schedule._FIRST_GAMES", 0)


@pytest.fixture(autouse=True)
def time_to_shorten(monkeypatch):
    """How short a game gets must not depend on the machine's speed."""
    monkeypatch.setattr("mafiacfg.analysis.prove.prover._SHORTENING_SECONDS", 60)
