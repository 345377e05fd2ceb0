import re

import pytest
import yaml

from hashi_tutor import InputError, Options, solve
from hashi_tutor.publishing.articles.lessons import lesson_files
from hashi_tutor.publishing.articles.stories.plot import story_of
from hashi_tutor.publishing.articles.walkthroughs import article_files
from tests.boards import HARBOUR, ROOT
from tests.cli.running import run

WALKTHROUGH = solve(HARBOUR)
SAMPLE = ROOT / "docs" / "samples" / "harbour.txt"


@pytest.fixture
def notes(tmp_path):
    def written(text):
        (tmp_path / "notes.md").write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / "notes.md"

    return written


def markdown(walkthrough=WALKTHROUGH, **options):
    return article_files(walkthrough, Options(images="svg", **options))["index.md"].decode()


def front_matter(text):
    return yaml.safe_load(text.split("---\n")[1])


@pytest.mark.parametrize("detail", ["story", "normal", "full"])
def test_the_writers_words_stand_where_they_are_meant_to(notes, detail):
    path = notes(
        "Dear reader.\n\n## Before moment 1\nAhead.\n\n## Moment 1: My heading\nBehind.\n\n"
        "## Instead of moment 2\nMine alone.\n\n## Closing\nGoodbye.\n\n## Credits\nNobody.\n"
    )
    text = markdown(notes=path, detail=detail)
    order = [
        "Dear reader.",
        "My heading",
        "Ahead.",
        "Behind.",
        "Mine alone.",
        "Goodbye.\n\n## Credits\nNobody.",
    ]
    assert sorted(order, key=text.index) == order
    assert text.endswith("Nobody.\n")


def test_words_in_place_of_a_moment_keep_its_pictures_and_drop_ours(notes):
    def second(text):
        return text.split("## 2. ")[1].split("\n## ")[0]

    ours, theirs = second(markdown()), second(markdown(notes=notes("# Instead of moment 2\nMine.")))
    assert re.findall(r"frames/\S+", ours) == re.findall(r"frames/\S+", theirs)
    assert "?**" in ours
    assert "?**" not in theirs


def test_a_moment_named_by_its_island_keeps_its_words_when_the_count_changes(notes):
    key = story_of(WALKTHROUGH, 1).key
    path = notes(f"## Moment at {key.step.focus[0].lower()}: The crux")
    assert "## 1. The crux" in markdown(notes=path, moments=1)
    assert re.search(r"## [23]\. The crux", markdown(notes=path, moments=3))


def stops(manner, **options):
    story = story_of(WALKTHROUGH, 1, Options(**options).written)
    return [stop.step.focus[0] for stop in story.stops if stop.manner == manner and stop.step.level != "easy"]


def test_the_notes_promote_and_demote_a_moment(notes):
    (chosen,), (other, *_) = stops("asked"), stops("told")
    assert stops("asked", notes=notes(f"## Moment at {other}")) == [other]
    assert sorted(stops("asked", notes=notes(f"## Moment at {other}\n## Moment at {chosen}"))) == sorted(
        [chosen, other]
    )
    demoting = notes(f"## No moment at {chosen}\nA mere aside.")
    assert chosen in stops("told", notes=demoting)
    assert markdown(notes=demoting, moments=1).count("?**") == 1
    assert "A mere aside." in markdown(notes=demoting, moments=1)
    assert "## 1. Corner" in markdown(notes=notes("## Moment at A1: Corner"), moments=1)
    with pytest.raises(InputError, match=r"line 2: .*cannot both"):
        markdown(notes=notes(f"## Moment at {other}\n## No moment at {other}"))


def test_the_notes_replace_the_words_of_a_step_that_is_no_moment(notes):
    other = stops("told")[0]
    ours = markdown(moments=1)
    theirs = markdown(
        moments=1, notes=notes(f"## Instead of step at {other}: My trap\nMine.\n## Step 1\nKept.")
    )
    assert "### My trap\n" in theirs
    assert "Mine.\n## Step 1\nKept." in theirs
    assert re.findall(r"frames/\S+", ours) == re.findall(r"frames/\S+", theirs)
    assert ours.count("would close a group") + ours.count("shut in a group") == 1 + theirs.count(
        "would close a group"
    ) + theirs.count("shut in a group")


def test_a_path_for_hugo_is_handed_on_and_ours_is_taken(notes, tmp_path):
    assert (
        front_matter(markdown(notes=notes("---\npath: /harbour\n---\n"), front_matter=True))["path"]
        == "/harbour"
    )
    path = notes("---\npath: easiest\nimages: svg\n---\n")
    assert run("explain", str(SAMPLE), "-o", str(tmp_path), "--notes", str(path)).status == 0
    assert '"path":"easiest"' in (tmp_path / "walkthrough.json").read_text("utf-8")


def test_a_byline_keeps_the_writers_spaces():
    assert "By Atelier : Zoé\u00a0!" in markdown(author="Atelier : Zoé\u00a0!")


def test_the_writers_markdown_is_kept_to_the_letter_and_its_html_stays_text(notes):
    words = "A break  \nhere, *stress*, <b>{{ 1 + 1 }}</b>\n\n```\n## Closing\n\n\n\nx\n```"
    files = article_files(WALKTHROUGH, Options(notes=notes(f"## Moment 1\n{words}\n"), images="svg"))
    assert words in files["index.md"].decode()
    assert "<em>stress</em>, &lt;b&gt;{{ 1 + 1 }}&lt;/b&gt;" in files["index.html"].decode()


def test_front_matter_gives_options_and_the_rest_is_handed_on(notes):
    path = notes(
        "---\ntitle: 1984\nauthor: No\nsource: https://example.org/a_(b)\ndate: 2025-03-04\n"
        "front-matter: yes\nmoments: 1\ntags: [puzzles, logic]\ndraft: true\n"
        "images: [cover.png]\n---\n".encode("utf-16")
    )
    text = markdown(notes=path)
    found = front_matter(text)
    assert found.pop("summary") in text.split("---\n")[2]
    assert str(found.pop("date")) == "2025-03-04"
    assert found == {
        "title": "1984",
        "author": "No",
        "source": "https://example.org/a_(b)",
        "tags": ["puzzles", "logic"],
        "draft": True,
        "images": ["cover.png"],
    }
    assert "(https://example.org/a_%28b%29)" in text
    assert len(re.findall(r"(?m)^## \d", text)) == 1


def test_a_keyword_outranks_the_notes_even_at_its_default(notes):
    path = notes("---\ndate:\ntheme: dark\nscale: 2\nanimate: true\nanimation-format: gif\n---\n")
    options = Options(notes=path, theme="light")
    assert (options.theme, options.scale, options.animation) == ("light", 2, "gif")


def test_notes_survive_reruns_and_flags_outrank_them(notes, tmp_path):
    path = notes("---\ntitle: Mine\nimages: svg\ntheme: dark\nmax-level: easy\nbridges: [A1=C1]\n---\nHello.")
    for flags, status, theme in [((), 3, "dark"), (("--max-level", "hard", "--theme", "light"), 0, "light")]:
        assert run("explain", str(SAMPLE), "-o", str(tmp_path), "--notes", str(path), *flags).status == status
        text = (tmp_path / "index.md").read_text("utf-8")
        assert text.startswith("# Mine\n\nHello.\n")
        assert "We start from the marks" in text
        assert f'class="{theme}"' in (tmp_path / "index.html").read_text("utf-8")
    assert path.read_text().endswith("Hello.")


def test_a_puzzles_own_title_and_author_are_kept_unless_the_writer_has_others():
    walkthrough = solve(HARBOUR.model_copy(update={"title": "Brücke, Мост", "author": "A*B"}))
    assert markdown(walkthrough, date="2025-03-04").startswith(
        "# Brücke, Мост\n\n*By A\\*B · 4 March 2025*\n"
    )
    assert markdown(walkthrough, title="T", author="C").startswith("# T\n\n*By C*\n")


def test_a_date_is_there_only_when_given_and_any_title_is_valid_yaml():
    found = front_matter(markdown(title="a\uffff\ufffe\x85\u2028b \U0001f309", front_matter=True))
    assert found.keys() == {"title", "summary", "tags"}
    assert found["title"] == "a b \U0001f309"


def test_a_lesson_takes_notes_too(notes):
    text = lesson_files("leftover", Options(notes=notes("Hello.\n# Closing\nBye."), images="svg"))["index.md"]
    assert text.startswith(b"# Leftover\n\nHello.\n")
    assert text.endswith(b"Bye.\n")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\n## Moment 9\nx", r"line 2: this article has no moment 9; its moments are 1 \(at "),
        ("---\na: b\n---\n## Moment two\n", "line 4: say which moment"),
        ("---\ntitle: a: b\n---\n", "line 2: the front matter cannot be read"),
        ("---\ntitle: a\n", "no closing line"),
        ("---\n- a\n---\n", "must be lines such as"),
        ("---\n\ntitel: a\n---\n", "line 3: there is no option 'titel'; did you mean title"),
        ("---\ntheme: pink\n---\n", "line 2: .*theme"),
        ("---\nmoments: few\n---\n", "line 2: moments must be a number"),
        ("---\ndate: soon\n---\n", "line 2: the date must be"),
        ("---\ntitle: [a]\n---\n", "line 2: title takes one value"),
        ("---\nfront-matter: perhaps\n---\n", "line 2: expected true or false"),
        (b"\0\1\2\3", "not plain text"),
    ],
)
def test_bad_notes_are_refused_by_line(notes, text, words):
    with pytest.raises(InputError, match=rf"notes\.md.*{words}"):
        markdown(notes=notes(text))


def test_missing_notes_are_refused(tmp_path):
    ran = run("explain", str(SAMPLE), "-o", str(tmp_path), "--notes", str(tmp_path / "none.md"))
    assert ran.status == 2
    assert "none.md cannot be read" in ran.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_notes_as_windows_saves_them(notes, encoding):
    assert "From the café’s menu." in markdown(notes=notes("From the café’s menu.\r\n".encode(encoding)))
