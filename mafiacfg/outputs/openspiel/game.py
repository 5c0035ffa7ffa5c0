"""The engine in OpenSpiel's terms: numbered actions and a chance player."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar

import pyspiel

from mafiacfg.base import limits
from mafiacfg.bots.bot import Determinizer
from mafiacfg.engine import CHANCE, Engine, Game
from mafiacfg.engine.actions import every_chance_move, every_move
from mafiacfg.language.events import TIME_UP
from mafiacfg.outputs.openspiel.observers import TensorObserver, TextObserver, numbered

_Kind = pyspiel.GameType


def register(engine: Engine, name: str) -> None:
    game_class = _game_class(engine, name)
    pyspiel.register_game(game_class.kind, game_class)


def _unpickled_game(engine: Engine, name: str, params: dict[str, Any]) -> SpielGame:
    """It brings its rules along, since a worker process has registered nothing."""
    if name not in pyspiel.registered_names():
        register(engine, name)
    return _game_class(engine, name)(params)


def _unpickled_state(game: SpielGame, actions: list[int]) -> SpielState:
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


def _game_class(engine: Engine, name: str) -> type[SpielGame]:
    variant = engine.variant
    has_chance = every_chance_move(engine.start(variant.players[0]))
    kind = _Kind(
        short_name=name,
        long_name=f"Mafia de Cuba: {variant.id}",
        dynamics=_Kind.Dynamics.SEQUENTIAL,
        chance_mode=_Kind.ChanceMode.EXPLICIT_STOCHASTIC if has_chance else _Kind.ChanceMode.DETERMINISTIC,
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
    return type(name, (SpielGame,), {"engine": engine, "kind": kind})


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    engine: ClassVar[Engine]
    kind: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params, variant = params or {}, self.engine.variant
        mix = params.get("mix") or None
        self.start = self.engine.start(params.get("players") or (None if mix else variant.players[0]), mix)
        if mix and set(mix) & set(",=()"):  # OpenSpiel could not read these back from the game's string
            players, counts, _ = self.start.state.setup
            params = {"players": players, "mix": "; ".join(f"{n} {id}" for id, n in counts.items())}
        self.moves, chances = every_move(self.start), every_chance_move(self.start)
        # A card is one outcome, whether it is dealt or drawn.
        as_card = {f"{verb} {card}": f"card {card}" for verb in ("deal", "draw") for card in variant.deck}
        self.outcomes = tuple(dict.fromkeys(as_card.get(move, move) for move in chances))
        self.numbers = numbered(self.moves)
        self.chance_numbers = {move: self.outcomes.index(as_card.get(move, move)) for move in chances}
        self._rolls = tuple(move for move in chances if move not in as_card)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.moves),
            max_chance_outcomes=len(self.outcomes),
            num_players=self.start.state.setup.players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=limits.MOVES_PER_GAME,
        )
        super().__init__(self.kind, info, params)

    @cached_property
    def determinizer(self) -> Determinizer:
        return Determinizer(self.start)

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return limits.MOVES_PER_GAME if self._rolls else len(self.outcomes)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> TextObserver | None:
        """None for any but one seat's own view."""
        if isinstance(iig_obs_type, dict):  # OpenSpiel's C++ side passes the parameters first
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError("An observer takes no parameters.")
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if wanted.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return None
        if wanted.perfect_recall or not wanted.public_info:
            return TextObserver(recalls=wanted.perfect_recall, with_public=wanted.public_info)
        return TensorObserver(self.start, [*dict.fromkeys(self.moves + self._rolls)])

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return _unpickled_game, (self.engine, self.kind.short_name, self.get_parameters())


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
        numbers = self.get_game().chance_numbers
        return sorted((numbers[move], chance) for move, chance in self.game.chance_outcomes())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that he cannot tell from this one, made from his view alone."""
        game = self.get_game()
        state: SpielState = game.new_initial_state()
        for move in game.determinizer.game(self.game.view(player), sampler()).moves:
            state.apply_action((game.chance_numbers if state.is_chance_node() else game.numbers)[move])
        return state

    def _legal_actions(self, player: int) -> list[int]:
        numbers = self.get_game().numbers
        waiting = {TIME_UP}.intersection(self.game.referee_moves())  # the boss can let the clock run out
        return sorted(numbers[move] for move in (*self.game.legal_moves(), *waiting))

    def _apply_action(self, action: int) -> None:
        if self.game.turn == CHANCE:
            numbers = self.get_game().chance_numbers
            moves = {numbers[move]: move for move in self.game.legal_moves()}
            self.game.apply(moves.get(action) or self.get_game().outcomes[action])
        else:
            self.game.apply(self.get_game().moves[action])

    def _action_to_string(self, player: int, action: int) -> str:
        game = self.get_game()
        return str((game.outcomes if player == pyspiel.PlayerId.CHANCE else game.moves)[action])

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return _unpickled_state, (self.get_game(), self.history())

    def __deepcopy__(self, _: object) -> Any:
        return self.clone()

    def __str__(self) -> str:
        return ", ".join(self.game.moves)
