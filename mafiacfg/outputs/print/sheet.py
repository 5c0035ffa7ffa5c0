"""The pages of rules: the reference, the one page for tonight, the player aid and the script."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from mafiacfg.outputs.content import entries, tables
from mafiacfg.outputs.content.script import script
from mafiacfg.outputs.content.sections import rule_sections, with_entries
from mafiacfg.outputs.content.selection import Selection
from mafiacfg.outputs.content.setups import PrintedSetup, packing_list
from mafiacfg.outputs.content.tables import section
from mafiacfg.outputs.content.texts import Data, Voice, distinct
from mafiacfg.outputs.print.typeset import Chapter, require_few
from mafiacfg.outputs.print.typeset_errors import Room

_SMALL_PRINT = ("options", "rulings")
MIXES_ON_THE_AID = 16
_FEW_MIXES = 12
_COLUMNS_IN_A_HALF = 9


def sheet(voices: Sequence[Voice], selection: Selection) -> Chapter:
    require_few(len(selection.mixes), "mixes")
    return _chapter(_for_tonight if selection.tonight else _reference, voices, selection, "on the sheet")


def aid(voices: Sequence[Voice], selection: Selection) -> Chapter:
    return _chapter(_aid, voices, selection, "on the aid")


def script_pages(voices: Sequence[Voice], selection: Selection) -> Chapter:
    return _chapter(_script, voices, selection, "in the script")


def _chapter(make: Callable[..., Data], voices: Sequence[Voice], selection: Selection, place: str) -> Chapter:
    return Chapter("sheet", {"sheets": [make(it, selection) for it in voices]}, Room(place), tagged=True)


def frame(voice: Voice, kind: str, details: Mapping[str, str] | None = None) -> Data:
    """A masthead and a footer. `details` are by key; the longest takes the blame for what does not fit."""

    def longest(texts: Mapping[str, str]) -> str:
        return max(texts, key=lambda key: len(texts[key]), default="name")

    brief, name = voice.brief_imprint(), voice.say("script.title" if kind == "script" else kind)
    details = {**(details or {}), **brief}
    return {
        "kind": kind,
        "language": voice.iso_code,
        "title": voice.title(),
        "bookmark": name,
        "subtitle": " · ".join([name, *details.values()]),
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
    if variant.deck:
        setup = [tables.deck_table(voice), tables.odds_table(voice, selection.rows)]
    elif selection.is_narrowed:
        setup = [tables.mixes_table(voice, selection.mixes, as_setup=True)]
    else:
        table = tables.setup_table(voice, selection.rows)
        setup = [table, tables.suggested_table(voice, selection.suggested), _changes(voice, selection)]
    odds = tables.odds_table(voice, selection.rows) if variant.drawn else None
    named = [] if selection.is_narrowed else [*filter(selection.shows_setup, selection.mixes)]
    chart = tables.mixes_table(voice, named)
    rules = _rules(voice, selection, as_reference=True)
    # The roles take most of a page, so the endings fill the first.
    first = [rules.pop(name, None) for name in ("steps", "endings")]
    last = _small_print(rules)
    # A few mixes of the designer's belong beside those that we suggest, and a long chart at the back.
    early, late = (chart, None) if selection.suggested and len(named) <= _FEW_MIXES else (None, chart)
    sections = [*setup[:1], early, *setup[1:], *first, *rules.values(), odds, late, *last]
    rest = "" if selection.only is None else voice.say("only_new")
    if rest and (removed := variant.additions.removed):
        rest += " " + voice.say("removed", pieces=", ".join(voice.text(it, "name") for it in removed))
    return {**frame(voice, "reference"), "remark": rest, "sections": _present(*sections)}


def _for_tonight(voice: Voice, selection: Selection) -> Data:
    assert selection.tonight
    rules = _rules(voice, selection)
    last = _small_print(rules)
    suggestions = entries.suggestions(voice, selection.rows, selection.suggested)
    sections = [_setting_out(voice, selection.tonight), suggestions, *rules.values(), *last]
    return {**_tonights_frame(voice, "tonight", selection.tonight), "sections": _present(*sections)}


def _aid(voice: Voice, selection: Selection) -> Data:
    """All that it takes to play. Where room is short the endings go, since the roles say who wins."""

    def shows(key: str) -> bool:
        return selection.shows(key) and not key.startswith(("settings.", "rulings."))

    taught = rule_sections(voice, selection.setups if selection.is_narrowed else (), shows)
    rules = [{**found, "dispensable": True} if name == "endings" else found for name, found in taught.items()]
    suggestions = entries.suggestions(voice, selection.rows, selection.suggested)
    if tonight := selection.tonight:
        sections = _present(_setting_out(voice, tonight), suggestions, *rules)
        return {**_tonights_frame(voice, "aid", tonight), "sections": sections}
    columns = selection.rows or selection.setups[:MIXES_ON_THE_AID]
    if voice.variant.deck:
        setup = _present(tables.deck_table(voice))
    else:
        changes = None if selection.is_narrowed else _changes(voice, selection)
        setup = _present(tables.setup_table(voice, columns), changes)
        if len(setup) > 1 and len(columns) <= _COLUMNS_IN_A_HALF:
            setup = [section("pair", "", halves=setup, shares=(3, 2))]
    sections = _present(*setup, suggestions, *rules)
    return {**frame(voice, "aid"), "players": selection.span, "sections": sections}


def _script(voice: Voice, selection: Selection) -> Data:
    tonight = None if selection.suggested else selection.tonight
    head = _tonights_frame(voice, "script", tonight) if tonight else frame(voice, "script")
    words = script(voice, players=tonight.players if tonight else None, in_full=True)
    assert words
    shown = [entry for entry in words["entries"] if selection.shows(entry["owner"])]
    return {**head, "sections": [{**words, "title": "", "entries": shown}]}


def _rules(voice: Voice, selection: Selection, *, as_reference: bool = False) -> dict[str, Data]:
    setups = selection.setups if selection.is_narrowed else ()
    rules = rule_sections(voice, setups, selection.shows, as_reference=as_reference)
    if "pieces" in rules:
        _print_rulings_once(voice, rules["pieces"]["entries"])
    return rules


def _print_rulings_once(voice: Voice, pieces: Sequence[Data]) -> None:
    """Each stays under the newest of its pieces. The others point to that one."""
    by_age = sorted(pieces, key=lambda entry: entry["owner"] in voice.variant.additions.house)
    homes = {ruling["owner"]: entry for entry in by_age for ruling in entry["rulings"]}
    for entry in pieces:
        others = (homes[it["owner"]] for it in entry["rulings"])
        elsewhere = distinct(home["name"] for home in others if home is not entry)
        entry["rulings"] = [it for it in entry["rulings"] if homes[it["owner"]] is entry]
        entry["pointer"] = voice.say("see_also", pieces=", ".join(elsewhere)) if elsewhere else ""


def _changes(voice: Voice, selection: Selection) -> Data | None:
    return with_entries(entries.changing_the_mix(voice), selection.shows)


def _small_print(rules: dict[str, Data]) -> list[Data]:
    """Takes out what is only looked up now and then."""
    return [{**rules.pop(name), "kind": "small_print"} for name in _SMALL_PRINT if name in rules]


def _present(*sections: Data | None) -> list[Data]:
    return [found for found in sections if found]


def _setting_out(voice: Voice, setup: PrintedSetup) -> Data:
    if not voice.variant.deck:
        return section("packing", "", _new_pieces(voice, setup), groups=packing_list([voice], setup))
    deck, odds = tables.deck_table(voice), tables.odds_table(voice, [setup])
    return section("pair", "", halves=[deck, {**odds, "note": ""}], shares=(1, 1)) if odds else deck


def _new_pieces(voice: Voice, setup: PrintedSetup) -> str:
    """What to use for those that the boxed game lacks."""
    variant = voice.variant
    lacking = [id for id in voice.in_play if voice.is_house(id) and not variant.pieces[id].token]
    roles = ", ".join(voice.name(id) for id in lacking if id in variant.roles and (setup.mix or {}).get(id))
    items = ", ".join(voice.name(id) for id in lacking if id in variant.items)
    notes = (
        roles and voice.say("script.labels", roles=roles),
        items and voice.say("script.stand_ins", items=items),
        roles and voice.say("script.teach"),
    )
    return " ".join(filter(None, notes))


def _tonights_frame(voice: Voice, kind: str, setup: PrintedSetup) -> Data:
    return {
        **frame(voice, kind, {setup.key: setup.name(voice)} if setup.named else {}),
        "mark": voice.say("custom_long") if setup.verdict == "custom" else "",
        "players": str(setup.players),
    }
