// The back of the book: nudges, explanations and solutions.

#import "parts.typ": *
#import "cards.typ": card-sheets, story
#import "front.typ": key

#let card-head(kind, entry, words) = [#anchor(kind, entry)#number-plate(entry, size: 9.5pt)#h(2mm)*#words*]

#let nudges() = card-sheets([Nudges], [
  Each picture shows a puzzle at its hardest moment, with the place to look marked. If you have not come so far, it
  also shows some bridges that you can still find. Where it shows only a part of the board, a small map in its corner
  says which.
], told.map(entry => {
  let (moment, lesson) = (entry.moment, lesson-on(entry.moment.technique))
  // The puzzle's own page may have had no room for all of it.
  let name = if entry.title != none and entry.title.clusters().len() > 30 { entry.title }
  let onward = if book.hints == "full" { see([Explanation], "explanation", entry) } else if lesson != none {
    see([Lesson], "lesson", lesson)
  }
  (
    head: card-head("nudge", entry, moment.headline),
    words: [#if name != none { block(emph(wrapped(name))) } #moment.cue #moment.question #onward],
    figures: (moment.position,),
    title: moment.headline,
    texts: ((name, moment.cue, moment.question, if onward != none { "Explanation, page 000" }).join(" "),),
  )
}))

#let explanations(title, words) = card-sheets(title, {
  words
  let used = book.ideas.filter(idea => told.any(entry => entry.moment.technique.name == idea.name))
  if is-worksheet { key() } else {
    for idea in used { block(spacing: 0.75em, text(size: 9.5pt)[*#idea.name.* #idea.summary]) }
  }
}, told.map(entry => {
  let (moment, lesson) = (entry.moment, lesson-on(entry.moment.technique))
  let sequel = if moment.unlocked > 1 and not entry.is_drill {
    " Easy moves then add " + str(moment.unlocked) + " more " + if entry.is_web { "threads." } else { "bridges." }
  }
  let (..lines, last) = moment.story
  (
    head: card-head("explanation", entry, moment.technique.name),
    words: [#story(moment)#sequel #if lesson != none { see([Lesson], "lesson", lesson) }],
    figures: moment.panels,
    title: moment.technique.name,
    texts: (..lines, last + sequel + if lesson != none { " Lesson, page 000" }),
  )
}))

// As many to a row as leave their numbers room, and as large as their page allows.
#let solutions() = {
  let (gap, head, zooms) = (4mm, 6mm, (1.3, 1.2, 1.1, 1.0))
  let share(across) = (area.width - (across - 1) * gap) / across
  let fits(figure, across) = size-of(figure, calc.max(figure.least, 0.87 * figure.snug) * 1pt).width <= share(across)
  let picture(entry, across, zoom) = (entry.solution, zoom * entry.solution.snug * 1pt, share(across), area.height - head - 12mm)
  let height((across, shown), zoom) = head + 2mm + calc.max(..shown.map(entry => fitting(..picture(entry, across, zoom)).height))
  let room(index) = area.height + 2mm - if index == 0 { 12mm } else { 0mm }
  let (pages, start) = (((),), 0)
  while start < entries.len() {
    let next(across) = entries.slice(start, calc.min(start + across, entries.len()))
    let across = (6, 5, 4, 3, 2, 1).find(across => across == 1 or next(across).all(entry => fits(entry.solution, across)))
    let row = (across, next(across))
    if (..pages.last(), row).map(row => height(row, 1)).sum() > room(pages.len() - 1) { pages.push(()) }
    pages.last().push(row)
    start += across
  }
  pages.enumerate().map(((index, rows)) => sheet([Solutions], () => {
    if index == 0 { heading[Solutions] }
    let zoom = zooms.find(zoom => zoom == 1 or rows.map(row => height(row, zoom)).sum(default: 0mm) <= room(index))
    for (across, shown) in rows {
      block(breakable: false, spacing: 2mm, stack(dir: ltr, spacing: gap, ..shown.map(entry => block(width: share(across), stack(
        block(height: head, inset: (top: 1.8mm))[#anchor("solution", entry)#number-plate(entry, size: 8.5pt)],
        fitted(..picture(entry, across, zoom)),
      )))))
    }
  }))
}
