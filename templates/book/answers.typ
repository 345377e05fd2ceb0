// The back of the book: nudges, explanations and solutions.

#import "parts.typ": *

#let column = (area.width - gutter) / 2
#let tallest = 105mm

#let entry-head(kind, entry, words, after) = block(sticky: true, below: 2.8mm)[
  #anchor(kind, entry)#number-plate(entry, size: 9.5pt)#h(2mm)*#words*#h(1fr)#aside(after)
]
// A small part of a board is drawn with larger cells.
#let fitted(figure, width) = drawn(figure, cell-within(figure, calc.clamp(64mm / figure.width / 1mm, 4.8, 6.2) * 1mm, width, tallest))

#let nudges() = page(columns: 2)[
  #opening[Nudges][
    Each picture shows part of a puzzle at its hardest moment, with a ring on the place to look. If you have not come so far,
    it also shows some bridges that you can still find. The small square in a corner shows which part it is. Grey islands are finished, a cross rules a link out, and ≤1
    means at most one bridge.
  ]
  #set text(size: 9.5pt)
  #for entry in told {
    let moment = entry.moment
    block(breakable: false, width: 100%, below: 7mm)[
      #entry-head("nudge", entry, moment.headline)[explained on page #page-of("explanation", entry)]
      // The puzzle's own page may have had no room for all of it.
      #if entry.title != none and entry.title.clusters().len() > 30 { block(sticky: true, emph(entry.title)) }
      #moment.cue #moment.question
      #align(center, block(above: 2mm, fitted(moment.position, column)))
    ]
  }
]

#let key() = grid(
  columns: (8mm, 1fr) * 3, column-gutter: 1.5mm, row-gutter: 0.3mm, align: horizon,
  ..book.key.map(mark => (image(bytes(mark.svg), format: "svg"), text(size: 8.5pt, mark.caption))).flatten(),
)

// Small panels stand two to a row.
#let panels(figures) = {
  let across = if figures.len() > 1 and figures.all(figure => figure.width <= 12.5) { 2 } else { 1 }
  let width = (column - (across - 1) * 2mm) / across
  for row in figures.chunks(across) {
    block(breakable: false, above: 2.5mm, grid(
      columns: (width,) * across, column-gutter: 2mm, row-gutter: 1mm, align: center,
      ..row.map(figure => stack(spacing: 1mm, fitted(figure, width), par(leading: 0.4em, text(size: 8pt, emph(figure.caption))))),
    ))
  }
}

#let explanations(title, words) = page(columns: 2)[
  #opening(title)[#words #key()]
  #set text(size: 9.5pt)
  #for entry in told {
    let moment = entry.moment
    let story = moment.story
    let body = [
      #entry-head("explanation", entry, moment.technique.name)[page #page-of("puzzle", entry)]
      #story.first()
      #if story.len() > 1 [
        #(if moment.is_chain { enum } else { list })(..story.slice(1, -1))
        #story.last()
      ]
      #if moment.unlocked > 1 and not entry.is_drill [Easy moves then add #moment.unlocked more #if entry.is_web [threads] else [bridges].]
      #panels(moment.panels)
    ]
    // Words stay with their pictures, unless that would waste most of a column.
    context block(width: 100%, below: 7mm, breakable: measure(body, width: column).height > 0.6 * area.height, body)
  }
]

// Four to a row, or fewer where their numbers would be too small to read.
#let solutions() = page[
  = Solutions

  #let gap = 4mm
  #let share(across) = (area.width - (across - 1) * gap) / across
  #let fits(entry, across) = share(across) / entry.solution.width >= 2.7mm
  #let waiting = entries
  #while waiting != () {
    let next(across) = waiting.slice(0, calc.min(across, waiting.len()))
    let across = (4, 3, 2, 1).find(across => across == 1 or next(across).all(entry => fits(entry, across)))
    block(breakable: false, below: 5mm, grid(
      columns: (share(across),) * across, column-gutter: gap,
      ..next(across).map(entry => stack(
        spacing: 1.5mm,
        [#anchor("solution", entry)#h(0.6mm)#number-plate(entry, size: 8.5pt)],
        drawn(entry.solution, cell-within(entry.solution, 4mm, share(across), area.height - 25mm)),
      )),
    ))
    waiting = waiting.slice(next(across).len())
  }
]
