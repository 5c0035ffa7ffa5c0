"""The English plural of a name that gives none."""

from __future__ import annotations

import re
from functools import lru_cache

# The first ending that fits the word is replaced.
_ENDINGS = {
    r"^(hu|sha|talis|ger|ro|otto|cai|cay|dober|nor)man": r"\1mans",
    r"(m)an": r"\1en",
    r"(child)": r"\1ren",
    r"^(p)erson": r"\1eople",
    r"^(m|l)ouse": r"\1ice",
    r"(^g|t)oo(se|th)": r"\1ee\2",
    r"^(sheep|deer|dice|police|chassis|series|cash)|(fish|[^a]men|people|folk)": r"\g<0>",
    r"(thie|wol|el|hal|cal|lea|loa|scar|dwar)f": r"\1ves",
    r"(wi|kni|^li)fe": r"\1ves",
    r"(her|torped|ech|potat|tomat|vet|domin|desperad)o": r"\1oes",
    r"(mafios|paparazz)o": r"\1i",
    r"(nemes|cris|oas|ys)is": r"\1es",
    r"(monarch|iarch|oligarch|tech|czech|stomach)": r"\1s",
    r"(qui|whi|fe)z": r"\1zzes",
    r"([^aeiou])y": r"\1ies",
    r"(s|x|z|ch|sh)": r"\1es",
}
# Where the noun of a name ends, if not at the end: `Man of Honour`, `Brother-in-law`, `Spy (blue)`.
_AFTER_NOUN = re.compile(r"[ -](?:of|in|at|from|with|without|on|for|to)[ -]| \(|$", re.IGNORECASE)


@lru_cache(maxsize=1024)
def english_plural(name: str) -> str:
    end = next(_AFTER_NOUN.finditer(name)).start()
    start = max(name.rfind(mark, 0, end) for mark in " -") + 1
    return name[:start] + _inflected(name[start:end]) + name[end:]


def _inflected(noun: str) -> str:
    tried = (re.subn(f"(?i)(?:{ending})$", plural, noun) for ending, plural in _ENDINGS.items())
    return next((plural for plural, fits in tried if fits), f"{noun}s")
