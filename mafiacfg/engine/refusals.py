"""Why a move is not allowed, in a player's words."""

from __future__ import annotations

from mafiacfg.base.errors import IllegalMove
from mafiacfg.base.text import counted, quoted, shortened, whole_number
from mafiacfg.engine.notation import summarise
from mafiacfg.i18n.nouns import bare_name
from mafiacfg.language.log import FORCED
from mafiacfg.language.state import State
from mafiacfg.language.vocabulary import FROM_BAG, PASS
from mafiacfg.model.variant import Variant

_AWAITED = {
    "deal": "The cards are still to be dealt.",
    "draw": "The first player has yet to plant or hide the spare card.",
    "token": "Chance has yet to draw a token, which a record must give too.",
    "stash": "Seat {} has yet to stash.",
    "bag": "Seat {} has the box.",
    "spare": "Seat {} has the spare card.",
    "take": "Seat {} has the box.",
    "accuse": "Seat {} is to accuse.",
    "offer": "Seat {} may make a move, or pass.",
    "choose": "Seat {} has a choice to make.",
    "vote": "Seat {} is to vote.",
    "chance": "It is the turn of chance, whose moves a record must give too.",
}


def illegal_move(variant: Variant, state: State, move: str, legal: list[str]) -> IllegalMove:
    """`legal` may also hold optional moves that were declined on the way to this state."""
    legal = list(dict.fromkeys(legal))
    if forced := [other for other in forced_moves(state) if other.split()[0] == move.partition(" ")[0]]:
        why = f"The only pick there was, `{forced[0]}`, has been made without asking."
    elif state.over:
        unless = f", unless somebody plays {quoted(summarise(legal), 'or')}" if legal else ""
        why = f"The game is over{unless}."
    elif state.decision is None:
        why = "The rules leave nobody a move."
    else:
        reason = _obstacle(variant, state, move) or _AWAITED[state.decision.kind].format(state.decision.seat)
        why = f"{reason} Legal here: {quoted(summarise(legal))}."
    return IllegalMove(f"`{shortened(move)}` is not allowed. {why}", legal)


def forced_moves(state: State) -> list[str]:
    """The picks that were no choice, since the last move that a record would write."""
    forced = []
    for entry in reversed(state.log):
        if entry[1] == FORCED:
            forced.append(entry[3])
        elif entry[1] == "move" and entry[3] not in (PASS, *forced):
            break
    return forced


def _obstacle(variant: Variant, state: State, move: str) -> str:
    assert state.decision
    verb, *rest = move.split() or [""]
    numbers = [number for word in rest if (number := whole_number(word)) is not None and number >= 0]
    if verb == state.decision.kind == "accuse" and numbers:
        seat = numbers[0]
        if seat >= state.setup.players:
            return f"The seats go from 0 to {state.setup.players - 1}."
        return f"Seat {seat} {why}." if (why := state.why_not_accusable(seat)) else ""
    if verb in ("take", "bag") and state.decision.kind in ("take", "bag"):
        has_box = f"Seat {state.decision.seat} has the box"
        looks = {id: role.in_box_as for id, role in variant.roles.items() if role.in_box_as}
        there = [looks.get(id, id) for id in (state.bag if move.endswith(FROM_BAG) else state.box)]
        for piece in (word for word in rest if word in variant.pieces and word not in there):
            name = bare_name(variant, piece)
            if piece in looks:
                return f"In the box, that token passes for `{looks[piece]}`."
            if not state.setup.mix.get(piece):
                return f"The mix has no {name}."
            return f"{has_box}, and no {name} is left."
        if numbers and numbers[0] > state.box_diamonds:
            return f"{has_box}, with {counted(state.box_diamonds, 'diamond')} in it."
    return ""
