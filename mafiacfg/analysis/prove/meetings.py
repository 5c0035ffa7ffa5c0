"""Who meets whom: the pieces whose rules have a say at the same moment, and the rulings that they need."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from mafiacfg.analysis.prove.absences import INHERITED
from mafiacfg.analysis.prove.evidence import Sighting
from mafiacfg.analysis.prove.watch import How
from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import counted, joined, quoted
from mafiacfg.model.in_play import ruling_between
from mafiacfg.model.variant import Variant

_WHAT_HAPPENS = {
    How.REPLACES: "The rule of {first} goes first, and then that of {second} does not happen.",
    How.PRECEDES: "The rule of {first} goes first, and that of {second} has its turn afterwards.",
    How.SETS_OFF: "The rule of {first} sets off that of {second}.",
    How.TURNS_OFF: "The rule of {first} turns that of {second} off.",
}


@dataclass(frozen=True)
class Meeting:
    pieces: tuple[str, str]  # the one that goes first, and the other; both may be the same
    rules: tuple[str, str]  # their ids, in that order
    event: str
    how: How
    what_happens: str  # the same in an English sentence, with the pieces' names
    ruling: str | None  # the id of the one between the two
    game: dict[str, Any]  # a record that shows it
    story: tuple[str, ...]


def meeting_of(variant: Variant, sighting: Sighting, game: dict[str, Any], story: tuple[str, ...]) -> Meeting:
    rule, other, event, how = map(str, sighting.about)
    owners = {rule.id: rule.owner or "" for rule in variant.rules}
    first, second = pair = owners[rule], owners[other]
    names = variant.name_of(first), variant.name_of(second)
    said = _WHAT_HAPPENS[How(how)].format(
        first=f"“{names[0]}”", second=f"a second “{names[1]}”" if first == second else f"“{names[1]}”"
    )
    return Meeting(pair, (rule, other), event, How(how), said, ruling_between(variant, pair), game, story)


def missing_rulings(
    variant: Variant, meetings: Iterable[Meeting], is_own: Callable[[KeyPath], bool]
) -> Iterator[tuple[Finding, Meeting]]:
    """One warning for each piece, under the newer of each pair, with the shortest game in which it meets."""
    rules = {rule.id: rule for rule in variant.rules}
    age = {id: at for at, id in enumerate(variant.pieces)}
    unruled: dict[str, dict[str, Meeting]] = {}
    for meeting in sorted(meetings, key=lambda meeting: len(meeting.game["moves"])):
        if not meeting.ruling:
            both = sorted(meeting.rules, key=lambda id: (is_own(rules[id].at), age[rules[id].owner or ""]))
            older, newer = (rules[id].owner or "" for id in both)
            unruled.setdefault(newer, {})[older] = meeting
    for piece, partners in unruled.items():
        others = quoted(other for other in partners if other != piece)
        whom = joined(filter(None, [others, f"a second `{piece}`" if piece in partners else ""]))
        met = {id: rules[id] for meeting in partners.values() for id in meeting.rules}
        in_order = sorted(met.values(), key=lambda rule: rule.owner != piece)
        between = ", ".join(dict.fromkeys([piece, next(iter(partners))]))
        spots = [Spot(rule.at, "" if rule.owner == piece else "meets this", on_key=True) for rule in in_order]
        finding = Finding(
            "no-ruling",
            f"The rules of `{piece}` meet those of {whom}, and no ruling tells the table what happens.",
            (*spots, *([] if any(is_own(rule.at) for rule in in_order) else [INHERITED])),
            f"Add {counted(len(partners), 'entry', 'entries')} to `rulings`, "
            f"such as `{{between: [{between}], text: …}}`.",
            "warning",
        )
        yield finding, next(iter(partners.values()))
