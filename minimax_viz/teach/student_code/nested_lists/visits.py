"""Sorts the calls that were seen into one visit for each node, leaving out helpers that do not search."""

from collections.abc import Iterator
from functools import cached_property

from minimax_viz.games.position import NodeId
from minimax_viz.record.observed import Visit
from minimax_viz.teach.student_code.nested_lists.converters import visits_after_converting
from minimax_viz.teach.student_code.nested_lists.values import ValueFinder
from minimax_viz.teach.student_code.nested_lists.watcher import Call, Watcher
from minimax_viz.teach.student_code.returns import as_number
from minimax_viz.words import one_line, quote

LONGEST_RESULT = 40


class Observation:
    """What a run did. `root` is its visit to the root, which holds all the others."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher, self._scores = watcher, watcher.tree.scores
        self._calls = watcher.top.with_all_below()
        self._values = ValueFinder(watcher)
        self._takes_lists = {code for code, _ in watcher.node_parameters}
        self.root = Visit()
        self._visits: dict[NodeId, Visit] = {(): self.root}
        self._add(watcher.top)
        if converted := visits_after_converting(watcher, self.root):
            self.root.children = converted.children
            self._visits = dict(self.root.walk())
            if isinstance(watcher.top.result, tuple) and converted.result == self.root.result:
                self.root.value = converted.value  # The search's many tuples tell more than the wrapper's one.
        if not watcher.returns.has_value and not self.root.raised:
            self.root.value, self.root.result = None, f"move {_as_text(watcher.top.result)}"

    @property
    def depth_first(self) -> bool:
        """Whether the function was done with each subtree before it began the next."""
        return list(self._visits) == [path for path, _ in self.root.walk()]

    @property
    def leaves(self) -> list[NodeId]:
        """The leaves that it visited."""
        return [path for path in self._visits if path in self._scores]

    @property
    def flips_leaves(self) -> bool:
        """Whether some leaf came back negated, as in negamax."""
        return any(self._visits[leaf].value == -self._scores[leaf] != 0 for leaf in self.leaves)

    def _visit(self, path: NodeId) -> Visit:
        """The visit to a node. To reach a node is to have come through those above it."""
        if path not in self._visits:
            parent = self._visit(path[:-1])
            self._visits[path] = parent.children[path[-1]] = Visit()
        return self._visits[path]

    def _add(self, call: Call) -> None:
        visit = self._visit(call.path)
        for event in self._work(call):
            if isinstance(event, Call):
                self._add(event)
            else:
                self._visit(event)
        if not self._only_uses_leaf(call):
            call = _unwrapped(call)
            visit.calls, visit.raised = visit.calls + 1, call.raised
            visit.value, visit.result = self._value(call), None
            if as_number(call.result) is None and not call.raised:
                visit.result = _as_text(call.result)

    def _work(self, call: Call) -> Iterator[Call | NodeId]:
        """What a call did, itself or by handing its own node on, as a wrapper does."""
        for event in call.events:
            if not isinstance(event, Call):
                yield event
            elif self._is_aside(event, call):
                continue
            elif event.path == call.path:
                yield from self._work(event)
            else:
                yield event

    def _is_aside(self, call: Call, caller: Call) -> bool:
        """Whether a call only copies the tree or asks about its shape, as `is_leaf(child)` or `height(tree)` would."""
        if call.code in self._copiers and self._value(self._watcher.top) is not None:
            return True
        if call.code in self._readers or any(each.code in self._readers for each in call.with_all_below()):
            return False
        if not self._readers:
            return isinstance(call.result, bool)
        return call.path == caller.path or as_number(call.result) is None

    @cached_property
    def _copiers(self) -> set[object]:
        """The code of each function that was given lists, and only ever returned the node that it was given."""
        return {code for code in self._takes_lists if all(call.copied for call in self._calls if call.code is code)}

    @cached_property
    def _readers(self) -> set[object]:
        """The code of each function that read a leaf, or led to that, at least once."""
        reading: set[Call] = set()
        for call in reversed(self._calls):
            if any(not isinstance(event, Call) or event in reading for event in call.events):
                reading.add(call)
        return {call.code for call in reading}

    def _only_uses_leaf(self, call: Call) -> bool:
        """Whether a call is like `larger(best, leaf)`, whose result is not the leaf's own."""
        if call.code is None or call.code in self._takes_lists or call.path not in call.events:
            return False
        return self._value(call) not in (self._scores[call.path], -self._scores[call.path])

    def _value(self, call: Call) -> float | None:
        """The number in a call's result, which may be a tuple such as (value, move)."""
        is_copy = isinstance(call.result, tuple | list) and call.code in self._copiers
        return None if is_copy else self._values.value(call)


def _as_text(result: object) -> str:
    return one_line(quote(result), LONGEST_RESULT)


def _unwrapped(call: Call) -> Call:
    """The call whose result is the node's. In `lambda child: -search(child)`, the minus is the parent's work."""
    if call.code and call.code.co_name == "<lambda>":
        inner = [callee for callee in call.callees() if callee.path == call.path]
        if inner and as_number(inner[-1].result) is not None:
            return inner[-1]
    return call
