"""What an open move, such as a vote, says of the player who makes it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from mafiacfg.base.errors import EndlessRules
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import Luck
from mafiacfg.bots.play.rollout import Rollout
from mafiacfg.bots.table import MOVES_PER_PLAYER, Look, Table
from mafiacfg.bots.theft import THEFT_WORDS
from mafiacfg.engine import CHANCE, View

Deed = tuple[str, bool]  # a move without the player that it names, and whether its maker stood accused

_UNTELLING = THEFT_WORDS | {"accuse"}
_GAMES, _MOST_MOVES = 150, 4_000
_UNTYPICAL = 0.25  # players go by what they believe, and those who are watched here know all
_PRIOR_TURNS = 3


def leanings(table: Table, lessons: Lessons, view: View) -> list[tuple[int, Mapping[Look, float]]]:
    """What the others' open moves make them likely to be. To make one again adds nothing."""
    made, accused = {}, None
    for event in view.events:
        if event["kind"] == "move":
            seat, (word, named) = event["seat"], table.parts(event["move"])
            if word == "accuse":
                accused = named
            elif seat not in (None, CHANCE, view.seat) and word.partition(" ")[0] not in _UNTELLING:
                made[seat, word] = seat == accused
    known = _tendencies(table, lessons) if made else {}
    return [(seat, known[word, own]) for (seat, word), own in made.items() if (word, own) in known]


@lru_cache(maxsize=4)
def _tendencies(table: Table, lessons: Lessons) -> dict[Deed, dict[Look, float]]:
    """How many times likelier each kind of player is to make a move than anybody, in imagined games."""
    could: dict[Deed, Counter[Look]] = defaultdict(Counter)
    did: dict[Deed, Counter[Look]] = defaultdict(Counter)
    rollout = Rollout(table, lessons)
    for number in range(_GAMES):
        game, luck = table.new_game(), Luck(f"deeds {number}")
        with suppress(EndlessRules):
            while (seat := game.turn) is not None and len(game.moves) < MOVES_PER_PLAYER * table.players:
                move, legal = rollout.move(game, luck), game.legal_moves()
                if seat != CHANCE and legal[0].partition(" ")[0] not in _UNTELLING:
                    look, is_accused = table.looks(game)[seat], bool(game.state.accused >> seat & 1)
                    for word in {table.parts(other)[0] for other in legal}:
                        could[word, is_accused][look] += 1
                    did[table.parts(move)[0], is_accused][look] += 1
                game.apply(move)
        if rollout.moves_made > _MOST_MOVES:
            break
    found = {}
    for deed, made in did.items():
        usual = made.total() / could[deed].total()
        if usual < 1 and len(could[deed]) > 1:
            found[deed] = {
                look: _UNTYPICAL
                + (1 - _UNTYPICAL) * (made[look] / usual + _PRIOR_TURNS) / (turns + _PRIOR_TURNS)
                for look, turns in could[deed].items()
            }
    return found
