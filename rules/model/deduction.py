"""What a rule finds. These are light tuples of island and link indices, made by the thousand in a search."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from hashi_tutor.rules.model.position import Bound, Position

# Why a link has no more room than it has: its own limit, what the neighbour needs, or a would-be bridge.
Limit = Literal["link", "neighbour", "crossed"]
DeadEndKind = Literal["crossed", "overfull", "short", "sealed", "split", "odd"]

Changes = tuple[Bound, ...]
# An island and what follows there, with no word on why.
Move = tuple[int, Changes]
# A link and a number of bridges.
Bridges = tuple[int, int]
# A link, the island at its far end, the bridges it has, how many more it can take, and why no more.
Outlet = tuple[int, int, int, int, Limit]


class Count(NamedTuple):
    """What one island still needs, and where that could go."""

    island: int
    need: int
    outlets: tuple[Outlet, ...] = ()


class DeadEnd(NamedTuple):
    """A way in which a position breaks the rules of the game."""

    kind: DeadEndKind
    tally: Count | None = None  # overfull, short
    group: tuple[int, ...] = ()  # sealed, split, odd
    links: tuple[int, ...] = ()  # crossed: the two bridges. split: the closed links around the group
    total: int = 0  # odd: what the group needs


class Forced(NamedTuple):
    """An island that would be left no choice, and the bridges that it would have to add."""

    tally: Count
    added: tuple[Bridges, ...]


class Case(NamedTuple):
    """Would-be bridges and what would go wrong."""

    added: tuple[Bridges, ...]
    dead_end: DeadEnd
    # The links that would be closed by crossing, as far as the argument uses them.
    crossed: tuple[int, ...] = ()
    forced: tuple[Forced, ...] = ()


class Deduction(NamedTuple):
    """One step. With no changes it is a contradiction, and has a `dead_end`."""

    rule: str
    # The islands that it is about. The first is where the rule was looking when it found it.
    focus: tuple[int, ...]
    changes: Changes
    # The premises: islands' numbers, "at least" and "at most" facts, and the one-network rule.
    islands: tuple[int, ...]
    lows: tuple[Bridges, ...]
    highs: tuple[Bridges, ...]
    connected: bool = False
    # What the words and the picture are made from.
    counts: tuple[Count, ...] = ()
    group: tuple[int, ...] = ()
    total: int = 0
    cases: tuple[Case, ...] = ()
    dead_end: DeadEnd | None = None
    exits: tuple[int, ...] = ()  # the open links that leave the group
    squares: tuple[int, ...] = ()  # of a group in two colours, the islands of the first
    suppose: Bound | None = None
    chain: tuple["Deduction", ...] = ()

    def length(self) -> int:
        """How many steps a reader must follow, counting those in chains."""
        return 1 + sum(step.length() for step in self.chain) if self.chain else 1


# Every named rule has this signature. It looks at the given islands and changes nothing.
Finder = Callable[[Position, Iterable[int]], Iterator[Deduction]]
# A rule that fires at every turn also gives its bare moves. Premises are dear, and only one move is taken.
Mover = Callable[[Position, Iterable[int]], Iterator[Move]]
