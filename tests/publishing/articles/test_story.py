"""What a story says is read back from its Markdown, and held against the position."""

import math
import re
from collections import defaultdict
from functools import cache
from html import unescape
from itertools import pairwise

import pytest

from hashi_tutor import Options, add_marks, generate, generate_web, list_rules, parse, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.publishing.articles.figures import Album
from hashi_tutor.publishing.articles.stories import moments
from hashi_tutor.publishing.articles.stories.plot import story_of
from hashi_tutor.publishing.articles.stories.storytelling import Storyteller
from hashi_tutor.publishing.articles.walkthroughs import article, article_files
from hashi_tutor.records.cells import named_cell
from hashi_tutor.records.step import additions, draws
from hashi_tutor.rules.ladder import LADDER, RANK, RULES
from hashi_tutor.rules.model.position import Position
from hashi_tutor.scenes.layout import plan_board
from hashi_tutor.scenes.scene import Scene
from hashi_tutor.teaching.engine import Engine
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.words.voice import Voice, general_voice
from tests.boards import HARBOUR, ODD, RING, SMALL, TWO_WAYS, with_drawn

RULE_IDS = [rule.id for rule in list_rules()]
EASY = [rule.id for rule in list_rules() if rule.level == "easy"]
WORDS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
NUMBER = rf"\b({'|'.join(WORDS)}|\d+)\b"
STUCK = "runs dry|stops us|stop and think"
BOARDS = {
    "harbour": lambda: HARBOUR,
    "half-played": lambda: add_marks(HARBOUR, "A1=C1 A1=A4"),
    **{f"easy-{seed}": lambda seed=seed: generate(9, 9, level="easy", seed=seed) for seed in (1, 2)},
    **{f"medium-{seed}": lambda seed=seed: generate(13, 11, level="medium", seed=seed) for seed in (1, 2, 3)},
    **{
        rule: lambda rule=rule: lesson_boards(rule)[0].with_links(())
        for rule in ("sealing-ways", "starving-bridge", "parity", "forced-seal", "what-if")
    },
}


def markdown(walkthrough, **options):
    return article_files(walkthrough, Options(images="svg", **options))["index.md"].decode()


@cache
def told(name):
    walkthrough = solve(BOARDS[name](), path="clearest")
    return walkthrough, markdown(walkthrough)


def sections(walkthrough, text):
    """Each stop with its section of the text."""
    found = re.findall(r"(?ms)^(?:## \d+\.|###) .*?(?=^##|\Z)", text)
    return zip(story_of(walkthrough, 4).shown, found, strict=True)


def tellings(walkthrough):
    """The album, and each stop that is shown or folded as it is told."""
    voice, story = Voice(walkthrough.puzzle), story_of(walkthrough, 4)
    album = Album(voice, Options(images="svg"))
    album.add(
        [Scene(puzzle=walkthrough.puzzle)], "As the article's first picture, it moves the others' numbers."
    )
    parts = Storyteller(story, voice, album, defaultdict(str)).tell()
    found = list(parts["opening"].folded)
    for telling in (*parts["prelude"], *(each for chapter in parts["chapters"] for each in chapter)):
        found += [telling, *telling.sequel.folded]
    return album, zip(story.stops, found, strict=True)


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


def check_each_harder_step_is_argued_and_shown(walkthrough):
    voice, (album, told) = Voice(walkthrough.puzzle), tellings(walkthrough)
    html = unescape(article_files(walkthrough, Options(images="svg"))["index.html"].decode())
    argued = []
    for stop, telling in told:
        step, answer = stop.step, telling.answer
        words = [answer.opening, *(item.opening for item in answer.items), answer.ending]
        assert all(part in html for part in words)
        if step.chain:
            assert len(answer.items) == len(step.chain)
        else:
            assert any(reason in " ".join(words) for reason in (voice.gist(step), voice.reason(step)))
        then = {(link.a, link.b): link.min for link in position(walkthrough, stop.number).links if link.min}
        for figure in (answer.figure, *answer.figure.more):
            scene = album.subjects[figure.path]
            assert figure.path in html
            assert {(span.a, span.b): span.known for span in scene.spans if span.known} == then
            assert set(step.focus[:1]) <= plan_board(scene.puzzle, scene.view, 1.0).numbers.keys()
        argued.append(step)
    assert [step for step in argued if step.level != "easy"] == [
        step for step in walkthrough.steps if step.level != "easy"
    ]


@pytest.mark.parametrize("name", BOARDS)
def test_each_step_above_easy_has_its_reason_and_a_picture_of_its_own_time(name):
    walkthrough, _ = told(name)
    check_each_harder_step_is_argued_and_shown(walkthrough)
    assert not story_of(walkthrough, 4).folded


def test_too_many_steps_are_owned_up_to_and_kept_in_the_folds(monkeypatch):
    walkthrough = max((told(name)[0] for name in BOARDS), key=lambda each: len(story_of(each, 4).harder))
    monkeypatch.setattr("hashi_tutor.publishing.articles.walkthroughs._MOST_WORDS", 0)
    story, (files, _, omission) = (
        story_of(walkthrough, 1, most=0),
        article(walkthrough, Options(images="svg", moments=1)),
    )
    text, html = files["index.md"].decode(), unescape(files["index.html"].decode())
    assert len(story.folded) == len(story.harder) - 1 == html.count('<details class="aside">') > 0
    assert omission in text
    assert "too many to tell" in text
    for stop in story.folded:
        reasons = Voice(walkthrough.puzzle).gist(stop.step), Voice(walkthrough.puzzle).story(stop.step)[0]
        assert any(reason in html.split("<script")[0] for reason in reasons)
    assert set(re.findall(r"frames/[\w.-]+", html)) == {name for name in files if name.startswith("frames/")}


@pytest.mark.parametrize("name", BOARDS)
def test_only_ideas_are_named_and_each_is_explained_first(name):
    walkthrough, text = told(name)
    voice, words = general_voice(), prose(text).split("\n", 1)[1].lower()
    for rule in list_rules():
        if (first := words.find(rule.family_name.lower())) >= 0:
            assert words[first - 1] == "*"
            assert words.count(voice.idea(rule.id, "naming").lower()) == 1
        assert rule.id == rule.family or not re.search(rf"[*#] ?{rule.name.lower()}", words)
    assert all(voice.idea(step.rule, "naming") in text for step in walkthrough.steps if step.level != "easy")
    for caption in re.findall(r"(?m)^\*([^*].*)\*$", text):
        assert caption.count(".") <= 3


def test_a_wall_is_a_bridge_that_stands_across_the_way_it_names():
    walls = 0
    for name in BOARDS:
        walkthrough, text = told(name)
        crossings = [step for step in walkthrough.steps if step.rule == "crossing-block"]
        for a, b, *way in re.findall(r"between (\w+) and (\w+) now walls (\w+) off from (\w+)", text):
            (step,) = (
                each for each in crossings if (each.because.links[0].a, each.because.links[0].b) == (a, b)
            )
            assert set(way) in [{link.a, link.b} for link in step.changes]
            walls += 1
    assert walls >= 3


def test_the_title_comes_from_the_crux_unless_the_puzzle_has_one():
    walkthrough, text = told("harbour")
    assert text.startswith("# The trap on the left: a medium 9×9 Hashi\n")
    titled = walkthrough.model_copy(update={"puzzle": HARBOUR.model_copy(update={"title": "Quay"})})
    assert markdown(titled).startswith("# Quay\n")
    assert "We rate it **medium**" in markdown(titled)


def test_where_the_story_says_that_counting_runs_dry_it_does():
    claims = 0
    for name in BOARDS:
        walkthrough, text = told(name)
        if said := re.search(rf"gives the first {NUMBER} bridges?, and then runs dry", text):
            assert value(said[1]) == len(built(walkthrough.puzzle, EASY[-1]))
            claims += 1
    assert claims >= 2


def test_with_some_rules_forbidden_the_story_never_says_stuck():
    walkthrough = solve(HARBOUR, rules=[rule for rule in RULE_IDS if rule not in ("leftover", "exact-fit")])
    assert any(step.level != "easy" for step in walkthrough.steps)
    assert not re.search(STUCK, markdown(walkthrough))


def test_what_follows_a_stop_is_counted_and_placed_truly():
    checked = 0
    for name in BOARDS:
        walkthrough, text = told(name)
        following = story_of(walkthrough, 4).stretches[1:]
        for (_, section), steps in zip(sections(walkthrough, text), following, strict=True):
            if said := re.search(rf"(?:adds|with) {NUMBER} more bridges?(?:, (.+?))?\.", prose(section)):
                # The first move is told by itself.
                rest = list(filter(draws, steps.values()))[1:]
                assert value(said[1]) == moments.bridges(rest), (name, said[0])
                ends = [
                    end for step in rest for each in additions(step) for end in (each.a, each.b) * each.more
                ]
                inside = sum(lies_in(said[2] or "", walkthrough.puzzle, at) for at in ends)
                assert inside >= (0.8 if "mostly" in said[0] else 1) * len(ends), (name, said[0])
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
        rf"(?:its|the) {NUMBER} bridges": total,
        rf"(?:give|give only|build|end:) {NUMBER} of": start,
        rf"the last {NUMBER} take": total - start,
        rf"worth {NUMBER} of": moments.bridges([key.step])
        + len(built(position(walkthrough, key.number + 1), EASY[-1])),
        rf"builds {NUMBER} of": max(
            moments.bridges(step for step in kept if RULES[step.rule].family == rule.family)
            for rule in LADDER
        ),
        r"only (one) real": sum(step.level == walkthrough.rating.level for step in kept),
        r"not (one) of": start + 1,
        r": (once|twice|\w+)(?: times)? on the way": sum(RULES[step.rule].kind == "trial" for step in kept),
        r"(twice|\w+)(?: times)? we must stop": sum(step.rule == "isolated-pair" for step in kept),
        r"but for (one) twist": sum(step.rule == "isolated-pair" for step in kept),
        r"(?:stops us|trap|think) (once|twice|\w+)": sum(step.level != "easy" for step in kept),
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
    """Easy moves, and only those harder steps that the story tells, finish the board."""
    walkthrough, text = told(name)
    harder = [stop.step for stop, section in sections(walkthrough, text) if stop.step.focus[0] in section]
    given = [link for step in walkthrough.steps if step in harder for link in step.changes]
    assert not solve(with_drawn(walkthrough.puzzle, given), max_level="easy").stopped


@pytest.mark.parametrize("name", BOARDS)
def test_a_story_is_short_and_asks_before_it_tells(name):
    walkthrough, text = told(name)
    sentences = [len(re.findall(r"\w[\w'-]*", part)) for part in re.split(r"[.?!][*)]*\s|\n", prose(text))]
    assert max(sentences) <= 35
    assert sum(sentences) <= 1900
    assert ("Join the islands" in text) == (walkthrough.rating.level == "easy")
    for stop, section in sections(walkthrough, text):
        assert bool(re.search(r"\?\*\*\n\n!\[The position so far", section)) == (stop.manner == "asked")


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
    chosen = [stop for stop in story_of(walkthrough, 4).stops if stop.manner == "asked"]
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
    chosen = list(moments.ranked(walkthrough.model_copy(update={"steps": (same, same, same, new)})))[:2]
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


def test_a_flawed_puzzle_skips_its_ordinary_moves():
    walkthrough = solve(parse("4.5.3\n.....\n4.6.4\n.....\n1.1.2"))
    text = markdown(walkthrough)
    assert walkthrough.verdict == "none"
    assert re.search(r"(?s)Ordinary moves get you here.*## Where it breaks.*\?\*\*.*has no solution", text)
    assert not re.search(STUCK, text)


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
    walkthrough = solve(HARBOUR)
    text = markdown(walkthrough)
    steps = tuple(step.model_copy(update={"stuck": False}) for step in walkthrough.steps)
    assert markdown(walkthrough.model_copy(update={"steps": steps})) == text


@pytest.mark.parametrize("name", BOARDS)
def test_the_thick_bridges_of_a_stretch_are_all_that_it_draws(name):
    walkthrough, _ = told(name)
    (album, stops), following = tellings(walkthrough), story_of(walkthrough, 4).stretches[1:]
    for (_, telling), steps in zip(stops, following, strict=True):
        scenes = [album.subjects[figure.path] for _, figure in telling.sequel.legs if figure]
        thick = sum(span.new for scene in scenes for span in scene.spans)
        assert not scenes or thick == moments.bridges(steps.values())
