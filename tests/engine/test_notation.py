import pytest

from mafiacfg.engine.notation import read_move
from tests.support import shipped


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Take 3 diamonds", "take 3"),
        ("take Loyal Henchman", "take loyal"),
        ("take Fake Diamond 2", "take 2 fake_diamond"),
        ("Take Nothing", "take nothing"),
        ("take 1 2", "take 1 2"),  # two amounts or two tokens stay as they are, to be refused
        ("take loyal agent", "take loyal agent"),
    ],
)
def test_a_take_may_be_typed_with_names(typed, move):
    assert read_move(shipped("revolucion"), typed)[0] == (move,)
