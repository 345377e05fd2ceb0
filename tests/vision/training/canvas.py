"""A picture being drawn, in island radii, at a multiple of its final size so that edges come out smooth."""

import math

import numpy as np
from PIL import Image, ImageDraw


class Canvas:
    def __init__(self, size, unit, ground):
        self.unit = unit
        self.image = Image.new("RGB", [round(side * unit) for side in size], ground)
        self.pen = ImageDraw.Draw(self.image)

    def _scaled(self, points):
        return (np.asarray(points, float) * self.unit - 0.5).round().ravel().tolist()

    def _width(self, width):
        return max(1, round(width * self.unit)) if width else 0

    def line(self, points, colour, width):
        self.pen.line(self._scaled(points), colour, self._width(width))

    def dashes(self, start, end, colour, width, period, share=0.55):
        start, end = np.asarray(start), np.asarray(end)
        count = max(1, round(math.dist(start, end) / period))
        step = (end - start) / count
        for index in range(count):
            middle = start + step * (index + 0.5)
            self.line([middle - step * share / 2, middle + step * share / 2], colour, width)

    def disc(self, centre, radius, fill, outline=None, width=0):
        box = self._scaled([np.subtract(centre, radius), np.add(centre, radius)])
        self.pen.ellipse(box, fill, outline if width else None, self._width(width))

    def box(self, corner, far, fill, outline=None, width=0, rounding=0):
        box, outline = self._scaled([corner, far]), outline if width else None
        self.pen.rounded_rectangle(box, int(rounding * self.unit), fill, outline, self._width(width))

    def polygon(self, points, fill):
        self.pen.polygon(self._scaled(points), fill)

    def stamp(self, mask, centre, height, colour, widen=1, widest=math.inf, jagged=False):
        width = min(height * mask.width / mask.height * widen, widest)
        size = [max(1, round(side * self.unit)) for side in (width, height)]
        corner = [round(centre[axis] * self.unit - size[axis] / 2) for axis in (0, 1)]
        if jagged:
            coarse = mask.resize((max(round(9 * width / height), 2), 9), Image.Resampling.BOX)
            least = coarse.getextrema()[1] * 0.4
            mask = coarse.point(lambda level: 255 * (level > least)).resize(size, Image.Resampling.NEAREST)
        self.image.paste(colour, corner, mask.resize(size, Image.Resampling.BILINEAR))
