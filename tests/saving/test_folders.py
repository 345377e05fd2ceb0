from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hashi_tutor import OutputError, hint
from hashi_tutor.painting.pictures import picture
from hashi_tutor.saving import MANIFEST, save_folder, save_picture
from hashi_tutor.scenes.hint_scenes import hint_panels
from hashi_tutor.scenes.style import Style
from tests.boards import SMALL

OLD = {"frames/a.png": b"a", "frames/b.png": b"b", "index.md": b"frames/a.png frames/b.png"}
NEW = {"frames/c.png": b"c", "index.md": b"frames/c.png"}


def content(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_second_run_replaces_ours_and_touches_nothing_else(tmp_path):
    save_folder(tmp_path, OLD)
    theirs = {"notes.md": b"mine", "frames/002.png": b"mine", "frames/b.png": b"retouched"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    save_folder(tmp_path, NEW)
    assert content(tmp_path) == NEW | theirs


@pytest.mark.parametrize(("page", "encoding"), [("draft.md", "utf-8"), ("old/post.HTML", "utf-16")])
def test_a_frame_stays_as_long_as_another_page_shows_it(tmp_path, page, encoding):
    save_folder(tmp_path, OLD)
    (tmp_path / page).parent.mkdir(exist_ok=True)
    (tmp_path / page).write_text("![](../frames/a.png)", encoding)
    for _ in range(2):
        save_folder(tmp_path, NEW)
        assert content(tmp_path).keys() == {*NEW, page, "frames/a.png"}
    (tmp_path / page).unlink()
    save_folder(tmp_path, NEW)
    assert content(tmp_path) == NEW


def test_runs_into_one_folder_take_turns(tmp_path):
    articles = [
        {
            **{f"frames/{run}-{frame}.png": bytes([run, frame]) for frame in range(20)},
            "index.md": bytes([run]),
        }
        for run in range(8)
    ]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda files: save_folder(tmp_path, files), articles))
    assert content(tmp_path) in articles


@pytest.mark.parametrize(("first", "words"), [({}, "is not hashi-tutor's"), (OLD, "has been changed")])
def test_a_page_that_we_did_not_write_is_never_replaced(tmp_path, first, words):
    save_folder(tmp_path, first)
    (tmp_path / "index.md").write_text("my own words")
    before = content(tmp_path)
    with pytest.raises(OutputError, match=words):
        save_folder(tmp_path, NEW)
    assert content(tmp_path) == before


@pytest.mark.parametrize("moves_allowed", range(4))
def test_an_interrupted_run_leaves_a_whole_article(tmp_path, monkeypatch, moves_allowed):
    save_folder(tmp_path, OLD)
    replace, moves = Path.replace, iter(range(moves_allowed))

    def interrupted(source, target):
        if next(moves, None) is None:
            raise KeyboardInterrupt
        return replace(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        save_folder(tmp_path, NEW)
    files = content(tmp_path)
    assert all(files[name] == (OLD | NEW)[name] for name in files["index.md"].decode().split())
    save_folder(tmp_path, NEW)
    assert content(tmp_path) == NEW


@pytest.mark.parametrize(
    "error", [OSError(28, "No space left on device"), PermissionError(13, "Permission denied")]
)
def test_a_disk_that_refuses_changes_nothing(tmp_path, monkeypatch, error):
    save_folder(tmp_path, OLD)

    def refuse(path, data):
        raise error

    monkeypatch.setattr(Path, "write_bytes", refuse)
    with pytest.raises(OutputError, match=error.strerror):
        save_folder(tmp_path, NEW)
    assert content(tmp_path) == OLD


@pytest.mark.parametrize("manifest", ["nonsense", '{"files": {"../outside": []}}'])
def test_a_strange_manifest_is_refused(tmp_path, manifest):
    (tmp_path / MANIFEST).write_text(manifest)
    with pytest.raises(OutputError, match="choose another folder"):
        save_folder(tmp_path, NEW)


def test_a_lone_picture_replaces_only_one_of_ours(tmp_path):
    first, second = (picture(hint_panels(hint(SMALL, level=level))[-1], Style(), "png") for level in (1, 4))
    ours, theirs = tmp_path / "ours.png", tmp_path / "theirs.png"
    save_picture(ours, first)
    save_picture(ours, second)
    assert ours.read_bytes().startswith(second[:-12])
    theirs.write_bytes(first)
    with pytest.raises(OutputError, match="choose another name"):
        save_picture(theirs, second)
    assert content(tmp_path).keys() == {"ours.png", "theirs.png"}
    assert theirs.read_bytes() == first
