"""python -m tests.vision.training draw|train: see docs/pictures.md."""

import argparse
from pathlib import Path

import numpy as np

from tests.vision.training import glyphs, samples

BOARDS_PER_FILE = 500
WEIGHTS = Path(__file__).parents[3] / "tutor/vision/weights.npz"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the drawn samples")
    steps = parser.add_subparsers(dest="step", required=True)
    draw = steps.add_parser("draw", help=f"draws files FIRST to LAST, of {BOARDS_PER_FILE} boards each")
    draw.add_argument("first", type=int)
    draw.add_argument("last", type=int)
    draw.add_argument("--fonts", default="/usr/share/fonts", help="holds" + glyphs.FONT_PACKAGES)
    train = steps.add_parser("train", help="trains one network further, in the package's weights")
    train.add_argument("network", choices=["finder", "digits", "links"])
    train.add_argument("steps", type=int)
    train.add_argument("--rate", type=float, default=4e-3)
    asked = parser.parse_args()
    if asked.step == "draw":
        fonts = glyphs.Fonts(asked.fonts)
        asked.folder.mkdir(exist_ok=True)
        for index in range(asked.first, asked.last + 1):
            seeds = range(index * BOARDS_PER_FILE, (index + 1) * BOARDS_PER_FILE)
            np.savez(asked.folder / f"{index:03}.npz", **samples.batch(seeds, fonts))
        return
    from tests.vision.training import fitting

    fitting.train(asked.folder, asked.network, asked.steps, asked.rate, WEIGHTS)


main()
