"""What a site's worker calls in Pyodide, and what its build calls there first."""

import gc
import json
import marshal
import os
import sys
import tempfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from hashi_tutor.errors import HashiError

# Beside the unpacked archives, so that one of them can bring compiled templates.
_TEMPORARY = Path("temporary")
# The templates of the site's owner, if they gave any.
_WORDING = Path("wording")
# What a job imports only once it is asked for.
_LOADED_LATE = (
    "hashi_tutor.publishing.articles.lessons",
    "hashi_tutor.publishing.articles.walkthroughs",
    "hashi_tutor.vision.reading",
    "numpy.ma",
)


def start() -> None:
    # A solve makes many small objects and few cycles, so collecting often only costs time.
    gc.set_threshold(100_000)
    # Otherwise pydantic reads every package's metadata in search of plugins.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "true"
    _TEMPORARY.mkdir(exist_ok=True)
    tempfile.tempdir = str(_TEMPORARY.resolve())
    # A compiled template is tied to the date of Jinja's files, which are new at every start.
    os.utime(str(import_module("jinja2").__file__), (0, 0))
    from hashi_tutor.page.dispatch import warm_up
    from hashi_tutor.words.library import reword

    if _WORDING.is_dir():
        reword(_WORDING)
    warm_up()


def answer(name: str, body: str, content: memoryview, time_limit: float) -> tuple[bool, bytes]:
    """Whether the job was done, and its answer or its refusal."""
    from hashi_tutor.page.dispatch import dispatch, refusal

    try:
        return True, dispatch(name, body, bytes(content), time_limit=time_limit)
    except HashiError as error:
        return False, refusal(error)


def rehearse(welcome: str) -> bytes:
    """A zip of the puzzle's layout, the compiled templates, and the bytecode of what the jobs load."""
    start()
    from hashi_tutor.page.dispatch import dispatch
    from hashi_tutor.words.library import built_in

    for name in _LOADED_LATE:
        import_module(name)
    # Only the SAT solver can tell that this one has two solutions.
    dispatch("puzzles/verdict", json.dumps({"puzzle": "3.3\n...\n3.3"}))
    # Only chardet can tell this one's encoding.
    dispatch("puzzles/file", "{}", "Title: Brücke\n1.1".encode("cp1252"))
    environment = built_in(False).environment
    for name in environment.list_templates(["j2"]):
        environment.get_template(name)
    result = BytesIO()
    with ZipFile(result, "w") as archive:
        archive.writestr("welcome.json", dispatch("puzzles/position", json.dumps({"puzzle": welcome})))
        for path in _TEMPORARY.glob("*/*"):
            archive.write(path)
        for name, bytecode in _bytecode().items():
            archive.writestr(name, bytecode)
    return result.getvalue()


def _bytecode() -> dict[str, bytes]:
    """Python runs with -OO, which spares the libraries' docstrings. Our own modules keep their assertions."""
    codes = {
        str(path): compile(path.read_bytes(), path, "exec", optimize=0)
        for path in Path("hashi_tutor").rglob("*.py")
    }
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and str(spec.origin).endswith(".py"):
            name = spec.name.replace(".", "/") + (
                "/__init__.py" if spec.submodule_search_locations else ".py"
            )
            codes[name] = codes.get(name) or spec.loader.get_code(spec.name)
    # The header's flag says that there is no source to check it against.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return {f"{name}c": header + marshal.dumps(code) for name, code in codes.items()}
