"""Other solvers on the same puzzles, where they are installed."""

import json
import shutil
from pathlib import Path

from hashi_tutor import OutputError, convert
from hashi_tutor.records.cells import named_cell
from tests.benchmark.clocks import run


def sgt_bridges(puzzles):
    program = shutil.which("sgt-bridges") or shutil.which("sgt-bridges", path="/usr/games")
    if not program:
        return "sgt-bridges: not installed; Debian has it in sgt-puzzles"
    game_ids = list(filter(None, map(_game_id, puzzles)))
    runs = [run(program, "--generate", 1, "--test-solve", game_id) for game_id in game_ids]
    # It takes one puzzle a process, and starting up costs far more than solving.
    starting = sum(run(program, "--generate", 1, game_id).seconds for game_id in game_ids)
    return (
        f"sgt-bridges: {sum(not done.status for done in runs)} of {len(puzzles)} finished "
        f"({len(game_ids)} fit its format) in {sum(done.seconds for done in runs):.2f} s, "
        f"against {starting:.2f} s only to start and read them"
    )


def hashiwokakero(puzzles, python):
    if not python:
        return "hashiwokakero: not run; install it in an environment of its own and give --peer-python"
    boards = [
        [puzzle.width, puzzle.height, [[*named_cell(island.at), island.number] for island in puzzle.islands]]
        for puzzle in puzzles
        if puzzle.kind == "grid"
    ]
    done = run(python, Path(__file__).with_name("hashiwokakero_driver.py"), given=json.dumps(boards))
    if done.status:
        return f"hashiwokakero: {python} could not run it"
    endings = done.output.split()
    return (
        f"hashiwokakero: {endings.count('rules')} of {len(puzzles)} finished by its rules and "
        f"{endings.count('search')} more by search, in {done.seconds:.2f} s"
    )


def _game_id(puzzle):
    try:
        return convert(puzzle, "tatham")
    except OutputError:
        return None
