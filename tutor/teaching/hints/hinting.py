"""Help with a position as the player has it. Mistakes come first, and each level gives a little more."""

from collections.abc import Iterable, Sequence
from typing import Any

from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle, Link
from hashi_tutor.records.results import Advice, Hint, Status, Stopped
from hashi_tutor.records.step import Step, additions, without_repeats
from hashi_tutor.rules.ladder import Rule, hardest
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import dead_ends
from hashi_tutor.rules.search.what_if import Search
from hashi_tutor.teaching.hints import next_move
from hashi_tutor.teaching.hints.mistakes import Blame, blame, diagnose
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.options import allowed_rules, deadline_after
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.teaching.solving import solve
from hashi_tutor.teaching.verdicts.checker import is_solution
from hashi_tutor.teaching.verdicts.sat import Solver
from hashi_tutor.words import transcript
from hashi_tutor.words.voice import Voice

WHERE, WHICH_RULE, REASONING, MOVE = LEVELS = range(1, 5)


def hint(
    puzzle: AnyPuzzle,
    *,
    level: int = MOVE,
    all_moves: bool = False,
    rules: Iterable[str] | None = None,
    max_level: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    doubtful: bool = False,
) -> Hint:
    """A hint at level 1 (where to look), 2 (which rule), 3 (the reasoning) or 4 (the move).

    A `doubtful` position may have been misread from a picture, so the words blame nobody outright.
    """
    check_level(level)
    tutor = _Tutor(puzzle, level, allowed_rules(rules, max_level), time_limit, doubtful)
    try:
        return tutor.help(all_moves)
    except OutOfTimeError:
        return tutor.stopped("time")


def check_level(level: int) -> None:
    if level not in LEVELS:
        raise InputError(f"a hint's level is 1, 2, 3 or 4, not {level}")


class _Tutor:
    def __init__(
        self, puzzle: AnyPuzzle, level: int, rules: Sequence[Rule], time_limit: float, doubtful: bool
    ) -> None:
        self._doubtful = doubtful
        self._deadline = deadline_after(time_limit)
        self._time_limit = time_limit
        self._level = level
        self._rules = rules
        self._indexed = indexed = IndexedPuzzle(puzzle)
        self._voice = Voice(puzzle)
        self._marks = indexed.bounds(puzzle.links)
        self._position = Position(indexed.board, self._marks)

    def help(self, all_moves: bool) -> Hint:
        board = self._indexed.board
        if is_solution(board, self._position.low):
            return self._answer("solved", self._say("solved"))
        if any(dead_ends.find_odd(Position(board))):
            return self._impossible()
        with Solver(board, self._deadline) as solver:
            if (solution := next(solver.solutions(self._marks), None)) is not None:
                return self._next_move(solver, solution, all_moves)
            if (solution := solver.find()) is None:
                return self._impossible()
            return self._mistake(blame(self._indexed, solver, solution))

    def stopped(self, why: Stopped) -> Hint:
        return self._answer("stopped", self._say("stopped", why), stopped=why)

    def _next_move(self, solver: Solver, solution: list[int], all_moves: bool) -> Hint:
        position, rules, deadline = self._position, self._rules, self._deadline
        chain_search = next_move.search_for_a_bridge(position, deadline)
        if run := next_move.run_by_named_rules(chain_search, rules):
            runs = next_move.every_run(position, rules, deadline, run) if all_moves else [run]
        else:
            envelope = solver.envelope(self._marks, solution)
            if envelope.fewest == position.low:
                differing = [link for link, most in enumerate(envelope.most) if most > position.low[link]]
                look = self._indexed.named(
                    self._indexed.board.ends[self._indexed.links_in_order(differing)[0]]
                )
                return self._answer("ambiguous", self._say("ambiguous", look, self._doubtful), look=look)
            runs = [next_move.run_by_what_if(chain_search, Search(rules, deadline, envelope))]
            if not runs[0]:
                return self.stopped("rules")
        moves = [self._advice(self._recorder().record(run)) for run in runs]
        return self._list(moves) if all_moves else self._answer("hint", **dict(moves[0]))

    def _advice(self, steps: tuple[Step, ...]) -> Advice:
        level = self._level
        rule = hardest(step.rule for step in steps).id
        key = next(step for step in reversed(steps) if step.rule == rule)
        # One island, since naming both ends of a link would all but give the move.
        look = key.focus[:1]
        return Advice(
            text=transcript.advice(self._voice, level, key, steps),
            rule=rule if level >= WHICH_RULE else None,
            look=look,
            steps=steps if level == MOVE else (),
            draw=self._to_draw(steps[-1:]) if level == MOVE else (),
        )

    def _list(self, moves: list[Advice]) -> Hint:
        if self._level < REASONING:
            # At these levels two moves at one island may read the same.
            moves = list(dict.fromkeys(moves))
        steps = without_repeats(step for move in moves for step in move.steps)
        return self._answer(
            "hint",
            transcript.listing(self._voice, self._level, [move.text for move in moves]),
            rule=moves[0].rule,
            look=tuple({at: None for move in moves for at in move.look}),
            steps=steps,
            draw=self._to_draw(steps),
            moves=tuple(moves),
        )

    def _to_draw(self, steps: Sequence[Step]) -> tuple[Link, ...]:
        """As a player would mark them: "at least this many", within any limit that they have set."""
        indexed = self._indexed
        totals = {(added.a, added.b): added.drawn + added.more for step in steps for added in additions(step)}
        links = [indexed.index(Link(a=a, b=b, min=0, max=0)) for a, b in totals]
        return tuple(
            indexed.link(link, total, self._position.high[link])
            for link, total in zip(links, totals.values(), strict=True)
        )

    def _mistake(self, blamed: Blame) -> Hint:
        indexed, level, position = self._indexed, self._level, self._position
        all_met = all(
            number is None or not need
            for number, need in zip(indexed.board.numbers, position.need, strict=True)
        )
        crossed = any(
            position.low[a] and position.low[b]
            for a, others in enumerate(indexed.board.crossing)
            for b in others
        )
        is_apart = all_met and not crossed and None not in indexed.board.numbers
        opening = self._say("misread" if self._doubtful else "apart" if is_apart else "mistaken")
        if level == WHERE:
            return self._answer("mistake", opening)
        steps, mistakes = diagnose(indexed, self._voice, blamed, self._deadline)
        ends = indexed.board.ends[indexed.index(mistakes[0].link)]
        centre = max(ends, key=lambda island: len(indexed.board.around[island]))
        look = indexed.named({centre, *(to for _, to in indexed.board.around[centre])})
        rule = hardest(step.rule for step in steps).id if steps else None
        if level == WHICH_RULE:
            roughly = self._say("roughly", indexed.names[centre])
            return self._answer("mistake", f"{opening} {roughly}", rule=rule, look=look)
        if level == REASONING:
            text = transcript.refutation(self._voice, opening, steps)
            return self._answer("mistake", text, rule=rule, look=look)
        text = transcript.mistakes(self._voice, mistakes, blamed.first_move, self._doubtful)
        wrong_links = tuple(mistake.link for mistake in mistakes)
        return self._answer(
            "mistake",
            text,
            rule=rule,
            look=look,
            steps=steps,
            wrong=wrong_links,
            mistakes=mistakes,
            first_wrong_move=blamed.first_move,
        )

    def _impossible(self) -> Hint:
        opening = self._say("impossible", self._doubtful)
        if self._level == WHERE:
            return self._answer("impossible", opening)
        bare = solve(self._indexed.puzzle.with_links(()), time_limit=self._time_limit)
        steps = () if bare.stopped else bare.steps
        look = steps[-1].focus if steps else ()
        rule = hardest(step.rule for step in steps).id if steps else None
        text = opening
        if self._level >= REASONING:
            text = transcript.refutation(
                self._voice, opening, steps, self._voice.say("verdicts", "repairs", bare.repairs)
            )
        # A record's steps start from its marks, and this argument starts from none.
        shown = steps if self._level == MOVE and not self._marks else ()
        return self._answer("impossible", text, rule=rule, look=look, steps=shown)

    def _recorder(self) -> Recorder:
        return Recorder(self._indexed, self._voice, self._marks)

    def _say(self, what: str, *facts: object) -> str:
        return self._voice.say("hints", what, *facts)

    def _answer(self, status: Status, text: str, **more: Any) -> Hint:
        return Hint(puzzle=self._indexed.puzzle, status=status, level=self._level, text=text, **more)
