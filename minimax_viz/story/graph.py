"""The networkx graph that is drawn.

Its nodes have the ids and the attributes of `Search.graph`. The drawing takes a node's row from its `depth`, its shape
and colour from its `role`, and what is written in it, once it is finished, from its `value`. One more attribute,
`details`, has the rest of what a picture needs. A fold is a node of this graph too, with no role and no value.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, cast

from minimax_viz.captions.notation import MoverStyle, Notation, PayoffColumns
from minimax_viz.games.position import NodeId, Position
from minimax_viz.record.base import BaseNode
from minimax_viz.record.log import Value
from minimax_viz.story.folding import Fold, FoldedTree, GraphId, N
from minimax_viz.story.state import NodeText

if TYPE_CHECKING:
    from networkx import DiGraph

FORMS = {
    "triangles": {"max": "up", "min": "down", "chance": "oval"},
    "circles": {"max": "oval", "min": "square", "chance": "diamond"},
}
"""For each choice of the look's `shapes`, the form of each role."""

Attributes = dict[str, Any]


@dataclass(frozen=True, eq=False)
class PlayedPosition:
    """A game's position, with the one before it to tell what the last move changed."""

    position: Position
    before: Position | None

    @classmethod
    def at(cls, node: BaseNode) -> PlayedPosition:
        """The position of a node."""
        return cls(node.game_position, node.parent.game_position if node.parent else None)


@dataclass(frozen=True, eq=False)
class Details:
    """What a picture needs to know of a node besides the attributes of `Search.graph`. No step changes it."""

    texts: frozenset[NodeText]
    """Every text that the node will show besides its final value, so that the layout can leave room for the widest."""
    notation: Notation | None = None
    """How the node's value is written, and with which shapes."""
    mover: MoverStyle | None = None
    """How the player to move is shown. A fold has none."""
    is_estimate: bool = False
    """Whether the node is a leaf only because the search stops there."""
    is_beyond: bool = False
    """Whether the node lies below the depth limit, and so is no part of the search."""
    is_root: bool = False
    """Whether the node is the top of the picture."""
    name: str = ""
    move: str = ""
    probability: str = ""
    hidden_below: int = 0
    """How many nodes are folded under this one."""
    count_is_known: bool = True
    """Whether `hidden_below` is known before the search comes, as it is in an explicit tree and not in a game."""
    limits: frozenset[str] = frozenset()
    """Every α and β that will stand beside the node. Each is written as an α, since the two share their room."""
    remarks: frozenset[str] = frozenset()
    """The widest remarks that the node can have, so that the layout can leave room for them."""
    leaf_note: str = ""
    """Whose value the node has, if a row of leaves must say so: "for MIN"."""
    columns: PayoffColumns | None = None
    played: PlayedPosition | None = None
    """The position, in a game."""


class ShownNode(NamedTuple):
    """A node or a fold, as the drawing reads it from the graph."""

    id: GraphId
    depth: int
    role: str
    value: Value
    bound: str | None
    is_leaf: bool
    visit: int | None
    details: Details

    @classmethod
    def read(cls, id: GraphId, attributes: Mapping[str, Any]) -> ShownNode:
        """The node that has this id and these attributes."""
        get = attributes.get
        return cls(
            id,
            attributes["depth"],
            get("role", ""),
            get("value"),
            get("bound"),
            get("leaf", False),
            get("visit"),
            attributes["details"],
        )

    @property
    def is_fold(self) -> bool:
        """Whether it stands for several siblings."""
        return self.details.mover is None

    @property
    def mover(self) -> MoverStyle:
        """How the player to move is shown. Form and colour go by the node's role, unless the notation has others."""
        mover, notation = self.details.mover, self.details.notation
        assert mover
        form = mover.form or FORMS[notation.style.shapes if notation else "triangles"][self.role]
        return MoverStyle(mover.title, mover.subtitles, form, mover.color or self.role)

    @property
    def final_text(self) -> str | None:
        """The node's value, as it is written in the finished node; None if the graph has no value for it."""
        notation = self.details.notation
        return notation.inside(self.value, self.bound) if notation and self.value is not None else None

    @property
    def node_id(self) -> NodeId | None:
        """The id, if this is a node of the search: not a fold, nor a node below the depth limit."""
        return None if self.is_fold or self.details.is_beyond else cast(NodeId, self.id)


def node_at(graph: DiGraph[GraphId], id: GraphId) -> ShownNode:
    """The node or the fold with this id."""
    return ShownNode.read(id, graph.nodes[id])


def rows_of(graph: DiGraph[GraphId]) -> list[tuple[ShownNode, ...]]:
    """The nodes and folds of each depth, from the top down, and each row from left to right."""
    ids = [graph.graph["root"]]
    for id in ids:
        ids.extend(graph.successors(id))
    nodes = [node_at(graph, id) for id in ids]
    return [tuple(row) for _, row in groupby(nodes, lambda node: node.depth)]


def fold_text(length: int) -> NodeText:
    """What is written in a fold of so many nodes."""
    return NodeText(f"{length:,} more")


class ShownTree(ABC, Generic[N]):
    """The tree below `root`, to be shown down to so many `levels`. It makes the graph of any folded part of that.

    A subclass says what each node's attributes are.
    """

    is_game = False
    """Whether the search ran on a game, rather than on an explicit tree."""
    has_positions = False
    """Whether the nodes have positions that might be drawn."""
    is_right_to_left = False
    """Whether siblings are drawn in the reverse of their order."""
    has_horizon = False
    """Whether the tree is known to go on below its depth limit."""
    depth_limit: int | None = None
    notes: Sequence[str] = ()
    """What the heading must say about the part that is shown."""

    def __init__(self, root: N, levels: int | None) -> None:
        self.root = root
        self.levels = levels
        # Fitting a tree to a picture makes many graphs of the same nodes.
        self._attributes = cache(self._make_attributes)
        self._edge_attributes = cache(self.edge_attributes)

    @abstractmethod
    def node_attributes(self, node: N) -> Attributes:
        """A node's `depth`, `role`, `value` and so on, as `Search.graph` has them."""

    @abstractmethod
    def details(self, node: N) -> Details:
        """The rest of what a picture needs to know of a node."""

    def edge_attributes(self, child: N) -> Attributes:
        """The attributes of the edge into a node."""
        return {}

    def graph(self, folded: FoldedTree[N]) -> DiGraph[GraphId]:
        """The graph of the nodes and folds that are shown."""
        from networkx import DiGraph  # A search that draws nothing need not load it.

        graph: DiGraph[GraphId] = DiGraph(root=folded.root.path, depth_limit=self.depth_limit)
        # networkx keeps edges in the order of their parents, and they are drawn in that order.
        for node in dict.fromkeys([*folded.unfolded, *folded]):
            graph.add_node(node.path, **self._attributes(node, folded.is_folded(node)))
        for parent, children in folded.unfolded.items():
            for child in children[::-1] if self.is_right_to_left else children:
                attributes = {} if isinstance(child, Fold) else self._edge_attributes(child)
                graph.add_edge(parent.path, child.path, **attributes)
        return graph

    def graph_with_horizon(self, folded: FoldedTree[N]) -> DiGraph[GraphId] | None:
        """The graph with the nodes below the depth limit too; None if there are none, or too many."""
        return None

    def sample_positions(self, moves: int) -> list[PlayedPosition]:
        """A sample of a game's positions, to choose how to draw them: the root's first, and those after some moves."""
        return []

    def hides_root_moves(self, folded: FoldedTree[N]) -> bool:
        """Whether some of a game's moves at the root are in a fold, which a last frame must not have."""
        return self.is_game and any(isinstance(child, Fold) for child in folded.children_of(folded.root))

    def shown(self, node: N | Fold[N], *, is_folded: bool) -> ShownNode:
        """One node or fold as it would be in a graph, to be measured or drawn by itself."""
        return ShownNode.read(node.path, self._attributes(node, is_folded))

    def _make_attributes(self, node: N | Fold[N], is_folded: bool) -> Attributes:
        if is_folded:
            attributes = self._attributes(node, False)
            return attributes | {"details": replace(attributes["details"], hidden_below=node.below)}
        if isinstance(node, Fold):
            details = Details(frozenset({fold_text(node.count)}), count_is_known=not self.is_game)
            return {"depth": node.depth, "visited": node.nodes[0].is_visited, "details": details}
        details = replace(self.details(node), is_root=node == self.root, count_is_known=not self.is_game)
        return self.node_attributes(node) | {"details": details}


class TreeOutline(NamedTuple):
    """What holds of a whole tree, for a view that shows only one path of it at a time."""

    height: int
    """How many levels are below the root."""
    is_subtree: bool
    """Whether the root itself has a parent, and so a move that leads to it."""
    has_moves: bool
    """Whether the moves have names to write."""
    has_chance: bool
    has_payoffs: bool
