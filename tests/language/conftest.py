import pytest
from schema_files import schemas

from mafiacfg.syntax import conformity


@pytest.fixture
def with_new_effects(monkeypatch, tmp_path):
    """Gives what writes the schemas afresh, as scripts/manual.py does once an effect has been declared."""

    def write():
        monkeypatch.setattr("schema_files.inspect.getsource", lambda _: "")
        for path, text in schemas().items():
            (tmp_path / path.name).write_text(text)
        monkeypatch.setattr(conformity, "SCHEMAS", tmp_path)
        conformity.load_schema.cache_clear()

    yield write
    conformity.load_schema.cache_clear()
