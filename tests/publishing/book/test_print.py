"""A 6x9 book is what a print-on-demand service asks for, and what its buyer needs."""

import re
import subprocess
import sys

import pytest
from pypdf import PdfReader

from hashi_tutor import InputError, OutputError, book, generate, generate_web, parse
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.limits import MAX_BOOK_PUZZLES
from hashi_tutor.publishing.book import paper, typesetting
from tests.boards import HARBOUR, SAMPLE
from tests.cli.running import run
from tests.publishing.book.proofs import pages, proofs

NOTES = """---
title: Harbour #hashi
copyright: 2027 The *Harbour* Press
isbn: 978-0-306-40615-7
---
## Introduction

Sharpen a *pencil*, #panic("x").

## Closing

Thank you.
"""


def small(count):
    return [generate(7, 7, level="easy", seed=seed) for seed in range(count)]


@pytest.fixture(scope="module")
def interior(tmp_path_factory):
    folder = tmp_path_factory.mktemp("print")
    (folder / "notes.md").write_text(NOTES)
    hard = [lesson_boards(rule)[0].with_links(()) for rule in ("parity", "starving-bridge", "forced-seal")]
    puzzles = [*hard, generate(17, 17, level="easy", seed=1), generate_web(3, 6, level="easy"), *small(2)]
    options = {"paper": "6x9in", "lessons": True, "notes": folder / "notes.md"}
    assert [each for each in book(puzzles, folder / "b.pdf", **options) if "mm wide" not in each] == []
    return folder / "b.pdf"


def test_the_page_size_the_type_the_lines_and_the_margins(interior):
    read = proofs(interior)
    assert len(read) % 2 == 0 and {page.size for page in read} == {(432, 648)}
    lettering = set().union(*(page.lettering for page in read))
    assert 7 <= min(each.size for each in lettering) < 8
    assert all(set(each.colour) in ({0}, {1}) for each in lettering)
    assert 0.75 <= min(set().union(*(page.lines for page in read))) < 1
    assert not [fill for page in read for fill in page.fills if 0.9 < fill[0] < 1]
    for number, page in enumerate(read, 1):
        left, top, right, bottom = page.margins or (99,) * 4
        inside, outside = (left, right) if number % 2 else (right, left)
        # The ink is measured to the nearest point.
        assert inside >= 0.75 * 72 - 1 and min(outside, top, bottom) >= 0.5 * 72, number


def test_a_print_edition_has_no_link_or_bookmark_and_one_for_the_screen_has_both(interior, tmp_path):
    book([HARBOUR], tmp_path / "b.pdf", screen=True)
    for path, wanted in (interior, False), (tmp_path / "b.pdf", True):
        pdf = PdfReader(path)
        assert (any(page.annotations for page in pdf.pages), bool(pdf.outline)) == (wanted, wanted)


def test_the_editors_pages_and_what_starts_on_the_right(interior):
    text = pages(interior)
    assert "© 2027 The *Harbour* Press" in text[1] and "ISBN 978-0-306-40615-7" in text[1]
    assert 'Sharpen a pencil, #panic("x").' in text[3] and "Thank you." in " ".join(text[-2:])
    for words in ("Bridges never cross", "Solution, page", "Hard puzzles"):
        assert next(number for number, page in enumerate(text, 1) if words in page) % 2, words


def test_each_idea_is_taught_before_the_first_puzzle_that_needs_it(interior):
    text = pages(interior)
    taught = {
        name: next(at for at, page in enumerate(text) if re.search(rf"needed from puzzle \d+ {name}", page))
        for name in ("Full house", "Odd or even", "Leave enough")
    }
    assert taught["Full house"] < next(at for at, page in enumerate(text) if "Solution, page" in page)
    for at in taught.values():
        needed = int(re.search(r"needed from puzzle (\d+)", text[at])[1])
        assert sum(page.count("Solution, page") for page in text[:at]) < needed


def test_batches_join_into_the_same_book_and_a_thicker_one_has_a_wider_gutter(tmp_path, monkeypatch):
    book(small(4), tmp_path / "whole.pdf", paper="a5", hints="none")
    monkeypatch.setattr(typesetting, "_BATCH_AREA", 3 * 420 * 596)
    book(small(4), tmp_path / "parts.pdf", paper="a5", hints="none")
    assert pages(tmp_path / "parts.pdf") == pages(tmp_path / "whole.pdf")
    monkeypatch.setattr(paper, "GUTTERS", ((4, 54), (99, 90)))
    book(small(4), tmp_path / "thick.pdf", paper="a5", hints="none")
    contents = (proofs(tmp_path / name)[2].margins[0] for name in ("whole.pdf", "thick.pdf"))
    assert list(contents) == pytest.approx([54, 90], abs=2)


@pytest.mark.parametrize(("hints", "sections"), [("none", []), ("nudges", ["Nudges"])])
def test_fewer_hints(tmp_path, hints, sections):
    book([HARBOUR], tmp_path / "b.pdf", hints=hints)
    text = " ".join(pages(tmp_path / "b.pdf"))
    assert [name for name in ("Nudges", "Explanations") if name in text] == sections


def test_the_command_keeps_an_order_and_says_what_the_cover_needs_and_what_did_not_fit(tmp_path):
    (tmp_path / "easy.txt").write_text("2.1\n...\n1..")
    flags = "--paper", "148x210mm", "--keep-order", "--per-page", 6
    ran = run("book", SAMPLE, tmp_path / "easy.txt", "-o", tmp_path / "b.pdf", *flags)
    assert re.findall(r"(?m)^\d +(\w+)", ran.out) == ["medium", "easy"]
    assert f"Interior: {len(pages(tmp_path / 'b.pdf'))} pages of 5.827 x 8.268 in (148 x 210 mm)" in ran.out
    assert ran.status == 0 and "6 to a page would leave no room" in ran.err


def test_a_mistyped_isbn_is_named(tmp_path):
    (tmp_path / "notes.md").write_text(NOTES.replace("40615", "40651"))
    (warning,) = book([HARBOUR], tmp_path / "b.pdf", notes=tmp_path / "notes.md")
    assert "978-0-306-40651-7 is not a valid ISBN" in warning


def test_too_many_puzzles_and_a_typesetter_that_dies(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="at most 1,000 puzzles"):
        book([parse("1.1")] * (MAX_BOOK_PUZZLES + 1), tmp_path / "b.pdf")
    real, dying = subprocess.run, [sys.executable, "-c", "import os; os._exit(134)"]
    monkeypatch.setattr(subprocess, "run", lambda _, **options: real(dying, **options))
    with pytest.raises(OutputError, match="lack of memory"):
        book([HARBOUR], tmp_path / "b.pdf")
    assert not list(tmp_path.iterdir())
