"""What a reader should know before trusting a report: how the bots played, and what they cannot do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from mafiacfg.analysis.balance.matchup import Contender, Matchup
from mafiacfg.base.text import joined, quoted, sentence
from mafiacfg.bots.lessons import ANYONE, ONESELF, OUT, Lessons
from mafiacfg.bots.table import Look
from mafiacfg.model.config import rules_hash
from mafiacfg.model.variant import Variant

_ALWAYS = (
    "Real tables. There are no data from any, so nothing shows which model is yours.",
    "Faces, voices and cross-examination. Each bot tells one story, and knows how the others tend to lie.",
    "Tactics in the theft. Bots stash, hide and take by habit, not by what pays.",
    "A referee's fouls.",
)
_STANCES = {
    "ally": ("tells the truth", "tell the truth"),
    "neutral": ("mostly tells the truth", "mostly tell the truth"),
    "rival": ("lies to stay hidden", "lie to stay hidden"),
    "bait": ("wants to be accused", "want to be accused"),
}
_UNNAMED = {OUT: "a player who is out", ONESELF: "himself", ANYONE: "some others"}
_LOOKS_LISTED = 4


def notes(matchup: Matchup) -> Iterator[str]:
    yield from dict.fromkeys(matchup.notes)
    (variant, mix), (other, other_mix) = matchup.subject, matchup.baseline
    if mix == other_mix and rules_hash(variant) == rules_hash(other):
        yield "Both sides are the same game. Choose another mix, a piece or a variant to compare."


def not_modelled(matchup: Matchup, lessons: Sequence[Lessons]) -> Iterator[str]:
    yield from _ALWAYS
    if any(own.is_long for own in lessons):
        yield "Most of what is told or moved in secret after the theft: these games are too long to replay."
    sides = matchup.subject, matchup.baseline
    if printed := dict.fromkeys(id for side in sides for id in side.variant.table_rules):
        yield f"The table rules, which are only printed: {quoted(printed)}."


def worked_out(matchup: Matchup, lessons: Sequence[Lessons]) -> Iterator[str]:
    ours = [*_stances_told(matchup.subject, lessons[0]), *_moves_told(matchup.subject, lessons[0])]
    yield from ours
    for line in _moves_told(matchup.baseline, lessons[1]):
        if line not in ours:
            yield f"In the baseline: {line[0].lower()}{line[1:]}"


def _stances_told(side: Contender, lessons: Lessons) -> Iterator[str]:
    variant = side.variant
    looks = [(id, has_loot) for id in side.pieces if id in variant.roles for has_loot in (False, True)]
    met = {look: lessons.stances.get((side.kinds[look[0]], look[1])) for look in looks}
    for stance, (one, several) in _STANCES.items():
        # Whoever has loot hides it, whatever else he wants.
        having = (look for look, own in met.items() if own and ("rival" if look[1] else own) == stance)
        if names := [f"the {_name(variant, look)}" for look in having if look[0] != variant.theft.boss_role]:
            yield sentence(f"{joined(names)} {several if len(names) > 1 else one}.")


def _moves_told(side: Contender, lessons: Lessons) -> Iterator[str]:
    optional = {rule.may for rule in side.rules}
    movers: dict[str, list[str]] = defaultdict(list)
    for (role, word), gains in lessons.gains.items():
        if word in optional and lessons.is_used(role, word):
            when = "for what it shows" if word in lessons.informing else _on_whom(side.variant, gains)
            movers[f"`{word}` {when}".strip()].append(f"the {side.variant.name_of(role)}")
    for how, names in movers.items():
        yield sentence(f"{joined(names)} {'use' if len(names) > 1 else 'uses'} {how}.")


def _on_whom(variant: Variant, gains: Mapping[Look, float]) -> str:
    if min(gains.values()) > 0:
        return ""
    good = sorted(
        (look for look in gains if gains[look] > 0), key=lambda look: (look == ANYONE, -gains[look])
    )
    names = [_UNNAMED.get(look) or f"a likely {_name(variant, look)}" for look in good]
    if len(names) > _LOOKS_LISTED:
        names[_LOOKS_LISTED - 1 :] = [_UNNAMED[ANYONE]]
    return f"on {joined(names, 'or')}"


def _name(variant: Variant, look: Look) -> str:
    (role, has_loot), theft = look, variant.theft
    goes_without_saying = role == theft.loot_role != theft.empty_role
    return variant.name_of(role) + (" with loot" if has_loot and not goes_without_saying else "")
