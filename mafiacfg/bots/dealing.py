"""The chain knows cards only by their roles. A replay needs the cards themselves."""

from __future__ import annotations

from random import Random

from mafiacfg.bots.lattice import Path
from mafiacfg.bots.table import Table
from mafiacfg.engine import View


def cards_for(table: Table, view: View, path: Path, random: Random) -> dict[int, str]:
    """By seat, cards that fit both a theft and all those that the seat saw. Seat 0 has the spare one."""
    deck = {card: table.kinds[role] for card, role in table.variant.deck.items() if role in table.deck}
    cards = {view.seat: view.card} if view.seat and view.card else {}
    for event in view.events:
        if event["kind"] == "move" and event["move"].startswith("draw "):
            cards[0] = event["move"].removeprefix("draw ")
    # Cards only ever go into the box, so each look at it shows those of the next few to put one in.
    givers = [seat for seat, step in enumerate(path) if step.take.loot or "plant" in step.moves]
    for event in view.events:
        if event["kind"] == "box":
            shown = [card for card in event["cards"] if card not in cards.values()]
            random.shuffle(shown)
            cards |= zip([seat for seat in givers if seat not in cards], shown, strict=False)
    unseen = [card for card in deck if card not in cards.values()]
    random.shuffle(unseen)
    keepers = [seat for seat in range(1, len(path)) if seat not in givers]
    for seat in (*keepers, *givers, 0):
        fitting = (card for card in unseen if seat not in keepers or deck[card] == path[seat].look[0])
        if seat not in cards and (card := next(fitting, None)):
            unseen.remove(cards.setdefault(seat, card))
    return cards
