"""`prove` trusts what a word or an effect says that it reads and writes. Here each is held to that."""

from itertools import product

import pytest

from mafiacfg import Engine, load_variant
from mafiacfg.engine.assembler import STOP
from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.language.effects import EFFECTS
from mafiacfg.language.parts import Part
from mafiacfg.language.players import seats
from mafiacfg.language.trees import ME, WINNERS, Type, nodes
from mafiacfg.language.vocabulary import WORDS
from tests.support import engine_of, played, write_house

MIX = "loyal, driver, fake_diamond, joker"
MOVES = "stash 2, take loyal, take 4 fake_diamond, take driver, take 3, take 1, accuse 4, accuse 1"
# The same game with the players in other seats, and where each now sits.
RESEATED = "stash 2, take 3, take driver, take loyal, take 1, take 4 fake_diamond, accuse 1, accuse 3"
NEW_SEAT = (0, 3, 5, 2, 1, 4)

_ALL = 0b111111
# For each part, its attributes with other values than they have in that game.
OTHERWISE = {
    Part.ROLES: {"roles": ["agent"] * 7, "holders": {"agent": _ALL, "fake_diamond": 0b100}},
    Part.TEAMS: {"teams": ["urchins"] * 7},
    Part.POCKETS: {"items": [()] * 7},
    Part.TOKENS: {"tokens": ["agent"] * 7},
    Part.AMOUNTS: {"diamonds": [0, 0, 7, 0, 0, 2, 0], "loot": [0, 0, 7, 0, 0, 2, 0], "missing": 9},
    Part.WEALTH: {"wealth": [9, 1, 8, 2, 7, 3, 0]},
    Part.RECOVERED: {"recovered": (1,) * 7},
    Part.OUT: {"out": 0b100110},
    Part.REVEALED: {"revealed": 0b101000},
    Part.BOSS: {"boss": 0b10},
    Part.JOKERS: {"jokers": 5},
    Part.STASH: {"stash": 4},
    Part.STOLEN: {"stolen": 1},
    Part.BOX: {"box": ("agent", "fake_diamond")},
    Part.BOX_DIAMONDS: {"box_diamonds": 1},
    Part.PATH: {"lap": 2, "next_taker": 0b100},
    Part.TAKE: {"took": ("fake_diamond", "thief")},
    Part.RESERVES: {"bag": ("agent",), "bag_diamonds": 1, "aside": ("agent",), "aside_diamonds": 1},
    Part.EVER_ACCUSED: {"ever_accused": _ALL},
    Part.ACCUSATIONS: {"accusations": 7},
    Part.CANCELLED: {"cancelled_accusations": 3},
    Part.SILENCE: {"silenced": (("", "", _ALL),)},
    Part.PROTECTION: {"protected": (("", _ALL),)},
    Part.BELIEFS: {"unaware": _ALL, "beliefs": (("agent",),) * 6},
}
# Apart from the places, none of these reads a part.
ARGUMENTS = {
    Type.NUMBER: [2],
    Type.YES_NO: [True],
    Type.PLAYER: [ME],
    Type.PLAYERS: [WINNERS],
    Type.ROLE: [("role", "thief")],
    Type.ROLES: [("roles", ("role", "thief"))],
    Type.TEAM: [("team", "family")],
    Type.ITEM: [("item", "fake_diamond")],
    Type.ENDING: [("ending",)],
    Type.PLACE: [ME, *((name,) for name, word in WORDS.items() if word.gives is Type.PLACE)],
}
# Seat 3 has the rule, its target is seat 2, and the accused is seat 1.
STEPS = {
    "give diamonds": {"give": 9, "from": "target", "to": "accused"},
    "give an item": {"give": "fake_diamond", "from": "target", "to": "aside"},
    "give a token": {"give": "driver", "to": "bag"},
    "give unseen": {"give": 1, "from": "box", "unseen": True},
    "swap": {"swap": "me + target"},
    "swap unseen": {"swap": "me + target", "unseen": True},
    "recover": {"recover": "target"},
    "discard": {"discard": "fake_diamond", "from": "target"},
    "reveal": {"reveal": "target"},
    "silence": {"silence": "target"},
    "protect": {"protect": "target"},
    "revive": {"revive": "everyone"},
    "set a role": {"set": {"target.role": "loyal"}},
    "set a team unseen": {"set": {"target.team": "family"}, "unseen": True},
    "set a belief": {"set": {"target.believes": "loyal"}},
    "set the boss and jokers": {"set": {"boss": "me", "jokers": 3}},
    "tell": {"tell": "me", "that": {"who": "target"}},
    "choose": {"choose": "boss", "from": "target"},
    "roll": {"roll": "boss", "from": "target"},
    "vote": {"vote": "boss", "from": "target", "by": "me"},
}


def _position(engine, moves=MOVES):
    state = played(engine, 6, MIX, moves).state
    state.me, state.target, state.winners, state.decision = 0b1000, 0b100, _ALL, None
    state.protected = (("", state.ever_accused),)
    return state


def _changed(state, part):
    twin = state.copy()
    vars(twin).update(OTHERWISE[part])
    if part is Part.POCKETS:
        twin.holders["fake_diamond"] = 0
    return twin.copy()


def _reads(*trees):
    read = {
        part for tree in trees for node in nodes(tree) if node[0] in WORDS for part in WORDS[node[0]].reads
    }
    return read | ({Part.BOX_DIAMONDS} if read >= {Part.BOX, Part.AMOUNTS} else set())


def _values(tree, state, order=range(6)):
    """With each player as `me`."""
    get, found = compile_tree(tree, engine_of("revolucion").variant), []
    for seat in order:
        state.me = 1 << seat
        found.append(get(state))
    return found


@pytest.mark.parametrize("name", WORDS)
def test_a_word_reads_only_what_it_declares(name):
    word, state = WORDS[name], _position(engine_of("revolucion"))
    reseated = _position(engine_of("revolucion"), RESEATED)
    reseated.target = 1 << NEW_SEAT[2]
    for arguments in product(*map(ARGUMENTS.get, word.takes)):
        tree = (name, *arguments)
        values, read = _values(tree, state), _reads(tree)
        for part in OTHERWISE.keys() - read:
            assert _values(tree, _changed(state, part)) == values, (tree, part)
        if Part.SEATS not in read:
            if word.gives.fits(Type.PLAYERS):
                values = [sum(1 << NEW_SEAT[seat] for seat in seats(group)) for group in values]
            assert _values(tree, reseated, NEW_SEAT) == values, (tree, Part.SEATS)


@pytest.mark.parametrize(
    "name", [name for name, word in WORDS.items() if word.gives is Type.PLAYERS and not word.takes]
)
def test_a_group_that_can_hold_players_who_are_out_says_so(name):
    state = _position(engine_of("revolucion"))
    state.winners = 0
    assert bool(_values((name,), state)[0] & state.out) == (Part.DEPARTED in WORDS[name].reads)


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    """Has a rule for each of the steps, which no game here sets off."""
    rules = {
        name.replace(" ", "_"): {"when": "foul", "may": "act", "targets": "suspects", "do": [step]}
        for name, step in STEPS.items()
    }
    file = tmp_path_factory.mktemp("steps") / "house.yaml"
    return Engine(load_variant(write_house(file, extends="revolucion", roles={"driver": {"rules": rules}})))


@pytest.mark.parametrize("name", STEPS)
def test_an_effect_reads_and_writes_only_what_it_declares(name, engine):
    id, before = f"driver.{name.replace(' ', '_')}", _position(engine)
    (effects,) = (rule.effects for rule in engine.variant.rules if rule.id == id)
    written = {part for effect in effects for part in effect.parts_written()}
    read = _reads(*(tree for effect in effects for tree in effect.trees()))
    read = read.union(*(effect.parts_read(engine.variant.type_of) for effect in effects))

    def after(state):
        state.enter(STOP)
        engine.machine.run(state, engine.machine.bodies[id])
        return state

    usual = after(before.copy())
    assert usual.log != before.log

    def changed_by_it(part):
        return any(getattr(usual, a) != getattr(before, a) for a in OTHERWISE[part] if a != "holders")

    assert set(filter(changed_by_it, OTHERWISE)) <= written
    # How the amounts, tokens and seats flow into other parts is left to tests/prove/test_keys.py.
    for part in OTHERWISE.keys() - read - written:
        others = ["log", "beliefs", *OTHERWISE[part]]  # a belief is a copy of the pockets
        assert after(_changed(before, part)).frozen(others) == usual.frozen(others), part


def test_those_are_all_the_effects_that_touch_a_part():
    steering = {"cause", "cancel", "end", "if", "for", "eliminate", "accuse", "redirect"}
    assert {name.split()[0] for name in STEPS} == EFFECTS.keys() - steering
