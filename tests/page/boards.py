"""Puzzles of our own for the page's tests."""

from hashi_tutor.formats import puzzle_code
from hashi_tutor.generator.stored import lesson_boards

# 4.4.1
# .....
# 3.3.1
SMALL = "5x3m2:4a4a1e3a3a1"
SMALL_SOLVED = "A1=C1 A1=A3 C1-E1 C1-C3 A3-C3 C3-E3"
# B1-B3 and A2-C2 cross.
CROSSING = "?2.\n1.1\n.1."
# Two pairs of double bridges meet every number, but only the ring is one network.
RING = "2.2\n...\n2.2"
TWO_SOLUTIONS = "3.3\n...\n3.3"
# SMALL with a 2 for the 1 at E1.
MISTYPED = "4.4.2\n.....\n3.3.1"
# A lesson's board, as that is kept up with the ladder.
NEEDS_WHAT_IF = puzzle_code(lesson_boards("what-if")[0].with_links(()))
NINE_BY_NINE = "9x9m2:2d4a1j3a2a2c2c2a4a2e4c45b4j3b33c3f1b2c"
WEB = '{"kind":"web","hub":1,"numbers":[[3,4,2,2],[3,"?",4,3]]}'
# 95 islands.
DENSE = (
    "17x17m2:3a4b2b2a3a4c2a1b2b3a6a3b1b3a1g1a2e3a1b1b3a1d33a4a6b5b4a4a4g1l2b1b3a2a3d32a4b3b3a3c1c2e2h2d1a2a1b"
    "3a1c2a3b2a2b4a4a2c2b3a5a3b4a5b42a2b2a3b2a3a2c2b5a4b2a1a2h1a2b2a6a4a33c6a5b3a1g2b3a3b3a4b2a"
)
