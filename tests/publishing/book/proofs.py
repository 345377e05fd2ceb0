"""Reading a finished PDF, as a buyer does and as a printer's check does. Lengths are in points."""

import subprocess
from io import BytesIO
from math import hypot
from typing import NamedTuple

from PIL import Image, ImageOps
from pypdf import PdfReader, Transformation

from tests.clients import program


class Lettering(NamedTuple):
    size: float
    colour: tuple


class Proof(NamedTuple):
    """One page."""

    size: tuple
    lettering: set
    # The width of each stroke, and the colour of each filled shape.
    lines: set
    fills: set
    # From the left, top, right and bottom edges to the nearest ink or hidden shape. None for a blank page.
    margins: tuple | None


def pages(path):
    """The words of each."""
    done = subprocess.run([program("pdftotext"), "-raw", path, "-"], capture_output=True, check=True)
    assert not done.stderr
    return [" ".join(page.split()) for page in done.stdout.decode().split("\f")[:-1]]


def report(tool, path, *flags):
    return subprocess.run([program(tool), *flags, path], capture_output=True, check=True, text=True).stdout


def proofs(path):
    # At 72 dots an inch, a pixel is a point.
    done = subprocess.run([program("pdftoppm"), "-gray", "-r", "72", path], capture_output=True, check=True)
    pictures = BytesIO(done.stdout)
    return [_proof(page, _next_picture(pictures)) for page in PdfReader(path).pages]


def _next_picture(stream):
    _, size, _ = (stream.readline() for _ in range(3))
    width, height = map(int, size.split())
    return Image.frombytes("L", (width, height), stream.read(width * height))


def _proof(page, picture):
    width, height = size = float(page.mediabox.width), float(page.mediabox.height)
    lettering, lines, fills, points = set(), set(), set(), []
    state, saved = {"matrix": Transformation(), b"w": [1], "fill": (0.0,)}, []
    for operands, operator in page.get_contents().operations if "/Contents" in page else ():
        matrix = state["matrix"]
        scale = hypot(*matrix.ctm[:2])
        if operator == b"q":
            saved.append(dict(state))
        elif operator == b"Q":
            state = saved.pop()
        elif operator == b"cm":
            state["matrix"] = Transformation(tuple(map(float, operands))).transform(matrix)
        elif operator in (b"w", b"Tf", b"Tm"):
            state[operator] = operands
        elif operator in (b"g", b"rg", b"scn"):
            state["fill"] = tuple(map(float, operands))
        elif operator in (b"m", b"l", b"c"):
            points.append(matrix.apply_on(tuple(map(float, operands[-2:]))))
        elif operator in (b"Tj", b"TJ"):
            points_high = state[b"Tf"][1] * hypot(*state[b"Tm"][:2]) * scale
            lettering.add(Lettering(round(points_high, 2), state["fill"]))
        assert operator != b"Do", "a picture inside a page would go unread"
        if operator in (b"S", b"s", b"B", b"B*", b"b"):
            lines.add(round(state[b"w"][0] * scale, 3))
        if operator in (b"f", b"f*", b"B", b"B*", b"b"):
            fills.add(state["fill"])
    if ink := ImageOps.invert(picture).getbbox():
        points += [(ink[0], height - ink[1]), (ink[2], height - ink[3])]
    if not points:
        return Proof(size, lettering, lines, fills, None)
    xs, ys = zip(*points, strict=True)
    return Proof(size, lettering, lines, fills, (min(xs), height - max(ys), width - max(xs), min(ys)))
