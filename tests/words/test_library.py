import shutil
import tempfile
from functools import cache, partial
from random import Random

import pytest

from hashi_tutor import solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.words.library import Library
from hashi_tutor.words.voice import Voice, general_voice
from tests.boards import ROOT, every_step
from tests.rules.random_boards import puzzle_with

# The wording of version 0.1, as a user may have copied them.
EARLIER = ROOT / "tests" / "words" / "templates-0.1"
SHARED = "phrases.j2", "cases.j2", "dead_ends.j2"


@cache
def walkthroughs():
    positions = [lesson_boards(rule)[0] for rule in RULES if rule != "nested-what-if"]
    return [solve(each) for each in (*positions, *(puzzle_with("none", seed) for seed in range(12)))]


@cache
def tell_all(folder):
    libraries, told = {}, []
    for walkthrough in walkthroughs():
        voice = Voice(walkthrough.puzzle, folder)
        voice.library = libraries.setdefault(walkthrough.puzzle.kind, voice.library)
        told.append(voice.say("verdicts", "walkthrough", walkthrough))
        for step in every_step(walkthrough.steps):
            told += [voice.text(step), voice.brief(step, 0), voice.brief(step, 1), *voice.story(step)]
            told += [voice.headline(step), voice.cue(step), voice.question(step), voice.gist(step)]
    assert all(told)
    return told


@pytest.mark.parametrize(
    "names", [*((name,) for name in SHARED), ("rules", "verdicts.j2"), ("",)], ids="+".join
)
def test_earlier_templates_still_render(names, tmp_path):
    for name in names:
        source = EARLIER / name
        copy = partial(shutil.copytree, dirs_exist_ok=True) if source.is_dir() else shutil.copy
        copy(source, tmp_path / name)
    assert tell_all(tmp_path) != tell_all(None)


def test_a_shared_file_need_hold_only_the_macro_that_it_changes(tmp_path):
    (tmp_path / "phrases.j2").write_text("{% macro so(board, step) %}Hence!{% endmacro %}")
    position = lesson_boards("parity")[0]
    step = solve(position).steps[0]
    assert Voice(position, tmp_path).text(step) == f"{Voice(position).reason(step)} Hence!"


def test_an_import_with_context_keeps_it(tmp_path):
    (tmp_path / "cases.j2").write_text("{% macro who() %}{{ reader }}{% endmacro %}")
    page = '{% import "cases.j2" as cases with context %}{{ cases.who() }} {{ cases.item | length }}'
    assert Library(False, tmp_path).environment.from_string(page).render(reader="Ann") == "Ann 1"


def test_a_users_reason_is_told_in_place_of_our_short_forms(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "parity.j2").write_text("{% macro reason(board, step) %}Ahoy.{% endmacro %}")
    position = lesson_boards("parity")[0]
    voice, step = Voice(position, tmp_path), solve(position).steps[0]
    assert voice.gist(step) == voice.story(step)[0] == f"Ahoy. {voice.conclusion(step)}"
    assert voice.cue(step) == Voice(position).cue(step)


def test_a_damaged_cache_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    board = general_voice().facts

    def name():
        return Library(False, None).macro("dead_ends", "name")(board)

    assert name() == "Contradiction"
    (cached,) = (path for path in tmp_path.rglob("hashi-tutor-*") if b"Contradiction" in path.read_bytes())
    sound = cached.read_bytes()
    places = [0, 5, 20, sound.index(b"Contradiction"), *Random(0).sample(range(len(sound)), 6)]
    for damaged in [
        b"",
        sound[:99],
        *(sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :] for at in places),
    ]:
        cached.write_bytes(damaged)
        assert name() == "Contradiction"
        assert cached.read_bytes() != damaged
