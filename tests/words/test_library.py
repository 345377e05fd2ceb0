import re
import tempfile
from functools import cache
from random import Random

import pytest
from jinja2 import Environment, nodes

from hashi_tutor import InputError, solve
from hashi_tutor.generator.stored import lesson_boards
from hashi_tutor.rules.ladder import RULES
from hashi_tutor.words.library import Library
from hashi_tutor.words.overrides import BUILT_IN
from hashi_tutor.words.voice import Voice, general_voice
from tests.boards import ROOT, every_step
from tests.rules.random_boards import puzzle_with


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


def test_overriding_a_phrase_changes_every_mention(tmp_path):
    (tmp_path / "phrases.j2").write_text("{% macro the(board, at) %}cell {{ at }}{% endmacro %}")
    ours, theirs = " ".join(tell_all(None)), " ".join(tell_all(tmp_path))
    mentions = re.findall(r"(?i)the [\d?]+ at [A-Z]+\d", ours)
    assert len(re.findall(r"(?i)cell [A-Z]+\d", theirs)) == len(mentions) > 1000


def test_a_misspelt_macro_is_an_error(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "parity.j2").write_text("\n{% macro reson(board, step) %}Ahoy.{% endmacro %}")
    with pytest.raises(InputError, match=r"parity.j2: line 2: .*reson; did you mean reason\?"):
        general_voice(tmp_path)
    with pytest.raises(LookupError, match="no macro 'nmae'"):
        general_voice().say("dead_ends", "nmae")


def test_a_user_may_add_a_macro_that_their_own_call(tmp_path):
    own = (
        "{% macro shout(at) %}{{ at }}!{% endmacro %}{% macro the(board, at) %}{{ shout(at) }}{% endmacro %}"
    )
    (tmp_path / "phrases.j2").write_text(own)
    assert general_voice(tmp_path).say("phrases", "spotted", "A1").startswith("A1!,")


@pytest.mark.parametrize("path", sorted(BUILT_IN.rglob("*.j2")), ids=lambda path: path.name)
def test_no_template_is_a_program(path):
    tree = Environment().parse(path.read_text("utf-8"))
    assert len(list(tree.find_all((nodes.If, nodes.CondExpr)))) <= 30
    assert "replace" not in [node.name for node in tree.find_all(nodes.Filter)]


def test_every_macro_is_called_from_somewhere():
    sources = [*BUILT_IN.rglob("*.j2"), *(ROOT / "tutor").rglob("*.py")]
    text = " ".join(path.read_text("utf-8") for path in sources)
    called = set(re.findall(r"[\"'](\w+)[\"']", text)) | set(re.findall(r"(?<!macro )\b(\w+)\(", text))
    assert set(re.findall(r"{% macro (\w+)", text)) - called == set()


def test_a_shared_file_need_hold_only_the_macro_that_it_changes(tmp_path):
    (tmp_path / "phrases.j2").write_text("{% macro so(board, step) %}Hence!{% endmacro %}")
    position = lesson_boards("parity")[0]
    step = solve(position).steps[0]
    assert Voice(position, tmp_path).text(step) == f"{Voice(position).reason(step)} Hence!"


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
