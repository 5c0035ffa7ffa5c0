"""Random records, drawn with the reference referee alone, and ways to damage them."""

from collections import Counter

from tests.reference import mixes
from tests.reference.referee import CARDS, FAKE, Game


def roles_of(variant):
    return [name for name in mixes.BOXES[variant] if name not in ("joker", FAKE)] + ["thief", "urchin"]


def random_mix(rng, variant, players):
    pile = list(mixes.pieces_of(mixes.BOXES[variant]).elements())
    while True:
        mix = dict(Counter(rng.sample(pile, players - 3)))
        if rng.random() < 0.6:
            mix["joker"] = rng.randint(0, 2)
        if mixes.verdict(variant, players, mix) != "illegal":
            return mix


def random_options(rng, variant):
    options = {}
    if rng.random() < 0.3:
        options["max_stash"] = rng.randint(0, 10)
    if rng.random() < 0.4:
        options["driver_shares_solo_win"] = rng.random() < 0.3
    if variant != "dealt_roles" and rng.random() < 0.4:
        options["cleaner_targets"] = rng.sample(roles_of(variant), rng.randint(0, 3))
    return options


def weight(game, move, greed, aim):
    """Favour tokens, small takes and accusations that let the game go on, so as to reach deep ones."""
    match move.split():
        case ["take", count, *_] if count.isdigit():
            return greed if int(count) > 2 else 1
        case ["take", "nothing"] | ["keep"] | ["pass"]:
            return 5
        case ["accuse", seat]:
            role = game.players[int(seat)].role
            if role in ("agent", "revolutionary", "diamond_lover"):
                return 3 if game.incidents else 1
            return aim if role == "thief" else 3
        case ["foul", _] | ["bag", _]:
            return 0.4
    return 1


def random_game(rng, variant):
    """A finished game and its record."""
    players = rng.randint(5, 12)
    record = {"variant": variant, "players": players, "options": random_options(rng, variant), "moves": []}
    if variant != "dealt_roles" and rng.random() < 0.95:
        record["mix"] = random_mix(rng, variant, players)
    game = Game(variant, players, record.get("mix"), record["options"])
    greed, aim = rng.choice([0.01, 0.01, 0.05, 0.5]), rng.choice([2, 5, 20])
    while game.ending is None:
        if game.phase == "deal":
            move = " ".join(["deal", *rng.sample(list(CARDS), players - 1)])
        else:
            moves = game.legal_moves()
            [move] = rng.choices(moves, [weight(game, move, greed, aim) for move in moves])
        game.play(move)
        if move != "pass" or rng.random() < 0.3:
            record["moves"].append(move)
    return game, record


def any_move(rng, record):
    """A move in the notation of some variant, with no regard for whether it is legal."""
    seat, count = rng.randint(0, record["players"]), rng.choice([0, 1, 1, 2, 3, rng.randint(4, 16)])
    piece = rng.choice([*mixes.BOXES["revolucion"], "thief", "urchin", "godfather"])
    deck = [*CARDS, "A"]
    hand = rng.choices(deck, k=record["players"] - 1) if rng.random() < 0.3 else rng.sample(deck, seat)
    return rng.choice(
        [
            *(f"{verb} {seat}" for verb in ("accuse", "accuse", "foul", "choose", "shoot by")),
            *(f"{verb} {count}" for verb in ("stash", "take")),
            *(f"{verb} {piece}" for verb in ("bag", "take")),
            *(f"{verb} {rng.choice(deck)}" for verb in ("plant", "hide")),
            *(f"take {first} {FAKE}" for first in (count, piece)),
            *("pass", "shoot", "keep", "take nothing", f"take {FAKE}", " ".join(["deal", *hand])),
        ]
    )


def damaged(rng, record):
    """The record with one move changed, inserted, dropped or appended, or with its end cut off."""
    moves = list(record["moves"])
    at = rng.randrange(len(moves))
    move = any_move(rng, record)
    if rng.random() < 0.5:
        # A move of the same kind is the likeliest to be only just legal, or only just not.
        others = (any_move(rng, record) for _ in range(20))
        move = next((other for other in others if other.split()[0] == moves[at].split()[0]), move)
    match rng.choice(["change", "change", "insert", "drop", "append", "cut"]):
        case "change":
            moves[at] = move
        case "insert":
            moves.insert(at, move)
        case "drop":
            del moves[at]
        case "append":
            moves.append(move)
        case "cut":
            del moves[at:]
    return record | {"moves": moves}
