"""A puzzle as a command gets it, and what the user must be told about how it was read."""

import json
import re
import time
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from hashi_tutor.cli import terminal
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle
from hashi_tutor.records.results import Result, Verdict

if TYPE_CHECKING:
    from hashi_tutor.records.scan import Doubt, Scan

_NAME = r"[A-Z]+\d+"
_VERDICT_SECONDS = 2.0
_MOST_LISTED = 12
_FLAGS = {"numbers": "--numbers total or --numbers missing", "cap": "--max-bridges"}

# What is doubtful about a picture, less what the user has settled. None for anything but a picture.
Doubts = tuple["Doubt", ...] | None


class Given(NamedTuple):
    name: str
    puzzle: AnyPuzzle
    is_typed: bool = False
    scan: "Scan | None" = None
    doubts: Doubts = None
    # The file that the scan is of.
    picture: bytes = b""

    def as_json(self, result: Result) -> str:
        return with_doubts(result, self.doubts)

    def caution(self, verdict: Verdict | None = None) -> str:
        """The board as read, for a doubtful picture, or for a typed grid that has turned out broken."""
        if not isinstance(self.puzzle, Puzzle) or not (self.doubts or (self.is_typed and verdict == "none")):
            return ""
        from hashi_tutor.cli.boards import marked_board

        name, puzzle = terminal.shortened(self.name), self.puzzle
        size = f"{puzzle.width} wide and {puzzle.height} high, with {len(puzzle.islands)} islands"
        board = marked_board(puzzle, [doubt.at[0] for doubt in self.doubts or () if len(doubt.at) == 1])
        if not self.doubts:
            return f"{name} has no solution as it was read: {size}.\n{board}".strip()
        lines = [f"  {'–'.join(doubt.at) or 'The board'}: {advised(doubt)}" for doubt in self.doubts]
        if lines[_MOST_LISTED + 1 :]:
            lines[_MOST_LISTED:] = [f"  and {len(lines) - _MOST_LISTED} more, which `scan` lists"]
        mend = 'Compare it with the picture. --set "C3=4 E5=." mends islands, and --bridges mends links.'
        opening = f"{name} may have been misread. It was read as {size}."
        return "\n".join(filter(None, (opening, board, *lines, mend)))


def advised(doubt: "Doubt") -> str:
    return f"{doubt.why}; {_FLAGS[doubt.code]} settles it" if doubt.code in _FLAGS else doubt.why


def with_doubts(result: Result, doubts: Doubts) -> str:
    """As JSON. A program that reads only the records still learns of a picture's doubts."""
    text = terminal.as_json(result)
    if doubts is None:
        return text
    unsure = json.dumps([doubt.model_dump() for doubt in doubts], separators=(",", ":"))
    return f'{text[:-1]},"unsure":{unsure}}}'


def doubts_left(
    scan: "Scan", puzzle: AnyPuzzle, islands: str, marks: str, cap: int | None = None
) -> tuple["Doubt", ...]:
    """What is still doubtful after these words of --set and --bridges, and this --max-bridges."""
    from hashi_tutor.records.scan import Doubt

    settled = {frozenset([name]) for name in re.findall(_NAME, islands.upper())}
    for path in marks.replace("x", "-").upper().split():
        settled.update(map(frozenset, pairwise(re.findall(_NAME, path))))
    doubts = [
        doubt
        for doubt in scan.unsure
        if frozenset(doubt.at) not in settled and not (cap and doubt.code == "cap")
    ]
    count = _count_solutions(puzzle)
    if count and scan.numbers == "total" and _meets_every_number(puzzle):
        return ()
    if count == 1:
        doubts = [doubt for doubt in doubts if doubt.code != "no-solution"]
    if islands and count == 1:
        return tuple(doubt for doubt in doubts if doubt.at or doubt.code == "numbers")
    if count == 0 and not any(doubt.code == "no-solution" for doubt in doubts):
        doubts.append(Doubt(at=(), why="as read, it has no solution", code="no-solution"))
    elif count == 2:
        doubts = [doubt for doubt in doubts if doubt.code != "no-solution"]
        doubts.append(Doubt(at=(), why="as read, it has more than one solution", code="several-solutions"))
    return tuple(doubts)


def _meets_every_number(puzzle: AnyPuzzle) -> bool:
    drawn = Counter(name for link in puzzle.links for name in (link.a, link.b) * link.min)
    return isinstance(puzzle, Puzzle) and all(drawn[island.at] == island.number for island in puzzle.islands)


def _count_solutions(puzzle: AnyPuzzle) -> int | None:
    from hashi_tutor.rules.model.clock import OutOfTimeError
    from hashi_tutor.rules.model.position import Position
    from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
    from hashi_tutor.teaching.verdicts.sat import two_solutions

    with suppress(OutOfTimeError):
        return len(two_solutions(Position(IndexedPuzzle(puzzle).board), time.monotonic() + _VERDICT_SECONDS))
    return None
