"""Runs the investigation: events, the rules that answer them, and the boss's turns.

All is laid out once as a flat list of instructions, each of which changes the state and gives the address
of the next. A game that waits in the middle of a rule is then only numbers in its state, so it can be copied.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from mafiacfg.base import limits
from mafiacfg.base.errors import EndlessRules
from mafiacfg.engine.changes import Changes
from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.engine.state import Decision, State
from mafiacfg.engine.winners import Judge
from mafiacfg.language.effects import Effect
from mafiacfg.language.players import PUBLIC, REFEREE, seat_of, seats
from mafiacfg.language.vocabulary import PASS
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

Instruction = Callable[[State], int]
Layout = Callable[["Machine", tuple[Effect, ...]], None]

STOP = -1


@lru_cache(maxsize=4096)
def seat_moves(word: str, group: int) -> dict[str, int]:
    """`accuse 1`, `accuse 2` and so on, each with its player."""
    return {f"{word} {seat}": 1 << seat for seat in seats(group)}


def leave(state: State) -> int:
    """Go back to where the last event or rule was entered from."""
    address, state.me, state.waiting, state.victim, state.target = state.stack[-1]
    state.stack = state.stack[:-1]
    return address


def enter(state: State, back_to: int) -> None:
    state.stack += ((back_to, state.me, state.waiting, state.victim, state.target),)


class Machine:
    def __init__(self, variant: Variant, changes: Changes, lay_out_effects: Layout) -> None:
        self.variant, self.changes = variant, changes
        self.code: list[Instruction] = []
        self.entries: dict[str, int] = {}  # the address of each event
        self.answers: dict[str, list[Rule]] = {event: [] for event in variant.events}
        for rule in sorted(variant.rules, key=lambda rule: rule.instead):
            for event in rule.events:
                self.answers.setdefault(event, []).append(rule)
        self.bodies: dict[str, int] = {}  # the address of each rule's effects
        for rule in variant.rules:
            self.bodies[rule.id] = len(self.code)
            lay_out_effects(self, rule.effects)
            self.code.append(leave)
        for event, rules in self.answers.items():
            self.entries[event] = len(self.code)
            for rule in rules:
                self._lay_out_rule(rule)
            lay_out_effects(self, variant.events.get(event, ()))
            self.code.append(leave)
        self._lay_out_turns()

    @property
    def following(self) -> int:
        """The address after the instruction that is about to be added."""
        return len(self.code) + 1

    def run(self, state: State, address: int) -> None:
        """Until somebody must decide, or the game is over."""
        code = self.code
        state.decision = None
        for _ in range(limits.STEPS_PER_MOVE):
            address = code[address](state)
            if address == STOP:
                return
        raise EndlessRules(f"The rules took more than {limits.STEPS_PER_MOVE:,} steps to answer one move.")

    def begin(self, state: State) -> None:
        """The box is back."""
        state.me = 0
        self.run(state, self._begin)

    def fouls(self, state: State) -> Decision:
        """What the referee may do instead of the boss's accusation."""
        in_play = state.everyone & ~state.out & ~state.boss if "foul" in self.variant.events else 0
        return Decision(seat_of(state.boss), "foul", seat_moves("foul", in_play), self._foul, PUBLIC)

    def cause(self, event: str) -> None:
        if event not in self.answers:
            return
        entries, back_to, note = self.entries, self.following, (REFEREE, "event", event)

        def cause(state: State) -> int:
            state.stack += ((back_to, state.me, state.waiting, state.victim, state.target),)
            state.log.append(note)
            return entries[event]

        self.code.append(cause)

    def _lay_out_turns(self) -> None:
        self._begin = len(self.code)
        self.cause("box_returns")
        settle = len(self.code)
        self.cause("settled")
        if "before_accusation" in self.answers:
            self._lay_out_actions()
        self.code.append(self._ask_boss)
        for event in ("accusation", "foul"):
            self.entries[f"after {event}"] = len(self.code)
            self.cause(event)
            self.code.append(lambda state: settle)
        self.entries["after eliminated"] = len(self.code)
        self.cause("eliminated")
        self.code.append(leave)
        self.first_ending = len(self.code)
        self.cause("game_ends")
        self.last_ending = len(self.code)
        judge = Judge(self.variant)

        def finish(state: State) -> int:
            judge.settle(state)
            return STOP

        self.code.append(finish)

    def _lay_out_actions(self) -> None:
        """An action may have changed what is missing, so the dust settles again after one."""
        start = self.following

        def forget(state: State) -> int:
            state.acted = False
            return start

        self.code.append(forget)
        self.cause("before_accusation")
        again = self.following
        self.code.append(lambda state: again if state.acted else after)
        self.cause("settled")
        after = len(self.code)

    def _ask_boss(self, state: State) -> int:
        accusable = (
            0 if state.boss & state.out else state.everyone & ~(state.out | state.revealed | state.boss)
        )
        state.ask(
            Decision(seat_of(state.boss), "accuse", seat_moves("accuse", accusable), self._accuse, PUBLIC)
        )
        return STOP

    def _accuse(self, state: State, player: int) -> None:
        state.accused = player
        state.ever_accused |= player
        state.accusations += 1
        self.run(state, self.entries["after accusation"])

    def _foul(self, state: State, player: int) -> None:
        state.offender, state.accused = player, 0
        self.run(state, self.entries["after foul"])

    def _lay_out_rule(self, rule: Rule) -> None:
        """Five instructions: gather the holders, find the next that it applies to, offer, fire, and leave."""
        gather_at = len(self.code)
        find_at, offer_at, fire_at, leave_at, past = range(gather_at + 1, gather_at + 6)
        applies = compile_tree(rule.condition, self.variant)
        owner, body, needs_holder_in_play = rule.owner, self.bodies[rule.id], not rule.even_when_out
        found = offer_at if rule.may else fire_at
        back_to = leave_at if rule.instead else find_at

        def gather(state: State) -> int:
            if owner is None:
                state.me = state.waiting = 0
                return found if applies(state) else past
            state.waiting = state.holders.get(owner, 0)
            return find(state) if state.waiting else past

        def find(state: State) -> int:
            while waiting := state.waiting:
                me = state.me = waiting & -waiting
                state.waiting = waiting ^ me
                if not (needs_holder_in_play and me & state.out) and applies(state):
                    return found
            return past

        def fire(state: State) -> int:
            state.acted = True
            state.log.append((REFEREE, "rule", rule.id, seat_of(state.me)))
            enter(state, back_to)
            return body

        self.code += [gather, find, self._offer(rule, fire_at, find_at), fire, leave]

    def _offer(self, rule: Rule, accepted: int, declined: int) -> Instruction:
        word = rule.may or ""
        targets = None if rule.targets is None else compile_tree(rule.targets, self.variant)
        plain_moves = {word: 0, PASS: None}

        def answer(state: State, target: int | None) -> None:
            state.target = target or 0
            self.run(state, declined if target is None else accepted)

        def offer(state: State) -> int:
            moves = {**seat_moves(word, targets(state)), PASS: None} if targets else plain_moves
            if len(moves) == 1:
                return declined
            player = state.me or state.boss
            witnesses = player if rule.secret else PUBLIC
            state.ask(Decision(seat_of(player), "offer", moves, answer, witnesses), secretly=True)
            return STOP

        return offer
