"""The SAT solver of an installed copy. Its package holds other solvers too, which a site may not carry."""

from collections.abc import Sequence

import pysolvers
from pysat.solvers import Cadical195


class Backend:
    def __init__(self) -> None:
        self._sat = Cadical195()
        self.add = self._sat.add_clause
        self.close = self._sat.delete

    def solve(self, assumed: Sequence[int], conflicts: int) -> bool | None:
        """None if that many conflicts were not enough."""
        self._sat.conf_budget(conflicts)
        # This is `solve_limited`, but for the last argument. That would have the library catch Ctrl-C
        # by jumping out of the solver, which leaves its own handler in place and the signal blocked.
        answer: int = pysolvers.cadical195_solve_lim(self._sat.cadical, assumed, 0)
        return answer > 0 if answer else None

    def model(self) -> list[int]:
        return pysolvers.cadical195_model(self._sat.cadical) or []
