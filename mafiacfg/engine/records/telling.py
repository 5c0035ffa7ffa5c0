"""A game in words: its story, and the question that waits. The wording is loaded only when asked for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mafiacfg.base.fields import ENGLISH
from mafiacfg.engine import Game
from mafiacfg.engine.view import as_event
from mafiacfg.language.players import REFEREE, seats
from mafiacfg.model.variant import Variant

# What a player sees of the box and of his pocket, a referee knows from the moves.
_SIGHTS = ("box", "pocket", "stash")


class Prompt(NamedTuple):
    seat: int
    kind: str
    text: str  # the question
    rule: str  # the words of the rule that asks it, if one does
    labels: Mapping[str, str]  # by move: the legal ones, then the referee's


def tell_story(
    game: Game,
    names: Sequence[str] = (),
    language: str = ENGLISH,
    seat: int | None = None,
    locales: Iterable[Path | str] = (),
) -> list[str]:
    """A line for each move and what came of it. `names` are the players', by seat.

    With `seat`, the story is made from that seat's view alone. Without, it holds every secret.
    """
    from mafiacfg.i18n.story import Narrator

    if seat is None:
        events = list(_refereed(game))
        if not (game.is_over or game.legal_moves()):
            events.append({"kind": "stuck"})
    else:
        events = [{**event, "witnesses": (seat,)} for event in game.view(seat).events]
    return Narrator(game.engine.variant, names, language, locales, seat).story(events)


def prompt(
    game: Game, names: Sequence[str] = (), language: str = ENGLISH, locales: Iterable[Path | str] = ()
) -> Prompt | None:
    """For the seat to move, and for no other: that it is asked may be a secret."""
    from mafiacfg.i18n.patterns import term
    from mafiacfg.i18n.story import Narrator

    if not (decision := game.state.decision):
        return None
    narrator = Narrator(game.engine.variant, names, language, locales)
    moves = (*game.legal_moves(), *game.referee_moves())
    labels = {move: narrator.book.sentence(narrator.move("label", move)).removesuffix(".") for move in moves}
    offered = narrator.move("label", moves[0].split()[0]) if decision.kind == "offer" else None
    text = narrator.book.sentence(term(f"prompt.{decision.kind}", move=offered))
    return Prompt(decision.seat, decision.kind, text, "", labels)


def say_claim(
    variant: Variant,
    claim: Mapping[str, Any],
    names: Sequence[str] = (),
    language: str = ENGLISH,
    locales: Iterable[Path | str] = (),
) -> str:
    """A player's testimony, as `Claim.to_json` gives it, in his own words."""
    from mafiacfg.i18n.story import Narrator

    return Narrator(variant, names, language, locales).claim(claim)


def _refereed(game: Game) -> Iterator[dict[str, Any]]:
    everyone = game.state.everyone
    for entry in game.state.log:
        if entry[0] != REFEREE and entry[1] not in ("turn", *_SIGHTS):
            yield {**as_event(entry), "witnesses": seats(entry[0] & everyone)}
