"""What a default article costs to write and to read, on generated 13x13 puzzles."""

import re
import time
from statistics import median

from hashi_tutor import Options, explain, generate, solve

LEVELS = "easy", "medium", "hard"


def measure(scratch, seeds=4):
    walkthroughs = [
        solve(generate(13, 13, level=level, seed=seed)) for level in LEVELS for seed in range(seeds)
    ]
    for detail in ("story", "normal"):
        seconds, words, figures = [], [], []
        for number, walkthrough in enumerate(walkthroughs):
            start = time.perf_counter()
            path = explain(walkthrough, scratch / f"{detail}-{number}", Options(detail=detail))
            seconds.append(time.perf_counter() - start)
            text = path.read_text("utf-8")
            figures.append(text.count("!["))
            words.append(len(re.findall(r"\w[\w'×-]*", re.sub(r"!\[.*|\]\(.*?\)", "", text))))
        yield (
            f"{len(walkthroughs)} articles at 13x13, {detail}: median {1000 * median(seconds):.0f} ms, "
            f"{median(words):g} words and {median(figures):g} figures"
        )
