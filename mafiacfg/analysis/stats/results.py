"""One game's result, from a record with moves or from one that only says who won."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from mafiacfg.analysis.stats.lineup import Lineup, listed, read_lineup
from mafiacfg.analysis.stats.logged import Logged, Uncounted, about
from mafiacfg.analysis.stats.people import person, split_list, with_guests_numbered
from mafiacfg.analysis.stats.possible import Possible
from mafiacfg.base.diagnostics import Diagnostic, Place, Severity
from mafiacfg.base.errors import SetupError
from mafiacfg.base.text import closest, joined, normalized, shortened, suggest
from mafiacfg.engine import Engine
from mafiacfg.engine.records import judge_record
from mafiacfg.i18n.headings import is_word
from mafiacfg.language.state import State
from mafiacfg.mixes import choose_mix, judge, read_mix, require_mixes
from mafiacfg.mixes.lists.wording import count_in, is_meant_as_mix, piece_of
from mafiacfg.mixes.typed import UnknownPiece, mixes_called
from mafiacfg.model.options import OptionValue
from mafiacfg.model.variant import Mix, Variant

_KEYS = ("variant", "players", "mix", "ending", "winners", "moves", "options")
_ASIDES = ("roles", "points", "series", "date", "name", "notes")


@dataclass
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


def check_keys(logged: Logged) -> None:
    """Others are the writer's own, unless they look like a slip for one that is absent and would matter."""
    data = logged.data
    if logged.error or not isinstance(data, Mapping):
        raise SetupError(logged.error or "This is not a game. One has `variant`, `players` and `winners`.")
    for key in (str(key) for key in data if key not in (*_KEYS, *_ASIDES)):
        if meant := closest(key, (known for known in _KEYS if known not in data)):
            raise SetupError(f"A game has no key `{shortened(key)}`. Did you mean `{meant}`?")
        message = f"The key `{shortened(key)}` is not known, and is left out."
        logged.remarks.append(Diagnostic("note", "skipped", message, logged.place))


def read_result(engine: Engine, logged: Logged) -> Result:
    """Raises Uncounted. A game that is only doubtful counts, and gets a remark."""
    data = logged.data
    variant = logged.with_mixes(engine) if logged.with_mixes and "mix" in data else engine.variant
    counts, holders = _under_pieces(variant, logged)
    is_in_order = logged.is_in_order and data.get("players") is not None
    with about("players"):
        lineup = read_lineup(variant, data.get("players"), holders)
    with about("roles"):
        lineup.note_roles(data.get("roles"))
    with about("ending"):
        ending = _ending(variant, data.get("ending"))
    with about("mix"):
        given = _mix(variant, lineup.players, data.get("mix"), counts)
        players, mix = choose_mix(variant, lineup.players, given)
    possible = _possible(engine, players, tuple(mix.items()))
    with about("winners"):
        winners = _winners(data.get("winners"), lineup, possible, ending, is_in_order)
    result = Result(logged.place, variant, players, lineup.names, mix, ending, winners, lineup.roles)
    result.date, result.is_in_order = str(data.get("date") or ""), is_in_order
    if variant.series_points:
        with about("points"):
            result.series, result.points = str(data.get("series") or ""), lineup.points(data.get("points"))
        with about("options"):
            if written := data.get("options"):
                options = engine.start(players, None, written).state.setup.options
                result.options = {id: options[id] for id in written}
    elif "points" in data:
        message = f"`{variant.id}` has no series, so points are left out."
        logged.remarks.append(Diagnostic("note", "skipped", message, Place(logged.place.file)))
    if data.get("moves") is not None:
        _replay(engine, logged, given, result)
    elif data.get("winners") is None:
        raise Uncounted("winners", "Say who won, by name or by seat, or write `nobody`. Or give the moves.")
    elif not variant.deck and (judgement := judge(variant, players, mix)).verdict == "illegal":
        logged.remark("mix", f"The mix is illegal. {judgement.why(variant)}")
    elif objection := possible.objection(result.roles, ending, winners):
        key, why = objection
        if not (given or variant.deck or key == "winners"):
            why += " No mix is given, so it is that of the setup table."
        logged.remark(key, f"{why} The game is counted as it is written.")
    elif result.lacks_boss:
        against = possible.objection({0: variant.theft.boss_role, **result.roles}, ending, winners)
        result.against_order = against[1] if against else ""
    return result


@lru_cache(maxsize=256)
def _possible(engine: Engine, players: int, mix: tuple[tuple[str, int], ...]) -> Possible:
    return Possible(engine.variant, players, dict(mix))


def _under_pieces(variant: Variant, logged: Logged) -> tuple[Mix, list[tuple[str, str]]]:
    """In a sheet, under a piece's name stands its count, or who had that role."""
    counts: dict[str, dict[object, int]] = {}
    holders: dict[object, list[tuple[str, str]]] = {}
    beside = logged.cells.get("beside_winners")
    for heading, cell in logged.others:
        id, count = piece_of(variant, heading.text), count_in(cell.text)
        if not id:
            what = f"The column `{shortened(heading.text)}`" if heading.text else "A column with no heading"
            # Where the players stand under their roles, it may hold one of them.
            severity: Severity = "note" if "players" in logged.data else "warning"
            message = f"{what} is not known, and is left out."
            logged.remarks += [logged.grid.note(heading, message, severity)] if logged.grid else []
        elif count is not None:
            counts.setdefault(id, {})[cell.merged_from or cell.column] = count
        elif id in variant.roles and not (cell.problem or re.fullmatch(r"[-+]?[0-9.,]+", cell.text)):
            holders[cell.column, cell.text] = [(name, id) for name in split_list(cell.text)]
            beside = None if cell is beside else beside
        elif cell.problem or id in variant.mix_pieces:
            logged.cells[id] = cell
            raise Uncounted(id, cell.problem or f"`{shortened(cell.text)}` is not a count, such as `2`.")
    if beside:
        message = f"`{shortened(beside.text)}` stands beside the winners, and is not counted as one."
        logged.remark("beside_winners", f"{message} Put all winners in one cell.")
    sums = {id: sum(each.values()) for id, each in counts.items() if id in variant.mix_pieces}
    if not variant.total(sums):  # dashes under roles that nobody had are no mix
        sums = {id: count for id, count in sums.items() if id not in variant.counted_pieces}
    return sums, [holder for each in holders.values() for holder in each]


def _replay(engine: Engine, logged: Logged, mix: Mix | None, result: Result) -> None:
    """The moves decide. What the record says of itself is only compared."""
    record = {key: value for key, value in logged.data.items() if key not in _ASIDES}
    replay = judge_record(engine, record | {"mix": mix, "players": list(result.names) or result.players})
    if replay.error or replay.game is None:
        raise Uncounted("moves", replay.error)
    if (outcome := replay.game.outcome) is None:
        raise Uncounted("moves", "The moves stop before the game ends, so it is not counted.", "warning")
    state, winners = replay.game.state, frozenset(outcome.winners)
    roles = {seat: role for seat, role in enumerate(state.roles) if role}
    won = ", ".join(result.names[seat] if result.names else f"seat {seat}" for seat in outcome.winners)
    won = won or "none"
    for key, agrees, fact in (
        ("ending", result.ending in (None, outcome.ending), f"ending is `{outcome.ending}`"),
        ("winners", result.winners == winners or record.get("winners") is None, f"winners are {won}"),
        ("roles", result.roles.items() <= roles.items(), f"roles are {', '.join(roles.values())}"),
    ):
        if not agrees:
            logged.remark(key, f"By the moves the {fact}, and that is counted.")
    result.mix, result.ending, result.winners, result.roles = state.setup.mix, outcome.ending, winners, roles
    result.state = state if result.variant.series_points else None


def _winners(
    typed: Any, lineup: Lineup, possible: Possible, ending: str | None, in_order: bool
) -> frozenset[int]:
    if isinstance(typed, str):
        if (is_word(typed, "unknown") and lineup.find(typed) is None) or typed.endswith("?"):
            message = f"`{shortened(typed)}` does not say who won, so the game is not counted."
            raise Uncounted("winners", message, "warning")
        if "," in typed and person(typed) in map(person, lineup.names):
            typed = [typed]
        elif re.fullmatch(r"[0-9]+( +[0-9]+)+", typed):
            typed = typed.split()
    winners = with_guests_numbered(listed([] if typed is None else typed))
    sides = [_side(lineup.variant, it) for it in winners if lineup.find(it) is None]
    if not (winners and len(sides) == len(winners) and all(sides)):
        return frozenset(map(lineup.seat, winners))
    try:
        return possible.winners_with({id for side in sides for id in side}, lineup.roles, ending, in_order)
    except SetupError as why:
        side = shortened(joined(winners))
        raise SetupError(f"`{side}` does not tell who won: {why}. Name the winners.") from None


def _side(variant: Variant, typed: str) -> list[str]:
    """The roles of a team, or one role."""
    words = {normalized(it) for it in (typed, typed.partition(" ")[2])} - {""}  # also without an article
    for id, team in variant.teams.items():
        if words & _spellings(id, team.name):
            return [key for key, role in variant.roles.items() if role.team == id]
    ids = map(variant.names.find, sorted(words, key=len, reverse=True))
    return [id for id in ids if id and id in variant.roles][:1]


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
    hint = suggest(str(typed), variant.endings)
    raise SetupError(f"`{variant.id}` has no ending `{shortened(typed)}`. {hint}")


def _mix(variant: Variant, players: int, typed: Any, counts: Mix) -> Mix | None:
    """Columns for the Jokers or extra items alone add to the typed mix, or else to the table's row."""
    if variant.total(counts):
        return counts
    if isinstance(typed, Mapping):
        typed = {str(piece): count for piece, count in typed.items()}
    elif typed is not None:
        typed = ", ".join(listed(typed)) if isinstance(typed, list) else str(typed)
        if (not normalized(typed) or is_word(typed, "usual")) and not mixes_called(variant, typed):
            typed = None
    if not (typed or counts):
        return None
    require_mixes(variant)
    try:
        return {**read_mix(variant, players, typed)[1], **counts}
    except UnknownPiece as error:
        if error.typed != typed or is_meant_as_mix(variant, error.typed):
            raise
        raise SetupError(
            f"`{variant.id}` has no mix `{shortened(error.typed)}`. Keep your mixes on another sheet of this "
            "workbook, or `import` them and name the variant that it writes."
        ) from None
