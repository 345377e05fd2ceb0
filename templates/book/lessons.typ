// A page that teaches one idea, and the answers to its exercise.

#import "parts.typ": *
#import "cards.typ": arranged, card-sheets, set-card, story, whole

#let lesson-name(lesson) = lesson.cases.first().name + if lesson.is_sequel { ", a step further" }

#let lesson-page(lesson) = context {
  let (shown, ..others) = lesson.cases
  let example = lesson.example
  let body(size, example-zoom, exercise-zoom) = [
    #set text(size: size)
    #let card(head, words, figures, zoom) = {
      let card = (head: strong(head), words: words, figures: figures, title: "", texts: ("",))
      v(5mm, weak: true)
      whole(block(breakable: false, set-card(card, arranged(card, area.width, zoom))), card)
    }
    #block(below: 2.5mm)[#anchor("lesson", lesson)#smallcaps[lesson #lesson.number]#h(1fr)#aside[needed from puzzle #lesson.before]]
    #heading(level: 2, text(size: 18pt, weight: "regular", lesson-name(lesson)))
    #if lesson.summary != none { emph(lesson.summary) }

    #shown.idea #shown.spot
    #card([An example], [#example.cue #example.question #parbreak() #story(example)], example.panels, example-zoom)
    #card([Your turn], [
      Find the place where the idea works on this board, and say what follows.

      #see([Answer], "answer", lesson)
    ], (lesson.exercise,), exercise-zoom)
    #if others != () [
      #block(above: 5mm, below: 2.4mm, sticky: true)[*The same idea in other shapes*]
      #list(..others.map(case => [#case.idea #case.spot]))
    ]
  ]
  // As large as keeps it to one page.
  let sizes = ((11pt, 2, 2), (10.5pt, 1.7, 1.6), (10pt, 1.5, 1.4), (10pt, 1.4, 1.15), (9.5pt, 1.4, 1), (9.5pt, 1.2, 1))
  body(..sizes.find(size => size == sizes.last() or measure(body(..size), width: area.width).height < area.height - 4mm))
}

#let lesson-answers() = card-sheets([Answers to the lessons], none, lessons.map(lesson => (
  head: [#anchor("answer", lesson)*Lesson #lesson.number: #lesson-name(lesson)*],
  words: story(lesson.answer),
  figures: lesson.answer.panels,
  title: "Lesson 00: " + lesson-name(lesson),
  texts: lesson.answer.story,
)))
