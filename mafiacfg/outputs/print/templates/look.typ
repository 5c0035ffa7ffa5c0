// The look that every document shares. All words arrive as JSON strings, so none is read as markup.

#let data = json(bytes(sys.inputs.data))
#let saving = data.ink_saving
#let hue = data.palette.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let on-dark = if saving { hue.ink } else { hue.paper }
#let hairline = 0.4pt + hue.line

#let styled(body) = {
  set document(title: data.title, author: if data.author == "" { () } else { data.author }, keywords: data.stamp)
  set page(width: data.paper.width * 1mm, height: data.paper.height * 1mm)
  set text(font: "Libertinus Serif", fill: hue.ink, lang: data.language, hyphenate: false, ligatures: false)
  set text(top-edge: 0.72em, bottom-edge: -0.22em, overhang: false)
  set par(leading: 0.24em, spacing: 0pt)
  set block(spacing: 0pt)
  show heading: it => it.body
  show heading.where(level: 2): set text(1em / 1.2)
  body
}

#let bookmark(title) = place(top + left, hide(heading(level: 1, title)))

#let caps(body, weight: "bold", ..style) = text(weight: weight, tracking: 0.025em, ..style, smallcaps(body))
#let aside(body, size: 1em) = text(size, style: "italic", fill: hue.muted, body)
// Digits and capitals, boxed tightly so that they centre by eye.
#let figures(body, size, ..style) = text(
  size, weight: "bold", top-edge: "cap-height", bottom-edge: "baseline", ..style, body,
)

#let colour-of(id) = if saving { hue.ink } else { rgb(data.pieces.at(id).colour) }

#let disc(size, body, ..style) = box(width: size, height: size, radius: 50%, ..style, align(center + horizon, body))

#let medallion(id, size) = {
  let piece = data.pieces.at(id)
  let picture = if "image" in piece {
    image(bytes(piece.image), width: size * 0.68, height: size * 0.68, fit: "contain")
  } else {
    figures(piece.letters, size * (0.66, 0.46, 0.36).at(piece.letters.clusters().len() - 1, default: 0.28),
      fill: rgb(piece.ink), style: "normal")
  }
  if saving or piece.own {
    disc(size, picture, fill: white, stroke: size * (if saving { 0.025 } else { 0.06 }) + colour-of(id))
  } else {
    disc(size, picture, fill: colour-of(id))
  }
}

#let lozenge(size, fill: hue.gold, stroke: none) = box(polygon(
  fill: fill, stroke: stroke, (size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2),
))

#let flourish(width, colour: hue.gold) = box(width: width, grid(
  columns: (1fr, auto, 1fr), column-gutter: 0.3em, align: horizon,
  line(length: 100%, stroke: 0.5pt + colour), lozenge(0.42em, fill: colour), line(length: 100%, stroke: 0.5pt + colour),
))

// The logo on a pale plate that keeps its shape, since it may be of any colour. Without one, the diamond.
#let emblem(height, widest) = if data.logo == none { image(bytes(data.emblem), format: "svg", width: height) } else {
  context {
    let logo = image.with(bytes(data.logo), fit: "contain")
    let natural = measure(logo())
    let edge = height * 0.09
    let width = calc.min(widest - 2 * edge, (height - 2 * edge) * (natural.width / natural.height))
    box(fill: white, radius: edge, inset: edge, logo(width: width, height: width * (natural.height / natural.width)))
  }
}

#let ringed-emblem(size, body) = {
  let ring(size, width, body) = disc(size, body, fill: hue.band, stroke: width + hue.trim)
  ring(size, size * 0.015, ring(size * 0.92, size * 0.0055, body))
}

#let crest(size, widest) = if data.logo == none { ringed-emblem(size, emblem(size * 0.6, size)) } else { emblem(size, widest) }

// The rays of a cigar-box label. They end exactly at the edges, since viewers clip untidily.
#let rays(width, height, (x, y), count, colour) = {
  let reach(start, length, step) = if step > 0 { (length - start) / step } else { -start / step }
  let edge(angle) = {
    let (across, down) = (calc.cos(angle), calc.sin(angle))
    let length = calc.min(reach(x, width, across), reach(y, height, down))
    (x + across * length, y + down * length)
  }
  let outermost(middle, a, b) = if calc.abs(a - middle) > calc.abs(b - middle) { a } else { b }
  let ray(n) = {
    let (from, to) = (edge((n - 0.25) * 360deg / count), edge((n + 0.25) * 360deg / count))
    let corner = (outermost(width / 2, from.at(0), to.at(0)), outermost(height / 2, from.at(1), to.at(1)))
    (curve.move((x, y)), curve.line(from), curve.line(corner), curve.line(to))
  }
  curve(fill: colour, ..range(count).map(ray).join())
}

#let sunburst(width, height, colour, body, sun: (0.5, 0.5), count: 24) = block(
  width: width, height: height, fill: if not saving { colour },
  {
    let centre = (width * sun.at(0), height * sun.at(1))
    if not saving { place(top + left, rays(width, height, centre, count, colour.lighten(6%))) }
    body
  },
)

#let playing-card(rank, size) = box(
  height: size, radius: size * 0.1, fill: white, stroke: 0.5pt + hue.ink,
  inset: (x: size * (if rank.len() > 1 { 0.08 } else { 0.18 })),
  align(horizon, figures(rank, size * 0.66, fill: hue.ink)),
)

#let badge(body, fill: hue.alert) = box(
  inset: (x: 0.45em), outset: (y: 0.12em), radius: 0.2em,
  fill: if not saving { fill }, stroke: if saving { 0.6pt },
  caps(body, fill: on-dark),
)
