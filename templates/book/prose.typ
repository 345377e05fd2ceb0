// The editor's Markdown, which arrives as a tree.

#import "parts.typ": *

#let prose(nodes) = for (kind, text: words, children) in nodes {
  let inner = prose(children)
  let items() = children.map(item => prose(item.children))
  if kind == "paragraph" { inner + parbreak() }
  else if kind == "heading" { heading(level: 2, inner) }
  else if kind == "strong" { strong(inner) }
  else if kind == "em" { emph(inner) }
  else if kind == "bullet_list" { list(..items()) }
  else if kind == "ordered_list" { enum(start: int(words), ..items()) }
  else if kind == "blockquote" { pad(x: 6mm, inner) }
  else if kind == "hr" { align(center, line(length: 20mm, stroke: rule)) }
  else if kind == "softbreak" { [ ] }
  else if kind == "hardbreak" { linebreak() }
  else if kind == "code_inline" { wrapped(raw(words)) }
  else if kind in ("fence", "code_block") { wrapped(raw(block: true, words.trim("\n"))) }
  // Paper cannot be clicked, so a link gives its address.
  else if kind == "link" and words != "" [#inner (#wrapped(words))]
  else if kind == "text" [#wrapped(words)]
  else { inner }
}

// A heading that opens the text stands in place of ours. With no text there is no chapter.
#let chapter(kind, title, nodes) = if nodes != () {
  let is-titled = nodes.first().kind == "heading"
  let title = if is-titled { prose(nodes.first().children) } else { title }
  sheet(title, () => {
    anchor(kind, none)
    heading(title)
    set par(leading: 0.65em, spacing: 1.1em)
    show raw: set text(size: 8.5pt)
    prose(nodes.slice(int(is-titled)))
  })
}

#let introduction = chapter("introduction", [Introduction], book.introduction)
#let closing = chapter("closing", [Closing words], book.closing)
