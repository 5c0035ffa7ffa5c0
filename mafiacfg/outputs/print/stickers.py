"""Round stickers: one for every token, so that no role can be told by touch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict

from mafiacfg.model.variant import Mix, Variant
from mafiacfg.outputs.content.selection import Selection
from mafiacfg.outputs.content.setups import set_aside
from mafiacfg.outputs.content.texts import Data, Voice, distinct
from mafiacfg.outputs.print.geometry import PAPERS, Area, scatter
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.typeset import Chapter, require_few
from mafiacfg.outputs.print.typeset_errors import Room

SMALLEST_LABELLED = 22  # millimetres: a smaller sticker has room for the picture alone
LANGUAGES_AT_MOST = 2
_LONGEST_RANK = 2  # beside the picture; a longer one goes under the name
_MARGIN, _HEAD, _FOOT, _GAP = 13, 34, 28, 3


def stickers(voices: Sequence[Voice], selection: Selection, options: PrintOptions) -> Chapter:
    """Stickers for the tokens of the selected setups; for the playing cards, if the variant deals."""
    variant, size = voices[0].variant, options.token_size
    voices = voices[:LANGUAGES_AT_MOST]
    faces = [
        sticker(voices, role, rank, named=size >= SMALLEST_LABELLED)
        for rank, role in _to_label(variant, selection.box)
        if selection.shows_piece(role) or not variant.deck
    ]
    require_few(len(faces), "stickers")
    paper = PAPERS[options.paper]
    area = Area(0, _HEAD, paper.width, paper.height - _HEAD - _FOOT).grown(-_MARGIN)
    kind = "card_stickers" if variant.deck else "stickers"
    tokenless = {id for id in selection.new_pieces if not variant.pieces[id].token and not variant.deck}
    advice = [f"{kind}_advice", *(["spare_advice"] if any(it["piece"] in tokenless for it in faces) else [])]
    data = {
        "stickers": faces,
        "pages": [[asdict(slot) for slot in page] for page in scatter(len(faces), area, size, _GAP) or [()]],
        "diameter": size,
        "margin": _MARGIN,
        "head": _HEAD,
        "bookmark": voices[0].say(kind),
        "credit": " · ".join([*voices[0].brief_imprint().values(), voices[0].say("credit")]),
        "heading": f"{voices[0].title()} · {voices[0].say(kind)}",
        "advice": distinct(" ".join(voice.say(key, size=f"{size:g}") for key in advice) for voice in voices),
        "scale_advice": distinct(voice.say("scale_advice") for voice in voices),
    }
    remedy = options.advice("make the stickers larger", "--token-size")
    return Chapter("stickers", data, Room(f"on a sticker of {size:g} mm", [remedy]))


def sticker(voices: Sequence[Voice], role: str, rank: str = "", *, named: bool) -> Data:
    names = [voice.name(role) for voice in voices[:LANGUAGES_AT_MOST]]
    rank = rank and voices[0].rank(rank)
    if len(rank) > _LONGEST_RANK:
        names, rank = [names[0], rank.replace("_", " ")], ""
    shown = distinct(names) if named else []
    return {"piece": role, "owner": voices[0].key_of(role), "rank": rank, "names": shown}


def _to_label(variant: Variant, counts: Mix) -> list[tuple[str, str]]:
    """The rank, if it is a card, and the role of each thing that gets a sticker."""
    if variant.deck:
        return list(variant.deck.items())
    in_order = {id: counts.get(id, 0) for id in variant.mix_pieces}
    # An item must feel like a diamond, unless it is played with a token.
    return [
        ("", id)
        for id, count in (*in_order.items(), *set_aside(variant, counts).items())
        if id in variant.roles or variant.pieces[id].token in variant.roles
        for _ in range(count)
    ]
