import re
import subprocess

import pytest

from hashi_tutor import InputError, OutputError, add_marks, generate, generate_web, parse, rate, solve
from hashi_tutor.publishing.book import entries, typesetting
from hashi_tutor.publishing.book.making import book
from hashi_tutor.rules.ladder import LEVELS, RANK
from tests.boards import HARBOUR, SAMPLE
from tests.cli.running import COMMAND, run
from tests.clients import program
from tests.publishing.book.proofs import pages, report

MARKUP = '#panic("x") *a* $b$ <c> @d \\ // Brücke, Мост'


def corners(width, height):
    """A sound puzzle of any size."""
    return parse(f"2{'.' * (width - 2)}1\n" + f"{'.' * width}\n" * (height - 2) + "1".ljust(width, "."))


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    path = tmp_path_factory.mktemp("book") / "book.pdf"
    puzzles = [generate(7, 7, level=level, seed=1) for level in ("hard", "easy", "medium")]
    puzzles = [each.model_copy(update={"author": f"Setter{rate(each).level}"}) for each in puzzles]
    assert book(puzzles, path, title=MARKUP, author="[Editor]", screen=True) == []
    return path, puzzles


def test_a_book_has_every_kind_of_page_in_order(printed):
    cover, contents, rules, puzzles, nudges, explanations, solutions = pages(printed[0])
    assert MARKUP in cover
    assert "[Editor]" in cover and contents.startswith("Contents")
    assert "Bridges never cross" in rules
    assert re.findall(r"Setter([a-z]+?)(?=\b|easy|medium|hard)", puzzles) == ["easy", "medium", "hard"]
    assert puzzles.count("Nudge, page 5. Solution, page 7.") == 3
    assert [page.split()[0] for page in (nudges, explanations, solutions)] == [
        "Nudges",
        "Explanations",
        "Solutions",
    ]


def test_the_nudge_asks_and_only_the_explanation_answers(printed):
    path, (hard, *_) = printed
    moment = entries.prepare("", hard, 10, None).content["moment"]
    nudges, explanations = (page.replace(" ", "") for page in pages(path)[4:6])
    assert (moment["cue"] + moment["question"]).replace(" ", "") in nudges
    assert moment["story"][0].replace(" ", "") in explanations
    assert moment["story"][0].replace(" ", "") not in nudges
    hardest = max(solve(hard, path="clearest").steps, key=lambda step: RANK[step.rule])
    assert moment["technique"]["name"] == entries.Voice(hard).idea(hardest.rule, "name")


def test_boards_are_vectors_and_fonts_are_embedded(printed):
    assert report("pdfimages", printed[0], "-list").splitlines()[2:] == []
    fonts = report("pdffonts", printed[0]).splitlines()[2:]
    assert fonts
    assert all(line.split()[-5] == "yes" for line in fonts)
    assert "(A4)" in report("pdfinfo", printed[0])


@pytest.mark.parametrize(("per_page", "counts"), [(1, [1] * 7), (2, [2, 2, 2, 1]), (4, [4, 3]), (6, [6, 1])])
def test_a_page_holds_as_many_as_were_asked_for(tmp_path, per_page, counts):
    book(
        [generate(6, 6, level="easy", seed=seed) for seed in range(7)],
        tmp_path / "b.pdf",
        per_page=per_page,
        paper="Letter",
    )
    assert [count for page in pages(tmp_path / "b.pdf") if (count := page.count("Solution, page"))] == counts
    assert "(letter)" in report("pdfinfo", tmp_path / "b.pdf")


def test_large_boards_get_more_room_and_one_that_cannot_is_named(tmp_path):
    chains = [
        corners(17, 17),
        parse("1" + "." * 15 + "1" + ("\n" + "." * 17) * 16),
        parse("2" + "." * 48 + "2"),
    ]
    notes = book(chains, tmp_path / "b.pdf", per_page=6)
    assert max(page.count("Solution, page") for page in pages(tmp_path / "b.pdf")) <= 2
    assert len(notes) == 2 and "6 to a page would leave no room for a pencil in 3 of" in notes[1]
    assert re.fullmatch(r"puzzle 3 is so large that its cells are [45](\.\d)? mm wide", notes[0])


def test_flawed_and_repeated_puzzles_are_named_and_left_out(tmp_path):
    texts = {"a": "2.1\n...\n1..", "b": "3.3\n...\n3.3", "c": "1.2", "d": "1.2\n...\n..1"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    ran = run("book", *(tmp_path / name for name in texts), SAMPLE, "-o", tmp_path / "b.pdf")
    assert ran.status == 1
    assert f"{tmp_path}/b is left out: it has more than one solution" in ran.err
    assert f"{tmp_path}/c is left out: it has no solution" in ran.err
    assert f"{tmp_path}/d is left out: it repeats {tmp_path}/a" in ran.err
    assert "2 bridge-building puzzles" in pages(tmp_path / "b.pdf")[0]


def test_with_nothing_sound_there_is_no_book(tmp_path):
    assert run("book", "-", "-o", tmp_path / "b.pdf", given="1.2").status == 1
    with pytest.raises(InputError, match="puzzle 1 is left out: it has no solution"):
        book([parse("1.2")], tmp_path / "b.pdf")
    assert not list(tmp_path.iterdir())


def test_a_half_played_puzzle_is_printed_bare():
    played, bare = (entries.prepare("", each, 10, None) for each in (add_marks(HARBOUR, "C1=E1"), HARBOUR))
    assert played == bare
    assert LEVELS[played.difficulty[0]] == rate(HARBOUR).level


def test_drills_make_a_worksheet_with_answers(tmp_path):
    drills = run(
        "generate", "--rule", "sealed-group", "--drill", "--count", 3, "--seed", 1, "--size", "7x7"
    ).out
    assert run("book", "-", "-o", tmp_path / "sheet.pdf", given=drills).status == 0
    sheet, answers = pages(tmp_path / "sheet.pdf")
    assert sheet.startswith("Name Date Sealed group")
    assert answers.startswith("Answers")
    assert re.findall(r"(\d) Sealed group", answers) == ["1", "2", "3"]


def test_the_rules_cover_what_the_puzzles_need(tmp_path, printed):
    book([generate_web(2, 4, seed=1), parse("3.?", max_bridges=3)], tmp_path / "b.pdf")
    text = " ".join(pages(tmp_path / "b.pdf"))
    for words in ("unless the puzzle says otherwise", "island with a “?”", "spider’s web"):
        assert words in text
        assert words not in " ".join(pages(printed[0]))
    assert "At most 3 bridges" in text


def test_a_letter_that_no_font_has_is_reported(tmp_path):
    notes = book([HARBOUR], tmp_path / "b.pdf", title="Мост", author="\U00050000")
    assert notes == ["no font on this computer has all the letters of '\\U00050000'"]


def test_a_folder_of_templates_can_change_the_layout(tmp_path):
    (tmp_path / "book").mkdir()
    (tmp_path / "book/main.typ").write_text('#json("book.json").entries.len() in all')
    book([HARBOUR], tmp_path / "b.pdf", templates=tmp_path)
    assert pages(tmp_path / "b.pdf") == ["1 in all", ""]
    (tmp_path / "book/main.typ").write_text("#nonsense")
    with pytest.raises(InputError, match="nonsense"):
        book([HARBOUR], tmp_path / "b.pdf", templates=tmp_path)


def test_a_layout_may_name_a_font_of_the_computer_and_hears_of_one_that_is_missing(tmp_path):
    if "DejaVu Serif" not in report("fc-list", ":"):
        pytest.skip("needs the font DejaVu Serif")
    (tmp_path / "book").mkdir()
    (tmp_path / "book/main.typ").write_text('#text(font: "DejaVu Serif")[A] #text(font: "Nowhere")[B]')
    notes = book([HARBOUR], tmp_path / "b.pdf", templates=tmp_path)
    assert "DejaVuSerif" in report("pdffonts", tmp_path / "b.pdf")
    assert notes == ["the book's layout: unknown font family: nowhere"]


def test_a_full_temporary_folder_is_named(tmp_path):
    # Under this limit Python would leave its bytecode cut off, for every later run to load.
    limited = program("sh"), "-c", 'ulimit -f 8; export PYTHONDONTWRITEBYTECODE=1; exec "$@"', "sh", *COMMAND
    done = subprocess.run(
        [*limited, "book", SAMPLE, "-o", tmp_path / "b.pdf"], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (
        2,
        "hashi-tutor: the temporary folder cannot be written: File too large\n",
    )


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("b.png", {}, "must end in .pdf"),
        ("b.pdf", {"paper": "a3"}, "no paper"),
        ("b.pdf", {"paper": "2x3in"}, "a page may be from"),
        ("b.pdf", {"hints": "some"}, "no hints 'some'"),
        ("b.pdf", {"per_page": 3}, "not 3"),
    ],
)
def test_a_bad_call_is_refused(tmp_path, name, options, cause):
    with pytest.raises(InputError, match=cause):
        book([HARBOUR], tmp_path / name, **options)


def test_only_a_book_of_ours_is_replaced(tmp_path):
    path = tmp_path / "b.pdf"
    book([HARBOUR], path)
    first = path.read_bytes()
    book([HARBOUR], path)
    assert path.read_bytes() == first
    path.write_bytes(first + b"%signed\n")
    with pytest.raises(OutputError, match="choose another name"):
        book([HARBOUR], path)


def test_without_the_typesetter_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(typesetting, "find_spec", lambda name: None)
    ran = run("book", SAMPLE, "-o", tmp_path / "b.pdf")
    assert (ran.status, 'pip install ".[print]"' in ran.err) == (2, True)
