"""Books of 60 and of 600 puzzles from one file, as whole commands."""

import re
import sys
from itertools import islice

from hashi_tutor import convert, generate
from hashi_tutor.rules.ladder import LEVELS
from tests.benchmark import clocks

# The typesetter is a process of its own, so its peak is added to the command's.
MEASURED = """
import atexit, resource
from hashi_tutor.cli import main
peaks = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
atexit.register(lambda: print(sum(resource.getrusage(whose).ru_maxrss for whose in peaks) // 1024))
main()
"""
# A child starts with its parent's peak, so a small Python stands between us and the command.
LAUNCHER = "import subprocess, sys; subprocess.run([sys.executable, '-c', *sys.argv[1:]])"


def measure(folder, puzzles=()):
    """Of the puzzles given it takes an even spread, and makes up the number with 13x13s."""
    for count, options in (60, ()), (600, ("--paper", "6x9in", "--lessons")):
        fitting = [each for each in puzzles if max(each.width, each.height) <= 17] if options else puzzles
        made = (generate(13, 13, level=LEVELS[seed % 2], seed=seed, settle_after=0) for seed in range(count))
        chosen = fitting[:: max(1, len(fitting) // count)][:count]
        chosen += islice(made, count - len(chosen))
        pile, book = folder / "pile.jsonl", folder / "book.pdf"
        pile.write_text("\n".join(convert(puzzle, "json") for puzzle in chosen), "utf-8")
        done = clocks.run(sys.executable, "-c", LAUNCHER, MEASURED, "book", pile, "-o", book, *options)
        *listed, size, _, megabytes = done.output.splitlines()
        pages = re.search(r"\d+ pages", size)[0]
        yield (
            f"{len(listed)} of {count} puzzles on {pages} {' '.join(options)}: {done.seconds:.1f} s and "
            f"{megabytes} MB, for a PDF of {book.stat().st_size / 1e6:.1f} MB"
        )
