"""Who meets whom: the pieces whose rules meet, in words, for `show` and the Studio."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from mafiacfg.analysis.prove import Meeting, Proof
from mafiacfg.analysis.prove.meetings import names_of, what_happens
from mafiacfg.base.progress import Progress
from mafiacfg.compiler import Loader, Workspace
from mafiacfg.engine import Engine
from mafiacfg.engine.records.replay import judge_record
from mafiacfg.engine.records.telling import tell_story
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.readback import Line
from mafiacfg.service.language import IN_ENGLISH, Language
from mafiacfg.service.prove import prove_variant
from mafiacfg.service.show import Description, Topic, find_piece


@dataclass(frozen=True)
class MeetingRow:
    pieces: tuple[str, str]  # the one that goes first, and the other
    names: tuple[str, str]
    how: str
    outcome: str  # what becomes of the second rule, in a few words
    what_happens: str
    ruling: str | None  # its id
    ruling_text: str  # or, if there is none, how to write one
    game: dict[str, Any]  # a record that shows it
    story: tuple[str, ...]


def meeting_rows(proof: Proof, language: Language = IN_ENGLISH) -> list[MeetingRow]:
    """Those that still need a ruling come first."""
    variant, words = proof.variant, Catalogue(language.code, "show", language.locales)
    order, say = list(variant.pieces), words.say

    def row(meeting: Meeting) -> MeetingRow:
        names, how = names_of(variant, meeting.pieces, words), meeting.how
        if meeting.ruling:
            ruling = language.of(variant.rulings[meeting.ruling].text)
        else:
            entry = f"{'_'.join(meeting.pieces)}: {{between: [{', '.join(meeting.pieces)}], text: …}}"
            ruling = say("unruled", entry=f"`{entry}`")
        story = meeting.story if language.code == IN_ENGLISH.code else _story(proof, meeting, language)
        told = (say(f"{how}_it"), what_happens(variant, meeting.pieces, how, words), meeting.ruling, ruling)
        return MeetingRow(meeting.pieces, names, how.value, *told, meeting.game, story)

    in_order = sorted(proof.meetings, key=lambda it: (bool(it.ruling), *map(order.index, it.pieces)))
    return list(map(row, in_order))


def describe_meetings(
    target: str | Path,
    players: int | None = None,
    role: str | None = None,
    *,
    language: Language = IN_ENGLISH,
    workspace: Workspace | None = None,
    progress: Progress | None = None,
) -> Description:
    """It searches the play as `prove` does. With `role`, only that piece's meetings are told."""
    loaded = Loader(language.locales, workspace).load(target)
    piece = role and find_piece(loaded.require(), role)
    proof = prove_variant(loaded, players, progress=progress)
    say = Catalogue(language.code, "show", language.locales).say
    rows = [row for row in meeting_rows(proof, language) if not piece or piece in row.pieces]
    head = [say(key) for key in ("first", "second", "outcome", "ruling")]
    table = [head, *([*row.names, row.outcome, row.ruling or say("lacking")] for row in rows)]
    topics = [Topic("", table=table) if rows else Topic("", [say("no_meetings")])]
    for row in rows:
        ruling = say("ruled", text=row.ruling_text) if row.ruling else row.ruling_text
        story = [Line(0, say("game")), *(Line(1, line) for line in row.story)]
        topics.append(Topic(" · ".join(row.names), [row.what_happens, ruling], lines=story))
    data = {"variant": proof.variant.id, "complete": proof.complete, "meetings": list(map(asdict, rows))}
    return Description(say("meetings"), [] if proof.complete else [say("incomplete")], topics, data)


def _story(proof: Proof, meeting: Meeting, language: Language) -> tuple[str, ...]:
    game = judge_record(Engine(proof.variant), meeting.game).game
    assert game
    return tuple(tell_story(game, language=language.code, locales=language.locales))
