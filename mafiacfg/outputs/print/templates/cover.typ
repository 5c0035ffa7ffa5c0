// The booklet's cover: the title, the cast, the contents and the credits.

#import "look.typ": *
#import "fit.typ": *

#let side = 13mm
#let (width, height) = (data.paper.width * 1mm - 2 * side, data.paper.height * 1mm - 2 * side)
#let (band, cast-height) = (height * 0.54, height * 0.22)

#let title(cover) = sunburst(width, band, hue.band, sun: (0.5, 0.29), count: 40, {
  set text(fill: hue.on_band)
  set align(center)
  place(dx: 2.5mm, dy: 2.5mm, rect(width: width - 5mm, height: band - 5mm, stroke: 1pt + hue.trim))
  place(top + center, dy: band * 0.29 - 27mm, block(height: 54mm, align(horizon, crest(54mm, width * 0.6))))
  let (room, tall) = (width - 24mm, band * 0.46)
  place(top + center, dy: band * 0.5, block(width: room, height: tall, align(horizon, fitted(
    data.owner, room, tall, sizes(14pt), size => {
      set text(size)
      text(3.3em, unbroken(data.owner, (data.title,), caps(data.title), risky: 8))
      block(inset: (y: 0.5em), flourish(40%, colour: hue.trim))
      block(caps(cover.players + " " + cover.players_word))
      for line in cover.imprint { v(0.3em) + unbroken(line.owner, (line.text,), emph(line.text)) }
    },
  ))))
})

// As many as there is room for: a cover needs no more.
#let cast(cover) = {
  let shown = cover.cast.slice(0, calc.min(cover.cast.len(), 16))
  let columns = calc.max(1, if shown.len() > 8 { calc.ceil(shown.len() / 2) } else { shown.len() })
  let cell = calc.min(width / columns, 40mm)
  let member(it, size) = block(width: cell, inset: (x: 1mm, y: 0.4em), {
    block(medallion(it.piece, calc.min(cell * 0.62, size * if shown.len() > 8 { 3.6 } else { 6 })))
    v(0.35em)
    unbroken(it.owner, (it.name,), it.name, risky: 8)
  })
  let draw((size, with-cast)) = {
    set text(size)
    set align(center)
    if cover.text != "" { unbroken("text", (cover.text,), aside(cover.text, size: 1.3em)) + v(1em) }
    for row in if with-cast { shown.chunks(columns) } else { () } {
      block(stack(dir: ltr, ..row.map(it => align(top, member(it, size)))))
    }
  }
  let attempts = sizes(10.5pt).map(size => (size, true)) + sizes(10.5pt).map(size => (size, false))
  block(height: cast-height, width: width, align(horizon, fitted("text", width, cast-height, attempts, draw)))
}

#let contents(cover) = context {
  set text(11pt)
  let chapters = query(heading.where(level: 1))
  let entry(it) = link(it.location(), block(inset: (y: 0.22em), {
    it.body
    box(width: 1fr, inset: (x: 0.4em), text(fill: hue.muted, repeat(gap: 0.25em)[.]))
    str(it.location().page())
  }))
  block(inset: (bottom: 0.5em), caps(cover.contents, fill: hue.deep))
  let rows = calc.min(6, chapters.len())
  grid(columns: (1fr,) * calc.ceil(chapters.len() / calc.max(1, rows)), column-gutter: 2em, align: left,
    ..chapters.chunks(calc.max(1, rows)).map(column => column.map(entry).join()))
}

#let pages(cover) = page(margin: side, {
  title(cover)
  v(1fr)
  cast(cover)
  v(1fr)
  align(center, block(width: 62%, contents(cover)))
  v(1fr)
  line(length: 100%, stroke: hairline)
  pad(top: 2mm, align(center, text(8.5pt, fill: hue.muted, cover.credits.join(linebreak()))))
})
