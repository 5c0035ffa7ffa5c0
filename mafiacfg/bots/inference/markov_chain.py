"""The theft as a Markov chain: the states of the box, and the odds that habit gives each step between them.

States are made as they are asked for, since a large box has millions.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from math import prod

from mafiacfg.bots.lessons import SideEffect, SideEffects
from mafiacfg.bots.table import Look, Table, without
from mafiacfg.bots.theft import HIDES, Haul, Thieving

_EDGES_REMEMBERED = 300_000
_NO_HAUL = Haul(None, 0, (), 0, "")


_NO_EFFECT = {SideEffect(): 1.0}


@dataclass(frozen=True, eq=False, slots=True)
class Contents:
    """All of a state but its diamonds. Equal ones are the same object."""

    pieces: tuple[str, ...]
    cards: int  # how many lie in the box
    pool: tuple[str, ...]  # the roles of the cards that players could still keep


@dataclass(frozen=True, eq=False, slots=True)
class TheftStep:
    """What one seat did. Seat 0's step has the stash, the bag and the spare card."""

    moves: tuple[str, ...]
    look: Look
    take: Haul


class Node:
    """The box as it reaches a seat. The seat after the last stands for its return."""

    __slots__ = ("contents", "diamonds", "edges", "seat")

    def __init__(self, seat: int, diamonds: int, contents: Contents) -> None:
        self.seat, self.diamonds, self.contents = seat, diamonds, contents
        self.edges: list[Edge] | None = None


Edge = tuple[float, Node, TheftStep]
_Outcome = tuple[float, int, Contents, TheftStep]  # a chance, what is left in the box, and the step


class Chain:
    def __init__(self, table: Table, thieving: Thieving, side_effects: SideEffects, odd_takes: float) -> None:
        self._table, self.thieving, self._odd_takes = table, thieving, odd_takes
        self._side_effects = side_effects
        self._contents, self._step, self._node = cache(Contents), cache(TheftStep), cache(Node)
        self._without, self._steps = lru_cache(maxsize=65_536)(without), cache(self._steps_from)
        self._edges_held = 0
        # In a large box most states are met only once, and making one takes longer than weighing it.
        states = (
            table.players * table.diamonds * prod(n + 1 for n in Counter(table.pieces or table.deck).values())
        )
        edges = states * len(table.takes(1, table.diamonds, table.pieces))
        self.coldness = min(1 + edges / _EDGES_REMEMBERED / 2, 4)

    def start(self, cards_seen: Iterable[str]) -> Node:
        """`cards_seen` are the roles of the cards that are known to be in nobody's hand."""
        if self._edges_held > _EDGES_REMEMBERED:
            self._node, self._steps, self._edges_held = cache(Node), cache(self._steps_from), 0
        table = self._table
        pool = without(table.as_kinds(table.deck), table.as_kinds(tuple(cards_seen)))
        return self._node(0, table.diamonds, self._contents(table.as_kinds(table.pieces), 0, pool))

    def edges(self, node: Node) -> list[Edge]:
        if node.edges is None:
            seat, diamonds, contents = node.seat, node.diamonds, node.contents
            moves = self._table.takes(seat, diamonds, contents.pieces) if seat else None
            steps = self._steps(moves, diamonds, contents)
            node.edges = [
                (chance, self._node(seat + 1, left, rest), step) for chance, left, rest, step in steps
            ]
            self._edges_held += len(node.edges)
        return node.edges

    def _steps_from(self, moves: tuple[str, ...] | None, diamonds: int, contents: Contents) -> list[_Outcome]:
        """The same at any seat that has these moves. Seat 0 has none."""
        found = (
            self._openings(diamonds, contents) if moves is None else self._takes(moves, diamonds, contents)
        )
        return [
            (chance * odds, *self._after(left, rest, effect), step)
            for chance, left, rest, step in found
            for effect, odds in self._side_effects.get(
                (step.look[0], self._table.added_by_rules(rest.pieces)), _NO_EFFECT
            ).items()
            if chance
        ]

    def _after(self, diamonds: int, contents: Contents, effect: SideEffect) -> tuple[int, Contents]:
        if effect.added or effect.removed:
            pieces = tuple(sorted(without(contents.pieces, effect.removed) + effect.added))
            contents = self._contents(pieces, contents.cards, contents.pool)
        return min(max(diamonds + effect.diamonds, 0), self._table.diamonds), contents

    def _openings(self, diamonds: int, contents: Contents) -> Iterator[_Outcome]:
        table, theft = self._table, self._table.variant.theft
        firsts: dict[tuple[tuple[str, ...], Contents], float] = {}
        if table.deck and theft.spare_card:
            firsts[("hide",), contents] = HIDES
            firsts[("plant",), self._contents((), 1, contents.pool)] = 1 - HIDES
        else:
            for bagged, chance in self._bags(contents.pieces, theft.bag_size if theft.bag else 0).items():
                left = self._contents(without(contents.pieces, bagged), 0, contents.pool)
                firsts[tuple(f"bag {token}" for token in bagged), left] = chance
        for stash in table.stashes:
            for (moves, left), chance in firsts.items():
                step = self._step((f"stash {stash}", *moves), (theft.boss_role, False), _NO_HAUL)
                yield chance / len(table.stashes), diamonds - stash, left, step

    def _bags(self, pieces: tuple[str, ...], room: int) -> dict[tuple[str, ...], float]:
        tokens = self._table.in_order(piece for piece in pieces if piece in self._table.variant.roles)
        if not (room and tokens):
            return {(): 1}
        bags: dict[tuple[str, ...], float] = defaultdict(float, {(): 1 - HIDES})
        for token, count in Counter(tokens).items():
            for rest, chance in self._bags(without(pieces, (token,)), room - 1).items():
                bags[tuple(sorted((token, *rest)))] += HIDES * count / len(tokens) * chance
        return bags

    def _takes(self, moves: tuple[str, ...], found: int, contents: Contents) -> Iterator[_Outcome]:
        table = self._table
        pieces, cards, pool = contents.pieces, contents.cards, contents.pool
        if not moves:
            return
        odds = self.thieving.odds(moves, found, pieces)
        for move in {**odds, **dict.fromkeys(moves)} if self._odd_takes else odds:
            chance = odds[move] * (1 - self._odd_takes) + self._odd_takes / len(moves)
            take = self.thieving.read(move)
            diamonds, has_loot = found - take.diamonds, take.loot > 0
            left = self._without(pieces, (take.token, *take.items) if take.token else take.items)
            if table.deck and not has_loot:
                for role, count in Counter(pool).items():
                    kept = self._contents(left, cards, self._without(pool, (role,)))
                    yield chance * count / len(pool), diamonds, kept, self._step((move,), (role, False), take)
            else:
                contents = self._contents(left, cards + bool(table.deck), pool)
                yield chance, diamonds, contents, self._step((move,), (take.role, has_loot), take)
