"""One node of a recorded search, visited or skipped."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, chain, repeat
from math import lcm
from typing import TYPE_CHECKING

from minimax_viz.games.adapters.adapted import is_blocked
from minimax_viz.games.chance import probabilities
from minimax_viz.games.game import Game
from minimax_viz.games.position import CHANCE, Move, NodeId, Position
from minimax_viz.record.log import LEVELS_GAINED, Arranged, Value
from minimax_viz.trees.tree import tree_node
from minimax_viz.trees.tree_nodes import TreeNode

if TYPE_CHECKING:
    from minimax_viz.record.recording import Recording

OPPOSITE: dict[str | None, str] = {"upper": "lower", "lower": "upper"}


class Node:
    """A view of the log. Two views of the same node are equal.

    `path` is the node's id: its indexes in the game's own move order, from the root.
    `rank` is its place among its siblings in the order searched.
    `visit` is its depth-first number, or None if the search skipped it.
    """

    def __init__(
        self,
        recording: Recording,
        visit: int | None,
        parent: Node | None = None,
        move: Move = None,
        rank: int = 0,
        index: int = 0,
    ) -> None:
        self.recording, self.visit, self.parent = recording, visit, parent
        self.move, self.rank, self.index = move, rank, index
        self.path: NodeId = (*parent.path, index) if parent else ()
        self.depth, self._hash = len(self.path), hash(self.path)
        log = recording.log
        # The node is open from step `first` until step `last`. For a skipped one, neither ever comes.
        self.first = len(recording) if visit is None else log.first[visit]
        self.last = len(recording) if visit is None else log.last[visit]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self.path == other.path and self.recording is other.recording

    def __hash__(self) -> int:
        return self._hash

    # The shape of the tree

    @property
    def children(self) -> list[Node]:
        """In the order searched. A game's skipped move has none, since nobody looked."""
        return [] if self.leaf else self.recording.family(self)

    def make_children(self) -> list[Node]:
        """New views of the children. `children` keeps them for a while."""
        if self.visit is None:
            return self.unseen_children() if self.recording.explicit else []
        moves = self.recording.log.moves[self.visit]
        visits = chain(self.recording.visits_below(self.visit), repeat(None))
        indexes = moves.indexes if isinstance(moves, Arranged) else range(len(moves))
        return [Node(self.recording, next(visits), self, move, rank, indexes[rank]) for rank, move in enumerate(moves)]

    @property
    def moves_left_out(self) -> int:
        """How many legal moves here are no children: by `max_moves`, by the order, or as the game offers fewer."""
        moves = () if self.visit is None else self.recording.log.moves[self.visit]
        offered = moves.total if isinstance(moves, Arranged) else len(moves)
        on_board = len(self.position.targets()) if moves and isinstance(self.position, Game) else 0
        return max(offered, on_board) - len(moves)

    @property
    def moves_skipped(self) -> int:
        """How many of its children the search never came to."""
        return sum(child.visit is None for child in self.children)

    @property
    def place(self) -> int:
        """Where a picture has it among its siblings, counted from 0 at the left."""
        if self.parent and self.recording.is_right_to_left:
            return len(self.parent.children) - 1 - self.rank
        return self.rank

    @cached_property
    def leaves_at_left(self) -> int:
        """How many of its children are leaves, from the left of a picture up to the first inner one."""
        children = self.recording.left_to_right(self.children)
        return next((place for place, child in enumerate(children) if not child.leaf), len(children))

    @cached_property
    def line(self) -> list[Node]:
        """The nodes from the root down to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def walk(self) -> Iterator[Node]:
        """This node and all below it, depth first."""
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack.extend(reversed(node.children))

    @cached_property
    def leaf(self) -> bool:
        """Whether the search scored this node, or would have."""
        if self.visit is not None:
            return self.first == self.last
        return self.depth == self.recording.depth or not tuple(self.position.moves())

    @property
    def is_estimate(self) -> bool:
        """Whether this is a leaf at which the game goes on."""
        is_cut_off = self.depth == self.recording.depth and bool(tuple(self.position.moves()))
        return is_cut_off or is_blocked(self.position)

    def unseen_children(self) -> list[Node]:
        """Views of the positions after each move, none of them visited, whatever the depth limit."""
        moves = list(enumerate(self.position.moves()))
        if self.recording.is_right_to_left:
            moves.reverse()
        return [Node(self.recording, None, self, move, rank, index) for rank, (index, move) in enumerate(moves)]

    @cached_property
    def below(self) -> int:
        """How many nodes are below: all of an explicit tree's, or those of a game that were visited."""
        if self.written and self.recording.move_rules.leaves_moves_out:
            return sum(1 for _ in self.walk()) - 1
        if self.written:
            return sum(map(len, self.written_levels())) - 1
        return 0 if self.visit is None else bisect_right(self.recording.log.first, self.last) - self.visit - 1

    @cached_property
    def height(self) -> int:
        """How many levels are below."""
        if self.written:
            return sum(1 for _ in self.written_levels()) - 1
        steps = self.recording.log.kinds[self.first : self.last + 1]
        return max(accumulate(map(LEVELS_GAINED.__getitem__, steps)), default=0)

    def written_levels(self) -> Iterator[list[TreeNode]]:
        """An explicit tree from here down to the depth limit, level by level."""
        level, depth = [self.written] if self.written else [], self.depth
        while level:
            yield level
            level = [] if depth == self.recording.depth else [child for node in level for child in node.children]
            depth += 1

    # The position

    @cached_property
    def position(self) -> Position:
        """The position here, played again from the start."""
        position = self.recording.start
        for node in self.line[1:]:
            if "position" not in vars(node):
                node.position = position.play(node.move)
            position = node.position
        return position

    @cached_property
    def written(self) -> TreeNode | None:
        """The node as the user wrote it, in an explicit tree."""
        return tree_node(self.position) if self.recording.explicit else None

    @property
    def name(self) -> str | None:
        """The name, in an explicit tree."""
        return self.written.name if self.written else None

    @property
    def player(self) -> int:
        """Who moves here, or at a leaf who would."""
        return self.position.player if self.visit is None else self.recording.log.players[self.visit]

    @property
    def role(self) -> str:
        """One of "max", "min" and "chance"."""
        return self.recording.role(self.player)

    @property
    def goal(self) -> str:
        """What the mover does with the values below. It is the role, except in negamax."""
        return self.recording.goal(self.player)

    @cached_property
    def odds(self) -> Sequence[Fraction]:
        """How likely each child is, at a chance node."""
        moves = [child.move for child in self.children] if self.player == CHANCE and self.recording.has_odds else []
        return probabilities(self.position, moves) if moves else []

    @cached_property
    def common_denominator(self) -> int:
        """That of the `odds`."""
        return lcm(*(probability.denominator for probability in self.odds))

    @property
    def probability(self) -> Fraction | None:
        """How likely this node is, below a chance node."""
        return self.parent.odds[self.rank] if self.parent and self.parent.odds else None

    @property
    def score(self) -> Value:
        """What the user wrote on a leaf of an explicit tree, read or not; otherwise None."""
        return self.written.value if self.written and self.leaf else None

    # What the search found

    @property
    def value(self) -> Value:
        """What the node returned, or None if it was skipped."""
        return None if self.visit is None else self.recording.log.values[self.last]

    @property
    def flips(self) -> bool:
        """Whether the value changes its sign on the way to the parent."""
        sign = self.recording.sign
        return self.parent is not None and sign(self.player) != sign(self.parent.player)

    @property
    def offer(self) -> Value:
        """The value, as the parent sees it."""
        return -self.value if self.visit is not None and self.flips else self.value

    @property
    def offer_bound(self) -> str | None:
        """The bound, as the parent sees it."""
        return OPPOSITE.get(self.bound, self.bound) if self.flips else self.bound

    @cached_property
    def bound(self) -> str | None:
        """What the leaves that were read prove about `value`: "exact", "lower" or "upper"."""
        return None if self.visit is None else self.recording.bound(self.visit)

    @cached_property
    def best(self) -> Node | None:
        """The child that is known to be best: the first that is exact and equal to an exact node."""
        if self.bound != "exact" or self.role == "chance":
            return None
        return next((c for c in self.children if c.offer == self.value and c.bound == "exact"), None)

    @property
    def best_line(self) -> list[Node]:
        """This node, its best child, that one's best child, and so on."""
        nodes = [self]
        while best := nodes[-1].best:
            nodes.append(best)
        return nodes

    @cached_property
    def skipped_at(self) -> int | None:
        """The step of the cut that skipped this node."""
        if self.visit is not None:
            return None
        return next(node for node in reversed(self.line) if node.visit is not None).last - 1

    # The node while it is open

    def latest_child(self, step: int) -> Node | None:
        """The last child that the search has reached by `step`."""
        children = self.children
        reached = bisect_right(children, step, key=lambda child: child.first)
        return children[reached - 1] if reached else None

    def changed_at(self, step: int) -> int:
        """The step that gave this open node the value and window which it holds at `step`."""
        child = self.latest_child(step)
        if child is None:
            return self.first
        return child.last + 1 if step > child.last else child.first - 1

    def value_at(self, step: int) -> Value:
        """The running value of this open node."""
        return self.recording.log.values[self.changed_at(step)]

    def window_at(self, step: int) -> tuple[float, ...]:
        """α and β of this open node; nothing in a search without cuts."""
        return self.recording.window_of(self, step)

    def best_at(self, step: int) -> Node | None:
        """The best move so far while the node is open, and the known best move once it is finished."""
        if step >= self.last:
            return self.best
        if step <= self.first or self.role == "chance":
            return None
        value = self.value_at(step)
        if value is None:  # A node that holds no value has no move to thank for it.
            return None
        holders = [child for child in self._holders.get(value, ()) if child.last < step]
        return holders[-1] if holders else None

    @cached_property
    def _holders(self) -> dict[Value, list[Node]]:
        """For each value that comes up from the children, the first that offers it, and any that then takes its place.

        Of two moves that tie, one that is only "at most" so good gives way to one that is sure.
        """
        doubtful = "upper" if self.goal == "max" else "lower"
        holders: dict[Value, list[Node]] = {}
        for child in self.children:
            earlier = holders.setdefault(child.offer, [])
            if not earlier or (earlier[-1].offer_bound == doubtful and child.offer_bound != doubtful):
                earlier.append(child)
        return holders
