"""The pictures of one article, and a legend of just the marks that they use."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from hashi_tutor.painting.legend import MARKS, legend_png, marks_used
from hashi_tutor.painting.png import to_png
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.style import Style
from hashi_tutor.words.voice import Voice

FOLDER = "frames"


class Figure(NamedTuple):
    path: str
    alt: str


class Album:
    def __init__(self, voice: Voice, style: Style) -> None:
        self.files: dict[str, bytes] = {}
        self._voice = voice
        self._style = style
        self._marks: set[str] = set()

    def add(self, scenes: Sequence[Scene], alt: str) -> Figure:
        self._marks.update(marks_used(scenes))
        shown = "".join(scene.model_dump_json(exclude_defaults=True) for scene in scenes)
        return self._keep(f"{len(self.files) + 1:03}", shown, to_png(scenes, self._style), alt)

    def shows(self, mark: str) -> bool:
        return mark in self._marks

    def legend(self) -> Figure | None:
        entries = [(mark, self._voice.say("captions", "mark", mark)) for mark in MARKS if mark in self._marks]
        if not entries:
            return None
        png = legend_png(entries, self._style, web=self._voice.facts.is_web)
        return self._keep("legend", repr(entries), png, self._voice.say("article/alt", "legend", entries))

    def _keep(self, stem: str, shown: str, png: bytes, alt: str) -> Figure:
        """A name follows from what the picture shows, so a new article never changes an old one's frames."""
        digest = hashlib.sha256(f"{self._style.theme} {self._style.scale:g} {shown}".encode()).hexdigest()
        path = f"{FOLDER}/{stem}-{digest[:8]}.png"
        self.files[path] = png
        return Figure(path, alt)
