"""A site's files: the page, the engine, and what lets a browser keep them."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from hashi_tutor import templates
from hashi_tutor.errors import OutputError
from hashi_tutor.publishing.site.archives import from_folder
from hashi_tutor.publishing.site.downloads import digest, packages
from hashi_tutor.publishing.site.engine import LATER, READER, engine_files
from hashi_tutor.publishing.site.licences import licences
from hashi_tutor.publishing.site.page_files import page_files
from hashi_tutor.saving import save_folder
from hashi_tutor.saving.digests import is_text

_FOLDER = Path(templates.__file__).parent / "site"
# The reference to the JSON API, which only a server has.
_SERVED_ONLY = "docs.html", "js/docs.js", "css/docs.css"
_API_NOTE = re.compile(r'For programs, there is a <a href="docs">JSON API</a>\.')


def build_site(folder: Path, cache: Path, time_limit: float, tell: Callable[[str], None]) -> None:
    """`tell` hears of each step that takes a while."""
    page = {name: content for name, content in page_files().items() if name not in _SERVED_ONLY}
    index, own = page.pop("index.html").decode(), from_folder(_FOLDER)
    welcome = re.findall(r'WELCOME = { puzzle: "([^"]+)"', page["js/saved/opening.js"].decode())[0]
    try:
        fetched = packages(cache, tell)
        engine, layout = engine_files(fetched, welcome, cache, tell)
    except OSError as error:
        raise OutputError(f"the cache in {cache} cannot be used: {error.strerror or error}") from None
    # Git, a host or the site's owner may change any other file, so only these must arrive as they were built.
    exact = {name: digest(file) for name, file in engine.items() if not is_text(file)}
    build = {
        "timeLimit": time_limit,
        "later": LATER,
        "files": {name: {"size": len(file), "sha256": exact.get(name)} for name, file in engine.items()},
        "welcome": json.loads(layout),
    }
    files = {f"engine/{name}": content for name, content in engine.items()}
    files |= {f"static/{name}": content for name, content in page.items()}
    files |= {name: own[name] for name in ("icon.png", "app.webmanifest")}
    files["build.js"] = f"export default {json.dumps(build)};\n".encode()
    files["licences.txt"] = licences(fetched)
    index = index.replace("<title>", f"{own['head.html'].decode().strip()}\n  <title>", 1)
    files["index.html"] = _API_NOTE.sub(own["note.html"].decode().strip(), index).encode()
    kept = {
        "files": {name: digest(file) for name, file in files.items()},
        "exact": [f"engine/{name}" for name in exact],
        "lazy": f"engine/{READER}",
    }
    # Last, as a browser takes a change in this file for a new build that is ready to be fetched.
    files["service-worker.js"] = f"const BUILD = {json.dumps(kept)};\n\n".encode() + own["service-worker.js"]
    save_folder(folder, "site", files)
