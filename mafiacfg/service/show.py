"""One variant with `extends` resolved: described, read back, or as one file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mafiacfg.base.errors import SetupError
from mafiacfg.base.fields import Text
from mafiacfg.base.text import joined, sentence, shortened
from mafiacfg.compiler import Loader, load_variant
from mafiacfg.hosting.acts import Need
from mafiacfg.hosting.procedures import need_key, need_of, procedures
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.readback import Line, Reader, series_in_words
from mafiacfg.i18n.texts_in_play import without_dead_parts, worded_for
from mafiacfg.mixes import describe, read_mix, whole_mix
from mafiacfg.model.config import to_config
from mafiacfg.model.variant import JOKER, Mix, Variant
from mafiacfg.service.language import IN_ENGLISH, Language


class Topic(NamedTuple):
    heading: str
    entries: Sequence[str] = ()
    table: Sequence[Sequence[object]] = ()  # the first row is its head
    lines: Sequence[Line] = ()  # rules read back


class Description(NamedTuple):
    title: str
    introduction: Sequence[str]
    sections: Sequence[Topic]
    data: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        return self.data


def flat_file(target: str | Path) -> bytes:
    from mafiacfg.service.authoring.flatten import flat_yaml

    return flat_yaml(Loader().load(target)).encode()


def describe_variant(
    target: Variant | str, players: int | None = None, *, language: Language = IN_ENGLISH
) -> Description:
    variant = load_variant(target, language.locales)
    data, mix = to_config(variant), None
    if players is not None:
        mix = whole_mix(variant, players, {JOKER: 0, **read_mix(variant, players, None)[1]})
        data["setup"] = {"players": players, "mix": mix}
    writer = _Writer(variant, language)
    facts = {key: getattr(variant, key) for key in ("author", "version", "license")}
    credited = sentence(", ".join(writer.say(key, **facts) for key, fact in facts.items() if fact))
    topics = [*writer.contents(), writer.setup(players, mix), *writer.rules(), writer.named_mixes(players)]
    return Description(
        writer.titled(variant.name, variant.id),
        [line for line in (language.of(variant.text), credited) if line],
        [topic for topic in topics if topic.entries or topic.table],
        data,
    )


def describe_role(target: Variant | str, role: str, *, language: Language = IN_ENGLISH) -> Description:
    """Or an item."""
    variant = worded_for(load_variant(target, language.locales), None, language.locales)
    id = find_piece(variant, role)
    writer, piece = _Writer(variant, language), variant.pieces[id]
    lines = list(Reader(variant, *language).role_lines(id))
    rulings = [language.of(ruling.text) for ruling in variant.rulings.values() if id in ruling.between]
    topics = [Topic(writer.say("played"), lines=lines or [Line(0, writer.say("no_rules"))])]
    topics += [Topic(writer.say("rulings"), rulings)] if rulings else []
    words = {"name": language.of(piece.name), "text": language.of(piece.text)}
    data = {"id": id, **words, "rules": _indented(lines), "rulings": rulings}
    return Description(writer.titled(piece.name, id), [writer.about(id)], topics, data)


def find_piece(variant: Variant, typed: str) -> str:
    if not (id := variant.names.find(typed)):
        raise SetupError(f"`{variant.id}` has no role `{shortened(typed)}`. {variant.names.hint(typed)}")
    return id


def describe_rules(target: Variant | str, *, language: Language = IN_ENGLISH) -> Description:
    """The events, and the rules that belong to no role."""
    lines = list(Reader(load_variant(target, language.locales), *language).table_lines())
    return Description("", (), [Topic("", lines=lines)], {"rules": _indented(lines)})


class _Writer:
    """The topics of one variant in one language."""

    def __init__(self, variant: Variant, language: Language) -> None:
        self._variant = worded_for(without_dead_parts(variant), None, language.locales)
        self._of, self._name = language.of, partial(variant.name_of, language=language.code)
        self._mixes, self._values, own = (
            Catalogue(language.code, area, language.locales) for area in ("mixes", "options", "show")
        )
        self.say, self._script = own.say, Catalogue(language.code, "script", language.locales)
        self._procedures = [] if variant.fragment else procedures(variant)
        self._language = language

    def titled(self, name: Text, id: str) -> str:
        return f"{self._of(name)} ({id})"

    def about(self, id: str) -> str:
        variant, piece = self._variant, self._variant.pieces[id]
        others = {"replaces": "" if variant.deck else piece.replaces or "", "token": piece.token or ""}
        facts = (self.say(key, piece=self._name(it)) for key, it in others.items() if it in variant.pieces)
        is_new = f"{variant.path_of(id)[0]}.{id}" in variant.additions.house
        found = [it for it in self._procedures if it.piece == id]
        needs = f"{sentence(self._script.say(f'script.needs_{need_key(found)}'))}."
        return " ".join(
            [self._of(piece.text), *facts, needs if is_new or need_of(found) > Need.NOTHING else ""]
        ).strip()

    def contents(self) -> Iterator[Topic]:
        variant = self._variant
        for key, counts in {"box": variant.box, "aside": variant.spares, "certain": variant.certain}.items():
            if held := {id: count for id, count in counts.items() if count}:
                yield Topic(self.say(key), [describe(self._variant, held, self._mixes)])

    def setup(self, players: int | None, mix: Mix | None) -> Topic:
        variant = self._variant
        if variant.deck:
            cards: dict[str, list[str]] = {}
            for card, role in variant.deck.items():
                cards.setdefault(role, []).append(card)
            held = [
                f"{self._name(role)}: {joined(own, self._mixes.say('and'))}" for role, own in cards.items()
            ]
            return Topic(self.say("deck" if players is None else "deck_for", players=players), held)
        if mix is not None:
            drawn = variant.drawn.get(players or 0)
            heading = self.say("setup_for" if drawn is None else "pool_for", players=players, drawn=drawn)
            return Topic(heading, [describe(variant, mix, self._mixes)])
        rows = [
            [self._name(id), *(row.get(id, 0) for row in variant.table.values())] for id in variant.mix_pieces
        ]
        rows.append([self.say("drawn"), *variant.drawn.values()])
        table = [[self.say("players"), *variant.table], *(row for row in rows if any(row[1:]))]
        return Topic(self.say("setup"), table=table if variant.table else ())

    def rules(self) -> Iterator[Topic]:
        variant, of, titled = self._variant, self._of, self.titled
        pieces = {**variant.roles, **variant.items}
        topics: dict[str, list[tuple[str, ...]]] = {
            "pieces": [(titled(it.name, id), self.about(id)) for id, it in pieces.items()],
            "endings": [(titled(it.name, id), of(it.text)) for id, it in variant.endings.items()],
            "scoring": [(of(it.text) or id,) for id, it in variant.scoring.items()],
            "series": [(words,) for words in series_in_words(variant, *self._language)],
            "options": [
                (titled(it.name, id), it.say(self._values.say, self._name))
                for id, it in variant.options.items()
            ],
            "conditions": [
                (self._verdict(it.otherwise), of(it.text) or id) for id, it in variant.legality.items()
            ],
            "table_rules": [(of(text),) for text in variant.table_rules.values()],
        }
        for key, entries in topics.items():
            yield Topic(self.say(key), [": ".join(filter(None, entry)) for entry in entries])

    def named_mixes(self, players: int | None) -> Topic:
        variant, entries = self._variant, []
        for id, named in variant.mixes.items():
            if players in (None, named.players):
                verdict = f" ({self._verdict(named.expect)})" if named.expect else ""
                pieces = describe(variant, whole_mix(variant, named.players, named.mix), self._mixes)
                entries.append(f"{self.say('mix_for', mix=id, players=named.players)}{verdict}: {pieces}")
        return Topic(self.say("mixes"), entries)

    def _verdict(self, key: str) -> str:
        return self.say(key) if key == "note" else self._mixes.say(key)


def _indented(lines: Iterable[Line]) -> list[str]:
    return ["  " * depth + words for depth, words in lines]
