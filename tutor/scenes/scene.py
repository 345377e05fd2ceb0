"""What a picture shows, with no word on how it looks. `shapes` settles that."""

from typing import Literal

from hashi_tutor.records.puzzle import AnyPuzzle, Record

# known: settled before this picture. new: what this picture concludes. supposed: only a would-be.
Standing = Literal["known", "new", "supposed"]


class Span(Record):
    """What is drawn on one link. Its bridges number `known + new + supposed`."""

    a: str
    b: str
    known: int = 0
    new: int = 0
    supposed: int = 0
    # A limit of 0 is a cross. Any other says "at most this many", beside whatever bridges there are.
    limit: int | None = None
    limit_standing: Standing = "known"
    # A guide line: the argument counts on the room that this link has left.
    route: bool = False
    # The argument leans on what is already known here.
    cited: bool = False
    # A mark to take back, or the place where a contradiction shows.
    fault: bool = False
    # Two solutions disagree here.
    differs: bool = False
    # Matches a number in the text.
    label: str = ""


class Spot(Record):
    """How one island is marked."""

    at: str
    finished: bool = False
    # `focus` is what the argument is about, and `cited` is any other island whose number it uses.
    role: Literal["plain", "cited", "focus"] = "plain"
    # Part of the group that the text calls "the shaded group".
    shaded: bool = False
    # Which of two kinds it is, where every link joins one of each.
    side: Literal["square", "diamond"] | None = None
    fault: bool = False
    label: str = ""


class View(Record):
    """The columns and rows of a grid to show, counted from 0, with both ends included."""

    left: int
    top: int
    right: int
    bottom: int


class Scene(Record):
    """One board as a picture. Islands and links with nothing to mark are left out of the lists."""

    # Gives the shape and the numbers. Its own marks are not drawn.
    puzzle: AnyPuzzle
    spots: tuple[Spot, ...] = ()
    spans: tuple[Span, ...] = ()
    # None shows the whole board. A part of it comes with a locator.
    view: View | None = None
    # A few words to set beside the picture, to tell apart the panels of one step. They are never painted.
    caption: str = ""
