"""Where pieces meet in the way they win. That is told from what they declare, and the rules settle it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mafiacfg.analysis.prove.games import start
from mafiacfg.analysis.prove.lazy.live import LiveRules
from mafiacfg.analysis.prove.watch import WINS_IF, How, puts_out
from mafiacfg.engine import Game
from mafiacfg.language.effects import every_effect
from mafiacfg.language.parts import Part
from mafiacfg.language.players import seats
from mafiacfg.language.state import State
from mafiacfg.language.trees import ME, WINNERS, Tree, ids_after, mentions, nodes, substituted
from mafiacfg.language.vocabulary import WORDS
from mafiacfg.model.footprint import Footprint
from mafiacfg.model.in_play import endings_in_play
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

_ENDING = ("ending",)


class Tie(NamedTuple):
    """Between the win of one piece, and another piece."""

    how: How
    pieces: tuple[str, str]
    rules: tuple[str, str]
    ending: str = ""  # that is shared
    reads: tuple[Tree, ...] = ()  # of the first one's `wins_if`, what the second rule changes
    needs_a_game: bool = False  # without one, nothing says that it can happen

    def is_shown_by(self, game: Game) -> bool:
        state = game.state
        holders = state.holding(self.pieces[0], ~state.out)
        if self.how == How.LEANS:
            pairs = ((a, b) for a in seats(holders) for b in seats(state.holding(self.pieces[1], ~state.out)))
            return state.over and any(self._hang_on_each_other(game, *pair) for pair in pairs)
        if not _has_fired(self.rules[1], state):
            return False
        if self.how == How.SHARES:
            return state.ending == self.ending and bool(holders & state.winners)
        return self.how == How.FORFEITS or self._is_changed_in(game)

    def _hang_on_each_other(self, game: Game, one: int, other: int) -> bool:
        def wins(piece: str, seat: int, winners: int) -> bool:
            state = game.state.copy()
            state.me, state.winners = 1 << seat, winners
            return bool(game.engine.machine.value(game.engine.variant.roles_and_items[piece].wins_if)(state))

        sides = zip(self.pieces, (one, other), (other, one), strict=True)
        return all(wins(piece, me, 1 << him) != wins(piece, me, 0) for piece, me, him in sides)

    def _is_changed_in(self, game: Game) -> bool:
        """By the move at which the second rule first fires."""
        again, getters = start(game.engine, game.state.setup), [*map(game.engine.machine.value, self.reads)]
        for move in game.moves:
            before = again.state.copy()
            again.apply(move)
            if _has_fired(self.rules[1], again.state):
                break
        after = again.state.copy()
        for seat in seats(before.holding(self.pieces[0], after.holding(self.pieces[0], ~after.out))):
            before.me = after.me = 1 << seat
            if any(get(before) != get(after) for get in getters):
                return True
        return False


def ties_in(live: LiveRules) -> Iterator[Tie]:
    """Among the pieces of one setup."""
    pieces = {id: it for id, it in live.variant.roles_and_items.items() if id in live.pieces}
    rules = [it for it in live.rules if it.owner]
    alone = replace(live.variant, rules=())  # a rule does not answer for those that it sets off
    leaning = [id for id, piece in pieces.items() if mentions(piece.wins_if, WINNERS)]
    by_wealth = _decided_by_wealth(live)
    for id, piece in pieces.items():
        win, wins_if = f"{id}.{WINS_IF}", live.folded(piece.wins_if)
        for other in leaning[: leaning.index(id)] if id in leaning else ():
            yield Tie(How.LEANS, (id, other), (win, f"{other}.{WINS_IF}"))
        if_solo = live.folded(substituted(wins_if, {("is_solo", _ENDING): True}))
        ending_rules = [it for it in rules if it.owner == id and any(step.ends for step in it.effects)]
        for rule in rules:
            pair, changes = (id, rule.owner or ""), partial(_changes, alone, rule)
            if rule.owner == id:
                has_a_win = wins_if is not False or (id in live.roles and live.roles[id].team)
                if has_a_win and piece.wins_when_out is False and _puts_its_holder_out(rule):
                    yield Tie(How.FORFEITS, pair, (win, rule.id))
                continue
            for ending in (step.ends for step in every_effect(rule.effects, live.folded) if step.ends):
                if live.variant.endings[ending].solo and if_solo is not False:
                    yield Tie(How.SHARES, pair, (win, rule.id), ending, (), mentions(if_solo, _ENDING))
            if reads := tuple(filter(changes, _facts_in(wins_if))):
                yield Tie(How.DEPENDS, pair, (win, rule.id), reads=reads)
            elif id in by_wealth and _changes_hands(rule) and any(map(changes, by_wealth[id])):
                yield Tie(How.DEPENDS, pair, (win, rule.id), reads=by_wealth[id])
            yield from (
                Tie(How.DEPENDS, pair, (it.id, rule.id)) for it in ending_rules if changes(it.condition)
            )


def _decided_by_wealth(live: LiveRules) -> dict[str, tuple[Tree, ...]]:
    """The pieces that win through an ending which compares amounts, each with what is compared."""
    found: dict[str, tuple[Tree, ...]] = {}
    for id in endings_in_play(live.variant, live.pieces):
        rules = [it for it in live.rules if any(step.ends == id for step in every_effect(it.effects))]
        steps = (step for rule in rules if rule.owner for step in rule.effects)
        trees = [live.variant.endings[id].winners, *(it for step in steps for it in step.trees(slots=False))]
        if counts := tuple(it for tree in trees for it in _counts_in(tree)):
            named = (role for tree in counts for role in ids_after("role", tree))
            for piece in (*named, *(rule.owner for rule in rules if rule.owner)):
                found[piece] = found.get(piece, ()) + counts
    return found


def _counts_in(tree: Tree) -> Iterator[Tree]:
    return (it for it in nodes(tree) if it[0] in WORDS and WORDS[it[0]].reads & {Part.AMOUNTS, Part.WEALTH})


def _changes_hands(rule: Rule) -> bool:
    """Whether it moves what players hold, which is more than recovering it for the boss."""
    return any({Part.AMOUNTS, Part.TOKENS} <= step.writes for step in every_effect(rule.effects))


def _changes(variant: Variant, rule: Rule, tree: Tree) -> bool:
    """Moving an item of no worth changes a player's pockets, but no count of his diamonds."""
    moves = [it for it in every_effect(rule.effects) if Part.AMOUNTS in it.writes]
    items = [[id for each in it.trees() for id in ids_after("item", each)] for it in moves]
    worthless = {id for id, item in variant.items.items() if not item.worth}
    if moves and all(ids and worthless >= {*ids} for ids in items):
        tree = substituted(tree, dict.fromkeys(_counts_in(tree), 0))
    return Footprint(variant, rule).changes(tree)


def _facts_in(tree: Tree) -> Iterator[Tree]:
    """The largest parts that have a value before the game is over."""
    if isinstance(tree, tuple) and (mentions(tree, WINNERS) or mentions(tree, _ENDING)):
        yield from (fact for part in tree[1:] for fact in _facts_in(part))
    elif isinstance(tree, tuple):
        yield tree


def _puts_its_holder_out(rule: Rule) -> bool:
    """For certain, and with no chance of ending the game first."""
    if any(step.ends for step in every_effect(rule.effects)):
        return False
    victims = [step.acts_on for step in rule.effects if puts_out(step)]
    return any(it == ME or (isinstance(it, tuple) and it[0] == "union" and ME in it) for it in victims)


def _has_fired(rule: str, state: State) -> bool:
    return any(entry[1:3] == ("rule", rule) for entry in state.log)
