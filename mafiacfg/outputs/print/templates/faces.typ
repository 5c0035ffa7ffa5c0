// The faces of the cards. Each field that holds words is a list, with one entry for each language.

#import "look.typ": *
#import "fit.typ": *

#let (width, height) = (data.card.width * 1mm, data.card.height * 1mm)
#let unit = calc.min(width / 63, height / 88)  // a millimetre of a poker card
#let point = unit / 1mm * 1pt
// The frame keeps clear of the edge, so that a cut a little off still looks meant.
#let margin = 3 * unit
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
#let foot(corner) = place(bottom + center, block(width: text-width, height: foot-height, {
  set text(floor, fill: hue.muted)
  set par(leading: 0em)
  set align(left)
  context {
    let room = text-width - measure(corner).width - unit
    let title = line-of(data.owner, (data.title,), risky: 18)
    place(horizon, block(width: room, fitted(data.owner, room, foot-height, (floor,), _ => title)))
  }
  place(horizon + right, corner)
}))

#let level(card) = {
  let pip(n) = lozenge(0.7em, fill: if n < card.complexity { hue.muted }, stroke: 0.4pt + hue.muted)
  [#card.level #range(3).map(pip).join(h(0.15em))]
}

#let role-words(card, texts, size) = {
  set text(size)
  set align(center)
  let named = if card.names.len() > 1 { 1.35em } else { 1.55em }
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
  let (large, small) = (sizes(10.5 * point, smallest: 7.7 * point), sizes(8.5 * point))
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
      sunburst(inner-width, picture, colour-of(card.piece), place(center + horizon, ring))
      line(length: 100%, stroke: 0.7 * point + hue.gold)
      v(picture * 0.09)
      block(width: inner-width, inset: (x: padding), role-words(card, texts, size))
    }))
    foot(level(card))
  })
}

#let picture-for(size, columns) = size * if columns > 1 { 1.3 } else { 1.7 }

#let packed(card, group, size, columns) = {
  let heading-size = within(size * 0.85, 8.5 * point)
  block(inset: (top: heading-size * 0.6, bottom: size * 0.3), width: 100%, {
    text(heading-size, fill: hue.deep, line-of(group.at("owner", default: card.owner), group.title, style: caps, risky: 20))
    v(heading-size * 0.15)
    line(length: 100%, stroke: 0.5pt + hue.gold)
  })
  let picture = picture-for(size, columns)
  let row(item) = (
    medallion(item.piece, picture),
    figures(item.count, picture * if item.count.len() > 2 { 0.65 } else { 0.85 }),
    move(dy: size * 0.12, {  // nearer the count's baseline
      set par(leading: 0.04em)
      names(item.owner, item.names, risky: if columns > 1 { 6 } else { 14 })
      if item.note != () { text(floor, line-of(card.owner, item.note, style: aside)) }
    }),
  )
  let digits = calc.max(2, ..group.items.map(item => item.count.clusters().len()))
  grid(
    columns: (picture, picture * (0.3 + 0.38 * digits), 1fr) * columns,
    column-gutter: (0pt, size * 0.5, size * 0.3) * columns, row-gutter: size * if card.word.len() > 1 { 0.32 } else { 0.2 },
    align: (horizon, right + horizon, horizon), ..group.items.map(row).join(),
  )
  for note in group.note { pad(top: size * 0.35, text(within(size * 0.9, 10 * point), note)) }
}

#let setup-head(card, band) = sunburst(inner-width, band, hue.deep, sun: (0.16, 0.5), {
  set text(fill: on-band)
  grid(
    columns: (18 * unit, 1fr), rows: band, align: (center + horizon, left + horizon),
    figures(card.players, 36 * point),
    pad(right: unit, fitted(card.owner, inner-width - 19 * unit, band - unit, sizes(10 * point), size => {
      set text(size)
      let players = caps.with(size: if card.word.len() > 1 { 1em } else { 1.4em })
      line-of(card.owner, card.word, style: players)
      line-of(card.owner, card.names, style: emph)
    })),
  )
})

// Which cards of the deck stand for which role.
#let legend(rows, size) = pad(top: size * 0.45, {
  set text(within(size * 0.85, 9 * point))
  set par(leading: 0.3em)
  let entry(row) = box(grid(
    columns: 2, column-gutter: 0.3em, align: horizon,
    row.ranks.map(rank => playing-card(rank, 1.25em)).join(h(0.12em) + sym.zws), row.name,
  ))
  let longest = rows.sorted(key: row => row.name.len()).last()
  unbroken(longest.owner, rows.map(row => row.name), rows.map(entry).join([#h(0.6em) ]))
})

// The sizes at which every word of the names fits beside its picture and count in half a card.
#let two-column-sizes(card) = {
  let words = card.groups.map(group => group.items.map(item => item.names.map(name => name.split(" ")))).flatten()
  let widest = measure(text(10pt, words.join("\n"))).width / 10pt
  sizes(10 * point).filter(size => size > floor and size * (widest + 0.9) + picture-for(size, 2) * 2.5 < text-width / 2)
}

#let setup-face(card) = framed({
  let band = 15 * unit
  let room = inner-height - band - foot-height - 0.5 * unit
  setup-head(card, band)
  line(length: 100%, stroke: 0.7 * point + hue.gold)
  // Start near the size that will fit, since each attempt takes time.
  let rows = card.groups.map(group => group.items.len()).sum()
  let likely = (room - card.groups.len() * 5 * unit) / (rows * 1.9)
  let draw((size, columns, explained)) = {
    set text(size)
    let groups = card.groups.map(group => packed(card, group, size, columns))
    if explained { groups.first() += legend(card.legend, size) }
    // The last group sits at the foot, so that it is in the same place on every card.
    groups.join(v(1fr))
  }
  block(height: room, inset: (x: padding), context {
    let one = sizes(within(likely, 11.5 * point)).map(size => (size, 1))
    let two = if likely < 8 * point or card.word.len() > 1 { two-column-sizes(card).map(size => (size, 2)) } else { () }
    let layouts = (..if likely < floor { two + one } else { one + two }, (floor, 2))
    let explained = if card.legend != () { one.map(it => (..it, true)) }
    fitted(card.owner, text-width, room, explained + layouts.map(it => (..it, false)), draw)
  })
  foot(if card.mark != "" { badge(card.mark) })
})

#let front(card) = if card.kind == "setup" { setup-face(card) } else { role-face(card) }

#let back(card) = framed({
  set text(fill: on-band)
  set align(center + horizon)
  sunburst(inner-width, inner-height, hue.deep, sun: (0.5, 0.42), {
    let emblem = if card.kind == "setup" { figures(card.players, 50 * point) } else {
      image(bytes(data.emblem), format: "svg", width: 19 * unit)
    }
    let ring(size, width, body) = disc(size * unit, body, fill: if not saving { hue.deep }, stroke: width * point + hue.gold)
    place(top + center, dy: inner-height * 0.42 - 16 * unit, ring(32, 1.4, ring(29.5, 0.5, emblem)))
    place(top + center, dy: inner-height * 0.42 + 20 * unit, block(width: text-width, fitted(
      data.owner, text-width, 24 * unit, sizes(15 * point), size => {
        set text(size)
        line-of(data.owner, (data.title,), risky: 8, style: caps)
        flourish(40%)
      },
    )))
  })
})
