"""A site under its owner's name."""

import json
import random
from html.parser import HTMLParser

import pytest
from PIL import Image, ImageColor

from hashi_tutor.publishing.site.branding import Branding, contrast
from tests.publishing.site.building import site

MARKUP = """Tom's "<b>Hashi</b>" & </title><script>x()</script> {{ 7 * 7 }} \\1 橋"""


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed((folder / "index.html").read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize("puzzles", [[], ["hashi/3/1/1g1"]])
def test_all_that_the_owner_gives_stays_text(puzzles, tmp_path):
    home = 'https://example.org/?a=1&b="><script>'
    flags = "--title", MARKUP, "--description", MARKUP, "--home", home, "--url", "https://example.org/hashi"
    assert site(*puzzles, "-o", tmp_path, *flags).status == 0
    page = Page(tmp_path)
    assert page.texts.count(MARKUP) == 2
    assert ("a", {"href": home}) in page.tags
    assert all("type" in attributes for tag, attributes in page.tags if tag == "script")
    said = {it.get("property") or it.get("name"): it.get("content") for tag, it in page.tags if tag == "meta"}
    assert said["og:title"] == said["og:description"] == said["description"] == MARKUP
    assert said["og:image"] == "https://example.org/hashi/icon.png"
    manifest = json.loads((tmp_path / "app.webmanifest").read_bytes())
    assert manifest["name"] == manifest["description"] == MARKUP
    assert ("share_target" in manifest) == (not puzzles)


def test_a_logo_is_scaled_down_and_becomes_the_icon(tmp_path):
    Image.frombytes("RGB", (900, 300), random.Random(1).randbytes(810_000)).save(tmp_path / "logo.jpg")
    assert site("-o", tmp_path / "site", "--logo", tmp_path / "logo.jpg").status == 0
    assert ("img", {"class": "own", "src": "static/logo.png", "alt": ""}) in Page(tmp_path / "site").tags
    assert (tmp_path / "site/static/logo.png").stat().st_size < 20_000
    with Image.open(tmp_path / "site/icon.png") as icon:
        assert icon.size == (512, 512) and icon.getpixel((256, 100)) == (255,) * 4 != icon.getpixel(
            (256, 256)
        )
    (tmp_path / "logo.svg").write_text(
        svg := '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'
    )
    assert site("-o", tmp_path / "site", "--logo", tmp_path / "logo.svg").status == 0
    assert (tmp_path / "site/static/logo.svg").read_text() == svg


@pytest.mark.parametrize("accent", ["#ffeb00", "000", "white", "B3261E", "rgb(120, 120, 120)"])
def test_any_accent_can_be_read_in_both_themes(accent):
    colours = {name: ImageColor.getrgb(it) for name, it in Branding(accent=accent).colours().items()}
    assert contrast(colours["fill"], colours["on_fill"]) >= 4.5
    assert contrast(colours["light"], (0xF7, 0xF4, 0xEC)) >= 4.5
    assert contrast(colours["dark"], (0x13, 0x1C, 0x27)) >= 4.5


def test_templates_replace_and_add_files_and_all_are_kept_for_offline(tmp_path):
    mine = {
        "page/css/own.css": "h1 { color: red }",
        "page/fonts/mine.woff2": "a font",
        "page/.DS_Store": "litter",
        "site/names.html": '{% set title = "Mine" %}{% set description, theme_colour = "", "red" %}',
    }
    for name, text in mine.items():
        (tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mine" / name).write_text(text)
    folder = tmp_path / "site"
    assert site("-o", folder, "--templates", tmp_path / "mine").status == 0
    assert (folder / "static/css/own.css").read_text() == mine["page/css/own.css"]
    assert "Mine" in Page(folder).texts
    kept = (folder / "service-worker.js").read_text()
    assert "static/fonts/mine.woff2" in kept and "DS_Store" not in kept


@pytest.mark.parametrize(
    ("flag", "value", "file", "words"),
    [
        ("--accent", "red; } body { display: none", None, "is not a colour"),
        ("--accent", "rgb(300, 0, 0)", None, "is not a colour"),
        ("--home", "javascript:alert(1)", None, "starts with https://"),
        ("--url", "example.org", None, "starts with https://"),
        ("--title", " ", None, "the title is empty"),
        ("--logo", "none.png", None, "the logo none.png: there is no such file"),
        ("--logo", "a.png", ("a.png", "words"), "the logo a.png: "),
        ("--logo", "a.svg", ("a.svg", "<svg " + " " * 50_000), "give it as a PNG"),
        ("--templates", "none", None, "is not a folder of templates"),
        ("--templates", "mine", ("mine/own.css", ""), "such as page/css/own.css"),
        ("--templates", "mine", ("mine/site/index.html", "\n{% if %}"), "index.html: line 2"),
        (
            "--templates",
            "mine",
            ("mine/hints.j2", "{% macro solvd() %}{% endmacro %}"),
            "did you mean solved",
        ),
    ],
    ids=lambda part: str(part)[:20],
)
def test_a_fault_is_named_and_nothing_is_written(flag, value, file, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if file:
        (tmp_path / file[0]).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file[0]).write_text(file[1])
    ran = site(flag, value)
    assert ran.status == 2 and words in ran.err
    assert not (tmp_path / "site").exists()
