"""What makes a puzzle worth playing: enough stops, early and light, and of several ideas."""

from hashi_tutor.generator.route import Stop
from hashi_tutor.generator.target import Target
from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.teaching.clearest.load import LIGHT

# The fewest and the most stops on a board of so many islands, as in a publisher's 9x13.
_ISLANDS = 39
_BANDS = {"medium": (3, 5), "tricky": (5, 7), "hard": (7, 10), "expert": (7, 14)}

# What each flaw costs, where a stop too few or too many costs 1.
_DETOUR = 0.5
_HEAVY = 0.25
_LATE_START = 5
_SAMENESS = 0.6


def usual_band(target: Target, islands: int) -> range | None:
    """How many stops to aim at. None where any number will do."""
    level = LADDER[target.easiest].level
    if level not in _BANDS:
        return None
    fewest, most = (max(round(stops * islands / _ISLANDS), 1) for stops in _BANDS[level])
    return range(fewest, max(most, fewest + 1) + 1)


def miss(stops: int, band: range | None) -> int:
    return max(band[0] - stops, stops - band[-1], 0) if band else 0


def flaws(stops: list[Stop], target: Target, band: range | None, islands: int) -> float:
    """How tedious or flat these stops are. Only a heavy step counts where there is no band."""
    heavy = _HEAVY * sum(min(max(stop.load - LIGHT, 0), LIGHT) for stop in stops)
    if not band or not band[0]:
        return heavy
    detours = sum(not stop.pays for stop in stops)
    # The more stops, the sooner the first should come.
    start = max(0.9 - 3 * band[0] / islands, 0.4)
    late = max((stops[0].drawn if stops else 1) - start, 0)
    offered = {rule.family for rule in target.rules if rule.level != "easy"}
    same = max(min(len(offered), (band[0] + 1) // 2, 3) - len({stop.rule.family for stop in stops}), 0)
    # One what-if is enough, but any other level should be met twice.
    met = sum(target.accepts(stop.rule.id) for stop in stops)
    is_one_off = band[0] > 3 and met < 2 and not target.is_what_if
    return heavy + _DETOUR * detours + _LATE_START * late + _SAMENESS * (same + is_one_off)
