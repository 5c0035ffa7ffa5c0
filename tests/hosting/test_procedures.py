"""People who follow a procedure learn what the engine's views show them, and no more."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from mafiacfg import InvalidFile, load_variant
from mafiacfg.base.errors import EndlessRules
from mafiacfg.engine.playout import random_move
from mafiacfg.hosting.acts import Gesture, Hindrance, Need
from mafiacfg.hosting.procedures import need_of, procedures
from tests.hosting.senses import NotingEngine, perceived
from tests.prove.invented import PLAYERS, Inventor
from tests.support import GAMES, shipped, write_house

LONGEST_GAME = 80
STRANGERS = str(Path(__file__).with_name("strangers.yaml"))


def similar_games(engine, players, mix, seed, twins):
    """A game, and some in which two players swap takes or do otherwise, each at every accusation."""
    random, first = Random(seed), {}
    for twin in range(twins + 1):
        game, asked, wishes = engine.start(players, mix), Counter(), dict(first)
        one, other = random.sample(range(1, players), 2)
        if twin % 2:
            wishes["take", one, 1], wishes["take", other, 1] = (
                first.get(("take", it, 1)) for it in (other, one)
            )
        else:
            wishes = {
                key: move for key, move in first.items() if key[1] not in (one, random.choice([one, other]))
            }
        while (legal := game.legal_moves()) and len(game.moves) < LONGEST_GAME:
            question = game.state.decision.kind, game.turn
            if question[0] == "accuse":
                yield game
            asked[question] += 1
            move = wishes.get(key := (*question, asked[question]))
            game.apply(move := move if move in legal else random_move(game, random))
            first |= {} if twin else {key: move}


def faults(variant, found, players, mix, games=12, twins=6):
    """Where a seat perceives two things in games that look alike to it, or one where it is told two."""
    engine, by_view, by_percepts = NotingEngine(variant), {}, {}
    for seed in range(games):
        for game in similar_games(engine, players, mix, seed, twins):
            percepts = perceived(engine, found, game.state.log)
            for seat in range(players):
                # Whose turn it was is in each view as the game goes on, though not among its events.
                witnessed = [it for it in game.state.log if it[0] & 1 << seat and it[1] != "told"]
                turns = [(at, it[2]) for at, it in enumerate(witnessed) if it[1] == "turn"]
                events, felt = game.view(seat).events, repr([*percepts[seat].values()])
                view, untold = (
                    repr((turns, events)),
                    repr((turns, [it for it in events if it["kind"] != "told"])),
                )
                for kind, seen, key, value in (
                    ("leak", by_view, (seat, view), felt),
                    ("gap", by_percepts, (seat, untold, felt), view),
                ):
                    first, moves = seen.setdefault(key, (value, game.moves))
                    if first != value:
                        yield kind, seat, moves, game.moves, first, value


def table_for(variant, piece):
    """About six players, with one or two tokens of a piece, and Jokers so that games go on."""
    if variant.deck:
        return 6, None, procedures(variant)
    players = next(count for count in variant.players if count >= 6)
    row = Counter({id: count for id, count in variant.table[players].items() if id != "joker"})
    own = [piece] * min(variant.box[piece], 2) if piece in variant.counted_pieces and not row[piece] else []
    mix = {**Counter([*own, *[*row.elements()][len(own) :]]), "joker": min(variant.box.get("joker", 0), 2)}
    return players, mix, procedures(variant, mix)


def test_what_the_house_roles_need():
    needs = {id: need_of(procedures(shipped(id))) for id in GAMES}
    on_the_phone = {"informant", "meddler", "poisoner", "robber", "velvet_bag"}
    by_script = {
        "counterfeiter",
        "accountant",
        "bookie",
        "detective",
        "forger",
        "journalist",
        "neighbour",
        "pickpocket",
        "santera",
    }
    unaided = {
        "doctor",
        "judge",
        "patsy",
        "classic",
        "revolucion",
        "dealt_roles",
        "bodyguard",
        "croupier",
        "fall_guy",
        "senator",
        "deadline",
    }
    for ids, need in ((on_the_phone, Need.PHONE), (by_script, Need.SCRIPT), (unaided, Need.NOTHING)):
        assert {id: needs[id] for id in ids} == dict.fromkeys(ids, need)


@pytest.mark.slow
@pytest.mark.parametrize("id", GAMES)
def test_a_shipped_variant_shows_what_the_views_do(id):
    variant = shipped(id)
    for piece in [id for id in variant.roles if f"roles.{id}" in variant.additions.house] or ["cleaner"]:
        players, mix, found = table_for(variant, piece)
        if need_of(found) < Need.PHONE:
            assert next(faults(variant, found, players, mix, games=8), None) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    "pieces",
    [
        ("neighbour", "pickpocket", "detective"),
        ("patsy", "accountant", "neighbour"),
        ("doctor", "neighbour", "judge"),
    ],
)
def test_so_do_several_of_them_together(variant_with, pieces):
    variant = variant_with("", f"[{', '.join(pieces)}]")
    found = procedures(variant, mix := {**dict.fromkeys(pieces, 1), "joker": 2})
    assert need_of(found) is Need.SCRIPT and next(faults(variant, found, 6, mix), None) is None
    unposed = [it for it in found if it.piece != "patsy"]
    assert unposed == found or any(faults(variant, unposed, 6, mix, games=60))


@pytest.mark.slow
@pytest.mark.parametrize(
    "piece",
    ["seer", "twin_seer", "mason", "fence", "assassin", "banker", "recruiter", "juggler", "planter", "clerk"],
)
def test_so_does_a_strangers_role(piece):
    players, mix, found = table_for(variant := shipped(STRANGERS), piece)
    assert need_of(it for it in found if it.piece == piece) is need_of(found) is Need.SCRIPT
    assert next(faults(variant, found, players, mix), None) is None


def without(*gestures):
    return lambda acts: [act for act in acts if act.gesture not in gestures]


def with_each(**changes):
    return lambda acts: [act._replace(**changes) for act in acts]


def unshuffled(acts):
    return [act._replace(gesture=Gesture.READ) if act.gesture is Gesture.READ_HEAP else act for act in acts]


def only_the_holder_writes(acts):
    return [act._replace(who=act.whose) for act in acts]


@pytest.mark.parametrize(
    ("id", "piece", "slip", "fault"),
    [
        ("neighbour", "neighbour", without(Gesture.CLOSE_EYES, Gesture.SLEEP), "leak"),
        ("neighbour", "neighbour", without(Gesture.TEAR_UP), "leak"),
        ("accountant", "accountant", unshuffled, "leak"),
        ("neighbour", "neighbour", without(Gesture.READ_MIXED), "gap"),
        ("bookie", "bookie", only_the_holder_writes, "leak"),
        (STRANGERS, "twin_seer", with_each(in_turn=False), "leak"),
        (STRANGERS, "fence", without(Gesture.LOWER_THUMBS), "leak"),
    ],
)
def test_a_planted_fault_is_found(id, piece, slip, fault):
    players, mix, found = table_for(variant := shipped(id), piece)
    planted = [it._replace(acts=tuple(slip(it.acts))) if it.piece == piece else it for it in found]
    assert any(kind == fault for kind, *_ in faults(variant, planted, players, mix, games=40))


MOMENTS = [
    *(
        {"when": event}
        for event in ("box_returns", "box_returns", "before_accusation", "accusation", "mistake")
    ),
    *(
        {"when": event, "if": f"{who} == me"}
        for event, who in (("takes", "taker"), ("accusation", "accused"))
    ),
    {"instead_of": "mistake", "if": "accused == me"},
    {"when": "eliminated"},
]
SOMEBODY = ["me.pal", "me.pal", "me.left", "me.right", "me", "boss"]
GROUPS = ["all(thief)", "all(ace)", "all(family)", "suspects", "me.left + me.right", "richest(suspects)"]
GROUPS += ["where(suspects, it.loot > 1)", "all(thief) - me", "both(all(thief), me.left + me.right)"]
FACTS = [
    "{0}.role",
    "{0}.loot",
    "{0}.team",
    "{0}.role == thief",
    "{0} in {1}",
    "{1}",
    "count({1})",
    "roles({1})",
]
FACTS += ["count({1}) > 0", "wealth({1})", "tokens(bag)", "stash", "missing", "{0}.loot > me.loot"]
TESTS = ["{0}.role == thief", "not me.revealed", "me.loot == 0", "accusations > 0", "count({1}) > 1"]


def invented_step(random, depth=1):
    one, group = random.choice(SOMEBODY), random.choice(GROUPS)
    told = {
        "tell": random.choice(["me", "me", "me", one, group]),
        "that": {"fact": random.choice(FACTS).format(one, group)},
    }
    steps = [told] * 6 + [
        {
            "give": random.choice([1, "gem"]),
            random.choice(["from", "to"]): one,
            "secret": random.random() < 0.8,
        },
        {"swap": f"me + {one}", "secret": True},
        {"set": {f"{one}.team": "urchins"}},
        {"set": {"jokers": "jokers + 1"}},
        {random.choice(["eliminate", "reveal", "protect", "recover"]): random.choice([one, group])},
    ]
    if depth and random.random() < 0.25:
        return {"if": random.choice(TESTS).format(one, group), "then": [invented_step(random, 0)]}
    return random.choice(steps)


def invented_roles(random, file):
    """A role with the kind of rule that designers keep secret. Most wholly random rules need a phone."""
    pick = {"choose": "me.pal", "from": "suspects - me", "secret": random.random() < 0.8}
    rule = {**random.choice(MOMENTS), "do": [invented_step(random) for _ in range(random.randint(1, 2))]}
    rule["do"][:0] = [pick] if "me.pal" in str(rule) else []
    rule |= random.choice([{}, {}, {"once": True}, {"may": "act"}, {"may": "act", "secret": True}])
    own = {"ace": {"replaces": "loyal", "memory": {"pal": "nobody"}, "rules": {"one": rule}}}
    box, gem = {"diamond": 4, "ace": (aces := random.choice([1, 1, 2]))}, {"gem": {"extra": 1}}
    variant = load_variant(write_house(file, roles=own, box=box, items=gem, options={"max_stash": 1}))
    return variant, 5, {"ace": aces, "loyal": 2 - aces, "joker": 2}


def invented_from_the_language(random, file):
    variant, mix = Inventor(random, effect=random.choice(["tell", "choose", "give", "set", None])).variant(
        file
    )
    return variant, PLAYERS, mix


def tried(invent, seed, file):
    """What an invented variant needs, and its first fault."""
    try:
        variant, players, mix = invent(Random(seed), file)
        need = need_of(found := procedures(variant))
        return need, None if need is Need.PHONE else next(faults(variant, found, players, mix, games=6), None)
    except (InvalidFile, EndlessRules):
        return None, None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("invent", "need"), [(invented_roles, Need.SCRIPT), (invented_from_the_language, Need.NOTHING)]
)
def test_so_do_invented_variants(invent, need, tmp_path):
    results = {seed: tried(invent, seed, tmp_path / "invented.yaml") for seed in range(60)}
    assert {seed: fault for seed, (_, fault) in results.items() if fault} == {}
    assert sum(found is need for found, _ in results.values()) >= 10


@pytest.mark.parametrize(
    ("steps", "hindrance", "step"),
    [
        ("[reveal: me, {silence: boss}]", Hindrance.UNSEEN, "silence"),
        ("[{roll: me.pal, from: suspects, secret: yes}]", Hindrance.CHANCE, "roll"),
        ("[{tell: me, that: {top: richest(suspects)}}]", Hindrance.VALUE, "tell"),
        ("[{if: count(all(thief)) > 1, then: [reveal: me]}]", Hindrance.CONDITION, "if"),
        ("[{vote: me.pal, from: suspects, secret: yes}]", Hindrance.UNKNOWN, "vote"),
    ],
)
def test_the_step_that_needs_the_phone_is_named(variant_with, steps, hindrance, step):
    role = f"{{replaces: loyal, memory: {{pal: nobody}}, rules: {{one: {{when: box_returns, do: {steps}}}}}}}"
    (found,) = [it for it in procedures(variant_with(f"roles: {{ace: {role}}}")) if it.piece == "ace"]
    assert (found.need, found.obstacle.hindrance, found.obstacle.step.name) == (Need.PHONE, hindrance, step)
