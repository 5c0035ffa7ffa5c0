"""The words that are read aloud, for script.pdf, the sheet and the phone page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from mafiacfg.hosting.acts import Gesture, Need, Procedure
from mafiacfg.hosting.procedures import need_of
from mafiacfg.hosting.stage import GameFacts
from mafiacfg.language.events import EVENTS
from mafiacfg.language.parts import Part
from mafiacfg.model.in_play import InPlay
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
    has_new_call = any(it.has_call and it.piece and voice.is_house(it.piece) for it in found)
    if (need := need_of(found)) is Need.NOTHING and not (in_full or has_new_call):
        return None
    words = voice.script()
    for it in found:  # so that a missing translation is reported
        voice.text(it.words or {}, f"{_key(voice, it)}.script")
    on_the_phone = {_key(voice, it): it for it in found if it.need is Need.PHONE}
    # Tonight's sheet has no room for the way to play without the phone.
    is_refereed = any((players and not in_full) or not it.piece for it in on_the_phone.values())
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
    intro = [words.say("nothing_to_read")] if need is Need.NOTHING and in_full else []
    intro += _how_to_referee(voice, [*on_the_phone.values()], has_steps=bool(passages))
    intro += [*_how_to_read(voice, by_people), words.moments(passages)]
    derived = [it.procedure.rule for it in passages if it.procedure.rule and not it.procedure.words]
    # A sheet's table rules define the words of the rules that it reads back.
    undefined = (it for it in derived if in_full or it.text or not it.owner or voice.own_text(it.owner))
    intro.append(" ".join(distinct(said for rule in undefined for said in voice.definitions(rule))))
    if entries and not (players or voice.variant.deck):
        intro.append(words.say("only_in_the_mix"))
    for key, it in () if in_full else {it.piece: (key, it) for key, it in on_the_phone.items()}.values():
        text, pieces = voice.verbatim(words.say("phone"), key), [it.piece] if it.piece else []
        entries.append(entry_for(key, text, _name(voice, it), pieces=pieces, need=it.need.key))
    intro = [voice.verbatim(paragraph, "script.yaml") for paragraph in intro if paragraph]
    only_for = [words.say("only_for_boss"), words.say("only_for", seat="{seat}")]
    title = voice.say("script.title_calls" if need is Need.NOTHING else "script.title")
    return section("entries", title, entries=entries, large=False, intro=intro, only_for=only_for)


def _how_to_referee(voice: Voice, found: Sequence[Procedure], *, has_steps: bool) -> Iterator[str]:
    """With the phone, and without it where other pieces can stand in for those that need it."""
    if not found:
        return
    say, pieces = voice.script().say, [it.piece for it in found if it.piece]
    named = ", ".join(map(voice.name, pieces)) if len(pieces) == len(found) else None
    yield f"{say('phone_for', pieces=named)} {say('phone_setup')}"
    yield say("phone_play")
    if named:
        stand_ins = {voice.variant.pieces[id].replaces for id in pieces} - {None}
        others = ", ".join(sorted(voice.name(str(id)) for id in stand_ins))
        yield say("no_phone", pieces=named, others=others or None, steps=has_steps)


def _how_to_read(voice: Voice, found: Sequence[Procedure]) -> Iterator[str]:
    """Only as far as it bears on these pieces."""
    words, game = voice.script(), GameFacts(voice.variant, InPlay(voice.variant, voice.in_play))
    if need_of(found) is Need.SCRIPT:
        closes_eyes = {act.gesture for it in found for act in it.acts} & {
            Gesture.CLOSE_EYES,
            Gesture.OWN_WORDS,
        }
        replaced = any(Part.BOSS in step.parts_written() for step in game.in_play.effects)
        events = {
            id for it in found if it.rule and (it.has_call or it.need > Need.NOTHING) for id in it.rule.events
        }
        later = any(
            id != "box_returns" and not (id in EVENTS and "theft" in EVENTS[id].binds) for id in events
        )
        how = [words.say("how", replaced=replaced), words.say("reader") if closes_eyes else ""]
        yield words.at_hand(found)
        yield " ".join(distinct([*how, words.say("honour", later=later)]))
    if calls := [it.rule for it in found if it.rule and it.has_call]:
        picks, shared = any(it.targets for it in calls), any(map(game.is_shared, calls))
        yield words.say("calls", several=len(calls) > 1, picks=picks, shared=shared)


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
