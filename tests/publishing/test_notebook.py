import gc
import pickle
import weakref

import nbformat
import pytest
from nbclient import NotebookClient

from hashi_tutor import Step, Walkthrough, add_marks, check, generate_web, hint, parse, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.painting.svg import to_svg
from hashi_tutor.publishing.notebook import STYLE
from hashi_tutor.scenes.frames import chapters
from hashi_tutor.scenes.step_scenes import StepScenes
from tests.boards import HARBOUR, SAMPLE
from tests.server.launch import PATIENCE


def shown(record):
    return record._repr_mimebundle_()


def test_a_notebook_shows_pictures_and_words(tmp_path, monkeypatch):
    for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    opening = f"import hashi_tutor as h; p = h.load({str(SAMPLE)!r}); print(p)"
    cells = opening, "p", "h.solve(p)", "h.solve(p).steps[3]", "h.hint(p)"
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, timeout=int(PATIENCE * 2)).execute()
    printed, *outputs = (cell.outputs[-1] for cell in notebook.cells)
    assert parse(printed.text) == HARBOUR
    walkthrough = solve(HARBOUR)
    for output, words in zip(
        outputs, ("", walkthrough.text, walkthrough.steps[3].text, hint(HARBOUR).text), strict=True
    ):
        assert "<img" in output.data["text/html"]
        assert words.partition(".")[0] in output.data["text/html"]
        assert output.data["image/svg+xml"].startswith("<svg")
        assert len(output.data["text/plain"]) < 500


def test_a_step_is_shown_in_the_position_where_it_was_taken():
    puzzle = lesson_boards("what-if")[0]
    steps = Walkthrough.model_validate_json(solve(puzzle).model_dump_json()).steps
    opening, *later = chapters(puzzle, steps, range(len(steps)))
    frames = [*opening[1:], *(chapter[-1] for chapter in later)]
    for step, frame in zip((*steps[0].chain, *steps), frames, strict=True):
        assert shown(step)["image/svg+xml"] == to_svg(frame.scenes[-1], STYLE)


def test_each_mistake_is_shown_on_the_board_that_it_is_argued_from():
    puzzle = parse("1.2.2.2.1")
    advice = hint(add_marks(puzzle, "C1=E1 E1=G1"))
    assert [bool(mistake.set_aside) for mistake in advice.mistakes] == [False, False]
    for mistake in advice.mistakes:
        scenes = StepScenes(advice.puzzle).panels(mistake.steps[0])
        assert shown(mistake.steps[0])["image/svg+xml"] == to_svg(scenes[-1], STYLE)


def test_a_step_that_knows_no_puzzle_is_equal_and_shown_in_words():
    step = solve(HARBOUR).steps[0]
    for loose in (Step.model_validate_json(step.model_dump_json()), pickle.loads(pickle.dumps(step))):
        assert (loose, hash(loose)) == (step, hash(step))
        assert list(shown(loose)) == ["text/html"]
        assert step.text in shown(loose)["text/html"]


def test_steps_are_freed_without_the_garbage_collector():
    saved = solve(lesson_boards("what-if")[0]).model_dump_json()
    gc.disable()
    try:
        step = weakref.ref(Walkthrough.model_validate_json(saved).steps[0])
        assert step() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("text", ["1.2", "3.3\n...\n3.3", "1.1"])
@pytest.mark.parametrize("ask", [solve, check, hint])
def test_every_outcome_can_be_shown(ask, text):
    result = ask(parse(text))
    assert "<img" in shown(result)["text/html"]
    assert str(result) == result.text


def test_a_title_stays_text():
    web = generate_web(2, 4, seed=1).model_copy(update={"title": "<script>"})
    assert "&lt;script&gt;" in shown(web)["text/html"]
