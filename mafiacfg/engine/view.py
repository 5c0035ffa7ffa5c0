"""What one seat knows. It is made only from what that seat has witnessed, so it cannot hold a secret."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from mafiacfg.engine.state import FACTS, Entry, State
from mafiacfg.model.variant import JOKER, Mix, Variant


class View(NamedTuple):
    seat: int
    players: int
    mix: Mix
    turn: int | None  # as far as this seat knows; None once the game is over
    role: str | None
    team: str | None
    card: str | None
    diamonds: int
    items: tuple[str, ...]
    boss: int
    jokers: int
    out: tuple[int, ...]
    revealed: Mapping[int, str]  # the role that each revealed seat showed
    events: tuple[Mapping[str, Any], ...]  # all that this seat has witnessed, in order

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = _plain(self._asdict())
        return data


def as_event(entry: Entry) -> dict[str, Any]:
    return {"kind": entry[1], **dict(zip(FACTS[entry[1]], entry[2:], strict=True))}


def view_of(variant: Variant, state: State, seat: int) -> View:
    witnessed = [entry for entry in state.log if entry[0] >> seat & 1]
    # While another seat decides in secret, even the pause would tell. So a view stops at the last turn
    # that its seat knows of, and moves on only when the game has reached the next.
    while witnessed and witnessed[-1][1] not in ("turn", "end"):
        witnessed.pop()
    turn = role = team = card = None
    diamonds, items, boss, jokers = 0, (), 0, state.setup.mix[JOKER]
    out, revealed = [], {}
    for _, kind, *details in witnessed:
        match kind, *details:
            case "turn", turn, _:
                pass
            case "end", *_:
                turn = None
            case "role", _, role:
                team = variant.roles[role].team
            case "team", _, team:
                pass
            case "card", owner, dealt if owner == seat:
                card = dealt
            case "pocket", _, diamonds, items:
                pass
            case "boss", boss:
                pass
            case "jokers", jokers:
                pass
            case "eliminated", victim:
                out.append(victim)
            case "revealed", shown, shown_role, _:
                revealed[shown] = shown_role
    events = tuple(as_event(entry) for entry in witnessed if entry[1] != "turn")
    return View(
        seat, state.setup.players, dict(state.setup.mix), turn, role, team, card, diamonds, items,
        boss, jokers, tuple(sorted(out)), revealed, events,
    )  # fmt: skip


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(part) for key, part in value.items()}
    return [_plain(part) for part in value] if isinstance(value, tuple) else value
