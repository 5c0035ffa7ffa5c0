"""The phone as referee beside the real box, by the buttons on its pages."""

import pytest

from mafiacfg.hosting.scene import Scene
from mafiacfg.hosting.seating import Seating
from mafiacfg.studio.templating import render
from tests.hosting.test_passing import random_game
from tests.studio.playing import Table, draft_of

WITH_CLEANER, WITHOUT = {"cleaner": 1, "agent": 1, "driver": 1}, {"loyal": 1, "agent": 1, "driver": 1}
NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]


class RealTable(Table):
    """Counts what the players have to do."""

    def __init__(self, body="", extends="classic", **seating):
        self.hand_overs = self.taps = 0
        super().__init__(body, extends, **{"mode": "phone", "has_box": True, "names": NAMES, **seating})

    def press(self, action, **args):
        self.taps += 1
        self.hand_overs += 'id="private"' not in self.html and 'id="covering"' in self.html
        return super().press(action, **args)

    def count(self, diamonds, *pieces):
        self.tap_on()
        self.taps += 1 + len(pieces)
        name, args = next(it for it in self.buttons("count") if it[1]["diamonds"] == diamonds)
        assert all(f'name="pieces[]" value="{piece}"' in self.html for piece in pieces)
        self.do(name, **args, pieces=pieces)

    def claim(self, seat, move):
        self.press("claim", seat=seat)
        self.press("move", move=move)


def after_the_theft(mix=WITH_CLEANER, body="", extends="classic", **seating):
    table = RealTable(body, extends, players=6, mix=mix, **seating)
    table.play("stash 2", "pass", f"take {next(iter(mix))}", "take 3", "take agent", "take 2", "take driver")
    if seating.get("has_box", True):
        table.count(8)
    table.tap_on()
    return table


@pytest.mark.parametrize(
    ("mix", "has_box", "is_shot", "effort"),
    [
        (WITHOUT, True, False, (7, 24)),
        (WITH_CLEANER, True, False, (7, 26)),
        (WITH_CLEANER, True, True, (7, 27)),
        (WITH_CLEANER, False, False, (7, 25)),
    ],
)
def test_the_cleaner_costs_no_hand_over(mix, has_box, is_shot, effort):
    table = after_the_theft(mix, has_box=has_box)
    for seat in (2, 4):
        table.play(f"accuse {seat}")
        if is_shot and seat == 4:
            table.claim(1, "shoot")
        elif "cleaner" in mix:
            table.play("pass")
    assert "Who won, and why" in table.words and ("shoot" in table.moves) == is_shot
    assert (table.hand_overs, table.taps) == effort


def test_a_false_claim_looks_like_a_true_one_that_is_taken_back_and_the_true_one_still_works():
    other = RealTable(players=6, mix=WITH_CLEANER)
    other.play("stash 2", "bag cleaner", "take 1", "take 3", "take agent", "take 1", "take driver")
    other.count(8)
    pages = []
    for table, move in ((other, "shoot"), (after_the_theft(), "pass")):
        table.play("accuse 3")
        pages.append([table.html])
        for action, args in (("claim", {"seat": 1}), ("move", {"move": move})):
            table.press(action, **args)
            pages[-1].append(table.html)
    assert pages[0] == pages[1] and "Nothing happens." in table.words
    table.claim(2, "shoot")
    assert table.moves[-1] == "accuse 3" and "Agent" not in table.words.split("The roles in this game")[0]
    table.claim(1, "shoot")
    assert "A clean shot" in table.words


def test_a_strangers_open_action_is_called_by_each_holder_in_turn_and_only_he_gets_its_secret():
    body = """box: {nosy: 2}
roles:
  nosy:
    replaces: loyal
    rules:
      pries:
        {when: before_accusation, once: yes, may: pry, targets: suspects - me,
         do: [{tell: me, that: {role: target.role}}]}
"""
    table = RealTable(body, players=6, mix={"nosy": 2, "agent": 1})
    table.play("stash 0", "pass", "take nosy", "take 3", "take nosy", "take 2", "take agent")
    table.count(10)
    table.tap_on()
    for seat, later in ((1, [2, 3, 4, 5]), (3, [])):
        table.claim(seat, "pry 5")
        assert f"Pass the phone to {NAMES[seat]}" in table.words and "Agent" not in table.words
        table.press("move")
        assert "Agent" in table.words.split("Your role")[0]
        table.press("move")
        assert [args["seat"] for _, args in table.buttons("claim")] == later
    table.play("accuse 2")
    assert "Whom do you accuse?" in table.words and table.hand_overs == 9


def test_a_take_that_cannot_be_right_is_doubted_and_everybody_taps_again():
    table = RealTable(players=5)
    table.play("stash 2", "pass", "take agent", "take agent")  # Bo really took the Loyal
    assert "That cannot be right" in table.words and table.moves[-1:] == ["take agent"]
    table.press("recount")
    assert "Pass the phone to Ana" in table.words and "Nobody learns whose tap was wrong" in table.words
    table.play("stash 2", "pass", "take loyal", "take agent", "take 3", "take nothing")
    table.count(10)
    table.play("accuse 3")
    assert "Diamonds recovered" in table.words


def test_the_boss_is_told_only_that_the_count_is_wrong_and_may_play_on_after_a_recount():
    pages = []
    for taken in ("take 3", "take 5"):
        table = RealTable(players=5)
        theft = ("stash 2", "pass", "take loyal", taken, "take 1", "take nothing")
        table.play(*theft)
        table.count(8, "agent")
        pages.append(table.html)
    assert pages[0] == pages[1] and "That cannot be right" in table.words and not table.buttons("move")
    table.count(7)
    assert "That cannot be right" in table.words
    table.press("recount")
    table.play(*theft)
    table.count(6, "agent")
    table.play("accuse 2")
    assert table.moves[-1] == "accuse 2"


def test_a_page_at_the_box_tells_nothing_of_earlier_taps():
    pages = set()
    for taken in ("take loyal", "take 13"):
        table = RealTable(players=5)
        table.play("stash 2", "pass", taken)
        table.tap_on()
        pages.add(table.html)
    assert len(pages) == 1


def test_the_first_player_tells_the_phone_what_a_secret_mix_holds():
    for drawn in (["agent", "driver"], ["loyal", "loyal"]):
        table = RealTable("", "mystery_box", players=5)
        table.play("stash 2")
        table.count(13, drawn[0])
        assert "That cannot be right" in table.words
        table.count(13, *drawn)
        table.play("pass", f"take {drawn[0]}", "take 3", "take 1", "take nothing")
        table.count(9, drawn[1])
        table.play("accuse 2")
        assert sorted(table.moves[:2]) == [f"draw {id}" for id in drawn]


def test_the_phone_is_the_box_if_a_rule_changes_the_box_behind_its_holders_back():
    rule = "rules: {leak: {when: box_arrives, do: [{give: 1, from: box, to: stash, unseen: yes}]}}"
    games = {("", "forger"): True, (rule, "classic"): False, ("", "dealt_roles"): False}
    assert {game: RealTable(*game, players=6).game["has_box"] for game in games} == games


def test_a_game_that_was_stored_when_the_phone_went_round_for_the_cleaner_goes_on():
    """The second release's steps for the game above: 50 taps, of which 16 were hand-overs."""
    taps = (
        "- - stash_2 - - pass take_cleaner - - take_3 - - take_agent - - take_2 - - take_driver - - - "
        "accuse_2 - pass - - - - - - - - - - - - - accuse_4 - pass - - - - - - - - - -"
    )
    steps = [{"moves": [] if tap == "-" else [tap.replace("_", " ")]} for tap in taps.split()]
    table = RealTable(players=6, mix=WITH_CLEANER)
    old = {key: table.game[key] for key in ("mode", "names", "mix", "seed", "rules")}
    expected = {9: "Cy for your eyes", 24: "Do you want to shoot?", 30: "Whom do you", 51: "Who won, and why"}
    for count, words in expected.items():
        table.state["play"]["game"] = old | {"steps": steps[:count]}
        table.show()
        assert words in table.words
    table.press("undo")
    table.claim(1, "shoot")
    assert table.moves[-4:] == ["accuse 2", "pass", "accuse 4", "shoot"]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["detective", "senator", "pickpocket", "poisoner", "robber", "mystery_box"])
def test_no_page_shows_a_seat_more_than_its_view(game):
    """Pages of two games are the same if their viewer has seen the same, and tapped the same."""
    draft, shown = draft_of("", game), {}
    for seed in range(6):
        for sitting in random_game(draft, Seating("phone", 6, has_box=seed % 2 == 0), seed):
            sitting.saved.seed, page, scene = 0, sitting.page, Scene(sitting, "en")
            seats = range(6) if sitting.you is None else [sitting.you]
            for seat in seats:
                seen = [it for it in sitting.game.state.log if it[0] >> seat & 1 and it[1] != "turn"]
                known = iter((*it[1:],) for it in seen)
                assert all((*event.values(),) in known for event in scene.view.events)
            template = f"play/{'table' if page.seat is None else 'phone'}.html.j2"
            words = {"t": scene.say, "languages": [], "house": [], "examples": {}, "colour_of": None}
            html = render(template, is_host=False, scene=scene, sitting=sitting, **words)
            asked = sitting.choices if sitting.is_users_move else ()
            key = (sitting.saved.has_box, len(sitting.steps), page[:2], repr((scene.view, asked)))
            assert shown.setdefault(key, html) == html
            sitting.saved.seed = seed
