"""A plain backtracking search for small boards. It shares no reasoning with the rules or the SAT solver."""

from itertools import islice

from hashi_tutor.rules.model.board import Board


def solutions(board, bounds=(), limit=None):
    """Every solution within these (link, fewest, most) bounds, or the first `limit`, as bridges per link."""
    return list(islice(_Search(board, bounds, connected=True, every=True).fillings(), limit))


def example(board, islands, bounds, connected):
    """Some bridges that keep the bounds, never cross, and suit the numbers of these islands only; or None.

    They need to form one network only if `connected`.
    """
    numbers = [number if island in islands else None for island, number in enumerate(board.numbers)]
    crossings = [(one, other) for one, others in enumerate(board.crossing) for other in others if one < other]
    search = _Search(Board(numbers, board.ends, crossings, board.cap), bounds, connected, every=False)
    return next(search.fillings(), None)


class _Search:
    def __init__(self, board, bounds, connected, every):
        self.board, self.connected, self.every = board, connected, every
        self.start = [range(board.cap + 1)] * len(board.ends)
        for link, fewest, most in bounds:
            self.start[link] = [n for n in self.start[link] if fewest <= n <= most]
        self.counted = [any(board.numbers[end] is not None for end in ends) for ends in board.ends]

    def fillings(self):
        return self._fill(self.start[:], list(range(self.board.size))) if all(self.start) else iter(())

    def _fill(self, options, changed):
        if not self._prune(options, changed) or (self.connected and not self._can_connect(options)):
            return
        undecided = [link for link, values in enumerate(options) if len(values) > 1 and self._matters(link)]
        if not undecided:
            yield tuple(values[-1 if self.connected else 0] for values in options)
            return
        link = min(undecided, key=lambda each: (not self.counted[each], len(options[each])))
        values = options[link]
        # Where no number counts them, one bridge is as good an example as two.
        for value in values if self.every or self.counted[link] else {values[0], max(values[0], 1)}:
            trial = options[:]
            trial[link] = [value]
            yield from self._fill(trial, list(self.board.ends[link]))

    def _matters(self, link):
        """Any other link can be left empty in an example, or filled if there must be one network."""
        return self.every or self.counted[link] or (self.connected and self.board.crossing[link])

    def _prune(self, options, changed):
        """Drop the values that break a number or cross a bridge. False at a dead end."""
        board = self.board

        def keep(link, fewest, most):
            if options[link][0] < fewest or options[link][-1] > most:
                options[link] = [n for n in options[link] if fewest <= n <= most]
                changed.extend(board.ends[link])
            return options[link]

        while changed:
            island = changed.pop()
            links = [link for link, _ in board.around[island]]
            for link in links:
                if options[link][0] and not all(keep(other, 0, 0) for other in board.crossing[link]):
                    return False
            if (number := board.numbers[island]) is None:
                continue
            under = number - sum(options[link][0] for link in links)
            over = sum(options[link][-1] for link in links) - number
            if under < 0 or over < 0:
                return False
            if not all(keep(link, options[link][-1] - over, options[link][0] + under) for link in links):
                return False
        return True

    def _can_connect(self, options):
        reached, seen = [0], {0}
        for island in reached:
            for link, other in self.board.around[island]:
                if options[link][-1] and other not in seen:
                    seen.add(other)
                    reached.append(other)
        return len(reached) == self.board.size
