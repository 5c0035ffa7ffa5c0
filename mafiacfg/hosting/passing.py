"""One phone as referee: the pages that it shows, and in whose hands.

Who gets the phone, when, and for how long follows from what the whole table has seen. Whenever the turn
comes of a rule that might ask somebody in secret, the phone goes to all whom it might ask, and those whom it
does not ask make idle taps. All who might have been told something get it before the next open move.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from mafiacfg.engine import CHANCE, Game
from mafiacfg.hosting.marking import Mark, mark_in
from mafiacfg.hosting.secrecy import Lap
from mafiacfg.hosting.sitting import Page
from mafiacfg.language.effects import Effect
from mafiacfg.language.log import Entry
from mafiacfg.language.players import PUBLIC, seat_of, seats
from mafiacfg.model.rules import Rule

_SECONDS_TO_READ, _SECONDS_TO_PICK = 3, 5


class Passing:
    """The pages of a MarkingEngine's game, without end. Make the move that one waits for before the next."""

    def __init__(self, game: Game, *, has_box: bool) -> None:
        self._game, self._log, self._has_box = game, game.state.log, has_box
        self._holder: int | None = None
        self._seconds: Counter[int] = Counter()  # by seat: how long he could need, when he next has the phone
        # All these are places in the log. Only `_seen` may depend on a secret, so it never steers the phone.
        self._public = 0  # how far the whole table has come
        self._news: dict[int, int] = {}  # by seat: from where there may be news for him
        self._told = dict.fromkeys(range(game.state.setup.players), 0)  # how far he has had all his news
        self._seen = dict(self._told)  # how far he may look

    def __iter__(self) -> Iterator[Page]:
        asking: Mark | None = None
        for at, entry in enumerate(self._log):  # which grows meanwhile
            if mark := mark_in(entry):
                if mark.reach.callers:
                    yield from self._call(at, is_mid_rule=mark.reach.is_mid_rule)
                if mark.reach.laps:
                    asking, self._public = mark, at
                    yield from self._laps(mark.reach.laps, mark.rule, at)
                self._news |= dict.fromkeys(mark.reach.told, at)
                self._seconds |= Counter(dict.fromkeys(mark.reach.told, _SECONDS_TO_READ))
            elif self._is_to_be_counted(at):
                self._public, seat = at, seat_of(entry[0] & -entry[0])
                yield from self._hand_to(seat, needs_box=True)
                yield Page("count", seat, at)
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

    def _call(self, at: int, *, is_mid_rule: bool) -> Iterator[Page]:
        self._public = at
        for listener in () if is_mid_rule else self._listeners:
            yield from self._hand_to(listener)
        yield from self._hand_to(None)
        yield Page("call", None, at)

    def _open_turn(self, at: int) -> Iterator[Page]:
        """All know whose it is. In the theft, or if he may have news, he still makes it in private."""
        _, _, seat, kind = self._log[at]
        self._public, waiting = at, self._listeners
        is_mid_rule = bool(self._picking)  # so its news is not all in
        is_private = seat in waiting if is_mid_rule else kind != "accuse"
        for listener in () if is_mid_rule else waiting:
            if not (is_private and listener == seat):
                yield from self._hand_to(listener)
        yield from self._hand_to(seat if is_private else None, needs_box=kind in ("stash", "bag", "take"))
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
        yield from self._hand_to(seat, needs_box=seat == lap.taker)
        taps = lap.taps
        self._seconds[seat] = max(self._seconds[seat], _SECONDS_TO_READ) + taps * _SECONDS_TO_PICK
        while self._game.turn == seat and self._is_waiting(at) and not self._is_open:
            if self._taps_needed > taps and len(lap.seats) > 1:
                break  # it waits for a later lap
            taps -= self._taps_needed
            yield Page("ask", seat, len(self._log), self._seconds[seat])
            self._show_own_news(seat, at)
        if rule and any(entry[2:4] == (rule.id, seat) for entry in self._log[at : self._next_stop(at)]):
            self._show_own_news(seat, at)  # it fired for him, perhaps with nothing to ask
        for _ in range(taps):
            yield Page("idle", seat, self._seen[seat], self._seconds[seat])

    def _hand_to(self, seat: int | None, *, needs_box: bool = False) -> Iterator[Page]:
        """None is the table."""
        if seat != self._holder:
            if self._holder is not None:
                yield Page("news", self._holder, self._seen[self._holder], self._seconds.pop(self._holder, 0))
            if seat is not None:
                yield Page("cover", seat, self._public, is_with_box=needs_box and self._has_box)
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
            is_marked = (mark := mark_in(entry)) and (mark.reach.laps or mark.reach.callers)
            if is_marked or _is_open_turn(entry) or self._is_to_be_counted(place):
                return place
        return len(self._log)

    def _is_waiting(self, at: int) -> bool:
        """Whether the engine waits for a move that belongs to this place, not to a later one."""
        return self._game.turn is not None and self._next_stop(at) >= len(self._log) - 1

    def _is_to_be_counted(self, at: int) -> bool:
        """A real box is when it is back with the first boss, and at the first look if its mix is secret."""
        if not (self._has_box and self._log[at][1] == "box"):
            return False
        is_first = all(entry[1] != "box" for entry in self._log[:at])
        return bool(self._log[at][0] & 1 or (is_first and self._game.moves[0].startswith("draw ")))

    @property
    def _listeners(self) -> list[int]:
        return sorted(seat for seat, place in self._news.items() if place >= self._told[seat])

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


def _is_open_turn(entry: Entry) -> bool:
    return bool(entry[:2] == (PUBLIC, "turn") and entry[2] != CHANCE)
