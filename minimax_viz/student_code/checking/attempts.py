"""Tries a function on one tree and judges what it did; and shrinks a tree that it fails on."""

from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from io import StringIO
from math import inf

from minimax_viz.student_code.checking.models import RIGHT, best_moves
from minimax_viz.student_code.checking.samples import TreeLimits
from minimax_viz.student_code.hook import HookTaken
from minimax_viz.student_code.nested_lists.visits import Observation, Visit
from minimax_viz.student_code.nested_lists.watcher import Function, Watcher
from minimax_viz.student_code.own_data.call_log import CallLog, Routines
from minimax_viz.student_code.returns import Returns, as_number
from minimax_viz.student_code.spies import Nested, Spy, leaves_of, node_count

SPARE_LINES = 20_000
LINES_PER_NODE = 2_000
"""With `SPARE_LINES`, the most Python that one run may take. Counting lines gives the same result on any machine."""
MOST_DEPTH = 150
"""The most calls that may be open at once. No sample tree has more than 6 levels."""


class Outcome(IntEnum):
    """How an attempt ended. Each member is worse than those before it."""

    PASSED = 0
    WASTEFUL = auto()
    WRONG_MOVE = auto()
    WRONG_VALUE = auto()
    NO_NUMBER = auto()
    CHANGED_POSITION = auto()
    RAISED = auto()
    ENDLESS_LOOP = auto()
    ENDLESS_RECURSION = auto()


@dataclass(frozen=True)
class Attempt:
    """One run of the function."""

    tree: Nested
    outcome: Outcome
    seen: Observation
    """What the function did, as far as it came."""
    error: BaseException | None = None
    move: object = None
    """What the function returned as its move, if it is said to return one."""

    @property
    def value(self) -> float | None:
        """The value that the function returned."""
        return self.seen.root.value

    @property
    def index(self) -> int | None:
        """The function's move, if that is the index of a child. A leaf of the tree is a child, and not an index."""
        number = None if isinstance(self.move, Spy) else as_number(self.move)
        return number if isinstance(number, int) and 0 <= number < len(self.tree) else None


@dataclass(frozen=True)
class Examiner:
    """Tries one function on trees. `needs_cuts` says whether to count the leaves that it reads too."""

    function: Function
    needs_cuts: bool
    returns: Returns
    limits: TreeLimits
    routines: Routines = field(default_factory=dict)
    """The function's code, and what its runs so far have shown of which parts recur."""

    def attempt(self, tree: Nested, *, plain: bool = False) -> Attempt:
        """Run the function, with whatever it prints thrown away. With `plain`, its leaves are ordinary numbers."""
        log = CallLog(self.returns, known=self.routines)
        watcher = Watcher(tree, log, SPARE_LINES + LINES_PER_NODE * node_count(tree), MOST_DEPTH)
        argument = deepcopy(tree) if plain else watcher.tree.root
        error = None
        try:
            with redirect_stdout(StringIO()):
                watcher.run(self.function, argument)
        except HookTaken:
            raise
        except (Exception, SystemExit) as raised:
            error = raised
        move = self.returns.move_in(watcher.top.result) if self.returns.has_move else None
        attempt = Attempt(tree, Outcome.PASSED, Observation(watcher), error, move)
        if watcher.too_deep or isinstance(error, RecursionError):
            return replace(attempt, outcome=Outcome.ENDLESS_RECURSION)
        if watcher.stopped:
            return replace(attempt, outcome=Outcome.ENDLESS_LOOP)
        return replace(attempt, outcome=self._judge(attempt) if error is None else Outcome.RAISED)

    def _judge(self, attempt: Attempt) -> Outcome:
        tree, seen = attempt.tree, attempt.seen
        right = RIGHT.search(tree)
        read = len(seen.leaves)
        if self.returns.has_value and attempt.value != right.value:
            return Outcome.NO_NUMBER if attempt.value is None else Outcome.WRONG_VALUE
        if self.returns.has_move and attempt.index not in best_moves(tree):
            return Outcome.WRONG_MOVE
        if not self.needs_cuts or read <= len(right.leaves):
            return Outcome.PASSED
        # Two right functions can read more: one with another order of moves, and a fail-hard one that does not cut
        # on ties, since a value that is held at α or β only ever ties with it.
        reordered = as_visited(tree, seen.root, keep_rest=True)
        if read <= len(RIGHT.search(reordered).leaves):
            return Outcome.PASSED
        fail_hard = replace(RIGHT, fail_hard=True).search(reordered)
        return Outcome.PASSED if read == len(fail_hard.leaves) else Outcome.WASTEFUL


def as_visited(tree: Nested, visit: Visit, *, keep_rest: bool) -> Nested:
    """A tree with its children in the order visited. Those never visited come last, or are left out."""
    if not isinstance(tree, list):
        return tree
    rest = [child for index, child in enumerate(tree) if keep_rest and index not in visit.children]
    return [*(as_visited(tree[index], below, keep_rest=keep_rest) for index, below in visit.children.items()), *rest]


# Shrinking a counterexample

MOST_TRIES, MOST_NODES_TRIED = 1_500, 20_000
PLAIN_NUMBERS = (1, 2, 3, 4, 5, -1, -2, -3, 0)


def shrink(examiner: Examiner, failure: Attempt) -> Attempt:
    """The simplest tree found on which the function fails in the same way, by one small change after another."""
    tried: set[str] = set()
    nodes_tried = 0
    while True:
        most = complexity(failure.tree)
        for tree in _simpler(failure.tree, examiner.limits):
            if len(tried) == MOST_TRIES or nodes_tried > MOST_NODES_TRIED:
                return failure
            is_new = isinstance(tree, list) and repr(tree) not in tried
            if is_new and complexity(tree) < most and examiner.limits.allows(tree):
                tried.add(repr(tree))
                nodes_tried += node_count(tree)
                if (attempt := examiner.attempt(tree)).outcome == failure.outcome:
                    failure = attempt
                    break
        else:
            return failure


def complexity(tree: Nested) -> tuple[int, ...]:
    """What makes a tree hard to follow: its leaves, its nodes, ties, and then large, negative or zero numbers."""
    scores = [score for score, _ in leaves_of(tree)]
    ties = len(scores) - len(set(scores))
    negatives = sum(score < 0 for score in scores)
    oddness = sum(map(abs, scores)) + 10 * negatives + 20 * scores.count(0)
    return len(scores), node_count(tree), ties, oddness


def _simpler(tree: Nested, limits: TreeLimits) -> Iterator[Nested]:
    """Trees to try in this one's place: first with fewer nodes, and then with plainer numbers."""
    yield from _pruned(tree) if limits.branching is None else _shallower(tree)
    kinds = len({score for score, _ in leaves_of(tree)})
    for lowest in (1, -kinds, limits.low, limits.high - kinds + 1):
        if abs(lowest) != inf:
            yield _renumbered(tree, int(lowest))
    yield from _rescored(tree)


def _shallower(tree: Nested) -> Iterator[Nested]:
    """Uniform trees with fewer levels: the subtrees near the top, and the tree without its bottom level."""
    yield from tree
    yield from (grandchild for child in tree if isinstance(child, list) for grandchild in child)
    for choose in (min, max):
        yield _without_bottom(tree, choose)


def _without_bottom(node: Nested, choose: Callable[[list[int]], int]) -> Nested:
    """A uniform tree in which each node of the lowest inner level has become one of its leaves."""
    if isinstance(node[0], list):
        return [_without_bottom(child, choose) for child in node]
    return choose(node)


def _pruned(node: Nested) -> Iterator[Nested]:
    """Each way to make a subtree smaller by one change: put a descendant in a node's place, or drop a child."""
    if not isinstance(node, list):
        return
    yield from node
    yield from (grandchild for child in node if isinstance(child, list) for grandchild in child)
    yield from (score for score, _ in leaves_of(node))
    for index, child in enumerate(node):
        if len(node) > 1:
            yield node[:index] + node[index + 1 :]
        yield from ([*node[:index], smaller, *node[index + 1 :]] for smaller in _pruned(child))


def _rescored(node: Nested) -> Iterator[Nested]:
    """Each way to change one leaf of a subtree to a plain number, or to a power of ten."""
    if not isinstance(node, list):
        yield from PLAIN_NUMBERS
        yield from (10**digits * (1 if node > 0 else -1) for digits in range(1, len(str(abs(node)))))
        return
    for index, child in enumerate(node):
        yield from ([*node[:index], plainer, *node[index + 1 :]] for plainer in _rescored(child))


def _renumbered(tree: Nested, lowest: int) -> Nested:
    """The tree with its leaves numbered from `lowest`, in the same order of size."""
    ranks = {score: rank for rank, score in enumerate(sorted({score for score, _ in leaves_of(tree)}), lowest)}

    def copy(node: Nested) -> Nested:
        return list(map(copy, node)) if isinstance(node, list) else ranks[node]

    return copy(tree)
