"""The recording of a function that was watched on its own data. Its tree is the tree of its calls."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from minimax_viz.record.log import Log
from minimax_viz.record.node import Node
from minimax_viz.record.observed import TracedRecording, Visit
from minimax_viz.trees.tree import Tree

UNEXPLAINED = "unexplained"


class CallFacts(NamedTuple):
    """What was seen of one call. A root that stands for several outermost calls has no function."""

    function: str = ""
    written: str = ""
    """The call with its arguments: "minimax(depth=2, maximizing=True)"."""
    window: tuple[float, ...] = ()
    """The α and β that it was given, if any."""
    result: str | None = None
    """What it returned, as text, if that was anything but a bare number."""
    raised: bool = False
    usual_rule: str | None = None
    """Its own rule if that is a way of choosing, and otherwise that of the calls like it."""
    is_cached: bool = False
    """Whether its function has a cache, so that some of its children may not have been seen."""
    may_be_helper: bool = False
    """Whether other functions were followed too, and its own calls none of them."""


class CallRecording(TracedRecording):
    """`rules` and `facts` go by a node's number in the order of visits. `error` is what ended the run, if anything."""

    def __init__(
        self,
        log: Log,
        tree: Tree,
        rules: Sequence[str | None],
        facts: Callable[[int], CallFacts],
        *,
        has_windows: bool,
        error: str | None,
    ) -> None:
        super().__init__(log, tree, depth=None, maximizer=0)
        self.rules, self.error, self._facts, self._has_windows = rules, error, facts, has_windows

    def call_at(self, node: Node) -> CallFacts:
        """What was seen of a node's call."""
        assert node.visit is not None
        return self._facts(node.visit)

    def seen_at(self, node: Node) -> Visit:
        call = self.call_at(node)
        return Visit(calls=1, value=node.value, result=call.result, raised=call.raised)

    @property
    def has_windows(self) -> bool:
        return self._has_windows

    @property
    def leaf_total(self) -> None:
        """Leaves that the function skipped were not seen."""
        return None

    def window_of(self, node: Node, step: int) -> tuple[float, ...]:
        """Those that the call was given. What it then did with them was not seen."""
        return self.call_at(node).window if self._has_windows else ()

    def rule_of(self, node: Node) -> str | None:
        return None if node.visit is None else self.rules[node.visit]

    @cached_property
    def first_fault(self) -> Node | None:
        """The first call to return a value that no rule explains; or else the one that raised the error."""
        unexplained = [visit for visit, rule in enumerate(self.rules) if rule == UNEXPLAINED]
        if unexplained:
            return self.event(min(map(self.log.last.__getitem__, unexplained))).node
        return self.raiser

    @cached_property
    def raiser(self) -> Node | None:
        """The innermost call that the error came through."""
        if self.error is None:
            return None
        node = self.root
        while node.children and self.call_at(node.children[-1]).raised:
            node = node.children[-1]
        return node
