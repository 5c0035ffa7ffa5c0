"""A game that people sit at. It is kept as plain data and played anew for each call."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from random import Random
from typing import Any, Literal, NamedTuple, Self

from mafiacfg.base.errors import EndlessRules, IllegalMove, UsageError
from mafiacfg.bots.claims import Claim
from mafiacfg.engine import CHANCE, Engine, Game, Move
from mafiacfg.engine.moves import Question
from mafiacfg.engine.series import Scoreboard, ScoredGame
from mafiacfg.model.config import rules_hash
from mafiacfg.model.rule_order import in_former_order
from mafiacfg.model.variant import Variant

Json = dict[str, Any]
Mode = Literal["bots", "all", "phone"]


class Page(NamedTuple):
    """Behind a `cover`, a player decides (`ask`), seems to (`idle`), must `count` the box, or reads `news`.

    On the table, a known player moves (`open`), or anybody may `call` an open action and then `claim` it.
    """

    kind: Literal["cover", "ask", "idle", "count", "news", "open", "call", "claim"]
    seat: int | None  # who has the phone, or is to get it; nobody, if it lies on the table
    upto: int  # how much of the log may be shown: the engine may have run further
    seconds: int = 0  # for which he must keep the phone, so that his haste tells nothing
    is_with_box: bool = False  # of a cover: the real box is passed on too


@dataclass
class Saved:
    """All that is kept of a sitting between two calls."""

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
    script: Json | None = None  # a game to follow: its `moves`, a `message`, and the `path` that it is about
    earlier: list[Any] = field(default_factory=list)  # the series' games before this, each a `ScoredGame`
    series: str = ""  # when it began, which tells its results from those of another
    has_box: bool = False  # a real one, beside the phone
    is_doubted: bool = False  # the latest tap did not fit the earlier ones
    is_recount: bool = False  # so all of them are being made again

    @property
    def moment(self) -> int:
        """Changes with every step and every new game."""
        return self.seed + len(self.steps)


class Sitting:
    """The user plays every seat. Subclasses have the other modes."""

    def __init__(self, variant: Variant, saved: Saved) -> None:
        """Steps that the rules no longer allow are left out, with all after them."""
        self.saved = saved
        is_whole = self._is_whole_under(variant)
        if not is_whole and (former := in_former_order(variant)):
            is_whole = self._is_whole_under(former) or self._is_whole_under(variant)
        self.has_new_rules = not is_whole or saved.rules not in ("", rules_hash(self.variant))

    def _is_whole_under(self, variant: Variant) -> bool:
        self.variant = variant
        self._replay(self.saved.steps)
        return len(self.game.moves) >= sum(len(step["moves"]) for step in self.saved.steps)

    def to_json(self) -> Json:
        return {**asdict(self.saved), "steps": self.steps, "rules": rules_hash(self.variant)}

    @property
    def you(self) -> int | None:
        """The player who is looking, if it is just one."""
        return None

    @property
    def page(self) -> Page | None:
        """Of a phone that goes round."""
        return None

    @property
    def is_open_to_talk(self) -> bool:
        return False

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def is_users_move(self) -> bool:
        return self.game.turn is not None

    @property
    def asked(self) -> Question | None:
        return self.game.question if self.is_users_move else None

    @property
    def choices(self) -> Sequence[Move]:
        """The answers that are shown."""
        return self.game.choices()

    @property
    def claims(self) -> Sequence[Claim]:
        return ()

    @property
    def next_boss(self) -> int:
        """The seat of the player who leads the next game."""
        board = self.scoreboard
        return self.saved.names.index(board.next_boss(self.game.state)) if board and self.is_over else 1

    @property
    def scoreboard(self) -> Scoreboard | None:
        """Of the series, if there is one. This game is on it once it is over."""
        if not self.variant.series_points or self.saved.script:
            return None
        board = Scoreboard(self.variant, (ScoredGame(*game) for game in self.saved.earlier))
        if self.is_over:
            board.add(board.scored(self.saved.names, self.game.state))
        return board

    @property
    def champions(self) -> list[str]:
        """Who has won the series with this game."""
        return board.champions(self.game.state) if self.is_over and (board := self.scoreboard) else []

    @property
    def scripted(self) -> list[str]:
        """What is left of the game to follow, unless the user has strayed from it."""
        script, made = (self.saved.script or {}).get("moves", []), list(self.game.moves)
        return list(script[len(made) :]) if script[: len(made)] == made else []

    def result(self) -> Json:
        """As `stats` reads it."""
        if not (self.is_over and (outcome := self.game.outcome)):
            raise UsageError("The game is not over yet.")
        setup = {key: value for key, value in self.game.record().items() if key != "moves"}
        if board := self.scoreboard:
            setup |= {"series": self.saved.series, "points": board.games[-1].points}
        return setup | {
            "players": self.saved.names,
            "date": date.today().isoformat(),
            "ending": outcome.ending,
            "winners": list(outcome.winners),
            "roles": self.game.state.roles[: len(self.saved.names)],
        }

    def pick(self, seat: int, *, is_picked: bool) -> None:
        """Adds or drops one of the players that a move names, and makes the move once it is whole."""
        picked = self.saved.picked = sorted({*self.saved.picked, seat} - (set() if is_picked else {seat}))
        if chosen := next((it for it in self.game.choices() if picked and list(it.seats) == picked), None):
            self.move(chosen.text)

    def move(self, move: str | None = None) -> None:
        """One step: the user's move or a tap, and all that happens until he is needed again."""
        made, self.saved.picked = len(self.game.moves), []
        if move:
            self.game.apply(move)
        more = self._carry_on()
        self._note({"moves": list(self.game.moves[made:]), **more})

    def follow(self, moves: int) -> None:
        for text in self.scripted[:moves]:
            self.move(text)

    def undo(self) -> None:
        self.saved.picked = []
        self._replay(self.steps[: max(self._steps_after_undo(), 1)])

    def go_on(self) -> None:
        """Under new rules, the game may have come to rest where the user is not needed."""
        if not (self.steps and self._is_at_rest):
            self.move()

    def when_last_seen(self) -> Self | None:
        """The sitting before the latest news for whoever is looking."""
        counts = (count for count in range(len(self.steps) - 1, 0, -1) if self._was_seen_at(count))
        if count := next(counts, 0):
            return type(self)(self.variant, replace(self.saved, steps=self.steps[:count]))
        return None

    def _replay(self, steps: list[Json]) -> None:
        self.steps: list[Json] = []
        self.game = self._begin()
        for step in steps:
            try:
                self._redo(step)
            except (IllegalMove, EndlessRules):
                self._replay(self.steps)
                return
            self._note(step)

    def _begin(self) -> Game:
        return Engine(self.variant).start(self.saved.names, self.saved.mix, self.saved.options)

    def _redo(self, step: Json) -> None:
        for move in step["moves"]:
            self.game.apply(move)

    def _carry_on(self) -> Json:
        """Makes the moves that are not the user's, and gives what else belongs to the step."""
        if not self.scripted:
            self.game.roll(Random(f"{self.saved.seed} {len(self.game.moves)}"))
        return {}

    def _note(self, step: Json) -> None:
        self.steps.append(step)

    @property
    def _is_at_rest(self) -> bool:
        return self.game.turn != CHANCE

    def _steps_after_undo(self) -> int:
        return len(self.steps) - 1

    def _was_seen_at(self, count: int) -> bool:
        return bool(self.steps[count]["moves"])
