"""The variant and its parts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field, fields
from functools import cached_property
from itertools import chain
from typing import Annotated, Any, Literal

from mafiacfg.base import limits
from mafiacfg.base.diagnostics import KeyPath
from mafiacfg.base.errors import SetupError, UsageError
from mafiacfg.base.fields import ENGLISH, Text, in_language, source_only, wording
from mafiacfg.base.frozen import Frozen
from mafiacfg.language.effect import Does, Kind
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.events import EVENTS, TIME_UP, Event, engine_events
from mafiacfg.language.parts import Part
from mafiacfg.language.scope import (
    ANYWHERE,
    OUTCOME,
    OWN_OUTCOME,
    PLAY,
    SCORING,
    SETUP,
    THEFT,
    WINS_IF,
    Scope,
    type_of,
)  # fmt: skip
from mafiacfg.language.trees import NOBODY, WINNERS, Tree, Type, nodes
from mafiacfg.model.additions import Additions
from mafiacfg.model.declaring import Card, Colour, Count, Id, Key, Players, expression, since
from mafiacfg.model.names import Names, labels
from mafiacfg.model.options import Option, OptionValue
from mafiacfg.model.rules import Rule
from mafiacfg.model.series import Series, SeriesScore

DIAMOND = "diamond"
JOKER = "joker"

Mix = Mapping[Id, Count]
Verdict = Literal["standard", "custom", "illegal"]


class Icon(Frozen):
    """A designer's own picture, already found to be safe."""

    format: Literal["svg", "png", "jpeg"]
    data: bytes


class Piece(Frozen, kw_only=True):
    """Anything with a name that is set out for a game. Diamonds and Jokers are no more than this."""

    name: Text = wording()
    plural: Text = wording()
    text: Text = wording()
    aliases: tuple[str, ...] = wording()
    colour: Colour | None = wording()
    complexity: Annotated[int, range(1, 4)] = wording()  # 1 suits a first game, 3 is for old hands
    replaces: Id | None  # the piece whose place it may take in a standard mix
    token: Id | None  # the real piece that stands for this one
    icon: Icon | None = source_only(None)
    gender: Text | None = source_only(None)  # of its name; where none is given, it is guessed
    script: Text | None = source_only(None)  # read aloud in place of the words derived from its rules


class Memory(Frozen, kw_only=True):
    type: Type
    initial: Tree
    answers: tuple[Id, ...] = field(default=(), metadata=since(2))  # that it can hold, if it holds an answer


class Role(Piece, kw_only=True):
    team: Id | None
    wins_if: Tree = expression(Type.YES_NO, WINS_IF, False)
    wins_late: bool  # `wins_if` could turn false as `winners` grows
    wins_when_out: Tree = expression(Type.YES_NO, OWN_OUTCOME, False)
    memory: Mapping[Id, Memory]
    wealth: Annotated[int, range(-limits.DIAMONDS, limits.DIAMONDS + 1)]
    passes_for: Id | None  # the role that it shows
    seen_as: Id | None = field(default=None, metadata=since(3))  # the role that a look shows
    take_if: Tree = expression(Type.YES_NO, THEFT, True)
    diamonds_with_token: Count
    aside: Count = field(default=0, metadata=since(3))  # how many spare tokens start out of the game
    in_box_as: Id | None = field(default=None, metadata=since(3))  # the role whose token it looks like


class Item(Piece, kw_only=True):
    worth: Count
    extra: Count  # how many are in every mix, outside its total; 0 for an item that counts as a piece
    aside: Count = field(default=0, metadata=since(2))  # how many start out of the game
    wins_if: Tree = expression(Type.YES_NO, WINS_IF, False, format=3)
    wins_late: bool = field(default=False, metadata=since(3))  # as for a role
    wins_when_out: Tree = expression(Type.YES_NO, OWN_OUTCOME, False, format=3)
    take_if: Tree = expression(Type.YES_NO, THEFT, True, format=3)
    only_with_diamonds: bool = field(default=False, metadata=since(3))


class Team(Frozen, kw_only=True):
    name: Text = wording()
    colour: Colour | None = wording()


class Theft(Frozen, kw_only=True):
    boss_role: Id  # of seat 0
    loot_role: Id  # for taking worth and no token
    empty_role: Id | None  # for taking nothing of worth
    min_stash: Tree = expression(Type.NUMBER, PLAY, 0)
    max_stash: Tree = expression(Type.NUMBER, PLAY, 0)
    min_take: Tree = expression(Type.NUMBER, THEFT, 1)
    max_take: Tree = expression(Type.NUMBER, THEFT, limits.DIAMONDS)
    may_take_nothing: Tree = expression(Type.YES_NO, THEFT, False)
    bag: bool
    token_with_diamonds: bool
    spare_card: bool
    box_shown_on_return: bool
    bag_size: Count = field(default=1, metadata=since(2))  # how many tokens may be hidden in it
    laps: Tree = expression(Type.NUMBER, PLAY, 1, format=3)
    backwards: Tree = expression(Type.YES_NO, PLAY, False, format=3)
    first_player: Tree = expression(Type.PLAYER, PLAY, NOBODY, format=3)
    skip_if: Tree = expression(Type.YES_NO, PLAY | {"me"}, False, format=3)
    may_add: Tree = expression(Type.YES_NO, THEFT, True, format=3)  # on a later lap
    may_swap: Tree = expression(Type.YES_NO, THEFT, True, format=3)  # likewise
    may_put_back: Tree = expression(Type.YES_NO, THEFT, False, format=3)  # likewise
    may_take_from_bag: Tree = expression(Type.YES_NO, THEFT, False, format=3)

    @property
    def tokenless_roles(self) -> set[str | None]:
        """Those that the theft itself gives."""
        return {self.boss_role, self.loot_role, self.empty_role}


# The keys that say which way the box goes and what may be done with it, each with its usual value.
USUAL_PATH = {it.name: it.default for it in fields(Theft) if it.metadata.get("format") == 3}
_WAY_ROUND = ("laps", "backwards", "first_player", "skip_if")


class Clock(Frozen, kw_only=True):
    minutes: Tree = expression(Type.NUMBER, SETUP, 0, format=3)
    seconds: Tree = expression(Type.NUMBER, SETUP, 0, format=3)  # on top of those
    each_turn: bool = field(default=False, metadata=since(3))  # it starts afresh whenever the boss is asked

    def __bool__(self) -> bool:
        return bool(self.minutes or self.seconds)

    @property
    def length(self) -> Tree:
        """In seconds."""
        return ("add", ("multiply", self.minutes, 60), self.seconds)


class Ending(Frozen, kw_only=True):
    name: Text = wording()
    text: Text = wording()
    teams: tuple[Id, ...]
    winners: Tree = expression(Type.PLAYERS, OUTCOME, NOBODY)
    solo: bool


class Score(Frozen, kw_only=True):
    text: Text = wording()
    who: Tree = expression(Type.PLAYERS, SCORING)
    points: Tree = expression(Type.NUMBER, WINS_IF)


class Condition(Frozen, kw_only=True):
    """A mix for which `applies` holds and `require` does not gets the verdict `otherwise`."""

    text: Text = wording()
    applies: Tree = expression(Type.YES_NO, SETUP, True)
    require: Tree = expression(Type.YES_NO, SETUP)
    otherwise: Literal["illegal", "custom", "note"]


class JokerAdvice(Frozen, kw_only=True):
    applies: Tree = expression(Type.YES_NO, SETUP)
    count: Count


class NamedMix(Frozen, kw_only=True):
    name: Text
    text: Text
    players: Players
    mix: Mix  # as written: Jokers and extra items may be left out
    expect: Verdict | None
    repair: Mix | None  # for a known misprint, what was probably meant


class Step(Frozen, kw_only=True):
    """A printed paragraph of the order of play."""

    name: Text
    text: Text
    applies: Tree = expression(Type.YES_NO, SETUP, True)  # on a sheet for one mix, printed only if this holds


class Ruling(Frozen, kw_only=True):
    between: tuple[Id, ...]  # printed when all of these are in play
    text: Text
    official: bool  # stated by the publisher, not settled by the variant's author


class Variant(Frozen, kw_only=True):
    id: Key = wording()
    name: Text = wording()
    text: Text = wording()
    author: str = wording()
    version: str = wording()
    license: str = wording()
    players: tuple[Players, ...]  # ascending
    box: Mix  # a role that has no token has no entry
    table: Mapping[Players, Mix]
    deck: Mapping[Card, Id]  # card to role; with a deck there is no table
    supplies: Mapping[Id, Piece] = wording()
    roles: Mapping[Id, Role]
    items: Mapping[Id, Item]
    teams: Mapping[Id, Team]
    options: Mapping[Id, Option]
    legality: Mapping[Key, Condition]
    advised_jokers: Mapping[Key, JokerAdvice]
    theft: Theft
    memory: Mapping[Id, Memory]
    events: Mapping[Id, tuple[Effect, ...]]
    rules: tuple[Rule, ...]  # in the order in which they answer an event
    endings: Mapping[Id, Ending]
    scoring: Mapping[Key, Score]
    mixes: Mapping[Key, NamedMix] = wording()
    order_of_play: Mapping[Key, Step] = wording()
    table_rules: Mapping[Key, Text] = wording()
    rulings: Mapping[Key, Ruling] = wording()
    player_memory: Mapping[Id, Memory] = field(default_factory=dict, metadata=since(2))
    # Where the mix is secret, each mix is a pool. So many of its pieces go in the box, these among them.
    drawn: Mapping[Players, Count] = field(default_factory=dict, metadata=since(3))
    certain: Mix = field(default_factory=dict, metadata=since(3))
    totals: Mapping[Players, Count] | None = source_only(None)  # that the rows are meant to have
    clock: Clock = field(default=Clock(), metadata=since(3))
    series: Series = field(default_factory=Series, metadata=since(3))
    series_points: Mapping[Key, SeriesScore] = field(default_factory=dict, metadata=since(3))
    logo: Icon | None = source_only(None)
    colour: str | None = source_only(None)
    # By the path of an entry, such as `("roles", id)`: its text in games that hold a certain piece.
    texts_with: Mapping[KeyPath, Mapping[str, Text]] | None = source_only(None)
    additions: Additions = source_only(Additions())
    spare_options: frozenset[str] = source_only(frozenset())  # made for a piece that the variant lacks
    fragment: bool = source_only(False)
    examples: Mapping[str, Mapping[str, Any]] | None = source_only(None)  # game records

    @cached_property
    def pieces(self) -> Mapping[str, Piece]:
        """Everything that has a name: roles, items, diamonds and Jokers."""
        return {**self.roles, **self.items, **self.supplies}

    @cached_property
    def roles_and_items(self) -> Mapping[str, Role | Item]:
        return {**self.roles, **self.items}

    @cached_property
    def names(self) -> Names:
        return Names({id: labels(p.name, p.plural, p.aliases) for id, p in self.pieces.items()})

    @cached_property
    def scope(self) -> Scope:
        """What its expressions may name."""
        ids = {Type.ROLE: self.roles, Type.TEAM: self.teams, Type.ITEM: self.items, Type.ENDING: self.endings}
        return Scope(
            {**ids, Type.ANSWER: self.answers},
            {*self.roles, *self.items, JOKER},
            {id: option.type for id, option in self.options.items()},
            {name: memory.type for name, memory in self.memory.items()},
            {name: memory.type for each in self.memories[1:] for name, memory in each.items()},
        )

    @cached_property
    def memories(self) -> tuple[Mapping[str, Memory], ...]:
        """The table's, then those of players."""
        return (self.memory, self.player_memory, *(role.memory for role in self.roles.values()))

    def first_values(self, memory: str) -> list[Tree]:
        return [each[memory].initial for each in self.memories if memory in each]

    @cached_property
    def scoring_reads_winners(self) -> bool:
        return any(WINNERS in nodes(("", score.who, score.points)) for score in self.scoring.values())

    @cached_property
    def can_be_idle(self) -> bool:
        """Whether a rule can be silenced, or a player be mistaken about what he has."""
        return any(effect.parts_written() & {Part.SILENCE, Part.BELIEFS} for effect in self.every_effect())

    @cached_property
    def has_own_path(self) -> bool:
        """Whether the box can go any way but once round to the left."""
        is_usual = all(getattr(self.theft, key) == USUAL_PATH[key] for key in _WAY_ROUND)
        return not is_usual or any(Part.PATH in effect.parts_written() for effect in self.every_effect())

    @cached_property
    def can_frame(self) -> bool:
        """Whether a rule can change what a player shows to a look."""
        return any(Part.LOOKS in effect.parts_written() for effect in self.every_effect())

    @cached_property
    def can_mislead_a_look(self) -> bool:
        return self.can_frame or any(role.seen_as for role in self.roles.values())

    @cached_property
    def engine_events(self) -> Mapping[str, Event]:
        """Those that the engine causes in it. The clock's is one if there is a clock, whoever declares it."""
        own = engine_events(self.events)
        return {id: event for id, event in EVENTS.items() if (self.clock if id == TIME_UP else id in own)}

    @cached_property
    def awaited_events(self) -> tuple[str, ...]:
        """Those that end a silence or a protection."""
        awaited = (event for effect in self.every_effect() for event in effect.events_that_it(Does.AWAIT))
        return tuple(dict.fromkeys(awaited))

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """All that its memories list."""
        listed = (answer for each in self.memories for memory in each.values() for answer in memory.answers)
        return tuple(dict.fromkeys(listed))

    @cached_property
    def teams_of_roles(self) -> Mapping[str, str | None]:
        return {id: role.team for id, role in self.roles.items()}

    def type_of(self, tree: Tree) -> Type:
        return type_of(tree, self.scope, ANYWHERE)

    def answers_of(self, slot: Tree) -> tuple[str, ...]:
        """The answers, teams or endings that a slot can hold."""
        assert isinstance(slot, tuple)
        if (held := self.type_of(slot)) is not Type.ANSWER:
            return tuple(self.scope.ids[held])
        owners = self.memories[:1] if slot[0] == "memory" else self.memories[1:]
        return next(each[slot[1]].answers for each in owners if slot[1] in each)

    @cached_property
    def extras(self) -> Mix:
        """The items that come on top of a mix's total, with their usual counts."""
        return {id: item.extra for id, item in self.items.items() if item.extra}

    @cached_property
    def spares(self) -> Mix:
        """The tokens and items that start out of the game, for a rule to bring in."""
        return {id: piece.aside for id, piece in self.roles_and_items.items() if piece.aside}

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

    def total_for(self, players: int) -> int:
        """How many pieces are meant to go in the box."""
        return (self.totals or {}).get(players, usual_total(players))

    def name_of(self, piece: str, count: int = 1, language: str = ENGLISH) -> str:
        """A piece's name, in the plural unless `count` is 1."""
        named = self.pieces[piece]
        if count == 1 or (language in named.name and language not in named.plural):
            return in_language(named.name, language)
        return in_language(named.plural or named.name, language)

    def rules_of(self, owners: Iterable[str | None]) -> tuple[Rule, ...]:
        wanted = set(owners)
        return tuple(rule for rule in self.rules if rule.owner in wanted)

    def is_power(self, rule: Rule) -> bool:
        """Whether a silence covers it without naming it. The Thief's own rule is how loot comes back."""
        return rule.owner in self.roles and rule.owner != self.theft.loot_role and not rule.never_silenced

    @cached_property
    def named_rules(self) -> frozenset[str]:
        return frozenset(id for effect in self.every_effect() for id in effect.values_of(Kind.RULE))

    @cached_property
    def bodies(self) -> list[tuple[tuple[str, ...], str | None, list[Effect]]]:
        """For each usual course and each rule: the events that it answers, its owner, and all its effects."""
        courses = [((event,), None, [*every_effect(effects)]) for event, effects in self.events.items()]
        return [*courses, *((rule.events, rule.owner, [*every_effect(rule.effects)]) for rule in self.rules)]

    def owned_effects(self) -> Iterator[tuple[str | None, Effect]]:
        return ((owner, effect) for _, owner, effects in self.bodies for effect in effects)

    def every_effect(self) -> Iterator[Effect]:
        return chain.from_iterable(effects for _, _, effects in self.bodies)


def usual_total(players: int) -> int:
    """All have a token but the first boss, and two who must steal or go empty-handed."""
    return max(players - 3, 0)


def require_variant(given: object) -> None:
    """For the public functions that are easily handed an id instead."""
    if not isinstance(given, Variant):
        raise UsageError(f"This needs a Variant, not a {type(given).__name__}. `load_variant` gives one.")
