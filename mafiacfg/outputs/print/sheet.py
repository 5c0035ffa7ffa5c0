"""The pages of rules: the reference, the one page for tonight, and the player aid."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from mafiacfg.outputs.content import entries
from mafiacfg.outputs.content.sections import rule_sections
from mafiacfg.outputs.content.selection import Selection
from mafiacfg.outputs.content.setups import PrintedSetup, packing_list
from mafiacfg.outputs.content.tables import (
    deck_table,
    mixes_table,
    odds_table,
    section,
    setup_table,
    suggested_table,
)
from mafiacfg.outputs.content.texts import Data, Voice
from mafiacfg.outputs.print.typeset import Chapter, require_few
from mafiacfg.outputs.print.typeset_errors import Room

_SMALL_PRINT = ("options", "rulings")
MIXES_ON_THE_AID = 16
_COLUMNS_IN_A_HALF = 9


def sheet(voices: Sequence[Voice], selection: Selection) -> Chapter:
    require_few(len(selection.mixes), "mixes")
    make = _for_tonight if selection.tonight else _reference
    return Chapter(
        "sheet", {"sheets": [make(it, selection) for it in voices]}, Room("on the sheet"), tagged=True
    )


def aid(voices: Sequence[Voice], selection: Selection) -> Chapter:
    return Chapter(
        "sheet", {"sheets": [_aid(it, selection) for it in voices]}, Room("on the aid"), tagged=True
    )


def frame(voice: Voice, kind: str, details: Mapping[str, str] | None = None) -> Data:
    """A masthead and a footer. `details` are by key; the longest takes the blame for what does not fit."""

    def longest(texts: Mapping[str, str]) -> str:
        return max(texts, key=lambda key: len(texts[key]), default="name")

    brief = voice.brief_imprint()
    details = {**(details or {}), **brief}
    return {
        "kind": kind,
        "language": voice.iso_code,
        "title": voice.title(),
        "bookmark": voice.say(kind),
        "subtitle": " · ".join([voice.say(kind), *details.values()]),
        "subtitle_owner": longest(details),
        "owner": longest({"name": voice.title(), **details}),
        "imprint": [] if brief else [{"owner": key, "text": text} for key, text in voice.imprint().items()],
        "footer": f"{voice.say('credit')} {voice.say('unofficial')}",
        "players": None,
        "players_word": voice.say("players"),
        # A deck's text says which cards to use, which no page can do without.
        "text": voice.text(voice.variant.text, "text") if kind == "reference" or voice.variant.deck else "",
        "mark": "",
        "remark": "",
    }


def _reference(voice: Voice, selection: Selection) -> Data:
    variant = voice.variant
    counts = [setup.players for setup in selection.rows]
    if variant.deck:
        setup = [deck_table(voice), odds_table(voice, counts) if counts else None]
    elif selection.is_narrowed:
        setup = [mixes_table(voice, selection.mixes, as_setup=True)]
    else:
        table = setup_table(voice, selection.rows) if counts else None
        setup = [table, suggested_table(voice, selection.suggested), entries.changing_the_mix(voice)]
    chart = None if selection.is_narrowed else mixes_table(voice, selection.mixes)
    rules = _rules(voice, selection, as_reference=True)
    # The roles take most of a page, so the endings fill the first.
    first = [rules.pop(name, None) for name in ("steps", "endings")]
    last = _small_print(rules)
    sections = [*setup, *first, *rules.values(), chart, *last]
    rest = "" if selection.only is None else voice.say("only_new")
    return {**frame(voice, "reference"), "remark": rest, "sections": _shown(selection, sections)}


def _for_tonight(voice: Voice, selection: Selection) -> Data:
    assert selection.tonight
    rules = _rules(voice, selection)
    last = _small_print(rules)
    suggestions = entries.suggestions(voice, selection.rows, selection.suggested)
    sections = [_setting_out(voice, selection.tonight), suggestions, *rules.values(), *last]
    return {**_tonights_frame(voice, "tonight", selection.tonight), "sections": _shown(selection, sections)}


def _aid(voice: Voice, selection: Selection) -> Data:
    """All that it takes to play. Where room is short the endings go, since the roles say who wins."""
    rules = [
        {**found, "dispensable": True} if name == "endings" else found
        for name, found in _rules(voice, selection).items()
        if name not in _SMALL_PRINT
    ]
    suggestions = entries.suggestions(voice, selection.rows, selection.suggested)
    if tonight := selection.tonight:
        sections = [_setting_out(voice, tonight), suggestions, *rules]
        return {**_tonights_frame(voice, "aid", tonight), "sections": _shown(selection, sections)}
    columns = selection.rows or selection.setups[:MIXES_ON_THE_AID]
    if voice.variant.deck:
        setup = [deck_table(voice)]
    else:
        changes = None if selection.is_narrowed else entries.changing_the_mix(voice)
        setup = _shown(selection, [setup_table(voice, columns) if columns else None, changes])
        if len(setup) > 1 and len(columns) <= _COLUMNS_IN_A_HALF:
            setup = [section("pair", "", halves=setup, shares=(3, 2))]
    sections = _shown(selection, [*setup, suggestions, *rules])
    return {**frame(voice, "aid"), "players": selection.span, "sections": sections}


def _rules(voice: Voice, selection: Selection, *, as_reference: bool = False) -> dict[str, Data]:
    return rule_sections(voice, selection.setups if selection.is_narrowed else (), as_reference=as_reference)


def _small_print(rules: dict[str, Data]) -> list[Data]:
    """Takes out what is only looked up now and then."""
    return [{**rules.pop(name), "kind": "small_print"} for name in _SMALL_PRINT if name in rules]


def _shown(selection: Selection, sections: Iterable[Data | None]) -> list[Data]:
    """The sections without the entries that are not selected, and without those that this empties."""
    shown = []
    for found in filter(None, sections):
        if "entries" not in found:
            shown.append(found)
        elif kept := [entry for entry in found["entries"] if selection.shows(entry["owner"])]:
            shown.append({**found, "entries": kept})
    return shown


def _setting_out(voice: Voice, setup: PrintedSetup) -> Data:
    if not voice.variant.deck:
        return section("packing", "", groups=packing_list([voice], setup))
    deck, odds = deck_table(voice), odds_table(voice, [setup.players])
    return section("pair", "", halves=[deck, {**odds, "note": ""}], shares=(1, 1)) if odds else deck


def _tonights_frame(voice: Voice, kind: str, setup: PrintedSetup) -> Data:
    return {
        **frame(voice, kind, {setup.key: setup.name(voice)} if setup.named else {}),
        "mark": voice.say("custom_long") if setup.verdict == "custom" else "",
        "players": str(setup.players),
    }
