// Words with their pictures, which are never parted, packed in rows.
// A card is a dictionary of a `head`, `words` and `figures`, with the `title` and `texts` that the first two print.
// Typst keeps all that it has ever measured, so heights are reckoned here, and a card is laid out only once.

#import "parts.typ": *

// The sizes of cell to choose from, where 1 is snug.
#let zooms = (1.4, 1.25, 1.13, 1.0, 0.94)
#let narrowest-words = 40mm
#let tallest = area.height - 24mm
#let gap = 3.5mm
#let rule-gap = 2.2mm

// The answer to a moment's question.
#let story(moment) = {
  let (opening, ..rest) = moment.story
  [#opening]
  if rest != () {
    (if moment.is_chain { enum } else { list })(body-indent: 0.35em, ..rest.slice(0, -1))
    rest.last()
  }
}

#let width-of(figure, zoom) = size-of(figure, zoom * figure.snug * 1pt).width
#let lines-of(words, width) = calc.ceil(words.len() * 4.05pt / (width - 12pt)) * 11pt + 2pt

// The words stand beside the pictures or above them, whichever is less tall.
#let arranged(card, width, zoom) = {
  let figures = card.figures
  let each = calc.min(width, calc.max(..figures.map(figure => width-of(figure, zoom))))
  let talls = figures.map(figure => (
    fitting(figure, zoom * figure.snug * 1pt, each, tallest).height
      + if figures.len() > 1 { 0.8 * lines-of(figure.caption, each / 0.8) + gap } else { 0pt }
  ))
  let ways = for is-beside in (true, false) {
    let room = if is-beside { width - narrowest-words } else { width + gap }
    let across = calc.min(figures.len(), calc.floor(room / (each + gap) + 0.001))
    if across < 1 { continue }
    let words = if is-beside { width - across * (each + gap) } else { width }
    let heights = (
      lines-of(card.title, 0.9 * words - 25pt) + card.texts.map(each => lines-of(each, words)).sum(),
      talls.chunks(across).map(row => calc.max(..row)).sum(),
    )
    let height = if is-beside { calc.max(..heights) } else { heights.sum() + 2mm }
    ((is-beside: is-beside, across: across, each: each, words: words, zoom: zoom, height: height),)
  }
  ways.sorted(key: way => way.height).first()
}

// Rows of pictures. One alone needs no caption, as the words beside it say the same.
#let pictures(figures, (across, each, zoom, ..)) = {
  let picture(figure) = fitted(figure, zoom * figure.snug * 1pt, each, tallest)
  if figures.len() == 1 { return picture(figures.first()) }
  let panel(figure) = block(width: each, align(center + top)[
    #picture(figure)
    #block(above: 1.5mm, par(leading: 0.4em, text(size: 8pt, emph(figure.caption))))
  ])
  for row in figures.chunks(across) { block(breakable: false, spacing: gap, stack(dir: ltr, spacing: gap, ..row.map(panel))) }
}

#let head-of(card) = block(below: 2.4mm, inset: (top: 1.1mm), sticky: true, card.head)

#let set-card(card, plan) = if plan.is-beside {
  let figures = block(width: plan.across * (plan.each + gap) - gap, pictures(card.figures, plan))
  stack(dir: ltr, spacing: gap, block(width: plan.words, head-of(card) + card.words), figures)
} else {
  block(width: plan.words, head-of(card) + card.words + v(2mm, weak: true) + align(center, pictures(card.figures, plan)))
}

// A card too long for any page has its pictures first, so that they are seen with the start of its words.
#let long-card(card) = {
  let plan = arranged(card, area.width, 1)
  plan.across = calc.max(1, int((area.width + gap) / (plan.each + gap)))
  head-of(card)
  align(center, pictures(card.figures, plan))
  card.words
}

// The body, which is these cards kept together, unless no page could hold it.
#let whole(body, ..cards) = if measure(body, width: area.width).height < area.height { body } else {
  cards.pos().map(long-card).join()
}

#let share(count) = (area.width - (count - 1) * gutter) / count
#let row-height(row, zoom) = calc.max(..row.map(card => arranged(card, share(row.len()), zoom).height)) + 2 * rule-gap

// The cards in rows, and the rows in pages, so as to take the least paper. The first page has `taken` already.
#let paged(all, taken) = {
  // For each number of cards: how far they reach at best, and how many stand in their last row.
  let best = ((page: 0, down: taken),)
  for end in range(1, all.len() + 1) {
    let ways = for count in range(1, calc.min(end, int((area.width + gutter) / (45mm + gutter))) + 1) {
      let (row, before) = (all.slice(end - count, end), best.at(end - count))
      if count > 1 and row.any(card => card.figures.any(figure => width-of(figure, 0.88) > share(count))) { continue }
      let height = row-height(row, zooms.last())
      if count > 1 and height > 0.7 * area.height { continue }
      if before.down + height <= area.height { ((page: before.page, down: before.down + height, count: count),) }
      else { ((page: before.page + 1, down: height, count: count),) }
    }
    best.push(ways.sorted(key: way => (way.page, way.down)).first())
  }
  let (pages, end) = (((),) * (best.last().page + 1), all.len())
  while end > 0 {
    let (page, count, ..) = best.at(end)
    pages.at(page).insert(0, all.slice(end - count, end))
    end -= count
  }
  pages
}

#let set-row(row, zoom) = {
  let body = block(
    breakable: false, width: 100%, spacing: rule-gap, inset: (top: rule-gap), stroke: (top: rule + luma(190)),
    stack(dir: ltr, spacing: gutter, ..row.map(card => set-card(card, arranged(card, share(row.len()), zoom)))),
  )
  if row-height(row, zoom) < 0.7 * area.height { body } else { context whole(body, ..row) }
}

// A section that opens with these words. Each page has pictures as large as it has room for.
#let card-sheets(title, words, all) = if all != () {
  let opening = heading(title) + words
  let taken = measure(opening, width: area.width).height + rule-gap
  paged(all, taken).enumerate().map(((index, rows)) => sheet(title, () => {
    if index == 0 { opening }
    set text(size: 9.5pt)
    set par(leading: 0.5em, spacing: 0.7em)
    let room = area.height - if index == 0 { taken } else { 0mm }
    let fits(zoom) = rows.map(row => row-height(row, zoom)).sum(default: 0mm) <= room
    let zoom = zooms.find(zoom => zoom == zooms.last() or fits(zoom))
    for row in rows { set-row(row, zoom) }
  }))
}
