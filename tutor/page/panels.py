"""Scenes as the page takes them: without the puzzle, which it has, and with a key to their marks."""

from collections.abc import Iterable
from typing import Any

from hashi_tutor.scenes.legend import FAMILIAR, marks_used
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.words.voice import Voice

Panel = dict[str, Any]


def panels(scenes: Iterable[Scene], voice: Voice) -> list[Panel]:
    """The page shows the whole board and can zoom, so a close-up of another panel is left out."""
    whole = dict.fromkeys(scene.model_copy(update={"view": None}) for scene in scenes)
    return [
        {
            **scene.model_dump(exclude={"puzzle"}, exclude_defaults=True),
            "key": {
                mark: voice.say("captions", "mark", mark)
                for mark in marks_used([scene])
                if mark not in FAMILIAR
            },
        }
        for scene in whole
    ]
