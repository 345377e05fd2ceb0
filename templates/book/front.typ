// The title page, and the rules with the contents.

#import "parts.typ": *

#let title-page(title) = page(footer: none, align(center)[
  #v(2fr)
  #block(below: 9mm, text(size: if title.clusters().len() > 40 { 28pt } else { 42pt }, par(leading: 0.45em, title)))
  #line(length: 30mm, stroke: 0.6pt)
  #v(2mm)
  #text(size: 15pt)[
    #counted(entries.len(), [bridge-building puzzle])#if levels.len() > 1 [, from #levels.first() to #levels.last()] \
    _with hints that explain_
  ]
  #v(1.5fr)
  #drawn(book.example.last(), 16mm)
  #v(1.5fr)
  #text(size: 15pt, book.author)
  #v(1.5fr)
])

#let rules-page() = page[
  #set text(size: 11.5pt)
  #set par(leading: 0.65em, spacing: 1.1em)
  #let grids = entries.filter(entry => not entry.is_web)
  = How to play

  #if grids != () [
    Hashi, also called Bridges, is played on a sea of numbered islands. Join them with bridges, by five rules.

    + A bridge runs straight across or down, from one island to the next.
    + Bridges never cross.
    + Two islands share at most two bridges#if grids.any(entry => entry.cap != 2) [, unless the puzzle says otherwise].
    + An island's number is how many bridges end at it. A double counts as two.
      #if grids.any(entry => entry.has_unknowns) [An island with a “?” may have any number.]
    + The bridges join all the islands into one network.

    #align(center, grid(
      columns: 2, column-gutter: 14mm, row-gutter: 2mm,
      ..book.example.map(figure => drawn(figure, 11mm)), aside[A puzzle], aside[Its solution],
    ))
  ]
  #if grids.len() < entries.len() [
    A round puzzle is a spider's web. Draw threads along its faint lines, at most one on each, so that every knot has
    as many as its number and all the knots are joined. The thread to the frame counts toward a number, but joins
    nothing. A knot with a “?” may have any number.
  ]

  Every puzzle has exactly one solution, and you never need to guess. Start where there is least choice: a large
  number, or one with few neighbours. Put a small cross where you have ruled a bridge out.

  #if told != () [
    == If you are stuck

    Each puzzle has a _nudge_, which shows its hardest moment and says where to look. If that is not enough, its
    _explanation_ gives the reasoning. They name places by letter and number#if grids != () [, so C5 is in column C
    and row 5].
  ]

  == Contents

  #let row(words, number) = block(spacing: 0.65em)[#words #box(width: 1fr, repeat(gap: 1.2mm)[.]) #number]
  #for level in levels {
    let alike = entries.filter(entry => entry.level == level)
    let numbers = if alike.len() > 1 [puzzles #alike.first().number–#alike.last().number] else [puzzle #alike.first().number]
    row([#capital(level): #numbers], page-of("puzzle", alike.first()))
  }
  #if told != () {
    row([Nudges], page-of("nudge", told.first()))
    row([Explanations], page-of("explanation", told.first()))
  }
  #row([Solutions], page-of("solution", entries.first()))
]
