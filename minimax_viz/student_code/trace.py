"""`trace`: what a student's own function did, on a tree or on its own data."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from minimax_viz.api.run import as_position
from minimax_viz.api.search import DepthFirstSearch
from minimax_viz.errors import InputError, LimitError, checks_options
from minimax_viz.games.position import NodeId
from minimax_viz.student_code.calling import (
    LEAF_ADVICE,
    asks_for_exact_type,
    name_of,
    own_data_advice,
    require_function,
    require_no_arguments,
    wrapping_advice,
)
from minimax_viz.student_code.captions import FailureNarrator, TraceNarrator
from minimax_viz.student_code.checking.models import RIGHT
from minimax_viz.student_code.hook import HookTaken
from minimax_viz.student_code.nested_lists.visits import Observation, record_visits
from minimax_viz.student_code.nested_lists.watcher import Function, Watcher
from minimax_viz.student_code.own_data.call_log import CallLog, Routines
from minimax_viz.student_code.own_data.call_tree import code_to_follow, searchers, why_no_searcher
from minimax_viz.student_code.own_data.call_watcher import CallWatcher
from minimax_viz.student_code.own_data.frozen import freeze, written
from minimax_viz.student_code.own_data.recording import record_calls
from minimax_viz.student_code.recording import TraceRecording
from minimax_viz.student_code.returns import Returns
from minimax_viz.student_code.spies import node_count
from minimax_viz.tracebacks import described
from minimax_viz.trees.tree import Tree, has_payoffs
from minimax_viz.words import listing, one_line, quote, way_there

if TYPE_CHECKING:
    from networkx import DiGraph

SPARE_LINES = 2_000_000
LINES_PER_NODE = 1_000
"""With `SPARE_LINES`, far more Python than any search needs. A function that runs more is taken to be endless."""
LONGEST_NAME, MOST_NAMES = 30, 3
"""The most characters of a function's name, and the most names, that a title has."""

ONLY_THE_CALLS = (
    "A trace on your own data has only the calls that were made, so it can be compared only with a search of exactly "
    "the same nodes. Trace on a tree instead: trace(search, tree), or trace(lambda tree: search(to_nodes(tree)), tree)."
)


class Trace(DepthFirstSearch):
    """What a function of your own was seen to do."""

    _recording: TraceRecording
    _narrator: TraceNarrator

    @property
    def findings(self) -> list[str]:
        """A sentence for each thing that was seen to be wrong, the most telling first. None at all is no pass."""
        return [finding.headline for finding in self._narrator.findings]

    def _graph(self) -> "DiGraph[Any]":
        graph = super()._graph()
        for node in self._recording.root.walk():
            if rule := self._recording.rule_of(node):
                graph.nodes[node.path]["rule"] = rule
        return graph


@checks_options
def trace(
    function: Callable[..., Any],
    tree: Any = None,
    *,
    follow: Callable[..., Any] | Iterable[Callable[..., Any]] | None = None,
    returns: str | Callable[[Any], Any] = "value",
) -> Trace:
    """What a function of your own does: which calls it makes, in what order, and what each returns.

    The function needs no changes. Only what was seen is shown, so the `Search` has no bounds or best move, and its
    values are the function's own, right or wrong. Its `findings` say what was seen to be wrong.

    Without a `tree`, `function()` is run, and each call of the search is a node. `follow` names the function or
    functions that are the search; by default, those of yours that recur and return a number.

    >>> def best(node, pick=max):
    ...     if not isinstance(node, list):
    ...         return node
    ...     return pick(best(child, min if pick is max else max) for child in node)
    >>> trace(lambda: best([[3, 5], [2, 9]])).graph.nodes[(0,)]["rule"]
    'min'

    With a `tree`, the function gets a copy of it as nested lists, and the nodes that it never visits are shown too.

    >>> trace(best, [[3, 5], [2, 9]])
    <Trace of best: returned 3, 4 leaves read>

    `returns` says where a result has its value: "value", "value, move", "move, value" or "alpha, beta"; or it is a
    function that finds the number in a result.
    """
    require_function(function, "trace", example="mv.trace(lambda: search(board))")
    if tree is None:
        return trace_on_own_data(function, CallLog(Returns(returns), code_to_follow(follow)))
    if follow is not None:
        raise InputError(
            "follow is for a function that is traced on its own data. With a tree, each call that is given one of "
            "its nodes is followed. Leave out follow, or the tree: trace(lambda: search(tree), follow=search)."
        )
    return _trace_on_tree(function, tree, Returns(returns))


def trace_on_own_data(function: Callable[..., Any], log: CallLog, *, has_failed: bool = False) -> Trace:
    """The trace of a function that takes no arguments. If it `has_failed` a check, its words say so."""
    require_no_arguments(function)
    returned, error = "", None
    try:
        returned = written(freeze(CallWatcher(log).run(function)))
    except (LimitError, HookTaken):
        raise
    except Exception as raised:
        if not searchers(log):
            raised.add_note("There is no trace to show, since no function had yet called itself.")
            raise
        error = described(raised)
    if not (followed := searchers(log)):
        raise InputError(why_no_searcher(log))
    recording = record_calls(log, followed, returned, error)
    names = dict.fromkeys(one_line(each.name, LONGEST_NAME) for each in dict.fromkeys(log.routines) if each in followed)
    title = "Your function" if has_failed else f"Trace of {listing(names, most=MOST_NAMES)}"
    trace = Trace(recording, partial(FailureNarrator if has_failed else TraceNarrator, recording, title, None))
    trace._advice_on_start = "" if recording.has_positions else ONLY_THE_CALLS
    return trace


def _trace_on_tree(function: Function, tree: Any, returns: Returns) -> Trace:
    in_a_lambda = own_data_advice(function)
    if advice := wrapping_advice(function):
        raise InputError(f"{in_a_lambda}\nA second argument is taken for a tree. {advice}")
    try:
        start = as_position(tree)
    except InputError as error:
        raise InputError(f"{error}\n{in_a_lambda}") from None
    if not isinstance(start, Tree) or has_payoffs(start):
        wanted = "a tree with a number at each leaf, such as [[3, 5], [2, 9]]"
        raise InputError(f"trace needs {wanted}, not {quote(tree)}.\n{in_a_lambda}")
    seen = Observation(_watch(function, start, returns))
    right_value = RIGHT.search(start.to_list()).value
    return as_search(seen, start, f"Trace of {name_of(function) or 'your function'}", right_value)


def as_search(seen: Observation, tree: Tree, title: str, right_value: float | None = None) -> Trace:
    """The `Search` that shows a run on a tree."""
    recording = record_visits(tree, seen)
    return Trace(recording, partial(TraceNarrator, recording, title, right_value))


def _watch(function: Function, tree: Tree, returns: Returns) -> Watcher:
    nested = tree.to_list()
    allowed = SPARE_LINES + LINES_PER_NODE * node_count(nested)
    routines: Routines = {}
    watcher = Watcher(nested, CallLog(returns, known=routines), allowed)
    try:
        watcher.run(function, watcher.tree.root)
    except Exception as error:
        error.add_note(_place(tree, watcher.error_at))
        is_at_leaf = isinstance(error, TypeError) and watcher.error_at in watcher.tree.scores
        if is_at_leaf and asks_for_exact_type(routines):
            error.add_note(f"That node is a leaf. {LEAF_ADVICE}")
        elif not watcher.error_at:
            error.add_note(f"The second argument was taken for a tree. {own_data_advice(function)}")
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
