"""Rules that only seem to work: their player is silenced, or wrongly believes that he has their role or item.

He must not be able to tell. So he is asked all that he would be, and told something, from a table at which
chance has moved the others' pockets round. Nothing else of the rule happens.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from mafiacfg.engine.assembler import Assembler
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.players import CHANCE, REFEREE, seat_of, seats
from mafiacfg.language.scope import reads_hidden
from mafiacfg.language.state import State
from mafiacfg.language.trees import ME, Tree, Type, nodes
from mafiacfg.language.word import Getter, Writer
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

MISLEAD = "mislead"
FEWEST_DECOYS = 3  # so that a total can be told one too low, right, or one too high

WORKS, IDLES, SLEEPS = "works", "idles", "sleeps"


def tells(rule: Rule) -> bool:
    return any(Part.KNOWLEDGE in effect.writes for effect in every_effect(rule.effects))


def can_idle(rule: Rule) -> bool:
    """One that simply replaces an event has nothing to pretend: the event takes its usual course."""
    return bool(rule.may) or not rule.instead


def believers(state: State, piece: str | None) -> int:
    return sum([1 << seat for seat in seats(state.unaware) if piece in state.beliefs[seat]])


def mode_of(variant: Variant, rule: Rule) -> Callable[[State], str]:
    """How a rule runs for `me`."""
    owner = rule.owner
    names = {rule.id, *([""] if variant.is_power(rule) else [])}
    speaks_to_him = bool(rule.may) or tells(rule) or any(step.asks for step in every_effect(rule.effects))
    needs_knowing, when_off = speaks_to_him and can_idle(rule), IDLES if can_idle(rule) else SLEEPS

    def mode(state: State) -> str:
        me = state.me
        is_silenced = any(name in names and group & (me or state.boss) for name, _, group in state.silenced)
        if owner and me & state.unaware and owner not in state.beliefs[seat_of(me)]:
            return SLEEPS if needs_knowing or is_silenced else WORKS
        return when_off if is_silenced or (owner and not state.holding(owner, me)) else WORKS

    return mode


class IdleAssembler(Assembler):
    """Adds to another's code."""

    def __init__(self, real: Assembler) -> None:
        self.__dict__ = real.__dict__.copy()

    def lay_out(self, rule: Rule) -> None:
        self.rule = rule
        if tells(rule):
            self._draw_decoy()
        self.effects(rule.effects)
        self.step(lambda state: setattr(state, "decoy", 0))

    def effects(self, effects: Iterable[Effect]) -> None:
        super().effects(effect for effect in effects if effect.runs_when_idle)

    def value(self, tree: Tree) -> Getter:
        true_value = super().value(tree)
        return lambda state: true_value(self.decoy_table(state) if state.decoy else state)

    def decoy_table(self, state: State) -> State:
        return _decoy_table(state)

    def fact(self, tree: Tree) -> Getter:
        """What is the same whoever has which pockets must be falsified by itself."""
        value, type = self.value(tree), self.type_of(tree)
        if any(self._is_somebody(node) for node in nodes(tree)) or not reads_hidden(tree):
            return value
        falsify: dict[Type, Callable[[Any, int], Any]] = {
            Type.NUMBER: lambda number, decoy: max(number + decoy % 3 - 1, 0),
            Type.YES_NO: lambda answer, decoy: answer ^ bool(decoy % 2),
            Type.ROLES: lambda roles, decoy: roles[decoy % 2 :],
        }
        return (lambda state: falsify[type](value(state), state.decoy)) if type in falsify else value

    def on_players(self, effect: Effect, who: Tree, act: Callable[[State, int], None]) -> None:
        """He may be told something, and show his token if he really has it."""
        players, owner = super().value(who), self.rule and self.rule.owner

        def on_himself(state: State) -> None:
            player = state.me or state.boss
            is_real = Part.KNOWLEDGE in effect.writes or not owner or state.holding(owner, player)
            if is_real and players(state) & player:
                act(state, player)

        self.step(on_himself)

    on_each = on_players

    def writer(self, slot: Tree) -> Writer:
        match slot:
            case ("memory_of", _, who) if who == ME:
                return super().writer(slot)
            case ("team_of", who) if who == ME:
                return _seeming_team
            case ("role_of", who) if who == ME:
                return super().writer(("believes", ME))
        return lambda state, value: True

    def unseen(self, whose: Getter, write: Writer) -> Writer:
        return lambda state, value: True

    def found_nobody(self, state: State, effect: Effect) -> None:
        pass

    def _is_somebody(self, node: Tree) -> bool:
        return self.type_of(node) is Type.PLAYER and node not in (("it",), ("boss",))

    def _draw_decoy(self) -> None:
        following = self.following

        def answer(state: State, decoy: int) -> int:
            state.decoy = decoy
            return following

        ask = self.question("chance", answer, MISLEAD, Type.NUMBER)

        def draw(state: State) -> int:
            decoys = range(1, max(hidden_players(state).bit_count(), FEWEST_DECOYS) + 1)
            return ask(state, CHANCE, {f"{MISLEAD} {decoy}": decoy for decoy in decoys}, REFEREE, REFEREE)

        self.add(draw)


def _seeming_team(state: State, team: str | None) -> bool:
    seat = seat_of(state.me)
    state.log += [(REFEREE, "believes_team", seat, team), (state.me, "team", seat, team)]
    return True


def hidden_players(state: State) -> int:
    return state.served & ~(state.me | state.boss | state.revealed | state.out)


def _decoy_table(state: State) -> State:
    """A copy in which each hidden player has the pockets of the one `decoy` places after him."""
    table, hidden = state.copy(), list(seats(hidden_players(state)))
    source = dict(zip(hidden, (hidden * 4)[state.decoy :], strict=False))
    for name in ("tokens", "roles", "teams", "diamonds", "items", "loot", "wealth"):
        for seat, other in source.items():
            getattr(table, name)[seat] = getattr(state, name)[other]
    table.holders = {
        piece: sum([1 << seat for seat in seats(state.everyone) if group >> source.get(seat, seat) & 1])
        for piece, group in state.holders.items()
    }
    return table
