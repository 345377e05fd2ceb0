"""Scenes as a PNG file."""

from collections.abc import Sequence

from hashi_tutor.painting.figure import draw_figure
from hashi_tutor.painting.indexed import indexed, png_bytes
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.style import Style


def to_png(scenes: Sequence[Scene], style: Style) -> bytes:
    """One scene, or up to six as the panels of one figure. The same input gives the same bytes."""
    return png_bytes(indexed(draw_figure(scenes, style), style.palette))
