import io
import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from hashi_tutor import InputError, Options, add_marks, list_rules, parse, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.publishing.articles import pacing
from hashi_tutor.publishing.articles.walkthroughs import article_files
from hashi_tutor.records.step import draws
from hashi_tutor.words.grammar import spelled
from tests.boards import HARBOUR, ROOT, SMALL

WALKTHROUGH = solve(HARBOUR)


def markdown(walkthrough=None, **options):
    return article_files(walkthrough or solve(SMALL), Options(**options))["index.md"].decode()


@pytest.mark.parametrize("detail", ["story", "normal"])
def test_a_small_article(snapshot, detail):
    assert re.sub(r"-[0-9a-f]{8}\.png", ".png", markdown(detail=detail)) == snapshot


def test_the_pages_show_every_frame_and_the_bytes_repeat():
    files = article_files(WALKTHROUGH)
    frames = {name for name in files if name.startswith("frames/")}
    assert set(re.findall(r"!\[[^]]{15,}\]\((.+?)\)", files["index.md"].decode())) == frames
    assert set(re.findall(r'<img src="(.+?)"', files["index.html"].decode())) == frames
    assert all(Image.open(io.BytesIO(files[name])).width <= 820 for name in frames)
    assert article_files(solve(HARBOUR)) == files


def test_every_pace_tells_every_bridge_in_order():
    told = {detail: pacing.passages(HARBOUR, WALKTHROUGH.steps, detail) for detail in ("full", "normal")}
    for passages in told.values():
        steps = [step for passage in passages for step in passage.steps]
        assert list(filter(draws, steps)) == list(filter(draws, WALKTHROUGH.steps))
        assert sum(step.rule == "sealed-group" for step in steps) >= 1
    assert len(told["full"]) > len(told["normal"])


def test_a_crossing_off_is_told_only_if_something_uses_it():
    steps = [
        step for passage in pacing.passages(HARBOUR, WALKTHROUGH.steps, "full") for step in passage.steps
    ]
    assert len(steps) < len(WALKTHROUGH.steps)
    for index, step in enumerate(steps):
        later = {(link.a, link.b) for each in steps[index + 1 :] for link in each.because.links}
        assert draws(step) or later & {(link.a, link.b) for link in step.changes}


@pytest.mark.parametrize("rule", ["forced-shortage", "shared-neighbours", "what-if"])
def test_every_limit_told_is_used_and_every_limit_used_was_told(rule):
    walkthrough = solve(lesson_boards(rule)[0].with_links(()))
    steps = [
        step
        for passage in pacing.passages(walkthrough.puzzle, walkthrough.steps, "full")
        for step in passage.steps
    ]
    finished = [step for step in walkthrough.steps if step.rule == "finished-island"]
    at_a_glance = {(link.a, link.b, link.max) for step in finished for link in step.changes}
    told = {}
    for index, step in enumerate(steps):
        for link in step.because.links:
            assert told.get((link.a, link.b), 2) <= link.max or (link.a, link.b, link.max) in at_a_glance
        told |= {(link.a, link.b): link.max for link in step.changes}
        later = {
            (link.a, link.b, link.max)
            for each in steps[index + 1 :]
            for link in (*each.because.links, *each.before)
        }
        assert draws(step) or any((link.a, link.b, link.max) in later for link in step.changes)


def test_several_ways_are_a_list_with_the_conclusion_after_it():
    walkthrough = solve(parse("9x9m2:b2b5b22b3b2l3a4b3b1d2b2c3b3c2f3i1b3b3a3"), path="clearest")
    for detail in ("story", "normal"):
        assert re.search(r"\.\n\n(- .+\n){2,}\nSo ", markdown(walkthrough, detail=detail))


def test_a_routine_run_is_a_list_after_its_figure_and_no_sentence_is_long():
    text = markdown(WALKTHROUGH, detail="normal", images="svg")
    runs = re.findall(r"!\[(\w+) moves, numbered.+\n\n(?:\*.+\*\n\n)?((?:\d\. .+\n)*)", text)
    assert runs
    assert [count.lower() for count, _ in runs] == [spelled(items.count("\n")) for _, items in runs]
    for words in (text, markdown(WALKTHROUGH, detail="full", images="svg")):
        assert (
            max(len(part.split()) for part in re.split(r"[.?!]\**\s|\n", re.sub(r"!\[.*", "", words))) <= 35
        )


def test_a_chain_sums_up_a_rule_that_the_reader_has_not_met():
    walkthrough = solve(lesson_boards("what-if")[0])
    (first,) = (rule for rule in list_rules() if rule.id == walkthrough.steps[0].chain[0].rule)
    text = markdown(walkthrough, detail="normal")
    assert f"1. **{first.name}.** *{first.summary}* " in text
    assert text.count(f"*{first.summary}*") == 1


def test_a_rule_is_explained_in_general_only_once():
    text = markdown(WALKTHROUGH, detail="normal")
    assert text.count("### Sealed group") > 1
    assert text.count("A group of joined islands must keep a way out") == 1


@pytest.mark.parametrize("rule", ["what-if", "nested-what-if"])
def test_a_chain_is_a_numbered_list(rule):
    """The guide is tested to be current, and reading it spares a long search."""
    html = MarkdownIt().render((ROOT / "docs" / "techniques" / rule / "index.md").read_text("utf-8"))
    assert "<ol>" in html
    assert "<code>" not in html
    assert bool(re.search(r"<ol>(?:(?!</ol>).)*<ol>", html, re.S)) == (rule == "nested-what-if")


def test_a_title_stays_text():
    title = '<script>x</script> *a* [b](c) `d` &amp; {{ e }} "f"\n# g'
    files = article_files(solve(SMALL), Options(title=title))
    html = files["index.html"].decode()
    assert "<script>x" not in html
    assert (
        "<h1>&lt;script&gt;x&lt;/script&gt; *a* [b](c) `d` &amp;amp; {{ e }} &quot;f&quot; # g</h1>" in html
    )
    _, front, body = markdown(title=title, front_matter=True).split("---\n", 2)
    assert json.loads(front.split("\n")[0].removeprefix("title: ")) == title.replace("\n", " ")
    assert not body.lstrip().startswith("#")


def test_the_image_base_moves_only_the_markdowns_pictures():
    files = article_files(solve(SMALL), Options(image_base="/posts/my (first)/"))
    assert "](/posts/my%20%28first%29/frames/001-" in files["index.md"].decode()
    assert 'src="frames/001-' in files["index.html"].decode()


def test_theme_and_scale_reach_the_frames():
    def first_frame(**options):
        return Image.open(io.BytesIO(next(iter(article_files(solve(SMALL), Options(**options)).values()))))

    assert first_frame(scale=2).width == pytest.approx(2 * first_frame().width, abs=4)
    assert max(first_frame(theme="dark").convert("RGB").getpixel((0, 0))) < 40


@pytest.mark.parametrize("kind", ["png", "gif"])
def test_an_animation_has_a_frame_for_each_move(kind):
    files = article_files(solve(SMALL), Options(animation=kind))
    assert (
        Image.open(io.BytesIO(files[f"animation.{kind}"])).n_frames == sum(map(draws, solve(SMALL).steps)) + 2
    )
    assert f"(animation.{kind})" in files["index.md"].decode()


def override(folder, text):
    (folder / "rules").mkdir()
    (folder / "rules" / "full-house.j2").write_text(text)
    return folder


def test_a_template_overrides_just_its_own_macros(tmp_path):
    text = markdown(
        templates=override(tmp_path, "{% macro reason(board, s) %}Ahoy {{ s.focus[0] }}.{% endmacro %}")
    )
    assert "Ahoy A1. So " in text
    assert "Ahoy" not in markdown()


@pytest.mark.parametrize("fault", ["{{ s.nothing }}", "{% if %}", "{{ 1 // 0 }}"])
def test_a_faulty_template_is_named_with_its_line(tmp_path, fault):
    with pytest.raises(InputError, match=r"full-house\.j2: line 2"):
        markdown(templates=override(tmp_path, f"{{% macro reason(board, s) %}}\n{fault}\n{{% endmacro %}}"))


@pytest.mark.parametrize(
    "options",
    [
        {"detail": "x"},
        {"theme": "x"},
        {"scale": 9},
        {"animation": "x"},
        {"images": "x"},
        {"moments": -1},
        {"date": "x"},
        {"site": "javascript:x"},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        Options(**options)


def test_a_folder_that_overrides_nothing_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no file"):
        Options(templates=tmp_path)


def test_svg_frames_need_no_pillow():
    script = (
        "import sys, hashi_tutor as hashi\n"
        "from hashi_tutor.publishing.articles import lessons, walkthroughs\n"
        "options = hashi.Options(images='svg')\n"
        "walkthroughs.article_files(hashi.solve(hashi.parse('2.1\\n...\\n1..')), options)\n"
        "lessons.lesson_files('leftover', options), lessons.lesson_files('basics', options)\n"
        "sys.exit('PIL' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
    frames = [
        content for name, content in article_files(WALKTHROUGH, Options(images="svg")).items() if "/" in name
    ]
    assert {ElementTree.fromstring(frame).tag for frame in frames} == {"{http://www.w3.org/2000/svg}svg"}


def test_each_mark_in_use_is_explained_once_and_no_other():
    text = markdown(WALKTHROUGH, images="svg")
    assert text.count("Dashed bridges are only tried.") == text.count("Thick bridges are new.") == 1
    assert "Dashed" not in markdown(moments=1, images="svg").split("## 1.")[0]
    assert "Stripes" not in text


def test_the_reader_can_try_the_same_puzzle_first():
    def address(puzzle, **options):
        found = re.search(r"\[Try it first\]\((.+?)\)", markdown(solve(puzzle), images="svg", **options))
        return found and found[1]

    assert address(SMALL).startswith("https://puzz.link/")
    assert parse(address(SMALL)) == SMALL
    played = add_marks(SMALL, "A1=C1")
    assert address(played, site="https://example.org/my hashi/").startswith(
        "https://example.org/my%20hashi/#p="
    )
    assert parse(address(played, site="https://example.org/hashi/")) == played
    assert address(parse("3.3", max_bridges=3)) is None
