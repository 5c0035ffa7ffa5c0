from itertools import combinations, product

import pytest

from mafiacfg.outputs.print.geometry import CARDS, PAPERS, UNPRINTABLE, Area, impose, scatter

A4, POKER = PAPERS["a4"], CARDS["poker"]
EVERY_LAYOUT = list(product(PAPERS.values(), CARDS.values(), (0, 1.5, 3, 6)))


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return min(across, down) > 1e-6


@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize("card", ["poker", "2.5x3.5"])
@pytest.mark.parametrize(("count", "pages"), [(0, 0), (1, 1), (8, 1), (9, 1), (10, 2), (18, 2), (19, 3)])
def test_nine_poker_cards_make_a_page(paper, card, count, pages):
    sides = impose(count, paper, CARDS[card])
    assert len(sides) == pages
    assert [slot.card for side in sides for slot in side.slots] == list(range(count))


def test_the_block_is_centred():
    slots = impose(9, A4, POKER)[0].slots
    assert [(slot.x, slot.y) for slot in slots] == [
        (x, y) for y in (16.5, 104.5, 192.5) for x in (10.5, 73.5, 136.5)
    ]


@pytest.mark.parametrize(("card", "bleed", "per_page"), [("a6", 0, 2), ("poker", 3, 8)])
def test_cards_lie_sideways_when_more_fit_so(card, bleed, per_page):
    slots = impose(20, A4, CARDS[card], bleed)[0].slots
    assert [slot.turn for slot in slots] == [90] * per_page


@pytest.mark.parametrize(("paper", "card", "bleed"), EVERY_LAYOUT)
def test_cards_keep_their_size_and_bleed_and_can_be_printed(paper, card, bleed):
    side = impose(20, paper, card, bleed)[0]
    for slot, ground in zip(side.slots, side.grounds, strict=True):
        assert sorted((slot.width, slot.height)) == sorted(card)
        assert ground == (slot.x - bleed, slot.y - bleed, slot.width + 2 * bleed, slot.height + 2 * bleed)
        assert UNPRINTABLE <= slot.x <= paper.width - slot.width - UNPRINTABLE
        assert UNPRINTABLE <= slot.y <= paper.height - slot.height - UNPRINTABLE
    assert not any(overlap(a, b) for a, b in combinations(side.grounds, 2))


def test_backs_mirror_fronts_on_a_part_filled_page():
    sides = impose(11, A4, POKER, back_offset=(0, 0))
    assert [side.backs for side in sides] == [False, True, False, True]
    assert [(slot.card, slot.x, slot.y) for slot in sides[2].slots] == [(9, 10.5, 16.5), (10, 73.5, 16.5)]
    assert [(slot.card, slot.x, slot.y) for slot in sides[3].slots] == [(9, 136.5, 16.5), (10, 73.5, 16.5)]


@pytest.mark.parametrize(("paper", "card", "bleed"), EVERY_LAYOUT)
def test_the_offset_moves_only_the_backs(paper, card, bleed):
    fronts, backs = impose(5, paper, card, bleed, (1.5, -0.5))[:2]
    assert fronts == impose(5, paper, card, bleed)[0]
    for front, back in zip(fronts.slots, backs.slots, strict=True):
        assert back.x + back.width + front.x == pytest.approx(paper.width + 1.5)
        assert (back.card, back.y, back.turn) == (front.card, front.y - 0.5, -front.turn)


@pytest.mark.parametrize(("paper", "card", "bleed"), EVERY_LAYOUT)
def test_a_strip_that_has_been_cut_out_still_shows_where_to_cut(paper, card, bleed):
    side = impose(7, paper, card, bleed)[0]
    for slot in side.slots:
        for x, y in product((slot.x, slot.x + slot.width), (slot.y, slot.y + slot.height)):
            assert any(m.x1 == m.x2 == pytest.approx(x) and m.y1 < y < m.y2 for m in side.marks)
            assert any(m.y1 == m.y2 == pytest.approx(y) and m.x1 < x < m.x2 for m in side.marks)


@pytest.mark.parametrize(("paper", "card", "bleed"), EVERY_LAYOUT)
def test_crop_marks_and_bleed_lie_inside_the_printable_area(paper, card, bleed):
    side = impose(20, paper, card, bleed)[0]
    points = [point for mark in side.marks for point in (mark[:2], mark[2:])]
    points += [point for x, y, w, h in side.grounds for point in ((x, y), (x + w, y + h))]
    assert min(min(x, y, paper.width - x, paper.height - y) for x, y in points) > UNPRINTABLE - 1e-6
    assert min(abs(mark.x2 - mark.x1 + mark.y2 - mark.y1) for mark in side.marks) > 1.29


@pytest.mark.parametrize("diameter", [10, 25, 39.5, 80])
def test_stickers_stay_apart_and_inside_their_area(diameter):
    pages = scatter(60, Area(10, 40, 190, 220), diameter, gap=3)
    assert sum(map(len, pages)) == 60
    for page in pages:
        assert all(10 <= slot.x <= 200 - diameter and 40 <= slot.y <= 260 - diameter for slot in page)
        assert not any(overlap(a.area.grown(1.5), b.area.grown(1.5)) for a, b in combinations(page, 2))
