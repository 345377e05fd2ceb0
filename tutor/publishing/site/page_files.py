"""The page's own files, which a server and a site have in common."""

from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from hashi_tutor.publishing.site.archives import Files, from_folder
from hashi_tutor.scenes.style import PALETTES, Palette
from hashi_tutor.words.overrides import BUILT_IN, reporting_faults


def page_files() -> Files:
    made = {"index.html": rendered("page/index.html", None, {}), "css/palette.css": _palette()}
    return from_folder(BUILT_IN / "page") | made


def rendered(name: str, overrides: Path | None, facts: Mapping[str, object]) -> bytes:
    """Every fact is escaped, so what a site's owner gives stays text."""
    environment = Environment(
        loader=FileSystemLoader([overrides or BUILT_IN, BUILT_IN], encoding="utf-8-sig"),
        autoescape=True,
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    with reporting_faults(overrides):
        return environment.get_template(name).render(facts).encode()


def _palette() -> bytes:
    """The colours of the pictures, so that a mark looks the same on the page as in an article."""
    lines = (
        f"  --{name.replace('_', '-')}: "
        f"var(--light, #{bytes(light).hex()}) var(--dark, #{bytes(dark).hex()});\n"
        for name, light, dark in zip(Palette._fields, PALETTES["light"], PALETTES["dark"], strict=True)
    )
    return f":root {{\n{''.join(lines)}}}\n".encode()
