"""A new word or effect is one declaration, and one that declares too little cannot mislead `prove`."""

import json
from contextlib import nullcontext
from dataclasses import Field
from functools import partial

import pytest
from schema_files import schemas

from mafiacfg import Engine, IllegalMove, check_variant, prove_variant, read_config, to_config
from mafiacfg.language import parser
from mafiacfg.language.effect import EFFECTS, Effect, argument
from mafiacfg.language.effects.moving import Moving
from mafiacfg.language.parts import Part, parts
from mafiacfg.language.players import BAG, seat_of, seats
from mafiacfg.language.state import State
from mafiacfg.language.trees import Tree, Type
from mafiacfg.language.word import WORDS, word
from tests.language.test_effects import assert_as_declared
from tests.support import played, shipped

VOID = "box: {diamond: 4}\noptions: {max_stash: 0}\nendings: {void: {}}\n"


def errors(file):
    proof = prove_variant(file, 5, "loyal, agent")
    assert proof.complete
    return [found.code for found in proof.diagnostics if found.severity == "error"]


@pytest.fixture
def no_random_play(monkeypatch):
    """It would find these holes by itself."""
    monkeypatch.setattr("mafiacfg.analysis.prove.schedule._FIRST_GAMES", 0)
    monkeypatch.setattr("mafiacfg.analysis.prove.schedule._FEWEST_GAMES", 1)


def test_a_word_that_does_not_say_what_it_reads(write, monkeypatch, no_random_play):
    monkeypatch.setitem(WORDS, "odd_one", None)
    word("odd_one", "odd_one", Type.YES_NO, "Seat 4 has two.", run=lambda state: state.diamonds[4] == 2)
    monkeypatch.setitem(parser.NAMES, "odd_one", ["odd_one"])
    assert errors(write(VOID + "rules: {a: {when: accusation, if: odd_one, do: [end: void]}}")) == [
        "no-winner"
    ]


def test_an_effect_that_says_nothing_either(
    write, variant_with, monkeypatch, no_random_play, with_new_effects
):
    monkeypatch.setitem(EFFECTS, "tax", None)

    class Tax(Effect):
        """A Joker for each of these players who has two diamonds in seat 4."""

        who: Tree = argument("tax", Type.PLAYERS)

        def lay_out(self, code):
            def tax(state, group):
                state.jokers += sum(state.diamonds[seat] == 2 and seat == 4 for seat in seats(group))

            code.on_players(self, self.who, tax)

    with_new_effects()
    steps = "[tax: suspects, {if: jokers > 0, then: [end: void]}]"
    body = VOID + f"rules: {{a: {{when: box_returns, do: {steps}}}}}"
    assert errors(write(body)) == ["no-winner"]
    config = json.loads(json.dumps(to_config(variant := variant_with(body))))
    assert (config["format"], read_config(config)) == (3, variant)


def test_a_new_reason_why_a_player_cannot_be_accused(write, monkeypatch, with_new_effects):
    monkeypatch.setitem(EFFECTS, "summon", None)
    usual = State.accusable
    monkeypatch.setattr(State, "accusable", lambda it: usual(it) & getattr(it, "summoned", -1))
    monkeypatch.setitem(WORDS, "accusable", WORDS["accusable"]._replace(run=State.accusable))

    class Summon(Effect):
        """Only these players can be accused."""

        who: Tree = argument("summon", Type.PLAYERS)
        reads = writes = parts(Part.OTHER)

        def lay_out(self, code):
            code.on_players(self, self.who, lambda state, group: setattr(state, "summoned", group))

    with_new_effects()
    rule = "rules: {a: {when: box_returns, do: [summon: boss.left, %s]}}"
    assert errors(write(VOID + rule % "end: void")) == ["no-winner"]
    with pytest.raises(IllegalMove, match="Seat 2 cannot be accused now"):
        played(Engine(write(rule % "")), 5, None, "stash 0, take 1, take 1, take 1, take 1, accuse 2")
    reader = "{when: box_returns, if: count(accusable) > 1, do: [set: {jokers: 1}]}"
    found = check_variant(write(f"rules: {{a: {{when: box_returns, do: [summon: boss.left]}}, b: {reader}}}"))
    assert [it.code for it in found] == ["rules-compete"]


@pytest.mark.effects
def test_the_schemas_are_those_that_the_declarations_give():
    stale = [path.name for path, text in schemas().items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "Run scripts/manual.py."


def test_check_says_when_the_schemas_are_behind(write, monkeypatch):
    monkeypatch.setitem(EFFECTS, "tax", None)

    class Tax(Effect):
        """It does nothing."""

        who: Tree = argument("tax", Type.PLAYERS)
        lay_out = print

    with pytest.raises(RuntimeError, match=r"Run scripts/manual\.py"):
        check_variant(write("rules: {a: {when: settled, do: [tax: boss]}}"))


@pytest.mark.parametrize(
    ("members", "advice"),
    [
        ({"__doc__": None}, "docstring"),
        ({"lay_out": Effect.lay_out}, "`lay_out`"),
        ({"who": None}, "Give it a field"),
        ({"who": argument("give", Type.PLAYERS)}, "`give` is a key of another effect"),
        ({"sum": argument("count", Type.NUMBER)}, "`count` holds another kind of value"),
        ({"told": argument("news", Type.PLAYERS)}, "`told` means something in every effect"),
    ],
)
def test_a_slip_in_a_declaration_fails_at_once(members, advice):
    members = {"__doc__": "A tax.", "lay_out": print, "who": argument("tax", Type.PLAYERS)} | members
    hints = {name: Tree for name, value in members.items() if isinstance(value, Field)}
    with pytest.raises(TypeError, match=advice):
        type("Tax", (Effect,), {"__annotations__": hints, **members})


def _by_hand(changes, state, player):
    state.diamonds[seat_of(player)] += 1


def _unseen_by_views(changes, state, player):
    state.out |= player


@pytest.mark.parametrize(
    ("act", "advice"),
    [
        (
            lambda changes, state, player: changes.move(state, player, BAG, 9, ["driver", "fake_diamond"]),
            None,
        ),
        (_by_hand, "only with `code.changes.move`"),
        (_unseen_by_views, "Views miss the change"),
        (lambda changes, state, player: changes.move(state, seat_of(player), BAG, 1), "takes one player"),
        (
            lambda changes, state, player: state.log.append((player, "taxed")),
            "Declare that with `entry_kind`",
        ),
        (lambda changes, state, player: setattr(state, "accusations", 0), "Add Part.ACCUSATIONS to"),
        (lambda changes, state, player: changes.move(state, player, BAG, state.jokers), "Add Part.JOKERS to"),
        (lambda changes, state, player: None, "No sample makes `tax` act"),
    ],
)
def test_so_does_one_in_its_instructions_with_no_sample(act, advice, monkeypatch, with_new_effects):
    monkeypatch.setitem(EFFECTS, "tax", None)

    class Tax(Moving):
        """Each pays."""

        who: Tree = argument("tax", Type.PLAYERS)

        def lay_out(self, code):
            code.on_each(self, self.who, partial(act, code.changes))

    with_new_effects()
    with pytest.raises(Exception, match=advice) if advice else nullcontext():
        assert_as_declared(Tax)


@pytest.mark.parametrize(
    "body",
    [
        "theft: {bag: 2}",
        "player_memory: {luck: 0}",
        "memory: {coin: [heads, tails]}",
        "items: {shard: {aside: 1}}",
        "scoring: {won: {who: winners, points: 1}}",
        "roles: {driver: {wins_if: me.right_in_play in winners}}",
        "roles: {driver: {if_taken: [reveal: me]}}",
        "rules: {a: {when: settled, once: yes, do: []}}",
        "rules: {a: {when: settled, for: suspects, do: []}}",
        "rules: {a: {when: settled, do: [silence: boss]}}",
        "rules: {a: {when: settled, do: [{set: {boss.team: family}, unseen: yes}]}}",
        "memory: {kind: loyal}\nrules: {a: {when: settled, do: [{choose: kind, from: [loyal, agent]}]}}",
    ],
)
def test_whatever_is_new_makes_format_2(body, variant_with):
    config = json.loads(json.dumps(to_config(variant := variant_with(body))))
    assert (config["format"], read_config(config)) == (2, variant)
    assert config["rules_hash"] != to_config(shipped("classic"))["rules_hash"]
