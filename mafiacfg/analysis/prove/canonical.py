"""Gives one key to positions that the rules cannot tell apart, and one move for moves that they cannot."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import Any

from mafiacfg.analysis.prove.abstraction import Goal, abstraction
from mafiacfg.analysis.prove.ballots import telling_ballots
from mafiacfg.analysis.prove.dependencies import Reads
from mafiacfg.analysis.prove.layouts import Layout, Layouts
from mafiacfg.analysis.prove.live import LiveRules
from mafiacfg.engine.idle import can_idle
from mafiacfg.engine.machine import Machine
from mafiacfg.engine.takes import Take
from mafiacfg.language.effect import Kind
from mafiacfg.language.effects import Pick
from mafiacfg.language.players import seat_of, seats
from mafiacfg.language.state import Decision, State
from mafiacfg.language.trees import ME, Type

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


def after(machine: Machine, state: State, move: str) -> State:
    """The position that a move leads to. Its log holds only what that move did."""
    decision, child = state.decision, state.copy()
    assert decision
    child.log = []
    machine.answer(child, decision, decision.moves[move])
    return child


class Positions:
    """Each seat gets a label of all that counts about him. Unless seats count, the labels are sorted."""

    def __init__(self, machine: Machine, live: LiveRules, goal: Goal) -> None:
        self._machine, self._variant, self._abstraction = machine, machine.variant, abstraction(live, goal)
        self._layouts = Layouts(live, goal, self._abstraction)
        self._is_plain = self._layouts.theft.is_plain
        # The pieces of which it can matter that a player believes he has them.
        self._believable = {rule.owner for rule in live.rules if can_idle(rule)}
        self._believable |= {id for id, role in live.roles.items() if role.memory}
        self._codes = _Codes()
        self._sides = {side: machine.value((side, ME)) for side in ("left_of", "right_of")}
        self._once = [rule.spent for rule in self._variant.rules if rule.once]
        self._weights = {
            at: machine.value(point.effect.weighted_by)
            for at, point in enumerate(machine.points)
            if isinstance(point.effect, Pick)
            and point.effect.weighted_by is not None
            and not any(map(self._is_read, point.effect.values_of(Kind.SLOT)[1:]))
        }

    def _is_read(self, slot: Any) -> bool:
        reads = self._abstraction.theft
        return slot is not None and slot[1] in reads.memory | reads.player_memory

    @property
    def size(self) -> int:
        """How many values are being remembered."""
        return len(self._codes)

    def look(self, state: State) -> tuple[str, Sequence[str]]:
        """A position's key and its seats' labels. Seats with one label can be swapped."""
        decision = state.decision
        assert decision
        players = state.setup.players
        if self._is_plain:
            return self._codes[state.frozen(without=["log"])], [str(seat) for seat in range(players)]
        is_theft = bool(state.taker) or len(state.tokens) < players
        layout = self._layouts.theft if is_theft else self._layouts.of(state, decision)
        reads = layout.reads
        facts: list[Hashable] = [decision.point, layout, min(state.accusations, reads.accusations)]
        groups = [state.boss, state.ever_accused] if layout.ever_accused else [state.boss]
        columns: list[Iterable[Hashable]] = [state.roles, state.teams, state.items]
        columns.append(state.diamonds if layout.amounts else map(bool, state.diamonds))
        for name in layout.facts:
            facts.append(getattr(state, name))
        for name in layout.columns:
            columns.append(getattr(state, name))
        if layout.tokens:
            columns.append(chain(state.tokens, repeat(None)))
        if is_theft:
            self._add_theft(state, reads, facts, groups, columns)
        if state.stack:
            _add_rule_in_progress(state, facts, groups)
        if state.silenced or state.protected or state.unaware or self._once:
            self._add_powers(state, layout, facts, groups, columns)
        links = self._add_memory(state, layout, facts, groups, columns)
        if layout.seats or state.ballots:
            columns.append(range(players))
        if not layout.seats:
            columns += [_ranks(state.holders.get(role, 0), players) for role in reads.ranked]
            links += self._neighbours(state, reads) if reads.neighbours else ()
        columns.append(_memberships(players, state.out, state.revealed, *groups))
        labels = list(map(self._codes.__getitem__, zip(*columns, strict=False)))
        if state.out and layout.forgets_departed:
            _forget_the_departed(state, reads, groups, links, labels)
        head = self._codes[tuple(facts)]
        return self._linked(head, labels, links) if links else (head + "".join(sorted(labels)), labels)

    def moves(self, state: State, labels: Sequence[str]) -> list[str]:
        """One of each set of moves that lead to positions with one key, or to nothing new."""
        decision = state.decision
        assert decision
        moves, deck = decision.moves, self._variant.deck
        if self._is_plain:
            return list(moves)
        if decision.kind == "vote":
            return self._ballots(state, decision, labels)
        if self._machine.points[decision.point].type in _PLAYERS:
            return _one_for_each_kind(moves, labels)
        if decision.kind == "deal":
            is_sorted = self._abstraction.one_order_suffices and len(state.cards) > 1
            earliest = deck[state.cards[-1]] if is_sorted else ""
            return list({deck[card]: move for move, card in moves.items() if deck[card] >= earliest}.values())
        if decision.kind in ("draw", "spare"):  # no expression can read the cards in the box
            return list(moves)[:1]
        if self._abstraction.one_order_suffices and decision.kind == "take" and not deck:
            moves = self._in_order(state, moves)
        # With the least taken every time, a later player can still leave the box empty or not, as he likes.
        if self._abstraction.extremes_suffice and decision.kind in ("stash", "take"):
            amounts = {move: getattr(value, "diamonds", value) for move, value in moves.items()}
            extremes = (0, min(filter(None, amounts.values()), default=0), max(amounts.values(), default=0))
            return [move for move, amount in amounts.items() if amount in extremes]
        return list(moves)

    def _ballots(self, state: State, decision: Decision, labels: Sequence[str]) -> list[str]:
        distinct = list(decision.moves)
        if decision.point not in self._weights:  # a rule reads who voted how
            return distinct
        if self._machine.points[decision.point].type in _PLAYERS:
            distinct = _one_for_each_kind({move: 1 << int(move.split()[1]) for move in distinct}, labels)
        return telling_ballots(state, self._weights[decision.point], distinct)

    def _in_order(self, state: State, takes: Mapping[str, Take]) -> Mapping[str, Take]:
        """Bare tokens go first, in the order of their ids. Where somebody has taken nothing, that may have
        depended on the box, so no later take can be moved before his."""
        theft, before = self._variant.theft, range(1, seat_of(state.taker))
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
        if cards or reads.neighbours or self._abstraction.acts_in_theft:
            ahead = range(len(state.tokens), state.setup.players)
            places = [(seat, deck[cards[seat]] if seat < len(cards) else None) for seat in ahead]
            columns.append([None] * len(state.tokens) + places)
        if self._abstraction.acts_in_theft:
            groups.append(state.taker)
        if reads.neighbours:
            groups.append(1 << len(state.tokens) - 1)  # the next player's right

    def _add_powers(
        self, state: State, layout: Layout, facts: list[Hashable], groups: list[int], columns: list[Any]
    ) -> None:
        """Who is protected, and whose rules are silenced, used up or only believed in."""
        spells: tuple[Any, ...] = (*state.silenced, *state.protected)
        for spell in spells:
            facts.append(spell[:-1])
            groups.append(spell[-1])
        for name in self._once:
            facts.append((name, -1) in state.player_memory)
            columns.append([(name, seat) in state.player_memory for seat in range(state.setup.players)])
        if state.unaware and layout.beliefs:
            columns.append(state.beliefs)
        elif state.unaware:
            columns.append([self._mistake(state, seat) for seat in range(state.setup.players)])

    def _mistake(self, state: State, seat: int) -> Hashable:
        """What a seat believes, as far as it can change which rules run for him."""
        if not (belief := state.beliefs[seat]):
            return None
        is_harmless = self._believable.isdisjoint((*belief, state.roles[seat], *state.items[seat]))
        return None if is_harmless else belief

    def _add_memory(
        self, state: State, layout: Layout, facts: list[Hashable], groups: list[int], columns: list[Any]
    ) -> list[_Link]:
        scope, reads, links = self._variant.scope, layout.reads, []
        for name in reads.memory:
            (groups if scope.memory[name] in _PLAYERS else facts).append(state.memory[name])
        for name in reads.player_memory:
            values = [state.player_memory.get((name, seat)) for seat in range(state.setup.players)]
            if scope.player_memory[name] in _PLAYERS and not layout.seats:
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


def _one_for_each_kind(moves: Mapping[str, Any], labels: Sequence[str]) -> list[str]:
    """Of moves that name players. `pass` has None for them."""
    kinds: dict[object, str] = {}
    for move, group in moves.items():
        if group and group & group - 1:
            kinds.setdefault(tuple(sorted([labels[seat] for seat in seats(group)])), move)
        else:
            kinds.setdefault(group and labels[group.bit_length() - 1], move)
    return list(kinds.values())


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
        in_reach |= state.holders.get(piece, 0) | state.unaware
    for seat in seats(state.out & ~in_reach):
        if not state.loot[seat]:
            labels[seat] = ""


def _add_rule_in_progress(state: State, facts: list[Hashable], groups: list[int]) -> None:
    """Between accusations none of this is read before it is written again."""
    facts += (state.acted, state.ending, state.decoy, state.ballots)
    groups += (state.accused, state.winners, state.me, state.waiting, state.victim, state.target, state.it)
    for address, *saved in state.stack:
        facts.append(address)
        groups += saved
