"""Running Typst on the layout in templates/book. All text reaches it as JSON, so none is read as markup."""

import json
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from hashi_tutor import templates as built_in
from hashi_tutor.errors import InputError, OutputError
from hashi_tutor.saving.staging import scratch_folder

# Typst's own fonts have every Latin letter. The computer's are searched for others, and for a user's layout.
_BEYOND_OWN_FONTS = "\u0250"
# PDF/A refuses a letter that no font has, where a plain PDF would print an empty box.
_PROOF = b"#set document(date: datetime(year: 2000, month: 1, day: 1)); #sys.inputs.text"


class Typeset(NamedTuple):
    pdf: bytes
    # The number of each puzzle whose cells are too small for a pencil, and their width in millimetres.
    cramped: list[tuple[int, float]]
    unprintable: list[str]
    # What Typst says of a user's layout, such as that it names a font that is not there.
    warnings: list[str]


def require() -> None:
    if find_spec("typst") is None:
        raise OutputError(
            'a book needs the print extra; in the project\'s folder, run: pip install ".[print]"'
        )


def typeset(data: Mapping[str, object], credits: Sequence[str], templates: Path | None) -> Typeset:
    """`credits` are the texts that users wrote. A file in `templates`/book takes the place of ours."""
    import typst

    unusual = [text for text in dict.fromkeys(credits) if max(text) >= _BEYOND_OWN_FONTS]
    own = _layout(templates) if templates else {}
    files = _layout(Path(built_in.__file__).parent) | own
    with scratch_folder() as folder:
        for name, content in files.items():
            (folder / name).write_bytes(content)
        (folder / "book.json").write_bytes(json.dumps(data, ensure_ascii=False).encode(errors="replace"))
        (folder / "boards.ttf").write_bytes(_board_font())
        fonts = typst.Fonts(include_system_fonts=bool(unusual or own), font_paths=[folder])
        compiler = typst.Compiler(folder / "main.typ", root=folder, font_paths=fonts)
        try:
            pdf, warnings = compiler.compile_with_warnings(format="pdf", pdf_tags=False)
        except typst.TypstError as error:
            raise InputError(f"the book's layout cannot be typeset: {error}") from None
        assert isinstance(pdf, bytes)
        cramped = [(number, cell) for number, cell in json.loads(compiler.query("<cramped>", field="value"))]
        unprintable = []
        (folder / "proof.typ").write_bytes(_PROOF)
        for text in unusual:
            try:
                inputs = {"text": text.encode(errors="replace").decode()}
                typst.compile(folder / "proof.typ", font_paths=fonts, sys_inputs=inputs, pdf_standards="a-2b")
            except typst.TypstError:
                unprintable.append(text)
    return Typeset(pdf, cramped, unprintable, list(dict.fromkeys(each.message for each in warnings if own)))


def _layout(templates: Path) -> dict[str, bytes]:
    try:
        return {file.name: file.read_bytes() for file in templates.glob("book/*") if file.is_file()}
    except OSError as error:
        raise InputError(f"{error.filename} cannot be read: {error.strerror}") from None


def _board_font() -> bytes:
    """The one that Pillow bundles, so that a board is lettered as in a PNG."""
    from PIL import ImageFont

    return getattr(ImageFont.load_default(10), "font_bytes", b"")
