"""The page as a host meets it: by touch, by keyboard, and through a link."""

import pytest

from mafiacfg.mixes import judge, parse_mix
from tests.page.browsing import follow, fragment, packed, said
from tests.support import shipped

HOSTILE = "</script></style><img src=x onerror=alert(1)><!-- {{ 7*7 }} \"'&amp; $& {piece}"


pytestmark = pytest.mark.slow


def test_a_host_picks_the_players_and_is_told_what_goes_where(opened):
    page = opened(shipped("revolucion"))
    page.get_by_role("radio", name="11").tap()
    assert said(page, "#finding") == "Standard mix"
    assert said(page, "#packing h3") == "In the box In front of the Godfather"
    assert packed(page) == ["15 Diamonds", "4 Loyal Henchmen", "2 Agents", "2 Drivers", "2 Jokers"]
    assert "A Driver also wins through a second Driver" in said(page, "#sections")
    assert "Traitor" not in said(page, "#sections")


def test_one_driver_fewer_is_explained_and_mended(opened):
    page = opened(shipped("revolucion"), "#p=11")
    page.get_by_text("Pieces that you have").tap()
    page.get_by_role("checkbox", name="Driver 1 of 2").tap()
    assert said(page, ".reason") == "The mix needs 2 Drivers, but the box has 1."
    assert page.get_by_role("checkbox", name="Driver 2 of 2").is_checked()
    page.get_by_role("button", name="Make it standard: take out 1 Driver, add 1 Crooked Lawyer").tap()
    assert said(page, "#finding") == "Standard mix"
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
    assert (said(page, "#finding"), packed(page)[-1]) == ("Standard mix", "0 Jokers")
    page.get_by_role("button", name="One Joker more").tap()
    assert said(page, ".reason") == "No Jokers are used with the Traitor."


def test_named_mixes_are_marked_and_a_misprint_offers_the_guess(opened):
    page = opened(shipped("revolucion"), "#p=10")
    menu = page.get_by_role("combobox", name="Choose a mix")
    offered = ["The usual mix", "Chart 10A", "Chart 10B · Custom mix", "Chart 10C · Misprint", "Chart 10D"]
    assert menu.locator("option").all_text_contents() == offered
    menu.select_option("chart_10a")
    assert "Targets: Agent, Traitor, Minion, Diamond Lover." in said(page, "#sections")
    menu.select_option("chart_10c")
    assert "1 too few" in said(page, "#reasons")
    page.get_by_role("button", name="Our guess at the intended mix: add 1 Driver").tap()
    assert said(page, "#finding") == "Standard mix"


def test_the_page_opens_without_the_pieces_that_the_build_lacks(opened):
    page = opened(shipped("revolucion"), players=9, missing="driver")
    page.get_by_role("radio", name="11").tap()
    assert said(page, ".reason") == "The mix needs 2 Drivers, but the box has 1."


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
    assert "Le premier accusé fixe votre camp" in said(page, "#sections")


def test_a_variant_that_deals_cards_shows_the_deal_and_its_odds(opened):
    page = opened(shipped("dealt_roles"), "#p=5&mix=loyal:2&lack=joker:1&named=x")
    assert page.get_by_role("button").all_text_contents() == ["Share"]
    assert all(text in said(page, "#packing") for text in ("4 more", "Q K", "14/33", "42.4%"))
    assert "The spare card" in said(page, "#sections")
    page.get_by_role("radio", name="7").tap()
    assert ("6/11" in said(page, "#packing"), fragment(page)) == (True, "#p=7")


def test_a_stand_in_token_is_named_and_counted(opened, house):
    variant = house(roles={"barber": {"name": "Barber", "replaces": "loyal", "token": "cleaner"}})
    page = opened(variant, "#p=5&mix=barber:1,agent:1")
    assert "1 Barber newToken to use: Cleaner" in packed(page)
    follow(page, "p=5&mix=barber:1,agent:1&lack=cleaner:1")
    assert "Not legal" in said(page, "#reasons")


@pytest.mark.parametrize("id", ["revolucion", "ruby"])
def test_a_link_brings_back_all_that_was_chosen(opened, id):
    page = opened(shipped(id))
    # Presses controls in a fixed, scattered order. Of a piece's ticks only the number is in a link.
    shown = page.evaluate("""() => Array.from({ length: 60 }, (_, step) => {
      const controls = document.querySelectorAll("input, .piece button, #repairs > :not([hidden]), select");
      const control = controls[(step * step * 7 + step) % controls.length];
      if (control.options) {
        control.selectedIndex = control.options.length - 1 - (step % 2) * (control.options.length > 2);
        control.dispatchEvent(new Event("change"));
      } else control.click();
      const text = (part) => document.querySelector(part).textContent;
      const shown = ["#finding", "#named", "#packing", "#sections"].map(text).join();
      return [location.hash, shown, document.querySelectorAll("input:checked").length];
    })""")
    links = {link: (text, ticks) for link, text, ticks in shown if link}
    assert all(any(f"{field}=" in link for link in links) for field in ("mix", "lack"))
    for link in sorted(links)[::2]:
        page.evaluate("localStorage.clear()")
        assert follow(page, link) == list(links[link]), link


def test_a_garbled_link_is_harmless_and_named(opened):
    page = opened(shipped("revolucion"))
    plain = follow(page, "p=9")
    for garbled, named in {
        "%": "%",
        "p=99&mix=loyal:3": "p=99, mix=loyal:3",
        "p=-1&lang=__proto__&named=constructor": "named=constructor, p=-1, lang=__proto__",
        "p=9&lack=__proto__:1,driver:-1,thief:1,loyal:6&simple=no": "lack=thief:1, lack=loyal:6, simple=no",
        "p=9&named=friday": "named=friday",
        "players=10": "players=10",
        f"p={HOSTILE}&lang={HOSTILE}": "p=</script>",
        "x=&" * 5000: "x",
    }.items():
        assert follow(page, garbled) == plain, garbled
        assert named in said(page, "#unread").partition(": ")[2]
    follow(page, f"p=5&mix=agent:{'9' * 400},loyal:200,thief:1,toString:1")
    assert packed(page) == ["15 Diamonds", "200 Loyal Henchmen", "1 Thief", "0 Jokers"]
    assert "but the box has 5. Thief has no token" in said(page, ".reason")


@pytest.mark.parametrize("link", ["named=chart_9b", "p=5&mix=loyal:1,traitor:1", "p=7&lang=fr", "p=12"])
def test_a_link_may_end_a_sentence(opened, link):
    page = opened(shipped("revolucion"))
    meant = follow(page, link)
    for marks in (")", ".", ").", "!", ">", "”", "»,"):
        assert (follow(page, link + marks), said(page, "#unread")) == (meant, "")


def test_a_whole_setup_can_be_made_by_keyboard(opened):
    page = opened(shipped("classic"), "#p=5")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
        return page.locator(":focus").aria_snapshot()

    assert 'radio "6" [checked]' in press("Tab", "Tab", "ArrowRight")
    assert "Draw a mix" in press("Tab", "Enter")
    assert "Drawn" in said(page, "[role=status]")
    assert "The usual mix" in press("Tab", "End")
    assert "Pieces that you have" in press("Tab")
    assert 'checkbox "Loyal Henchman 1 of 5"' in press("Enter", "Tab", "Space")
    assert "One Loyal Henchman fewer" in press("Shift+Tab", "Enter", "Tab", "Enter", "Tab")
    assert "[disabled]" in press("Space", "Space")
    assert fragment(page) == "#p=6&mix=agent:1,driver:1&lack=loyal:1"
    assert "Make it standard" in press(*["Tab"] * 11)
    assert "Undo" in press("Enter")
    assert said(page, "#reasons").startswith("Standard mix.")


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_control_has_a_name_and_room_for_a_finger(opened, language):
    page = opened(shipped("revolucion"), f"#named=chart_12b&lang={language}")
    page.set_viewport_size({"width": 320, "height": 640})
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    roles = ("button", "checkbox", "radio", "combobox")
    names = [node["name"]["value"] for node in tree if node["role"]["value"] in roles]
    assert (
        len(set(names) - {""}) == len(names) == page.locator("input:visible, button:visible, select").count()
    )
    sides = page.evaluate("""[...document.querySelectorAll("button, select, summary, label:has(input)")]
      .filter((control) => control.checkVisibility())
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
    for part in ("h1", "#named", "#tokens", "#steppers", "#reasons", "#repairs", "#packing", "#sections"):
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


def test_a_mix_with_the_new_role_is_suggested_beside_the_table(phone, troubles, cli, folder):
    cli("build", "fall_guy", "--only", "page", "-o", ".")
    page = phone
    page.goto((folder / "table.html").as_uri())
    page.get_by_role("radio", name="12").tap()
    assert said(page, "#news") == "New in this variant: Fall Guy"
    assert packed(page) == ["15 Diamonds", "5 Loyal Henchmen", "2 Agents", "2 Drivers", "2 Jokers"]
    assert said(page, "#named option") == "The usual mix With Fall Guy · Suggested mix"
    page.get_by_role("button", name="Suggested mix With Fall Guy", pressed=False).tap()
    assert "1 Fall Guy new" in packed(page) and "Suggested mix." in said(page, "#reasons")


def test_a_ruling_stands_under_each_of_its_roles_while_both_play(opened):
    page = opened(shipped("classic"), "#p=6&mix=cleaner:1,agent:1,driver:1")
    rulings = page.locator(".ruling:has(use[href='#piece-driver']):has(use[href='#piece-agent'])")
    under = page.locator(".large > li").filter(has=rulings).locator("h3")
    assert under.all_text_contents() == ["Agent", "Driver"]
    assert rulings.locator("b").all_text_contents() == ["Driver · Agent"] * 2
    follow(page, "p=5")
    assert rulings.count() == 0


def test_what_is_set_aside_follows_the_mix(opened, house):
    variant = house(extends=["forger", "poisoner"], rules={"glass_sticks": None})
    page = opened(variant, "#p=11&mix=loyal:4,agent:2,forger:1,poisoner:1")
    assert "1 Glass diamond new" in packed(page)
    follow(page, "p=11")
    assert "Glass diamond" not in str(packed(page))


def test_the_builds_mix_stays_when_a_player_arrives(opened):
    page = opened(shipped("revolucion"), mix="cleaner, traitor")
    page.get_by_role("radio", name="6").tap()
    assert said(page, "#repairs") == "Make it standard: add 1 Driver"


def test_a_variants_logo_colour_and_credits_are_shown(opened, house, tmp_path):
    (tmp_path / "logo.svg").write_text('<svg viewBox="0 0 2 2"><circle r="1"/></svg>')
    page = opened(house(logo="logo.svg", colour="#ffe08a", author="The Café", version="1.2", license="CC0"))
    assert page.evaluate("document.querySelector('header img').naturalWidth") > 0
    colours = (
        "[getComputedStyle(document.querySelector('header'))].flatMap((it) => [it.backgroundColor, it.color])"
    )
    assert page.evaluate(colours) == ["rgb(255, 224, 138)", "rgb(34, 29, 26)"]
    credits = ("by The Café", "version 1.2", "CC0", "Philippe des Pallières and Loïc Lamy")
    assert all(credit in said(page, "footer") for credit in credits)


@pytest.mark.parametrize(
    ("id", "options", "wanted", "unwanted"),
    [
        ("classic", {}, ["Agent 1 1 1 1 1 2 2 2", "Pass for a Thief."], "Tonight"),
        ("dealt_roles", {}, ["Agent Q K", "Pass for a Thief."], "Tonight"),
        ("revolucion", {}, ["Traitor in play: If a Traitor takes over"], "Tonight"),
        (
            "revolucion",
            {"mix": "chart_9b"},
            ["Tonight’s game", "Chart 9B", "3 Loyal Henchmen 1 Traitor 1 Minion", "If a Traitor takes over"],
            "Driver",
        ),
    ],
)
def test_a_viewer_that_runs_no_script_has_enough_to_play(opened, browser, id, options, wanted, unwanted):
    page = opened(shipped(id), tab=browser.new_page(java_script_enabled=False), **options)
    shown = " ".join(page.locator("body").inner_text().split())
    assert [text for text in ("iPhone", "any web site", *wanted) if text not in shown] == []
    assert [text for text in ("Draw a mix", unwanted) if text in shown.replace("Driver shares", "")] == []
