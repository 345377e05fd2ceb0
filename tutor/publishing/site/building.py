"""A site's files: the page, its puzzles, the engine, and what lets a browser keep them."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from hashi_tutor.errors import InputError, OutputError
from hashi_tutor.publishing.site.archives import Files, from_folder
from hashi_tutor.publishing.site.branding import Branding
from hashi_tutor.publishing.site.downloads import digest, packages
from hashi_tutor.publishing.site.engine import LATER, READER, engine_files
from hashi_tutor.publishing.site.licences import licences
from hashi_tutor.publishing.site.overriding import Overrides
from hashi_tutor.publishing.site.page_files import page_files, rendered
from hashi_tutor.publishing.site.series import SCHEDULE, Series
from hashi_tutor.saving import save_folder
from hashi_tutor.saving.digests import is_text
from hashi_tutor.words.overrides import BUILT_IN

# The reference to the JSON API, which only a server has.
_SERVED_ONLY = "docs.html", "js/docs.js", "css/docs.css"


def front_files(branding: Branding, overrides: Overrides, series: Series | None) -> Files:
    """The page as its owner wants it, with its puzzles. This takes no download and no time."""
    pictures = branding.pictures()
    ours = {f"page/{name}": file for name, file in page_files().items() if name not in _SERVED_ONLY}
    ours |= {f"site/{name}": file for name, file in from_folder(BUILT_IN / "site").items()}
    given = ours | overrides.look
    files = {
        name.replace("page/", "static/", 1): file
        for name, file in given.items()
        if name.startswith("page/") and name != "page/index.html"
    }
    files |= {"icon.png": given["site/icon.png"], "service-worker.js": given["site/service-worker.js"]}
    facts = {
        "owner": branding,
        "colours": branding.colours(),
        "pictures": list(pictures),
        "series": series and series.outline(),
    }
    files["index.html"] = rendered(
        "site/series.html" if series else "site/index.html", overrides.folder, facts
    )
    files["app.webmanifest"] = rendered("site/app.webmanifest", overrides.folder, facts)
    return files | pictures | (series.files() if series else {})


def build_site(
    folder: Path,
    cache: Path,
    time_limit: float,
    tell: Callable[[str], None],
    branding: Branding,
    overrides: Overrides,
    series: Series | None,
) -> None:
    """`tell` hears of each step that takes a while."""
    front = front_files(branding, overrides, series)
    worker = front.pop("service-worker.js")
    welcome = re.search(rb'WELCOME = { puzzle: "([^"]+)"', front["static/js/saved/opening.js"])
    if not welcome:
        raise InputError(f"{overrides.folder}: page/js/saved/opening.js must keep its WELCOME puzzle")
    try:
        fetched = packages(cache, tell)
        engine, layout = engine_files(fetched, welcome[1].decode(), overrides.wording, cache, tell)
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
    index = front.pop("index.html")
    files = {f"engine/{name}": content for name, content in engine.items()} | front
    files["build.js"] = f"export default {json.dumps(build)};\n".encode()
    files["licences.txt"] = licences(fetched)
    files["index.html"] = index
    kept = {
        "files": {name: digest(file) for name, file in files.items()},
        "exact": [*(f"engine/{name}" for name in exact), *(series.files() if series else ())],
        "lazy": f"engine/{READER}",
    }
    if series and series.schedule:
        files[SCHEDULE] = f"{series.schedule.model_dump_json(indent=1)}\n".encode()
    # Last, as a browser takes a change in this file for a new build that is ready to be fetched.
    files["service-worker.js"] = f"const BUILD = {json.dumps(kept)};\n\n".encode() + worker
    save_folder(folder, "site", files)
