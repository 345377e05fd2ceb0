"""Positions to try the rules on."""

import math

from hashi_tutor.rules.ladder import LADDER
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import dead_ends, what_if
from hashi_tutor.teaching.engine import Engine, Turn

NAMED = [rule for rule in LADDER if rule.find]
SEARCH = what_if.Search(LADDER, math.inf)


def along_a_run(indexed, solutions):
    """Each position that the engine passes through, with the step that it takes there. The last has None."""
    position = Position(indexed.board)
    engine = Engine(position, LADDER, indexed.places, math.inf)
    while turn := engine.next_turn() or _what_if(position, solutions):
        yield position.copy(), turn.deduction
        engine.take(turn)
    yield position, None


def _what_if(position, solutions):
    # The slowest search is one that finds nothing, as it must when every bound is met by some solution.
    spans = [(min(counts), max(counts)) for counts in zip(*solutions, strict=True)]
    if spans == list(zip(position.low, position.high, strict=True)):
        return None
    step = what_if.find(position, SEARCH)
    return step and Turn(step, 1)


def true_bounds(random, board, solution):
    """Some bounds that the solution keeps, as a player who makes no mistakes might have marked."""
    drawn, limited = random.random(), random.random() / 2
    return [
        (
            link,
            random.choice((count, random.randint(0, count))) if random.random() < drawn else 0,
            random.randint(count, board.cap) if random.random() < limited else board.cap,
        )
        for link, count in enumerate(solution)
    ]


def careless_bounds(random, board):
    """Bounds drawn at random, so that islands may be overfull and bridges may cross."""
    links = random.sample(range(len(board.ends)), random.randint(0, len(board.ends) * 2 // 3))
    bounds = {link: sorted(random.choices(range(board.cap + 1), k=2)) for link in links}
    # Few links cross on a small board, so chance alone would hardly ever bridge both.
    crossings = [(one, other) for one, others in enumerate(board.crossing) for other in others]
    if crossings and random.random() < 0.5:
        bounds |= dict.fromkeys(random.choice(crossings), (1, board.cap))
    return [(link, fewest, most) for link, (fewest, most) in bounds.items()]


def contradictions(position, islands):
    yield from dead_ends.find_near(position, islands)
    yield from dead_ends.find_split(position)
    yield from dead_ends.find_odd(position)
