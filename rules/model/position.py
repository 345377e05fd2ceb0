"""What is known so far: the fewest and most bridges on each link, and the sums that rules ask for."""

import math
from collections.abc import Iterable

from hashi_tutor.rules.model.board import Board
from hashi_tutor.rules.model.clock import check_time

# A link, with the fewest and the most bridges that it may have.
Bound = tuple[int, int, int]

# The need of a "?" island. It is so large that neither the island nor its group is ever finished.
ENDLESS = 1 << 20


class Position:
    __slots__ = (
        "board",
        "deadline",
        "free",
        "group",
        "group_need",
        "high",
        "low",
        "members",
        "need",
        "room",
        "touched",
    )

    def __init__(self, board: Board, bounds: Iterable[Bound] = ()) -> None:
        self.board = board
        # On a huge board one rule can outlast the time limit, so the costly ones look at the clock.
        self.deadline = math.inf
        self.low = [0] * len(board.ends)
        self.high = [board.cap] * len(board.ends)
        # Bridges that each island still lacks. Negative when it has too many.
        self.need = need = [ENDLESS if number is None else number for number in board.numbers]
        # Bridges that each link can still take, given its limit and the needs at both ends.
        self.free = [min(board.cap, need[a], need[b]) for a, b in board.ends]
        # The sum of `free` around each island. A "?" starts with enough never to be short.
        self.room = [2 * ENDLESS if number is None else 0 for number in board.numbers]
        for (a, b), free in zip(board.ends, self.free, strict=True):
            self.room[a] += free
            self.room[b] += free
        # Islands joined by bridges form a group, which is named by one of them.
        self.group = list(range(board.size))
        self.members: list[tuple[int, ...]] = [(island,) for island in range(board.size)]
        self.group_need = need[:]
        # Islands near which something has changed, in order, so that rules need look only there.
        self.touched = list(range(board.size))
        for bound in bounds:
            self.narrow(*bound)

    def copy(self) -> "Position":
        """An independent position, with nothing yet touched."""
        twin = Position.__new__(Position)
        twin.board, twin.deadline = self.board, self.deadline
        twin.low, twin.high, twin.free = self.low[:], self.high[:], self.free[:]
        twin.need, twin.room = self.need[:], self.room[:]
        twin.group, twin.members, twin.group_need = self.group[:], self.members[:], self.group_need[:]
        twin.touched = []
        return twin

    def with_bridges(self, added: Iterable[tuple[int, int]]) -> "Position":
        """A copy with so many more bridges on each of these links, and all that they cross closed."""
        check_time(self.deadline)
        trial = self.copy()
        for link, more in added:
            trial.narrow(link, self.low[link] + more, self.board.cap)
            for crossed in self.board.crossing[link]:
                if self.free[crossed] and not (self.low[link] or trial.low[crossed]):
                    trial.narrow(crossed, 0, 0)
        return trial

    def narrow(self, link: int, fewest: int, most: int) -> None:
        """Learn a bound. A side that is looser than what is known changes nothing."""
        board, low, high, need = self.board, self.low, self.high, self.need
        free, room, touched = self.free, self.room, self.touched
        a, b = ends = board.ends[link]
        touched += ends
        if most < high[link]:
            high[link] = most
        added = fewest - low[link]
        if added > 0:
            low[link] = fewest
            need[a] -= added
            need[b] -= added
            self._join(a, b, added)
        elif not free[link]:
            return
        for end in ends:
            wanted = need[end]
            for each, other in board.around[end] if added > 0 else ((link, a + b - end),):
                if was := free[each]:
                    now = high[each] - low[each]
                    if wanted < now:
                        now = wanted if wanted > 0 else 0
                    if now < was:
                        free[each] = now
                        room[end] += now - was
                        room[other] += now - was
                        touched.append(other)

    def narrows(self, bounds: Iterable[Bound]) -> bool:
        """Whether each bound says something new, and none conflicts with what is known."""
        low, high = self.low, self.high
        for link, fewest, most in bounds:
            if fewest > high[link] or most < low[link] or (fewest <= low[link] and most >= high[link]):
                return False
        return True

    def bounds(self) -> list[Bound]:
        """All that is known, link by link."""
        return list(zip(range(len(self.low)), self.low, self.high, strict=True))

    def unfinished(self) -> list[int]:
        return [island for island, need in enumerate(self.need) if need > 0]

    def open_links_at(self, islands: Iterable[int]) -> dict[int, tuple[int, int]]:
        """Each link with room at these islands, with the island that it was first met at and its far end."""
        links: dict[int, tuple[int, int]] = {}
        for island in islands:
            for link, other in self.board.around[island]:
                if self.free[link] and link not in links:
                    links[link] = island, other
        return links

    def is_decided(self) -> bool:
        return self.low == self.high

    def _join(self, a: int, b: int, added: int) -> None:
        group, members, group_need = self.group, self.members, self.group_need
        kept, lost = group[a], group[b]
        if kept != lost:
            if len(members[kept]) < len(members[lost]):
                kept, lost = lost, kept
            for island in members[lost]:
                group[island] = kept
            members[kept] += members[lost]
            members[lost] = ()
            group_need[kept] += group_need[lost]
        group_need[kept] -= 2 * added
        # One link could now finish this group, perhaps far from here.
        if 0 < group_need[kept] <= 2 * self.board.cap:
            need = self.need
            self.touched += [island for island in members[kept] if need[island]]
