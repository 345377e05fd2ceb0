"""The straight track that a link follows across a picture."""

from math import dist

from hashi_tutor.scenes.places import Point

Box = tuple[int, int, int, int]  # left, top, right, bottom, with the last two excluded


class Track:
    """The line from one island's centre to another's."""

    def __init__(self, start: Point, end: Point) -> None:
        self.start = start
        self.end = end
        self.length = dist(start, end)
        self._dx, self._dy = (end[0] - start[0]) / self.length, (end[1] - start[1]) / self.length

    def offset(self, along: float, aside: float = 0) -> Point:
        """A point measured from the start."""
        return along * self._dx - aside * self._dy, along * self._dy + aside * self._dx

    def at(self, along: float, aside: float = 0) -> Point:
        x, y = self.offset(along, aside)
        return self.start[0] + x, self.start[1] + y
