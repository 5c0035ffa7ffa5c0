"""The warnings: what no game showed, and the pieces whose rules meet with no ruling to go by."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto

from mafiacfg.diagnostics import Finding, KeyPath, Spot
from mafiacfg.model.in_play import pieces_in_play
from mafiacfg.model.rules import Cause, Effect, End, every_effect
from mafiacfg.model.variant import Variant
from mafiacfg.prove.campaign import Coverage
from mafiacfg.prove.evidence import Evidence, Sighting
from mafiacfg.prove.live import FOUL
from mafiacfg.prove.rivalry import MEETING
from mafiacfg.words import counted, joined, quoted

# An inherited rule may be idle because of this file, so the warning is its author's business too.
_INHERITED = Spot(("extends",), "inherited here")


class Reach(Enum):
    """What the mixes that were searched stand for."""

    ONE_MIX = auto()
    SOME_MIXES = auto()
    WHOLE_VARIANT = auto()


class Absences:
    """The roles, rules and endings of which play has shown no win, no firing and no game."""

    def __init__(
        self,
        variant: Variant,
        evidence: Evidence,
        coverage: Sequence[Coverage],
        reach: Reach,
        is_own: Callable[[KeyPath], bool],
    ) -> None:
        self._variant, self._evidence, self._coverage = variant, evidence, coverage
        self._reach, self._is_own, self._fouls = reach, is_own, _only_after_fouls(variant)

    def findings(self) -> Iterator[Finding]:
        yield from self._roles()
        for finding in (*self._rules(), *self._endings()):
            # One mix need not use all that it inherits.
            is_usual = self._reach is Reach.ONE_MIX and _INHERITED in finding.spots
            yield replace(finding, severity="note") if is_usual else finding

    def _roles(self) -> Iterator[Finding]:
        without_token = pieces_in_play(self._variant, {}) if self._reach is Reach.WHOLE_VARIANT else ()
        for id in self._variant.roles:
            mixes = [mix for mix in self._coverage if id in mix.live.roles]
            if id in self._evidence.winners or not (mixes or id in without_token):
                continue
            if id in self._evidence.roles:
                claim, shown = f"The role `{id}` never wins", [id in mix.cannot_win for mix in mixes]
                fix = self._how_to_win(id)
            else:
                claim, shown = f"Nobody has the role `{id}`, so it never wins", [m.is_complete for m in mixes]
                fix = "See how a player is meant to come by it, or remove it."
            yield self._never("never-wins", claim, ("roles", id), shown, fix)

    def _how_to_win(self, id: str) -> str:
        role = self._variant.roles[id]
        unless_out = "A player who is out does not win, unless `wins_when_out` holds for him."
        if id not in self._evidence.survivors:
            return f"Its holder is always out by the end. {unless_out}"
        if role.wins_if is not False:
            return f"See whether its `wins_if` can hold while he is in play. {unless_out}"
        if role.team:
            return f"See whether an ending that rewards `{role.team}` can happen while he is in play."
        return "Give it a `team` that an ending rewards, a `wins_if`, or a place among some `winners`."

    def _rules(self) -> Iterator[Finding]:
        fix = "See whether its `if` can hold, its event can happen, and another rule always goes first."
        for rule in self._variant.rules:
            if rule.id not in self._evidence.rules and self._was_in_play(rule.owner, rule.events):
                shown = [mix.is_complete for mix in self._coverage if rule in mix.live.rules]
                yield self._never("never-fires", f"The rule `{rule.id}` never fires", rule.at, shown, fix)

    def _endings(self) -> Iterator[Finding]:
        fix = "See which rule should `end` the game this way, or remove the ending."
        ways: dict[str, list[bool]] = {id: [] for id in self._variant.endings}
        for owner, events, effect in _steps(self._variant):
            if isinstance(effect, End):
                ways[effect.ending].append(self._was_in_play(owner, events))
        for id, were_in_play in ways.items():
            if id not in self._evidence.endings and (any(were_in_play) or not were_in_play):
                shown = [mix.is_complete for mix in self._coverage if id in mix.live.endings]
                claim = f"The ending `{id}` never happens"
                yield self._never("never-reached", claim, ("endings", id), shown, fix)

    def _was_in_play(self, owner: str | None, events: Collection[str]) -> bool:
        has_owner = owner is None or any(owner in mix.live.pieces for mix in self._coverage)
        return has_owner and not self._fouls.issuperset(events)

    def _never(self, code: str, claim: str, path: KeyPath, shown: Sequence[bool], fix: str) -> Finding:
        """`shown` says, for each mix in which the claim could be false, whether all its games bear it out."""
        spots = (Spot(path, on_key=True), *([] if self._is_own(path) else [_INHERITED]))
        complete = sum(shown)
        if not shown:
            return Finding(code, f"{claim}: nothing leads to it in the mixes taken.", spots, fix, "warning")
        if not complete:
            message = f"{claim} in the games that were tried, but those are only a sample."
            return Finding(code, message, spots, "A larger --budget or fewer players may settle it.", "note")
        where = "the mix" if complete == 1 else f"the {complete} mixes"
        rest = f", nor in a sample of {len(shown) - complete} more" if complete < len(shown) else ""
        return Finding(code, f"{claim} in any game of {where} searched for it{rest}.", spots, fix, "warning")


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
        if isinstance(effect, Cause):
            sources.setdefault(effect.event, set()).update(events)
    found = {FOUL}
    while more := {event for event, causes in sources.items() if causes <= found} - found:
        found |= more
    return found


def missing_rulings(
    variant: Variant, evidence: Evidence, is_own: Callable[[KeyPath], bool]
) -> Iterator[tuple[Finding, Sighting]]:
    """One warning for each piece, under the newer of each pair, with the shortest game in which it meets."""
    rules = {rule.id: rule for rule in variant.rules}
    age = {id: at for at, id in enumerate(variant.pieces)}
    unruled: dict[str, dict[str, Sighting]] = {}
    for sighting in sorted(evidence.games, key=lambda sighting: (evidence.games[sighting].length, sighting)):
        if sighting.kind == MEETING:
            both = sorted(
                (rules[str(id)] for id in sighting.about[:2]),
                key=lambda rule: (is_own(rule.at), age[rule.owner or ""]),
            )
            older, newer = (rule.owner or "" for rule in both)
            if not any(_settles(ruling.between, {older, newer}) for ruling in variant.rulings.values()):
                unruled.setdefault(newer, {}).setdefault(older, sighting)
    for piece, partners in unruled.items():
        others = quoted(other for other in partners if other != piece)
        whom = joined(filter(None, [others, f"a second `{piece}`" if piece in partners else ""]))
        met = (rules[str(id)] for sighting in partners.values() for id in sighting.about[:2])
        in_order = sorted({rule.id: rule for rule in met}.values(), key=lambda rule: rule.owner != piece)
        between = ", ".join(dict.fromkeys([piece, next(iter(partners))]))
        spots = [Spot(rule.at, "" if rule.owner == piece else "meets this", on_key=True) for rule in in_order]
        finding = Finding(
            "no-ruling",
            f"The rules of `{piece}` meet those of {whom}, and no ruling tells the table what happens.",
            (*spots, *([] if any(is_own(rule.at) for rule in in_order) else [_INHERITED])),
            f"Add {counted(len(partners), 'entry', 'entries')} to `rulings`, "
            f"such as `{{between: [{between}], text: …}}`.",
            "warning",
        )
        yield finding, next(iter(partners.values()))


def _settles(between: Collection[str], pair: set[str]) -> bool:
    return pair <= set(between) if len(pair) > 1 else pair == set(between)
