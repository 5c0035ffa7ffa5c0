"""All that the page can say, in one language."""

from __future__ import annotations

from mafiacfg.outputs.print import entries
from mafiacfg.outputs.print.setups import PrintedSetup, named_setups, packing_list
from mafiacfg.outputs.print.tables import deck_legend, odds_table
from mafiacfg.outputs.print.typeset import Data
from mafiacfg.outputs.print.voice import Voice

_FROM_PRINT = ("unofficial", "tonight", "players", "in_box", "custom", "illegal", "misprint", "guess")


def page_words(voice: Voice) -> Data:
    variant = voice.variant
    boss = voice.name(variant.theft.boss_role)
    own = voice.wordings["page"].all()
    if "language" in voice.wordings["page"].missing:
        own["language"] = voice.language  # or the menu would offer English twice
    sections = [
        entries.pieces(voice, [id for id in variant.pieces if id not in variant.supplies], swaps=False),
        entries.order_of_play(voice, variant.order_of_play),
        entries.endings(voice, variant.endings),
        entries.scoring(voice),
        entries.options(voice, variant.options),
        entries.table_rules(voice),
        entries.rulings(voice, variant.rulings),
    ]
    return {
        "title": voice.title(),
        "fixed": {
            **{key: voice.say(key) for key in _FROM_PRINT},
            **{key: voice.say(key, boss=boss) for key in ("setup_note", "with_boss")},
            **own,
        },
        "mixes": voice.wordings["mixes"].all(),
        "none": voice.wordings["options"].say("none"),
        "pieces": {id: _piece(voice, id) for id in variant.pieces},
        "conditions": {id: voice.text(it.text, f"legality.{id}.text") for id, it in variant.legality.items()},
        "named": {setup.named: _named(voice, setup) for setup in named_setups(variant)},
        "roleLists": [
            {"roles": option.value, "spelled": voice.value(option)}
            for option in variant.options.values()
            if isinstance(option.value, tuple) and len(option.value) > 1
        ],
        "sections": [section for section in sections if section],
        "deck": _deck(voice) if variant.deck else None,
    }


def _piece(voice: Voice, id: str) -> Data:
    # Only a piece that can come in twos is worth a warning that it has no plural.
    plural = voice.name(id, 2) if voice.variant.box.get(id, 0) > 1 else voice.plural(id)
    return {"name": voice.name(id), "plural": plural, "standIn": voice.stand_in(id)}


def _named(voice: Voice, setup: PrintedSetup) -> Data:
    assert setup.named is not None
    text = voice.text(voice.variant.mixes[setup.named].text, f"mixes.{setup.named}.text")
    return {"name": setup.name(voice), "text": text}


def _deck(voice: Voice) -> Data:
    """With a deck there is nothing to choose but the player count, so each count's setup is ready-made."""
    setups = {}
    for players in voice.variant.players:
        to_deal, *_, in_box = packing_list([voice], PrintedSetup(players, None))
        setups[players] = {"groups": [to_deal, in_box], "odds": odds_table(voice, [players])}
    return {"cards": deck_legend(voice), "setups": setups}
