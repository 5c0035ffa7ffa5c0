"""Mixes as people type them: `3 loyal, agent, Chófer x2`."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import chain, pairwise, takewhile

from mafiacfg.base import limits
from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import as_id, closest, normalized, quoted, shortened, whole_number
from mafiacfg.mixes.verdict import player_counts, whole_mix
from mafiacfg.model.names import Names
from mafiacfg.model.variant import DIAMOND, Mix, NamedMix, Variant, require_variant

_SEPARATOR = re.compile(r"\s[+&]\s|[,;|/\n\t·•，、]")
_TOKEN = re.compile(r"[=:]|[^\s=:()\[\]{}×*\"“”„]+")
_COUNT = re.compile(r"x?([0-9]{1,9})x?\.?", re.IGNORECASE)
_GLUED = re.compile(r"(?<![^\s,;])([0-9]+x?)(?=[^\W\d]{3})", re.IGNORECASE)
_TRAILING = re.compile(r"(?<=[^\W\d]|\.)(?:(?:\s[xX]|\s?×)([0-9]+)\b|\s?\(x?([0-9]+)x?\))")  # `x3`, `(3)`
_COUNT_WORDS = {"no": 0, "a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_FILLERS = frozenset({"x", "and", "et", "und", "y", "&", "+", "-", "–", ".", ""})
_LONGEST_NAME = 8  # words
_LONGEST_MIX = 10_000  # characters


class UnknownPiece(SetupError):
    """Its hint is slow to find, and is found only if it is shown."""

    def __init__(self, typed: str, names: Names) -> None:
        super().__init__(typed, names)
        self.typed, self._names = typed, names
        self.problem = f"There is no piece `{shortened(typed)}`."

    @cached_property
    def hint(self) -> str:
        return self._names.hint(self.typed)

    def __str__(self) -> str:
        return f"{self.problem} {self.hint}"


def parse_mix(names: Names, typed: str) -> Mix:
    """The counts that a typed mix gives, 0 included where it says so."""
    if len(typed) > _LONGEST_MIX:
        raise SetupError(f"A mix may be {_LONGEST_MIX:,} characters long at most.")
    counts: Counter[str] = Counter()
    parts = [part for part in _SEPARATOR.split(unicodedata.normalize("NFC", typed)) if part.strip()]
    for id, count in _read_parts(names, parts):
        counts[id] += count
    if any(count > limits.DIAMONDS for count in counts.values()):
        raise SetupError(f"A count may be {limits.DIAMONDS} at most.")
    return dict(counts)


def _read_parts(names: Names, parts: list[str]) -> Iterator[tuple[str, int]]:
    """A name may hold a separator, as `Tony, Jr.` does. So a part that makes no sense alone is joined."""
    read: list[list[tuple[str, int]]] = []  # for each part so far; all of a joined one is under its last
    while (at := len(read)) < len(parts):
        try:
            read.append(list(_counted_pieces(names, _tokens(parts[at]))))
        except SetupError:
            if not (joined := _joined(names, parts, at)):
                raise
            start, stop, pieces = joined
            read[start:] = [*([] for _ in range(start + 1, stop)), pieces]
    return chain.from_iterable(read)


def _joined(names: Names, parts: list[str], at: int) -> tuple[int, int, list[tuple[str, int]]] | None:
    """The fewest parts round this one that hold a name across all their breaks, and their pieces."""
    for width in range(2, _LONGEST_NAME // 2):
        for start in range(min(at, len(parts) - width), max(at - width, -1), -1):
            tokens: list[str] = []
            for more in map(_tokens, parts[start : start + width]):
                # As one token, the words at a break can only be read as one name.
                tokens = [*tokens[:-1], " ".join((*tokens[-1:], *more[:1])), *more[1:]]
            with suppress(SetupError):
                return start, start + width, list(_counted_pieces(names, tokens))
    return None


def _tokens(part: str) -> list[str]:
    part = _TRAILING.sub(lambda found: f" = {found[1] or found[2]} ", _GLUED.sub(r"\1 ", part))
    return _TOKEN.findall(part)


def _counted_pieces(names: Names, tokens: list[str]) -> Iterator[tuple[str, int]]:
    """A count goes with the name after it; or, after `=` or at the end, with the one before."""
    items = list(_names_and_counts(names, tokens))
    shape = "".join("n" if isinstance(item, int) else "=" if item in ("=", ":") else "p" for item in items)
    forms = r"p=?n|p" if re.fullmatch(r"(p=?n)+", shape) else r"p=n|np|pn$|p"
    position = 0
    for found in re.finditer(forms, shape):
        if found.start() != position:
            break
        group, position = items[found.start() : found.end()], found.end()
        piece = next(item for item in group if isinstance(item, str))
        yield piece, next((item for item in group if isinstance(item, int)), 1)
    if position != len(shape):
        raise SetupError(f"`{shortened(' '.join(tokens))}` is not a piece with a count, such as `3 loyal`.")


def _names_and_counts(names: Names, tokens: list[str]) -> Iterator[str | int]:
    at = 0
    while at < len(tokens):
        token = tokens[at]
        if re.match(r"[-+−][0-9]|[0-9]+\.[0-9]", token):
            raise SetupError(f"`{shortened(token)}` is not a count. Write how many there are, such as `2`.")
        words = tokens[at : at + _LONGEST_NAME]
        for length in range(len(words), 0, -1):
            if _may_be_name(words[:length]) and (id := names.find(" ".join(words[:length]))):
                yield id
                at += length
                break
        else:
            if count := _COUNT.fullmatch(token):
                yield int(count[1])
            elif token.lower() in _COUNT_WORDS:
                yield _COUNT_WORDS[token.lower()]
            elif token in ("=", ":"):
                yield token
            elif token.lower() not in _FILLERS:
                unknown = takewhile(lambda word: word not in ("=", ":") and not _COUNT.fullmatch(word), words)
                raise UnknownPiece(" ".join(unknown), names)
            at += 1


def _may_be_name(words: list[str]) -> bool:
    """`Mr: Pink` may be. In `role: 1` the number is a count."""
    has_count = any(sign in ("=", ":") and _COUNT.fullmatch(after) for sign, after in pairwise(words))
    return bool(normalized(words[0]) and normalized(words[-1])) and not has_count


def require_mixes(variant: Variant) -> None:
    require_variant(variant)
    if variant.deck:
        raise SetupError(f"`{variant.id}` deals its roles from cards, so it has no mixes.")
    variant.require_game()


def mixes_called(variant: Variant, typed: str) -> list[str]:
    """The named mixes whose id, or name in any language, this is."""
    if typed in variant.mixes:
        return [typed]
    words = normalized(typed)
    names = {id: (id, *named.name.values()) for id, named in variant.mixes.items()} if words else {}
    return [id for id in names if words in map(normalized, names[id])]


def read_mix(variant: Variant, players: int | None, mix: str | Mapping[str, int] | None) -> tuple[int, Mix]:
    """The player count and the pieces that a named mix, a typed one or a map of counts stands for.

    No mix is the table's row. No player count is the one that the mix has the size for.
    """
    if mix is None:
        if players not in variant.players:
            asked = "Say how many play" if players is None else f"There is no setup for {players} players"
            raise SetupError(f"{asked}: `{variant.id}` is for {player_counts(variant)}.")
        return players, variant.table.get(players, {})
    if isinstance(mix, str):
        if named := named_mix(variant, mix, players):
            return named.players if players is None else players, named.mix
        counts = _parse_typed(variant, mix)
    else:
        counts = _resolve_counts(variant.names, mix)
    if counts.pop(DIAMOND, variant.box[DIAMOND]) != variant.box[DIAMOND]:
        raise SetupError(f"Every game has all {variant.box[DIAMOND]} diamonds, so leave them out of a mix.")
    if players is None:
        fitting = [n for n, row in variant.table.items() if variant.total(row) == variant.total(counts)]
        if len(fitting) != 1:
            raise SetupError("Say how many play: the size of this mix does not tell.")
        players = fitting[0]
    return players, counts


def choose_mix(variant: Variant, players: int | None, mix: str | Mapping[str, int] | None) -> tuple[int, Mix]:
    """As `read_mix`, with the mix made whole. It may still be illegal."""
    if mix:
        require_mixes(variant)
    players, counts = read_mix(variant, players, mix)
    return players, whole_mix(variant, players, counts)


def typed_counts(variant: Variant, typed: str) -> Mix:
    """The pieces of a named mix or a typed one."""
    named = named_mix(variant, typed, None)
    return named.mix if named else _parse_typed(variant, typed)


def named_mix(variant: Variant, typed: str, players: int | None) -> NamedMix | None:
    """Of mixes that share a name, the number of players may tell which is meant."""
    ids = mixes_called(variant, typed)
    ids = [id for id in ids if variant.mixes[id].players == players] or ids
    ids = [id for id in ids if id == as_id(typed)] or ids
    if len(ids) > 1:
        raise SetupError(f"`{shortened(typed)}` could mean the mix {quoted(ids, 'or')}: write the id.")
    return variant.mixes[ids[0]] if ids else None


def _parse_typed(variant: Variant, typed: str) -> dict[str, int]:
    try:
        return dict(parse_mix(variant.names, typed))
    except UnknownPiece:
        if near := closest(typed, variant.mixes):
            raise SetupError(f"There is no mix `{shortened(typed)}`. Did you mean `{near}`?") from None
        raise


def _resolve_counts(names: Names, mix: Mapping[str, int]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for typed, given in mix.items():
        if not (id := names.find(typed)):
            raise UnknownPiece(typed, names)
        if (count := whole_number(given)) is None or not 0 <= count <= limits.DIAMONDS:
            raise SetupError(f"The count of `{id}` must be a whole number from 0 to {limits.DIAMONDS}.")
        counts[id] = counts.get(id, 0) + count
    return counts
