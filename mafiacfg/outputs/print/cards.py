"""The setup cards and the reference cards: what each says, and the documents that they make."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import asdict, replace
from html import escape

from mafiacfg.base.errors import UsageError
from mafiacfg.hosting.acts import Need
from mafiacfg.hosting.procedures import need_of, procedures
from mafiacfg.model.in_play import pieces_in_play
from mafiacfg.outputs.content.selection import Selection
from mafiacfg.outputs.content.setups import PrintedSetup, packing_list
from mafiacfg.outputs.content.tables import deck_legend
from mafiacfg.outputs.content.texts import Data, Voice, distinct
from mafiacfg.outputs.print.geometry import CARDS, PAPERS, impose
from mafiacfg.outputs.print.options import PrintOptions
from mafiacfg.outputs.print.typeset import CARDS_AT_A_TIME, Chapter, PictureFormat, Press, require_few
from mafiacfg.outputs.print.typeset_errors import Room

_LONGEST_RANK = 12  # a longer one could be wider than the card


def setup_cards(voices: Sequence[Voice], selection: Selection) -> list[Data]:
    # In a game that is all its own, no piece stands out.
    new = [] if selection.variant.theft.boss_role in selection.new_pieces else selection.new_pieces
    cards = [_setup_card(voices, setup, new) for setup in selection.setups if selection.shows_setup(setup)]
    files: Counter[str] = Counter()
    for card in cards:  # typed and suggested mixes may share a player count
        files[card["file"]] += 1
        card["file"] += f"-{files[card['file']]}" if files[card["file"]] > 1 else ""
    return cards


def role_cards(voices: Sequence[Voice], selection: Selection) -> list[Data]:
    return [role_card(voices, id, swaps=not selection.is_narrowed) for id in _cast(voices[0], selection)]


def _cast(voice: Voice, selection: Selection) -> list[str]:
    """The roles and items that may be in play."""
    return [id for id in voice.in_play if id not in voice.variant.supplies and selection.shows_piece(id)]


KINDS = {"setup-cards": setup_cards, "role-cards": role_cards}


def deck(voices: Sequence[Voice], selection: Selection, kinds: Collection[str] = ()) -> list[Data]:
    """The cards of these kinds. Without any, all of them. The last one gives the credits."""
    cards = [card for kind in kinds or KINDS for card in KINDS[kind](voices, selection)]
    if kinds and not cards:
        raise UsageError("There is no card of that kind among what was chosen.")
    return [*cards, title_card(voices[0])]


def dealt_cards(voices: Sequence[Voice]) -> list[Data]:
    """Stand-ins for the playing cards of a variant that deals its roles."""
    deck = voices[0].variant.deck.items()
    return [{**role_card(voices, role, swaps=False), "rank": voices[0].rank(rank)} for rank, role in deck]


def title_card(voice: Voice) -> Data:
    return {
        "kind": "title",
        "file": "title",
        "names": [voice.title()],
        "text": voice.text(voice.variant.text, "text"),
        "imprint": [{"owner": key, "text": text} for key, text in voice.imprint().items()],
        "credits": [voice.say("credit"), voice.say("unofficial")],
    }


def cover(voice: Voice, selection: Selection) -> Chapter:
    """The booklet's: the title card, with the cast."""
    pieces = _cast(voice, selection)
    new = [id for id in pieces if id in selection.new_pieces]
    data = {
        **title_card(voice),
        "players": selection.span,
        "players_word": voice.say("players"),
        "cast": [{"piece": id, "owner": voice.key_of(id), "name": voice.name(id)} for id in new or pieces],
        "contents": voice.say("contents"),
    }
    return Chapter("cover", data, Room("on the cover"))


def back(card: Data | None = None) -> Data:
    """A setup card's shows its player count. All others are alike."""
    players = card.get("players") if card else None
    return {"kind": "back", "file": f"back-setup-{players}" if players else "back", "players": players}


def words_of(card: Data) -> tuple[str, str]:
    """A title and a description, for where a picture cannot be read."""
    match card["kind"]:
        case "setup":
            items = (item for group in card["groups"] for item in group["items"])
            title = " · ".join([f"{card['players']} {card['word'][0]}", *card["names"]])
            return title, ", ".join(f"{item['count']} {item['names'][0]}" for item in items)
        case "role":
            return " · ".join(card["names"]), " ".join(paragraph["text"] for paragraph in card["texts"])
        case "title":
            return card["names"][0], " ".join([*(line["text"] for line in card["imprint"]), *card["credits"]])
    return card["file"], ""


def on_paper(cards: Sequence[Data], options: PrintOptions, bookmark: str = "") -> Chapter:
    require_few(sum(card["kind"] == "setup" for card in cards), "setup cards")
    offset = options.back_offset if options.backs else None

    def laid_out(some: Sequence[Data]) -> Data:
        sides = impose(len(some), PAPERS[options.paper], CARDS[options.card_size], options.bleed, offset)
        return {"cards": some, "sides": [asdict(side) for side in sides], "bookmark": ""}

    whole = {**laid_out(cards), "bookmark": bookmark}
    if len(cards) <= 2 * CARDS_AT_A_TIME:
        return chapter("cards", whole, options)
    size = CARDS_AT_A_TIME - CARDS_AT_A_TIME % len(whole["sides"][0]["slots"])
    batches = [laid_out(cards[first : first + size]) for first in range(0, len(cards), size)]
    copied = {**whole, "cards": [], "lengths": [len(batch["sides"]) for batch in batches]}
    return replace(chapter("cards", copied, options), batches=batches)


def pictures(press: Press, faces: Sequence[Data], format: PictureFormat) -> Iterator[tuple[str, bytes]]:
    """Each card by name, and then the backs if they are asked for. A print shop's bleed asks for them too."""
    options = press.options
    if options.backs or options.bleed:
        faces = [*faces, *{it["file"]: it for it in map(back, faces)}.values()]
    for first in range(0, len(faces), CARDS_AT_A_TIME):
        press.progress.report(f"Drawing the cards as {format.upper()}", first, len(faces))
        batch = faces[first : first + CARDS_AT_A_TIME]
        pages = press.pages([chapter("pictures", {"cards": batch, "bleed": options.bleed}, options)], format)
        for card, page in zip(batch, pages, strict=True):
            yield card["file"], _with_words(page, *words_of(card)) if format == "svg" else page


def _with_words(svg: bytes, title: str, words: str) -> bytes:
    """Typst draws letters as shapes, so the words are added for screen readers and for searching."""
    opening, _, rest = svg.partition(b">")
    return opening + f"><title>{escape(title)}</title><desc>{escape(words)}</desc>".encode() + rest


def chapter(template: str, data: Data, options: PrintOptions) -> Chapter:
    """For any template that draws cards."""
    remedies = ["print fewer languages"] if len(options.languages) > 1 else []
    if options.card_size != "a6":
        remedies.append(options.advice("use A6 cards", "--card-size a6"))
    return Chapter(template, data, Room("on a card", remedies, shared=len(options.languages) > 1))


def _setup_card(voices: Sequence[Voice], setup: PrintedSetup, new: Collection[str]) -> Data:
    kind = "suggested" if setup.is_suggested else "setup"
    legend, groups = deck_legend(voices[0]), packing_list(voices, setup)
    for item in (item for group in groups for item in group["items"]):
        item["is_new"] = item["piece"] in new
    return {
        "kind": "setup",
        "file": f"mix-{setup.named}" if setup.named else f"{kind}-{setup.players}",
        "owner": setup.key,
        "players": str(setup.players),
        "word": distinct(voice.say("players") for voice in voices),
        "names": distinct(setup.name(voice) for voice in voices),
        "groups": groups,
        "legend": legend if all(len(rank) <= _LONGEST_RANK for rank in voices[0].variant.deck) else [],
        "mark": " · ".join(_marks(voices[0], setup)),
    }


def _marks(voice: Voice, setup: PrintedSetup) -> Iterator[str]:
    if setup.verdict == "custom":
        yield voice.say("custom")
    if need_of(voice.procedures()) > Need.NOTHING:
        need = need_of(procedures(voice.variant, pieces_in_play(voice.variant, setup.mix)))
        yield from [voice.need(need.key)] if need > Need.NOTHING else []


def role_card(voices: Sequence[Voice], id: str, *, swaps: bool) -> Data:
    variant = voices[0].variant

    def paragraphs(words: Callable[[Voice], str]) -> list[Data]:
        languages = {words(voice): voice.iso_code for voice in voices}
        return [{"text": text, "language": language} for text, language in languages.items() if text]

    whole = paragraphs(lambda voice: voice.description(id)) + paragraphs(lambda voice: voice.at_the_table(id))
    pointer = paragraphs(lambda voice: f"{voice.own_text(id)} {voice.say('see_sheet')}".strip())
    return {
        "kind": "role",
        "file": f"{'role' if id in variant.roles else 'item'}-{id}",
        "owner": voices[0].key_of(id),
        "piece": id,
        "names": distinct(voice.name(id) for voice in voices),
        "tags": distinct(" · ".join(voice.tags(id, swaps=swaps)) for voice in voices),
        "texts": whole,
        # For when what the rules add does not fit.
        "shorter": [] if whole == paragraphs(lambda voice: voice.own_text(id)) else pointer,
        "level": voices[0].say("level"),
        "complexity": variant.pieces[id].complexity,
    }
