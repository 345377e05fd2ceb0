"""Playback frames as the page takes them."""

from collections.abc import Sequence
from typing import Any

from hashi_tutor.page.panels import Panel, panels
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Step
from hashi_tutor.scenes import frames
from hashi_tutor.words.voice import Voice

Frame = dict[str, Any]


def chapters(puzzle: AnyPuzzle, steps: Sequence[Step], wanted: range) -> list[list[Frame]]:
    voice = Voice(puzzle)
    return [
        [_sent(frame, voice) for frame in chapter]
        for chapter in frames.chapters(puzzle, steps, wanted, voice)
    ]


def last_panels(walkthrough: Walkthrough) -> list[Panel]:
    return panels(frames.last_scenes(walkthrough), Voice(walkthrough.puzzle))


def _sent(frame: frames.Frame, voice: Voice) -> Frame:
    fields = frame._asdict()
    return {"panels": panels(fields.pop("scenes"), voice), **fields}
