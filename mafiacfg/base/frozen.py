"""Frozen dataclasses that cost little to declare.

`@dataclass(frozen=True)` compiles six methods for each class, which took an eighth of the time of `check`.
"""

from __future__ import annotations

from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, NoReturn, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """A subclass is a frozen dataclass, whose methods are these."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    _blanks: ClassVar[dict[str, Any]]  # each field's default, or MISSING
    _undecided: ClassVar[list[Any]]  # the fields that have none, or a factory
    _compared: ClassVar[Any]
    _hashed: ClassVar[Any]

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or a slow search for its signature makes one
        dataclass(init=False, repr=False, eq=False, kw_only=kw_only)(cls)
        declared = fields(cls)
        cls._blanks = {each.name: each.default for each in declared}
        cls._undecided = [each for each in declared if each.default is MISSING]
        compared = [each for each in declared if each.compare]
        cls._compared = attrgetter("__module__", *(each.name for each in compared))
        cls._hashed = attrgetter("__module__", *(each.name for each in compared if each.hash is not False))

    def __init__(self, *in_order: Any, **named: Any) -> None:
        values = vars(self)
        values.update(self._blanks, **named)
        if in_order:
            values.update(zip(self._blanks, in_order, strict=False))
        for each in self._undecided:
            if values[each.name] is MISSING:
                if each.default_factory is MISSING:
                    raise TypeError(f"{type(self).__name__} needs `{each.name}`.")
                values[each.name] = each.default_factory()
        if len(values) > len(self._blanks) or len(in_order) > len(values):
            raise TypeError(f"{type(self).__name__} has only the fields {', '.join(self._blanks)}.")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and bool(self._compared(self) == self._compared(other))

    def __hash__(self) -> int:
        return hash(self._hashed(self))

    def __repr__(self) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
        return f"{type(self).__name__}({', '.join(shown)})"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise FrozenInstanceError(f"`{name}` cannot be changed.")
