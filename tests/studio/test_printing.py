"""What Print offers, and what it says of what it cannot do."""

import pytest
from pypdfium2 import PdfDocument

from tests.studio.playing import Page

CAFE = """mixes:
  calm: {name: Calm, players: 6, mix: {loyal: 1, agent: 1, driver: 1}}
  tense: {name: Tense, players: 7, mix: {loyal: 1, agent: 2, driver: 1}}
  short: {name: One Short, players: 8, mix: {loyal: 1}, expect: illegal}
"""


def previewed(page, **choices):
    page.do("print.choose", **choices)
    [args] = page.parts("preview")
    return page.call("print.preview", **args)["html"]


def test_my_mixes_are_printed_alone_and_an_illegal_one_is_said_to_be_left_out():
    page = Page(CAFE, screen="print")
    html = previewed(page, part="setup-cards", setups="own")
    assert "All my mixes" in page.words and "My mixes for 7 players" in page.words
    assert "One Short" in html
    [sheet] = PdfDocument(page.download("print.download")[1])
    assert "One Short" in page.do("print.download")["notice"]
    printed = sheet.get_textpage().get_text_range().lower()
    assert [printed.count(word) for word in ("calm", "tense", "one short", "loyal")] == [1, 1, 0, 2]


@pytest.mark.parametrize("name", ["Barber 💈", "理发师"])
def test_advice_on_a_letter_that_the_font_lacks_names_no_flag(name):
    page = Page(f"roles: {{barber: {{name: {name}, text: Snip., replaces: loyal}}}}", screen="print")
    for html in (previewed(page, part="role-cards"), page.call("print.card", piece="barber")["html"]):
        assert "problem error" in html and "--" not in html


@pytest.mark.parametrize("address", ["", "C:\\pictures", "https://drive.google.com/drive/folders/1"])
def test_an_address_that_tabletop_simulator_cannot_load_is_said_and_refused(address):
    page = Page(screen="print")
    page.do("print.choose", part="tts", base_url=address)
    assert (error := page.call("print.download")["error"]) in page.words and "Tabletop Simulator" in error
