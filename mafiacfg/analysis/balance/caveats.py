"""What a report says beside its figures: what to look at, how the bots played, and what they cannot do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from mafiacfg.analysis.balance.estimates import Figure
from mafiacfg.analysis.balance.matchup import Contender, Matchup
from mafiacfg.analysis.balance.report import Flag
from mafiacfg.analysis.balance.sampling import GAMES, Tally
from mafiacfg.base.text import joined, quoted, sentence
from mafiacfg.bots.kinds import singled_out
from mafiacfg.bots.lessons import ANYONE, ONESELF, OUT, Lessons
from mafiacfg.bots.table import Look
from mafiacfg.i18n.nouns import without_article
from mafiacfg.model.config import encode, rules_hash
from mafiacfg.model.variant import Variant

_NEVER_MODELLED = (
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
# A role's share of wins is extreme past the first on average, or past the second under every model.
_ALWAYS, _NEVER = (0.95, 0.9), (0.02, 0.05)
_FEWEST_HOLDERS = 60
_HARDLY_EVER = 0.01  # of the games


def notes(matchup: Matchup) -> Iterator[str]:
    yield from dict.fromkeys(matchup.notes)
    (variant, mix), (other, other_mix) = matchup.subject, matchup.baseline
    if mix == other_mix and rules_hash(variant) == rules_hash(other):
        yield "Both sides are the same game. Choose another mix, a piece or a variant to compare."


def not_modelled(matchup: Matchup, lessons: Sequence[Lessons]) -> Iterator[str]:
    yield from _NEVER_MODELLED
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
            movers[f"`{word}` {when}".strip()].append(f"the {without_article(side.variant.name_of(role))}")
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
    return without_article(variant.name_of(role)) + (
        " with loot" if has_loot and not goes_without_saying else ""
    )


def flags(matchup: Matchup, roles: Sequence[Figure], lessons: Lessons, tally: Tally) -> Iterator[Flag]:
    yield from _only_printed(matchup)
    yield from _extremes(matchup.subject, roles, tally)
    yield from _unused(matchup.subject, lessons, tally)


def _only_printed(matchup: Matchup) -> Iterator[Flag]:
    subject, variant, other = matchup.subject, matchup.subject.variant, matchup.baseline.variant
    has_same_rules = rules_hash(variant) == rules_hash(other)
    for id in (id for id in subject.pieces if id in subject.kinds):
        name, kind, is_new = (
            without_article(variant.name_of(id)),
            subject.kinds[id],
            id not in matchup.baseline.pieces,
        )
        if is_new and kind != id:
            why = f"The {name} plays exactly like the {without_article(variant.name_of(kind))}"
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
