"""A site's first hint in Chromium with nothing cached, against Pyodide's own start from the same host.

Also what has to arrive before a linked board takes a move, or a daily site's.
"""

import gzip
from datetime import date, timedelta
from statistics import median
from time import perf_counter

from hashi_tutor import convert, generate
from hashi_tutor.publishing.site.archives import from_tar
from hashi_tutor.publishing.site.downloads import PYODIDE, packages
from hashi_tutor.saving.staging import cache_folder
from tests.clients import chromium
from tests.page import boards
from tests.page.hosting import build, hosting
from tests.page.player import PHONE, Player
from tests.publishing.site.building import write_puzzles

ROUNDS = 5
BARE = {
    "index.html": '<script>new Worker("bare.js", {type: "module"}).onmessage = '
    "({data}) => document.body.innerHTML = `<p id=done>${data}`</script>",
    "bare.js": 'import {loadPyodide} from "./pyodide.mjs";'
    'postMessage((await loadPyodide()).runPython("1 + 1"))',
}


def measure(scratch):
    folder = build(scratch)
    (folder / "bare").mkdir()
    (package,) = (content for pin, content in packages(cache_folder(), print).items() if pin.name == PYODIDE)
    for name, content in (from_tar(package) | {name: text.encode() for name, text in BARE.items()}).items():
        (folder / "bare" / name.removeprefix("package/")).write_bytes(content)
    with hosting(scratch, is_plain=False) as (address, asked), chromium() as browser:
        _first_move(browser, address)
        linked, rounds = _sent(scratch, asked), []
        for _ in range(ROUNDS):
            bare = _timed(browser, f"{address}bare/", lambda page: page.locator("#done").wait_for())
            asked.clear()
            rounds.append((*bare, *_timed(browser, address, _first_hint)))
    bare, bare_work, ours, our_work = map(median, zip(*rounds, strict=True))
    sent = _sent(scratch, asked)
    yield f"first move on a linked 17x17: {sum(linked) / 1e3:.0f} kB gzipped in {len(linked)} files"
    yield f"first hint: {sum(sent) / 1e6:.1f} MB gzipped in {len(sent)} files"
    yield f"first hint: {ours:.2f} s, {ours / bare:.2f}x Pyodide's bare start"
    yield f"first hint: {our_work:.2f} s of CPU time, {our_work / bare_work:.2f}x Pyodide's bare start"
    yield _daily(scratch / "daily")


def _daily(root):
    days = [convert(generate(13, 13, seed=seed), "json") for seed in range(100)]
    build(root, write_puzzles(root / "days", days), "--start", str(date.today() - timedelta(50)))
    with hosting(root) as (address, asked), chromium() as browser, browser.new_context(**PHONE) as context:
        context.route("**/engine/*", lambda route: route.abort())
        page = context.new_page()
        page.goto(address)
        page.locator("#board [data-at]").first.wait_for()
    plain, packed = (sum(_sent(root, asked, pack)) / 1e3 for pack in (bytes, _gzipped))
    return f"today's board, of 100 days of 13x13: {plain:.0f} kB, or {packed:.0f} kB gzipped"


def _gzipped(content):
    return gzip.compress(content, 6)


def _sent(root, asked, pack=_gzipped):
    """Each file's size. A private window caches too little, so some are asked for twice."""
    paths = [root / path.lstrip("/") for path in set(asked)]
    return [len(pack((path / "index.html" if path.is_dir() else path).read_bytes())) for path in paths]


def _first_move(browser, address):
    """The engine is held back, so only what play needs is sent."""
    with browser.new_context(**PHONE) as context:
        context.route("**/engine/*", lambda route: route.abort())
        player = Player(context.new_page(), address)
        player.page.goto(f"{address}#p={boards.DENSE}")
        player.tap_between("A1", "C1")
        player.bridges("A1-C1").wait_for(state="attached")


def _first_hint(page):
    page.locator("#board [data-at]").first.wait_for()
    page.locator("#hint").click()
    page.locator('#tutor-panel[data-tone="hint"]').wait_for()


def _timed(browser, address, finish):
    """Seconds on the clock, and of the processor in all the browser's processes."""
    session = browser.new_browser_cdp_session()

    def work():
        return {
            each["id"]: each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]
        }

    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        before, started = work(), perf_counter()
        page.goto(address)
        finish(page)
        return perf_counter() - started, sum(spent - before.get(pid, 0) for pid, spent in work().items())
