"""The warnings about what no game showed: a role's win, a rule, or an ending."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto

from mafiacfg.analysis.prove.evidence import ENDS, FINISHES, FIRES, IS_HAD, SURVIVES, WINS, Observations
from mafiacfg.analysis.prove.schedule import Coverage
from mafiacfg.analysis.prove.watch import CLASH
from mafiacfg.base.diagnostics import Finding, KeyPath, Spot
from mafiacfg.language.effect import Does
from mafiacfg.language.effects import Effect, every_effect
from mafiacfg.model.in_play import FOUL, pieces_in_play
from mafiacfg.model.variant import Variant

# An inherited rule may be idle because of this file, so the warning is its author's business too.
INHERITED = Spot(("extends",), "inherited here")


class Extent(Enum):
    """What the mixes that were searched stand for."""

    ONE_MIX = auto()
    SOME_MIXES = auto()
    WHOLE_VARIANT = auto()
    CUT_SHORT = auto()  # time ran out before all the mixes were chosen


class Absences:
    """The roles, rules and endings of which play has shown no win, no firing and no game."""

    def __init__(
        self,
        variant: Variant,
        evidence: Observations,
        coverage: Sequence[Coverage],
        reach: Extent,
        is_own: Callable[[KeyPath], bool],
        *,
        has_errors: bool,
    ) -> None:
        self._variant, self._evidence, self._coverage = variant, evidence, coverage
        self._reach, self._is_own, self._fouls = reach, is_own, _only_after_fouls(variant)
        self._played, self._has_errors = [mix for mix in coverage if mix.games], has_errors
        clashing = {id for seen in evidence.games if seen.kind == CLASH for id in seen.about[:2]}
        self._shut_out = [
            rule for rule in variant.rules if rule.id in clashing and not evidence.has(FIRES, rule.id)
        ]

    def findings(self) -> Iterator[Finding]:
        """What may merely follow from a reported error is left until that is mended."""
        if not self._played or (
            self._has_errors and not any(self._evidence.has(ENDS, id) for id in self._variant.endings)
        ):
            return
        for finding in (*self._roles(), *self._rules(), *self._endings()):
            is_inherited = INHERITED in finding.spots
            if is_inherited and self._has_errors:
                continue
            # One mix need not use all the rules and endings that it inherits.
            is_usual = is_inherited and self._reach is Extent.ONE_MIX and finding.code != "never-wins"
            yield replace(finding, severity="note") if is_usual else finding

    def _roles(self) -> Iterator[Finding]:
        without_token = pieces_in_play(self._variant, {}) if self._reach is Extent.WHOLE_VARIANT else ()
        for id in self._variant.roles:
            mixes = [mix for mix in self._coverage if id in mix.live.roles]
            is_tried = any(mix.games for mix in mixes) if mixes else id in without_token
            if self._evidence.has(WINS, id) or not is_tried or self._is_kept_from_winning_by_a_hole(id):
                continue
            if self._evidence.has(IS_HAD, id):
                claim, shown = f"The role `{id}` never wins", [mix.rules_out(WINS, id) for mix in mixes]
                fix = self._how_to_win(id)
            else:
                claim, shown = (
                    f"Nobody has the role `{id}`, so it never wins",
                    [mix.rules_out(IS_HAD, id) for mix in mixes],
                )
                fix = self._or_remove("See how a player is meant to come by it", ("roles", id))
            yield self._never("never-wins", claim, ("roles", id), shown, fix)

    def _is_kept_from_winning_by_a_hole(self, id: str) -> bool:
        sees_no_ending = (
            self._has_errors and self._evidence.has(IS_HAD, id) and not self._evidence.has(FINISHES, id)
        )
        return sees_no_ending or any(rule.owner == id for rule in self._shut_out)

    def _or_remove(self, advice: str, path: KeyPath) -> str:
        if self._is_own(path):
            return f"{advice}, or remove it."
        return f"{advice}, and whether a change in this file prevents that."

    def _how_to_win(self, id: str) -> str:
        role = self._variant.roles[id]
        unless_out = "A player who is out does not win, unless `wins_when_out` holds for him."
        if not self._evidence.has(FINISHES, id):
            return "No game ends while somebody has this role. See which rule takes it from him."
        if not self._evidence.has(SURVIVES, id):
            return f"Its holder is always out by the end. {unless_out}"
        if role.wins_if is not False:
            return f"See whether its `wins_if` can hold while he is in play. {unless_out}"
        if role.team:
            return f"See whether an ending that rewards `{role.team}` can happen while he is in play."
        return "Give it a `team` that an ending rewards, a `wins_if`, or a place among some `winners`."

    def _rules(self) -> Iterator[Finding]:
        fix = "See whether its `if` can hold, its event can happen, and another rule always goes first."
        for rule in self._variant.rules:
            is_idle = not self._evidence.has(FIRES, rule.id) and rule not in self._shut_out
            if is_idle and self._was_in_play(rule.owner, rule.events):
                shown = [mix.rules_out(FIRES, rule.id) for mix in self._coverage if rule in mix.live.rules]
                yield self._never("never-fires", f"The rule `{rule.id}` never fires", rule.at, shown, fix)

    def _endings(self) -> Iterator[Finding]:
        steps = every_effect(effect for rule in self._shut_out for effect in rule.effects)
        explained = {step.ends for step in steps}
        ways: dict[str, list[bool]] = {id: [] for id in self._variant.endings}
        for owner, events, effect in _steps(self._variant):
            if effect.ends:
                ways[effect.ends].append(self._was_in_play(owner, events))
        for id, were_in_play in ways.items():
            if not (id in explained or self._evidence.has(ENDS, id)) and (
                any(were_in_play) or not were_in_play
            ):
                shown = [mix.rules_out(ENDS, id) for mix in self._coverage if id in mix.live.endings]
                claim = f"The ending `{id}` never happens"
                fix = self._or_remove("See which rule should `end` the game this way", ("endings", id))
                yield self._never("never-reached", claim, ("endings", id), shown, fix)

    def _was_in_play(self, owner: str | None, events: Collection[str]) -> bool:
        has_owner = owner is None or any(owner in mix.live.pieces for mix in self._played)
        return has_owner and not self._fouls.issuperset(events)

    def _never(self, code: str, claim: str, path: KeyPath, shown: Sequence[bool], fix: str) -> Finding:
        """`shown` says, for each mix in which the claim could be false, whether all its games bear it out."""
        spots = (Spot(path, on_key=True), *([] if self._is_own(path) else [INHERITED]))
        complete = sum(shown)
        where = "the mix" if complete == 1 else f"the {complete} mixes"
        if complete < len(shown) or self._reach is Extent.CUT_SHORT:
            message = f"{claim} in the games that were tried, but those are only a sample."
            advice = "A longer search or fewer players may settle it."
            if complete:
                message = f"{claim} in any game of {where} searched completely for it, but others remain."
                advice += f" If it stays so: {fix}"
            return Finding(code, message, spots, advice, "note")
        if not shown:
            return Finding(code, f"{claim}: nothing leads to it in the mixes taken.", spots, fix, "warning")
        return Finding(code, f"{claim} in any game of {where} searched for it.", spots, fix, "warning")


def _steps(variant: Variant) -> Iterator[tuple[str | None, tuple[str, ...], Effect]]:
    """Every effect, with its rule's owner and the events on which it runs."""
    for event, effects in variant.events.items():
        yield from ((None, (event,), effect) for effect in every_effect(effects))
    for rule in variant.rules:
        yield from ((rule.owner, rule.events, effect) for effect in every_effect(rule.effects))


def _only_after_fouls(variant: Variant) -> set[str]:
    """The foul, and the events that nothing else causes."""
    sources: dict[str, set[str]] = {}
    for _, events, effect in _steps(variant):
        for caused in effect.events_that_it(Does.CAUSE):
            sources.setdefault(caused, set()).update(events)
    found = {FOUL}
    while more := {event for event, causes in sources.items() if causes <= found} - found:
        found |= more
    return found
