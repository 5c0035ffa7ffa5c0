"""Two games that differ only in what a seat cannot know look the same to that seat, at every step."""

from random import Random

import pytest

from mafiacfg import IllegalMove
from tests.support import GAMES, engine_of, played, random_games


def views_seen(id, players, mix, moves, seat):
    """Each distinct view in turn, so that not even the number of hidden steps shows."""
    game, seen = engine_of(id).start(players, mix), []
    for move in [None, *moves.split(", ")]:
        if move:
            game.apply(move)
        if game.view(seat) not in seen:
            seen.append(game.view(seat))
    return seen


THEFT = "stash 0, pass, take {}, take {}, take 3, take agent, "
TWINS = {
    "the stash": ("classic", 5, None, "stash 1, pass, take 4", "stash 3, pass, take 2", [2, 3, 4]),
    "the bag": (
        "classic",
        5,
        None,
        "stash 0, bag loyal, take agent",
        "stash 0, bag agent, take loyal",
        [0, 2, 3],
    ),
    "whether the bag was used": (
        "classic",
        5,
        None,
        "stash 0, pass, take loyal",
        "stash 0, bag loyal, take 1",
        [0, 3],
    ),
    "who took what": (
        "classic",
        5,
        None,
        THEFT.format("loyal", 2) + "accuse 3",
        THEFT.format(2, "loyal") + "accuse 3",
        [0, 3, 4],
    ),
    "who is offered the shot": (
        "classic",
        5,
        "cleaner, agent",
        THEFT.format("cleaner", 2) + "accuse 3, pass",
        THEFT.format(2, "cleaner") + "accuse 3, pass",
        [0, 3, 4],
    ),
    "whether anyone is offered the shot": (
        "classic",
        5,
        "cleaner, agent",
        THEFT.format("cleaner", 2) + "accuse 3, pass",
        "stash 0, bag cleaner, take 1, take 1, take 3, take agent, accuse 3",
        [0, 3, 4],
    ),
    "a bet": (
        "bookie",
        5,
        "bookie, agent",
        THEFT.format("bookie", 2) + "bet 0",
        THEFT.format("bookie", 2) + "bet 3",
        [0, 2, 3],
    ),
    "whether anyone bets": (
        "bookie",
        5,
        "bookie, agent",
        THEFT.format("bookie", 2) + "bet 0",
        "stash 0, bag bookie, take 1, take 1, take 3, take agent",
        [0, 3, 4],
    ),
    "the Lawyer's side": (
        "revolucion",
        5,
        "lawyer, agent",
        THEFT.format("lawyer", 2) + "accuse 3",
        THEFT.format(2, "lawyer") + "accuse 3",
        [0, 4],
    ),
    "the cards": (
        "dealt_roles",
        5,
        None,
        "deal 2, deal Q, deal 3, deal 4, stash 0, draw K, hide K, keep, keep",
        "deal J, deal 5, deal 3, deal 4, stash 0, draw 9, hide 9, keep, keep",
        [0, 3, 4],
    ),
}


@pytest.mark.parametrize("secret", TWINS)
def test_a_secret_does_not_show(secret):
    id, players, mix, one, other, unaware = TWINS[secret]
    for seat in unaware:
        assert views_seen(id, players, mix, one, seat) == views_seen(id, players, mix, other, seat)
    assert views_seen(id, players, mix, one, 1) != views_seen(id, players, mix, other, 1)


@pytest.mark.parametrize("id", [id for id in GAMES if 8 in engine_of(id).variant.table])
def test_swapping_the_takes_of_neighbours_shows_to_nobody_else_before_a_reveal(id):
    random, compared = Random(0), 0
    for game in random_games(engine_of(id), 8, 30):
        moves = list(
            game.moves[: max(at for at, move in enumerate(game.moves) if move.startswith("take")) + 1]
        )
        seat = random.randrange(1, 7)
        at = len(moves) - 8 + seat
        twins = []
        try:
            for order in (moves, [*moves[:at], moves[at + 1], moves[at], *moves[at + 2 :]]):
                twins.append(twin := engine_of(id).start(8, game.state.setup.mix))
                for move in order:
                    twin.apply(move)
        except IllegalMove:
            continue
        if not twins[0].is_over:
            compared += 1
            for other in set(range(8)) - {seat, seat + 1}:
                assert twins[0].view(other) == twins[1].view(other)
    assert compared > 10


def test_what_is_told_reaches_its_hearer_alone():
    game = played(
        engine_of("detective"),
        5,
        "detective, agent",
        "stash 0, take detective, take agent, take 3, take 2, investigate 2",
    )
    told = [
        [event["facts"] for event in game.view(seat).events if event["kind"] == "told"] for seat in range(5)
    ]
    assert told == [[], [{"player": 2, "role": "agent"}], [], [], []]


def test_a_seat_knows_its_own_pockets_and_what_is_public():
    game = played(
        engine_of("classic"),
        5,
        "loyal, agent, joker",
        "stash 2, take loyal, take 4, take 3, take agent, accuse 3, accuse 1",
    )
    view = game.view(2)
    assert (view.role, view.diamonds, view.turn, view.jokers) == ("thief", 4, 0, 0)
    assert (view.out, view.revealed) == ((3,), {3: "thief", 1: "loyal"})
    assert {"kind": "box", "diamonds": 13, "pieces": ("agent",), "cards": ()} in view.events
