"""Tells the bands of one board from boards that follow each other.

Shapes say where a cut may be. The solver only confirms a whole reading, and never moves a cut.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Options, draft_of
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.formats.typed.doubts import SAMPLE, count_solutions
from hashi_tutor.formats.typed.grid import read_part
from hashi_tutor.formats.typed.line_kinds import sort_lines, stated_size
from hashi_tutor.formats.typed.lines import Kind
from hashi_tutor.formats.typed.parts import Gap, Part, find_parts, joined
from hashi_tutor.limits import MAX_SIDE
from hashi_tutor.records.puzzle import Puzzle

# Fewer rows are often solvable by chance, and say little of a board's width.
_FEWEST_ROWS = 3


def read(text: str, options: Options) -> Puzzle:
    """The one grid in a text. On a single line, slashes part its rows."""
    texts = text.split("\n") if "\n" in text.strip() else text.strip("\n").removesuffix("/").split("/")
    if not (boards := list(find_boards(texts, 1, options))):
        raise InputError("no puzzle was found: expected a grid, a drawing, a link, a game ID or JSON")
    if boards[1:]:
        raise InputError("a second grid starts here; give one at a time", boards[1].span[0])
    return read_part(boards[0], options)


def find_boards(texts: list[str], first_line: int, options: Options) -> Iterator[Part]:
    for run in _runs(find_parts(sort_lines(texts, first_line), options.format)):
        for board in [joined(run)] if run[0].size else _settled(run, options):
            yield from [board] if board.size or options.format == "joined" else _unstacked(board, options)


def _runs(parts: list[Part]) -> Iterator[list[Part]]:
    """Parts that could be one board: they are of one width, and within what any size line counts."""
    widths: list[int | None] = [0 if part.is_ragged else part.width for part in parts]
    for at in reversed(range(len(parts))):
        # A row or two of another width may be a slip, so they stay with the nearer board.
        if parts[at].height < _FEWEST_ROWS and widths[at] not in widths[at + 1 : at + 2]:
            widths[at] = widths[at + 1] if parts[at + 1 : at + 2] and parts[at + 1].gap is Gap.NOTE else None
    start, left, width = 0, None, None
    for at, (part, own) in enumerate(zip(parts, widths, strict=True)):
        is_counted = left is not None and (left <= 0 or part.gap is Gap.TITLE)
        if at and (part.size or is_counted or (width != own and None not in (width, own))):
            yield parts[start:at]
            start, left, width = at, None, None
        if stated := stated_size(part.size):
            left = stated[stated[0] == part.width]
        width, left = own if width is None else width, left and left - part.height
    yield from [parts[start:]] if parts else ()


def _settled(parts: list[Part], options: Options) -> list[Part]:
    """The boards that some parts of one width make."""
    gaps, heights = {part.gap for part in parts[1:]}, {part.height for part in parts}
    if len(parts) == 1 or (len(gaps) == 1 and options.format == "apart"):
        return parts
    whole, fewest = joined(parts), max(min(_FEWEST_ROWS, max(heights)), 2)
    if len(gaps) == 1 and options.format == "joined":
        return [whole]

    def is_puzzle(part: Part) -> bool:
        return part.height >= fewest and _solutions(part, options) > 0

    def cut_at(cuts: Iterable[int]) -> list[Part]:
        return [board for a, b in pairwise([0, *cuts, len(parts)]) for board in _settled(parts[a:b], options)]

    is_square, is_headed = whole.height == whole.width, parts[0].gap >= Gap.NOTE
    if is_headed and Gap.TITLE in gaps:
        return cut_at(at for at in range(1, len(parts)) if parts[at].gap is Gap.TITLE)
    are_alike = (len(heights) == 1 and heights != {1}) or (not is_square and min(heights) >= fewest)
    are_parted = gaps == {Gap.RULE} or (is_headed and gaps == {Gap.NOTE} and not whole.doubt)
    are_whole = (are_parted and are_alike) or all(part.height == part.width for part in parts)
    totals = accumulate(part.height for part in parts)
    ends = [at for at, rows in enumerate(totals, 1) if rows % max(whole.width, 1) == 0]
    ends = ends if len(ends) > 1 and len(ends) * whole.width == whole.height else []  # of square boards
    squares = (joined(parts[a:b]) for a, b in pairwise([0, *ends]))
    is_one = whole.height <= MAX_SIDE and not any(map(is_puzzle, [*parts, *squares]))
    # The slips of two broken boards may cancel out, but seldom to just one solution.
    if is_one and _solutions(whole, options) in ((1, 2) if min(heights) < fewest else (1,)):
        has_words = any(line.kind is Kind.WORDS for part in parts[1:] for line in part.above)
        return [_in_doubt(parts) if has_words or Gap.TITLE in gaps else whole]
    if are_whole:
        return parts
    # Words with no blank line above them may be a title or a note on a row, so they settle nothing.
    strongest = max(gaps)
    if len(gaps) > 1 and strongest is not Gap.NOTE and not (is_one and is_square):
        boards = cut_at(at for at in range(1, len(parts)) if parts[at].gap is strongest)
        if all(board.height >= fewest if strongest > Gap.WIDE else is_puzzle(board) for board in boards):
            return boards
    # A height is that of whole boards if most parts of that height can be solved.
    samples = {height: [part for part in parts if part.height == height][:SAMPLE] for height in heights}
    proven = {height for height, some in samples.items() if 2 * sum(map(is_puzzle, some)) > len(some)}
    if proven == heights:
        return [_in_doubt(parts)] if _solutions(whole, options) == 1 else parts
    if series := {height for height in proven if samples[height][1:]}:
        return cut_at(at for at in range(1, len(parts)) if {parts[at - 1].height, parts[at].height} & series)
    if ends:
        return [_in_doubt(parts)] if _solutions(whole, options) == 1 else cut_at(ends[:-1])
    is_in_bands = strongest < Gap.NOTE and (heights == {1} or (is_square and min(heights) < fewest))
    return [whole if is_in_bands else _in_doubt(parts)]


def _unstacked(board: Part, options: Options) -> list[Part]:
    """Square grids may stand end to end, and where water is blank an empty row may part two boards."""
    rows, side = board.rows, board.width
    for step in (side, side + 1) if _FEWEST_ROWS < side < board.height == len(rows) else ():
        is_parted = step == side or not any(row.text.strip(" \t,;") for row in rows[side::step])
        if is_parted and len(rows) % step == side % step:
            squares = (rows[top : top + side] for top in range(0, len(rows), step))
            parts = [replace(board, rows=s, span=(s[0].number, s[-1].number), height=side) for s in squares]
            if all(_solutions(part, options) == 1 for part in parts[:SAMPLE]):
                count = 0 if options.format == "apart" else _solutions(board, options)
                return parts if not count else [board if count == 1 else _in_doubt(parts)]
    blanks = [row.number for row in rows[_FEWEST_ROWS:-_FEWEST_ROWS] if row.kind is Kind.BLANK]
    could_be_two = blanks and board.is_ragged and board.height != side and not options.format
    if could_be_two and _solutions(board, options) != 1:
        cause = "this blank line could be a row of water, or part two puzzles that each need a title"
        board.doubt = board.doubt or format_error(cause, {"joined": "Read one board"}, blanks[0])
    return [board]


def _in_doubt(parts: list[Part]) -> Part:
    whole = joined(parts)
    one = f"one board of {whole.width}x{whole.height}"
    labels = {"joined": f"Read {one}", "apart": f"Read {len(parts)} puzzles"}
    cause = f"these rows could be {one} in bands, or {len(parts)} puzzles"
    return replace(whole, doubt=whole.doubt or format_error(cause, labels, parts[0].span[1] + 1))


def _solutions(part: Part, options: Options) -> int:
    if part.height > MAX_SIDE:
        return 0
    try:
        puzzle = read_part(part, options._replace(format=options.format or "joined"))
    except InputError:
        return 0
    return count_solutions(draft_of(puzzle).islands, puzzle.max_bridges)
