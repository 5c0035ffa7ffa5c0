"""The setup cards and the reference cards: what each says, and the documents that they make."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import asdict
from html import escape

from mafiacfg.model.variant import Variant
from mafiacfg.outputs.print.geometry import CARDS, PAPERS, impose
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.setups import PrintedSetup, named_setups, packing_list, setup_for
from mafiacfg.outputs.print.tables import deck_legend
from mafiacfg.outputs.print.typeset import Data, TypstJob
from mafiacfg.outputs.print.voice import Voice, distinct

_LONGEST_RANK = 12  # a longer one could be wider than the card


def setup_cards(voices: Sequence[Voice], tonight: PrintedSetup | None) -> list[Data]:
    """Tonight's card, or one for each player count and then one for each legal named mix."""
    return [
        _setup_card(voices, setup) for setup in ([tonight] if tonight else _every_setup(voices[0].variant))
    ]


def role_cards(voices: Sequence[Voice], tonight: PrintedSetup | None) -> list[Data]:
    """A card for each role and item, or for each of those in play tonight."""
    variant = voices[0].variant
    return [
        _role_card(voices, id, swaps=tonight is None)
        for id in voices[0].in_play
        if id not in variant.supplies
    ]


def on_paper(cards: list[Data], options: PrintOptions) -> TypstJob:
    offset = options.back_offset if options.backs else None
    sides = impose(len(cards), PAPERS[options.paper], CARDS[options.card_size], options.bleed, offset)
    return _document(cards, options, sides=[asdict(side) for side in sides])


def one_a_page(cards: list[Data], options: PrintOptions) -> TypstJob:
    return _document(cards, options)


def with_words(svg: bytes, card: Data) -> bytes:
    """Typst draws letters as shapes, so the words are added for screen readers and for searching."""
    if card["kind"] == "setup":
        title = [f"{card['players']} {card['word'][0]}", *card["names"]]
        items = (item for group in card["groups"] for item in group["items"])
        words = ", ".join(f"{item['count']} {item['names'][0]}" for item in items)
    else:
        title, words = card["names"], " ".join(paragraph["text"] for paragraph in card["texts"])
    opening, _, rest = svg.partition(b">")
    labels = f"<title>{escape(' · '.join(title))}</title><desc>{escape(words)}</desc>"
    return opening + b">" + labels.encode() + rest


def _document(cards: list[Data], options: PrintOptions, **layout: object) -> TypstJob:
    remedies = ["print fewer languages"] if len(options.languages) > 1 else []
    if options.card_size != "a6":
        remedies.append("use `--card-size a6`")
    data = {"cards": cards, "card": CARDS[options.card_size]._asdict(), **layout}
    return TypstJob("cards", data, "on a card", remedies, shared=len(options.languages) > 1)


def _every_setup(variant: Variant) -> list[PrintedSetup]:
    setups = [*(setup_for(variant, players) for players in variant.players), *named_setups(variant)]
    return [setup for setup in setups if setup.verdict != "illegal"]


def _setup_card(voices: Sequence[Voice], setup: PrintedSetup) -> Data:
    legend = deck_legend(voices[0])
    return {
        "kind": "setup",
        "file": f"mix-{setup.named}" if setup.named else f"setup-{setup.players}",
        "owner": f"mixes.{setup.named}" if setup.named else f"table.{setup.players}",
        "players": str(setup.players),
        "word": distinct(voice.say("players") for voice in voices),
        "names": distinct(setup.name(voice) for voice in voices),
        "groups": packing_list(voices, setup),
        "legend": legend
        if all(len(rank) <= _LONGEST_RANK for row in legend for rank in row["ranks"])
        else [],
        "mark": voices[0].say("custom") if setup.verdict == "custom" else "",
    }


def _role_card(voices: Sequence[Voice], id: str, *, swaps: bool) -> Data:
    variant = voices[0].variant

    def paragraphs(words: Callable[[Voice], str]) -> list[Data]:
        languages = {words(voice): voice.iso_code for voice in voices}
        return [{"text": text, "language": language} for text, language in languages.items() if text]

    whole = paragraphs(lambda voice: voice.description(id))
    is_own = whole == paragraphs(lambda voice: voice.own_text(id))
    pointer = (
        paragraphs(lambda voice: f"{voice.own_text(id)} {voice.say('see_sheet')}".strip())
        if not is_own
        else []
    )
    return {
        "kind": "role",
        "file": f"{'role' if id in variant.roles else 'item'}-{id}",
        "owner": voices[0].key_of(id),
        "piece": id,
        "names": distinct(voice.name(id) for voice in voices),
        "tags": distinct(" · ".join(voice.tags(id, swaps=swaps)) for voice in voices),
        "texts": whole,
        "shorter": pointer,  # for when what the rules add does not fit
        "level": voices[0].say("level"),
        "complexity": variant.pieces[id].complexity,
    }
