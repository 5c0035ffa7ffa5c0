import pytest
from playwright.sync_api import expect

from tests.studio.driving import PHONE

pytestmark = pytest.mark.slow


def test_a_newcomer_invents_a_role_on_a_phone_and_sees_its_card(studio):
    studio.page.set_viewport_size(PHONE)
    page = studio.open("roles", query="new=role")
    page.get_by_label("What is it called?").fill("Señor Cigar")
    page.keyboard.press("Enter")
    studio.settle()
    studio.press("Something else")
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
    page.get_by_label("Wins with the team").select_option(label="The Family")
    studio.press("Add a rule", "is accused, instead", "The boss gets 1 more Joker")
    expect(page.locator(".rule .read-back")).to_contain_text("the boss gets 1 more Joker")
    expect(page.locator(".card-preview img")).to_be_visible()
    assert "senor_cigar:\n    name: Señor Cigar\n" in studio.saved()
    assert "team: family\n" in studio.saved()


def test_a_condition_is_changed_by_keyboard_alone(served):
    page = served.open("roles", query="new=role")
    served.press("Names a Thief")
    blank = page.get_by_role("button", name="the player whom the Snitch picked is a")
    blank.focus()

    def keys(*names):
        for name in names:
            page.keyboard.press(name)
            served.settle()

    keys("Enter", "Shift+Tab")
    expect(page.locator(":focus")).to_have_text("Thief")
    keys("Enter")
    page.keyboard.type("agent")
    keys("ArrowDown", "Enter", "Escape")
    expect(blank).to_be_focused()
    assert "if: me.suspect.role == agent\n" in served.saved()
    keys("Control+z")
    expect(blank).to_contain_text("Thief")


def test_a_link_to_a_problem_shows_it_at_its_step(served):
    body = "roles:\n  barber: {replaces: driver, if_accused: [reveal: me, eliminate: mee]}"
    page = served.open("roles", body, query="at=roles.barber.if_accused.1.eliminate")
    step = page.locator(".steps li", has=page.locator(".problem.error"))
    expect(step).to_contain_text("mee is out")
    expect(step).to_be_in_viewport()


def test_the_forms_and_menus_pass_axe_and_fit_a_phone(served):
    page = served.open("roles", "", "revolucion", query="new=role")
    served.assert_usable()
    served.go("#roles?file=house.yaml&show=roles.lawyer")
    page.evaluate("document.querySelectorAll('#screen details').forEach((it) => { it.open = true })")
    served.assert_usable()
    served.press("has no team and")
    served.assert_usable()
    page.keyboard.press("Escape")
    served.go("#roles?file=house.yaml&at=endings.avenged")
    served.press("Add an ending")
    page.keyboard.type("Stalemate\n")
    expect(page.locator(".entry[open]", has_text="Stalemate")).to_be_visible()
    served.assert_usable()


def test_on_a_phone_a_menu_keeps_its_messages_in_sight_and_a_hole_shows_at_its_rule(served):
    served.page.set_viewport_size(PHONE)
    page = served.open("roles", "roles: {barber: {replaces: driver, team: family, if_accused: [reveal: me]}}")
    served.press("Add a step")
    page.get_by_role("searchbox").fill("zzz")
    expect(page.get_by_text("No choice here has those words")).to_be_in_viewport()
    page.get_by_role("searchbox").fill("recover")
    expect(page.locator("dialog li:visible")).to_have_text("Give loot back to the boss")
    served.press("Close")
    page.locator(".steps .chip").click()
    expect(page.get_by_text("Type it instead", exact=True)).to_be_in_viewport()
    page.get_by_text("Type it instead", exact=True).click()
    for typed in ("me.lefft", "me.left"):
        page.get_by_label("The whole expression").fill(typed)
        page.keyboard.press("Enter")
        if typed != "me.left":
            expect(page.locator("dialog .problem")).to_be_in_viewport(ratio=1)
    expect(page.locator(".rule").get_by_role("button", name="Watch it happen").first).to_be_visible()


def test_a_role_comes_from_the_library_and_another_is_replaced_by_it(served):
    page = served.open("roles", query="new=role")
    served.press("Bookie")
    page.get_by_label("How many you own", exact=True).fill("999")
    expect(page.locator("#refusal")).to_be_visible()
    served.go("#roles?file=house.yaml&show=roles.driver")
    served.press("Remove")
    expect(page.get_by_label("Replace it with")).to_have_value("bookie")
    served.assert_usable()
    served.press("Remove “Driver”")
    assert "6: {loyal: 1, agent: 1, bookie: 1}" in served.saved() and "999" not in served.saved()
    page.locator("#notices").get_by_role("button", name="Undo").click()
    assert "table:" not in served.saved()
