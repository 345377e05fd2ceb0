"""The short cut for plain grids never disagrees with the full reader."""

import random

from hashi_tutor.formats import parse
from hashi_tutor.formats.typed.plain_grid import read_plain_grid


def plain_text(chance):
    width, height = chance.randint(1, 6), chance.randint(1, 5)
    symbols = chance.choice("..-0") * 20 + "12348" * 2 + chance.choice(["", "", "9", "-.0", " "])
    rows = [chance.choices(symbols, k=width) for _ in range(height)]
    islands = sum(symbol in "12348" for row in rows for symbol in row)
    size = chance.choice(["", f"{height} {width}\n", f"{width} {height} {islands}\n", "4 4\n", "4 4 4\n"])
    return size + "\n".join(map(chance.choice(["", " ", "  "]).join, rows))


def test_the_short_cut_agrees_with_the_full_reader():
    chance = random.Random(1)
    texts = [plain_text(chance) for _ in range(5000)]
    taken = {text: puzzle for text in texts if (puzzle := read_plain_grid(text))}
    assert len(taken) > 300
    for text, puzzle in taken.items():
        assert parse(text, format="grid") == puzzle, text
