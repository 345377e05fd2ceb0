"""The pictures of one article. Each is painted only if a page shows it."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hashi_tutor.painting.pictures import picture, picture_size
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.scenes.legend import marks_used
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.style import PictureFormat
from hashi_tutor.words.voice import Voice

FOLDER = "frames"
# These marks are explained first, where a picture has several that are new.
_HARD_TO_GUESS = "-tag", "-limit", "-cross", "-bridge", "fault-island"


class Figure(NamedTuple):
    """A picture, and any further panels that go with it."""

    path: str
    alt: str
    caption: str = ""
    # What its marks mean. A page says so under the first picture that has each.
    key: tuple[str, ...] = ()
    more: tuple["Figure", ...] = ()


class Album:
    def __init__(self, voice: Voice, options: Options) -> None:
        self.subjects: dict[str, Scene] = {}
        self._voice = voice
        self._style = options.style
        self._format: PictureFormat = "svg" if options.images == "svg" else "png"

    def add(self, scenes: Sequence[Scene], alt: str) -> Figure:
        panels = []
        for scene in scenes:
            shown = scene.model_dump_json(
                exclude_defaults=True, exclude={"caption": True, "puzzle": {"title", "author"}}
            )
            marks = tuple(filter(None, self._key(scene)))
            own_alt = scene.caption if scenes[1:] and scene.caption else alt
            panels.append(Figure(self._keep(shown, scene), own_alt, scene.caption, marks))
        return panels[0]._replace(alt=alt, more=tuple(panels[1:]))

    def size(self, path: str) -> tuple[int, int] | None:
        """In CSS pixels, which the scale does not change."""
        if path not in self.subjects:
            return None
        width, height = picture_size(self.subjects[path], self._style)
        shrink = max(1, self._style.scale)
        return round(width / shrink), round(height / shrink)

    def paint(self, path: str) -> bytes:
        return picture(self.subjects[path], self._style, self._format)

    def _key(self, scene: Scene) -> Iterator[str]:
        # A caption explains any thick or dashed bridges.
        said = ("new-bridge", "supposed-bridge") if scene.caption else ()
        for mark in sorted(marks_used([scene]), key=lambda mark: not mark.endswith(_HARD_TO_GUESS)):
            yield "" if mark in said else self._voice.say("captions", "key", mark)
        yield self._voice.say("captions", "key", "locator") if scene.view else ""

    def _keep(self, shown: str, subject: Scene) -> str:
        """A name follows from what the picture shows, so a new article never changes an old one's frames."""
        digest = hashlib.sha256(f"{self._style!r} {shown}".encode()).hexdigest()
        path = f"{FOLDER}/{len(self.subjects) + 1:03}-{digest[:8]}.{self._format}"
        self.subjects[path] = subject
        return path
