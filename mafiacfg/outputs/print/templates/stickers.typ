// Round stickers, and a ruler that shows whether the printer kept their size.

#import "look.typ": *
#import "fit.typ": *

#let smallest = 5pt  // a name only backs up the picture, and is read from a hand's length

#let voiced(n, name) = if n == 0 { strong(name) } else { emph(name) }

#let label-of(sticker, type) = {
  set text(type)
  set par(leading: 0.05em)
  for (n, name) in sticker.names.enumerate() {
    unbroken(sticker.owner, (name,), risky: 1, smallest: smallest, voiced(n, name))
  }
}

#let badge-of(sticker, height) = if sticker.rank == "" { medallion(sticker.piece, height) } else {
  let rank = playing-card(sticker.rank, height * 0.5)
  pad(top: height * 0.2, grid(
    columns: 2, column-gutter: height * 0.06, align: horizon, rank, medallion(sticker.piece, height * 0.8),
  ))
}

#let picture-alone(sticker, size) = badge-of(sticker, size * if sticker.rank == "" { 0.76 } else { 0.44 })

#let labelled(sticker, size) = context {
  // The corners of this box touch the ring; the picture above and a short last line leave them empty.
  let (width, height) = (size * 0.68, size * 0.68)
  let types = sizes(calc.max(size * 0.115, smallest), smallest: smallest)
  let attempts = types.map(type => (type, 0.44)) + ((smallest, 0.36), (smallest, 0.28))
  let draw((type, picture)) = {
    block(badge-of(sticker, size * picture))
    v(size * 0.02)
    label-of(sticker, type)
  }
  let names = sticker.names.enumerate().map(((n, name)) => voiced(n, name)).join(linebreak())
  let best = if is-within(width, text(smallest, names)) {
    attempts.find(attempt => measure(draw(attempt), width: width).height <= height)
  }
  if best == none {
    report("unnamed", sticker.owner)
    picture-alone(sticker, size)
  } else {
    move(dy: -size * 0.04, block(width: width, draw(best)))
  }
}

#let ringed(sticker, size) = disc(
  size * 0.9, stroke: size * 0.015 + colour-of(sticker.piece),
  if sticker.names == () { picture-alone(sticker, size) } else { labelled(sticker, size) },
)

#let face(sticker, size) = disc(
  size, ringed(sticker, size), fill: hue.paper, stroke: (thickness: 0.3pt, paint: hue.muted, dash: "densely-dashed"),
)

#let ruler(steps, step, every, unit) = block(width: steps * step, height: 7mm, {
  set text(7pt)
  place(line(length: steps * step, stroke: 0.4pt))
  for n in range(steps + 1) {
    let length = if calc.rem(n, every) == 0 { 3.5mm } else if calc.rem(n * 2, every) == 0 { 2.5mm } else { 1.5mm }
    place(dx: n * step, line(angle: 90deg, length: length, stroke: 0.3pt))
    if calc.rem(n, every) == 0 {
      place(dx: n * step - 5mm, dy: 4mm, box(width: 10mm, align(center)[#calc.quo(n, every)#if n == steps [ #unit]]))
    }
  }
})

#let pages(chapter) = for (n, slots) in chapter.pages.enumerate() {
  let margin = chapter.margin * 1mm
  let width = data.paper.width * 1mm - 2 * margin
  page(margin: 0pt, {
    if n == 0 { bookmark(chapter.bookmark) }
    place(dx: margin, dy: margin, block(width: width, fitted(data.owner, width, chapter.head * 1mm - 4mm, sizes(10pt), type => {
      set text(type)
      text(1.7em, unbroken(data.owner, (chapter.heading,), caps(chapter.heading, fill: hue.deep)))
      block(inset: (y: 0.4em), line(length: 100%, stroke: 0.7pt + hue.gold))
      for paragraph in chapter.advice { block(inset: (bottom: 0.3em), paragraph) }
    })))
    for slot in slots {
      place(dx: slot.x * 1mm, dy: slot.y * 1mm, box(face(chapter.stickers.at(slot.card), chapter.diameter * 1mm)))
    }
    place(bottom + left, dx: margin, dy: -margin, block(width: width, {
      for paragraph in chapter.scale_advice { block(inset: (bottom: 0.3em), aside(paragraph, size: 8pt)) }
      v(1.5mm)
      grid(columns: (1fr, auto), ruler(100, 1mm, 10, "cm"), pad(right: 2mm, ruler(16, 1in / 8, 8, "in")))
      pad(top: 2mm, text(floor, fill: hue.muted, chapter.credit))
    }))
  })
}
