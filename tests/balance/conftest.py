import pytest

from tests.support import write_house


@pytest.fixture
def brief_practice(monkeypatch):
    """Enough for the plain lessons."""
    monkeypatch.setattr("mafiacfg.analysis.balance.comparison._PRACTICE_GAMES", 40)


@pytest.fixture
def house_file(tmp_path):
    def write(id="ours", **keys):
        return write_house(tmp_path / f"{id}.yaml", **{"id": id, "name": id, **keys})

    return write
