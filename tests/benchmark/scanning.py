"""Reading pictures: how often it is exact on fresh screenshots, and what a phone's screenshot costs."""

import random
import shutil
import sys
from collections import Counter
from statistics import median

from hashi_tutor import InputError, generate
from tests.benchmark import clocks
from tests.vision import camera
from tests.vision.drawn import drawn, on_a_phone, read
from tests.vision.screenshots import display, half_played, in_sgt_bridges, outline


def measure(folder, count=50):
    position = half_played(generate(13, 13, seed=1), random.Random(1))
    on_a_phone(drawn(position, radius=33)).save(folder / "phone.png")
    command = sys.executable, "-m", "hashi_tutor", "scan", folder / "phone.png"
    seconds = median(clocks.run(*command).seconds for _ in range(5))
    yield f"a 1170x2532 screenshot of a 13x13: {seconds:.2f} s, {clocks.peak_megabytes(*command):.0f} MB"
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
        tally = Counter(outcome(*case) for case in cases)
        yield f"{count} {name} of sgt-bridges: " + ", ".join(f"{n} {kind}" for kind, n in tally.most_common())


def outcome(position, image):
    try:
        scan = read(image)
    except InputError:
        return "refused"
    if outline(scan.puzzle) == outline(position):
        return "exact with doubts" if scan.unsure else "exact"
    return "wrong with doubts" if scan.unsure else "wrong in silence"
