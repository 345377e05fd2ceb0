"""Half-played positions, and real screenshots of them in other programs."""

import os
import random
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from hashi_tutor import check, convert, parse
from hashi_tutor.records.cells import named_cell


def half_played(puzzle, rng):
    """With about half of its solution drawn, and some doubles only begun."""
    drawn = [link for link in check(puzzle).solutions[0] if rng.random() < 0.55]
    counts = [link.min if rng.random() < 0.8 else 1 for link in drawn]
    return puzzle.with_links(
        link.model_copy(update={"min": count, "max": puzzle.max_bridges})
        for link, count in zip(drawn, counts, strict=True)
    )


def places(puzzle):
    """A picture tells the order of the rows and columns, but not how much water lies between them."""
    cells = {island.at: named_cell(island.at) for island in puzzle.islands}
    columns, rows = (sorted(set(line)) for line in zip(*cells.values(), strict=True))
    return {name: (columns.index(x), rows.index(y)) for name, (x, y) in cells.items()}


def outline(puzzle):
    """The numbers and the bridges, by their places."""
    place_of = places(puzzle)
    return (
        {place_of[island.at]: island.number for island in puzzle.islands},
        {frozenset((place_of[link.a], place_of[link.b])): link.min for link in puzzle.links if link.min},
    )


@contextmanager
def display(xvfb):
    """The name of an X display of our own."""
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1600x1600x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def in_sgt_bridges(program, screen, seed):
    """A fresh game of a random size, half played, and the program's own screenshot of it."""
    rng = random.Random(seed)
    side = rng.choice([7, 7, 10, 10, 13, 15])
    made = subprocess.check_output(
        [program, "--generate", "1", f"{side}x{side}m2d{seed % 3}#{seed}"], text=True
    )
    position = half_played(parse(made), rng)
    return position, screenshot(program, screen, position, rng.randint(20, 48), rng)


def screenshot(program, screen, position, tile, rng):
    settings = {"DISPLAY": screen, "BRIDGES_TILESIZE": str(tile), "NO_AT_BRIDGE": "1"}
    with tempfile.TemporaryDirectory() as folder:
        game, shot = Path(folder, "game"), Path(folder, "shot.png")
        game.write_text(_saved_game(position, rng))
        command = [program, "--screenshot", shot, "--load", game]
        subprocess.run(command, env=os.environ | settings, capture_output=True, timeout=60, check=True)
        return Image.open(shot).convert("RGB")


def _saved_game(position, rng):
    """Some finished islands are marked as such, which locks their links."""
    parameters, description = convert(position.with_links([]), "tatham").strip().split(":")
    moves = [
        ("L{},{},{},{},{}" if link.max else "N{},{},{},{}").format(
            *named_cell(link.a), *named_cell(link.b), link.min
        )
        for link in position.links
    ]
    for island in position.islands:
        bridges = sum(link.min for link in position.links if island.at in (link.a, link.b))
        if bridges == island.number and rng.random() < 0.5:
            moves.append("M{},{}".format(*named_cell(island.at)))
    fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Bridges"),
        ("PARAMS", parameters),
        ("CPARAMS", parameters),
        ("DESC", description),
        ("NSTATES", str(len(moves) + 1)),
        ("STATEPOS", str(len(moves) + 1)),
        *(("MOVE", move) for move in moves),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields)
