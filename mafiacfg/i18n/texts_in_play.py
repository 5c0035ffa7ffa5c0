"""A variant's texts as they hold for one mix, or for any: `text_with` worked into `text`.

Each `text_with` is compared with its `text` sentence by sentence, as in a three-way merge. So when several
of the pieces are in play, the changes of all are made.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from pathlib import Path

from mafiacfg.base.fields import Text, in_language
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.i18n.references import sentences_of
from mafiacfg.language.folding import fold
from mafiacfg.language.trees import NOBODY, Tree, nodes
from mafiacfg.model.expressions import uses
from mafiacfg.model.in_play import InPlay, pieces_in_play
from mafiacfg.model.variant import JOKER, Mix, Ruling, Variant


@dataclass
class Sentence:
    words: str  # with the space or line break after them
    added_by: list[str] = field(default_factory=list)  # none, if it is of the plain text
    dropped_by: list[str] = field(default_factory=list)

    def holds_with(self, pieces: Collection[str]) -> bool:
        is_said = not self.added_by or any(piece in pieces for piece in self.added_by)
        return is_said and not any(piece in pieces for piece in self.dropped_by)


def worded_for(variant: Variant, mix: Mix | None = None, locales: Iterable[Path | str] = ()) -> Variant:
    """The variant with only the texts and rulings that are true of a mix.

    With no mix, a text is followed by what each piece that may be in play changes in it.
    """
    possible = pieces_in_play(variant, mix)
    certain = pieces_in_play(variant, {}) if mix is None else possible
    sections = {"rulings": {id: it for id, it in variant.rulings.items() if _can_arise(variant, it, mix)}}
    for (section, id), texts in (variant.texts_with or {}).items():
        entries = sections.setdefault(str(section), dict(getattr(variant, str(section))))
        if id in entries and (wanted := {piece: texts[piece] for piece in texts if piece in possible}):
            entry = entries[str(id)]
            entries[str(id)] = replace(entry, text=_worded(variant, entry.text, wanted, certain, locales))
    return replace(variant, texts_with=None, **sections)  # type: ignore[arg-type]


def without_dead_parts(variant: Variant) -> Variant:
    """For reading, not for play: without the parts that no piece in the box can bring about."""
    if variant.fragment:
        return variant
    pieces = pieces_in_play(variant)
    known: dict[Tree, Tree] = {
        ("mix", id): 0 for id in (*variant.roles, *variant.items, JOKER) if id not in pieces
    }
    known |= {("option", id): ("roles",) for id, value in variant.option_values.items() if value == ()}
    reached = InPlay(variant, pieces, known).endings
    read = {node[1] for use in uses(variant) for node in nodes(use.tree) if node[0] == "option"}
    return replace(
        variant,
        endings={id: ending for id, ending in variant.endings.items() if id in reached},
        options={
            id: it for id, it in variant.options.items() if id in read or id not in variant.spare_options
        },
        scoring={id: score for id, score in variant.scoring.items() if fold(score.who, known) != NOBODY},
        legality={
            id: condition
            for id, condition in variant.legality.items()
            if fold(condition.applies, known) is not False and fold(condition.require, known) is not True
        },
    )


def merged_sentences(plain: str, reworded: Mapping[str, str]) -> list[Sentence]:
    """The sentences of a text and of its rewording for each piece, in one order."""
    base = sentences_of(plain)
    kept = [Sentence(words) for words in base]
    added: list[dict[str, Sentence]] = [{} for _ in range(len(base) + 1)]  # before each of those, and last
    for piece, text in reworded.items():
        other = sentences_of(text)
        for change, start, end, first, last in SequenceMatcher(None, base, other, False).get_opcodes():
            if change != "equal":
                for sentence in kept[start:end]:
                    sentence.dropped_by.append(piece)
                for words in other[first:last]:
                    added[end].setdefault(words, Sentence(words)).added_by.append(piece)
    return [it for place, new in enumerate(added) for it in (*new.values(), *kept[place : place + 1])]


def _worded(
    variant: Variant,
    plain: Text,
    reworded: Mapping[str, Text],
    certain: Collection[str],
    locales: Iterable[Path | str],
) -> Text:
    def said_in(language: str) -> str:
        texts = {piece: in_language(text, language) for piece, text in reworded.items()}
        sentences = merged_sentences(in_language(plain, language), texts)
        parts = ["".join(it.words for it in sentences if it.holds_with(certain))]
        for piece in (piece for piece in texts if piece not in certain):
            news = "".join(it.words for it in sentences if piece in it.added_by) or texts[piece]
            name = variant.name_of(piece, 1, language)
            parts.append(Catalogue(language, "page", locales).say("with_piece", piece=name, text=news))
        return "\n".join(filter(None, map(str.strip, parts)))

    # A language that one of them lacks is left out, so that it is reported as untranslated.
    first, *others = [text for text in (*reworded.values(), plain) if text]
    shared = [language for language in first if all(language in text for text in others)]
    return {language: said_in(language) for language in shared or first}


def _can_arise(variant: Variant, ruling: Ruling, mix: Mix | None) -> bool:
    """A ruling that names a piece twice is about two of them."""
    counts = Counter(variant.deck.values()) or (variant.box if mix is None else mix)
    return all(counts.get(id, 0) >= n or not counts.get(id) for id, n in Counter(ruling.between).items())
