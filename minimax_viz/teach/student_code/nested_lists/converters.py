"""Follows a function that converts the lists to data of its own, by matching its calls with the leaves that it read.

Such a search is given no node that could be recognised. But if the tree of its calls has the shape of the part of the
tree that was read, and the same numbers at its leaves, then each call is for the node in its place.
"""

from contextlib import suppress
from dataclasses import dataclass

from minimax_viz.errors import LimitError
from minimax_viz.games.position import NodeId
from minimax_viz.record.observed import Visit
from minimax_viz.teach.student_code.nested_lists.watcher import Watcher
from minimax_viz.teach.student_code.own_data.call_log import NO_CALL
from minimax_viz.teach.student_code.own_data.call_tree import CallNode, call_tree
from minimax_viz.teach.student_code.own_data.following import searchers
from minimax_viz.teach.student_code.own_data.snapshots import written
from minimax_viz.teach.student_code.own_data.values import find_values, likeliest_places


class _Mismatch(Exception):
    """The calls do not fit the nodes."""


def visits_after_converting(watcher: Watcher, root: Visit) -> Visit | None:
    """The visits that a search of converted data made, given those that were seen; None if there was no such search."""
    log = watcher.other_calls
    if not (followed := searchers(log)):
        return None
    with suppress(LimitError):
        calls = call_tree(log, followed)
        find_values(log, calls, likeliest_places(log, calls)[0])
        first_call = next(call for call, routine in enumerate(log.routines) if routine in followed)
        read_in_advance = watcher.other_calls_at_last_read <= first_call
        # If the root has one child and an entry point loops over that, the outermost call is the child's.
        roots = (calls, CallNode(NO_CALL, NO_CALL, 0, [calls]))
        for leaves_have_calls in (True, False):
            for call in roots:
                with suppress(_Mismatch):
                    return _Matcher(watcher, read_in_advance, leaves_have_calls).visit(call, root, ())
    return None


@dataclass(frozen=True)
class _Matcher:
    watcher: Watcher
    read_in_advance: bool
    """Whether the converter itself read the leaves, as `int(leaf)` does. Then only the calls show what was cut."""
    leaves_have_calls: bool

    def visit(self, call: CallNode, seen: Visit, path: NodeId) -> Visit:
        """A visit that was seen, with the results of a call and of all below it."""
        scores, visit = self.watcher.tree.scores, self._result(call)
        if path in scores:
            if call.children or (call.value is not None and abs(call.value) != abs(scores[path])):
                raise _Mismatch
            return visit
        calls = list(call.children)
        for index, child in seen.children.items():
            if not self.leaves_have_calls and not self.read_in_advance and (*path, index) in scores:
                visit.children[index] = child
            elif calls:
                visit.children[index] = self.visit(calls.pop(0), child, (*path, index))
            elif not (self.read_in_advance and visit.children):
                raise _Mismatch
        if calls:
            raise _Mismatch
        return visit

    def _result(self, node: CallNode) -> Visit:
        if node.call == NO_CALL:
            return Visit()
        log = self.watcher.other_calls
        result, raised = log.results[node.call], bool(log.raised[node.call])
        is_bare = node.value is not None and result == node.value
        return Visit(calls=1, value=node.value, result=None if is_bare or raised else written(result), raised=raised)
