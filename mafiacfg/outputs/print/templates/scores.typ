// A sheet to note games on.

#import "frame.typ": *

#let one-page(sheet, numbers) = framed-page(sheet, {
  set text(10pt)
  let (words, details, games) = (sheet.words, sheet.details, numbers.len())
  let label(word) = table.cell(align: left + horizon, caps(word, fill: hue.deep))
  let total(word) = text(8pt, caps(word, fill: hue.deep))
  let (head, heavy) = (details.len() + 1, 0.7pt + hue.deep)
  masthead(sheet, 21mm)
  pad(y: 1em, align(center, aside(sheet.advice)))
  block(height: 1fr, table(
    columns: (1fr, ..(calc.min(112mm / games, 20mm),) * games, 16mm, 16mm),
    rows: (8mm, ..(10mm,) * details.len(), 7mm, ..(1fr,) * sheet.rows),
    align: center + horizon, inset: (x: 0.3em), stroke: 0.5pt + hue.line,
    fill: (x, y) => if not saving and (y in (0, head) or x > games) { hue.paper },
    label(words.game), ..numbers.map(n => figures(str(n), 1.3em, fill: hue.deep)),
    table.cell(colspan: 2, rowspan: head, fill: none, stroke: (top: none, right: none), none),
    ..details.map(word => (label(word), ..(none,) * games)).join(),
    table.hline(stroke: heavy), table.vline(x: games + 1, stroke: heavy),
    table.cell(colspan: games + 1, align: left + horizon, caps(words.players, fill: hue.deep)), ..sheet.totals.map(total),
    ..(none,) * (sheet.rows * (games + 3)),
  ))
  if sheet.rules != () {
    pad(top: 1em, fitted("series_points", width, 110mm, sizes(10pt), size => {
      set text(size)
      sheet.rules.join(linebreak())
    }))
  }
  let ending((n, name)) = box[#strong(text(fill: hue.deep, str(n + 1)))~#name]
  pad(top: 1em, fitted("endings", width, 30mm, sizes(9pt), size => {
    set text(size)
    set par(leading: 0.45em)
    (caps(words.endings, fill: hue.deep), ..sheet.endings.enumerate().map(ending)).join([#h(0.9em) ])
  }))
})

#let pages(sheet) = for numbers in sheet.pages { one-page(sheet, numbers) }
