"""The theft as a Markov chain: the states of the box, and the odds of each step between them.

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
from mafiacfg.bots.theft import Haul, Prospect, Thieving
from mafiacfg.language.vocabulary import FROM_BAG, PASS

_EDGES_REMEMBERED = 300_000
_NO_HAUL = Haul(None, 0, (), 0, "")


_NO_EFFECT = {SideEffect(): 1.0}


@dataclass(frozen=True, eq=False, slots=True)
class Contents:
    """All of a state but its diamonds. Equal ones are the same object."""

    pieces: tuple[str, ...]
    cards: int  # how many lie in the box
    pool: tuple[str, ...]  # the roles that can be had elsewhere: from a card, or out of the bag


@dataclass(frozen=True, eq=False, slots=True)
class TheftStep:
    """What one seat did. Seat 0's step has the stash, the bag, the spare card and the draw."""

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
# A move, the chance that it goes this way, what is then left in the box, and the step.
_Outcome = tuple[str, float, int, Contents, TheftStep]


class Chain:
    def __init__(self, table: Table, thieving: Thieving, side_effects: SideEffects, odd_takes: float) -> None:
        self._table, self.thieving, self._odd_takes = table, thieving, odd_takes
        self._side_effects = side_effects
        self._contents, self._step = cache(Contents), cache(TheftStep)
        self._without, self._legal = (
            lru_cache(maxsize=65_536)(without),
            lru_cache(maxsize=16_384)(table.takes),
        )
        self._steps = lru_cache(maxsize=_EDGES_REMEMBERED // 20)(self._steps_from)
        self.forget()
        # In a large box most states are met only once, and making one takes longer than weighing it.
        states = (
            table.players * table.diamonds * prod(n + 1 for n in Counter(table.pieces or table.deck).values())
        )
        edges = states * len(table.takes(1, table.diamonds, table.pieces))
        self.coldness = min(1 + edges / _EDGES_REMEMBERED / 2, 4)

    def forget(self) -> None:
        """All edges, as is needed once their odds have changed."""
        self._node, self.edges_held = cache(Node), 0

    def start(self, cards_seen: Iterable[str]) -> Node:
        """`cards_seen` are the roles of the cards that are known to be in nobody's hand."""
        if self.edges_held > _EDGES_REMEMBERED:
            self.forget()
        table = self._table
        pool = without(table.as_kinds(table.deck), table.as_kinds(tuple(cards_seen)))
        return self._node(0, table.diamonds, self._contents(table.as_kinds(table.pieces), 0, pool))

    def edges(self, node: Node) -> list[Edge]:
        if node.edges is None:
            seat, diamonds, contents = node.seat, node.diamonds, node.contents
            odds = self._odds(seat, diamonds, contents) if seat else {"": 1.0}
            steps = (
                self._steps(tuple(odds), diamonds, contents)
                if seat
                else self._upset(self._openings(diamonds, contents))
            )
            node.edges = [
                (chance, self._node(seat + 1, left, rest), step)
                for move, share, left, rest, step in steps
                if (chance := odds[move] * share)
            ]
            self.edges_held += len(node.edges)
        return node.edges

    def passing_by(self, node: Node) -> Edge:
        """The only edge of a seat that the box skips."""
        haul = self.thieving.read("take nothing")
        return (
            1,
            self._node(node.seat + 1, node.diamonds, node.contents),
            self._step((), (haul.role, False), haul),
        )

    def _odds(self, seat: int, diamonds: int, contents: Contents) -> dict[str, float]:
        """Of each take. Where cards are dealt, to keep one is a move of its own for each role."""
        bag = () if self._table.deck else contents.pool
        moves, odd = self._legal(seat, diamonds, contents.pieces, bag), self._odd_takes

        def holding(card: str | None) -> dict[str, float]:
            odds = self.thieving.odds(Prospect(seat, moves, diamonds, contents.pieces, contents.cards, card))
            return {move: odds.get(move, 0) * (1 - odd) + odd / len(moves) for move in moves} if odd else odds

        if not (deck := self._table.as_kinds(self._table.deck)):
            return holding(None) if moves else {}
        found: dict[str, float] = defaultdict(float)
        for card in dict.fromkeys(deck):
            for move, chance in holding(card).items():
                if move != "keep":
                    found[move] += chance * deck.count(card) / len(deck)
                elif card in contents.pool:
                    found[f"keep {card}"] = chance * contents.pool.count(card) / len(contents.pool)
        return found

    def _steps_from(self, moves: tuple[str, ...], diamonds: int, contents: Contents) -> list[_Outcome]:
        """The same at any seat that makes these moves."""
        return self._upset(it for move in moves for it in self._taking(move, diamonds, contents))

    def _upset(self, outcomes: Iterable[_Outcome]) -> list[_Outcome]:
        """With what rules then do to the box."""
        return [
            (move, chance * odds, *self._after(left, rest, effect), step)
            for move, chance, left, rest, step in outcomes
            for effect, odds in self._side_effects.get(
                (step.look[0], self._table.added_by_rules(rest.pieces)), _NO_EFFECT
            ).items()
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
            odds = self.thieving.odds(Prospect(1, ("plant", "hide")))
            firsts[("hide",), contents] = odds["hide"]
            firsts[("plant",), self._contents((), 1, contents.pool)] = odds["plant"]
        else:
            for drawn, pieces, share in self._mixes(contents.pieces):
                for bagged, chance in self._bags(pieces, theft.bag_size if theft.bag else 0).items():
                    elsewhere = bagged if theft.may_take_from_bag else contents.pool
                    left = self._contents(without(pieces, bagged), 0, elsewhere)
                    moves = (*(f"bag {token}" for token in bagged), *(f"draw {piece}" for piece in drawn))
                    firsts[moves, left] = chance * share
        stashes = {f"stash {stash}": stash for stash in table.stashes}
        for move, share in self.thieving.odds(Prospect(0, tuple(stashes))).items() if stashes else ():
            for (moves, left), chance in firsts.items():
                step = self._step((move, *moves), (theft.boss_role, False), _NO_HAUL)
                yield "", chance * share, diamonds - stashes[move], left, step

    def _mixes(self, pieces: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], tuple[str, ...], float]]:
        """What may be drawn from these pieces, what the box then holds, and the chance of that."""
        table = self._table
        if not table.variant.drawn:
            yield (), pieces, 1
            return
        certain = table.as_kinds(table.as_they_look(tuple(table.pool.certain.elements())))
        for drawn, chance in table.draws():
            yield drawn, tuple(sorted(certain + drawn)), chance

    def _bags(self, pieces: tuple[str, ...], room: int) -> dict[tuple[str, ...], float]:
        table = self._table
        tokens = {f"bag {piece}": piece for piece in table.in_order(pieces) if piece in table.variant.roles}
        if not (room and tokens):
            return {(): 1}
        odds = self.thieving.odds(Prospect(1, (*tokens, PASS), pieces=pieces))
        bags: dict[tuple[str, ...], float] = defaultdict(float, {(): odds[PASS]})
        for move, token in tokens.items():
            for rest, chance in self._bags(without(pieces, (token,)), room - 1).items():
                bags[tuple(sorted((token, *rest)))] += odds[move] * chance
        return bags

    def _taking(self, move: str, diamonds: int, contents: Contents) -> Iterator[_Outcome]:
        pieces, cards, pool = contents.pieces, contents.cards, contents.pool
        if move.startswith("keep "):
            role = move.removeprefix("keep ")
            step = self._step(("keep",), (role, False), self.thieving.read("keep"))
            yield move, 1, diamonds, self._contents(pieces, cards, self._without(pool, (role,))), step
            return
        take = self.thieving.read(move)
        taken = (take.token, *take.items) if take.token else take.items
        if move.endswith(FROM_BAG):
            left = self._contents(pieces, cards, self._without(pool, taken))
        else:
            left = self._contents(self._without(pieces, taken), cards + bool(self._table.deck), pool)
        roles = self._table.behind.get(take.token, {})
        for role, chance in roles.items() if roles.keys() - {take.role} else [(take.role, 1.0)]:
            yield (
                move,
                chance,
                diamonds - take.diamonds,
                left,
                self._step((move,), (role, take.loot > 0), take),
            )
