"""The last resort: suppose one thing, follow easier rules, and meet a contradiction."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from hashi_tutor.rules.ladder import NESTED_WHAT_IF, ROUTINE, RULES, WHAT_IF, Rule
from hashi_tutor.rules.model.deduction import Changes, Deduction
from hashi_tutor.rules.model.position import Bound, Position
from hashi_tutor.rules.search.chain_search import ANY_LENGTH, ChainSearch, Toolkit
from hashi_tutor.rules.techniques import two_colours

# Plain rules make a chain easier to read, but not at any length. Each round is tried only if those
# before it found nothing: whether it may use rules above medium, and the most steps it may take.
ROUNDS = (False, 4), (False, 6), (True, 6), (False, 9), (True, 9), (True, 15), (True, ANY_LENGTH)
# Nested arguments are slow to find, so the shortest is chosen from only this many.
NESTED_CANDIDATES = 6


class Envelope(NamedTuple):
    """The fewest and the most bridges that the solutions have on each link."""

    fewest: Sequence[int]
    most: Sequence[int]


class Search(NamedTuple):
    """What a what-if may use."""

    rules: Sequence[Rule]
    deadline: float
    # What holds in a solution can never lead to a contradiction. This saves time, and is never a reason.
    envelope: Envelope | None = None


def find(position: Position, search: Search) -> Deduction | None:
    """The shortest what-if on offer. The named rules must have nothing left to say."""
    suppositions = list(_suppositions(position, search))
    plain, full = Toolkit(_chain_rules(search, harder=False)), Toolkit(_chain_rules(search, harder=True))
    # Those that ran dry with room to spare. A higher limit would get them no further.
    stalled: set[tuple[bool, Bound]] = set()
    for harder, limit in ROUNDS:
        best = None
        for supposition in suppositions:
            if (harder, supposition) in stalled:
                continue
            chain_search = _suppose(position, supposition, search, limit)
            if chain := chain_search.follow(full if harder else plain):
                best, limit = _refutation(WHAT_IF, position, supposition, chain), chain_search.limit
            elif not chain_search.was_cut_short:
                stalled.add((harder, supposition))
        if best:
            return best
    return None


def like(
    model: Deduction, position: Position, search: Search, longer: int, is_wanted: Callable[[Changes], bool]
) -> Iterator[Deduction]:
    """Each what-if with a wanted conclusion that is at most so much longer than this one, and as plain."""
    toolkit = Toolkit(_chain_rules(search, _is_harder(model)))
    for supposition in _suppositions(position, search):
        if not is_wanted(_denial(position, supposition)):
            continue
        if chain := _suppose(position, supposition, search, len(model.chain) + longer).follow(toolkit):
            yield _refutation(WHAT_IF, position, supposition, chain)


def every(position: Position, search: Search, harder: bool, limit: int) -> Iterator[Deduction]:
    """Each what-if of one round."""
    toolkit = Toolkit(_chain_rules(search, harder))
    for supposition in _suppositions(position, search):
        if chain := _suppose(position, supposition, search, limit).follow(toolkit):
            yield _refutation(WHAT_IF, position, supposition, chain)


def again(model: Deduction, position: Position, search: Search) -> Deduction | None:
    """The same supposition in another position, if it still fails there, and no less plainly."""
    if (supposition := model.suppose) is None or not position.narrows([supposition, *model.changes]):
        return None
    rules = _chain_rules(search, harder=_is_harder(model))
    chain_search = _suppose(position, supposition, search, model.length())
    chain = press(chain_search, Search(rules, search.deadline), _depth(model) - 1)
    rule = NESTED_WHAT_IF if any(step.chain for step in chain) else WHAT_IF
    return _refutation(rule, position, supposition, chain) if chain else None


def find_nested(position: Position, search: Search, depth: int) -> Deduction | None:
    """A what-if whose chain holds what-ifs, at most `depth` levels of them."""
    found: list[Deduction] = []
    inside = Search(_chain_rules(search, harder=True), search.deadline)
    for supposition in _suppositions(position, search):
        chain_search = _suppose(position, supposition, search, ANY_LENGTH)
        if chain := press(chain_search, inside, depth):
            found.append(_refutation(NESTED_WHAT_IF, position, supposition, chain))
            if len(found) == NESTED_CANDIDATES:
                break
    return min(found, key=Deduction.length, default=None)


def press(chain_search: ChainSearch, search: Search, depth: int) -> tuple[Deduction, ...]:
    """Pursue a goal with the named rules, and at each halt with what-ifs, at most `depth` levels of them."""
    toolkit = Toolkit(search.rules)
    while not chain_search.follow(toolkit):
        step = flattest(chain_search.position, search, depth)
        if step is None:
            break
        chain_search.offer(step)
    return chain_search.best


def depth_allowed(rules: Sequence[Rule]) -> int:
    """How many levels of what-if these rules allow."""
    return ANY_LENGTH if NESTED_WHAT_IF in rules else int(WHAT_IF in rules)


def flattest(position: Position, search: Search, depth: int) -> Deduction | None:
    """A what-if with as few levels as will do, up to `depth`."""
    step = find(position, search) if depth else None
    # Each level decides something, so nesting deeper than there are things to decide finds nothing.
    for inner in range(1, min(depth, sum(position.free))):
        if step:
            break
        step = find_nested(position, search, inner)
    return step


def _is_harder(step: Deduction) -> bool:
    return any(RULES[link.rule].level not in ROUTINE for link in step.chain[:-1])


def _depth(step: Deduction) -> int:
    return 1 + max(map(_depth, step.chain)) if step.chain else 0


def _chain_rules(search: Search, harder: bool) -> list[Rule]:
    # No reader could colour a whole region and add it up while holding supposed bridges in mind.
    return [rule for rule in search.rules if rule.level in ROUTINE or (harder and rule.id != two_colours.ID)]


def _suppositions(position: Position, search: Search) -> Iterator[Bound]:
    """The mildest first, since ruling those out says the most."""
    cap, envelope = position.board.cap, search.envelope
    for severity in range(cap):
        for link, free in enumerate(position.free):
            if severity < free:
                low = position.low[link]
                fewest, most = low + severity + 1, low + free - severity - 1
                if envelope is None or envelope.fewest[link] > most:
                    yield link, 0, most
                if envelope is None or envelope.most[link] < fewest:
                    yield link, fewest, cap


def _suppose(position: Position, supposition: Bound, search: Search, limit: int) -> ChainSearch:
    trial = position.copy()
    trial.narrow(*supposition)
    return ChainSearch(trial, search.deadline, limit)


def _denial(position: Position, supposition: Bound) -> Changes:
    link, fewest, most = supposition
    return ((link, 0, fewest - 1) if fewest else (link, most + 1, position.board.cap),)


def _refutation(rule: Rule, position: Position, supposition: Bound, chain: Iterable[Deduction]) -> Deduction:
    """The step that rules the supposition out. It cites what its chain takes from the real position."""
    steps = tuple(chain)
    low, high = position.low, position.high
    return Deduction(
        rule.id,
        position.board.ends[supposition[0]],
        _denial(position, supposition),
        tuple({island: None for step in steps for island in step.islands}),
        tuple({each: low[each] for step in steps for each, n in step.lows if 0 < n <= low[each]}.items()),
        tuple({each: high[each] for step in steps for each, n in step.highs if n >= high[each]}.items()),
        any(step.connected for step in steps),
        suppose=supposition,
        chain=steps,
    )
