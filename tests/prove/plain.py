"""The search with no reductions: every move of the public API, and every field of the state in the key."""

from collections import defaultdict
from math import inf

from mafiacfg.analysis.prove.abstraction import Goal
from mafiacfg.analysis.prove.conflicts import CLASH, TIE
from mafiacfg.analysis.prove.evidence import sightings
from mafiacfg.analysis.prove.search import Search, start
from mafiacfg.language.players import seats


def _whole(state):
    return state.frozen(without=["log"])


def _facts(state):
    facts = {(sighting.kind, *sighting.about) for sighting in sightings(state)}
    facts |= {(entry[1], entry[2]) for entry in state.log if entry[1] == "rule"}
    if state.over:
        facts |= {
            ("ending", state.ending),
            *(("wins", state.roles[seat] or "") for seat in seats(state.winners)),
        }
    return facts


class PlainSearch:
    """`futures` holds each position, with all that can be seen after it. Games must not go in circles."""

    def __init__(self, engine, setup):
        self.engine, self.setup, self.futures = engine, setup, {}
        game = start(engine, setup)
        self.facts = _facts(game.state) | self._future(game)

    def _future(self, game):
        if not game.legal_moves():
            return frozenset()
        if (key := _whole(game.state)) not in self.futures:
            future = set()
            game.state.log = []
            for move in game.legal_moves():
                child = game.copy()
                child.apply(move)
                future |= _facts(child.state)
                future |= self._future(child)
            self.futures[key] = game.state, frozenset(future)
        return self.futures[key][1]

    def assert_agrees(self, goal=Goal()):  # noqa: B008
        """The reduced search sees the same, and gives one key only to positions with one future."""

        def asked(facts):
            return {
                fact if goal.every_result or fact[0] != CLASH else (TIE, *fact[1:])
                for fact in facts
                if fact[0] != "wins" or fact[1] in goal.can_win or goal.every_result
            }

        search = Search(self.engine, self.setup, goal)
        by_key = defaultdict(set)
        for state, future in self.futures.values():
            by_key[search.positions.look(state)[0]].add(future)
        for futures in by_key.values():
            first, *others = map(asked, futures)
            assert all(other == first for other in others), [other ^ first for other in others]

        is_complete, evidence = search.exhaust(inf, 10**9), search.evidence
        assert is_complete or goal.can_win <= evidence.winners
        seen = {(sighting.kind, *sighting.about) for sighting in evidence.games}
        for kind, ids in (("rule", evidence.rules), ("ending", evidence.endings), ("wins", evidence.winners)):
            seen |= {(kind, id) for id in ids}
        wrong = asked(seen) ^ asked(self.facts) if is_complete else asked(seen) - asked(self.facts)
        assert not wrong, (goal, wrong)
        return search
