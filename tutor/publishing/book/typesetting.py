"""Running Typst on the layout in templates/book. All text reaches it as JSON, so none is read as markup."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from hashi_tutor import templates as built_in
from hashi_tutor.errors import InputError, OutputError
from hashi_tutor.publishing.book.binding import page_count
from hashi_tutor.publishing.book.figures import Figure
from hashi_tutor.publishing.book.paper import Paper
from hashi_tutor.saving.staging import scratch_folder

# Typst's own fonts have every Latin letter. The computer's are searched for others, and for a user's layout.
_BEYOND_OWN_FONTS = "\u0250"
# PDF/A refuses a letter that no font has, where a plain PDF would print an empty box.
_PROOF = b"#set document(date: datetime(year: 2000, month: 1, day: 1)); #sys.inputs.text"
_BLANK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"/>'
# How much paper Typst sets in one run, in square points: about 100 pages of 6 x 9 inches.
_BATCH_AREA = 28e6


class Batch(NamedTuple):
    """The sheets that one run sets, counted from 0."""

    start: int
    length: int
    # Whether it opens with a page to throw away, and what to add to its pages' numbers.
    has_spacer: bool
    offset: int


@dataclass
class Draft:
    """The book laid out with blanks for pictures, which tells their sizes and where each thing falls."""

    pages: int = 0
    anchors: dict[str, int] = field(default_factory=dict)
    # Each with the narrowest cells that its figures are set with, in points, by the figure's `id()`.
    batches: list[tuple[Batch, dict[int, float]]] = field(default_factory=list)
    # The number of each puzzle whose cells are too small for a pencil, and their width in millimetres.
    cramped: list[tuple[int, float]] = field(default_factory=list)
    # The number of each puzzle that needs more than its share of a page.
    crowded: list[int] = field(default_factory=list)

    @property
    def cells(self) -> dict[int, float]:
        return {figure: cell for _, cells in self.batches for figure, cell in cells.items()}


def require() -> None:
    if not (find_spec("typst") and find_spec("pypdf")):
        raise OutputError(
            'a book needs the print extra; in the project\'s folder, run: pip install ".[print]"'
        )


@contextmanager
def typesetter(texts: Iterable[str], templates: Path | None) -> Iterator["Typesetter"]:
    """`texts` are those that users wrote. A file in `templates`/book takes the place of ours."""
    own = _layout(templates) if templates else {}
    with scratch_folder() as folder:
        for name, content in (_layout(Path(built_in.__file__).parent) | own).items():
            (folder / name).write_bytes(content)
        (folder / "boards.ttf").write_bytes(_board_font())
        unusual = [text for text in dict.fromkeys(texts) if text and max(text) >= _BEYOND_OWN_FONTS]
        yield Typesetter(folder, unusual, bool(own))


class Typesetter:
    def __init__(self, folder: Path, unusual: list[str], is_users_layout: bool) -> None:
        self._folder, self._unusual, self._is_users_layout = folder, unusual, is_users_layout

    def draft(self, data: Mapping[str, object], trim: Paper, most_pages: float) -> Draft:
        """It stops once it is sure to pass `most_pages`, and then its `pages` are the fewest possible."""
        draft, length = Draft(), max(1, int(_BATCH_AREA / trim.width / trim.height))
        start, sheets = 0, 1
        while start < sheets:
            if draft.pages + sheets - start > most_pages:
                return Draft(draft.pages + sheets - start)
            batch = Batch(start, length, bool(draft.pages % 2), draft.pages - draft.pages % 2)
            found, pdf = self._run({**data, "is_draft": True, "pages": {}}, batch, _blank)
            draft.pages = batch.offset + page_count(pdf)
            draft.anchors |= _anchors(found, batch)
            draft.batches.append((batch, dict(sorted(map(tuple, found["sizes"]), reverse=True))))
            draft.cramped += map(tuple, found["cramped"])
            draft.crowded += found["crowded"]
            # A user's layout may set the whole book at once.
            start, sheets = start + length, max(found["sheets"], default=0)
        return draft

    def pdfs(self, data: Mapping[str, object], draft: Draft) -> tuple[list[tuple[bytes, bool]], list[str]]:
        """Each batch, and whether it has a spacer. Then a sentence for each fault of text or layout."""
        pdfs, faults = [], list[str]()
        for batch, cells in draft.batches:
            svg = partial(_painted, cells) if draft.cells else _painted_unmeasured
            found, pdf = self._run({**data, "is_draft": False, "pages": draft.anchors}, batch, svg)
            pdfs.append((pdf, batch.has_spacer))
            faults += found["warnings"] if self._is_users_layout else []
            if not _anchors(found, batch).items() <= draft.anchors.items():
                faults.append(
                    "its pages break differently once their numbers are filled in, so some are wrong"
                )
        return pdfs, [
            *(f"no font on this computer has all the letters of {text!r}" for text in self._unprintable()),
            *(f"the book's layout: {fault}" for fault in dict.fromkeys(faults)),
        ]

    def _run(
        self, data: Mapping[str, object], batch: Batch, svg: Callable[[Figure], str]
    ) -> tuple[Any, bytes]:
        def written(figure: Figure) -> object:
            return {**figure.measures, "id": id(figure), "svg": svg(figure)}

        text = json.dumps({**data, "batch": batch._asdict()}, ensure_ascii=False, default=written)
        (self._folder / "book.json").write_bytes(text.encode(errors="replace"))
        fonts = "all" if self._unusual or self._is_users_layout else "own"
        program = Path(__file__).with_name("compiling.py")
        done = subprocess.run([sys.executable, "-P", program, self._folder, fonts], capture_output=True)
        if done.returncode:
            last_words = "".join(done.stderr.decode(errors="replace").strip().splitlines()[:1])
            cause = f"the typesetter died, most likely for lack of memory ({last_words or 'it was killed'})"
            raise OutputError(cause, advice="allow it more, or make a shorter book")
        found = json.loads(done.stdout)
        if "error" in found:
            raise InputError(f"the book's layout cannot be typeset: {found['error']}")
        return found, (self._folder / "batch.pdf").read_bytes()

    def _unprintable(self) -> Iterator[str]:
        if not self._unusual:
            return
        import typst

        fonts, proof = typst.Fonts(font_paths=[self._folder]), self._folder / "proof.typ"
        proof.write_bytes(_PROOF)
        for text in self._unusual:
            try:
                inputs = {"text": text.encode(errors="replace").decode()}
                typst.compile(proof, font_paths=fonts, sys_inputs=inputs, pdf_standards="a-2b")
            except typst.TypstError:
                yield text


def _blank(figure: Figure) -> str:
    return _BLANK.format_map(figure.measures)


def _painted(cells: Mapping[int, float], figure: Figure) -> str:
    """Only those of the batch are painted."""
    return figure.painted(cells[id(figure)]) if id(figure) in cells else _blank(figure)


def _painted_unmeasured(figure: Figure) -> str:
    """For a user's layout that does not say how large it sets its figures."""
    return figure.painted(1.5 * figure.measures["snug"])


def _anchors(found: Any, batch: Batch) -> dict[str, int]:
    return {name: batch.offset + page for name, page in found["anchors"]}


def _layout(templates: Path) -> dict[str, bytes]:
    try:
        return {file.name: file.read_bytes() for file in templates.glob("book/*") if file.is_file()}
    except OSError as error:
        raise InputError(f"{error.filename} cannot be read: {error.strerror}") from None


def _board_font() -> bytes:
    """The one that Pillow bundles, so that a board is lettered as in a PNG."""
    from PIL import ImageFont

    return getattr(ImageFont.load_default(10), "font_bytes", b"")
