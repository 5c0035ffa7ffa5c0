// One picture for Tabletop Simulator: a grid of cards, or one side of a round token.

#import "faces.typ": *
#import "stickers.typ"

#let (cell-width, cell-height, token-size) = (2.5in, 3.5in, 2in)

#let sheet(chapter) = page(
  width: chapter.columns * cell-width, height: chapter.rows * cell-height, margin: 0pt,
  fill: ground-of(chapter.cards.first()),
  for (n, card) in chapter.cards.enumerate() {
    place(dx: calc.rem(n, chapter.columns) * cell-width, dy: calc.quo(n, chapter.columns) * cell-height,
      scale(x: cell-width / width * 100%, y: cell-height / height * 100%, reflow: true, face(card)))
  },
)

#let token(sticker) = {
  set page(width: token-size, height: token-size, margin: 0pt)
  set align(center + horizon)
  if sticker == none {
    page(fill: hue.band, disc(token-size * 0.9, emblem(token-size * 0.45, token-size * 0.65), stroke: 2pt + hue.trim))
  } else {
    page(fill: hue.paper, stickers.ringed(sticker, token-size))
  }
}

#let pages(chapter) = if "token" in chapter { token(chapter.token) } else { sheet(chapter) }
