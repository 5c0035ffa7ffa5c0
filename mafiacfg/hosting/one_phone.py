"""A sitting at a real table, with one phone. Each step turns one of its pages."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from mafiacfg.base.errors import EndlessRules, IllegalMove
from mafiacfg.engine import Game, Move
from mafiacfg.engine.actions import every_move
from mafiacfg.engine.moves import Question, structured
from mafiacfg.hosting.marking import MarkingEngine, mark_in
from mafiacfg.hosting.passing import Passing
from mafiacfg.hosting.sitting import Json, Page, Sitting
from mafiacfg.language.vocabulary import PASS
from mafiacfg.mixes.pool import pool_of
from mafiacfg.model.in_play import pieces_in_play

_MOST_EXTRA_SECONDS = 3


class OnePhone(Sitting):
    @property
    def page(self) -> Page:
        """Before the first step, the phone is on its way to the first boss."""
        return self._shown[-1] if self._shown else Page("cover", 0, 0)

    @property
    def you(self) -> int | None:
        return None if self.page.kind == "cover" else self.page.seat

    @property
    def is_over(self) -> bool:
        return self.game.is_over and self.page.kind == "open"

    @property
    def is_users_move(self) -> bool:
        return bool(self.callers) or (super().is_users_move and self.page.kind in ("ask", "open"))

    @property
    def hold(self) -> str:
        """The same from one cover to the next, and for no other stretch of any game."""
        return f"{self.saved.seed} {self._cover} {self.page.seat}"

    @property
    def seconds(self) -> int:
        """They vary by chance, so that a player who needs a little longer does not stand out."""
        return self.page.seconds and self.page.seconds + Random(self.hold).randint(0, _MOST_EXTRA_SECONDS)

    @property
    def is_with_box(self) -> bool:
        return bool(self._shown) and self._shown[self._cover].is_with_box and self.page.seat is not None

    @property
    def _cover(self) -> int:
        return max((count for count, page in enumerate(self._shown) if page.kind == "cover"), default=0)

    @property
    def callers(self) -> Mapping[int, Sequence[str]]:
        """While the table is asked for an open action: all who might have it, each with his moves."""
        mark = self.page.kind in ("call", "claim") and mark_in(self.game.state.log[self.page.upto])
        return mark.reach.callers if mark else {}

    @property
    def has_withdrawn(self) -> bool:
        """The table has just come back from a claim that was false, or was taken back."""
        return self.page.kind == "call" and self._shown[-2:-1] == [self.page._replace(kind="claim")]

    @property
    def asked(self) -> Question | None:
        if self.callers and (mark := mark_in(self.game.state.log[self.page.upto])) and (rule := mark.rule):
            seat = self.steps[-1]["claim"] if self.page.kind == "claim" else min(self.callers)
            return Question(seat, "offer", rule.may or "", rule.id, None, None)
        return super().asked

    @property
    def choices(self) -> Sequence[Move]:
        """From a real box, all that anybody could take: what is left of it would tell of others' taps."""
        if (asked := self.asked) and self.callers:
            return [structured(move) for move in (*self.callers[asked.seat], PASS)]
        if not (asked and asked.kind == "take" and self.saved.has_box):
            return super().choices
        pieces = {*pieces_in_play(self.variant, self.game.state.setup.mix)}
        takes = (structured(move) for move in every_move(self.game) if move.startswith("take "))
        return [move for move in takes if pieces >= {*move.pieces}]

    def move(self, move: str | None = None) -> None:
        if bool(move) != self.is_users_move:
            raise IllegalMove("The phone is not at that point.", ())
        self.saved.is_doubted = False
        if not (move and (asked := self.asked)):
            super().move()
        elif self.page.kind == "claim":
            reply = partial(_reply, asked.seat, move)
            self._end_call(reply) if self._is_made(self.game.copy(), reply) else self._note({"moves": []})
        elif self.callers:
            self._end_call(lambda _: PASS)
        elif asked.kind == "take" and self.saved.has_box and move not in self.game.legal_moves():
            self.saved.is_doubted = True
        else:
            super().move(move)

    def claim(self, seat: int) -> None:
        """Anybody may. A false claim ends like one that is taken back."""
        self._redo(step := {"moves": [], "claim": seat})
        self._note(step)

    def peek(self, seat: int) -> None:
        """Lends the phone from the table to a player who has forgotten something."""
        if self.page.kind in ("open", "call"):
            self._note({"moves": [], "peek": seat})

    def count(self, diamonds: int, pieces: Sequence[str] = ()) -> None:
        """What the real box holds. The player is told only whether that fits the taps."""
        if self.page.kind == "count":
            if self.page.seat:
                self._draw_as_seen(pieces)
            self.saved.is_doubted = self.game.state.log[self.page.upto][2:4] != (diamonds, (*sorted(pieces),))
            if not self.saved.is_doubted:
                self.move()

    def recount(self) -> None:
        """Everybody taps again, since to start from the wrong tap would tell whose it was."""
        self.saved.is_doubted, self.saved.is_recount = False, True
        self._replay(self.steps[:1])

    def undo(self) -> None:
        self.saved.is_doubted = False
        super().undo()

    def _draw_as_seen(self, pieces: Sequence[str]) -> None:
        """A secret mix was drawn by hand, so the phone's own draw gives way to it."""
        looks = self.game.engine.machine.changes.as_they_look
        certain, shuffled, drawn = pool_of(self.variant, *self.game.state.setup[:2])
        wanted, draws = Counter(pieces) - Counter(looks((*certain.elements(),))), []
        for id in Random(self.saved.seed).sample([*shuffled.elements()], shuffled.total()):
            if wanted >= (look := Counter(looks((id,)))):
                wanted -= look
                draws.append(f"draw {id}")
        if len(draws) == drawn:
            self._replay([{"moves": draws}, *self.steps[1:]])

    def _end_call(self, reply: Callable[[int], str]) -> None:
        made = len(self.game.moves)
        self._is_made(self.game, reply)
        self._carry_on()
        self._note({"moves": list(self.game.moves[made:]), "call": True})

    def _is_made(self, game: Game, reply: Callable[[int], str]) -> bool:
        """Replies for those who really have the open action, in turn, until one of them makes it."""
        mark = mark_in(game.state.log[self.page.upto])
        while (question := game.question) and question.kind == "offer":
            later = (mark_in(entry) for entry in game.state.log[self.page.upto + 1 :])
            if any(later) or not (mark and mark.rule and mark.rule.id == question.rule):
                break
            if (move := reply(question.seat)) not in game.legal_moves():
                move = PASS
            game.apply(move)
            if move != PASS:
                return True
        return False

    def _begin(self) -> Game:
        players, mix, options = super()._begin().state.setup
        engine = MarkingEngine(self.variant, mix)
        self.secrecy, game = engine.secrecy, engine.start(players, self.saved.mix, options)
        self._pages = iter(Passing(game, has_box=self.saved.has_box))
        self._shown: list[Page] = []  # one for each step
        self._detour: list[Page] = []
        return game

    def _replay(self, steps: list[Json]) -> None:
        """If the phone went another way when they were made, the same moves get the taps they now need."""
        super()._replay(steps)
        moves = [move for step in steps for move in step["moves"]]
        try:
            while self.game.turn is not None and (left := moves[len(self.game.moves) :]):
                if self.callers:
                    self._end_call(lambda _: next(iter(moves[len(self.game.moves) :]), PASS))
                else:
                    super().move(left[0] if self.is_users_move else None)
        except (IllegalMove, EndlessRules):
            super()._replay(self.steps)

    def _redo(self, step: Json) -> None:
        kind, is_tap = self.page.kind, step == {"moves": []}
        if "claim" in step:
            fits = kind == "call" and step["claim"] in self.callers
        elif "call" in step or "peek" in step:
            fits = bool(self.callers) or ("peek" in step and kind == "open")
        elif self.callers:
            fits = kind == "claim" and is_tap
        else:
            fits = not self._shown or is_tap != self.is_users_move
        if not fits:
            raise IllegalMove("The phone is not at that point.", ())
        super()._redo(step)
        if not self._is_at_rest:
            raise IllegalMove("Chance has yet to move.", ())

    def _note(self, step: Json) -> None:
        super()._note(step)
        page = self.page
        if "peek" in step:
            self._detour = [
                Page("cover", step["peek"], page.upto),
                Page("news", step["peek"], page.upto),
                page,
            ]
        elif "claim" in step:
            self._detour = [page._replace(kind="claim"), page]
        elif "call" in step:
            self._detour = []
        self._shown.append(self._detour.pop(0) if self._detour else next(self._pages))

    def _steps_after_undo(self) -> int:
        """Back to a cover or to the table: never to what another player saw."""
        kinds = enumerate((page.kind for page in self._shown[:-1]), 1)
        return max((count for count, kind in kinds if kind in ("cover", "open", "call")), default=1)

    def _was_seen_at(self, count: int) -> bool:
        page = self._shown[count - 1]
        if self.you is not None:
            return page[:2] == ("news", self.you)
        return page.seat is None and not (self.callers and page.upto == self.page.upto)


def _reply(caller: int, move: str, seat: int) -> str:
    return move if seat == caller else PASS
