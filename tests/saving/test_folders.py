import json
import time
from concurrent.futures import ThreadPoolExecutor, wait
from hashlib import sha256
from itertools import count
from pathlib import Path

import pytest

from hashi_tutor import OutputError, hint
from hashi_tutor.painting.pictures import picture
from hashi_tutor.saving import save_folder, save_picture
from hashi_tutor.saving.manifest import MANIFEST
from hashi_tutor.saving.staging import staging
from hashi_tutor.scenes.hint_scenes import hint_panels
from hashi_tutor.scenes.style import Style
from tests.boards import SMALL

OLD = {"frames/a.png": b"a", "frames/b.png": b"b", "index.md": b"frames/a.png frames/b.png"}
NEW = {"frames/c.png": b"c", "index.md": b"frames/c.png"}
SITE = {"static/a.css": b"a\r\n", "index.html": b"a site", "service-worker.js": b""}


def content(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_second_run_replaces_ours_and_touches_nothing_else(tmp_path):
    save_folder(tmp_path, "article", OLD)
    theirs = {"notes.md": b"mine", "frames/002.png": b"mine", "frames/b.png": b"retouched"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    save_folder(tmp_path, "article", NEW)
    assert content(tmp_path) == NEW | theirs


@pytest.mark.parametrize(("page", "encoding"), [("draft.md", "utf-8"), ("old/post.HTML", "utf-16")])
def test_a_frame_stays_as_long_as_another_page_shows_it(tmp_path, page, encoding):
    save_folder(tmp_path, "article", OLD)
    (tmp_path / page).parent.mkdir(exist_ok=True)
    (tmp_path / page).write_text("![](../frames/a.png)", encoding)
    for _ in range(2):
        save_folder(tmp_path, "article", NEW)
        assert content(tmp_path).keys() == {*NEW, page, "frames/a.png"}
    (tmp_path / page).unlink()
    save_folder(tmp_path, "article", NEW)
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
        list(pool.map(lambda files: save_folder(tmp_path, "article", files), articles))
    assert content(tmp_path) in articles


def test_a_turn_is_waited_for_however_long(tmp_path, monkeypatch):
    with ThreadPoolExecutor() as pool, staging(tmp_path):
        for clock in ("perf_counter", "monotonic"):
            monkeypatch.setattr(time, clock, count(step=60).__next__)
        waiting = pool.submit(save_folder, tmp_path, "article", NEW)
        assert wait([waiting], timeout=0.3).not_done
    assert (waiting.result(), content(tmp_path)) == (None, NEW)


def save_in_format_1(folder, kind, files):
    save_folder(folder, kind, files)
    digests = {name: [sha256(data).hexdigest()] for name, data in files.items()}
    (folder / MANIFEST).write_text(json.dumps({"format": 1, "files": digests}))


@pytest.mark.parametrize("save", [save_folder, save_in_format_1])
def test_each_kind_of_output_removes_and_replaces_only_its_own(tmp_path, save):
    save(tmp_path, "site", {"static/old.css": b"", **SITE})
    for article in (OLD, NEW):
        save_folder(tmp_path, "article", article)
    save_folder(tmp_path, "site", SITE)
    assert content(tmp_path) == SITE | NEW
    with pytest.raises(OutputError, match=r"index\.html is part of the site"):
        save_folder(tmp_path, "article", NEW | {"index.html": b"an article"})
    assert content(tmp_path) == SITE | NEW
    # A name is free again once the user has removed the file.
    (tmp_path / "index.html").unlink()
    for _ in range(2):
        save_folder(tmp_path, "article", NEW | {"index.html": b"an article"})


@pytest.mark.parametrize(("kind", "record"), [("article", {"walkthrough.json": b"{}"}), ("lesson", {})])
def test_a_folder_of_format_1_is_renewed(tmp_path, kind, record):
    save_in_format_1(tmp_path, kind, OLD | record)
    save_folder(tmp_path, kind, NEW)
    assert content(tmp_path) == NEW


def test_an_earlier_nojekyll_goes_though_a_page_speaks_of_it(tmp_path):
    save_in_format_1(tmp_path, "site", {".nojekyll": b"", **SITE})
    (tmp_path / "README.md").write_text("Why is there a .nojekyll?")
    save_folder(tmp_path, "site", SITE)
    assert content(tmp_path).keys() == {*SITE, "README.md"}


def test_a_picture_has_no_line_ends(tmp_path):
    save_folder(tmp_path, "article", {"a.png": b"\0\n"})
    (tmp_path / "a.png").write_bytes(b"\0\r\n")
    with pytest.raises(OutputError, match="has been changed"):
        save_folder(tmp_path, "article", {"a.png": b"\0"})


@pytest.mark.parametrize(("first", "words"), [({}, "is not hashi-tutor's"), (OLD, "has been changed")])
def test_a_page_that_we_did_not_write_is_never_replaced(tmp_path, first, words):
    save_folder(tmp_path, "article", first)
    (tmp_path / "index.md").write_text("my own words")
    before = content(tmp_path)
    with pytest.raises(OutputError, match=words):
        save_folder(tmp_path, "article", NEW)
    assert content(tmp_path) == before


@pytest.mark.parametrize("moves_allowed", range(4))
def test_an_interrupted_run_leaves_a_whole_article(tmp_path, monkeypatch, moves_allowed):
    save_folder(tmp_path, "article", OLD)
    replace, moves = Path.replace, iter(range(moves_allowed))

    def interrupted(source, target):
        if next(moves, None) is None:
            raise KeyboardInterrupt
        return replace(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        save_folder(tmp_path, "article", NEW)
    files = content(tmp_path)
    assert all(files[name] == (OLD | NEW)[name] for name in files["index.md"].decode().split())
    save_folder(tmp_path, "article", NEW)
    assert content(tmp_path) == NEW


@pytest.mark.parametrize(
    "error", [OSError(28, "No space left on device"), PermissionError(13, "Permission denied")]
)
def test_a_disk_that_refuses_changes_nothing(tmp_path, monkeypatch, error):
    save_folder(tmp_path, "article", OLD)

    def refuse(path, data):
        raise error

    monkeypatch.setattr(Path, "write_bytes", refuse)
    with pytest.raises(OutputError, match=error.strerror):
        save_folder(tmp_path, "article", NEW)
    assert content(tmp_path) == OLD


@pytest.mark.parametrize(
    "manifest",
    ["nonsense", *(json.dumps({"format": 1, "files": {name: []}}) for name in ("../a", "/a", "C:/a"))],
)
def test_a_strange_manifest_is_refused(tmp_path, manifest):
    (tmp_path / MANIFEST).write_text(manifest)
    with pytest.raises(OutputError, match="choose another folder"):
        save_folder(tmp_path, "article", NEW)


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
