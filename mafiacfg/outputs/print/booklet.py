"""booklet.pdf: the whole kit in one file, with a cover, a score sheet and bookmarks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from mafiacfg.outputs.content.selection import Selection
from mafiacfg.outputs.content.texts import Voice
from mafiacfg.outputs.print import cards
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.score_sheet import score_sheet
from mafiacfg.outputs.print.sheet import aid, sheet
from mafiacfg.outputs.print.stickers import stickers
from mafiacfg.outputs.print.typeset import Chapter
from mafiacfg.outputs.print.typeset_errors import Room


def booklet(voices: Sequence[Voice], selection: Selection, options: PrintOptions) -> list[Chapter]:
    voice = voices[0]
    chapters = [
        _cover(voice, selection),
        sheet(voices, selection),
        # Tonight's sheet is its own aid, and a few additions need none.
        *([] if selection.tonight or selection.only is not None else [aid(voices, selection)]),
        cards.on_paper(cards.deck(voices, selection), options, bookmark=voice.say("cards")),
        stickers(voices, selection, options),
        score_sheet(voice, selection),
    ]
    return [replace(chapter, data={**chapter.data, "bound": True}) for chapter in chapters]


def _cover(voice: Voice, selection: Selection) -> Chapter:
    variant = voice.variant
    pieces = [id for id in voice.in_play if id not in variant.supplies and selection.shows_piece(id)]
    new = [id for id in pieces if id in selection.new_pieces]
    data = {
        **cards.title_card(voice),
        "players": selection.span,
        "players_word": voice.say("players"),
        "cast": [{"piece": id, "owner": voice.key_of(id), "name": voice.name(id)} for id in new or pieces],
        "contents": voice.say("contents"),
    }
    return Chapter("cover", data, Room("on the cover"))
