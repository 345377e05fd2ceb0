"""Which links hold the board together."""

from collections.abc import Container, Iterable
from itertools import compress, count

from hashi_tutor.rules.model.position import Position

# A link and the two things, islands or groups, that it joins.
Edge = tuple[int, int, int]


class Loops:
    """For each link of a graph, the loops that run through it, as the bits of a number.

    A link on no loop is the only way between its two sides. Several links together part the graph
    just when some of them share out their loops in pairs, so that their bits cancel.
    """

    def __init__(self, edges: Iterable[Edge]) -> None:
        around: dict[int, list[tuple[int, int]]] = {}
        for link, a, b in edges:
            around.setdefault(a, []).append((link, b))
            around.setdefault(b, []).append((link, a))
        self.through: dict[int, int] = {}
        self.parts = 0
        self.nodes = len(around)
        # The links of a spanning forest, each with its end nearer the root and then its other end.
        self.tree: list[Edge] = []
        through, tree = self.through, self.tree
        # The loops that have one end at or below each node.
        leaving: dict[int, int] = {}
        bit = 1
        for root in around:
            if root in leaving:
                continue
            self.parts += 1
            leaving[root] = 0
            queue = [root]
            for node in queue:
                for link, other in around[node]:
                    if other not in leaving:
                        leaving[other] = through[link] = 0
                        tree.append((link, node, other))
                        queue.append(other)
                    elif link not in through:
                        through[link] = bit
                        leaving[node] ^= bit
                        leaving[other] ^= bit
                        bit <<= 1
        for link, upper, lower in reversed(tree):
            through[link] = leaving[lower]
            leaving[upper] ^= leaving[lower]

    def only_links(self) -> list[int]:
        return [link for link, loops in self.through.items() if not loops]

    def is_parted_by(self, links: Iterable[int]) -> bool:
        """Whether losing these links, each given once, would break some part of the graph in two."""
        independent: list[int] = []
        for link in links:
            if (loops := self.through.get(link)) is None:
                continue
            for other in independent:
                loops = min(loops, loops ^ other)
            if not loops:
                return True
            independent.append(loops)
        return False


def between_groups(position: Position, without: Container[int] = ()) -> Loops:
    """The graph of the groups and the open links between them."""
    group, ends = position.group, position.board.ends
    return Loops(
        [
            (link, a, b)
            for link in compress(count(), position.free)
            if link not in without and (a := group[ends[link][0]]) != (b := group[ends[link][1]])
        ]
    )


def smallest_part(position: Position, starts: Iterable[int], without: Container[int] = ()) -> tuple[int, ...]:
    """The fewest islands that bridges, drawn or still possible, can reach from any one of `starts`."""
    low, free, around = position.low, position.free, position.board.around
    searches = [([start], {start}) for start in starts]
    # Growing them in step costs only as much as the smallest one.
    visited = 0
    while True:
        for part, seen in searches:
            if visited == len(part):
                return tuple(part)
            for link, other in around[part[visited]]:
                if other not in seen and (low[link] or free[link]) and link not in without:
                    seen.add(other)
                    part.append(other)
        visited += 1
