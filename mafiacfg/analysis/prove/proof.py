"""What a run of `prove` found, and exactly how far it looked."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from mafiacfg.analysis.prove.meetings import Meeting
from mafiacfg.base.diagnostics import Diagnostic, KeyPath
from mafiacfg.base.text import quoted
from mafiacfg.language.trees import ids_after
from mafiacfg.model.expressions import uses
from mafiacfg.model.in_play import FOUL
from mafiacfg.model.variant import Mix, Variant


@dataclass(frozen=True)
class Searched:
    players: int
    mix: Mix
    complete: bool  # every legal game was covered; otherwise this is only a sample
    positions: int  # that the rules can tell apart, as far as the search came
    games: int  # played at random


@dataclass(frozen=True)
class Mend:
    """One edit against a hole. If it adds nothing to what is `at`, it takes that out of the file."""

    label: str
    at: KeyPath  # mostly of a step; the last key is its index, if it stands in a list
    before: Mapping[str, str] | None = None  # a step to put before that one
    only_if: str = ""  # a condition to put it under
    after: Mapping[str, str] | None = None
    flag: str = ""  # of that step, to turn on


@dataclass(frozen=True)
class Hole:
    diagnostic: Diagnostic  # with its `game` and `story`
    rule: KeyPath  # of the file's own rule that is most to blame; empty if none had a hand in it
    mends: tuple[Mend, ...]  # the mildest first
    rivals: tuple[str, ...] = ()  # the two rules whose order the file must give


@dataclass(frozen=True)
class Proof:
    variant: Variant
    diagnostics: tuple[Diagnostic, ...]
    holes: tuple[Hole, ...]  # the flaws among those, which a game shows
    meetings: tuple[Meeting, ...]
    wins: tuple[Meeting, ...]  # those in the way that pieces win, which need no ruling
    may_meet: tuple[tuple[str, str], ...]  # pieces with no ruling: not ruled out, but seen in no game
    searched: tuple[Searched, ...]
    not_searched: tuple[Searched, ...]  # planned, but an interruption came first
    covers_every_pair: bool  # of the pieces that can meet; always False for one given mix
    complete: bool  # the plan was made in full, and each of its mixes was searched completely
    not_modelled: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "variant": self.variant.id,
            "diagnostics": [found.to_json() for found in self.diagnostics],
            "meetings": [asdict(meeting) for meeting in self.meetings],
            "wins": [asdict(meeting) for meeting in self.wins],
            "complete": self.complete,
            "searched": [asdict(mix) for mix in self.searched],
            "not_searched": [{"players": mix.players, "mix": mix.mix} for mix in self.not_searched],
            "covers_every_pair": self.covers_every_pair,
            "not_modelled": list(self.not_modelled),
        }


def not_modelled(variant: Variant, new_pieces: Collection[str]) -> Iterator[str]:
    if FOUL in variant.events:
        yield "a referee's fouls"
    if variant.table_rules:
        yield f"the printed table rules ({quoted(variant.table_rules)})"
    with_rules = {rule.owner for rule in variant.rules}
    with_rules.update(id for id, role in variant.roles.items() if role.seen_as or role.passes_for)
    with_rules.update(id for use in uses(variant) for id in ids_after("role", use.tree))
    if plain := [
        id
        for id, role in variant.roles.items()
        if id in new_pieces and id in variant.box and id not in with_rules and role.wins_if is False
    ]:
        yield f"any power in the text of {quoted(plain, 'or')}, with no rule behind it"
    yield "whatever else is only printed"
    if variant.options:
        yield "other values of the options"
