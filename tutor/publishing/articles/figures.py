"""The pictures of one article. Each is painted only if a page shows it."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hashi_tutor.painting.pictures import picture, picture_size
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.scenes.legend import MARKS, Sample, key_entry, marks_used
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.style import PictureFormat
from hashi_tutor.words.voice import Voice

FOLDER = "frames"


class Figure(NamedTuple):
    """A picture, and any further panels that go with it."""

    path: str
    alt: str
    caption: str = ""
    # What its marks mean. A page says so under the first picture that has each.
    key: tuple[str, ...] = ()
    more: tuple["Figure", ...] = ()
    is_legend: bool = False


class Album:
    def __init__(self, voice: Voice, options: Options) -> None:
        self.subjects: dict[str, Scene | Sample] = {}
        self._voice = voice
        self._style = options.style
        self._format: PictureFormat = "svg" if options.images == "svg" else "png"
        self._marks: set[str] = set()

    def add(self, scenes: Sequence[Scene], alt: str) -> Figure:
        panels = []
        for scene in scenes:
            shown = scene.model_dump_json(
                exclude_defaults=True, exclude={"caption": True, "puzzle": {"title", "author"}}
            )
            used = marks_used([scene])
            self._marks.update(used)
            marks = tuple(filter(None, self._key(scene, used)))
            own_alt = scene.caption if scenes[1:] and scene.caption else alt
            panels.append(
                Figure(
                    self._keep(f"{len(self.subjects) + 1:03}", shown, scene), own_alt, scene.caption, marks
                )
            )
        return panels[0]._replace(alt=alt, more=tuple(panels[1:]))

    def shows(self, mark: str) -> bool:
        return mark in self._marks

    def legend(self) -> Figure | None:
        """Every mark in use at once, each beside a sample, for a page template that wants them so."""
        samples = []
        for mark in filter(self.shows, MARKS):
            _, caption, sample = key_entry(mark, self._voice)
            sentence = self._voice.say("captions", "key", mark)
            samples.append(Figure(self._keep("key", repr(sample), sample), caption, key=(sentence,)))
        return samples[0]._replace(more=tuple(samples[1:]), is_legend=True) if samples else None

    def size(self, path: str) -> tuple[int, int] | None:
        """In CSS pixels, which the scale does not change."""
        if path not in self.subjects:
            return None
        width, height = picture_size(self.subjects[path], self._style)
        shrink = max(1, self._style.scale)
        return round(width / shrink), round(height / shrink)

    def paint(self, path: str) -> bytes:
        return picture(self.subjects[path], self._style, self._format)

    def _key(self, scene: Scene, used: Sequence[str]) -> Iterator[str]:
        say = self._voice.say
        # A caption explains any tags, and any thick bridges.
        said = ("need-tag", "new-bridge") if scene.caption else ()
        tried = {end for span in scene.spans if span.supposed for end in (span.a, span.b)}
        for mark in used:
            yield "" if mark in said else say("article/prose", "key", mark) or say("captions", "key", mark)
            if mark == "supposed-bridge" and any(spot.finished and spot.at in tried for spot in scene.spots):
                yield say("article/prose", "key", "supposed-finish")
        yield say("article/prose", "key", "locator") if scene.view else ""

    def _keep(self, stem: str, shown: str, subject: Scene | Sample) -> str:
        """A name follows from what the picture shows, so a new article never changes an old one's frames."""
        digest = hashlib.sha256(f"{self._style!r} {shown}".encode()).hexdigest()
        path = f"{FOLDER}/{stem}-{digest[:8]}.{self._format}"
        self.subjects[path] = subject
        return path
