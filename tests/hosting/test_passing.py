"""One phone round a real table: its way must follow from what everybody has seen, and from nothing else."""

import re
from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from mafiacfg import Engine
from mafiacfg.editing.playtesting import house_pieces
from mafiacfg.hosting.one_phone import OnePhone
from mafiacfg.hosting.seating import Seating
from mafiacfg.language.players import PUBLIC
from tests.studio.playing import GAMES, Table, draft_of

NEWS = ("told", "role", "team", "box", "gave", "swapped", "voted")
# Secrets of kinds that no shipped role has.
ODD_ROLES = {
    "asks_others": """
        when: box_returns
        do:
          - {choose: me.who, from: suspects - me, secret: yes}
          - {choose: me.other, by: me.who, from: suspects, secret: yes, move: name}
          - {tell: me + me.other, that: {who: me.who}}""",
    "asks_in_the_theft": """
        when: takes
        if: taker != me
        may: peek
        secret: yes
        do: [{tell: me, that: {role: taker.role}}]""",
    "swaps": """
        when: box_returns
        do:
          - {choose: me.pair, from: suspects, count: 2, secret: yes}
          - {swap: me.pair}""",
    "calls_a_secret_vote": """
        when: before_accusation
        do: [{vote: me.who, from: suspects, secret: yes}]""",
    "calls_and_then_picks_in_secret": """
        when: accusation
        once: yes
        may: meddle
        targets: suspects - me - accused
        do:
          - {choose: me.who, from: suspects, secret: yes}
          - {tell: me + target, that: {who: me.who}}""",
    "may_call_only_on_a_thief": """
        when: accusation
        if: accused.role == thief
        may: jeer
        do: [reveal: me]""",
    "asks_after_an_open_pick": """
        when: box_returns
        do:
          - {choose: me.who, by: boss, from: suspects}
          - {choose: me.other, from: suspects, secret: yes, move: name}""",
}


def odd_role(rule):
    return f"""box: {{odd: 2}}
roles:
  odd:
    replaces: loyal
    team: family
    memory: {{who: nobody, other: nobody, pair: []}}
    rules:
      acts:{ODD_ROLES[rule]}
"""


def random_game(draft, seating, seed):
    """The sitting at each of its pages. Most players keep their heads down, so that many games look alike."""
    saved = replace(seating.begin(draft.playable, house_pieces(draft), "en"), seed=seed)
    random, sitting = Random(seed), OnePhone(draft.playable, saved)
    sitting.move()
    while not sitting.is_over:
        yield sitting
        game, kind = sitting.game, sitting.page.kind
        if kind == "count":
            sitting.count(*game.state.log[sitting.page.upto][2:4])
        elif kind == "call" and random.random() < 0.4:  # by one who has the power, or by any other
            sitting.claim(game.turn if game.turn in sitting.callers else min(sitting.callers))
        elif kind in ("call", "claim"):
            sitting.move(sitting.choices[0 if kind == "claim" else -1].text)
        elif not sitting.is_users_move:
            sitting.move()
        elif "pass" in (moves := game.legal_moves()) and random.random() < 0.7:
            sitting.move("pass")
        else:
            sitting.move(random.choice(moves[:1] if kind == "open" else moves[:4]))


def watched(draft, seating, seed):
    """A random game, as an onlooker has it: each page, with the open events and pages before it."""
    way, read = (), defaultdict(int)
    for sitting in random_game(draft, seating, seed):
        log, (kind, seat, upto, seconds, is_with_box) = sitting.game.state.log, sitting.page
        if sitting.you is None:
            known = tuple(entry for entry in log[:upto] if entry[0] == PUBLIC and entry[1] != "turn")
            known += (log[upto][:2] == (PUBLIC, "turn") and log[upto][3] == "choose",)  # asked in the open
        else:
            read[seat] = max(read[seat], upto)
        if kind == "open" and sitting.game.question.kind == "accuse":
            for player in set(range(len(sitting.saved.names))) - set(sitting.game.view(0).out):
                unread = [it for it in log[read[player] :] if it[0] != PUBLIC and it[0] >> player & 1]
                assert not [it for it in unread if it[1] in NEWS and (it[1] != "box" or not seating.has_box)]
        if kind == "claim" or sitting.has_withdrawn:  # these are up to the players
            continue
        taps = len(sitting.choices[0].seats) or 1 if kind == "ask" else 1
        for _ in range(taps):
            step = (
                "tap" if kind in ("ask", "idle") else kind,
                seat,
                seconds,
                is_with_box,
                repr(sitting.callers),
            )
            yield known, way, step
            way += (step,)


def assert_alike(draft, seating, games):
    """Two games that have looked alike so far go on alike, unless something new has been shown to all."""
    following = defaultdict(set)
    for seed in range(games):
        for known, way, step in watched(draft, seating, seed):
            following[known, way].add(step)
    assert [(way[-4:], steps) for (_, way), steps in following.items() if len(steps) > 1] == []
    assert max(len(way) for _, way in following) > 15


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_way_of_the_phone_keeps_every_secret_and_brings_all_news(game):
    assert_alike(draft_of("", game), Seating("phone", 6), 8)


@pytest.mark.parametrize("rule", ODD_ROLES)
@pytest.mark.parametrize("copies", [1, 2])
def test_the_way_of_the_phone_keeps_unusual_secrets(rule, copies):
    mix = {"odd": copies, "loyal": 2 - copies, "agent": 1}
    assert_alike(draft_of(odd_role(rule)), Seating("phone", 6, mix), 12)


def test_the_way_of_the_phone_keeps_the_secrets_of_many_roles_at_once():
    roles = ["bookie", "poisoner", "senator", "pickpocket"]
    mix = dict.fromkeys([*roles, "cleaner"], 1)
    assert_alike(draft_of("", f"[{', '.join(roles)}]"), Seating("phone", 8, mix), 12)


def covers(table):
    """The text of every page that lies open, and how many taps come between them."""
    seen = []
    while not table.buttons("save_example"):
        is_open = "for your eyes only" not in table.words
        seen.append(table.words if is_open else re.findall(r'data-seconds="\d+"', table.html))
        if (buttons := table.buttons("move", "pick"))[0][1].keys() == {"at"}:
            table.press("move")
        elif table.to_play and not table.buttons("claim"):
            table.press("move", move=table.to_play.pop(0))
        else:
            table.do(buttons[-1][0], **buttons[-1][1])
    return seen


@pytest.mark.parametrize(
    ("role", "laps"),
    [("bookie", 2)]
    + [
        pytest.param(*it, marks=pytest.mark.slow)
        for it in (("santera", 1), ("detective", 1), ("pickpocket", 3), ("informant", 2))
    ],
)
def test_paired_games_look_the_same_from_outside_whoever_holds_the_role(role, laps):
    thefts = [
        ["pass", f"take {role}", "take 2", "take agent", "take nothing"],
        ["pass", "take agent", "take 2", "take 1", f"take {role}"],
        [f"bag {role}", "take agent", "take 2", "take 1", "take nothing"],
    ]
    ways = []
    for theft in thefts:
        table = Table("", role, mode="phone", players=5, mix={role: 1, "agent": 1})
        table.to_play = ["stash 0", *theft]
        seen = covers(table)
        ways.append(seen[: next(at for at, page in enumerate(seen) if "Whom do you accuse?" in page) + 1])
    assert ways[0] == ways[1] == ways[2]
    assert sum("Pass the phone to Player 3" in page for page in ways[0]) == laps


def test_a_mix_without_secrets_sends_the_phone_round_once():
    table = Table(mode="phone", players=5)
    table.to_play = ["stash 0", "pass", "take loyal", "take agent", "take 3", "take nothing", "accuse 3"]
    assert sum("Pass the phone to" in page for page in covers(table)) == 6
    assert Engine("classic").resume({"players": 5, "moves": table.moves}).outcome.ending == "recovered"


def test_what_a_secret_pick_does_in_the_open_waits_for_the_end_of_the_lap():
    table = Table(odd_role("swaps"), mode="phone", players=5, mix={"odd": 1, "agent": 1})
    table.play("stash 0", "pass", "take odd", "take 2", "take agent", "take nothing")
    table.tap_on()
    table.press("pick", seat=2)
    table.press("pick", seat=3)
    pages = []
    while "Whom do you accuse?" not in table.words:
        table.press("move")
        pages.append(table.words)
    last_idle = max(at for at, page in enumerate(pages) if "Nothing to decide" in page)
    assert "Player 4 swap pockets" in pages[-1]
    assert not any("Player 4 swap pockets" in page for page in pages[: last_idle + 2])
    assert any("Player 3 for your eyes only" in page and "Your role Agent" in page for page in pages)


def test_undo_and_a_second_look_never_show_another_players_page():
    table = Table(mode="phone", players=5, names=["Ana", "Bo", "Cy", "Di", "Ed"], first=4)
    table.play("stash 2", "pass", "take agent")
    table.press("move")
    assert "Pass the phone to Bo" in table.words
    table.press("undo")
    assert "Pass the phone to Ana" in table.words
    assert "Agent" not in table.words
    assert table.moves == ["stash 2"]
    table.play("pass", "take agent", "take 3", "take loyal", "take nothing")
    table.tap_on()
    assert "Stash" not in table.words
    table.press("peek", seat=2)
    assert "Pass the phone to Bo" in table.words
    table.press("move")
    assert "Your role Thief 3" in table.words
    table.press("move")
    table.press("move", move="accuse 2")
    assert "Who won, and why" in table.words
