from math import inf
from textwrap import dedent

import pytest

from mafiacfg import Engine, judge_record, load_variant, prove_variant
from mafiacfg.analysis.prove.evidence import HOLES
from mafiacfg.analysis.prove.search import Search
from mafiacfg.analysis.prove.watch import WatchedEngine
from tests.prove.broken import BROKEN

_AMPLE = 300  # seconds; these searches finish long before
_FEW_DIAMONDS = "\nbox: {diamond: 6}"


def _errors(proof):
    return [found for found in proof.diagnostics if found.severity == "error"]


@pytest.mark.parametrize("name", [name for name in BROKEN if "needle" not in name])
def test_a_flaw_is_shown_by_a_short_game_at_its_line(name, write):
    broken = BROKEN[name]
    file = write(dedent(broken.body) + _FEW_DIAMONDS, broken.extends)
    proof = prove_variant(file, broken.players, broken.mix, budget=_AMPLE)
    found = next(found for found in _errors(proof) if found.code == broken.code)
    assert (found.place.file, proof.complete) == (file, True)
    assert found.place.source_line.strip().startswith(broken.line)

    assert found.game["variant"] == file
    assert len(found.game["moves"]) <= broken.players + 4 < len(found.story) + 6
    replay = judge_record(Engine(load_variant(file)), found.game)
    game = replay.game
    assert not replay.error
    if broken.code == "no-winner":
        assert game.outcome.winners == ()
    elif broken.code == "game-stuck":
        assert not game.is_over
        assert not game.legal_moves()
    elif broken.code == "acts-on-nobody":
        assert any(entry[1] == "nobody" for entry in game.state.log)
    elif broken.code == "game-cannot-end":
        for _ in range(30):
            game.apply(game.legal_moves()[-1])


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in BROKEN if "needle" in name])
def test_the_search_finds_a_needle_with_no_help_from_random_play(name, variant_with):
    broken = BROKEN[name]
    engine = WatchedEngine(variant_with(broken.body, broken.extends))
    setup = engine.start(broken.players, broken.mix).state.setup
    search = Search(engine, setup)
    assert search.exhaust(inf, 10**7)
    kinds = {sighting.kind for sighting in search.games.observations.games} & set(HOLES)
    assert kinds == {"clash" if broken.code == "rules-clash" else "no-winner"}


def test_loot_that_goes_out_with_its_thief_is_named_as_the_cause(write):
    file = write("roles:\n  thief:\n    if_accused:\n      - reveal: me\n      - eliminate: me")
    errors = {found.code: found for found in _errors(prove_variant(file, 5, "loyal, agent", budget=_AMPLE))}
    assert errors["game-stuck"].place.line == 7
    assert all("is out and holds loot" in errors[code].message for code in ("game-stuck", "no-winner"))


def test_a_protection_that_has_passed_is_not_blamed(write):
    file = write("""
        box: {diamond: 2}
        rules:
          shield: {when: before_accusation, do: [{protect: all(thief), until: reveal}]}
          purge: {when: accusation, do: [eliminate: all(thief)]}
    """)
    places = [it.place for it in _errors(prove_variant(file, 5, "loyal, agent", budget=_AMPLE))]
    assert any("purge" in place.source_line and "out of the boss's reach" in place.label for place in places)


def test_a_priority_settles_a_clash(write):
    broken = BROKEN["two take over"]
    file = write(broken.body.replace("{instead_of", "{priority: 1, instead_of"), broken.extends)
    assert not _errors(prove_variant(file, 5, broken.mix, budget=_AMPLE))


def test_two_rules_with_one_result_do_not_clash(write):
    file = write("""
        box: {diamond: 5}
        rules:
          one: {instead_of: boss_falls, do: [eliminate: boss, end: thieves_win]}
          two: {instead_of: boss_falls, do: [reveal: boss, eliminate: boss, end: thieves_win]}
    """)
    proof = prove_variant(file, 5, "loyal, agent", budget=_AMPLE)
    assert proof.complete
    assert [(found.code, found.place.line) for found in proof.diagnostics] == [("never-fires", 7)]


@pytest.mark.parametrize(
    ("step", "is_hole"),
    [
        ("{tell: all(agent), that: {n: jokers}}", False),
        ("reveal: all(agent)", False),
        ("recover: all(agent) + mark", False),
        ("eliminate: all(agent)", False),
        ("reveal: crowd", False),
        ("reveal: mark", True),
        ("reveal: accused.left", True),
        ("recover: richest(all(agent))", True),
        ("{tell: first(all(agent)), that: {n: jokers}}", True),
        ("reveal: poorest(all(agent)) + mark", True),
        ("set: {boss: all(agent)}", True),
        ("{choose: mark, from: all(agent)}", True),
    ],
)
def test_only_a_step_that_means_somebody_in_particular_must_find_him(step, is_hole, write):
    memory = "box: {diamond: 2}\nmemory: {mark: nobody, crowd: nobody + nobody}\n"
    file = write(memory + f"rules:\n  r: {{when: box_returns, do: [{step}]}}")
    errors = _errors(prove_variant(file, 5, "2 loyal", budget=_AMPLE))
    assert [found.code for found in errors] == ["acts-on-nobody"] * is_hole


def test_a_circle_with_a_way_out_is_only_a_warning(write):
    file = write("rules:\n  shrug: {instead_of: mistake, do: [reveal: boss]}" + _FEW_DIAMONDS)
    proof = prove_variant(file, 5, "loyal, agent", budget=_AMPLE)
    (found,) = [found for found in proof.diagnostics if found.game]
    assert (found.severity, found.code, proof.complete) == ("warning", "game-can-repeat", True)
    assert found.game["moves"][-1].startswith("accuse")


def test_rules_that_run_away_are_shown_up_to_the_move_before(write):
    events = "".join(f"  e{n}: [cause: e{n + 1}, cause: e{n + 1}]\n" for n in range(14))
    file = write(f"events:\n{events}  e14: []\nrules:\n  storm: {{when: boss_falls, do: [cause: e0]}}")
    (found,) = _errors(prove_variant(file, 5, "loyal, agent", budget=_AMPLE))
    assert found.code == "runaway-rules"
    assert found.place.source_line.strip().startswith("storm")
    assert not judge_record(Engine(load_variant(file)), found.game).error
