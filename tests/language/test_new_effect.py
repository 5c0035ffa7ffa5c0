"""An effect that hides a revealed player again is declared here alone, and all of the product follows it."""

import ast
from random import Random

import pytest

from mafiacfg import Bot, Engine, prove_variant, tell_story
from mafiacfg.analysis.prove.watch import WatchedEngine
from mafiacfg.hosting.seating import Seating
from mafiacfg.i18n.readback import Reader
from mafiacfg.language.effect import EFFECTS, Effect, argument
from mafiacfg.language.log import ENTRIES, entry_kind
from mafiacfg.language.parts import Part, parts
from mafiacfg.language.players import PUBLIC, seats
from mafiacfg.language.trees import Tree, Type
from tests.hosting.test_passing import assert_alike
from tests.prove.plain import PlainSearch
from tests.studio.playing import Table, draft_of
from tests.support import ROOT, played, random_games

TAILOR = """
box: {diamond: 3}
options: {max_stash: 0}
roles:
  tailor:
    replaces: loyal
    team: family
    rules:
      dresses:
        when: before_accusation
        if: accusations > 0
        once: yes
        may: dress
        do: [conceal: revealed - me]
  ghost:
    replaces: agent
    team: urchins
    memory: {mark: nobody}
    wins_if: me.mark in winners
    if_accused: [reveal: me]
    rules:
      haunts:
        when: before_accusation
        if: me in ever_accused and not me.revealed
        once: yes
        do: [{choose: me.mark, from: suspects, secret: yes, move: haunt}]
goes_before: {ghost.haunts: [tailor.dresses]}
"""
MIX = "tailor, ghost"
DRESSED = "stash 0, take tailor, take ghost, take 2, take 1, accuse 2, dress"


@pytest.fixture(autouse=True)
def conceal(monkeypatch, with_new_effects):
    monkeypatch.setitem(EFFECTS, "conceal", None)
    monkeypatch.setitem(ENTRIES, "concealed", None)

    def forget(known, seat):
        known.revealed = {other: role for other, role in known.revealed.items() if other != seat}

    concealed = entry_kind("concealed", "seat", "He is hidden again.", Part.REVEALED, forget)

    class Conceal(Effect):
        """These players are hidden again, and can be accused."""

        who: Tree = argument("conceal", Type.PLAYERS)

        reads, writes, seen_by = parts(Part.REVEALED), parts(Part.REVEALED), "everyone"

        def lay_out(self, code):
            def conceal(state, group):
                state.log += [(PUBLIC, concealed, seat) for seat in seats(group & state.revealed)]
                state.revealed &= ~group

            code.on_players(self, self.who, conceal)

    with_new_effects()


@pytest.fixture
def engine(variant_with):
    return Engine(variant_with(TAILOR))


def test_every_view_has_him_hidden(engine):
    game = played(engine, 5, MIX, DRESSED.removesuffix(", dress"))
    assert game.view(1).revealed == {2: "ghost"}
    game.play("dress")
    assert not any(game.view(seat).revealed for seat in range(5)) and "accuse 2" in game.legal_moves()
    for game in random_games(engine, 6, 60):
        assert {tuple(sorted(game.view(seat).revealed)) for seat in range(6)} == {seats(game.state.revealed)}


def test_it_is_told_and_read_back_with_no_phrase_and_with_one(engine, tmp_path):
    game, names = played(engine, 5, MIX, DRESSED), ["Ana", "Bea", "Ciro", "Dan", "Eva"]
    assert "Concealed (Ciro (Ghost))." in tell_story(game, names)[-1]
    assert "onceal (" in Reader(engine.variant).rule(engine.variant.rules_of(["tailor"])[0])
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "rules.yaml").write_text('story: {concealed: "{seat} {seat~is} hidden"}')
    assert "Ciro (Ghost) is hidden." in tell_story(game, names, locales=[tmp_path / "en"])[-1]


def test_the_search_sees_what_the_plain_search_sees(engine):
    watched = WatchedEngine(engine.variant)
    plain = PlainSearch(watched, watched.start(5, MIX).state.setup)
    assert ("fires", ("ghost.haunts",)) in plain.facts  # only one who has been hidden again can
    plain.assert_agrees()


def test_nobody_to_hide_is_no_hole(write):
    proof = prove_variant(write(TAILOR), 5, MIX)
    assert proof.complete and not {"acts-on-nobody", "never-fires"} & {it.code for it in proof.diagnostics}


def test_bots_play_on_with_him(engine):
    bot, game = Bot(engine, seed=1), played(engine, 5, MIX, DRESSED)
    claims = list(bot.claims(game.view(2), []))
    while game.legal_moves():
        game.apply(bot.move(game.view(game.turn), game.legal_moves(), claims))
    assert claims and game.is_over


def test_the_phone_goes_to_him_again_and_gives_nothing_away():
    assert_alike(draft_of(TAILOR), Seating("phone", 5, {"tailor": 1, "ghost": 1}), 25)
    table = Table(TAILOR, mode="phone", players=5, mix={"tailor": 1, "ghost": 1})
    table.play("stash 0", "pass", *DRESSED.split(", ")[1:-1])
    table.tap_on()
    table.press("claim", seat=1)
    table.play("dress", "accuse 3", "haunt 4", "accuse 2")
    table.play_out(Random(0))
    assert "Concealed (" in table.words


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
