"""From a pile of puzzles to a PDF: which go in, and in what order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hashi_tutor import formats
from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.painting.svg import to_svg
from hashi_tutor.publishing.book import typesetting
from hashi_tutor.publishing.book.entries import Entry, figure, prepare
from hashi_tutor.publishing.vetting import LeftOut, without_repeats
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.saving import check_picture, save_picture
from hashi_tutor.scenes.hint_scenes import solution_panels
from hashi_tutor.scenes.legend import MARKS, Sample
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.scenes.style import Style
from hashi_tutor.teaching.solving import check

_PAPERS = "a4", "letter"
_PER_PAGE = 1, 2, 4, 6
# Shown with its solution on the cover and beside the rules.
_EXAMPLE = "3.6.2\n.....\n5.5.2\n.....\n4.2.1"


@dataclass(frozen=True)
class Edition:
    """Making one checks all that can be checked before any puzzle is solved."""

    path: Path
    title: str | None
    author: str | None
    paper: str
    per_page: int
    templates: Path | None

    def __post_init__(self) -> None:
        if self.path.suffix.lower() != ".pdf":
            raise InputError(f"{self.path}: a book is a PDF, so the name must end in .pdf")
        if str(self.paper).lower() not in _PAPERS:
            raise InputError(f"there is no paper {self.paper!r}; choose from {', '.join(_PAPERS)}")
        if self.per_page not in _PER_PAGE:
            raise InputError(f"a page holds 1, 2, 4 or 6 puzzles, not {self.per_page!r}")
        if self.templates and not self.templates.is_dir():
            raise InputError(f"{self.templates} is not a folder of templates")
        check_picture(self.path)
        typesetting.require()


def book(
    puzzles: Iterable[AnyPuzzle],
    path: Path | str,
    *,
    title: str | None = None,
    author: str | None = None,
    paper: str = "a4",
    per_page: int = 4,
    templates: Path | str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> list[str]:
    """Typeset the puzzles with hints and solutions, or drills as a worksheet with its answers.

    Gives a sentence for each puzzle that was left out, and for anything that will not print well.
    """
    edition = Edition(Path(path), title, author, paper, per_page, Path(templates) if templates else None)
    listed = [puzzles] if isinstance(puzzles, AnyPuzzle) else list(puzzles)
    if strays := [each for each in listed if not isinstance(each, AnyPuzzle)]:
        raise InputError(f"a book is made of puzzles, not of a {type(strays[0]).__name__}")
    entries, left_out = select(
        prepare(f"puzzle {number}", puzzle, time_limit, edition.templates)
        for number, puzzle in enumerate(listed, 1)
    )
    notes = [f"{each.name} is left out: {each.reason}" for each in left_out]
    if not entries:
        raise InputError("; ".join(["there is no puzzle to print", *notes]))
    return notes + write(entries, edition)


def select(prepared: Iterable[Entry | LeftOut]) -> tuple[list[Entry], list[LeftOut]]:
    """Those that go in, easiest first, and those that do not. Of two alike, the earlier goes in."""
    kept, left_out = without_repeats(prepared)
    return sorted(kept, key=lambda entry: entry.difficulty), left_out


def write(entries: Sequence[Entry], edition: Edition) -> list[str]:
    """Gives a sentence for anything that will not print well."""
    contents = [entry.content for entry in entries]
    moments = [content["moment"] for content in contents if content["moment"]]
    captions = {mark: caption for moment in moments for mark, caption in moment["key"].items()}
    example = formats.parse(_EXAMPLE)
    scenes = Scene(puzzle=example), *solution_panels(example, check(example).solutions)
    data = {
        "title": edition.title,
        "author": edition.author,
        "paper": edition.paper.lower(),
        "per_page": int(edition.per_page),
        "example": [figure(scene, coordinates=False) for scene in scenes],
        "key": [
            {"caption": captions[mark], "svg": to_svg(Sample(mark), Style("print"))}
            for mark in MARKS
            if mark in captions
        ],
        "entries": contents,
    }
    credits = [
        edition.title,
        edition.author,
        *(text for each in contents for text in (each["title"], each["author"])),
    ]
    done = typesetting.typeset(data, list(filter(None, credits)), edition.templates)
    save_picture(edition.path, done.pdf)
    return [
        *(
            f"{entries[number - 1].name} is so large that its cells are {cell:g} mm wide"
            for number, cell in done.cramped
        ),
        *(f"no font on this computer has all the letters of {text!r}" for text in done.unprintable),
        *(f"the book's layout: {warning}" for warning in done.warnings),
    ]
