// A book, or a worksheet if every puzzle is a drill.

#import "parts.typ": *
#import "front.typ": rules-page, title-page
#import "puzzles.typ": puzzle-pages
#import "answers.typ": explanations, nudges, solutions

#let techniques = told.map(entry => entry.moment.technique).dedup(key: technique => technique.name)
#let title = if book.title not in (none, "") {
  book.title
} else if is-worksheet and techniques.len() == 1 {
  techniques.first().name
} else if is-worksheet { "Find the next step" } else { "Hashi" }

#set document(title: title, author: if book.author == none { () } else { book.author }, date: none)
#set text(font: "Libertinus Serif", size: 10.5pt, lang: "en")
#set par(leading: 0.55em, spacing: 0.9em)
#set columns(gutter: gutter)
#set page(..paper, margin: margin, footer: context {
  let sections = query(heading.where(level: 1)).filter(each => each.location().page() <= here().page())
  let section = if sections.len() > int(is-worksheet) { aside(sections.last().body) }
  let parts = (aside(clipped(title, area.width / 2)), h(1fr), section, h(4mm), counter(page).display())
  // The number stands at the outer edge.
  (if calc.even(here().page()) { parts.rev() } else { parts }).join()
})
#show heading.where(level: 1): it => block(
  width: 100%, below: 4mm, inset: (bottom: 2.5mm), stroke: (bottom: 0.6pt), text(size: 20pt, weight: "regular", it.body),
)
#show heading.where(level: 2): set text(size: 12pt)
#show heading.where(level: 2): set block(above: 7mm, below: 3mm)

#if is-worksheet {
  let blank(words, width) = [#words #box(width: width, stroke: (bottom: 0.4pt))]
  puzzle-pages(header: [
    #align(right)[#blank([Name], 55mm) #h(4mm) #blank([Date], 28mm)]
    #heading(title)
    #if techniques.len() == 1 [#techniques.first().idea #techniques.first().spot]

    *Find the next step on each board, and mark it.* It may be a bridge to draw or a link to rule out. Be ready to
    say why. Grey islands are finished, a cross rules a link out, and ≤1 means at most one bridge.
  ])
  explanations([Answers])[Each picture shows the reason for the step. There may be other steps that are just as good.]
} else {
  title-page(title)
  rules-page()
  puzzle-pages()
  if told != () {
    nudges()
    explanations([Explanations])[These answer the nudges. Each gives away one step, and leaves the rest to you.]
  }
  solutions()
}
