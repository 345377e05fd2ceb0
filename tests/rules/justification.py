"""Checks by brute force that a deduction follows from what it cites, and from nothing else."""

from tests.rules.brute_force import example


def assert_justified(position, deduction):
    _assert_step(position.board, position.low, position.high, deduction)


def _assert_step(board, low, high, step):
    assert all(0 < fewest <= low[link] for link, fewest in step.lows), f"cites an unknown low: {step}"
    assert all(high[link] <= most < board.cap for link, most in step.highs), f"cites an unknown high: {step}"
    assert all(board.numbers[island] is not None for island in step.islands), f'cites a "?": {step}'
    assert bool(step.changes) != bool(step.dead_end), f"needs either changes or a dead end: {step}"
    cited = [(link, fewest, board.cap) for link, fewest in step.lows]
    cited += [(link, 0, most) for link, most in step.highs]
    for denial in _denials(step, board.cap):
        found = example(board, step.islands, cited + denial, step.connected)
        assert found is None, f"the bridges {found} keep every premise and refute {step}"
    if step.suppose:
        _assert_chain(board, step)


def _denials(step, cap):
    """Each way in which the conclusion could be false. A contradiction is false if its premises can hold."""
    if not step.changes:
        yield []
    for link, fewest, most in step.changes:
        if fewest:
            yield [(link, 0, fewest - 1)]
        if most < cap:
            yield [(link, most + 1, cap)]


def _assert_chain(board, what_if):
    """A reader has only the cited facts, the supposition and the steps shown so far."""
    low, high = [0] * len(board.ends), [board.cap] * len(board.ends)

    def learn(bounds):
        for link, fewest, most in bounds:
            low[link], high[link] = max(low[link], fewest), min(high[link], most)

    learn((link, fewest, board.cap) for link, fewest in what_if.lows)
    learn((link, 0, most) for link, most in what_if.highs)
    learn([what_if.suppose])
    for step in what_if.chain:
        _assert_step(board, low, high, step)
        assert set(step.islands) <= set(what_if.islands)
        assert what_if.connected or not step.connected
        learn(step.changes)
    assert [bool(step.changes) for step in what_if.chain] == [True] * (len(what_if.chain) - 1) + [False]
