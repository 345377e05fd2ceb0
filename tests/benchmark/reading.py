"""Reading a file of many puzzles, at 1,000 and at 10,000."""

import json
import time
import tracemalloc

from hashi_tutor import convert, generate, load_all

SHAPES = {
    "grids between blank lines": lambda puzzles: "\n\n".join(convert(each, "text") for each in puzzles),
    "grids under titles": lambda puzzles: "".join(f"Puzzle\n{convert(each, 'text')}\n\n" for each in puzzles),
    "game IDs": lambda puzzles: "\n".join(convert(each, "tatham") for each in puzzles),
    "JSON lines": lambda puzzles: "\n".join(convert(each, "json") for each in puzzles),
    "a JSON list": lambda puzzles: json.dumps([each.model_dump() for each in puzzles]),
}


def measure(scratch):
    puzzles = [generate(13, 13, level="easy", seed=seed) for seed in range(20)]
    path = scratch / "many.txt"
    for name, write in SHAPES.items():
        costs = []
        for count in (1_000, 10_000):
            path.write_text(write(puzzles * (count // len(puzzles))), "utf-8")
            costs.append(_cost(path, count))
        (few_seconds, few_bytes), (seconds, peak) = costs
        yield (
            f"10,000 of 13x13 as {name}: {seconds:.1f} s and {peak / 1e6:.0f} MB, "
            f"{seconds / few_seconds:.1f}x and {peak / few_bytes:.1f}x those of 1,000"
        )


def _cost(path, count):
    """CPU seconds and peak bytes, measured apart because tracing is slow."""
    start = time.process_time()
    assert len(load_all(path)) == count
    seconds = time.process_time() - start
    tracemalloc.start()
    load_all(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak
