"""Digits and other marks as masks: from fonts, or stroke by stroke as a hand or a display makes them."""

import functools
import math
import re
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

# Debian packages. Every .ttf and .otf in them is used, apart from symbol and hairline faces.
FONT_PACKAGES = """
fonts-3270 fonts-adf-gillius fonts-adf-switzera fonts-adf-universalis fonts-agave fonts-anonymous-pro
fonts-averia-sans-gwf fonts-b612 fonts-beteckna fonts-breip fonts-bwht fonts-cabin fonts-cantarell
fonts-clear-sans fonts-comfortaa fonts-comic-neue fonts-crosextra-caladea fonts-crosextra-carlito
fonts-dejavu-core fonts-dkg-handwriting fonts-dustin fonts-engadget fonts-fantasque-sans fonts-ferrite-core
fonts-firacode fonts-freefont-ttf fonts-go fonts-hack fonts-hermit fonts-humor-sans fonts-inconsolata
fonts-inter fonts-jetbrains-mono fonts-junction fonts-jura fonts-karla fonts-kaushanscript fonts-kristi
fonts-lato fonts-league-mono fonts-league-spartan fonts-leckerli-one fonts-liberation fonts-linuxlibertine
fonts-lobster fonts-manrope fonts-mononoki fonts-national-park fonts-ocr-a fonts-ocr-b fonts-oldstandard
fonts-open-sans fonts-opendin fonts-opendyslexic fonts-oxygen fonts-paratype fonts-play fonts-quicksand
fonts-radisnoir fonts-roboto-slab fonts-roboto-unhinted fonts-routed-gothic fonts-rufscript fonts-sil-andika
fonts-sjfonts fonts-sora fonts-staypuft fonts-terminus fonts-texgyre fonts-tiresias fonts-tomsontalks
fonts-tuffy fonts-urw-base35 fonts-vollkorn fonts-yusei-magic
"""
UNFIT_FACES = re.compile("D050000L|StandardSymbols|Math|OCRB[EFLX]|olinum_K|ertine_I|Hairline|Thin|Outline")
COMMON_FACES = ("DejaVuSans", "LiberationSans", "Roboto-", "OpenSans-", "NimbusSans-", "Carlito")
# Our own pictures are among those that players send.
OUR_FACE = "Pillow's"
HEIGHT = 48

# Each variant is strokes parted by "/", and each stroke is points as two digits, x then y.
HAND = {
    "0": ["50 11 05 18 59 88 95 81 50", "60 21 15 28 59 87 83 60 31"],
    "1": ["50 59", "24 60 60 69", "15 70 70 59", "32 50 50 59/29 89", "06 60 60 69"],
    "2": [
        "12 30 70 83 46 09 09 99",
        "22 50 71 55 19 19 47 68 97",
        "11 50 80 64 28 39 98",
        "22 50 82 56 19 07 37 69 98",
        "11 60 73 19 19 58 99",
    ],
    "3": ["11 50 81 73 34 34 85 88 49 08", "10 80 80 34 34 85 88 49 08", "21 70 72 44 44 96 69 19"],
    "4": ["60 06 06 96/60 69", "20 05 05 95/72 69", "40 06 16 96/64 69", "10 14 35 84/80 79"],
    "5": [
        "80 20 20 14 14 63 96 69 08",
        "90 31 31 24 74 87 59 28",
        "21 23 64 77 49 18/21 90",
        "20 14 14 74 87 59 18/20 90",
        "91 30 30 24 75 78 39 07",
    ],
    "6": ["70 31 05 18 59 87 74 35 17", "60 23 07 39 88 85 45 16"],
    "7": ["00 90 90 39", "10 80 80 49/25 85", "02 00 00 90 90 55 49"],
    "8": ["50 11 23 76 88 49 08 26 73 81 50", "81 40 11 34 86 79 29 16 54 81"],
}
ANGULAR = {
    "0": ["00 90 99 09 00", "10 80 91 98 89 19 08 01 10"],
    "1": ["50 59", "20 50 59", "20 50 59/19 89", "22 50 59"],
    "2": ["00 90 94 04 09 99", "01 10 80 91 93 84 15 06 09 99", "02 00 90 93 07 09 99"],
    "3": ["00 90 99 09/24 94", "01 10 80 91 93 84 95 98 89 19 08/34 84", "00 90 54 94 99 09"],
    "4": ["00 05 95/90 99", "00 06 96/70 79", "79 70 06 96"],
    "5": ["90 00 04 94 99 09", "90 00 04 84 95 98 89 19 08", "80 10 05 23 73 95 97 79 29 07"],
    "6": ["90 00 09 99 94 04", "80 10 01 08 19 89 98 95 84 04"],
    "7": ["00 90 99", "00 90 92 46 49", "00 90 39"],
    "8": ["00 90 99 09 00/04 94", "14 03 01 10 80 91 93 84 14 05 08 19 89 98 95 84"],
}


class Fonts:
    def __init__(self, folder):
        paths = sorted(str(path) for path in Path(folder).rglob("*.[ot]tf") if path.is_file())
        self.all = [path for path in paths if not UNFIT_FACES.search(path)]
        self.all = [path for path in self.all if printed(path, "1") != printed(path, "2")]
        self.common = [path for path in self.all if any(name in path for name in COMMON_FACES)]
        self.upright = [path for path in self.common if "Italic" not in path and "Oblique" not in path]
        folders = sorted({Path(path).parent for path in self.all})
        self.families = [[path for path in self.all if Path(path).parent == folder] for folder in folders]

    def choose(self, rng):
        if rng.random() < 0.05:
            return OUR_FACE
        return rng.choice(self.upright if rng.random() < 0.3 else rng.choice(self.families))


@functools.cache
def _font(path):
    return ImageFont.load_default(64) if path == OUR_FACE else ImageFont.truetype(path, 64)


@functools.lru_cache(20000)
def printed(path, text, swell=0):
    """The text, cropped to its ink."""
    left, top, right, bottom = _font(path).getbbox(text)
    mask = Image.new("L", (right - left + 8, bottom - top + 8))
    ImageDraw.Draw(mask).text((4 - left, 4 - top), text, 255, _font(path), stroke_width=swell)
    return mask.crop(mask.getbbox() or (0, 0, 1, 1))


def bent(rng, mask):
    """With its waist and its spine moved a little, as in a face that is not among ours."""
    ink = np.asarray(mask)
    for axis, side in enumerate(ink.shape):
        waist = rng.uniform(0.42, 0.58) * (side - 1)
        order = np.interp(np.arange(side), [0, (side - 1) / 2, side - 1], [0, waist, side - 1])
        ink = ink.take(order.round().astype(int), axis)
    return Image.fromarray(ink)


def stroked(rng, digit, weight, by_hand):
    strokes = rng.choice((HAND if by_hand else ANGULAR)[digit]).split("/")
    width = rng.uniform(0.5, 0.8) if by_hand else 0.7
    slant, shake = (rng.uniform(-0.1, 0.3), 0.45) if by_hand else (0, 0)
    corners, cut = rng.choice([0, 1, 2]) * (digit not in "147"), rng.uniform(0.1, 0.3)
    mask = Image.new("L", (2 * HEIGHT, 2 * HEIGHT))
    pen = ImageDraw.Draw(mask)
    thickness = max(2, round(weight * HEIGHT))
    for stroke in strokes:
        moved = {name: [int(n) + rng.gauss(0, shake) for n in name] for name in stroke.split()}
        points = np.array([moved[name] for name in stroke.split()]) / 9 - 0.5
        for _ in range(2 if by_hand else corners):
            points = _rounded(points, 0.25 if by_hand else cut)
        points[:, 0] = points[:, 0] * width - points[:, 1] * slant
        pen.line(((points + 1) * HEIGHT).ravel().tolist(), 255, thickness, "curve")
    return mask.crop(mask.getbbox())


def _rounded(points, cut):
    steps = np.diff(points, axis=0) * cut
    cuts = np.stack([points[:-1] + steps, points[1:] - steps], 1)
    return np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])


def icon(rng):
    """What a round button might show: an arrow, bars or a scribble."""
    mask = Image.new("L", (HEIGHT, HEIGHT))
    pen, kind, thickness = ImageDraw.Draw(mask), rng.randrange(6), rng.randint(4, 10)
    if kind == 0:
        start = rng.randrange(360)
        pen.arc((4, 4, 44, 44), start, start + rng.randint(180, 300), 255, thickness)
        x, y = 24 + 17 * math.cos(math.radians(start)), 24 + 17 * math.sin(math.radians(start))
        pen.regular_polygon((x, y, 11), 3, rng.randrange(120), 255)
    elif kind == 1:
        pen.regular_polygon((24, 24, 22), rng.randint(3, 8), rng.choice([0, 30, 90]), 255)
    elif kind == 2:
        for place in rng.choice([(14, 34), (8, 24, 40)]):
            pen.line((4, place, 44, place), 255, thickness)
    elif kind == 3:
        pen.line((2, 24, 44, 24), 255, thickness)
        pen.line((26, 6, 44, 24, 26, 42), 255, thickness)
    elif kind == 4:
        pen.line(rng.choice([(4, 26, 18, 42, 44, 6), (4, 4, 44, 44, 24, 24, 4, 44, 44, 4)]), 255, thickness)
    else:
        pen.polygon([24, 2, 46, 24, 38, 24, 38, 46, 10, 46, 10, 24, 2, 24], 255)
    return mask.rotate(rng.choice([0, 0, 90, 180]))
