"""The jobs that show a walkthrough. They read its record, so that it is solved only once."""

from pydantic_core import to_json

from hashi_tutor.page.frames import chapters, last_panels
from hashi_tutor.records.results import Walkthrough


def outline(record: bytes) -> bytes:
    walkthrough = Walkthrough.model_validate_json(record)
    return to_json(
        {
            "levels": [step.level if step.changes else None for step in walkthrough.steps],
            "text": walkthrough.text,
            "panels": last_panels(walkthrough),
        }
    )


def steps(record: bytes, start: int, count: int) -> bytes:
    walkthrough = Walkthrough.model_validate_json(record)
    return to_json(chapters(walkthrough.puzzle, walkthrough.steps, range(start, start + count)))
