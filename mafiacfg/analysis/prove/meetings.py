"""Who meets whom: the pieces whose rules have a say at the same moment, and the rulings that they need."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from mafiacfg.analysis.prove.absences import INHERITED
from mafiacfg.analysis.prove.evidence import Sighting, owner_of
from mafiacfg.analysis.prove.watch import MEETING, WINS_IF, How
from mafiacfg.analysis.prove.wins import Tie
from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.text import counted, joined, quoted
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.model.in_play import ruling_between
from mafiacfg.model.variant import Variant

_T = TypeVar("_T")


@dataclass(frozen=True)
class Meeting:
    pieces: tuple[str, str]  # the one that goes first, and the other; both may be the same
    rules: tuple[str, str]  # their ids, in that order
    event: str  # empty, for one about a win
    how: How
    what_happens: str  # the same in an English sentence, with the pieces' names
    is_general: bool  # the first would do the same to any piece, so a ruling on the first alone will do
    ruling: str | None  # the id of the one between the two
    game: dict[str, Any] | None  # a record that shows it; one about a win may have none
    story: tuple[str, ...]


def meeting_of(variant: Variant, sighting: Sighting, game: dict[str, Any], story: tuple[str, ...]) -> Meeting:
    rule, other, event, how = map(str, sighting.about)
    pair = owner_of(rule), owner_of(other)
    replaces = next(it.instead for it in variant.rules if it.id == rule)
    is_general = how == How.PUTS_OUT or (how in (How.REPLACES, How.CAN_STOP) and not replaces)
    said, ruling = what_happens(variant, pair, how), ruling_on(variant, pair, is_general=is_general)
    return Meeting(pair, (rule, other), event, How(how), said, is_general, ruling, game, story)


def win_meeting(variant: Variant, tie: Tie, game: dict[str, Any] | None, story: tuple[str, ...]) -> Meeting:
    is_general = tie.how != How.LEANS
    said, ruling = (
        what_happens(variant, tie.pieces, tie.how),
        ruling_on(variant, tie.pieces, is_general=is_general),
    )
    return Meeting(tie.pieces, tie.rules, "", tie.how, said, is_general, ruling, game, story)


def ruling_on(variant: Variant, pieces: Sequence[str], *, is_general: bool) -> str | None:
    alone = (id for id, it in variant.rulings.items() if is_general and it.between == (pieces[0],))
    return ruling_between(variant, pieces) or next(alone, None)


def fans(meetings: Iterable[_T], fields: Callable[[_T], Mapping[str, Any]]) -> list[list[_T]]:
    """Those in which one piece does the same to several go together. What needs most thought is first."""
    found: dict[tuple[Any, ...], list[_T]] = {}
    for meeting in meetings:
        it = fields(meeting)
        pieces = it["pieces"][: 1 if it["is_general"] else 2]
        rank = bool(it["ruling"]), it["how"] == How.PUTS_OUT, it["is_general"]
        found.setdefault((rank, it["how"], it["ruling"], *pieces), []).append(meeting)
    return [fan for _, fan in sorted(found.items(), key=lambda item: item[0][0])]


def what_happens(variant: Variant, pieces: Sequence[str], how: str, words: Catalogue | None = None) -> str:
    """Between the first of these pieces and each of the others."""
    say = (words := words or Catalogue(ENGLISH, "show")).say
    first, *others = (say("named", piece=name) for name in names_of(variant, pieces, words))
    return say(f"how_{how}", first=first, second=joined(others, say("or")))


def names_of(variant: Variant, pieces: Sequence[str], words: Catalogue) -> tuple[str, ...]:
    first, *others = (variant.name_of(id, 1, words.language) for id in pieces)
    return first, *(words.say("another", piece=it) if it == first else it for it in others)


def missing_rulings(
    variant: Variant, meetings: Iterable[Meeting], is_own: Callable[[KeyPath], bool]
) -> Iterator[tuple[Finding, Meeting]]:
    """One warning for each piece, under the newer of each pair, with the shortest game in which it meets."""
    paths = {f"{id}.{WINS_IF}": (*variant.path_of(id), WINS_IF) for id in variant.roles_and_items}
    paths |= {rule.id: rule.at for rule in variant.rules}
    age = {id: at for at, id in enumerate(variant.pieces)}
    unruled: dict[str, dict[str, Meeting]] = {}
    for meeting in sorted(meetings, key=lambda it: (it.how == How.PUTS_OUT, len(it.story))):
        if not meeting.ruling:
            both = sorted(meeting.rules, key=lambda id: (is_own(paths[id]), age[owner_of(id)]))
            older, newer = map(owner_of, both)
            unruled.setdefault(newer, {}).setdefault(older, meeting)
    for piece, partners in unruled.items():
        others = quoted(other for other in partners if other != piece)
        whom = joined(filter(None, [others, f"a second `{piece}`" if piece in partners else ""]))
        met = dict.fromkeys(id for meeting in partners.values() for id in meeting.rules)
        between = ", ".join(dict.fromkeys([piece, next(iter(partners))]))
        spots = [
            Spot(paths[id], "" if owner_of(id) == piece else "meets this", on_key=True)
            for id in sorted(met, key=lambda id: owner_of(id) != piece)
        ]
        finding = Finding(
            "no-ruling",
            f"The rules of `{piece}` meet those of {whom}, and no ruling tells the table what happens.",
            (*spots, *([] if any(is_own(spot.path) for spot in spots) else [INHERITED])),
            f"Add {counted(len(partners), 'entry', 'entries')} to `rulings`, "
            f"such as `{{between: [{between}], text: …}}`.",
            # What becomes of a player who is out is a general rule.
            "warning" if any(it.how != How.PUTS_OUT for it in partners.values()) else "note",
        )
        yield finding, next(iter(partners.values()))


def doubtful_pairs(variant: Variant, unshown: Iterable[Sighting]) -> list[tuple[str, str]]:
    """Of those that no game has shown, the pieces that would need a ruling."""
    met = {tuple(sorted(map(owner_of, it.about[:2]))) for it in unshown if it.kind == MEETING}
    return sorted((one, other) for one, other in met if not ruling_between(variant, (one, other)))


def doubt_on(variant: Variant, pair: tuple[str, str]) -> Finding:
    message = f"The rules of {quoted(pair)} may meet at a large table, but no game was found that shows it."
    spots = (*(Spot(variant.path_of(id), on_key=True) for id in pair), INHERITED)
    return Finding("no-ruling", message, spots, "If they can, add an entry to `rulings`.", "note")
