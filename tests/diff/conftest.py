import json
from functools import cache
from itertools import count

import pytest

from mafiacfg.loading import load_variant


@pytest.fixture(scope="session")
def shipped():
    return cache(load_variant)


@pytest.fixture
def edition(tmp_path):
    """Writes a file that adds the given keys to `classic`, always under the same id."""
    numbers = count()

    def write(**keys):
        file = tmp_path / f"edition{next(numbers)}.yaml"
        file.write_text(
            json.dumps({"mafiacfg": 1, "id": "ours", "name": "Ours", "extends": "classic", **keys})
        )
        return file

    return write
