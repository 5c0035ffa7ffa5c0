"""Holds every effect, a new one too, to its declaration. Each message says what to do."""

import re

import pytest

from mafiacfg.engine.assembler import STOP
from mafiacfg.engine.view import Viewer
from mafiacfg.language.effects import EFFECTS
from mafiacfg.language.log import ENTRIES
from mafiacfg.language.parts import Part
from mafiacfg.language.players import PUBLIC, seats
from mafiacfg.language.state import State
from tests.language.samples import OTHERWISE, STEERING, changed, position, read_by, samples_of
from tests.support import ROOT, holdings

pytestmark = pytest.mark.effects

_PART_OF = {name: part for part, values in OTHERWISE.items() for name in values}
_PART_OF |= {"memory": Part.MEMORY, "player_memory": Part.MEMORY}
_OF_THE_RUN = {"log", "holders", "stack", "decision", "ballots", "it", "waiting"}


@pytest.mark.parametrize("name", [name for name in EFFECTS if name not in STEERING])
def test_an_effect_does_what_it_declares(name):
    assert_as_declared(EFFECTS[name])


@pytest.mark.parametrize("name", EFFECTS)
def test_other_engines_are_told_of_an_effect(name):
    page = (ROOT / "docs/engine-config.md").read_text(encoding="utf-8").partition("## Effects")[2]
    is_listed = re.search(rf"(?m)^\|[^|]*`{name}`", page.partition("| Slot |")[0])
    assert is_listed, f"Give `{name}` a row in the table under Effects in docs/engine-config.md."


def assert_as_declared(effect):
    (engine, rules), has_acted = samples_of(effect), False
    for rule in rules:
        before = position(engine)
        after = _run(engine, rule, before.copy())
        has_acted |= after.frozen() != before.frozen()
        assert before == position(engine), "A part of `State` that changes in place must be in its `copy`."
        _assert_logged_as_declared(effect, after.log[len(before.log) :])
        _assert_totals_hold(engine.variant, effect, before, after)
        _assert_views_follow(engine.variant, after)
        _assert_touches_only_its_parts(engine, rule, before, after)
    assert has_acted, f"No sample makes `{effect.name}` act. Add one to STEPS in tests/language/samples.py."


def _run(engine, rule, state):
    """Each question gets its first answer."""
    state.enter(STOP)
    engine.machine.run(state, engine.machine.bodies[rule.id])
    while decision := state.decision:
        engine.machine.answer(state, decision, next(iter(decision.moves.values())))
    return state


def _assert_logged_as_declared(effect, entries):
    for witnesses, kind, *details in entries:
        names, meaning = ENTRIES[kind][:2]
        assert len(details) == len(names) or kind == "move", f"Log one value for each of {names} in `{kind}`."
        assert meaning or not witnesses, f"Players see `{kind}`, so give its `entry_kind` a meaning."
        assert effect.seen_by or not witnesses, "Say in `seen_by` who sees the effect."
        assert not any(isinstance(it, list | set) for it in details), f"Log tuples in `{kind}`, not lists."


def _assert_totals_hold(variant, effect, before, after):
    def beyond_loot(state, seat):
        return (
            state.wealth[seat]
            - state.loot[seat]
            - state.recovered[seat]
            - variant.roles[state.roles[seat]].wealth
        )

    fix = "Move diamonds and pieces only with `code.changes.move`, and give roles with its `give_role`."
    for seat in seats(after.everyone):
        loot = after.diamonds[seat] + sum(variant.items[id].worth for id in after.items[seat])
        held = {id for id, group in after.holders.items() if group >> seat & 1}
        assert (after.loot[seat], held) == (loot, {after.roles[seat], *after.items[seat]}), fix
        assert beyond_loot(after, seat) == beyond_loot(before, seat), fix
    assert after.missing == sum(after.loot), fix
    assert holdings(after) == holdings(before) or not effect.only_moves, fix


def _assert_views_follow(variant, state):
    for seat in seats(state.everyone & ~state.unaware):
        view = Viewer(variant, state.setup, seat, None).view([*state.log, (PUBLIC, "turn", 0, "accuse")])
        true = {name: getattr(state, name)[seat] for name in ("diamonds", "items")}
        true |= {"role": state.roles[seat], "team": state.teams[seat], "jokers": state.jokers}
        true |= {"boss": seats(state.boss)[0], "out": seats(state.out), "revealed": seats(state.revealed)}
        seen = view._asdict() | {"revealed": tuple(sorted(view.revealed))}
        stale = [name for name in true if seen[name] != true[name]]
        assert not stale, f"Views miss the change of {stale}. Log an `entry_kind` whose `changes` makes it."


def _assert_touches_only_its_parts(engine, rule, before, after):
    written = {part for effect in rule.effects for part in effect.parts_written()}
    read = read_by(*(tree for effect in rule.effects for tree in effect.trees()))
    read = read.union(*(effect.parts_read(engine.variant.type_of) for effect in rule.effects))
    assert not (unknown := vars(after).keys() - State.__annotations__), f"Declare {unknown} in `State`."
    names = (
        name for name in vars(after).keys() - _OF_THE_RUN if getattr(after, name) != getattr(before, name)
    )
    unsaid = {_PART_OF.get(name, Part.OTHER) for name in names} - written
    assert not unsaid, f"Add {', '.join(f'Part.{part.name}' for part in unsaid)} to the effect's `writes`."
    usual = after.everyone & ~(after.out | after.revealed | after.boss | after.safe_players())
    fix = "`prove` knows only the usual reasons why a player cannot be accused. Add Part.OTHER to `writes`."
    assert after.accusable() == usual or Part.OTHER in written, fix
    # How the amounts, tokens and seats flow into other parts is left to tests/prove.
    for part in OTHERWISE.keys() - read - written:
        others = ["log", "beliefs", *OTHERWISE[part]]  # a belief is a copy of the pockets
        is_same = _run(engine, rule, changed(before, part)).frozen(others) == after.frozen(others)
        assert is_same, f"Add Part.{part.name} to the effect's `reads`."
