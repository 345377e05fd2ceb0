"""A player of a site's own puzzles, with a clock and a time zone that a test can set."""

from datetime import datetime

from playwright.sync_api import expect

from hashi_tutor import check, parse
from tests.page.player import PHONE, Player

# As the manual has it, with a list of all that was heard.
HOST_PAGE = """<!doctype html><meta name="viewport" content="width=device-width"><h1>The news</h1>
<iframe id="hashi" src="ADDRESS?embed" style="width: 100%; height: 640px; border: 0"></iframe>
<script>
  const heard = [], frame = document.getElementById("hashi");
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    if (data.type === "height") frame.style.height = `${data.height}px`;
    heard.push(data);
  });
</script>"""


class Visitor(Player):
    def __init__(self, player, time, zone="UTC"):
        super().__init__(player.page, player.address)
        # The page, or a frame in it.
        self.view = self.page
        self._session = self.page.context.new_cdp_session(self.page)
        self.fly_to(zone)
        self.page.context.clock.install(time=datetime.fromisoformat(time))

    def fly_to(self, zone):
        self._session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})

    def wait_until(self, time):
        self.page.context.clock.set_system_time(datetime.fromisoformat(time))
        self.page.context.clock.run_for(1000)

    def come(self, time=None, to=""):
        """As from a bookmark."""
        self.page.goto("about:blank")
        if time:
            self.page.context.clock.set_system_time(datetime.fromisoformat(time))
        self.page.goto(self.address + to)
        self._look_at(self.page)
        return self

    def come_by_frame(self, host):
        self.page.goto(host)
        self._look_at(self.page.frame_locator("#hashi"))

    def _look_at(self, view):
        self.view, self.words, self.board = view, view.locator("#words"), view.locator("#board")

    def button(self, name):
        return self.view.get_by_role("button", name=name, exact=True)

    def sees(self, selector, text):
        expect(self.view.locator(selector)).to_contain_text(text)

    def solve(self, text, leaving=0):
        """By touch, from the board as it stands."""
        self.board.wait_for()
        links = [link for link in check(parse(text)).solutions[0] if link.min]
        for link in links[: len(links) - leaving]:
            drawn = self.bridges(f"{link.a}-{link.b}").count()
            for _ in range(link.min - drawn):
                self.tap_between(link.a, link.b)
        if not leaving:
            self.view.locator("#sea.solved").wait_for()


def visitor(new_player, address, time, zone="UTC", **device):
    return Visitor(new_player(address, **PHONE | device), time, zone)
