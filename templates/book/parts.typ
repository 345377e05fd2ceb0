// The data, the measures, and the small parts that every kind of page shares.
// Printers ask for type of at least 7 points and lines of at least 0.75, so nothing here is finer.

#let book = json("book.json")
#let entries = book.entries.enumerate(start: 1).map(((number, entry)) => (number: number, ..entry))
#let lessons = book.lessons.enumerate(start: 1).map(((number, lesson)) => (number: number, ..lesson))
#let told = entries.filter(entry => entry.moment != none)
#let all-levels = ("easy", "medium", "tricky", "hard", "expert", "extreme")
#let levels = all-levels.filter(level => entries.any(entry => entry.level == level))
#let is-worksheet = entries.all(entry => entry.is_drill)
#let is-bound = not (is-worksheet or book.is_for_screen)

// The puzzles of each level, or all as one part if the levels are mixed or too short to be worth dividers.
#let parts = {
  let runs = levels.map(level => entries.filter(entry => entry.level == level)).sorted(key: run => run.first().number)
  let are-whole = runs.all(run => run.last().number - run.first().number + 1 == run.len())
  if are-whole and entries.len() >= 2 * runs.len() and not is-worksheet { runs } else { (entries,) }
}

#let paper = (width: book.trim.width * 1pt, height: book.trim.height * 1pt)
// The footer stands inside the bottom margin, and as far from the edge as all else.
#let footer-height = 8mm
#let margin = (
  inside: book.inside * 1pt, outside: book.outside * 1pt,
  top: book.outside * 1pt + 1mm, bottom: book.outside * 1pt + footer-height,
)
#let area = (width: paper.width - margin.inside - margin.outside, height: paper.height - margin.top - margin.bottom)
#let is-small = area.width < 140mm
// Between two things that stand side by side.
#let gutter = if is-small { 5mm } else { 8mm }
#let rule = 0.76pt

#let capital(word) = upper(word.first()) + word.slice(1)
#let counted(count, noun) = [#count #noun#if count != 1 [s]]
#let aside(body) = text(size: 8.5pt, body)
#let numbered(part) = if part.len() > 1 [puzzles #part.first().number–#part.last().number] else [puzzle #part.first().number]

// A figure's size with cells of this width.
#let size-of(figure, cell) = (
  width: cell * figure.width + figure.margin * 1pt, height: cell * figure.height + figure.margin * 1pt,
)
// Cells of this width, or less if the figure would be wider or taller than the room.
#let cell-within(figure, cell, width, height) = calc.min(
  cell, (width - figure.margin * 1pt) / figure.width, (height - figure.margin * 1pt) / figure.height,
)
// A draft has only blanks. It reports each one's cells, so that the figure can be painted for that size.
#let drawn(figure, cell) = block(..size-of(figure, cell), if book.is_draft [#metadata((figure.id, cell.pt())) <size>] else {
  image(bytes(figure.svg), format: "svg", width: 100%, height: 100%, fit: "contain")
})
// How a figure fits the room: on its side if only that leaves room for its numbers.
#let fitting(figure, cell, width, height) = {
  let (upright, turned) = (cell-within(figure, cell, width, height), cell-within(figure, cell, height, width))
  if upright < calc.min(figure.least * 1pt, turned) { (is-turned: true, cell: turned, height: size-of(figure, turned).width) }
  else { (is-turned: false, cell: upright, height: size-of(figure, upright).height) }
}
#let fitted(figure, ..room) = {
  let (is-turned, cell, ..) = fitting(figure, ..room)
  if is-turned { rotate(-90deg, reflow: true, drawn(figure, cell)) } else { drawn(figure, cell) }
}

// A sheet starts on a new page, and most are one page long. `body` is a function, so that only a batch's are made.
#let sheet(section, body, is-right-hand: false) = (section: section, body: body, is-right-hand: is-right-hand)

// A draft finds the page of each anchor, and until then any number will do.
#let place-of(kind, entry) = kind + if entry != none { str(entry.number) }
#let anchor(kind, entry) = [#metadata(place-of(kind, entry)) <anchor>]
#let page-of(kind, entry) = {
  let number = str(book.pages.at(place-of(kind, entry), default: 1))
  if book.is_for_screen { link("page:" + number, number) } else { number }
}
// To end a paragraph with. It is as wide for any number, so that the draft's pages break where the book's will.
#let see(words, kind, entry) = text(size: 8.5pt, emph[#words, page~#box(width: 2.2em)[#page-of(kind, entry).]])
#let lesson-on(technique) = lessons.find(lesson => lesson.cases.any(case => case.rule == technique.rule))

#let number-plate(entry, size: 11pt) = box(
  fill: black, radius: 1.5pt, inset: (x: 0.4em), outset: (y: 0.32 * size),
  text(fill: white, weight: "bold", size: size, str(entry.number)),
)

// One to six.
#let pips(level, radius) = {
  let rank = all-levels.position(each => each == level)
  range(6).map(index => box(circle(radius: radius, stroke: rule, fill: if index <= rank { black }))).join(h(0.8 * radius))
}
#let level-mark(level) = box[#smallcaps(level)#h(1.5mm)#pips(level, 0.7mm)]

// One line, cut short if it is wider than the room.
#let clipped(words, width) = context {
  let letters = words.replace(regex("\s+"), " ").clusters()
  let count = calc.min(letters.len(), 150)
  let shown(count) = letters.slice(0, count).join() + if count < letters.len() { "…" }
  while count > 1 and measure(shown(count)).width > width { count -= 1 }
  box(shown(count))
}

// A user's text. A word too long for a line may break anywhere.
#let wrapped(words, size: 10.5pt) = {
  let longest = int(area.width / size / 0.7)
  show regex("[!-~\\p{Latin}\\p{Greek}\\p{Cyrillic}]{" + str(longest) + ",}"): word => word.text.clusters().map(box).join()
  words
}
