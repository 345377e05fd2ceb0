"""A random look: the colours, shapes and sizes that one imagined app or pen would use throughout."""

import colorsys
import math
import re
from types import SimpleNamespace


def weighted(rng, **weights):
    return rng.choices(list(weights), list(weights.values()))[0]


def spread(rng, low, high):
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def mix(first, second, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))


def contrast(first, second):
    red, green, blue = (a - b for a, b in zip(first, second, strict=True))
    return abs(0.3 * red + 0.59 * green + 0.11 * blue) * 0.75 + max(map(abs, (red, green, blue))) * 0.25


def colour(rng):
    kind = weighted(rng, white=3, black=3, grey=2, pale=2, dark=1.5, vivid=3, any=2)
    if kind in ("white", "black", "grey"):
        level = {"white": 255 - rng.choice([0, 0, 15, 40]), "black": rng.choice([0, 0, 25, 50])}
        return (level.get(kind, rng.randint(60, 220)),) * 3
    depth, light = {
        "pale": (rng.uniform(0.03, 0.35), rng.uniform(0.85, 1)),
        "dark": (rng.uniform(0.2, 1), rng.uniform(0.1, 0.45)),
        "vivid": (rng.uniform(0.7, 1), rng.uniform(0.6, 1)),
        "any": (rng.random(), rng.random()),
    }[kind]
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(rng.random(), depth, light))


def against(rng, ground, least, usual=None):
    """A colour that shows on the ground; most often the usual one, if that does."""
    chosen = usual if usual and rng.random() < 0.65 else colour(rng)
    while contrast(chosen, ground) < least:
        chosen = colour(rng)
    return chosen


def random_look(rng, fonts):
    """Lengths are in island radii, apart from `radius` itself, which is in pixels."""
    look = SimpleNamespace()
    look.medium = weighted(rng, screen=72, print=20, hand=8)
    look.photo = look.medium != "screen" or rng.random() < 0.14
    look.radius = spread(rng, 9.5 if look.photo else 6.8, 26 if rng.random() < 0.9 else 36)
    # Lines a pixel wide or a pixel apart, however large the islands.
    look.fine = weighted(rng, no=80, gap=11, lines=4, both=5) if not look.photo else "no"
    if look.fine != "no":
        look.radius = spread(rng, 14, 48)
    if look.medium == "screen":
        look.ground = colour(rng) if rng.random() < 0.7 else (rng.choice([255, 255, 240, 215]),) * 3
        look.ink = against(rng, look.ground, 100, (0, 0, 0))
    else:
        look.ground = mix((255, 255, 255), colour(rng), rng.uniform(0, 0.2))
        look.ink = against(rng, look.ground, 110, (20, 20, 20))
    look.texture = weighted(rng, none=76, gradient=8, clouds=11, pattern=5)
    _islands(look, rng, fonts)
    _bridges(look, rng)
    _water(look, rng)
    return look


def _islands(look, rng, fonts):
    screen, hand = look.medium == "screen", look.medium == "hand"
    look.shape = "wobbly" if hand else "round"
    if screen:
        look.shape = weighted(rng, round=73, square=6, oblong=9, blob=5, bare=7)
    # Half the width and half the height of a tile.
    wide = spread(rng, 1.1, 1.4) ** rng.choice([1, -1]) if look.shape == "oblong" else 1
    look.half = 0.95 * wide, 0.95 / wide
    look.bare = look.shape == "bare"
    look.corner = rng.choice([0, rng.uniform(0, 0.6)])
    look.outline = [rng.uniform(0.75, 1.25) for _ in range(rng.randint(5, 14))]
    look.pitch = spread(rng, 1.6, 2.3) if rng.random() < 0.3 and not hand else spread(rng, 2.3, 5.5)
    look.stretch = spread(rng, 0.75, 1.33) if rng.random() < 0.15 and look.pitch > 2.8 else 1
    if look.shape == "oblong":
        look.pitch = max(look.pitch / 1.2, 2.2 * min(look.half))
        look.stretch = wide**2 * rng.uniform(1, 1.15) ** (1 if wide > 1 else -1)
    look.uneven = rng.uniform(0, 0.2) if rng.random() < 0.15 and look.pitch > 2.6 else 0
    look.fill = look.ground
    if screen and not look.bare and rng.random() < 0.7:
        look.fill = colour(rng) if rng.random() < 0.7 else (255, 255, 255)
    ringless = contrast(look.fill, look.ground) > 35 and rng.random() < 0.5
    look.ring = 0 if ringless else max(spread(rng, 0.03, 0.24), 0.7 / look.radius)
    look.ring_colour = against(rng, look.ground, 55, look.ink)
    look.digit_colour = against(rng, look.fill, rng.choice([55, 90, 110]), look.ink)
    look.shaded = screen and rng.random() < 0.12
    look.shadow = screen and rng.random() < 0.12
    look.font = fonts.choose(rng)
    look.swell = 0 if re.search("Black|Heavy|Extra|Ultra", look.font) else rng.choice([0, 0, 0, 1, 1, 2])
    look.writing = "hand" if hand and rng.random() < 0.8 else weighted(rng, font=88, angular=10, hand=2)
    look.weight = rng.uniform(0.07, 0.16) if hand else rng.uniform(0.1, 0.3)
    height = rng.uniform(0.75, 1.4) if rng.random() < 0.75 else rng.uniform(0.3, 0.8)
    look.digit_height = 1.2 if look.bare else max(height, (9 if look.photo else 6.5) / look.radius)
    look.digit_height = min(look.digit_height, 1.6 * look.half[1])
    wide = look.writing == "angular" or rng.random() < 0.08
    look.digit_width = spread(rng, 0.8, min(2.2, 2 / look.digit_height)) if wide else rng.uniform(0.9, 1.1)
    look.digit_shift = [rng.gauss(0, 0.06 * (not look.bare)) for _ in range(2)]
    look.finished = weighted(rng, same=30, filled=35, faded=20, inverted=7, struck=8)
    if not screen:
        look.finished = weighted(rng, same=3, struck=1)
    look.finished_fill = colour(rng)
    look.counts_down = screen and rng.random() < 0.15
    look.trim = weighted(rng, none=85, inner=5, arcs=4, badge=3, stubs=3) if screen else "none"
    look.jagged = screen and rng.random() < 0.06


def _bridges(look, rng):
    look.pencil = look.medium == "hand" or (look.medium == "print" and rng.random() < 0.75)
    look.bridge_colour = against(rng, look.ground, 50, look.ink)
    width = spread(rng, 0.04, 0.3) if rng.random() < 0.88 else rng.uniform(0.3, 0.55)
    if look.pencil:
        width = spread(rng, 0.05, 0.2)
        look.bridge_colour = mix(look.ground, look.bridge_colour, rng.uniform(0.6, 1))
    if look.fine in ("lines", "both"):
        width = rng.uniform(0.9, 1.5) / look.radius
    elif look.fine == "gap":
        width = min(width, 0.25)
    look.single = max(width, 0.8 / look.radius)
    look.double = max(min(look.single, 0.42) * rng.choice([1, 1, 1, 0.7]), 0.8 / look.radius)
    gap = look.double * rng.uniform(0.6, 1.5) if rng.random() < 0.45 else spread(rng, 0.1, 0.8)
    gap = max(gap, (1.7 if look.photo else 1) / look.radius, 0.07, 0.25 * look.pencil)
    if look.fine in ("gap", "both"):
        gap = rng.uniform(1, 1.8) / look.radius
    look.apart = min(look.double + gap, 1.25)
    # Whether a bridge fades when either of its islands is finished, or both.
    look.fades = rng.choice([any, any, all]) if look.medium == "screen" and rng.random() < 0.16 else None
    strength = contrast(look.bridge_colour, look.ground)
    look.faded_colour = mix(look.ground, look.bridge_colour, max(rng.uniform(0.18, 0.6), 28 / strength))
    if look.fades and rng.random() < 0.3:
        look.faded_colour = against(rng, look.ground, 35, (rng.randint(130, 200),) * 3)
    if look.fades and look.finished == "same":
        look.finished = "faded"
    look.short = rng.uniform(1, 1.35) if look.bare or (rng.random() < 0.12 and look.pitch > 3) else 0
    look.typed = look.bare and rng.random() < 0.5
    look.off_centre = rng.uniform(0, 0.15) if rng.random() < 0.15 else 0
    look.second_colour = against(rng, look.ground, 70) if rng.random() < 0.25 else None
    look.band = mix(look.ground, colour(rng), rng.uniform(0.2, 0.9)) if rng.random() < 0.15 else None
    if look.band and contrast(look.band, look.ground) > 0.4 * contrast(look.bridge_colour, look.ground):
        look.band = mix(look.ground, (255, 255, 255), 0.2 if sum(look.ground) < 500 else 1)
    look.edging = look.single > 0.2 and not look.pencil and look.fine == "no" and rng.random() < 0.2
    look.knobbly = not look.pencil and look.fine == "no" and rng.random() < 0.04
    look.on_top = not look.pencil and look.shape != "oblong" and rng.random() < 0.05


def _water(look, rng):
    look.grid = weighted(rng, none=40, through=30, between=18, dots=5, chequer=5, walls=2)
    if look.bare and rng.random() < 0.5:
        look.grid = rng.choice(["between", "walls"])
    faintest = look.faded_colour if look.fades else look.bridge_colour
    strength = contrast(faintest, look.ground)
    tone = look.ink if rng.random() < 0.7 else colour(rng)
    share = rng.uniform(0.06, 0.5) * strength / max(contrast(tone, look.ground), 1)
    look.grid_colour = mix(look.ground, tone, min(share, 1))
    look.grid_width = max(spread(rng, 0.03, 0.14), 0.6 / look.radius)
    if rng.random() < 0.13:
        look.grid_width = rng.uniform(0.15, 0.7)
    elif rng.random() < 0.3 and (look.grid == "between" or look.single > 2.2 * look.grid_width):
        look.grid_colour = mix(look.ground, look.ink, rng.uniform(0.5, 1))
    look.grid_dashed = rng.random() < 0.15
    look.grid_beyond = rng.choice([0, 0, 0.5, 0.5, 1])
    look.guides = weighted(rng, none=70, all=11, open=10, few=9) if look.medium == "screen" else "none"
    look.guide_colour = mix(look.ground, faintest, rng.uniform(0.12, 0.45))
    look.guide_width = max(look.single * rng.choice([1, 1, 0.5]), 0.7 / look.radius)
    look.guide_dashed = rng.random() < (0.85 if look.guides == "few" else 0.2) and not look.typed
    look.dash = spread(rng, 0.35, 1.1) + look.guide_width
    if look.guide_dashed:
        look.guide_colour = mix(look.ground, look.bridge_colour, rng.uniform(0.25, 0.8))
    # Where a link is crossed out: in its middle, between two of its cells, or all along it.
    look.crosses = weighted(rng, none=70, middle=16, border=8, along=6)
    look.cross_arm = max(spread(rng, 0.14, 0.24 if look.crosses == "along" else 0.5), 2 / look.radius)
    look.cross_width = max(look.cross_arm * spread(rng, 0.12, 0.55), 0.8 / look.radius)
    look.cross_colour = against(rng, look.ground, 50, look.ink)
    look.coordinates = rng.random() < 0.25
    look.clutter = rng.random() < (0.45 if look.radius < 28 else 0.1)
