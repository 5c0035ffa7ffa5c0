// Cards on sheets of paper, or each on a page of its own. Every position comes from geometry.py.

#import "faces.typ": *
#show: styled

#let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)

#let printed-side(side) = page(width: data.paper.width * 1mm, height: data.paper.height * 1mm, margin: 0pt, {
  let (draw, ground) = if side.backs { (back, hue.deep) } else { (front, hue.paper) }
  // All the grounds come first, so that no card's bleed covers its neighbour.
  if not saving {
    for (x, y, width, height) in side.grounds { at(x, y, rect(width: width * 1mm, height: height * 1mm, fill: ground)) }
  }
  for slot in side.slots {
    at(slot.x, slot.y, rotate(slot.turn * 1deg, reflow: true, draw(data.cards.at(slot.card))))
  }
  let stroke-of((x1, y1, x2, y2)) = (curve.move((x1 * 1mm, y1 * 1mm)), curve.line((x2 * 1mm, y2 * 1mm)))
  if side.marks != () { at(0, 0, curve(stroke: 0.3pt + black, ..side.marks.map(stroke-of).join())) }
})

#if "sides" in data {
  for side in data.sides { printed-side(side) }
} else {
  for card in data.cards { page(width: width, height: height, margin: 0pt, fill: hue.paper, front(card)) }
}
