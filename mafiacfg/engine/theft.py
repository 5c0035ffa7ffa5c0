"""The theft as instructions: the deal or the draw, the stash, and the box's path."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from mafiacfg.base import limits
from mafiacfg.engine.assembler import Assembler
from mafiacfg.engine.turns import ask_for_token, lay_out_bag, lay_out_take, role_without_token
from mafiacfg.language.events import engine_events
from mafiacfg.language.players import ASIDE, CHANCE, PUBLIC, REFEREE, seat_of, seats
from mafiacfg.language.state import State
from mafiacfg.language.trees import nodes
from mafiacfg.language.words.theft import LOOKS, SAW_DIAMONDS, SAW_TOKENS
from mafiacfg.model.expressions import uses

_FIRST_BOSS = 1 << 0


def lay_out_theft(code: Assembler) -> None:
    """Play goes on at the next address once the box is back."""
    variant, theft = code.variant, code.variant.theft
    has_spare_card = bool(variant.deck and theft.spare_card)
    is_look_noted = any(node[0] in LOOKS for use in uses(variant) for node in nodes(use.tree))
    next_taker, laps = _path(code) if variant.has_own_path else None, code.value(theft.laps)

    def begin_lap(state: State) -> int:
        state.due = state.everyone & ~(state.out | state.revealed | _FIRST_BOSS if state.lap else _FIRST_BOSS)
        state.lap += 1
        return lap + 1

    def pass_on(state: State) -> int:
        if player := next_taker(state) if next_taker else state.due & -state.due:
            state.taker = player
            state.due ^= player
            return first_arrival if state.served == _FIRST_BOSS else arrival
        state.me = state.taker = 0
        return lap if state.lap < laps(state) and state.lap < limits.LAPS else back

    def lay_out_arrival() -> None:
        _cause(code, "box_arrives")
        if is_look_noted:
            code.step(lambda state: _note_look(code, state, state.taker))

    _lay_out_beginning(code)
    if variant.deck:
        _lay_out_deal(code)
    if variant.drawn:
        _lay_out_draw(code)
    _lay_out_stash(code)
    lap = code.here
    code.add(begin_lap)
    _cause(code, "lap_begins")
    code.add(pass_on)
    first_arrival = code.here
    if has_spare_card:
        _lay_out_spare_card(code)
    lay_out_arrival()
    if theft.bag and not has_spare_card:
        lay_out_bag(code)
    turn = code.here
    lay_out_take(code)
    _cause(code, "takes")
    _cause(code, "box_leaves")
    code.add(pass_on)
    arrival = code.here
    lay_out_arrival()
    if arrival == code.here:
        arrival = turn
    code.add(lambda state: turn)
    back = code.here
    _lay_out_return(code)
    if is_look_noted:
        code.step(lambda state: _note_look(code, state, state.boss))


def _cause(code: Assembler, event: str) -> None:
    if event in engine_events(code.variant.events):
        code.cause(event)


def _path(code: Assembler) -> Callable[[State], int]:
    """Gives what finds who gets the box next: nobody at the end of a lap."""
    theft = code.variant.theft
    first, is_backwards, is_skipped = map(code.value, (theft.first_player, theft.backwards, theft.skip_if))

    def next_taker(state: State) -> int:
        for seat in seats(state.due):
            state.me = 1 << seat
            state.due &= ~state.me if is_skipped(state) else -1
        named, state.next_taker = state.next_taker or (0 if state.taker else first(state)), 0
        if not state.due:
            return 0
        start, way = seat_of(named or state.taker or _FIRST_BOSS), -1 if is_backwards(state) else 1
        nearest = min(seats(state.due), key=lambda seat: (seat - start) * way % state.setup.players)
        state.log.append((PUBLIC, "passed", nearest, state.lap))
        return 1 << nearest

    return next_taker


def _note_look(code: Assembler, state: State, player: int) -> None:
    box = code.changes.as_they_look(state.box)
    state.player_memory[SAW_TOKENS, seat_of(player)] = tuple([id for id in box if id in code.variant.roles])
    state.player_memory[SAW_DIAMONDS, seat_of(player)] = state.box_diamonds


def _lay_out_return(code: Assembler) -> None:
    variant, changes, following = code.variant, code.changes, code.following

    def come_back(state: State) -> int:
        for seat in seats(state.everyone & ~state.served):  # the box has passed them by
            changes.give_role(state, seat, role_without_token(variant, state, seat))
        state.served, state.took = state.everyone, ()
        changes.show_box(state, PUBLIC if variant.theft.box_shown_on_return else state.boss)
        if variant.theft.box_shown_on_return:
            state.log.append((PUBLIC, "stash", state.stash))
        return following

    code.add(come_back)


def _lay_out_beginning(code: Assembler) -> None:
    variant = code.variant
    of_table, of_players = (
        {name: code.value(memory.initial) for name, memory in memories.items()}
        for memories in (variant.memory, variant.player_memory)
    )

    def begin(state: State) -> None:
        state.memory |= {name: initial(state) for name, initial in of_table.items()}
        for name, initial in of_players.items():
            state.player_memory |= {(name, seat): initial(state) for seat in range(state.setup.players)}
        code.changes.give_role(state, 0, variant.theft.boss_role)

    code.step(begin)


def _undealt(code: Assembler, state: State, word: str) -> dict[str, str]:
    return {f"{word} {card}": card for card in code.variant.deck if card not in state.cards}


def _lay_out_deal(code: Assembler) -> None:
    variant, ask_at = code.variant, code.following
    first = next(card for card, role in variant.deck.items() if role == variant.theft.boss_role)

    def deal(state: State, card: str) -> int:
        seat = len(state.cards)
        state.cards += (card,)
        state.log.append((1 << seat if seat else PUBLIC, "card", seat, card))
        return ask_at if seat + 1 < state.setup.players else ask_at + 1

    ask = code.question("deal", deal)
    code.add(lambda state: deal(state, first))
    code.add(lambda state: ask(state, CHANCE, _undealt(code, state, "deal"), REFEREE))


def _lay_out_draw(code: Assembler) -> None:
    """The box starts with the whole pool in it. What is not drawn ends up aside."""
    from mafiacfg.mixes.pool import pool_of

    variant, ask_at = code.variant, code.following

    def empty(state: State) -> None:
        state.box = tuple(sorted(pool_of(variant, *state.setup[:2]).certain.elements()))

    def draw(state: State, piece: str) -> int:
        state.box = tuple(sorted((*state.box, piece)))
        return ask_at

    def ask_draw(state: State) -> int:
        certain, shuffled, drawn = pool_of(variant, *state.setup[:2])
        left = certain + shuffled - Counter(state.box)
        if left.total() > shuffled.total() - drawn:
            return ask_for_token(ask, state, left, PUBLIC)
        state.add_to(ASIDE, 0, left.elements())
        return ask_at + 1

    ask = code.question("token", draw)
    code.step(empty)
    code.add(ask_draw)


@lru_cache(maxsize=256)
def _stash_moves(fewest: int, most: int) -> dict[str, int]:
    return {f"stash {diamonds}": diamonds for diamonds in range(fewest, most + 1)}


def _lay_out_stash(code: Assembler) -> None:
    fewest, most = code.value(code.variant.theft.min_stash), code.value(code.variant.theft.max_stash)
    following = code.following

    def stash(state: State, diamonds: int) -> int:
        state.stash = diamonds
        state.box_diamonds -= diamonds
        state.log.append((state.boss, "stash", diamonds))
        return following

    def ask_stash(state: State) -> int:
        moves = _stash_moves(max(fewest(state), 0), min(most(state), state.box_diamonds))
        return ask(state, 0, moves, state.boss)

    ask = code.question("stash", stash)
    code.add(ask_stash)


def _lay_out_spare_card(code: Assembler) -> None:
    following = code.following

    def draw(state: State, card: str) -> int:
        state.box_cards = (card,)  # until he hides it
        return following

    def place(state: State, planted: tuple[str, ...]) -> int:
        state.box_cards = planted
        return following + 1

    def ask_where(state: State) -> int:
        (card,) = state.box_cards
        moves = {f"plant {card}": (card,), f"hide {card}": ()}
        return ask_seat(state, seat_of(state.taker), moves, state.taker)

    ask_chance, ask_seat = code.question("draw", draw), code.question("spare", place)
    code.add(lambda state: ask_chance(state, CHANCE, _undealt(code, state, "draw"), state.taker))
    code.add(ask_where)
