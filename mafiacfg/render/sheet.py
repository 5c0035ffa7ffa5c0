"""sheet.pdf: the reference for a whole variant, or one page with only what matters tonight."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from mafiacfg.model.in_play import endings_in_play, rulings_in_play
from mafiacfg.model.variant import JOKER, Ending, Ruling, Step
from mafiacfg.render.relevance import options_in_play, steps_in_play
from mafiacfg.render.setups import Setup, packing_list
from mafiacfg.render.tables import deck_table, mixes_table, odds_table, section, setup_table
from mafiacfg.render.typeset import Data, Document
from mafiacfg.render.voice import Voice

UNOFFICIAL = "†"
_PICTURES_AT_MOST = 4


def sheet(voices: Sequence[Voice], tonight: Setup | None) -> Document:
    sheets = [_for_tonight(voice, tonight) if tonight else _reference(voice) for voice in voices]
    return Document("sheet", {"sheets": sheets}, "on the sheet", tagged=True)


def _reference(voice: Voice) -> Data:
    variant = voice.variant
    if variant.deck:
        setup = [deck_table(voice), odds_table(voice, variant.players)]
    else:
        setup = [setup_table(voice), _changing_the_mix(voice)]
    sections = [
        *setup,
        _order_of_play(voice, variant.order_of_play),
        _endings(voice, variant.endings),
        _scoring(voice),
        _options(voice, variant.options),
        _table_rules(voice),
        _pieces(voice, [id for id in variant.pieces if id != JOKER or variant.box.get(JOKER)], swaps=True),
        _rulings(voice, variant.rulings),
        mixes_table(voice),
    ]
    return {
        **_frame(voice, sections),
        "title": voice.title(),
        "subtitle": " · ".join([voice.say("reference"), *_credits(voice)]),
        "text": voice.text(variant.text, "text"),
    }


def _for_tonight(voice: Voice, setup: Setup) -> Data:
    variant = voice.variant
    pieces = voice.in_play
    dealing = [deck_table(voice), odds_table(voice, [setup.players])] if variant.deck else []
    sections = [
        *(dealing or [section("packing", "", groups=packing_list([voice], setup))]),
        _order_of_play(voice, steps_in_play(variant, setup.players, setup.mix)),
        _pieces(voice, [id for id in pieces if id not in variant.supplies], swaps=False),
        _endings(voice, endings_in_play(variant, pieces)),
        _scoring(voice),
        _options(voice, options_in_play(variant, pieces)),
        _table_rules(voice),
        _rulings(voice, rulings_in_play(variant, pieces)),
    ]
    return {
        **_frame(voice, sections),
        "title": voice.title(),
        "subtitle": " · ".join(filter(None, [voice.say("tonight"), setup.name(voice)])),
        "mark": voice.say("custom_long") if setup.verdict == "custom" else "",
        "players": str(setup.players),
        "players_word": voice.say("players"),
    }


def _frame(voice: Voice, sections: Iterable[Data | None]) -> Data:
    return {
        "language": voice.iso_code,
        "footer": voice.say("unofficial"),
        "sections": [found for found in sections if found],
        "players": None,
        "text": "",
        "mark": "",
    }


def _credits(voice: Voice) -> list[str]:
    facts = {"author": voice.variant.author, "version": voice.variant.version}
    return [voice.say(key, **{key: voice.verbatim(fact, key)}) for key, fact in facts.items() if fact]


def _entry(
    owner: str,
    text: str,
    name: str = "",
    tag: str = "",
    pieces: Sequence[str] = (),
    number: int | None = None,
) -> Data:
    return {"owner": owner, "name": name, "text": text, "tag": tag, "pieces": pieces, "number": number}


def _entries(
    voice: Voice, title: str, entries: list[Data], note: str = "", *, large: bool = False
) -> Data | None:
    return section("entries", voice.say(title), note, entries=entries, large=large) if entries else None


def _changing_the_mix(voice: Voice) -> Data | None:
    variant = voice.variant
    swaps: dict[str, list[str]] = {}
    for id in variant.counted_pieces:
        if replaced := variant.pieces[id].replaces:
            swaps.setdefault(replaced, []).append(id)
    entries = [
        _entry(
            voice.key_of(replaced),
            ", ".join(map(voice.name, substitutes)),
            name=voice.say("swap", piece=voice.name(replaced)),
            pieces=[replaced],
        )
        for replaced, substitutes in swaps.items()
    ]
    entries += [
        _entry(f"legality.{id}", voice.text(condition.text, f"legality.{id}.text"))
        for id, condition in variant.legality.items()
        if condition.text
    ]
    return _entries(voice, "changing", entries)


def _paragraph(voice: Voice, key: str, part: Step | Ending, number: int | None = None) -> Data:
    return _entry(
        key, voice.text(part.text, f"{key}.text"), voice.text(part.name, f"{key}.name"), number=number
    )


def _order_of_play(voice: Voice, ids: Iterable[str]) -> Data | None:
    steps = voice.variant.order_of_play
    entries = [
        _paragraph(voice, f"order_of_play.{id}", steps[id], number) for number, id in enumerate(ids, 1)
    ]
    return _entries(voice, "order_of_play", entries)


def _endings(voice: Voice, ids: Iterable[str]) -> Data | None:
    return _entries(
        voice, "endings", [_paragraph(voice, f"endings.{id}", voice.variant.endings[id]) for id in ids]
    )


def _pieces(voice: Voice, ids: Sequence[str], *, swaps: bool) -> Data | None:
    entries = [
        _entry(
            voice.key_of(id),
            voice.description(id),
            voice.name(id),
            " · ".join(voice.tags(id, swaps=swaps)),
            [id],
        )
        for id in ids
    ]
    only_roles = all(id in voice.variant.roles for id in ids)
    return _entries(voice, "roles" if only_roles else "roles_and_items", entries, large=True)


def _scoring(voice: Voice) -> Data | None:
    scores = voice.variant.scoring.items()
    entries = [
        _entry(f"scoring.{id}", voice.text(it.text, f"scoring.{id}.text")) for id, it in scores if it.text
    ]
    return _entries(voice, "scoring", entries)


def _options(voice: Voice, ids: Iterable[str]) -> Data | None:
    entries = []
    for id in ids:
        key, option = f"settings.{id}", voice.variant.options[id]
        setting = voice.say("setting", name=voice.text(option.name, f"{key}.name"), value=voice.value(option))
        entries.append(_entry(key, voice.text(option.text, f"{key}.text"), setting))
    return _entries(voice, "options", entries)


def _table_rules(voice: Voice) -> Data | None:
    rules = {f"table_rules.{id}": text for id, text in voice.variant.table_rules.items()}
    return _entries(voice, "table_rules", [_entry(key, voice.text(text, key)) for key, text in rules.items()])


def _rulings(voice: Voice, rulings: Mapping[str, Ruling]) -> Data | None:
    entries = [
        _entry(
            f"rulings.{id}",
            voice.text(ruling.text, f"rulings.{id}.text"),
            tag="" if ruling.official else UNOFFICIAL,
            pieces=ruling.between[:_PICTURES_AT_MOST],
        )
        for id, ruling in rulings.items()
    ]
    marked = any(entry["tag"] for entry in entries)
    return _entries(voice, "rulings", entries, voice.say("rulings_note", mark=UNOFFICIAL) if marked else "")
