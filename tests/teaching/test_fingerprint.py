import pytest

from hashi_tutor import add_marks, parse
from hashi_tutor.teaching.fingerprint import fingerprint

ROWS = ["4.4.1", ".....", "3.3.1"]


def of(rows, **options):
    return fingerprint(parse("\n".join(rows), **options))


def turned(rows):
    return ["".join(column) for column in zip(*rows[::-1], strict=True)]


def test_all_eight_orientations_agree():
    rows, found = ROWS, set()
    for _ in range(4):
        rows = turned(rows)
        found |= {of(rows), of(rows[::-1])}
    assert found == {of(ROWS)}


def test_water_and_marks_make_no_difference():
    assert of([".......", "..4.4.1", ".......", "..3.3.1"]) == of(ROWS)
    assert of(["4..4.1", "......", "......", "3..3.1"]) == of(ROWS)
    assert fingerprint(add_marks(parse("\n".join(ROWS)), "A1=C1")) == of(ROWS)


@pytest.mark.parametrize(
    "other", [["4.4.1", ".....", "3.3.2"], ["4.4.1", ".....", "1.3.3"], ["4.4.1", "....1", "3.3.."]]
)
def test_another_puzzle_has_another(other):
    assert of(other) != of(ROWS)


def test_the_cap_counts():
    assert of(ROWS, max_bridges=3) != of(ROWS)


def test_a_web_may_be_turned_or_mirrored():
    def web(*ring):
        return fingerprint(parse(f'{{"kind": "web", "numbers": [{list(ring)}]}}'))

    assert web(3, 2, 2, 1, 1) == web(2, 2, 1, 1, 3) == web(1, 1, 2, 2, 3) != web(3, 2, 1, 2, 1)
