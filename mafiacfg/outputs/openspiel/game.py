"""The engine in OpenSpiel's terms: numbered actions, a chance player, and observers."""

from __future__ import annotations

import json
from typing import Any, ClassVar

import numpy as np
import pyspiel

from mafiacfg.base import limits
from mafiacfg.engine import CHANCE, Engine, Game, View
from mafiacfg.engine.actions import every_move
from mafiacfg.model.variant import Variant

_Kind = pyspiel.GameType


def register(engine: Engine, name: str) -> None:
    variant = engine.variant
    kind = _Kind(
        short_name=name,
        long_name=f"Mafia de Cuba: {variant.id}",
        dynamics=_Kind.Dynamics.SEQUENTIAL,
        chance_mode=_Kind.ChanceMode.EXPLICIT_STOCHASTIC if variant.deck else _Kind.ChanceMode.DETERMINISTIC,
        information=_Kind.Information.IMPERFECT_INFORMATION,
        utility=_Kind.Utility.GENERAL_SUM,
        reward_model=_Kind.RewardModel.TERMINAL,
        max_num_players=variant.players[-1],
        min_num_players=variant.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 0, "mix": ""},
    )
    pyspiel.register_game(kind, type(name, (SpielGame,), {"engine": engine, "kind": kind}))


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    engine: ClassVar[Engine]
    kind: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params, variant = params or {}, self.engine.variant
        mix = params.get("mix") or None
        self.start = self.engine.start(params.get("players") or (None if mix else variant.players[0]), mix)
        self.moves, self.cards = every_move(self.start), tuple(variant.deck)
        self.numbers = {move: number for number, move in enumerate(self.moves)}
        self.numbers |= {
            f"{verb} {card}": n for verb in ("deal", "draw") for n, card in enumerate(self.cards)
        }
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.moves),
            max_chance_outcomes=len(self.cards),
            num_players=self.start.state.setup.players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=limits.MOVES_PER_GAME,
        )
        super().__init__(self.kind, info, params)

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return len(self.cards)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        recalls = bool(iig_obs_type and iig_obs_type.perfect_recall)
        if iig_obs_type and iig_obs_type.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError("Only one seat's own view can be observed.")
        return _Observer(self.engine.variant, self.num_players(), recalls=recalls)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.game: Game = game.start.copy()

    def current_player(self) -> Any:
        turn = self.game.turn
        if turn is None:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if turn == CHANCE else turn

    def is_terminal(self) -> bool:
        return self.game.turn is None

    def returns(self) -> list[float]:
        winners = outcome.winners if (outcome := self.game.outcome) else ()
        return [float(seat in winners) for seat in range(self.num_players())]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = self.get_game().numbers
        return sorted((numbers[move], chance) for move, chance in self.game.chance_outcomes())

    def _legal_actions(self, player: int) -> list[int]:
        numbers = self.get_game().numbers
        return sorted(numbers[move] for move in self.game.legal_moves())

    def _apply_action(self, action: int) -> None:
        if self.game.turn == CHANCE:
            self.game.apply(f"{self.game.legal_moves()[0].split()[0]} {self.get_game().cards[action]}")
        else:
            self.game.apply(self.get_game().moves[action])

    def _action_to_string(self, player: int, action: int) -> str:
        game = self.get_game()
        return f"card {game.cards[action]}" if player == pyspiel.PlayerId.CHANCE else str(game.moves[action])

    def __str__(self) -> str:
        return ", ".join(self.game.moves)


class _Observer:
    """With `recalls`, all that a seat has witnessed. Without, where it stands now, also as a tensor."""

    def __init__(self, variant: Variant, players: int, *, recalls: bool) -> None:
        self._recalls = recalls
        self._pieces = {id: number for number, id in enumerate((*variant.roles, *variant.items))}
        self._teams = list(variant.teams)
        pieces = len(self._pieces)
        shapes = {
            **dict.fromkeys(("seat", "turn", "boss", "out", "accused"), (players,)),
            **dict.fromkeys(("held", "box"), (pieces,)),
            "team": (len(self._teams),),
            "revealed": (players, pieces),
            # Own diamonds, Jokers, and as last seen: the box's diamonds, the stash, the recovered.
            "counts": (5,),
        }
        sizes = [int(np.prod(shape)) for shape in shapes.values()]
        self.tensor: Any = np.zeros(sum(sizes), np.float32)
        parts = np.split(self.tensor, np.cumsum(sizes)[:-1])
        self.dict = {
            name: part.reshape(shape) for (name, shape), part in zip(shapes.items(), parts, strict=True)
        }

    def string_from(self, state: SpielState, player: int) -> str:
        view = state.game.view(player).to_json()
        return json.dumps(view if self._recalls else {**view, "events": view["events"][-1:]})

    def set_from(self, state: SpielState, player: int) -> None:
        view, parts, number = state.game.view(player), self.dict, self._pieces
        self.tensor.fill(0)
        for name, seat in (("seat", view.seat), ("turn", view.turn), ("boss", view.boss)):
            if seat is not None and seat != CHANCE:
                parts[name][seat] = 1
        parts["out"][list(view.out)] = 1
        role = view.role or state.game.engine.variant.deck.get(view.card or "")
        for piece in filter(None, (role, *view.items)):
            parts["held"][number[piece]] += 1
        if view.team:
            parts["team"][self._teams.index(view.team)] = 1
        for seat, shown in view.revealed.items():
            parts["revealed"][seat, number[shown]] = 1
        parts["counts"][:2] = view.diamonds, view.jokers
        self._set_witnessed(view)

    def _set_witnessed(self, view: View) -> None:
        parts = self.dict
        for event in view.events:
            match event:
                case {"kind": "box", "diamonds": diamonds, "pieces": pieces}:
                    parts["box"][:] = [pieces.count(id) for id in self._pieces]
                    parts["counts"][2] = diamonds
                case {"kind": "stash", "diamonds": diamonds}:
                    parts["counts"][3] = diamonds
                case {"kind": "recovered", "worth": worth}:
                    parts["counts"][4] += worth
                case {"kind": "move", "move": str(move)} if move.startswith("accuse "):
                    parts["accused"][int(move.split()[1])] += 1
