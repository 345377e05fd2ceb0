"""What a player does with the page."""

from urllib.parse import parse_qs, quote, urlsplit

from playwright.sync_api import expect


class Player:
    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.words = page.locator("#words")
        self.board = page.locator("#board")

    def visit(self, puzzle, marks=""):
        self.page.goto(f"{self.address}#p={quote(puzzle)}&m={quote(marks)}")
        self.await_verdict()
        return self

    def await_verdict(self):
        # The verdict moves the board on a phone, so nothing is aimed at before it.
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
        box = self.island(at).locator(".land").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def between(self, a, b, part=0.5):
        return [
            start + part * (end - start) for start, end in zip(self.centre(a), self.centre(b), strict=True)
        ]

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
            self.page.locator("#hint").click()
            self.page.locator("#hint:not([aria-busy])").wait_for()

    def marks(self):
        """The marks as the address has them."""
        fields = parse_qs(urlsplit(self.page.evaluate("location.href")).fragment)
        return set(fields["m"][0].split(",")) if "m" in fields else set()
