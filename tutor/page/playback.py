"""The jobs that show a walkthrough. They read its record, so that it is solved only once."""

from pydantic_core import to_json

from hashi_tutor.page.frames import chapters, last_panels
from hashi_tutor.page.page_questions import PointQuestion, StepsQuestion
from hashi_tutor.page.questions import PuzzleQuestion
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import draws
from hashi_tutor.teaching.solving import solve


def solved(question: PuzzleQuestion, seconds: float) -> bytes:
    """The record that the other jobs read."""
    return to_json(solve(question.read(), path="clearest", time_limit=seconds))


def outline(question: PuzzleQuestion, record: bytes) -> bytes:
    walkthrough = Walkthrough.model_validate_json(record)
    is_dead = walkthrough.verdict == "none"
    return to_json(
        {
            "is_sound": not is_dead,
            "is_mistaken": is_dead
            and bool(walkthrough.puzzle.links)
            and walkthrough.rating.verdict != "none",
            "levels": [step.level if step.changes else None for step in walkthrough.steps],
            "draws": list(map(draws, walkthrough.steps)),
            "text": walkthrough.text,
            "panels": last_panels(walkthrough),
        }
    )


def steps(question: StepsQuestion, record: bytes) -> bytes:
    walkthrough = Walkthrough.model_validate_json(record)
    wanted = range(question.start, question.start + question.count)
    return to_json(chapters(walkthrough.puzzle, walkthrough.steps, wanted))


def position(question: PointQuestion, record: bytes) -> bytes:
    """The marks at that point. They come from whole steps, so none rests on a supposition."""
    walkthrough = Walkthrough.model_validate_json(record)
    puzzle, solutions = walkthrough.puzzle, walkthrough.solutions
    links = [*puzzle.links, *(link for step in walkthrough.steps[: question.taken] for link in step.changes)]
    if question.solution is not None and solutions[question.solution :] and not walkthrough.stopped:
        links += (
            link.model_copy(update={"max": puzzle.max_bridges}) for link in solutions[question.solution]
        )
    return to_json(list({frozenset((link.a, link.b)): link for link in links}.values()))
