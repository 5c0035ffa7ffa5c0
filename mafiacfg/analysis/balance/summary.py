"""The few plain sentences that a report opens with."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil, inf

from mafiacfg.analysis.balance.estimates import Figure
from mafiacfg.analysis.balance.matchup import Contender, Matchup
from mafiacfg.base.text import counted, joined, sentence
from mafiacfg.mixes import describe


def summary(
    matchup: Matchup, roles: Sequence[Figure], against_usual: Figure | None, games: int
) -> Iterator[str]:
    """`games` were played by each side."""
    boss_role = matchup.subject.variant.theft.boss_role
    boss = next((row for row in roles if row.id == boss_role and row.difference), None)
    if whole := against_usual or boss:
        yield _of_the_boss(whole)
    if others := _of_the_others([row for row in roles if row is not boss]):
        yield others
    yield _what_changed(matchup, boss)
    yield _how_sure(counted(games, "game"), whole)


def _of_the_boss(row: Figure) -> str:
    mean, (least, most) = row.mean, row.difference or (0, 0)
    after, before = _in_100(mean.subject), _in_100(mean.baseline)
    rates = f"he wins about {after} games in 100, where he won {before}"
    if row.direction == "no clear difference":
        if not (least or most):
            return f"The change makes no difference to the {row.name}: he wins about {after} games in 100."
        return f"The change makes no clear difference to the {row.name}: {rates}."
    if row.is_split:
        return (
            f"For the {row.name} it depends on the kind of table: the change helps him by up to "
            f"{_points(most)} at some, and hurts him by up to {_points(least)} at others."
        )
    if row.direction == "depends on your table" and not mean.sign():
        return f"For the {row.name} the change shows only at some kinds of table; on average {rates}."
    if not _in_100(mean.difference):
        return f"The change moves the {row.name}'s chances by less than a point: {rates}."
    verb = "helps" if (mean.difference or 0) > 0 else "hurts"
    opening = f"The change {verb} the {row.name} by about {_points(mean.difference)}"
    if len(row.estimates) == 1:
        return f"{opening}: {rates}."
    reach = (
        "at every kind of table, by more or less"
        if row.is_everywhere
        else "though at some tables too little to measure"
    )
    return f"{opening}, {reach}: {rates}."


def _of_the_others(rows: list[Figure]) -> str:
    clauses = []
    for row in rows:
        mean = row.mean
        if row.versus and row.difference:
            own, other = _in_100(mean.subject), _in_100(mean.baseline)
            rival = "as does" if own == other else f"against {other} for"
            clauses.append(
                f"the {row.name} wins about {own} games in 100, {rival} the {row.versus[1]} he replaces"
            )
        elif row.subject and not row.baseline:
            clauses.append(f"whoever has the {row.name} wins about {_in_100(mean.subject)} games in 100")
    rows = [row for row in rows if not row.versus and (row.is_split or _in_100(row.mean.difference))]
    for direction, verb in (("higher", "helps"), ("lower", "hurts")):
        if named := [
            f"the {r.name} ({_points(r.mean.difference)})" for r in rows if r.direction == direction
        ]:
            clauses.append(f"the change {verb} {joined(named)}")
    if split := [f"the {row.name}" for row in rows if row.is_split]:
        clauses.append(f"it helps {joined(split)} at some tables and hurts at others")
    return sentence("; ".join(clauses) + ".") if clauses else ""


def _what_changed(matchup: Matchup, boss: Figure | None) -> str:
    changes = _exchange(matchup.baseline, matchup.subject)
    if matchup.has_other_rules:
        changes = f"{changes}, and the rules differ" if changes else "the rules, but not the pieces"
    if not (matchup.usual and boss):
        return f"What changed: {changes or 'nothing that is played'}."
    return (
        f"What changed: {changes}; the rules also ask that {_exchange(matchup.usual, matchup.baseline)}, "
        f"which alone brings the {boss.name} to {_in_100(boss.mean.baseline)} wins in 100, and all other "
        "figures compare with that game."
    )


def _exchange(before: Contender, after: Contender) -> str:
    old, new = before.counts(), after.counts()
    parts = []
    for side, more, fewer, verbs in (
        (after, new, old, ("comes in", "come in")),
        (before, old, new, ("goes", "go")),
    ):
        if extra := {id: count - fewer.get(id, 0) for id, count in more.items() if count > fewer.get(id, 0)}:
            parts.append(f"{describe(side.variant, extra)} {verbs[sum(extra.values()) > 1]}")
    return " while ".join(parts)


def _how_sure(games: str, boss: Figure | None) -> str:
    margin = boss.mean.margin() if boss else inf
    if margin == inf or not boss:
        luck = f"With only {games} a side, these figures may be all luck"
    elif margin:
        points = counted(ceil(100 * margin), "point")
        luck = f"Luck could move the {boss.name}'s gain or loss by {points} ({games} a side)"
    else:
        luck = f"He won the very same of {games} a side"
    return f"{luck}; the players are bots, and there are no data from real tables."


def _in_100(share: float | None) -> int:
    return round(100 * (share or 0))


def _points(difference: float | None) -> str:
    return counted(max(abs(_in_100(difference)), 1), "point")
