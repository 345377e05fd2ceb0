"""From a puzzle that needs its rule once to one that is worth playing all the way through."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from hashi_tutor.generator.dice import Dice
from hashi_tutor.generator.networks.network import Network
from hashi_tutor.generator.route import Route
from hashi_tutor.generator.target import Target
from hashi_tutor.generator.taste import flaws, miss
from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.rules.model.clock import check_time

# What each fault costs, where a stop too few or too many costs 1.
_UNREACHED = 2
_UNSOLVED, _EACH_UNSOLVED = 1.5, 0.15
_BLEMISH = 1
# The most that one change may add to the cost.
_SLACK = 1.5
# The share of changes that move an island, and of those made where the stops are.
_MOVE, _NEAR = 0.25, 0.5
# After this many changes that get nowhere, that slack has doubled.
_STUCK = 150
# After this many changes in a row that give no new board, there are taken to be no more.
_STALE = 500


class Draft(NamedTuple):
    """A network whose puzzle meets the target."""

    network: Network
    stops: int
    flaws: float


class _Judged(NamedTuple):
    cost: float
    draft: Draft | None
    # Where a change is most likely to matter.
    sore: list[int]


def deepen(
    network: Network, target: Target, band: range | None, dice: Dice, deadline: float
) -> Iterator[Draft | None]:
    """For each new board on the way, its draft if it meets the target. It ends if it runs out of boards."""
    seen: dict[int, tuple[float, list[int]]] = {}
    candidate, cost, sore, stale, stuck = network, inf, list[int](), 0, 0
    while stale < _STALE:
        check_time(deadline)
        stale += 1
        if (key := hash((*candidate.places, *[n or -1 for n in candidate.numbers()]))) not in seen:
            price, draft, where = _judged(candidate, target, band, deadline)
            seen[key], stale = (price, where), 0
            yield draft
        price, where = seen[key]
        # Setbacks are taken less the larger they are, and more the longer that nothing has improved.
        if price <= cost + _SLACK * (1 + stuck / _STUCK) * dice.roll() * dice.roll():
            stuck = 0 if abs(price - cost) > 0.5 else stuck + 1
            network, cost, sore = candidate, price, where
        else:
            stuck += 1
        candidate = _changed(network, sore, dice)


def _judged(network: Network, target: Target, band: range | None, deadline: float) -> _Judged:
    route, blemishes = Route(network, target, deadline), network.blemishes()
    stops = route.stops
    flawed = flaws(stops, target, band, network.shape.size) + network.plainness()
    cost = miss(len(stops), band) + flawed + _BLEMISH * blemishes
    if route.unsolved:
        return _Judged(cost + _UNSOLVED + _EACH_UNSOLVED * len(route.unsolved), None, route.unsolved)
    if not _is_reached(network, route, target, deadline):
        return _Judged(cost + _UNREACHED, None, route.open)
    return _Judged(cost, None if blemishes else Draft(network, len(stops), flawed), route.open)


def _is_reached(network: Network, route: Route, target: Target, deadline: float) -> bool:
    if LADDER[target.easiest].level != "easy":
        return any(target.accepts(stop.rule.id) for stop in route.stops)
    # An easy rule makes no stop. It is needed if those before it fall short.
    easier = target._replace(hardest=target.easiest - 1)
    return not target.easiest or bool(Route(network, easier, deadline).unsolved)


def _changed(network: Network, sore: list[int], dice: Dice) -> Network:
    island = dice.pick(sore) if sore and dice.chance(_NEAR) else dice.below(network.shape.size)
    if dice.chance(_MOVE):
        return (dice.chance(0.5) and network.evened(dice)) or network.moved(island, dice) or network
    twin = network.twin()
    return twin if any(twin.rewire(island, dice) for _ in range(3)) else network
