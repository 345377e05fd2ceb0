"""A small position, and a plain drawing of any position in a look that a test chooses."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from hashi_tutor import parse
from hashi_tutor.formats import add_marks
from hashi_tutor.records.cells import named_cell
from hashi_tutor.vision.reading import read_pixels

PUZZLE = parse("4.4..2.\n.......\n4.6.3..\n.....1.\n..2....\n.......\n2...3.1")
POSITION = add_marks(PUZZLE, "A1=C1 A1=A3 C1-C3 E3-E7")
SMOOTHING = 3


def drawn(
    position=POSITION,
    radius=16,
    water="white",
    ink="black",
    fill="white",
    grid=None,
    guides=None,
    counts_down=False,
    width=0.14,
    apart=0.42,
    faded=None,
):
    """`faded` is the colour of the bridges of a finished island."""
    pitch, unit = 2.4 * radius * SMOOTHING, radius * SMOOTHING
    image = Image.new("RGB", [round((side + 1) * pitch) for side in (position.width, position.height)], water)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(round(1.4 * unit))

    def centre(name):
        return (np.array(named_cell(name)) + 1) * pitch

    def line(a, b, colour, width, offset=0):
        shift = np.sign(centre(b) - centre(a))[::-1] * offset * unit
        pen.line([*centre(a) + shift, *centre(b) + shift], colour, round(width * unit))

    for place in np.arange(1, max(position.width, position.height) + 1) * pitch if grid else ():
        pen.line([place, pitch, place, image.height - pitch], grid, SMOOTHING)
        pen.line([pitch, place, image.width - pitch, place], grid, SMOOTHING)
    for a, b in set(position.pairs()) - {(link.a, link.b) for link in position.links} if guides else ():
        line(a, b, guides, 0.14)
    lacks = {
        i.at: (i.number or 99) - sum(k.min for k in position.links if i.at in (k.a, k.b))
        for i in position.islands
    }
    for link in position.links:
        colour = faded if faded and 0 in (lacks[link.a], lacks[link.b]) else ink
        for index in range(link.min):
            line(link.a, link.b, colour, width, (index - (link.min - 1) / 2) * apart)
        for arm in np.array([(1, 1), (1, -1)]) * 0.3 * unit if link.max == 0 else ():
            middle = (centre(link.a) + centre(link.b)) / 2
            pen.line([*middle - arm, *middle + arm], ink, round(0.1 * unit))
    for island in position.islands:
        pen.circle(tuple(centre(island.at)), unit, fill, ink, round(0.12 * unit))
        pen.text(
            tuple(centre(island.at)),
            str(lacks[island.at] if counts_down else island.number or "?"),
            ink,
            font,
            "mm",
        )
    return image.reduce(SMOOTHING)


def side_by_side(*positions):
    """Each in a frame, with no more water between the boards than within them."""
    pitch = 48
    sheet = Image.new("RGB", (sum(p.width + 1 for p in positions) * pitch + pitch, 9 * pitch), "white")
    left = 0
    for position in positions:
        board = drawn(position, radius=pitch / 2.4)
        sheet.paste(board.crop((pitch // 2, 0, *board.size)), (left + pitch // 2, 0))
        box = left + pitch * 0.4, pitch * 0.4, left + board.width - pitch * 0.4, board.height - pitch * 0.4
        ImageDraw.Draw(sheet).rectangle(box, None, "black", 2)
        left += board.width
    return sheet


def on_a_phone(board):
    """A whole screen: a toolbar with a timer, round buttons, one with a count, and an advert."""
    screen = Image.new("RGB", (1170, 2532), "#f2f2f7")
    pen, font = ImageDraw.Draw(screen), ImageFont.load_default(64)
    screen.paste(board, ((screen.width - board.width) // 2, 620))
    pen.rectangle((0, 0, 1170, 300), "#264653")
    pen.text((60, 180), "Level 37      04:25      13x13", "white", font)
    for index, sign in enumerate("<?3X"):
        pen.circle((190 + 263 * index, 2050), 70, "white", "#264653", 6)
        pen.text((190 + 263 * index, 2050), sign, "#264653", font, "mm")
    pen.rectangle((0, 2250, 1170, 2532), "#e76f51")
    pen.text((60, 2350), "Win 5 free spins in 2 days!", "white", font)
    return screen


def encoded(image, kind="PNG", **options):
    saved = io.BytesIO()
    image.save(saved, kind, **options)
    return saved.getvalue()


def read(image, numbers=None):
    (scan,) = read_pixels(np.asarray(image), numbers)
    return scan
