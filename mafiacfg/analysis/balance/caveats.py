"""What a report says beside its figures: what to look at, how the bots played, and what they cannot do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from mafiacfg.analysis.balance.estimates import PieceLine
from mafiacfg.analysis.balance.matchup import Contender, Matchup
from mafiacfg.analysis.balance.report import Flag
from mafiacfg.analysis.balance.rows import Results
from mafiacfg.analysis.balance.sampling import GAMES, Tally
from mafiacfg.base.text import joined, quoted, sentence
from mafiacfg.bots.clock import OVERRUNS, PACE
from mafiacfg.bots.kinds import singled_out
from mafiacfg.bots.lessons import ANYONE, ONESELF, OUT, Lessons
from mafiacfg.bots.table import Look
from mafiacfg.i18n.nouns import without_article
from mafiacfg.model.config import encode, rules_hash
from mafiacfg.model.variant import Variant

_NEVER_MODELLED = (
    "Faces, voices and cross-examination. Each bot tells one story, and knows how the others tend to lie.",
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
_NOBODY, _EVERYBODY, _AHEAD = 0.1, 0.85, 0.05
_HARDLY_EVER = 0.01  # of the games


def notes(matchup: Matchup) -> Iterator[str]:
    yield from dict.fromkeys(matchup.notes)
    (variant, mix), (other, other_mix) = matchup.subject, matchup.baseline
    if mix == other_mix and rules_hash(variant) == rules_hash(other):
        yield "Both sides are the same game. Choose another mix, a piece or a variant to compare."


def not_modelled(results: Results) -> Iterator[str]:
    yield from _NEVER_MODELLED
    if any(side.lessons.is_long for side in results.played):
        yield "Most secrets, in moves other than accusations: these games are too long to replay for each."
    sides = results.matchup.subject, results.matchup.baseline
    for each_turn in sorted({side.variant.clock.each_turn for side in sides if side.variant.clock}):
        pace = f"{PACE[0]} to {PACE[1]} seconds of talk come before each accusation"
        overruns = f"{OVERRUNS:.0%} of the turns outlast the clock"
        yield f"Hurry. The figures assume that {overruns if each_turn else pace}."
    if printed := dict.fromkeys(id for side in sides for id in side.variant.table_rules):
        yield f"The table rules, which are only printed: {quoted(printed)}."


def worked_out(results: Results) -> Iterator[str]:
    matchup, lessons = results.matchup, [side.lessons for side in results.played]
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


def flags(results: Results, pieces: Iterable[tuple[PieceLine, Results]]) -> Iterator[Flag]:
    parent = results.matchup.parent or results.matchup.baseline
    for line, own in pieces:
        yield from _flags_of_piece(line, own, parent)
    yield from _only_printed(replace(results.matchup, baseline=parent))
    if len(results.matchup.singles) < 2:
        yield from _extremes(results, results.matchup.subject.pieces)
    yield from _unused(results.matchup.subject, results.played[0].lessons, results.totals[0])


def _flags_of_piece(line: PieceLine, results: Results, parent: Contender) -> Iterator[Flag]:
    subject, id, name = results.matchup.subject, str(line.holder.id), line.holder.name
    if line.taken is not None and id in subject.kinds:
        taken, first, bagged = (share or 0 for share in (line.taken, line.taken_first, line.bagged))
        others = (row.mean.subject or 0 for row in results.roles() if row.id != id)
        if taken < _NOBODY * (1 - bagged):
            text = f"Nobody would take the {name}: players who play to win do so in {taken:.0%} of games."
            yield Flag("nobody_takes", id, text)
        elif bagged >= _EVERYBODY:
            text = (
                f"Players who play to win keep the {name} out: it goes in the bag in {bagged:.0%} of games."
            )
            yield Flag("kept_out", id, text)
        # Among tokens that win alike, one must come first.
        elif (
            first >= _EVERYBODY
            and results.games >= _FEWEST_HOLDERS
            and (line.holder.mean.subject or 0) >= max(others, default=0) + _AHEAD
        ):
            text = f"Everybody would take the {name}: the first player does so in {first:.0%} of games."
            yield Flag("everybody_takes", id, text)
    yield from _only_printed(replace(results.matchup, baseline=parent))
    yield from _extremes(results, [id])
    yield from _unused(subject, results.played[0].lessons, results.totals[0])


def _only_printed(matchup: Matchup) -> Iterator[Flag]:
    subject, variant, other = matchup.subject, matchup.subject.variant, matchup.baseline.variant
    kinds = subject.kinds
    for id in (id for id in subject.pieces if id in kinds):
        name, kind, is_new = (
            without_article(variant.name_of(id)),
            kinds[id],
            id not in matchup.baseline.pieces,
        )
        if is_new and kind != id:
            why = f"The {name} plays exactly like the {without_article(variant.name_of(kind))}"
        elif is_new and id not in other.pieces and _is_inert(variant, id):
            why = f"The {name} has no rules"
        elif (
            not is_new
            and variant.pieces[id].text != other.pieces[id].text
            and rules_hash(variant) == rules_hash(other)
        ):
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
    if item := variant.items.get(id):
        return not (item.worth or item.wins_if or item.wins_when_out)
    role = variant.roles[id]
    powers = (
        role.wins_if,
        role.wins_when_out,
        role.wealth,
        role.passes_for,
        role.seen_as,
        role.diamonds_with_token,
    )
    return not any(encode(powers)) and role.take_if is True and not role.in_box_as


def _extremes(results: Results, pieces: Sequence[str]) -> Iterator[Flag]:
    subject, tally = results.matchup.subject, results.totals[0]
    kinds = subject.kinds
    for id in (id for id in pieces if id in subject.variant.roles):
        if (held := tally.counts["held", kinds[id]]) >= _FEWEST_HOLDERS and (row := results.role(id)).subject:
            won = tally.counts["won", kinds[id]]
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
