"""The page's own files, which a server and a site have in common."""

from pathlib import Path

from hashi_tutor import templates
from hashi_tutor.publishing.site.archives import Files, from_folder
from hashi_tutor.scenes.style import PALETTES, Palette


def page_files() -> Files:
    return from_folder(Path(templates.__file__).parent / "page") | {"css/palette.css": _palette()}


def _palette() -> bytes:
    """The colours of the pictures, so that a mark looks the same on the page as in an article."""
    lines = (
        f"  --{name.replace('_', '-')}: "
        f"var(--light, #{bytes(light).hex()}) var(--dark, #{bytes(dark).hex()});\n"
        for name, light, dark in zip(Palette._fields, PALETTES["light"], PALETTES["dark"], strict=True)
    )
    return f":root {{\n{''.join(lines)}}}\n".encode()
