"""What a designer should look at, whatever the differences: hopeless roles, and powers that do nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mafiacfg.analysis.balance.estimates import Figure
from mafiacfg.analysis.balance.matchup import Contender, Matchup
from mafiacfg.analysis.balance.report import Flag
from mafiacfg.analysis.balance.sampling import GAMES, Tally
from mafiacfg.base.text import quoted
from mafiacfg.bots.kinds import singled_out
from mafiacfg.bots.lessons import Lessons
from mafiacfg.model.config import encode, rules_hash
from mafiacfg.model.variant import Variant

# A role's share of wins is extreme past the first on average, or past the second under every model.
_ALWAYS, _NEVER = (0.95, 0.9), (0.02, 0.05)
_FEWEST_HOLDERS = 60
_HARDLY_EVER = 0.01  # of the games


def flags(matchup: Matchup, roles: Sequence[Figure], lessons: Lessons, tally: Tally) -> Iterator[Flag]:
    yield from _only_printed(matchup)
    yield from _extremes(matchup.subject, roles, tally)
    yield from _unused(matchup.subject, lessons, tally)


def _only_printed(matchup: Matchup) -> Iterator[Flag]:
    subject, variant, other = matchup.subject, matchup.subject.variant, matchup.baseline.variant
    has_same_rules = rules_hash(variant) == rules_hash(other)
    for id in (id for id in subject.pieces if id in subject.kinds):
        name, kind, is_new = variant.name_of(id), subject.kinds[id], id not in matchup.baseline.pieces
        if is_new and kind != id:
            why = f"The {name} plays exactly like the {variant.name_of(kind)}"
        elif is_new and id not in other.pieces and _is_inert(variant, id):
            why = f"The {name} has no rules"
        elif has_same_rules and not is_new and variant.pieces[id].text != other.pieces[id].text:
            why = f"The {name} has a new text but no new rule"
        else:
            continue
        yield Flag(
            "only_printed", id, f"{why}: any power in its text is only printed, and is not in these figures."
        )
    new = [id for id, text in variant.table_rules.items() if other.table_rules.get(id) != text]
    for id in new:
        text = f"The table rule {quoted([id])} is only printed: the bots follow it only as far as `rules` do."
        yield Flag("only_printed", id, text)


def _is_inert(variant: Variant, id: str) -> bool:
    if variant.rules_of([id]) or id in singled_out(variant, variant.pieces, variant.option_values):
        return False
    if id in variant.items:
        return not variant.items[id].worth
    role = variant.roles[id]
    powers = role.wins_if, role.wins_when_out, role.wealth, role.passes_for, role.diamonds_with_token
    return not any(encode(powers)) and role.take_if is True


def _extremes(subject: Contender, roles: Sequence[Figure], tally: Tally) -> Iterator[Flag]:
    for row in roles:
        id = str(row.id)
        held = tally.counts["held", subject.kinds.get(id)]
        if row.subject and held >= _FEWEST_HOLDERS and id in subject.variant.roles:
            won = tally.counts["won", subject.kinds[id]]
            share, how_often = won / held, f"{won:,} out of {held:,}"
            if share >= _ALWAYS[0] or row.subject[0] >= _ALWAYS[1]:
                yield Flag("nearly_always_wins", id, f"The {row.name} nearly always wins: {how_often}.")
            elif share <= _NEVER[0] or row.subject[1] <= _NEVER[1]:
                never = "nearly never" if won else "never"
                yield Flag("nearly_never_wins", id, f"The {row.name} {never} wins: {how_often}.")


def _unused(subject: Contender, lessons: Lessons, tally: Tally) -> Iterator[Flag]:
    games = tally.counts[GAMES]
    for word in dict.fromkeys(rule.may for rule in subject.rules if rule.may):
        was_tried = any(tried == word for _, tried in lessons.gains)
        used = tally.counts["move", word]
        if not (was_tried or used):
            yield Flag("never_worth_using", word, f"The move `{word}` never came up.")
        elif not (used or lessons.is_ever_used(word)):
            text = (
                f"The move `{word}` is never worth using: it was not found to help the player who makes it."
            )
            yield Flag("never_worth_using", word, text)
        elif used < _HARDLY_EVER * games and games * _HARDLY_EVER >= 1:
            text = (
                f"The move `{word}` is hardly ever worth using: it was made in {used:,} games of {games:,}."
            )
            yield Flag("never_worth_using", word, text)
