"""The recipes of docs/articles.md, followed in Hugo and in Jekyll."""

import html
import re
import shlex
import shutil
import subprocess
from urllib.parse import urljoin

import pytest

from tests.boards import ROOT, SAMPLE
from tests.cli.running import run
from tests.clients import program

MANUAL = (ROOT / "docs" / "articles.md").read_text("utf-8")
TITLE = 'Brücke: {{ a }} & <b> "c"'
AUTHOR = "{{< x >}} {% raw %} & _y_ <i>"
SITES = {
    "hugo": {
        "hugo.toml": re.findall(r"(?ms)^```toml\n(.*?)^```", MANUAL)[0],
        "layouts/_default/single.html": "<h1>{{ .Title }}</h1>{{ .Content }}",
    },
    "jekyll": {
        "_config.yml": "defaults: [{scope: {path: ''}, values: {layout: page}}]\n",
        "_layouts/page.html": "<h1>{{ page.title | escape }}</h1>{{ content }}",
    },
}


def recipe(name):
    (block,) = (block for block in re.findall(r"(?ms)^```sh\n(.*?)^```", MANUAL) if f"\n{name}" in block)
    return [shlex.split(line, comments=True) for line in block.splitlines()]


@pytest.mark.parametrize(
    ("name", "built", "played"),
    [("hugo", "public", "play/harbour/index.html"), ("jekyll", "_site", "harbour/play.html")],
)
def test_the_recipe_gives_the_sites_own_page_and_ours_beside_it(name, built, played, tmp_path, monkeypatch):
    program(name)
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLE, "harbour.txt")
    for path, text in SITES[name].items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    for command, *arguments in recipe(name):
        if command == "hashi-tutor":
            assert run(*arguments, "--title", TITLE, "--author", AUTHOR, "--date", "2025-03-04").status == 0
        else:
            subprocess.run([program(command), *arguments], check=True, capture_output=True)
    pages = {path: path.read_text("utf-8") for path in (tmp_path / built).rglob("*.html")}
    (theirs,) = (text for text in pages.values() if text.startswith("<h1>"))
    assert TITLE in html.unescape(theirs)
    assert AUTHOR in html.unescape(theirs)
    assert "<i>" not in theirs
    assert "What to look for next time</h2>" in theirs
    assert 'id="stepper"' in pages[tmp_path / built / played]
    for path, text in pages.items():
        here = "/" + path.relative_to(tmp_path / built).as_posix()
        sources = re.findall(r'<img src="(.+?)"', text)
        assert sources
        assert all((tmp_path / built / urljoin(here, source)[1:]).is_file() for source in sources)
