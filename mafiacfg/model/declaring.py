"""What a field of the model may hold. The engine's schema and the checks of expressions come from this."""

from __future__ import annotations

from dataclasses import MISSING, field
from typing import Annotated, Any, NamedTuple

from mafiacfg.base import limits
from mafiacfg.language.scope import Context
from mafiacfg.language.trees import Type

# A text names a definition of the schema, and a range bounds a number.
Id = Annotated[str, "id"]
Key = Annotated[str, "key"]
Card = Annotated[str, "card"]
Colour = Annotated[str, "colour"]
Count = Annotated[int, range(limits.DIAMONDS + 1)]
Players = Annotated[int, range(2, limits.PLAYERS + 1)]
Number = Annotated[int, range(-limits.NUMBER, limits.NUMBER + 1)]


class Expression(NamedTuple):
    type: Type
    context: Context
    usual: Any = MISSING  # where a file gives none; MISSING if it must


def expression(type: Type, context: Context, usual: Any = MISSING, format: int = 1) -> Any:
    """A field that holds a tree of this type, in which the names of this context have a meaning."""
    metadata = {"expression": Expression(type, context, usual), **since(format)}
    return field(default=usual if format > 1 else MISSING, metadata=metadata)


def since(format: int) -> dict[str, int]:
    """The metadata of a field that came with a later format than 1. Such a field has a default."""
    return {"format": format}


def expression_in(model: Any, name: str) -> Expression | None:
    declared: Expression | None = model.__dataclass_fields__[name].metadata.get("expression")
    return declared
