"""Joining the batches that Typst has set into one PDF."""

from collections.abc import Sequence
from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pypdf import PdfWriter

# A link to a page that may lie in another batch.
_TO_PAGE = "page:"


def page_count(pdf: bytes) -> int:
    from pypdf import PdfReader

    return len(PdfReader(BytesIO(pdf)).pages)


def joined(
    batches: Sequence[tuple[bytes, bool]], *, is_bound: bool, is_for_screen: bool
) -> tuple[bytes, int]:
    """The PDF and its number of pages. A batch comes with whether its first page is to be thrown away.

    Only a screen has a use for links, bookmarks and metadata, and a printer refuses them.
    """
    from pypdf import PdfReader, PdfWriter

    writer = PdfWriter()
    writer.metadata = PdfReader(BytesIO(batches[0][0])).metadata if is_for_screen else None
    for pdf, has_spacer in batches:
        reader = PdfReader(BytesIO(pdf))
        writer.append(
            reader,
            pages=(int(has_spacer), len(reader.pages)),
            import_outline=is_for_screen,
            excluded_fields=[] if is_for_screen else ["/Annots"],
        )
    if is_bound and len(writer.pages) % 2:
        writer.add_blank_page()
    _point_links(writer)
    writer.write(whole := BytesIO())
    return whole.getvalue(), len(writer.pages)


def _point_links(writer: "PdfWriter") -> None:
    from pypdf.generic import ArrayObject, NameObject

    for link in (note.get_object() for page in writer.pages for note in page.annotations or ()):
        address = link.get("/A", {}).get("/URI", "")
        if address.startswith(_TO_PAGE):
            target = writer.pages[int(address.removeprefix(_TO_PAGE)) - 1]
            link[NameObject("/Dest")] = ArrayObject([target.indirect_reference, NameObject("/Fit")])
            del link["/A"]
