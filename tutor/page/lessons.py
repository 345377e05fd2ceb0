"""The job that gives a lesson as one page, with its pictures inside it."""

import re
from base64 import b64encode
from typing import Literal

from pydantic_core import to_json

from hashi_tutor.page import articles
from hashi_tutor.page.questions import PuzzleQuestion, Question
from hashi_tutor.publishing.articles.lessons import lesson_files
from hashi_tutor.publishing.articles.options import Options


class LessonQuestion(Question):
    topic: str
    theme: Literal["light", "dark"]


def article(question: PuzzleQuestion, record: bytes) -> bytes:
    return articles.article(record)


def lesson(question: LessonQuestion) -> bytes:
    files = lesson_files(question.topic, Options(theme=question.theme))

    def inlined(source: re.Match[str]) -> str:
        return f'src="data:image/png;base64,{b64encode(files[source[1]]).decode()}"'

    return to_json({"html": re.sub(r'src="(frames/[^"]+)"', inlined, files["index.html"].decode())})
