"""Reading a position while noting each fact used, so that a deduction cites just what it looked at."""

from collections.abc import Container, Iterable, Sequence

from hashi_tutor.rules.model.deduction import Bridges, Case, Count, DeadEnd, Deduction, Limit, Outlet
from hashi_tutor.rules.model.position import Bound, Position


class Evidence:
    __slots__ = ("_crossed", "connected", "highs", "islands", "known", "lows", "position")

    def __init__(self, position: Position) -> None:
        self.known = position
        # What is read. It differs from `known` only while would-be bridges are being tried.
        self.position = position
        self.islands: dict[int, None] = {}
        self.lows: dict[int, int] = {}
        self.highs: dict[int, int] = {}
        self.connected = False
        self._crossed: tuple[int, ...] = ()

    def need(self, island: int) -> int:
        """What the island lacks, from its number and the bridges that it has."""
        self.islands[island] = None
        low = self.known.low
        for link, _ in self.known.board.around[island]:
            if low[link]:
                self.lows[link] = low[link]
        return self.position.need[island]

    def limit(self, link: int) -> Limit:
        """Cite the link's own limit, unless it is only the cap or comes from a would-be bridge."""
        high = self.known.high[link]
        if self.position.high[link] < high:
            self._crossed += (link,)
            return "crossed"
        if high < self.known.board.cap:
            self.highs[link] = high
        return "link"

    def count(self, island: int, *, weigh_neighbours: bool = True, ignoring: Container[int] = ()) -> Count:
        """The island's need and the room on each link, but for those whose room the argument ignores.

        A finished neighbour always leaves no room. What any other can take counts only if it is weighed.
        """
        position = self.position
        low, high, need = position.low, position.high, position.need
        outlets: list[Outlet] = []
        for link, other in position.board.around[island]:
            if link in ignoring:
                continue
            room = high[link] - low[link]
            if need[other] < room and (weigh_neighbours or need[other] <= 0):
                outlets.append((link, other, low[link], max(0, self.need(other)), "neighbour"))
            else:
                outlets.append((link, other, low[link], room, self.limit(link)))
        return Count(island, self.need(island), tuple(outlets))

    def finished_group(self, island: int) -> tuple[int, ...]:
        """The group of a sealing argument, which rests on every number and bridge in it."""
        members = self.position.members[self.position.group[island]]
        for member in members:
            self.need(member)
        self.connected = True
        return members

    def shut(self, link: int) -> None:
        """Cite why the link can take no more: its limit, or else a finished island at one end."""
        position = self.position
        if position.high[link] == position.low[link]:
            self.limit(link)
        else:
            self.need(min(position.board.ends[link], key=position.need.__getitem__))

    def border(self, part: Iterable[int], but: Container[int] = ()) -> tuple[int, ...]:
        """The links that leave this part of the board, each cited as shut."""
        inside = set(part)
        around = self.position.board.around
        links = [
            link for island in part for link, to in around[island] if to not in inside and link not in but
        ]
        for link in links:
            self.shut(link)
        return tuple(links)

    def region(self, islands: Sequence[int], but: Container[int] = ()) -> None:
        """Cite what a sum over these islands rests on: every need, and that the ways out are shut."""
        for island in islands:
            self.need(island)
        self.border(islands, but)

    def try_bridges(self, added: Sequence[Bridges], on_top: bool = False) -> None:
        """Read on as if these bridges were added, in place of the last ones tried or on top of them."""
        if not on_top:
            self.position, self._crossed = self.known, ()
        self.position = self.position.with_bridges(added)
        for link, _ in added:
            if self.known.low[link]:
                self.lows[link] = self.known.low[link]

    def case(self, added: Sequence[Bridges], dead_end: DeadEnd) -> Case:
        return Case(tuple(added), dead_end, tuple(dict.fromkeys(self._crossed)))

    def conclude(
        self,
        rule: str,
        focus: tuple[int, ...],
        changes: Iterable[Bound],
        *,
        counts: tuple[Count, ...] = (),
        group: tuple[int, ...] = (),
        total: int = 0,
        cases: tuple[Case, ...] = (),
        dead_end: DeadEnd | None = None,
        exits: tuple[int, ...] = (),
        squares: tuple[int, ...] = (),
    ) -> Deduction:
        return Deduction(
            rule,
            focus,
            tuple(changes),
            tuple(self.islands),
            tuple(self.lows.items()),
            tuple(self.highs.items()),
            self.connected,
            counts,
            group,
            total,
            cases,
            dead_end,
            exits,
            squares,
        )
