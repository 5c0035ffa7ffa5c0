"""The shell's main jobs in a real browser. Starting Pyodide is slow, so static tests are few and long."""

import base64
import io
import json
import re
import time

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from mafiacfg.service.authoring.flatten import pack
from tests.studio.driving import ALL_WELL, PHONE, Studio, workbook
from tests.support import house_text

pytestmark = pytest.mark.slow

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  const drop = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
  document.querySelector("h1").dispatchEvent(drop);
}"""


def text_of(pdf):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(io.BytesIO(pdf)))


def test_a_newcomer_invents_a_role_plays_it_and_prints_it_on_a_phone(studio):
    page = studio.page
    page.set_viewport_size(PHONE)
    page.goto(studio.url)
    page.get_by_role("link", name="Invent a role").click()
    studio.press("Bets on a player")
    page.get_by_label("Name", exact=True).fill("Gambler")
    expect(page.get_by_alt_text("The card of Gambler")).to_be_visible()

    studio.go_to("Play")
    studio.press("Start the game", "Hide nothing", "Gambler")
    for _ in range(40):
        if studio.settle().get_by_role("link", name="Print the cards").count():
            break
        page.locator("main .moves button, main button.primary").first.click()
    expect(page.get_by_role("main")).to_contain_text(re.compile("You (win|lose)"))

    page.get_by_role("link", name="Print the cards").click()
    page.get_by_label("Only what my design adds").check()
    printed = text_of(studio.download(page.get_by_role("button", name="Download the PDF"))[1])
    assert "gambler" in printed.lower() and "secretly pick another player" in " ".join(printed.split())
    expect(page.locator("#source")).to_be_hidden()


def test_from_the_gallery_to_printed_setups(studio):
    page = studio.page
    page.goto(studio.url)
    page.get_by_role("link", name="The Bookie", exact=True).click()
    studio.go_to("Setups")
    page.get_by_label("Agents for 8 players").fill("3")
    expect(page.locator("#problems-button")).to_have_text("1 error")
    studio.press("Have 3 Agents in the box", "Take out 2 Loyal Henchmen")
    expect(page.locator("#problems-button")).to_contain_text(ALL_WELL)
    sheet = workbook(["Name", "Players", "Loyal", "Agent", "Bookie"], ["Long Odds", 6, 1, 1, 1])
    page.evaluate(DROP, ["club.xlsx", list(sheet)])
    expect(page.get_by_role("heading", name="Long Odds")).to_be_visible()
    assert "8: {loyal: 1, agent: 3, driver: 1, joker: 1}" in studio.saved("my_bookie.yaml")

    page.go_back()  # to an address from before there was a file
    expect(page).to_have_url(f"{studio.url}#roles?file=my_bookie.yaml")
    studio.go_to("Print")
    page.get_by_label("Setups").select_option(label="Long Odds")
    expect(page.get_by_alt_text("Cards, page 1")).to_be_visible()
    name, pdf = studio.download(page.get_by_role("button", name="Download the PDF"))
    assert name == "my_bookie_cards.pdf" and "Long Odds" in text_of(pdf)

    page.get_by_role("link", name="All designs").click()
    expect(page.locator("#designs")).to_contain_text("my_bookie.yaml")


def test_nothing_is_lost_by_a_reload_or_a_second_tab(studio):
    page = studio.open("about", "name: Friday  # for now")
    page.get_by_label("Name", exact=True).press("End")
    page.keyboard.type(" Night Club")
    page.reload()
    expect(page.locator("#title")).to_have_text("Friday Night Club")
    assert studio.saved().endswith("name: Friday Night Club  # for now\n")

    other = Studio(page.context.new_page(), studio.url, studio.folder)
    other.go("#about?file=house.yaml").get_by_label("Author").fill("Zoë")
    expect(page.get_by_label("Author")).to_have_value("Zoë")
    page.get_by_label("Version").fill("2")
    expect(other.page.get_by_label("Version")).to_have_value("2")
    page.keyboard.press("Control+z")
    expect(other.page.get_by_label("Version")).to_have_value("")
    assert "Zoë" in studio.saved()


def test_a_save_whose_answer_was_lost_is_not_taken_for_somebody_elses(served):
    page, answers = served.open("about"), []
    page.route("**/files/write", lambda route: answers.append(route.fetch()), times=1)
    page.get_by_label("Author").fill("Zoë")
    page.get_by_label("Version").fill("2")
    served.until(lambda: answers)
    served.settle().reload()
    assert re.search("author: Zoë\nversion: .?2", served.saved())
    expect(page.locator(".notice")).to_have_count(0)


def test_the_yaml_and_the_forms_are_one_thing(served):
    page = served.open("setups", "box:\n  driver: 3  # spare\n")
    page.get_by_role("button", name="YAML", exact=True).click()
    source = page.get_by_role("textbox", name="YAML")
    page.get_by_role("button", name="Drivers in the box: one more").dblclick()
    expect(source).to_have_value(house_text("box:\n  driver: 5  # spare\n"))

    source.fill(house_text("box:\n  driver: 1\n"))
    field = page.get_by_role("spinbutton", name="Drivers in the box")
    expect(field).to_have_value("1")
    expect(field).to_have_accessible_description(
        "The box has 1 Driver, but the rows for 11 and 12 players need 2."
    )
    expect(page.locator("#source-lines > div").nth(4)).to_have_class("error")
    page.locator("#problems-button").click()
    page.locator("#problems-list a").click()
    expect(field).to_be_focused()
    served.assert_usable()

    source.fill(broken := house_text("box: [\n"))
    expect(page.get_by_role("heading", name="This needs mending first")).to_be_visible()
    assert served.saved() == broken
    page.reload()
    page.get_by_role("button", name="Undo").click()
    expect(field).to_be_visible()


def test_an_edit_in_another_editor_is_followed_and_never_overwritten(served):
    page = served.open("about", "name: Friday\n")
    served.write_elsewhere(house_text("name: Saturday\n"))
    expect(page.get_by_label("Name", exact=True)).to_have_value("Saturday")

    def get_in_first(route):
        served.write_elsewhere(house_text("name: Theirs\n"))
        route.continue_()

    page.route("**/files/write", get_in_first, times=1)
    page.get_by_label("Name", exact=True).fill("Ours")
    page.get_by_role("button", name="Keep mine as a copy").click()
    expect(page.get_by_text("Kept as house_2.yaml")).to_be_visible()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Theirs")
    assert "Theirs" in served.saved() and "Ours" in served.saved("house_2.yaml")


def test_a_change_waits_for_a_server_that_is_away(served):
    page = served.open("about")
    page.route("**/files/write", lambda route: route.abort())
    page.get_by_label("Author").fill("Zoë")
    expect(page.get_by_text("not saved yet")).to_be_visible()
    page.unroute("**/files/write")
    assert "Zoë" in served.saved()
    expect(page.get_by_text("not saved yet")).to_be_hidden()


def test_a_file_is_opened_and_downloaded_by_keyboard(served):
    page, text = served.page, house_text("name: Złodziej\n")
    file = {"name": "Sent.yaml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.on("filechooser", lambda chooser: chooser.set_files(file))
    page.goto(served.url)
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#title")).to_have_text("Złodziej")
    page.get_by_role("link", name="Share").press("Enter")
    button = page.get_by_role("button", name="Download the design")
    expect(button).to_be_visible()
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(button).to_be_focused()
    assert served.download(button) == ("sent.yaml", text.encode())


@pytest.mark.parametrize(
    "address",
    [
        "",
        "#setups?from=revolucion&mix=chart_10c",
        "#setups?from=dealt_roles",
        "#print?from=classic",
        "#about?from=classic",
        "#share?from=classic",
    ],
)
def test_every_screen_is_usable(served, address):
    served.go(address) if address else served.page.goto(served.url)
    expect(served.page.locator(".waiting")).to_have_count(0)
    served.assert_usable()


@pytest.mark.parametrize("has_errors", [False, True])
def test_a_strangers_texts_and_icons_run_nothing(served, has_errors):
    markup = "</textarea>\"'><img src=x onerror=ran=1>"
    icon = base64.b64encode(b'<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran=1"/>').decode()
    role = {"name": markup, "text": f"<script>ran=1</script>{markup}", "replaces": "loyal"}
    if has_errors:
        role |= {"team": markup, "colour": markup, "icon": f"data:image/svg+xml;base64,{icon}"}
    mix = {"name": markup, "players": 5, "mix": {"barber": 1, "agent": 1}}
    keys = {"name": markup, "text": markup, "roles": {"barber": role}, "mixes": {"ours": mix}}
    text = json.dumps({"mafiacfg": 1, "id": "gift", "extends": "classic", **keys})
    page = served.go(f"#roles?v={pack(text)}")
    assert (page.locator("#problems-button").get_attribute("data-worst") == "error") == has_errors
    page.get_by_role("button", name="YAML", exact=True).click()
    for link in page.locator("#tabs a, #heading, #share").all():
        link.click()
        expect(served.settle().locator(".waiting")).to_have_count(0)
        assert page.locator("img[src=x], main script").count() == 0
    expect(page.locator("#title")).to_have_text(markup)
    assert page.evaluate("window.ran") is None


def test_links_reach_a_phone_and_the_site_then_works_offline(static_with_offline):
    studio = static_with_offline
    page = studio.go(f"#share?v={pack(house_text('name: Friday Night'))}")
    page.set_viewport_size(PHONE)
    design, host = (page.get_by_label(f"Link to the {it}").input_value() for it in ("design", "host"))
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    page.context.route("**/*", lambda route: route.abort())
    page.context.set_offline(True)

    page.goto(host)
    expect(page.get_by_role("heading", name="Friday Night")).to_be_visible()
    page.get_by_role("button", name="Draw a mix").click()
    assert host.partition("#")[2] in page.url

    page.goto(design)
    studio.go_to("Print")
    assert "Friday Night" in text_of(studio.download(page.get_by_role("button", name="Download the PDF"))[1])
    assert page.url.endswith("file=friday_night.yaml")  # not a second copy

    page.goto(design[:-9])
    expect(page.get_by_text("cut short or damaged")).to_be_visible()


def test_a_hosts_link_fetches_only_what_its_page_needs_and_then_works_offline(static_with_offline):
    page, url = static_with_offline.page, static_with_offline.url
    link = f"{url}host.html#v={pack(house_text('name: Friday Night'))}"
    kept = (
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((it) => it.url).join()"
    )
    page.goto(link)
    expect(page.get_by_role("heading", name="Friday Night")).to_be_visible()
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    assert "mafiacfg.zip" in page.evaluate(kept) and "typst" not in page.evaluate(kept)

    page.context.set_offline(True)
    (other := page.context.new_page()).goto(link)
    expect(other.get_by_role("heading", name="Friday Night")).to_be_visible()
    page.context.set_offline(False)
    page.goto(url)  # a designer gets the rest
    deadline = time.monotonic() + 120
    while "typst" not in page.evaluate(kept):
        page.wait_for_timeout(500)
        assert time.monotonic() < deadline


def test_a_photo_is_scaled_down_to_a_logo(served, tmp_path):
    Image.effect_noise((3000, 2000), 60).convert("RGB").save(photo := tmp_path / "photo.jpg")
    served.open("about").get_by_label("Choose a logo").set_input_files(photo)
    expect(served.page.get_by_text("Change the logo")).to_be_visible()
    assert "data:image/jpeg" in served.saved()
