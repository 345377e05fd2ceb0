"""From a pile of puzzles to a PDF: which go in, in what order, and within what margins."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from pathlib import Path
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.publishing.book import binding, paper
from hashi_tutor.publishing.book.contents import contents, is_worksheet
from hashi_tutor.publishing.book.edition import Edition, check_count
from hashi_tutor.publishing.book.entries import Entry, prepare
from hashi_tutor.publishing.book.typesetting import Draft, Typesetter, typesetter
from hashi_tutor.publishing.vetting import LeftOut, without_repeats
from hashi_tutor.records.puzzle import AnyPuzzle
from hashi_tutor.saving import save_picture


class Written(NamedTuple):
    # In the book's order. With none, no file was written.
    entries: list[Entry]
    left_out: list[LeftOut]
    pages: int = 0
    is_bound: bool = False
    # A sentence for anything that will not print well.
    warnings: Sequence[str] = ()


def book(
    puzzles: Iterable[AnyPuzzle],
    path: Path | str,
    *,
    title: str | None = None,
    author: str | None = None,
    paper: str = "a4",
    per_page: int | None = None,
    hints: str = "full",
    lessons: bool = False,
    keep_order: bool = False,
    screen: bool = False,
    notes: Path | str | None = None,
    templates: Path | str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> list[str]:
    """Typeset the puzzles with hints and solutions, or drills as a worksheet with its answers.

    Gives a sentence for each puzzle that was left out, and for anything that will not print well.
    """
    edition = Edition(
        path=Path(path),
        title=title,
        author=author,
        paper=paper,
        per_page=per_page,
        hints=hints,
        lessons=lessons,
        keep_order=keep_order,
        screen=screen,
        notes=Path(notes) if notes else None,
        templates=Path(templates) if templates else None,
    )
    listed = [puzzles] if isinstance(puzzles, AnyPuzzle) else list(puzzles)
    if strays := [each for each in listed if not isinstance(each, AnyPuzzle)]:
        raise InputError(f"a book is made of puzzles, not of a {type(strays[0]).__name__}")
    check_count(len(listed))
    prepared = (
        prepare(f"puzzle {number}", puzzle, time_limit, edition.templates)
        for number, puzzle in enumerate(listed, 1)
    )
    written = write(prepared, edition)
    absences = [f"{each.name} is left out: {each.reason}" for each in written.left_out]
    if not written.entries:
        raise InputError("; ".join(["there is no puzzle to print", *absences]))
    return [*absences, *written.warnings]


def write(prepared: Iterable[Entry | LeftOut], edition: Edition) -> Written:
    entries, left_out = without_repeats(prepared)
    if not edition.keep_order:
        entries.sort(key=lambda entry: entry.difficulty)
    credits = [
        edition.title,
        edition.author,
        *(each.content[key] for each in entries for key in ("title", "author")),
    ]
    with typesetter([*filter(None, credits), *edition.matter.lines], edition.templates) as setter:
        while entries:
            is_bound = not (edition.screen or is_worksheet(entries))
            data, draft = _laid_out(setter, contents(entries, edition), edition.trim, is_bound)
            cells = draft.cells
            if too_large := [entry for entry in entries if not _fits(entry, cells)]:
                reason = "it is too large for this paper, even with numbers of 7 points"
                left_out += [LeftOut(entry.name, reason) for entry in too_large]
                entries = [entry for entry in entries if _fits(entry, cells)]
                continue
            pdfs, faults = setter.pdfs(data, draft)
            pdf, pages = binding.joined(pdfs, is_bound=is_bound, is_for_screen=edition.screen)
            save_picture(edition.path, pdf)
            warnings = [*edition.matter.warnings, *_shortfalls(entries, draft, edition, is_bound), *faults]
            return Written(entries, left_out, pages, is_bound, warnings)
    return Written([], left_out)


def _laid_out(
    setter: Typesetter, data: dict[str, object], trim: paper.Paper, is_bound: bool
) -> tuple[dict[str, object], Draft]:
    """With the narrowest gutter that is wide enough for the pages that it makes."""
    draft = Draft()
    for most_pages, inside in paper.GUTTERS if is_bound else [(inf, paper.OUTSIDE)]:
        if draft.pages <= most_pages:
            data = data | {"inside": inside}
            draft = setter.draft(data, trim, most_pages)
            if draft.pages <= most_pages:
                break
    return data, draft


def _fits(entry: Entry, cells: dict[int, float]) -> bool:
    content, moment = entry.content, entry.content["moment"]
    hints = [moment["position"], *moment["panels"]] if moment else []
    figures = content["board"], content["solution"], *hints
    return all(cells.get(id(figure), inf) > figure.measures["least"] - 1e-6 for figure in figures)


def _shortfalls(entries: Sequence[Entry], draft: Draft, edition: Edition, is_bound: bool) -> Iterator[str]:
    for number, cell in draft.cramped:
        yield f"{entries[number - 1].name} is so large that its cells are {cell:g} mm wide"
    if edition.per_page and draft.crowded:
        yield (
            f"{edition.per_page} to a page would leave no room for a pencil in {len(draft.crowded)} of the "
            f"{len(entries)} puzzles, so their pages hold fewer; the first is number {draft.crowded[0]}"
        )
    if is_bound and draft.pages > paper.MOST_PAGES:
        yield f"the book has {draft.pages} pages, and KDP binds at most {paper.MOST_PAGES}"
