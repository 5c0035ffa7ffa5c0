"""The bots work out what each role wants by trying moves in the engine, so a new role needs no code.

At a decision of an imagined game, each kind of move is rolled out with the same luck. Practice has its own
fixed luck: what the bots learn depends on the rules alone, and not on a seed.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from statistics import fmean

from mafiacfg.base.errors import EndlessRules
from mafiacfg.bots.events import Event, is_news, shows
from mafiacfg.bots.lessons import ANYONE, Cause, Idea, Lessons, Practice, SideEffect, Topic, Trials
from mafiacfg.bots.luck import HUNCH, Luck
from mafiacfg.bots.play.policy import MOVES_ROLLED_OUT, accusing
from mafiacfg.bots.play.rollout import Rollout
from mafiacfg.bots.table import MOVES_PER_PLAYER, Look, Table, holdings, without
from mafiacfg.bots.theft import THEFT_WORDS, Haul, Thieving
from mafiacfg.engine import CHANCE, Game
from mafiacfg.engine.view import as_event
from mafiacfg.language.log import Entry
from mafiacfg.language.parts import Part
from mafiacfg.language.vocabulary import PASS

_ENTRIES_PER_GAME = 900  # of the logs of its rollouts; with long games there are fewer


def practise(table: Table, games: int) -> Practice:
    """In the second half, the players already use what they learned in the first."""
    rehearsal = _Rehearsal(table, games // 2)
    return rehearsal.run(Lessons(rehearsal.run(Lessons(Practice()), 0)), games // 2)


class _Rehearsal:
    def __init__(self, table: Table, games: int) -> None:
        self._table, self._games = table, games
        self._read = Thieving(table, 0).read
        self._trials: dict[Idea, Trials] = defaultdict(Trials)
        self._has_offers = any(rule.may for rule in table.rules)
        self._lengths: list[int] = []
        self._informing: set[str] = set()
        self._side_effects: dict[Cause, Counter[SideEffect]] = defaultdict(Counter)

    def run(self, lessons: Lessons, first: int) -> Practice:
        self._rollout, self._work = Rollout(self._table, lessons), self._games * _ENTRIES_PER_GAME
        self._tried: Counter[Idea] = Counter()
        self._rumours: dict[tuple[str, int], list[list[tuple[int, Event]]]] = defaultdict(list)
        for number in range(first, first + self._games):
            if self._work > 0:
                with suppress(EndlessRules):
                    self._play(Luck(f"practice {number}"))
        side_effects = {
            cause: {effect: times / seen.total() for effect, times in seen.items()}
            for cause, seen in self._side_effects.items()
            if set(seen) != {SideEffect()}
        }
        length = fmean(self._lengths or [0]) / self._table.players
        rumours = {key: games for key, games in self._rumours.items() if any(games)}
        return Practice(dict(self._trials), frozenset(self._informing), rumours, side_effects, length)

    def _play(self, luck: Luck) -> None:
        table, game = self._table, self._table.new_game()
        for _ in range(MOVES_PER_PLAYER * table.players):
            if game.turn is None:
                break
            move = self._rollout.move(game, luck)
            word = game.legal_moves()[0].partition(" ")[0]
            if game.turn != CHANCE and word not in THEFT_WORDS:
                self._try_moves(game, move, luck)
            game.apply(move)
        items = table.variant.items
        looks = [
            (table.kinds[role], diamonds > 0 or any(items[item].worth for item in held))
            for role, diamonds, held in holdings(game)
        ]
        self._work -= len(game.state.log)
        self._lengths.append(len(game.moves))
        winners = game.outcome.winners if game.outcome else ()
        for seat, look in enumerate(looks):
            self._note(Idea("wins", "", "", look), seat in winners)
            if 0 in winners:
                self._note(Idea("the boss wins", "", "", look), seat in winners)
        if table.has_giving:
            for cause, effect in _side_effects(table, game.state.log, self._read):
                self._side_effects[cause][effect] += 1
        if table.has_secrets:
            learned = _learned_while_hidden(table.players, game.state.log)
            for seat, (role, _) in enumerate(looks):
                self._rumours[role, seat].append(learned[seat])

    def _try_moves(self, game: Game, usual: str, luck: Luck) -> None:
        if self._work <= 0:
            return
        table, seat, legal = self._table, game.turn or 0, game.legal_moves()
        looks, entries = table.looks(game), len(game.state.log)

        @cache
        def winners_after(move: str) -> tuple[int, ...]:
            winners, ended = self._rollout.winners(game, move, luck)
            self._work -= len(ended.state.log)
            if table.has_secrets and _informs(ended.state.log[entries:]):
                self._informing.add(table.parts(move)[0])
            return winners

        moves = self._ideas(game, usual, looks)
        topic = next(iter(moves)).topic
        if topic == "forced" and len(legal) > MOVES_ROLLED_OUT and not table.is_weighed_by_look(legal):
            return
        catches = [move for idea, move in moves.items() if idea.look[1]][:1]
        plain = {"accusing": catches, "optional": [PASS], "forced": list(moves.values())}[topic]
        for idea, move in moves.items():
            if plain and move != PASS and self._is_open(idea):
                gain = (seat in winners_after(move)) - fmean(seat in winners_after(other) for other in plain)
                for about in {idea, idea._replace(look=ANYONE)}:
                    self._note(about, gain)
        if topic == "optional" and usual == PASS:
            self._try_what_follows(game, luck.pick([move for move in legal if move != PASS], HUNCH, 0), luck)
        if topic == "accusing" and catches:
            self._try_being_accused(moves, catches[0], winners_after)
        for move in moves.values() if topic == "accusing" and self._has_offers else ():
            if move != usual:
                self._try_what_follows(game, move, luck)

    def _ideas(self, game: Game, usual: str, looks: list[Look]) -> dict[Idea, str]:
        """One move of each kind; the usual one stands for its own."""
        legal, moves = game.legal_moves(), {}
        topic: Topic = "optional" if PASS in legal else "forced"
        for move in sorted(legal, key=lambda move: move == usual):
            word, look = self._rollout.subject(game, move, looks)
            if word == "accuse":
                topic, word = "accusing", accusing(game.state.jokers)
            moves[Idea(topic, looks[game.turn or 0][0], word, look)] = move
        return moves

    def _try_what_follows(self, game: Game, move: str, luck: Luck) -> None:
        """What is asked only after a move that is seldom made must be learned too, or it would never pay."""
        game, is_accusation = game.copy(), move.startswith("accuse ")
        game.apply(move)
        for _ in range(self._table.players):
            question = game.question
            is_standing = game.state.accused & ~game.state.revealed
            is_offer = question and question.kind == "offer" and is_standing
            if not (is_offer if is_accusation else question and question.effect and question.effect.asks):
                break
            self._try_moves(game, move := self._rollout.move(game, luck), luck)
            game.apply(move)

    def _try_being_accused(
        self, moves: dict[Idea, str], catch: str, winners_after: Callable[[str], tuple[int, ...]]
    ) -> None:
        """Would a player rather be accused himself than see a Thief caught?"""
        for accusation, move in moves.items():
            idea, seat = Idea("being accused", "", "", accusation.look), self._table.parts(move)[1]
            if move != catch and self._is_open(idea):
                self._note(idea, (seat in winners_after(move)) - (seat in winners_after(catch)))

    def _is_open(self, idea: Idea) -> bool:
        self._tried[idea] += 1
        return self._tried[idea] <= self._games

    def _note(self, idea: Idea, gain: float) -> None:
        self._trials[idea] = self._trials[idea].plus(Trials(1, gain, gain * gain))


def _side_effects(
    table: Table, log: Sequence[Entry], read: Callable[[str], Haul]
) -> Iterator[tuple[Cause, SideEffect]]:
    """Each take is set against the box that the next seat was shown."""
    boxes: list[Event] = []
    takes: list[Haul] = []
    for event in map(as_event, log):
        if event["kind"] == "box" and len(boxes) < table.players:
            boxes[len(takes) :] = [event]
        elif event["kind"] == "move" and event["move"].startswith(("take ", "keep")):
            takes.append(read(event["move"]))
    for take, before, after in zip(takes, boxes, boxes[1:], strict=False):
        expected = table.as_kinds(without(before["pieces"], (take.token or "", *take.items)))
        found, more = table.as_kinds(after["pieces"]), after["diamonds"] - before["diamonds"] + take.diamonds
        effect = SideEffect(more, without(found, expected), without(expected, found))
        yield (table.kinds[take.role], table.added_by_rules(expected)), effect


def _learned_while_hidden(players: int, log: Sequence[Entry]) -> list[list[tuple[int, Event]]]:
    """By seat, what he was told behind the boss's back, each after how many accusations."""
    learned: list[list[tuple[int, Event]]] = [[] for _ in range(players)]
    accusations, hidden = 0, set(range(players))
    for entry in log:
        if entry[1] == "move":
            accusations += entry[3].startswith("accuse ")
        elif shows(entry[1]) is Part.REVEALED:
            hidden.discard(as_event(entry).get("seat", 0))
        elif is_news(entry[1]) and not entry[0] & 1:
            for seat in (seat for seat in hidden if entry[0] >> seat & 1):
                learned[seat].append((accusations, as_event(entry)))
    return learned


def _informs(log: Sequence[Entry]) -> bool:
    """Whether the move that begins this part of a log lets somebody know something, before play moves on."""
    for entry in log[1:]:
        if is_news(entry[1]):
            return True
        if entry[1] == "turn" and entry[3] in ("accuse", "offer", "take"):
            break
    return False
