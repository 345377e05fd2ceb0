"""A grid as a table in HTML."""

from html.parser import HTMLParser

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Options, check_size
from hashi_tutor.formats.typed.borders import table_body
from hashi_tutor.formats.typed.cell_grid import Row
from hashi_tutor.formats.typed.grid import read_table
from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.puzzle import Puzzle


class _Table(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[int, list[str], list[int]]] = []  # a line, cells and their columns
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        line, offset = self.getpos()
        attributes = {name: value or "" for name, value in attrs}
        if tag == "table" and self.rows:
            raise InputError("a second table starts here; give one at a time", line, offset + 1)
        if tag == "tr":
            self.rows.append((line, [], []))
            self._in_cell = False
        elif tag in ("td", "th") and self.rows:
            if any(attributes.get(span, "1") != "1" for span in ("colspan", "rowspan")):
                raise InputError("this cell spans others; give each its own", line, offset + 1)
            first_line, cells, columns = self.rows[-1]
            cells.append("")
            columns += [offset + 1] * (line == first_line)
            self._in_cell = True
            if max(len(cells), len(self.rows)) > MAX_SIDE + 1:
                check_size(len(cells), len(self.rows), (line, None))
        elif tag == "img" and self._in_cell and not attributes.get("alt", "").strip().isdigit():
            raise InputError("this cell is a picture; give a screenshot of the board", line, offset + 1)
        elif tag in ("img", "input"):
            self.handle_data(attributes.get("alt" if tag == "img" else "value", ""))

    def handle_endtag(self, tag: str) -> None:
        self._in_cell = self._in_cell and tag not in ("td", "th", "tr", "table")

    def handle_data(self, data: str) -> None:
        if self._in_cell:
            self.rows[-1][1][-1] += data.strip()


def read(text: str, options: Options) -> Puzzle:
    table = _Table()
    try:
        table.feed(text)
        table.close()
    except AssertionError:  # how the parser reports a declaration that it does not know
        raise InputError("this is not valid HTML", table.getpos()[0]) from None
    rows = [Row(*row) for row in table.rows]
    if not any(row.symbols for row in rows):
        raise InputError("expected a table in HTML, with a <td> for each cell")
    if "<table" in text.lower() and "</table" not in text.lower():
        raise InputError("this table is never closed; was it cut short?", rows[-1].line)
    # Only labels are taken off. A short row is a fault here, as no program trims one.
    body = table_body(rows) if len({len(row.symbols) for row in rows}) == 1 else rows
    return read_table(body, options)
