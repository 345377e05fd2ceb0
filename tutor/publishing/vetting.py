"""Which puzzles are fit to publish: those with one solution, solved in time, that repeat no other."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.teaching.fingerprint import fingerprint
from hashi_tutor.teaching.solving import solve

_FLAWS = {"none": "it has no solution", "multiple": "it has more than one solution"}


class Vetted(NamedTuple):
    name: str
    # Equal for a puzzle and its repeat, however turned or mirrored.
    identity: str
    level: str
    score: float
    # The clearest path, or a drill's easiest. Its `puzzle` is the one to publish.
    walkthrough: Walkthrough


class LeftOut(NamedTuple):
    name: str
    reason: str
    is_out_of_time: bool = False


class _Identified(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def identity(self) -> str: ...


Kept = TypeVar("Kept", bound=_Identified)


def vet(name: str, puzzle: AnyPuzzle, time_limit: float, *, as_drill: bool = False) -> Vetted | LeftOut:
    """A drill keeps its marks. Any other puzzle is taken bare."""
    puzzle = puzzle if as_drill else puzzle.with_links(())
    walkthrough = solve(puzzle, path="easiest" if as_drill else "clearest", time_limit=time_limit)
    rating = walkthrough.rating
    if flaw := _FLAWS.get(rating.verdict) or _FLAWS.get(walkthrough.verdict):
        return LeftOut(name, flaw)
    if walkthrough.stopped or rating.level is None or rating.score is None:
        return LeftOut(name, f"it was not solved in {time_limit:g} seconds", is_out_of_time=True)
    return Vetted(name, fingerprint(puzzle), rating.level, rating.score, walkthrough)


def without_repeats(vetted: Iterable[Kept | LeftOut]) -> tuple[list[Kept], list[LeftOut]]:
    """Those that go in, in order, and those that do not. Of two alike, the earlier goes in."""
    kept: dict[str, Kept] = {}
    left_out = []
    for each in vetted:
        if isinstance(each, LeftOut):
            left_out.append(each)
        elif (first := kept.setdefault(each.identity, each)) is not each:
            left_out.append(LeftOut(each.name, f"it repeats {first.name}"))
    return list(kept.values()), left_out
