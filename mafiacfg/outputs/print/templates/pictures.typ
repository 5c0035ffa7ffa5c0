// Each card on a page of its own, with its bleed.

#import "faces.typ": *

#let pages(chapter) = for card in chapter.cards {
  let bleed = chapter.bleed * 1mm
  page(width: width + 2 * bleed, height: height + 2 * bleed, margin: 0pt, fill: ground-of(card),
    place(dx: bleed, dy: bleed, face(card)))
}
