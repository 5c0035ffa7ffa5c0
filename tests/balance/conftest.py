import json

import pytest

from mafiacfg.balance import rehearsal


@pytest.fixture
def brief_practice(monkeypatch):
    """Enough for the plain lessons. Only this process is affected."""
    monkeypatch.setattr(rehearsal, "_GAMES", 100)
    monkeypatch.setattr(rehearsal, "_WORK", 60_000)


@pytest.fixture
def house_file(tmp_path):
    def write(id="ours", **keys):
        file = tmp_path / f"{id}.yaml"
        file.write_text(json.dumps({"mafiacfg": 1, "id": id, "name": id, "extends": "classic"} | keys))
        return file

    return write
