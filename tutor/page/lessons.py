"""The job that gives a lesson as one page, with its pictures inside it."""

import re
from base64 import b64encode
from typing import Literal

from pydantic_core import to_json

from hashi_tutor.page.questions import Question


class LessonQuestion(Question):
    topic: str
    theme: Literal["light", "dark"]


def lesson(question: LessonQuestion) -> bytes:
    # Not at the top, as the writing of articles would add a tenth to the engine's start.
    from hashi_tutor.publishing.articles.lessons import lesson_files
    from hashi_tutor.publishing.articles.options import Options

    files = lesson_files(question.topic, Options(images="svg", theme=question.theme))

    def inlined(source: re.Match[str]) -> str:
        return f'src="data:image/svg+xml;base64,{b64encode(files[source[1]]).decode()}"'

    page = re.sub(r'src="(frames/[^"]+)"', inlined, files["index.html"].decode())
    # The lesson's frame runs no script, so the answer that one would fold is folded here.
    page = re.sub(r"(?s)<script.*?</script>", "", page).replace('class="answer" open', 'class="answer"')
    return to_json({"html": page})
