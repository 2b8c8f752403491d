"""Finds the value in the result of each call that was given a node."""

from collections import Counter, defaultdict
from functools import cached_property

from minimax_viz.teach.student_code.nested_lists.watcher import Call, Watcher
from minimax_viz.teach.student_code.returns import as_number, value_among
from minimax_viz.teach.student_code.spies import Spy


class ValueFinder:
    """Goes by `returns` where that says where a value is, and otherwise by what the run's tuples hold."""

    def __init__(self, watcher: Watcher) -> None:
        self._top, self._returns, self._scores = watcher.top, watcher.returns, watcher.tree.scores

    def value(self, call: Call) -> float | None:
        """The number that a call returned, alone or with something else."""
        places = self._returns.places
        if places and not (self._is_repacked and call.path):
            return value_among(call.numbers, places, len(call.path))
        if not isinstance(call.numbers, tuple):
            return call.numbers
        if not isinstance(call.result, tuple):
            return None
        votes = self._votes[_maker(call).code]
        return call.numbers[max(range(len(call.numbers)), key=votes.__getitem__)]

    @cached_property
    def _is_repacked(self) -> bool:
        """Whether a wrapper made the final tuple out of the search's own, which may have another order."""
        maker = _maker(self._top)
        return isinstance(maker.result, tuple) and any(
            callee.path == () and isinstance(callee.result, tuple) and not callee.copied for callee in maker.callees()
        )

    @cached_property
    def _votes(self) -> dict[object, Counter[int]]:
        """For each function, how much each place in its tuples looks like the value: a number, and a leaf's."""
        sizes = {abs(score) for score in self._scores.values()}
        votes: dict[object, Counter[int]] = defaultdict(Counter)
        for call in self._top.with_all_below():
            for index, entry in enumerate(call.result if isinstance(call.result, tuple) else ()):
                if (number := as_number(entry)) is not None:
                    votes[call.code][index] += 1 + (abs(number) in sizes) + isinstance(entry, Spy)
        return votes


def _maker(call: Call) -> Call:
    """The call that made this one's result. A wrapper may hand on a tuple that it did not make."""
    while inner := [callee for callee in call.callees() if callee.result is call.result]:
        call = inner[0]
    return call
