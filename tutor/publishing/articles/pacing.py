"""From a log of steps to the passages of an article: what is left out, folded together or dwelt on."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from hashi_tutor.publishing.articles.stories.moments import needed
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.step import Step
from hashi_tutor.rules.ladder import hardest
from hashi_tutor.rules.techniques import crossing_block, finished_island
from hashi_tutor.scenes import framing
from hashi_tutor.words.facts import LONGEST_LIST

# The most routine steps in one paragraph and its figure.
_FOLD = {"full": 1, "normal": 9}


class Passage(NamedTuple):
    """One step with its whole argument, or a run of routine ones."""

    steps: tuple[Step, ...]
    is_turning_point: bool = False
    introduces_rule: bool = False


def passages(
    puzzle: AnyPuzzle, steps: Sequence[Step], detail: str, dwelt_on: Collection[Step] = ()
) -> list[Passage]:
    """The steps that the writer has `dwelt_on` get a passage of their own."""
    steps = list(needed(steps).values())
    top = hardest(step.rule for step in steps if step.changes)
    found: list[Passage] = []
    routine: list[Step] = []
    met: set[str] = set()
    for step in steps:
        is_new = bool(step.changes) and step.rule not in met
        turns = is_new or step.level == top.level != "easy" or bool(dwelt_on and step in dwelt_on)
        met.add(step.rule)
        if turns or needs_own_figure(step):
            found += _folded(puzzle, routine, _FOLD[detail])
            found.append(Passage((step,), is_turning_point=True, introduces_rule=is_new))
            routine = []
        elif not _goes_without_saying(step, detail):
            routine.append(step)
    return found + _folded(puzzle, routine, _FOLD[detail])


def sections(told: Sequence[Passage]) -> tuple[Sequence[Passage], Sequence[Passage], Sequence[Passage]]:
    """The opening, the turning points and the finish. Any of them may be empty."""
    turning = [index for index, passage in enumerate(told) if passage.is_turning_point]
    if hard := [index for index in turning if told[index].steps[0].level != "easy"]:
        start, end = hard[0], hard[-1] + 1
    else:
        # An easy puzzle opens until its first routine run is over, and turns on each new rule after that.
        start = next(
            (index + 1 for index, passage in enumerate(told) if not passage.is_turning_point), len(told)
        )
        start = min(start, max(1, len(told) - 1))
        end = max([start, *(index + 1 for index in turning)])
    return told[:start], told[start:end], told[end:]


def needs_own_figure(step: Step) -> bool:
    """Whether the words lean on marks that a shared figure has no room for."""
    groups = [step.group, *(case.dead_end.group for case in step.cases)]
    return not step.changes or step.level not in ("easy", "medium") or max(map(len, groups)) > LONGEST_LIST


def is_illustrated(link: Step) -> bool:
    """Whether a link of a chain needs a figure. One that supposes more cannot be shown in the what-if's."""
    return bool(link.changes) and (needs_own_figure(link) or (bool(link.cases) and link.level != "easy"))


def _goes_without_saying(step: Step, detail: str) -> bool:
    """A step that leans on a finished island or a blocked way says so itself, and its figure shows it."""
    return step.rule == finished_island.ID or (step.rule == crossing_block.ID and detail != "full")


def _folded(puzzle: AnyPuzzle, steps: list[Step], most: int) -> list[Passage]:
    runs = _neighbourhoods(steps, most) if framing.is_large(puzzle) else [steps]
    folded = []
    for run in filter(None, runs):
        # Even lengths, so that no run ends in a figure for one stray step.
        size = ceil(len(run) / ceil(len(run) / most))
        folded += [Passage(tuple(run[start : start + size])) for start in range(0, len(run), size)]
    return folded


def _neighbourhoods(steps: list[Step], most: int) -> Iterator[list[Step]]:
    """On a large board a run ends where the next step would not fit in the same legible crop."""
    run: list[Step] = []
    islands: set[str] = set()
    for step in steps:
        own = {end for link in step.changes for end in (link.a, link.b)}
        if len(run) == most or (run and framing.extent(islands | own) > framing.WHOLE_BOARD):
            yield run
            run, islands = [], set()
        run.append(step)
        islands |= own
    yield run
