"""Which setups, pieces and entries of a variant a kit prints."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from mafiacfg.base.errors import SetupError, UsageError
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import counted, joined, quoted
from mafiacfg.mixes import choose_mix, judge, repair, require_mixes, without_pieces
from mafiacfg.mixes.typed import mixes_called
from mafiacfg.model.in_play import pieces_in_play
from mafiacfg.model.variant import Mix, NamedMix, Variant
from mafiacfg.outputs.content.setups import PrintedSetup, judged, named_setups
from mafiacfg.outputs.content.suggested_mixes import featured_rows, further_mixes
from mafiacfg.outputs.content.texts import key_of


@dataclass(frozen=True, kw_only=True)
class Selection:
    variant: Variant
    rows: Sequence[PrintedSetup] = ()  # at most one for each player count
    mixes: Sequence[PrintedSetup] = ()  # named or typed; a known misprint is among them
    is_narrowed: bool = False  # so that only the pieces of these setups are printed
    missing: Mix = field(default_factory=dict)
    only: frozenset[str] | None = None  # the keys of the entries to print; None for all
    notes: Sequence[str] = ()

    @cached_property
    def setups(self) -> list[PrintedSetup]:
        """Those that can be played."""
        return [setup for setup in (*self.rows, *self.mixes) if setup.verdict != "illegal"]

    @property
    def tonight(self) -> PrintedSetup | None:
        return self.setups[0] if self.is_narrowed and len(self.setups) == 1 else None

    @cached_property
    def box(self) -> Mix:
        """How many of each piece it takes to play any of the setups."""
        if not self.is_narrowed or self.variant.deck:
            return without_pieces(self.variant, self.missing).box
        mixes = [setup.mix or {} for setup in self.setups]
        return {id: max(mix.get(id, 0) for mix in mixes) for id in self.variant.mix_pieces}

    @cached_property
    def in_play(self) -> tuple[str, ...] | None:
        """None if that is every piece."""
        return pieces_in_play(self.variant, self.box) if self.is_narrowed or self.missing else None

    @property
    def span(self) -> str:
        """The player counts, as in `5–12`."""
        counts = [setup.players for setup in self.setups] or self.variant.players
        return "–".join(map(str, sorted({min(counts), max(counts)})))

    @property
    def new_pieces(self) -> list[str]:
        """Those that no published game has."""
        return [id for id in self.variant.pieces if key_of(self.variant, id) in self.variant.additions.house]

    def shows(self, key: str) -> bool:
        return self.only is None or key in self.only

    def shows_piece(self, id: str) -> bool:
        return self.shows(key_of(self.variant, id))

    def only_with(self, keys: frozenset[str]) -> Selection:
        """With only these entries, and the setups that are or hold one of them."""
        chosen = replace(self, only=keys)

        def kept(setups: Iterable[PrintedSetup]) -> list[PrintedSetup]:
            held = ((it, [id for id, count in (it.mix or {}).items() if count]) for it in setups)
            return [it for it, pieces in held if it.key in keys or any(map(chosen.shows_piece, pieces))]

        if self.is_narrowed or self.variant.deck:
            return chosen
        return replace(chosen, rows=kept(self.rows), mixes=kept(self.mixes))


def given_mixes(
    variant: Variant,
    typed: Sequence[str],
    listed: Mapping[str, NamedMix],
    counts: Sequence[int],
    missing: Mix,
) -> Selection:
    """The mixes that are named, typed out or listed. One player count is theirs; more are a limit."""
    require_mixes(variant)
    setups: list[PrintedSetup] = []
    for mix in dict.fromkeys(typed):
        players, whole = choose_mix(variant, counts[0] if len(counts) == 1 else None, mix)
        if counts and players not in counts:
            raise UsageError(f"The mix `{mix}` is for {players} players, which `--players` leaves out.")
        names = (id for id in mixes_called(variant, mix) if variant.mixes[id].players == players)
        setup = judged(variant, players, whole or {}, missing, next(names, None))
        subject = f"The mix `{mix}`" if len(typed) + len(listed) > 1 else "This mix"
        _require_legal(variant, setup, missing, subject)
        setups += [setup] if setup not in setups else []
    setups += [judged(variant, named.players, named.mix, missing, id) for id, named in listed.items()]
    with_listed = replace(variant, mixes={**variant.mixes, **listed})
    return Selection(variant=with_listed, mixes=setups, is_narrowed=True, missing=missing)


def usual_setups(
    variant: Variant,
    counts: Sequence[int],
    missing: Mix,
    all_mixes: bool,
    progress: Progress,
) -> Selection:
    """A row for each player count, then the named mixes. For one count, its row alone."""
    for players in counts:
        choose_mix(variant, players, None)
    if variant.deck:
        dealt = [PrintedSetup(players, None) for players in counts or variant.players]
        return Selection(variant=variant, rows=dealt, is_narrowed=len(counts) == 1)

    box, house = without_pieces(variant, missing).box, variant.additions.house
    new = [id for id in variant.counted_pieces if key_of(variant, id) in house and box[id]]
    inherited = [players for players in variant.players if f"table.{players}" not in house]
    table = {**variant.table, **featured_rows(variant, inherited, new)}
    rows = [judged(variant, players, table[players], missing) for players in counts or variant.players]
    if len(counts) == 1:
        _require_legal(variant, rows[0], missing, "This mix")
        advice = "Give `--mix` for another mix."
        swapped = [id for id in new if table[counts[0]].get(id) and not variant.table[counts[0]].get(id)]
        notes = [f"This is the table's row with {quoted(swapped)} swapped in. {advice}"] if swapped else []
        notes += _on_unshown(new, rows, advice)
        return Selection(variant=variant, rows=rows, is_narrowed=True, missing=missing, notes=notes)

    notes = []
    named = [setup for setup in named_setups(variant) if setup.players in (counts or variant.players)]
    mixes = [setup for setup in named if setup.key in house]
    mixes_of_its_own = any(f"mixes.{id}" in house for id in variant.mixes)
    if all_mixes or not (new or mixes_of_its_own):
        mixes += [setup for setup in named if setup.key not in house]
    if left_out := len(named) - len(mixes):
        notes.append(f"{counted(left_out, 'inherited mix', 'inherited mixes')} left out: see `--all-mixes`.")
    if missing:
        rows, mixes = _made_without(variant, missing, rows, mixes, notes)
    unshown, playable = _unshown(new, [*rows, *mixes]), [row.players for row in rows]
    further = further_mixes(without_pieces(variant, missing), playable, unshown, progress)
    mixes += [judged(variant, players, mix, missing) for players, mix in further]
    notes += _on_unshown(new, [*rows, *mixes], "No legal mix for these player counts can hold it.")
    return Selection(variant=variant, rows=rows, mixes=mixes, missing=missing, notes=notes)


def why(variant: Variant, setup: PrintedSetup, missing: Mix) -> str:
    """The reasons for its verdict."""
    return judge(without_pieces(variant, missing), setup.players, setup.mix or {}).why(variant)


def _made_without(
    variant: Variant, missing: Mix, rows: list[PrintedSetup], mixes: list[PrintedSetup], notes: list[str]
) -> tuple[list[PrintedSetup], list[PrintedSetup]]:
    """A row that the box cannot make gives way to the nearest mix that it can. Such a named mix goes."""
    reduced = without_pieces(variant, missing)
    nearest = {row.players: _nearest(variant, row, missing) for row in rows if row.verdict == "illegal"}
    mended = [setup for row in rows if (setup := nearest.get(row.players, row))]
    if not mended:
        raise SetupError("No mix can be made without the missing pieces, so nothing was built.")
    kept = [mix for mix in mixes if judge(reduced, mix.players, mix.mix or {}).verdict != "illegal"]
    for what, lost in (
        ("the rows for {} players are changed to the nearest mixes", [n for n in nearest if nearest[n]]),
        ("no mix can be made for {} players", [n for n in nearest if not nearest[n]]),
        (
            "these mixes are left out: {}",
            [f"`{mix.named}`" for mix in mixes if mix not in kept and mix.verdict != "illegal"],
        ),
    ):
        notes += [f"Without the missing pieces, {what.format(joined(lost))}."] if lost else []
    return mended, kept


def _nearest(variant: Variant, row: PrintedSetup, missing: Mix) -> PrintedSetup | None:
    """A standard mix if one is as near as any; then one that brings in no further role."""
    reduced, mix = without_pieces(variant, missing), row.mix or {}
    repairs = repair(reduced, judge(reduced, row.players, mix)).fewest
    setups = (judged(variant, row.players, it, missing) for it in repairs)
    return min(
        setups, key=lambda it: (it.verdict != "standard", len({*(it.mix or ())} - {*mix})), default=None
    )


def _require_legal(variant: Variant, setup: PrintedSetup, missing: Mix, subject: str) -> None:
    if setup.verdict == "illegal":
        raise SetupError(
            f"{subject} is illegal, so nothing was built. {why(variant, setup, missing)} "
            "`mafiacfg mix check` shows the nearest legal mixes."
        )


def _unshown(pieces: Iterable[str], setups: Sequence[PrintedSetup]) -> list[str]:
    shown = {id for it in setups if it.verdict != "illegal" for id, count in (it.mix or {}).items() if count}
    return [id for id in pieces if id not in shown]


def _on_unshown(new: Sequence[str], setups: Sequence[PrintedSetup], advice: str) -> list[str]:
    unshown = _unshown(new, setups)
    return [f"No setup that is printed has {quoted(unshown, 'or')}. {advice}"] if unshown else []
