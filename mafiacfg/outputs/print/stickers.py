"""Round stickers: one for every token, so that no role can be told by touch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict

from mafiacfg.model.variant import Mix, Variant
from mafiacfg.outputs.print.geometry import PAPERS, Area, scatter
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.setups import PrintedSetup
from mafiacfg.outputs.print.typeset import Data, TypstJob
from mafiacfg.outputs.print.voice import Voice, distinct

SMALLEST_LABEL = 5  # points: a name only backs up the picture, and is read from a hand's length
SMALLEST_LABELLED = 22  # millimetres: a smaller sticker has room for the picture alone
_LANGUAGES_AT_MOST = 2
_LONGEST_RANK = 2  # beside the picture; a longer one goes under the name
_MARGIN, _HEAD, _FOOT, _GAP = 13, 34, 22, 3


def stickers(voices: Sequence[Voice], tonight: PrintedSetup | None, options: PrintOptions) -> TypstJob:
    """Stickers for tonight's tokens or for all in the box; for the playing cards, if the variant deals."""
    variant, size = voices[0].variant, options.token_size
    voices = voices[:_LANGUAGES_AT_MOST]
    counts = tonight.mix if tonight and tonight.mix else variant.box
    faces = [_face(voices, role, rank, size) for rank, role in _to_label(variant, counts)]
    paper = PAPERS[options.paper]
    area = Area(
        _MARGIN, _MARGIN + _HEAD, paper.width - 2 * _MARGIN, paper.height - 2 * _MARGIN - _HEAD - _FOOT
    )
    kind = "card_stickers" if variant.deck else "stickers"
    data = {
        "stickers": faces,
        "pages": [[asdict(slot) for slot in page] for page in scatter(len(faces), area, size, _GAP) or [()]],
        "diameter": size,
        "smallest_label": SMALLEST_LABEL,
        "margin": _MARGIN,
        "head": _HEAD,
        "heading": f"{voices[0].title()} · {voices[0].say(kind)}",
        "advice": distinct(voice.say(f"{kind}_advice", size=f"{size:g}") for voice in voices),
        "scale_advice": distinct(voice.say("scale_advice") for voice in voices),
    }
    return TypstJob("stickers", data, f"on a sticker of {size:g} mm", ["raise `--token-size`"])


def _face(voices: Sequence[Voice], role: str, rank: str, size: float) -> Data:
    names = [voice.name(role) for voice in voices]
    if len(rank) > _LONGEST_RANK:
        names, rank = [names[0], rank.replace("_", " ")], ""
    return {
        "piece": role,
        "owner": voices[0].key_of(role),
        "rank": rank,
        "names": distinct(names) if size >= SMALLEST_LABELLED else [],
    }


def _to_label(variant: Variant, counts: Mix) -> list[tuple[str, str]]:
    """The rank, if it is a card, and the role of each thing that gets a sticker."""
    if variant.deck:
        return list(variant.deck.items())
    # An item must feel like a diamond, unless it is played with a token.
    tokens = [
        id for id in variant.mix_pieces if id in variant.roles or variant.pieces[id].token in variant.roles
    ]
    return [("", id) for id in tokens for _ in range(counts.get(id, 0))]
