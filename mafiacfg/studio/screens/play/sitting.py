"""A game at the Studio's table. It is kept as plain data and played anew for each call."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Literal

from mafiacfg.base.errors import EndlessRules, IllegalMove
from mafiacfg.engine import CHANCE, Engine
from mafiacfg.model.config import rules_hash
from mafiacfg.model.variant import Variant
from mafiacfg.studio.screens.play.passing import MarkingEngine, Page, Passing

if TYPE_CHECKING:
    from mafiacfg.bots import Bot, Claim

Json = dict[str, Any]
Mode = Literal["bots", "all", "phone"]


@dataclass
class Saved:
    """What the browser keeps."""

    mode: Mode
    names: list[str]
    mix: dict[str, int] | None
    seat: int = 0  # the user's, against bots
    seed: int = 0
    options: Json | None = None
    rules: str = ""  # the hash of those that the steps were made under
    # One for the start and one for each tap, with the `moves` and `claims` that came of it. Undo drops one.
    steps: list[Json] = field(default_factory=list)
    picked: list[int] = field(default_factory=list)  # so far, for a move that names several players
    script: Json | None = None  # a game to follow: its `moves`, its `message` and the `path` of the rule


class Sitting:
    def __init__(self, variant: Variant, saved: Saved) -> None:
        """Steps that the rules no longer allow are left out, with all after them."""
        self.variant, self.saved = variant, saved
        self.has_new_rules = saved.rules not in ("", rules_hash(variant))
        self._replay(saved.steps)

    def _replay(self, steps: list[Json]) -> None:
        saved = self.saved
        self.steps: list[Json] = []
        self.game = Engine(self.variant).start(saved.names, saved.mix, saved.options)
        if saved.mode == "phone":
            engine = MarkingEngine(self.variant, self.game.state.setup.mix)
            self.game = engine.start(saved.names, saved.mix, saved.options)
        self._pages: Iterator[Page] | None = iter(Passing(self.game)) if saved.mode == "phone" else None
        self.pages: list[Page] = []
        self._detour: list[Page] = []
        for step in steps:
            try:
                if "peek" not in step:
                    self._require_fitting(step["moves"])
                for move in step["moves"]:
                    self.game.apply(move)
                if self._pages and self.game.turn == CHANCE:
                    raise IllegalMove("Chance has yet to move.", ())
            except (IllegalMove, EndlessRules):
                return self._replay(self.steps)
            self._note(step)
        return None

    def rewound(self, steps: int) -> Sitting:
        return Sitting(self.variant, replace(self.saved, steps=self.steps[:steps], rules=""))

    def to_json(self) -> Json:
        return {**asdict(self.saved), "steps": self.steps, "rules": rules_hash(self.variant)}

    @property
    def page(self) -> Page | None:
        """Of the phone that goes round."""
        return self.pages[-1] if self.pages else None

    @property
    def is_over(self) -> bool:
        return self.game.is_over and not (self.page and self.page.seat is not None)

    @property
    def is_users_move(self) -> bool:
        if self.page:
            return self.page.kind in ("ask", "open") and self.game.turn is not None
        return self.game.turn is not None and (self.saved.mode == "all" or self.game.turn == self.saved.seat)

    @property
    def scripted(self) -> list[str]:
        """What is left of the game to follow, unless the user has strayed from it."""
        script, made = (self.saved.script or {}).get("moves", []), list(self.game.moves)
        return list(script[len(made) :]) if script[: len(made)] == made else []

    @property
    def claims(self) -> list[Claim]:
        from mafiacfg.bots import Claim

        return [Claim.from_json(claim) for step in self.steps for claim in step.get("claims", ())]

    @property
    def questioned(self) -> set[int]:
        """A bot may keep quiet. One that is the boss questions everybody."""
        if self.game.view(self.saved.seat).boss != self.saved.seat:
            return set(range(1, len(self.saved.names)))
        return {seat for step in self.steps for seat in step.get("questioned", ())}

    @property
    def is_open_to_talk(self) -> bool:
        """Once all is done that follows from the box's return."""
        state, question = self.game.state, self.game.question
        if (
            self.saved.mode != "bots"
            or not question
            or state.taker
            or not state.roles[len(self.saved.names) - 1]
        ):
            return False
        return not any(
            rule.id == question.rule and "box_returns" in rule.events for rule in self.variant.rules
        )

    def play(self, move: str | None = None) -> None:
        """One step: the user's move or a tap, and all that chance and the bots then do."""
        game, made, claims = self.game, len(self.game.moves), self.claims if self.saved.mode == "bots" else []
        said = len(claims)
        self._require_fitting([move] if move else [])
        if move:
            game.apply(move)
        elif self.steps and self._is_bots_accusation:
            game.apply(self._bots_move(claims))
        while not self.scripted:
            game.roll(Random(f"{self.saved.seed} {len(game.moves)}"))
            # Not only when a bot is to move: their speaking up would tell that one was asked in secret.
            if self.is_open_to_talk and game.view(self.saved.seat).boss != self.saved.seat:
                claims += self._testimony(range(len(self.saved.names)), claims)
            if self.saved.mode != "bots" or game.turn in (None, self.saved.seat) or self._is_bots_accusation:
                break
            game.apply(self._bots_move(claims))
        self._note({"moves": list(game.moves[made:]), "claims": [claim.to_json() for claim in claims[said:]]})
        self.saved.picked = []

    def question(self, seats: list[int]) -> bool:
        """Whether any of these bots had something to add."""
        claims = [claim.to_json() for claim in self._testimony(seats, self.claims)]
        if is_news := bool(claims) or not self.questioned >= {*seats}:
            self._note({"moves": [], "claims": claims, "questioned": seats})
        return is_news

    def hear(self, claims: list[Claim]) -> None:
        for claim in claims:
            claim.require_sense(self.variant, len(self.saved.names))
        self._note({"moves": [], "claims": [claim.to_json() for claim in claims]})

    def peek(self, seat: int) -> None:
        """Lends the phone from the table to a player who has forgotten something."""
        if self.page and self.page.kind == "open":
            self._note({"moves": [], "peek": [seat]})

    def undo(self) -> None:
        """With the phone, back to a cover or to the table: never to what another player saw."""
        keep = len(self.steps) - 1
        while self.pages and keep > 1 and self.pages[keep - 1].kind not in ("cover", "open"):
            keep -= 1
        self.saved.picked = []
        self._replay(self.steps[: max(keep, 1)])

    def settle(self) -> None:
        """Under new rules, the game may have come to rest where chance or a bot must move."""
        waits_for_bot = self.saved.mode == "bots" and self.game.turn is not None and not self.is_users_move
        if not self.steps or self.game.turn == CHANCE or (waits_for_bot and not self._is_bots_accusation):
            self.play()

    @cached_property
    def _bot(self) -> Bot:
        from mafiacfg.bots import Bot

        return Bot(self.game.engine, seed=self.saved.seed, options=self.saved.options)

    @property
    def _is_bots_accusation(self) -> bool:
        """The game waits there, so that the user can have his say."""
        question = self.game.question
        return bool(
            self.saved.mode == "bots" and question and question.kind == "accuse" and not self.is_users_move
        )

    def _bots_move(self, claims: list[Claim]) -> str:
        return self._bot.move(self.game.view(self.game.turn or 0), self.game.legal_moves(), claims)

    def _testimony(self, seats: range | list[int], claims: list[Claim]) -> list[Claim]:
        heard = list(claims)
        for seat in seats:
            if seat != self.saved.seat:
                heard += self._bot.claims(self.game.view(seat), heard)
        return heard[len(claims) :]

    def _require_fitting(self, moves: list[str]) -> None:
        if self.page and bool(moves) != self.is_users_move:
            raise IllegalMove("The phone is not at that point.", ())

    def _note(self, step: Json) -> None:
        self.steps.append({key: value for key, value in step.items() if value or key == "moves"})
        if self.page and "peek" in step:
            seat, upto = step["peek"][0], self.page.upto
            self._detour = [Page("cover", seat, upto), Page("news", seat, upto), self.page]
        if self._pages:
            self.pages.append(self._detour.pop(0) if self._detour else next(self._pages))
