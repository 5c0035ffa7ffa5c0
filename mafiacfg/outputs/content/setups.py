"""What is set out for one game, and the odds where it is dealt or drawn."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from mafiacfg.base.text import title_from_id
from mafiacfg.mixes import Reason, judge
from mafiacfg.mixes.pool import Pool, pool_of
from mafiacfg.model.in_play import InPlay
from mafiacfg.model.variant import DIAMOND, JOKER, Mix, NamedMix, Variant, Verdict
from mafiacfg.outputs.content.texts import Data, Voice, distinct


@dataclass(frozen=True)
class PrintedSetup:
    players: int
    mix: Mix | None  # whole; None where the roles are dealt
    verdict: Verdict = "standard"
    reasons: tuple[Reason, ...] = ()
    named: str | None = None  # the id of a named mix
    is_suggested: bool = False  # by us, for the new roles

    @property
    def key(self) -> str:
        return f"mixes.{self.named}" if self.named else f"table.{self.players}"

    def why(self, variant: Variant) -> str:
        return " ".join(reason.say(variant) for reason in self.reasons)

    def text(self, voice: Voice) -> str:
        return voice.text(voice.variant.mixes[self.named].text, f"{self.key}.text") if self.named else ""

    def name(self, voice: Voice) -> str:
        if self.named is None:
            return voice.say("suggested") if self.is_suggested else ""
        mixes = voice.variant.mixes
        if _is_unnamed(self.named, mixes[self.named]):
            unnamed = [id for id in mixes if mixes[id].players == self.players and _is_unnamed(id, mixes[id])]
            return voice.say("numbered_mix", number=unnamed.index(self.named) + 1)
        return voice.text(mixes[self.named].name, f"mixes.{self.named}.name") or self.named


def _is_unnamed(id: str, named: NamedMix) -> bool:
    """Whether it has only the id that `import` and the Studio make up, and the name made from that."""
    return bool(re.fullmatch(r"mix_for_\d+(_\d+)?", id)) and {*named.name.values()} == {title_from_id(id)}


def judged(variant: Variant, players: int, mix: Mix | None, named: str | None = None) -> PrintedSetup:
    found = judge(variant, players, mix or {})
    return PrintedSetup(players, found.mix, found.verdict, found.reasons, named)


def named_setups(variant: Variant) -> list[PrintedSetup]:
    """Every named mix, illegal ones included, by player count."""
    setups = (judged(variant, named.players, named.mix, id) for id, named in variant.mixes.items())
    return sorted(setups, key=lambda setup: setup.players)


def set_aside(variant: Variant, mix: Mix | None) -> Mix:
    """The pieces that start out of the game, and that a rule of this mix can bring in."""
    counts = variant.box if mix is None else mix
    used = InPlay(variant, filter(counts.get, counts)).spares if variant.spares else ()
    return {id: count for id, count in variant.spares.items() if id in used}


def listed(voices: Sequence[Voice], mix: Mix, *, with_diamonds: bool = False) -> list[Data]:
    """The pieces of a mix in the variant's order, each with its count and names."""
    variant = voices[0].variant
    diamonds = [_item(voices, DIAMOND, variant.box.get(DIAMOND, 0))] if with_diamonds else []
    return diamonds + [_item(voices, id, mix[id]) for id in variant.mix_pieces if mix.get(id)]


def packing_list(voices: Sequence[Voice], setup: PrintedSetup) -> list[Data]:
    """Groups of pieces, by where they go."""
    variant = voices[0].variant
    boss, pool = variant.theft.boss_role, pool_of(variant, setup.players, setup.mix)
    items = [_item(voices, id, count) for id, count in set_aside(variant, setup.mix).items()]
    aside = [_group(voices, "aside", items)] if items else []
    if setup.mix is None:
        in_box = listed(voices, variant.extras, with_diamonds=True)
        return [*_deal(voices, pool), *aside, _group(voices, "in_box", in_box)]
    jokers = listed(voices, {JOKER: setup.mix.get(JOKER, 0)}) or [_item(voices, JOKER, 0)]
    with_boss = {**_group(voices, "with_boss", jokers), "owner": voices[0].key_of(boss)}
    return [
        _group(voices, "in_box", listed(voices, pool.certain, with_diamonds=True)),
        *([_draw(voices, pool)] if pool.shuffled else []),
        *aside,
        *([with_boss] if variant.box.get(JOKER) else []),
    ]


def with_odds(variant: Variant, pool: Pool) -> list[str]:
    """The shuffled pieces whose odds are worth printing. Those of the commonest card are not."""
    counts = pool.shuffled
    most = [id for id, count in counts.items() if count == max(counts.values())]
    filler = most[0] if variant.deck and len(most) == 1 and len(counts) > 1 else None
    return [id for id in variant.pieces if counts[id] and id != filler]


def _deal(voices: Sequence[Voice], pool: Pool) -> list[Data]:
    variant = voices[0].variant
    dealt = _group(voices, "to_deal", [_item(voices, variant.theft.boss_role, 1)])
    dealt["note"] = distinct(it.say("drawn", count=pool.drawn, cards=pool.shuffled.total()) for it in voices)
    odds = {id: 1 - pool.chance(id, 0) for id in with_odds(variant, pool)}
    chances = [{**_item(voices, id, 1), "count": voices[0].percent(odds[id], places=0)} for id in odds]
    return [dealt, _group(voices, "drawn_chance", chances)] if chances else [dealt]


def _draw(voices: Sequence[Voice], pool: Pool) -> Data:
    items = listed(voices, pool.shuffled)
    for item in items:
        odds = voices[0].percent(1 - pool.chance(item["piece"], 0), places=0)
        item["note"] += distinct(voice.say("in_game", odds=odds) for voice in voices)
    note = distinct(voice.say("how_to_draw", count=pool.drawn) for voice in voices)
    return {**_group(voices, "to_draw", items, count=pool.drawn), "note": note}


def _group(voices: Sequence[Voice], title: str, items: list[Data], **values: object) -> Data:
    boss = voices[0].variant.theft.boss_role
    titles = distinct(voice.say(title, boss=voice.name(boss), **values) for voice in voices)
    return {"title": titles, "items": items, "note": []}


def _item(voices: Sequence[Voice], piece: str, count: int) -> Data:
    return {
        "piece": piece,
        "owner": voices[0].key_of(piece),
        "count": str(count),
        "names": distinct(voice.after_count(piece, count) for voice in voices),
        "note": distinct(voice.stand_in(piece) for voice in voices),
    }
