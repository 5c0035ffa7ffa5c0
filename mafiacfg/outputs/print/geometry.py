"""Where cards, stickers and crop marks go on paper, in millimetres from its top left corner."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import chain, product
from typing import NamedTuple

from mafiacfg.base.errors import UsageError

UNPRINTABLE = 5.0  # the border that home printers leave blank
SAFE_ZONE = 3.175  # an eighth of an inch inside a card's cut, which print shops ask to be kept clear
MARK_GAP = 1.0
MARK_LENGTH = 5.0
SHORTEST_MARK = CROSS_ARM = 1.3  # the room that nine of the 2.5 × 3.5 inch cards leave on Letter
BACK_BLEED = 2.0  # no printer puts both sides in quite the same place


class Size(NamedTuple):
    width: float
    height: float


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def grown(self, by: float) -> Area:
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Stroke(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float


PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
CARDS = {"poker": Size(63, 88), "2.5x3.5": Size(63.5, 88.9), "a6": Size(105, 148)}


@dataclass(frozen=True)
class Slot:
    """One card as it will be cut out. `turn` is in degrees, clockwise."""

    card: int
    x: float
    y: float
    width: float
    height: float
    turn: int = 0

    @property
    def area(self) -> Area:
        return Area(self.x, self.y, self.width, self.height)


@dataclass(frozen=True)
class Side:
    """One side of one sheet of paper."""

    slots: tuple[Slot, ...]
    grounds: tuple[Area, ...]  # each card's background, bleed included
    marks: tuple[Stroke, ...]
    backs: bool = False


def impose(
    count: int, paper: Size, card: Size, bleed: float = 0, back_offset: tuple[float, float] | None = None
) -> list[Side]:
    """The sides that hold `count` cards. With an offset, even (0, 0), a back follows each front."""
    printable = Area(0, 0, *paper).grown(-UNPRINTABLE)
    room = printable.grown(-max(bleed, SHORTEST_MARK))
    upright = _grid(room, card, 2 * bleed)
    sideways = [replace(slot, turn=90) for slot in _grid(room, Size(card.height, card.width), 2 * bleed)]
    sides = []
    for slots in _pages(count, max(upright, sideways, key=len)):
        grounds = tuple(slot.area.grown(bleed) for slot in slots)
        sides.append(Side(slots, grounds, _marks(slots, bleed, printable)))
        if back_offset is not None:
            backs = tuple(_behind(slot, paper, back_offset) for slot in slots)
            grounds = tuple(slot.area.grown(max(bleed, BACK_BLEED)) for slot in backs)
            sides.append(Side(backs, grounds, (), backs=True))
    return sides


def scatter(count: int, area: Area, diameter: float, gap: float) -> list[tuple[Slot, ...]]:
    """Pages of round stickers, each given as the square around it."""
    slots = _grid(area, Size(diameter, diameter), gap)
    return _pages(count, [replace(slot, y=slot.y - slots[0].y + area.y) for slot in slots])


def _grid(area: Area, size: Size, gap: float) -> list[Slot]:
    """As many slots as fit, centred in the area, in reading order."""

    def starts(start: float, room: float, length: float) -> list[float]:
        count = int((room + gap) // (length + gap))
        spare = room - count * (length + gap) + gap
        return [round(start + spare / 2 + n * (length + gap), 3) for n in range(count)]

    columns, rows = starts(area.x, area.width, size.width), starts(area.y, area.height, size.height)
    return [Slot(0, x, y, *size) for y in rows for x in columns]


def _pages(count: int, slots: list[Slot]) -> list[tuple[Slot, ...]]:
    if not slots:
        raise UsageError("Nothing of that size fits on the paper.")
    return [
        tuple(replace(slot, card=card) for card, slot in zip(range(first, count), slots, strict=False))
        for first in range(0, count, len(slots))
    ]


def _behind(slot: Slot, paper: Size, offset: tuple[float, float]) -> Slot:
    """Where a slot is once the paper is turned over its long edge."""
    x, y = paper.width - slot.x - slot.width + offset[0], slot.y + offset[1]
    return replace(slot, x=x, y=y, turn=-slot.turn)


def _marks(slots: tuple[Slot, ...], bleed: float, printable: Area) -> tuple[Stroke, ...]:
    """Ticks round the block of cards, and a cross on each corner for when the ticks have been cut off."""
    points = (product((it.x, it.x + it.width), (it.y, it.y + it.height)) for it in slots)
    corners = sorted({(round(x, 3), round(y, 3)) for x, y in chain(*points)})
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    left, top = printable.x, printable.y
    right, bottom = left + printable.width, top + printable.height

    def tick(room: float) -> tuple[float, float]:
        """How far from the cut it starts and ends. With little room, it starts on the bleed."""
        return min(bleed + MARK_GAP, room - SHORTEST_MARK), min(bleed + MARK_GAP + MARK_LENGTH, room)

    marks = []
    for cut, limit, out in ((ys[0], top, -1), (ys[-1], bottom, 1)):
        near, far = tick(abs(limit - cut))
        marks += [Stroke(x, cut + out * near, x, cut + out * far) for x in xs]
    for cut, limit, out in ((xs[0], left, -1), (xs[-1], right, 1)):
        near, far = tick(abs(limit - cut))
        marks += [Stroke(cut + out * near, y, cut + out * far, y) for y in ys]
    for x, y in corners:
        marks += [Stroke(x - CROSS_ARM, y, x + CROSS_ARM, y), Stroke(x, y - CROSS_ARM, x, y + CROSS_ARM)]
    return tuple(marks)
