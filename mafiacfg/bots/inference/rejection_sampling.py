"""Rejection sampling through the engine, for all that the chain knows nothing of.

A theft is replayed with every move that the seat saw, and with each move that could have been hidden from it.
A game that would have given the seat another view is dropped. So any rule's fact counts, with no code for it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from mafiacfg.base.errors import EndlessRules
from mafiacfg.bots.claims import Claim, accounts_in
from mafiacfg.bots.events import Event, is_news
from mafiacfg.bots.inference.forward_backward import Path
from mafiacfg.bots.inference.resampling import thinned
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.table import MOVES_PER_PLAYER, Table
from mafiacfg.bots.theft import THEFT_WORDS
from mafiacfg.engine import CHANCE, Game, View
from mafiacfg.engine.view import as_event
from mafiacfg.language.vocabulary import PASS

_FORKS = 4  # how many games may stand for one theft, on average
_MOST_HIDDEN_MOVES = 12  # that are tried at one decision
_PASSES = 0.15  # the chance that a secret move is put off, if it is worth making


class GameNode:
    """An imagined game after some moves. Those that follow are kept, as later beliefs need them again."""

    __slots__ = ("_next", "game", "legal", "news")

    def __init__(self, game: Game, start: int = 0) -> None:
        self.game, self.legal = game, game.legal_moves()
        self.news = [entry for entry in game.state.log[start:] if entry[0] and entry[1] != "turn"]
        self._next: dict[str, GameNode | None] = {}

    def after(self, move: str) -> GameNode | None:
        if move not in self._next:
            game = self.game.copy()
            try:
                game.apply(move)
                self._next[move] = GameNode(game, len(self.game.state.log))
            except EndlessRules:
                self._next[move] = None
        return self._next[move]


class _Particle(NamedTuple):
    line: GameNode
    path: Path
    weight: float
    seen: int = 0  # how many of the view's events it has matched
    heard: tuple[int, ...] = ()  # the seat of each report that it has put to the test


class RejectionSampler:
    def __init__(
        self,
        table: Table,
        lessons: Lessons,
        view: View,
        claims: Sequence[Claim],
        odd_claims: float,
        luck: Luck,
    ) -> None:
        self._table, self._lessons, self._view, self._odd_claims = table, lessons, view, odd_claims
        self.steps, self._random = 0, Random(luck.name)
        self._cards: dict[Path, dict[int, str]] = {}
        self._events = [self._gist(event) for event in view.events]
        self._roles = {seat: table.kinds.get(c.role or "") for seat, c in accounts_in(claims).items()}
        self._reports: dict[int, list[Any]] = defaultdict(list)
        for claim in claims:
            if claim.learned and claim.seat != view.seat:
                self._reports[claim.seat].append(self._gist(claim.learned))
        self._as_lies = {seat: self._chance_as_lie(seat) for seat in self._reports}

    def worlds(self, start: GameNode, thefts: Mapping[Path, float], count: int) -> list[tuple[Game, float]]:
        """Games that the seat cannot tell from its own, with their weights."""
        moving = [
            p
            for path, weight in thefts.items()
            if (p := self._checked(_Particle(start, path, weight), start))
        ]
        found = []
        for _ in range(MOVES_PER_PLAYER * self._table.players):
            forks: list[_Particle] = []
            for particle in moving:
                for fork in self._advanced(particle):
                    if self._is_present(fork):
                        found.append((fork.line.game, fork.weight * self._trust(fork)))
                    else:
                        forks.append(fork)
            if not forks:
                break
            moving = forks
            if len(forks) > _FORKS * count:
                scores = {at: fork.weight for at, fork in enumerate(forks)}
                kept = thinned(scores, _FORKS * count, self._random.random())
                moving = [forks[at]._replace(weight=forks[at].weight * more) for at, more in kept.items()]
        return found

    def _is_present(self, particle: _Particle) -> bool:
        return particle.seen == len(self._events) and particle.line.game.turn == self._view.turn

    def _advanced(self, particle: _Particle) -> Iterator[_Particle]:
        """Up to the present, or through the next decision that could have gone several ways."""
        for _ in range(MOVES_PER_PLAYER * self._table.players):
            if self._is_present(particle):
                break
            moves = self._moves(particle)
            if len(moves) > _MOST_HIDDEN_MOVES:
                kept = thinned(moves, _MOST_HIDDEN_MOVES, self._random.random())
                moves = {move: moves[move] * more for move, more in kept.items()}
            forks = [
                fork
                for move, chance in moves.items()
                if (line := particle.line.after(move)) and (fork := self._checked(particle, line, chance))
            ]
            if len(moves) > 1 or not forks:
                yield from forks
                return
            (particle,) = forks
        yield particle

    def _moves(self, particle: _Particle) -> dict[str, float]:
        """What may have been played next, with its odds."""
        table, game, legal = self._table, particle.line.game, particle.line.legal
        decision = game.state.decision
        if decision is None:
            return {}
        word = legal[0].partition(" ")[0]
        if decision.kind == "token":
            return self._tokens_drawn(particle)
        is_later_lap = decision.kind == "take" and game.state.taker & game.state.served
        if (word in THEFT_WORDS and not is_later_lap) or word in ("deal", "draw"):
            return dict.fromkeys(self._planned(particle, word), 1)
        if particle.seen < len(self._events) and (due := self._events[particle.seen])["kind"] == "move":
            if due["seat"] is None and due["move"] in game.referee_moves():
                return {due["move"]: 1}
            if due["seat"] == decision.seat:
                made = next((move for move in legal if table.move_as_kinds(move) == due["move"]), None)
                if made:
                    return {made: 1}
        if decision.witnesses >> self._view.seat & 1:
            return {PASS: 1} if PASS in legal else {}
        if decision.seat == CHANCE:
            return dict(game.chance_outcomes())
        if is_later_lap:
            return {move: 0.5 / len(legal) + 0.5 * (move in ("take nothing", "keep")) for move in legal}
        if PASS not in legal:
            return dict.fromkeys(legal, 1 / len(legal))
        is_used = self._lessons.is_used(table.looks(game)[decision.seat][0], word)
        passing = _PASSES if is_used else 1 - 100 * self._odd_claims
        return {**dict.fromkeys(legal, (1 - passing) / (len(legal) - 1)), PASS: passing}

    def _tokens_drawn(self, particle: _Particle) -> dict[str, float]:
        """Those of chance's draws that keep to the theft as planned: from the pool, or among look-alikes."""
        table, game, path = self._table, particle.line.game, particle.path
        odds = dict(game.chance_outcomes())
        if game.state.lap:
            role = path[game.state.taker.bit_length() - 1].look[0]
            is_first_take = game.moves[-1].startswith("take ") and not game.state.taker & game.state.served
            fitting = [
                move for move in odds if not is_first_take or table.move_as_kinds(move) == f"draw {role}"
            ]
        else:
            planned = [move for move in path[0].moves if move.startswith("draw ")][len(game.moves)]
            looks = {move: table.as_kinds(table.as_they_look((move.split()[1],))) for move in odds}
            fitting = [move for move in odds if f"draw {looks[move][0]}" == planned]
        return {move: odds[move] / sum(map(odds.__getitem__, fitting)) for move in fitting}

    def _planned(self, particle: _Particle, word: str) -> list[str]:
        """The theft's move, if it can be made."""
        table, game, legal, path = self._table, particle.line.game, particle.line.legal, particle.path
        if word in ("deal", "draw"):
            if path not in self._cards:
                self._cards[path] = _cards_for(table, self._view, path, self._random)
            planned = f"{word} {self._cards[path].get(len(game.state.cards) if word == 'deal' else 0)}"
        elif word in ("plant", "hide"):
            return [move for move in legal if move.partition(" ")[0] in path[0].moves]
        elif word == "bag":
            bagged = sum(move.startswith("bag ") for move in game.moves)
            planned = (*(move for move in path[0].moves if move.startswith("bag ")), PASS)[bagged]
        else:
            planned = next(iter(path[game.turn or 0].moves), "")
        if planned in legal:
            return [planned]
        return [move for move in legal if table.move_as_kinds(move) == planned][:1]

    def _checked(self, particle: _Particle, line: GameNode, chance: float = 1) -> _Particle | None:
        """The particle moved on to this line, unless that shows the seat what it never saw."""
        _, path, weight, seen, heard = particle
        me = 1 << self._view.seat
        self.steps += 1
        for entry in line.news:
            if entry[0] & me:
                if seen == len(self._events) or self._gist(as_event(entry)) != self._events[seen]:
                    return None
                seen += 1
            if is_news(entry[1]):
                for seat, reports in self._reports.items():
                    if (
                        entry[0] >> seat & 1
                        and heard.count(seat) < len(reports)
                        and self._is_honest(path, seat)
                    ):
                        is_true = self._gist(as_event(entry)) == reports[heard.count(seat)]
                        weight *= 1 if is_true else self._odd_claims
                        heard += (seat,)
        return _Particle(line, path, weight * chance, seen, heard)

    def _is_honest(self, path: Path, seat: int) -> bool:
        role, has_loot = look = path[seat].look
        is_willing = seat == 0 or self._lessons.stance(look) in ("ally", "neutral")
        return is_willing and not has_loot and self._roles.get(seat) in (None, role)

    def _trust(self, particle: _Particle) -> float:
        """The chance of the reports that no event of this game has answered."""
        chance = 1.0
        for seat, reports in self._reports.items():
            if not self._is_honest(particle.path, seat):
                chance *= self._as_lies[seat]
            elif particle.heard.count(seat) < len(reports):
                chance *= self._odd_claims
        return chance

    def _chance_as_lie(self, seat: int) -> float:
        reports = self._reports[seat]
        games = self._lessons.rumours.get((self._roles.get(seat) or "", seat), ())
        alike = sum([self._gist(event) for _, event in game[: len(reports)]] == reports for game in games)
        return alike / max(len(games), 1) + 10 * self._odd_claims

    def _gist(self, event: Event) -> Any:
        """An event as the bots think of it: in kinds of role."""
        table = self._table
        if not table.has_twins:
            return event
        renamed: dict[str, Any] = {
            "move": table.move_as_kinds,
            "pieces": table.as_kinds,
            "role": table.kinds.get,
        }
        return {key: renamed[key](value) if key in renamed else value for key, value in event.items()}


def _cards_for(table: Table, view: View, path: Path, random: Random) -> dict[int, str]:
    """The chain knows cards only by their roles. By seat, these fit a theft and all that the seat saw.

    Seat 0 has the spare one.
    """
    deck = {card: table.kinds[role] for card, role in table.variant.deck.items() if role in table.deck}
    cards = {view.seat: view.card} if view.seat and view.card else {}
    for event in view.events:
        if event["kind"] == "move" and event["move"].startswith("draw "):
            cards[0] = event["move"].removeprefix("draw ")
    # Cards only ever go into the box, so each look at it shows those of the next few to put one in.
    givers = [seat for seat, step in enumerate(path) if step.take.loot or "plant" in step.moves]
    for event in view.events:
        if event["kind"] == "box":
            shown = [card for card in event["cards"] if card not in cards.values()]
            random.shuffle(shown)
            cards |= zip([seat for seat in givers if seat not in cards], shown, strict=False)
    unseen = [card for card in deck if card not in cards.values()]
    random.shuffle(unseen)
    keepers = [seat for seat in range(1, len(path)) if seat not in givers]
    for seat in (*keepers, *givers, 0):
        fitting = (card for card in unseen if seat not in keepers or deck[card] == path[seat].look[0])
        if seat not in cards and (card := next(fitting, None)):
            unseen.remove(cards.setdefault(seat, card))
    return cards
