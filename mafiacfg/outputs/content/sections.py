"""Which sections of rules a sheet or the phone page has, and which entries of each hold for its games."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence

from mafiacfg.language.folding import fold
from mafiacfg.language.trees import ids_after
from mafiacfg.mixes.conditions import setup_facts
from mafiacfg.model.expressions import uses
from mafiacfg.model.in_play import endings_in_play, rulings_in_play
from mafiacfg.model.variant import Mix, Variant
from mafiacfg.outputs.content import entries
from mafiacfg.outputs.content.script import script
from mafiacfg.outputs.content.setups import PrintedSetup
from mafiacfg.outputs.content.tables import section
from mafiacfg.outputs.content.texts import Data, Voice


def rule_sections(
    voice: Voice,
    setups: Sequence[PrintedSetup] = (),
    shows: Callable[[str], bool] = lambda key: True,
    *,
    as_reference: bool = False,
) -> dict[str, Data]:
    """By name, in the order in which they are taught. They hold for the setups, or without any for all games.

    Only the entries whose keys are shown are there. Each piece has its rulings; the rest have a section.
    A reference describes the diamonds and Jokers too, and says what each piece may replace.
    """
    variant, in_play = voice.variant, voice.in_play
    needed = {id for setup in setups for id in steps_in_play(variant, setup.players, setup.mix)}
    steps = [id for id in variant.order_of_play if id in needed or not setups]
    pieces = [id for id in in_play if id not in variant.supplies or (as_reference and variant.box.get(id))]
    aloud = script(voice, players=setups[0].players if len(setups) == 1 else None)
    sections = {
        "steps": entries.order_of_play(voice, steps, aloud),
        "pieces": entries.pieces(voice, pieces, swaps=as_reference and not setups),
        "endings": entries.endings(voice, endings_in_play(variant, in_play)),
        "scoring": entries.scoring(voice),
        "series": entries.series(voice),
        "table_rules": entries.table_rules(voice),
        "script": aloud,
        "options": entries.options(voice, options_in_play(variant, in_play)),
    }
    shown = {name: kept for name, found in sections.items() if (kept := with_entries(found, shows))}
    rulings = [
        entries.ruling(voice, id) for id in rulings_in_play(variant, in_play) if shows(f"rulings.{id}")
    ]
    described = {it["pieces"][0]: it for it in shown["pieces"]["entries"]} if "pieces" in shown else {}
    for id, entry in described.items():
        entry["rulings"] = [it for it in rulings if id in it["pieces"]]
    general = [it for it in rulings if described.keys().isdisjoint(it["pieces"])]
    if described:
        shown["pieces"]["note"] = entries.rulings_note(voice, [it for it in rulings if it not in general])
    if general:
        note = entries.rulings_note(voice, general)
        shown["rulings"] = section("entries", voice.say("rulings"), note, entries=general, large=False)
    return shown


def with_entries(found: Data | None, shows: Callable[[str], bool]) -> Data | None:
    """A section with only the entries whose keys are shown, if there are any."""
    kept = [entry for entry in found["entries"] if shows(entry["owner"])] if found else []
    return {**found, "entries": kept} if found and kept else None


def option_readers(variant: Variant) -> dict[str, list[str]]:
    """The options that only pieces read, with those pieces."""
    readers: dict[str, dict[str | None, None]] = defaultdict(dict)
    for use in uses(variant):
        field, key, *_ = use.path
        owner = variant.rules[int(key)].owner if field == "rules" else str(key) if field == "roles" else None
        for option in ids_after("option", use.tree):
            readers[option][owner] = None
    return {option: [*filter(None, owners)] for option, owners in readers.items() if None not in owners}


def options_in_play(variant: Variant, pieces: Collection[str]) -> list[str]:
    """Every option but those that only absent pieces read."""
    idle = {id for id, readers in option_readers(variant).items() if set(readers).isdisjoint(pieces)}
    return [id for id in variant.options if id not in idle]


def steps_in_play(variant: Variant, players: int, mix: Mix | None) -> list[str]:
    known = setup_facts(variant, players, mix)
    return [id for id, step in variant.order_of_play.items() if fold(step.applies, known) is not False]
