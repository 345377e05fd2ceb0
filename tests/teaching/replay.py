"""Checks recorded steps by brute force, from nothing but what each one cites."""

from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from tests.rules import brute_force


def every_solution(puzzle):
    indexed = IndexedPuzzle(puzzle)
    return {
        indexed.solution(found)
        for found in brute_force.solutions(indexed.board, indexed.bounds(puzzle.links))
    }


def replay(puzzle, steps):
    """The bounds on each link after the steps, each of which must follow from its `because`."""
    indexed = IndexedPuzzle(puzzle)
    known = dict.fromkeys(range(len(indexed.board.ends)), (0, indexed.board.cap))
    known.update({link: (low, high) for link, low, high in indexed.bounds(puzzle.links)})
    return _replay(indexed, known, steps)


def _replay(indexed, known, steps):
    known, cap = dict(known), indexed.board.cap
    for step in steps:
        assert step.text
        assert step.changes or step is steps[-1]
        assert [(link.min, link.max) for link in step.before] == [
            known[indexed.index(x)] for x in step.changes
        ]
        denials = []
        for link, low, high in indexed.bounds(step.changes):
            was_low, was_high = known[link]
            assert was_low <= low <= high <= was_high
            assert (low, high) != known[link]
            denials += [[(link, 0, low - 1)]] * (low > was_low) + [[(link, high + 1, cap)]] * (
                high < was_high
            )
        cited = indexed.bounds(step.because.links)
        assert all(low <= known[link][0] and known[link][1] <= high for link, low, high in cited)
        if step.chain:
            ((link, low, high),) = indexed.bounds([step.suppose])
            assert denials in ([[(link, 0, high)]], [[(link, low, cap)]])
            assert not step.chain[-1].changes
            _replay(indexed, known | {link: (low, high)}, step.chain)
        else:
            islands = [indexed.names.index(at) for at in step.because.islands]
            for denial in denials or [[]]:
                assert (
                    brute_force.example(indexed.board, islands, cited + denial, step.because.connected)
                    is None
                )
        known.update({link: (low, high) for link, low, high in indexed.bounds(step.changes)})
    return known
