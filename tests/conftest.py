import json
import signal
from pathlib import Path

import pytest
from hypothesis import settings

from mafiacfg import check_variant, load_variant
from tests.support import house_text, run_command

# A run started in the background ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def write(folder):
    """Writes a variant that extends another, and gives its path."""

    def write(body, extends="classic", name="house.yaml"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(house_text(body, extends), encoding="utf-8")
        return name

    return write


@pytest.fixture
def variant_with(write):
    return lambda *arguments: load_variant(write(*arguments))


@pytest.fixture
def problems_of(write):
    return lambda *arguments: check_variant(write(*arguments))


@pytest.fixture
def cli(folder):
    """Runs a command in an empty folder, and holds it to an exit status."""

    def run(*arguments, status=0, input=None):
        result = run_command(*arguments, input=input)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def cli_json(cli):
    return lambda *arguments, **keys: json.loads(cli(*arguments, "--format", "json", **keys).stdout)
