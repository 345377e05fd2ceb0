"""Islands, and the rings that say what part each plays."""

from functools import lru_cache

from PIL import Image

from hashi_tutor.painting import stencils
from hashi_tutor.painting.canvas import Canvas
from hashi_tutor.painting.lettering import text
from hashi_tutor.scenes.layout import HALO_RADIUS, ISLAND_RADIUS
from hashi_tutor.scenes.places import Point
from hashi_tutor.scenes.scene import Spot
from hashi_tutor.scenes.style import Palette

_BURST_RADIUS = 0.6


def island_reach(spot: Spot | None) -> float:
    """How many units from its centre the island's marks extend."""
    if spot and spot.fault:
        return _BURST_RADIUS - 0.05
    return HALO_RADIUS if spot and spot.role != "plain" else ISLAND_RADIUS


def paint_halo(canvas: Canvas, centre: Point, spot: Spot, unit: int) -> None:
    """Goes under the bridges, so that they still reach the island."""
    palette = canvas.palette
    if spot.shaded and spot.finished:
        # In greyscale, a finished island is much the same grey as the shading.
        canvas.stamp(stencils.disc((ISLAND_RADIUS + 0.045) * unit), centre, palette.island)
    if spot.fault:
        canvas.stamp(stencils.burst(_BURST_RADIUS * unit, 0.43 * unit, 12), centre, palette.fault)
    # Inside a burst the ring is drawn tighter, to leave the spikes showing.
    radius = (0.45 if spot.fault else HALO_RADIUS) * unit
    if spot.role == "focus":
        canvas.stamp(stencils.disc(radius - 0.015 * unit), centre, palette.cited)
    elif spot.role == "cited":
        canvas.stamp(stencils.disc(radius), centre, palette.cited)
        canvas.stamp(stencils.disc(radius - max(1, 0.04 * unit)), centre, palette.island)


def paint_island(canvas: Canvas, centre: Point, number: str, spot: Spot | None, unit: int) -> None:
    face = _face(number, bool(spot and spot.finished), unit, canvas.palette)
    canvas.stamp(stencils.disc(ISLAND_RADIUS * unit), centre, face)


@lru_cache(256)
def _face(number: str, finished: bool, unit: int, palette: Palette) -> Image.Image:
    """The square that an island's disc is cut from."""
    outline = stencils.disc(ISLAND_RADIUS * unit)
    centre = -outline.left, -outline.top
    # A finished island loses its dark rim, and sinks into the background.
    face = Canvas.blank(
        outline.mask.size, palette._replace(paper=palette.finished if finished else palette.ink)
    )
    if not finished:
        face.stamp(stencils.disc(ISLAND_RADIUS * unit - max(1, 0.045 * unit)), centre, palette.island)
    # Small islands give more of their room to the number.
    size = (0.45 if unit >= 28 else 0.54) * unit * (1 if len(number) == 1 else 0.84)
    face.stamp(text(number, size, bold=True), centre, palette.soft_ink if finished else palette.ink)
    return face.image
