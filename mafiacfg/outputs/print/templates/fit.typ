// Nothing is cut in silence: text shrinks to a floor, and what still does not fit is reported.

#import "look.typ": data

#let floor = data.smallest_type * 1pt

// Python asks for these after the layout, and words the error.
#let report(problem, owner) = [#metadata((problem: problem, owner: owner))<trouble>]

// Sizes from `largest` down to `smallest`, each a little less than the last.
#let sizes(largest, smallest: floor) = {
  let size = largest
  while size > smallest * 1.02 {
    (size,)
    size *= 0.94
  }
  (smallest,)
}

// The first of `attempts` for which `draw` fits in the space, or else the last with a report.
#let fitted(owner, width, height, attempts, draw) = context {
  let best = attempts.find(attempt => measure(draw(attempt), width: width).height <= height)
  if best == none { report("too_long", owner) }
  draw(if best == none { attempts.last() } else { best })
}

// A measured width is capped at the space, and only a line that sticks out reaches the cap.
#let is-within(width, body) = measure(body, width: width).width < width - 0.001pt

// A paragraph, shrunk if one of its words is wider than the line. `strings` are the words in `body`.
#let unbroken(owner, strings, body, risky: 18, smallest: floor) = {
  // Measuring is slow, and no word of fewer than `risky` letters can be too wide.
  if strings.all(string => string.split(" ").all(word => word.len() < risky)) { return block(body) }
  layout(space => {
    let fits(size) = is-within(space.width, text(size, body))
    let best = sizes(text.size, smallest: calc.min(smallest, text.size)).find(fits)
    if best == none { report("too_wide", owner) }
    text(if best == none { smallest } else { best }, body)
  })
}
