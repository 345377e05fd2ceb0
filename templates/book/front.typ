// The front of the book: the title and copyright pages, the contents, and the rules.

#import "parts.typ": *
#import "lessons.typ": lesson-name
#import "prose.typ": closing, introduction

#let title-page(title) = align(center, context {
  let width = calc.min(area.width, 170mm)
  let extras = (if lessons != () [lessons], (full: [hints that explain], nudges: [hints]).at(book.hints, default: none))
  let extras = extras.filter(extra => extra != none)
  let words(size) = block(width: width)[
    #block(below: 0.7 * size, text(size: size, par(leading: 0.45em, wrapped(title, size: size))))
    #set text(size: calc.clamp(size / 2.6 / 1pt, 9, 15) * 1pt)
    #if book.subtitle != none { block(below: 1.4em, text(size: 1.2em, emph(wrapped(book.subtitle, size: 18pt)))) }
    #line(length: 30mm, stroke: rule)
    #counted(entries.len(), [bridge-building puzzle])#if levels.len() > 1 [, from #levels.first() to #levels.last()] \
    #if extras != () { emph[with #extras.join[ and ]] }
  ]
  // The largest type that keeps the title's words whole and leaves room for the rest.
  let fits(size) = (
    measure(words(size)).height < 0.42 * area.height
      and title.split().all(word => word.clusters().len() > 20 or word.clusters().len() < int(width / size / 0.7))
  )
  v(2fr)
  words((42pt, 34pt, 28pt, 22pt, 16pt, 12pt).find(size => size == 12pt or fits(size)))
  v(1.5fr)
  fitted(book.example.last(), 16mm, 0.55 * area.width, 0.3 * area.height)
  v(1.5fr)
  if book.author != none { text(size: 15pt, wrapped(book.author, size: 15pt)) }
  if book.publisher != none { block(text(size: 11pt, smallcaps(wrapped(book.publisher)))) }
  v(1fr)
})

#let has-imprint = ("copyright", "rights", "publisher", "edition", "isbn").any(key => book.at(key) != none)

#let copyright-page(title) = align(bottom)[
  #set text(size: 9pt)
  #let owner = if book.copyright != none { book.copyright } else { book.author }
  #emph(wrapped(title))#if book.edition != none [ \ #wrapped(book.edition)]

  #if owner != none [Copyright © #wrapped(owner.replace(regex("(?i)^(copyright\b|©|\(c\)|\s)+"), ""))]

  #if book.rights != none { wrapped(book.rights) }

  #if book.publisher != none [Published by #wrapped(book.publisher)]

  #if book.isbn != none [ISBN #wrapped(book.isbn)]
]

#let contents() = {
  let row(words, kind, entry: none, indent: 0mm) = block(spacing: 0.7em, inset: (left: indent))[
    #words #box(width: 1fr, repeat(gap: 1.2mm)[.]) #box(width: 2em, align(right, page-of(kind, entry)))
  ]
  heading[Contents]
  if introduction != none { row(introduction.section, "introduction") }
  row([How to play], "rules")
  for part in parts {
    let name = if parts.len() > 1 or levels.len() == 1 [#capital(part.first().level): #numbered(part)] else [Puzzles]
    row(strong(name), if parts.len() > 1 { "part" } else { "puzzle" }, entry: part.first())
    for lesson in lessons.filter(lesson => part.any(entry => entry.number == lesson.before)) {
      row([Lesson #lesson.number: #lesson-name(lesson)], "lesson", entry: lesson, indent: 5mm)
    }
  }
  if told != () { row([Nudges], "nudge", entry: told.first()) }
  if told != () and book.hints == "full" { row([Explanations], "explanation", entry: told.first()) }
  if lessons != () { row([Answers to the lessons], "answer", entry: lessons.first()) }
  row([Solutions], "solution", entry: entries.first())
  if closing != none { row(closing.section, "closing") }
}

#let key() = {
  let across = calc.max(1, calc.min(3, int(area.width / 52mm)))
  let sample(mark) = image(bytes(mark.svg), format: "svg", width: mark.width * 1pt)
  grid(
    columns: (auto, 1fr) * across, column-gutter: 2mm, align: horizon,
    ..book.key.map(mark => (sample(mark), par(leading: 0.4em, aside(mark.caption)))).flatten(),
  )
}

#let rules-page() = [
  #set par(leading: 0.6em, spacing: 1em)
  #let grids = entries.filter(entry => not entry.is_web)
  #anchor("rules", none)
  = How to play

  // The lessons are on grids, whatever the puzzles are.
  #if grids != () or lessons != () [
    Hashi, also called Bridges, is played on a sea of numbered islands. Join them with bridges, by five rules.

    + A bridge runs straight across or down, from one island to the next.
    + Bridges never cross.
    + Two islands share at most two bridges#if grids.any(entry => entry.cap != 2) [, unless the puzzle says otherwise].
    + An island's number is how many bridges end at it. A double counts as two.
      #if grids.any(entry => entry.has_unknowns) [An island with a “?” may have any number.]
    + The bridges join all the islands into one network.

    #align(center, block(breakable: false, grid(
      columns: 2, column-gutter: 10mm, row-gutter: 2mm,
      ..book.example.map(figure => fitted(figure, 10mm, 0.35 * area.width, 0.25 * area.height)),
      aside[A puzzle], aside[Its solution],
    )))
  ]
  #if grids.len() < entries.len() [
    A round puzzle is a spider's web. Draw threads along its faint lines, at most one on each, so that every knot has
    as many as its number and all the knots are joined. The thread to the frame counts toward a number, but joins
    nothing. A knot with a “?” may have any number.
  ]

  Every puzzle has exactly one solution, and you never need to guess. Start where there is least choice: a large
  number, or one with few neighbours. Put a small cross where you have ruled a bridge out.

  #if told != () or lessons != () [
    == If you are stuck

    #if lessons != () [A _lesson_ teaches each idea before the first puzzle that needs it.]
    #if told != () [Each puzzle has a _nudge_, which shows its hardest moment and says where to look.]
    #if told != () and book.hints == "full" [If that is not enough, its _explanation_ gives the reasoning.]
    Places are named by letter and number#if grids != () or lessons != () [, so C5 is in column C and row 5].
    A _way_, or _link_, is where a bridge could go. An island is _finished_ once it has all its bridges.

    #block(breakable: book.key.len() > 26 or area.height < 150mm)[
      == Marks in the pictures
      #key()
    ]
  ]
]
