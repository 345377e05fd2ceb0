"""What only a site does. Each start of its engine takes seconds, so a test checks several things."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
import time
from base64 import b64encode
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from hashi_tutor import convert, generate, generate_web, solve
from hashi_tutor.publishing.site.archives import from_folder, from_zip
from hashi_tutor.publishing.site.downloads import digest, packages, pins
from hashi_tutor.records.cells import cell_name, named_cell
from hashi_tutor.records.geometry import grid_links
from hashi_tutor.records.puzzle import Link
from hashi_tutor.rules.ladder import LEVELS
from hashi_tutor.saving.staging import cache_folder
from tests.boards import ROOT, SAMPLE
from tests.cli.running import run
from tests.clients import program
from tests.page.hosting import SUB_PATH, build, hosting
from tests.page.series.visitor import HOST_PAGE, visitor
from tests.publishing.site.building import PUZZLES, write_puzzles
from tests.rules.random_boards import random_grid, spoiled
from tests.server.launch import PATIENCE
from tests.vision.drawn import drawn, encoded

pytestmark = pytest.mark.usefixtures("site_root")

ASK = """async ([name, question, bytes]) => {
    const { ask } = await import("./static/js/lib/transport.js");
    const content = bytes && new Blob([new Uint8Array(bytes)]);
    return ask(name, question, undefined, content).catch((error) => error.message);
}"""
SHARE = """(content) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], "screenshot.png"));
    const form = document.body.appendChild(document.createElement("form"));
    Object.assign(form, { action: "shared", method: "post", enctype: "multipart/form-data" });
    form.innerHTML = "<input type=file name=file>";
    form.file.files = data.files;
    form.submit();
}"""


def positions():
    """Of every level that is quick to make, on webs and on loose boards, half played or with wrong marks."""
    dice = random.Random(1)
    puzzles = [generate(9, 9, level=level, seed=seed) for level in LEVELS[:4] for seed in range(2)]
    for puzzle in [*puzzles, generate(9, 9, level="expert", seed=0), generate_web(3, 6, seed=1)]:
        walkthrough = solve(puzzle)
        steps = walkthrough.steps
        hardest = max(range(len(steps)), key=lambda index: LEVELS.index(steps[index].level))
        for taken in (0, hardest, *dice.sample(range(len(steps)), 2)):
            yield puzzle.with_links(
                {(it.a, it.b): it for step in steps[:taken] for it in step.changes}.values()
            )
        needed = dice.choice([link for link in walkthrough.solutions[0] if link.min])
        yield puzzle.with_links([needed.model_copy(update={"min": 0, "max": 0})])
    for seed in range(5):
        loose = random_grid(seed, size=4, touching=True, loops=1)
        links = dice.sample(grid_links(map(named_cell, (island.at for island in loose.islands))), 8)
        yield loose.with_links(Link(a=cell_name(*a), b=cell_name(*b), min=2, max=2) for a, b in links)
        yield spoiled(loose, seed)


def records(command, folder):
    done = subprocess.run(
        [sys.executable, "-m", "hashi_tutor", command, "--json", folder], capture_output=True
    )
    return list(map(json.loads, done.stdout.splitlines()))


def test_a_board_is_played_while_the_engine_loads_and_its_hints_are_the_commands(
    new_player, site_root, tmp_path
):
    with hosting(site_root) as (address, asked):
        player, held = new_player(address), []
        page = player.page
        page.context.route("**/tutor.zip", lambda route: held.append(route))
        page.goto(address)
        player.click_between("A1", "C1")
        expect(player.bridges("A1-C1")).to_have_count(1)
        # So is a saved game.
        page.reload()
        player.click_between("A1", "C1")
        expect(player.bridges("A1-C1")).to_have_count(2)
        expect(page.locator("#site-status progress[value]:not([value='0'])")).to_be_visible()
        page.context.unroute("**/tutor.zip")
        player.await_verdict()
        expect(page.locator("#site-status")).to_be_hidden()

        texts = [convert(position, "json") for position in positions()]
        for number, text in enumerate(texts):
            (tmp_path / f"{number:02}.json").write_text(text, "utf-8")
        printed, checks = (records(command, tmp_path) for command in ("hint", "check"))
        assert len(printed) == 60
        assert {"hint", "mistake"} <= {hint["status"] for hint in printed}
        for text, hint in zip(texts, printed, strict=True):
            assert page.evaluate(ASK, ["records/hint", {"puzzle": text}]) | {"source": ""} == hint | {
                "source": ""
            }
        assert {check["verdict"] for check in checks} == {"unique", "multiple", "none"}
        for text, check in zip(texts, checks, strict=True):
            found = page.evaluate(ASK, ["puzzles/verdict", {"puzzle": text}])
            assert (found["verdict"], found["text"]) == (check["verdict"], check["text"])

        player.press("Watch")
        with page.expect_download() as download:
            player.press("Article (zip)")
        names = ZipFile(download.value.path()).namelist()
        assert "index.md" in names and any(name.endswith(".svg") for name in names)
        assert not [path for path in asked if path.endswith(("reader.zip", "decoder.zip"))]


def test_a_slow_job_holds_up_no_other_and_ends_with_cancel_or_its_time(player):
    page = player.visit("5x3m2:4a4a1e3a3a1").page
    endless = {"width": 200, "height": 200, "level": "extreme"}
    assert "no 200x200" in page.evaluate(ASK, ["records/generate", endless | {"time_limit": 0.2}])
    page.evaluate(
        """async (wish) => {
            const { ask } = await import("./static/js/lib/transport.js");
            window.cancel = new AbortController();
            window.outcome = ask("records/generate", wish, cancel.signal).catch((error) => error.name);
        }""",
        endless,
    )
    player.hint()
    expect(player.words).to_contain_text("Where to look")
    # The worker that has the job is ended, and the other stays.
    assert len(page.workers) == 2
    assert page.evaluate("cancel.abort(), outcome") == "AbortError"
    for _ in range(PATIENCE * 10):
        if len(page.workers) < 2:
            break
        page.wait_for_timeout(100)
    assert len(page.workers) == 1


def test_it_takes_a_new_build_and_a_shared_screenshot_and_works_offline(new_player, site_root, tmp_path):
    folder = shutil.copytree(site_root / SUB_PATH, tmp_path / SUB_PATH)
    with hosting(tmp_path) as (address, asked):
        player = new_player(address, service_workers="allow")
        page = player.page
        page.goto(address)
        player.await_verdict()
        player.click_between("A1", "C1")
        page.evaluate("navigator.serviceWorker.ready")
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []

        page.evaluate(SHARE, b64encode(encoded(drawn())).decode())
        # The engine starts afresh, and then the picture reader.
        expect(page.locator("#review[open] .read-island")).to_have_count(11, timeout=2 * PATIENCE * 1000)
        page.keyboard.press("Escape")

        before = (folder / "index.html").read_bytes()
        after = before.replace(b"<body", b"<body data-build=next")
        (folder / "index.html").write_bytes(after)
        script = folder / "service-worker.js"
        script.write_text(script.read_text("utf-8").replace(digest(before), digest(after)), "utf-8")
        asked.clear()
        page.evaluate("dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("#site-status")).to_contain_text("A new version is ready")
        assert not [path for path in asked if "engine/" in path]
    # The host is gone, and so is all that the browser kept by itself.
    session.send("Network.clearBrowserCache")
    player.press("Reload")
    expect(page.locator("body[data-build=next]")).to_be_visible()
    expect(player.bridges("A1-C1")).to_have_count(1)
    player.hint()
    expect(player.words).to_contain_text("1 of 4")
    for title, encoding in (("Die große Brücke", "cp1252"), ("橋をかけろ", "cp932"), ("Мост", "utf-16")):
        saved = list(f"Title: {title}\n2.1\n...\n1..\n\nTitle: Two\n1.2.1".encode(encoding))
        assert page.evaluate(ASK, ["puzzles/file", {}, saved])["choices"][0]["title"] == title
    player.press("Learn")
    expect(page.frame_locator("iframe").locator("img").first).to_be_visible()


def test_it_works_offline_after_git_and_its_owner_have_changed_its_files(new_player, site_root, tmp_path):
    folder = shutil.copytree(site_root / SUB_PATH, tmp_path / SUB_PATH)
    for name, file in from_folder(folder).items():
        if b"\0" not in file:
            (folder / name).write_bytes(file.replace(b"\n", b"\r\n"))
    (folder / "icon.png").unlink()

    def paint(colour, seconds):
        with (sheet := folder / "static/css/site.css").open("a") as file:
            file.write(f"body {{ background: {colour} !important }}")
        # The host tells a change by the second.
        os.utime(sheet, (time.time() + seconds,) * 2)

    paint("rgb(1, 2, 3)", 0)
    with hosting(tmp_path) as (address, _):
        player = new_player(address, service_workers="allow")
        page = player.page
        page.goto(address)
        player.await_verdict()
        await_true(page, "Boolean(navigator.serviceWorker.controller)")
        # An edit also reaches a visitor who has kept the site already.
        paint("rgb(4, 5, 6)", 10)
        page.reload()
        await_true(
            page, "fetch('static/css/site.css').then((it) => it.text()).then((it) => it.includes('4, 5, 6'))"
        )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(4, 5, 6)")
    player.hint()
    expect(player.words).to_contain_text("1 of 4")


def test_two_days_of_a_daily_site_are_played_one_in_a_frame_and_one_offline(new_player, tmp_path):
    web = convert(generate_web(2, 5, level="easy", seed=1), "json")
    (mine := tmp_path / "mine/page/css").mkdir(parents=True)
    (mine / "own.css").write_text("#title { color: rgb(1, 2, 3) }")
    (tmp_path / "mine/hints.j2").write_text(
        "{% macro idea(board, name, summary, at) %}Our own words.{% endmacro %}"
    )
    days = write_puzzles(tmp_path / "days", [PUZZLES[0], web])
    folder = build(tmp_path, days, "--start", "2100-01-04", "--templates", tmp_path / "mine")
    with hosting(tmp_path) as (address, asked):
        (folder / "news.html").write_text(HOST_PAGE.replace("ADDRESS", address))
        player = visitor(new_player, address, "2100-01-04T10:00Z", service_workers="allow")
        page = player.page
        player.come_by_frame(f"{address}news.html")
        player.sees("#title", "Mon 4 Jan")
        expect(player.button("Learn")).to_be_hidden()
        assert not [path for path in asked if "engine/" in path]
        player.button("Hint").tap()
        player.button("Which idea?").and_(player.view.locator(":not([aria-busy])")).tap()
        player.sees("#words", "Our own words.")
        # The frame fits what it holds.
        await_true(page, "Math.abs(frame.contentDocument.body.offsetHeight - frame.clientHeight) < 2")
        assert len({it["height"] for it in page.evaluate("heard")}) > 1
        player.solve(PUZZLES[0])
        player.sees("#words", "Solved with 1 hint.")
        await_true(page, "heard.some(({ type }) => type === 'solved')")
        (solved,) = (it for it in page.evaluate("heard") if it["type"] == "solved")
        assert solved.items() >= {"number": 1, "date": "2100-01-04", "hints": 1, "streak": 1}.items()
        await_true(page, "Boolean(frame.contentWindow.navigator.serviceWorker.controller)")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    player.come("2100-01-05T10:00Z").sees("#verdict", "No. 2 · Web · 1-day streak · Time to beat")
    expect(page.locator("#title")).to_have_css("color", "rgb(1, 2, 3)")
    player.hint()
    player.sees("#words", "Where to look")
    player.solve(web)
    player.sees("#words", "Your streak is 2 days.")
    player.press("Watch it solved")
    player.sees("#words", "steps from the empty board")


def await_true(page, script):
    for _ in range(PATIENCE * 5):
        if page.evaluate(script):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"never true: {script}")


def test_it_carries_its_licences_and_no_trace_of_this_machine(site_root):
    files = from_folder(site_root / SUB_PATH)
    for pin in pins():
        assert f"==== {pin.name} {pin.version}".encode() in files["licences.txt"]
    assert (ROOT / "LICENSE").read_bytes() in files["licences.txt"]
    assert b'href="licences.txt"' in files["index.html"] and b'href="docs"' not in files["index.html"]
    packed = [file for name in files if name.endswith(".zip") for file in from_zip(files[name]).values()]
    assert not any(b"lingeling_new" in file for file in (*files.values(), *packed))
    for place in (ROOT, site_root, Path(sys.prefix), Path.home() / ".cache"):
        assert not any(str(place).encode() in file for file in (*files.values(), *packed))


def test_its_licences_name_what_is_compiled_in(site_root):
    files = from_folder(site_root / SUB_PATH)
    titles = " ".join(re.findall(r"(?ms)^---- (.*?) ----$", files["licences.txt"].decode()))
    (wheel,) = (file for pin, file in packages(cache_folder(), print).items() if pin.name == "pydantic-core")
    (bill,) = (json.loads(file) for name, file in from_zip(wheel).items() if "/sboms/" in name)
    crates = {crate["name"] for crate in bill["components"] if crate["scope"] == "required"}
    libraries = {"expat", "libmpdec", "HACL", "zstd", "bzip2", "zlib", "libffi", "liblzma", "SQLite"}
    assert crates and crates | libraries <= set(re.findall(r"[\w-]+", titles))


def test_it_replaces_only_its_own_files(tmp_path):
    (tmp_path / SUB_PATH).mkdir(parents=True)
    (mine := tmp_path / SUB_PATH / "index.html").write_text("mine")
    with pytest.raises(AssertionError, match=r"index\.html is not hashi-tutor's"):
        build(tmp_path)
    assert [path.read_text() for path in mine.parent.iterdir()] == ["mine"]


def test_an_article_and_a_site_do_not_replace_each_other(site_root, tmp_path):
    site = shutil.copytree(site_root / SUB_PATH, tmp_path / "site")
    run("explain", SAMPLE, "-o", article := tmp_path / "article")
    before = from_folder(tmp_path)
    assert "is part of the site" in run("explain", SAMPLE, "-o", site).err
    assert "is part of the article" in run("site", "-o", article).err
    assert from_folder(tmp_path) == before


def test_it_leaves_jekyll_on_and_passes_through_it_whole(site_root, tmp_path):
    files = from_folder(site_root / SUB_PATH)
    assert ".nojekyll" not in files
    command = program("jekyll"), "build", "--disable-disk-cache", "-s", site_root / SUB_PATH, "-d", tmp_path
    subprocess.run(command, check=True, capture_output=True, cwd=tmp_path)
    assert from_folder(tmp_path) == {
        name: file for name, file in files.items() if name != ".hashi-tutor.json"
    }


def test_it_is_built_again_over_gits_line_ends(site_root, tmp_path):
    folder = shutil.copytree(site_root / SUB_PATH, tmp_path / SUB_PATH)
    for path in folder.rglob("*.js"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert from_folder(build(tmp_path)) == from_folder(site_root / SUB_PATH)
