"""The last word on a finished board. It shares no reasoning with the rules or the SAT solver."""

from collections.abc import Sequence

from hashi_tutor.rules.model.board import Board


def networks(board: Board, bridges: Sequence[int]) -> list[list[int]]:
    """The sets of islands that these bridges join."""
    found = []
    seen = [False] * board.size
    for start in range(board.size):
        if not seen[start]:
            seen[start] = True
            network = [start]
            for island in network:
                for link, other in board.around[island]:
                    if bridges[link] and not seen[other]:
                        seen[other] = True
                        network.append(other)
            found.append(network)
    return found


def is_solution(board: Board, bridges: Sequence[int]) -> bool:
    counts = [0] * board.size
    for link, count in enumerate(bridges):
        if not 0 <= count <= board.cap or (count and any(bridges[other] for other in board.crossing[link])):
            return False
        for end in board.ends[link]:
            counts[end] += count
    if any(number not in (None, count) for number, count in zip(board.numbers, counts, strict=True)):
        return False
    return len(networks(board, bridges)) == 1
