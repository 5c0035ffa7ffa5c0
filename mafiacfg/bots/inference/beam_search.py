"""The beam search: follows the box from seat to seat, and keeps the states that best fit the evidence."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import sqrt

from mafiacfg.bots.claims import Claim
from mafiacfg.bots.habits import Effort
from mafiacfg.bots.inference.evidence import Clue, SeenBox, Sightings
from mafiacfg.bots.inference.forward_backward import Arc, Lattice
from mafiacfg.bots.inference.likelihood import Hearing, Listener
from mafiacfg.bots.inference.lookahead import Lookahead
from mafiacfg.bots.inference.markov_chain import Chain, Node
from mafiacfg.bots.inference.resampling import thinned
from mafiacfg.bots.inference.testimony import Testimony
from mafiacfg.bots.lessons import Lessons
from mafiacfg.bots.luck import THINNING, Luck

_EXCHANGED, _UNLIKELY = 0.2, 0.01  # against a box that later laps leave as it was


class Beam:
    """One serves all strategies that steal alike."""

    def __init__(self, testimony: Testimony, lessons: Lessons, effort: Effort) -> None:
        table, thieving = testimony.table, testimony.thieving
        self.arcs_weighed, self._table = 0, table
        self.chain = Chain(table, thieving, lessons.side_effects, effort.odd_takes)
        self._lookahead = Lookahead(table, thieving.greed, lessons.side_effects)
        self._listener = Listener(testimony, effort.odd_claims)

    def search(
        self,
        seen: Sightings,
        clues: Sequence[Clue],
        accounts: Mapping[int, Claim],
        testimony: Testimony,
        width: int,
        luck: Luck,
    ) -> Lattice:
        players, clues = self._table.players, (*seen.clues, *clues)
        returned = None
        if self._table.has_later_laps:  # the chain ends with the first
            returned = dict(seen.boxes).get(players) or accounts.get(0)
            seen = seen._replace(boxes=tuple(it for it in seen.boxes if it[0] < players))
            accounts = {seat: account for seat, account in accounts.items() if seat}
        start = self.chain.start(seen.cards)
        weights = {start: 1.0}
        hearing = self._listener.hear(0, None)
        layers: list[list[Arc]] = []
        for seat in range(players):
            if seat > seen.skipped:
                arcs = hearing.arcs(self.chain, testimony, weights)
            elif seat:
                arcs = [(node, *self.chain.passing_by(node)) for node in weights]
            else:
                arcs = [(start, *edge) for edge in self.chain.edges(start)]
            self.arcs_weighed += len(arcs)
            for clue in clues:
                if clue.seat == seat:
                    arcs = [(at, w * fit, to, step) for at, w, to, step in arcs if (fit := clue.weight(step))]
            reached: dict[Node, float] = {}
            for at, weight, to, _ in arcs:
                reached[to] = reached.get(to, 0) + weights[at] * weight
            hearing = self._listener.hear(seat + 1, accounts.get((seat + 1) % players))
            scores = self._scores(reached, hearing, *self._goal(max(seat, seen.skipped) + 1, seen, clues))
            # All that came back stays, and the boss's word on it is weighed here, as he has no step.
            is_back = seat + 1 == players
            kept = hearing.of_returned(scores) if is_back else thinned(scores, width, luck.of(THINNING, seat))
            if is_back and returned:
                kept = {node: self._chance_of_return(node, returned) for node in kept}
            layers.append([(at, w * kept[to], to, step) for at, w, to, step in arcs if to in kept])
            weights = {node: reached[node] * factor for node, factor in kept.items()}
        return Lattice(layers)

    def _chance_of_return(self, node: Node, box: SeenBox | Claim) -> float:
        """Roughly, that later laps turn this box into that: Thieves take more, and tokens are exchanged."""
        gone = node.diamonds - (node.diamonds if box.diamonds is None else box.diamonds)
        by_diamonds = _UNLIKELY if gone < 0 else 1 if not gone else 2 / node.diamonds
        pieces = node.contents.pieces
        if box.pieces is None or self._table.as_kinds(box.pieces) == pieces:
            return by_diamonds
        return by_diamonds * (_EXCHANGED if len(box.pieces) == len(pieces) else _UNLIKELY)

    def _goal(self, seat: int, seen: Sightings, clues: Sequence[Clue]) -> tuple[int, SeenBox | None]:
        """How many unknown takes lie before the next box that was seen; that box, with the known undone."""
        at, box = next(((at, box) for at, box in seen.boxes if at >= seat), (seat, None))
        theft = self._table.variant.theft
        if box is None or theft.token_with_diamonds or theft.may_take_from_bag:
            return at - seat, box
        diamonds, pieces, cards = box
        known = {
            c.seat: c for c in clues if seat <= c.seat < at and c.roles and len(c.roles) == 1 and not c.doubt
        }
        unknown = at - seat
        for clue in known.values():
            role = min(clue.roles or ())
            if role in self._table.as_kinds(self._table.pieces):
                pieces, unknown = tuple(sorted((*pieces, role))), unknown - 1
            elif role == theft.loot_role and clue.loot and not self._table.has_items:
                diamonds, cards, unknown = diamonds + clue.loot, cards - bool(self._table.deck), unknown - 1
        return unknown, SeenBox(diamonds, pieces, cards)

    def _scores(
        self, reached: Mapping[Node, float], hearing: Hearing, takes: int, goal: SeenBox | None
    ) -> dict[Node, float]:
        """The root of each state's likely final weight: that spares long shots, which claims may back."""
        if goal and takes:
            ahead = {c: self._lookahead(c, takes, goal) for c in {node.contents for node in reached}}
            reached = {
                node: weight * chance
                for node, weight in reached.items()
                for by_contents, by_diamonds in [ahead[node.contents]]
                if (chance := by_contents * by_diamonds[node.diamonds])
            }
        elif goal:
            reached = {
                n: w for n, w in reached.items() if (n.diamonds, n.contents.pieces, n.contents.cards) == goal
            }
        return {
            node: sqrt(reached[node] * fit) for node, fit in zip(reached, hearing.fits(reached), strict=True)
        }
