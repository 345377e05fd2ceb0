"""What a collection of puzzles is like."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from statistics import fmean, median
from typing import Literal, NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle, Record
from hashi_tutor.records.results import Rating, Verdict
from hashi_tutor.rules.ladder import LEVELS, RULES, VERSION
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.techniques import full_house, one_short_of_full
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.options import deadline_after
from hashi_tutor.teaching.rating import rate
from hashi_tutor.teaching.verdicts.sat import Solver


class Spread(Record):
    min: float
    median: float
    mean: float
    max: float


class Openings(Record):
    """The share of boards that offer each move before any bridge is drawn."""

    full_house: float
    one_short_of_full: float
    either: float


class Stats(Record):
    """A collection, ignoring any marks. A share runs from 0 to 1, and is null if it is a share of nothing."""

    format: Literal[1] = 1
    puzzles: int
    verdicts: dict[Verdict, int]
    # Islands a board, and on grids the share of cells that they take.
    islands: Spread
    density: Spread | None
    # How many islands see so many neighbours, and how many show each number or "?".
    neighbours: dict[int, int]
    mean_neighbours: float
    numbers: dict[str, int]
    # Of the joined pairs on boards with one solution, the share that has two bridges or more.
    double_share: float | None
    openings: Openings
    # How many of the rated boards have each level and each hardest rule, easiest first.
    levels: dict[str, int]
    hardest_rules: dict[str, int]
    ladder: int = VERSION


class Profile(NamedTuple):
    """All that is counted on one board. It is small, so that a large batch need not be held in memory."""

    rating: Rating
    density: float | None
    neighbours: Counter[int]
    numbers: Counter[int | None]
    joined: int
    doubles: int
    full_house: bool
    one_short: bool


def describe(puzzles: Iterable[AnyPuzzle], ratings: Iterable[Rating] | None = None) -> Stats:
    """Describe a collection. The puzzles are rated here unless `ratings` has one for each, in order."""
    boards = list(puzzles)
    rated = [rate(puzzle) for puzzle in boards] if ratings is None else list(ratings)
    if len(rated) != len(boards):
        raise InputError(f"each puzzle needs one rating, but there are {len(rated)} for {len(boards)}")
    return summarise(list(map(profile, boards, rated)))


def profile(puzzle: AnyPuzzle, rating: Rating, time_limit: float = DEFAULT_TIME_LIMIT) -> Profile:
    board = IndexedPuzzle(puzzle).board
    empty, islands = Position(board), range(board.size)
    bridges: list[int] = []
    if rating.verdict == "unique":
        with suppress(OutOfTimeError), Solver(board, deadline_after(time_limit)) as solver:
            bridges = solver.find() or []
    return Profile(
        rating=rating,
        density=board.size / (puzzle.width * puzzle.height) if isinstance(puzzle, Puzzle) else None,
        neighbours=Counter(map(len, board.around)),
        numbers=Counter(island.number for island in puzzle.islands),
        joined=sum(count > 0 for count in bridges),
        doubles=sum(count > 1 for count in bridges),
        full_house=any(full_house.find(empty, islands)),
        one_short=any(one_short_of_full.find(empty, islands)),
    )


def summarise(profiles: Sequence[Profile]) -> Stats:
    if not profiles:
        raise InputError("there are no puzzles to describe")
    neighbours = sum((each.neighbours for each in profiles), Counter[int]())
    numbers = sum((each.numbers for each in profiles), Counter[int | None]())
    densities = [each.density for each in profiles if each.density is not None]
    joined = sum(each.joined for each in profiles)
    levels = Counter(each.rating.level for each in profiles)
    hardest = Counter(each.rating.hardest_rule for each in profiles)
    return Stats(
        puzzles=len(profiles),
        verdicts=dict(sorted(Counter(each.rating.verdict for each in profiles).items(), reverse=True)),
        islands=_spread([each.numbers.total() for each in profiles]),
        density=_spread(densities) if densities else None,
        neighbours=dict(sorted(neighbours.items())),
        mean_neighbours=_mean(neighbours.elements()),
        numbers={
            "?" if number is None else str(number): numbers[number]
            for number in sorted(numbers, key=lambda number: (number is None, number))
        },
        double_share=round(sum(each.doubles for each in profiles) / joined, 4) if joined else None,
        openings=Openings(
            full_house=_mean(each.full_house for each in profiles),
            one_short_of_full=_mean(each.one_short for each in profiles),
            either=_mean(each.full_house or each.one_short for each in profiles),
        ),
        levels={level: levels[level] for level in LEVELS if levels[level]},
        hardest_rules={rule: hardest[rule] for rule in RULES if hardest[rule]},
    )


def _spread(values: Sequence[float]) -> Spread:
    least, middle, most = (round(pick(values), 4) for pick in (min, median, max))
    return Spread(min=least, median=middle, mean=_mean(values), max=most)


def _mean(values: Iterable[float]) -> float:
    return round(fmean(values), 4)
