"""A program that runs Typst once, so that its memory is given back, and its death can be reported.

It imports nothing of ours, so as to start at once and stay small.
"""

import json
import sys
from pathlib import Path

import typst

# The notes that the layout has left.
_FINDINGS = """(
    sheets: query(<sheets>).map(note => note.value),
    anchors: query(<anchor>).map(note => (note.value, note.location().page())),
    sizes: query(<size>).map(note => note.value),
    cramped: query(<cramped>).map(note => note.value),
    crowded: query(<crowded>).map(note => note.value),
)"""


def run(folder: Path, fonts: str) -> object:
    found = typst.Fonts(include_system_fonts=fonts == "all", font_paths=[folder])
    compiler = typst.Compiler(folder / "main.typ", root=folder, font_paths=found)
    try:
        _, warnings = compiler.compile_with_warnings(output=folder / "batch.pdf", pdf_tags=False)
    except typst.TypstError as error:
        return {"error": str(error)}
    return {**json.loads(compiler.eval(_FINDINGS)), "warnings": [warning.message for warning in warnings]}


if __name__ == "__main__":
    json.dump(run(Path(sys.argv[1]), sys.argv[2]), sys.stdout)
