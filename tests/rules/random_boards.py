"""Seeded random puzzles, small enough for brute force. The same arguments always give the same puzzle."""

from collections import Counter
from random import Random

from hashi_tutor.records.cells import cell_name
from hashi_tutor.records.geometry import grid_links, knot_names, water_between, web_links
from hashi_tutor.records.puzzle import Island, Puzzle, WebPuzzle
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from tests.rules.brute_force import solutions


def random_grid(seed, *, size=7, islands=12, cap=2, touching=False, hidden=0.0, loops=0.3):
    """A solvable grid of up to `islands` islands. `hidden` is the chance of a "?", `loops` of a loop."""
    random = Random(seed)
    cells, links, water = _grow_tree(random, size, islands, touching)
    for link in grid_links(cells):
        if link not in links and water.isdisjoint(water_between(*link)) and random.random() < loops:
            links.append(link)
            water.update(water_between(*link))
    counts = Counter()
    for link in links:
        counts.update(dict.fromkeys(link, random.randint(1, cap)))
    numbered = _islands(random, {cell_name(*cell): counts[cell] for cell in cells}, hidden)
    return Puzzle(width=size, height=size, max_bridges=cap, islands=numbered)


def random_web(seed, *, rings=2, spokes=5, hub=False, hidden=0.0, loops=0.3):
    """A solvable web."""
    random = Random(seed)
    names = knot_names(rings, spokes, hub)
    links = web_links(rings, spokes, hub)
    random.shuffle(links)
    # Each outer knot has a thread to the frame.
    counts = dict.fromkeys(names, 0) | dict.fromkeys(names[-spokes:], 1)
    network = {name: name for name in names}
    for a, b in links:
        kept, lost = network[a], network[b]
        if kept != lost or random.random() < loops:
            network = {name: kept if at == lost else at for name, at in network.items()}
            counts[a] += 1
            counts[b] += 1
    return WebPuzzle(rings=rings, spokes=spokes, hub=hub, knots=_islands(random, counts, hidden))


def random_puzzle(seed):
    """A solvable puzzle of any sort: a web or a grid, a cap of 1 to 4, perhaps touching or "?" islands."""
    random = Random(f"sort {seed}")
    shared = {"hidden": random.choice((0, 0, 0, 0.15)), "loops": random.choice((0, 0.3, 0.6))}
    if random.random() < 0.15:
        rings, spokes = random.choice(((1, 6), (2, 3), (2, 4), (2, 5), (2, 6), (3, 4)))
        return random_web(seed, rings=rings, spokes=spokes, hub=random.random() < 0.5, **shared)
    touching = random.random() < 0.4
    size = random.randint(4, 6) if touching else random.randint(6, 9)
    cap = random.choice((1, 2, 2, 2, 2, 3, 4))
    return random_grid(seed, size=size, islands=random.randint(6, 16), cap=cap, touching=touching, **shared)


def spoiled(puzzle, seed):
    """The puzzle with two numbers moved by one, which keeps the total even. It often has no solution."""
    random = Random(f"spoil {seed}")
    islands = list(puzzle.islands)
    numbered = [index for index, island in enumerate(islands) if island.number]
    for index in random.sample(numbered, min(2, len(numbered))):
        at, number = islands[index].at, islands[index].number
        step = random.choice([step for step in (-1, 1) if 0 < number + step <= 16])
        islands[index] = Island(at=at, number=number + step)
    return puzzle.model_copy(update={"islands" if isinstance(puzzle, Puzzle) else "knots": tuple(islands)})


def puzzle_with(verdict, seed):
    """A puzzle of any sort whose verdict is "none", "unique" or "multiple"."""
    wanted = ("none", "unique", "multiple").index(verdict)
    for attempt in range(1000):
        puzzle = random_puzzle(f"{seed}/{attempt}")
        if not wanted:
            puzzle = spoiled(puzzle, f"{seed}/{attempt}")
        if len(solutions(IndexedPuzzle(puzzle).board, limit=2)) == wanted:
            return puzzle
    raise LookupError(f"no puzzle with the verdict {verdict}")


def _grow_tree(random, size, islands, touching):
    """Islands, the links that join them into one tree, and the water that those links pass over."""
    cells = [(random.randrange(size), random.randrange(size))]
    links, water = [], set()
    steps = (0, 1), (1, 0), (0, -1), (-1, 0)
    for _ in range(40 * islands):
        if len(cells) == islands:
            break
        start, (across, down) = random.choice(cells), random.choice(steps)
        length = random.choice((1, 1, 2, 3) if touching else (2, 2, 3, 4))
        x, y = end = start[0] + across * length, start[1] + down * length
        link = min(start, end), max(start, end)
        path = water_between(*link)
        if not (0 <= x < size and 0 <= y < size) or any(at in water or at in cells for at in (*path, end)):
            continue
        if touching or not any((x + dx, y + dy) in cells for dx, dy in steps):
            cells.append(end)
            links.append(link)
            water.update(path)
    return cells, links, water


def _islands(random, counts, hidden):
    return tuple(Island(at=at, number=None if random.random() < hidden else n) for at, n in counts.items())
