"""Lays out each kind of effect as instructions of the machine."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, assert_never

from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.engine.machine import STOP, Instruction, Machine, enter, leave, seat_moves
from mafiacfg.engine.state import Decision, State
from mafiacfg.language.effects import (
    Cause,
    Choose,
    Discard,
    Effect,
    Eliminate,
    End,
    If,
    Recover,
    Reveal,
    Set,
    Tell,
)
from mafiacfg.language.players import PUBLIC, REFEREE, seat_of, seats
from mafiacfg.language.trees import Tree, Type


def lay_out_effects(machine: Machine, effects: tuple[Effect, ...]) -> None:
    for effect in effects:
        if isinstance(effect, Cause):
            machine.cause(effect.event)
        elif isinstance(effect, If):
            _lay_out_if(machine, effect)
        else:
            machine.code.append(_instruction(machine, effect))


def _instruction(machine: Machine, effect: Effect) -> Instruction:
    match effect:
        case End():
            return _end(machine, effect)
        case Eliminate():
            return _eliminate(machine, effect)
        case Reveal():
            return _on_players(machine, effect, effect.who, machine.changes.reveal)
        case Recover():
            return _on_players(machine, effect, effect.who, machine.changes.recover)
        case Discard():
            item, discard = compile_tree(effect.item, machine.variant), machine.changes.discard
            return _on_players(
                machine, effect, effect.who, lambda state, who: discard(state, who, item(state))
            )
        case Tell():
            return _on_players(machine, effect, effect.who, _teller(machine, effect))
        case Set():
            return _set(machine, effect)
        case Choose():
            return _choose(machine, effect)
        case Cause() | If():
            raise AssertionError("these are not one instruction")
    assert_never(effect)


def _lay_out_if(machine: Machine, effect: If) -> None:
    holds, then = compile_tree(effect.condition, machine.variant), machine.following
    machine.code.append(lambda state: then if holds(state) else otherwise)
    lay_out_effects(machine, effect.then)
    if effect.otherwise:
        machine.code.append(lambda state: after)
    otherwise = len(machine.code)
    lay_out_effects(machine, effect.otherwise)
    after = len(machine.code)


def _found_nobody(state: State, effect: Effect) -> None:
    state.log.append((REFEREE, "nobody", effect))


def _on_players(
    machine: Machine, effect: Effect, who: Tree, act: Callable[[State, int], None]
) -> Instruction:
    players, following = compile_tree(who, machine.variant), machine.following

    def instruction(state: State) -> int:
        if group := players(state):
            act(state, group)
        else:
            _found_nobody(state, effect)
        return following

    return instruction


def _end(machine: Machine, effect: End) -> Instruction:
    winners = compile_tree(effect.winners, machine.variant)

    def end(state: State) -> int:
        address = machine.last_ending if state.ending else machine.first_ending
        state.winners = winners(state)
        state.ending, state.stack = effect.ending, ()
        return address

    return end


def _eliminate(machine: Machine, effect: Eliminate) -> Instruction:
    players, following = compile_tree(effect.who, machine.variant), machine.following
    is_answered = "eliminated" in machine.answers

    def eliminate(state: State) -> int:
        if not (group := players(state)):
            _found_nobody(state, effect)
        victims = seats(group & ~state.out)
        state.out |= group
        state.log += [(PUBLIC, "eliminated", seat) for seat in victims]
        if not (is_answered and victims):
            return following
        # Stacked as places to go back to, each victim's event runs in turn.
        enter(state, following)
        for seat in reversed(victims):
            state.stack += ((machine.entries["after eliminated"], 0, 0, 1 << seat, 0),)
        return leave(state)

    return eliminate


def _set(machine: Machine, effect: Set) -> Instruction:
    value, write = compile_tree(effect.value, machine.variant), machine.changes.writer(effect.slot)
    following = machine.following

    def assign(state: State) -> int:
        if not write(state, value(state)):
            _found_nobody(state, effect)
        return following

    return assign


def _choose(machine: Machine, effect: Choose) -> Instruction:
    candidates = compile_tree(effect.candidates, machine.variant)
    by = compile_tree(effect.by, machine.variant)
    write, following = machine.changes.writer(effect.slot), machine.following

    def store(state: State, pick: int) -> None:
        if not write(state, pick) or not pick:
            _found_nobody(state, effect)

    def answer(state: State, pick: int) -> None:
        store(state, pick)
        machine.run(state, following)

    def choose(state: State) -> int:
        group, chooser = candidates(state), by(state)
        if group.bit_count() < 2 or not chooser:
            store(state, group if chooser else 0)
            return following
        witnesses = chooser if effect.secret else PUBLIC
        decision = Decision(seat_of(chooser), "choose", seat_moves(effect.move, group), answer, witnesses)
        state.ask(decision, secretly=effect.secret)
        return STOP

    return choose


def _teller(machine: Machine, effect: Tell) -> Callable[[State, int], None]:
    def readable(fact: Tree, type: Type) -> Callable[[State], Any]:
        """As others would take it: a player is his seat, and a group is its seats."""
        value = compile_tree(fact, machine.variant)
        if type is Type.PLAYER:
            return lambda state: seat_of(value(state)) if value(state) else None
        return (lambda state: seats(value(state))) if type is Type.PLAYERS else value

    facts = {name: readable(fact, effect.types[name]) for name, fact in effect.facts.items()}

    def tell(state: State, group: int) -> None:
        state.log.append((group, "told", {name: fact(state) for name, fact in facts.items()}))

    return tell
