"""Playing a saved walkthrough through, so that one that was edited is refused and never told as true."""

from collections.abc import Iterable, Sequence

from hashi_tutor.errors import InputError
from hashi_tutor.records.puzzle import Link
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.records.step import Addition, Case, Count, DeadEnd, Step
from hashi_tutor.rules.ladder import LADDER, RULES
from hashi_tutor.rules.model.position import Bound, Position
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.verdicts.checker import is_solution, networks

_SOLUTIONS_DUE = {"none": 0, "undecided": 0, "unique": 1, "multiple": 2}


class _UntrueError(Exception):
    """The message finishes a sentence that starts with the place."""


def replay(walkthrough: Walkthrough) -> None:
    """Raises an InputError that names the first step, or other part, that does not hold."""
    player = _Replay(IndexedPuzzle(walkthrough.puzzle))
    position = Position(player.board, player.bounds(walkthrough.puzzle.links))
    # A refutation is a slice of a solve, in which a move may have a simpler name than it was found under.
    player.play(walkthrough.steps, position, "", by_name=walkthrough.verdict != "none")
    try:
        player.check_ending(walkthrough, position)
    except _UntrueError as fault:
        raise InputError(f"the walkthrough {fault}") from None


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise _UntrueError(fault)


class _Replay:
    def __init__(self, indexed: IndexedPuzzle) -> None:
        self.board = indexed.board
        self._islands = {name: island for island, name in enumerate(indexed.names)}
        self._links = {frozenset(indexed.ends(link)): link for link in range(len(self.board.ends))}

    def bounds(self, links: Iterable[Link]) -> list[Bound]:
        return [(self._link(link.a, link.b), link.min, link.max) for link in links]

    def play(self, steps: Sequence[Step], position: Position, under: str, *, by_name: bool = False) -> None:
        for number, step in enumerate(steps, 1):
            label = f"{under}{number}"
            try:
                _require(step.changes or number == len(steps), "is a contradiction, but steps follow it")
                self._check_facts(step, position)
                if step.suppose or step.chain:
                    self._check_what_if(step, position, label)
                elif step.changes:
                    self._check_changes(step, position, by_name)
            except _UntrueError as fault:
                raise InputError(f"step {label} {fault}") from None
            for bound in self.bounds(step.changes):
                position.narrow(*bound)

    def check_ending(self, walkthrough: Walkthrough, position: Position) -> None:
        verdict, steps = walkthrough.verdict, walkthrough.steps
        solutions = set()
        for solution in walkthrough.solutions:
            bridges = [0] * len(self.board.ends)
            for link, count, _ in self.bounds(solution):
                bridges[link] = count
            _require(is_solution(self.board, bridges), "gives a solution that breaks the rules")
            fits = all(low <= bridges[link] <= high for link, low, high in position.bounds())
            _require(fits, "gives a solution that its marks and steps rule out")
            solutions.add(tuple(bridges))
        due = _SOLUTIONS_DUE[verdict]
        is_due = len(solutions) == len(walkthrough.solutions) == due
        _require(is_due, f"has the verdict {verdict}, which takes {due} different solutions")
        is_refuted = bool(steps) and not steps[-1].changes
        _require(
            verdict in ("none", "undecided") or not is_refuted, "has both a solution and a contradiction"
        )
        if not walkthrough.stopped:
            _require(verdict != "undecided", "has no verdict, although nothing stopped it")
            end = f"after step {len(steps)}" if steps else "with no steps"
            _require(verdict != "unique" or position.is_decided(), f"ends {end}, before the board is solved")
            _require(verdict != "none" or is_refuted, f"ends {end}, before any contradiction")

    def _check_facts(self, step: Step, position: Position) -> None:
        """All that the words and the picture are made from."""
        low, high = position.low, position.high
        changes, before = self.bounds(step.changes), self.bounds(step.before)
        now = [(link, low[link], high[link]) for link, _, _ in changes]
        _require(before == now, "does not start from the position that the steps before it leave")
        is_narrower = all(low[link] <= fewest <= most <= high[link] for link, fewest, most in changes)
        _require(is_narrower and position.narrows(changes), "has a change that narrows nothing")
        for link, fewest, most in self.bounds(step.because.links):
            _require(fewest <= low[link] and high[link] <= most, "cites a fact that is not yet known")
        for count in step.counts:
            self._check_count(count, position)
        for case in step.cases:
            self._check_case(case, position)
        _require(step.changes or step.dead_end, "changes nothing, and has no dead end")
        if step.dead_end:
            self._check_dead_end(step.dead_end, position)

    def _check_changes(self, step: Step, position: Position, by_name: bool) -> None:
        """The rules are sound, so a change holds if one of them finds it here."""
        unproven = {
            (link, True, low) for link, low, _ in self.bounds(step.changes) if low > position.low[link]
        }
        unproven |= {
            (link, False, -top) for link, _, top in self.bounds(step.changes) if top < position.high[link]
        }
        focus, everywhere = self._indices(step.focus), range(self.board.size)
        about = set(focus), set(self._indices(step.group)), step.total
        searches = [(RULES[step.rule], focus), (RULES[step.rule], everywhere)]
        for rule, islands in searches if by_name else [*searches, *((rule, everywhere) for rule in LADDER)]:
            for found in rule.find(position, islands) if rule.find else ():
                if by_name and about != (set(found.focus), set(found.group), found.total):
                    continue
                for link, low, high in found.changes:
                    unproven -= {(link, True, n) for n in range(low + 1)}
                    unproven -= {(link, False, -n) for n in range(high, self.board.cap)}
                if not unproven:
                    return
        raise _UntrueError(f"does not follow by {step.rule} from the position before it")

    def _check_what_if(self, step: Step, position: Position, label: str) -> None:
        if step.suppose is None or not step.chain or step.chain[-1].changes:
            raise _UntrueError("needs a supposition, and a chain that ends in a contradiction")
        ((link, fewest, most),) = self.bounds([step.suppose])
        known = set(range(position.low[link], position.high[link] + 1))
        left = known.difference(range(fewest, most + 1))
        for changed, low, high in self.bounds(step.changes):
            _require(changed == link and left <= set(range(low, high + 1)), "rules out more than it supposed")
        _require(step.changes and left != known, "supposes what is already ruled out")
        inner = position.copy()
        inner.narrow(link, fewest, most)
        self.play(step.chain, inner, f"{label}.")

    def _check_count(self, count: Count, position: Position) -> None:
        (island,) = self._indices([count.at])
        need = position.need[island]
        _require(count.need == need, f"says that {count.at} needs {count.need} more, but it needs {need}")
        for outlet in count.outlets:
            link, (other,) = self._link(count.at, outlet.to), self._indices([outlet.to])
            room = position.high[link] - position.low[link]
            is_true = (
                outlet.drawn == position.low[link] and min(room, position.need[other]) <= outlet.room <= room
            )
            is_blocked = any(position.low[crossing] for crossing in self.board.crossing[link])
            causes = {"cap": outlet.drawn + outlet.room == self.board.cap, "blocked": is_blocked}
            _require(
                is_true and causes.get(outlet.limit, True),
                f"miscounts the link between {count.at} and {outlet.to}",
            )

    def _check_case(self, case: Case, position: Position) -> None:
        trial = self._with(case.added, position)
        for forced in case.forced:
            self._check_count(forced.count, trial)
        for forced in case.forced:
            trial = self._with(forced.added, trial)
        self._check_dead_end(case.dead_end, trial)

    def _with(self, added: Sequence[Addition], position: Position) -> Position:
        bridges = [(self._link(each.a, each.b), each.more) for each in added]
        for each, (link, more) in zip(added, bridges, strict=True):
            fits = each.drawn == position.low[link] and 0 < more <= self.board.cap - each.drawn
            _require(fits, f"miscounts the link between {each.a} and {each.b}")
        return position.with_bridges(bridges)

    def _check_dead_end(self, end: DeadEnd, position: Position) -> None:
        board, group = self.board, self._indices(end.group)
        if end.count:
            self._check_count(end.count, position)
        if end.kind == "crossed":
            links = [self._link(*pair) for pair in end.links]
            holds = len(links) == 2 and links[0] in board.crossing[links[1]]
            holds = holds and all(position.low[link] for link in links)
        elif end.kind in ("overfull", "short"):
            counted = self._indices([end.count.at] if end.count else [])
            holds = any(not 0 <= position.need[island] <= position.room[island] for island in counted)
        else:
            usable = position.free if end.kind == "odd" else list(map(max, position.low, position.free))
            inside = set(group)
            is_closed = all(
                inside.issuperset(part) or inside.isdisjoint(part) for part in networks(board, usable)
            )
            needs = [position.need[island] for island in inside]
            holds = (
                is_closed
                and {
                    "sealed": 0 < len(inside) < board.size and not any(needs),
                    "split": 0 < len(inside) < board.size,
                    "odd": sum(needs) == end.total and end.total % 2 == 1,
                }[end.kind]
            )
        _require(holds, "meets a dead end that is not there")

    def _link(self, a: str, b: str) -> int:
        if (link := self._links.get(frozenset((a, b)))) is None:
            raise _UntrueError(f"joins {a} and {b}, which are not neighbours")
        return link

    def _indices(self, names: Iterable[str]) -> Sequence[int]:
        return [self._islands[name] for name in names]
