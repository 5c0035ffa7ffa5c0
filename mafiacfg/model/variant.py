"""The variant and its parts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import ENGLISH, Text, in_language, source_only, wording
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.scope import Scope
from mafiacfg.language.trees import Tree, Type
from mafiacfg.model.names import Names, labels
from mafiacfg.model.options import Option, OptionValue
from mafiacfg.model.rules import Rule

FORMAT = 1
DIAMOND = "diamond"
JOKER = "joker"

Mix = Mapping[str, int]
Verdict = Literal["standard", "custom", "illegal"]


@dataclass(frozen=True)
class Icon:
    """A designer's own picture, already found to be safe."""

    format: Literal["svg", "png"]
    data: bytes


@dataclass(frozen=True, kw_only=True)
class Piece:
    """Anything with a name that is set out for a game. Diamonds and Jokers are no more than this."""

    name: Text = wording()
    plural: Text = wording()
    text: Text = wording()
    aliases: tuple[str, ...] = wording()
    colour: str | None = wording()
    complexity: int = wording()  # 1 suits a first game, 3 is for old hands
    replaces: str | None
    token: str | None  # the real piece that stands for this one
    icon: Icon | None = source_only(None)


@dataclass(frozen=True, kw_only=True)
class Memory:
    type: Type
    initial: Tree


@dataclass(frozen=True, kw_only=True)
class Role(Piece):
    team: str | None
    wins_if: Tree
    wins_late: bool  # `wins_if` could turn false as `winners` grows, so it is settled last
    wins_when_out: Tree
    memory: Mapping[str, Memory]
    wealth: int
    passes_for: str | None
    take_if: Tree
    diamonds_with_token: int


@dataclass(frozen=True, kw_only=True)
class Item(Piece):
    worth: int
    extra: int  # how many are in every mix, outside its total; 0 for an item that counts as a piece


@dataclass(frozen=True, kw_only=True)
class Team:
    name: Text = wording()
    colour: str | None = wording()


@dataclass(frozen=True, kw_only=True)
class Theft:
    boss_role: str
    loot_role: str
    empty_role: str | None
    min_stash: Tree
    max_stash: Tree
    min_take: Tree
    max_take: Tree
    may_take_nothing: Tree
    bag: bool
    token_with_diamonds: bool
    spare_card: bool
    box_shown_on_return: bool

    @property
    def tokenless_roles(self) -> set[str | None]:
        """Those that the theft itself gives."""
        return {self.boss_role, self.loot_role, self.empty_role}


@dataclass(frozen=True, kw_only=True)
class Ending:
    name: Text = wording()
    text: Text = wording()
    teams: tuple[str, ...]
    winners: Tree
    solo: bool


@dataclass(frozen=True, kw_only=True)
class Score:
    text: Text = wording()
    who: Tree
    points: Tree


@dataclass(frozen=True, kw_only=True)
class Condition:
    """A mix for which `applies` holds and `require` does not gets the verdict `otherwise`."""

    text: Text = wording()
    applies: Tree
    require: Tree
    otherwise: Literal["illegal", "custom", "note"]


@dataclass(frozen=True, kw_only=True)
class JokerAdvice:
    applies: Tree
    count: int


@dataclass(frozen=True, kw_only=True)
class NamedMix:
    name: Text
    text: Text
    players: int
    mix: Mix  # as written: Jokers and extra items may be left out
    expect: Verdict | None
    repair: Mix | None  # for a known misprint, what was probably meant


@dataclass(frozen=True, kw_only=True)
class Step:
    """A printed paragraph of the order of play."""

    name: Text
    text: Text
    applies: Tree  # on a sheet for one mix, printed only if this holds


@dataclass(frozen=True, kw_only=True)
class Ruling:
    between: tuple[str, ...]  # printed when all of these are in play
    text: Text
    official: bool  # stated by the publisher, not settled by the variant's author


@dataclass(frozen=True, kw_only=True)
class Variant:
    id: str = wording()
    name: Text = wording()
    text: Text = wording()
    author: str = wording()
    version: str = wording()
    license: str = wording()
    players: tuple[int, ...]
    box: Mix  # a role that has no token has no entry
    table: Mapping[int, Mix]
    deck: Mapping[str, str]  # card to role; with a deck there is no table
    supplies: Mapping[str, Piece] = wording()
    roles: Mapping[str, Role]
    items: Mapping[str, Item]
    teams: Mapping[str, Team]
    options: Mapping[str, Option]
    legality: Mapping[str, Condition]
    advised_jokers: Mapping[str, JokerAdvice]
    theft: Theft
    memory: Mapping[str, Memory]
    events: Mapping[str, tuple[Effect, ...]]
    rules: tuple[Rule, ...]  # in the order in which they answer an event
    endings: Mapping[str, Ending]
    scoring: Mapping[str, Score]
    mixes: Mapping[str, NamedMix] = wording()
    order_of_play: Mapping[str, Step] = wording()
    table_rules: Mapping[str, Text] = wording()
    rulings: Mapping[str, Ruling] = wording()
    logo: Icon | None = source_only(None)
    colour: str | None = source_only(None)
    # By the path of an entry, such as `("roles", id)`: its text in games that hold a certain piece.
    texts_with: Mapping[KeyPath, Mapping[str, Text]] | None = source_only(None)
    fragment: bool = source_only(False)
    examples: Mapping[str, Mapping[str, Any]] | None = source_only(None)  # game records

    @cached_property
    def pieces(self) -> Mapping[str, Piece]:
        """Everything that has a name: roles, items, diamonds and Jokers."""
        return {**self.roles, **self.items, **self.supplies}

    @cached_property
    def names(self) -> Names:
        return Names({id: labels(p.name, p.plural, p.aliases) for id, p in self.pieces.items()})

    @cached_property
    def scope(self) -> Scope:
        """What its expressions may name."""
        return Scope(
            {Type.ROLE: self.roles, Type.TEAM: self.teams, Type.ITEM: self.items, Type.ENDING: self.endings},
            {*self.roles, *self.items, JOKER},
            {id: option.type for id, option in self.options.items()},
            {name: memory.type for name, memory in self.memory.items()},
            {name: memory.type for role in self.roles.values() for name, memory in role.memory.items()},
        )

    @cached_property
    def extras(self) -> Mix:
        """The items that come on top of a mix's total, with their usual counts."""
        return {id: item.extra for id, item in self.items.items() if item.extra}

    @cached_property
    def counted_pieces(self) -> tuple[str, ...]:
        """The tokens and items that make up a mix's total."""
        return tuple(id for id in (*self.roles, *self.items) if id in self.box and id not in self.extras)

    @cached_property
    def mix_pieces(self) -> tuple[str, ...]:
        """All that a mix can hold, in the order in which it is shown."""
        return (*self.counted_pieces, *self.extras, JOKER)

    @cached_property
    def option_values(self) -> Mapping[str, OptionValue]:
        return {id: option.value for id, option in self.options.items()}

    def require_game(self) -> None:
        if self.fragment:
            raise SetupError(f"`{self.id}` is a fragment, not a whole game. Use a variant that extends it.")

    def path_of(self, piece: str) -> KeyPath:
        """Where a piece is described."""
        return ("roles" if piece in self.roles else "items" if piece in self.items else "supplies", piece)

    def total(self, mix: Mix) -> int:
        """How many pieces a mix has, Jokers and extra items apart."""
        return sum(count for id, count in mix.items() if id != JOKER and id not in self.extras)

    def name_of(self, piece: str, count: int = 1, language: str = ENGLISH) -> str:
        """A piece's name, in the plural unless `count` is 1."""
        named = self.pieces[piece]
        if count == 1 or (language in named.name and language not in named.plural):
            return in_language(named.name, language)
        return in_language(named.plural or named.name, language)

    def rules_of(self, owners: Iterable[str | None]) -> tuple[Rule, ...]:
        wanted = set(owners)
        return tuple(rule for rule in self.rules if rule.owner in wanted)

    def every_effect(self) -> Iterator[Effect]:
        for effects in (*self.events.values(), *(rule.effects for rule in self.rules)):
            yield from every_effect(effects)
