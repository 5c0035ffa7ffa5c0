"""A sitting at which bots have all seats but one, and everybody may talk."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from mafiacfg.bots import Bot, Claim, true_claims
from mafiacfg.bots.events import is_open_to_talk
from mafiacfg.hosting.sitting import Json, Sitting


class AgainstBots(Sitting):
    @property
    def you(self) -> int:
        return self.saved.seat

    @property
    def is_users_move(self) -> bool:
        return self.game.turn == self.you

    @property
    def is_open_to_talk(self) -> bool:
        return is_open_to_talk(self.game)

    @property
    def claims(self) -> list[Claim]:
        return [Claim.from_json(claim) for step in self.steps for claim in step.get("claims", ())]

    @property
    def truth(self) -> list[Claim]:
        """The user's account of the theft, then each thing that he has learned and not told."""
        said = self.claims
        return [it for it in true_claims(self.game.view(self.you)) if not (it.learned and it in said)]

    @property
    def is_boss(self) -> bool:
        return self.game.view(self.you).boss == self.you

    @property
    def questioned(self) -> set[int]:
        """Some of them may have kept quiet. A bot that is the boss questions everybody."""
        asked = (seat for step in self.steps for seat in step.get("questioned", ()))
        return set(asked if self.is_boss else range(1, len(self.saved.names)))

    @property
    def last_speaker(self) -> int | None:
        """If the latest step was only talk."""
        step = self.steps[-1]
        return None if step["moves"] else max(step.get("questioned", [self.you]))

    def question(self, seats: list[int]) -> str | None:
        """Gives the key of a notice, if nothing came of it."""
        claims = [claim.to_json() for claim in self._testimony(seats, self.claims)]
        if not claims and self.questioned >= {*seats}:
            return "nothing_to_add"
        self._note({"moves": [], "claims": claims, "questioned": seats})
        return None

    def tell(self, role: str, diamonds: int, cards: int | None = None, **counts: int) -> None:
        """`counts` are those of the pieces in the box, each under `in:` and its id."""
        pieces = sorted(key.removeprefix("in:") for key in Counter(counts).elements())
        self._hear([Claim(self.you, role, diamonds, pieces=tuple(pieces), cards=cards)])

    def share_news(self) -> None:
        self._hear(self.truth[1:])

    def move(self, move: str | None = None) -> None:
        """With no move, the bot that waits makes its accusation."""
        super().move(move or (self._bots_move(self.claims) if self.steps and self._bot_waits else None))

    def _carry_on(self) -> Json:
        claims = self.claims
        said = len(claims)
        while True:
            super()._carry_on()
            # Not only when a bot is to move: their speaking up would tell that one was asked in secret.
            if self.is_open_to_talk and not self.is_boss:
                claims += self._testimony(range(len(self.saved.names)), claims)
            if self._is_at_rest:
                return {"claims": [claim.to_json() for claim in claims[said:]]}
            self.game.apply(self._bots_move(claims))

    @property
    def _is_at_rest(self) -> bool:
        return self.game.turn in (None, self.you) or self._bot_waits

    @property
    def _bot_waits(self) -> bool:
        """Before it accuses, so that the user can have his say."""
        question = self.game.question
        return bool(question and question.kind == "accuse" and not self.is_users_move)

    @cached_property
    def _bot(self) -> Bot:
        return Bot(self.game.engine, seed=self.saved.seed, options=self.saved.options)

    def _bots_move(self, claims: list[Claim]) -> str:
        return self._bot.move(self.game.view(self.game.turn or 0), self.game.legal_moves(), claims)

    def _testimony(self, seats: Iterable[int], claims: list[Claim]) -> list[Claim]:
        heard = list(claims)
        for seat in seats:
            if seat != self.you:
                heard += self._bot.claims(self.game.view(seat), heard)
        return heard[len(claims) :]

    def _hear(self, claims: list[Claim]) -> None:
        for claim in claims:
            claim.require_sense(self.variant, len(self.saved.names))
        self._note({"moves": [], "claims": [claim.to_json() for claim in claims]})
