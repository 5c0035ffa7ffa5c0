// The reference, tonight's page, the aid or the script, once in each language.

#import "frame.typ": *
#import "sections.typ": section-of, tightened

#let contents(sheet, size, columns) = {
  set text(size)
  masthead(sheet, if sheet.kind == "reference" { 27mm } else if size > 8pt { 21mm } else { 17mm })
  if sheet.text != "" { pad(top: 0.9em, align(center, unbroken("text", (sheet.text,), aside(sheet.text, size: 1.1em)))) }
  if sheet.remark != "" { pad(top: 0.6em, align(center, sheet.remark)) }
  for section in sheet.sections { section-of(section, columns) }
}

#let reference(sheet) = {
  // A small variant has room for larger type on the two sides of one sheet of paper.
  let entries = sheet.sections.map(section => section.at("entries", default: ())).flatten()
  let count = entries.map(entry => 1 + entry.at("rulings", default: ()).len()).sum(default: 0)
  contents(sheet, if count > 45 { 9.2pt } else { 10.4pt }, 2)
}

// In the largest type at which all of it fits, if there is one.
#let one-page(sheet) = {
  let draw(size) = contents(sheet, size, if size > 9pt { 2 } else { 3 })
  let needed(size) = measure(draw(size), width: width).height
  // The height falls faster than the size, since lines also hold more.
  let likely(size) = size * calc.pow(height / needed(size), 0.52)
  let size = 11pt
  while needed(size) > height {
    if size <= floor { return none }
    size = calc.max(floor, calc.min(size * 0.975, likely(size)))
  }
  let larger = calc.min(11pt, likely(size) * 0.99)
  draw(if larger > size * 1.015 and needed(larger) <= height { larger } else { size })
}

#let on-one-page(sheet) = context {
  let whole = one-page(sheet)
  if whole != none { return whole }
  let name = (tonight: "sheet for tonight", aid: "aid").at(sheet.kind) + " in `" + sheet.language + "`"
  let needed = sheet.sections.filter(section => "dispensable" not in section)
  let shorter = one-page((..sheet, sections: needed.map(tightened)))
  if shorter != none { return if needed != sheet.sections { report("shortened", name) } + shorter }
  // A second page is better than type that nobody can read.
  report("spills", name)
  contents(sheet, 9.5pt, 2)
}

#let pages(chapter) = for sheet in chapter.sheets {
  let is-bound = "bound" in chapter
  let bookmark = sheet.bookmark + if chapter.sheets.len() > 1 { " (" + sheet.language + ")" }
  framed-page((..sheet, bookmark: bookmark), numbered: is-bound or sheet.kind in ("reference", "script"), {
    if not is-bound { counter(page).update(1) }
    if sheet.kind == "script" { contents(sheet, 12.5pt, 1) } else if sheet.kind == "reference" { reference(sheet) } else { on-one-page(sheet) }
  })
}
