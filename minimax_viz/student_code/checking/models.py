"""Model searches of nested lists, right and wrong, to compare a student's function with."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from minimax_viz.games.position import NodeId
from minimax_viz.student_code.spies import Nested

Window = tuple[float, float]


class Result(NamedTuple):
    """The value that a model finds, and the leaves that it reads."""

    value: float
    leaves: list[NodeId]


@dataclass(frozen=True)
class Model:
    """Alpha-beta in its negamax form, with a field for each thing that can be got wrong. The defaults are right."""

    prune_on_equal: bool = False
    fail_hard: bool = False
    cuts: bool = True
    signs: tuple[int, int] = (1, -1)
    """At MAX's levels and at MIN's: 1 to take the largest value, and -1 the smallest."""
    starts: Window = (-inf, inf)
    """What MAX and MIN start from."""
    tried: tuple[slice, slice] = (slice(None), slice(None))
    """The children that MAX and MIN look at."""
    signs_leaves: bool = True
    """Whether a leaf is turned to the point of view of whoever would move."""
    negates: bool = True
    """Whether a value is negated when it passes to the other player."""
    hand_down: Callable[[float, float, float], Window] = lambda alpha, beta, best: (-beta, -alpha)
    """A child's window, from its parent's window and best value so far."""

    def search(self, tree: Nested) -> Result:
        """The value for MAX, and the leaves that were read.

        Levels are MAX's and MIN's by turns. A node in a tuple of its own belongs to the other player, as in a game
        where one moves twice.
        """
        leaves: list[NodeId] = []

        def value_of(node: Nested, path: NodeId, alpha: float, beta: float) -> float:
            level = len(path) % 2
            sign = self.signs[level]
            flip = -1 if self.negates and sign != self.signs[1 - level] else 1
            if isinstance(node, tuple):
                return flip * value_of(node[0], (*path, 0), -beta, -alpha)
            if not isinstance(node, list):
                leaves.append(path)
                score: float = node
                return score * sign if self.signs_leaves else score
            start = self.starts[0] if sign > 0 else self.starts[1]
            best = alpha if self.fail_hard else start * sign
            for index in range(len(node))[self.tried[level]]:
                best = max(best, flip * value_of(node[index], (*path, index), *self.hand_down(alpha, beta, best)))
                alpha = max(alpha, best)
                if self.cuts and (alpha >= beta if self.prune_on_equal else alpha > beta):
                    return beta if self.fail_hard else best
            return best

        return Result(self.signs[0] * value_of(tree, (), -inf, inf), leaves)


RIGHT = Model()


def best_moves(tree: Nested) -> list[int]:
    """The index of each of the root's children that has the root's value."""
    values = [RIGHT.search([child]).value for child in tree]
    return [index for index, value in enumerate(values) if value == max(values)]
