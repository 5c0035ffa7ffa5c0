"""Nothing is lost, and the Studio says truly what is saved."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.studio.conftest import _studio, running
from tests.studio.driving import ALL_WELL, PHONE, Studio
from tests.studio.test_holes import ONLY_FIVE, SNITCH
from tests.support import house_text

pytestmark = pytest.mark.slow

MIX = "mixes:\n  ours: {name: Ours, players: 5, mix: {loyal: 1, agent: 1}}\n"
SPY_ON_CONNECTIONS = """window.connections = new Set();
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  connections.add(this);
  return transaction.apply(this, given);
};"""


@pytest.mark.parametrize("is_tab_closed", [False, True])
def test_what_is_typed_while_the_program_is_stopped_is_saved_when_it_runs_again(
    browser, folder, is_tab_closed
):
    with _studio(browser, "http://127.0.0.1", folder) as studio:
        with running(folder) as studio.url:
            page = studio.open("about")
        page.get_by_label("Author").fill("Zoë")
        page.get_by_label("Version").fill("2")
        expect(page.locator("#saved")).to_have_text("Not saved")
        expect(page.locator(".notice")).to_have_text(re.compile("keeps your changes"))
        if is_tab_closed:
            page.close()
            (folder / "house.yaml").write_text(house_text("author: Theirs\n"))
        with running(folder) as url:
            later = Studio(page.context.new_page(), url, folder)
            later.page.goto(url)
            if is_tab_closed:
                later.page.get_by_role("link", name="has changes to save").click()
            tab = later if is_tab_closed else studio
            expect(tab.page.locator("#saved")).to_have_text("Saved in house.yaml")
            assert re.search("author: Zoë\nversion: .?2", tab.saved())
            said = [re.compile("changed elsewhere")] if is_tab_closed else []
            expect(tab.page.locator(".notice")).to_have_text(said)


def test_a_number_out_of_range_is_refused_at_its_field_with_the_digits_before_it(served):
    page = served.open("setups")
    field = page.get_by_role("spinbutton", name="Drivers in the box")
    field.select_text()
    field.press_sequentially("999", delay=300)
    expect(field).to_have_accessible_description("Give a whole number from 0 to 200.")
    expect(page.locator("#saved")).to_have_text("Not saved")
    field.blur()
    expect(field).to_have_value("2")
    assert served.saved() == house_text("")


def test_a_refused_number_leaves_no_digits_when_the_field_is_left_before_python_answers(served):
    page, held = served.open("setups"), []
    field = page.get_by_role("spinbutton", name="Drivers in the box")
    field.fill("9")
    served.saved()
    page.route("**/call", lambda route: held.append(route), times=1)
    field.fill("999")
    field.blur()
    served.until(lambda: held)
    held[0].continue_()
    assert served.saved() == house_text("")


def test_undo_takes_back_what_it_names_and_tells_of_an_outside_edit(served):
    page = served.open("setups", MIX, query="mix=ours")
    page.get_by_role("button", name="Remove Ours").click()
    served.write_elsewhere("# theirs\n" + served.saved())
    page.locator(".notice").get_by_role("button", name="Undo").click()
    expect(page.get_by_role("heading", name="Ours")).to_be_visible()
    assert served.saved() == "# theirs\n" + house_text(MIX)

    for _ in range(3):
        page.keyboard.press("Control+z")
        served.settle()
    expect(page.get_by_text("made in another editor")).to_be_visible()
    assert served.saved() == house_text(MIX)
    page.get_by_role("button", name="Keep it as a copy").click()
    expect(page.get_by_text("Kept as house_2.yaml")).to_be_visible()
    assert served.saved("house_2.yaml").startswith("# theirs")


def test_a_notice_leaves_every_button_in_reach_and_ends_with_its_cause(served):
    page = served.open("setups", MIX, query="mix=ours")
    page.set_viewport_size(PHONE)
    page.get_by_role("button", name="Remove Ours").click()
    expect(notice := page.locator(".notice")).to_be_visible()
    foot = "(screen) => (scrollTo(0, 1e6), screen.getBoundingClientRect().bottom)"
    served.until(lambda: page.locator("#screen").evaluate(foot) <= notice.bounding_box()["y"] + 1)
    page.locator("[data-tab=print]").click()
    expect(notice).to_have_count(0)


def test_a_double_click_or_tap_does_one_thing(served):
    page = served.open("setups")
    remove = page.get_by_role("button", name=re.compile("Remove the row"))
    rows = remove.count()
    remove.first.hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        served.settle()
    expect(remove).to_have_count(rows - 1)

    touches = page.context.new_cdp_session(page)
    touches.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    page.wait_for_timeout(500)  # or the first tap is the click's double
    box, now = remove.first.bounding_box(), time.time()
    finger = {"x": box["x"] + 9, "y": box["y"] + 9}
    for at in (now, now + 0.2):  # by the taps' own clock, which a slow machine does not stretch
        touches.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger], "timestamp": at}
        )
        touches.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": at + 0.03}
        )
        served.settle()
    expect(served.settle().get_by_role("button", name=re.compile("Remove the row"))).to_have_count(rows - 2)


def test_opening_a_file_says_whether_it_is_a_copy(served, tmp_path):
    for file, said in ((served.folder / "Our Night.yaml", "already in"), (tmp_path / "sent.yaml", "a copy")):
        file.write_text(house_text(f"name: {file.stem}"))
        served.page.goto(served.url)
        served.page.locator("#open-file").set_input_files(file)
        expect(served.page.locator("#saved")).to_have_text(f"Saved in {file.name}")
        expect(served.page.locator(".notice")).to_contain_text(said)


def test_results_outlast_a_cancel_and_a_reload(served):
    page = served.open(
        "test", "roles: {barber: {text: Snip., replaces: loyal}}\nbox: {barber: 1}\n" + ONLY_FIVE
    )
    page.locator("#balance").get_by_label("Effort").select_option(label="A quick look")
    served.press("Compare who wins")
    expect(page.get_by_text("Next, ")).to_be_visible()
    expect(page.get_by_role("button", name="Cancel")).to_have_count(0)
    page.locator("#balance").get_by_label("Effort").select_option(label="Until it is clear")
    for stop in (page.get_by_role("button", name="Cancel").click, page.reload):
        page.get_by_role("button", name="Compare who wins").click()
        expect(page.get_by_role("button", name="Cancel")).to_be_visible()
        stop()
        expect(page.get_by_text("Stopped early.")).to_be_visible()
        expect(page.locator("#balance .earlier[open]").last.get_by_text("Next, ")).to_be_visible()

    page = served.open("test", "roles: {barber: {text: Snip., replaces: loyal}}\nbox: {barber: 1}\n")
    page.locator("#tune").get_by_label("Players").select_option(label="Every number")
    page.get_by_role("button", name="Propose mixes").click()
    expect(row := page.get_by_role("button", name="Use this mix for 5")).to_be_visible()
    page.reload()
    expect(row).to_be_visible()


def test_a_hole_finds_the_designer(studio):
    page = studio.open("roles", SNITCH + ONLY_FIVE, query="at=roles.snitch")
    expect(page.locator("#problems-button")).to_contain_text("hole")
    expect(page.get_by_role("main").get_by_role("button", name="Watch it happen").first).to_be_visible()
    studio.go_to("Print")
    expect(page.get_by_role("button", name="Download the PDF anyway")).to_be_visible()
    studio.assert_usable()
    studio.press("Give his loot back")
    page.get_by_role("link", name="Write the rulings").click()
    page.get_by_label("Write a ruling on Cleaner and Snitch").click()
    page.get_by_label("What happens between").fill("The shot comes first.")
    studio.assert_usable()
    page.get_by_role("button", name="Add the ruling").click()
    expect(page.locator("#problems-button")).to_contain_text(ALL_WELL)


def test_a_warning_does_not_hide_that_the_search_goes_on(served):
    header = """async ([severity, status]) => {
        const address = new URL("problems.js", document.querySelector("script[src]").src);
        const { listProblems } = await import(address);
        listProblems({ problems: [{ severity, message: "", place: "", href: "#" }], search: { status } });
        return document.querySelector("#problems-word").textContent.trim();
    }"""
    page = served.open("roles", ONLY_FIVE)
    cases = [["warning", "long"], ["warning", "partial"], ["error", "long"]]
    assert [page.evaluate(header, case) for case in cases] == ["Checking", "warning", "error"]


def test_the_static_site_reopens_its_store_and_gives_back_deleted_designs(static):
    static.page.add_init_script(SPY_ON_CONNECTIONS)
    page = static.open("about")
    page.evaluate("connections.forEach((it) => it.close())")
    page.get_by_label("Author").fill("Zoë")
    assert "Zoë" in (text := static.saved())

    page.evaluate("async () => (await import('./static/design.js')).keep('house.yaml', '# the second')")
    page.get_by_role("link", name="All designs").click()
    for name in ("house.yaml", "house_2.yaml"):
        page.get_by_role("button", name=f"Delete {name}").click()
        expect(page.locator("#deleted")).to_contain_text(name)
    page.reload()
    for name in ("house.yaml", "house_2.yaml"):
        page.get_by_role("button", name=f"Bring back {name}").click()
        expect(page.locator("#designs")).to_contain_text(name)
    page.get_by_role("link", name="house.yaml").click()
    assert (static.saved(), static.saved("house_2.yaml")) == (text, "# the second")
