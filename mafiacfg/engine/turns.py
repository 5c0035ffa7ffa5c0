"""One player's turn with the box, as instructions: the bag, his take, and what he may do on a later lap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import cast

from mafiacfg.engine.assembler import Assembler
from mafiacfg.engine.takes import Take, takes_from_bag, ways_to_put_back
from mafiacfg.language.code import Answer
from mafiacfg.language.players import BAG, BOX, CHANCE, REFEREE, seat_of, without_one
from mafiacfg.language.state import State
from mafiacfg.language.vocabulary import PASS
from mafiacfg.model.variant import Variant


def ask_for_token(ask: Callable[..., int], state: State, among: Counter[str], see_turn: int) -> int:
    """Chance draws one, and nobody sees which."""
    return ask(state, CHANCE, {f"draw {id}": id for id in among}, REFEREE, see_turn, tuple(among.values()))


def role_without_token(variant: Variant, state: State, seat: int) -> str:
    """With a deck, loot costs him his card."""
    if not state.loot[seat]:
        theft = variant.theft
        return variant.deck[state.cards[seat]] if variant.deck else theft.empty_role or theft.loot_role
    if variant.deck:  # sorted, or their order would tell who traded which
        state.box_cards = tuple(sorted((*state.box_cards, state.cards[seat])))
    return variant.theft.loot_role


def _lay_out_grasp(code: Assembler, place: str, then: Answer) -> Answer:
    """Gives what takes a token by its look from the `box` or the `bag`, and hands it to `then`.

    Among tokens that look alike, chance decides. Nothing may run on into the instruction that asks it.
    """
    disguises, ask_at = code.changes.disguises, code.here

    def lift(state: State, token: str) -> int:
        setattr(state, place, without_one(getattr(state, place), token))
        return then(state, token)

    if not disguises:
        return lift
    ask = code.question("token", lift)

    def reach_for(state: State, look: str) -> int:
        state.reaching_for = look
        return ask_at

    def grasp(state: State) -> int:
        look, state.reaching_for = state.reaching_for, None
        alike = Counter(id for id in getattr(state, place) if disguises.get(id, id) == look)
        return ask_for_token(ask, state, alike, REFEREE) if len(alike) > 1 else lift(state, min(alike))

    code.add(grasp)
    return reach_for


def lay_out_bag(code: Assembler) -> None:
    """One question for each token that may go in it."""
    roles, changes = code.variant.roles, code.changes

    @lru_cache(maxsize=1024)
    def moves(box: tuple[str, ...]) -> dict[str, str | None]:
        return {**{f"bag {id}": id for id in changes.as_they_look(box) if id in roles}, PASS: None}

    def lay_out() -> None:
        def offer(state: State) -> int:
            if len(tokens := moves(state.box)) == 1:
                return after
            changes.show_box(state, state.taker)
            return ask(state, seat_of(state.taker), tokens, state.taker)

        def hide(state: State, token: str) -> int:
            state.add_to(BAG, 0, (token,))
            return following

        code.add(offer)
        grasp = _lay_out_grasp(code, "box", hide)
        ask = code.question("bag", lambda state, token: grasp(state, token) if token else after)
        following = code.here

    for _ in range(code.variant.theft.bag_size):
        lay_out()
    after = code.here


def lay_out_take(code: Assembler) -> None:
    variant, theft, changes = code.variant, code.variant.theft, code.changes
    if _is_plain(variant):
        _lay_out_plain_take(code)
        return

    def take(state: State, share: Take) -> int:
        seat, (token, diamonds, items, place) = seat_of(state.taker), share
        is_later = state.taker & state.served
        if is_later and token and not theft.token_with_diamonds:
            changes.put_loot_back(state, seat)
        state.took = items
        if diamonds or items:
            changes.take_loot(state, seat, diamonds, items)
        if token:
            return grasp[place](state, token)
        if is_later and diamonds < 0:
            if not state.loot[seat]:
                changes.follow_loot(state, seat)
            return following
        if is_later and (state.roles[seat] == theft.loot_role or changes.keeps_token(state, seat)):
            return following
        return following if is_later and not diamonds + changes.worth(items) else become(state, None)

    def become(state: State, token: str | None) -> int:
        seat = seat_of(state.taker)
        if state.taker & state.served and (held := state.tokens[seat]):
            state.add_to(BOX, 0, (held,))
        state.tokens[seat] = token
        state.served |= state.taker
        role = token or role_without_token(variant, state, seat)
        state.took += (role,)
        changes.give_role(state, seat, role)
        if token and state.loot[seat]:  # a rule may have given him that
            changes.follow_loot(state, seat)
        return following

    _lay_out_offer(code, code.question("take", take))
    grasp = {place: _lay_out_grasp(code, place, become) for place in ("box", "bag")}
    following = code.here


def _lay_out_offer(code: Assembler, ask: Callable[..., int]) -> None:
    """Shows the taker all that he may take from, and asks him."""
    variant, theft, changes, takes = code.variant, code.variant.theft, code.changes, code.takes()
    min_take, max_take, may_take_nothing, may_add, may_swap = map(
        code.value, (theft.min_take, theft.max_take, theft.may_take_nothing, theft.may_add, theft.may_swap)
    )
    may_put_back, may_use_bag = code.value(theft.may_put_back), code.value(theft.may_take_from_bag)
    pieces = variant.roles_and_items.items()
    take_if = [(id, code.value(it.take_if)) for id, it in pieces if it.take_if is not True]

    def offer(state: State) -> int:
        player = state.me = state.taker
        box, left = changes.as_they_look(state.box), state.box_diamonds
        if is_later := player & state.served:
            changes.undeceive(state, seat_of(player))
        state.log.append((player, "box", left, box, state.box_cards))
        fewest, most = max(min(min_take(state), left), 1), min(max_take(state), left)
        barred = tuple([id for id, allowed in take_if if not allowed(state)])
        if is_later:
            adds, swaps = may_add(state), may_swap(state)
            open_to_him = tuple([id for id in box if (adds if id in variant.items else swaps)])
            moves = takes(open_to_him, fewest, most if adds else 0, barred, True)
            if may_put_back(state):
                moves = moves | ways_to_put_back(state.diamonds[seat_of(player)])
        else:
            moves = takes(box, fewest, most, barred, may_take_nothing(state))
        if may_use_bag(state) and (not is_later or swaps):
            tokens = tuple([id for id in changes.as_they_look(state.bag) if id not in variant.items])
            state.log.append((player, "bag", tokens))
            moves = moves | takes_from_bag(id for id in tokens if id not in barred)
        return ask(state, seat_of(player), moves, player)

    code.add(offer)


def _is_plain(variant: Variant) -> bool:
    """Whether each player takes once, from the box alone, up to a fixed number, and gets what he sees."""
    theft, pieces = variant.theft, variant.roles_and_items.values()
    is_fixed = theft.laps == theft.min_take == 1 and isinstance(theft.max_take, int)
    has_terms = any(it.take_if is not True or getattr(it, "in_box_as", None) for it in pieces)
    return is_fixed and not (variant.deck or theft.may_take_from_bag or has_terms)


def _lay_out_plain_take(code: Assembler) -> None:
    """What `lay_out_take` comes to then. Takes are most of a game's moves, so this must be quick."""
    theft, changes, takes, following = code.variant.theft, code.changes, code.takes(), code.following
    may_take_nothing, most = code.value(theft.may_take_nothing), cast(int, theft.max_take)
    with_loot, without = theft.loot_role, theft.empty_role or theft.loot_role

    def take(state: State, share: Take) -> int:
        token, diamonds, items, _ = share
        seat = state.taker.bit_length() - 1
        if diamonds or items:
            changes.take_loot(state, seat, diamonds, items)
        role = token or (with_loot if state.loot[seat] else without)
        state.tokens[seat] = token
        state.served |= state.taker
        state.took = items + (role,)  # noqa: RUF005
        changes.give_role(state, seat, role)
        if token:
            state.box = without_one(state.box, token)
            if state.loot[seat]:
                changes.follow_loot(state, seat)
        return following

    def offer(state: State) -> int:
        player = state.me = state.taker
        left = state.box_diamonds
        state.log.append((player, "box", left, state.box, ()))
        moves = takes(state.box, 1, left if left < most else most, (), may_take_nothing(state))
        return ask(state, player.bit_length() - 1, moves, player)

    ask = code.question("take", take)
    code.add(offer)
