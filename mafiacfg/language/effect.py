"""How an effect is declared.

A subclass of `Effect` is all there is to one. Code outside this package never names an
effect: it asks the members of `Effect`, whose defaults are safe for one that says nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import MISSING, field, fields
from enum import Enum, StrEnum, auto
from functools import cache, cached_property
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.fields import source_only
from mafiacfg.base.frozen import Frozen
from mafiacfg.language.code import Code, WrittenStep
from mafiacfg.language.parts import EVERYTHING, IN_SIGHT, Part, Parts, parts
from mafiacfg.language.rulebook import NEWEST_FORMAT, Rulebook
from mafiacfg.language.scope import Context
from mafiacfg.language.trees import EVERYONE, NOBODY, Tree, Type
from mafiacfg.language.vocabulary import MEMORIES, WORDS

TypeOf = Callable[[Tree], Type]

_HELD_IN = {Type.ROLE: Part.TOKENS, Type.ITEM: Part.POCKETS}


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


class Does(Enum):
    """What an effect does with the event that an argument names."""

    CAUSE = auto()
    CANCEL = auto()
    AWAIT = auto()  # it lasts until then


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
    does: Does | None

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
    format: int = 0,
    binds_it: bool = False,
    does: Does | None = None,
) -> Any:
    """`format` is for one added to a released effect: `engine.json` leaves that out at its default."""
    types = () if isinstance(kind, Kind) else kind if isinstance(kind, tuple) else (kind,)
    kind = kind if isinstance(kind, Kind) else Kind.TREE
    declared = Argument("", key, kind, types, about, default, binds_it, does)
    return field(default=default if format else MISSING, metadata={"argument": declared, "format": format})


class Transfer(NamedTuple):
    what: Tree  # a number of diamonds, an item or a role's token
    source: Tree
    target: Tree


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(argument,))
class Effect(Frozen, kw_only=True):
    """One step of a rule. A subclass's docstring is its entry in the manual.

    Four fields mean the same in every effect that has them: `who` it acts on, `by` whom a pick is made, and
    whether it is `secret` or `unseen`.
    """

    name: ClassVar[str]  # its key in a file, whose value is its first argument
    _arguments: ClassVar[tuple[Argument, ...]] = ()
    format: ClassVar[int] = NEWEST_FORMAT  # the first that has it; a released effect must say
    label: ClassVar[str] = ""  # in the Studio's menu, if not its name
    hint: ClassVar[str] = ""  # under that
    seen_by: ClassVar[str] = ""  # who witnesses it, for the manual
    reads: ClassVar[Parts] = EVERYTHING  # besides what its trees read
    writes: ClassVar[Parts] = EVERYTHING  # besides its slots
    only_adds_to: ClassVar[Parts] = parts()  # of those: in OUT, say, it puts players out and never back
    only_moves: ClassVar[bool] = False  # the roles, pieces and diamonds that it gives were in the game before
    acts_on_each: ClassVar[bool] = False  # acting on a group is acting on each of it, in any order
    asks: ClassVar[bool] = False  # a player may have to decide
    by_chance: ClassVar[bool] = False  # chance may have to
    restarts: ClassVar[str] = ""  # an event that must be under way, and that it may begin again
    runs_when_idle: ClassVar[bool] = False  # it changes things only through the assembler, which can pretend

    at: KeyPath = source_only(())

    def __init_subclass__(cls) -> None:
        """One that has arguments is an effect, named by the key of the first. Any other is a base."""
        has_docstring = bool(cls.__doc__)
        super().__init_subclass__()
        marked = [each for each in fields(cls) if "argument" in each.metadata]
        cls._arguments = tuple(each.metadata["argument"]._replace(field=each.name) for each in marked)
        if not marked and "lay_out" not in vars(cls):
            return
        if slip := _slip_in(cls) if has_docstring else "Give it a docstring, for the manual.":
            raise TypeError(f"The effect {cls.__name__} cannot be declared. {slip}")
        cls.name = cls._arguments[0].key
        EFFECTS[cls.name] = cls
        _KINDS_OF_KEYS.update({each.key: each.kind for each in cls._arguments if each.key != cls.name})

    def __hash__(self) -> int:
        return hash((self.name, *self.trees()))

    def lay_out(self, code: Code) -> None:
        """Add the instructions that carry it out."""
        raise NotImplementedError

    @classmethod
    def read(cls, step: WrittenStep) -> Iterator[Self]:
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
        return self._parts_written

    @cached_property
    def _parts_written(self) -> Parts:
        return self.writes.union(*map(_written_through, self.values_of(Kind.SLOT)))

    def parts_undone(self) -> Parts:
        """Those in which it may take back what was done, as by bringing back a player who is out."""
        return self.parts_written() - self.only_adds_to

    def hands_out(self, type_of: TypeOf) -> set[Type]:
        """Whether it can give a player a token (`Type.ROLE`) or an item that he did not have."""
        return {type for type, part in _HELD_IN.items() if part in self.writes}

    @property
    def moved(self) -> Transfer | None:
        """What it moves, if that is one thing from one place to another."""
        return None

    @property
    def swapped(self) -> Tree | None:
        """The two players, if it makes them change pockets."""
        return None

    @property
    def written(self) -> Tree | None:
        """A tree for all that it can write to its slot; None if that could be anything."""
        return None

    @property
    def causes(self) -> tuple[str, ...]:
        """The events that it can cause. If it writes `Part.COURSE`, names none and never `stops`: any."""
        return self.events_that_it(Does.CAUSE)

    @property
    def ends(self) -> str | None:
        """The ending with which it ends the game."""
        return next(iter(self.values_of(Kind.ENDING)), None)

    @property
    def extra_winners(self) -> Tree:
        """Who wins that ending besides its own winners."""
        return NOBODY

    @property
    def stops(self) -> bool:
        """Whether nothing after it runs, since it ends the game or cancels the event."""
        return bool(self.ends or self.events_that_it(Does.CANCEL))

    @property
    def loops(self) -> bool:
        """Whether a branch of it can run more than once."""
        return any(each.kind is Kind.EFFECTS and each.binds_it for each in self.arguments())

    @property
    def acts_on(self) -> Tree | None:
        return getattr(self, "who", None)

    @property
    def asked(self) -> Tree | None:
        """Who may have to decide."""
        return getattr(self, "by", EVERYONE) if self.asks else None

    @property
    def move_word(self) -> str | None:
        return next(iter(self.values_of(Kind.MOVE)), None)

    @property
    def picked(self) -> int:
        """How many players make one pick."""
        return 1

    @property
    def is_secret(self) -> bool:
        """Whether some players must not see it."""
        frames = any(Part.LOOKS in _written_through(slot) for slot in self.values_of(Kind.SLOT))
        return bool(getattr(self, "secret", False) or getattr(self, "unseen", False) or frames)

    @property
    def told(self) -> tuple[Tree, ...]:
        """The players, or places, who may learn of it when others do not."""
        is_private = self.is_secret or not self.writes <= IN_SIGHT
        return (EVERYONE,) if is_private and self.writes else self.shown_slots

    @property
    def shown_slots(self) -> tuple[Tree, ...]:
        """The players whose role, team or belief it sets, which each is shown."""
        slots = (slot for slot in self.values_of(Kind.SLOT) if Part.LOOKS not in _written_through(slot))
        return tuple(slot[1] for slot in slots if slot[0] in WORDS and slot[1:])

    @property
    def told_facts(self) -> Mapping[str, Tree]:
        return {name: tree for named in self.values_of(Kind.FACTS) for name, tree in named.items()}

    @property
    def lack(self) -> str:
        """What was wrong in a game in which it found nobody to act on."""
        return f"there is nobody to `{self.name}`"

    def every_move(self, variant: Rulebook, everyone: int) -> Iterable[str]:
        """All that it could ever offer to a player or to chance."""
        return ()

    def events_that_it(self, does: Does) -> tuple[str, ...]:
        named = (getattr(self, each.field) for each in self.arguments() if each.does is does)
        return tuple(filter(None, named))

    @classmethod
    def arguments(cls) -> tuple[Argument, ...]:
        return cls._arguments

    @classmethod
    @cache
    def _fields_of(cls, kinds: tuple[Kind, ...]) -> tuple[str, ...]:
        return tuple(each.field for each in cls.arguments() if each.kind in kinds)

    def values_of(self, *kinds: Kind) -> list[Any]:
        names = self._fields_of(kinds)
        return [value for name in names if (value := getattr(self, name)) is not None] if names else []

    def trees(self, *, slots: bool = True) -> list[Tree]:
        """Its own expressions and slots, without those of its branches."""
        written = self.values_of(Kind.SLOT) if slots else ()
        return [*self.values_of(Kind.TREE), *written, *self.told_facts.values()]

    def branches(self, fold: Callable[[Tree], Tree] | None = None) -> list[tuple[Effect, ...]]:
        """With `fold`, only those that can run when that is known."""
        return self.values_of(Kind.EFFECTS)


EFFECTS: dict[str, type[Effect]] = {}
_KINDS_OF_KEYS: dict[str, Kind] = {}  # a file's schema has one entry for a key, whichever effect it goes with


def _slip_in(declared: type[Effect]) -> str | None:
    if not (arguments := declared.arguments()):
        return 'Give it a field such as `who: Tree = argument("NAME", Type.PLAYERS)`.'
    if declared.lay_out is Effect.lay_out:
        return "Give it a `lay_out`, which adds the instructions that carry it out."
    if (name := arguments[0].key) in _KINDS_OF_KEYS or EFFECTS.get(name):
        return f"`{name}` is a key of another effect. Choose another."
    for each in arguments:
        if each.key != name and (each.key in EFFECTS or _KINDS_OF_KEYS.get(each.key, each.kind) != each.kind):
            return f"`{each.key}` holds another kind of value in another effect. Choose another key."
        if hasattr(Effect, each.field) or each.field in ("name", "effect"):
            return f"`{each.field}` means something in every effect. Give the field another name."
    return None


def every_effect(effects: Iterable[Effect], fold: Callable[[Tree], Tree] | None = None) -> Iterator[Effect]:
    """The effects of a list, with those in the `branches` of each."""
    for step in effects:
        yield step
        for branch in step.branches(fold):
            yield from every_effect(branch, fold)


def _written_through(slot: Any) -> Parts:
    return parts(Part.MEMORY) if slot[0] in MEMORIES else WORDS[slot[0]].writes
