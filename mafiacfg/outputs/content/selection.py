"""Which setups, pieces and entries of a variant a kit prints."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from mafiacfg.base.errors import SetupError, UsageError
from mafiacfg.base.fields import in_language
from mafiacfg.base.progress import Progress
from mafiacfg.base.text import counted, joined, quoted
from mafiacfg.mixes import choose_mix, judge
from mafiacfg.mixes.repair import repair
from mafiacfg.mixes.search import without_pieces
from mafiacfg.mixes.suggestions import new_pieces, suggested_mixes
from mafiacfg.mixes.typed import mixes_called
from mafiacfg.model.in_play import pieces_in_play
from mafiacfg.model.variant import DIAMOND, Mix, NamedMix, Variant
from mafiacfg.outputs.content.setups import PrintedSetup, judged, named_setups
from mafiacfg.outputs.content.texts import key_of


@dataclass
class Selection:
    """One of `take_given`, `take_own` and `take_usual` fills it."""

    variant: Variant
    missing: Mix
    only: frozenset[str] | None  # the keys of the entries to print; None for all
    is_narrowed: bool = True  # so that only the pieces of these setups are printed
    rows: list[PrintedSetup] = field(default_factory=list)  # at most one for each player count
    suggested: list[PrintedSetup] = field(default_factory=list)  # beside the rows, for the new roles
    mixes: list[PrintedSetup] = field(default_factory=list)  # named or typed; a known misprint is among them
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._at_hand, self.new_pieces = without_pieces(self.variant, self.missing), new_pieces(self.variant)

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
            return self._at_hand.box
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

    def shows(self, key: str) -> bool:
        return self.only is None or key in self.only

    def shows_piece(self, id: str) -> bool:
        return self.shows(key_of(self.variant, id))

    def shows_setup(self, setup: PrintedSetup) -> bool:
        """Where only some entries are printed, whether it is or holds one of them."""
        pieces = (DIAMOND, *(id for id, count in (setup.mix or {}).items() if count))
        is_shown = self.shows(setup.key) or any(map(self.shows_piece, pieces))
        return self.is_narrowed or not setup.mix or is_shown

    def take_given(self, typed: Sequence[str], listed: Mapping[str, NamedMix], counts: Sequence[int]) -> None:
        """The mixes that are named, typed out or listed. One player count is theirs; more are a limit."""
        variant = self.variant
        for mix in dict.fromkeys(typed):
            players, whole = choose_mix(variant, counts[0] if len(counts) == 1 else None, mix)
            if counts and players not in counts:
                raise UsageError(f"The mix `{mix}` is for {players} players, which `--players` leaves out.")
            names = (id for id in mixes_called(variant, mix) if variant.mixes[id].players == players)
            setup = judged(self._at_hand, players, whole, next(names, None))
            self._require_legal(setup, f"The mix `{mix}`" if len(typed) + len(listed) > 1 else "This mix")
            self.mixes += [setup] if setup not in self.mixes else []
        self.mixes += (judged(self._at_hand, named.players, named.mix, id) for id, named in listed.items())
        self.variant = replace(variant, mixes={**variant.mixes, **listed})

    def take_own(self, counts: Sequence[int]) -> None:
        """The named mixes that no published game has, as if they were given."""
        variant = self.variant
        own = [it for it in named_setups(variant) if it.key in variant.additions.house]
        own = [it for it in own if not counts or it.players in counts]
        self._warn_of_illegal(own)
        self._take_named([it for it in own if it.verdict != "illegal"])
        if not self.mixes:
            raise SetupError(f"`{variant.id}` names no mix of its own that can be played. Nothing was built.")

    def take_usual(self, counts: Sequence[int], all_mixes: bool, progress: Progress) -> None:
        """The table's rows and the mixes that we suggest; and for more than one count, the named mixes."""
        variant, house = self.variant, self.variant.additions.house
        for players in counts:
            choose_mix(variant, players, None)
        self.is_narrowed, counts = len(counts) == 1, counts or variant.players
        if variant.deck:
            self.rows = [PrintedSetup(players, None) for players in counts]
            return
        self._take_rows([judged(self._at_hand, players, variant.table[players]) for players in counts])
        new = [id for id in self.new_pieces if id in variant.counted_pieces and self._at_hand.box[id]]
        for found in (found for found in suggested_mixes(variant, progress) if found.players in counts):
            if (setup := self._nearest(found.players, found.mix)) and _unshown(new, [setup]) != new:
                self.suggested.append(replace(setup, is_suggested=True))
        named = [] if self.is_narrowed else [it for it in named_setups(variant) if it.players in counts]
        mixes = [setup for setup in named if setup.key in house]
        self._warn_of_illegal(it for it in mixes if not variant.mixes[it.named or ""].repair)
        if all_mixes or not (new or any(f"mixes.{id}" in house for id in variant.mixes)):
            mixes += [setup for setup in named if setup.key not in house]
        if left_out := len(named) - len(mixes):
            inherited = counted(left_out, "inherited mix", "inherited mixes")
            self.notes.append(f"{inherited} left out: see `--all-mixes`.")
        self._take_named(mixes)
        if unshown := quoted(_unshown(new, self.setups), "or"):
            self.notes.append(f"No setup that is printed has {unshown}. `--mix` prints any legal mix.")

    def _take_named(self, mixes: Sequence[PrintedSetup]) -> None:
        """Those that the box can make."""
        for it in mixes:
            if not self.missing or judged(self._at_hand, it.players, it.mix).verdict != "illegal":
                self.mixes.append(it)
        if lost := [it.named for it in mixes if it.verdict != "illegal" and it not in self.mixes]:
            self.notes.append(f"Without the missing pieces, these mixes are left out: {quoted(lost)}.")

    def _take_rows(self, rows: list[PrintedSetup]) -> None:
        """In a whole kit, a row that the box cannot make gives way to the nearest mix that it can."""
        if self.is_narrowed:
            self._require_legal(rows[0], "This mix")
        nearest = {row.players: self._nearest(row.players, row.mix or {}) for row in rows}
        self.rows = [row for row in nearest.values() if row] if self.missing else rows
        if not self.rows:
            raise SetupError("No mix can be made without the missing pieces, so nothing was built.")
        changed = [row.players for row in self.rows if row not in rows]
        lost = [players for players, row in nearest.items() if self.missing and not row]
        if changed:
            what = f"the rows for {joined(changed)} players are changed to the nearest mixes"
            self.notes.append(f"Without the missing pieces, {what}.")
        if lost:
            self.notes.append(f"Without the missing pieces, no mix can be made for {joined(lost)} players.")

    def _nearest(self, players: int, mix: Mix) -> PrintedSetup | None:
        """The mix if it is legal. Else of the nearest, a standard one, then one with no further role."""
        found = judge(self._at_hand, players, mix)
        mixes = repair(self._at_hand, found).fewest if found.verdict == "illegal" else [mix]
        plainest = sorted(mixes, key=lambda it: len({*it} - {*mix}))
        setups = (judged(self._at_hand, players, it) for it in plainest)
        return min(setups, key=lambda it: it.verdict != "standard", default=None)

    def _warn_of_illegal(self, setups: Iterable[PrintedSetup]) -> None:
        for it in (it for it in setups if it.verdict == "illegal"):
            mix = f"The mix `{in_language(self.variant.mixes[it.named or ''].name)}` for {it.players} players"
            self.warnings.append(f"{mix} is not legal, so its card is left out. {it.why(self.variant)}")

    def _require_legal(self, setup: PrintedSetup, subject: str) -> None:
        if setup.verdict == "illegal":
            raise SetupError(
                f"{subject} is illegal, so nothing was built. {setup.why(self.variant)} "
                "`mafiacfg mix check` shows the nearest legal mixes."
            )


def _unshown(pieces: Iterable[str], setups: Sequence[PrintedSetup]) -> list[str]:
    return [id for id in pieces if not any(it.mix and it.mix.get(id) for it in setups)]
