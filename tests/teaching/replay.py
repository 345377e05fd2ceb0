"""Checks recorded steps by brute force, from nothing but what each one cites."""

from hashi_tutor.teaching.chart import Chart
from tests.rules import brute_force


def every_solution(puzzle):
    chart = Chart(puzzle)
    return {chart.solution(found) for found in brute_force.solutions(chart.board, chart.bounds(puzzle.links))}


def replay(puzzle, steps):
    """The bounds on each link after the steps, each of which must follow from its `because`."""
    chart = Chart(puzzle)
    known = dict.fromkeys(range(len(chart.board.ends)), (0, chart.board.cap))
    known.update({link: (low, high) for link, low, high in chart.bounds(puzzle.links)})
    return _replay(chart, known, steps)


def _replay(chart, known, steps):
    known, cap = dict(known), chart.board.cap
    for step in steps:
        assert step.text
        assert step.changes or step is steps[-1]
        assert [(link.min, link.max) for link in step.before] == [known[chart.index(x)] for x in step.changes]
        denials = []
        for link, low, high in chart.bounds(step.changes):
            was_low, was_high = known[link]
            assert was_low <= low <= high <= was_high
            assert (low, high) != known[link]
            denials += [[(link, 0, low - 1)]] * (low > was_low) + [[(link, high + 1, cap)]] * (
                high < was_high
            )
        cited = chart.bounds(step.because.links)
        assert all(low <= known[link][0] and known[link][1] <= high for link, low, high in cited)
        if step.chain:
            ((link, low, high),) = chart.bounds([step.suppose])
            assert denials in ([[(link, 0, high)]], [[(link, low, cap)]])
            assert not step.chain[-1].changes
            _replay(chart, known | {link: (low, high)}, step.chain)
        else:
            islands = [chart.names.index(at) for at in step.because.islands]
            for denial in denials or [[]]:
                assert (
                    brute_force.example(chart.board, islands, cited + denial, step.because.connected) is None
                )
        known.update({link: (low, high) for link, low, high in chart.bounds(step.changes)})
    return known
