// The data, the measures, and the small parts that every kind of page shares.

#let book = json("book.json")
#let entries = book.entries.enumerate(start: 1).map(((number, entry)) => (number: number, ..entry))
#let told = entries.filter(entry => entry.moment != none)
#let levels = entries.map(entry => entry.level).dedup()
#let is-worksheet = entries.all(entry => entry.is_drill)

#let paper = (a4: (width: 210mm, height: 297mm), letter: (width: 8.5in, height: 11in)).at(book.paper)
#let margin = (x: 16mm, top: 16mm, bottom: 20mm)
#let area = (width: paper.width - 2 * margin.x, height: paper.height - margin.top - margin.bottom)
#let gutter = 8mm
#let grey = luma(90)

#let capital(word) = upper(word.first()) + word.slice(1)
#let counted(count, noun) = [#count #noun#if count != 1 [s]]
#let aside(body) = text(size: 8.5pt, fill: grey, body)

// A figure with cells of this width, or less if it would be wider or taller than the room.
#let cell-within(figure, cell, width, height) = calc.min(cell, width / figure.width, height / figure.height)
#let drawn(figure, cell) = image(bytes(figure.svg), format: "svg", width: cell * figure.width)

#let anchor(kind, entry) = [#metadata(none)#label(kind + str(entry.number))]
#let page-of(kind, entry) = context {
  let target = label(kind + str(entry.number))
  link(target)[#counter(page).at(target).first()]
}

#let number-plate(entry, size: 11pt) = box(
  fill: black, radius: 1.5pt, inset: (x: 0.4em), outset: (y: 0.32 * size),
  text(fill: white, weight: "bold", size: size, str(entry.number)),
)

// A level in words, and as one to six pips.
#let level-mark(level) = {
  let rank = ("easy", "medium", "tricky", "hard", "expert", "extreme").position(each => each == level)
  let pip(index) = box(circle(radius: 0.75mm, stroke: 0.4pt, fill: if index <= rank { black }))
  box[#smallcaps(level)#h(1.5mm)#range(6).map(pip).join(h(0.5mm))]
}

// One line, cut short if it is wider than the room.
#let clipped(words, width) = context {
  let letters = words.replace(regex("\s+"), " ").clusters()
  let count = calc.min(letters.len(), 150)
  let shown(count) = letters.slice(0, count).join() + if count < letters.len() { "…" }
  while count > 1 and measure(shown(count)).width > width { count -= 1 }
  box(shown(count))
}

// A heading across both columns, with its opening words.
#let opening(title, body) = place(top, float: true, scope: "parent", clearance: 6mm, block(width: 100%)[
  #heading(title)
  #body
])
