"""The page's own files. Only those found at start-up can be asked for, so no path is ever followed."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Response

from hashi_tutor import templates
from hashi_tutor.scenes.style import PALETTES, Palette

_FOLDER = Path(templates.__file__).parent / "page"
# Stated here, as some systems register .js as plain text, which a browser will not run.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FILES = {path.relative_to(_FOLDER).as_posix(): path for path in _FOLDER.rglob("*") if path.suffix in _TYPES}

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def page() -> Response:
    return await static("index.html")


@router.get("/docs")
async def api_docs() -> Response:
    return await static("docs.html")


@router.get("/static/css/palette.css")
async def palette() -> Response:
    """The colours of the pictures, so that a mark looks the same on the page as in an article."""
    lines = (
        f"  --{name.replace('_', '-')}: light-dark(#{bytes(light).hex()}, #{bytes(dark).hex()});\n"
        for name, light, dark in zip(Palette._fields, PALETTES["light"], PALETTES["dark"], strict=True)
    )
    return Response(f":root {{\n{''.join(lines)}}}\n", media_type="text/css")


@router.get("/static/{name:path}")
async def static(name: str) -> Response:
    if name not in _FILES:
        raise HTTPException(404)
    return Response(_FILES[name].read_bytes(), media_type=_TYPES[_FILES[name].suffix])
