"""What a camera and a messaging app do to a picture: perspective, shadow, blur, noise and JPEG."""

import io
import math

import numpy as np
from PIL import Image, ImageFilter


def tilted(image, rng, surround, turn=12, lean=0.09):
    """The picture seen at an angle, and the matrix that takes its points there."""
    size = np.array(image.size, float)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size
    angle = math.radians(rng.uniform(-turn, turn))
    rotation = np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
    moved = (
        corners + [[rng.uniform(-lean, lean) * size.min() for _ in range(2)] for _ in range(4)]
    ) @ rotation
    moved -= moved.min(0)
    rows = []
    for (x, y), (u, v) in zip(moved, corners, strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    back = np.linalg.solve(rows, corners.ravel())
    frame = tuple(moved.max(0).astype(int).tolist())
    seen = image.transform(
        frame, Image.Transform.PERSPECTIVE, back.tolist(), Image.Resampling.BILINEAR, fillcolor=surround
    )
    return seen, np.linalg.inv(np.append(back, 1).reshape(3, 3))


def exposed(image, rng, blur):
    """Uneven light, the edge of a shadow, a lens out of focus and a noisy sensor."""
    noise = np.random.default_rng(rng.getrandbits(32))
    y, x = np.ogrid[0 : 1 : image.height * 1j, 0 : 1 : image.width * 1j]
    angle = rng.uniform(0, 2 * math.pi)
    slope = ((x - rng.random()) * math.cos(angle) + (y - rng.random()) * math.sin(angle)).astype(np.float32)
    shadow = rng.uniform(0, 0.5) * (1 + np.tanh(slope * rng.uniform(3, 60))) / 2
    light = (1 - shadow) * (rng.uniform(0.7, 1) + rng.uniform(-0.15, 0.15) * slope)
    tint = np.array([rng.uniform(0.88, 1.04) for _ in range(3)], np.float32)
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(blur))) * light[..., None] * tint
    grain = noise.standard_normal((*light.shape, 1), np.float32) * rng.uniform(0, 7)
    return Image.fromarray(np.clip(pixels + grain + rng.uniform(0, 25), 0, 255).astype(np.uint8))


def photocopied(image):
    """Black wherever it is darker than its surroundings."""
    grey = image.convert("L")
    is_paper = np.asarray(grey) > 0.9 * np.asarray(grey.filter(ImageFilter.BoxBlur(15)))
    return Image.fromarray(is_paper).convert("RGB")


def compressed(image, quality):
    saved = io.BytesIO()
    image.save(saved, "JPEG", quality=quality)
    return Image.open(saved).convert("RGB")


def photographed(image, rng):
    seen, _ = tilted(image.convert("RGB"), rng, (rng.randint(40, 200),) * 3)
    return compressed(exposed(seen, rng, rng.uniform(0.6, 1.5)), rng.randint(45, 85))
