"""The shortest run of steps, by the easiest rules, from a position to a new bridge."""

from collections.abc import Callable, Iterator, Sequence

from hashi_tutor.rules.ladder import RANK, RULES, Rule
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import what_if
from hashi_tutor.rules.search.chain_search import ChainSearch, Toolkit

Run = tuple[Deduction, ...]


def run_by_named_rules(chain_search: ChainSearch, rules: Sequence[Rule]) -> Run:
    for toolkit in _growing_toolkits(rules):
        chain_search.look_again()
        if run := chain_search.follow(toolkit):
            return run
    return ()


def search_for_a_bridge(position: Position, deadline: float) -> ChainSearch:
    return ChainSearch(position.copy(), deadline, is_goal=_draws_on(position))


def run_by_what_if(chain_search: ChainSearch, search: what_if.Search) -> Run:
    """Go on from where the named rules gave out."""
    return what_if.press(chain_search, search, what_if.depth_allowed(search.rules))


def every_run(position: Position, rules: Sequence[Rule], deadline: float, easiest: Run) -> list[Run]:
    """Each way that the named rules reach a new bridge, easiest first. None repeats an earlier one."""
    survey = _Survey(position.copy(), deadline, is_goal=_draws_on(position))
    run_by_named_rules(survey, rules)
    drawn = position.low[:]
    runs = []
    at_hand = sorted(
        filter(_is_at_hand, survey.runs), key=lambda run: (max(RANK[step.rule] for step in run), len(run))
    )
    for run in [easiest, *at_hand]:
        if any(fewest > drawn[link] for link, fewest, _ in run[-1].changes):
            runs.append(run)
            for link, fewest, _ in run[-1].changes:
                drawn[link] = max(drawn[link], fewest)
    return runs


def _is_at_hand(run: Run) -> bool:
    """A bridge that lies behind a long run of hard crossings-off is not yet open to a player."""
    return sum(RULES[step.rule].level != "easy" for step in run[:-1]) <= 1


class _Survey(ChainSearch):
    """A chain search that notes every goal and stops at none."""

    def __init__(self, position: Position, deadline: float, is_goal: Callable[[Deduction], bool]) -> None:
        super().__init__(position, deadline, is_goal=is_goal)
        self.runs: list[Run] = []
        self._seen: set[object] = set()

    def reach(self, goal: Deduction, behind: int, cost: int) -> None:
        if (key := (goal.rule, goal.changes, cost)) not in self._seen:
            self._seen.add(key)
            self.runs.append(self.trail.slice(goal, behind))


def _draws_on(position: Position) -> Callable[[Deduction], bool]:
    low = position.low
    return lambda deduction: any(fewest > low[link] for link, fewest, _ in deduction.changes)


def _growing_toolkits(rules: Sequence[Rule]) -> Iterator[Toolkit]:
    """A chain search tries local rules all at once, so they join one by one. It keeps the others in order."""
    for count, rule in enumerate(rules, 1):
        if rule.local or count == len(rules) or rules[count].local:
            yield Toolkit(rules[:count])
