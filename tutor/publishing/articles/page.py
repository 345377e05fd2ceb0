"""A page template rendered to Markdown and to HTML, in which a user's text stays text."""

import html
import json
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol, TypeVar
from urllib.parse import quote

from markdown_it import MarkdownIt

from hashi_tutor.publishing.articles.figures import Album, Figure
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.words.voice import Voice

INDEX = "index.md"
# Hugo and Jekyll make an index.html of their own from index.md, so beside front matter ours has this name.
BESIDE_A_SITE = "play.html"

_MOST_KEYED = 2

_Item = TypeVar("_Item")


class Progress(Protocol):
    """Hands on the items of a long job, and so can show how far it has got."""

    def __call__(self, items: Sequence[_Item], name: str, /) -> Iterable[_Item]: ...


def quietly(items: Sequence[_Item], name: str) -> Iterable[_Item]:
    return items


class Masthead(NamedTuple):
    """What stands over the article wherever the writer has not said otherwise."""

    title: str
    summary: str = ""
    author: str = ""


def page_files(
    voice: Voice, options: Options, album: Album, template: str, masthead: Masthead, /, **context: object
) -> dict[str, bytes]:
    """The two pages. A `stepper` in the context goes to the HTML."""
    environment, notes = voice.library.environment, options.written
    title, summary, author = (
        _one_line(getattr(options, name) or ours) for name, ours in masthead._asdict().items()
    )
    source, date = _one_line(options.source or ""), str(options.date or "")

    def body(markup: _Markdown, dated: bool) -> str:
        text = environment.get_template(f"article/{template}.md.j2").render(
            context, board=voice.facts, image=markup.image, page=markup
        )
        text = markup.with_own_words(re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)[ \t]+$", "", text)).strip())
        day = datetime.fromisoformat(date) if date and dated else None
        credits = markup.own(escaped(author)), markup.own(_linked(source))
        byline = markup.with_own_words(voice.say("article/prose", "byline", *credits, day))
        return "\n\n".join(filter(None, (byline, notes.introduction, text, notes.closing))) + "\n"

    heading = f"# {escaped(title)}\n\n"
    base = quote(options.image_base.rstrip("/"), safe="/:%@+=,~") + "/" if options.image_base else ""
    about = {"title": title, "author": author, "source": source, "summary": summary}
    opening = _front_matter(about, date, options.handed_on) if options.front_matter else heading
    markdown = opening + body(_Markdown(base), dated=not options.front_matter)
    # The HTML lies beside its pictures, wherever the Markdown will be served from.
    markup = _Html(album)
    page = environment.get_template("article/page.html.j2").render(
        about,
        theme=options.theme,
        scale=options.scale,
        body=markup.rendered(heading + body(markup, dated=True)),
        stepper=context.get("stepper"),
    )
    return {BESIDE_A_SITE if options.front_matter else "index.html": page.encode(), INDEX: markdown.encode()}


def pictures(pages: dict[str, bytes], album: Album, progress: Progress = quietly) -> dict[str, bytes]:
    """Those that the pages show."""
    named = {name for page in pages.values() for name in re.findall(rb"frames/[\w-]+\.\w+", page)}
    shown = [path for path in album.subjects if path.encode() in named]
    return {path: album.paint(path) for path in progress(shown, "Pictures")}


def escaped(text: str) -> str:
    """Against CommonMark, GitHub's additions to it, and the braces of Jekyll and Hugo."""
    text = re.sub(r"([\\`*_\[\]#|~$])", r"\\\1", html.escape(text, quote=False))
    # Liquid and shortcodes are read before Markdown, and know nothing of its backslashes.
    return text.replace("{", "&#123;").replace("}", "&#125;")


def address(url: str) -> str:
    """Safe between the brackets of a link."""
    return quote(url, safe="/:%@+=,~?#&")


class _Markdown:
    """What a page template calls. Markdown can fold nothing, so it shows every answer and lists no moves."""

    is_html = False

    def __init__(self, base: str = "") -> None:
        self._base = base
        self._explained: set[str] = set()
        self._own: list[str] = []

    def image(self, figure: Figure) -> str:
        panels = [figure, *figure.more]
        captions = [self._caption(panel) for panel in panels]
        return self._panels(panels, captions)

    def fold(self, label: str, caller: Callable[[], str]) -> str:
        return caller()

    def aside(self, label: str, caller: Callable[[], str]) -> str:
        return ""

    def together(self, caller: Callable[[], str]) -> str:
        """What a printed page must not part."""
        return caller()

    def moves(self, label: str, moves: Iterable[tuple[int, str]]) -> str:
        return ""

    def own(self, text: str) -> str:
        """Stands for the writer's words while ours are tidied, since their spaces may mean something."""
        self._own.append(text)
        return f"\x01{len(self._own) - 1}\x01" if text else ""

    def with_own_words(self, text: str) -> str:
        return re.sub("\x01(\\d+)\x01", lambda mark: self._own[int(mark[1])], text)

    def _caption(self, panel: Figure) -> str:
        """Its own, and the key to a mark or two that are new. Any others wait for a later picture."""
        news = [entry for entry in dict.fromkeys(panel.key) if entry not in self._explained][:_MOST_KEYED]
        self._explained.update(news)
        stop = "." if news and panel.caption[-1:].isalnum() else ""
        return " ".join([panel.caption + stop, *news]).strip()

    def _picture(self, panel: Figure) -> str:
        return f"![{escaped(panel.alt)}]({self._base}{panel.path})"

    def _panels(self, panels: Sequence[Figure], captions: Sequence[str]) -> str:
        return "\n\n".join(
            self._picture(panel) + (caption and f"\n\n*{escaped(caption)}*")
            for panel, caption in zip(panels, captions, strict=True)
        )


class _Html(_Markdown):
    """Raw HTML is off, so that no one's text becomes markup. Ours goes in afterwards, at numbered marks."""

    is_html = True

    def __init__(self, album: Album) -> None:
        super().__init__()
        self._album = album
        self._raw: list[str] = []

    def fold(self, label: str, caller: Callable[[], str]) -> str:
        # It is a script that folds these, so that without one the page reads whole.
        opening = f'<details class="answer" open><summary>{html.escape(label)}</summary>'
        return self._around(opening, caller, "</details>")

    def aside(self, label: str, caller: Callable[[], str]) -> str:
        return self._around(
            f'<details class="aside"><summary>{html.escape(label)}</summary>', caller, "</details>"
        )

    def together(self, caller: Callable[[], str]) -> str:
        return self._around('<div class="together">', caller, "</div>")

    def moves(self, label: str, moves: Iterable[tuple[int, str]]) -> str:
        items = "".join(f'<li value="{number}">{html.escape(text)}</li>\n' for number, text in moves)
        listing = (
            f'<details class="moves"><summary>{html.escape(label)}</summary>\n<ol>\n{items}</ol></details>'
        )
        return self._mark(listing) if items else ""

    def rendered(self, markdown: str) -> str:
        text: str = MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown)
        return re.sub(
            "<p>\x02(\\d+)\x02</p>|\x02(\\d+)\x02", lambda mark: self._raw[int(mark[1] or mark[2])], text
        )

    def _around(self, opening: str, caller: Callable[[], str], closing: str) -> str:
        return f"{self._mark(opening)}\n\n{caller()}\n\n{self._mark(closing)}"

    def _mark(self, raw: str) -> str:
        self._raw.append(raw)
        return f"\x02{len(self._raw) - 1}\x02"

    def _panels(self, panels: Sequence[Figure], captions: Sequence[str]) -> str:
        figures = []
        for panel, caption in zip(panels, captions, strict=True):
            size = self._album.size(panel.path)
            measures = f' width="{size[0]}" height="{size[1]}"' if size else ""
            under = caption and f"<figcaption>{html.escape(caption)}</figcaption>"
            figures.append(
                f'<figure><img src="{panel.path}" alt="{html.escape(panel.alt)}"{measures}>{under}</figure>'
            )
        return self._mark("\n".join(figures))


def _one_line(text: str) -> str:
    """Without control codes, and without the code points that YAML and HTML forbid."""
    return re.sub(r"[\x00-\x20\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]+", " ", text).strip()


def _linked(source: str) -> str:
    return (
        f"[{escaped(source)}]({address(source)})"
        if re.fullmatch(r"https?://\S+", source)
        else escaped(source)
    )


def _front_matter(about: dict[str, str], date: str, handed_on: dict[str, str]) -> str:
    # A JSON string is also a YAML one.
    quoted = {key: json.dumps(text, ensure_ascii=False) for key, text in about.items() if text}
    lines = {
        key: f"{key}: " + re.sub(r"[<>&]", lambda mark: f"\\u{ord(mark[0]):04x}", text)
        for key, text in quoted.items()
    }
    if date:
        lines["date"] = f"date: {datetime.fromisoformat(date).isoformat().removesuffix('T00:00:00')}"
    return "\n".join(["---", *(lines | {"tags": "tags: [hashi]"} | handed_on).values(), "---\n\n"])
