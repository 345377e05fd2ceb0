"""Following consequences, shortest argument first, until one reaches a contradiction or another goal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count

from hashi_tutor.rules.ladder import Rule
from hashi_tutor.rules.model.clock import check_time
from hashi_tutor.rules.model.deduction import Deduction, Finder
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import dead_ends
from hashi_tutor.rules.search.trail import Trail
from hashi_tutor.rules.techniques import finished_island, parity

ANY_LENGTH = 1 << 30


class Toolkit:
    """Some named rules, sorted for a chain search."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        # Every rule sees for itself that a finished island takes no more, so no argument needs that step.
        named = [rule for rule in rules if rule.id != finished_island.ID]
        self.near = [rule.find for rule in named if rule.find and rule.local]
        self.far = [(rule.find, rule.wide) for rule in named if rule.find and not rule.local]
        self.knows_parity = any(rule.id == parity.ID for rule in named)


class ChainSearch:
    """Goals are contradictions, and whatever else `is_goal` accepts. They are noted and never taken."""

    def __init__(
        self,
        position: Position,
        deadline: float,
        limit: int = ANY_LENGTH,
        is_goal: Callable[[Deduction], bool] | None = None,
        admits: Callable[[Deduction], bool] | None = None,
    ) -> None:
        """Only the steps that it `admits` are used, if that is given."""
        self.position = position
        self.trail = Trail(position)
        # No argument longer than this is of interest. It falls each time a goal is reached.
        self.limit = limit
        self.was_cut_short = False
        self.best: tuple[Deduction, ...] = ()
        position.deadline = deadline
        self._is_goal, self._admits = is_goal, admits
        self._waiting: list[tuple[int, int, int, int, Deduction]] = []
        self._order = count()
        # When each island was last looked at. Whatever was found there earlier is out of date.
        self._looked: dict[int, int] = {}
        # When a link at each island last changed. What cites it from before would quote a stale number.
        self._moved: dict[int, int] = {}

    def follow(self, toolkit: Toolkit) -> tuple[Deduction, ...]:
        """Go as far as these rules do within the limit. Returns the shortest run to a goal so far."""
        while True:
            check_time(self.position.deadline)
            self._look_near(toolkit.near)
            if not self._take_cheapest() and (self.best or not self._look_far(toolkit)):
                return self.best

    def look_again(self) -> None:
        """Have the next `follow` look at the whole board, as it must when it brings new rules."""
        self.position.touched[:] = range(self.position.board.size)

    def offer(self, deduction: Deduction) -> None:
        if self._admits and not self._admits(deduction):
            return
        behind = self.trail.behind(deduction)
        cost = behind.bit_count() + deduction.length()
        is_goal = not deduction.changes or (self._is_goal is not None and self._is_goal(deduction))
        if cost + (not is_goal) > self.limit:
            self.was_cut_short = True
        elif is_goal:
            self.reach(deduction, behind, cost)
        else:
            # Between equals, the one that settles more saves a second step at the same island.
            low = self.position.low
            settled = sum([fewest - low[link] for link, fewest, _ in deduction.changes if fewest])
            heappush(self._waiting, (cost, -settled, next(self._order), behind, deduction))

    def reach(self, goal: Deduction, behind: int, cost: int) -> None:
        self.best = self.trail.slice(goal, behind)
        self.limit = cost - 1

    def _look_near(self, finders: Sequence[Finder]) -> None:
        position = self.position
        if not position.touched:
            return
        islands = dict.fromkeys(position.touched, next(self._order))
        position.touched.clear()
        self._looked.update(islands)
        for deduction in dead_ends.find_near(position, islands):
            self.offer(deduction)
        for find in finders:
            for deduction in find(position, islands):
                self.offer(deduction)

    def _look_far(self, toolkit: Toolkit) -> bool:
        """Try the rules that must see the whole board, easiest first. Returns whether one took a step."""
        for deduction in self._far_dead_ends(toolkit):
            self.offer(deduction)
        if self.best:
            return False
        everywhere, nearby = self.position.unfinished(), self._vicinity()
        for find, wide in toolkit.far:
            for deduction in find(self.position, everywhere if wide else nearby):
                check_time(self.position.deadline)
                self.offer(deduction)
            if self._take_cheapest():
                return True
            if self.best:
                break
        return False

    def _vicinity(self) -> list[int]:
        """The unfinished islands at or next to a change, which is where a what-if's next step will be."""
        need, free, around = self.position.need, self.position.free, self.position.board.around
        beside = {to for island in self._looked for link, to in around[island] if free[link]}
        return sorted(island for island in beside.union(self._looked) if need[island] > 0)

    def _far_dead_ends(self, toolkit: Toolkit) -> Iterator[Deduction]:
        yield from dead_ends.find_split(self.position)
        if toolkit.knows_parity:
            yield from dead_ends.find_odd(self.position)

    def _builds_across_a_bridge(self, deduction: Deduction) -> bool:
        """No reader would. Closing the link first leads to a plainer contradiction in as many steps."""
        low, crossing = self.position.low, self.position.board.crossing
        return any(fewest and low[other] for link, fewest, _ in deduction.changes for other in crossing[link])

    def _take_cheapest(self) -> bool:
        """Returns whether there is anything new to look at."""
        position, moved = self.position, self._moved
        while self._waiting:
            cost, _, order, behind, deduction = heappop(self._waiting)
            if cost >= self.limit:
                self._waiting.clear()
            elif order > self._looked.get(deduction.focus[0], -1):
                is_stale = any(moved.get(island, -1) > order for island in deduction.islands)
                if self._builds_across_a_bridge(deduction):
                    continue
                if not is_stale and position.narrows(deduction.changes):
                    self.trail.take(deduction, behind)
                    now = next(self._order)
                    moved.update(
                        {end: now for link, _, _ in deduction.changes for end in position.board.ends[link]}
                    )
                    return True
                # Another step has overtaken it. Looking there again will find whatever is left.
                if is_stale or deduction.changes[1:]:
                    position.touched.append(deduction.focus[0])
                    return True
        return False
