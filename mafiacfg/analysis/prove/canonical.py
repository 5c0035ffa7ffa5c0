"""Gives one key to positions that the rules cannot tell apart, and one move for moves that they cannot."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from mafiacfg.analysis.prove.abstraction import Relevance
from mafiacfg.analysis.prove.dependencies import Reads
from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.engine.state import State
from mafiacfg.engine.takes import Take
from mafiacfg.language.players import seat_of, seats
from mafiacfg.language.trees import ME, Type
from mafiacfg.model.variant import Variant

INVESTIGATION = frozenset({"accuse", "offer", "choose"})  # the kinds of decision after the box's return
_PLAYERS = (Type.PLAYER, Type.PLAYERS)

_Link = tuple[int, str, int]  # from a seat, by a name, to a group


class _Codes(dict[Hashable, str]):
    """A short text for each distinct value. Keys made of them are small, and never collide."""

    def __missing__(self, value: Hashable) -> str:
        code = self[value] = f"{len(self):x},"
        return code


@lru_cache(maxsize=65536)
def _memberships(players: int, *groups: int) -> tuple[int, ...]:
    """For each seat, a bit for each of the groups that he is in."""
    found = [0] * players
    for at, group in enumerate(groups):
        for seat in seats(group):
            found[seat] |= 1 << at
    return tuple(found)


def after(state: State, move: str) -> State:
    """The position that a move leads to. Its log holds only what that move did."""
    decision, child = state.decision, state.copy()
    assert decision
    child.log = []
    decision.resume(child, decision.moves[move])
    return child


class Positions:
    """Each seat gets a label of all that counts about him. Unless seats count, the labels are sorted."""

    def __init__(self, variant: Variant, relevance: Relevance) -> None:
        self._variant, self._relevance, self._codes = variant, relevance, _Codes()
        self._sides = {side: compile_tree((side, ME), variant) for side in ("left_of", "right_of")}

    @property
    def size(self) -> int:
        """How many values are being remembered."""
        return len(self._codes)

    def look(self, state: State) -> tuple[str, Sequence[str]]:
        """A position's key and its seats' labels. Seats with one label can be swapped."""
        decision = state.decision
        assert decision
        is_theft = decision.kind not in INVESTIGATION
        reads = self._relevance.theft if is_theft else self._relevance.investigation
        facts: list[Hashable] = [decision.resume, min(state.accusations, reads.accusations)]
        groups = [state.boss, state.ever_accused] if reads.ever_accused else [state.boss]
        columns: list[Iterable[Hashable]] = [state.roles, state.teams, state.items]
        columns.append(state.diamonds if reads.diamonds else map(bool, state.diamonds))
        if reads.wealth:
            columns.append(state.wealth)
        for name in reads.names:
            facts.append(getattr(state, name))
        if is_theft:
            self._add_theft(state, reads, facts, groups, columns)
        elif decision.kind != "accuse":
            _add_rule_in_progress(state, facts, groups)
        links = self._add_memory(state, reads, facts, groups, columns)
        players = state.setup.players
        if reads.seats:
            columns.append(range(players))
        else:
            columns += [_ranks(state.holders.get(role, 0), players) for role in reads.ranked]
            links += self._neighbours(state, reads) if reads.neighbours else ()
        columns.append(_memberships(players, state.out, state.revealed, *groups))
        labels = list(map(self._codes.__getitem__, zip(*columns, strict=False)))
        if state.out and not (reads.seats or reads.all_who_are_out):
            _forget_the_departed(state, reads, groups, links, labels)
        head = self._codes[tuple(facts)]
        return self._linked(head, labels, links) if links else (head + "".join(sorted(labels)), labels)

    def moves(self, state: State, labels: Sequence[str]) -> list[str]:
        """One of each set of moves that lead to positions with one key, or to nothing new."""
        decision = state.decision
        assert decision
        moves, deck = decision.moves, self._variant.deck
        if decision.kind in INVESTIGATION:
            kinds: dict[object, str] = {}
            for move, player in moves.items():  # `pass` has None for a player, and a plain yes has 0
                kinds.setdefault(player and labels[player.bit_length() - 1], move)
            return list(kinds.values())
        if decision.kind == "deal":
            is_sorted = self._relevance.one_order_suffices and len(state.cards) > 1
            earliest = deck[state.cards[-1]] if is_sorted else ""
            return list({deck[card]: move for move, card in moves.items() if deck[card] >= earliest}.values())
        if decision.kind in ("draw", "spare"):  # no expression can read the cards in the box
            return list(moves)[:1]
        if self._relevance.one_order_suffices and decision.kind == "take" and not deck:
            moves = self._in_order(state, moves)
        # With the least taken every time, a later player can still leave the box empty or not, as he likes.
        if self._relevance.extremes_suffice and decision.kind in ("stash", "take"):
            amounts = {move: getattr(value, "diamonds", value) for move, value in moves.items()}
            extremes = (0, min(filter(None, amounts.values()), default=0), max(amounts.values(), default=0))
            return [move for move, amount in amounts.items() if amount in extremes]
        return list(moves)

    def _in_order(self, state: State, takes: Mapping[str, Take]) -> Mapping[str, Take]:
        """Bare tokens go first, in the order of their ids. Where somebody has taken nothing, that may have
        depended on the box, so no later take can be moved before his."""
        theft, before = self._variant.theft, range(1, seat_of(state.me))
        bare = [state.roles[seat] or "" for seat in before if not (state.diamonds[seat] or state.items[seat])]
        if theft.empty_role in bare or theft.loot_role in bare:
            return takes
        latest = max(bare, default="") if len(bare) == len(before) else None
        return {
            move: take
            for move, take in takes.items()
            if not take.token or take.diamonds or take.items or (latest is not None and take.token >= latest)
        }

    def _add_theft(
        self, state: State, reads: Reads, facts: list[Hashable], groups: list[int], columns: list[Any]
    ) -> None:
        facts += (state.box, state.box_diamonds)
        # A seat that the box has yet to reach keeps its place, and the role on its card.
        deck, cards = self._variant.deck, state.cards
        if cards or reads.neighbours:
            columns.append(
                [
                    None if role else (seat, deck[cards[seat]] if seat < len(cards) else None)
                    for seat, role in enumerate(state.roles)
                ]
            )
        if reads.neighbours:
            groups.append(state.me >> 1)  # the next player's right

    def _add_memory(
        self, state: State, reads: Reads, facts: list[Hashable], groups: list[int], columns: list[Any]
    ) -> list[_Link]:
        scope, links = self._variant.scope, []
        for name in reads.memory:
            (groups if scope.memory[name] in _PLAYERS else facts).append(state.memory[name])
        for name in reads.player_memory:
            values = [state.player_memory.get((name, seat)) for seat in range(state.setup.players)]
            if scope.player_memory[name] in _PLAYERS and not reads.seats:
                links += [(seat, name, group) for seat, group in enumerate(values) if group]
            else:
                columns.append(values)
        return links

    def _neighbours(self, state: State, reads: Reads) -> list[_Link]:
        links, me = [], state.me
        for role, side in reads.neighbours:
            for seat in seats(state.holders.get(role, 0)):
                state.me = 1 << seat
                links.append((seat, f" {side}", self._sides[side](state)))  # no memory has such a name
        state.me = me
        return links

    def _linked(self, head: str, labels: list[str], links: list[_Link]) -> tuple[str, list[str]]:
        """Seats are sorted by their labels and their links' ends, and the links told by that order.

        Where that leaves a tie, one position may get two keys. That costs time, but loses nothing.
        """
        ends: list[list[tuple[str, str, str]]] = [[] for _ in labels]
        for seat, name, group in links:
            for other in seats(group):
                ends[seat].append(("to", name, labels[other]))
                ends[other].append(("from", name, labels[seat]))
        order = sorted(range(len(labels)), key=lambda seat: (labels[seat], sorted(ends[seat])))
        place = {seat: at for at, seat in enumerate(order)}
        told = sorted((place[seat], name, place[to]) for seat, name, group in links for to in seats(group))
        key = "".join([head, *(labels[seat] for seat in order), "+", self._codes[tuple(told)]])
        return key, [f"{label}{seat}" if ends[seat] else label for seat, label in enumerate(labels)]


@lru_cache(maxsize=65536)
def _ranks(group: int, players: int) -> tuple[int, ...]:
    members = seats(group)
    return tuple(members.index(seat) if seat in members else -1 for seat in range(players))


def _forget_the_departed(
    state: State, reads: Reads, groups: list[int], links: list[_Link], labels: list[str]
) -> None:
    """A player who is out, and whom no expression can reach, might never have played."""
    in_reach = 0
    for group in groups:
        in_reach |= group
    for seat, _, group in links:
        in_reach |= 1 << seat | group
    for piece in reads.alive_when_out:
        in_reach |= state.holders.get(piece, 0)
    for seat in seats(state.out & ~in_reach):
        if not state.loot[seat]:
            labels[seat] = ""


def _add_rule_in_progress(state: State, facts: list[Hashable], groups: list[int]) -> None:
    """Between accusations none of this is read before it is written again."""
    facts += (state.acted, state.ending)
    groups += (state.accused, state.winners, state.me, state.waiting, state.victim, state.target)
    for address, *saved in state.stack:
        facts.append(address)
        groups += saved
