// The masthead and the footer, which every page of rules has.

#import "look.typ": *
#import "fit.typ": *

#let (side, above, below) = (13mm, 12mm, 16mm)
#let width = data.paper.width * 1mm - 2 * side
#let height = data.paper.height * 1mm - above - below

#let title-band(sheet, band) = sunburst(width, band, hue.band, sun: (band / 2 / width, 0.5), count: 60, context {
  set text(fill: hue.on_band)
  place(dx: 1.2mm, dy: 1.2mm, rect(width: width - 2.4mm, height: band - 2.4mm, stroke: 0.7pt + hue.trim))
  let picture = emblem(band * if data.logo == none { 0.56 } else { 0.66 }, band * 2)
  let lead = measure(picture).width + band * 0.44
  let corner = if sheet.players == none { 5mm } else if sheet.players.len() > 2 { 38mm } else { 30mm }
  let room = width - lead - corner
  let attempts = sizes(calc.max(band * 0.145, 8.5pt)).map(size => (size, 2.5 * size)) + sizes(15pt).map(size => (floor, size))
  grid(
    columns: (lead, room, corner), rows: band, align: (center + horizon, left + horizon, center + horizon),
    picture,
    fitted(sheet.owner, room, band - 4.5mm, attempts, ((size, title-size)) => {
      set text(size)
      text(title-size, unbroken(data.owner, (sheet.title,), caps(sheet.title), risky: 12))
      unbroken(sheet.subtitle_owner, (sheet.subtitle,), {
        emph(sheet.subtitle)
        if sheet.mark != "" [ #h(0.4em) #badge(sheet.mark)]
      })
    }),
    if sheet.players != none {
      block(figures(sheet.players, band * 0.52))
      v(0.8mm)
      caps(sheet.players_word, size: 9pt)
    },
  )
})

#let masthead(sheet, band) = {
  title-band(sheet, band)
  if sheet.imprint != () { v(1.2mm) }
  for line in sheet.imprint { align(center, text(7.5pt, unbroken(line.owner, (line.text,), aside(line.text)))) }
}

#let framed-page(sheet, body, numbered: true) = {
  set text(lang: sheet.language)
  let footer = context {
    set text(floor, fill: hue.muted)
    line(length: 100%, stroke: hairline)
    v(1.2mm)
    grid(columns: (1fr, auto), column-gutter: 1.5em, sheet.footer, if numbered { counter(page).display() })
  }
  page(margin: (x: side, top: above, bottom: below), footer: footer, footer-descent: 3mm, bookmark(sheet.bookmark) + body)
}
