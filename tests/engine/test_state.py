"""State and views are plain values."""

import pickle
from random import Random

import pytest

from mafiacfg import (
    Engine,
    KitOptions,
    MixSearch,
    SetupError,
    UsageError,
    check_mix,
    make_kit,
    prove_variant,
    to_config,
)
from mafiacfg.engine.machine import Machine
from mafiacfg.engine.playout import play_out, random_move
from mafiacfg.language.state import State
from tests.support import ROOT, engine_of, played, shipped


def steps(id, seed=0):
    game, random = engine_of(id).start(6), Random(seed)
    while game.legal_moves():
        yield game
        game.apply(random_move(game, random))


@pytest.mark.parametrize("id", ["velvet_bag", "favor_points", "dealt_roles"])
def test_a_copy_is_equal_and_shares_nothing_that_can_change(id):
    seen = set()
    for game in steps(id):
        state, twin = game.state, game.state.copy()
        assert twin == state == pickle.loads(pickle.dumps(state)) and hash(twin) == hash(state)
        assert vars(state).keys() <= State.__annotations__.keys()
        shared = [name for name, value in vars(state).items() if value is getattr(twin, name)]
        assert not [name for name in shared if isinstance(getattr(state, name), list | dict | set)]
        assert twin not in seen
        seen.add(twin)


def test_a_view_is_the_same_however_often_it_was_looked_at():
    for game in steps("velvet_bag"):
        fresh = game.engine.resume(game.record(exact=True))
        assert [game.view(seat) for seat in range(6)] == [fresh.view(seat) for seat in range(6)]


def test_a_copy_and_its_original_each_see_their_own_game():
    game = played(engine_of("classic"), 5, None, "stash 0, take loyal, take 3, take 1, take agent")
    before, twin = game.view(1), game.copy()
    game.apply("accuse 2")
    assert (game.view(1).out, twin.view(1)) == ((2,), before)
    twin.apply("accuse 3")
    assert (game.view(1).revealed, twin.view(1).revealed) == ({2: "thief"}, {3: "thief"})


def test_changing_a_view_changes_nothing_else():
    moves = "stash 0, take detective, take agent, take 3, take 2, investigate 2"
    game = played(engine_of("detective"), 5, "detective, agent", moves)
    before, view, twin = game.view(1).to_json(), game.view(1), game.copy()
    view.events[-1]["facts"]["role"] = "thief"
    view.events[0].clear()
    view.mix.clear()
    view.revealed.clear()
    assert game.view(1).to_json() == twin.view(1).to_json() == before


def test_a_stash_may_have_equal_bounds(problems_of, variant_with):
    body = "theft: {min_stash: 2, max_stash: 2}\norder_of_play: {stash: {text: Two.}}"
    assert problems_of(body) == []
    assert Engine(variant_with(body)).start(5).legal_moves() == ("stash 2",)


def test_an_engine_is_made_of_what_one_would_try():
    for source in ("classic", ROOT / "variants" / "classic.yaml"):
        assert Engine(source).start(["Ana", "Bea", "Cy", "Dov", "Eva"]).view(0).players == 5
    with pytest.raises(UsageError, match="Did you mean `classic`"):
        Engine("clasic")
    with pytest.raises(SetupError, match="whole number or a list of names"):
        Engine("classic").start("Ana")
    assert prove_variant(shipped("classic"), 5, "loyal, agent").complete


def test_a_pickled_game_comes_back_after_its_last_pass():
    game = played(
        engine_of("classic"), 5, "cleaner, agent", "stash 0, take cleaner, take 3, take 1, take 1, accuse 2"
    )
    game.apply("pass")
    assert pickle.loads(pickle.dumps(game)).state == game.state


def test_random_play_favours_small_takes():
    game, random = played(engine_of("classic"), 5, None, "stash 0, take loyal"), Random(0)
    words = [random_move(game, random).split()[1] for _ in range(200)]
    amounts = [int(word) for word in words if word.isdigit()]
    assert max(amounts) > 3 and sum(amount <= 3 for amount in amounts) > 0.7 * len(amounts)


@pytest.mark.parametrize(
    ("function", "rest"),
    [(check_mix, ["loyal"]), (MixSearch, [5]), (make_kit, [KitOptions()]), (to_config, [])],
)
def test_an_id_in_place_of_a_variant_is_explained(function, rest):
    with pytest.raises(UsageError, match="load_variant"):
        function("classic", *rest)


def test_a_memory_may_start_as_an_option(variant_with):
    engine = Engine(variant_with("memory: {left: options.max_stash}"))
    assert engine.start(5, None, {"max_stash": 2}).state.memory == {"left": 2}


def test_the_quick_paths_play_as_the_general_ones(variant_with):
    class Watching(Machine):
        def lay_out_turn(self, rule):
            super().lay_out_turn(rule)

    class General(Engine):
        def _make_machine(self):
            return Watching(self.variant)

    general = General(variant_with("theft: {max_take: players * 100}", "revolucion"))
    for mix in ("chart_9a", "chart_9b", "chart_9c", "chart_9d"):
        for seed in range(25):
            engines = engine_of("revolucion"), general
            one, other = (play_out(it.start(9, mix), Random(seed), fouls=0.05).state for it in engines)
            assert one.log == other.log
