from itertools import count

import pytest

from tests.support import write_house


@pytest.fixture
def edition(tmp_path):
    """Writes a file that adds the given keys to `classic`, always under the same id."""
    numbers = count()

    def write(**keys):
        return write_house(
            tmp_path / f"edition{next(numbers)}.yaml", **{"id": "ours", "name": "Ours", **keys}
        )

    return write
