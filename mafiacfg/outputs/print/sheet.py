"""sheet.pdf: the reference for a whole variant, or one page with only what matters tonight."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from mafiacfg.model.in_play import endings_in_play, rulings_in_play
from mafiacfg.model.variant import JOKER
from mafiacfg.outputs.print import entries
from mafiacfg.outputs.print.relevance import options_in_play, steps_in_play
from mafiacfg.outputs.print.setups import PrintedSetup, packing_list
from mafiacfg.outputs.print.tables import deck_table, mixes_table, odds_table, section, setup_table
from mafiacfg.outputs.print.typeset import Data, TypstJob
from mafiacfg.outputs.print.voice import Voice


def sheet(voices: Sequence[Voice], tonight: PrintedSetup | None) -> TypstJob:
    sheets = [_for_tonight(voice, tonight) if tonight else _reference(voice) for voice in voices]
    return TypstJob("sheet", {"sheets": sheets}, "on the sheet", tagged=True)


def _reference(voice: Voice) -> Data:
    variant = voice.variant
    if variant.deck:
        setup = [deck_table(voice), odds_table(voice, variant.players)]
    else:
        setup = [setup_table(voice), entries.changing_the_mix(voice)]
    pieces = [id for id in variant.pieces if id != JOKER or variant.box.get(JOKER)]
    sections = [
        *setup,
        entries.order_of_play(voice, variant.order_of_play),
        entries.endings(voice, variant.endings),
        entries.scoring(voice),
        entries.options(voice, variant.options),
        entries.table_rules(voice),
        entries.pieces(voice, pieces, swaps=True),
        entries.rulings(voice, variant.rulings),
        mixes_table(voice),
    ]
    return {
        **_frame(voice, sections),
        **_masthead(voice, "reference", _credits(voice)),
        "text": voice.text(variant.text, "text"),
    }


def _for_tonight(voice: Voice, setup: PrintedSetup) -> Data:
    variant = voice.variant
    pieces = voice.in_play
    sections = [
        _setting_out(voice, setup),
        entries.order_of_play(voice, steps_in_play(variant, setup.players, setup.mix)),
        entries.pieces(voice, [id for id in pieces if id not in variant.supplies], swaps=False),
        entries.endings(voice, endings_in_play(variant, pieces)),
        entries.scoring(voice),
        entries.options(voice, options_in_play(variant, pieces)),
        entries.table_rules(voice),
        entries.rulings(voice, rulings_in_play(variant, pieces)),
    ]
    return {
        **_frame(voice, sections),
        **_masthead(voice, "tonight", {f"mixes.{setup.named}": setup.name(voice)} if setup.named else {}),
        "mark": voice.say("custom_long") if setup.verdict == "custom" else "",
        "players": str(setup.players),
        "players_word": voice.say("players"),
    }


def _setting_out(voice: Voice, setup: PrintedSetup) -> Data:
    if not voice.variant.deck:
        return section("packing", "", groups=packing_list([voice], setup))
    deck, odds = deck_table(voice), odds_table(voice, [setup.players])
    return section("pair", "", halves=[deck, {**odds, "note": ""}]) if odds else deck


def _frame(voice: Voice, sections: Iterable[Data | None]) -> Data:
    return {
        "language": voice.iso_code,
        "footer": voice.say("unofficial"),
        "sections": [found for found in sections if found],
        "players": None,
        "text": "",
        "mark": "",
    }


def _masthead(voice: Voice, kind: str, details: Mapping[str, str]) -> Data:
    """`details` are by key. The longest takes the blame for what does not fit."""

    def longest(texts: Mapping[str, str]) -> str:
        return max(texts, key=lambda key: len(texts[key]), default="name")

    return {
        "title": voice.title(),
        "subtitle": " · ".join([voice.say(kind), *details.values()]),
        "subtitle_owner": longest(details),
        "owner": longest({"name": voice.title(), **details}),
    }


def _credits(voice: Voice) -> dict[str, str]:
    facts = {"author": voice.variant.author, "version": voice.variant.version}
    return {key: voice.say(key, **{key: voice.verbatim(fact, key)}) for key, fact in facts.items() if fact}
