// A book, or a worksheet if every puzzle is a drill.

#import "parts.typ": *
#import "front.typ": contents, copyright-page, has-imprint, rules-page, title-page
#import "prose.typ": closing, introduction
#import "puzzles.typ": puzzle-sheets
#import "lessons.typ": lesson-answers
#import "answers.typ": explanations, nudges, solutions

#let techniques = told.map(entry => entry.moment.technique).dedup(key: technique => technique.rule)
#let title = if book.title != none and book.title.trim() != "" {
  book.title
} else if is-worksheet and techniques.dedup(key: technique => technique.name).len() == 1 {
  techniques.first().name
} else if is-worksheet { "Find the next step" } else { "Hashi" }

#set document(title: title, author: if book.author == none { () } else { book.author }, date: none)
#set text(font: "Libertinus Serif", size: 10.5pt, lang: "en", overhang: false)
#set par(leading: 0.55em, spacing: 0.9em)
#set page(..paper, margin: margin, footer-descent: footer-height - 9pt)
#show heading.where(level: 1): set text(size: 20pt, weight: "regular")
#show heading.where(level: 1): it => block(width: 100%, sticky: true, below: 4mm, inset: (top: 1mm), it.body)
#show heading.where(level: 2): set text(size: 12pt)
#show heading.where(level: 2): set block(above: 6mm, below: 3mm)

#let worksheet() = {
  let blank(words, width) = [#words #box(width: width, stroke: (bottom: rule))]
  (introduction,)
  puzzle-sheets(header: [
    #align(right)[#blank([Name], 0.32 * area.width) #h(4mm) #blank([Date], 0.16 * area.width)]
    #heading(wrapped(title, size: 20pt))
    #if techniques.len() == 1 [#techniques.first().idea #techniques.first().spot]

    *Find the next step on each board, and mark it.* It may be a bridge to draw or a link to rule out. Be ready to
    say why. Grey islands are finished, a cross rules a link out, and ≤1 means at most one bridge.
  ])
  if book.hints != "none" {
    explanations([Answers])[Each picture shows the reason for the step. There may be other steps that are just as good.]
  }
  lesson-answers()
  (closing,)
}

#let whole-book() = {
  (
    sheet(none, () => title-page(title)),
    if is-bound or has-imprint { sheet(none, () => copyright-page(title)) },
    sheet([Contents], contents),
    introduction,
    sheet([How to play], rules-page, is-right-hand: true),
  )
  puzzle-sheets()
  nudges()
  if book.hints == "full" {
    explanations([Explanations])[These answer the nudges. Each gives away one step, and names the idea behind it.]
  }
  lesson-answers()
  solutions()
  (closing,)
}

// The number stands at the outer edge.
#let footer(section) = context {
  let number = here().page() + book.batch.offset
  let name = if measure(aside(section)).width < 0.4 * area.width { aside(section) }
  let parts = (aside(clipped(title, 0.45 * area.width)), h(1fr), name, h(4mm), [#number])
  (if calc.even(number) { parts.rev() } else { parts }).join()
}

// Typst holds a whole document in memory, so each run sets only a batch of the sheets.
#context {
  let sheets = (if is-worksheet { worksheet() } else { whole-book() }).filter(each => each != none)
  let (start, length, has_spacer, ..) = book.batch
  // A page to throw away, so that a batch can start on a left-hand page.
  if has_spacer { page[] }
  for (section, body, is-right-hand) in sheets.slice(start, calc.min(start + length, sheets.len())) {
    if is-right-hand and is-bound { pagebreak(weak: true, to: "odd") }
    page(footer: if section != none { footer(section) })[#metadata(sheets.len()) <sheets>#body()]
  }
}
