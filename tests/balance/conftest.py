import pytest

from mafiacfg.analysis.balance import rehearsal
from tests.support import write_house


@pytest.fixture
def brief_practice(monkeypatch):
    """Enough for the plain lessons. Only this process is affected."""
    monkeypatch.setattr(rehearsal, "_GAMES", 100)
    monkeypatch.setattr(rehearsal, "_WORK", 60_000)


@pytest.fixture
def house_file(tmp_path):
    def write(id="ours", **keys):
        return write_house(tmp_path / f"{id}.yaml", **{"id": id, "name": id, **keys})

    return write
