"""Runs in the peer's own environment. For each board that it finishes, prints "rules" or "search"."""

import json
import os
import signal
import sys

from hashi.core import Node
from hashi.solver import solve

SECONDS = 2


def attempt(width, height, islands):
    grid = [[Node(x, y) for y in range(height)] for x in range(width)]
    for x, y, number in islands:
        grid[x][y].make_island(number)
    if solutions := solve(grid):
        print("search" if solutions[0].brutal_steps else "rules", flush=True)


for board in json.load(sys.stdin):
    # Its solver keeps its state in globals and has no time limit, so each board gets a process.
    if child := os.fork():
        os.waitpid(child, 0)
        continue
    try:
        signal.alarm(SECONDS)
        attempt(*board)
    finally:
        os._exit(0)
