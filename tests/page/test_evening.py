"""The page keeps the host's work, holds still under his finger, and mends a mix as he meant it."""

import pytest
from playwright.sync_api import expect

from tests.page.browsing import follow, fragment, packed, said
from tests.support import shipped

pytestmark = pytest.mark.slow


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).tap()


def offers(page):
    return page.locator("#repairs button:visible").all_text_contents()


def travel(page, steps):
    """Back or forward within the page. Playwright's own way can return before the page has answered."""
    page.evaluate(
        """(steps) => new Promise((done) => {
          addEventListener("popstate", () => setTimeout(done), { once: true });
          history.go(steps);
        })""",
        steps,
    )


def reopen(page):
    address = page.url.partition("#")[0]
    page.goto("about:blank")
    page.goto(address)


@pytest.mark.parametrize("id", ["classic", "revolucion"])
def test_a_drawn_mix_stays_when_a_player_arrives(opened, id):
    page = opened(shipped(id), "#p=9&lack=traitor:1" if id == "revolucion" else "#p=9&lack=cleaner:1")
    press(page, "Draw a mix")
    drawn = packed(page)
    page.get_by_role("radio", name="10").tap()
    assert (packed(page), offers(page)) == (drawn, ["Make it standard: add 1 Agent"])


def test_an_untouched_mix_follows_the_player_count(opened):
    page = opened(shipped("classic"))
    page.get_by_role("radio", name="12").tap()
    assert (said(page, "#finding"), fragment(page)) == ("Standard mix", "#p=12")


def test_back_and_undo_bring_back_each_step(opened):
    page = opened(shipped("revolucion"))
    first = packed(page)
    press(page, "Draw a mix")
    drawn = packed(page)
    page.locator("#named").select_option("chart_9c")
    travel(page, -1)
    assert packed(page) == drawn
    press(page, "Undo")
    expect(page.locator("#undo")).to_be_disabled()
    assert packed(page) == first
    travel(page, 1)
    assert packed(page) == drawn


def test_undo_works_in_a_viewer_with_no_history_or_storage(opened):
    page = opened(shipped("revolucion"), "#p=7")
    page.evaluate("""() => {
      history.pushState = history.replaceState = localStorage.__proto__.setItem = () => { throw Error(); };
    }""")
    first = packed(page)
    press(page, "Draw a mix", "Draw a mix", "Undo", "Undo")
    assert packed(page) == first
    expect(page.locator("#undo")).to_be_disabled()


@pytest.mark.parametrize(("width", "height", "language"), [(320, 568, "de"), (390, 720, "en")])
def test_nothing_moves_under_a_finger(opened, width, height, language):
    page = opened(shipped("revolucion"), f"#p=8&lang={language}")
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    places = """() => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(
      [...document.querySelectorAll("input, select, summary, #draw, #undo, #steppers button, #verdict")]
        .map((part) => Math.round(part.getBoundingClientRect().top))))))"""
    for control in page.locator("#steppers button:last-child, #tokens label:last-child").all()[1::3]:
        # As low on the screen as it can be pressed.
        control.evaluate("(it) => it.scrollIntoView({ block: 'end' })")
        before, box = page.evaluate(places), control.bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] - 4)
            assert page.evaluate(places) == before
        expect(page.locator("#finding")).to_be_in_viewport(ratio=1)
    assert "revolutionary:2" in fragment(page)  # both taps counted
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_device_remembers_the_box_and_for_one_evening_the_setup(opened):
    page = opened(shipped("revolucion"))
    page.get_by_text("Pieces that you have").tap()
    page.get_by_role("checkbox", name="Driver 2 of 2").tap()
    press(page, "Draw a mix")
    drawn = packed(page)
    reopen(page)
    assert packed(page) == drawn
    assert "Remembered on this device: you lack 1 Driver, your last setup." in said(page, "#reasons")
    page.evaluate("""() => {
      const key = localStorage.key(0);
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), at: Date.now() - 864e5 });
    }""")
    reopen(page)
    assert page.locator("#named").input_value() == ":table"
    assert "Remembered on this device: you lack 1 Driver." in said(page, "#reasons")


def test_anothers_link_does_not_change_what_is_remembered(opened):
    page = opened(shipped("revolucion"), "#p=9&lack=agent:2")
    press(page, "Draw a mix")
    reopen(page)
    assert "you lack" not in said(page, "#reasons")


def test_the_first_game_tick_is_named_and_respected(opened):
    page = opened(shipped("revolucion"), "#p=11&lack=driver:1&simple=1")
    assert not any("Lawyer" in offer for offer in offers(page))
    press(page, "Draw a mix")
    assert "only if you untick “first game”" in said(page, "#reasons")
    assert offers(page) == []


@pytest.mark.parametrize(
    ("players", "added", "offered"),
    [
        (8, ["Cleaner"], ["Make it standard: take out 1 Loyal Henchman"]),
        (9, ["Minion"], ["Make it standard: take out 1 Loyal Henchman, 1 Agent and 1 Joker, add 1 Traitor"]),
        (
            8,
            ["Agent"],
            ["Make it standard: take out 1 Agent", "Make it legal (custom): take out 1 Loyal Henchman"],
        ),
    ],
)
def test_a_repair_keeps_what_was_just_added(opened, players, added, offered):
    page = opened(shipped("revolucion"), f"#p={players}")
    page.get_by_text("Change the mix by hand").tap()
    press(page, *(f"One {piece} more" for piece in added))
    assert offers(page) == offered


def test_a_missing_joker_does_not_force_the_traitor_in(opened):
    page = opened(shipped("revolucion"), "#p=11&lack=joker:1")
    draws = page.evaluate("Array.from({ length: 200 }, () => drawMix(11, boxWithout({ joker: 1 })))")
    assert {(mix["traitor"], mix["joker"]) for mix in draws} == {(0, 1), (1, 0)}
    press(page, "Play with 1 Joker (custom)")
    assert (said(page, "#finding"), packed(page)[-1]) == ("Custom mix", "1 Joker")


def test_the_reason_names_the_piece_that_was_put_in(opened):
    page = opened(shipped("revolucion"), "#p=9&mix=loyal:3,agent:1,driver:1,revolutionary:1")
    assert said(page, ".reason").startswith("The mix has 1 Revolutionary where the table has 1 Loyal")


def test_every_draw_is_seen(opened):
    page = opened(shipped("classic"), "#p=8")
    for _ in range(4):
        before = packed(page)
        press(page, "Draw a mix")
        assert packed(page) != before
        assert said(page, ".notice").startswith("Drawn: ")
    follow(page, "p=8&lack=cleaner:1")
    press(page, "Draw a mix")
    assert said(page, ".notice").startswith("Drawn again, since there is no other: 3 Loyal Henchmen")


def untick(page, *names):
    page.evaluate("byId('lacking').open = true")
    for name in names:
        page.get_by_role("checkbox", name=name).tap()


def lacked(page):
    ticks = page.locator("#tokens input:not(:checked)").all()
    return [tick.get_attribute("aria-label").rsplit(" ", 3)[0] for tick in ticks]


def test_leaving_with_back_keeps_the_box_and_the_language(opened):
    page = opened(shipped("revolucion"))
    press(page, "Draw a mix")
    untick(page, "Driver 2 of 2", "Traitor 1 of 1")
    press(page, "Draw a mix")
    page.locator("#language").select_option("fr")
    while page.locator("#undo").is_enabled():
        travel(page, -1)
    reopen(page)
    assert lacked(page) == ["Chauffeur", "Traître"]


def test_a_link_never_replaces_the_box_of_a_device(opened):
    page = opened(shipped("revolucion"), "#p=9&lack=agent:2")
    assert "The link leaves out 2 Agents" in said(page, "#reasons")
    untick(page, "Driver 2 of 2")
    for link in ("p=8&lack=cleaner:1", "p=7&lack=", "p=6"):
        follow(page, link)
        assert lacked(page) == ["Driver"]
        assert ("Yours stay as they are" in said(page, "#reasons")) == ("lack" in link)
    untick(page, "Driver 2 of 2")
    follow(page, "p=8&lack=cleaner:1")
    assert lacked(page) == []


def test_another_player_count_says_all_that_changes(opened):
    page = opened(shipped("classic"), "#p=7")
    page.get_by_role("radio", name="8").tap()
    assert "From 7 to 8 players: add 1 Loyal Henchman and 1 Joker." in said(page, "#reasons")
    follow(page, "p=7&mix=loyal:1,agent:1,driver:1,cleaner:1")
    page.get_by_role("radio", name="8").tap()
    assert offers(page) == ["Make it standard: add 1 Loyal Henchman and 1 Joker"]
    page.get_by_role("radio", name="9").tap()
    travel(page, -1)
    assert offers(page) == ["Make it standard: add 1 Loyal Henchman and 1 Joker"]


def test_a_link_ends_in_nothing_that_a_chat_program_would_cut(opened, house):
    page = opened(house(mixes={"friday_": {"players": 5, "mix": "cleaner, agent"}}), "#p=5")
    page.locator("#named").select_option("friday_")
    assert fragment(page) == "#named=friday_&p=5"
