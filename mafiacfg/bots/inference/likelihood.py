"""What an account of the theft is worth to those who hear it: `testimony`, turned round by Bayes' rule."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from mafiacfg.bots.claims import Claim
from mafiacfg.bots.inference.forward_backward import Arc
from mafiacfg.bots.inference.markov_chain import Chain, Contents, Node
from mafiacfg.bots.inference.testimony import SLIPS, Lies, Story, Testimony
from mafiacfg.bots.table import without
from mafiacfg.bots.theft import largest_theft


class _Chances(NamedTuple):
    """Of the role and pieces in an account: from one who is honest, and from a liar on either tack."""

    true: float
    as_found: float
    as_left: float
    as_left_without: Mapping[str | None, float]  # by the token that one who feigns a theft took
    tack: float
    roughly: float  # from anybody who took no diamonds


class _ChancesByContents(dict[Contents, _Chances]):
    """Filled as it is read."""

    def __init__(self, testimony: Testimony, seat: int, said: Claim) -> None:
        self._testimony, self._seat, self._said = testimony, seat, said

    def __missing__(self, contents: Contents) -> _Chances:
        testimony, pieces, cards = self._testimony, contents.pieces, contents.cards
        lies, roles = self._lies(pieces, cards), testimony.table.variant.roles
        tokens = [id for id in dict.fromkeys(pieces) if id in roles]
        baits = filter(testimony.may_feign, tokens)
        feigned: dict[str | None, float] = {
            id: self._share(self._lies(without(pieces, (id,)), cards).as_left) for id in baits
        }
        left = feigned[None] = self._share(lies.as_left)
        true = self._share([Story(self._said.role, pieces, cards)])
        found = self._share(lies.as_found)
        self[contents] = _Chances(
            true, found, left, feigned, lies.tack, true + found / 2 + max(feigned.values()) / 4
        )
        return self[contents]

    def _lies(self, pieces: tuple[str, ...], cards: int) -> Lies:
        table = self._testimony.table
        at_first, deck = table.as_kinds(table.pieces), table.as_kinds(table.deck)
        return self._testimony.lies(self._seat, pieces, cards, at_first, deck)

    def _share(self, stories: Sequence[Story]) -> float:
        role, pieces, cards = self._said.role, self._said.pieces, self._said.cards
        alike = [
            s
            for s in stories
            if role in (None, s.role) and pieces in (None, s.pieces) and cards in (None, s.cards)
        ]
        return len(alike) / len(stories) if alike else 0


class Listener:
    """Hears the accounts given at one table. The same ones come again and again."""

    def __init__(self, testimony: Testimony, odd_claims: float) -> None:
        self._testimony, self._odd_claims = testimony, odd_claims
        self._counts = lru_cache(maxsize=1024)(self._chances_of_count)
        self._by_contents = lru_cache(maxsize=1024)(
            lambda seat, said: _ChancesByContents(testimony, seat, said)
        )
        self.hear = lru_cache(maxsize=1024)(self._hear)

    def _hear(self, seat: int, account: Claim | None) -> Hearing:
        table, account = self._testimony.table, account or Claim(seat)
        role = account.role and table.kinds[account.role]
        pieces = None if account.pieces is None else table.as_kinds(account.pieces)
        by_contents = self._by_contents(seat, Claim(seat, role, pieces=pieces, cards=account.cards))
        counts = self._counts(account.diamonds, account.roughly)
        return Hearing(seat, role, by_contents, *counts, self._odd_claims)

    def _chances_of_count(self, said: int | None, roughly: bool) -> tuple[list[float], list[float]]:
        slips, most = SLIPS if roughly else (0,), self._testimony.table.diamonds + 1
        meant = [sum(said in (None, max(n + slip, 0)) for slip in slips) / len(slips) for n in range(most)]
        spans = ((n, largest_theft(n, self._testimony.thieving.greed)) for n in range(most))
        return meant, [sum(meant[n - span : n]) / span if n else meant[0] for n, span in spans]


class Hearing(NamedTuple):
    """The likelihood of one seat's account. What he leaves unsaid fits anything."""

    seat: int
    role: str | None
    by_contents: _ChancesByContents
    meant: list[float]  # the chance of his count, by the diamonds that he had in mind
    stolen: list[float]  # the same, by the diamonds before a theft
    odd: float

    def fits(self, nodes: Iterable[Node]) -> list[float]:
        """Roughly, for each box that may have reached him, whatever he took."""
        _, _, by_contents, meant, stolen, odd = self
        return [
            chances.roughly * meant[node.diamonds] + chances.as_left / 2 * stolen[node.diamonds] + odd
            for node in nodes
            for chances in [by_contents[node.contents]]
        ]

    def arcs(self, chain: Chain, testimony: Testimony, nodes: Iterable[Node]) -> list[Arc]:
        """Each step from these boxes, weighed by its odds and by the account."""
        seat, role, by_contents, meant, _, odd = self
        arcs: list[Arc] = []
        for node in nodes:
            (true, found, left, feigned, tack, _), diamonds = by_contents[node.contents], node.diamonds
            true, found, look = true * meant[diamonds], found * meant[diamonds], None
            for chance, to, step in chain.edges(node):
                rest = diamonds - step.take.diamonds
                if step.look != look or not rest:  # else all is as for the last edge
                    honest, covering, shifting = testimony.manner(seat, step.look, diamonds > rest == 0)
                    fit = (covering + shifting * (1 - tack)) * found + odd
                    fit += honest * true if role is None or role == step.look[0] else 0
                    if shifted := shifting * tack:
                        shifted *= left if step.look[1] else feigned.get(step.take.token, left)
                    look = step.look if rest else None
                arcs.append((node, chance * (fit + shifted * meant[rest]), to, step))
        return arcs

    def of_returned(self, nodes: Iterable[Node]) -> dict[Node, float]:
        """The boss has no step, and no reason to lie."""
        return {
            node: self.by_contents[node.contents].true * self.meant[node.diamonds] + self.odd
            for node in nodes
        }
