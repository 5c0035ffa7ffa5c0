"""One position of a game, and sample steps to run in it. They are made up for an effect that has none."""

from functools import cache
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

from mafiacfg import Engine, InvalidFile, load_variant
from mafiacfg.language.effect import Kind
from mafiacfg.language.parts import Part
from mafiacfg.language.trees import Type, nodes
from mafiacfg.language.vocabulary import WORDS
from tests.support import played, write_house

MIX = "loyal, driver, fake_diamond, joker"
MOVES = "stash 2, take loyal, take 4 fake_diamond, take driver, take 3, take 1, accuse 4, accuse 1"

ALL = 0b111111
# For each part, its attributes with other values than they have in that game.
OTHERWISE = {
    Part.ROLES: {"roles": ["agent"] * 7, "holders": {"agent": ALL, "fake_diamond": 0b100}},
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
    Part.EVER_ACCUSED: {"ever_accused": ALL},
    Part.ACCUSATIONS: {"accusations": 7},
    Part.CANCELLED: {"cancelled_accusations": 3},
    Part.SILENCE: {"silenced": (("", "", ALL),)},
    Part.PROTECTION: {"protected": (("", ALL),)},
    Part.BELIEFS: {"unaware": ALL, "beliefs": (("agent",),) * 6},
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
STEERING = {"cause", "cancel", "end", "if", "for", "eliminate", "accuse", "redirect"}  # see tests/engine
_VALUES = {
    Type.PLAYER: ["target", "accused"],
    Type.PLAYERS: ["everyone", "target"],
    Type.PLACE: ["target", "box", "accused"],
    Type.NUMBER: [9, 1],
    Type.YES_NO: [True],
    Type.ROLE: ["driver", "loyal"],
    Type.TEAM: ["urchins"],
    Type.ITEM: ["fake_diamond"],
    Kind.SLOT: ["boss", "jokers"],
    Kind.EFFECTS: [[{"reveal": "target"}]],
    Kind.FLAG: [False, True],
    Kind.COUNT: [1],
    Kind.MOVE: ["name"],
    Kind.EVENT: ["settled"],
    Kind.ENDING: ["recovered"],
    Kind.RULE: ["thief.if_accused"],
    Kind.FACTS: [{"who": "target"}],
}


@cache
def samples_of(effect):
    """An engine that has them as rules which no game sets off, and those rules."""
    steps = [step for step in STEPS.values() if effect.name in step]
    engine = _engine_with(steps or [step for step in _made_up(effect) if _engine_with([step])])
    return engine, [rule for rule in engine.variant.rules if rule.id.startswith("driver.sample_")]


def _made_up(effect):
    def values(argument):
        return [value for type in argument.types or [argument.kind] for value in _VALUES.get(type, ())]

    keys = [argument.key for argument in effect.arguments()]
    for chosen in islice(product(*map(values, effect.arguments())), 24):
        yield dict(zip(keys, chosen, strict=True))


def _engine_with(steps):
    rule = {"when": "foul", "may": "act", "targets": "suspects"}
    rules = {f"sample_{at}": rule | {"do": [step]} for at, step in enumerate(steps)}
    with TemporaryDirectory() as folder:
        file = write_house(
            Path(folder, "house.yaml"), extends="revolucion", roles={"driver": {"rules": rules}}
        )
        try:
            return Engine(load_variant(file))
        except InvalidFile:
            return None


def position(engine, moves=MOVES):
    state = played(engine, 6, MIX, moves).state
    state.me, state.target, state.winners, state.decision = 0b1000, 0b100, ALL, None
    state.protected = (("", state.ever_accused),)
    return state


def changed(state, part):
    twin = state.copy()
    vars(twin).update(OTHERWISE[part])
    if part is Part.POCKETS:
        twin.holders["fake_diamond"] = 0
    return twin.copy()


def read_by(*trees):
    read = {
        part for tree in trees for node in nodes(tree) if node[0] in WORDS for part in WORDS[node[0]].reads
    }
    return read | ({Part.BOX_DIAMONDS} if read >= {Part.BOX, Part.AMOUNTS} else set())
