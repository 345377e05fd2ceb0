"""Reading back what was drawn."""

from io import BytesIO

from PIL import Image, ImageChops

from hashi_tutor.painting.pictures import picture
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.style import Colour, Style

LIGHT = Style()


def opened(file: bytes) -> Image.Image:
    return Image.open(BytesIO(file))


def drawn(scene: Scene, style: Style = LIGHT) -> Image.Image:
    return opened(picture(scene, style, "png")).convert("RGB")


def where(image: Image.Image, colour: Colour) -> set[tuple[int, int]]:
    data = image.tobytes()
    wanted = bytes(colour)
    return {
        divmod(at // 3, image.width)[::-1] for at in range(0, len(data), 3) if data[at : at + 3] == wanted
    }


def grey_difference(first: Image.Image, second: Image.Image) -> int:
    """How many pixels are plainly lighter or darker."""
    return sum(ImageChops.difference(first.convert("L"), second.convert("L")).histogram()[20:])


def runs(pixels: list[bool]) -> int:
    return sum(now and not before for before, now in zip([False, *pixels], pixels, strict=False))
