"""What a player says. Claims are no moves: the engine never hears of them."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from mafiacfg.base.errors import UsageError
from mafiacfg.base.text import shortened, suggest
from mafiacfg.bots.events import Event, is_news
from mafiacfg.model.variant import Variant


@dataclass(frozen=True, slots=True)
class Claim:
    """Anything but `seat` may be left unsaid. The box is the one that reached him, before he took."""

    seat: int
    role: str | None = None  # what he became in the theft
    diamonds: int | None = None  # in the box
    roughly: bool = False  # there may have been one diamond more or fewer
    pieces: tuple[str, ...] | None = None  # all the tokens and items in the box
    cards: int | None = None  # in the box, in a game with a deck
    learned: Event | None = None  # something that a rule let him know

    def to_json(self) -> dict[str, Any]:
        said = ((field.name, getattr(self, field.name), field.default) for field in fields(self))
        return dict(
            json.loads(json.dumps({name: value for name, value, unsaid in said if value is not unsaid}))
        )

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Claim:
        names = [field.name for field in fields(cls)]
        if unknown := [key for key in data if key not in names]:
            raise UsageError(f"A claim has no `{shortened(unknown[0])}`. {suggest(unknown[0], names)}")
        if "seat" not in data:
            raise UsageError("A claim needs the `seat` of the player who makes it.")
        return cls(**{key: _frozen(value) for key, value in data.items()})

    def require_sense(self, variant: Variant, players: int) -> None:
        """A claim may be false, but it must be about this game."""
        if not (isinstance(self.seat, int) and 0 <= self.seat < players):
            raise UsageError(f"There is no seat {shortened(str(self.seat))} to make a claim.")
        if not all(n is None or (isinstance(n, int) and n >= 0) for n in (self.diamonds, self.cards)):
            raise UsageError("A claim's `diamonds` and `cards` are whole numbers from 0.")
        if not (self.pieces is None or isinstance(self.pieces, tuple)):
            raise UsageError("A claim's `pieces` are a tuple of ids.")
        if not (self.learned is None or _is_report(self.learned)):
            raise UsageError("A claim's `learned` is an event of a view that has `facts`.")
        named = [(piece, [*variant.roles, *variant.items]) for piece in self.pieces or ()]
        for id, known in named if self.role is None else [(self.role, [*variant.roles]), *named]:
            if id not in known:
                raise UsageError(f"A claim names `{shortened(str(id))}`. {suggest(str(id), known)}")


def accounts_in(claims: Iterable[Claim]) -> dict[int, Claim]:
    """What each seat has said of the theft. Where he changed his story, the last word counts."""
    accounts: dict[int, Claim] = {}
    for claim in claims:
        said: dict[str, Any] = {
            name: value
            for name in ("role", "diamonds", "pieces", "cards")
            if (value := getattr(claim, name)) is not None
        }
        if "diamonds" in said:
            said["roughly"] = claim.roughly
        if said and (claim.seat in accounts or claim.learned):
            accounts[claim.seat] = replace(accounts.get(claim.seat, Claim(claim.seat)), **said)
        elif said:
            accounts[claim.seat] = claim
    return accounts


def _is_report(event: object) -> bool:
    return (
        isinstance(event, Mapping)
        and is_news(str(event.get("kind")))
        and isinstance(event.get("facts"), Mapping)
    )


def _frozen(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _frozen(part) for key, part in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
