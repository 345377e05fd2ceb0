"""What a site's worker loads: Pyodide, our libraries and ourselves, tried out and compiled under Node."""

import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import hashi_tutor
from hashi_tutor import rules, templates
from hashi_tutor.publishing.site.archives import Files, from_folder, from_tar, from_zip, zipped
from hashi_tutor.publishing.site.downloads import PINS, PYODIDE, Pin, digest, node_program, run
from hashi_tutor.saving.staging import put, scratch_folder

READER, _DECODER = "reader.zip", "decoder.zip"
# The archives that the engine starts without, by the job that needs each.
LATER = {"pictures/reading": READER, "puzzles/file": _DECODER}
_ARCHIVE_OF = {"numpy": READER, "chardet": _DECODER}
_STANDARD_LIBRARY = "python_stdlib.zip"
_RUNTIME = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", _STANDARD_LIBRARY
_REHEARSAL = Path(__file__).with_name("rehearse.js")
_UNUSED = re.compile(
    r"[^/]+\.(dist-info|data)/|.*/tests/|.*(\.pyi|\.pxd|\.a|\.h|\.c|_tests\..*|-linux-gnu\.so)$"
    r"|pydantic/v1/|cdclkit/(__main__|cli|model|pipeline|portfolio|pyeq)\.py|numpy/f2py/"
    r"|(_pyrepl|curses|dbm|pydoc_data|sqlite3|unittest|wsgiref|xmlrpc)/"
    r"|(_pydecimal|_pydatetime|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|pydoc|smtplib)\.py$"
    r"|hashi_tutor/(cli|server|publishing/site|templates/page|templates/site|publishing/book|templates/book)/"
)


def engine_files(
    packages: dict[Pin, bytes], welcome: str, wording: Files, cache: Path, tell: Callable[[str], None]
) -> tuple[Files, bytes]:
    """The files, and the layout of the `welcome` puzzle, which a page can show before they arrive."""
    runtime: Files = {}
    archives: dict[str, Files] = {"libraries.zip": {}, "tutor.zip": {}, READER: {}, _DECODER: {}}
    for pin, package in packages.items():
        if pin.name == PYODIDE:
            packed = from_tar(package)
            runtime = {name: packed[f"package/{name}"] for name in _RUNTIME}
        else:
            archives[_ARCHIVE_OF.get(pin.name, "libraries.zip")] |= _used(from_zip(package))
    for name, content in _used(_our_files()).items():
        archives[READER if name.endswith(".npz") else "tutor.zip"][name] = content

    compiled = _rehearsed(runtime, archives, welcome, cache, tell)
    archives["tutor.zip"] |= {name: file for name, file in compiled.items() if name.startswith("temporary/")}
    archives["tutor.zip"] |= {f"wording/{name}": file for name, file in wording.items()}
    archives[_STANDARD_LIBRARY] = _used(from_zip(runtime[_STANDARD_LIBRARY]))
    built = {name: zipped(_with_bytecode(files, compiled)) for name, files in archives.items()}
    # Some hosts serve .mjs with a type that a browser will not run.
    renamed = {name.replace(".mjs", ".js"): content for name, content in runtime.items()}
    return renamed | built, compiled["welcome.json"]


def _our_files() -> Files:
    return {
        f"{package.__name__.replace('.', '/')}/{name}": content
        for package in (hashi_tutor, rules, templates)
        for name, content in from_folder(Path(package.__path__[0])).items()
    }


def _used(files: Files) -> Files:
    return {name: content for name, content in files.items() if not _UNUSED.match(name)}


def _with_bytecode(files: Files, compiled: Files) -> Files:
    """Compiling in the browser would take longer than all the rest of a start."""
    return dict(
        (f"{name}c", compiled[f"{name}c"]) if f"{name}c" in compiled else (name, content)
        for name, content in files.items()
    )


def _rehearsed(
    runtime: Files, archives: dict[str, Files], welcome: str, cache: Path, tell: Callable[[str], None]
) -> Files:
    """What `in_browser.rehearse` gives. Only Pyodide's own Python can write its bytecode."""
    sources = zipped({name: content for files in archives.values() for name, content in files.items()})
    script = _REHEARSAL.read_bytes()
    key, kept = (
        digest(sources + PINS.read_bytes() + script + welcome.encode()).encode(),
        cache / "rehearsal.zip",
    )
    with suppress(OSError, KeyError, BadZipFile, zlib.error):
        if (result := from_zip(kept.read_bytes()))["key"] == key:
            return result
    tell("Trying the engine out in Pyodide")
    with scratch_folder() as folder:
        for name, content in {**runtime, "sources.zip": sources, "run.mjs": script}.items():
            (folder / name).write_bytes(content)
        run([node_program("node"), str(folder / "run.mjs"), welcome], "the engine did not run under Node.js")
        result = from_zip((folder / "result.zip").read_bytes())
    put(kept, zipped(result | {"key": key}))
    return result
