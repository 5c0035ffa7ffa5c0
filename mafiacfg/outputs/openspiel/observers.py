"""What a seat knows, as the strings and the tensor that OpenSpiel's algorithms read."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mafiacfg.bots.events import shows, worth_recovered
from mafiacfg.engine import CHANCE, Game, View
from mafiacfg.language.parts import Part
from mafiacfg.language.players import PUBLIC

# Every tensor has these, in this order, and then the kinds of decision that later effects bring.
PHASES = "deal draw stash bag spare take accuse offer choose vote chance end".split()  # noqa: SIM905
_PRIVATE_FIELDS = ("seat", "role", "team", "card", "diamonds", "items")


class TextObserver:
    """A seat's view as JSON: with `recalls` all its events, and else the last. It has no tensor."""

    def __init__(self, *, recalls: bool, with_public: bool) -> None:
        self._recalls, self._with_public = recalls, with_public
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: Any, player: int) -> None:
        pass

    def string_from(self, state: Any, player: int) -> str:
        view = state.game.view(player).to_json()
        events = view["events"]
        if not self._with_public:
            entries = (entry for entry in _witnessed(state.game, player) if entry[1] != "turn")
            events = [event for event, entry in zip(events, entries, strict=False) if entry[0] != PUBLIC]
            view = {field: view[field] for field in _PRIVATE_FIELDS}
        return json.dumps({**view, "events": events if self._recalls else events[-1:]})


class TensorObserver(TextObserver):
    """Where a seat stands now. `moves` has the number of each move, chance's too."""

    def __init__(self, start: Game, moves: Sequence[str]) -> None:
        super().__init__(recalls=False, with_public=True)
        variant, players = start.engine.variant, start.state.setup.players
        self._variant = variant
        self._pieces, self._teams = numbered([*variant.roles, *variant.items]), numbered([*variant.teams])
        self._cards, self._moves = numbered([*variant.deck]), numbered(moves)
        kinds = (point.kind for point in start.engine.machine.points)
        self._phases = numbered([*dict.fromkeys([*PHASES, *kinds])])
        shapes = {
            **dict.fromkeys(("seat", "turn", "boss", "out", "accused"), (players,)),
            **dict.fromkeys(("held", "box"), (len(self._pieces),)),
            "team": (len(self._teams),),
            "revealed": (players, len(self._pieces)),
            # Own diamonds, Jokers, and as last seen: the box's diamonds, the stash, the recovered.
            "counts": (5,),
            "phase": (len(self._phases),),
            **dict.fromkeys(("card", "drawn_card", "box_cards"), (len(self._cards),)),
            "legal_moves": (len(moves),),
            "last_moves": (players + 1, len(moves)),  # as far as seen; the last row is chance's
        }
        shapes = {name: shape for name, shape in shapes.items() if all(shape)}
        sizes = [int(np.prod(shape)) for shape in shapes.values()]
        self.tensor = np.zeros(sum(sizes), np.float32)
        parts = np.split(self.tensor, np.cumsum(sizes)[:-1])
        self.dict = {name: part.reshape(shapes[name]) for name, part in zip(shapes, parts, strict=True)}

    def set_from(self, state: Any, player: int) -> None:
        game: Game = state.game
        view, parts = game.view(player), self.dict
        self.tensor.fill(0)
        for name, seat in (("seat", view.seat), ("turn", view.turn), ("boss", view.boss)):
            if seat is not None and seat != CHANCE:
                parts[name][seat] = 1
        parts["out"][list(view.out)] = 1
        for piece in filter(None, (view.role or self._variant.deck.get(view.card or ""), *view.items)):
            parts["held"][self._pieces[piece]] += 1
        if view.team:
            parts["team"][self._teams[view.team]] = 1
        if view.card:
            parts["card"][self._cards[view.card]] = 1
        for seat, shown in view.revealed.items():
            parts["revealed"][seat, self._pieces[shown]] = 1
        parts["counts"][:2] = view.diamonds, view.jokers
        parts["counts"][4] = worth_recovered(view)
        parts["phase"][self._phases[_phase(game, player)]] = 1
        if game.turn == player:
            parts["legal_moves"][[self._moves[move] for move in game.legal_moves()]] = 1
        self._set_witnessed(view)

    def _set_witnessed(self, view: View) -> None:
        parts = self.dict
        for event in view.events:
            match event:
                case {"kind": "box", "diamonds": diamonds, "pieces": pieces, "cards": cards}:
                    parts["box"][:] = [pieces.count(id) for id in self._pieces]
                    parts["counts"][2] = diamonds
                    if self._cards:
                        parts["box_cards"][:] = [card in cards for card in self._cards]
                case {"kind": "stash", "diamonds": diamonds}:
                    parts["counts"][3] = diamonds
                case {"kind": "move", "seat": int(seat), "move": str(move)}:
                    self._set_move(seat, move)
                case {"kind": "move", "move": move} if move in self._moves:  # the clock has run out
                    self._set_move(CHANCE, move)
                case {"kind": kind, "seat": seat} if shows(kind) is Part.ACCUSED:
                    parts["accused"][seat] += 1

    def _set_move(self, seat: int, move: str) -> None:
        word, _, rest = move.partition(" ")
        if word == "draw" and rest in self._cards:
            self.dict["drawn_card"][self._cards[rest]] = 1
        elif move in self._moves:
            row = self.dict["last_moves"][-1 if seat == CHANCE else seat]
            row.fill(0)
            row[self._moves[move]] = 1
        if word == "accuse":
            self.dict["accused"][int(rest)] += 1


def numbered(names: Sequence[str]) -> Mapping[str, int]:
    return {name: number for number, name in enumerate(names)}


def _witnessed(game: Game, seat: int) -> list[tuple[Any, ...]]:
    return [entry for entry in game.state.log if entry[0] >> seat & 1]


def _phase(game: Game, seat: int) -> str:
    """The kind of the last decision that a seat knows of. The true one could be a secret."""
    asked = (entry for entry in reversed(_witnessed(game, seat)) if entry[1] in ("turn", "end"))
    entry = next(asked, None)
    return "deal" if entry is None else "end" if entry[1] == "end" else str(entry[3])
