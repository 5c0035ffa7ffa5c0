"""The box goes round: with tokens, or with roles dealt from a deck."""

from __future__ import annotations

from functools import lru_cache

from mafiacfg.engine.changes import without_one
from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.engine.machine import Machine
from mafiacfg.engine.state import Decision, State
from mafiacfg.engine.takes import Take, Takes
from mafiacfg.language.players import CHANCE, PUBLIC, REFEREE, seat_of
from mafiacfg.language.vocabulary import PASS

_FIRST = 1 << 1  # the player who gets the box first


@lru_cache(maxsize=256)
def _stash_moves(fewest: int, most: int) -> dict[str, int]:
    return {f"stash {diamonds}": diamonds for diamonds in range(fewest, most + 1)}


class Theft:
    """Each step makes one move and asks for the next."""

    def __init__(self, machine: Machine) -> None:
        variant = self._variant = machine.variant
        theft = self._theft = variant.theft
        self._machine, self._changes, self._takes = machine, machine.changes, Takes(variant)
        self._min_stash = compile_tree(theft.min_stash, variant)
        self._max_stash = compile_tree(theft.max_stash, variant)
        self._min_take = compile_tree(theft.min_take, variant)
        self._max_take = compile_tree(theft.max_take, variant)
        self._may_take_nothing = compile_tree(theft.may_take_nothing, variant)
        self._take_if = [
            (id, compile_tree(r.take_if, variant)) for id, r in variant.roles.items() if r.take_if is not True
        ]
        self._first_memory = {
            name: compile_tree(memory.initial, variant) for name, memory in variant.memory.items()
        }

    def begin(self, state: State) -> None:
        for name, initial in self._first_memory.items():
            state.memory[name] = initial(state)
        self._changes.give_role(state, 0, self._theft.boss_role)
        if deck := self._variant.deck:
            self._deal(state, next(card for card, role in deck.items() if role == self._theft.boss_role))
        else:
            self._ask_stash(state)

    def _undealt(self, state: State, word: str) -> dict[str, str]:
        return {f"{word} {card}": card for card in self._variant.deck if card not in state.cards}

    def _deal(self, state: State, card: str) -> None:
        seat = len(state.cards)
        state.cards += (card,)
        state.log.append((1 << seat if seat else PUBLIC, "card", seat, card))
        if seat + 1 < state.setup.players:
            state.ask(Decision(CHANCE, "deal", self._undealt(state, "deal"), self._deal, REFEREE))
        else:
            self._ask_stash(state)

    def _ask_stash(self, state: State) -> None:
        moves = _stash_moves(max(self._min_stash(state), 0), min(self._max_stash(state), state.box_diamonds))
        state.ask(Decision(0, "stash", moves, self._stash, state.boss))

    def _stash(self, state: State, diamonds: int) -> None:
        state.stash = diamonds
        state.box_diamonds -= diamonds
        state.log.append((state.boss, "stash", diamonds))
        variant = self._variant
        if variant.deck and self._theft.spare_card:
            state.ask(Decision(CHANCE, "draw", self._undealt(state, "draw"), self._draw, _FIRST))
        elif self._theft.bag and (tokens := {f"bag {id}": id for id in state.box if id in variant.roles}):
            state.show_box(_FIRST)
            state.ask(Decision(1, "bag", {**tokens, PASS: None}, self._bag, _FIRST))
        else:
            self._ask_take(state, _FIRST)

    def _draw(self, state: State, card: str) -> None:
        moves = {f"plant {card}": (card,), f"hide {card}": ()}
        state.ask(Decision(1, "spare", moves, self._place_spare, _FIRST))

    def _place_spare(self, state: State, planted: tuple[str, ...]) -> None:
        state.box_cards = planted
        self._ask_take(state, _FIRST)

    def _bag(self, state: State, token: str | None) -> None:
        if token:
            state.box = without_one(state.box, token)
        self._ask_take(state, _FIRST)

    def _ask_take(self, state: State, player: int) -> None:
        state.me = player
        state.show_box(player)
        left = state.box_diamonds
        fewest, most = max(min(self._min_take(state), left), 1), min(self._max_take(state), left)
        barred = tuple([id for id, allowed in self._take_if if not allowed(state)]) if self._take_if else ()
        moves = self._takes(state.box, fewest, most, barred, self._may_take_nothing(state))
        state.ask(Decision(seat_of(player), "take", moves, self._take, player))

    def _take(self, state: State, take: Take) -> None:
        player, theft = state.me, self._theft
        seat, role, worth = seat_of(player), take.token, 0
        for piece in (role, *take.items) if role else take.items:
            state.box = without_one(state.box, piece)
        if take.diamonds or take.items:
            state.box_diamonds -= take.diamonds
            worth = self._changes.fill_pocket(state, seat, take.diamonds, take.items)
            state.stolen += worth
        if state.cards and worth:  # sorted, or their order would tell who traded which
            state.box_cards = tuple(sorted((*state.box_cards, state.cards[seat])))
        elif state.cards:
            role = self._variant.deck[state.cards[seat]]
        self._changes.give_role(
            state, seat, role or (theft.loot_role if worth else theft.empty_role) or theft.loot_role
        )
        if player << 1 <= state.everyone:
            self._ask_take(state, player << 1)
            return
        state.show_box(PUBLIC if theft.box_shown_on_return else state.boss)
        if theft.box_shown_on_return:
            state.log.append((PUBLIC, "stash", state.stash))
        self._machine.begin(state)
