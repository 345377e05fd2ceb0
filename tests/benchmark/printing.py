"""A book of 60 puzzles from one text file, as a whole command."""

import sys

from hashi_tutor import convert, generate
from hashi_tutor.rules.ladder import LEVELS
from tests.benchmark import clocks

COUNT = 60


def measure(folder, puzzles=()):
    """Of the puzzles given it takes an even spread. With none, it makes 13x13s of five levels."""
    chosen = puzzles[:: max(1, len(puzzles) // COUNT)][:COUNT] or [
        generate(13, 13, level=LEVELS[seed % 5], seed=seed) for seed in range(COUNT)
    ]
    pile, book = folder / "pile.txt", folder / "book.pdf"
    pile.write_text("\n\n".join(convert(puzzle, "text").strip() for puzzle in chosen), "utf-8")
    command = sys.executable, "-m", "hashi_tutor", "book", pile, "-o", book
    done = clocks.run(*command)
    printed = len(done.output.splitlines()[:-1])
    yield f"{printed} of {len(chosen)} puzzles printed in {done.seconds:.1f} s, exit {done.status}"
    if not done.status:
        size = book.stat().st_size / 1e6
        yield f"{clocks.peak_megabytes(*command):.0f} MB of memory, for a PDF of {size:.1f} MB"
