// What goes in the box for one game, as large as the card allows.

#import "card.typ": *

#let band = 15 * unit
#let room = inner-height - band - foot-height - 0.5 * unit

#let picture-for(size, columns) = size * if columns > 1 { 1.3 } else { 1.7 }
// Pictures and counts grow faster than names, which would soon be too wide.
#let type-for(size) = calc.min(size, 11 * point + (size - 11 * point) * 0.4)

#let group-title(card, group, size) = {
  let size = within(size * 0.85, 9 * point)
  block(breakable: false, inset: (top: size * 0.55, bottom: size * 0.3), width: 100%, {
    text(size, fill: hue.deep, line-of(group.at("owner", default: card.owner), group.title, style: caps, risky: 20))
    v(size * 0.15)
    line(length: 100%, stroke: 0.5pt + hue.gold)
  })
}

#let row(item, size, columns, digits) = {
  let picture = picture-for(size, columns)
  let is-lit = item.is_new and not saving
  block(breakable: false, fill: if is-lit { hue.tint }, radius: picture / 2, outset: size * 0.06, grid(
    columns: (picture, picture * (0.2 + 0.42 * digits), 1fr), column-gutter: (0pt, size * 0.35),
    align: (horizon, right + horizon, horizon),
    medallion(item.piece, picture),
    figures(item.count, picture * if item.count.len() > 2 { 0.7 } else { 0.92 }),
    move(dy: size * 0.06, {  // nearer the count's baseline
      set par(leading: 0.04em)
      set text(type-for(size), weight: if item.is_new { "bold" } else { "regular" })
      names(item.owner, item.names, risky: if columns > 1 { 6 } else if size > 12 * point { 9 } else { 14 })
      if item.note != () { text(floor, weight: "regular", line-of(item.owner, item.note, style: aside)) }
    }),
  ))
}

// The rows share whatever height is left over.
#let packed(card, group, size, columns) = {
  let digits = calc.max(2, ..group.items.map(item => item.count.clusters().len()))
  let gap = size * if card.word.len() > 1 { 0.28 } else { 0.16 }
  let rows = group.items.map(item => row(item, size, columns, digits))
  if columns > 1 { rows = rows.chunks(2).map(pair => grid(columns: (1fr, 1fr), column-gutter: size * 0.3, align: horizon, ..pair)) }
  group-title(card, group, size)
  rows.map(it => v(1fr) + it).join(v(gap))
  v(1fr)
  for note in group.note { pad(top: size * 0.35, text(within(size * 0.9, 10 * point), note)) }
}

#let head(card) = sunburst(inner-width, band, hue.band, sun: (0.16, 0.5), {
  set text(fill: hue.on_band)
  let corner = if data.logo == none { unit } else { 13.5 * unit }
  let lead = if data.logo == none { 18.5 * unit } else if card.players.len() > 1 { 17 * unit } else { 13 * unit }
  let room = inner-width - lead - corner
  grid(
    columns: (lead, room, corner), rows: band, align: (center + horizon, left + horizon, center + horizon),
    figures(card.players, 40 * point),
    fitted(card.owner, room, band - unit, sizes(10.5 * point), size => {
      set text(size)
      let players = caps.with(size: if card.word.len() > 1 { 1em } else if data.logo == none { 1.45em } else { 1.2em })
      line-of(card.owner, card.word, style: players, risky: 8)
      line-of(card.owner, card.names, style: emph)
    }),
    if data.logo != none { emblem(10.5 * unit, 11 * unit) },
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

// The sizes at which every word of the names fits beside its picture and count.
#let sizes-for(card, largest, columns) = {
  let words = card.groups.map(group => group.items.map(item => item.names.map(name => name.split(" ")))).flatten()
  let widest = calc.max(..words.map(word => measure(text(10pt, word)).width)) / 10pt
  let needed(size) = type-for(size) * widest + size * 0.65 + picture-for(size, columns) * 2.05
  sizes(largest).filter(size => size > floor and needed(size) < text-width / columns).map(size => (size, columns))
}

#let setup-face(card) = framed({
  head(card)
  line(length: 100%, stroke: 0.7 * point + hue.gold)
  // Start near the size that will fit, since each attempt takes time.
  let rows = card.groups.map(group => group.items.len()).sum()
  let likely = (room - card.groups.len() * 5.8 * unit) / (rows * 1.86)
  let draw((size, columns, explained)) = {
    set text(size)
    let groups = card.groups.map(group => packed(card, group, size, columns))
    if explained { groups.first() += legend(card.legend, size) }
    groups.join()
  }
  block(height: room, inset: (x: padding), context {
    let one = sizes-for(card, within(likely, 20 * point), 1) + ((floor, 1),)
    let two = if likely < 8 * point or card.word.len() > 1 { sizes-for(card, 10 * point, 2) } else { () }
    let layouts = (..if likely < floor { two + one } else { one + two }, (floor, 2))
    let explained = if card.legend != () { one.map(it => (..it, true)) }
    fitted(card.owner, text-width, room, explained + layouts.map(it => (..it, false)), draw)
  })
  foot(if card.mark != "" { badge(card.mark) }, urgent: card.mark != "")
})
