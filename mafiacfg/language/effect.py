"""How an effect is declared.

A subclass of `Effect` under `@effect` is all there is to one: the reading of YAML, both schemas,
`engine.json`, the manual's tables, the Studio's forms and what `prove` assumes all come from it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import MISSING, dataclass, field, fields
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar, dataclass_transform

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.fields import source_only
from mafiacfg.language.parts import EVERYTHING, Part, Parts, parts
from mafiacfg.language.scope import Context
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.vocabulary import MEMORIES, WORDS

if TYPE_CHECKING:
    from mafiacfg.compiler.build_rules import StepReader
    from mafiacfg.engine.assembler import Assembler

TypeOf = Callable[[Tree], Type]


class Kind(StrEnum):
    TREE = auto()
    SLOT = auto()  # a tree that can be written to
    EFFECTS = auto()
    FLAG = auto()
    COUNT = auto()  # a small whole number, not worked out in play
    MOVE = auto()  # the word of a move
    EVENT = auto()
    ENDING = auto()
    RULE = auto()
    FACTS = auto()  # trees by name


class Default(Enum):
    REQUIRED = auto()
    ME = auto()  # required in a rule of the table
    ME_OR_BOSS = auto()


class Argument(NamedTuple):
    field: str
    key: str  # in a variant's file
    kind: Kind
    types: tuple[Type, ...]  # that a tree or a slot may have; none stands for any
    about: str
    default: Any
    binds_it: bool

    @property
    def required(self) -> bool:
        return self.default is Default.REQUIRED

    def within(self, context: Context) -> Context:
        """Its own context, inside that of its effect."""
        return context | {"it"} if self.binds_it else context


class Problem(NamedTuple):
    field: str
    message: str
    fix: str = ""


def argument(
    key: str,
    kind: Kind | Type | tuple[Type, ...],
    about: str = "",
    *,
    default: Any = Default.REQUIRED,
    is_later: bool = False,
    binds_it: bool = False,
) -> Any:
    """`is_later` marks one added to a released effect: `engine.json` leaves it out at its default."""
    types = () if isinstance(kind, Kind) else kind if isinstance(kind, tuple) else (kind,)
    declared = Argument(
        "", key, kind if isinstance(kind, Kind) else Kind.TREE, types, about, default, binds_it
    )
    return field(default=default if is_later else MISSING, metadata={"argument": declared})


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Effect:
    """One step of a rule. A subclass's docstring is its entry in the manual."""

    name: ClassVar[str]  # its key in a file, whose value is its first argument
    declared_arguments: ClassVar[tuple[Argument, ...]] = ()
    format: ClassVar[int] = 2  # the first that has it
    seen_by: ClassVar[str] = ""  # who witnesses it, for the manual
    reads: ClassVar[Parts] = EVERYTHING  # besides what its trees read
    writes: ClassVar[Parts] = EVERYTHING  # besides its slots
    asks: ClassVar[bool] = False  # a player may have to decide
    runs_when_idle: ClassVar[bool] = False  # it changes things only through the assembler, which can pretend

    at: KeyPath = source_only(())

    # These serve every effect, since making them for each would slow every command's start.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash((self.name, *self.trees()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._values()})"

    def _values(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "at"}

    def lay_out(self, code: Assembler) -> None:
        """Add the instructions that carry it out."""
        raise NotImplementedError

    @classmethod
    def read(cls, step: StepReader) -> Iterator[Self]:
        """The effects that one entry of a file stands for."""
        yield cls(**{each.field: step.argument(each) for each in cls.arguments()}, at=(*step.path, cls.name))

    def problems(self, type_of: TypeOf) -> Iterator[Problem]:
        """Where arguments that are each sound do not go together."""
        return iter(())

    def needs_format(self, type_of: TypeOf) -> int:
        return self.format

    def parts_read(self, type_of: TypeOf) -> Parts:
        return self.reads

    def parts_written(self) -> Parts:
        return self.writes.union(*map(_written_through, self.values_of(Kind.SLOT)))

    @property
    def causes(self) -> tuple[str, ...]:
        """The events that it can cause. One that writes `Part.COURSE` may cause any."""
        return ()

    @property
    def needs_referee(self) -> bool:
        """Whether a real table needs somebody who knows everything to carry it out."""
        return bool(getattr(self, "secret", False) or getattr(self, "unseen", False))

    @classmethod
    def arguments(cls) -> tuple[Argument, ...]:
        return cls.declared_arguments

    def values_of(self, *kinds: Kind) -> list[Any]:
        given = (getattr(self, each.field) for each in self.arguments() if each.kind in kinds)
        return [value for value in given if value is not None]

    def trees(self, *, slots: bool = True) -> list[Tree]:
        """Its own expressions and slots, without those of its branches."""
        facts = (tree for named in self.values_of(Kind.FACTS) for tree in named.values())
        return [*self.values_of(Kind.TREE), *(self.values_of(Kind.SLOT) if slots else ()), *facts]

    def branches(self) -> list[tuple[Effect, ...]]:
        return self.values_of(Kind.EFFECTS)


EFFECTS: dict[str, type[Effect]] = {}
_Declared = TypeVar("_Declared", bound=Effect)


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(argument,))
def effect(declared: type[_Declared]) -> type[_Declared]:
    """Declare an effect, under its class's name in lower case."""
    declared.name = declared.__name__.lower()
    EFFECTS[declared.name] = declared
    dataclass(frozen=True, kw_only=True, eq=False, repr=False)(declared)
    marked = [each for each in fields(declared) if "argument" in each.metadata]
    declared.declared_arguments = tuple(
        each.metadata["argument"]._replace(field=each.name) for each in marked
    )
    return declared


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects of a list, with those inside each."""
    for step in effects:
        yield step
        for branch in step.branches():
            yield from every_effect(branch)


def _written_through(slot: Any) -> Parts:
    return parts(Part.MEMORY) if slot[0] in MEMORIES else WORDS[slot[0]].writes
