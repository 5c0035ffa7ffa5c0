// The title card and the backs, and the choice of a card's face.

#import "card.typ": *
#import "role-card.typ": role-face
#import "setup-card.typ": setup-face

#let title-in(size, colour) = {
  set text(size)
  line-of(data.owner, (data.title,), risky: 8, style: caps.with(fill: colour))
}

#let title-face(card) = framed({
  let band = 28 * unit
  let room = inner-height - band - 5 * unit
  set align(center)
  sunburst(inner-width, band, hue.band, place(center + horizon, crest(22 * unit, text-width)))
  line(length: 100%, stroke: 0.7 * point + hue.gold)
  // The sheet has the variant's text too, so that goes first when room is short.
  let attempts = (true, false).map(with-text => sizes(9.5 * point).map(size => (size, with-text))).join()
  block(height: room + 4.6 * unit, inset: (x: padding, y: 2.3 * unit), fitted(data.owner, text-width, room, attempts, ((size, with-text)) => {
    set text(size)
    v(1fr)
    title-in(1.6em, hue.deep)
    block(inset: (y: 0.42em), flourish(55%))
    if with-text and card.text != "" { unbroken("text", (card.text,), card.text) + v(0.5em) }
    for line in card.imprint { unbroken(line.owner, (line.text,), aside(line.text)) }
    v(0.5em) + v(1fr)
    text(within(size * 0.7, 8 * point), fill: hue.muted, card.credits.join(" "))
  }))
})

#let back(card) = framed(stroke: 0.7 * point + hue.trim, {
  set text(fill: hue.on_band)
  set align(center + horizon)
  sunburst(inner-width, inner-height, hue.band, sun: (0.5, 0.42), {
    let players = card.at("players", default: none)
    let size = 32 * unit
    place(top + center, dy: inner-height * 0.42 - size / 2, block(height: size, align(horizon,
      if players == none { crest(size, text-width - 4 * unit) } else { ringed-emblem(size, figures(players, 50 * point)) },
    )))
    place(top + center, dy: inner-height * 0.42 + 20 * unit, block(width: text-width, fitted(
      data.owner, text-width, 24 * unit, sizes(15 * point), size => {
        title-in(size, hue.on_band)
        text(size, flourish(40%, colour: hue.trim))
      },
    )))
  })
})

#let face(card) = (setup: setup-face, role: role-face, title: title-face, back: back).at(card.kind)(card)
#let ground-of(card) = if card.kind == "back" { hue.band } else { hue.paper }
