"""The SAT solver of a site: cdclkit, which is plain Python under a licence that any publisher can meet."""

from collections.abc import Sequence

from cdclkit import Config, Solver, from_dimacs

# A conflict takes about this many times as long as in CaDiCaL.
_SLOWER = 10


class Backend:
    def __init__(self) -> None:
        # Both would lead it back to models that fall apart, and a walk cannot be interrupted.
        self._sat = Solver(config=Config(target_phase=False, walk_flips=0))
        self.add = self._sat.add_clause_dimacs

    def close(self) -> None:
        """It holds nothing that Python does not free."""

    def solve(self, assumed: Sequence[int], conflicts: int) -> bool | None:
        """None if the time that CaDiCaL would spend on that many conflicts was not enough."""
        self._sat.ensure_vars(max(map(abs, assumed), default=0))
        answer: bool | None = self._sat.solve(list(map(from_dimacs, assumed)), conflicts // _SLOWER)
        return answer

    def model(self) -> list[int]:
        literals: list[int] = self._sat.model_dimacs()
        return literals
