"""One variant with `extends` resolved: described, read back, or as one file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import Text
from mafiacfg.base.text import joined, sentence, shortened
from mafiacfg.compiler import Loader, Workspace, load_variant
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.readback import Line, Reader
from mafiacfg.i18n.texts_in_play import worded_for
from mafiacfg.mixes import describe, read_mix, whole_mix
from mafiacfg.model.config import to_config
from mafiacfg.model.variant import JOKER, Mix, Variant
from mafiacfg.service.language import IN_ENGLISH, Language


class Topic(NamedTuple):
    heading: str
    entries: Sequence[str] = ()
    table: Sequence[Sequence[object]] = ()  # the first row is its head
    lines: Sequence[Line] = ()  # rules read back


@dataclass(frozen=True)
class Description:
    title: str
    introduction: Sequence[str]
    sections: Sequence[Topic]
    data: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        return self.data


def flat_file(target: str | Path, *, workspace: Workspace | None = None) -> bytes:
    from mafiacfg.service.authoring.flatten import flat_yaml

    return flat_yaml(Loader(workspace=workspace).load(target)).encode()


def describe_variant(
    target: Variant | str | Path,
    players: int | None = None,
    *,
    language: Language = IN_ENGLISH,
    workspace: Workspace | None = None,
) -> Description:
    variant = load_variant(target, language.locales, workspace)
    data, mix = to_config(variant), None
    if players is not None:
        mix = whole_mix(variant, players, {JOKER: 0, **read_mix(variant, players, None)[1]})
        data["setup"] = {"players": players, "mix": mix}
    variant = worded_for(variant, None, language.locales)
    credits = {"by": variant.author, "version": variant.version, "under the licence": variant.license}
    credited = sentence(", ".join(f"{word} {value}" for word, value in credits.items() if value))
    aside = {id: item.aside for id, item in variant.items.items() if item.aside}
    sections = [
        Topic("In the box", [_pieces(variant, {id: n for id, n in variant.box.items() if n}, language)]),
        Topic("Set aside, for a rule to give", [_pieces(variant, aside, language)] if aside else ()),
        _setup(variant, players, mix, language),
        *_rules(variant, language),
        _section("Named mixes", _named_mixes(variant, players, language)),
    ]
    return Description(
        _titled(variant.name, variant.id, language),
        [line for line in (language.of(variant.text), credited) if line],
        [section for section in sections if section.entries or section.table],
        data,
    )


def describe_role(
    target: Variant | str | Path,
    role: str,
    *,
    language: Language = IN_ENGLISH,
    workspace: Workspace | None = None,
) -> Description:
    """Or an item."""
    variant = worded_for(load_variant(target, language.locales, workspace), None, language.locales)
    if not (id := variant.names.find(role)):
        raise SetupError(f"`{variant.id}` has no role `{shortened(role)}`. {variant.names.hint(role)}")
    piece, lines = variant.pieces[id], list(Reader(variant, *language).role_lines(id))
    rulings = [language.of(ruling.text) for ruling in variant.rulings.values() if id in ruling.between]
    sections = [Topic("What the engine plays", lines=lines or [Line(0, "It has no rules of its own.")])]
    sections += [Topic("Rulings", rulings)] if rulings else []
    words = {"name": language.of(piece.name), "text": language.of(piece.text)}
    data = {"id": id, **words, "rules": _indented(lines), "rulings": rulings}
    return Description(_titled(piece.name, id, language), [_about(variant, id, language)], sections, data)


def describe_rules(
    target: Variant | str | Path, *, language: Language = IN_ENGLISH, workspace: Workspace | None = None
) -> Description:
    """The events, and the rules that belong to no role."""
    lines = list(Reader(load_variant(target, language.locales, workspace), *language).table_lines())
    return Description("", (), [Topic("", lines=lines)], {"rules": _indented(lines)})


def _section(heading: str, entries: Iterable[tuple[str, str]]) -> Topic:
    return Topic(heading, [": ".join(filter(None, entry)) for entry in entries])


def _titled(name: Text, id: str, language: Language) -> str:
    return f"{language.of(name)} ({id})"


def _pieces(variant: Variant, counts: Mix, language: Language) -> str:
    return describe(variant, counts, Catalogue(language.code, "mixes", language.locales))


def _setup(variant: Variant, players: int | None, mix: Mix | None, language: Language) -> Topic:
    if variant.deck:
        cards: dict[str, list[str]] = {}
        for card, role in variant.deck.items():
            cards.setdefault(role, []).append(card)
        heading = "The deck" if players is None else f"The deck, the same for {players} players as for any"
        return _section(
            heading, ((variant.name_of(role, 1, language.code), joined(own)) for role, own in cards.items())
        )
    if mix is not None:
        return Topic(f"Setup for {players} players", [_pieces(variant, mix, language)])
    rows = [
        [variant.name_of(id, 1, language.code), *(row.get(id, 0) for row in variant.table.values())]
        for id in variant.mix_pieces
    ]
    table = [["Players", *variant.table], *(row for row in rows if any(row[1:]))]
    return Topic("Setup", table=table if variant.table else ())


def _rules(variant: Variant, language: Language) -> Iterator[Topic]:
    pieces, endings = {**variant.roles, **variant.items}.items(), variant.endings.items()
    options, conditions = variant.options.items(), variant.legality.items()
    wording = Catalogue(language.code, "options", language.locales)
    name_of = partial(variant.name_of, language=language.code)
    yield _section(
        "Roles and items",
        ((_titled(it.name, id, language), _about(variant, id, language)) for id, it in pieces),
    )
    yield _section("Endings", ((_titled(it.name, id, language), language.of(it.text)) for id, it in endings))
    yield Topic("Scoring", [language.of(score.text) or id for id, score in variant.scoring.items()])
    yield _section(
        "Options", ((_titled(it.name, id, language), it.say(wording, name_of)) for id, it in options)
    )
    yield _section(
        "Conditions on mixes", ((it.otherwise, language.of(it.text) or id) for id, it in conditions)
    )
    yield Topic("Table rules", list(map(language.of, variant.table_rules.values())))


def _named_mixes(variant: Variant, players: int | None, language: Language) -> Iterator[tuple[str, str]]:
    for id, named in variant.mixes.items():
        if players in (None, named.players):
            label = f"{id}, for {named.players}" + (f" ({named.expect})" if named.expect else "")
            yield label, _pieces(variant, whole_mix(variant, named.players, named.mix), language)


def _about(variant: Variant, id: str, language: Language) -> str:
    piece = variant.pieces[id]
    parts = [language.of(piece.text)]
    if piece.replaces and piece.replaces in variant.pieces and not variant.deck:
        parts.append(f"Replaces: {variant.name_of(piece.replaces, 1, language.code)}.")
    if piece.token and piece.token in variant.pieces:
        parts.append(f"Played with the token: {variant.name_of(piece.token, 1, language.code)}.")
    return " ".join(parts).strip()


def _indented(lines: Iterable[Line]) -> list[str]:
    return ["  " * depth + words for depth, words in lines]
