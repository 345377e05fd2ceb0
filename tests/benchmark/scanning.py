"""Reading pictures: how often it is exact on fresh screenshots, and what a phone's screenshot costs."""

import os
import random
import shutil
import sys
from collections import Counter
from statistics import median

from hashi_tutor import generate
from tests.benchmark import clocks
from tests.vision import camera
from tests.vision.drawn import drawn, on_a_phone
from tests.vision.judging import in_unseen_look, outcome
from tests.vision.screenshots import display, half_played, in_sgt_bridges
from tests.vision.training.glyphs import Fonts


def measure(folder, count=50):
    position = half_played(generate(13, 13, seed=1), random.Random(1))
    on_a_phone(drawn(position, radius=33)).save(folder / "phone.png")
    command = sys.executable, "-m", "hashi_tutor", "scan", folder / "phone.png"
    seconds = median(clocks.run(*command).seconds for _ in range(5))
    yield f"a 1170x2532 screenshot of a 13x13: {seconds:.2f} s, {clocks.peak_megabytes(*command):.0f} MB"
    fonts = Fonts(os.environ.get("HASHI_FONTS", "/usr/share/fonts"))
    looks = (in_unseen_look(seed, fonts) for seed in range(1000, 1000 + 6 * count))
    yield tallied(f"random looks in {len(fonts.all)} faces", ((shown, seen.image) for shown, seen in looks))
    bridges, xvfb = (
        shutil.which("sgt-bridges") or shutil.which("/usr/games/sgt-bridges"),
        shutil.which("Xvfb"),
    )
    if not (bridges and xvfb):
        yield "sgt-bridges or Xvfb is not installed"
        return
    with display(xvfb) as screen:
        shots = [in_sgt_bridges(bridges, screen, seed) for seed in range(100, 100 + count)]
    photos = [(shown, camera.photographed(image, random.Random(n))) for n, (shown, image) in enumerate(shots)]
    for name, cases in ("screenshots", shots), ("simulated photos", photos):
        yield tallied(f"{name} of sgt-bridges", cases)


def tallied(name, cases):
    tally = Counter(outcome(*case) for case in cases)
    return f"{tally.total()} {name}: " + ", ".join(f"{n} {kind}" for kind, n in tally.most_common())
