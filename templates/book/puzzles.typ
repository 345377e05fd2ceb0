// The pages to solve on. A page holds as many puzzles as were asked for, or fewer if their cells would be too small.

#import "parts.typ": *

#let smallest-cell = 6mm
#let largest-cell = 12mm
// Above and below a board, for its number and its credit.
#let head = 6.5mm
#let foot = 5mm
// Columns and rows, by the number of puzzles.
#let layouts = ("1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3))

#let slot((columns, rows), height) = (
  width: (area.width - (columns - 1) * gutter) / columns,
  height: (height - (rows - 1) * gutter) / rows,
)
#let cell-in(entry, room) = cell-within(entry.board, largest-cell, room.width, room.height - head - foot)

#let puzzle(entry, room) = {
  let cell = cell-in(entry, room)
  if cell < smallest-cell [#metadata((entry.number, calc.round(cell.mm(), digits: 1))) <cramped>]
  let width = calc.min(room.width, calc.max(cell * entry.board.width, 84mm))
  let note = if not entry.is_web and entry.cap != 2 [*At most #counted(entry.cap, [bridge]) between two islands.*]
  let pages = if not is-worksheet {
    if entry.moment != none [Nudge, page #page-of("nudge", entry). ]
    [Solution, page #page-of("solution", entry).]
  }
  let footnote = if note == none { pages } else { text(fill: black, note) }
  let level = if not is-worksheet or levels.len() > 1 { level-mark(entry.level) }
  // On one line, or else on two small ones, which are cut short if they must be.
  let credit = context {
    let parts = (entry.title, if entry.author != none { "by " + entry.author }).filter(part => part != none)
    let room = width - 38mm
    if measure([#parts.join(", ")]).width <= room { parts.join(", ") } else {
      let line(index, part) = place(dy: (index - parts.len() / 2) * 9.5pt - 1pt, text(size: 8pt, clipped(part, room)))
      box(width: room, parts.enumerate().map(each => line(..each)).join())
    }
  }
  block(width: width, stack(
    block(height: head, width: 100%, inset: (top: 1.2mm), align(left)[
      #anchor("puzzle", entry)#number-plate(entry)#h(2mm)
      #emph(credit)#h(1fr)#level
    ]),
    align(center, drawn(entry.board, cell)),
    block(height: foot, width: 100%, inset: (top: 1mm, right: 1mm), align(right, aside(footnote))),
  ))
}

// The layout that takes the most of these puzzles in order, and how many. Of two that tie, the roomier wins.
#let best-layout(waiting, height) = {
  let best = (layouts.at("1"), 1)
  for (most, layout) in layouts.pairs().filter(((most, _)) => int(most) <= book.per_page) {
    let next = waiting.slice(0, calc.min(int(most), waiting.len()))
    let misfit = next.position(entry => cell-in(entry, slot(layout, height)) < smallest-cell)
    let count = if misfit == none { next.len() } else { misfit }
    if count > best.last() { best = (layout, count) }
  }
  best
}

// `header` stands above the puzzles of the first page.
#let puzzle-pages(header: none) = context {
  let (waiting, above) = (entries, header)
  while waiting != () {
    let taken = if above == none { 0mm } else { measure(above, width: area.width).height + gutter }
    let (layout, count) = best-layout(waiting, area.height - taken)
    let room = slot(layout, area.height - taken)
    let shown = waiting.slice(0, count).map(entry => {
      let turned = (width: room.height, height: room.width)
      // A wide board is turned on its side if only that makes room for a pencil.
      if cell-in(entry, room) < calc.min(smallest-cell, cell-in(entry, turned) / 1.1) {
        rotate(-90deg, reflow: true, puzzle(entry, turned))
      } else { puzzle(entry, room) }
    })
    page({
      if header == none and waiting.len() == entries.len() { place(hide(heading[Puzzles])) }
      above
      let rows = shown.chunks(layout.first()).map(row => grid(
        columns: (room.width,) * layout.first(), gutter: gutter, align: center + top, ..row,
      ))
      // Each row stands in the middle of its share of the page.
      place(bottom, grid(columns: 100%, rows: (room.height,) * layout.last(), gutter: gutter, align: horizon, ..rows))
    })
    (waiting, above) = (waiting.slice(count), none)
  }
}
