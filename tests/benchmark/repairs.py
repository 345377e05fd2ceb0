"""How often the first typo offered is the true one."""

import random

from hashi_tutor import check
from hashi_tutor.records.results import Typo
from hashi_tutor.teaching.verdicts.mends import changed


def typos(puzzles):
    """One number of each puzzle of up to 13x13 is put out by one."""
    chance, places = random.Random(0), []
    for puzzle in puzzles:
        island = chance.choice(puzzle.islands)
        if puzzle.kind == "grid" and max(puzzle.width, puzzle.height) <= 13 and island.number:
            slip = chance.choice([n for n in (island.number - 1, island.number + 1) if n not in (0, 9)])
            found = check(changed(puzzle, [Typo(at=island.at, number=slip)])).repairs
            offered, true = found.typos if found else (), Typo(at=island.at, number=island.number)
            places.append(offered.index(true) if true in offered else len(puzzle.islands))
    first, three = (sum(place < most for place in places) for most in (1, 3))
    yield f"{len(places)} slips: the true one is first in {first}, and among the first three in {three}"
