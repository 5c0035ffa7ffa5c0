"""The page as a host meets it: by touch, by keyboard, and through a link."""

import pytest

from mafiacfg.mixes import judge, parse_mix
from tests.support import shipped

HOSTILE = "</script></style><img src=x onerror=alert(1)><!-- {{ 7*7 }} \"'&amp; $& {piece}"


def said(page, selector):
    return " ".join(" ".join(page.locator(selector).all_text_contents()).split())


def packed(page):
    return [" ".join(row.split()) for row in page.locator("#packing li").all_text_contents()]


def fragment(page):
    return page.evaluate("location.hash")


def follow(page, address):
    """Follows a link within the page, and returns all that the page then shows."""
    return page.evaluate(
        """(address) => new Promise((done) => {
          const ticks = () => [...document.querySelectorAll("input")].map((input) => input.checked);
          addEventListener("hashchange", () => done([document.body.textContent, ticks()]), { once: true });
          history.replaceState(null, "", "#elsewhere");
          location.hash = address;
        })""",
        address,
    )


def test_a_host_picks_the_players_and_is_told_what_goes_where(opened):
    page = opened(shipped("revolucion"))
    page.get_by_role("radio", name="11").tap()
    assert said(page, "#reasons") == "Standard mix"
    assert said(page, "#packing h3") == "In the box In front of the Godfather"
    assert packed(page) == ["15 Diamonds", "4 Loyal Henchmen", "2 Agents", "2 Drivers", "2 Jokers"]
    assert "A Driver also wins through a second Driver" in said(page, "#sections")
    assert "Traitor" not in said(page, "#sections")


def test_one_driver_fewer_is_explained_and_mended(opened):
    page = opened(shipped("revolucion"), "#p=11")
    page.get_by_text("Pieces that you have").tap()
    page.get_by_role("checkbox", name="Driver 1 of 2").tap()
    assert said(page, "#reasons li") == "The mix needs 2 Drivers, but the box has 1."
    assert page.get_by_role("checkbox", name="Driver 2 of 2").is_checked()
    page.get_by_role("button", name="Make it standard: take out 1 Driver, add 1 Crooked Lawyer").tap()
    assert said(page, "#reasons") == "Standard mix"
    assert fragment(page) == "#p=11&mix=loyal:4,agent:2,driver:1,lawyer:1&lack=driver:1"


def test_a_draw_says_when_it_is_custom_and_when_there_is_none(opened):
    variant = shipped("classic")
    page = opened(variant, "#p=11&lack=driver:1")
    page.get_by_role("button", name="Draw a mix").tap()
    assert "so a custom one was drawn" in said(page, "#reasons")
    mix = parse_mix(variant.names, ", ".join(packed(page)[1:]))
    assert (judge(variant, 11, mix).verdict, mix.get("driver", 0) < 2) == ("custom", True)
    follow(page, "p=12&lack=loyal:5")
    page.get_by_role("button", name="Draw a mix").tap()
    assert "No legal mix" in said(page, "#reasons")


def test_jokers_follow_the_advice_until_the_host_sets_them(opened):
    page = opened(shipped("revolucion"), "#p=8")
    page.get_by_text("Change the mix by hand").tap()
    for button in ("One Agent fewer", "One Traitor more"):
        page.get_by_role("button", name=button).tap()
    assert (said(page, "#reasons"), packed(page)[-1]) == ("Standard mix", "0 Jokers")
    page.get_by_role("button", name="One Joker more").tap()
    assert said(page, "#reasons li") == "No Jokers are used with the Traitor."


def test_named_mixes_are_marked_and_a_misprint_offers_the_guess(opened):
    page = opened(shipped("revolucion"), "#p=10")
    menu = page.get_by_role("combobox", name="Choose a mix")
    offered = ["The usual mix", "Chart 10A", "Chart 10B · Custom mix", "Chart 10C · Misprint", "Chart 10D"]
    assert menu.locator("option").all_text_contents() == offered
    menu.select_option("chart_10a")
    assert "Hit a target (Agent, Traitor, Minion, Diamond Lover)" in said(page, "#sections")
    menu.select_option("chart_10c")
    assert "1 too few" in said(page, "#reasons")
    page.get_by_role("button", name="Our guess at the intended mix: add 1 Driver").tap()
    assert said(page, "#reasons") == "Standard mix"


def test_the_page_opens_without_the_pieces_that_the_build_lacks(opened):
    page = opened(shipped("revolucion"), players=9, missing="driver")
    page.get_by_role("radio", name="11").tap()
    assert said(page, "#reasons li") == "The mix needs 2 Drivers, but the box has 1."


def test_the_page_opens_on_the_builds_mix_and_first_language(opened):
    page = opened(shipped("revolucion"), mix="chart_6b", languages=("es", "de"))
    assert packed(page) == ["15 Diamantes", "1 Leal", "1 Abogado corrupto", "1 Diamante falso", "0 Comodines"]
    assert page.locator("#language option").all_text_contents() == [
        "Español",
        "Deutsch",
        "English",
        "Français",
    ]
    page.get_by_role("combobox", name="Idioma").select_option("fr")
    assert (page.locator("html").get_attribute("lang"), packed(page)[1]) == ("fr", "1 Fidèle")
    assert fragment(page) == "#p=6&named=chart_6b&lang=fr"
    page.get_by_role("radio", name="12").tap()
    assert "Passez pour un Voleur" in said(page, "#sections")


def test_a_variant_that_deals_cards_shows_the_deal_and_its_odds(opened):
    page = opened(shipped("dealt_roles"), "#p=5&mix=loyal:2&lack=joker:1&named=x")
    assert page.get_by_role("button").count() == 0
    assert all(text in said(page, "#packing") for text in ("4 more, drawn from 12", "Q K", "14/33", "42.4%"))
    assert "The spare card" in said(page, "#sections")
    page.get_by_role("radio", name="7").tap()
    assert ("6/11" in said(page, "#packing"), fragment(page)) == (True, "#p=7")


def test_a_stand_in_token_is_named_and_counted(opened, house):
    variant = house(roles={"barber": {"name": "Barber", "replaces": "loyal", "token": "cleaner"}})
    page = opened(variant, "#p=5&mix=barber:1,agent:1")
    assert "1 Barber Token to use: Cleaner" in packed(page)
    follow(page, "p=5&mix=barber:1,agent:1&lack=cleaner:1")
    assert "Not legal" in said(page, "#reasons")


@pytest.mark.parametrize("id", ["revolucion", "ruby"])
def test_a_link_brings_back_all_that_was_chosen(opened, id):
    page = opened(shipped(id))
    # Presses controls in a fixed, scattered order. Of a piece's ticks only the number is in a link.
    shown = page.evaluate("""() => Array.from({ length: 60 }, (_, step) => {
      const controls = [...document.querySelectorAll("input, button:not(#draw, [hidden]), select")];
      const control = controls[(step * step * 7 + step) % controls.length];
      if (control.options) {
        control.selectedIndex = control.options.length - 1 - (step % 2) * (control.options.length > 2);
        control.dispatchEvent(new Event("change"));
      } else control.click();
      return [location.hash, document.body.textContent, document.querySelectorAll("input:checked").length];
    })""")
    links = {link: (text, ticks) for link, text, ticks in shown if link}
    assert all(any(f"{field}=" in link for link in links) for field in ("mix", "lack"))
    for link in sorted(links)[::2]:
        text, ticks = follow(page, link)
        assert (text, sum(ticks)) == links[link], link
    page.reload()
    assert page.evaluate("document.body.textContent") == text


def test_a_garbled_link_is_harmless(opened):
    page = opened(shipped("revolucion"))
    plain = follow(page, "p=9")
    for garbled in (
        "%",
        "p=99&mix=loyal:3",
        "p=-1&lang=__proto__&named=constructor",
        "p=9&lack=__proto__:1,driver:-1,thief:1,agent:1e3,%E0%A4&simple=no",
        f"p={HOSTILE}&lang={HOSTILE}&named={HOSTILE}",
        "&=&&=" * 5000,
    ):
        assert follow(page, garbled) == plain, garbled
    follow(page, f"p=5&mix=loyal:{'9' * 400},thief:1,toString:1,diamond:3,agent&lack=loyal:999")
    assert packed(page) == ["15 Diamonds", "200 Loyal Henchmen", "1 Thief", "0 Jokers"]
    assert "but the box has 0. Thief has no token" in said(page, "#reasons li")


def test_a_whole_setup_can_be_made_by_keyboard(opened):
    page = opened(shipped("classic"), "#p=5")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
        return page.locator(":focus").aria_snapshot()

    assert 'radio "6" [checked]' in press("Tab", "Tab", "ArrowRight")
    assert "Draw a mix" in press("Tab", "Enter")
    assert "Drawn: " in said(page, "[role=status]")
    assert "The usual mix" in press("Tab", "End")
    assert "Pieces that you have" in press("Tab")
    assert 'checkbox "Loyal Henchman 1 of 5"' in press("Enter", "Tab", "Space")
    assert "One Loyal Henchman fewer" in press("Shift+Tab", "Enter", "Tab", "Enter", "Tab")
    assert "[disabled]" in press("Space", "Space")
    assert fragment(page) == "#p=6&mix=agent:1,driver:1&lack=loyal:1"
    assert "Make it standard" in press(*["Tab"] * 10)
    assert "Draw a mix" in press("Enter")
    assert said(page, "[role=status]") == "Standard mix"


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_control_has_a_name_and_room_for_a_finger(opened, language):
    page = opened(shipped("revolucion"), f"#named=chart_12b&lang={language}")
    page.set_viewport_size({"width": 320, "height": 640})
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    roles = ("button", "checkbox", "radio", "combobox")
    names = [node["name"]["value"] for node in tree if node["role"]["value"] in roles]
    assert len(set(names) - {""}) == len(names) == page.locator("input, button, select").count()
    sides = page.evaluate("""[...document.querySelectorAll("button, select, summary, label:has(input)")]
      .flatMap((control) => [control.offsetWidth, control.offsetHeight])""")
    assert min(sides) >= 44
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_hostile_text_stays_text(opened, house, tmp_path):
    (tmp_path / "own.svg").write_text('<svg viewBox="0 0 2 2"><style>body{display:none}</style></svg>')
    variant = house(
        name=HOSTILE,
        roles={
            "barber": {"name": HOSTILE, "text": HOSTILE + "W" * 300, "icon": "own.svg"},
            "b": {"name": "<"},
        },
        legality={"never": {"text": HOSTILE, "require": "mix.barber == 0", "else": "custom"}},
        table_rules={"rule": HOSTILE},
        mixes={"7": {"name": HOSTILE, "players": 5, "mix": {"barber": 1, "b": 1}, "expect": "custom"}},
    )
    page = opened(variant, "#named=7")
    assert page.title() == HOSTILE
    for part in ("h1", "#named", "#tokens", "#steppers", "#reasons", "#repair", "#packing", "#sections"):
        assert HOSTILE in said(page, part), part
    assert [page.locator(tag).count() for tag in ("img", "script", "style")] == [0, 2, 1]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_policy_refuses_what_the_build_did_not_write(opened, troubles):
    page = opened(shipped("classic"))
    refused = page.evaluate("""() => new Promise((done) => {
      const directives = new Set();
      document.onsecuritypolicyviolation = (event) =>
        directives.add(event.effectiveDirective).size === 3 && done([...directives].sort());
      document.body.append(element("img", { src: "absent.png" }), element("style", {}, "p {}"));
      try { document.body.innerHTML = "<b>"; } catch {}
    })""")
    assert refused == ["img-src", "require-trusted-types-for", "style-src-elem"]
    page.goto("about:blank")
    assert troubles
    troubles.clear()


@pytest.mark.parametrize(("id", "row"), [("classic", "Agent 1 1 1 1 1 2 2 2"), ("dealt_roles", "Agent Q K")])
def test_a_viewer_that_runs_no_script_shows_the_reference(opened, browser, id, row):
    page = opened(shipped(id), tab=browser.new_page(java_script_enabled=False))
    shown = " ".join(page.locator("body").inner_text().split())
    assert all(text in shown for text in ("Open the file in a browser", row, "Pass for a Thief."))
    assert "Draw a mix" not in shown
