"""The first sample of a key as a PNG file."""

from collections.abc import Sequence

from hashi_tutor.painting.pictures import picture
from hashi_tutor.scenes.legend import MARKS, Sample, marks_used
from hashi_tutor.scenes.style import Style

__all__ = ["MARKS", "legend_png", "marks_used"]


def legend_png(entries: Sequence[tuple[str, str]], style: Style, web: bool = False) -> bytes:
    return picture(Sample(entries[0][0], web), style, "png")
