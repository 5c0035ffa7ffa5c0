"""What words and effects may know of the variant that they run in. The model's `Variant` is one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Protocol

from mafiacfg.language.trees import Tree, Type

NEWEST_FORMAT = 3  # of `engine.json`; whatever does not name the format that it came with is of this one


class Rulebook(Protocol):
    """Its records are those of `model/variant.py`."""

    @property
    def roles(self) -> Mapping[str, Any]: ...
    @property
    def items(self) -> Mapping[str, Any]: ...
    @property
    def endings(self) -> Mapping[str, Any]: ...
    @property
    def theft(self) -> Any: ...
    @property
    def answers(self) -> tuple[str, ...]: ...
    @property
    def can_be_idle(self) -> bool: ...
    @property
    def can_frame(self) -> bool: ...

    def type_of(self, tree: Tree) -> Type: ...
    def answers_of(self, slot: Tree) -> tuple[str, ...]: ...
