"""Reading a file of many puzzles, at 1,000 and at 10,000."""

import json
import sys

from hashi_tutor import convert, generate, load_all
from tests.benchmark.clocks import peak_megabytes, timed

SHAPES = {
    "grids between blank lines": lambda puzzles: "\n\n".join(convert(each, "text") for each in puzzles),
    "grids under titles": lambda puzzles: "".join(f"Puzzle\n{convert(each, 'text')}\n\n" for each in puzzles),
    "game IDs": lambda puzzles: "\n".join(convert(each, "tatham") for each in puzzles),
    "JSON lines": lambda puzzles: "\n".join(convert(each, "json") for each in puzzles),
    "a JSON list": lambda puzzles: json.dumps([each.model_dump() for each in puzzles]),
}


def measure(scratch):
    puzzles = [generate(13, 13, level="easy", density=0.25, seed=seed) for seed in range(20)]
    path = scratch / "many.txt"
    for name, write in SHAPES.items():
        costs = []
        for count in (1_000, 10_000):
            path.write_text(write(puzzles * (count // len(puzzles))), "utf-8")
            costs.append(_cost(path, count))
        (few_seconds, few_peak), (seconds, peak) = costs
        yield (
            f"13x13s as {name}: 1,000 in {few_seconds:.2f} s and {few_peak:.0f} MB, "
            f"10,000 in {seconds:.1f} s and {peak:.0f} MB"
        )


def _cost(path, count):
    seconds, puzzles = timed(load_all, path)
    assert len(puzzles) == count
    loading = "import hashi_tutor, sys; hashi_tutor.load_all(sys.argv[1])"
    return seconds, peak_megabytes(sys.executable, "-c", loading, path)
