import pytest

from tests.fuzzing import accepts

ROUNDS = {"variant_file": 50, "expression": 1500, "typed_mix": 60, "record": 400, "config": 25}


@pytest.mark.parametrize("reader", ROUNDS)
def test_damaged_input_is_read_or_refused_but_never_crashes(reader, tmp_path):
    assert {accepts(reader, seed, tmp_path) for seed in range(ROUNDS[reader])} == {True, False}
