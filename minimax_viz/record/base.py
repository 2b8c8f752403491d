"""What the recording of any search has, depth first or not: a start, and a tree of nodes that know their positions.

The search ran on a game, or on an *explicit* tree: one that the user wrote out. A *line* is a list of nodes, each a
child of the one before.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from minimax_viz.errors import InputError, warn_of_input
from minimax_viz.games.position import CHANCE, Move, NodeId, Position
from minimax_viz.record.log import Value
from minimax_viz.trees.tree import Tree, tree_node
from minimax_viz.trees.tree_nodes import TreeNode, stand_ins
from minimax_viz.words import listing, one_line, quote

T = TypeVar("T")
N = TypeVar("N", bound="BaseNode")

NAMES_LISTED = 64
"""The most names of nodes that an error message lists."""


@dataclass(frozen=True)
class Stats:
    """How much work a search did."""

    nodes: int
    """Nodes visited, the root included."""
    leaves: int
    """Leaves scored."""
    cutoffs: int
    """Cuts that skipped at least one move."""


class BaseRecording(ABC, Generic[N]):
    """A finished search. Every graph, picture and caption is read from its recording."""

    start: Position
    maximizer: int

    @abstractmethod
    def __len__(self) -> int:
        """The number of steps."""

    @cached_property
    @abstractmethod
    def root(self) -> N:
        """The node of the start."""

    @cached_property
    @abstractmethod
    def stats(self) -> Stats:
        """The counts for the whole search."""

    @property
    def explicit(self) -> bool:
        """Whether the tree was written out, so that its unvisited parts are known."""
        return isinstance(self.start, Tree)

    @property
    def has_positions(self) -> bool:
        """Whether each node has a position of a game, which a picture might show."""
        return not self.explicit

    def game_position(self, node: N) -> Position:
        """The position of a game at a node, if the recording `has_positions`."""
        return node.position

    @property
    def is_right_to_left(self) -> bool:
        """Whether pictures show the search going from right to left."""
        return False

    def left_to_right(self, siblings: Sequence[T]) -> Sequence[T]:
        """Put siblings, which are given in the order searched, in the order in which pictures have them."""
        return siblings[::-1] if self.is_right_to_left else siblings

    @cached_property
    def stand_ins(self) -> dict[str, str]:
        """The letters of ours that could be taken for moves in an explicit tree, each with another to show instead."""
        return stand_ins(self.root.written) if self.root.written else {}

    def role(self, player: int) -> str:
        """Which side a player is on: "max", "min" or "chance"."""
        if player == CHANCE:
            return "chance"
        return "max" if player == self.maximizer else "min"

    def find(self, wanted: object) -> N:
        """The node with this id, or in an explicit tree the highest node with this name."""
        if isinstance(wanted, str) and self.explicit:
            nodes = [self.root]
            for node in nodes:
                if node.name == wanted:
                    if wanted in self.stand_ins:
                        warn_of_input(
                            f"{quote(wanted)} is a move, and also the name that search.graph has for the node "
                            f"{node.path}. It is read as that name. For the node after the move, give its id."
                        )
                    return node
                nodes.extend(node.children)
            names = listing((one_line(node.name, 30) for node in nodes), most=NAMES_LISTED)
            raise InputError(f"No node is named {quote(wanted)}. The names are {names}.")
        if not isinstance(wanted, tuple | list):
            raise InputError(f"A node is a tuple of move indexes, such as (1, 0), not {quote(wanted)}.")
        node = self.root
        for index in wanted:
            children = {child.index: child for child in node.children}
            if not isinstance(index, int) or index not in children:
                there = f"the children {quote([c.path for c in node.children])}" if children else "no children"
                raise InputError(f"The search has no node {quote(wanted)}: node {node.path} has {there}.")
            node = children[index]
        return node


class BaseNode(ABC):
    """One node of a search. It is made when it is asked for, and is equal to any copy.

    `path` is the node's id: its indexes in the game's own move order, from the root.
    `rank` is its place among its siblings in the order searched, and `index` its place in the game's own order.
    So of three moves that are searched in reverse, the game's first has index 0 and rank 2.
    """

    def __init__(self, recording: BaseRecording[Any], parent: Self | None, move: Move, rank: int, index: int) -> None:
        self.recording = recording
        self.parent: Self | None = parent
        self.move = move
        self.rank = rank
        self.index = index
        self.path: NodeId = (*parent.path, index) if parent else ()
        self.depth = len(self.path)
        self._hash = hash(self.path)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseNode) and self.path == other.path and self.recording is other.recording

    def __hash__(self) -> int:
        return self._hash

    # What each kind of search must say

    @property
    @abstractmethod
    def children(self) -> Sequence[Self]:
        """The children, in the order searched."""

    @cached_property
    @abstractmethod
    def leaf(self) -> bool:
        """Whether the search scores this node, rather than try its moves."""

    @property
    @abstractmethod
    def player(self) -> int:
        """Who moves here, or at a leaf who would."""

    @property
    @abstractmethod
    def value(self) -> Value:
        """What the search made of this node in the end."""

    @cached_property
    @abstractmethod
    def best(self) -> Self | None:
        """The child that the search would choose, if it would choose any."""

    # The node's place in the tree

    @property
    def place(self) -> int:
        """This node's place among its siblings in a picture, counted from 0 at the left."""
        if self.parent and self.recording.is_right_to_left:
            return len(self.parent.children) - 1 - self.rank
        return self.rank

    @cached_property
    def leaves_at_left(self) -> int:
        """How many leaves this node's children start with, from the left of a picture."""
        children = self.recording.left_to_right(self.children)
        for place, child in enumerate(children):
            if not child.leaf:
                return place
        return len(children)

    @cached_property
    def line(self) -> list[Self]:
        """The nodes from the root down to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    @property
    def best_line(self) -> list[Self]:
        """This node, its best child, that one's best child, and so on."""
        nodes = [self]
        while best := nodes[-1].best:
            nodes.append(best)
        return nodes

    def walk(self) -> Iterator[Self]:
        """This node and all below it, depth first."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))

    # Its position

    @cached_property
    def position(self) -> Position:
        """The position here, played again from the start."""
        position = self.recording.start
        for node in self.line[1:]:
            if "position" not in vars(node):  # It is not cached yet.
                node.position = position.play(node.move)
            position = node.position
        return position

    @cached_property
    def game_position(self) -> Position:
        """The position for a picture to show. It differs from `position` only where the tree is one of calls."""
        return self.recording.game_position(self)

    @cached_property
    def written(self) -> TreeNode | None:
        """The node as the user wrote it, in an explicit tree."""
        return tree_node(self.position) if self.recording.explicit else None

    @property
    def goes_by_position(self) -> bool:
        """Whether captions know this node by the moves that lead to its position, rather than by a name."""
        return self.recording.has_positions

    @property
    def name(self) -> str | None:
        """The name, in an explicit tree."""
        return self.written.name if self.written else None

    @property
    def role(self) -> str:
        """One of "max", "min" and "chance"."""
        return self.recording.role(self.player)
