"""Help with a position as the player has it. Mistakes come first, and each level gives a little more."""

from collections.abc import Iterable, Sequence
from typing import Any

from hashi_tutor.errors import InputError
from hashi_tutor.limits import DEFAULT_TIME_LIMIT
from hashi_tutor.records.puzzle import AnyPuzzle, Link
from hashi_tutor.records.results import Advice, Hint, Mistake, Part, Role, Status, Stopped
from hashi_tutor.records.step import Step, additions, mentioned, without_repeats
from hashi_tutor.rules.ladder import LEVELS, Rule, hardest
from hashi_tutor.rules.model.clock import OutOfTimeError
from hashi_tutor.rules.model.position import Position
from hashi_tutor.rules.search import dead_ends
from hashi_tutor.rules.search.what_if import Search
from hashi_tutor.teaching.hints.arguing import Critic
from hashi_tutor.teaching.hints.mistakes import Blame, blame
from hashi_tutor.teaching.hints.next_move import NextMove, Run
from hashi_tutor.teaching.indexed_puzzle import IndexedPuzzle
from hashi_tutor.teaching.options import allowed_rules, deadline_after, named_path
from hashi_tutor.teaching.rating import attempt_to_rate
from hashi_tutor.teaching.recorder import Recorder
from hashi_tutor.teaching.solving import solve
from hashi_tutor.teaching.verdicts.checker import is_solution
from hashi_tutor.teaching.verdicts.sat import Solver
from hashi_tutor.words import hint_parts, transcript
from hashi_tutor.words.hint_parts import MOVE, REASONING, WHERE, WHICH_IDEA
from hashi_tutor.words.voice import Voice

# The places where a picture may have been misread: each an island, a link's ends, or nothing for anywhere.
Doubts = Sequence[Sequence[str]]


def hint(
    puzzle: AnyPuzzle,
    *,
    level: int = MOVE,
    all_moves: bool = False,
    path: str = "clearest",
    rules: Iterable[str] | None = None,
    max_level: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    doubtful: bool | Doubts = False,
) -> Hint:
    """A hint at level 1 (where to look), 2 (which idea), 3 (the reasoning) or 4 (the move).

    A `doubtful` position may have been misread from a picture: anywhere, or only in the places given.
    An argument that touches one of those blames nobody outright.
    """
    check_level(level)
    doubts: Doubts = [()] * doubtful if isinstance(doubtful, bool) else doubtful
    tutor = _Tutor(puzzle, level, all_moves, allowed_rules(rules, max_level), time_limit, doubts)
    try:
        return tutor.help(named_path(path) == "clearest")
    except OutOfTimeError:
        return tutor.stopped("time")


def check_level(level: int) -> None:
    if level not in hint_parts.LEVELS:
        raise InputError(f"a hint's level is 1, 2, 3 or 4, not {level}")


class _Tutor:
    def __init__(
        self,
        puzzle: AnyPuzzle,
        level: int,
        all_moves: bool,
        rules: Sequence[Rule],
        time_limit: float,
        doubts: Doubts,
    ) -> None:
        self._level, self._all_moves, self._rules, self._doubts = level, all_moves, rules, doubts
        self._deadline = deadline_after(time_limit)
        self._time_limit = time_limit
        self._indexed = indexed = IndexedPuzzle(puzzle)
        self._voice = Voice(puzzle)
        self._marks = indexed.bounds(puzzle.links)
        self._position = Position(indexed.board, self._marks)

    def help(self, is_clearest: bool) -> Hint:
        board = self._indexed.board
        if is_solution(board, self._position.low):
            return self._answer("solved", [self._verdict("solved")])
        if any(dead_ends.find_odd(Position(board))):
            return self._impossible()
        with Solver(board, self._deadline) as solver:
            if (solution := next(solver.solutions(self._marks), None)) is not None:
                return self._next_move(solver, solution, is_clearest)
            if (solution := solver.find()) is None:
                return self._impossible()
            return self._mistake(blame(self._indexed, solver, solution))

    def stopped(self, why: Stopped) -> Hint:
        verdict = self._verdict("out_of_time" if why == "time" else "out_of_rules")
        return self._answer("stopped", [verdict], stopped=why)

    def _next_move(self, solver: Solver, solution: list[int], is_clearest: bool) -> Hint:
        position, rules, indexed = self._position, self._rules, self._indexed
        next_move = NextMove(position, self._deadline)
        if run := next_move.easiest(rules):
            if is_clearest and not next_move.is_plain(run):
                run = next_move.lightest(run, self._up_to_its_level(run))
            runs = next_move.every_run(rules, run) if self._all_moves else [run]
        else:
            envelope = solver.envelope(self._marks, solution)
            if envelope.fewest == position.low:
                differing = [link for link, most in enumerate(envelope.most) if most > position.low[link]]
                look = indexed.named(indexed.board.ends[indexed.links_in_order(differing)[0]])
                verdict = self._verdict("ambiguous", look, bool(self._doubts))
                return self._answer("ambiguous", [verdict], look=look, doubtful=bool(self._doubts))
            runs = [next_move.by_what_if(Search(rules, self._deadline, envelope))]
            if not runs[0]:
                return self.stopped("rules")
        moves = [self._advice(self._record(next_move.whole(run))) for run in runs]
        if self._all_moves:
            return self._list(moves)
        return Hint(puzzle=indexed.puzzle, status="hint", level=self._level, **dict(moves[0]))

    def _up_to_its_level(self, run: Run) -> list[Rule]:
        """The allowed rules that are no harder than the puzzle, or than this run."""
        turns = attempt_to_rate(self._indexed, self._rules, self._deadline).turns
        top = hardest(step.rule for step in (*run, *(turn.deduction for turn in turns))).level
        return [rule for rule in self._rules if LEVELS.index(rule.level) <= LEVELS.index(top)]

    def _advice(self, steps: tuple[Step, ...]) -> Advice:
        level, parts = self._level, hint_parts.advice(self._voice, self._level, steps)
        return Advice(
            text=transcript.plain(parts),
            parts=parts,
            rule=steps[-1].rule if level >= WHICH_IDEA else None,
            hardest_rule=hardest(step.rule for step in steps).id if level >= WHICH_IDEA else None,
            # One island, since naming both ends of a link would all but give the move.
            look=steps[-1].focus[:1],
            steps=steps if level == MOVE else (),
            draw=self._to_draw(steps[-1:]) if level == MOVE else (),
        )

    def _list(self, moves: list[Advice]) -> Hint:
        if self._level < MOVE:
            # At these levels two moves at one island may read the same.
            moves = list(dict.fromkeys(moves))
        steps = without_repeats(step for move in moves for step in move.steps)
        opening = self._verdict("open_places" if self._level < MOVE else "open_moves", len(moves))
        return self._answer(
            "hint",
            [opening, *(Part(role="option", parts=move.parts) for move in moves)],
            rule=moves[0].rule,
            hardest_rule=moves[0].hardest_rule,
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
        level, count = self._level, len(blamed.wrong)
        if level == WHERE and not self._doubts:
            return self._answer("mistake", [self._how_many(count, False)])
        critic = Critic(self._indexed, self._voice, blamed, self._deadline)
        first, *others = mistakes = critic.mistakes(argues_all=level == MOVE)
        doubtful = self._touches_a_doubt(first)
        opening = self._how_many(count, doubtful)
        if level == WHERE:
            return self._answer("mistake", [opening], doubtful=doubtful)
        centre, *around = self._neighbourhood(first)
        rule = hardest(step.rule for step in first.steps).id if first.steps else None
        look = self._indexed.named([centre, *around])
        facts: dict[str, Any] = {"rule": rule, "hardest_rule": rule, "look": look, "doubtful": doubtful}
        name = self._indexed.names[centre]
        if level == WHICH_IDEA:
            where = self._part("where", "roughly_first" if others else "roughly", name)
            return self._answer("mistake", [opening, where], **facts)
        if level == REASONING:
            parts = [opening if doubtful else self._part("where", "roughly", name)]
            return self._answer("mistake", [*parts, *hint_parts.against(self._voice, first)], **facts)
        parts = []
        for mistake in mistakes if self._all_moves else [first]:
            macro = "perhaps_take_back" if self._touches_a_doubt(mistake) else "take_back"
            parts.append(self._part("move", macro, mistake))
            parts += hint_parts.against(self._voice, mistake) if mistake.steps or mistake is first else ()
        if others and not self._all_moves:
            parts.append(self._part("note", "more_to_check" if self._doubts else "more_to_come", len(others)))
        parts += [self._part("note", "first_wrong", blamed.first_move)] if blamed.first_move else []
        return self._answer(
            "mistake",
            parts,
            # A record's steps start from all its marks.
            steps=self._record(critic.against_all()) if first.set_aside else first.steps,
            wrong=tuple(mistake.link for mistake in mistakes),
            mistakes=mistakes,
            first_wrong_move=blamed.first_move,
            **facts,
        )

    def _how_many(self, count: int, doubtful: bool) -> Part:
        board, low = self._indexed.board, self._position.low
        if doubtful or (self._doubts and count > 1):
            return self._verdict("misread" if doubtful else "one_for_sure", count)
        is_met = None not in board.numbers and not any(self._position.need)
        crosses = any(low[a] and low[b] for a, others in enumerate(board.crossing) for b in others)
        return self._verdict("in_pieces" if is_met and not crosses else "mistaken", count)

    def _touches_a_doubt(self, mistake: Mistake) -> bool:
        used = {mistake.link.a, mistake.link.b}.union(*map(mentioned, mistake.steps))
        # An island where we saw water could change any link, so that doubt is never beside the point.
        unused = set(self._indexed.names) - used if mistake.steps else set()
        return not all(doubt and unused.issuperset(doubt) for doubt in self._doubts)

    def _neighbourhood(self, mistake: Mistake) -> list[int]:
        """The end of the wrong mark that the argument starts from, and then that island's neighbours."""
        board, names = self._indexed.board, self._indexed.names
        counted = {at for step in mistake.steps[:1] for at in step.focus}
        ends = board.ends[self._indexed.index(mistake.link)]
        centre = max(ends, key=lambda island: (names[island] in counted, len(board.around[island])))
        return [centre, *(to for _, to in board.around[centre])]

    def _impossible(self) -> Hint:
        doubtful = bool(self._doubts)
        parts = [self._verdict("impossible", doubtful)]
        if self._level == WHERE:
            return self._answer("impossible", parts, doubtful=doubtful)
        bare = solve(self._indexed.puzzle.with_links(()), time_limit=self._time_limit)
        steps = () if bare.stopped else bare.steps
        look = steps[-1].focus if steps else ()
        rule = hardest(step.rule for step in steps).id if steps else None
        if self._level >= REASONING:
            parts += hint_parts.refutation(self._voice, steps)
            if repairs := self._voice.say("verdicts", "repairs", bare.repairs):
                parts.append(Part(role="note", text=repairs))
        # A record's steps start from its marks, and this argument starts from none.
        shown = steps if self._level == MOVE and not self._marks else ()
        facts = {"rule": rule, "hardest_rule": rule, "look": look, "doubtful": doubtful}
        return self._answer("impossible", parts, steps=shown, **facts)

    def _record(self, run: Run) -> tuple[Step, ...]:
        return Recorder(self._indexed, self._voice, self._marks).record(run)

    def _verdict(self, macro: str, *facts: object) -> Part:
        return self._part("verdict", macro, *facts)

    def _part(self, role: Role, macro: str, *facts: object) -> Part:
        return Part(role=role, text=self._voice.say("hints", macro, *facts))

    def _answer(self, status: Status, parts: Sequence[Part], **more: Any) -> Hint:
        puzzle, text = self._indexed.puzzle, transcript.plain(parts, in_full=self._all_moves)
        return Hint(puzzle=puzzle, status=status, level=self._level, text=text, parts=tuple(parts), **more)
