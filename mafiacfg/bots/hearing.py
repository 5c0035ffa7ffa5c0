"""What an account of the theft is worth to those who hear it: `testimony`, turned round by Bayes' rule."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mafiacfg.bots.chain import Chain, Contents, Node
from mafiacfg.bots.claims import Claim
from mafiacfg.bots.lattice import Arc
from mafiacfg.bots.testimony import Story, Testimony


class Hearing:
    """The likelihood of one seat's account, for each step that he might have taken."""

    def __init__(self, testimony: Testimony, seat: int, account: Claim | None) -> None:
        table, account = testimony.table, account or Claim(seat)
        self._is_silent = account == Claim(seat)
        self._testimony, self._seat, self._cards = testimony, seat, account.cards
        self._role = account.role and table.kinds[account.role]
        self._pieces = None if account.pieces is None else table.as_kinds(account.pieces)
        self._meant, self._feigned = testimony.counts(account.diamonds, account.roughly)
        self._known: dict[Contents, tuple[float, float, float, float]] = {}

    def fit(self, node: Node) -> float:
        """Roughly, whatever the step."""
        if self._is_silent:
            return 1
        true, found, left, _ = self._known.get(node.contents) or self._by_contents(node.contents)
        n = node.diamonds
        return (true + found / 2) * self._meant[n] + left * self._feigned[n] / 2 + self._testimony.odd_claims

    def arcs(self, chain: Chain, nodes: Iterable[Node]) -> list[Arc]:
        if self._is_silent:
            return [(node, chance, to, step) for node in nodes for chance, to, step in chain.edges(node)]
        arcs: list[Arc] = []
        meant, odd, role, manner = self._meant, self._testimony.odd_claims, self._role, self._testimony.manner
        for node in nodes:
            true, found, left, tack = self._known.get(node.contents) or self._by_contents(node.contents)
            n = node.diamonds
            true, found = true * meant[n], found * meant[n]
            unmoved, left = found * (1 - tack), left * tack
            feigned = unmoved + left * self._feigned[n]
            for chance, to, step in chain.edges(node):
                if step.take.loot:
                    fit = unmoved + left * meant[n - step.take.diamonds]
                else:
                    honest, covering, _, feigning = manner(step.look)
                    fit = covering * found + feigning * feigned
                    if role is None or role == step.look[0]:
                        fit += honest * true
                arcs.append((node, chance * (fit + odd), to, step))
        return arcs

    def of_returned(self, nodes: Iterable[Node]) -> dict[Node, float]:
        return {
            node: self._matches(node.contents.pieces, node.contents.cards) * self._meant[node.diamonds]
            + self._testimony.odd_claims
            for node in nodes
        }

    def _by_contents(self, contents: Contents) -> tuple[float, float, float, float]:
        """The chances of his role and pieces if he is honest and on either tack, and of the second tack."""
        table = self._testimony.table
        at_first, deck = table.as_kinds(table.pieces), table.as_kinds(table.deck)
        lies = self._testimony.lies(self._seat, contents.pieces, contents.cards, at_first, deck)
        true = self._matches(contents.pieces, contents.cards)
        self._known[contents] = true, self._share(lies.as_found), self._share(lies.as_left), lies.tack
        return self._known[contents]

    def _share(self, stories: Sequence[Story]) -> float:
        told = [
            1
            for role, pieces, cards in stories
            if self._role in (None, role) and self._matches(pieces, cards)
        ]
        return len(told) / len(stories) if told else 0

    def _matches(self, pieces: tuple[str, ...], cards: int) -> bool:
        return self._pieces in (None, pieces) and self._cards in (None, cards)
