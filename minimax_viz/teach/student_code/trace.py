"""`trace`: what a student's own function did on a tree."""

from typing import Any

from minimax_viz.api.request import Request, as_position, make_problem
from minimax_viz.api.search import Search
from minimax_viz.errors import InputError, LimitError
from minimax_viz.games.position import NodeId
from minimax_viz.record.observed import ObservedRecording
from minimax_viz.story.captions.trace import TraceNarrator
from minimax_viz.story.notation.variants import TraceNotation
from minimax_viz.teach.student_code.calling import LEAF_ADVICE, name_of, require_function, wrapping_advice
from minimax_viz.teach.student_code.samples import node_count
from minimax_viz.teach.student_code.visits import Observation
from minimax_viz.teach.student_code.watcher import Function, Watcher
from minimax_viz.trees.tree import Tree, has_payoffs
from minimax_viz.words import quote, way_there

SPARE_LINES = 2_000_000
LINES_PER_NODE = 1_000
"""With `SPARE_LINES`, far more Python than any search needs. A function that runs more is taken to be endless."""


def trace(function: Function, tree: Any) -> Search:
    """What `function(nested_lists)` does: which nodes it visits, in what order, and what each call returns.

    The function needs no changes, and gets a copy of the tree. Only what was seen is shown, so the `Search` has no
    α, β, bounds or best move, and its values are the function's own, right or wrong.

    >>> def best(node, pick=max):
    ...     if not isinstance(node, list):
    ...         return node
    ...     return pick(best(child, min if pick is max else max) for child in node)
    >>> trace(best, [[3, 5], [2, 9]])
    <Trace of best: returned 3, 4 leaves read>
    """
    require_function(function, "trace")
    if advice := wrapping_advice(function):
        raise InputError(advice)
    start = as_position(tree)
    if not isinstance(start, Tree) or has_payoffs(start):
        raise InputError(f"trace needs a tree with a number at each leaf, such as [[3, 5], [2, 9]], not {quote(tree)}.")
    return as_search(Observation(_watch(function, start)), start, f"Trace of {name_of(function) or 'your function'}")


def as_search(seen: Observation, tree: Tree, title: str) -> Search:
    """The `Search` that shows a finished run."""
    recording = ObservedRecording(tree, seen.root, depth_first=seen.depth_first)
    return Search(TraceNarrator(TraceNotation(recording, make_problem(tree, Request(None))), title))


def _watch(function: Function, tree: Tree) -> Watcher:
    nested = tree.to_list()
    allowed = SPARE_LINES + LINES_PER_NODE * node_count(nested)
    watcher = Watcher(nested, allowed)
    try:
        watcher.run(function, watcher.tree.root)
    except Exception as error:
        error.add_note(_place(tree, watcher.error_at))
        if isinstance(error, TypeError) and watcher.error_at in watcher.tree.scores:
            error.add_note(f"That node is a leaf. {LEAF_ADVICE}")
        raise
    if watcher.stopped:
        raise LimitError(
            f"The function was stopped after {allowed:,} lines of Python. Look for a loop that never ends."
        )
    return watcher


def _place(tree: Tree, path: NodeId) -> str:
    """Where the function was, for a note on its exception."""
    moves = []
    for index in path:
        moves.append(tree.moves()[index])
        tree = tree.play(moves[-1])
    return way_there(moves)
