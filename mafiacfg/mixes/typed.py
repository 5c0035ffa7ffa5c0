"""Mixes as people type them: `3 loyal, agent, Chófer x2`."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping

from mafiacfg.base import limits
from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import closest, normalized, shortened, whole_number
from mafiacfg.mixes.verdict import player_counts, whole_mix
from mafiacfg.model.names import Names
from mafiacfg.model.variant import DIAMOND, Mix, Variant

_PART = re.compile(r"(?:(?!\s[+&]\s)[^,;|/\n\t·•，、])+")
_TOKEN = re.compile(r"[=:]|[^\s=:()\[\]{}×*\"“”„]+")
_COUNT = re.compile(r"x?([0-9]{1,9})x?\.?", re.IGNORECASE)
_GLUED = re.compile(r"(?<![^\s,;])([0-9]+x?)(?=[^\W\d]{3})", re.IGNORECASE)
_TRAILING = re.compile(r"(?<=[^\W\d])(?:(?:\s[xX]|\s?×)([0-9]+)\b|\s?\(x?([0-9]+)x?\))")  # `x3`, `(3)`
_COUNT_WORDS = {"no": 0, "a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_FILLERS = frozenset({"x", "and", "et", "und", "y", "&", "+", "-", "–", ".", ""})
_LONGEST_NAME = 8  # words
_LONGEST_MIX = 10_000  # characters


class UnknownPiece(SetupError):
    def __init__(self, typed: str, hint: str) -> None:
        self.typed, self.hint = typed, hint
        self.problem = f"There is no piece `{shortened(typed)}`."
        super().__init__(f"{self.problem} {hint}")


def parse_mix(names: Names, typed: str) -> Mix:
    """The counts that a typed mix gives, 0 included where it says so."""
    if len(typed) > _LONGEST_MIX:
        raise SetupError(f"A mix may be {_LONGEST_MIX:,} characters long at most.")
    counts: Counter[str] = Counter()
    for part in _PART.findall(unicodedata.normalize("NFC", typed)):
        part = _TRAILING.sub(lambda found: f" = {found[1] or found[2]} ", _GLUED.sub(r"\1 ", part))
        for id, count in _counted_pieces(names, _TOKEN.findall(part)):
            counts[id] += count
    if any(count > limits.DIAMONDS for count in counts.values()):
        raise SetupError(f"A count may be {limits.DIAMONDS} at most.")
    return dict(counts)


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
            raise SetupError(
                f"`{shortened(token)}` is not a count. Write how many there are in all, such as `2`."
            )
        words = _until(tokens[at : at + _LONGEST_NAME], "=", ":")
        for length in range(len(words), 0, -1):
            if normalized(words[length - 1]) and (id := names.find(" ".join(words[:length]))):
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
                unknown = " ".join(_until(words, *(word for word in words if _COUNT.fullmatch(word))))
                raise UnknownPiece(unknown, names.hint(unknown))
            at += 1


def _until(tokens: list[str], *stops: str) -> list[str]:
    return tokens[: next((at for at, token in enumerate(tokens) if token in stops), None)]


def require_mixes(variant: Variant) -> None:
    if variant.deck:
        raise SetupError(f"`{variant.id}` deals its roles from cards, so it has no mixes.")
    variant.require_game()


def mixes_called(variant: Variant, typed: str) -> list[str]:
    """The named mixes whose id, or name in any language, this is."""
    words = normalized(typed)
    return [
        id
        for id, named in variant.mixes.items()
        if words and words in map(normalized, (id, *named.name.values()))
    ]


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
        if ids := mixes_called(variant, mix):
            named = variant.mixes[ids[0]]
            return players or named.players, named.mix
        counts = _parse_typed(variant, mix)
    else:
        counts = _resolve_counts(variant.names, mix)
    if counts.pop(DIAMOND, variant.box[DIAMOND]) != variant.box[DIAMOND]:
        raise SetupError(
            f"Every game has the box's {variant.box[DIAMOND]} diamonds; leave them out of a mix."
        )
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
            raise UnknownPiece(typed, names.hint(typed))
        if (count := whole_number(given)) is None or not 0 <= count <= limits.DIAMONDS:
            raise SetupError(f"The count of `{id}` must be a whole number from 0 to {limits.DIAMONDS}.")
        counts[id] = counts.get(id, 0) + count
    return counts
