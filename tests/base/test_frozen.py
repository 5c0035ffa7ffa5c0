"""`Frozen` against the frozen dataclass that it stands for."""

import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from mafiacfg.base.frozen import Frozen


class Ours(Frozen):
    name: str
    size: int = 1
    tags: list = field(default_factory=list, hash=False)
    note: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True)
class Theirs:
    name: str
    size: int = 1
    tags: list = field(default_factory=list, hash=False)
    note: str = field(default="", compare=False, repr=False)


@pytest.mark.parametrize("kind", [Ours, Theirs])
def test_both_behave_alike(kind):
    one = kind("a", note="x")
    assert repr(one) == f"{kind.__name__}(name='a', size=1, tags=[])"
    assert one == kind(name="a") == pickle.loads(pickle.dumps(one)) != replace(one, size=2)
    assert hash(one) == hash(kind("a", tags=[1])) and one.tags is not kind("a").tags and one != "a"
    with pytest.raises(FrozenInstanceError):
        one.size = 2
    for wrong in (lambda: kind(), lambda: kind("a", colour=1), lambda: kind("a", 1, [], "", 5)):
        with pytest.raises(TypeError):
            wrong()
