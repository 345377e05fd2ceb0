"""A site's own puzzles. These sites have no engine, so all of this works before one has loaded."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from hashi_tutor import convert, generate_web
from tests.page.hosting import SUB_PATH, hosting
from tests.page.series.visitor import HOST_PAGE, visitor
from tests.publishing.site.building import PUZZLES, site, write_puzzles

WEB = convert(generate_web(2, 5, level="easy", seed=1), "json")
DAYS = *PUZZLES[:4], WEB
CREDITED = f"Title: <b>Bold\nAuthor: A & B\n{PUZZLES[0]}"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """A daily site from Monday 4 January 2100, with a copy of it and a collection beneath it."""
    root = tmp_path_factory.mktemp("host")
    folder = root / SUB_PATH
    assert not site(write_puzzles(root / "days", DAYS), "-o", folder, "--start", "2100-01-04").status
    shutil.copytree(folder, root / "copy").rename(folder / "other")
    assert not site(write_puzzles(root / "picks", [CREDITED, *PUZZLES[1:3]]), "-o", folder / "picks").status
    return root


@pytest.fixture(scope="module")
def host(root):
    with hosting(root) as served:
        yield served


@pytest.fixture
def arrive(new_player, host):
    return lambda time, zone="UTC", to="", **device: visitor(new_player, host[0], time, zone, **device).come(
        to=to
    )


def test_todays_puzzle_is_light_holds_back_its_answer_and_ends_in_a_line_to_share(arrive, root, host):
    host[1].clear()
    player = arrive("2100-01-05T10:00Z", permissions=["clipboard-read", "clipboard-write"])
    player.sees("#title", "Tue 5 Jan")
    paths = [root / re.sub("/$", "/index.html", path[1:]) for path in set(host[1])]
    assert sum(path.stat().st_size for path in paths) < 270_000
    expect(player.button("Watch")).to_be_hidden()
    assert "rule" not in player.page.locator("#about").inner_text()
    player.page.clock.run_for(65_000)
    player.solve(DAYS[1])
    player.sees("#words", "Solved with no hints. Your streak is 1 day.")
    player.sees("#verdict", "Hardest rule")
    expect(player.button("Watch")).to_be_visible()
    assert player.page.url == player.address
    player.press("Share")
    player.sees("#toast", "Copied")
    line = r"Daily Hashi #2 · Easy · 1:\d\d · no hints · 1-day streak http://\S+/hashi/#day=2100-01-05"
    assert re.fullmatch(line, player.page.evaluate("navigator.clipboard.readText()"))

    player.come("2100-01-06T10:00Z").sees("#verdict", "1-day streak · Time to beat 1:")
    player.solve(DAYS[2])
    player.sees("#words", "That beats 1:")
    player.press("Archive")
    expect(player.page.locator(".month button")).to_have_text(["4Easy", "5✓Easy", "6✓Easy"])
    player.come(to="#day=2100-01-07").sees("#toast", "not out yet")
    player.sees("#title", "Wed 6 Jan")


@pytest.mark.slow
def test_midnight_leaves_the_board_alone_and_a_puzzle_finished_just_after_it_counts(arrive):
    player = arrive("2100-01-04T23:58-05:00", "America/New_York")
    player.solve(DAYS[0], leaving=1)
    player.wait_until("2100-01-05T00:00:01-05:00")
    player.sees("#verdict", "A new day has begun")
    assert player.page.url.endswith("#day=2100-01-04")
    player.page.reload()
    player.solve(DAYS[0])
    player.sees("#words", "Your streak is 1 day.")
    player.press("Today’s puzzle")
    player.sees("#title", "Tue 5 Jan")
    player.solve(DAYS[1])
    player.sees("#words", "Your streak is 2 days.")
    # An app on a home screen is not loaded afresh.
    player.page.evaluate(
        """Date.now = () => Date.parse("2100-01-06T13:00Z");
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    player.sees("#title", "Wed 6 Jan")


@pytest.mark.slow
def test_a_missed_day_ends_the_streak_and_playing_it_late_does_not_mend_it(arrive):
    player = arrive("2100-01-04T10:00Z")
    player.solve(DAYS[0])
    player.come("2100-01-05T23:00Z").sees("#verdict", "1-day streak")
    player.come("2100-01-06T09:00Z").sees("#verdict", "No. 3")
    expect(player.page.locator("#verdict")).not_to_contain_text("streak")
    player.press("Archive")
    player.press("Tuesday 5 January 2100 · Easy")
    player.sees("#title", "Tue 5 Jan")
    player.solve(DAYS[1])
    player.sees("#words", "Only a puzzle solved on its own day")
    player.press("Today’s puzzle")
    player.sees("#title", "Wed 6 Jan")
    player.solve(DAYS[2])
    player.sees("#words", "Your streak is 1 day.")


@pytest.mark.slow
def test_a_flight_across_the_date_line_either_way_keeps_the_streak(arrive):
    player = arrive("2100-01-04T20:00-08:00", "America/Los_Angeles")
    player.solve(DAYS[0])
    # The 5th passes in the air.
    player.fly_to("Australia/Sydney")
    player.come("2100-01-06T08:00+11:00").sees("#verdict", "No. 3 · 5 × 1 · 1-day streak")
    player.solve(DAYS[2])
    player.sees("#words", "Your streak is 2 days.")
    player.fly_to("Pacific/Honolulu")
    player.come("2100-01-05T22:00-10:00").sees("#verdict", "No. 2 · 3 × 3 · 2-day streak")
    player.solve(DAYS[1])
    player.sees("#words", "Your streak is 3 days.")
    player.press("Archive")
    expect(player.page.locator(".month button")).to_have_count(2)


@pytest.mark.slow
def test_giving_up_opens_the_answer_and_ends_the_streak(arrive):
    player = arrive("2100-01-04T10:00Z")
    player.solve(DAYS[0])
    player.come("2100-01-05T10:00Z").press("Give up")
    player.sees("#words", "your streak will end")
    player.press("Give up and watch")
    expect(player.page.locator("body")).to_have_attribute("data-view", "watch")
    player.come().sees("#verdict", "Hardest rule")
    player.solve(DAYS[1])
    player.sees("#words", "does not count")
    expect(player.button("Share")).to_have_count(0)
    expect(player.page.locator("#verdict")).not_to_contain_text("streak")


@pytest.mark.slow
def test_before_the_first_day_and_after_the_last_the_page_says_so_and_a_web_plays(arrive):
    player = arrive("2100-01-03T23:59Z")
    player.sees("#archive", "The first comes on Monday 4 January 2100.")
    expect(player.button("Play")).to_be_disabled()
    player.wait_until("2100-01-04T00:00Z")
    player.press("Today’s puzzle")
    player.sees("#title", "Mon 4 Jan")
    player.come("2100-01-08T10:00Z").solve(WEB)
    player.sees("#words", "That was the last puzzle")
    player.come("2100-02-01T10:00Z").sees("#archive", "The puzzles have run out")
    player.sees("#archive", "1-day streak · 1 of 5 solved")


@pytest.mark.slow
def test_two_sites_on_one_host_keep_their_streaks_apart_and_export_carries_them(arrive):
    player = arrive("2100-01-04T10:00Z")
    player.solve(DAYS[0])
    player.come(to="other/").sees("#verdict", "No. 1")
    expect(player.page.locator("#verdict")).not_to_contain_text("streak")
    expect(player.board.locator(".bridge")).to_have_count(0)
    player.press("Archive")
    player.press("Recent games")
    with player.page.expect_download() as download:
        player.press("Export")
    other = arrive("2100-01-05T10:00Z", to="#view=archive")
    other.press("Recent games")
    other.page.locator("#import-file").set_input_files(download.value.path())
    other.sees("#games", "Daily Hashi, Mon 4 Jan")
    other.come().sees("#verdict", "1-day streak")


@pytest.mark.slow
def test_a_rebuild_keeps_games_and_the_streak_even_when_it_comes_late(new_player, tmp_path):
    def build(count):
        given = write_puzzles(tmp_path / "days", DAYS[:count])
        assert not site(given, "-o", tmp_path / SUB_PATH, "--start", "2020-01-06").status

    build(2)
    with hosting(tmp_path) as (address, _):
        player = visitor(new_player, address, "2020-01-07T10:00Z").come(to="#day=2020-01-06")
        player.tap_between("A1", "C1")
        player.come().solve(DAYS[1])
        player.come("2020-01-09T10:00Z").sees("#archive", "run out")
        build(4)
        player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        player.come().solve(DAYS[3])
        player.sees("#words", "Your streak is 2 days.")
        player.come(to="#day=2020-01-06")
        expect(player.bridges("A1-C1")).to_have_count(1)


@pytest.mark.slow
def test_a_collection_is_picked_from(arrive):
    player = arrive("2100-01-04T10:00Z", to="picks/")
    player.sees("#archive", "0 of 3 solved")
    player.page.get_by_role("button", name="<b>Bold by A & B").tap()
    player.sees("#verdict", "<b>Bold by A & B")
    player.solve(PUZZLES[0])
    expect(player.words).not_to_contain_text("streak")
    player.press("Next puzzle")
    player.sees("#title", "Puzzle 2")
    player.page.reload()
    player.sees("#title", "Puzzle 2")
    player.page.go_back()
    player.sees("#words", "Well done!")
    player.page.go_back()
    player.sees("#archive", "1 of 3 solved")


@pytest.mark.slow
def test_a_frame_that_may_store_nothing_still_plays_and_shares(new_player, root, host):
    (root / SUB_PATH / "news.html").write_text(HOST_PAGE.replace("ADDRESS", host[0]))
    player = visitor(new_player, host[0], "2100-01-04T10:00Z")
    player.page.add_init_script(
        """for (const [owner, name] of [[window, "localStorage"], [navigator, "clipboard"]])
            Object.defineProperty(owner, name, { get() { throw new Error("denied") } })"""
    )
    player.come_by_frame(f"{host[0]}news.html")
    player.sees("#time", "0:00")
    player.page.clock.run_for(90_000)
    assert not player.page.workers
    player.solve(DAYS[0])
    player.press("Share")
    player.sees("#share-line", "Daily Hashi #1 · Easy · 0:")
    assert json.dumps(player.page.evaluate("heard")).count('"solved"') == 1
