"""What everyone at a table knows before the game: the rules, the players and the mix."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.bots.kinds import kinds_of
from mafiacfg.engine import Engine, Game
from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.engine.takes import Takes, takes_from_bag
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import Type
from mafiacfg.mixes.conditions import stands_for
from mafiacfg.mixes.pool import pool_of
from mafiacfg.model.in_play import InPlay, pieces_in_play
from mafiacfg.model.variant import DIAMOND, Mix

Look = tuple[str, bool]  # a kind of role, and whether its holder has loot

MOST_TAKES = 1_100  # every one is weighed, for every state of the box that a bot thinks of
MOST_DRAWS = 2_000  # likewise, for every stash and bag
MOVES_PER_PLAYER = 15  # past this, a game counts as one that does not end


class Table:
    def __init__(
        self,
        engine: Engine,
        players: int,
        mix: Mix | None,
        options: Mapping[str, Any] | None = None,
        *,
        has_kinds: bool = True,
    ) -> None:
        """Without `has_kinds`, even roles that play alike are told apart."""
        variant = self.variant = engine.variant
        self._start = engine.start(players, None if variant.deck else mix, options)
        self.players, setup = players, self._start.state.setup
        pieces = pieces_in_play(variant, setup.mix)
        self.rules = variant.rules_of([None, *pieces])
        self.effects = InPlay(variant, pieces).effects
        kinds = kinds_of(variant, pieces, setup.options)
        self.kinds = kinds if has_kinds else {id: id for id in kinds}
        self.has_twins = any(self.kinds.get(id, id) != id for id in pieces)
        # A piece sorts beside the one that it replaces, so the same luck picks either.
        self.order = {id: (*reversed(stands_for(variant, kind)), id) for id, kind in self.kinds.items()}
        self.diamonds, self.pool = variant.box[DIAMOND], pool_of(variant, players, setup.mix)
        # The bots think of the box as it looks. Where the mix is secret, they start from the whole pool.
        self.as_they_look = engine.machine.changes.as_they_look
        whole = engine.machine.new_state(setup).box
        self.pieces = self.as_they_look(whole)
        self.size = self.pool.certain.total() + self.pool.drawn if variant.drawn else len(whole)
        self.behind: dict[str | None, dict[str, float]] = {}  # by look, the chance of each kind of token
        for piece in whole:
            (look,) = self._as_kinds(self.as_they_look((piece,)))
            alike, kind = self.behind.setdefault(look, {}), self.kinds[piece]
            alike[kind] = alike.get(kind, 0) + 1 / self._as_kinds(self.pieces).count(look)
        self.has_later_laps = variant.theft.laps != 1
        self.deck = tuple(role for role in variant.deck.values() if role != variant.theft.boss_role)
        self.has_items = any(id in variant.items for id in pieces)
        written = {part for effect in self.effects for part in effect.parts_written()}
        self.has_secrets, self.has_giving = Part.KNOWLEDGE in written, Part.BOX in written
        # The words of the optional moves that tamper, and None if any other rule does.
        words = {id(effect): rule.may for rule in self.rules for effect in every_effect(rule.effects)}
        self.tampering = {words.get(id(effect)) for effect in self.effects if self._tampers(effect)}
        points = engine.machine.points
        naming_more = {p.word for p in points if p.type not in (None, Type.PLAYER)}
        self._naming_a_seat = {"accuse", *(point.word for point in points if point.word)} - naming_more
        asked = {point.word: point.effect.asked for point in points if point.effect}
        self._voting = {word for word, who in asked.items() if who and variant.type_of(who) is Type.PLAYERS}
        self._takes = Takes(variant).of
        theft = variant.theft
        self._bounds = [
            compile_tree(t, variant) for t in (theft.min_take, theft.max_take, theft.may_take_nothing)
        ]
        self._may_use_bag = compile_tree(theft.may_take_from_bag, variant)
        self._take_if = {id: compile_tree(it.take_if, variant) for id, it in variant.roles_and_items.items()}
        stashes = (
            compile_tree(tree, variant)(self._start.state) for tree in (theft.min_stash, theft.max_stash)
        )
        self.stashes = range(max(next(stashes), 0), min(next(stashes), self.diamonds) + 1)
        self.as_kinds = lru_cache(maxsize=4096)(self._as_kinds)
        self.parts = lru_cache(maxsize=4096)(self._parts)
        if (ways := len(self.takes(1, self.diamonds, self.pieces))) > MOST_TAKES:
            raise UsageError(
                f"In `{variant.id}` a player has {ways:,} ways to take from the box, and the bots can weigh "
                f"{MOST_TAKES:,}. Try fewer kinds of item, or fewer diamonds."
            )
        if variant.drawn and any(islice(self.draws(), MOST_DRAWS, None)):
            raise UsageError(
                f"In `{variant.id}` the pool can give more than {MOST_DRAWS:,} mixes, which is all that the "
                "bots can weigh. Try a pool with fewer kinds of piece."
            )

    def draws(self) -> Iterator[tuple[tuple[str, ...], float]]:
        """Of a secret mix, in kinds of piece as they look, each with its chance."""
        shuffled = Counter(self.as_kinds(self.as_they_look(tuple(self.pool.shuffled.elements()))))
        return self.pool._replace(shuffled=shuffled).draws()

    def new_game(self) -> Game:
        return self._start.copy()

    def takes(
        self, place: int, diamonds: int, pieces: tuple[str, ...], bag: tuple[str, ...] = ()
    ) -> tuple[str, ...]:
        """The first moves of one who finds this in the box, by his place on its path."""
        state = self._start.state.copy()
        state.me = state.taker = 1 << place
        state.lap, state.due = 1, state.everyone & -(2 << place)
        state.box_diamonds, state.box, state.bag = diamonds, pieces, bag
        fewest, most, nothing = (bound(state) for bound in self._bounds)
        barred = tuple(id for id in set(pieces) if id in self._take_if and not self._take_if[id](state))
        moves = self._takes(pieces, max(min(fewest, diamonds), 1), min(most, diamonds), barred, nothing)
        return (*moves, *takes_from_bag(bag if bag and self._may_use_bag(state) else ()))

    def looks(self, imagined: Game) -> list[Look]:
        """What each seat really is, so only for a game that a bot has made up."""
        state, kinds = imagined.state, self.kinds
        return [(kinds.get(state.roles[s] or "", ""), state.loot[s] > 0) for s in range(self.players)]

    def is_weighed_by_look(self, moves: Sequence[str]) -> bool:
        """Whether a choice is of one player, or a vote. Practice learns those by what the player is."""
        return self.parts(moves[0])[1] is not None or moves[0].partition(" ")[0] in self._voting

    def added_by_rules(self, left: Sequence[str]) -> tuple[str, ...]:
        """Those of these pieces that the box did not hold at first."""
        return without(left, self.as_kinds(self.pieces)) if self.has_giving else ()

    def in_order(self, pieces: Iterable[str]) -> list[str]:
        return sorted(pieces, key=self.order.__getitem__)

    def move_as_kinds(self, move: str) -> str:
        word, *rest = move.split()
        return " ".join([word, *(self.kinds.get(part, part) for part in rest)]) if self.has_twins else move

    def _as_kinds(self, pieces: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(self.kinds[piece] for piece in pieces))

    def _parts(self, move: str) -> tuple[str, int | None]:
        """A move's word and the one seat that it names; else the whole move and None."""
        word, _, rest = move.partition(" ")
        return (word, int(rest)) if word in self._naming_a_seat and rest.isdigit() else (move, None)

    def _tampers(self, effect: Effect) -> bool:
        """Whether it can make a player something else than what he took from the box, or tell him lies."""
        match effect.moved:
            case ("item", str(id)), _, _ if not self.variant.items[id].worth:
                return False
            case _, source, target:
                return Type.PLAYER in map(self.variant.type_of, (source, target))
        written = effect.parts_written()
        if written & {Part.SILENCE, Part.LOOKS} and self.has_secrets:
            return True
        return Part.ROLES in written or (Part.AMOUNTS in written and bool(effect.told))


def holdings(game: Game) -> list[tuple[str, int, tuple[str, ...]]]:
    """The role, diamonds and items that each seat took in the theft; rules may have changed them since."""
    roles: dict[int, str] = {}
    pockets: dict[int, tuple[int, tuple[str, ...]]] = {}
    taker = None
    for _, kind, *details in game.state.log:
        if kind == "move" and details[1].startswith(("take ", "keep")):
            taker = details[0]
        elif kind == "pocket" and details[0] == taker:
            pockets[details[0]] = details[1], details[2]
        elif kind == "role" and (details[0] == taker or details[0] not in roles):
            roles[details[0]], taker = details[1], None
        elif kind in ("event", "box"):
            taker = None
    return [(roles[seat], *pockets.get(seat, (0, ()))) for seat in sorted(roles)]


def without(pieces: Sequence[str], gone: Sequence[str]) -> tuple[str, ...]:
    """Each that is gone takes one copy with it, if there is one."""
    left = list(pieces)
    for piece in gone:
        if piece in left:
            left.remove(piece)
    return tuple(left)
