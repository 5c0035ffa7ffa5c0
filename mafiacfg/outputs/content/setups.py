"""What is set out for one game, for the setup cards and tonight's sheet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from mafiacfg.mixes import choose_mix, judge, without_pieces
from mafiacfg.mixes.typed import mixes_called
from mafiacfg.model.in_play import pieces_in_play
from mafiacfg.model.variant import DIAMOND, JOKER, Mix, Variant, Verdict
from mafiacfg.outputs.content.odds import chance, scarce_roles, shuffled_cards
from mafiacfg.outputs.content.texts import Voice, distinct
from mafiacfg.outputs.print.typeset import Data


@dataclass(frozen=True)
class PrintedSetup:
    players: int
    mix: Mix | None  # whole; None where the roles are dealt
    verdict: Verdict = "standard"
    named: str | None = None  # the id of a named mix
    missing: Mix = field(default_factory=dict)  # how many fewer the box has tonight

    @property
    def key(self) -> str:
        return f"mixes.{self.named}" if self.named else f"table.{self.players}"

    def name(self, voice: Voice) -> str:
        if self.named is None:
            return ""
        return voice.text(voice.variant.mixes[self.named].name, f"mixes.{self.named}.name") or self.named


def setup_for(
    variant: Variant, players: int | None, mix: str | None = None, missing: Mix | None = None
) -> PrintedSetup:
    """The setup for a player count, a named mix or a typed one. It may be illegal."""
    players, whole = choose_mix(variant, players, mix)
    if variant.deck:
        return PrintedSetup(players, None)
    names = (id for id in mixes_called(variant, mix or "") if variant.mixes[id].players == players)
    verdict = judge(without_pieces(variant, missing or {}), players, whole).verdict
    return PrintedSetup(players, whole, verdict, next(names, None), missing or {})


def named_setups(variant: Variant) -> list[PrintedSetup]:
    """Every named mix, illegal ones included, by player count."""
    judged = {id: judge(variant, named.players, named.mix) for id, named in variant.mixes.items()}
    setups = (PrintedSetup(found.players, found.mix, found.verdict, id) for id, found in judged.items())
    return sorted(setups, key=lambda setup: setup.players)


def set_aside(variant: Variant, mix: Mix | None) -> Mix:
    """The items that start out of the game, and that a rule of this mix can bring in."""
    aside = {id: item.aside for id, item in variant.items.items() if item.aside}
    in_play = pieces_in_play(variant, mix) if aside else ()
    return {id: count for id, count in aside.items() if id in in_play}


def listed(voices: Sequence[Voice], mix: Mix, *, with_diamonds: bool = False) -> list[Data]:
    """The pieces of a mix in the variant's order, each with its count and names."""
    variant = voices[0].variant
    diamonds = [_item(voices, DIAMOND, variant.box.get(DIAMOND, 0))] if with_diamonds else []
    return diamonds + [_item(voices, id, mix[id]) for id in variant.mix_pieces if mix.get(id)]


def packing_list(voices: Sequence[Voice], setup: PrintedSetup) -> list[Data]:
    """Groups of pieces, by where they go."""
    variant = voices[0].variant
    boss = variant.theft.boss_role
    items = [_item(voices, id, count) for id, count in set_aside(variant, setup.mix).items()]
    aside = [_group(voices, "aside", items)] if items else []
    if setup.mix is None:
        return [
            *_deal(voices, setup.players),
            *aside,
            _group(voices, "in_box", listed(voices, variant.extras, with_diamonds=True)),
        ]
    jokers = listed(voices, {JOKER: setup.mix.get(JOKER, 0)})
    return [
        _group(voices, "in_box", listed(voices, {**setup.mix, JOKER: 0}, with_diamonds=True)),
        *aside,
        {
            "title": distinct(voice.say("with_boss", boss=voice.name(boss)) for voice in voices),
            "owner": voices[0].key_of(boss),
            "items": jokers or [_item(voices, JOKER, 0)],
            "note": [],
        },
    ]


def _deal(voices: Sequence[Voice], players: int) -> list[Data]:
    variant = voices[0].variant
    cards = shuffled_cards(variant).total()
    dealt = _group(voices, "to_deal", [_item(voices, variant.theft.boss_role, 1)])
    dealt["note"] = distinct(voice.say("drawn", count=players - 1, cards=cards) for voice in voices)
    chances = [
        {
            **_item(voices, role, 1),
            "count": voices[0].percent(1 - chance(variant, players, role, 0), places=0),
        }
        for role in scarce_roles(variant)
    ]
    return [dealt, _group(voices, "drawn_chance", chances)] if chances else [dealt]


def _group(voices: Sequence[Voice], title: str, items: list[Data]) -> Data:
    return {"title": distinct(voice.say(title) for voice in voices), "items": items, "note": []}


def _item(voices: Sequence[Voice], piece: str, count: int) -> Data:
    return {
        "piece": piece,
        "owner": voices[0].key_of(piece),
        "count": str(count),
        "names": distinct(voice.name(piece, count) for voice in voices),
        "note": distinct(voice.stand_in(piece) for voice in voices),
    }
