"""Who meets whom: the pieces whose rules meet, in words, for `show` and the Studio."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from mafiacfg.analysis.prove import How, Meeting, Proof
from mafiacfg.analysis.prove.meetings import fans, names_of, what_happens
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
    pieces: tuple[str, ...]  # the one that goes first, and each that it meets in this way
    names: tuple[str, ...]
    how: str
    outcome: str  # what becomes of the second rule, in a few words
    what_happens: str
    ruling: str | None  # its id
    ruling_text: str  # or, if there is none, how to write one
    game: dict[str, Any] | None  # a record that shows it
    story: tuple[str, ...]


def _rows(proof: Proof, meetings: Iterable[Meeting], language: Language) -> list[MeetingRow]:
    variant, words = proof.variant, Catalogue(language.code, "show", language.locales)
    order, say = list(variant.pieces), words.say

    def row(fan: list[Meeting]) -> MeetingRow:
        meeting = next((it for it in fan if it.game), fan[0])
        pieces, how = (meeting.pieces[0], *(it.pieces[1] for it in fan)), meeting.how
        pieces = pieces[:1] if how == How.FORFEITS else pieces
        if meeting.ruling:
            ruling = language.of(variant.rulings[meeting.ruling].text)
        else:
            between = pieces[:1] if fan[1:] else pieces
            entry = f"{'_'.join(between)}: {{between: [{', '.join(between)}], text: …}}"
            ruling = say("unruled", entry=f"`{entry}`") if meeting.event else say("settled")
        story = meeting.story if language.code == IN_ENGLISH.code else _story(proof, meeting, language)
        told = (say(f"{how}_it"), what_happens(variant, pieces, how, words), meeting.ruling, ruling)
        return MeetingRow(pieces, names_of(variant, pieces, words), how.value, *told, meeting.game, story)

    return list(map(row, fans(sorted(meetings, key=lambda it: [*map(order.index, it.pieces)]), vars)))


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
    rows, wins = (
        _rows(proof, (it for it in meetings if not piece or piece in it.pieces), language)
        for meetings in (proof.meetings, proof.wins)
    )

    def table(rows: list[MeetingRow], first: str, outcome: str, lacking: str) -> Topic:
        cells = (
            [it.names[0], _some(it.names[1:], ", "), it.outcome, it.ruling or say(lacking)] for it in rows
        )
        return Topic("", table=[[say(key) for key in (first, "second", outcome, "ruling")], *cells])

    topics = [table(rows, "first", "outcome", "lacking") if rows else Topic("", [say("no_meetings")])]
    topics += [table(wins, "winner", "win", "needless")] if wins else []
    for row in (*rows, *wins):
        ruling = say("ruled", text=row.ruling_text) if row.ruling else row.ruling_text
        story = [Line(0, say("game")), *(Line(1, line) for line in row.story)] if row.game else []
        topics.append(Topic(_some(row.names, " · "), [row.what_happens, ruling], lines=story))
    data = {"variant": proof.variant.id, "complete": proof.complete}
    data |= {"meetings": list(map(asdict, rows)), "wins": list(map(asdict, wins))}
    return Description(say("meetings"), [] if proof.complete else [say("incomplete")], topics, data)


def _some(names: tuple[str, ...], gap: str) -> str:
    """The row's sentence has them all."""
    return gap.join((*names[:3], "…") if names[4:] else names)


def _story(proof: Proof, meeting: Meeting, language: Language) -> tuple[str, ...]:
    game = meeting.game and judge_record(Engine(proof.variant), meeting.game).game
    return tuple(tell_story(game, language=language.code, locales=language.locales)) if game else ()
