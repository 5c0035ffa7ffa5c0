// What the faces of all cards share. Each field that holds words is a list, with one entry for each language.

#import "look.typ": *
#import "fit.typ": *

#let (width, height) = (data.card.width * 1mm, data.card.height * 1mm)
#let unit = calc.min(width / 63, height / 88)  // a millimetre of a poker card
#let point = unit / 1mm * 1pt
// The frame keeps out of the safe zone, so that a cut a little off still looks meant.
#let margin = calc.max(3 * unit, data.safe_zone * 1mm + 0.2mm)
#let (inner-width, inner-height) = (width - 2 * margin, height - 2 * margin)
#let padding = 2.4 * unit
#let text-width = inner-width - 2 * padding
#let foot-height = 4.6 * unit

#let within(size, largest) = calc.max(floor, calc.min(size, largest))

#let framed(body, stroke: 0.7 * point + hue.gold) = block(width: width, height: height, inset: margin, {
  block(width: inner-width, height: inner-height, body)
  place(top + left, rect(width: inner-width, height: inner-height, stroke: stroke))
})

#let line-of(owner, strings, risky: 12, style: it => it) = if strings != () {
  let line(between) = unbroken(owner, strings, style(strings.join(between)), risky: risky)
  // Languages that cannot share a line get one each.
  if strings.len() == 1 { line(none) } else {
    layout(space => line(if measure(style(strings.join(" · "))).width < space.width { " · " } else { "\n" }))
  }
}

// The first language in full voice, the others after it in italics. A line breaks between them if it can.
#let names(owner, strings, risky: 8) = unbroken(
  owner, strings, risky: risky,
  (strings.first(), ..strings.slice(1).map(name => box(aside(name)))).join([ ]),
)

// The variant's name, and in the other corner a word about this card.
// The variant's name gives way to a corner that is `urgent`.
#let foot(corner, urgent: false) = place(bottom + center, block(width: text-width, height: foot-height, {
  set text(floor, fill: hue.muted)
  set par(leading: 0em)
  set align(left)
  context {
    let room = text-width - measure(corner).width - unit
    let title = line-of(data.owner, (data.title,), risky: 18)
    if not urgent or measure(data.title).width <= room {
      place(horizon, block(width: room, fitted(data.owner, room, foot-height, (floor,), _ => title)))
    }
  }
  place(horizon + right, corner)
}))
