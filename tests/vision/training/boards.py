"""Draws a random board in a random look. Numbers are dealt at random, so a network cannot learn the rules."""

import itertools
import math
import random
from types import SimpleNamespace

import numpy as np
from PIL import Image

from hashi_tutor.vision.networks import UNREADABLE
from tests.vision.training import clutter, glyphs
from tests.vision.training.canvas import Canvas
from tests.vision.training.looks import against, colour, contrast, mix, spread, weighted


def random_board(rng, look):
    """Cells with their numbers, and links with their bridges. Crossing links never both have one."""
    columns, rows = (rng.randint(3, 9 if look.pitch < 2.6 else 6) for _ in range(2))
    apart = look.pitch < 2.15 or rng.random() < 0.4
    everywhere = list(itertools.product(range(columns), range(rows)))
    numbers, large = {}, rng.random() < 0.08 and look.writing == "font"
    for x, y in rng.sample(everywhere, max(4, min(26, round(len(everywhere) * rng.uniform(0.3, 0.8))))):
        if not (apart and {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & numbers.keys()):
            numbers[x, y] = rng.randint(9, 16) if large and rng.random() < 0.6 else rng.randint(1, 8)
            if look.counts_down and rng.random() < 0.45:
                numbers[x, y] = 0
            if rng.random() < 0.015 and not look.bare:
                numbers[x, y] = UNREADABLE
    pairs = []
    for axis in (0, 1):
        order = sorted(numbers, key=lambda cell, axis=axis: (cell[1 - axis], cell[axis]))
        pairs += [(a, b) for a, b in itertools.pairwise(order) if a[1 - axis] == b[1 - axis]]
    played = rng.choice([0, 0.15, 0.4, 0.4, 0.6, 0.8, 0.8, 1])
    doubles, links, covered = rng.choice([0, 0.3, 0.5, 0.5, 0.6]), {}, set()
    for pair in rng.sample(pairs, len(pairs)):
        links[pair] = 0
        if rng.random() < played and not covered & water(pair):
            links[pair] = 1 + (rng.random() < doubles)
            if large and look.apart < 0.55 and rng.random() < 0.5:
                links[pair] = rng.choice([3, 4] if look.apart < 0.42 else [3])
            covered |= water(pair)
    done = rng.random()
    finished = {cell for cell, number in numbers.items() if not number or rng.random() < done}
    unused = [pair for pair, count in links.items() if not count and not water(pair) & covered]
    crossed = {pair for pair in unused if look.crosses != "none" and rng.random() < 0.45}
    return SimpleNamespace(
        columns=columns, rows=rows, numbers=numbers, links=links, finished=finished, crossed=crossed
    )


def water(pair):
    (x0, y0), (x1, y1) = pair
    return set(itertools.product(range(x0, x1 + 1), range(y0, y1 + 1))) - set(pair)


def draw(rng, fonts, look, board):
    """The canvas, the place of every cell on it, and the lures around the board."""
    pitches = look.pitch * max(look.stretch, 1), look.pitch / min(look.stretch, 1)
    edge = look.pitch + 1 if look.coordinates else rng.choice([1.02, 1.3, 2, 3]) + 1.5 * look.photo
    margins = [edge + (rng.choice([0, 3, 5, 7]) if look.clutter else 0) for _ in range(4)]
    xs, ys = (
        margins[axis] + pitches[axis] * np.array([n + rng.uniform(-1, 1) * look.uneven for n in range(count)])
        for axis, count in enumerate((board.columns, board.rows))
    )
    size = xs[-1] + margins[2], ys[-1] + margins[3]
    smoothing = 1 if rng.random() < 0.12 and not look.photo else 3 if look.radius < 12 else 2
    if look.fine != "no" and rng.random() < 0.5:
        smoothing = 1
    canvas = Canvas(size, look.radius * smoothing, look.ground)
    wander = 0.18 if look.medium == "hand" else 0
    places = {
        (x, y): np.array([xs[x] + rng.gauss(0, wander), ys[y] + rng.gauss(0, wander)])
        for x, y in itertools.product(range(board.columns), range(board.rows))
    }
    _texture(canvas, rng, look)
    box = (xs[0] - edge, ys[0] - edge), (xs[-1] + edge, ys[-1] + edge)
    lures = clutter.scatter(canvas, rng, fonts, look.ground, size, box)
    if rng.random() < 0.3:
        canvas.box(*box, None, colour(rng), spread(rng, 0.05, 0.3))
    _grid(canvas, rng, look, xs, ys, pitches)
    labels = _coordinates(canvas, rng, look, xs, ys) if look.coordinates and not look.bare else []
    covered = {cell for pair, count in board.links.items() if count for cell in water(pair)}
    for pair, count in board.links.items():
        _under_bridges(canvas, rng, look, places[pair[0]], places[pair[1]], count, water(pair) & covered)
    crosses = {
        (a, b): _crosses(canvas, rng, look, places[a], places[b], round(math.dist(a, b)))
        for a, b in sorted(board.crossed)
    }
    for on_top in (False, True):
        for (a, b), count in board.links.items():
            if on_top == (look.on_top or look.pencil):
                faded = look.fades and look.fades(end in board.finished for end in (a, b))
                _bridges(canvas, rng, look, places[a], places[b], count, faded)
        if not on_top:
            for cell, number in board.numbers.items():
                _island(canvas, rng, look, places[cell], number, cell in board.finished)
    return SimpleNamespace(
        canvas=canvas, smoothing=smoothing, places=places, lures=lures, labels=labels, crosses=crosses
    )


def _texture(canvas, rng, look):
    if look.texture == "pattern":
        tone = mix(look.ground, look.bridge_colour, rng.uniform(0.05, 0.22))
        size = np.array(canvas.image.size) / canvas.unit
        wave = np.array([(x, 0.2 * math.sin(3 * x)) for x in np.linspace(0, rng.uniform(1, 4), 12)])
        for _ in range(int(size.prod() / rng.uniform(5, 20))):
            at = size * (rng.random(), rng.random())
            canvas.line(at + wave, tone, 0.1)
            if rng.random() < 0.15:
                canvas.disc(at, rng.uniform(0.2, 2), tone)
    elif look.texture != "none":
        side = 2 if look.texture == "gradient" else rng.choice([5, 12, 40, 120])
        noise = np.random.default_rng(rng.getrandbits(32)).normal(size=(side, side, rng.choice([1, 3])))
        depth = rng.uniform(0.02, 0.13) * contrast(look.ground, look.bridge_colour)
        tones = Image.fromarray(np.clip(look.ground + noise * depth, 0, 255).astype(np.uint8))
        canvas.image.paste(tones.resize(canvas.image.size, Image.Resampling.BILINEAR))


def _grid(canvas, rng, look, xs, ys, pitches):
    half = np.array(pitches) / 2
    if look.grid in ("dots", "chequer"):
        size, some = rng.uniform(0.06, 0.25), rng.random() < 0.4
        for (column, x), (row, y) in itertools.product(enumerate(xs), enumerate(ys)):
            if look.grid == "dots":
                canvas.disc((x, y), size, look.grid_colour)
            elif rng.random() < 0.3 if some else (column + row) % 2:
                canvas.box(np.subtract((x, y), half), np.add((x, y), half), look.grid_colour)
    elif look.grid == "walls":
        for at in itertools.product(xs, ys):
            for side in (1, -1), (-1, 1):
                ink = look.ink if rng.random() < 0.4 else look.grid_colour
                canvas.line([at + half * side, at + half], ink, min(look.grid_width, 0.15))
    elif look.grid != "none":
        beyond = 2 * half * look.grid_beyond
        if look.grid == "between":
            xs, ys, beyond = [xs[0] - half[0], *xs + half[0]], [ys[0] - half[1], *ys + half[1]], (0, 0)
        lines = [((x, ys[0] - beyond[1]), (x, ys[-1] + beyond[1])) for x in xs]
        lines += [((xs[0] - beyond[0], y), (xs[-1] + beyond[0], y)) for y in ys]
        period = rng.uniform(0.35, 0.9)
        for line in lines:
            if look.grid_dashed:
                canvas.dashes(*line, look.grid_colour, look.grid_width, period)
            else:
                canvas.line(line, look.grid_colour, look.grid_width)


def _coordinates(canvas, rng, look, xs, ys):
    ink, height = mix(look.ground, look.ink, rng.uniform(0.4, 1)), rng.uniform(0.55, 1.1)
    away = rng.uniform(1.7, look.pitch + 0.5)
    letters = rng.choice(["ABCDEFGHI", "abcdefghi", "123456789"])
    marks = [((x, ys[0] - away), letter) for x, letter in zip(xs, letters, strict=False)]
    marks += [((xs[0] - away, y), str(row + 1)) for row, y in enumerate(ys)]
    for at, text in marks:
        canvas.stamp(glyphs.printed(look.font, text), at, height, ink)
    # A frame that runs close by must not pass for their ring.
    if rng.random() < 0.6:
        out = max(away - height / 2 - rng.uniform(0.15, 0.7), 1.05)
        corners = (xs[0] - out, ys[0] - out), (xs[-1] + out, ys[-1] + out)
        canvas.box(*corners, None, ink, spread(rng, 0.04, 0.12))
    return [(*at, height / 1.2, int(text) if text.isdigit() else None) for at, text in marks]


def _under_bridges(canvas, rng, look, start, end, count, blocked):
    """Marks on a link that are not bridges."""
    if look.band and rng.random() < (0.5 if count else 0.12):
        canvas.line([start, end], look.band, min(look.apart + look.double + 0.5, 2))
    guided = {"all": True, "open": not blocked, "few": rng.random() < 0.2, "none": False}[look.guides]
    if guided and not count and look.guide_dashed:
        canvas.dashes(start, end, look.guide_colour, look.guide_width, look.dash)
    elif guided and not count:
        canvas.line([start, end], look.guide_colour, look.guide_width)


def _crosses(canvas, rng, look, start, end, cells):
    """Returns the centre of each cross that no island hides."""
    shares = {
        "middle": [0.5],
        "border": [(rng.randrange(cells) + 0.5) / cells],
        "along": [(cell + side) / cells for cell in range(1, cells) for side in (-0.23, 0.23)] or [0.5],
    }[look.crosses]
    reach = 1.05 * look.half[int(abs(end - start).argmax())] + 0.8 * look.cross_arm
    length, arm = math.dist(start, end), look.cross_arm
    centres = [start + (end - start) * share for share in shares if min(share, 1 - share) * length > reach]
    for centre in centres:
        for slope in (arm, arm), (arm, -arm):
            slope = np.add(slope, [rng.gauss(0, 0.15 * arm * look.pencil) for _ in range(2)])
            canvas.line([centre - slope, centre + slope], look.cross_colour, look.cross_width)
    return centres


def _bridges(canvas, rng, look, start, end, count, faded):
    length = math.dist(start, end)
    along = (end - start) / length
    across = along[::-1] * (1, -1)
    ink = look.second_colour if look.second_colour and rng.random() < 0.3 else look.bridge_colour
    ink = look.faded_colour if faded else ink
    width = look.single if count == 1 else look.double
    shift = rng.uniform(-1, 1) * (0.2 if look.pencil else look.off_centre)
    # In whole pixels of the canvas, so that rounding never closes a gap.
    apart = (
        max(
            round(look.apart * canvas.unit),
            max(round(width * canvas.unit), 1) + round(canvas.unit / look.radius),
        )
        / canvas.unit
    )
    for index in range(count):
        offset = (index - (count - 1) / 2) * apart + shift
        shore = math.sqrt(max(1 - offset**2, 0.2)) if look.on_top or look.pencil else 0
        shore = min(max(shore, look.short), length / 2 - 0.15)
        a, b = start + across * offset + along * shore, end + across * offset - along * shore
        if look.pencil:
            _pencil(canvas, rng, look, a, b, along, across, ink)
        elif look.typed and length > 1.5 * look.pitch:
            inset = along * (look.pitch / 2 - shore)
            canvas.dashes(a + inset, b - inset, ink, width, look.pitch, min(0.9, 1.3 / look.pitch))
        else:
            canvas.line([a, b], mix(ink, (0, 0, 0), 0.45) if look.edging else ink, width)
            if look.edging:
                canvas.line([a, b], ink, width * 0.65)
            for _ in range(int(length) * look.knobbly):
                at = a + (b - a) * rng.random() + across * rng.gauss(0, width / 2)
                canvas.disc(at, width * rng.uniform(0.4, 0.9), mix(ink, colour(rng), 0.3))


def _pencil(canvas, rng, look, start, end, along, across, ink):
    slack = min(0.2, math.dist(start, end) / 6)
    start, end = start + along * rng.gauss(0, slack), end + along * rng.gauss(0, slack)
    share = np.linspace(0, 1, 9)[:, None]
    sway = sum(rng.gauss(0, look.apart * 0.1) * np.cos(share * math.pi * wave) for wave in range(3))
    points = (
        start + (end - start) * share + across * (sway + 0.02 * math.dist(start, end) * share * (1 - share))
    )
    for piece in itertools.pairwise(points):
        canvas.line(piece, mix(look.ground, ink, rng.uniform(0.75, 1)), look.single)


def _island(canvas, rng, look, at, number, finished):
    fill, ring, ink = look.fill, look.ring_colour, look.digit_colour
    state = look.finished if finished else "same"
    same_each_time = random.Random(str(look.finished_fill))
    if state == "filled" and (look.ring or contrast(look.finished_fill, look.ground) > 25):
        fill = look.finished_fill
        ink = against(same_each_time, fill, 65, ink)
        ring = against(same_each_time, look.ground, 55, ring)
    elif state == "faded":
        share = min(same_each_time.uniform(0.3, 0.72), 1 - 42 / max(contrast(ink, fill), 42))
        fill, ring, ink = (mix(part, look.ground, share) for part in (fill, ring, ink))
    elif state == "inverted" and not look.bare and (look.ring or contrast(ink, look.ground) > 25):
        fill, ink = ink, fill
    if look.bare:
        ink = against(same_each_time, look.ground, 42, ink)
        if look.grid in ("through", "dots") or look.guides != "none" or look.band:
            canvas.disc(at, 0.9, look.ground)
    else:
        _shape(canvas, rng, look, at, fill, ring)
        _trim(canvas, rng, look, at, mix(fill, ink, 0.6))
    if number == UNREADABLE:
        mask = (
            glyphs.printed(look.font, rng.choice("????XAH")) if rng.random() < 0.8 else Image.new("L", (1, 1))
        )
    elif look.writing == "font":
        mask = glyphs.bent(rng, glyphs.printed(look.font, str(number), look.swell))
    else:
        mask = glyphs.stroked(rng, str(number), look.weight, look.writing == "hand")
    shake = 0.1 if look.medium == "hand" else 0.015
    centre = at + look.digit_shift + [rng.gauss(0, shake) for _ in range(2)]
    canvas.stamp(
        mask,
        centre,
        look.digit_height * rng.gauss(1, shake),
        ink,
        look.digit_width,
        1.63 * look.half[0],
        look.jagged,
    )
    if state == "struck":
        slope = np.array([1, -rng.uniform(0.6, 1.4)]) * rng.uniform(0.6, 0.9)
        canvas.line([at - slope, at + slope], mix(look.bridge_colour, fill, 0.3), min(look.single, 0.09))


def _trim(canvas, rng, look, at, ink):
    """What some apps add to an island: a second ring, a gauge, a badge, or stubs where bridges may start."""
    if look.trim == "inner":
        canvas.disc(at, 0.84, None, ink, 0.06)
    elif look.trim == "arcs":
        turn = np.linspace(0, rng.uniform(0.5, 6.2), 16)
        canvas.line(at + 0.95 * np.stack([np.sin(turn), -np.cos(turn)], 1), look.finished_fill, 0.2)
    elif look.trim == "badge" and rng.random() < 0.6:
        corner = at + np.array([0.8, -0.8])
        canvas.disc(corner, 0.38, look.finished_fill)
        canvas.stamp(glyphs.printed(look.font, rng.choice("1234")), corner, 0.45, ink)
    elif look.trim == "stubs" and look.pitch > 3:
        for way in rng.sample([(1, 0), (-1, 0), (0, 1), (0, -1)], rng.randint(1, 4)):
            canvas.line([at + way, at + np.multiply(way, 1.25)], look.ring_colour, 0.2)


def _shape(canvas, rng, look, at, fill, ring):
    if look.shadow and look.shape != "oblong":
        canvas.disc(at + np.array([0.08, 0.14]), 1.03, mix(look.ground, (0, 0, 0), 0.3))
    if look.medium == "screen" and rng.random() < 0.04:
        halo = weighted(rng, ring=1, glow=1)
        glow = mix(look.ground, colour(rng), 0.5) if halo == "glow" else None
        canvas.disc(at, rng.uniform(1.15, 1.45), glow, colour(rng), 0.12 * (halo == "ring"))
    if look.shape == "round":
        canvas.disc(at, 1, fill, ring, look.ring)
    elif look.shape in ("square", "oblong"):
        canvas.box(at - look.half, at + look.half, fill, ring, look.ring, look.corner)
    else:
        turn = np.linspace(0, 2 * math.pi, 33)
        if look.shape == "blob":
            reach = np.interp(
                turn, np.linspace(0, 2 * math.pi, len(look.outline) + 1), [*look.outline, look.outline[0]]
            )
        else:
            turn = turn * rng.uniform(0.95, 1.15) + rng.uniform(0, 7)
            reach = 1 + sum(
                rng.gauss(0, 0.07) * np.cos(turn * wave + rng.uniform(0, 7)) for wave in (0.5, 2, 2)
            )
        points = at + np.stack([np.cos(turn), np.sin(turn)], 1) * reach[:, None]
        canvas.polygon(points, fill)
        if look.ring:
            canvas.line(points, ring, min(look.ring, 0.15))
    for step in range(1, 5 * (look.shaded and look.shape != "oblong")):
        canvas.disc(at - 0.05 * step, 0.85 - 0.15 * step, mix(fill, (255, 255, 255), 0.06 * step))
