// The pages to solve on. A page holds as many puzzles as were asked for, or fewer if their cells would be too small.

#import "parts.typ": *
#import "lessons.typ": lesson-page

#let smallest-cell = 6mm
#let largest-cell = 12mm
// Above and below a board, for its number and its credit.
#let head = 6.5mm
#let foot = 4.5mm
// Columns and rows, by the number of puzzles.
#let layouts = if area.width < area.height { ("1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3)) } else {
  ("1": (1, 1), "2": (2, 1), "4": (2, 2), "6": (3, 2))
}

#let slot((columns, rows), height) = (
  width: (area.width - (columns - 1) * gutter) / columns,
  height: (height - (rows - 1) * gutter) / rows,
)
#let has-odd-cap(entry) = not entry.is_web and entry.cap != 2
#let has-credit(entry) = entry.title != none or entry.author != none
// In a narrow slot the credit has a line of its own.
#let head-of(entry, room) = head + if has-credit(entry) and room.width < 80mm { 4mm } else { 0mm }
#let foot-of(entry) = foot + if has-odd-cap(entry) { 4mm } else { 0mm }
#let cell-in(entry, room) = cell-within(
  entry.board, largest-cell, room.width, room.height - head-of(entry, room) - foot-of(entry),
)
#let has-room(entry, room) = room.width > 46mm and cell-in(entry, room) >= calc.max(smallest-cell, entry.board.snug * 1pt)

#let puzzle(entry, room) = {
  let cell = cell-in(entry, room)
  if cell < smallest-cell [#metadata((entry.number, calc.floor(cell.mm() * 10) / 10)) <cramped>]
  let width = calc.min(room.width, calc.max(size-of(entry.board, cell).width, if has-credit(entry) { 84mm } else { 50mm }))
  let footnote = {
    if has-odd-cap(entry) [*At most #counted(entry.cap, [bridge]) between two islands.* \ ]
    if not is-worksheet and entry.moment != none [Nudge, page #page-of("nudge", entry). ]
    if not is-worksheet [Solution, page #page-of("solution", entry).]
  }
  let level = if not is-worksheet or levels.len() > 1 { level-mark(entry.level) }
  let is-narrow = room.width < 80mm
  // On one line, or else on two small ones, which are cut short if they must be.
  let credit = context {
    let parts = (entry.title, if entry.author != none { "by " + entry.author }).filter(part => part != none)
    let room = width - 42mm
    if is-narrow { place(dy: 5mm, text(size: 8pt, clipped(parts.join(", "), width))) }
    else if measure([#parts.join(", ")]).width <= room { parts.join(", ") } else {
      let line(index, part) = place(dy: (index - parts.len() / 2) * 9.5pt - 1pt, text(size: 8pt, clipped(part, room)))
      box(width: room, parts.enumerate().map(each => line(..each)).join())
    }
  }
  block(width: width, stack(
    block(height: head-of(entry, room), width: 100%, inset: (top: 1.3mm), align(left + top)[
      #if has-credit(entry) and is-narrow { emph(credit) }
      #anchor("puzzle", entry)#number-plate(entry)#h(2mm)
      #if has-credit(entry) and not is-narrow { emph(credit) }#h(1fr)#level
    ]),
    align(center, drawn(entry.board, cell)),
    block(height: foot-of(entry), width: 100%, inset: (top: 1.2mm), align(right + top, text(size: 8pt, footnote))),
  ))
}

// The layout that takes the most of these puzzles in order, and how many. Of two that tie, the roomier wins.
#let best-layout(next, height) = {
  let best = (layouts.at("1"), 1)
  for (most, layout) in layouts.pairs().filter(((most, _)) => int(most) <= book.per_page) {
    let misfit = next.position(entry => not has-room(entry, slot(layout, height)))
    let count = calc.min(int(most), if misfit == none { next.len() } else { misfit })
    if count > best.last() { best = (layout, count) }
  }
  best
}

#let divider(part) = align(center)[
  #let level = part.first().level
  #let fresh = book.ideas.filter(idea => part.any(entry => entry.number == idea.first))
  #anchor("part", part.first())
  #v(2fr)
  #show heading: it => block(below: 7mm, text(size: 32pt, weight: "regular", it.body))
  #heading(capital(level))
  #pips(level, 1.6mm)

  #text(size: 13pt)[#numbered(part)]
  #v(1fr)
  #if fresh != () {
    block(width: calc.min(area.width, 95mm))[
      #smallcaps[new #if fresh.len() > 1 [ideas] else [idea]]
      #for idea in fresh { block(above: 1.3em)[*#idea.name* \ #idea.summary] }
    ]
  }
  #v(3fr)
]

#let puzzle-page(shown, layout, height) = {
  let room = slot(layout, height)
  let boards = shown.map(entry => {
    let (turned, share) = ((width: room.height, height: room.width), slot(layouts.at(str(book.per_page)), height))
    if book.per_page > 1 and not has-room(entry, share) [#metadata(entry.number) <crowded>]
    // A wide board is turned on its side if only that makes room for a pencil.
    if cell-in(entry, room) < calc.min(smallest-cell, cell-in(entry, turned) / 1.1) {
      rotate(-90deg, reflow: true, puzzle(entry, turned))
    } else { puzzle(entry, room) }
  })
  let rows = boards.chunks(layout.first()).map(row => grid(
    columns: (room.width,) * layout.first(), gutter: gutter, align: center + top, ..row,
  ))
  // Each row stands in the middle of its share of the page.
  place(bottom, grid(columns: 100%, rows: (room.height,) * layout.last(), gutter: gutter, align: horizon, ..rows))
}

// With their dividers and lessons. `header` stands above the puzzles of the first page.
#let puzzle-sheets(header: none) = for part in parts {
  let section = if parts.len() > 1 [#capital(part.first().level)] else if is-worksheet [] else [Puzzles]
  if parts.len() > 1 { (sheet(none, () => divider(part), is-right-hand: true),) }
  let start = 0
  while start < part.len() {
    let is-first = part.at(start).number == 1
    let above = if is-first { header }
    let height = area.height - if above == none { 0mm } else { measure(above, width: area.width).height + gutter }
    let next = part.slice(start, calc.min(start + book.per_page, part.len()))
    let (layout, count) = best-layout(next, height)
    let shown = next.slice(0, count)
    let due = lessons.filter(lesson => shown.any(entry => entry.number == lesson.before))
    due.map(lesson => sheet(section, () => lesson-page(lesson)))
    let bookmark = if is-first and parts.len() == 1 and header == none { place(hide(heading(section))) }
    (sheet(section, () => bookmark + above + puzzle-page(shown, layout, height), is-right-hand: is-first),)
    start += count
  }
}
