"""What a story says is read back from its Markdown, and held against the position."""

import math
import re
from collections import defaultdict
from functools import cache
from itertools import pairwise

import pytest

from hashi_tutor import Options, add_marks, generate, generate_web, list_rules, parse, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.publishing.articles import moments
from hashi_tutor.publishing.articles.figures import Album
from hashi_tutor.publishing.articles.story import story_of
from hashi_tutor.publishing.articles.storytelling import Storyteller
from hashi_tutor.publishing.articles.walkthroughs import article_files
from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.step import draws
from hashi_tutor.rules.ladder import LADDER, RANK
from hashi_tutor.rules.model.position import Position
from hashi_tutor.scenes.step_scenes import StepScenes
from hashi_tutor.teaching.engine import Engine
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.words.voice import Voice
from tests.boards import HARBOUR, ODD, RING, SMALL, TWO_WAYS, with_drawn

RULE_IDS = [rule.id for rule in list_rules()]
EASY = [rule.id for rule in list_rules() if rule.level == "easy"]
WORDS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
NUMBER = rf"\b({'|'.join(WORDS)}|\d+)\b"
# Each way of saying that the reader is stuck, and the hardest rule of which it says so.
STUCK = {
    "Counting (cannot even|alone takes|still gives)|counting (runs dry|stops)": "leftover",
    "stuck again|still stuck|easy bridges are used up": EASY[-1],
    "no pattern gives|none of our patterns gives": RULE_IDS[-3],
}
BOARDS = {
    "harbour": lambda: HARBOUR,
    "half-played": lambda: add_marks(HARBOUR, "A1=C1 A1=A4"),
    **{f"easy-{seed}": lambda seed=seed: generate(9, 9, level="easy", seed=seed) for seed in (1, 2)},
    **{f"medium-{seed}": lambda seed=seed: generate(13, 11, level="medium", seed=seed) for seed in (1, 2)},
    **{
        rule: lambda rule=rule: lesson_boards(rule)[0].with_links(())
        for rule in ("sealing-ways", "starving-bridge", "parity", "forced-seal", "what-if")
    },
}


def markdown(walkthrough, **options):
    return article_files(walkthrough, Options(images="svg", **options))["index.md"].decode()


@cache
def told(name):
    walkthrough = solve(BOARDS[name]())
    return walkthrough, markdown(walkthrough)


def chapters(walkthrough, text):
    """Each moment with its section of the text."""
    sections = re.findall(r"(?ms)^## \d+\. .*?(?=^## |\Z)", text)
    return zip(story_of(walkthrough, 4).moments, sections, strict=True)


def position(walkthrough, before):
    """As the reader has it, who has not been told the steps that nothing needs."""
    steps = [step for number, step in moments.needed(walkthrough.steps).items() if number < before]
    return with_drawn(walkthrough.puzzle, [link for step in steps for link in step.changes])


def built(puzzle, hardest):
    """The bridges that the engine adds, with no rule above this one."""
    indexed = IndexedPuzzle(puzzle)
    start, end = (Position(indexed.board, indexed.bounds(puzzle.links)) for _ in range(2))
    Engine(end, LADDER[: RANK[hardest] + 1], indexed.places, math.inf).run()
    return [indexed.ends(link) for link, low in enumerate(end.low) for _ in range(low - start.low[link])]


def prose(text):
    return re.sub(r"\]\([^)]*\)", "]", re.sub(r"!\[[^]]*\]\([^)]*\)", "", text))


def value(word):
    return int(word) if word.isdigit() else WORDS.index(word.lower())


def lies_in(area, puzzle, at):
    """By the area's own words."""
    column, row = named_cell(at)
    x, y = (column + 0.5) / puzzle.width, (row + 0.5) / puzzle.height
    sides = {"left": x <= 0.5, "right": x >= 0.5, "top": y <= 0.5, "bottom": y >= 0.5}
    sides |= {"across the middle": 0.25 <= y <= 0.75, "down the middle": 0.25 <= x <= 0.75}
    sides["in the middle"] = sides["across the middle"] and sides["down the middle"]
    return all(holds for side, holds in sides.items() if side in area)


def test_where_the_story_says_stuck_the_easier_rules_build_nothing():
    claims = set()
    for name in BOARDS:
        walkthrough, text = told(name)
        for moment, section in chapters(walkthrough, text):
            for words, hardest in STUCK.items():
                if re.search(words, section):
                    claims.add(words)
                    assert not built(position(walkthrough, moment.number), hardest), (name, moment.number)
    assert claims == STUCK.keys()


def test_with_some_rules_forbidden_the_story_never_says_stuck():
    walkthrough = solve(HARBOUR, rules=[rule for rule in RULE_IDS if rule not in ("leftover", "exact-fit")])
    assert any(step.level != "easy" for step in walkthrough.steps)
    assert not re.search("|".join(STUCK), markdown(walkthrough))


def test_what_a_moment_unlocks_is_counted_and_placed_truly():
    checked = 0
    for name in BOARDS:
        walkthrough, text = told(name)
        for moment, section in chapters(walkthrough, text):
            follow = built(position(walkthrough, moment.number + 1), EASY[-1])
            if moment.step.level == "easy" or not follow:
                continue
            said = re.search(
                rf"(?:(?:settles|adds?|gives?|for|the last) |\n){NUMBER} (?:more )?bridges?(?: follows?)?"
                r"(?:, (.+?))?\.|the last bridge(?:, (.+?))?\.",
                prose(section),
                re.I,
            )
            assert value(said[1] or "1") == len(follow), (name, said[0])
            ends = [end for pair in follow for end in pair]
            area = said[2] or said[3]
            if area and not area.startswith("starting"):
                assert sum(lies_in(area, walkthrough.puzzle, at) for at in ends) >= (
                    0.8 if "mostly" in area else 1
                ) * len(ends), (
                    name,
                    area,
                )
            checked += 1
    assert checked >= 10


@pytest.mark.parametrize("name", BOARDS)
def test_the_opening_sentence_counts_truly(name):
    walkthrough, text = told(name)
    puzzle, hook = walkthrough.puzzle, text.split("\n\n")[1]
    total = sum(link.min for link in walkthrough.solutions[0]) - sum(link.min for link in puzzle.links)
    start = len(built(puzzle, EASY[-1]))
    key = next(moments.ranked(walkthrough))
    kept = moments.needed(walkthrough.steps).values()
    truths = {
        rf"(?:its|the|'s) {NUMBER} bridges": total,
        rf"(?:give|give only|build|end:) {NUMBER} of": start,
        rf"the last {NUMBER} take": total - start,
        rf"worth {NUMBER} of": moments.bridges([key.step])
        + len(built(position(walkthrough, key.number + 1), EASY[-1])),
        rf"builds {NUMBER} of": max(moments.bridges(s for s in kept if s.rule == rule) for rule in RULE_IDS),
        r"but (one) island": sum(step.rule == walkthrough.rating.hardest_rule for step in kept),
        r"only (one) real": sum(step.level == walkthrough.rating.level for step in kept),
        r"not (one) of": start + 1,
        r"(twice|\w+)(?: times| point)? we have to suppose": sum(bool(step.chain) for step in kept),
        r"(twice|\w+)(?: times)? we must stop": sum(step.rule == "isolated-pair" for step in kept),
        r"but for (one) twist": sum(step.rule == "isolated-pair" for step in kept),
        r"(?:stops you|trick|trap|think) (once|twice|\w+)": sum(step.level != "easy" for step in kept),
    }
    found = [
        ({"once": 1, "twice": 2}.get(said[1]) or value(said[1]), truth)
        for words, truth in truths.items()
        if (said := re.search(words, hook))
    ]
    assert found, hook
    assert all(said == truth for said, truth in found), hook


@pytest.mark.parametrize("name", BOARDS)
def test_a_reader_can_solve_it_again_from_the_story(name):
    """Easy moves, and only those harder steps that the story tells or points out, finish the board."""
    walkthrough, text = told(name)
    story = story_of(walkthrough, 4)
    harder = [moment.step for moment in story.moments]
    for stretch in story.stretches:
        harder += [step for line in stretch.asides for step in line.steps]
    assert all(step.focus[0] in prose(text) or step.changes[0].a in prose(text) for step in harder)
    given = [link for step in walkthrough.steps if step in harder for link in step.changes]
    assert not solve(with_drawn(walkthrough.puzzle, given), max_level="easy").stopped


@pytest.mark.parametrize("name", BOARDS)
def test_a_story_is_short_and_asks_before_it_tells(name):
    walkthrough, text = told(name)
    sentences = [len(re.findall(r"\w[\w'-]*", part)) for part in re.split(r"[.?!][*)]*\s|\n", prose(text))]
    assert max(sentences) <= 35
    assert sum(sentences) <= 1400
    assert ("Join the islands" in text) == (walkthrough.rating.level == "easy")
    for _, section in chapters(walkthrough, text):
        assert re.match(r"## .+\n\n.+\?\*\*\n\n!\[The position so far", section)


@pytest.mark.parametrize("name", BOARDS)
def test_the_hardest_level_comes_first_and_nothing_comes_twice(name):
    walkthrough, _ = told(name)
    ranked = list(moments.ranked(walkthrough))
    assert ranked[0].step.level == walkthrough.rating.level
    assert sorted(moment.number for moment in ranked) == [
        each.number for each in moments.candidates(walkthrough)
    ]


def test_an_easy_puzzle_dwells_on_first_uses_and_starts_with_its_first_move():
    walkthrough, _ = told("easy-1")
    chosen = story_of(walkthrough, 4).moments
    rules = [step.rule for step in walkthrough.steps]
    assert [moment.number for moment in chosen] == [rules.index(moment.step.rule) + 1 for moment in chosen]
    assert chosen[0].number == 1


def test_among_steps_of_one_rule_the_one_that_unlocks_most_comes_first():
    rivals = [
        [
            moments.bridges([each.step]) + each.unlocked
            for each in moments.ranked(told(name)[0])
            if each.step.rule == "sealed-group"
        ]
        for name in BOARDS
    ]
    assert any(len(set(gains)) > 1 for gains in rivals)
    assert all(first >= second for gains in rivals for first, second in pairwise(gains))


def test_a_new_idea_outranks_a_repeat_of_the_same_worth():
    walkthrough = solve(HARBOUR)
    step = next(step for step in walkthrough.steps if step.level == "medium")
    other = "connectivity-cut" if step.rule == "sealed-group" else "sealed-group"
    drawing = next(filter(draws, walkthrough.steps))
    same, new = (drawing.model_copy(update={"rule": rule, "level": "medium"}) for rule in (step.rule, other))
    chosen = story_of(walkthrough.model_copy(update={"steps": (same, same, same, new)}), 2).moments
    assert {moment.step.rule for moment in chosen} == {step.rule, other}


def test_a_hard_step_that_nothing_needs_is_left_out():
    walkthrough, text = told("harbour")
    steps = list(walkthrough.steps)
    hard = next(step for step in steps if step.level == "medium")
    idle = next(n for n in range(len(steps)) if n + 1 not in moments.needed(steps))
    steps[idle] = hard.model_copy(update={"before": steps[idle].before, "changes": steps[idle].changes})
    edited = walkthrough.model_copy(update={"steps": tuple(steps)})
    assert idle + 1 not in [moment.number for moment in moments.ranked(edited)]
    assert markdown(edited) == text


@pytest.mark.parametrize("count", [0, 1, 2])
def test_the_writer_sets_how_many_moments(count):
    text = markdown(told("harbour")[0], moments=count)
    assert len(re.findall(r"(?m)^## \d", text)) == count
    assert "![The solved board" in text


def test_key_is_another_name_for_the_story():
    walkthrough, text = told("harbour")
    assert markdown(walkthrough, detail="key") == markdown(walkthrough, detail="story") == text


def test_a_flawed_puzzle_skips_its_ordinary_moves():
    walkthrough = solve(parse("4.5.3\n.....\n4.6.4\n.....\n1.1.2"))
    text = markdown(walkthrough)
    assert walkthrough.verdict == "none"
    assert re.search(r"(?s)Ordinary moves get you here.*## Where it breaks.*\?\*\*.*has no solution", text)
    assert not re.search("|".join(STUCK), text)


@pytest.mark.parametrize("detail", ["story", "normal"])
@pytest.mark.parametrize(
    ("walkthrough", "title", "words"),
    [
        (solve(ODD), "has no solution", "This may be a typo"),
        (solve(TWO_WAYS), "more than one solution", "These two differ"),
        (solve(add_marks(RING, "A1=C1")), "went wrong", "at least one mark is wrong"),
        (solve(add_marks(SMALL, "A1=C1")), "Finishing", "We start from the marks"),
        (solve(SMALL.with_links(solve(SMALL).solutions[0])), "Finishing", "nothing left to build"),
        (solve(HARBOUR, max_level="easy"), "Starting", "Where the argument stops"),
        (solve(HARBOUR, time_limit=0), "Starting", "Time ran out"),
    ],
)
def test_other_endings_get_an_article_too(walkthrough, title, words, detail):
    heading, body = markdown(walkthrough, detail=detail).split("\n", 1)
    assert title in heading
    assert words in body


@pytest.mark.parametrize("detail", ["story", "normal"])
def test_a_web_is_told_in_its_own_words_but_a_title_is_not(detail):
    text = markdown(solve(generate_web(2, 5, seed=1)), title="Island bridges", detail=detail)
    heading, body = text.split("\n", 1)
    assert heading == "# Island bridges"
    assert "knot" in body
    assert not re.search("island|bridge|puzz.link", body, re.I)


def test_the_marks_that_are_blamed_cannot_all_be_right():
    blamed = 0
    for a, b in HARBOUR.pairs()[3:15]:
        played = add_marks(HARBOUR, f"A1=A4 F9=H9 {a}x{b}")
        if (walkthrough := solve(played)).verdict == "none":
            named = re.findall(r"(\w+)–(\w+)", markdown(walkthrough).split("The argument used only")[1])
            assert (
                solve(played.with_links(mark for mark in played.links if (mark.a, mark.b) in named)).verdict
                == "none"
            )
            blamed += len(named) < len(played.links)
    assert blamed >= 3


def test_a_record_that_does_not_say_stuck_gets_the_same_story_if_its_rating_shows_it():
    walkthrough, text = told("harbour")
    steps = tuple(step.model_copy(update={"stuck": False}) for step in walkthrough.steps)
    assert markdown(walkthrough.model_copy(update={"steps": steps})) == text


@pytest.mark.parametrize("name", BOARDS)
def test_the_thick_bridges_of_a_stretch_are_those_that_its_words_count(name):
    walkthrough, _ = told(name)
    voice, story = Voice(walkthrough.puzzle), story_of(walkthrough, 4)
    album, stage = Album(voice, Options()), StepScenes(walkthrough.puzzle, voice)
    parts = Storyteller(story, walkthrough.puzzle, stage, voice, album).tell({}, defaultdict(str))
    for interlude in (parts["opening"], *(sequel for _, sequel in parts["chapters"])):
        figures = [figure for _, figure, _ in interlude.legs if figure]
        words = " ".join(text for text, *_ in interlude.legs).replace("last bridge", "last one bridge")
        # The first move, told as a sample, has counts of its own.
        words = re.sub(r"(To begin with, t|First, t|T)he \d+ at [^.]+\.", "", words.split(" like that ")[-1])
        counted = re.findall(rf"{NUMBER} (?:more )?bridge", words, re.I)
        if figures and "whole board" not in words:
            thick = sum(span.new for figure in figures for span in album.subjects[figure.path].spans)
            assert sum(value(number) for number in counted) == thick, words
