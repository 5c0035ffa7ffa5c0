// The kinds of section that a sheet is made of. Lengths are in em, so that a whole sheet can shrink.

#import "look.typ": *
#import "fit.typ": *

#let gutter = 1.4em
#let small(body) = context text(calc.max(floor, 0.88em.to-absolute()), body)

#let in-line(id, size) = box(height: 0.72em, baseline: 0.06em, align(horizon, medallion(id, size)))

// Only what is too long to be sure of a page may break across two.
#let is-long(entry) = entry.text.len() + entry.name.len() + 60 * entry.text.matches("\n").len() > if entry.at("in_full", default: false) { 2000 } else { 700 }

// What is looked up now and then, and should not catch the eye. A ruling begins with whom it is between.
#let footnote-of(entry) = block(breakable: is-long(entry), inset: (y: 0.2em), {
  let names = entry.at("names", default: ())
  let party((id, name)) = in-line(id, 1.15em) + "\u{a0}" + strong(name)
  unbroken(entry.owner, (entry.name, ..names, entry.text), {
    entry.at("lead", default: "")
    if names != () [#entry.pieces.zip(names).map(party).join(" + ")#h(0.25em) ]
    if entry.name != "" [#strong(entry.name)#h(0.25em) ]
    entry.text
    if entry.tag != "" { "\u{a0}" + entry.tag }
  })
})

#let lead-of(entry, width, large) = if entry.number != none {
  disc(1.35em, figures(str(entry.number), 0.9em, fill: on-dark), ..if saving { (stroke: 0.5pt) } else { (fill: hue.deep) })
} else if entry.pieces == () {
  pad(top: 0.27em, lozenge(0.45em))
} else {
  medallion(entry.pieces.first(), if large { width } else { 1.3em })
}

// The blocks between which a column may end.
#let entry-of(entry, lead, large) = {
  let words = if large {
    unbroken(entry.owner, (entry.name, entry.tag), risky: 12, {
      caps(entry.name, size: 1.12em, fill: hue.deep)
      if entry.tag != "" [ #h(0.2em) #small(aside(entry.tag))]
    })
    v(0.2em)
    unbroken(entry.owner, (entry.text,), entry.text)
  } else {
    unbroken(entry.owner, (entry.name, entry.text), {
      if entry.name != "" [#text(weight: "bold", fill: hue.deep, entry.name)#h(0.25em) ]
      if entry.at("in_full", default: false) {
        show regex("\\[[^\\]]*\\]"): aside
        entry.text.split("\n").map(line => block(inset: (top: 0.6em), line)).join() + v(0.7em)
      } else { entry.text }
      if entry.tag != "" { text(fill: hue.alert, weight: "bold", "\u{a0}" + entry.tag) }
    })
  }
  let (rulings, pointer) = (entry.at("rulings", default: ()), entry.at("pointer", default: ""))
  let notes = rulings.map(footnote-of) + if pointer != "" { (unbroken(entry.owner, (pointer,), aside(pointer)),) }
  let beside(body, ..style) = block(inset: (y: if large { 0.42em } else { 0.26em }), ..style, grid(
    columns: (lead, 1fr), column-gutter: 0.55em, align(center, lead-of(entry, lead, large)), body,
  ))
  if "tight" in entry or notes == () { return (beside(words, breakable: is-long(entry)), ..notes.map(small)) }
  (beside(words + v(0.2em) + small(notes.join()), breakable: is-long(entry) or notes.len() > 2),)
}

// For a crowded page: rulings take the whole column and may run on into the next. Their role is not named again.
#let tightened(section) = if not section.at("large", default: false) { section } else {
  let tight(entry) = (..entry, tight: true, pointer: "", rulings: entry.rulings.map(ruling => {
    let others = ruling.pieces.zip(ruling.names).filter(((id, _)) => id not in entry.pieces)
    (..ruling, pieces: others.map(it => it.first()), names: others.map(it => it.last()), lead: if others == () { "• " } else { "+ " })
  }))
  (..section, entries: section.entries.map(tight))
}

// Where to break a run of heights so that the tallest column is as short as can be, and none is empty.
#let column-starts(heights, columns, limit) = {
  let (starts, filled, overflows) = ((0,), 0pt, ())
  for (n, height) in heights.enumerate() {
    let overflowing = filled + height > limit + 0.01pt
    if n > 0 and (overflowing or heights.len() - n <= columns - starts.len()) {
      if overflowing { overflows.push(filled + height) }
      starts.push(n)
      filled = 0pt
    }
    filled += height
  }
  if starts.len() <= columns { starts } else { column-starts(heights, columns, calc.min(..overflows)) }
}

// Columns of about the same height, read downwards. A long list can break, and goes across if it is `in-rows`.
#let balanced(blocks, columns, in-rows: true) = layout(space => {
  let width = (space.width - (columns - 1) * gutter.to-absolute()) / columns
  let heights = blocks.map(it => measure(it, width: width).height)
  let share = heights.sum() / columns
  let spread = grid.with(columns: (1fr,) * columns, column-gutter: gutter)
  let can-break = share > 170mm or calc.max(..heights) > 60mm
  if can-break and in-rows { return spread(..blocks) }
  let cuts = (..column-starts(heights, columns, calc.max(share, ..heights)), blocks.len())
  block(breakable: can-break, spread(..cuts.windows(2).map(cut => blocks.slice(..cut).join())))
})

#let entries(section, columns) = {
  let widest = calc.max(..section.entries.map(entry => entry.pieces.len()))
  let lead = if section.large { if columns > 2 { 2.4em } else { 2.9em } } else if widest > 0 or section.entries.first().number != none { 1.35em } else { 0.5em }
  balanced(section.entries.map(entry => entry-of(entry, lead, section.large)).join(), calc.min(columns, section.entries.len()), in-rows: not section.large)
}

#let small-print(section) = small(balanced(section.entries.map(entry => pad(left: 0.8em, {
  place(dx: -0.8em, dy: 0.2em, text(fill: hue.muted, "•"))
  footnote-of(entry)
})), calc.min(3, section.entries.len())))

#let striped = table.with(
  stroke: (_, y) => (bottom: if y == 0 { 0.7pt + hue.deep } else { hairline }),
  fill: (_, y) => if calc.odd(y) and not saving { hue.paper },
  inset: (x: 0.45em, y: 0.2em),
)

#let numbers(section) = for part in section.parts {
  let cell(lines) = if lines == () { text(fill: hue.muted, "–") } else if lines.len() == 1 {
    figures(lines.first(), 1.2em)
  } else {
    let between = if part.columns.len() > 1 { linebreak() } else [ · ]
    strong(lines.first()) + between + small(text(fill: hue.muted, lines.last()))
  }
  let row(it) = (
    grid(columns: (auto, 1fr), column-gutter: 0.55em, align: horizon,
      if it.piece != none { medallion(it.piece, 1.7em) } else { box(width: 1.7em, height: 1.7em) },
      unbroken(it.owner, (it.name, it.note), risky: 12, [#it.name #small(aside(it.note))])),
    ..it.cells.map(cell),
  )
  let head((n, players)) = {
    let label = part.labels.at(n, default: (name: "", mark: ""))
    block(inset: (y: 0.15em), figures(players, 1.35em, fill: hue.deep) + box(width: 0pt, figures(label.mark, 1.1em, fill: hue.alert)))
    if label.name != "" { v(0.25em) + small(unbroken(label.owner, (label.name,), aside(label.name), risky: 5)) }
  }
  block(breakable: part.rows.len() > 16, inset: (bottom: 0.5em), striped(
    columns: (if part.columns.len() > 5 { 5fr } else { 15em }, ..(1fr,) * part.columns.len()),
    align: (x, _) => horizon + if x == 0 or part.columns.len() == 1 { left } else { center },
    table.header(caps(section.corner, fill: hue.deep), ..part.columns.enumerate().map(it => table.cell(align: top + if part.columns.len() > 1 { center } else { left }, head(it)))),
    ..part.rows.map(row).join(),
  ))
}

#let ranks(section) = for it in section.rows {
  block(inset: (y: 0.25em), grid(
    columns: (1.7em, 8em, 1fr), column-gutter: 0.55em, align: horizon,
    medallion(it.piece, 1.7em), unbroken(it.owner, (it.name,), it.name, risky: 12),
    it.ranks.map(rank => playing-card(rank, 1.7em)).join([ ]) + aside(it.note),
  ))
}

#let tile(item) = align(center, {
  block(grid(columns: 2, column-gutter: 0.3em, align: horizon, figures(item.count, 2em), medallion(item.piece, 2.9em)))
  v(0.3em)
  unbroken(item.owner, item.names, item.names.first(), risky: 6)
  if item.note != () { small(unbroken(item.owner, item.note, aside(item.note.first()), risky: 6)) }
})

// One row if the tiles fit, a long name taking more than its share; else rows of equal tiles.
#let tiles(items) = layout(space => {
  let words(item) = (..item.names, ..item.note).join(" ").split(" ")
  let need(item) = calc.max(4.8em.to-absolute(), ..words(item).map(word => measure(word).width)) + 0.6em.to-absolute()
  let needs = items.map(need)
  let columns = if needs.sum() <= space.width {
    needs.map(width => width + (space.width - needs.sum()) / needs.len())
  } else {
    let rows = calc.ceil(items.len() / calc.max(1, calc.floor(space.width / calc.max(..needs))))
    (1fr,) * calc.ceil(items.len() / rows)
  }
  grid(columns: columns, row-gutter: 0.7em, inset: (x: 0.2em), ..items.map(tile))
})

#let packing(section) = {
  let title(group) = unbroken(group.at("owner", default: data.owner), group.title, caps(group.title.first(), fill: hue.deep))
  v(0.9em)
  // Titles and pieces are rows of their own, so that the pieces line up under titles of any length.
  let edge = 0.6pt + hue.gold
  let sizes = section.groups.map(group => group.items.len())
  let widest = sizes.position(size => size == calc.max(..sizes))
  block(grid(
    columns: sizes.enumerate().map(((n, size)) => if n == widest { 1fr } else { 6em * (size + 1) }), column-gutter: 0.7em,
    inset: (_, y) => (x: 0.5em, top: 0.6em, bottom: y * 0.7em), align: center, fill: hue.paper,
    stroke: (_, y) => (x: edge, top: if y == 0 { edge }, bottom: if y == 1 { edge }),
    ..section.groups.map(title), ..section.groups.map(group => tiles(group.items)),
  ))
  if section.note != "" { block(above: 0.6em, small(aside(section.note))) }
}

#let chips(owner, items, plain: false) = if plain {
  let words = items.map(item => item.count + "\u{a0}" + item.names.first())
  unbroken(owner, words, words.join(", "), risky: 40)
} else {
  set par(leading: 0.6em)
  let chip(item) = box[#in-line(item.piece, 1.3em)#h(0.25em)*#item.count* #item.names.first()]
  unbroken(owner, items.map(item => item.names.first()), items.map(chip).join([#h(0.45em) ]), risky: 40)
}

#let mixes(section) = {
  // Thousands of pictures would take more memory than all the rest.
  let chips = chips.with(plain: section.rows.len() > 100)
  let row(mix) = (
    figures(mix.players, 1.2em, fill: hue.deep),
    {
      if mix.name != "" { unbroken(mix.owner, (mix.name,), strong(mix.name), risky: 8) }
      if mix.mark != "" { v(0.2em) + small(if mix.illegal { badge(mix.mark) } else { aside(mix.mark) }) }
    },
    small({
      block(inset: (y: 0.15em), chips(mix.owner, mix.items))
      if mix.text != "" { v(0.35em) + unbroken(mix.owner, (mix.text,), aside(mix.text)) }
      if mix.repair != () { v(0.35em) + block(strong(section.guess)) + v(0.3em) + block(chips(mix.owner, mix.repair)) }
    }),
  ).map(table.cell.with(breakable: is-long(mix)))
  striped(
    columns: (auto, if section.columns.at(1) == "" { auto } else { 8.5em }, 1fr), align: (center + horizon, horizon, horizon),
    table.header(..section.columns.map(it => caps(it, fill: hue.deep))),
    ..section.rows.map(row).join(),
  )
}

#let section-of(section, columns) = {
  let is-plain = section.kind == "small_print"
  if section.title != "" {
    block(sticky: true, inset: (top: 1.15em, bottom: 0.4em), grid(
      columns: (auto, 1fr, auto), column-gutter: 0.6em, align: horizon,
      heading(level: 2, if is-plain { caps(section.title, fill: hue.muted) } else { caps(section.title, size: 1.3em, fill: hue.deep) }),
      line(length: 100%, stroke: if is-plain { hairline } else { 0.7pt + hue.gold }),
      if section.note != "" { small(aside(section.note)) } else if not is-plain { lozenge(0.5em) },
    ))
  }
  for paragraph in section.at("intro", default: ()) { block(sticky: true, inset: (top: if section.title == "" { 0.8em } else { 0em }, bottom: 0.5em), small(paragraph)) }
  if section.kind == "entries" {
    if section.entries != () { entries(section, columns) }
  } else if section.kind == "pair" {
    grid(columns: section.shares.map(share => share * 1fr), column-gutter: gutter, ..section.halves.map(half => section-of(half, 1)))
  } else {
    (numbers: numbers, ranks: ranks, packing: packing, mixes: mixes, small_print: small-print).at(section.kind)(section)
  }
}
