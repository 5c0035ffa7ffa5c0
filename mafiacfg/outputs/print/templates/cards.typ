// Cards on sheets of paper. Every position comes from geometry.py.

#import "faces.typ": *

#let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)

#let printed-side(cards, side) = {
  let (draw, ground) = if side.backs { (back, hue.band) } else { (face, hue.paper) }
  // All the grounds come first, so that no card's bleed covers its neighbour.
  if not saving {
    for (x, y, width, height) in side.grounds { at(x, y, rect(width: width * 1mm, height: height * 1mm, fill: ground)) }
  }
  for slot in side.slots {
    at(slot.x, slot.y, rotate(slot.turn * 1deg, reflow: true, draw(cards.at(slot.card))))
  }
  let stroke-of((x1, y1, x2, y2)) = (curve.move((x1 * 1mm, y1 * 1mm)), curve.line((x2 * 1mm, y2 * 1mm)))
  if side.marks != () { at(0, 0, curve(stroke: 0.3pt + black, ..side.marks.map(stroke-of).join())) }
}

#let pages(chapter) = {
  // Printed on both sides, a back must share its leaf with its front.
  if "bound" in chapter and chapter.sides.last().backs { pagebreak(weak: true, to: "odd") }
  let copies = for (pdf, length) in chapter.typeset.zip(chapter.at("lengths", default: ())) {
    let pdf = bytes(json(bytes(pdf)))
    range(length).map(n => image(pdf, format: "pdf", page: n + 1))
  }
  for (n, side) in chapter.sides.enumerate() {
    page(margin: 0pt, {
      if n == 0 and chapter.bookmark != "" { bookmark(chapter.bookmark) }
      if copies == none { printed-side(chapter.cards, side) } else { place(top + left, copies.at(n)) }
    })
  }
}
