"""Refusing what makes no sense, and what no search could find."""

from hashi_tutor.errors import GenerationError, InputError
from hashi_tutor.generator.cores import fitting_turns, stored_cores
from hashi_tutor.generator.networks.joining import check_joinable
from hashi_tutor.generator.networks.plot import SYMMETRIES, Symmetry
from hashi_tutor.generator.target import CLOSING_RULES, Order, Target
from hashi_tutor.limits import MAX_BRIDGES, MAX_RINGS, MAX_SIDE, MAX_SPOKES
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.rules.ladder import LADDER, RANK
from hashi_tutor.teaching.indexed_puzzle import checked_puzzle

# Where a link holds one bridge, full house says all that these could.
NEED_DOUBLES = ("one-short-of-full", "exact-fit", "leftover")


def check_grid(
    width: int, height: int, density: float, cap: int, symmetry: Symmetry | None, target: Target
) -> int:
    """Returns how many islands the board is to have."""
    _check_whole("the width", width, 1, MAX_SIDE)
    _check_whole("the height", height, 1, MAX_SIDE)
    _check_whole("the most bridges on a link", cap, 1, MAX_BRIDGES)
    _check_share("the density", density)
    if not density:
        raise InputError("the density must be above 0")
    if symmetry not in (None, *SYMMETRIES):
        raise InputError(f"there is no symmetry {symmetry!r:.40}; choose from {', '.join(SYMMETRIES)}")
    _check_rule(target, cap)
    if target.is_extreme and symmetry:
        raise GenerationError("an extreme puzzle is built around a stored core, which has no symmetry")
    if target.is_extreme and not fitting_turns(stored_cores()[0], width, height):
        raise GenerationError("a puzzle that needs nested-what-if takes a grid of 11x9 or more")
    if min(width, height) < 3:
        raise GenerationError(f"a {width}x{height} board is too narrow; each side must be 3 or more")
    islands = max(round(density * width * height), 3)
    if islands > width * height // 2:
        raise GenerationError(
            f"{islands} islands cannot be joined on a {width}x{height} board without touching"
        )
    _check_room(islands, target)
    return islands


def check_web(rings: int, spokes: int, hub: bool, unknown: float, target: Target) -> int:
    """Returns how many knots are to show "?"."""
    _check_whole("the number of rings", rings, 1, MAX_RINGS)
    _check_whole("the number of spokes", spokes, 3, MAX_SPOKES)
    _check_share("the share of unknown knots", unknown)
    _check_rule(target, cap=1)
    knots = rings * spokes + bool(hub)
    hidden = round(unknown * knots)
    if hidden == knots:
        raise GenerationError('a web of nothing but "?" knots has several solutions')
    return hidden


def check_layout(layout: AnyPuzzle, order: Order) -> None:
    islands = checked_puzzle(layout).islands
    if all(island.number is not None for island in islands):
        raise InputError('the layout has no "?" island to give a number to')
    if len(islands) < 2:
        raise InputError("a layout needs two islands or more")
    if order.target.is_extreme:
        raise GenerationError("an extreme puzzle is built around a stored core, so it cannot keep a layout")
    _check_rule(order.target, layout.max_bridges)
    check_stops(order, len(islands))
    check_joinable(layout, order.deadline)
    _check_room(len(islands), order.target)


def check_stops(order: Order, islands: int) -> None:
    stops, target = order.stops, order.target
    if stops is None:
        return
    _check_whole("the number of stops", stops, 0, MAX_SIDE * MAX_SIDE)
    if order.drill:
        raise InputError("a drill is one step, so it takes no number of stops")
    if target.is_extreme:
        raise GenerationError("an extreme puzzle has the stops of its stored core, which cannot be chosen")
    if LADDER[target.hardest].level == "easy" if stops else LADDER[target.easiest].level != "easy":
        has = "none" if stops else "at least one"
        raise GenerationError(f"a stop is a step above easy, so a puzzle {target.words} has {has}")
    if stops > islands:
        raise GenerationError(f"{islands} islands are too few for {stops} stops")


def check_seed(seed: int) -> None:
    if not isinstance(seed, int) or isinstance(seed, bool):
        raise InputError(f"the seed must be a whole number, not {seed!r}")


def _check_room(islands: int, target: Target) -> None:
    if (islands < 4 and target.easiest > RANK["last-neighbour"]) or (
        islands < 5 and target.easiest > RANK["isolated-pair"]
    ):
        raise GenerationError(
            f"{islands} islands are too few for a puzzle {target.words}",
            advice="ask for a larger or denser board",
        )


def _check_rule(target: Target, cap: int) -> None:
    if target.easiest != target.hardest:
        return
    rule = LADDER[target.hardest].id
    if rule in CLOSING_RULES:
        raise GenerationError(f"{rule} draws no bridge, so it is never a puzzle's hardest rule")
    if target.is_extreme and cap != 2:
        raise GenerationError(f"a puzzle that needs {rule} is made only on a grid with two bridges a link")
    if cap == 1 and rule in NEED_DOUBLES:
        raise GenerationError(f"{rule} is never needed where a link holds only one bridge or thread")


def _check_whole(what: str, value: int, least: int, most: int) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise InputError(f"{what} must be a whole number from {least} to {most}, not {value!r}")


def _check_share(what: str, value: float) -> None:
    if not isinstance(value, int | float) or not 0 <= value <= 1:
        raise InputError(f"{what} must be a number from 0 to 1, not {value!r}")
