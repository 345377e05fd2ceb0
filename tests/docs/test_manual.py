"""Every example in the manual runs as shown, every link leads somewhere, and the guide is current."""

import doctest
import io
import re
import shlex
import shutil

import pytest
import typer.main
from PIL import Image, ImageChops, ImageStat

from hashi_tutor.cli.application import application
from tests.boards import ROOT
from tests.cli.running import run
from tests.docs.guide import DOCS, generated_files, readme_step

PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
COMMANDS = typer.main.get_command(application([])).commands
REFRESH = "run: python -m tests.docs.guide"


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    shutil.copytree(DOCS / "samples", tmp_path / "docs" / "samples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", pages_with("console"))
def test_shell_examples(page, checkout):
    """A line of three dots stands for any lines, and lines may be wrapped as on a terminal."""
    for example in "".join(blocks(page, "console")).split("$ ")[1:]:
        command, _, shown = example.partition("\n")
        program, *arguments = shlex.split(command.removeprefix("uv run "))
        assert program == "hashi-tutor"
        ran = run(*arguments, *(["--jobs", "1"] if arguments[0] in ("rate", "generate", "stats") else []))
        parts = (r"\s+".join(map(re.escape, part.split())) for part in re.split(r"(?m)^\.\.\.\n", shown))
        assert re.fullmatch(".*".join(parts), (ran.err + ran.out).strip(), re.S), (
            f"{command}\n{ran.err}{ran.out}"
        )


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_examples(page, checkout):
    examples = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, page.name, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.attempted
    assert not result.failed


def test_the_template_example(checkout, tmp_path):
    (example,) = blocks(DOCS / "articles.md", "jinja")
    (tmp_path / "mine" / "rules").mkdir(parents=True)
    (tmp_path / "mine" / "rules" / "full-house.j2").write_text(example)
    assert run("explain", "docs/samples/harbour.txt", "--templates", "mine", "--detail", "normal").status == 0
    assert "### Just enough room at A1" in (tmp_path / "walkthrough" / "index.md").read_text("utf-8")


def anchors(page):
    """As GitHub makes them of the headings."""
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    return {"", *(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def flags_of(command):
    return [option.opts + option.secondary_opts for option in command.params if option.opts[0][0] == "-"]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_flag_is_in_the_manual_of_its_command(name):
    """That is a page that the command's row leads to, the table of shared flags, or a paragraph on it."""
    overview = (DOCS / "command-line.md").read_text("utf-8")
    row = re.search(rf"(?m)^\|[^|]*`{name}[ `].*", overview)[0]
    own = [(DOCS / page).read_text("utf-8") for page in re.findall(r"\((\S+?\.md)", row)]
    paragraphs = (part for page in PAGES for part in re.split(r"\n\n|\n(?=\|)", page.read_text("utf-8")))
    about = [part for part in paragraphs if re.search(rf"(?:`|hashi-tutor ){name}\b", part)]
    manual = "".join([*own, *about, re.search(r"(?s)\| Shared flag.*?\n\n", overview)[0]])
    flags = flags_of(COMMANDS[name])
    assert flags
    assert [
        names for names in flags if not any(re.search(rf"{flag}(?![\w-])", manual) for flag in names)
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_command_has_the_flags_that_the_manual_gives_it(page):
    calls = re.findall(rf"(?:`|hashi-tutor )({'|'.join(COMMANDS)}) ([^`|\n]*)", page.read_text("utf-8"))
    for name, rest in calls:
        # The training script has a `draw` of its own, with --fonts.
        known = {"--help", "--fonts", *(flag for names in flags_of(COMMANDS[name]) for flag in names)}
        assert set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", rest)) <= known, f"{name} {rest}"


def test_the_readme_quotes_a_real_step():
    quoted = re.sub(r"\s*\n> ", " ", (ROOT / "README.md").read_text("utf-8"))
    assert readme_step()[1].text in quoted


@pytest.mark.pixels
def test_the_guide_is_current():
    files = generated_files()
    present = {path for folder in ("techniques", "example") for path in (DOCS / folder).rglob("*.*")}
    assert present <= {DOCS / name for name in files}, REFRESH
    for name, content in files.items():
        assert (DOCS / name).exists(), REFRESH
        if name.endswith(".md"):
            assert (DOCS / name).read_text("utf-8") == content.decode(), REFRESH
        elif (DOCS / name).read_bytes() != content:
            # Another build of Pillow may smooth an edge a little differently.
            saved, fresh = (Image.open(source).convert("L") for source in (DOCS / name, io.BytesIO(content)))
            assert saved.size == fresh.size, REFRESH
            assert ImageStat.Stat(ImageChops.difference(saved, fresh)).mean[0] < 0.5, REFRESH
