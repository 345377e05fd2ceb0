"""One board, its solution, a step or a hint, as picture files."""

from collections.abc import Sequence
from pathlib import Path

from hashi_tutor.errors import HashiError, InputError
from hashi_tutor.painting.pictures import picture
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.records.results import Hint, Walkthrough
from hashi_tutor.saving import check_picture, save_picture
from hashi_tutor.scenes.hint_scenes import hint_panels, solution_panels
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.scenes.style import PictureFormat, Style, named_style


def draw(
    what: AnyPuzzle | Walkthrough | Hint,
    path: Path | str,
    *,
    solved: bool = False,
    step: int | None = None,
    theme: str = "light",
    scale: float = 1.0,
    coordinates: bool = True,
) -> dict[Path, str]:
    """Draw the position, its solution or step `step` of its walkthrough, from 1, as a PNG or an SVG.

    Gives each file written, with its caption. Where there are several panels the last is at `path`,
    and those that lead up to it are beside it, with -1, -2 and so on in their names.
    """
    style = named_style(theme, scale, coordinates)
    picture_format(Path(path))
    if solved and step is not None:
        raise InputError("a picture shows either the solution or one step, not both")
    if not isinstance(what, AnyPuzzle | Walkthrough | Hint):
        raise InputError(f"only a puzzle, a walkthrough or a hint can be drawn, not a {type(what).__name__}")
    puzzle = what if isinstance(what, AnyPuzzle) else what.puzzle
    if solved or step is not None:
        from hashi_tutor.teaching.solving import solve

        walkthrough = what if isinstance(what, Walkthrough) else solve(puzzle)
        scenes = _solutions(walkthrough) if step is None else step_panels(walkthrough, step)
    else:
        scenes = hint_panels(what) if isinstance(what, Hint) else [StepScenes(puzzle).plain()]
    return dict(save_panels(Path(path), scenes, style))


def picture_format(path: Path) -> PictureFormat:
    suffix = path.suffix.lower()
    if suffix not in (".png", ".svg"):
        raise InputError(f"{path}: a picture is a PNG or an SVG, so the name must end in .png or .svg")
    return "png" if suffix == ".png" else "svg"


def save_panels(path: Path, scenes: Sequence[Scene], style: Style) -> list[tuple[Path, str]]:
    """One panel a file, each with its caption. If any name is taken, nothing is written."""
    paths = [*(path.with_stem(f"{path.stem}-{number}") for number in range(1, len(scenes))), path]
    contents = [picture(scene, style, picture_format(path)) for scene in scenes]
    for each in paths:
        check_picture(each)
    for each, content in zip(paths, contents, strict=True):
        save_picture(each, content)
    return [(each, scene.caption) for each, scene in zip(paths, scenes, strict=True)]


def step_panels(walkthrough: Walkthrough, number: int) -> list[Scene]:
    count = len(walkthrough.steps)
    if not (isinstance(number, int) and 1 <= number <= count):
        steps = f"the steps run from 1 to {count}" if count else "this position has no steps"
        raise InputError(f"there is no step {number!r}; {steps}")
    position = StepScenes(walkthrough.puzzle)
    for earlier in walkthrough.steps[: number - 1]:
        position.take(earlier)
    return position.panels(walkthrough.steps[number - 1])


def _solutions(walkthrough: Walkthrough) -> list[Scene]:
    if not walkthrough.solutions:
        raise HashiError(f"there is no solution to draw. {walkthrough.text}")
    return solution_panels(walkthrough.puzzle, walkthrough.solutions)
