"""What a reader should know before trusting a report: how the bots played, and what they cannot do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mafiacfg.analysis.balance.bots import Lessons
from mafiacfg.analysis.balance.looks import NO_ONE, ONESELF, OUT, UNREAD, Look
from mafiacfg.analysis.balance.matchup import Matchup, Side
from mafiacfg.base.text import joined, quoted, sentence
from mafiacfg.language.effects import Choose, Tell, every_effect
from mafiacfg.model.config import rules_hash
from mafiacfg.model.in_play import pieces_in_play
from mafiacfg.model.rules import Rule
from mafiacfg.model.variant import Variant

_ALWAYS = (
    "Talk. Nobody asks, lies or shares what he knows, and nobody reasons from what he saw in the box.",
    "Tactics in the theft. Bots stash, hide and take by habit, not by what pays.",
    "A referee's fouls.",
)
_UNNAMED = {UNREAD: "a player he cannot read", OUT: "a player who is out", ONESELF: "himself"}
_LOOKS_LISTED = 4


def notes(matchup: Matchup) -> Iterator[str]:
    yield from dict.fromkeys(matchup.notes)
    (variant, mix), (other, other_mix) = matchup.subject, matchup.baseline
    if mix == other_mix and rules_hash(variant) == rules_hash(other):
        yield "Both sides are the same game. Say what to compare with --mix, --with or --against."


def not_modelled(matchup: Matchup) -> Iterator[str]:
    yield from _ALWAYS
    sides = matchup.subject, matchup.baseline
    tellers = [
        f"`{rule.id}`"
        for side in sides
        for rule in _rules(side)
        if any(isinstance(effect, Tell) for effect in every_effect(rule.effects))
    ]
    if tellers:
        yield (
            f"Most of the worth of what is told in private ({joined(dict.fromkeys(tellers))}). "
            "A bot uses only what names a player and his role, and only in its own moves."
        )
    if printed := dict.fromkeys(id for side in sides for id in side.variant.table_rules):
        yield f"The table rules, which are only printed: {quoted(printed)}."


def worked_out(matchup: Matchup, lessons: Sequence[Lessons]) -> Iterator[str]:
    ours = list(_lessons_told(matchup.subject, lessons[0]))
    theirs = _lessons_told(matchup.baseline, lessons[1])
    yield from ours
    yield from (f"In the baseline: {line[0].lower()}{line[1:]}" for line in theirs if line not in ours)


def _rules(side: Side) -> tuple[Rule, ...]:
    return side.variant.rules_of([None, *pieces_in_play(side.variant, side.mix or {})])


def _lessons_told(side: Side, lessons: Lessons) -> Iterator[str]:
    variant = side.variant
    bluffers = [f"the {_name(variant, look)}" for look in sorted(lessons.bluffers)]
    yield sentence(
        f"{joined(bluffers) or 'nobody'} {'want' if len(bluffers) > 1 else 'wants'} to be accused."
    )
    optional = dict.fromkeys(rule.may for rule in _rules(side) if rule.may)
    picks = (e.move for r in _rules(side) for e in every_effect(r.effects) if isinstance(e, Choose))
    for word in dict.fromkeys((*optional, *picks)):
        good = sorted((-gain, idea) for idea, gain in lessons.gains.items() if idea.word == word and gain > 0)
        for role in dict.fromkeys(idea.role for _, idea in good):
            looks = [idea.look for _, idea in good if idea.role == role]
            yield f"The {variant.name_of(role)} {_use(variant, word, looks, is_optional=word in optional)}."
        if not good and word in optional:
            yield f"The move `{word}` was not found to pay, so it is never used."


def _use(variant: Variant, word: str, looks: list[Look], *, is_optional: bool) -> str:
    if is_optional and (NO_ONE in looks or UNREAD in looks):
        return f"uses `{word}`" + (", even on a player he cannot read" if UNREAD in looks else "")
    names = [_UNNAMED.get(look) or f"a seeming {_name(variant, look)}" for look in looks if look != NO_ONE]
    if len(names) > _LOOKS_LISTED:
        names[_LOOKS_LISTED - 1 :] = ["some others"]
    return f"{'uses' if is_optional else 'prefers to use'} `{word}` on {joined(names, 'or')}"


def _name(variant: Variant, look: Look) -> str:
    role, has_loot = look
    return variant.name_of(role) + (" with loot" if has_loot and role != variant.theft.loot_role else "")
