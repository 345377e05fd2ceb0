"""index.html in a real browser, opened as a file."""

import re

import pytest

from hashi_tutor import Options, explain, generate, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.records.cells import named_cell
from tests.boards import HARBOUR, every_step

PHONE = {"width": 390, "height": 844}
WALKTHROUGH = solve(HARBOUR)


@pytest.fixture(scope="module")
def article(tmp_path_factory):
    return explain(WALKTHROUGH, tmp_path_factory.mktemp("article"), Options(images="svg")).with_suffix(
        ".html"
    )


@pytest.fixture
def opened(browser):
    contexts, faults = [], []

    def open_(path, **options):
        contexts.append(browser.new_context(viewport=PHONE, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        page.goto(path.as_uri())
        return page

    yield open_
    for context in contexts:
        context.close()
    assert faults == []


def test_answers_and_moves_unfold_when_asked_for(opened, article):
    page = opened(article)
    answer = page.locator(".answer").first
    assert not answer.locator("figure").first.is_visible()
    answer.locator("summary").first.click()
    assert answer.locator("figure").first.is_visible()
    moves = page.locator(".moves:visible").last
    assert not moves.locator("li").first.is_visible()
    moves.locator("summary").click()
    for item in moves.locator("li").all():
        assert WALKTHROUGH.steps[int(item.get_attribute("value")) - 1].focus[0] in item.inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_with_scripts_off_it_reads_whole(opened, article):
    page = opened(article, java_script_enabled=False)
    shown = page.locator("main").inner_text()
    for line in article.with_suffix(".md").read_text("utf-8").split("\n"):
        assert re.sub(r"!\[.*|\]\(.*?\)|[*\[]|^(#+|-|\d+\.) ", "", line) in shown
    assert not page.locator("#stepper").is_visible()


@pytest.mark.parametrize("scripts", [True, False])
def test_it_prints_whole(opened, article, scripts):
    page = opened(article, java_script_enabled=scripts)
    page.emulate_media(media="print")
    shown = page.locator("main").inner_text()
    assert all(text in shown for text in page.locator("details p, details li").all_text_contents())


def test_a_printed_question_stays_with_its_picture(opened, article):
    page = opened(article)
    page.emulate_media(media="print")
    kept = page.locator(".together:has(strong):has(img)")
    assert kept.count() == article.with_suffix(".md").read_text("utf-8").count("?**") > 0
    assert kept.first.evaluate("part => getComputedStyle(part).breakInside") == "avoid"


def test_a_crop_of_the_stepper_keeps_its_coordinates(opened, tmp_path):
    walkthrough = solve(generate(24, 24, level="easy", density=0.1, seed=1))
    page = opened(explain(walkthrough, tmp_path, Options(images="svg")).with_suffix(".html"))
    corner = max(walkthrough.steps, key=lambda step: min(named_cell(step.focus[0])))
    page.get_by_role("slider").fill(str(walkthrough.steps.index(corner) + 1))
    panes = page.locator(".stage > svg > svg").evaluate_all(
        "all => all.map((each) => each.getAttribute('viewBox'))"
    )
    _, (across, top, *_), (left, down, *_), (x, y, *_) = (list(map(float, pane.split())) for pane in panes)
    assert (across, top, left, down) == (x, 0, 0, y)
    assert min(x, y) > 100


def test_it_plays_inside_a_sandboxed_frame(opened, article):
    host = article.with_name("host.html")
    host.write_text('<iframe src="index.html" sandbox="allow-scripts" width="360" height="700"></iframe>')
    frame = opened(host).frame_locator("iframe")
    frame.get_by_role("button", name="Next").click()
    assert frame.locator(".told").inner_text().startswith("Step 1:")


def test_the_stepper_walks_through_every_step_to_the_solution(opened, tmp_path):
    walkthrough = solve(lesson_boards("what-if")[0].with_links(()))
    page = opened(explain(walkthrough, tmp_path, Options(images="svg")).with_suffix(".html"))
    walk = """() => {
        const seen = [], find = (name) => document.querySelector(name);
        while (find(".next").ariaDisabled !== "true") {
            find(".next").click();
            seen.push([find(".told strong").innerHTML, find(".stage").innerHTML]);
        }
        return seen;
    }"""
    names, pictures = zip(*page.evaluate(walk), strict=True)
    labels = list(dict.fromkeys(re.findall(r"Step ([\d.]+):", " ".join(names))))
    assert [label for label in labels if "." not in label] == [
        str(n + 1) for n in range(len(walkthrough.steps))
    ]
    assert len(labels) == len(list(every_step(walkthrough.steps)))
    assert len(set(pictures)) >= len(walkthrough.steps)
    # The last picture has the very lines and islands of the solved board, drawn whole.
    solved = explain(
        solve(walkthrough.puzzle.with_links(walkthrough.solutions[0])), tmp_path, Options(images="svg")
    )
    boxes = """(svg) => [...svg.querySelectorAll("path, circle")].map((shape) => {
        const [own, all] = [shape, svg].map((each) => each.getBoundingClientRect());
        const scale = svg.viewBox.baseVal.width / all.width;
        const box = [own.left - all.left, own.top - all.top, own.width, own.height];
        return `${box.map((length) => (scale * length + 0.01).toFixed(1))} ${shape.getAttribute("fill")}`;
    }).sort()"""
    last = page.locator(".stage svg").evaluate(boxes)
    page.goto((tmp_path / re.search(r"frames/[\w.-]+", solved.read_text("utf-8"))[0]).as_uri())
    assert last == page.locator("svg").evaluate(boxes)
