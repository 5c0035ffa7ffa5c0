"""The keys of `theft` as instructions: the deal, the stash, the bag, and the box going round."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from mafiacfg.engine.assembler import Assembler
from mafiacfg.engine.takes import Take
from mafiacfg.language.events import engine_events
from mafiacfg.language.players import BAG, CHANCE, PUBLIC, REFEREE, without_one
from mafiacfg.language.state import State
from mafiacfg.language.vocabulary import PASS

_FIRST = 1 << 1  # the player who gets the box first


def lay_out_theft(code: Assembler) -> None:
    """Play goes on at the next address once the box is back."""
    variant, theft = code.variant, code.variant.theft
    has_spare_card = bool(variant.deck and theft.spare_card)
    _lay_out_beginning(code)
    if variant.deck:
        _lay_out_deal(code)
    _lay_out_stash(code)
    if has_spare_card:
        _lay_out_spare_card(code)
    _cause(code, "box_arrives")
    if theft.bag and not has_spare_card:
        _lay_out_bag(code)
    turn = code.here
    _lay_out_take(code)
    _cause(code, "takes")
    _cause(code, "box_leaves")
    arrival = code.following if _is_caused(code, "box_arrives") else turn

    def pass_on(state: State) -> int:
        state.taker <<= 1
        if state.taker <= state.everyone:
            return arrival
        state.me = state.taker = 0
        state.show_box(PUBLIC if theft.box_shown_on_return else state.boss)
        if theft.box_shown_on_return:
            state.log.append((PUBLIC, "stash", state.stash))
        return after

    code.add(pass_on)
    _cause(code, "box_arrives")
    code.add(lambda state: turn)
    after = code.here


def _is_caused(code: Assembler, event: str) -> bool:
    return event in code.events and event in engine_events(code.variant.events)


def _cause(code: Assembler, event: str) -> None:
    if _is_caused(code, event):
        code.cause(event)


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


@lru_cache(maxsize=256)
def _stash_moves(fewest: int, most: int) -> dict[str, int]:
    return {f"stash {diamonds}": diamonds for diamonds in range(fewest, most + 1)}


def _lay_out_stash(code: Assembler) -> None:
    fewest, most = code.value(code.variant.theft.min_stash), code.value(code.variant.theft.max_stash)
    following = code.following

    def stash(state: State, diamonds: int) -> int:
        state.stash, state.taker = diamonds, _FIRST
        state.box_diamonds -= diamonds
        state.log.append((state.boss, "stash", diamonds))
        return following

    def ask_stash(state: State) -> int:
        return ask(
            state, 0, _stash_moves(max(fewest(state), 0), min(most(state), state.box_diamonds)), state.boss
        )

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
        return ask_seat(state, 1, {f"plant {card}": (card,), f"hide {card}": ()}, _FIRST)

    ask_chance, ask_seat = code.question("draw", draw), code.question("spare", place)
    code.add(lambda state: ask_chance(state, CHANCE, _undealt(code, state, "draw"), _FIRST))
    code.add(ask_where)


def _lay_out_bag(code: Assembler) -> None:
    """One instruction for each token that may go in it."""
    roles, size = code.variant.roles, code.variant.theft.bag_size
    after = code.here + size

    @lru_cache(maxsize=1024)
    def moves(box: tuple[str, ...]) -> dict[str, str | None]:
        return {**{f"bag {id}": id for id in box if id in roles}, PASS: None}

    def lay_out(following: int) -> None:
        def hide(state: State, token: str | None) -> int:
            if not token:
                return after
            state.box = without_one(state.box, token)
            state.add_to(BAG, 0, (token,))
            return following

        def offer(state: State) -> int:
            if len(tokens := moves(state.box)) == 1:
                return after
            state.show_box(_FIRST)
            return ask(state, 1, tokens, _FIRST)

        ask = code.question("bag", hide)
        code.add(offer)

    for _ in range(size):
        lay_out(code.following)


def _lay_out_take(code: Assembler) -> None:
    variant, theft, changes, following = code.variant, code.variant.theft, code.changes, code.following
    takes, deck, give_role = code.takes(), variant.deck, changes.give_role
    min_take, max_take, may_take_nothing = map(
        code.value, (theft.min_take, theft.max_take, theft.may_take_nothing)
    )
    bounds: Any = theft.min_take, theft.max_take
    fixed_bounds = bounds if all(isinstance(bound, int) for bound in bounds) else None
    take_if = [
        (id, code.value(role.take_if)) for id, role in variant.roles.items() if role.take_if is not True
    ]

    def ask_take(state: State) -> int:
        player = state.me = state.taker
        left = state.box_diamonds
        state.log.append((player, "box", left, state.box, state.box_cards))
        fewest, most = fixed_bounds or (min_take(state), max_take(state))
        if left < fewest:  # `min` and `max` would cost a twentieth of a game
            fewest = left
        barred = tuple([id for id, allowed in take_if if not allowed(state)]) if take_if else ()
        moves = takes(
            state.box,
            fewest if fewest > 1 else 1,
            left if left < most else most,
            barred,
            may_take_nothing(state),
        )
        return ask(state, player.bit_length() - 1, moves, player)

    def take(state: State, share: Take) -> int:
        role, diamonds, items = share
        seat = state.taker.bit_length() - 1
        was_given_loot = state.loot[seat]
        state.tokens += (role,)
        for piece in (role, *items) if role else items:
            state.box = without_one(state.box, piece)
        if diamonds or items:
            state.box_diamonds -= diamonds
            state.stolen += changes.add_to_pocket(state, seat, diamonds, items)
        worth = state.loot[seat]
        if deck and worth:  # sorted, or their order would tell who traded which
            state.box_cards = tuple(sorted((*state.box_cards, state.cards[seat])))
        elif deck and not role:
            role = deck[state.cards[seat]]
        give_role(state, seat, role or (theft.loot_role if worth else theft.empty_role) or theft.loot_role)
        if was_given_loot:
            changes.follow_loot(state, seat)
        return following

    ask = code.question("take", take)
    code.add(ask_take)
