"""What surrounds a board and is no part of it: words, buttons, panels and artwork."""

import numpy as np

from tests.vision.training import glyphs
from tests.vision.training.looks import against, colour, spread, weighted

WORDS = """Undo Redo Hint Menu New Solve Check Restart HASHI Bridges Level Easy Hard Score Time OK Help
File Game Type Settings puzzle islands Download 00:50 12:34 7x7 13x13 100% 2024 3/10 #482 1.25 4G"""
SIGNS = "?!?XiAHRPkmwe+<>%&@#C"


def scatter(canvas, rng, fonts, ground, size, board):
    """Fills the margins around `board`, a box. Returns where a reader might see an island, with a radius."""
    (left, top), (right, bottom) = board
    margins = [(0, 0, size[0], top), (0, bottom, *size), (0, 0, left, size[1]), (right, 0, *size)]
    lures = []
    for x0, y0, x1, y1 in margins:
        if min(x1 - x0, y1 - y0) < 2.4:
            continue
        panel = colour(rng) if rng.random() < 0.6 else ground
        canvas.box((x0, y0), (x1, y1), panel)
        if rng.random() < 0.25:
            lures += _paragraph(canvas, rng, fonts, panel, (x0, y0, x1, y1))
            continue
        for _ in range(int((x1 - x0) * (y1 - y0) / rng.uniform(8, 30))):
            radius = min(spread(rng, 0.5, 1.8), (x1 - x0) / 2.1, (y1 - y0) / 2.1)
            at = np.array([rng.uniform(x0 + radius, x1 - radius), rng.uniform(y0 + radius, y1 - radius)])
            if any(ringed and np.hypot(*(at - (x, y))) < 3 * radius + r for x, y, r, ringed in lures):
                continue
            room = 2 * min(at[0] - x0, x1 - at[0])
            lures.append((*at, radius, _thing(canvas, rng, fonts, panel, at, radius, room)))
    return lures


def _paragraph(canvas, rng, fonts, ground, box):
    """Lines of text, as of rules or a list of keys. Returns some places in them."""
    (x0, y0, x1, y1), height = box, spread(rng, 0.6, 1.5)
    font, ink, lures = fonts.choose(rng), against(rng, ground, 60), []
    for y in np.arange(y0 + height, y1 - height / 2, height * rng.uniform(1.3, 2.2))[:8]:
        x = x0 + 0.3
        for word in rng.sample(WORDS.split(), 6):
            mask = glyphs.printed(font, word)
            width = height * mask.width / mask.height
            if x + width < x1:
                canvas.stamp(mask, (x + width / 2, y), height, ink)
                lures.append((x + width * rng.random(), y, height * rng.uniform(0.6, 1.3), False))
                x += width + height * 0.6
    return rng.sample(lures, min(len(lures), 3))


def _thing(canvas, rng, fonts, ground, at, radius, room):
    """Draws one thing. Returns whether it is a ring with a sign in it."""
    kind = weighted(rng, words=5, button=3, label=2, sign=2, art=3)
    ink, fill = against(rng, ground, 60), colour(rng)
    sign = glyphs.icon(rng) if rng.random() < 0.5 else glyphs.printed(fonts.choose(rng), rng.choice(SIGNS))
    words = glyphs.printed(fonts.choose(rng), " ".join(rng.sample(WORDS.split(), rng.randint(1, 3))))
    if kind == "button":
        canvas.disc(at, radius, fill, ink, rng.choice([0, 0.1]) if fill != ground else 0.1)
        canvas.stamp(sign, at, radius * rng.uniform(0.8, 1.3), against(rng, fill, 70), widest=1.4 * radius)
    elif kind == "label" and room > 5 * radius:
        half = (min(room / 2, radius * rng.uniform(2, 5)), radius)
        canvas.box(at - half, at + half, fill, ink, rng.choice([0, 0.08]), radius * rng.uniform(0, 0.8))
        canvas.stamp(words, at, radius, against(rng, fill, 70), widest=1.7 * half[0])
    elif kind == "words" and room > 4 * radius:
        canvas.stamp(words, at, radius * rng.uniform(0.6, 1.4), ink, widest=room)
    elif kind == "sign":
        canvas.stamp(sign, at, radius * 1.3, ink, widest=2 * radius)
    else:
        for _ in range(rng.randint(1, 5)):
            points = at + np.array([[rng.uniform(-radius, radius) for _ in range(2)] for _ in range(4)])
            shape = weighted(rng, line=2, polygon=2, dot=1)
            if shape == "line":
                canvas.line(points[:2], colour(rng), spread(rng, 0.04, 0.3))
            elif shape == "polygon":
                canvas.polygon(points, colour(rng))
            else:
                canvas.disc(at, radius * rng.uniform(0.2, 1), colour(rng))
    return kind == "button"
