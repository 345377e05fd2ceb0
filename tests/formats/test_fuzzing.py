"""Any input gives a puzzle or an InputError."""

import contextlib
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hashi_tutor.errors import InputError
from hashi_tutor.formats import READ_FORMATS, add_marks, draw_text, parse
from tests.formats import test_json, test_other_programs, test_puzzlink, test_tatham, test_typed_grids
from tests.formats.boards import BOARD

SAMPLES = [
    *test_typed_grids.GRIDS.values(),
    *(text for text, _ in test_typed_grids.DRAWINGS.values()),
    *(text for text, _ in test_other_programs.FILES.values()),
    test_tatham.GAME_ID,
    test_tatham.save_file("L0,0,2,0,2", "N4,0,4,2"),
    test_puzzlink.LINK,
    test_puzzlink.FILE,
    add_marks(BOARD, "A1-C1").model_dump_json(),
    json.dumps(test_json.LISTED),
    json.dumps(test_json.WEB),
    draw_text(add_marks(BOARD, "A1=C1 C1xC3")),
    draw_text(add_marks(parse(json.dumps(test_json.WEB)), "A1-B1")),
]
CHARACTERS = "0123456789 \n\n\t.,;:-=|Hx#?/()[]{}\"'aA+%²"
FIELDS = "format kind width height size islands links at number a b min max x y value puzzle grid numbers hub"
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 5)
    | st.floats()
    | st.sampled_from(["A1", "web", "grid", "?", ""]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(FIELDS.split()), inner, max_size=5)
    ),
    max_leaves=12,
)
repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def read_or_refuse(content, format=None):
    try:
        puzzle = parse(content, format=format)
    except InputError as error:
        assert 0 < len(str(error)) < 500
    else:
        assert parse(puzzle.model_dump_json()).islands == puzzle.islands


def damaged(text, chance):
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice([0, 1, 1, 1, 3, 20, 1000])
        text = text[:start] + "".join(chance.choices(CHARACTERS, k=chance.randint(0, 2))) + text[end:]
    return text


@repeatable
@given(st.binary() | st.text() | st.text(CHARACTERS), st.none() | st.sampled_from(READ_FORMATS))
def test_any_content(content, format):
    read_or_refuse(content, format)


@repeatable
@given(st.sampled_from([{}, test_json.NATIVE, test_json.WEB]), st.sampled_from(FIELDS.split()), json_values)
def test_any_json(record, field, value):
    read_or_refuse(json.dumps(record | {field: value}))


@pytest.mark.parametrize("format", [None, *READ_FORMATS])
def test_damaged_samples(format):
    chance = random.Random(format or "")
    for sample in SAMPLES * (2 if format else 30):
        read_or_refuse(damaged(sample, chance), format)


@repeatable
@given(st.text("AaCE13x-=:. ≡İ"))
def test_any_marks(marks):
    with contextlib.suppress(InputError):
        assert add_marks(BOARD, marks).islands == BOARD.islands
