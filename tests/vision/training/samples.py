"""Turns drawn boards into what each network learns from, cut out just as the reader cuts them."""

import math
import random

import numpy as np
from PIL import Image, ImageFilter

from hashi_tutor.records.geometry import grid_crossings
from hashi_tutor.vision.networks import UNREADABLE, WATER
from hashi_tutor.vision.sampling import CLOSE_UP, CROSS_ZOOM, PATCH, STRIP_LENGTH, Pyramid
from tests.vision import camera
from tests.vision.training.boards import draw, random_board
from tests.vision.training.looks import colour, random_look, spread

CROP, STRIDE = 96, 4
IGNORED = -1
NOTHING, RINGED, BARE, CROSS = range(4)
DECOY = 5


class Example:
    """One picture, and where in it each point of the drawing ended up."""

    def __init__(self, seed, fonts, deal=random_board):
        rng = self.rng = random.Random(seed)
        look = self.look = random_look(rng, fonts)
        self.board = deal(rng, look)
        drawn = self.drawn = draw(rng, fonts, look, self.board)
        image, self.matrix = drawn.canvas.image, np.diag([look.radius, look.radius, 1])
        image = image.reduce(drawn.smoothing)
        if rng.random() < 0.25:
            zoom = rng.uniform(1, 1.5)
            size = [round(side * zoom) for side in image.size]
            size[0] = round(size[0] * (spread(rng, 0.8, 1.3) if rng.random() < 0.4 else 1))
            self.matrix = np.diag([*np.divide(size, image.size), 1]) @ self.matrix
            image = image.resize(
                size, rng.choice([Image.Resampling.NEAREST, *[Image.Resampling.BICUBIC] * 3])
            )
        # No blur may be so heavy that a double bridge or a digit is truly lost.
        detail = min(look.apart * 0.33, look.digit_height * 0.09) * look.radius
        detail = detail if look.fine == "no" else 0.4
        if look.photo:
            image, matrix = camera.tilted(image, rng, colour(rng), rng.choice([4, 12, 22]))
            image, self.matrix = (
                camera.exposed(image, rng, rng.uniform(0.2, 1) * detail),
                matrix @ self.matrix,
            )
        elif rng.random() < 0.15:
            image = image.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 1) * detail))
        if look.medium != "screen" and look.radius > 14 and rng.random() < 0.1:
            image = camera.photocopied(image)
        if look.photo or rng.random() < 0.3:
            image = camera.compressed(image, rng.randint(35 if look.radius > 12 else 60, 92))
        self.image, self.pyramid = image, Pyramid(np.asarray(image))

    def placed(self, points):
        moved = np.c_[points, np.ones(len(points))] @ self.matrix.T
        return moved[:, :2] / moved[:, 2:]

    def frames(self, points, radii, shake):
        """Centres and axes, as unsteady as the reader's own."""
        points, noise = np.array(points), np.random.default_rng(self.rng.getrandbits(32))
        centres = self.placed(points)
        axes = np.stack([self.placed(points + step) - centres for step in np.eye(2)], 1)
        lengths = np.linalg.norm(axes, axis=2, keepdims=True)
        sizes = lengths.mean(1) * np.reshape(radii, (-1, 1))
        centres = centres + noise.normal(0, shake, centres.shape) * sizes
        sizes = sizes * np.exp(noise.normal(0, shake, sizes.shape) + noise.normal(0, shake))
        return centres, axes / lengths * sizes[:, None]

    def digits(self):
        """Patches, each with its number and kind."""
        rng, places, numbers = self.rng, self.drawn.places, self.board.numbers
        kind = BARE if self.look.bare else RINGED
        spots = [(*places[cell], 1, number, kind) for cell, number in some(rng, numbers.items(), 11)]
        crosses = [tuple(centre) for centres in self.drawn.crosses.values() for centre in centres]
        empty = [(*places[cell], 1) for cell in some(rng, places.keys() - numbers.keys(), 2)]
        for x, y, radius, number in some(rng, self.drawn.labels, 6):
            # The reader also looks at a coordinate as if it were as large as the islands.
            radius = rng.choice([radius, rng.uniform(radius, 1)])
            spots.append((x, y, radius, number, BARE) if number else (x, y, radius, WATER, NOTHING))
        for x, y, radius, ringed in some(rng, self.drawn.lures, 4):
            spots.append((x, y, radius, UNREADABLE if ringed else WATER, RINGED * ringed))
        near, angle = places[rng.choice(list(numbers))], rng.uniform(0, 7)
        stray = near + rng.uniform(0.8, 1.6) * np.array([math.cos(angle), math.sin(angle)])
        if min(math.dist(stray, places[cell]) for cell in numbers) > 0.75:
            empty.append((*stray, spread(rng, 0.4, 2.5)))
        spots += [(*centre, CROSS_ZOOM, WATER, CROSS) for centre in some(rng, crosses, 5)]
        # Where the reader may look for a cross and find none: on a link, and beside a cross.
        for a, b in some(rng, self.board.links, 3):
            length, steps = math.dist(places[a], places[b]), round(math.dist(a, b))
            share = rng.choice([rng.randint(0, 2 * steps) / (2 * steps), rng.random()])
            share = np.clip(share, min(1.15 / length, 0.5), max(1 - 1.15 / length, 0.5))
            empty.append((*(places[a] + (places[b] - places[a]) * share), CROSS_ZOOM))
        for centre in some(rng, crosses, 1):
            aside = np.array(rng.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])) * rng.uniform(0.33, 0.7)
            empty.append((*(centre + aside), CROSS_ZOOM))
        spots += [(*e, WATER, NOTHING) for e in empty if all(math.dist(e[:2], c) > 0.3 for c in crosses)]
        spots = np.array(spots)
        centres, axes = self.frames(spots[:, :2], spots[:, 2], 0.065)
        if rng.random() < 0.3:
            axes = np.eye(2) * np.linalg.norm(axes, axis=2, keepdims=True)
        return self.pyramid.patches(centres, axes).round().astype(np.uint8), spots[:, 3:].astype(np.int8)

    def links(self):
        """Strips and close-ups, each with its bridges (or DECOY, for no link) and a link that it crosses."""
        board, cells = self.board, list(self.drawn.places)
        centres, axes = self.frames(list(self.drawn.places.values()), 1, 0.04)
        decoys = {}
        for axis, last in enumerate((board.columns - 1, board.rows - 1)):
            for cell in board.numbers:
                line = [other[axis] for other in board.numbers if other[1 - axis] == cell[1 - axis]]
                for edge, outermost in (0, min(line)), (last, max(line)):
                    if cell[axis] == outermost != edge:
                        decoys[cell, (cell[0], edge) if axis else (edge, cell[1])] = DECOY
        chosen = some(self.rng, board.links.items(), 18) + some(self.rng, decoys.items(), 4)
        if not board.links:
            shapes = (STRIP_LENGTH, PATCH, 3), (*CLOSE_UP, 3)
            return *(np.zeros((0, *shape), np.uint8) for shape in shapes), np.zeros((0, 2), np.int8)
        starts, ends = (np.array([cells.index(pair[end]) for pair, _ in chosen]) for end in (0, 1))
        across = np.array([int(a[1] == b[1]) for (a, b), _ in chosen])
        spans = centres[starts], centres[ends], (axes[starts, across] + axes[ends, across]) / 2
        strips, close_ups = self.pyramid.strips(*spans), self.pyramid.close_ups(*spans)
        labels = np.array([(count, index) for index, (_, count) in enumerate(chosen)], np.int8)
        for first, second in grid_crossings(pair for pair, count in chosen if count != DECOY):
            labels[[first, second], 1] = second, first
        return strips.round().astype(np.uint8), close_ups.round().astype(np.uint8), labels

    def crop(self):
        """A square of the picture, and for each of its cells: island or not, the offset, the radius."""
        rng = self.rng
        spots = [(*self.drawn.places[cell], 1, True) for cell in self.board.numbers]
        spots += [(*lure[:3], False) for lure in self.drawn.lures if lure[3]]
        spots = np.array(spots + [(*label[:3], False) for label in self.drawn.labels])
        centres, axes = self.frames(spots[:, :2], spots[:, 2], 0)
        radii = np.linalg.norm(axes, axis=2).mean(1)
        wanted = rng.choices([spread(rng, 5.5, 14), spread(rng, 2, 4), spread(rng, 19, 40)], [86, 7, 7])[0]
        zoom = wanted / radii[0]
        middle = np.array([rng.uniform(0.15, 0.85) * side for side in self.image.size])
        corner = (middle - CROP / zoom / 2).round()
        grid = np.stack(np.meshgrid(*[np.arange(CROP, dtype=np.float32) + 0.5] * 2), -1)
        pixels = self.pyramid.sample((corner + grid / zoom).astype(np.float32), 1.2 / zoom)
        cells = (grid[: CROP // STRIDE, : CROP // STRIDE]) * STRIDE
        target = np.zeros((*cells.shape[:2], 4), np.float16)
        for centre, radius, island in zip((centres - corner) * zoom, radii * zoom, spots[:, 3], strict=True):
            distance = np.linalg.norm(centre - cells, axis=2)
            if radius > 4.2:
                target[distance < max(5.5, 0.45 * radius), 0] = IGNORED
            if island and 5 < radius < 15.5:
                near = distance < 3.3
                target[near, 0], target[near, 3] = 1, math.log(radius / 9)
                target[near, 1:3] = (centre - cells[near]) / STRIDE
        return pixels.round().astype(np.uint8), target


def some(rng, things, most):
    things = sorted(things)
    return rng.sample(things, min(most, len(things)))


def batch(seeds, fonts):
    examples = (Example(seed, fonts) for seed in seeds)
    parts = [(example.digits(), example.links(), example.crop()) for example in examples]
    crops = [part[2] for part in parts]
    return {
        "patches": np.concatenate([part[0][0] for part in parts]),
        "numbers": np.concatenate([part[0][1] for part in parts]),
        "strips": np.concatenate([part[1][0] for part in parts]),
        "close_ups": np.concatenate([part[1][1] for part in parts]),
        "bridges": np.concatenate([part[1][2] for part in parts]),
        "sizes": np.array([len(part[1][2]) for part in parts]),
        "crops": np.stack([crop[0] for crop in crops]),
        "targets": np.stack([crop[1] for crop in crops]),
    }
