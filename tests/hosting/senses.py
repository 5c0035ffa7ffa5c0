"""A model of a real table: it carries out a procedure's acts in a played game, and notes who perceives what.

It knows nothing of how the acts were derived. The engine supplies only the state of the game and the picks.
"""

from collections import defaultdict

from mafiacfg import Engine
from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.engine.machine import Machine
from mafiacfg.hosting.acts import BEFOREHAND, CALLED, SIGNALLED, Gesture
from mafiacfg.language.players import BAG, REFEREE, seat_of, seats
from mafiacfg.language.trees import ME, NOBODY, Type, mentions

TURN, STEP, DONE = "turn of a rule", "step of a rule", "rule done"


class _Noting(Machine):
    """Leaves the state in the log, for the referee alone, wherever a rule's turn or a step begins."""

    def _note(self, *what):
        self.step(lambda state: state.log.append((REFEREE, *what, _without_log(state))))

    def lay_out_turn(self, rule):
        self._note(TURN, rule.id)
        super().lay_out_turn(rule)
        self._note(DONE, rule.id)

    def effects(self, effects):
        for effect in effects:
            self._note(STEP, effect.at)
            super().effects([effect])


def _without_log(state):
    log, state.log = state.log, []
    copy, state.log = state.copy(), log
    return copy


class NotingEngine(Engine):
    def _make_machine(self):
        return _Noting(self.variant)


def perceived(engine, procedures, log):
    """For each seat, and each place in the log at which a rule's turn came, all that it perceived there."""
    by_rule, found = {it.rule.id: it for it in procedures if it.rule and it.acts}, defaultdict(dict)
    has_posers = any(act.gesture is Gesture.POSE for it in procedures for act in it.acts)
    for at, entry in enumerate(log):
        if entry[1] == TURN and entry[2] in by_rule:
            rest = log[at + 1 :]
            end = next((n for n, it in enumerate(rest) if it[1] in (TURN, DONE) and it[2] == entry[2]), None)
            table = Table(engine, by_rule[entry[2]], entry[3], rest[:end], has_posers)
            for seat, percepts in table.played().items():
                found[seat][at] = (entry[2], *percepts)
    return found


class Table:
    def __init__(self, engine, procedure, state, entries, has_posers):
        self.variant, self.changes, self.has_posers = engine.variant, engine.machine.changes, has_posers
        self.procedure, self.state, self.entries = procedure, state, entries
        self.everyone = self.awake = state.everyone
        self.percepts = defaultdict(list)
        self.slips, self.cups, self.before, self.touched, self.thumbs, self.coin = {}, {}, {}, set(), 0, None

    def played(self):
        acts = list(self.procedure.acts)
        while acts:
            turn = [acts.pop(0)]
            while turn[0].in_turn and acts and acts[0].in_turn:
                turn.append(acts.pop(0))
            for named in [1 << seat for seat in seats(self.everyone)] if turn[0].in_turn else [self.everyone]:
                for act in turn:
                    self.carry_out(act, named)
        return self.percepts

    def value(self, tree, state, it=0):
        state = state.copy()
        state.it = it or state.it
        return compile_tree(tree, self.variant)(state)

    def runs(self, act):
        """The state at each time that the engine took this act's step."""
        return [
            entry[3] for entry in self.entries if entry[1] == STEP and act.step and entry[2] == act.step.at
        ]

    def perceive(self, group, *percept):
        for seat in seats(group):
            self.percepts[seat].append(percept)

    def is_read(self, act):
        """A line with a cue is read if all can tell that it holds, so all learn that it does."""
        state, runs = self.state, self.runs(act)
        if not act.cue or BEFOREHAND in act.cue:
            return True
        if runs or CALLED in act.cue or SIGNALLED in act.cue:
            return bool(runs)
        if any(mentions(test, ME) for test in act.cue):
            return False
        *_, state = state, *(entry[3] for entry in self.entries if entry[1] == STEP)
        return all(self.value(test, state) for test in act.cue)

    def carry_out(self, act, named):
        if not self.is_read(act):
            return
        runs, gesture = self.runs(act), act.gesture
        if gesture is not Gesture.OPENLY:
            self.perceive(self.everyone, "hears", gesture)
        # A holder acts in his own run of the rule, and a group in the one run that there is.
        doers = [(state, self.value(act.who, state) & named) for state in runs]
        now = runs[0] if runs else self.state
        match gesture:
            case Gesture.OPENLY:
                for state in runs if act.who != NOBODY else ():
                    self.perceive(self.everyone, "acts", act.step.at, self.value(act.who, state))
            case Gesture.SAY:
                state = now if runs else self.first_state(act)
                if state:
                    self.perceive(
                        self.everyone, "says", self.value(act.who, state), self.value(act.what, state)
                    )
            case Gesture.SLIP | Gesture.WRITE:
                for writers, state in {self.value(act.who, it): it for it in runs or [now]}.items():
                    self.perceive(self.awake, "write", writers)
                    if gesture is Gesture.WRITE:
                        self.perceive(self.awake, "heap", self.value(act.whose, state))
                    for seat in seats(writers) if gesture is Gesture.WRITE else ():
                        self.slips[seat] = self.value(act.what, self.posed(state), 1 << seat)
            case Gesture.CLOSE_EYES:
                self.awake = 0
            case Gesture.OPEN_EYES:
                self.awake = self.everyone
                self.perceive(self.awake, "sees", self.thumbs, sorted(self.touched), self.coin)
            case Gesture.WAKE:
                for _, who in doers:
                    self.awake |= who
                self.perceive(self.awake, "others awake", self.awake) if self.awake.bit_count() > 1 else None
            case Gesture.SLEEP:
                self.awake = 0
            case Gesture.RAISE_THUMBS:
                self.thumbs = self.value(act.who, self.posed(now))
            case Gesture.LOWER_THUMBS:
                self.thumbs = 0
            case Gesture.TEAR_UP:
                self.slips, self.touched = {}, set()
            case Gesture.COVER:
                self.cups = {seat: self.covered(act, now, seat) for seat in seats(self.everyone)}
                self.before = dict(self.cups)
            case Gesture.UNCOVER:
                for seat, found in self.cups.items():
                    if found != self.before.get(seat):
                        self.perceive(1 << seat, "finds", found)
            case Gesture.PACK_BAG if act.step and act.step.told_facts:
                for state, who in doers:
                    self.perceive(who, "bag", state.pieces_at(BAG))
            case Gesture.CALL | Gesture.OWN_UP:
                pass  # the engine shows that too
            case Gesture.THINK | Gesture.HOLD_OUT | Gesture.PACK_BAG | Gesture.PACK_SPARE:
                pass  # these show nothing
            case _:
                for state, who in doers:
                    if who:
                        self.perceive(self.awake & ~who, "moves", who, self.value(act.whose, state))
                        self.reach(act, state, who, seats(self.value(act.whose, state)))

    def posed(self, state):
        return self.changes.as_seen(state, 0) if self.has_posers else state

    def first_state(self, act):
        """A rule's own condition is asked at its turn, of a holder whom all know."""
        state = self.state.copy()
        state.me = state.holders.get(self.procedure.piece, 0) & (state.accused | state.boss | state.victim)
        return None if act.step or (self.procedure.piece and not state.me) else state

    def covered(self, act, state, seat):
        if act.what is None:
            return state.tokens[seat], state.diamonds[seat], state.items[seat]
        thing = self.value(act.what, state)
        if self.variant.type_of(act.what) is Type.NUMBER:
            return min(thing, state.diamonds_at(1 << seat))
        return thing in state.items[seat]

    def reach(self, act, state, who, whose):
        match act.gesture:
            case Gesture.LOOK_ROUND:
                self.perceive(who, "thumbs", self.thumbs, self.awake)
            case Gesture.PEEK:
                self.perceive(who, "bag", state.pieces_at(BAG))
            case Gesture.READ | Gesture.READ_MIXED | Gesture.READ_HEAP:
                read = [(seat, self.slips[seat]) for seat in whose]
                self.touched.update(whose)
                self.perceive(
                    who, "reads", read if act.gesture is Gesture.READ else sorted(str(it) for _, it in read)
                )
            case Gesture.TAKE:
                for seat in set(whose) - {seat_of(who)}:
                    self.perceive(who, "takes", self.cups[seat])
                    self.cups[seat] = 0
            case Gesture.GIVE:
                for seat in set(whose) - {seat_of(who)}:
                    if given := self.covered(act, state, seat_of(who)):
                        self.cups[seat] = given
            case Gesture.SWAP if len(whose) == 2:
                self.cups[whose[0]], self.cups[whose[1]] = self.cups[whose[1]], self.cups[whose[0]]
            case Gesture.TAP:
                self.perceive(self.value(act.whose, state), "tapped")
            case Gesture.COIN:
                self.coin = whose if whose or act.whose == NOBODY else None
