"""What the editor chooses for a book."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hashi_tutor.errors import InputError
from hashi_tutor.limits import MAX_BOOK_PUZZLES
from hashi_tutor.publishing.book import typesetting
from hashi_tutor.publishing.book.matter import Matter, read_matter
from hashi_tutor.publishing.book.paper import Paper, named_paper
from hashi_tutor.saving import check_picture

_PER_PAGE = 1, 2, 4, 6
_HINTS = "none", "nudges", "full"


@dataclass(frozen=True, kw_only=True)
class Edition:
    path: Path
    title: str | None
    author: str | None
    paper: str
    # None asks for as many as fit, up to four.
    per_page: int | None
    hints: str
    lessons: bool
    keep_order: bool
    screen: bool
    notes: Path | None
    templates: Path | None

    @cached_property
    def trim(self) -> Paper:
        return named_paper(self.paper)

    @cached_property
    def matter(self) -> Matter:
        return read_matter(self.notes)

    def __post_init__(self) -> None:
        """Check all that can be checked before any puzzle is solved."""
        if self.path.suffix.lower() != ".pdf":
            raise InputError(f"{self.path}: a book is a PDF, so the name must end in .pdf")
        if self.per_page not in (None, *_PER_PAGE):
            raise InputError(f"a page holds 1, 2, 4 or 6 puzzles, not {self.per_page!r}")
        if self.hints not in _HINTS:
            raise InputError(f"there are no hints {self.hints!r}; choose from {', '.join(_HINTS)}")
        if self.templates and not self.templates.is_dir():
            raise InputError(f"{self.templates} is not a folder of templates")
        _ = self.trim, self.matter
        check_picture(self.path)
        typesetting.require()


def check_count(puzzles: int) -> None:
    if puzzles > MAX_BOOK_PUZZLES:
        cause = f"a book holds at most {MAX_BOOK_PUZZLES:,} puzzles, not {puzzles:,}"
        raise InputError(cause, advice="divide them into volumes")
