"""Puts each flaw that a game has shown into a designer's words, at the lines that had a hand in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from mafiacfg.analysis.prove.evidence import (
    BOSS_IS_OUT,
    CIRCLE,
    LOOP,
    NO_WINNER,
    NOBODY,
    RUNAWAY,
    STUCK,
    TRAP,
    Sighting,
)
from mafiacfg.analysis.prove.proof import Mend
from mafiacfg.analysis.prove.watch import CLASH
from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.errors import EndlessRules
from mafiacfg.base.text import quoted
from mafiacfg.engine import Game
from mafiacfg.engine.machine import Machine
from mafiacfg.i18n.patterns import spaced
from mafiacfg.language.effects import Effect, Pick
from mafiacfg.language.players import seat_of, seats
from mafiacfg.language.state import State
from mafiacfg.language.trees import Type, mentions
from mafiacfg.language.unparser import unparse

_SUSPECTS_SHOWN = 3
_STEPS_TRIED = 8

_BOSS, _GIFT = ("boss",), "gift"
# For a decision that nobody can make: what is wrong, a fix, and the keys of `theft` that bear on it.
_STUCK = {
    BOSS_IS_OUT: (
        "the boss is out, and nobody has taken his place",
        "Spare the boss in that step, or else end the game or make another player the boss.",
        (),
    ),
    "accuse": (
        "the boss has nobody left to accuse",
        "Add a rule `when: settled` that ends the game once every suspect is out or revealed.",
        (),
    ),
    "take": (
        "a player can take nothing from the box, and may not pass it on",
        "Let a player take nothing whenever nothing else is allowed.",
        ("may_take_nothing", "max_take", "min_take"),
    ),
    "stash": (
        "there is no stash that the boss may keep",
        "Keep the smallest stash within the largest stash and the box's diamonds.",
        ("min_stash", "max_stash"),
    ),
}


class _Trace(Machine):
    """Plays a game again, `without` one step and as far as that goes. It notes the state that each found."""

    boss_may_wait = True

    def __init__(self, game: Game, without: Effect | None = None) -> None:
        self.steps: list[tuple[Effect, State]] = []
        self._without = without
        super().__init__(game.engine.variant)
        self.last = state = self.begin(game.state.setup)
        for move in game.moves:
            if state.decision and move in state.decision.moves:
                self.answer(state, state.decision, state.decision.moves[move])

    def effects(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            if effect is not self._without:
                self.step(partial(self._note, effect))
                super().effects([effect])

    def _note(self, effect: Effect, state: State) -> None:
        self.steps.append((effect, state.copy()))

    def since(self, holds: Callable[[State], object]) -> int:
        """The place in `steps` of the one since which this has held; -1 if it always has."""
        return max((at for at, (_, before) in enumerate(self.steps) if not holds(before)), default=-1)


def _entry_of(step: Effect) -> KeyPath:
    """Where it stands in its list of steps. Its own path goes on to its key, and perhaps to a slot."""
    return step.at[: len(step.at) - 1 - step.at[::-1].index(step.name)]


def _is_out_of_reach(seat: int, last: State, state: State) -> bool:
    """A protection that passed is not to blame for a player who was then put out."""
    lasting = [it.out | it.revealed | it.boss for it in (last, state)]
    return bool((lasting[1] if lasting[0] >> seat & 1 else ~state.accusable()) >> seat & 1)


class _Cause(NamedTuple):
    step: Effect
    label: str = ""  # of its line, if that is to be cited first
    what: str = ""  # came of it
    fix: str = ""


class Explanation:
    """One sighting, with the game that shows it. `is_own` tells the designer's lines from inherited ones."""

    def __init__(self, sighting: Sighting, game: Game, is_own: Callable[[KeyPath], bool]) -> None:
        self._kind, self._about, self._game, self._is_own = sighting.kind, sighting.about, game, is_own
        self._variant, self._trace = game.engine.variant, _Trace(game)
        self.mends: list[Mend] = []  # filled by `finding`
        self._rules = {rule.id: rule for rule in self._variant.rules}

    def finding(self) -> Finding:
        finding = {
            NOBODY: self._nobody,
            CLASH: self._clash,
            CIRCLE: self._circle,
            NO_WINNER: self._no_winner,
            STUCK: self._stuck,
            TRAP: self._trap,
            RUNAWAY: self._runaway,
            LOOP: self._loop,
        }[self._kind]()
        if self._kind in (CLASH, CIRCLE, RUNAWAY):
            return self._with_own_change(finding) if self._kind != CLASH else finding
        if self._about == (BOSS_IS_OUT,):
            cause = self._lost_boss()
        elif self._kind == NOBODY:
            cause = _Cause(next(step for step, _ in self._trace.steps if step.at == self._about))
        else:
            cause = self._lost_loot() if self._kind != LOOP and self._about != ("take",) else None
        if not (cause and self._is_own(cause.step.at)) and not (cause := self._needless_step() or cause):
            return self._with_own_change(finding)
        step, label, what, fix = cause
        self.mends.append(Mend("Remove this step", _entry_of(step)))
        if not label:
            return finding
        spot = Spot(step.at, label)
        others = [other for other in finding.spots if other.path != step.at[: len(other.path)]]
        return replace(
            finding,
            message=f"{finding.message} {what}".strip(),
            spots=(spot, *others),
            fix=fix or finding.fix,
        )

    def _lost_loot(self) -> _Cause | None:
        """Loot on a player who cannot be accused is the likeliest reason why a hunt has no proper end."""
        state = self._game.state
        for seat in (seat for seat in seats(state.everyone & ~state.accusable()) if state.loot[seat]):
            is_lost = partial(_is_out_of_reach, seat, state)
            lost, robbed = self._trace.since(is_lost), self._trace.since(lambda it: it.loot[seat])  # noqa: B023
            causes = [self._trace.steps[at] for at in sorted((lost, robbed), reverse=True) if at >= 0]
            if not causes:
                continue
            step, before = next((it for it in causes if self._is_own(it[0].at)), causes[0])
            why = state.why_not_accusable(seat)
            what = f"Seat {seat} {why} and holds loot, which no accusation can bring back."
            if before.loot[seat] and step.acts_on and not step.swapped:
                first = {"recover": unparse(step.acts_on)}
                self.mends.append(Mend("Give his loot back to the boss first", _entry_of(step), before=first))
            else:
                if state.boss >> seat & 1:
                    self._spare_the_boss(step)
                if step.moved and self._variant.type_of(step.moved.what) is Type.NUMBER:
                    self.mends.append(
                        Mend("Make it a gift, which is not missing", _entry_of(step), flag=_GIFT)
                    )
                if is_lost(before):
                    label, rest = (
                        "Then give the boss all loot that is out of his reach",
                        "everyone - accusable",
                    )
                    self.mends.append(Mend(label, _entry_of(step), after={"recover": rest}))
            fix = "Add a step that gives it back to the boss, or end the game another way."
            return _Cause(step, "puts loot out of the boss's reach", what, fix)
        return None

    def _lost_boss(self) -> _Cause | None:
        if (at := self._trace.since(lambda state: state.boss & state.out)) < 0:
            return None
        self._spare_the_boss(step := self._trace.steps[at][0])
        return _Cause(step, "puts the boss out")

    def _spare_the_boss(self, step: Effect) -> None:
        if step.acts_on and not mentions(step.acts_on, _BOSS):
            who, is_one = unparse(step.acts_on), self._variant.type_of(step.acts_on) is Type.PLAYER
            spared = f"{who} != boss" if is_one else f"boss not in {who}"
            self.mends.append(
                Mend("Skip this step when it would hit the boss", _entry_of(step), only_if=spared)
            )

    def _needless_step(self) -> _Cause | None:
        """The file's own last step without which the same game has a winner; failing that, its very last."""
        ran = {step.at: step for step, _ in reversed(self._trace.steps) if not step.branches()}
        own, last = [step for step in ran.values() if self._is_own(step.at)], self._game.state
        boss = seat_of(last.boss)
        changed = self._trace.since(lambda state: state.roles[boss] == last.roles[boss])
        for step in (step for step in own[:_STEPS_TRIED] if not step.ends):
            with suppress(EndlessRules):
                if _Trace(self._game, without=step).last.winners:
                    what = f"Without the step “{step.label or step.name}”, the same game has a winner."
                    if changed >= 0 and self._trace.steps[changed][0] is step:
                        self._spare_the_boss(step)
                        what = f"The step “{step.label or step.name}” has given the boss another role."
                    return _Cause(step, "leads to this", what)
        return _Cause(own[0]) if own else None

    def _with_own_change(self, finding: Finding) -> Finding:
        """For a hole in which no step of the file has a hand."""
        own = (spot.path for spot in finding.spots if spot.path != ("id",) and self._is_own(spot.path))
        self.mends += [Mend(f"Remove your “{spaced(str(path[-1]))}”", path) for path in islice(own, 1)]
        return finding

    def _no_winner(self) -> Finding:
        id = str(self._about[0])
        end = next(step for step, _ in reversed(self._trace.steps) if step.ends == id)
        spots = [Spot(end.at, "the game ends here"), Spot(("endings", id), "the ending", on_key=True)]
        fix = "Name further winners, or end the game another way in this case."
        if self._variant.scoring:
            spots.insert(0, Spot(("scoring",), "nobody who can win has a point", on_key=True))
            fix = "Add a way to score that always gives somebody a point."
        elif self._variant.endings[id].winners != ("nobody",):
            spots[1] = Spot(("endings", id, "winners"), "nobody in play fits this")
            spots.reverse()
        return Finding(
            "no-winner", f"A game can end in `{id}` with no winner.", self._with_suspects(*spots), fix
        )

    def _nobody(self) -> Finding:
        step = next(step for step, _ in self._trace.steps if step.at == self._about)
        name = next(name for name, path in self._acted() if step.at[: len(path)] == path)
        sought = step.candidates if isinstance(step, Pick) else step.acts_on
        enough, lack = ("== 2", "there are not two players") if step.swapped else ("> 0", "there is nobody")
        if sought and self._variant.type_of(sought).fits(Type.PLAYERS):
            found = f"count({unparse(sought)}) {enough}"
            self.mends.append(Mend(f"Skip this step when {lack}", _entry_of(step), only_if=found))
        fix = f"Skip the step when {lack}, and say what happens then."
        spots = self._with_suspects(Spot(step.at, "finds nobody", on_key=bool(step.moved)))
        return Finding("acts-on-nobody", f"The {name} can act on nobody: {step.lack}.", spots, fix)

    def _clash(self) -> Finding:
        first, second, event = map(str, self._about)
        verb, result = "answer", "and their order changes the result"
        if self._rules[first].instead:
            verb, result = "claim", "with different results"
        message = f"The rules `{first}` and `{second}` both {verb} `{event}` in no given order, {result}."
        spots = (
            Spot(self._rules[first].at, "goes first only because of its name", on_key=True),
            Spot(self._rules[second].at, "going first, this would give another result", on_key=True),
        )
        fix = "Say which of them is first (`goes_before`), or add a condition that keeps them apart."
        return Finding("rules-clash", message, spots, fix)

    def _circle(self) -> Finding:
        variant, circles = self._variant, (it[2] for it in self._game.state.log if it[1] == CIRCLE)
        items = {item for circle in circles for seat in circle for item in self._game.state.items[seat]}
        pieces = [
            id for id in (*map(str, self._about), *sorted(items)) if variant.roles_and_items[id].wins_if
        ]
        message = f"The wins of {quoted(pieces)} can form a circle that has no answer; then all in it lose."
        spots = tuple(Spot((*variant.path_of(id), "wins_if"), "part of the circle") for id in pieces)
        fix = "Let one of them depend on the ending or on a player's team, and not on who wins."
        return Finding("winners-circle", message, spots, fix)

    def _stuck(self) -> Finding:
        problem, fix, keys = _STUCK.get(str(self._about[0]), ("nobody has a move", "", ()))
        spots = [Spot(("theft", key)) for key in keys]
        if self._about == ("take",):
            spots += [Spot(("roles", id, "take_if")) for id in dict.fromkeys(self._game.state.box)]
        return Finding(
            "game-stuck", f"A game can come to a halt: {problem}.", self._with_suspects(*spots), fix
        )

    def _trap(self) -> Finding:
        message = "A game can reach a point from which it goes on for ever, whatever anybody does."
        fix = "See that each accusation uses something up: reveal the accused, or count towards an ending."
        self._use_up_the_accused()
        return Finding("game-cannot-end", message, self._with_suspects(), fix)

    def _loop(self) -> Finding:
        message = "A game can go round in a circle for as long as the players like."
        fix = "If that is not meant, let the move use something up: reveal the accused, or remember the move."
        self._use_up_the_accused()
        return Finding("game-can-repeat", message, self._with_suspects(), fix, "warning")

    def _use_up_the_accused(self) -> None:
        """The mend for the file's own rule that last took the place of what an accusation brings."""
        state = self._game.state
        fired = (self._rules[entry[2]] for entry in reversed(state.log) if entry[1] == "rule")
        rule = next((rule for rule in fired if rule.instead and rule.effects and self._is_own(rule.at)), None)
        if rule and state.accused & ~state.revealed:
            reveal = {"reveal": "accused"}
            self.mends.append(Mend("Reveal the accused too", _entry_of(rule.effects[0]), before=reveal))

    def _runaway(self) -> Finding:
        message = f"A game cannot go on, since its next move is too much for the engine. {self._about[0]}"
        own = [Spot(rule.at, on_key=True) for rule in self._variant.rules if self._is_own(rule.at)]
        return Finding("runaway-rules", message, self._with_suspects(*own[:_SUSPECTS_SHOWN]))

    def _acted(self) -> Iterator[tuple[str, KeyPath]]:
        """The rules and events of the game, the latest first."""
        for entry in reversed(self._game.state.log):
            if entry[1] == "rule":
                yield f"rule `{entry[2]}`", self._rules[entry[2]].at
            elif entry[1] == "event" and entry[2] in self._variant.events:
                yield f"event `{entry[2]}`", ("events", entry[2])

    def _with_suspects(self, *spots: Spot) -> tuple[Spot, ...]:
        """Adds the designer's own rules that acted in the game, unless a spot already lies in them."""
        acted = list(dict.fromkeys(path for _, path in self._acted()))
        unnamed = [path for path in acted if not any(spot.path[: len(path)] == path for spot in spots)]
        suspects = list(filter(self._is_own, unnamed))[:_SUSPECTS_SHOWN] or ([] if spots else acted[:1])
        found = (*spots, *(Spot(path, "acts in this game", on_key=True) for path in suspects))
        if not any(self._is_own(spot.path) for spot in found):
            found += tuple(self._other_changes())[:_SUSPECTS_SHOWN]
        return found or (Spot(("id",)),)

    def _other_changes(self) -> Iterator[Spot]:
        pieces = self._game.state.holders
        for path in (*map(self._variant.path_of, pieces), ("theft",), ("options",), ("events",), ("rules",)):
            if self._is_own(path):
                yield Spot(path, "changed in this file", on_key=True)
