"""Pixels to positions. This needs NumPy but no Pillow, so that it runs in a browser too."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from hashi_tutor.errors import InputError
from hashi_tutor.records.cells import Cell
from hashi_tutor.records.scan import Scan, Shown
from hashi_tutor.vision import boards, finding
from hashi_tutor.vision.boards import FEWEST, Group
from hashi_tutor.vision.bridges import Links, read_links
from hashi_tutor.vision.choosing.islands import is_plausible
from hashi_tutor.vision.choosing.position import choose
from hashi_tutor.vision.finding import Sighting, circles_of
from hashi_tutor.vision.networks import UNREADABLE
from hashi_tutor.vision.parting import partings
from hashi_tutor.vision.reporting import Reading, report
from hashi_tutor.vision.sampling import Pixels, Pyramid, opaque
from hashi_tutor.vision.sniffing import check_pixels

_NO_ISLANDS = (
    "no Hashi board was found in the picture; "
    "it should show the whole board, with islands at least 15 pixels across"
)
_NO_PUZZLE = "no Hashi board was found in the picture; it has numbers, but they are nothing like a puzzle"


def read_pixels(pixels: Pixels, numbers: Shown | None = None) -> list[Scan]:
    """The position on each board in a picture, which is given as rows of RGB or RGBA bytes."""
    size = pixels.shape[1], pixels.shape[0]
    check_pixels(*size)
    pixels = opaque(pixels)
    upright = _Picture(pixels, numbers)
    found = upright.boards()
    # A phone held flat over a page cannot tell which way is up, and with enough guesses even numbers
    # that are upside down can have a solution.
    is_clear = found and all(_is_solved(each) and not each.chosen.doubts for each in found)
    if not is_clear and (turns := finding.turns_to_upright(upright.pyramid, upright.sightings)):
        found = max(found, _Picture(pixels, numbers, turns).boards(), key=_merit)
    if not found:
        has_islands = sum(seen.numbered > 0.9 for seen in upright.sightings) >= FEWEST
        raise InputError(_NO_PUZZLE if has_islands else _NO_ISLANDS)
    return [report(each, size) for each in found]


class _Picture:
    def __init__(self, pixels: Pixels, shown: Shown | None, turns: int = 0) -> None:
        self.pyramid = Pyramid(np.ascontiguousarray(np.rot90(pixels, turns)))
        self.sightings = finding.find(self.pyramid)
        self._shown, self._turns = shown, turns

    def boards(self) -> list[Reading]:
        """The likeliest board and then, among the islands that are left, each other that has a solution."""
        found = self._likeliest(self.sightings)
        if not found:
            return []
        while len(left := self._left_out(found)) >= FEWEST and all(map(_is_solved, found)):
            more = [each for each in self._likeliest(left) if _is_sound(each)]
            if not more:
                break
            found += more
        # A few may be buttons, but beside a small board they are as likely the rest of it.
        few = min(3, len(found[0].islands) // 4)
        has_others = sum(seen.numbered * seen.ringed > 0.9 for seen in left) > few
        return _in_reading_order([each._replace(has_others=has_others) for each in found])

    def _likeliest(self, sightings: list[Sighting]) -> list[Reading]:
        """The first reading, unless it has no solution and a later one of fair size has."""
        readings = self._readings(sightings)
        first = next(readings, [])
        if not first or any(map(_is_solved, first)):
            return first
        least = len(first[0].islands) / 6
        sound = (each for each in readings if all(map(_is_sound, each)) and len(each[0].islands) >= least)
        return next(sound, first)

    def _readings(self, sightings: list[Sighting]) -> Iterator[list[Reading]]:
        """Each is of one board, or of several that share rows or columns. A mere likeness comes last."""
        near = []
        for group in boards.groups(sightings):
            whole = self._read(group)
            is_solved = whole is not None and _is_solved(whole)
            pieces = []
            for parting in partings(self.pyramid, group.members) if group.ringed else ():
                if is_solved and not parting.is_plain:
                    continue
                members = [boards.largest_network(part) for part in parting.parts]
                read = [self._read(group._replace(members=part)) for part in members if len(part) >= FEWEST]
                parts = [each for each in read if each and _is_hashi(each)]
                sound = [each for each in parts if _is_sound(each)]
                if len(sound) == len(members) or (parting.is_plain and sound and not is_solved):
                    yield parts
                pieces += [sound] if sound else []
            if whole and _is_hashi(whole):
                yield [whole]
            elif whole and _is_near(whole):
                near.append([whole])
            yield from pieces
        yield from near

    def _read(self, group: Group) -> Reading | None:
        board = boards.lay_out(self.pyramid, group, self.sightings)
        if board is None:
            return None

        @cache
        def links(cells: frozenset[Cell]) -> Links:
            return read_links(
                self.pyramid, board.lattice, {cell: board.cells[cell] for cell in sorted(cells)}
            )

        chances = {cell: seen.chances for cell, seen in board.cells.items()}
        return Reading(group, board, choose(chances, links, self._shown), self._turns)

    def _left_out(self, found: list[Reading]) -> list[Sighting]:
        """What looks like the islands that were read, and lies beyond all their boards."""
        left = boards.alike(found[0].group, self.sightings)
        for reading in found:
            circles = circles_of(list(reading.islands.values()))
            view = reading.board.lattice.view
            flat, places = view.to_board(circles[:, :2]), view.to_board(circles_of(left)[:, :2])
            is_beyond = ((places < flat.min(0) - 1) | (places > flat.max(0) + 1)).any(1)
            left = [seen for seen, beyond in zip(left, is_beyond, strict=True) if beyond]
        return left


def _is_solved(reading: Reading) -> bool:
    numbers = reading.chosen.numbers
    return numbers.solutions != [] and not numbers.is_cap_guessed


def _is_sound(reading: Reading) -> bool:
    """Whether it is a puzzle beyond any luck."""
    return _is_solved(reading) and bool(reading.chosen.numbers.solution) and len(reading.islands) >= FEWEST


def _is_hashi(reading: Reading) -> bool:
    numbers = reading.chosen.numbers
    if 3 * list(numbers.classes.values()).count(UNREADABLE) > len(numbers.classes):
        return False
    if len(numbers.classes) < FEWEST:
        plain = sum(seen.numbered * seen.ringed > 0.9 for seen in reading.group.members)
        if plain < 3:
            return False
    if not (reading.group.needs_solution or reading.turns):
        return bool(numbers.solutions) or is_plausible(numbers)
    return _is_solved(reading) and bool(numbers.solutions) and len(numbers.classes) >= FEWEST


def _is_near(reading: Reading) -> bool:
    """Whether it is worth mending. A table or another kind of puzzle has other numbers than Hashi has."""
    numbers = reading.chosen.numbers
    plain = [number for number in numbers.classes.values() if number != UNREADABLE]
    if reading.turns or len(plain) < (FEWEST if reading.group.ringed else 8):
        return False
    return is_plausible(numbers, 0.9) and sum(plain) >= 2.2 * len(plain)


def _merit(found: list[Reading]) -> tuple[bool, int, int]:
    solved = sum(len(each.islands) for each in found if _is_solved(each))
    return bool(found), solved, -sum(len(each.chosen.doubts) for each in found)


def _in_reading_order(found: list[Reading]) -> list[Reading]:
    def place(reading: Reading) -> tuple[int, float]:
        """How many boards lie wholly above it, and how far to the right it is."""
        left, top, _ = circles_of(list(reading.islands.values())).min(0)
        return sum(all(seen.y < top for seen in other.islands.values()) for other in found), left

    return sorted(found, key=place)
