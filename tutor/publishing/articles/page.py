"""A page template rendered to index.md and index.html, in which a user's text stays text."""

import json
import re
from urllib.parse import quote

from markdown_it import MarkdownIt

from hashi_tutor.publishing.articles.figures import Figure
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.words.voice import Voice

INDEX = "index.md"


def page_files(
    voice: Voice, options: Options, template: str, title: str, /, **context: object
) -> dict[str, bytes]:
    """`title` is the one to use if the writer gave none."""
    environment = voice.library.environment
    title = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", options.title or title).split())

    def body(base: str) -> str:
        def image(figure: Figure) -> str:
            return f"![{escaped(figure.alt)}]({base}{figure.path})"

        text = environment.get_template(f"article/{template}.md.j2").render(
            context, board=voice.facts, image=image
        )
        return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)[ \t]+$", "", text)).strip() + "\n"

    heading = f"# {escaped(title)}\n\n"
    # The HTML lies beside its pictures, wherever the Markdown will be served from.
    local = body("")
    base = quote(options.image_base.rstrip("/"), safe="/:%@+=,~") + "/" if options.image_base else ""
    markdown = (_front_matter(title) if options.front_matter else heading) + (body(base) if base else local)
    html = environment.get_template("article/page.html.j2").render(
        title=title,
        theme=options.theme,
        scale=options.scale,
        body=MarkdownIt("commonmark", {"html": False}).render(heading + local),
    )
    return {"index.html": html.encode(), INDEX: markdown.encode()}


def escaped(text: str) -> str:
    """Against CommonMark, GitHub's additions to it, and the braces of Jekyll and Hugo."""
    return re.sub(r"([\\`*_\[\]<>&#|~{}$])", r"\\\1", text)


def _front_matter(title: str) -> str:
    # A JSON string is also a YAML one.
    quoted = re.sub(r"[<>&]", lambda mark: f"\\u{ord(mark[0]):04x}", json.dumps(title, ensure_ascii=False))
    return f"---\ntitle: {quoted}\ntags: [hashi]\n---\n\n"
