import pytest


@pytest.fixture(autouse=True)
def brief_practice(monkeypatch):
    """Enough for the plain lessons."""
    monkeypatch.setattr("mafiacfg.bots.bot._PRACTICE_GAMES", 60)
