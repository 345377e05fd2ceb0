"""Finds the rows of one typed grid among the comments and titles around it."""

from hashi_tutor.errors import InputError
from hashi_tutor.formats.lines import Line, filled, numbered_lines
from hashi_tutor.formats.typed.borders import bare_rows
from hashi_tutor.formats.typed.line_kinds import Kind, mixed_error, sort_lines


def find_rows(text: str, *, joined: bool) -> list[Line]:
    """The rows with the blank lines around them, which count where space is water.

    With `joined`, the caller vouches that words between the rows part nothing.
    """
    page = numbered_lines(text)
    kinds = sort_lines([line.text for line in page])
    rows = [index for index, (kind, _) in enumerate(kinds) if kind in (Kind.ROW, Kind.MIXED)]
    lines: list[Line] = []
    under_note = False
    for index, (line, (kind, cells)) in enumerate(zip(page, kinds, strict=True) if rows else ()):
        if kind is Kind.MIXED:
            raise mixed_error(line.text, line.number)
        if kind is Kind.ROW or (kind is Kind.BLANK and (cells or not under_note or index > rows[0])):
            lines.append(line._replace(text=cells))
        elif index < rows[0] and kind is not Kind.BLANK:
            lines.clear()
            under_note = True
        elif index < rows[-1] and kind is Kind.WORDS and not joined:
            cause = f"{line.text.strip()[:30]!r} is not a row of the grid; remove it, or start it with #"
            raise InputError(cause, line.number)
    if not filled(lines := bare_rows(lines)):
        raise InputError("no puzzle was found: expected a grid, a drawing, a link, a game ID or JSON")
    return lines
