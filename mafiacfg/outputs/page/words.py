"""All that the page can say, in one language."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict

from mafiacfg.i18n.nouns import without_article
from mafiacfg.i18n.texts_in_play import merged_sentences
from mafiacfg.outputs.content.sections import rule_sections
from mafiacfg.outputs.content.setups import PrintedSetup, named_setups, packing_list
from mafiacfg.outputs.content.tables import deck_legend, odds_table
from mafiacfg.outputs.content.texts import Data, Voice

_FROM_PRINT = (
    *("unofficial", "credit", "tonight", "reference", "players", "in_box", "aside"),
    *("to_draw", "how_to_draw", "draw_odds", "exactly", "percent", "decimal_point"),
    *("custom", "illegal", "misprint", "guess", "suggested", "suggestions", "suggestions_note"),
)


def page_words(voice: Voice, new_pieces: Sequence[str]) -> Data:
    variant = voice.variant
    boss = voice.name(variant.theft.boss_role)
    own = voice.wordings["page"].all()
    if "language" in voice.wordings["page"].missing:
        own["language"] = voice.language  # or the menu would offer English twice
    new = ", ".join(map(voice.name, new_pieces))
    return {
        "title": voice.title(),
        "fixed": {
            **{key: voice.say(key) for key in _FROM_PRINT},
            **{key: voice.say(key, boss=boss) for key in ("setup_note", "with_boss")},
            **own,
            "about": voice.text(variant.text, "text"),
            "imprint": " · ".join([voice.title(), *voice.imprint().values()]),
            "news": new and voice.wordings["page"].say("news", pieces=new),
        },
        "mixes": voice.wordings["mixes"].all(),
        "pieces": {id: _piece(voice, id) for id in variant.pieces},
        "conditions": {id: voice.text(it.text, f"legality.{id}.text") for id, it in variant.legality.items()},
        "named": {it.named: {"name": it.name(voice), "text": it.text(voice)} for it in named_setups(variant)},
        "roleLists": [
            {"roles": option.value, "spelled": voice.value(option)}
            for option in variant.options.values()
            if isinstance(option.value, tuple) and len(option.value) > 1
        ],
        "sections": [_with_sentences(voice, section) for section in sections_of(voice)],
        "deck": _deck(voice) if variant.deck else None,
    }


def sections_of(voice: Voice, setups: Sequence[PrintedSetup] = ()) -> list[Data]:
    """The script and the roles come first, since the page is looked at during a game."""
    sections = rule_sections(voice, setups)
    return [*(sections.pop(name) for name in ("script", "pieces") if name in sections), *sections.values()]


def _with_sentences(voice: Voice, section: Data) -> Data:
    """An entry that has a `text_with` gains its sentences, each with the pieces that add or drop it."""
    variant = voice.variant
    listed = (it for entry in section["entries"] for it in (entry, *entry.get("rulings", ())))
    by_owner = {entry["owner"]: entry for entry in listed}
    for (kind, id), texts in (variant.texts_with or {}).items():
        if entry := by_owner.get(key := f"{kind}.{id}"):
            plain = voice.text(getattr(variant, str(kind))[id].text, f"{key}.text")
            after = entry["text"].removeprefix(plain) if plain else ""  # the texts of a piece's rules
            reworded = {
                voice.key_of(piece): voice.text(text, f"{key}.text_with.{piece}") + after
                for piece, text in texts.items()
            }
            entry["sentences"] = [asdict(it) for it in merged_sentences(entry["text"], reworded)]
    return section


def _piece(voice: Voice, id: str) -> Data:
    # Only a piece that can come in twos is worth a warning that it has no plural.
    plural = voice.name(id, 2) if voice.variant.box.get(id, 0) > 1 else voice.plural(id)
    name = voice.after_count(id, 1)
    return {"name": name, "plural": without_article(plural), "standIn": voice.stand_in(id)}


def _deck(voice: Voice) -> Data:
    """With a deck there is nothing to choose but the player count, so each count's setup is ready-made."""
    setups, chances = {}, [voice.say("drawn_chance")]  # the table of odds says more than those
    for setup in (PrintedSetup(players, None) for players in voice.variant.players):
        groups = [it for it in packing_list([voice], setup) if it["title"] != chances]
        setups[setup.players] = {"groups": groups, "odds": odds_table(voice, [setup])}
    return {"cards": deck_legend(voice), "setups": setups}
