"""Ideas of a designer's, each written as he would say it."""

import pytest

from mafiacfg import Engine, to_config
from mafiacfg.engine.records.reasons import why_won
from mafiacfg.engine.records.telling import tell_story
from mafiacfg.i18n.readback import Reader
from tests.support import played

MIX = "loyal, agent, driver"


def winners(variant, moves, mix=MIX):
    assert to_config(variant)["format"] == 3
    return played(Engine(variant), 6, mix, moves).outcome.winners


@pytest.mark.parametrize(
    ("taken", "accused", "wins"), [(3, 2, True), (4, 2, False), (3, 3, False), (4, 3, True)]
)
def test_a_fence_wins_by_even_and_odd(taken, accused, wins, variant_with):
    variant = variant_with("""
        roles:
          fence:
            replaces: driver
            wins_if: (ending == thieves_win and missing % 2 == 0) or (ending == recovered and stolen % 2 != 0)
    """)
    moves = f"stash 2, take fence, take {taken}, take loyal, take agent, take nothing, accuse {accused}"
    assert (1 in winners(variant, moves, "loyal, agent, fence")) == wins
    for language, words in {
        "en": "even odd",
        "es": "par impar",
        "fr": "pair impair",
        "de": "gerade ungerade",
    }.items():
        said = Reader(variant, language).facts("fence").replace(")", " ").replace(".", " ").split()
        assert [word for word in said if word in words.split()] == words.split()


def test_a_ferry_ticket_lets_its_holder_flee_and_win(variant_with):
    variant = variant_with("""
        player_memory: {fled: no}
        items:
          ticket:
            extra: 1
            only_with_diamonds: yes
            wins_if: me.fled
            wins_when_out: me.fled
            rules:
              flee:
                when: before_accusation
                if: accusations >= 2
                may: flee
                do: [set: {me.fled: yes}, {give: me.loot, to: aside}, eliminate: me]
    """)
    moves = "stash 2, take 1, take 1, take 3 ticket, take 1, take loyal, accuse 1, accuse 2"
    assert winners(variant, f"{moves}, pass, accuse 3, accuse 4") == (0, 5)
    game = played(Engine(variant), 6, MIX, f"{moves}, flee, accuse 4")
    assert game.outcome.winners == (0, 3, 5) and "fled" in why_won(game)[3]
    assert "The holder of the Ticket wins if" in Reader(variant).facts("ticket")


def test_a_cigar_is_taken_only_with_diamonds_and_leaves_nobody_stuck(variant_with):
    variant = variant_with("items: {cigar: {extra: 1, only_with_diamonds: yes, take_if: me.seat > 1}}")

    def takes(moves):
        return set(played(Engine(variant), 7, None, moves).legal_moves())

    assert not any("cigar" in move for move in takes("stash 0, pass"))
    assert takes("stash 0, take 1") & {"take cigar", "take 1 cigar"} == {"take 1 cigar"}
    assert takes("stash 0, bag loyal, take 15, take loyal, take agent, take driver") == {"take nothing"}
    for language in ("en", "es", "fr", "de"):
        reader = Reader(variant, language)
        assert reader.facts("cigar").count(".") == 4 and not reader.missing


@pytest.mark.parametrize(("accused", "won"), [(2, (0, 1, 3)), (3, (1, 2))])
def test_an_item_wins_beside_its_holders_role(accused, won, variant_with):
    variant = variant_with(
        "items: {hedge: {extra: 1, wins_if: boss not in winners}}\ntheft: {token_with_diamonds: yes}"
    )
    moves = f"stash 2, take driver hedge, take 3, take loyal, take agent, take nothing, accuse {accused}"
    assert winners(variant, moves) == won + (5,) * (accused == 3)


COUNCIL = """
    memory: {pick: nobody}
    rules:
      council:
        when: before_accusation
        do: [{vote: pick, by: in_play, from: accusable, tie_by: boss}, {accuse: pick, by: boss}]
"""


def test_the_godfather_settles_a_tie_in_the_family_council(variant_with):
    variant = variant_with(COUNCIL)
    moves = "stash 2, take driver, take 3, take loyal, take agent, take nothing"
    moves += ", vote 1, vote 2, vote 4, vote 2, vote 4"
    game = played(Engine(variant), 6, MIX, f"{moves}, vote 3")
    assert (game.turn, list(game.legal_moves())) == (0, ["vote 2", "vote 4"])
    assert winners(variant, f"{moves}, vote 3, vote 2") == winners(variant, f"{moves}, vote 2") == (0, 1, 3)
    assert winners(variant, f"{moves}, vote 3, vote 4") == (4,)


def test_a_thief_puts_diamonds_back_at_his_second_helping(variant_with):
    variant = variant_with("theft: {laps: 2, backwards: lap == 2, may_put_back: me.role == thief}")
    moves = "stash 2, take 4, take loyal, take 2, take driver, take nothing, take nothing, take nothing"
    game = played(Engine(variant), 6, MIX, moves)
    assert [move.number for move in game.choices() if "-" in move.text] == [-1, -2]
    moves += ", take -2, take nothing, take -1"
    game = played(Engine(variant), 6, MIX, moves)
    state = game.state
    assert (state.box_diamonds, state.stolen, state.missing, state.roles[3]) == (10, 3, 3, "urchin")
    assert "puts 2 diamonds back in the box" in " ".join(tell_story(game))
    assert winners(variant, f"{moves}, accuse 1") == (0, 2)


def test_a_bribe_counts_as_wealth_and_is_not_missing(variant_with):
    variant = variant_with("""
        advised_jokers: {none: {if: players > 0, count: 0}}
        rules:
          bribe:
            instead_of: mistake
            do:
              - reveal: accused
              - if: stash + boss.wealth >= 3
                then:
                  - {give: 3 - stash, from: boss, to: accused, gift: yes}
                  - {give: 3, from: stash, to: accused, gift: yes}
                else: [cause: boss_falls]
        endings: {thieves_win: {winners: richest(suspects), text: The richest wins.}}
    """)
    moves = "stash 4, take driver, take 2, take loyal, take 2, take nothing, accuse 3"
    assert winners(variant, f"{moves}, accuse 2, accuse 5, accuse 4") == (0, 1, 3)
    assert winners(variant, f"{moves}, accuse 1") == (3, 5)


def test_only_diamonds_for_a_player_are_a_gift(problems_of):
    found = problems_of("rules: {a: {when: box_returns, do: [{give: 1, from: stash, to: box, gift: yes}]}}")
    assert "can be a gift" in str(found)
