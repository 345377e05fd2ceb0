"""Measure hashi-tutor: `python -m tests.benchmark [FOLDER] [--only PART] [--peer-python PATH]`."""

import argparse
import tempfile
from importlib import import_module
from pathlib import Path

from hashi_tutor import convert, generate, load
from hashi_tutor.rules.ladder import LEVELS
from tests.benchmark import measures, peers, printing, repairs
from tests.benchmark.paths import measure as measure_paths

# Scaling goes first, since a child process is charged with the peak memory of its parent.
PARTS = (
    "scaling",
    "commands",
    "peers",
    "teaching",
    "articles",
    "hints",
    "paths",
    "typos",
    "book",
    "frames",
    "generator",
)
# Each is a module here, with a `measure` that takes a scratch folder.
MODULES = "reading", "scanning", "site"


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark", description="Measure hashi-tutor.")
    parser.add_argument("folder", nargs="?", type=Path, help="puzzles to use, in place of generated ones")
    parser.add_argument(
        "--only", action="append", choices=PARTS + MODULES, help="run just this part; may be repeated"
    )
    parser.add_argument("--count", type=int, default=20, help="how many puzzles to generate of each kind")
    parser.add_argument("--peer-python", help="a Python of its own that has hashiwokakero installed")
    options = parser.parse_args(arguments)
    chosen = options.only or PARTS + MODULES
    with tempfile.TemporaryDirectory() as scratch:
        paths = []
        if set(chosen) & {"commands", "peers", "teaching", "articles", "hints", "paths", "typos", "book"}:
            paths = (
                sorted(options.folder.iterdir())
                if options.folder
                else _generated(Path(scratch), options.count)
            )
        puzzles = list(map(load, paths))
        parts = {
            "commands": lambda: measures.commands(paths),
            "peers": lambda: [peers.sgt_bridges(puzzles), peers.hashiwokakero(puzzles, options.peer_python)],
            "hints": lambda: measures.hints(paths, puzzles),
            "teaching": lambda: measures.teaching(puzzles),
            "paths": lambda: measure_paths(puzzles),
            "typos": lambda: repairs.typos(puzzles),
            "articles": lambda: measures.articles(puzzles),
            "book": lambda: printing.measure(Path(scratch, "book"), puzzles),
            "frames": measures.frames,
            "scaling": lambda: measures.scaling(Path(scratch)),
            "generator": lambda: measures.generator(options.count),
        }
        for part in chosen:
            (folder := Path(scratch, part)).mkdir()
            for line in (
                parts[part]() if part in parts else import_module(f"{__package__}.{part}").measure(folder)
            ):
                print(f"{part:10} {line}", flush=True)


def _generated(folder, count):
    paths = []
    for level in LEVELS[:-1]:
        for seed in range(count):
            paths.append(folder / f"{level}-{seed}.txt")
            paths[-1].write_text(convert(generate(13, 13, level=level, seed=seed), "text"), "utf-8")
    return paths


if __name__ == "__main__":
    main()
