"""Runs a game from one position to the next, and forgets at each all that it has not been told to keep."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable
from functools import lru_cache, partial
from typing import NamedTuple

from mafiacfg.analysis.prove.evidence import RUNAWAY, WINS, Sighting, sightings
from mafiacfg.analysis.prove.graph import TIME, Position, Stretch, Turnover
from mafiacfg.analysis.prove.lazy.forgetting import Forgetting
from mafiacfg.analysis.prove.lazy.guesses import (
    EVERYTHING,
    ROLES,
    SEATS,
    STATUS,
    Detail,
    Guesses,
    Holder,
    TooVague,
)
from mafiacfg.analysis.prove.lazy.knowledge import Knowledge, has, has_loot, uses_up
from mafiacfg.analysis.prove.lazy.live import LiveRules
from mafiacfg.analysis.prove.lazy.machine import OF_THE_DECK, LazyMachine
from mafiacfg.analysis.prove.lazy.state import OF_THE_TABLE, UNNAMED, LazyState
from mafiacfg.analysis.prove.lazy.statuses import statuses_of
from mafiacfg.base import limits
from mafiacfg.base.errors import EndlessRules
from mafiacfg.engine.assembler import STOP
from mafiacfg.language.events import ACCUSATION
from mafiacfg.language.parts import Part
from mafiacfg.language.players import seats
from mafiacfg.language.state import State

_MOST_WAYS = 8  # a run that stands among more pauses even in the middle of a rule
_MOST_PINS = 4
_IN_THE_THEFT = ("box", "box_diamonds")
# What a position accounts for. A state with any other attribute has a part that is not known here.
_ATTRIBUTES = frozenset((
    *("setup", "everyone", "log", "decision", "cards", "box_cards", "stack", "acted", "ballots"),
    *("boss", "taker", "out", "revealed", "ever_accused", "protected", "silenced", "unaware", "winners"),
    *("accuser", "accused_this_turn", "newly_accused", "is_time_up"),
    *("lap", "next_taker", "due", "served", "reaching_for", "took"),
    *("decoy", "ending", "me", "waiting", "victim", "target", "it"),
    *(*LazyState.__annotations__, *vars(LazyState)),
))  # fmt: skip


class _Paused(NamedTuple):
    state: LazyState
    address: int
    groups: tuple[int, ...]  # of players who are alike. The pool has their labels, the table's, and the stock
    is_loot_missing: bool = False  # surely, though it may not be known who has it


class _NewQuestion(Exception):
    """An instruction has turned out to ask for a move, so runs must pause before it."""


class LazyPositions:
    """`kept` are the details that are never forgotten, and `judged` the roles whose wins are looked for."""

    def __init__(
        self, live: LiveRules, kept: Collection[Detail], judged: Collection[str], tick: Callable[[], object]
    ) -> None:
        variant = live.alone
        self.machine = LazyMachine(variant, kept, judged)
        self._live, self._kept, self._judged = live, kept, judged
        self._known, self._questions = Knowledge(Guesses(tick), live.setup.players), set[int]()
        self._forgetting = Forgetting(live, kept, self._known)
        once = sorted({("player_memory", rule.spent) for rule in live.rules if rule.once})
        self._table = [*OF_THE_TABLE, *(("memory", name) for name in variant.memory), *once]
        loose = {*OF_THE_TABLE} - {"aside", *kept}  # joined, a growing heap would take a round for each piece
        self._keyed = [name for name in self._table if name not in loose]
        self._pauses = {*self.machine.between_turns, *self.machine.entries.values()}
        self._holders = [detail.piece for detail in kept if isinstance(detail, Holder)]
        self._pieces: list[Hashable] = [*sorted(live.pieces)]
        self._pieces += [(piece,) for piece in (*self._pieces, UNNAMED)] if variant.can_be_idle else ()
        self._has_own_path = variant.has_own_path

    def first(self) -> Position:
        live, known, setup = self._live, self._known, self._live.setup
        state = LazyState(self.machine.new_state(setup), known)
        tokens = (id for id in live.roles if setup.mix.get(id) and Holder(id) not in self._kept)
        state.unnamed = () if ROLES in self._kept else tuple(sorted(tokens))
        state.names_tokens = live.names_tokens
        cards = Counter[Hashable](live.variant.deck.values()) - Counter([live.variant.theft.boss_role])
        players = tuple(1 << seat for seat in range(setup.players))
        pool = [known.labels.blank] * (len(players) + len(self._table))
        pool += [(1 << cards[piece]) - 1 for piece in self._pieces]
        return Position(
            (), (-limits.NUMBER, 0), tuple(pool), False, _Paused(state, self.machine.first, players)
        )

    def stretches(self, position: Position) -> list[Stretch]:
        known, groups, pool = self._known, position.game.groups, iter(position.pool)
        known.alike = dict(zip(groups, pool, strict=False))
        known.table = dict(zip(self._table, pool, strict=False))
        known.stock = dict(zip(self._pieces, pool, strict=True))
        known.looters = known.everyone * position.game.is_loot_missing
        self._forgetting.recall(position.game.state)
        while True:
            try:
                return known.each_way(partial(self._stretch, position))
            except _NewQuestion:
                continue
            except (TypeError, AttributeError, LookupError) as error:  # a step has used a value in a new way
                raise TooVague(STATUS) from error

    def _stretch(self, position: Position) -> Stretch:
        machine, guesses, questions = self.machine, self._known.guesses, self._questions
        state, address, code = position.game.state.copy(), position.game.address, machine.code
        moves: tuple[str, ...] = ()
        machine.running, choice, steps, spends_time = state, None, 0, False
        try:
            while True:
                at, address, steps = address, code[address](state), steps + 1
                if address == STOP:
                    if not (decision := state.decision):
                        break
                    if at not in questions and decision.kind not in OF_THE_DECK:
                        questions.add(at)
                        raise _NewQuestion
                    is_sure, state.decision = guesses.ways == 1, None
                    earlier = moves if state.ballots else ()  # no run pauses in the middle of a vote
                    moves, address = machine.move(state, decision)
                    spends_time = machine.spends_time(decision)
                    choice, guesses.ways = (
                        moves[0] if moves and is_sure else None,
                        1 if decision.kind == "accuse" else 2,
                    )
                    moves = earlier + moves
                if steps > limits.STEPS_PER_MOVE:
                    raise EndlessRules
                if self._pauses_at(address, state):
                    break
        except EndlessRules:
            return Stretch(moves, choice, tuple(guesses.details), [Sighting(RUNAWAY)], None)
        seen = list(sightings(state, has_stopped=address == STOP))
        if state.over:
            seen += [Sighting(WINS, (id,)) for id in self._judged if state.holding(id, state.winners)]
        if address == STOP:
            return Stretch(moves, choice, tuple(guesses.details), seen, None)
        reached, (leaves, enters) = self._position(state, address, *position.order[:2])
        change = Turnover(leaves | TIME * spends_time, enters)
        return Stretch(moves, choice, tuple(guesses.details), seen, reached, steps, change)

    def _pauses_at(self, address: int, state: LazyState) -> bool:
        """Runs that have guessed apart are joined where little is left to tell them apart."""
        ways = self._known.guesses.ways
        if state.ballots and SEATS not in self._kept:  # those name seats
            return False
        if address in self._questions or (
            ways > _MOST_WAYS and self.machine.code[address] is not State.leave
        ):
            return True
        return address in self._pauses and not state.taker and bool(ways > 1 or state.changed)

    def _position(
        self, state: LazyState, address: int, progress: int, was_accusing: int
    ) -> tuple[Position, Turnover]:
        known, machine, kept = self._known, self.machine, self._kept
        if not _ATTRIBUTES.issuperset(vars(state)):
            raise TooVague(EVERYTHING)
        if Part.EVER_ACCUSED not in self._live.read:
            state.ever_accused = state.newly_accused = 0
        stock, change = self._forgetting.relabel(state)
        outermost = state.stack[0][0] if state.stack else None
        is_accusing = machine.is_under_way(state, ACCUSATION)
        is_theft = (outermost or address) < machine.returns["box_returns"]
        self._tidy(state, address, is_accusing=is_accusing, is_theft=is_theft)
        state.acted &= (
            outermost == machine.returns.get("before_accusation", STOP)
            if state.stack
            else address not in self._questions
        )
        statuses = statuses_of(state) if STATUS in kept else {}
        is_loot_missing = bool(known.looters or known.surely(has_loot, None))
        facts: list[Hashable] = [
            address,
            len(state.stack),
            *(state.lap, state.reaching_for, state.took),
            state.taker,
            state.acted,
            state.is_time_up,
            state.ending,
            state.decoy,
            state.ballots,
            *statuses,
            is_loot_missing,
            # Or else a rule that may reveal him early would seem to let an accusation use nothing up.
            is_accusing and bool(state.pins.get(("accused", 0), 0) & known.possibly(has, ("revealed",))),
        ]
        groups = [state.boss, *statuses.values(), state.winners]
        groups += (state.served, state.due, state.next_taker)
        groups += (state.accuser, state.me, state.waiting, state.victim, state.target, state.it)
        for back_to, *names in state.stack:
            facts.append(back_to)
            groups += names
        for (name, *about), group in state.pins.items():
            facts.append(name)
            groups += (*about, group)
        facts += [known.table[name] for name in self._keyed]
        facts += [known.table[name] for name in _IN_THE_THEFT] if is_theft else ()
        exact = -1 if ROLES in kept else 0
        for holder in self._holders:
            exact |= known.labels.passing(uses_up, holder)
        alike: dict[tuple[int, int, int], tuple[int, int]] = {}
        memberships = _memberships(state.everyone, *groups)
        for players, labels in known.alike.items():
            signature, peers = memberships[players.bit_length() - 1]
            if players & ~peers:  # a step has told players apart by nothing but their seats
                raise TooVague(SEATS)
            kind = (
                signature,
                players & ~state.unseated,
                labels if labels & exact else 0,
            )
            others, theirs = alike.get(kind, (0, 0))
            alike[kind] = others | players, theirs | labels
        kinds = sorted(alike)
        members, pool = zip(*[alike[kind] for kind in kinds], strict=True)
        key = (
            *facts,
            *[part for kind in kinds for part in kind],
            *[players.bit_count() for players in members],
        )
        if is_theft:
            progress = (state.lap - limits.LAPS - 1) * limits.PLAYERS - state.due.bit_count()
        elif not is_accusing:
            progress = (
                state.out.bit_count() + state.revealed.bit_count()
                if STATUS in kept
                else max(progress, 0) + was_accusing
            )
        order = progress, is_accusing, *[frame[0] for frame in state.stack], address
        pool += (*known.table.values(), *stock.values())
        return Position(
            key, order, pool, address in self._questions, _Paused(state, address, members, is_loot_missing)
        ), change

    def _tidy(self, state: LazyState, address: int, *, is_accusing: bool, is_theft: bool) -> None:
        """Clear what nothing reads before it is written again, and forget seats and guessed players."""
        machine = self.machine
        if not state.stack or address in machine.between_turns:
            state.me = state.target = state.it = 0
        if state.stack:
            state.stack = ((state.stack[0][0], 0, 0, 0, 0, 0), *state.stack[1:])
        else:
            state.waiting = state.victim = 0
        if state.pins:
            read = [machine.pins_read_from(at) for at in (address, *[frame[0] for frame in state.stack])]
            fresh = [key for key in state.pins if any(key[0] in names for names in read)][-_MOST_PINS:]
            state.pins = {
                key: group
                for key, group in state.pins.items()
                if (key in fresh and key[0] != "accused")
                or key[0] in self._kept
                or (key[0] == "accused" and is_accusing)
            }
        if "accuser" not in self._live.words:
            state.accuser = 0
        if Part.TAKE not in self._live.read:
            state.took = ()
        if SEATS not in self._kept and not (is_theft and self._has_own_path):
            state.unseated = state.served & ~(state.taker | 1)


@lru_cache(maxsize=16384)
def _memberships(everyone: int, *groups: int) -> list[tuple[int, int]]:
    """For each seat, a bit for each of the groups that he is in, and all who are in the same ones."""
    kinds = [(0, everyone)]
    for at, group in enumerate(groups):
        if group:
            halves = [
                ((kind | 1 << at, players & group), (kind, players & ~group)) for kind, players in kinds
            ]
            kinds = [half for both in halves for half in both if half[1]]
    found = [(0, 0)] * everyone.bit_length()
    for kind in kinds:
        for seat in seats(kind[1]):
            found[seat] = kind
    return found
