"""Who meets whom: the pieces whose rules have a say at the same moment, and the rulings that they need."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from mafiacfg.analysis.prove.absences import INHERITED
from mafiacfg.analysis.prove.evidence import Sighting, owner_of
from mafiacfg.analysis.prove.watch import MEETING, WINS_IF, How
from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.fields import ENGLISH
from mafiacfg.base.text import counted, joined, quoted
from mafiacfg.i18n.catalogue import Catalogue
from mafiacfg.model.in_play import ruling_between
from mafiacfg.model.variant import Variant


@dataclass(frozen=True)
class Meeting:
    pieces: tuple[str, str]  # the one that goes first, and the other; both may be the same
    rules: tuple[str, str]  # their ids, in that order
    event: str
    how: How
    what_happens: str  # the same in an English sentence, with the pieces' names
    is_general: bool  # the first would do the same to any piece, so a ruling on the first alone will do
    ruling: str | None  # the id of the one between the two
    game: dict[str, Any]  # a record that shows it
    story: tuple[str, ...]


def meeting_of(variant: Variant, sighting: Sighting, game: dict[str, Any], story: tuple[str, ...]) -> Meeting:
    rule, other, event, how = map(str, sighting.about)
    pair = owner_of(rule), owner_of(other)
    replaces = next(it.instead for it in variant.rules if it.id == rule)
    is_general = how == How.PUTS_OUT or (how in (How.REPLACES, How.CAN_STOP) and not replaces)
    said, ruling = what_happens(variant, pair, How(how)), ruling_between(variant, pair)
    ruling = ruling or (ruling_between(variant, pair[:1]) if is_general else None)
    return Meeting(pair, (rule, other), event, How(how), said, is_general, ruling, game, story)


def what_happens(variant: Variant, pieces: Sequence[str], how: How, words: Catalogue | None = None) -> str:
    first, second = names_of(variant, pieces, words := words or Catalogue(ENGLISH, "show"))
    return words.say(f"how_{how}", first=first, second=second)


def names_of(variant: Variant, pieces: Sequence[str], words: Catalogue) -> tuple[str, str]:
    first, second = (variant.name_of(id, 1, words.language) for id in pieces)
    return first, words.say("another", piece=second) if pieces[0] == pieces[1] else second


def missing_rulings(
    variant: Variant, meetings: Iterable[Meeting], is_own: Callable[[KeyPath], bool]
) -> Iterator[tuple[Finding, Meeting]]:
    """One warning for each piece, under the newer of each pair, with the shortest game in which it meets."""
    paths = {f"{id}.{WINS_IF}": (*variant.path_of(id), WINS_IF) for id in variant.roles_and_items}
    paths |= {rule.id: rule.at for rule in variant.rules}
    age = {id: at for at, id in enumerate(variant.pieces)}
    unruled: dict[str, dict[str, Meeting]] = {}
    for meeting in sorted(meetings, key=lambda meeting: len(meeting.game["moves"])):
        if not meeting.ruling:
            both = sorted(meeting.rules, key=lambda id: (is_own(paths[id]), age[owner_of(id)]))
            older, newer = map(owner_of, both)
            unruled.setdefault(newer, {})[older] = meeting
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
            "warning",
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
