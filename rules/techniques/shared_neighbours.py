"""Two or three islands draw on the same neighbours, who have only just enough for them.

3 - 3 . 2    The 3 on the right and the 3 at the bottom need five more bridges.
| . . . |    The 2s can give them only six.
| . 2 . 3    So the middle 2 can spare at most one for the top row.
| . . . .
2 . 3 . 2

The islands must not be open to each other, or one bridge could serve two of them.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from hashi_tutor.rules.model.deduction import Count, Deduction
from hashi_tutor.rules.model.evidence import Evidence
from hashi_tutor.rules.model.position import Bound, Position

ID = "shared-neighbours"


def find(position: Position, islands: Iterable[int]) -> Iterator[Deduction]:
    rivals = _rivals(position)
    wanted = set(islands)
    pairs = {(a, b) for a, others in rivals.items() for b in others if a < b}
    found = False
    for pair in sorted(pairs):
        if not wanted.isdisjoint(pair) and (deduction := _weigh(position, pair)):
            found = True
            yield deduction
    if found:
        return
    triples = {tuple(sorted((a, *two))) for a, others in rivals.items() for two in combinations(others, 2)}
    for triple in sorted(triples):
        if not wanted.isdisjoint(triple) and (deduction := _weigh(position, triple)):
            yield deduction


def _rivals(position: Position) -> dict[int, set[int]]:
    """For each island, the others that share with it a neighbour too small to fill the links to both."""
    board, free, need = position.board, position.free, position.need
    rivals: dict[int, set[int]] = {}
    for shared in position.unfinished():
        takers = [(free[link], to) for link, to in board.around[shared] if free[link]]
        for (one, a), (other, b) in combinations(takers, 2):
            if one + other > need[shared] and board.numbers[a] is not None and board.numbers[b] is not None:
                rivals.setdefault(a, set()).add(b)
                rivals.setdefault(b, set()).add(a)
    return rivals


def _weigh(position: Position, takers: tuple[int, ...]) -> Deduction | None:
    board, free, need, low = position.board, position.free, position.need, position.low
    # The room on the links from each neighbour to the takers.
    offers: dict[int, int] = {}
    slack = 0
    for taker in takers:
        slack -= need[taker]
        for link, other in board.around[taker]:
            if free[link]:
                if other in takers:
                    return None
                offers[other] = offers.get(other, 0) + free[link]
    for giver, offer in offers.items():
        slack += offer if offer < need[giver] else need[giver]
    if not 0 <= slack < board.cap:
        return None
    changes: list[Bound] = []
    for giver, offer in offers.items():
        for link, other in board.around[giver]:
            if free[link] <= slack:
                continue
            if other in takers and offer <= need[giver]:
                changes.append((link, low[link] + free[link] - slack, board.cap))
            elif other not in takers and offer > need[giver]:
                changes.append((link, 0, low[link] + slack))
    if not changes:
        return None
    evidence = Evidence(position)
    counts = [evidence.count(taker) for taker in takers]
    counts += [Count(giver, evidence.need(giver)) for giver, offer in offers.items() if offer > need[giver]]
    # Bridges to draw are the better lesson, and one kind of conclusion keeps the words plain.
    changes = [change for change in changes if change[1]] or changes
    total = slack + sum(need[taker] for taker in takers)
    return evidence.conclude(ID, takers, dict.fromkeys(changes), counts=tuple(counts), total=total)
