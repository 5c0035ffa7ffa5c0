"""Whether accusations come at moments when there can be one, and whether the clock does anything."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mafiacfg.base.diagnostics import Finding, Spot
from mafiacfg.language.effects import Effect
from mafiacfg.language.events import ACCUSATION, TIME_UP
from mafiacfg.language.folding import fold
from mafiacfg.language.parts import Part
from mafiacfg.model.variant import Variant


def accusations_in_their_time(variant: Variant) -> Iterator[Finding]:
    """Nobody is accused during the theft, and an accusation is turned only where one can be under way."""
    for events, _, steps in variant.bodies:
        for step in steps:
            if found := untimely(variant, type(step), events):
                yield Finding("bad-event", found[0], (Spot(step.at, on_key=True),), found[1])


def untimely(variant: Variant, effect: type[Effect], events: Sequence[str]) -> tuple[str, str] | None:
    """Why an effect cannot answer these events, and what to do about it."""
    own = variant.engine_events
    if effect.restarts and events and own.keys() - {ACCUSATION, "eliminated"} >= {*events}:
        fix = "Put it in a rule `when: accusation`. To make a new accusation, write `accuse`."
        return f"No accusation is under way at `{events[0]}`.", fix
    in_theft = [id for id in events if id in own and "theft" in own[id].binds]
    if in_theft and Part.ACCUSED in effect.writes and Part.OTHER not in effect.writes:
        fix = "Put it in a rule `when: box_returns`, or `when: before_accusation`."
        return f"Nobody can be accused at `{in_theft[0]}`, while the box goes round.", fix
    return None


def clock_matters(variant: Variant) -> Iterator[Finding]:
    """A clock runs for some time, and something happens when that is up."""
    clock, spots = variant.clock, (Spot(("clock",), on_key=True),)
    if not (clock or clock.each_turn):
        return
    if isinstance(length := fold(clock.length, {}), int) and length <= 0:
        yield Finding("bad-value", "The clock has no time to run.", spots, "Write, say, `minutes: 10`.")
    elif not (variant.events.get(TIME_UP) or any(TIME_UP in rule.events for rule in variant.rules)):
        fix = "Add a rule such as `rules: {too_late: {when: time_up, do: [cause: boss_falls]}}`."
        yield Finding("no-effect", "Nothing happens when the time is up.", spots, fix, "warning")
