"""A picture as a file's content, in either format."""

from hashi_tutor.painting.svg import to_svg
from hashi_tutor.scenes.layout import plan_board
from hashi_tutor.scenes.legend import Sample
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.shapes.drawing import drawing
from hashi_tutor.scenes.style import PictureFormat, Style


def picture(what: Scene | Sample, style: Style, format: PictureFormat) -> bytes:
    """The same input gives the same bytes."""
    if format == "svg":
        return to_svg(what, style).encode()
    # Only here, as the tutor also runs where there is no Pillow.
    from hashi_tutor.painting.indexed import indexed, png_bytes
    from hashi_tutor.painting.raster import paint

    return png_bytes(indexed(paint(drawing(what, style), style.palette), style.palette))


def picture_size(what: Scene | Sample, style: Style) -> tuple[int, int]:
    if isinstance(what, Sample):
        return drawing(what, style).size
    return plan_board(what.puzzle, what.view, style.scale, style.coordinates).size
