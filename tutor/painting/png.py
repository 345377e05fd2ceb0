"""The last of some scenes as a PNG file."""

from collections.abc import Sequence

from hashi_tutor.painting.pictures import picture
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.style import Style


def to_png(scenes: Sequence[Scene], style: Style) -> bytes:
    return picture(scenes[-1], style, "png")
