"""A sitting at a real table, with one phone. Each step turns one of its pages."""

from __future__ import annotations

from mafiacfg.base.errors import IllegalMove
from mafiacfg.engine import Game
from mafiacfg.hosting.passing import MarkingEngine, Passing
from mafiacfg.hosting.sitting import Json, Page, Sitting


class OnePhone(Sitting):
    @property
    def page(self) -> Page | None:
        return self._shown[-1] if self._shown else None

    @property
    def you(self) -> int | None:
        return self.page.seat if self.page and self.page.kind != "cover" else None

    @property
    def is_over(self) -> bool:
        return self.game.is_over and bool(self.page and self.page.kind == "open")

    @property
    def is_users_move(self) -> bool:
        return super().is_users_move and bool(self.page and self.page.kind in ("ask", "open"))

    @property
    def hold(self) -> str:
        """The same from one cover to the next, and for no other stretch of any game."""
        covers = (count for count, page in enumerate(self._shown) if page.kind == "cover")
        return f"{self.saved.seed} {max(covers, default=0)} {self.page and self.page.seat}"

    def move(self, move: str | None = None) -> None:
        self._require_page(for_move=bool(move))
        super().move(move)

    def peek(self, seat: int) -> None:
        """Lends the phone from the table to a player who has forgotten something."""
        if self.page and self.page.kind == "open":
            self._note({"moves": [], "peek": seat})

    def _begin(self) -> Game:
        players, mix, options = super()._begin().state.setup
        game = MarkingEngine(self.variant, mix).start(players, self.saved.mix, options)
        self._pages = iter(Passing(game))
        self._shown: list[Page] = []  # one for each step
        self._detour: list[Page] = []
        return game

    def _redo(self, step: Json) -> None:
        """New rules may send the phone another way."""
        self._require_page(for_move=bool(step["moves"]) or "peek" in step)
        super()._redo(step)
        if not self._is_at_rest:
            raise IllegalMove("Chance has yet to move.", ())

    def _require_page(self, *, for_move: bool) -> None:
        if self.page and for_move != self.is_users_move:
            raise IllegalMove("The phone is not at that point.", ())

    def _note(self, step: Json) -> None:
        super()._note(step)
        if self.page and "peek" in step:
            seat, upto = step["peek"], self.page.upto
            self._detour = [Page("cover", seat, upto), Page("news", seat, upto), self.page]
        self._shown.append(self._detour.pop(0) if self._detour else next(self._pages))

    def _steps_after_undo(self) -> int:
        """Back to a cover or to the table: never to what another player saw."""
        safe = (count for count, page in enumerate(self._shown[:-1], 1) if page.kind in ("cover", "open"))
        return max(safe, default=1)

    def _was_seen_at(self, count: int) -> bool:
        return self._shown[count - 1][:2] == ("open" if self.you is None else "news", self.you)
