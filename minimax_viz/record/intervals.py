"""What the leaves that have been read so far prove of a node's value."""

from itertools import compress
from math import inf
from typing import NamedTuple

from minimax_viz.record.log import EVALUATE
from minimax_viz.record.node import Node


class Interval(NamedTuple):
    """A node's value with every unread leaf as bad as can be, and with every one as good."""

    low: float
    high: float

    def negated(self) -> "Interval":
        """The same knowledge, as the other player sees it."""
        return Interval(-self.high, -self.low)


UNKNOWN = Interval(-inf, inf)


def interval_at(node: Node, step: int) -> Interval:
    """What is proved of a node once `step` is done. A leaf counts from the moment that it is read."""
    if node.visit is None or step < node.first:
        return UNKNOWN
    if step >= node.last:
        return Interval(*node.recording.proved(node.visit))
    lows, highs = [], []
    for child in node.children:
        interval = interval_at(child, step)
        low, high = interval.negated() if child.visit is not None and child.flips else interval
        lows.append(low)
        highs.append(high)
    pick = max if node.goal == "max" else min
    return Interval(pick(lows), pick(highs))


def scores_below(node: Node) -> set[float]:
    """Those of the leaves that are read below a node. Each end of its interval is one of them, or is infinite."""
    log, steps = node.recording.log, slice(node.first, node.last + 1)
    return set(compress(log.values[steps], map(EVALUATE.__eq__, log.kinds[steps])))
