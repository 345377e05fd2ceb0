"""A short text that is the same for two puzzles exactly when they are one puzzle in different layouts."""

from collections.abc import Sequence
from hashlib import blake2b

from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle


def fingerprint(puzzle: AnyPuzzle) -> str:
    """Turning, mirroring, marks, titles and whole rows or columns of water make no difference."""
    if isinstance(puzzle, Puzzle):
        standard: object = puzzle.max_bridges, _least_orientation(puzzle)
    else:
        # A web's knots are already numbered from the least of its turns and mirror images.
        standard = puzzle.rings, puzzle.spokes, list(IndexedPuzzle(puzzle).board.numbers)
    return blake2b(repr(standard).encode(), digest_size=8).hexdigest()


def _least_orientation(puzzle: Puzzle) -> list[tuple[int, ...]]:
    columns, rows = zip(*[named_cell(island.at) for island in puzzle.islands], strict=True)
    numbers = [-1 if island.number is None else island.number for island in puzzle.islands]
    across, down = _ranks(columns), _ranks(rows)
    return min(
        sorted(zip(*axes, numbers, strict=True)) for x in across for y in down for axes in ((x, y), (y, x))
    )


def _ranks(values: Sequence[int]) -> tuple[list[int], list[int]]:
    """Each value's place among those that occur, from either end."""
    rank = {value: index for index, value in enumerate(sorted(set(values)))}
    forward, last = [rank[value] for value in values], len(rank) - 1
    return forward, [last - index for index in forward]
