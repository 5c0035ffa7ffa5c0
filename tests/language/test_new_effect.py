"""An effect that brings a player back is declared here alone, and every part of the product follows it."""

import ast
from random import Random

import pytest

from mafiacfg import Bot, Engine, prove_variant, tell_story
from mafiacfg.analysis.prove.watch import WatchedEngine
from mafiacfg.hosting.seating import Seating
from mafiacfg.i18n.readback import Reader
from mafiacfg.language.effect import EFFECTS, Effect, argument, effect
from mafiacfg.language.log import ENTRIES, entry_kind
from mafiacfg.language.parts import Part, parts
from mafiacfg.language.players import PUBLIC, seats
from mafiacfg.language.trees import Tree, Type
from tests.hosting.test_passing import assert_alike
from tests.prove.plain import PlainSearch
from tests.studio.playing import Table, draft_of
from tests.support import ROOT, played, random_games

DOCTOR = """
box: {diamond: 3}
options: {max_stash: 0}
roles:
  doctor:
    replaces: loyal
    team: family
    rules:
      heals:
        when: before_accusation
        if: accusations > 0
        once: yes
        may: heal
        do: [revive: everyone - in_play]
  ghost:
    replaces: agent
    team: urchins
    memory: {mark: nobody}
    wins_if: me.mark in winners
    if_accused: [eliminate: me]
    rules:
      haunts:
        when: before_accusation
        if: me in ever_accused
        once: yes
        do: [{choose: me.mark, from: suspects, secret: yes, move: haunt}]
"""
MIX = "doctor, ghost"
HEALED = "stash 0, take doctor, take ghost, take 2, take 1, accuse 2, heal"


@pytest.fixture(autouse=True)
def revive(monkeypatch, with_new_effects):
    monkeypatch.setitem(EFFECTS, "revive", None)
    monkeypatch.setitem(ENTRIES, "revived", None)

    def show_back(known, seat):
        known.out = tuple(other for other in known.out if other != seat)

    revived = entry_kind("revived", "seat", "He is back in the game.", Part.OUT, show_back)

    @effect
    class Revive(Effect):
        """These players come back into the game."""

        who: Tree = argument("revive", Type.PLAYERS)

        reads, writes, seen_by = parts(Part.OUT), parts(Part.OUT), "everyone"

        def lay_out(self, code):
            def revive(state, group):
                state.log += [(PUBLIC, revived, seat) for seat in seats(group & state.out)]
                state.out &= ~group

            code.on_players(self, self.who, revive)

    with_new_effects()


@pytest.fixture
def engine(variant_with):
    return Engine(variant_with(DOCTOR))


def test_every_view_has_him_back(engine):
    game = played(engine, 5, MIX, HEALED.removesuffix(", heal"))
    assert game.view(1).out == (2,)
    game.play("heal")
    game.play("haunt 3")
    assert {game.view(seat).out for seat in range(5)} == {()} and "accuse 2" in game.legal_moves()
    for game in random_games(engine, 6, 60):
        assert {game.view(seat).out for seat in range(6)} == {seats(game.state.out)}


def test_it_is_told_and_read_back_with_no_phrase_and_with_one(engine, tmp_path):
    game, names = played(engine, 5, MIX, HEALED), ["Ana", "Bea", "Ciro", "Dan", "Eva"]
    assert "Revived (Ciro (Ghost))." in tell_story(game, names)[-1]
    assert "evive (" in Reader(engine.variant).rule(engine.variant.rules_of(["doctor"])[0])
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "rules.yaml").write_text('story: {revived: "{seat} {seat~is} back"}')
    assert "Ciro (Ghost) is back." in tell_story(game, names, locales=[tmp_path / "en"])[-1]


def test_the_search_sees_what_the_plain_search_sees(engine):
    watched = WatchedEngine(engine.variant)
    plain = PlainSearch(watched, watched.start(5, MIX).state.setup)
    assert ("fires", ("ghost.haunts",)) in plain.facts  # only one who has come back can
    plain.assert_agrees()


def test_nobody_to_bring_back_is_no_hole(write):
    proof = prove_variant(write(DOCTOR), 5, MIX)
    assert proof.complete and not {"acts-on-nobody", "never-fires"} & {it.code for it in proof.diagnostics}


def test_bots_play_on_with_him(engine):
    bot, claims = Bot(engine, seed=1), []
    game = played(engine, 5, MIX, HEALED)
    claims += bot.claims(game.view(2), claims)
    assert claims  # one who is out says nothing
    while game.legal_moves():
        game.apply(bot.move(game.view(game.turn), game.legal_moves(), claims))
    assert game.is_over


def test_the_phone_goes_to_him_again_and_gives_nothing_away():
    assert_alike(draft_of(DOCTOR), Seating("phone", 5, {"doctor": 1, "ghost": 1}), 25)
    table = Table(DOCTOR, mode="phone", players=5, mix={"doctor": 1, "ghost": 1})
    table.play("stash 0", "pass", *HEALED.split(", ")[1:], "haunt 3", "accuse 2")
    table.play_out(Random(0))
    assert "Revived (" in table.words


def test_no_module_outside_the_language_names_an_effect():
    """Neither by its class, nor by a module of effects, nor by comparing a name with one of theirs."""
    files = [file for file in (ROOT / "mafiacfg").rglob("*.py") if file.parts[-2] != "effects"]
    named = []
    for file, node in ((it, node) for it in files for node in ast.walk(ast.parse(it.read_bytes()))):
        if isinstance(node, ast.ImportFrom) and "language.effects" in (node.module or ""):
            if {name.name for name in node.names} - {"EFFECTS", "Effect", "Pick", "every_effect"}:
                named.append((file.name, node.lineno))
        elif isinstance(node, ast.Compare | ast.Subscript):
            words = {part.value for part in ast.walk(node) if isinstance(part, ast.Constant)}
            if words & EFFECTS.keys() and any(it in ast.unparse(node) for it in ("EFFECTS", "effect.name")):
                named.append((file.name, node.lineno))
    assert len(files) > 200 and named == []
