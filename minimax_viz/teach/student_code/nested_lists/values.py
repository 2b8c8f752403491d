"""Finds the value in the result of each call that was given a node."""

from collections import defaultdict
from functools import cached_property

from minimax_viz.games.position import NodeId
from minimax_viz.teach.student_code.nested_lists.watcher import Call, Watcher
from minimax_viz.teach.student_code.returns import as_number, value_among
from minimax_viz.teach.student_code.spies import Spy


class ValueFinder:
    """Goes by `returns` where that says where a value is, and otherwise by what the function's tuples have held."""

    def __init__(self, watcher: Watcher) -> None:
        self._top, self._returns, self._scores = watcher.top, watcher.returns, watcher.tree.scores
        if any(isinstance(call.result, tuple) for call in self._top.with_all_below()):
            self._count_votes()

    def value(self, call: Call) -> float | None:
        """The number that a call returned, alone or with something else."""
        places = self._returns.places
        if places and not (self._is_repacked and call.path):
            return value_among(call.numbers, places, len(call.path))
        if not isinstance(call.numbers, tuple):
            return call.numbers
        if not isinstance(call.result, tuple):
            return None
        numbers, code = call.numbers, _maker(call).code
        at_leaves, above = self._returns.votes[code, True], self._returns.votes[code, False]
        merits = [(at_leaves[place], above[place], number is not None) for place, number in enumerate(numbers)]
        return numbers[merits.index(max(merits))]

    @cached_property
    def _is_repacked(self) -> bool:
        """Whether a wrapper made the final tuple out of the search's own, which may have another order."""
        maker = _maker(self._top)
        return isinstance(maker.result, tuple) and any(
            callee.path == () and isinstance(callee.result, tuple) and not callee.copied for callee in maker.callees()
        )

    def _count_votes(self) -> None:
        """A place gets a vote each time that it holds the score of a leaf at or below the call's node, of either sign.

        The leaves' own calls are heard first, so the −1 that stands for "no move" in each of them is outvoted.
        """
        sizes_below: dict[NodeId, set[float]] = defaultdict(set)
        for leaf, score in self._scores.items():
            for depth in range(len(leaf) + 1):
                sizes_below[leaf[:depth]].add(abs(score))
        for call in self._top.with_all_below():
            for place, entry in enumerate(call.result if isinstance(call.result, tuple) else ()):
                if (number := as_number(entry)) is not None and abs(number) in sizes_below[call.path]:
                    is_leaf = call.path in self._scores
                    self._returns.votes[call.code, is_leaf][place] += 2 if isinstance(entry, Spy) else 1


def _maker(call: Call) -> Call:
    """The call that made this one's result. A wrapper may hand on a tuple that it did not make."""
    while inner := [callee for callee in call.callees() if callee.result is call.result]:
        call = inner[0]
    return call
