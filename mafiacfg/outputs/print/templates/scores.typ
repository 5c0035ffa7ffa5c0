// A sheet to note an evening's games on.

#import "frame.typ": *

#let games = 8

#let pages(sheet) = framed-page(sheet, {
  set text(10pt)
  let words = sheet.words
  let label(word) = table.cell(align: left + horizon, caps(word, fill: hue.deep))
  let total(word) = text(8pt, caps(word, fill: hue.deep))
  let details = (words.date, words.mix, words.ending)
  let (head, heavy) = (details.len() + 1, 0.7pt + hue.deep)
  masthead(sheet, 21mm)
  pad(y: 1em, align(center, aside(words.score_advice)))
  block(height: 1fr, table(
    columns: (1fr, ..(14mm,) * games, 16mm, 16mm), rows: (8mm, ..(10mm,) * details.len(), 7mm, ..(1fr,) * sheet.rows),
    align: center + horizon, inset: (x: 0.3em), stroke: 0.5pt + hue.line,
    fill: (x, y) => if not saving and (y in (0, head) or x > games) { hue.paper },
    label(words.game), ..range(games).map(n => figures(str(n + 1), 1.3em, fill: hue.deep)),
    table.cell(colspan: 2, rowspan: head, fill: none, stroke: (top: none, right: none), none),
    ..details.map(word => (label(word), ..(none,) * games)).join(),
    table.hline(stroke: heavy), table.vline(x: games + 1, stroke: heavy),
    table.cell(colspan: games + 1, align: left + horizon, caps(words.players, fill: hue.deep)), total(words.games), total(words.wins),
    ..(none,) * (sheet.rows * (games + 3)),
  ))
  let ending((n, name)) = box[#strong(text(fill: hue.deep, str(n + 1)))~#name]
  pad(top: 1em, fitted("endings", width, 30mm, sizes(9pt), size => {
    set text(size)
    set par(leading: 0.45em)
    (caps(words.endings, fill: hue.deep), ..sheet.endings.enumerate().map(ending)).join([#h(0.9em) ])
  }))
})
