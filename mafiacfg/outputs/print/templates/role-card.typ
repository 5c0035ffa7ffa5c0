// The card of a role or an item.

#import "card.typ": *

#let level(card) = {
  let pip(n) = lozenge(0.7em, fill: if n < card.complexity { hue.muted }, stroke: 0.4pt + hue.muted)
  [#card.level #range(3).map(pip).join(h(0.15em))]
}

#let role-words(card, texts, size) = {
  set text(size)
  set align(center)
  let named = if card.names.len() > 1 { 1.35em } else { calc.min(1.55 * size, 16 * point) }
  text(named, unbroken(card.owner, card.names.slice(0, 1), caps(card.names.first(), fill: hue.deep), risky: 8))
  line-of(card.owner, card.names.slice(1), style: aside.with(size: 1.15em))
  v(0.15em)
  for tag in card.tags { text(calc.max(floor, size * 0.8), line-of(card.owner, (tag,), style: aside)) }
  for (n, paragraph) in texts.enumerate() {
    block(inset: (y: 0.42em), flourish(if n == 0 { 55% } else { 20% }))
    set text(lang: paragraph.language, style: if calc.odd(n) { "italic" } else { "normal" })
    unbroken(card.owner, (paragraph.text,), paragraph.text)
  }
}

#let role-face(card) = {
  // The picture keeps its size, and so the names line up along a row, until the type would get small.
  let (large, small) = (sizes(11.2 * point, smallest: 7.7 * point), sizes(8.5 * point))
  let layouts = (
    ..large.map(size => (size, 33)),
    ..small.map(size => if size > 8 * point { ((size, 26),) } else { ((size, 26), (size, 19)) }).join(),
    (floor, 13),
  )
  let wordings = (card.texts,) + if card.shorter != () { (card.shorter,) }
  let attempts = wordings.map(texts => layouts.map(((size, picture)) => (texts, size, picture * unit)))
  let room = inner-height - foot-height
  framed({
    block(height: room, fitted(card.owner, inner-width, room, attempts.join(), ((texts, size, picture)) => {
      let ring = disc(picture * 0.8, medallion(card.piece, picture * 0.72), ..if not saving {
        (fill: hue.paper, stroke: picture * 0.02 + hue.gold)
      })
      sunburst(inner-width, picture, colour-of(card.piece), {
        place(center + horizon, ring)
        if data.logo != none { place(top + right, dx: -1.5 * unit, dy: 1.5 * unit, emblem(8 * unit, 12.5 * unit)) }
        if card.at("rank", default: "").len() in (1, 2) { place(dx: 2 * unit, dy: 2 * unit, playing-card(card.rank, 11 * unit)) }
      })
      line(length: 100%, stroke: 0.7 * point + hue.gold)
      v(picture * 0.09)
      block(width: inner-width, inset: (x: padding), role-words(card, texts, size))
    }))
    foot(level(card))
  })
}
