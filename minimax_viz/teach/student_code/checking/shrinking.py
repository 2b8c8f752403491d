"""Makes a tree on which a function fails as small and plain as it will go."""

from collections.abc import Callable, Iterator
from math import inf

from minimax_viz.teach.student_code.checking.attempts import Attempt, Examiner
from minimax_viz.teach.student_code.checking.samples import TreeLimits
from minimax_viz.teach.student_code.nested_lists.measures import leaves_of, node_count
from minimax_viz.teach.student_code.spies import Nested

MOST_TRIES, MOST_NODES_TRIED = 1_500, 20_000
PLAIN_NUMBERS = (1, 2, 3, 4, 5, -1, -2, -3, 0)


def shrink(examiner: Examiner, failure: Attempt) -> Attempt:
    """Take one simpler tree after another that fails in the same way, until there is none."""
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
                if (attempt := examiner.attempt(tree)).fault == failure.fault:
                    failure = attempt
                    break
        else:
            return failure


def complexity(tree: Nested) -> tuple[int, ...]:
    """What makes a tree hard to follow: its leaves, its nodes, ties, and then large, negative or zero numbers."""
    scores = [score for score, _ in leaves_of(tree)]
    oddness = sum(abs(score) + 10 * (score <= 0) + 10 * (score == 0) for score in scores)
    return len(scores), node_count(tree), len(scores) - len(set(scores)), oddness


def _simpler(tree: Nested, limits: TreeLimits) -> Iterator[Nested]:
    """Trees to try in this one's place: first with fewer nodes, and then with plainer numbers."""
    yield from _pruned(tree) if limits.branching is None else _shallower(tree)
    kinds = len({score for score, _ in leaves_of(tree)})
    for lowest in (1, -kinds, limits.low, limits.high - kinds + 1):
        if abs(lowest) != inf:
            yield renumbered(tree, int(lowest))
    yield from _rescored(tree)


def _shallower(tree: Nested) -> Iterator[Nested]:
    """Uniform trees with fewer levels: the subtrees near the top, and the tree without its bottom level."""
    yield from tree
    yield from (grandchild for child in tree if isinstance(child, list) for grandchild in child)
    for choose in (min, max):
        yield _without_bottom(tree, choose)


def _without_bottom(node: Nested, choose: Callable[[list[int]], int]) -> Nested:
    if isinstance(node[0], list):
        return [_without_bottom(child, choose) for child in node]
    return choose(node)


def _pruned(node: Nested) -> Iterator[Nested]:
    """A subtree with one change: something below it in its place, or a child less."""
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
    """A subtree with one leaf changed to a plain number, or a round one."""
    if not isinstance(node, list):
        yield from PLAIN_NUMBERS
        yield from (10**digits * (1 if node > 0 else -1) for digits in range(1, len(str(abs(node)))))
        return
    for index, child in enumerate(node):
        yield from ([*node[:index], plainer, *node[index + 1 :]] for plainer in _rescored(child))


def renumbered(tree: Nested, lowest: int) -> Nested:
    """The tree with its leaves numbered from `lowest`, in the same order of size."""
    ranks = {score: rank for rank, score in enumerate(sorted({score for score, _ in leaves_of(tree)}), lowest)}

    def copy(node: Nested) -> Nested:
        return list(map(copy, node)) if isinstance(node, list) else ranks[node]

    return copy(tree)
