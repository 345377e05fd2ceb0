"""All that the layout is given, which it reads as book.json."""

from collections.abc import Iterator, Sequence

from hashi_tutor import formats
from hashi_tutor.publishing.book import paper
from hashi_tutor.publishing.book.edition import Edition
from hashi_tutor.publishing.book.entries import Content, Entry
from hashi_tutor.publishing.book.figures import Figure, sample
from hashi_tutor.publishing.book.lessons import Lesson, first_uses, lessons_for
from hashi_tutor.rules.ladder import FAMILIES, RULES
from hashi_tutor.scenes.hint_scenes import solution_panels
from hashi_tutor.scenes.legend import key_entry, marks_used
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.teaching.solving import check
from hashi_tutor.words.overrides import reporting_faults
from hashi_tutor.words.voice import Voice, general_voice

# Shown with its solution on the title page and beside the rules.
_EXAMPLE = "3.6.2\n.....\n5.5.2\n.....\n4.2.1"


def is_worksheet(entries: Sequence[Entry]) -> bool:
    return all(entry.content["is_drill"] for entry in entries)


def contents(entries: Sequence[Entry], edition: Edition) -> dict[str, object]:
    """All but the inside margin, which depends on how many pages the rest takes."""
    is_sheet, matter = is_worksheet(entries), edition.matter
    # A worksheet's explanations are its answers.
    hints = "full" if is_sheet and edition.hints == "nudges" else edition.hints
    printed = [entry.content.copy() for entry in entries]
    for content in printed if hints == "none" and not is_sheet else ():
        content["moment"] = None
    lessons = lessons_for(entries, edition.templates) if edition.lessons else []
    example = formats.parse(_EXAMPLE)
    scenes = Scene(puzzle=example), *solution_panels(example, check(example).solutions)
    with reporting_faults(edition.templates):
        are_webs = all(content["is_web"] for content in printed) and not lessons
        voice = (
            Voice(printed[0]["board"].scene.puzzle, edition.templates)
            if are_webs
            else general_voice(edition.templates)
        )
        marks = marks_used(figure.scene for figure in _marked(printed, lessons, hints))
        key = [{"caption": key_entry(mark, voice).caption, **sample(mark)} for mark in marks]
        ideas = _ideas(entries, voice)
    return {
        **matter.imprint,
        "title": edition.title or matter.imprint["title"],
        "author": edition.author or matter.imprint["author"],
        "introduction": matter.introduction,
        "closing": matter.closing,
        "paper": edition.paper.lower(),
        "trim": edition.trim._asdict(),
        "outside": paper.OUTSIDE,
        "is_for_screen": edition.screen,
        "per_page": int(edition.per_page or 4),
        "hints": hints,
        "example": [Figure(scene, coordinates=False) for scene in scenes],
        "key": key,
        "ideas": ideas,
        "lessons": lessons,
        "entries": printed,
    }


def _marked(printed: Sequence[Content], lessons: Sequence[Lesson], hints: str) -> Iterator[Figure]:
    """The figures whose marks the key must cover."""
    for content in printed:
        if moment := content["moment"]:
            yield moment["position"]
            yield from moment["panels"] if hints == "full" else []
    for lesson in lessons:
        yield from (*lesson["example"]["panels"], lesson["exercise"], *lesson["answer"]["panels"])


def _ideas(entries: Sequence[Entry], voice: Voice) -> list[dict[str, object]]:
    """Those that the puzzles need, in the order of learning, each with the number of the first that does."""
    latest_first = sorted(first_uses(entries).items(), key=lambda use: -use[1])
    firsts = {RULES[rule].family: (rule, number) for rule, number in latest_first}
    return [
        {"name": voice.idea(rule, "name"), "summary": voice.idea(rule, "summary"), "first": number}
        for rule, number in (firsts[family] for family in FAMILIES if family in firsts)
    ]
