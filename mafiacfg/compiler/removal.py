"""What becomes of the places and the texts of a piece that a file removes with `null`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.base.text import joined
from mafiacfg.compiler.layer import Layer
from mafiacfg.compiler.locating import writer_of
from mafiacfg.compiler.merging import Data, nested, overlay, value_at
from mafiacfg.i18n.references import referred_to
from mafiacfg.model.variant import JOKER

_SECTIONS = ("roles", "items")
THEFT_ROLES = {
    "boss_role": "the first boss",
    "loot_role": "a player who takes diamonds",
    "empty_role": "a player who takes nothing",
}


def places_of(data: Data, piece: str) -> list[KeyPath]:
    """The rows of the table, the cards of the deck and the roles of the theft that are this piece's."""
    rows = [
        players for players, row in data.get("table", {}).items() if isinstance(row, dict) and piece in row
    ]
    cards = [card for card, role in data.get("deck", {}).items() if role == piece]
    roles = [key for key in THEFT_ROLES if value_at(data, ("theft", key)) == piece]
    return [(key, id) for key, ids in (("table", rows), ("deck", cards), ("theft", roles)) for id in ids]


def with_places_settled(layer: Layer, data: Data) -> tuple[Data, list[Finding]]:
    """The inherited places of a removed piece go to the one that now says that it `replaces` him."""
    findings: list[Finding] = []
    for piece in layer.retired():
        places = [path for path in places_of(data, piece) if _knew(writer_of(layer, path)[0], piece)]
        if not places:
            continue
        substitutes = [
            (section, id)
            for section in _SECTIONS
            for id, entry in data.get(section, {}).items()
            if entry.get("replaces") == piece
        ]
        heirs = [path for path in substitutes if not _knew(writer_of(layer, (*path, "replaces"))[0], piece)]
        if heirs:
            heir = heirs[0][1]
            changes: dict[KeyPath, Any] = {
                path: _handed_over(value_at(data, path), piece, heir) for path in places
            }
            changes |= {(*path, "replaces"): heir if path != heirs[0] else None for path in substitutes}
            rows = [row for row in changes.values() if isinstance(row, dict)]
            box, counter = data.get("box", {}), writer_of(layer, ("box", heir))[0]
            if rows and (heir not in box or _knew(counter, piece)):
                changes["box", heir] = max(int(box.get(heir, 1)), *(row[heir] for row in rows))
        else:
            changes = {path: _without_heir(data, path, piece) for path in places}
            findings += _asking_for_an_heir(layer, piece, changes)
        data = overlay(data, nested(changes))
    return data, findings


def spare_options(layer: Layer) -> frozenset[str]:
    """Those that were there for a piece which the variant lacks. Its other rules may still read them."""
    retired, pieces = layer.retired(), {id for key in _SECTIONS for id in layer.merged.get(key, ())}
    gone = [value_at(file.merged, (key, id)) for file in layer.lineage for key in _SECTIONS for id in retired]
    read = set(re.findall(r"options\.(\w+)", str(gone)))
    pieces |= {*layer.merged.get("supplies", ())}
    return frozenset(
        id
        for id, setting in layer.merged.get("settings", {}).items()
        if id in read or any(referred_to(words) - pieces for _, words in texts_in({id: setting.get("name")}))
    )


def texts_in(entries: Data, path: KeyPath = ()) -> list[tuple[KeyPath, str]]:
    """Each string that may hold a reference."""
    found: list[tuple[KeyPath, str]] = []
    for key, inner in entries.items():
        if isinstance(inner, str):
            found += [((*path, key), inner)] if "@" in inner else []
        elif isinstance(inner, dict):
            found += texts_in(inner, (*path, key))
    return found


def never_in_play(data: Data) -> set[str]:
    """The Joker cannot be removed, but the box may have none, and no rule may give one."""

    def gives(part: object) -> bool:
        if isinstance(part, dict):
            is_set = "jokers" in part and not str(part["jokers"]).startswith("jokers -")
            return is_set or any(map(gives, part.values()))
        return isinstance(part, list) and any(map(gives, part))

    return set() if data.get("fragment") or value_at(data, ("box", JOKER)) or gives(data) else {JOKER}


def removal_of(piece: str) -> tuple[Spot, ...]:
    return tuple(Spot((section, piece), "removed here", on_key=True) for section in _SECTIONS)


def _knew(layer: Layer, piece: str) -> bool:
    return piece not in layer.retired()


def _handed_over(place: Data | str, piece: str, heir: str) -> Data | str:
    if isinstance(place, str):
        return heir
    row: Counter[str] = Counter()
    for id, count in place.items():
        row[heir if id == piece else id] += int(count)
    return dict(row)


def _without_heir(data: Data, path: KeyPath, piece: str) -> Data | str:
    """A row gets shorter, and a card goes to the commonest role. The theft cannot do without."""
    if path[0] == "table":
        return {id: count for id, count in value_at(data, path).items() if id != piece}
    others = Counter(role for role in data.get("deck", {}).values() if role != piece)
    del others[value_at(data, ("theft", "boss_role"))]
    return others.most_common(1)[0][0] if path[0] == "deck" and others else piece


def _asking_for_an_heir(layer: Layer, piece: str, changes: dict[KeyPath, Any]) -> Iterator[Finding]:
    spots = tuple(spot for spot in removal_of(piece) if writer_of(layer, spot.path)[1])
    fix = f"To give his place to another role, write `replaces: {piece}` under that role."
    ids = {key: [str(id) for section, id in changes if section == key] for key in ("table", "deck", "theft")}
    if ids["theft"]:
        message = f"`{piece}` is the role of {THEFT_ROLES[ids['theft'][0]]}, and the game needs one."
        yield Finding("place-left-empty", message, (*spots, *map(Spot, changes)), fix)
    elif ids["deck"]:
        message = (
            f"Without `{piece}`, the {joined(ids['deck'])} of the deck went to `{[*changes.values()][-1]}`."
        )
        yield Finding("place-left-empty", message, spots, fix, "warning")
    else:
        message = f"Without `{piece}`, the table has fewer tokens for {joined(ids['table'])} players."
        yield Finding("place-left-empty", message, spots, f"{fix} Or rewrite those rows.", "warning")
