import io
import tracemalloc

import pytest

from hashi_tutor.errors import InputError
from hashi_tutor.formats import (
    WRITE_FORMATS,
    add_marks,
    convert,
    draw_text,
    load_json,
    parse,
    read_content,
    read_stream,
)
from hashi_tutor.limits import MAX_COLLECTION_BYTES, MAX_FILE_BYTES, MAX_SIDE
from tests.formats.boards import refusal

HUGE = 999_999


class EndlessStream(io.RawIOBase):
    given = 0

    def readable(self):
        return True

    def readinto(self, buffer):
        self.given += (size := min(len(buffer), 65536))
        return size


def test_the_largest_board_reads_and_writes():
    edge = "1" + "." * (MAX_SIDE - 2) + "1"
    puzzle = parse("\n".join([edge, *["." * MAX_SIDE] * (MAX_SIDE - 2), edge]))
    assert puzzle.islands[-1].at == "GR200"
    for to in WRITE_FORMATS:
        assert parse(convert(puzzle, to)) == puzzle
    marked = add_marks(puzzle, "A1xGR1 A1-A200")
    assert parse(draw_text(marked)) == marked


@pytest.mark.parametrize(
    "text",
    [
        "1" + "." * MAX_SIDE,
        "1..\n" * (MAX_SIDE + 1),
        f"{HUGE}x{HUGE}:1a1",
        f"hashi/{HUGE}/{HUGE}/1g1",
        f"pzprv3/hashikake/{HUGE}/{HUGE}/1 . 1",
        f"# {HUGE}:{HUGE} (plain)\n1 1",
        f"# {HUGE}:{HUGE} (xy)\n0,0,1",
        f"{HUGE};;{HUGE};;101",
        f"island({HUGE},0,1).",
        f'{{"width": {HUGE}, "height": {HUGE}, "islands": [{{"at": "A1", "number": 1}}]}}',
        f'{{"size": {HUGE}, "islands": [{{"x": 0, "y": 0, "value": 1}}]}}',
        "[[" + "1," * (MAX_SIDE + 1) + "]]",
        "[" * 1000,
        "1.1\n" * 1001,
        '{"a":' * 1000,
    ],
    ids=lambda text: text[:20],
)
def test_past_a_limit_nothing_is_built(text):
    refusal(text)  # loads the reader, which is not what is measured
    tracemalloc.start()
    try:
        message = refusal(text)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert "limit" in message
    assert peak < 1_000_000


def test_a_record_of_any_length_is_still_checked_for_depth():
    text = "[" * MAX_FILE_BYTES
    assert load_json(f'["{text}"]') == [text]
    with pytest.raises(InputError, match="the JSON is nested past"):
        load_json("[" * 65 + "]" * 65)


def test_too_many_bytes(tmp_path):
    path = tmp_path / "large"
    with path.open("wb") as file:
        file.truncate(MAX_COLLECTION_BYTES + 1)
    with pytest.raises(InputError, match="50 MB"):
        read_content(path)
    stream = EndlessStream()
    with pytest.raises(InputError, match="50 MB"):
        read_stream(io.BufferedReader(stream))
    assert stream.given <= MAX_COLLECTION_BYTES + io.DEFAULT_BUFFER_SIZE
    assert "5 MB" in refusal("." * (MAX_FILE_BYTES + 1))


@pytest.mark.parametrize("piece", ["1", " ", "\n", "a", "1 ", "/", "[1]\n", '"', "hashi/", "A ", "5x", "#\n"])
@pytest.mark.parametrize("start", ["z", '{"a": '])
def test_long_nonsense_gets_a_short_refusal(start, piece):
    assert len(refusal(start + piece * (100_000 // len(piece)) + "!")) < 300
