"""A short run of steps from a position to a new bridge: by the easiest rules, or the lightest."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from hashi_tutor.rules.ladder import LEVELS, RANK, RULES, Rule
from hashi_tutor.rules.model.deduction import Deduction
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.reasoning.observations import condensed, observation
from hashi_tutor.rules.search import what_if
from hashi_tutor.rules.search.chain_search import ChainSearch, Toolkit
from hashi_tutor.rules.techniques import crossing_block
from hashi_tutor.teaching.clearest.load import LIGHT, load

Run = tuple[Deduction, ...]
_Test = Callable[[Deduction], bool]


class NextMove:
    """Crossings are in plain view, so they cost a run nothing. `whole` puts in those that it cites."""

    def __init__(self, position: Position, deadline: float) -> None:
        self._crossings = list(crossing_block.find(position, range(position.board.size)))
        self._position, self._deadline = position.copy(), deadline
        for crossing in self._crossings:
            for change in crossing.changes:
                self._position.narrow(*change)
        self._easiest = ChainSearch(self._position.copy(), deadline, is_goal=self._draws)

    def easiest(self, rules: Sequence[Rule]) -> Run:
        """By the named rules, or nothing if they lead to no bridge."""
        return _by_named_rules(self._easiest, rules)

    def by_what_if(self, search: what_if.Search) -> Run:
        """Go on from where `easiest` gave out."""
        return what_if.press(self._easiest, search, what_if.depth_allowed(search.rules))

    def is_plain(self, run: Run) -> bool:
        """Whether it is light, and has at most one step above easy."""
        return self._heaviest(run) == LIGHT and sum(map(_is_harder, run)) <= 1

    def lightest(self, easiest: Run, rules: Sequence[Rule]) -> Run:
        """The run whose heaviest step is lightest, and among those the least work."""
        for most in sorted({LIGHT, *range(LIGHT, self._heaviest(easiest), 2)}):
            if runs := self._survey(rules, partial(self._is_within, most)):
                return min([easiest, *runs], key=self._weight)
        return easiest

    def every_run(self, rules: Sequence[Rule], first: Run) -> list[Run]:
        """Each way that the named rules reach a new bridge, easiest first. None repeats an earlier one."""
        # A bridge that lies behind a long run of hard crossings-off is not yet open to a player.
        at_hand = [run for run in self._survey(rules) if sum(map(_is_harder, run[:-1])) <= 1]
        at_hand.sort(key=lambda run: (max(RANK[step.rule] for step in run), len(run)))
        drawn, runs = self._position.low[:], []
        for run in [first, *at_hand]:
            if any(fewest > drawn[link] for link, fewest, _ in run[-1].changes):
                runs.append(run)
                for link, fewest, _ in run[-1].changes:
                    drawn[link] = max(drawn[link], fewest)
        return runs

    def whole(self, run: Run) -> Run:
        """With its crossings, and each step as a person thinks it."""
        position, steps = self._position.copy(), []
        for step in run:
            find = RULES[step.rule].find
            if find and step is run[-1] and step.cases:
                step = observation(position, step, list(find(position, step.focus)))
            steps.append(condensed(position, step))
            for change in step.changes:
                position.narrow(*change)
        cited = {link for step in steps for link, _ in step.highs}
        crossings = (
            crossing._replace(changes=tuple(change for change in crossing.changes if change[0] in cited))
            for crossing in self._crossings
        )
        return *(crossing for crossing in crossings if crossing.changes), *steps

    def _survey(self, rules: Sequence[Rule], admits: _Test | None = None) -> list[Run]:
        survey = _Survey(self._position.copy(), self._deadline, self._draws, admits)
        _by_named_rules(survey, rules)
        return list(survey.runs.values())

    def _is_within(self, most: int, step: Deduction) -> bool:
        return load(self._position, step) <= most

    def _draws(self, step: Deduction) -> bool:
        low = self._position.low
        return any(fewest > low[link] for link, fewest, _ in step.changes)

    def _heaviest(self, run: Run) -> int:
        return max([LIGHT, *(load(self._position, step) for step in run)])

    def _weight(self, run: Run) -> tuple[int, ...]:
        work = sum(LEVELS.index(RULES[step.rule].level) + step.length() + len(step.cases[1:]) for step in run)
        return self._heaviest(run), work, max(RANK[step.rule] for step in run)


class _Survey(ChainSearch):
    """A chain search that notes every goal and stops at none."""

    def __init__(self, position: Position, deadline: float, is_goal: _Test, admits: _Test | None) -> None:
        super().__init__(position, deadline, is_goal=is_goal, admits=admits)
        self.runs: dict[object, Run] = {}

    def reach(self, goal: Deduction, behind: int, cost: int) -> None:
        if (key := (goal.rule, goal.changes, cost)) not in self.runs:
            self.runs[key] = self.trail.slice(goal, behind)


def _is_harder(step: Deduction) -> bool:
    return RULES[step.rule].level != "easy"


def _by_named_rules(chain_search: ChainSearch, rules: Sequence[Rule]) -> Run:
    for toolkit in _growing_toolkits(rules):
        chain_search.look_again()
        if run := chain_search.follow(toolkit):
            return run
    return ()


def _growing_toolkits(rules: Sequence[Rule]) -> Iterator[Toolkit]:
    """A chain search tries local rules all at once, so they join one by one. It keeps the others in order."""
    for count, rule in enumerate(rules, 1):
        if rule.local or count == len(rules) or rules[count].local:
            yield Toolkit(rules[:count])
