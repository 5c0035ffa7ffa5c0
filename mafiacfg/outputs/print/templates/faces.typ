// The title card and the backs, and the choice of a card's face.

#import "card.typ": *
#import "role-card.typ": role-face
#import "setup-card.typ": setup-face

#let title-in(size, colour) = {
  set text(size)
  line-of(data.owner, (data.title,), risky: 8, style: caps.with(fill: colour))
}

#let title-face(card) = framed({
  // The sheet has the variant's text too, so that goes first when room is short, and then the picture.
  let attempts = ((28, true), (28, false), (0, false)).map(layout => sizes(9.5 * point).map(size => (size, ..layout))).join()
  let owner = ((owner: data.owner, text: data.title), ..card.imprint).sorted(key: line => line.text.len()).last().owner
  set align(center)
  fitted(owner, inner-width, inner-height, attempts, ((size, band, with-text)) => {
    let words(body) = block(width: 100%, inset: (x: padding, y: 1.6 * unit), body)
    set text(size)
    if band > 0 {
      sunburst(inner-width, band * unit, hue.band, place(center + horizon, crest(22 * unit, text-width)))
      line(length: 100%, stroke: 0.7 * point + hue.gold)
    }
    v(1fr)
    words({
      title-in(1.6em, hue.deep)
      block(inset: (y: 0.42em), flourish(55%))
      if with-text and card.text != "" { unbroken("text", (card.text,), card.text) + v(0.5em) }
      for line in card.imprint { unbroken(line.owner, (line.text,), aside(line.text)) }
    })
    v(1fr)
    words(text(within(size * 0.7, 8 * point), fill: hue.muted, card.credits.join(" ")))
  })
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
