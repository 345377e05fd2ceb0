"""Checks the fields that a step's words and picture are made from. A sound step could tell a false story."""


def assert_story_is_true(position, deduction):
    _assert_story(_PlainPosition(position.board, position.low, position.high), deduction)


def _assert_story(known, deduction):
    for count in deduction.counts:
        known.assert_count(count)
    if deduction.dead_end:
        known.assert_dead_end(deduction.dead_end)
    for case in deduction.cases:
        trial = known.with_bridges(case.added)
        for forced in case.forced:
            trial.assert_count(forced.tally)
            trial.assert_forced(forced)
        trial = trial.with_bridges([pair for forced in case.forced for pair in forced.added])
        assert all(trial.high[link] == 0 < known.high[link] for link in case.crossed)
        trial.assert_dead_end(case.dead_end)
    if deduction.suppose:
        # The numbers in a chain must suit the steps that are shown, whatever else the search had tried.
        shown = known.with_bounds([deduction.suppose])
        for step in deduction.chain:
            _assert_story(shown, step)
            shown = shown.with_bounds(step.changes)


class _PlainPosition:
    """A position that works every sum out afresh."""

    def __init__(self, board, low, high):
        self.board, self.low, self.high = board, list(low), list(high)

    def need(self, island):
        number = self.board.numbers[island]
        return (
            1000 if number is None else number - sum(self.low[link] for link, _ in self.board.around[island])
        )

    def room(self, link):
        return max(0, min(self.high[link] - self.low[link], *map(self.need, self.board.ends[link])))

    def with_bounds(self, bounds):
        twin = _PlainPosition(self.board, self.low, self.high)
        for link, fewest, most in bounds:
            twin.low[link], twin.high[link] = max(twin.low[link], fewest), min(twin.high[link], most)
        return twin

    def with_bridges(self, added):
        trial = _PlainPosition(self.board, self.low, self.high)
        for link, more in added:
            assert 0 < more <= self.room(link)
            trial.low[link] += more
            for crossed in self.board.crossing[link]:
                # What an earlier bridge crosses is for the crossing block to close.
                if not (self.low[link] or trial.low[crossed]):
                    trial.high[crossed] = 0
        return trial

    def assert_count(self, count):
        assert count.need == self.need(count.island)
        for link, other, drawn, room, limit in count.outlets:
            assert (link, other) in self.board.around[count.island]
            assert drawn == self.low[link]
            assert room == (max(0, self.need(other)) if limit == "neighbour" else self.high[link] - drawn)

    def assert_forced(self, forced):
        for link, more in forced.added:
            elsewhere = sum(room for each, _, _, room, _ in forced.tally.outlets if each != link)
            assert more == forced.tally.need - elsewhere

    def assert_dead_end(self, dead_end):
        board, group = self.board, set(dead_end.group)
        border = {link for island in group for link, other in board.around[island] if other not in group}
        assert len(group) == len(dead_end.group)
        if dead_end.tally:
            self.assert_count(dead_end.tally)
        match dead_end.kind:
            case "crossed":
                one, other = dead_end.links
                assert self.low[one] and self.low[other] and other in board.crossing[one]
            case "overfull":
                assert dead_end.tally.need < 0
            case "short":
                island, need, outlets = dead_end.tally
                assert len(outlets) == len(board.around[island])
                assert sum(room for _, _, _, room, _ in outlets) < need
            case "sealed":
                assert 0 < len(group) < board.size
                assert not any(map(self.need, group)) and not any(self.low[link] for link in border)
            case "split":
                assert 0 < len(group) < board.size
                assert set(dead_end.links) == border
                assert not any(self.low[link] or self.room(link) for link in border)
            case "odd":
                assert dead_end.total == sum(map(self.need, group)) and dead_end.total % 2
                assert not any(map(self.room, border))
