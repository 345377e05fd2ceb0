"""Numbers and marks together. Some apps show on each island the bridges that it still lacks."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from hashi_tutor.records.cells import Cell
from hashi_tutor.records.scan import Shown
from hashi_tutor.vision.bridges import Links
from hashi_tutor.vision.choosing.islands import (
    SURE_OF_MISTAKE,
    Numbers,
    Why,
    choose_numbers,
    likeliest,
    solved,
)
from hashi_tutor.vision.choosing.links import Marks, choose_marks, count_wrong
from hashi_tutor.vision.lattice import Pair
from hashi_tutor.vision.networks import UNREADABLE, WATER
from hashi_tutor.vision.sampling import Floats

ReadLinks = Callable[[frozenset[Cell]], Links]


class Chosen(NamedTuple):
    shown: Shown
    numbers: Numbers
    marks: Marks
    # Of the islands.
    doubts: list[Why]
    could_show_other: bool = False

    @property
    def is_finished(self) -> bool:
        """Numbers and bridges that were read apart and agree throughout were read right."""
        return self.shown == "total" and self.marks.bridges in (self.numbers.solutions or ())

    @property
    def fits(self) -> bool:
        solution = self.numbers.solution
        return solution is not None and not count_wrong(self.marks.bridges, solution)


def choose(chances: Mapping[Cell, Floats], read_links: ReadLinks, told: Shown | None) -> Chosen:
    """Unless `told` what the numbers show, takes them for totals where that fits as well."""
    first = {cell: likeliest(each) for cell, each in chances.items()}
    counts = read_links(frozenset(cell for cell in first if first[cell] != WATER)).counts
    drawn = _at_each({pair: int(each.argmax()) for pair, each in counts.items()})
    cap = max([2, *(int(each.argmax()) for each in counts.values() if each.max() > SURE_OF_MISTAKE)])

    def read_as(shown: Shown) -> Chosen:
        added = drawn if shown == "missing" else Counter[Cell]()
        totals = {cell: _as_total(each, added[cell], drawn[cell]) for cell, each in chances.items()}
        numbers, doubts = choose_numbers(totals, cap)
        marks = choose_marks(read_links(frozenset(numbers.classes)), numbers)
        if shown == "missing":
            return _recounted(Chosen(shown, numbers, marks, doubts), added)
        return Chosen(shown, numbers, marks, doubts)

    if told or not drawn.total():
        return read_as(told or "total")
    total = read_as("total")
    zeros = sum(number == 0 and drawn[cell] > 0 for cell, number in first.items())
    if total.is_finished or (not zeros and total.fits and max(total.marks.bridges.values()) > 1):
        return total
    missing = read_as("missing")
    if zeros:
        # One 8 or 6 may look like a 0.
        return total if zeros == 1 and total.fits and not missing.fits else missing
    # On a board that counts down, few islands happen to lack just as many bridges as they have.
    met = sum(first[cell] == count for cell, count in drawn.items())
    is_strained = (
        missing.numbers.cap > cap or len(missing.doubts) > len(total.doubts) + len(missing.marks.doubts) * 2
    )
    if not missing.fits or is_strained or met > max(3, 0.6 * len(drawn)):
        return total
    is_overfull = any(drawn[cell] > number for cell, number in total.numbers.classes.items())
    if total.numbers.solution and not (is_overfull or total.numbers.is_cap_guessed):
        return total._replace(could_show_other=True)
    return missing._replace(could_show_other=bool(total.numbers.solutions) and not is_overfull)


def _at_each(bridges: Mapping[Pair, int]) -> Counter[Cell]:
    return Counter(cell for pair, count in bridges.items() for cell in pair * count)


def _as_total(chances: Floats, added: int, drawn: int) -> Floats:
    """No island has a total of 0: with bridges it is misread, and with none it may well be a button."""
    totals = np.concatenate([np.zeros(added, np.float32), chances[:WATER]])
    totals = np.concatenate([totals[:WATER], chances[WATER:]])
    totals[[0, WATER, UNREADABLE]] += totals[0] * np.array(
        [-1, 0, 1] if drawn else [-1, 0.6, 0.4], np.float32
    )
    return totals


def _recounted(chosen: Chosen, added: Counter[Cell]) -> Chosen:
    """A total is as doubtful as the bridges in it, and changes if they were settled otherwise."""
    drawn, numbers = _at_each(chosen.marks.bridges), chosen.numbers
    classes = {
        cell: number if number == UNREADABLE else min(max(number + drawn[cell] - added[cell], 1), WATER - 1)
        for cell, number in numbers.classes.items()
    }
    if classes != numbers.classes:
        numbers = solved(classes, numbers.cap)
    doubts = dict(chosen.doubts)
    for cell in (cell for pair, _ in chosen.marks.doubts for cell in pair if classes[cell] != UNREADABLE):
        doubts.setdefault((cell,), f"its total of {classes[cell]} counts a link that is in doubt")
    return chosen._replace(numbers=numbers, doubts=list(doubts.items()))
