"""The whole game as one flat list of instructions: the theft, the boss's turns, events and rules."""

from __future__ import annotations

from itertools import groupby
from typing import Any, NamedTuple

from mafiacfg.base import limits
from mafiacfg.base.errors import EndlessRules
from mafiacfg.engine.assembler import STOP, Assembler
from mafiacfg.engine.evaluation import Getter
from mafiacfg.engine.idle import IDLES, SLEEPS, WORKS, IdleAssembler, believers, mode_of
from mafiacfg.engine.theft import lay_out_theft
from mafiacfg.engine.winners import Judge
from mafiacfg.language.code import Instruction
from mafiacfg.language.events import TIME_UP
from mafiacfg.language.parts import Part
from mafiacfg.language.players import PUBLIC, REFEREE, seat_moves, seat_of
from mafiacfg.language.state import Decision, Setup, State
from mafiacfg.language.trees import ME, Tree, Type, same_as
from mafiacfg.language.vocabulary import PASS
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import DIAMOND, JOKER, Variant


class Trigger(NamedTuple):
    """When a rule applies. All but `holders` are of `me`."""

    holders: Getter | None  # None for a rule that has one turn, with `me` nobody
    applies: Getter
    mode: Getter | None  # None if every rule always works
    targets: Getter | None


class Machine(Assembler):
    idle_assembler = IdleAssembler
    boss_may_wait = False  # `time_up` is among his moves too, for a search, which asks no referee

    def __init__(self, variant: Variant) -> None:
        self.answers: dict[str, list[Rule]] = {event: [] for event in variant.events}
        for rule in sorted(variant.rules, key=lambda rule: rule.instead):
            for event in rule.events:
                self.answers.setdefault(event, []).append(rule)
        self.answers |= {event: [] for event in variant.awaited_events if event not in self.answers}
        super().__init__(variant, self.answers)
        self.clock_length = self.value(variant.clock.length)
        self.triggers: dict[str, Trigger] = {}
        for self.rule in variant.rules:
            self.triggers[self.rule.id] = self.trigger(self.rule)
        self.rule = None
        self.bodies: dict[str, int] = {}  # the address of each rule's effects
        self._idle_bodies: dict[str, int] = {}
        for rule in variant.rules:
            self._lay_out_body(rule)
        for event in self.answers:
            self._lay_out_event(event)
        self.first = self.here
        lay_out_theft(self)
        self._lay_out_turns()
        self._lay_out_ending()

    def new_state(self, setup: Setup) -> State:
        pieces = dict(setup.mix)
        return State(setup, self.variant.box[DIAMOND], pieces.pop(JOKER), pieces, self.variant.spares)

    def begin(self, setup: Setup) -> State:
        state = self.new_state(setup)
        self.run(state, self.first)
        return state

    def answer(self, state: State, decision: Decision, value: Any) -> None:
        self.run(state, self.points[decision.point].answer(state, value))

    def run(self, state: State, address: int) -> None:
        """Until somebody must decide, or the game is over."""
        code = self.code
        state.decision = None
        for _ in _STEPS:
            if (address := code[address](state)) == STOP:
                return
        raise EndlessRules(f"The rules took more than {limits.STEPS_PER_MOVE:,} steps to answer one move.")

    def referees_turn(self, state: State) -> Decision:
        """What he may do instead of the boss's accusation."""
        in_play = state.everyone & ~state.out & ~state.boss if "foul" in self.variant.events else 0
        moves = {**seat_moves("foul", in_play), **self._clock_moves(state)}
        return Decision(seat_of(state.boss), "foul", moves, self._foul, PUBLIC)

    def _clock_moves(self, state: State) -> dict[str, int]:
        return {TIME_UP: 0} if not state.is_time_up and self.clock_length(state) > 0 else {}

    def _lay_out_turns(self) -> None:
        variant, may_wait = self.variant, self.boss_may_wait and self.variant.clock
        do_rules_accuse = any(Part.EVER_ACCUSED in step.parts_written() for step in variant.every_effect())

        def accuse(state: State, player: int) -> int:
            if not player:
                return run_out(state)
            if do_rules_accuse:
                state.accuser = 0
                state.accuse(player)
            state.accused = player
            state.ever_accused |= player
            state.accusations += 1
            return after["accusation"]

        def foul(state: State, player: int) -> int:
            if not player:
                return run_out(state)
            state.offender, state.accused = player, 0
            return after["foul"]

        def run_out(state: State) -> int:
            state.is_time_up = not variant.clock.each_turn
            return after[TIME_UP]

        def begin_turn(state: State) -> None:
            state.accused_this_turn = state.newly_accused = 0

        accusable = self.to_pick_from(("accusable",))

        def ask_boss(state: State) -> int:
            boss = state.boss
            moves = seat_moves("accuse", 0 if boss & state.out else accusable(state))
            if may_wait and moves:
                moves = moves | self._clock_moves(state)
            return ask(state, boss.bit_length() - 1, moves)

        ask, self._foul = self.question("accuse", accuse, "accuse", Type.PLAYER), len(self.points)
        self.question("foul", foul, "foul", Type.PLAYER)
        self.cause("box_returns")
        settle, after = self.here, {}
        self.cause("settled")
        if do_rules_accuse:
            self.step(begin_turn)
        if "before_accusation" in self.events:
            self._lay_out_actions(settle)
        self.add(ask_boss)
        for event in ("accusation", "foul", *([TIME_UP] if variant.clock else ())):
            after[event] = self.here
            self.cause(event)
            self.add(lambda state: settle)

    def _lay_out_actions(self, next_turn: int) -> None:
        """An action may change what is missing, so `settled` follows. An accusation takes the boss's turn."""
        self.step(lambda state: setattr(state, "acted", False))
        self.cause("before_accusation")
        again = self.following
        self.add(lambda state: (next_turn if state.accused_this_turn else again) if state.acted else after)
        self.cause("settled")
        after = self.here

    def _lay_out_ending(self) -> None:
        self.labels["after eliminated"] = self.here
        self.cause("eliminated")
        self.add(State.leave)
        self.labels["first ending"] = self.here
        self.cause("game_ends")
        self.labels["last ending"] = self.here
        judge = Judge(self.variant, self.words)

        def finish(state: State) -> int:
            judge.settle(state)
            return STOP

        self.add(finish)

    def _lay_out_event(self, event: str) -> None:
        def lift(state: State) -> None:
            state.silenced = tuple(silence for silence in state.silenced if silence[1] != event)
            state.protected = tuple(protection for protection in state.protected if protection[0] != event)

        self.entries[event] = self.here
        if event in self.variant.awaited_events:
            self.step(lift)
        for is_plain, rules in groupby(self.answers[event], self._is_plain):
            if is_plain:
                self._lay_out_plain_turns(list(rules))
            else:
                for rule in rules:
                    self.lay_out_turn(rule)
        self.effects(self.variant.events.get(event, ()))
        self.add(State.leave)

    def _is_plain(self, rule: Rule) -> bool:
        """Whether its turn can be passed by when nobody holds it. A subclass may want to see each turn."""
        is_watched = type(self).lay_out_turn is not Machine.lay_out_turn
        return bool(rule.owner) and not (is_watched or self.variant.can_be_idle)

    def _lay_out_plain_turns(self, rules: list[Rule]) -> None:
        """Most rules are nobody's, or not the accused's, so one instruction passes by all of those."""
        turns = []
        for rule in rules:
            is_for_accused = rule.instead and ("accused",) in same_as(ME, rule.condition)
            turns.append((rule.owner or "", is_for_accused, self.following))
            self.lay_out_turn(rule)
        for at, (_, _, find_at) in enumerate(turns):
            self.code[find_at - 1] = _passing_by(turns[at:], self.here)

    def _lay_out_body(self, rule: Rule) -> None:
        self.rule, self.bodies[rule.id] = rule, self.here
        self.effects(rule.effects)
        self.add(State.leave)
        self.rule = None
        if self.variant.can_be_idle:
            self._idle_bodies[rule.id] = self.here
            self.idle_assembler(self).lay_out(rule)
            self.add(State.leave)

    def to_pick_from(self, group: Tree) -> Getter:
        """For a group of which a move names one."""
        return self.value(group)

    def trigger(self, rule: Rule) -> Trigger:
        owner, spent, applies = rule.owner, rule.spent, self.value(rule.condition)
        mode = mode_of(self.variant, rule) if self.variant.can_be_idle else None
        holders = None if rule.holders is None else self.value(rule.holders)
        if owner and mode:
            holders = lambda state: state.holders.get(owner, 0) | believers(state, owner)  # noqa: E731
        elif owner:
            holders = lambda state: state.holders.get(owner, 0)  # noqa: E731

        def applies_with_care(state: State) -> bool:
            is_spent = rule.once and (spent, seat_of(state.me)) in state.player_memory
            return not (is_spent or (mode and mode(state) == SLEEPS)) and applies(state)

        targets = None if rule.targets is None else self.to_pick_from(rule.targets)
        return Trigger(holders, applies_with_care if rule.once or mode else applies, mode, targets)

    def lay_out_turn(self, rule: Rule) -> None:
        """Five instructions: gather the holders, find the next that it applies to, offer, fire, and leave."""
        find_at, offer_at, fire_at, leave_at, past = range(self.here + 1, self.here + 6)
        holders, applies, mode, _ = self.triggers[rule.id]
        id, once, needs_holder_in_play = rule.id, rule.once, not rule.even_when_out
        found = offer_at if rule.may else fire_at
        working = "rule", leave_at if rule.instead else find_at, self.bodies[id]
        ways = {WORKS: working, IDLES: ("idle", find_at, self._idle_bodies.get(id, STOP))}
        self.exits[find_at] = leave_at

        def gather(state: State) -> int:
            if holders is None:
                state.me = state.waiting = 0
                return found if applies(state) else past
            state.waiting = holders(state)
            return find(state)

        def find(state: State) -> int:
            while waiting := state.waiting:
                me = state.me = state.next_of(waiting) if waiting & waiting - 1 else waiting
                state.waiting = waiting ^ me
                if not (needs_holder_in_play and me & state.out) and applies(state):
                    return found
            return past

        def fire(state: State) -> int:
            kind, back_to, body = ways[mode(state)] if mode else working
            state.acted = True
            if once:
                state.player_memory[rule.spent, seat_of(state.me)] = True
            state.log.append((REFEREE, kind, id, state.me.bit_length() - 1))
            state.enter(back_to)
            return body

        offer = self._offer(rule, fire_at, find_at) if rule.may else fire
        self.code += [gather, find, offer, fire, State.leave]

    def _offer(self, rule: Rule, accepted: int, declined: int) -> Instruction:
        word, targets = rule.may or "", self.triggers[rule.id].targets
        plain_moves = {word: 0, PASS: None}

        def answer(state: State, target: int | None) -> int:
            state.target = target or 0
            return declined if target is None else accepted

        self.rule = rule
        ask = self.question("offer", answer, word, Type.PLAYER if targets else None)
        self.rule = None

        def offer(state: State) -> int:
            moves = {**seat_moves(word, targets(state)), PASS: None} if targets else plain_moves
            if len(moves) == 1:
                return declined
            player = state.me or state.boss
            return ask(state, seat_of(player), moves, player if rule.secret else PUBLIC, player)

        return offer


def _passing_by(turns: list[tuple[str, bool, int]], past: int) -> Instruction:
    def gather(state: State) -> int:
        holders = state.holders
        for piece, is_for_accused, find_at in turns:
            if piece in holders and (waiting := holders[piece] & (state.accused if is_for_accused else -1)):
                state.waiting = waiting
                return find_at
        state.waiting = 0
        return past

    return gather


_STEPS = range(limits.STEPS_PER_MOVE)
