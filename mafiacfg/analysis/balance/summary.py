"""The few plain sentences that a report opens with: the answer, what to try next, and how sure it is."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

from mafiacfg.analysis.balance.estimates import Figure, Pair, PieceLine
from mafiacfg.analysis.balance.matchup import Contender, Matchup
from mafiacfg.analysis.balance.phrasing import POINTS
from mafiacfg.analysis.balance.report import BalanceReport
from mafiacfg.base.text import counted, joined, sentence
from mafiacfg.i18n.nouns import without_article
from mafiacfg.mixes import describe, swaps
from mafiacfg.model.variant import JOKER

_WORTH_MENDING = 0.05
_NEARLY_ALWAYS = 0.97
_TOO_VAGUE = 0.06  # a margin
_UNSETTLED = 0.05  # a deviation gain
_ADVICE = {
    "only_printed": "give the {} a rule that does what its text says",
    "nobody_takes": "give the {} a better way to win",
    "everybody_takes": "make the {} win less easily",
}


def summary(report: BalanceReport) -> Iterator[str]:
    is_each = len(report.matchup.singles) > 1
    yield _of_the_pieces(report) if is_each else _of_the_boss(report.boss)
    if report.is_final:
        yield f"Next, {_advice(report)}."
    yield from (_of_a_pair(report, pair) for pair in report.pairs)
    if not is_each:
        if report.deviation:
            yield " ".join([_playing_to_win(report.boss), *map(_taken, report.pieces)])
        yield f"What changed: {_what_changed(report.matchup)}."
    yield _how_sure(report)


def so_far(report: BalanceReport) -> str:
    boss = report.boss
    if len(report.pieces) > 1:
        clear = sum(line.boss.direction != "no clear difference" for line in report.pieces)
        return f"So far {clear} of {len(report.pieces)} pieces clearly move the {boss.name}"
    luck = "" if boss.mean.margin() < inf else ", which may be all luck"
    return f"So far the {boss.name} moves by {POINTS.estimate(boss.mean)} points{luck}"


def _rates(row: Figure, *, to_win: bool = False) -> str:
    after, before, *_ = row.to_win if to_win else row.mean
    return f"wins {POINTS.number(after or 0)} games in 100, where he won {POINTS.number(before or 0)}"


def _of_the_boss(row: Figure) -> str:
    points = round(abs(POINTS.shown_difference(row.mean)) * 100)
    if row.difference == (0, 0) and not row.mean.error:
        return f"The change makes no difference to the {row.name}: he {_rates(row)}."
    if row.direction in ("higher", "lower"):
        verb = "helps" if row.direction == "higher" else "hurts"
        size = f"about {counted(points, 'point')}" if points else "less than a point"
        return f"The change {verb} the {row.name} by {size}: he {_rates(row)}."
    if row.direction == "depends on your table":
        how = "helps him at some and hurts him at others" if row.is_split else "shows only at some"
        return f"For the {row.name} it depends on your table: the change {how}. On average he {_rates(row)}."
    luck = "and luck could explain that"
    return f"The change makes no clear difference to the {row.name}: he {_rates(row)}, {luck}."


def _of_the_pieces(report: BalanceReport) -> str:
    boss, said = report.boss.name, []
    for direction, one, several in (
        ("higher", f"helps the {boss}", f"help the {boss}"),
        ("lower", f"hurts the {boss}", f"hurt the {boss}"),
        ("depends on your table", "depends on your table", "depend on your table"),
    ):
        if names := [f"the {it.holder.name}" for it in report.pieces if it.boss.direction == direction]:
            said.append(sentence(f"{joined(names)} {several if names[1:] else one}."))
    if any(it.boss.direction == "no clear difference" for it in report.pieces):
        rest = "the rest" if said else "these pieces"
        said.append(f"With {rest}, luck could explain any change in the {boss}'s wins.")
    return " ".join(said)


def _of_a_pair(report: BalanceReport, pair: Pair) -> str:
    names = {id: without_article(report.matchup.subject.variant.name_of(id)) for id in pair.ids}
    who = names[pair.holder] if pair.holder else report.boss.name
    return (
        f"The {' and the '.join(names.values())} are much stronger together: the {who} then wins "
        f"{POINTS.number(pair.together)} games in 100, "
        f"and each on its own suggests {POINTS.number(pair.expected)}."
    )


def _playing_to_win(row: Figure) -> str:
    if min(row.to_win.subject or 0, row.to_win.baseline or 0) >= _NEARLY_ALWAYS:
        return "Where all play to win, he nearly always wins, with the change or without it."
    is_luck = POINTS.shown_difference(row.to_win) and not row.to_win.sign()
    luck = ", and luck could explain that" if is_luck else ""
    return f"Where all play to win, he {_rates(row, to_win=True)}{luck}."


def _taken(line: PieceLine) -> str:
    return f"Such a table takes the {line.holder.name} in {POINTS.number(line.taken or 0)} games of 100."


def _advice(report: BalanceReport) -> str:
    matchup, variant = report.matchup, report.matchup.subject.variant
    if any(problem.side == "subject" for problem in report.problems):
        return "mend the rules: some games go wrong"
    for kind, words in _ADVICE.items():
        if ids := [flag.id for flag in report.flags if flag.kind == kind and flag.id in variant.pieces]:
            return words.format(without_article(variant.name_of(ids[0])))
    if report.pairs:
        return "weaken that pair, or keep the two out of one mix"
    if len(matchup.singles) < 2 and len(matchup.new_pieces) > 1:
        return "test each new piece on its own, to see which does what"
    rows = (
        {line.holder.name: line.boss for line in report.pieces}
        if len(matchup.singles) > 1
        else {"": report.boss}
    )
    clear = {
        name: row.mean.difference or 0 for name, row in rows.items() if row.direction in ("higher", "lower")
    }
    name, shift = max(clear.items(), key=lambda it: abs(it[1]), default=("", 0))
    if abs(shift) >= _WORTH_MENDING:
        first = "" if name else _other_jokers(matchup, -1 if shift > 0 else 1)
        cure = f"{first}tune the {'rules' if variant.deck else 'mix'}"
        return f"to even out the {name or 'change'}, {cure}"
    if not clear and any(row.mean.margin() > _TOO_VAGUE for row in rows.values()):
        return "play more games: these are too few to tell"
    return "try it with people"


def _other_jokers(matchup: Matchup, step: int) -> str:
    """Advice, unless that is illegal or the Jokers are what is being tried."""
    (variant, mix), jokers = matchup.subject, matchup.baseline.counts().get(JOKER, 0)
    if not mix or mix.get(JOKER) != jokers or jokers + step < 0:
        return ""
    is_legal = swaps.is_legal(variant, matchup.players, {**mix, JOKER: jokers + step})
    return (
        f"try one {without_article(variant.name_of(JOKER))} {'more' if step > 0 else 'fewer'}, or " * is_legal
    )


def _what_changed(matchup: Matchup) -> str:
    variant, pool = matchup.subject.variant, matchup.subject.counts()
    if (drawn := variant.drawn.get(matchup.players)) and not matchup.baseline.variant.drawn:
        return f"the mix is drawn in secret, {drawn} of {variant.total(pool)} pieces"
    changes = _exchange(matchup.usual or matchup.baseline, matchup.subject)
    if matchup.has_other_rules:
        changes = f"{changes}, and the rules differ" if changes else "the rules, but not the pieces"
    if matchup.usual:
        needed = _exchange(matchup.usual, matchup.baseline)
        changes += f". The rules ask that {needed}, so the baseline of the other rows has that change too"
    return changes or "nothing that is played"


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


def _how_sure(report: BalanceReport) -> str:
    counts = sorted({line.games for line in report.pieces} or {report.games * len(report.models)})
    games = f"{counts[0]:,} to " * (len(counts) > 1) + counted(counts[-1], "casual game")
    if not report.deviation:
        return f"Bots have played {games} a side so far. There are no data from real tables."
    gain, margin = report.deviation_gain or 0, POINTS.margin(report.deviation.gain.margin())
    unsure = ", so it has not settled" if gain > _UNSETTLED and report.deviation.gain.sign() else ""
    return (
        f"Bots played {games} a side. At a table that plays to win, one seat could still gain "
        f"{f'{POINTS.number(gain)} {margin}'.strip()} points by playing otherwise{unsure}. "
        "There are no data from real tables."
    )
