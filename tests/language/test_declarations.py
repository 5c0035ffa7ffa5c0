"""`prove` trusts what a word says that it reads. Here each is held to that."""

from itertools import product

import pytest

from mafiacfg.engine.evaluation import compile_tree
from mafiacfg.language.parts import Part
from mafiacfg.language.players import seats
from mafiacfg.language.trees import ME, WINNERS, Type
from mafiacfg.language.vocabulary import WORDS
from tests.language.samples import OTHERWISE, changed, position, read_by
from tests.support import engine_of

# The same game with the players in other seats, and where each now sits.
RESEATED = "stash 2, take 3, take driver, take loyal, take 1, take 4 fake_diamond, accuse 1, accuse 3"
NEW_SEAT = (0, 3, 5, 2, 1, 4)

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


def _values(tree, state, order=range(6)):
    """With each player as `me`."""
    get, found = compile_tree(tree, engine_of("revolucion").variant), []
    for seat in order:
        state.me = 1 << seat
        found.append(get(state))
    return found


@pytest.mark.parametrize("name", WORDS)
def test_a_word_reads_only_what_it_declares(name):
    word, state = WORDS[name], position(engine_of("revolucion"))
    reseated = position(engine_of("revolucion"), RESEATED)
    reseated.target = 1 << NEW_SEAT[2]
    for arguments in product(*map(ARGUMENTS.get, word.takes)):
        tree = (name, *arguments)
        values, read = _values(tree, state), read_by(tree)
        for part in OTHERWISE.keys() - read:
            assert _values(tree, changed(state, part)) == values, (tree, part)
        if Part.SEATS not in read:
            if word.gives.fits(Type.PLAYERS):
                values = [sum(1 << NEW_SEAT[seat] for seat in seats(group)) for group in values]
            assert _values(tree, reseated, NEW_SEAT) == values, (tree, Part.SEATS)


@pytest.mark.parametrize(
    "name", [name for name, word in WORDS.items() if word.gives is Type.PLAYERS and not word.takes]
)
def test_a_group_that_can_hold_players_who_are_out_says_so(name):
    state = position(engine_of("revolucion"))
    state.winners = 0
    assert bool(_values((name,), state)[0] & state.out) == (Part.DEPARTED in WORDS[name].reads)
