"""Puzzles to order."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from hashi_tutor.errors import GenerationError
from hashi_tutor.generator.cores import build_around, cores_that_fit
from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.drills import drill_of
from hashi_tutor.generator.grids import GridNetwork, grow_grid
from hashi_tutor.generator.network import Network
from hashi_tutor.generator.requests import check_grid, check_seed, check_web
from hashi_tutor.generator.steering import steer
from hashi_tutor.generator.target import Target, target_of
from hashi_tutor.generator.webs import WebNetwork
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle, Puzzle, WebPuzzle
from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.rules.model.clock import OutOfTimeError, check_time
from hashi_tutor.teaching.hints.hinting import hint
from hashi_tutor.teaching.options import deadline_after
from hashi_tutor.teaching.rating import rate

# A drill that only JSON can hold is passed over this many times before one is accepted.
_FUSSINESS = 40
# How many changes a search for a what-if gets before a stored core is used, and how many then vary that core.
_TRIES, _DRIFT = 800, 200


def generate(
    width: int,
    height: int,
    *,
    rule: str | None = None,
    level: str | None = None,
    seed: int = 0,
    density: float = 0.25,
    max_bridges: int = 2,
    drill: bool = False,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Puzzle:
    """A puzzle with one solution, whose hardest rule or level is the one given.

    `density` is the share of cells that are islands. A `drill` is solved up to the moment when its
    hardest rule is first needed. The same arguments give the same puzzle, or else a GenerationError.
    """
    target, deadline = target_of(rule, level), deadline_after(time_limit)
    check_seed(seed)
    islands = check_grid(width, height, density, max_bridges, target)
    easiest = LADDER[target.easiest]
    cores = cores_that_fit(easiest.id, width, height) if not easiest.find and max_bridges == 2 else []
    if target.is_extreme and not cores:
        raise GenerationError(f"a puzzle that needs {easiest.id} takes a grid of 11x9 or more")
    dice = Dice(seed, width, height, target.easiest, target.hardest)
    with giving_up(f"{width}x{height} puzzle of {islands} islands {target.words}", time_limit):
        puzzle = None
        if not target.is_extreme:
            network = grow_grid(width, height, islands, max_bridges, dice, deadline)
            puzzle = search(network, target, dice, deadline, drill, _TRIES if cores else None)
        while not puzzle:
            network = build_around(dice.pick(cores), width, height, islands, dice, deadline)
            puzzle = _confirmed(_drifted(network, target, dice, deadline).puzzle(), target, deadline, drill)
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
    seed: int = 0,
    drill: bool = False,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> WebPuzzle:
    """As `generate`, on a web. `unknown` is the share of knots that show "?"."""
    target, deadline = target_of(rule, level), deadline_after(time_limit)
    check_seed(seed)
    hidden = check_web(rings, spokes, hub, unknown, target)
    dice = Dice(seed, "web", rings, spokes, target.easiest, target.hardest)
    with giving_up(f"{rings}x{spokes} web {target.words}", time_limit):
        puzzle = search(WebNetwork(rings, spokes, bool(hub), hidden, dice), target, dice, deadline, drill)
    assert isinstance(puzzle, WebPuzzle)
    return puzzle


def search(
    network: Network, target: Target, dice: Dice, deadline: float, drill: bool, tries: int | None = None
) -> AnyPuzzle | None:
    """The first puzzle that the real rating, and for a drill the real hint, agrees with."""
    fussiness = _FUSSINESS if drill and network.shape.size <= 100 else 0
    for found, trial in steer(network, target, dice, deadline, tidy=drill, tries=tries):
        if trial.limits and fussiness:
            fussiness -= 1
            continue
        if puzzle := _confirmed(found.puzzle(), target, deadline, drill):
            return puzzle
    return None


def _drifted(network: GridNetwork, target: Target, dice: Dice, deadline: float) -> Network:
    """The last of many small changes that keep to the target. A nested what-if would survive none."""
    last: Network = network
    for found, _ in steer(
        network, target, dice, deadline, tidy=False, tries=0 if target.is_extreme else _DRIFT
    ):
        last = found
    return last


def _confirmed(puzzle: AnyPuzzle, target: Target, deadline: float, drill: bool) -> AnyPuzzle | None:
    hardest = rate(puzzle, time_limit=time_left(deadline)).hardest_rule
    # A rating that ran out of time must end the search, or the clock would steer it.
    check_time(deadline)
    if not (hardest and target.accepts(hardest)):
        return None
    if not drill:
        return puzzle
    position = drill_of(puzzle, hardest, deadline)
    agrees = (
        position
        and hint(position, level=2, path="easiest", time_limit=time_left(deadline)).hardest_rule == hardest
    )
    check_time(deadline)
    named = {"drill": hardest, "title": f"Drill: {hardest}"}
    return position.model_copy(update=named) if position and agrees else None


def time_left(deadline: float) -> float:
    return max(deadline - time.monotonic(), 0)


@contextmanager
def giving_up(wanted: str, time_limit: float) -> Iterator[None]:
    try:
        yield
    except OutOfTimeError:
        raise GenerationError(
            f"found no {wanted} in {time_limit:g} s",
            code="out-of-time",
            advice="try another size or seed, or a longer time limit",
        ) from None
