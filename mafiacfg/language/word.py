"""How a word of the expressions is declared."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Any, Literal, NamedTuple

from mafiacfg.language.parts import EVERYTHING, Part, Parts
from mafiacfg.language.rulebook import NEWEST_FORMAT
from mafiacfg.language.state import State
from mafiacfg.language.trees import Type

Getter = Callable[[State], Any]
Writer = Callable[[State, Any], bool]  # False if there was nobody to write to


class Trait(Enum):
    """What `prove` may take for granted of a word's value. Leaving one out only makes the search longer."""

    SUBSET = auto()  # it lies within its first argument
    PICK = auto()  # and is somebody whenever that is
    IN_PLAY = auto()  # nobody in it is out
    NOT_NEGATIVE = auto()


class Word(NamedTuple):
    """One operator of the compiled trees. Just one of `run`, `pure` and `build` says what it gives."""

    form: Literal["name", "property", "function", "operator"]
    spelling: str
    takes: tuple[Type, ...]
    gives: Type
    meaning: str
    reads: Parts
    run: Callable[..., Any] | None = None  # from the state and its arguments' values
    pure: Callable[..., Any] | None = None  # from those values alone
    build: Callable[..., Getter] | None = None  # a getter, from the variant and its arguments' getters
    needs: str = "play"  # a key of CONTEXTS, or nothing if it can stand in a condition on mixes
    traits: tuple[Trait, ...] = ()
    is_chain: bool = False  # it takes two arguments or more, so that a long sum is no deep tree
    binds_it: bool = False  # its second argument is worked out for each player of its first, as `it`
    write: Callable[..., Writer] | None = None  # for a slot: from the `Changes` and its arguments' getters
    writes: Parts = EVERYTHING
    format: int = NEWEST_FORMAT  # the first that has it; a file's own name shadows a word that came after 1


WORDS: dict[str, Word] = {}


def word(
    operator: str, written: str, gives: Type, meaning: str, reads: Iterable[Part] = EVERYTHING, **more: Any
) -> None:
    """Declare a word as the manual shows it: `boss`, `player.role`, `count(players)`, `number + number`."""
    form: Any
    if "(" in written:
        form, (spelling, _, inside) = "function", written[:-1].partition("(")
        takes = inside.split(", ")
    elif "." in written:
        form, (*takes, spelling) = "property", written.split(".")
    elif " " in written:
        form, takes = "operator", written.split()
        spelling = takes.pop(-2)
    else:
        form, spelling, takes = "name", written, []
    WORDS[operator] = Word(form, spelling, tuple(map(Type, takes)), gives, meaning, frozenset(reads), **more)
