"""Tells the bands of one grid from grids that follow each other: by their shapes, or else by verdicts."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, groupby, pairwise, takewhile
from typing import NamedTuple

from hashi_tutor.errors import InputError
from hashi_tutor.formats.detection import could_be_triples, is_pencilbox, looks_like_row
from hashi_tutor.formats.dividing.grading import BROKEN, SOLVABLE, SOUND, grade
from hashi_tutor.formats.dividing.stretches import (
    Gap,
    Stretch,
    find_numbering,
    find_stretches,
    has_words,
    is_empty,
)
from hashi_tutor.formats.draft import Options
from hashi_tutor.formats.reading import TYPED_FORMATS
from hashi_tutor.formats.remedies import format_error
from hashi_tutor.formats.typed.line_kinds import Kind, Sorted, mixed_error, sort_lines
from hashi_tutor.limits import MAX_SIDE

_FEWEST_ROWS = 3
_SAMPLE = 6
_MANY = 24


class _Board(NamedTuple):
    parts: list[Stretch]
    doubt: InputError | None = None


def divide_grids(
    lines: list[str], start: int, end: int, options: Options, *, strays: bool
) -> list[tuple[int, int, InputError | None]]:
    """Where each typed grid starts and ends, and any doubt. Its rows lose their labels in `lines`.

    With `strays`, the text has boards of other kinds, and a lone number is only part of a message.
    """
    if not any(line.strip() for line in lines[start:end]):
        return []
    section = sort_lines(lines[start:end])
    for index in find_numbering(section):
        lines[start + index] = "# " + lines[start + index]
        section[index] = Sorted(Kind.COMMENT, lines[start + index])
    stretches = find_stretches(section)
    if strays:
        stretches = [each for each in stretches if _could_be_board(section[each.start : each.end])]
    if len(stretches) > 1 and _is_read_whole("\n".join(lines[start:end]), options.format):
        stretches = [_join(stretches)]
    grids = []
    for parts, doubt in _Judge(section, start, options).divide(stretches):
        for index in range(parts[0].start, parts[-1].end):
            if section[index].kind is Kind.MIXED:
                doubt = doubt or mixed_error(lines[start + index], start + index + 1)
            elif section[index].kind is Kind.ROW:
                lines[start + index] = section[index].text
        grids.append((start + parts[0].start, start + parts[-1].end, doubt))
    return grids


def _could_be_board(lines: Sequence[Sorted]) -> bool:
    rows = [line.text for line in lines if line.kind in (Kind.ROW, Kind.MIXED)]
    return sum(any(map(str.isdigit, row)) for row in rows) > 1 or any(map(looks_like_row, rows))


def _is_read_whole(text: str, format: str) -> bool:
    if format:
        return format == "joined" or format not in TYPED_FORMATS
    return is_pencilbox(text) or could_be_triples(text)


def _join(stretches: Sequence[Stretch]) -> Stretch:
    return reduce(Stretch.joined, stretches)


class _Judge:
    def __init__(self, lines: Sequence[Sorted], first_line: int, options: Options) -> None:
        self._lines = lines
        self._first_line = first_line
        self._options = options
        self._grades: dict[str, int] = {}
        self._fewest_rows = _FEWEST_ROWS

    def divide(self, stretches: list[Stretch]) -> list[_Board]:
        parts = [part for stretch in stretches for part in self._cut_without_gaps(stretch)]
        if len(parts) < 2 or self._options.format == "apart":
            return list(_apart(parts))
        self._fewest_rows = min(_FEWEST_ROWS, max(part.height for part in parts))
        # Among many puzzles, a part that looks like one is not put to the solver.
        runs = [parts[:1]]
        for above, below in pairwise(parts):
            are_shaped = len(parts) > _MANY and not (self._is_flat(above) or self._is_flat(below))
            differ = above.width != below.width and None not in (above.width, below.width)
            if below.gap is Gap.CERTAIN or above.height == above.stated_height or differ or are_shaped:
                runs.append([])
            runs[-1].append(below)
        if len(runs) == 1 and len(parts) == 2 and self._could_be_either(*parts):
            return [self._in_doubt(parts)]
        return self._with_strays([board for run in runs for board in self._by_verdict(run)])

    def _by_verdict(self, parts: list[Stretch]) -> Iterator[_Board]:
        """Parts of one width. Those that make a solvable board are one, and shapes must settle the rest."""
        if len(parts) == 1 or self._is_a_series(parts):
            yield from _apart(parts)
            return
        heights: set[int] = set()
        found: list[tuple[bool, list[Stretch]]] = []
        start = 0
        while start < len(parts):
            count = self._count_bands(parts[start : start + MAX_SIDE], is_all=len(parts) < 3)
            found.append((count > 0, parts[start : start + max(count, 1)]))
            heights |= {parts[start].height} if count == 1 else set()
            start += max(count, 1)
        for is_solvable, run in groupby(found, key=lambda each: each[0]):
            if is_solvable:
                yield from (_Board(bands) for _, bands in run)
            else:
                yield from self._by_shape([part for _, [part] in run], heights)

    def _is_a_series(self, parts: list[Stretch]) -> bool:
        """Whether many parts are alike, and most of the first few are puzzles."""
        are_alike = len(parts) > _SAMPLE and len({part.height for part in parts}) == 1
        return are_alike and 2 * sum(map(self._is_puzzle, parts[:_SAMPLE])) > _SAMPLE

    def _could_be_either(self, above: Stretch, below: Stretch) -> bool:
        """Whether the shapes say one thing and the verdicts the other, or both readings are sound."""
        if min(above.height, below.height) < self._fewest_rows:
            return False
        whole = above.joined(below)
        solvable = self._is_puzzle(above) + self._is_puzzle(below)
        is_square = whole.height == self._width(whole)
        are_headed = min(above.gap, below.gap) >= Gap.NOTE
        if self._looks_whole(above) and self._looks_whole(below):
            return (solvable == 1 or (not solvable and are_headed)) and self._grade(whole) == SOUND
        if solvable == 2:
            return self._grade(whole) == SOUND and not are_headed
        return is_square and (solvable == 1 or are_headed) and self._grade(whole) < SOUND

    def _count_bands(self, parts: list[Stretch], *, is_all: bool) -> int:
        """How many of the first parts make a solvable board; 0 if none do."""
        if self._is_puzzle(parts[0]) and (
            all(map(self._is_puzzle, parts[1:2])) or self._count_bands(parts[1:], is_all=False)
        ):
            return 1
        wholes = takewhile(lambda join: join.height <= MAX_SIDE, accumulate(parts, Stretch.joined))
        joins = list(enumerate(wholes, 1))[1:]
        width = self._width(parts[0])
        likely = [(n, join) for n, join in joins if join.height <= 3 * width or n == len(parts)]
        for count, join in sorted(likely, key=lambda each: each[1].height != width):
            bands = parts[:count]
            if not is_all and all(map(self._looks_whole, bands)):
                continue
            # Two puzzles may be solvable together by chance, but seldom in just one way.
            could_be_chance = any(map(self._is_puzzle, bands)) or not any(map(self._is_flat, bands))
            if self._grade(join) > (SOLVABLE if could_be_chance else BROKEN):
                return count
        return int(self._is_puzzle(parts[0]))

    def _by_shape(self, parts: list[Stretch], heights: set[int]) -> Iterator[_Board]:
        """None of these is solvable, alone or with others. `heights` are those of the puzzles near them."""
        whole = _join(parts)
        gaps = {part.gap for part in parts[1:]}
        are_headed = all(part.gap >= Gap.NOTE and part.height == parts[0].height > 2 for part in parts)
        is_whole = [self._looks_whole(part) or part.height in heights for part in parts]
        if len(parts) == 1 or whole.height == self._width(whole):
            yield _Board(parts)
        elif not any(part.height == self._width(part) for part in parts) and self._is_mixed(whole):
            yield _Board(parts)  # it is refused, and might have been solvable as one
        elif are_headed or all(is_whole):
            yield from _apart(parts)
        elif len(gaps) > 1 or (len(parts) > 2 and any(is_whole)):
            cuts = [
                at
                for at in range(1, len(parts))
                if (parts[at].gap == max(gaps) if len(gaps) > 1 else is_whole[at] or is_whole[at - 1])
            ]
            for start, end in pairwise([0, *cuts, len(parts)]):
                yield from self._by_shape(parts[start:end], heights)
        elif sum(part.height >= _FEWEST_ROWS for part in parts) < 2:
            yield _Board(parts)
        else:
            yield self._in_doubt(parts)

    def _in_doubt(self, parts: list[Stretch]) -> _Board:
        whole = _join(parts)
        one = f"one board of {self._width(whole)}x{whole.height}"
        labels = {"joined": f"Read {one}", "apart": f"Read {len(parts)} puzzles"}
        cause = f"these rows could be {one} in bands, or {len(parts)} puzzles"
        return _Board(parts, format_error(cause, labels, self._first_line + parts[0].end + 1))

    def _with_strays(self, boards: list[_Board]) -> list[_Board]:
        """A row or two that are no puzzle go to the likelier board, whose reader must account for them."""
        wholes = [_join(board.parts) for board in boards]
        cuts = set(range(len(boards) + 1))
        for at, part in enumerate(wholes):
            if part.height >= _FEWEST_ROWS or self._is_puzzle(part):
                continue
            reach = Gap.NOTE if part.height == 1 else Gap.WIDE
            sides = [cut for cut in (at, at + 1) if 0 < cut < len(boards) and wholes[cut].gap <= reach]
            sides.sort(key=lambda cut: self._distance(wholes[cut - 1], wholes[cut]))
            cuts -= set(sides[:1])
        # A board with words in its rows has no verdict, so what may be the rest of it is refused with it.
        for cut, pair in enumerate(pairwise(wholes), 1):
            if pair[1].gap < Gap.CERTAIN and any(map(self._is_mixed, pair)):
                is_puzzle, has_blank, _ = self._distance(*pair)
                is_cut_short = all(self._is_mixed(part) or part.height < self._width(part) for part in pair)
                edges = boards[cut - 1].parts[-1], boards[cut].parts[0]
                stands_apart = is_puzzle and has_blank and min(part.height for part in edges) >= _FEWEST_ROWS
                cuts -= {cut} if is_cut_short and not stands_apart else set()
        groups = (boards[start:end] for start, end in pairwise(sorted(cuts)))
        return [
            _Board([part for each in group for part in each.parts], group[0].doubt or group[-1].doubt)
            for group in groups
        ]

    def _distance(self, above: Stretch, below: Stretch) -> tuple[bool, bool, Gap]:
        has_blank = any(map(is_empty, self._lines[above.end : below.start]))
        return self._is_puzzle(above) or self._is_puzzle(below), has_blank, below.gap

    def _cut_without_gaps(self, stretch: Stretch) -> list[Stretch]:
        if self._options.format == "joined":
            return [stretch]
        return self._cut_into_squares(stretch) if stretch.width else self._cut_at_empty_rows(stretch)

    def _cut_into_squares(self, stretch: Stretch) -> list[Stretch]:
        """Files that were joined end to end have nothing between their grids."""
        start, end, _, _, height, stated_height = stretch
        side = self._width(stretch)
        if stated_height or end - start != height or height % side or not _FEWEST_ROWS < side < height:
            return [stretch]
        squares = [Stretch(at, at + side, Gap.BLANK, side, side) for at in range(start, end, side)]
        are_sound = all(self._grade(square) == SOUND for square in squares[:_SAMPLE])
        return squares if are_sound and (squares[2:] or self._grade(stretch) < SOUND) else [stretch]

    def _cut_at_empty_rows(self, stretch: Stretch) -> list[Stretch]:
        """Where water is blank, an empty line may be a row. It divides only what are puzzles already."""
        start, end = stretch.start, stretch.end
        if end - start <= self._width(stretch):
            return [stretch]
        parts: list[Stretch] = []
        for index in range(start + 1, end):
            above = Stretch(start, index, Gap.BLANK if parts else stretch.gap, None, index - start)
            if (
                is_empty(self._lines[index])
                and not is_empty(self._lines[index - 1])
                and self._is_puzzle(above)
            ):
                parts.append(above)
                start = next(at for at in range(index + 1, end) if self._lines[at].text)
        rest = Stretch(start, end, Gap.BLANK, None, end - start)
        return [*parts, rest] if len(parts) > 1 or (parts and self._is_puzzle(rest)) else [stretch]

    def _is_mixed(self, part: Stretch) -> bool:
        rows = (line for line in self._lines[part.start : part.end] if line.kind in (Kind.ROW, Kind.MIXED))
        return any(line.kind is Kind.MIXED or has_words(line.text) for line in rows)

    def _looks_whole(self, part: Stretch) -> bool:
        is_upright = part.height >= max(self._width(part), _FEWEST_ROWS)
        return is_upright or (part.gap >= Gap.NOTE and not self._is_flat(part))

    def _is_flat(self, part: Stretch) -> bool:
        return part.height < _FEWEST_ROWS or 2 * part.height <= self._width(part) + 1

    def _is_puzzle(self, part: Stretch) -> bool:
        """A row or two are often solvable by chance, so they count only where no part has more."""
        return part.height >= self._fewest_rows and self._grade(part) > BROKEN

    def _width(self, part: Stretch) -> int:
        if part.width is not None:
            return part.width
        rows = (line.text for line in self._lines[part.start : part.end] if line.kind is Kind.ROW)
        widths = (sum(map(row.count, ",;\t")) + 1 if set(row) & set(",;\t") else len(row) for row in rows)
        return max(widths, default=1)

    def _grade(self, part: Stretch) -> int:
        if part.height > MAX_SIDE:
            return BROKEN
        kept = (Kind.ROW, Kind.MIXED, Kind.BLANK)
        rows = "\n".join(line.text for line in self._lines[part.start : part.end] if line.kind in kept)
        if rows not in self._grades:
            self._grades[rows] = grade(rows, self._options)
        return self._grades[rows]


def _apart(parts: list[Stretch]) -> Iterator[_Board]:
    return (_Board([part]) for part in parts)
