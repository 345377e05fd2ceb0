"""The page's own files. Only those found at start-up can be asked for, so no path is ever followed."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Response

from hashi_tutor.publishing.site.page_files import page_files

# Stated here, as some systems register .js as plain text, which a browser will not run.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FILES = {name: content for name, content in page_files().items() if Path(name).suffix in _TYPES}

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def page() -> Response:
    return await static("index.html")


@router.get("/docs")
async def api_docs() -> Response:
    return await static("docs.html")


@router.get("/static/{name:path}")
async def static(name: str) -> Response:
    if name not in _FILES:
        raise HTTPException(404)
    return Response(_FILES[name], media_type=_TYPES[Path(name).suffix])
