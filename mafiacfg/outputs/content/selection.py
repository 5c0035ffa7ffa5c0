"""Which setups, pieces and entries of a variant a kit prints."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from mafiacfg.base.errors import SetupError, UsageError
from mafiacfg.base.fields import ENGLISH, in_language
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import counted, joined, quoted
from mafiacfg.mixes import choose_mix, judge, require_mixes
from mafiacfg.mixes.repair import repair
from mafiacfg.mixes.search import without_pieces
from mafiacfg.mixes.suggestions import new_pieces, suggested_mixes
from mafiacfg.mixes.typed import mixes_called
from mafiacfg.model.in_play import pieces_in_play
from mafiacfg.model.variant import DIAMOND, Mix, NamedMix, Variant
from mafiacfg.outputs.content.setups import PrintedSetup, judged, named_setups
from mafiacfg.outputs.content.texts import key_of


@dataclass(frozen=True, kw_only=True)
class Selection:
    variant: Variant
    rows: Sequence[PrintedSetup] = ()  # at most one for each player count
    suggested: Sequence[PrintedSetup] = ()  # beside the rows, for the new roles
    mixes: Sequence[PrintedSetup] = ()  # named or typed; a known misprint is among them
    is_narrowed: bool = False  # so that only the pieces of these setups are printed
    missing: Mix = field(default_factory=dict)
    only: frozenset[str] | None = None  # the keys of the entries to print; None for all
    notes: Sequence[str] = ()
    warnings: Sequence[str] = ()

    @cached_property
    def setups(self) -> list[PrintedSetup]:
        """Those that can be played."""
        return [setup for setup in (*self.rows, *self.suggested, *self.mixes) if setup.verdict != "illegal"]

    @property
    def tonight(self) -> PrintedSetup | None:
        """The only one, apart from our suggestions."""
        is_alone = len(self.setups) == 1 + len(self.suggested)
        return self.setups[0] if self.is_narrowed and is_alone else None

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

    @cached_property
    def new_pieces(self) -> list[str]:
        return new_pieces(self.variant)

    def shows(self, key: str) -> bool:
        return self.only is None or key in self.only

    def shows_piece(self, id: str) -> bool:
        return self.shows(key_of(self.variant, id))

    def shows_setup(self, setup: PrintedSetup) -> bool:
        """Where only some entries are printed, whether it is or holds one of them."""
        pieces = (DIAMOND, *(id for id, count in (setup.mix or {}).items() if count))
        return (
            self.is_narrowed or not setup.mix or self.shows(setup.key) or any(map(self.shows_piece, pieces))
        )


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


def own_mixes(variant: Variant, counts: Sequence[int], missing: Mix) -> Selection:
    """The named mixes that no published game has, as if they were given."""
    require_mixes(variant)
    own = [it for it in _named(variant, counts) if it.key in variant.additions.house]
    legal = [it for it in own if it.verdict != "illegal"]
    mixes, notes = _named_without(variant, missing, legal)
    if not mixes:
        raise SetupError(f"`{variant.id}` names no mix of its own that can be played, so nothing was built.")
    warnings = _on_illegal(variant, own)
    return Selection(
        variant=variant, mixes=mixes, is_narrowed=True, missing=missing, notes=notes, warnings=warnings
    )


def usual_setups(
    variant: Variant, counts: Sequence[int], missing: Mix, all_mixes: bool, progress: Progress
) -> Selection:
    """The table's rows and the mixes that we suggest; and for more than one count, the named mixes."""
    for players in counts:
        choose_mix(variant, players, None)
    is_for_tonight, counts = len(counts) == 1, counts or variant.players
    if variant.deck:
        dealt = [PrintedSetup(players, None) for players in counts]
        return Selection(variant=variant, rows=dealt, is_narrowed=is_for_tonight)

    box, house = without_pieces(variant, missing).box, variant.additions.house
    new = [id for id in new_pieces(variant) if id in variant.counted_pieces and box[id]]
    rows = [judged(variant, players, variant.table[players], missing) for players in counts]
    if is_for_tonight:
        _require_legal(variant, rows[0], missing, "This mix")
    rows, notes = _rows_without(variant, missing, rows) if missing else (rows, [])
    suggested = []
    for found in suggested_mixes(variant, progress):
        setup = _nearest(variant, found.players, found.mix, missing) if found.players in counts else None
        if setup and len(_unshown(new, [setup])) < len(new):
            suggested.append(replace(setup, is_suggested=True))

    named = [] if is_for_tonight else _named(variant, counts)
    mixes = [setup for setup in named if setup.key in house]
    warnings = _on_illegal(variant, [it for it in mixes if not variant.mixes[it.named or ""].repair])
    if all_mixes or not (new or any(f"mixes.{id}" in house for id in variant.mixes)):
        mixes += [setup for setup in named if setup.key not in house]
    if left_out := len(named) - len(mixes):
        notes.append(f"{counted(left_out, 'inherited mix', 'inherited mixes')} left out: see `--all-mixes`.")
    if missing:
        mixes, lost = _named_without(variant, missing, mixes)
        notes += lost
    if unshown := _unshown(new, [*rows, *suggested, *mixes]):
        notes.append(f"No setup that is printed has {quoted(unshown, 'or')}. `--mix` prints any legal mix.")
    return Selection(
        variant=variant,
        rows=rows,
        suggested=suggested,
        mixes=mixes,
        is_narrowed=is_for_tonight,
        missing=missing,
        notes=notes,
        warnings=warnings,
    )


def why(variant: Variant, setup: PrintedSetup, missing: Mix) -> str:
    """The reasons for its verdict."""
    return judge(without_pieces(variant, missing), setup.players, setup.mix or {}).why(variant)


def _named(variant: Variant, counts: Sequence[int]) -> list[PrintedSetup]:
    return [setup for setup in named_setups(variant) if not counts or setup.players in counts]


def _on_illegal(variant: Variant, setups: Iterable[PrintedSetup]) -> list[str]:
    return [
        f"The mix `{in_language(variant.mixes[it.named].name, ENGLISH)}` for {it.players} players is not "
        f"legal, so its card is left out. {why(variant, it, {})}"
        for it in setups
        if it.named and it.verdict == "illegal"
    ]


def _named_without(
    variant: Variant, missing: Mix, mixes: Sequence[PrintedSetup]
) -> tuple[list[PrintedSetup], list[str]]:
    """Those that the box can make, and a note on the others."""
    kept = [it for it in mixes if judged(variant, it.players, it.mix or {}, missing).verdict != "illegal"]
    lost = [it.named for it in mixes if it not in kept and it.verdict != "illegal"]
    return kept, [f"Without the missing pieces, these mixes are left out: {quoted(lost)}."] if lost else []


def _rows_without(
    variant: Variant, missing: Mix, rows: Sequence[PrintedSetup]
) -> tuple[list[PrintedSetup], list[str]]:
    """A row that the box cannot make gives way to the nearest mix that it can, with a note."""
    nearest = {row.players: _nearest(variant, row.players, row.mix or {}, missing) for row in rows}
    if not any(nearest.values()):
        raise SetupError("No mix can be made without the missing pieces, so nothing was built.")
    changed = [row.players for row in rows if row.verdict == "illegal" and nearest[row.players]]
    changes = {
        "the rows for {} players are changed to the nearest mixes": changed,
        "no mix can be made for {} players": [players for players, row in nearest.items() if not row],
    }
    notes = [f"Without the missing pieces, {what.format(joined(it))}." for what, it in changes.items() if it]
    return [row for row in nearest.values() if row], notes


def _nearest(variant: Variant, players: int, mix: Mix, missing: Mix) -> PrintedSetup | None:
    """The mix if it is legal. Else a standard one if one is as near as any, then one with no further role."""
    reduced = without_pieces(variant, missing)
    found = judge(reduced, players, mix)
    mixes = repair(reduced, found).fewest if found.verdict == "illegal" else [mix]
    setups = (judged(variant, players, it, missing) for it in mixes)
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
