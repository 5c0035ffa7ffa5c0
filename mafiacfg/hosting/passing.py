"""One phone as box and referee: the pages that it shows, and in whose hands.

Who gets the phone, when, and for how many taps follows from what the whole table has seen. Whenever the turn
comes of a rule that might ask somebody in secret, the phone goes to all whom it might ask, and those whom it
does not ask make idle taps. All who might have been told something get it before the next open move.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mafiacfg.engine import CHANCE, Engine, Game
from mafiacfg.engine.machine import Machine
from mafiacfg.hosting.secrecy import Lap, Reach, Secrecy
from mafiacfg.hosting.sitting import Page
from mafiacfg.language.effects import Effect
from mafiacfg.language.log import Entry
from mafiacfg.language.players import PUBLIC, REFEREE, seats
from mafiacfg.language.state import State
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Mix, Variant


class _Mark(NamedTuple):
    """The last detail of a log entry that only the referee sees."""

    rule: Rule | None
    reach: Reach


class _MarkingMachine(Machine):
    def __init__(self, variant: Variant, secrecy: Secrecy) -> None:
        self._secrecy = secrecy
        super().__init__(variant)

    def lay_out_turn(self, rule: Rule) -> None:
        self._mark(rule, rule.effects)
        super().lay_out_turn(rule)

    def effects(self, effects: Iterable[Effect]) -> None:
        if any(effects is course for course in self.variant.events.values()):
            self._mark(None, tuple(effects))
        super().effects(effects)

    def _mark(self, rule: Rule | None, effects: tuple[Effect, ...]) -> None:
        def mark(state: State) -> None:
            if (reach := self._secrecy.reach(rule, effects, state)).laps or reach.told:
                state.log.append((REFEREE, "event", "", _Mark(rule, reach)))

        self.step(mark)


class MarkingEngine(Engine):
    """For one mix. Logs the turn of each rule that could have a secret, also if nobody holds it."""

    def __init__(self, variant: Variant, mix: Mix) -> None:
        self._secrecy = Secrecy(variant, mix)
        super().__init__(variant)

    def _make_machine(self) -> Machine:
        return _MarkingMachine(self.variant, self._secrecy)


class Passing:
    """The pages of a MarkingEngine's game, without end. Make the move that one waits for before the next."""

    def __init__(self, game: Game) -> None:
        self._game, self._log = game, game.state.log
        self._holder: int | None = None
        # All these are places in the log. Only `_seen` may depend on a secret, so it never steers the phone.
        self._public = 0  # how far the whole table has come
        self._news: dict[int, int] = {}  # by seat: from where there may be news for him
        self._told = dict.fromkeys(range(game.state.setup.players), 0)  # how far he has had all his news
        self._seen = dict(self._told)  # how far he may look

    def __iter__(self) -> Iterator[Page]:
        asking = None
        for at, entry in enumerate(self._log):  # which grows meanwhile
            if mark := _mark_in(entry):
                if mark.reach.laps:
                    asking, self._public = mark, at
                    yield from self._laps(mark.reach.laps, mark.rule, at)
                self._news |= dict.fromkeys(mark.reach.told, at)
            elif entry[1] == "box" and entry[0] != PUBLIC:
                self._news |= dict.fromkeys(seats(entry[0]), at)
            elif _is_open_turn(entry) and (question := self._game.question):
                yield from self._open_turn(at)
                if asking and asking.rule and asking.rule.id == question.rule and asking.reach.asks_again:
                    self._public = at + 2
                    if not (self._is_waiting(at) and self._picking and self._is_open):
                        yield from self._laps(asking.reach.laps, asking.rule, at)
            elif at == len(self._log) - 1 and self._is_waiting(at):
                # A loop asks more often than could be foreseen. One more lap still does not tell whom.
                yield from self._laps([Lap(tuple(self._seen), self._taps_needed)], None, at)
        yield from self._hand_to(None)
        while True:
            yield Page("open", None, len(self._log))

    def _open_turn(self, at: int) -> Iterator[Page]:
        """All know whose it is. In the theft, or if he may have news, he still makes it in private."""
        _, _, seat, kind = self._log[at]
        self._public = at
        waiting = sorted(each for each, place in self._news.items() if place >= self._told[each])
        is_mid_rule = bool(self._picking)  # so its news is not all in
        is_private = seat in waiting if is_mid_rule else kind != "accuse"
        for listener in () if is_mid_rule else waiting:
            if not (is_private and listener == seat):
                yield from self._hand_to(listener)
        yield from self._hand_to(seat if is_private else None)
        yield Page("ask", seat, at) if is_private else Page("open", None, at)
        if is_mid_rule:
            self._show_own_news(seat, at)
        elif is_private:
            self._told[seat] = self._seen[seat] = self._next_stop(at)

    def _laps(self, laps: Iterable[Lap], rule: Rule | None, at: int) -> Iterator[Page]:
        for lap in laps:
            for seat in lap.seats:
                before = len(self._log)
                yield from self._hold(seat, lap, rule, at)
                has_spoken_up = any(entry[:3] == (PUBLIC, "move", seat) for entry in self._log[before:])
                if has_spoken_up and self._game.is_over:
                    return
                if has_spoken_up and rule and rule.instead:  # then all know that nobody else is asked
                    break

    def _hold(self, seat: int, lap: Lap, rule: Rule | None, at: int) -> Iterator[Page]:
        yield from self._hand_to(seat)
        taps = lap.taps
        while self._game.turn == seat and self._is_waiting(at) and not self._is_open:
            if self._taps_needed > taps and len(lap.seats) > 1:
                break  # it waits for a later lap
            taps -= self._taps_needed
            yield Page("ask", seat, len(self._log))
            self._show_own_news(seat, at)
        if rule and any(entry[2:4] == (rule.id, seat) for entry in self._log[at : self._next_stop(at)]):
            self._show_own_news(seat, at)  # it fired for him, perhaps with nothing to ask
        for _ in range(taps):
            yield Page("idle", seat, self._seen[seat])

    def _hand_to(self, seat: int | None) -> Iterator[Page]:
        """None is the table."""
        if seat != self._holder:
            if self._holder is not None:
                yield Page("news", self._holder, self._seen[self._holder])
            if seat is not None:
                yield Page("cover", seat, self._public)
            self._holder = seat
        if seat is not None:
            self._told[seat] = max(self._told[seat], self._public)
            self._seen[seat] = max(self._seen[seat], self._public)

    def _show_own_news(self, seat: int, at: int) -> None:
        """What all will see waits for the end of the lap, or its timing would tell who caused it."""
        for place in range(at, self._next_stop(at)):
            entry = self._log[place]
            if entry[0] >> seat & 1 and (entry[0] != PUBLIC or entry[1:3] == ("move", seat)):
                self._seen[seat] = max(self._seen[seat], place + 1)

    def _next_stop(self, at: int) -> int:
        """Where, after this place, the phone must next change hands."""
        for place, entry in enumerate(self._log[at + 1 :], at + 1):
            if _is_open_turn(entry) or ((mark := _mark_in(entry)) and mark.reach.laps):
                return place
        return len(self._log)

    def _is_waiting(self, at: int) -> bool:
        """Whether the engine waits for a move that belongs to this place, not to a later one."""
        return self._game.turn is not None and self._next_stop(at) >= len(self._log) - 1

    @property
    def _taps_needed(self) -> int:
        return self._picking.picked if self._picking else 1

    @property
    def _picking(self) -> Effect | None:
        """The step of a rule that waits for a move."""
        return self._game.question.effect if self._game.question else None

    @property
    def _is_open(self) -> bool:
        return _is_open_turn(self._log[-1])


def _mark_in(entry: Entry) -> _Mark | None:
    return entry[-1] if isinstance(entry[-1], _Mark) else None


def _is_open_turn(entry: Entry) -> bool:
    return bool(entry[:2] == (PUBLIC, "turn") and entry[2] != CHANCE)
