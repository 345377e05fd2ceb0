"""Puzzles to order."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from math import inf

from hashi_tutor.errors import GenerationError
from hashi_tutor.generator.cores import build_around, stored_cores
from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.networks.grids import grow_grid
from hashi_tutor.generator.networks.layouts import LayoutNetwork
from hashi_tutor.generator.networks.network import Network
from hashi_tutor.generator.networks.plot import Symmetry
from hashi_tutor.generator.networks.webs import WebNetwork
from hashi_tutor.generator.requests import check_grid, check_layout, check_seed, check_stops, check_web
from hashi_tutor.generator.searching import best, confirmed, first
from hashi_tutor.generator.target import Order, target_of
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle, WebPuzzle
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.teaching.options import deadline_after

# The share of cells that are islands. A drill is quicker to read with fewer.
_DENSITY, _DRILL_DENSITY = 1 / 3, 0.25
# A layout may hold few puzzles. It gets so many fresh starts, and each is steered for so many changes.
_STARTS, _STEERED = 4, 300


def generate(
    width: int,
    height: int,
    *,
    rule: str | None = None,
    level: str | None = None,
    stops: int | None = None,
    symmetry: Symmetry | None = None,
    seed: int = 0,
    density: float | None = None,
    max_bridges: int = 2,
    drill: bool = False,
    time_limit: float = DEFAULT_TIME_LIMIT,
    settle_after: float | None = None,
) -> Puzzle:
    """A puzzle with one solution, whose hardest rule or level is the one given.

    `stops` is how many of its steps are above easy, and `density` the share of cells that are islands.
    A `drill` is solved up to the moment when its hardest rule is first needed. The same arguments give
    the same puzzle, or else a GenerationError, unless the best so far is taken `settle_after` some seconds.
    """
    order = _order(rule, level, stops, seed, drill, time_limit, settle_after)
    target, deadline = order.target, order.deadline
    share = density if density is not None else _DRILL_DENSITY if drill else _DENSITY
    islands = check_grid(width, height, share, max_bridges, symmetry, target)
    check_stops(order, islands)
    dice = Dice(seed, width, height, target.easiest, target.hardest)

    grown = partial(grow_grid, width, height, islands, max_bridges, dice, deadline, symmetry)
    with giving_up(f"{width}x{height} puzzle of {islands} islands {order.words}", time_limit):
        puzzle = None
        if target.is_extreme:
            # Seed after seed takes core after core.
            core = stored_cores()[seed % len(stored_cores())]
            while not puzzle:
                network = build_around(core, width, height, islands, dice, deadline)
                puzzle = confirmed(network.puzzle(), order)
        puzzle = puzzle or _searched(partial(grown, exact=density is not None), order, dice)
    assert isinstance(puzzle, Puzzle)
    return puzzle


def generate_web(
    rings: int,
    spokes: int,
    *,
    hub: bool = False,
    unknown: float = 0.15,
    rule: str | None = None,
    level: str | None = None,
    stops: int | None = None,
    seed: int = 0,
    drill: bool = False,
    time_limit: float = DEFAULT_TIME_LIMIT,
    settle_after: float | None = None,
) -> WebPuzzle:
    """As `generate`, on a web. `unknown` is the share of knots that show "?"."""
    order = _order(rule, level, stops, seed, drill, time_limit, settle_after)
    hidden = check_web(rings, spokes, hub, unknown, order.target)
    check_stops(order, rings * spokes + bool(hub))
    dice = Dice(seed, "web", rings, spokes, order.target.easiest, order.target.hardest)
    with giving_up(f"{rings}x{spokes} web {order.words}", time_limit):
        puzzle = _searched(lambda: WebNetwork(rings, spokes, bool(hub), hidden, dice), order, dice)
    assert isinstance(puzzle, WebPuzzle)
    return puzzle


def fill_layout(
    layout: AnyPuzzle,
    *,
    rule: str | None = None,
    level: str | None = None,
    stops: int | None = None,
    seed: int = 0,
    drill: bool = False,
    time_limit: float = DEFAULT_TIME_LIMIT,
    settle_after: float | None = None,
) -> AnyPuzzle:
    """As `generate`, with a number for each "?" of the layout. Its marks hold in the solution."""
    order = _order(rule, level, stops, seed, drill, time_limit, settle_after)
    dice = Dice(seed, "layout", order.target.easiest, order.target.hardest)
    with giving_up(f"numbers for a puzzle {order.words}", time_limit, other="layout"):
        check_layout(layout, order)
        puzzle = _searched(lambda: LayoutNetwork(layout, dice, order.deadline), order, dice, _STARTS)
    if puzzle is None:
        cause = f"found no numbers that make this layout a puzzle {order.words}"
        raise GenerationError(cause, advice='ask for another level, or add "?" islands')
    return puzzle


def _order(
    rule: str | None,
    level: str | None,
    stops: int | None,
    seed: int,
    drill: bool,
    time_limit: float,
    settle_after: float | None,
) -> Order:
    check_seed(seed)
    settle_at = inf if settle_after is None else deadline_after(settle_after)
    return Order(target_of(rule, level), stops, drill, deadline_after(time_limit), settle_at)


def _searched(
    start: Callable[[], Network], order: Order, dice: Dice, starts: int | None = None
) -> AnyPuzzle | None:
    tries = _STEERED if starts else None
    for _ in range(starts) if starts else count():
        # Only the deeper search finds a what-if.
        if order.drill and not order.target.is_what_if:
            puzzle = first(start(), order, dice, tries)
        elif order.drill:
            whole = best(start(), order._replace(settle_at=-inf), dice, tries)
            puzzle = whole and confirmed(whole, order)
        else:
            puzzle = best(start(), order, dice, tries)
        if puzzle:
            return puzzle
    return None


@contextmanager
def giving_up(wanted: str, time_limit: float, other: str = "size") -> Iterator[None]:
    try:
        yield
    except OutOfTimeError:
        raise GenerationError(
            f"found no {wanted} in {time_limit:g} s",
            code="out-of-time",
            advice=f"try another {other} or seed, or a longer time limit",
        ) from None
