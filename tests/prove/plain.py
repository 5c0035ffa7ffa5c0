"""The search that forgets nothing: every move of the public API, and every field of the state in the key."""

from contextlib import suppress
from math import inf

from mafiacfg.analysis.prove.evidence import WINS, Sighting, sightings
from mafiacfg.analysis.prove.games import start
from mafiacfg.analysis.prove.graph import Graph
from mafiacfg.analysis.prove.lazy.guesses import (
    AMOUNTS,
    EVERYTHING,
    ROLES,
    SEATS,
    STATUS,
    TooVague,
    with_implied,
)
from mafiacfg.analysis.prove.lazy.live import LiveRules
from mafiacfg.analysis.prove.lazy.positions import LazyPositions
from mafiacfg.analysis.prove.search import Search
from mafiacfg.language.players import seats

LEVELS = ((), (STATUS,), (ROLES,), (SEATS, STATUS), (AMOUNTS,))


def facts_of(state):
    facts = set(sightings(state, has_stopped=not state.decision))
    roles = {state.roles[seat] for seat in seats(state.winners * state.over)} - {None}
    return facts | {Sighting(WINS, (role,)) for role in roles}


def possible(live, kept=(), judged=(), tick=lambda: None):
    """All that a search sees which keeps just these details."""
    graph = Graph(LazyPositions(live, with_implied(*kept, *live.unforgettable()), judged, tick))
    return {sighting for sighting, _ in graph.explore()}


class PlainSearch:
    """`facts` are all that any game shows. Games must not go in circles."""

    def __init__(self, engine, setup, most=inf):
        self.engine, self.setup, self.positions = engine, setup, set()
        self._work_left = most
        games = [start(engine, setup)]
        self.facts = facts_of(games[0].state)
        while games:
            self._tick()
            game = games.pop()
            game.state.log = []
            for move in game.legal_moves():
                child = game.copy()
                child.apply(move)
                self.facts |= facts_of(child.state)
                if child.legal_moves() and (key := child.state.frozen(without=["log"])) not in self.positions:
                    self.positions.add(key)
                    games.append(child)

    def _tick(self):
        self._work_left -= 1
        if self._work_left < 0:
            raise OverflowError

    def assert_agrees(self, levels=LEVELS[:1]):
        """Whatever it forgets, the search misses nothing. In the end it reports just the same holes."""
        live = LiveRules(self.engine.variant, self.setup)
        unjudged = {fact for fact in self.facts if fact.kind != WINS}
        for kept in () if EVERYTHING in live.unforgettable() else levels:
            with suppress(TooVague):
                assert not unjudged - possible(live, kept, tick=self._tick), kept
                assert kept or not self.facts - possible(live, (), sorted(live.roles), self._tick)
        search = Search(self.engine, self.setup)
        assert search.exhaust(inf, 10**9) >= {fact for fact in unjudged if not fact.needs_a_game}
        reported = {sighting.gist for sighting in search.games.observations.games}
        assert reported == {fact.gist for fact in self.facts if fact.needs_a_game}
        return search
