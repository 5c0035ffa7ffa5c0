"""The sections of a sheet that are tables: the setup, the deck, the odds and the named mixes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil

from mafiacfg.mixes.pool import Pool, pool_of
from mafiacfg.model.variant import DIAMOND, JOKER, Mix
from mafiacfg.outputs.content.setups import PrintedSetup, listed, set_aside, with_odds
from mafiacfg.outputs.content.texts import Data, Voice

_CUSTOM = "*"


def section(kind: str, title: str, note: str = "", **content: object) -> Data:
    return {"kind": kind, "title": title, "note": note, **content}


def setup_table(voice: Voice, setups: Sequence[PrintedSetup]) -> Data:
    """A column for each of the setups."""
    variant = voice.variant
    boss = voice.name(variant.theft.boss_role)
    diamonds = {DIAMOND: variant.box.get(DIAMOND, 0)}
    mixes = [{**diamonds, **(setup.mix or {})} for setup in setups]
    notes = {id: voice.say("pool_certain", count=count) for id, count in variant.certain.items()}
    notes[JOKER] = voice.say("with_boss", boss=boss)

    def rows_of(ids: Iterable[str], counts: Sequence[Mix], note: Callable[[str], str]) -> list[Data]:
        cells = {id: [[str(it[id])] if it.get(id) else [] for it in counts] for id in ids}
        return [_row(voice, id, note(id), cells[id]) for id in cells if any(cells[id])]

    rows = rows_of((DIAMOND, *variant.mix_pieces), mixes, lambda id: notes.get(id) or voice.stand_in(id))
    aside = [set_aside(variant, it.mix) for it in setups]
    rows += rows_of(variant.spares, aside, lambda _: voice.say("aside"))
    if variant.drawn:
        name, cells = voice.say("pool_drawn"), [[str(variant.drawn.get(it.players, ""))] for it in setups]
        rows.append({"piece": None, "owner": "setup", "name": name, "note": "", "cells": cells})
    labels = [
        {"owner": it.key, "name": it.name(voice), "mark": _CUSTOM if it.verdict == "custom" else ""}
        for it in setups
    ]
    longest = max((len(word) for it in setups for word in it.name(voice).split()), default=0)
    widest = max(1, min(8, 90 // (longest + 2))) if longest else 14
    note = voice.say("setup_note", boss=boss)
    if any(label["mark"] for label in labels):
        note += f" · {_CUSTOM} {voice.say('custom')}"
    numbers = _numbers(voice, setups, rows, widest, labels)
    return section("numbers", voice.say("pool" if variant.drawn else "setup"), note, **numbers)


def deck_legend(voice: Voice) -> list[Data]:
    """Each role of the deck, with the cards that stand for it."""
    deck = voice.variant.deck
    ranks = {role: [voice.rank(rank) for rank in deck if deck[rank] == role] for role in deck.values()}
    return [{**_row(voice, role, "", []), "ranks": ranks[role]} for role in ranks]


def deck_table(voice: Voice) -> Data:
    rows = deck_legend(voice)
    for id, count in {DIAMOND: voice.variant.box[DIAMOND], **voice.variant.extras}.items():
        name = f"{count} {voice.after_count(id, count)}"
        rows.append({**_row(voice, id, voice.say("in_box"), []), "name": name, "ranks": []})
    return section("ranks", voice.say("setup"), rows=rows)


def odds_table(voice: Voice, setups: Sequence[PrintedSetup]) -> Data | None:
    """Of the cards that are dealt, or the pieces that are drawn for a secret mix."""
    variant = voice.variant
    pools = [pool_of(variant, setup.players, setup.mix) for setup in setups]

    def cell(pool: Pool, id: str, count: int) -> list[str]:
        odds = pool.chance(id, count)
        return [str(odds), voice.percent(odds)] if variant.deck else [voice.percent(odds)] * bool(odds)

    def rows_of(id: str) -> Iterator[Data]:
        most = max((pool.certain + pool.shuffled)[id] for pool in pools)
        for count in range(most + 1) if most > 1 else [1]:
            if variant.deck or any(count in pool.counts(id) for pool in pools):
                label = "exactly" if most > 1 else "in_play" if variant.deck else "is_drawn"
                yield _row(voice, id, voice.say(label, count=count), [cell(it, id, count) for it in pools])

    pieces = dict.fromkeys(id for pool in pools for id in with_odds(variant, pool))
    if not (rows := [row for id in pieces for row in rows_of(id)]):
        return None
    longest = max(len(lines[0]) for row in rows for lines in row["cells"] if lines)
    numbers = _numbers(voice, setups, rows, max(1, min(9, 64 // (longest + 2))), [])
    note = voice.say("odds_note") if variant.deck else ""
    return section("numbers", voice.say("odds" if variant.deck else "draw_odds"), note, **numbers)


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


def _numbers(
    voice: Voice, setups: Sequence[PrintedSetup], rows: list[Data], widest: int, labels: list[Data]
) -> Data:
    """A table too wide for the page is set as several of about the same width."""
    width = ceil(len(setups) / ceil(len(setups) / widest))
    parts = [
        {
            "columns": [str(setup.players) for setup in setups[span]],
            "labels": labels[span],
            "rows": [{**row, "cells": row["cells"][span]} for row in rows],
        }
        for span in (slice(first, first + width) for first in range(0, len(setups), width))
    ]
    return {"corner": voice.say("players"), "parts": parts}
