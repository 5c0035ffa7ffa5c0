// The reference for a whole variant, or the one page for tonight, once in each language.

#import "sections.typ": *
#show: styled
#show heading: it => it.body
#show heading.where(level: 1): set text(1em / 1.4)
#show heading.where(level: 2): it => caps(it.body, size: 1.08em, fill: hue.deep)

#let (side, above, below) = (13mm, 12mm, 16mm)
#let width = data.paper.width * 1mm - 2 * side
#let height = data.paper.height * 1mm - above - below

#let masthead(sheet, band) = sunburst(width, band, hue.deep, sun: (band / 2 / width, 0.5), count: 60, {
  set text(fill: on-band)
  place(dx: 1.2mm, dy: 1.2mm, rect(width: width - 2.4mm, height: band - 2.4mm, stroke: 0.7pt + hue.gold))
  let corner = if sheet.players == none { 5mm } else { 30mm }
  let room = width - band - corner
  grid(
    columns: (band, room, corner), rows: band, align: (center + horizon, left + horizon, center + horizon),
    image(bytes(data.emblem), format: "svg", width: band * 0.56),
    fitted(sheet.owner, room, band - 6mm, sizes(band * 0.145), size => {
      set text(size)
      text(2.5em, unbroken(data.owner, (sheet.title,), heading(level: 1, caps(sheet.title)), risky: 12))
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

#let footer(sheet) = context {
  set text(7pt, fill: hue.muted)
  line(length: 100%, stroke: hairline)
  v(1.2mm)
  grid(columns: (1fr, auto), column-gutter: 2em, sheet.footer, if sheet.players == none { counter(page).display() })
}

#let contents(sheet, size, columns) = {
  set text(size)
  masthead(sheet, if sheet.players == none { 27mm } else { 21mm })
  if sheet.text != "" { pad(top: 0.9em, align(center, unbroken("text", (sheet.text,), aside(sheet.text, size: 1.1em)))) }
  for section in sheet.sections { section-of(section, columns) }
}

#let reference(sheet) = {
  // A small variant has room for larger type on the two sides of one sheet of paper.
  let entries = sheet.sections.map(section => section.at("entries", default: ()).len()).sum()
  counter(page).update(1)
  contents(sheet, if entries > 45 { 9.2pt } else { 10.4pt }, 2)
}

#let on-one-page(sheet) = context {
  let draw(size) = contents(sheet, size, if size > 9pt { 2 } else { 3 })
  let size = 10pt
  while true {
    let needed = measure(draw(size), width: width).height
    if needed <= height { return draw(size) }
    if size <= floor { break }
    // The height falls faster than the size, since lines also hold more.
    size = calc.max(floor, size * calc.min(0.975, calc.pow(height / needed, 0.58)))
  }
  // A second page is better than type that nobody can read.
  report("spills", sheet.language)
  draw(9.5pt)
}

#for sheet in data.sheets {
  set text(lang: sheet.language)
  page(
    width: data.paper.width * 1mm, height: data.paper.height * 1mm,
    margin: (x: side, top: above, bottom: below), footer: footer(sheet), footer-descent: 3mm,
    if sheet.players == none { reference(sheet) } else { on-one-page(sheet) },
  )
}
