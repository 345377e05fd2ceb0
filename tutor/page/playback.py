"""The jobs that show a walkthrough. They read its record, so that it is solved only once."""

from pydantic_core import to_json

from hashi_tutor.page.frames import chapters, last_panels
from hashi_tutor.page.page_questions import StepsQuestion
from hashi_tutor.page.questions import PuzzleQuestion
from hashi_tutor.records.results import Walkthrough


def outline(question: PuzzleQuestion, record: bytes) -> bytes:
    walkthrough = Walkthrough.model_validate_json(record)
    return to_json(
        {
            "levels": [step.level if step.changes else None for step in walkthrough.steps],
            "text": walkthrough.text,
            "panels": last_panels(walkthrough),
        }
    )


def steps(question: StepsQuestion, record: bytes) -> bytes:
    walkthrough = Walkthrough.model_validate_json(record)
    wanted = range(question.start, question.start + question.count)
    return to_json(chapters(walkthrough.puzzle, walkthrough.steps, wanted))
