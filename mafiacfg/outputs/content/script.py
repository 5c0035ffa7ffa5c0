"""The words that are read aloud, for script.pdf, the sheet and the phone page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from mafiacfg.hosting.acts import Gesture, Need, Procedure
from mafiacfg.hosting.procedures import need_of
from mafiacfg.outputs.content.entries import entry_for
from mafiacfg.outputs.content.tables import section
from mafiacfg.outputs.content.texts import Data, Voice, distinct

if TYPE_CHECKING:
    from mafiacfg.hosting.script import Script, ScriptLine


def script(voice: Voice, *, players: int | None, in_full: bool = False) -> Data | None:
    """`players` are those of tonight's mix, if there is one.

    `in_full`, it has a line to a row, and is there even if nothing but the cards is needed.
    """
    found = voice.procedures()
    if need_of(found) is Need.NOTHING and not in_full:
        return None
    words = voice.script()
    for it in found:  # so that a missing translation is reported
        voice.text(it.words or {}, f"{_key(voice, it)}.script")
    on_the_phone = {_key(voice, it): it for it in found if it.need is Need.PHONE}
    is_refereed = any(players or not it.piece for it in on_the_phone.values())
    by_people = [] if is_refereed else [it for it in found if _key(voice, it) not in on_the_phone]
    passages = words.passages(by_people)
    entries = [
        entry_for(
            key := _key(voice, it.procedure),
            voice.verbatim(("\n" if in_full else " ").join(_as_printed(words, it.lines, players)), key),
            voice.verbatim(" · ".join(distinct([it.when, _name(voice, it.procedure)])), key),
            number=number,
            in_full=in_full,
            need=it.procedure.need.key,
            lines=[line._asdict() for line in it.lines],
            is_beforehand=it.is_beforehand,
            at_hand=words.at_hand([it.procedure]),
        )
        for number, it in enumerate(passages, 1)
    ]
    intro = [words.say("nothing_to_read")] if need_of(found) is Need.NOTHING else []
    intro += _how_to_read(words, by_people)
    intro.append(words.moments(passages))
    if in_full:  # a sheet has them among its table rules
        derived = [it.procedure.rule for it in passages if it.procedure.rule and not it.procedure.words]
        intro.append(" ".join(distinct(said for rule in derived for said in voice.definitions(rule))))
    if entries and not (players or voice.variant.deck):
        intro.append(words.say("only_in_the_mix"))
    for key, it in on_the_phone.items():
        name, pieces = _name(voice, it), [it.piece] if it.piece else []
        if name or not any(other["need"] == it.need.key and not other["name"] for other in entries):
            text = voice.verbatim(words.say("phone"), key)
            entries.append(entry_for(key, text, name, pieces=pieces, need=it.need.key))
    intro = [voice.verbatim(paragraph, "script.yaml") for paragraph in intro if paragraph]
    only_for = [words.say("only_for_boss"), words.say("only_for", seat="{seat}")]
    return section(
        "entries", voice.say("script.title"), entries=entries, large=False, intro=intro, only_for=only_for
    )


def _how_to_read(words: Script, found: Sequence[Procedure]) -> Iterator[str]:
    gestures = {act.gesture for it in found for act in it.acts}
    if need_of(found) is Need.SCRIPT:
        yield words.at_hand(found)
        closes_eyes = gestures & {Gesture.CLOSE_EYES, Gesture.OWN_WORDS}
        yield " ".join(map(words.say, ["how", "reader"] if closes_eyes else ["how"]))
        yield words.say("honour")
    if Gesture.CALL in gestures:
        yield words.say("calls")


def _key(voice: Voice, procedure: Procedure) -> str:
    rule = procedure.rule
    return voice.key_of(procedure.piece) if procedure.piece else ".".join(map(str, rule.at if rule else ()))


def _name(voice: Voice, procedure: Procedure) -> str:
    return voice.name(procedure.piece) if procedure.piece else ""


def _as_printed(words: Script, lines: Sequence[ScriptLine], players: int | None) -> Iterator[str]:
    """With what the reader does in square brackets."""

    def with_pause(line: ScriptLine) -> str:
        count = line.pause * (players if line.per_player and players else 1)
        each = count if line.per_player and not players else None
        return f"{line.words} [{words.say('count', count=count, each=each)}]" if count else line.words

    for in_turn, run in groupby(lines, key=lambda line: line.in_turn):
        said = map(with_pause, run)
        yield from [f"[{words.say('in_turn')}]", *said, f"[{words.say('next_player')}]"] if in_turn else said
