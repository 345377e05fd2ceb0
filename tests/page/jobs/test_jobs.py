"""What the page is sent, and what it is not."""

import json
import random

import pytest
from pydantic_core import to_json

from hashi_tutor import GenerationError, add_marks, parse, solve
from hashi_tutor.formats import puzzle_code
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.page import hints, playback, practice, puzzles
from hashi_tutor.page.layout import layout
from hashi_tutor.page.page_questions import FileQuestion, PointQuestion, StepsQuestion, Wish
from hashi_tutor.page.questions import HintQuestion, Question
from hashi_tutor.records.puzzle import Link
from hashi_tutor.records.step import length
from tests.page import boards
from tests.server.launch import PATIENCE


def answer(job, puzzle, marks="", level=4):
    question = HintQuestion(puzzle=puzzle, marks=marks, level=level)
    return json.loads(job(question) if job is hints.ending else job(question, PATIENCE))


@pytest.mark.parametrize(
    "text",
    [
        boards.SMALL,
        boards.CROSSING,
        boards.WEB,
        '{"kind": "web", "numbers": [[3, 2, 2]]}',
        '{"kind": "web", "hub": 0, "numbers": [[3, 2, 2]]}',
        '{"width": 2, "height": 1, "max_bridges": 3, "islands": [{"at": "B1", "number": null}]}',
        '{"width": 3, "height": 3, "islands": [{"at": "A1", "number": 0}]}',
    ],
)
def test_the_code_in_the_address_reads_back(text):
    puzzle = parse(text)
    assert parse(puzzle_code(puzzle)) == puzzle


def test_the_layout_says_what_joins_and_what_crosses():
    links = layout(add_marks(parse(boards.CROSSING), "B3-B1"))["links"]
    names = [f"{link['a']}-{link['b']}" for link in links]
    crossing = {
        name: [names[other] for other in link["crosses"]] for name, link in zip(names, links, strict=True)
    }
    assert crossing == {"A1-B1": [], "A1-A2": [], "B1-B3": ["A2-C2"], "A2-C2": ["B1-B3"]}
    assert links[names.index("B1-B3")]["mark"] == [1, 2]


def test_a_verdict_holds_solutions_only_when_there_are_several():
    assert answer(puzzles.verdict, boards.SMALL)["panels"] == []
    assert len(answer(puzzles.verdict, boards.TWO_SOLUTIONS)["panels"]) == 2


def test_a_repair_opens_a_puzzle_that_can_be_solved():
    for puzzle in (boards.MISTYPED, "3.3", boards.TWO_SOLUTIONS):
        repairs = answer(puzzles.verdict, puzzle)["repairs"]
        assert {solve(parse(repair["code"])).verdict for repair in repairs} == {"unique"}


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_the_move_is_sent_only_at_the_last_level(level):
    given = answer(hints.advice, boards.SMALL, level=level)
    drawn = any(span.get("new") for panel in given["panels"] for span in panel.get("spans", ()))
    assert (drawn, bool(given["draw"]), bool(given["rule"])) == (level == 4, level == 4, level > 1)


def test_checking_sound_work_gives_no_hint():
    assert answer(hints.soundness, boards.SMALL, "A1=C1") == {"status": "sound"}
    assert answer(hints.soundness, boards.TWO_SOLUTIONS, "A1-C1 A1-A3 C1-C3 A3-C3") == {"status": "sound"}
    assert "E3" not in answer(hints.soundness, boards.SMALL, "E1-E3")["text"]


@pytest.mark.parametrize(
    ("puzzle", "marks", "status"),
    [
        (boards.SMALL, boards.SMALL_SOLVED, "solved"),
        (boards.SMALL, "E1-E3", "open"),
        (boards.RING, "A1=C1 A3=C3", "apart"),
        ("1.?.?", "A1-C1", "open"),
    ],
)
def test_an_ending_tells_only_what_the_player_can_see(puzzle, marks, status):
    assert answer(hints.ending, puzzle, marks)["status"] == status


def test_steps_fetched_in_batches_are_the_same_and_a_what_if_has_a_frame_for_each_link():
    walkthrough = solve(parse(boards.NEEDS_WHAT_IF))
    record, steps = to_json(walkthrough), walkthrough.steps

    def batch(start, count):
        return json.loads(playback.steps(StepsQuestion(puzzle="", start=start, count=count), record))

    whole = batch(0, 50) + batch(50, 50)
    assert batch(12, 12) == whole[12:24]
    assert [frames[-1]["text"] for frames in whole] == [step.text for step in steps]
    assert [len(frames) for frames in whole] == [length(step) + bool(step.chain) for step in steps]
    assert any(step.chain for step in steps)


def point(puzzle, record, **place):
    links = json.loads(playback.position(PointQuestion(puzzle="", **place), record))
    return puzzle.with_links(Link(**link) for link in links)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_play_from_here_never_gives_a_mistaken_position_from_a_sound_one(seed):
    dice = random.Random(seed)
    nested = puzzle_code(lesson_boards("nested-what-if")[0].with_links(()))
    what_if = boards.NEEDS_WHAT_IF
    puzzle = parse([what_if, boards.TWO_SOLUTIONS, boards.WEB, nested, what_if, boards.NINE_BY_NINE][seed])
    true = {(link.a, link.b): link.min for link in solve(puzzle).solutions[0]}
    cap, pairs = puzzle.max_bridges, dice.sample(puzzle.pairs(), seed % 3)
    counts = [true.get(pair) or true.get(pair[::-1], 0) for pair in pairs]
    marks = [
        Link(a=a, b=b, min=dice.randint(0, count), max=dice.randint(count, cap))
        for (a, b), count in zip(pairs, counts, strict=True)
    ]
    walkthrough = solve(puzzle.with_links(marks))
    record, steps = to_json(walkthrough), walkthrough.steps
    assert marks or any(step.chain for step in steps)
    # Inside each what-if and just after it, and a few other points.
    what_ifs = [number + after for number, step in enumerate(steps) if step.chain for after in (0, 1)]
    counts = {*what_ifs, *dice.choices(range(len(steps) + 1), k=5)}
    points = [({"taken": taken}, walkthrough.solutions) for taken in counts]
    points += [({"taken": len(steps), "solution": n}, [one]) for n, one in enumerate(walkthrough.solutions)]
    for place, solutions in points:
        links = point(puzzle, record, **place).links
        for solution in solutions:
            bridges = {frozenset((link.a, link.b)): link.min for link in solution}
            assert all(link.min <= bridges.get(frozenset((link.a, link.b)), 0) <= link.max for link in links)
        if "solution" in place:
            assert sum(link.min for link in links) == sum(link.min for link in solutions[0])


def test_play_from_here_keeps_the_players_limits_and_the_walkthroughs():
    puzzle = add_marks(parse(boards.RING), "A1-C1:0..1")
    walkthrough = solve(puzzle)
    assert point(puzzle, to_json(walkthrough), taken=0) == puzzle
    assert set(point(puzzle, to_json(walkthrough), taken=1).links) >= set(walkthrough.steps[0].changes)


def test_a_drill_that_takes_too_long_to_make_gives_way_to_the_stored_one(monkeypatch):
    monkeypatch.setattr(practice, "_SEARCH_SECONDS", 0)
    dealt = json.loads(practice.dealt(practice.DrillWish(rule="what-if", seed=0), PATIENCE))
    assert dealt["layout"]["code"] == puzzle_code(lesson_boards("what-if")[1])


def test_a_rule_is_offered_on_just_the_boards_where_it_is_not_refused():
    for rule in json.loads(puzzles.rules(Question())):
        for kind, side in (("grid", 11), ("web", 4)):
            with pytest.raises(GenerationError) as failure:
                puzzles.generated(Wish(kind=kind, width=side, height=side, rule=rule["id"], seed=0), 0)
            assert (failure.value.code == "out-of-time") == (kind in rule["hardest_on"])


def test_a_long_file_is_listed_a_part_at_a_time_and_a_bad_puzzle_spoils_no_other():
    content = "\n\n".join(["# Fine\n4.4.1\n.....\n3.3.1"] * 59 + ["# Bad\n..3..\n3.9..\n..3.."]).encode()
    first, rest = (json.loads(puzzles.file(FileQuestion(start=start), content)) for start in (0, 50))
    assert [each["number"] for each in first["choices"] + rest["choices"]] == list(range(1, 61))
    assert rest["choices"][-2:] == [
        {"number": 59, "title": "Fine", "size": [5, 3], "islands": 6},
        {"number": 60, "title": "Bad"},
    ]
    assert json.loads(puzzles.file(FileQuestion(number=59), content))["code"] == boards.SMALL
