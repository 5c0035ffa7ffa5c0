"""One game's result, from a record with moves or from one that only says who won."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from mafiacfg.analysis.stats.lineup import Lineup, listed, read_lineup
from mafiacfg.analysis.stats.people import person, with_guests_numbered
from mafiacfg.analysis.stats.possible import Possible
from mafiacfg.base.diagnostics import Place
from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import closest, joined, normalized, shortened, suggest
from mafiacfg.engine import Engine
from mafiacfg.engine.records import judge_record
from mafiacfg.i18n.headings import is_word
from mafiacfg.language.state import State
from mafiacfg.mixes import choose_mix, judge
from mafiacfg.mixes.lists.wording import is_meant_as_mix
from mafiacfg.mixes.typed import UnknownPiece, mixes_called
from mafiacfg.model.options import OptionValue
from mafiacfg.model.variant import Mix, Variant

_KEYS = ("variant", "players", "mix", "ending", "winners", "moves", "options")
_ASIDES = ("roles", "points", "series", "date", "name", "notes")


class BadField(SetupError):
    """`key` is the field at fault, which in a spreadsheet tells the cell."""

    def __init__(self, key: str, message: object) -> None:
        super().__init__(str(message))
        self.key = key


class Unfinished(BadField):
    """The moves stop before the end, or nobody knows who won."""


class FromSheet(NamedTuple):
    """What a sheet can say of a game, and a record cannot."""

    counts: Mapping[str, int] = {}  # in columns that are headed by pieces
    holders: Sequence[tuple[str, str]] = ()  # names in such columns, each with its role
    is_in_order: bool = True  # the players are named by seat


@dataclass(frozen=True)
class Result:
    place: Place
    variant: Variant
    players: int
    names: tuple[str, ...]  # by seat; none if only their number is known
    mix: Mix  # whole
    ending: str | None
    winners: frozenset[int]
    roles: Mapping[int, str]  # by seat, as far as they are known
    date: str = ""
    is_in_order: bool = True
    doubts: Sequence[BadField] = field(default=(), compare=False)  # the game counts all the same
    against_order: str = ""  # why the first player cannot have been the boss
    # The rest is for a series.
    series: str = ""  # as the log calls it
    points: tuple[int, ...] = ()  # by seat, if they are written
    options: Mapping[str, OptionValue] = field(default_factory=dict)  # as far as they are written
    state: State | None = None  # at the end, if there are moves
    is_in_period: bool = True

    @property
    def lacks_boss(self) -> bool:
        """Whether only the order of the names tells who he was."""
        is_named = self.variant.theft.boss_role in self.roles.values()
        return self.is_in_order and 0 not in self.roles and not is_named


def unknown_keys(data: Any) -> list[str]:
    """They are the writer's own, unless they look like a slip for one that is absent and would matter."""
    if not isinstance(data, Mapping):
        raise SetupError("This is not a game. One has `variant`, `players`, `ending` and `winners`.")
    unknown = [str(key) for key in data if key not in (*_KEYS, *_ASIDES)]
    for key in unknown:
        if meant := closest(key, (known for known in _KEYS if known not in data)):
            raise SetupError(f"A game has no key `{shortened(key)}`. Did you mean `{meant}`?")
    return unknown


def read_result(engine: Engine, data: Mapping[str, Any], place: Place, sheet: FromSheet) -> Result:
    variant, is_in_order = engine.variant, sheet.is_in_order and data.get("players") is not None
    with _about("players"):
        lineup = read_lineup(variant, data.get("players"), sheet.holders)
    with _about("roles"):
        lineup.note_roles(data.get("roles"))
    with _about("ending"):
        ending = _ending(variant, data.get("ending"))
    with _about("mix"):
        typed = _mix(variant, lineup.players, data.get("mix"), sheet.counts)
        players, mix = _chosen(variant, lineup.players, typed)
    possible = _possible(engine, players, tuple(mix.items()))
    with _about("winners"):
        winners = _winners(data.get("winners"), lineup, possible, ending, is_in_order)
    names, roles = lineup.names, lineup.roles
    stated = Result(
        place, variant, players, names, mix, ending, winners or frozenset(), roles, date_of(data), is_in_order
    )
    if variant.series_points:
        stated = _in_a_series(engine, data, lineup, stated)
    if data.get("moves") is not None:
        return _replayed(engine, {**data, "mix": typed}, stated, has_winners=winners is not None)
    if winners is None:
        raise BadField("winners", "Say who won, by name or by seat, or write `nobody`. Or give the moves.")
    if not variant.deck and (judgement := judge(variant, players, mix)).verdict == "illegal":
        return replace(stated, doubts=[BadField("mix", f"The mix is illegal. {judgement.why(variant)}")])
    doubts = []
    for key, message in possible.objections(roles, ending, winners):
        assumed = (
            ""
            if typed or variant.deck or key == "winners"
            else " No mix is given, so it is that of the setup table."
        )
        doubts.append(BadField(key, f"{message}{assumed} The game is counted as it is written."))
    boss = variant.theft.boss_role
    against = (
        () if doubts or not stated.lacks_boss else possible.objections({0: boss, **roles}, ending, winners)
    )
    return replace(stated, doubts=doubts, against_order=next((why for _, why in against), ""))


@lru_cache(maxsize=256)
def _possible(engine: Engine, players: int, mix: tuple[tuple[str, int], ...]) -> Possible:
    return Possible(engine.variant, players, dict(mix))


def _in_a_series(engine: Engine, data: Mapping[str, Any], lineup: Lineup, stated: Result) -> Result:
    with _about("points"):
        points = lineup.points(data.get("points"))
    with _about("options"):
        written = data.get("options") or {}
        options = engine.start(stated.players, None, written).state.setup.options if written else {}
    return replace(
        stated,
        series=str(data.get("series") or ""),
        points=points,
        options={id: options[id] for id in written},
    )


def date_of(data: Mapping[str, Any]) -> str:
    return str(data.get("date") or "")


@contextmanager
def _about(key: str) -> Iterator[None]:
    try:
        yield
    except BadField:
        raise
    except SetupError as error:
        raise BadField(key, error) from None


def _replayed(engine: Engine, data: Mapping[str, Any], stated: Result, *, has_winners: bool) -> Result:
    """The moves decide. What the record says of itself is only compared."""
    record = {key: value for key, value in data.items() if key not in _ASIDES}
    replay = judge_record(engine, record | {"players": list(stated.names) or stated.players})
    if replay.error or replay.game is None:
        raise BadField("moves", replay.error)
    if (outcome := replay.game.outcome) is None:
        raise Unfinished("moves", "The moves stop before the game ends, so it is not counted.")
    roles = {seat: role for seat, role in enumerate(replay.game.state.roles) if role}
    won = ", ".join(stated.names[seat] if stated.names else f"seat {seat}" for seat in outcome.winners)
    differences = {
        "ending": stated.ending not in (None, outcome.ending) and f"the ending is `{outcome.ending}`",
        "winners": has_winners
        and stated.winners != set(outcome.winners)
        and f"the winners are {won or 'none'}",
        "roles": not stated.roles.items() <= roles.items() and f"the roles are {', '.join(roles.values())}",
    }
    doubts = [
        BadField(key, f"By the moves {fact}, and that is counted.")
        for key, fact in differences.items()
        if fact
    ]
    state = replay.game.state
    stated = replace(stated, mix=state.setup.mix, state=state if stated.variant.series_points else None)
    return replace(
        stated, ending=outcome.ending, winners=frozenset(outcome.winners), roles=roles, doubts=doubts
    )


def _winners(
    typed: Any, lineup: Lineup, possible: Possible, ending: str | None, is_in_order: bool
) -> frozenset[int] | None:
    if typed is None:
        return None
    if isinstance(typed, str):
        if (is_word(typed, "unknown") and lineup.find(typed) is None) or typed.endswith("?"):
            raise Unfinished(
                "winners", f"`{shortened(typed)}` does not say who won, so the game is not counted."
            )
        if "," in typed and person(typed) in map(person, lineup.names):
            typed = [typed]
        elif re.fullmatch(r"[0-9]+( +[0-9]+)+", typed):
            typed = typed.split()
    winners = with_guests_numbered(listed(typed))
    sides = [_side(lineup.variant, it) for it in winners if lineup.find(it) is None]
    if not (winners and len(sides) == len(winners) and all(sides)):
        return frozenset(map(lineup.seat, winners))
    try:
        return possible.winners_with({id for side in sides for id in side}, lineup.roles, ending, is_in_order)
    except SetupError as why:
        raise SetupError(
            f"`{shortened(joined(winners))}` does not tell who won: {why}. Name the winners."
        ) from None


def _side(variant: Variant, typed: str) -> list[str]:
    """The roles of a team, or one role."""
    words = {normalized(it) for it in (typed, typed.partition(" ")[2])} - {""}  # also without an article
    for id, team in variant.teams.items():
        if words & _spellings(id, team.name):
            return [key for key, role in variant.roles.items() if role.team == id]
    return [
        id
        for it in sorted(words, key=len, reverse=True)
        if (id := variant.names.find(it) or "") in variant.roles
    ][:1]


def _spellings(id: str, name: Mapping[str, str]) -> set[str]:
    """A name of two words may come without the first, which is its article."""
    names = [normalized(it) for it in name.values()]
    return {normalized(id), *names, *(it.split()[1] for it in names if re.fullmatch(r"\w{1,3} \w+", it))}


def _ending(variant: Variant, typed: Any) -> str | None:
    if typed is None or not (words := normalized(str(typed))) or is_word(words, "unknown"):
        return None
    for id, ending in variant.endings.items():
        if words in _spellings(id, ending.name):
            return id
    raise SetupError(
        f"`{variant.id}` has no ending `{shortened(typed)}`. {suggest(str(typed), variant.endings)}"
    )


def _chosen(variant: Variant, players: int, typed: str | Mapping[str, int] | None) -> tuple[int, Mix]:
    try:
        return choose_mix(variant, players, typed)
    except UnknownPiece as error:
        if error.typed != typed or is_meant_as_mix(variant, error.typed):
            raise
        raise SetupError(
            f"`{variant.id}` has no mix `{shortened(error.typed)}`. Keep your mixes on another sheet of this "
            "workbook, or `import` them and name the variant that it writes."
        ) from None


def _mix(
    variant: Variant, players: int, typed: Any, counts: Mapping[str, int]
) -> str | Mapping[str, int] | None:
    """Columns for the Jokers or extra items alone add to the typed mix, or else to the table's row."""
    if isinstance(typed, Mapping):
        return {str(piece): count for piece, count in typed.items()}
    typed = None if typed is None else ", ".join(listed(typed)) if isinstance(typed, list) else str(typed)
    if typed and (not normalized(typed) or is_word(typed, "usual")) and not mixes_called(variant, typed):
        typed = None
    if variant.total(counts):
        return counts
    return {**_chosen(variant, players, typed)[1], **counts} if counts else typed
