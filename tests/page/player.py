"""What a player does with the page."""

from urllib.parse import parse_qs, quote, urlsplit

from playwright.sync_api import expect

# What a browser's own bars leave of a phone's screen.
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


class Player:
    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.words = page.locator("#words")
        self.board = page.locator("#board")

    def visit(self, puzzle, marks=""):
        self.page.goto(f"{self.address}#p={quote(puzzle)}&m={quote(marks)}")
        # Until then, the page may still show the last puzzle and its verdict.
        self.page.wait_for_function("() => history.state")
        self.await_verdict()
        return self

    def visit_drill(self, rule, puzzle, marks):
        self.page.goto(f"{self.address}#p={quote(puzzle)}&m={quote(marks)}&drill={rule}")
        self.page.wait_for_function("() => history.state")

    def await_verdict(self):
        expect(self.page.locator("#grade .chip")).to_be_visible()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def island(self, at):
        return self.board.locator(f'[data-at="{at}"]')

    def bridges(self, link):
        return self.board.locator(f'[data-link="{link}"] .bridge')

    def centre(self, at):
        return self.middle(self.island(at).locator(".land"))

    def middle(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def between(self, a, b, part=0.5):
        return [
            start + part * (end - start) for start, end in zip(self.centre(a), self.centre(b), strict=True)
        ]

    def click(self, at):
        self.page.mouse.click(*self.centre(at))

    def click_between(self, a, b, part=0.5, button="left"):
        self.page.mouse.click(*self.between(a, b, part), button=button)

    def drag(self, a, *through):
        self.page.mouse.move(*self.centre(a))
        self.page.mouse.down()
        for point in through:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hint(self, times=1):
        for _ in range(times):
            # As from a keyboard, which spares the wait for a second tap.
            self.page.locator("#hint:visible:not([aria-busy])").dispatch_event("click")
            self.page.locator("#hint:not([aria-busy])").wait_for(state="attached")

    def marks(self):
        """The marks as the address has them."""
        fields = parse_qs(urlsplit(self.page.evaluate("location.href")).fragment)
        return set(fields["m"][0].split(",")) if "m" in fields else set()

    def paste(self, text):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.keys("Control+v")

    def tap(self, *point):
        self.page.touchscreen.tap(*point)

    def tap_between(self, a, b, part=0.5):
        self.tap(*self.between(a, b, part))

    def expect_in_sight(self, locator):
        """All of it is on the screen, and no bar lies over its top or its foot."""
        expect(locator).to_be_in_viewport(ratio=0.99)
        assert locator.evaluate(
            """(element) => {
                const { left, width, top, bottom } = element.getBoundingClientRect();
                const at = (y) => document.elementFromPoint(left + width / 2, y);
                return element.contains(at(top + 2)) && element.contains(at(bottom - 2));
            }"""
        )

    def touch(self, *moments):
        """Each moment holds a point for each finger."""
        screen = self.page.context.new_cdp_session(self.page)
        kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for kind, points in zip(kinds, [*moments, []], strict=True):
            fingers = [{"x": x, "y": y} for x, y in points]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def another_tab(self):
        return Player(self.page.context.new_page(), self.address)

    def expect_title(self, title):
        expect(self.page.locator("#title")).to_have_text(title)

    def recent_games(self):
        """What the list says of each game, newest first."""
        self.press("Recent games")
        games = [" ".join(text.split()) for text in self.page.locator("#games .game").all_inner_texts()]
        self.keys("Escape")
        return games
