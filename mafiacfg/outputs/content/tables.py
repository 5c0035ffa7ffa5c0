"""The sections of a sheet that are tables: the setup, the deck, the odds and the named mixes."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from mafiacfg.model.variant import DIAMOND, JOKER
from mafiacfg.outputs.content.setups import PrintedSetup, chance, listed, scarce_roles, set_aside
from mafiacfg.outputs.content.texts import Data, Voice

_CUSTOM = "*"


def section(kind: str, title: str, note: str = "", **content: object) -> Data:
    return {"kind": kind, "title": title, "note": note, **content}


def setup_table(voice: Voice, setups: Sequence[PrintedSetup]) -> Data:
    """A column for each of the setups."""
    variant = voice.variant
    boss = voice.name(variant.theft.boss_role)
    diamonds = {DIAMOND: variant.box.get(DIAMOND, 0)}
    mixes = [{**diamonds, **(setup.mix or {}), **set_aside(variant, setup.mix)} for setup in setups]
    aside = dict.fromkeys(set_aside(variant, None), voice.say("aside"))
    notes = {JOKER: voice.say("with_boss", boss=boss), **aside}
    rows = [
        _row(
            voice,
            id,
            notes.get(id) or voice.stand_in(id),
            [[str(it[id])] if it.get(id) else [] for it in mixes],
        )
        for id in (DIAMOND, *variant.mix_pieces, *aside)
        if any(mix.get(id) for mix in mixes)
    ]
    labels = [
        {"owner": it.key, "name": it.name(voice), "mark": _CUSTOM if it.verdict == "custom" else ""}
        for it in setups
    ]
    longest = max((len(word) for it in setups for word in it.name(voice).split()), default=0)
    widest = max(1, min(8, 90 // (longest + 2))) if longest else 14
    parts = _parts([setup.players for setup in setups], rows, widest, labels)
    note = voice.say("setup_note", boss=boss)
    if any(label["mark"] for label in labels):
        note += f" · {_CUSTOM} {voice.say('custom')}"
    return section("numbers", voice.say("setup"), note, corner=voice.say("players"), parts=parts)


def deck_legend(voice: Voice) -> list[Data]:
    """Each role of the deck, with the cards that stand for it."""
    deck = voice.variant.deck
    ranks = {role: [voice.rank(rank) for rank in deck if deck[rank] == role] for role in deck.values()}
    return [{**_row(voice, role, "", []), "ranks": ranks[role]} for role in ranks]


def deck_table(voice: Voice) -> Data:
    rows = deck_legend(voice)
    in_box = {DIAMOND: voice.variant.box[DIAMOND], **voice.variant.extras}
    rows += [
        {
            **_row(voice, id, voice.say("in_box"), []),
            "name": f"{count} {voice.after_count(id, count)}",
            "ranks": [],
        }
        for id, count in in_box.items()
    ]
    return section("ranks", voice.say("setup"), rows=rows)


def odds_table(voice: Voice, players: Sequence[int]) -> Data | None:
    variant = voice.variant

    def cell(seats: int, role: str, count: int) -> list[str]:
        return [str(odds := chance(variant, seats, role, count)), voice.percent(odds)]

    rows = [
        _row(
            voice,
            role,
            voice.say("exactly", count=count) if cards > 1 else voice.say("in_play"),
            [cell(seats, role, count) for seats in players],
        )
        for role, cards in scarce_roles(variant).items()
        for count in (range(cards + 1) if cards > 1 else [1])
    ]
    if not rows:
        return None
    longest = max(len(lines[0]) for row in rows for lines in row["cells"])
    parts = _parts(players, rows, widest=max(1, min(9, 64 // (longest + 2))))
    return section(
        "numbers", voice.say("odds"), voice.say("odds_note"), corner=voice.say("players"), parts=parts
    )


def mixes_table(voice: Voice, setups: Sequence[PrintedSetup], *, as_setup: bool = False) -> Data | None:
    """`as_setup`, it stands in for the setup table, and so shows the diamonds too."""
    rows = [_mix_row(voice, setup, with_diamonds=as_setup) for setup in setups]
    if not rows:
        return None
    columns = [voice.say(key) for key in ("players", "mix_name", "pieces" if as_setup else "mix_pieces")]
    note = voice.say("setup_note", boss=voice.name(voice.variant.theft.boss_role)) if as_setup else ""
    title = voice.say("setup" if as_setup else "mixes")
    return section("mixes", title, note, columns=columns, guess=voice.say("guess"), rows=rows)


def suggested_table(voice: Voice, setups: Sequence[PrintedSetup]) -> Data | None:
    rows = [{**_mix_row(voice, setup, with_diamonds=False), "name": ""} for setup in setups]
    columns = [voice.say("players"), "", voice.say("mix_pieces")]
    title, note = voice.say("suggestions"), voice.say("suggestions_note")
    return section("mixes", title, note, columns=columns, rows=rows) if rows else None


def _mix_row(voice: Voice, setup: PrintedSetup, *, with_diamonds: bool) -> Data:
    named = voice.variant.mixes.get(setup.named or "")
    repair = named.repair if named else None
    mark = "misprint" if repair and setup.verdict == "illegal" else setup.verdict
    return {
        "owner": setup.key,
        "players": str(setup.players),
        "name": setup.name(voice),
        "mark": "" if mark == "standard" else voice.say(mark),
        "illegal": setup.verdict == "illegal",
        "items": listed([voice], setup.mix or {}, with_diamonds=with_diamonds),
        "text": setup.text(voice),
        "repair": listed([voice], repair or {}),
    }


def _row(voice: Voice, piece: str, note: str, cells: list[list[str]]) -> Data:
    owner, name = voice.key_of(piece), voice.name(piece)
    return {"piece": piece, "owner": owner, "name": name, "note": note, "cells": cells}


def _parts(players: Sequence[int], rows: list[Data], widest: int, labels: Sequence[Data] = ()) -> list[Data]:
    """A table too wide for the page, as several of about the same width."""
    tables = ceil(len(players) / widest)
    width = ceil(len(players) / tables)
    return [
        {
            "columns": [str(count) for count in players[first : first + width]],
            "labels": labels[first : first + width],
            "rows": [{**row, "cells": row["cells"][first : first + width]} for row in rows],
        }
        for first in range(0, len(players), width)
    ]
